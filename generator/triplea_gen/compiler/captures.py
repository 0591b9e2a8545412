"""Say at its line where the engine's capture, on which `transfer` and `hand_over` rest, cannot do what is written."""

from collections.abc import Iterable, Sequence
from itertools import combinations

from triplea_gen.compiler.context import Lowering
from triplea_gen.compiler.effects.hand_over import friends_of
from triplea_gen.compiler.pending import Capture
from triplea_gen.compiler.plan import Operation, Plan, every_part
from triplea_gen.diagnostics.prose import spoken_list
from triplea_gen.game.engines import first_later, traits
from triplea_gen.game.values import NOBODY
from triplea_gen.language.sequence import TurnSequence
from triplea_gen.language.spec.effects import HandOver, Transfer
from triplea_gen.language.steps import Slot
from triplea_gen.language.tree.nodes import Text

Timed = tuple[Sequence[Plan], Sequence[Slot] | None]  # Effects, and when they run. None is at any moment.
_TAKES_LAND = "canTakeOverOwnedTerritory"


def report_captures(lowering: Lowering, bodies: Sequence[Timed]) -> None:
    """Runs once every trigger and action is written, so that each change of a relationship is known."""
    captures = [each for each in lowering.pending.captures if not lowering.is_exact(each.at)]
    if not captures:
        return
    enmity = _Enmity(lowering)
    for capture in captures:
        if isinstance(spec := capture.spec, HandOver):
            _report_hand_over(lowering, enmity, capture, spec)
        else:
            _report_kept_land(lowering, enmity, capture, spec)
            _report_crash(lowering, enmity, capture, spec, bodies)


class _Enmity:
    """Who can take whose land at set-up, and for which pairs that may change."""

    def __init__(self, lowering: Lowering) -> None:
        game, sides = lowering.game, [set(members) for members in lowering.scope.sides.values()]
        pairs = map(frozenset[str], combinations(lowering.variant.players, 2))
        self.at_first = {pair for pair in pairs if not any(pair <= side for side in sides)}
        for each in game.relationships:
            pair = frozenset((each.first, each.second))
            self.at_first.discard(pair)
            self.at_first |= {pair} if _lets_land_be_taken(lowering, each.type) else set()
        lines = (line for each in game.attachments for line in each.options if line.name == "relationshipChange")
        self.changing = {frozenset(line.text.split(":")[:2]) for line in lines}

    def is_possible(self, one: str, other: str) -> bool:
        pair = frozenset((one, other))
        return one != other and (NOBODY in pair or pair in self.at_first or pair in self.changing)

    def is_certain(self, one: str, other: str) -> bool:
        pair = frozenset((one, other))
        return pair in self.at_first and pair not in self.changing


def _lets_land_be_taken(lowering: Lowering, relationship: str) -> bool:
    def says(option: str) -> list[str]:
        return [each.lower() for each in lowering.written("RelationshipTypeAttachment", relationship, option)[-1:]]

    return says(_TAKES_LAND) == ["true"] or (says(_TAKES_LAND) != ["false"] and says("archeType") in ([], ["war"]))


def _first_owner(lowering: Lowering, place: str) -> str:
    return str(lowering.variant.territories[Text(place)].owner or NOBODY)


def _report_hand_over(lowering: Lowering, enmity: _Enmity, capture: Capture, spec: HandOver) -> None:
    heir, givers = str(spec.to), capture.givers
    if enemies := [giver for giver in givers if enmity.is_certain(giver, heir)]:
        message = f"{heir} is always at war with {spoken_list(enemies)}, so this is a capture, which loots a capital"
        lowering.warn(capture.at, message, "use `replace` with `to` for the units, and `transfer` for the land")
    friends = {*givers, *friends_of(lowering, heir)}
    foreign = {
        place
        for place in spec.in_
        if not lowering.variant.territories[Text(place)].sea and _first_owner(lowering, place) not in friends
    }
    stacks = [each for each in lowering.game.placements if each.owner in givers and each.territory in foreign]
    if places := [each.territory for each in stacks if spec.units is None or each.unit in spec.units]:
        how = f"Units in {spoken_list(list(dict.fromkeys(places)))} keep their owner while another side holds the land."
        capture.approximate(capture.at, "units pass only in land of the giver or of the ally's side", how)


def _report_kept_land(lowering: Lowering, enmity: _Enmity, capture: Capture, spec: Transfer) -> None:
    heir = str(spec.to)
    losers = [_first_owner(lowering, place) for place in spec.territories] if spec.from_ is None else spec.from_
    if friends := [each for each in dict.fromkeys(losers) if each != heir and not enmity.is_possible(each, heir)]:
        how = f"Land that is held by {spoken_list(friends)} does not pass to {heir}."
        capture.approximate(capture.at, "with `captured`, land is taken only from an enemy", how)


def _report_crash(
    lowering: Lowering, enmity: _Enmity, capture: Capture, spec: Transfer, bodies: Sequence[Timed]
) -> None:
    engine = lowering.variant.engine
    is_exposed = any(
        not lowering.variant.territories[Text(place)].sea
        and not lowering.written("TerritoryAttachment", place, "capital")
        for place in spec.territories
    )
    if not is_exposed or traits(engine).recaptures_blitzed_land:
        return
    moved = _movers_by_slot(lowering.scope.sequence)
    moments = [moved if slots is None else slots for body, slots in bodies if _holds(body, capture)]
    movers = {player for slots in moments for slot in slots for player in moved.get(slot, ())}
    holders = {holder for mover in movers for holder in friends_of(lowering, mover)}  # It may have freed an ally's.
    if any(enmity.is_possible(each, str(spec.to)) for each in holders if spec.from_ is None or each in spec.from_):
        message = f"engine {engine} stops with an error here if an army has walked into that land in the same turn"
        later = first_later(engine, lambda each: traits(each).recaptures_blitzed_land)
        hint = f'time the rule {{before: combat move}}, leave out `captured`, or write engine: "{later}"'
        lowering.warn(capture.at, message, hint)


def _holds(body: Sequence[Plan], capture: Capture) -> bool:
    operations: Iterable[Operation] = (part for part in every_part(body) if isinstance(part, Operation))
    return any(line.at == capture.at for each in operations for line in each.options)


def _movers_by_slot(sequence: TurnSequence) -> dict[Slot, set[str]]:
    """Whose combat moves the engine still remembers. It forgets them once the rules after an income step have run."""
    moved: dict[Slot, set[str]] = {}
    movers: set[str] = set()
    for step in (*sequence.steps, *sequence.repeating()):
        moved.setdefault(Slot("before", step), set()).update(movers)
        movers |= {step.player} if step.player and step.phase == "combat move" else set()
        moved.setdefault(Slot("after", step), set()).update(movers)
        if step.phase == "collect income":
            movers = set()
    return moved
