"""The count of scores when a round ends."""

from reference_model.model.conditions import score_of
from reference_model.model.effects import win
from reference_model.model.numbers import number


def count_scores(game):
    victory, sets = game.variant.get("victory", {}), game.sets
    last, needs = victory.get("after_round"), victory.get("needs", {})
    last = last and number(game, last)
    if last not in (None, game.now.round):
        return
    for side, needed in needs.items():
        if score_of(game, side) >= needed:
            win(game, side, None)
    if last is None:
        return
    scores = {side: score_of(game, side) for side, members in sets.sides.items() if set(members) & set(sets.powers)}
    leaders = [side for side, score in scores.items() if score == max(scores.values())]
    if needs:
        win(game, victory.get("otherwise", victory.get("tie", list(scores))), None)
    else:
        win(game, leaders if len(leaders) == 1 else victory.get("tie", victory.get("otherwise", list(scores))), None)
