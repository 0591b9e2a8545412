"""Lines of units as a rules sheet prints them: "6 Infantry, 1 Carrier with 1 Tac Bomber, Airbase"."""

import re
from dataclasses import dataclass

from triplea_gen.diagnostics import limits
from triplea_gen.diagnostics.findings import Position
from triplea_gen.language.names import Ref
from triplea_gen.language.selectors import UNITS
from triplea_gen.language.shapes import SCALAR, Broken, Name, Reader, Schema, Shape, Skip, key_form
from triplea_gen.language.tree.nodes import Items, Node, Table, Text, items_of

EVERY = 10_000  # What "all" stands for, and the most that one line may ask for.
_LONGEST_STACK = 500  # In letters.
_UNIT, _GROUP = Name("unit"), Name("unit group")
_STACK = re.compile(r"(?:(?P<count>[0-9]+|all(?= ))(?: ?[x×*](?= )|[x×*](?= ))? *)?(?P<unit>.*)", re.I | re.S)
_COUNT_LAST = re.compile(r"(?P<unit>.+) [x×] ?(?P<count>[0-9]+)", re.I)
_STATE = re.compile(r" ?\(([0-9]{1,6}) (hits?|damage)\)$", re.I)
_JOINERS = re.compile(r" (?:with|and|&) ", re.I)


@dataclass(frozen=True, slots=True)
class Stack:
    unit: str
    count: int
    hits: int
    damage: int
    at: Position


class Line(Items):
    """A clean line: one mapping for each stack."""

    def written(self) -> str:
        stacks = [stack for stack in self if isinstance(stack, Table)]
        return ("+" if self.adds else "") + (", ".join(map(_written, stacks)) or "none")


def _written(stack: Table) -> str:
    states = "".join(f" ({stack[state]} {state})" for state in ("hits", "damage") if state in stack)
    return f"{stack['count']} {stack['unit']}{states}"


class UnitLine(Shape[list[Stack]]):
    words = 'units, such as "2 infantry, 1 tank"'
    takes = (Text, Items)

    def __init__(self, *, may_add: bool = False, may_say_all: bool = False) -> None:
        self.may_add, self.may_say_all = may_add, may_say_all

    def _clean(self, node: Text | Items, reader: Reader) -> Node:
        if isinstance(node, Line):
            return node
        texts = [item for item in items_of(node) if isinstance(item, Text)]
        if len(texts) < len(items_of(node)):
            return reader.wrong(node, f"expected {self.words}", "write each count before its unit, with no colon")
        if any(map(reader.waits, texts)):
            return node
        reader.spend(limits.VALUES, sum(text.count(mark) for text in texts for mark in ",;\n"), node.at)
        line = Line(at=node.at)
        pieces = [piece for text in texts for piece in ([text] if _is_one_stack(text, reader) else _pieces(text))]
        if not pieces and isinstance(node, Text):
            return reader.wrong(node, "this line has no units", "write none for that", "missing-value")
        if pieces and pieces[0].startswith("+") and self.may_add:
            line.adds = True
            pieces[0] = Text(pieces[0][1:].strip(), pieces[0].at)
        if [piece.lower() for piece in pieces] != ["none"] or reader.names.matches(["unit"], "none"):
            line.extend(stack for piece in pieces for stack in self._stacks(piece, reader))
        return Broken("", node.at) if any(isinstance(stack, Broken) for stack in line) else line

    def _stacks(self, piece: Text, reader: Reader) -> list[Node]:
        if len(piece) > _LONGEST_STACK:
            return [reader.wrong(piece, f"cannot read '{piece[:60]}...'", "part units with commas")]
        stack = Table(at=piece.at)
        words = " ".join(piece.split())
        while (state := _STATE.search(words)) and not reader.names.has("unit", words):
            stack["damage" if state[2].lower() == "damage" else "hits"] = Text(state[1], piece.at)
            words = words[: state.start()]
        count, unit = _count_and_unit(words, reader)
        if count == "all" and key_form(unit) == "units" and not reader.names.matches(["unit"], unit):
            unit = words
        is_group = not reader.names.matches(["unit"], unit) and bool(reader.names.matches(["unit group"], unit))
        if is_group and not (count == "all" and self.may_say_all):
            hint = f"write all {unit}, or name the types" if self.may_say_all else "name each type, with its number"
            return [reader.wrong(piece, f"'{unit}' is a group, so which types are meant?", hint)]
        if not is_group and not reader.names.matches(["unit"], unit) and len(parts := _JOINERS.split(piece)) > 1:
            return [each for part in parts for each in self._stacks(Text(part.strip(), piece.at), reader)]
        if "+" in words and not reader.names.has("unit", unit):
            hint = "a + before the first unit of a set-up line adds the whole line; part units with commas"
            return [reader.wrong(piece, f"a + cannot stand here, in '{piece}'", hint)]
        if re.match(r"[0-9]*d[0-9]+ ", words) and not reader.names.matches(["unit"], unit):
            hint = "in a rule, repeat the effect instead: {times: 1d6, give: 1 infantry}"
            return [reader.wrong(piece, "a line of units takes no dice", hint)]
        if not is_group and re.search(r"[^\W\d]:? [0-9]+ [^\W\d]", unit) and not reader.names.matches(["unit"], unit):
            hint = "part units with commas, and give each territory a line of its own"
            return [reader.wrong(piece, f"'{words[:60]}' has more than one count", hint)]
        if words.startswith(("-", "\u2212")):
            return [reader.wrong(piece, "a line cannot take units away", "write the whole line as it should be")]
        if count == "all" and not self.may_say_all:
            return [reader.wrong(piece, "'all' is no number of units here", "write how many")]
        if not unit or (count != "all" and (len(count) > 5 or int(count) > EVERY)):
            return [reader.wrong(piece, f"cannot read '{piece[:60]}'", f"write a count up to {EVERY:,}, then a unit")]
        stack["count"] = Text(count, piece.at)
        start = piece.at._replace(column=piece.at.column + max(piece.find(unit), 0))
        stack["unit"] = (_GROUP if is_group else _UNIT).clean(Text(unit, start), reader)
        return [stack["unit"] if isinstance(stack["unit"], Broken) else stack]

    def _build(self, node: Node, reader: Reader) -> list[Stack]:
        stacks = []
        for stack in items_of(node):
            if not isinstance(stack, Table) or not isinstance(unit := stack["unit"], Ref):
                raise Skip
            count, hits, damage = (str(stack.get(name, "0")) for name in ("count", "hits", "damage"))
            number = EVERY if count == "all" else int(count)
            types = [str(unit)] if unit.kind == "unit" else UNITS.build(unit, reader)
            stacks += [Stack(name, number, int(hits), int(damage), stack.at) for name in types]
        return stacks

    def schema(self, definitions: Schema) -> Schema:
        return {"anyOf": [{"type": "string"}, {"type": "array", "items": SCALAR}]}


def _count_and_unit(words: str, reader: Reader) -> tuple[str, str]:
    if reader.names.has("unit", words):  # A name may itself start with a number.
        return "1", words
    found = _STACK.fullmatch(words)
    assert found
    if not found["count"] and not reader.names.matches(["unit"], words):
        found = _COUNT_LAST.fullmatch(words) or found
    return (found["count"] or "1").lower(), found["unit"]


def _is_one_stack(text: Text, reader: Reader) -> bool:
    """Whether a comma in it is part of a unit's name."""
    return "," in text and reader.names.has("unit", _STATE.sub("", text).lstrip("0123456789 "))


def _pieces(text: Text) -> list[Text]:
    """The parts between commas, each at its own column. A trailing comma leaves no part."""
    return [
        Text(found[0].strip(), text.at._replace(column=text.at.column + found.start()))
        for found in re.finditer(r"[^,;\s][^,;\n]*", text)
    ]
