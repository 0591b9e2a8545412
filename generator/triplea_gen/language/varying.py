"""Numbers that are known only in play: from dice, a track, or an option chosen before the game."""

import re
from typing import Self

from triplea_gen.diagnostics.findings import Position
from triplea_gen.language.names import Ref
from triplea_gen.language.records import Fields, Record, key
from triplea_gen.language.shapes import Name, Number, Reader, Schema, Shape, Skip
from triplea_gen.language.tree.nodes import Node, Table, Text

MOST_DICE, MOST_SIDES = 20, 100
_DICE = re.compile(r"(-?)([0-9]{0,3})[dD]([0-9]{1,3})(?: *\+ *([0-9]{1,3}))?")
_LIKE_DICE = re.compile(r"[-+0-9 (*x]{0,12}[dD] ?[0-9]")


class Reading(Record):
    track: Ref | None = key(Name("track"), "The number at which this track stands.")
    up_to: int | None = key(Number(1, 200), "A track that stands higher counts as this.")
    option: Ref | None = key(Name("game option"), "The number that players chose for this option.")


class Varying(int):
    """Stands in for a number. Whoever takes an `Amount` must look for these."""

    at: Position
    words: str

    def __format__(self, spec: str) -> str:
        return self.words

    def __str__(self) -> str:
        return self.words


class Rolled(Varying):
    """Its own value is 1, or -1 if the total is taken away."""

    dice: int
    sides: int
    plus: int


class Read(Varying):
    source: Ref  # A track or a game option.
    up_to: int | None

    @classmethod
    def of(cls, source: Ref, up_to: int | None, value: int = 1) -> Self:
        read = cls(value)
        read.source, read.up_to, read.at = source, up_to, source.at
        read.words = f"the number {'on the track' if source.kind == 'track' else 'chosen for'} {source}"
        read.words += f" (at most {up_to})" if up_to else ""
        return read


_READING = Fields(Reading, "a number from a track or an option", whole=True)


class Amount(Shape[int]):
    takes = (Text, Table)

    def __init__(self, number: Number, *, dice: bool = True) -> None:
        self.number, self.dice = number, dice
        self.words = f"{number.words}{', dice such as 2d6' if dice else ''}, {{track: ...}} or {{option: ...}}"

    def _clean(self, node: Node, reader: Reader) -> Node:
        if not isinstance(node, Text):
            return _READING.clean(node, reader)
        if not (found := _DICE.fullmatch(node)):
            if self.dice and _LIKE_DICE.match(node):
                hint = "write dice as 2d6 or 2d6+3; for other amounts, list each in draw: {one_of: [...]}"
                return reader.wrong(node, f"cannot roll {node}", hint)
            return self.number.clean(node, reader)
        if not self.dice:
            hint = "roll in a rule, as in set_track: {Roll: 1d6}, and test that track here"
            return reader.wrong(node, "dice cannot be rolled here", hint)
        if not (0 < int(found[2] or 1) <= MOST_DICE and 1 < int(found[3]) <= MOST_SIDES):
            return reader.wrong(node, f"cannot roll {node}", f"roll 1 to {MOST_DICE} dice of 2 to {MOST_SIDES} sides")
        if found[1] and (found[4] or self.number.least >= 0):
            return reader.wrong(node, f"cannot roll {node} here", "take the minus away")
        return node

    def _build(self, node: Node, reader: Reader) -> int:
        if not isinstance(node, Text):
            reading = _READING.build(node, reader)
            source = reading.track or reading.option
            if reading.option and reading.up_to and not reading.track:
                reader.wrong(reading.where("up_to"), "`up_to` goes with a track", "give the option a `max` instead")
                raise Skip
            if source is None or (reading.option and reading.track):
                hint = "write {track: Bid}, {track: Bid, up_to: 20} or {option: Last round}"
                reader.wrong(node, "where does this number come from?", hint)
                raise Skip
            return Read.of(source, reading.up_to)
        if not (found := _DICE.fullmatch(node)):
            return self.number.build(node, reader)
        rolled = Rolled(-1 if found[1] else 1)
        rolled.dice, rolled.sides, rolled.plus = int(found[2] or 1), int(found[3]), int(found[4] or 0)
        rolled.at, rolled.words = node.at, str(node)
        return rolled

    def schema(self, definitions: Schema) -> Schema:
        dice = [{"type": "string", "pattern": f"^{_DICE.pattern}$"}] if self.dice else []
        return {"anyOf": [self.number.schema(definitions), *dice, _READING.schema(definitions)]}
