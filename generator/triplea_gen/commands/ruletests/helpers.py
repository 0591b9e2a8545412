"""What every playtest checks unasked: that the units and boxes which only serve a rule change nothing else."""

from collections.abc import Iterator
from dataclasses import dataclass

from triplea_gen.commands.ruletests.judge import unit_words
from triplea_gen.compiler.arrivals import queue_name
from triplea_gen.compiler.compiled import scope_of
from triplea_gen.engine.records import Snapshot, UnitCounts
from triplea_gen.game.compiled import CompiledGame
from triplea_gen.game.values import NOBODY
from triplea_gen.language.meaning import MARKER

THROWS = "Nothing throws"
TAKE_NO_LAND = "Helpers take no land"
TOUCH_NOTHING = "Helpers touch nothing"
BLOCK_NOBODY = "Helpers block nobody"
BOXES = "Boxes hold only what they are for"
UNASKED = {
    TAKE_NO_LAND: "helpers and units that cannot fight take no territory by themselves",
    TOUCH_NOTHING: "a move of helpers alone changes no other unit and nobody's money",
    BLOCK_NOBODY: "no move is refused because of another player's helpers",
    BOXES: "a box beside the board keeps its owner, and it and its counters stay together",
}


@dataclass(frozen=True)
class Helpers:
    units: frozenset[str]
    inert: frozenset[str]  # Those, and the factories, bases and counters that take no part in battles.
    boxes: dict[str, frozenset[str]]  # Each box, and the units that it is for.

    @classmethod
    def of(cls, compiled: CompiledGame) -> "Helpers":
        """A game file does not say what only serves a rule, so it has none."""
        scope = scope_of(compiled)
        if scope is None:
            return cls(frozenset(), frozenset(), {})
        units = frozenset(compiled.art.hidden_units)
        works = {
            str(each.attach_to)
            for each in compiled.game.attachments
            if each.kind == "UnitAttachment"
            and "true" in (each.value("isInfrastructure"), each.value("isFactory"))
            and each.value("attack") in (None, "0")
            and not scope.merged.is_exact(each.at)  # What a game file's own units do is its author's affair.
        }
        queues = {queue_name(player.name) for player in compiled.game.players} & {*compiled.art.helper_territories}
        boxes = dict.fromkeys(sorted(queues), frozenset(compiled.rulebook.orders))
        boxes |= {str(track): frozenset([MARKER]) for track in scope.variant.tracks}
        return cls(units, units | works, boxes)

    def after_move(self, player: str, before: Snapshot, after: Snapshot) -> Iterator[tuple[str, str]]:
        """The label of each check that one move broke, and what was found."""
        changes = _changes(before, after)
        left = {kind: -change for (_, owner, kind), change in changes.items() if owner == player and change < 0}
        arrived = {kind for (_, owner, kind), change in changes.items() if owner == player and change > 0}
        if not left or not left.keys() <= self.inert & arrived:
            return
        if taken := [place for place, owner in after.owners.items() if owner != before.owners[place]]:
            place = min(taken, key=lambda place: after.owners[place] != player)
            loser, winner = before.owners[place] or NOBODY, after.owners[place] or NOBODY
            deed = f"took {place} from {loser}" if winner == player else f"made {place} pass from {loser} to {winner}"
            yield TAKE_NO_LAND, f"{unit_words(left)} of {player} {deed}"
        elif left.keys() <= self.units:
            if touched := [(place, kind) for place, _, kind in changes if kind not in self.units]:
                place, kind = touched[0]
                yield TOUCH_NOTHING, f"moving {unit_words(left)} of {player} changed the {kind} in {place}"
            elif paid := [name for name, purse in after.resources.items() if purse != before.resources[name]]:
                yield TOUCH_NOTHING, f"moving {unit_words(left)} of {player} changed the treasury of {paid[0]}"

    def after_battles(self, player: str, before: Snapshot, after: Snapshot) -> Iterator[tuple[str, str]]:
        for place, owner in after.owners.items():
            loser = before.owners[place]
            if owner == player and loser != player and (loser is None or (player, loser) in before.wars):
                force = _units_of(player, place, before)
                if force and force.keys() <= self.inert and _units_of(player, place, after).keys() <= self.inert:
                    yield TAKE_NO_LAND, f"{unit_words(force)} of {player} took {place} from {loser or NOBODY}"

    def in_position(self, start: Snapshot, now: Snapshot) -> Iterator[tuple[str, str]]:
        counters = frozenset().union(*self.boxes.values())
        for box in self.boxes:
            if now.owners[box] != start.owners[box]:
                yield BOXES, f"{box} belongs to {now.owners[box] or NOBODY}"
        for place, stacks in now.units.items() if self.boxes else ():
            for (owner, kind), count in stacks.items():
                belongs = kind in self.boxes[place] if place in self.boxes else kind not in counters
                if not belongs or (place in self.boxes and owner != start.owners[place]):
                    yield BOXES, f"{place} holds {count} {kind} of {owner or NOBODY}"


def _units_of(player: str, place: str, position: Snapshot) -> UnitCounts:
    return {kind: count for (owner, kind), count in position.units.get(place, {}).items() if owner == player}


def _changes(before: Snapshot, after: Snapshot) -> dict[tuple[str, str | None, str], int]:
    """By territory, owner and unit type: how many more there are."""
    changes = {}
    for place in after.owners:
        old, new = before.units.get(place, {}), after.units.get(place, {})
        for stack in {**old, **new} if old != new else ():
            if change := new.get(stack, 0) - old.get(stack, 0):
                changes[place, *stack] = change
    return changes
