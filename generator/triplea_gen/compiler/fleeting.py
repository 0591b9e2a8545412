"""Say where `has_ever` or `declared_war_on` would miss a relationship that one politics step makes and unmakes.

A political action fires no trigger, so rules see only how the step began and how it ended.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import permutations
from typing import NamedTuple

from triplea_gen.compiler.actions import OfferedAction
from triplea_gen.compiler.context import Lowering
from triplea_gen.diagnostics import limits
from triplea_gen.diagnostics.findings import Position
from triplea_gen.language import facts, logic
from triplea_gen.language.declare import DEFAULT_RELATIONSHIPS
from triplea_gen.language.logic import Predicate

_NO, _PERHAPS, _YES = -1, 0, 1
Pair = frozenset[str]


class _Standing(NamedTuple):
    pair: Pair
    kind: str  # The relationship's name.
    archetype: str  # war, allied or neutral.


class _Step(NamedTuple):
    """What one political action does to one pair."""

    offer: OfferedAction
    result: _Standing


def report_fleeting_politics(
    lowering: Lowering, tested: Iterable[tuple[Predicate, Position]], offers: Sequence[OfferedAction]
) -> None:
    if not any(offer.changes for offer in offers):
        return
    politics = _Politics(lowering, offers)
    remembered = {
        part.digest: (part.test, at)
        for test, at in tested
        if test.reads >= facts.RELATIONSHIPS
        for part in logic.walk(test)
        if isinstance(part, logic.Ever)
    }
    for test, at in remembered.values():
        politics.report("has_ever", _wanted_answers(test), at)
    for (player, other), at in lowering.scope.meaning.wars_asked.items():
        politics.report("declared_war_on", [(logic.AtWar(player, (other,)), _YES)], at, only_of=player)


class _Politics:
    def __init__(self, lowering: Lowering, offers: Sequence[OfferedAction]) -> None:
        self.lowering, self.reported = lowering, set[Position]()
        kinds = [each.name for each in lowering.game.relationship_types] or DEFAULT_RELATIONSHIPS.values()
        self.archetypes = {kind: lowering.archetype(kind) for kind in kinds}
        self.steps: dict[Pair, list[_Step]] = {}
        for offer in offers:
            for line in offer.changes:
                first, second, kind = line.value.split(":")
                pair = frozenset((first, second))
                self.steps.setdefault(pair, []).append(_Step(offer, self._standing(pair, kind)))

    def _standing(self, pair: Pair, kind: str) -> _Standing:
        return _Standing(pair, kind, self.archetypes.get(kind, "war"))

    def report(
        self, word: str, wanted: Iterable[tuple[Predicate, int]], at: Position, only_of: str | None = None
    ) -> None:
        for question, answer in wanted:
            for making, unmaking in self._flips(question, answer):
                if at not in self.reported and only_of in (None, making.player):
                    self.reported.add(at)
                    message = (
                        f"`{word}` misses it if {making.player} takes '{making.button}'"
                        f" and then '{unmaking.button}' in the same politics step"
                    )
                    hint = "put one of the two under `actions`, or give the second a `when` that is false just then"
                    self.lowering.warn(at, message, hint)

    def _flips(self, question: Predicate, wanted: int) -> Iterator[tuple[OfferedAction, OfferedAction]]:
        """Two actions of one player, of which the first gives the wanted answer and the second takes it away."""
        for pair in _pairs_of(question):
            steps = self.steps.get(pair, [])
            self.lowering.spend(limits.NAMES, len(steps) ** 2, self.lowering.variant.where("politics"))
            unwanted = [
                standing
                for kind in self.archetypes
                if _answer(question, standing := self._standing(pair, kind)) * wanted < _best(question, wanted)
            ]
            for (making, made), (unmaking, unmade) in permutations(steps, 2):
                if (
                    making.player == unmaking.player
                    and made not in unwanted
                    and unmade in unwanted
                    and _answer(unmaking.test, made) != _NO
                    and any(_answer(making.test, before) != _NO for before in unwanted)
                ):
                    yield making, unmaking


def _best(question: Predicate, wanted: int) -> int:
    """Peace with one of several enemies does not settle whether a player is at war with any of them."""
    return _PERHAPS if wanted == _NO and len(_pairs_of(question)) > 1 else _YES


def _pairs_of(question: Predicate) -> list[Pair]:
    if isinstance(question, logic.AtWar):
        return [frozenset((question.player, enemy)) for enemy in question.enemies]
    return [frozenset((question.first, question.second))] if isinstance(question, logic.Related) else []


def _wanted_answers(test: Predicate) -> list[tuple[Predicate, int]]:
    """Each question about a relationship in a test, with an answer that can help to make the test true."""
    found: dict[tuple[str, int], Predicate] = {}

    def visit(part: Predicate, wanted: int) -> None:
        if (part.digest, wanted) not in found and not isinstance(part, logic.Ever):
            found[part.digest, wanted] = part
            has_a_top = isinstance(part, logic.Sum) and part.most < sum(term.weight for term in part.terms)
            for inner in part.parts:
                for answer in (_YES, _NO) if has_a_top else (-wanted if isinstance(part, logic.Not) else wanted,):
                    visit(inner, answer)

    visit(test, _YES)
    return [(part, wanted) for (_, wanted), part in found.items() if _pairs_of(part)]


def _answer(test: Predicate, known: _Standing) -> int:
    """What a test comes to, when all that is known is how one pair stands."""
    answers: dict[str, int] = {}
    for part in logic.walk(test):
        answers[part.digest] = _own_answer(part, [answers[inner.digest] for inner in part.parts], known)
    return answers[test.digest]


def _own_answer(test: Predicate, of_parts: list[int], known: _Standing) -> int:
    match test:
        case logic.Constant():
            return _YES if test.value else _NO
        case logic.Not():
            return -of_parts[0]
        case logic.AllOf():
            return min(of_parts)
        case logic.AnyOf():
            return max(of_parts)
        case logic.AtWar() if known.pair in _pairs_of(test):
            return _YES if known.archetype == "war" else _NO if len(test.enemies) == 1 else _PERHAPS
        case logic.Related() if known.pair in _pairs_of(test):
            return _YES if test.relationship in (known.kind, logic.ANY_RELATIONSHIP.get(known.archetype)) else _NO
        case _:
            return _PERHAPS
