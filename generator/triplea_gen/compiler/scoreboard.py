"""A running score: a resource that is counted afresh after every turn. It is only for show, and no rule reads it.

The objectives tab could not add points up, and a new row there raises an error in each game saved before it came.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from triplea_gen.compiler.context import Lowering, option, slug
from triplea_gen.compiler.plan import Branch, Job, Operation, Plan
from triplea_gen.game.model import Resource
from triplea_gen.language import facts, logic
from triplea_gen.language.logic import Term
from triplea_gen.language.meaning import Who
from triplea_gen.language.selectors import Selection
from triplea_gen.language.tree.nodes import Text


def plan_scoreboard(lowering: Lowering) -> list[Job]:
    variant, sequence, book = lowering.variant, lowering.scope.sequence, lowering.rulebook
    scores = {keeper: lowering.scope.meaning.score_terms(Who.of(side)) for keeper, side in _keepers(lowering).items()}
    scores = {keeper: terms for keeper, terms in scores.items() if terms}
    counts_tokens = variant.victory.tokens and not variant.victory.points and not _land_scores(lowering)
    names = ("Victory tokens" if counts_tokens else "Victory points", "Victory score")
    resource = next((name for name in names if not lowering.scope.reader.names.matches(["resource"], name)), None)
    if not scores or resource is None:
        return []
    at = variant.where("victory")
    lowering.game.resources.append(Resource(resource, ":".join(scores), at=at))
    book.score_resource, book.score_keepers = resource, list(scores)

    def add(keeper: str, amount: int) -> Plan:
        options = [option("resource", resource, at), option("resourceCount", amount, at)]
        return Operation("resource", options, (keeper,), writes=facts.NONE)

    moments = [slot for what in ("setup", "turn", "round") for slot in sequence.find("after", what, None)]
    jobs = []
    for keeper, terms in scores.items():
        # The engine takes no more of a resource than there is.
        body = [add(keeper, -sum(term.weight for term in terms))]
        for branch, weight in _counts(terms):
            branch.body = [add(keeper, weight)]
            body.append(branch)
        jobs.append(Job(f"triggerAttachment_{slug('running score', keeper)}", at, logic.TRUE, body, moments))
    return jobs


def _land_scores(lowering: Lowering) -> bool:
    return any(territory.points for territory in lowering.variant.territories.values())


def _keepers(lowering: Lowering) -> dict[str, Selection]:
    """One player shows each side's score, so that the engine's total for the side is that score too."""
    victory, players = lowering.variant.victory, lowering.variant.players
    sides = {frozenset(side): side for side, _ in (*victory.tokens, *victory.points)}
    for name, members in lowering.scope.sides.items() if _land_scores(lowering) else ():
        plays = any(not players[Text(member)].optional for member in members)
        if plays and not any(known.intersection(members) for known in sides):
            sides[frozenset(members)] = Selection.of(members, name)
    keepers: dict[str, Selection] = {}
    for side in sorted(sides.values(), key=len):
        in_turn = [player for player in lowering.scope.sequence.turn_order if player in side]
        if keeper := next((str(player) for player in (*in_turn, *side) if player not in keepers), None):
            keepers[keeper] = side
    return keepers


def _counts(terms: Sequence[Term]) -> Iterator[tuple[Branch, int]]:
    """Territories of one worth are counted by one trigger."""
    land: dict[tuple[tuple[str, ...], logic.Stance, int], list[str]] = defaultdict(list)
    for term in terms:
        test = term.test
        if isinstance(test, logic.Controls) and (len(test.territories), test.at_least) == (1, 1):
            places = land[test.players, test.stance, term.weight]
            if test.territories[0] not in places:
                places.append(test.territories[0])
                continue
        yield Branch(test), term.weight
    for (players, stance, weight), places in land.items():
        yield Branch(each=logic.Controls(players, stance, tuple(places), 1)), weight
