"""Differences in who plays when, and in the steps of a turn."""

from collections import defaultdict
from collections.abc import Iterator

from triplea_gen.describe.compare.difference import ChangeKind, Difference, change_of, moved, shown, unequal
from triplea_gen.diagnostics.prose import spoken_list
from triplea_gen.game.loaded import LoadedGame
from triplea_gen.game.loaded.records import HeldStep

StepKey = tuple[str, int]

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")


def turns(old: LoadedGame, new: LoadedGame) -> Iterator[Difference]:
    if old.game.round_offset != new.game.round_offset:
        was, now = (held.game.round_offset + 1 for held in (old, new))
        yield Difference("Turns", "rounds", f"The game now starts in round {now} (was {was})")
    yield from _order(old, new)
    yield from _steps(old, new)
    for name, before, after in unequal(old.delegates, new.delegates):
        if before and after:
            what, index = ("is now run by", 0) if before[0] != after[0] else ("is now shown as", 1)
            yield Difference("Turns", name, f"The phase {name} {what} {shown(after[index])} (was {before[index]})")
        else:
            change = change_of(before, after)
            yield Difference("Turns", name, f"The kind of phase {shown(name)} is {change}", change)


def _turn_order(held: LoadedGame) -> dict[str, int]:
    """Steps that run only so often, such as bids, do not make a turn."""
    players = dict.fromkeys(step.player for step in held.steps.values() if step.player and not step.runs)
    return {player: place for place, player in enumerate(players)}


def _order(old: LoadedGame, new: LoadedGame) -> Iterator[Difference]:
    before, after = _turn_order(old), _turn_order(new)
    reordered = moved(before, after)
    for player, place in after.items():
        if player not in before:
            yield Difference("Turns", player, f"{player} now has a turn, and plays {_ordinal(place)}", "added")
        elif reordered and (before[player] != place or player in reordered):
            yield Difference("Turns", player, f"{player} now plays {_ordinal(place)} (was {_ordinal(before[player])})")
    # Where whole turns have moved, only the order within each player's own steps is still news.
    groups: dict[str | None, list[StepKey]] = defaultdict(list)
    for key, step in new.steps.items():
        groups[step.player if reordered else None].append(key)
    old_places = {key: place for place, key in enumerate(old.steps)}
    follows = dict(zip(list(new.steps)[1:], new.steps, strict=False))
    for keys in groups.values():
        for key in moved(sorted(filter(old_places.__contains__, keys), key=old_places.__getitem__), keys):
            where = f"after {follows[key][0]}" if key in follows else "first"
            yield Difference("Turns", key[0], f"The step {key[0]} now comes {where}")


def _steps(old: LoadedGame, new: LoadedGame) -> Iterator[Difference]:
    come_and_gone: dict[tuple[str | None, ChangeKind], list[str]] = defaultdict(list)
    for (name, _), was, now in unequal(old.steps, new.steps):
        if was and now:
            yield Difference("Turns", name, f"The step {name} {'; '.join(_step_changes(was, now))}")
        elif (step := now or was) and (now or step.player is None or step.player in new.players):
            come_and_gone[step.player, change_of(was, now)].append(shown(name))
    for (player, change), names in come_and_gone.items():
        who, verb = player or "The game", "gains" if change == "added" else "loses"
        message = f"{who} {verb} the step{'s' if len(names) > 1 else ''} {spoken_list(names)}"
        yield Difference("Turns", player or names[0], message, change)


def _step_changes(was: HeldStep, now: HeldStep) -> Iterator[str]:
    if was.player != now.player:
        yield f"now belongs to {now.player or 'nobody'} (was {was.player or 'nobody'})"
    if was.delegate != now.delegate:
        yield f"is now a {now.delegate} phase (was {was.delegate})"
    if was.runs != now.runs:
        yield f"now runs {_how_often(now.runs)} (was {_how_often(was.runs)})"
    if was.display != now.display:
        yield f"is now shown as {shown(now.display or 'usual')} (was {was.display or 'usual'})"
    for name, before, after in unequal(was.properties, now.properties):
        yield f"now has {shown(name)} {'unset' if after is None else shown(after)} (was {before or 'unset'})"


def _how_often(runs: int | None) -> str:
    return "every round" if runs is None else "once" if runs == 1 else f"{runs} times"


def _ordinal(place: int) -> str:
    number = place + 1
    ending = "th" if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return _ORDINALS[place] if place < len(_ORDINALS) else f"{number}{ending}"
