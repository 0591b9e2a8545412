"""`for_each`: one entry written once for many players, territories, units, numbers or rows."""

import re
from dataclasses import dataclass, replace
from typing import Generic, TypeVar

from triplea_gen.diagnostics import limits
from triplea_gen.diagnostics.findings import Impact
from triplea_gen.diagnostics.suggest import choice_hint
from triplea_gen.language.names import VARIABLE, Ref
from triplea_gen.language.records import Fields, Record
from triplea_gen.language.selectors import PLACES, PLAYERS, UNITS, Selector, printed
from triplea_gen.language.shapes import ListOf, Reader, Schema, Shape, Skip, key_form
from triplea_gen.language.tree.nodes import Items, Node, Table, Text, items_of, position_of, size_of, table_in

_SELECTORS: dict[str, Selector] = {"territories": PLACES, "players": PLAYERS, "units": UNITS}
_LOOPS = "loops"  # In a reader's memo: whether each `for_each` has ever had a value.
_RANGE = re.compile(r"([0-9]{1,6}) *(?:to|-|\.\.) *([0-9]{1,6})")
_FEW_VARIABLES = 4  # So many short values leave a text about as long as one value may be.

R = TypeVar("R", bound=Record)
R_co = TypeVar("R_co", bound=Record, covariant=True)
Binding = dict[str, Node]


@dataclass(frozen=True)
class Instance(Generic[R_co]):
    values: tuple[str, ...]  # What the variables stood for; empty without `for_each`.
    record: R_co


class Repeated(Shape[list[Instance[R]]]):
    """A record that may carry `for_each`."""

    def __init__(self, fields: Fields[R]) -> None:
        self.fields, self.words, self.takes = fields, fields.words, fields.takes

    def _clean(self, node: Node, reader: Reader) -> Node:
        written = next((name for name in table_in(node) if key_form(name) == "for_each"), None)
        if written is None or not isinstance(node, Table):
            return self.fields.clean(node, reader)
        body = Table(((name, value) for name, value in node.items() if name != written), node.at)
        table = table_in(self.fields.clean(body, replace(reader, in_template=True)))
        loop = node[written]
        if not all(isinstance(row, Table) and row for row in items_of(loop)):
            hint = "write for_each: {power: [Germans, Italians]}, or a list of such mappings"
            loop = reader.wrong(loop, "for_each names its variables in a mapping", hint)
        table[Text("for_each", position_of(written))] = _replaced_whole(loop)
        return table

    def _build(self, node: Table, reader: Reader) -> list[Instance[R]]:
        if "for_each" not in node:
            return [Instance((), self.fields.build(node, reader))]
        body = Table(((name, value) for name, value in node.items() if name != "for_each"), node.at)
        instances, bindings = {}, _bindings(node["for_each"], reader)
        reader.spend(limits.VALUES, len(bindings) * size_of(body), node["for_each"].at)
        loops = reader.memo.setdefault(_LOOPS, {})
        loops[node["for_each"].at] = loops.get(node["for_each"].at) or bool(bindings)
        for binding in bindings:
            values = tuple(str(value) for value in binding.values() if isinstance(value, Text))
            filled = self.fields.clean(substitute(body, binding, reader), reader)
            instances[repr(binding)] = Instance(values, self.fields.build(filled, reader))
        return list(instances.values())

    def schema(self, definitions: Schema) -> Schema:
        schema = self.fields.schema(definitions)
        definition = definitions[self.fields.record.__name__]
        loop = {"description": "Repeat this for each value of some variables.", "type": ["object", "array"]}
        definition["patternProperties"] = {"^for_each$": loop}
        return schema


class RepeatedList(Shape[list[R]]):
    """A list of records in which an item with `for_each` stands for many."""

    takes = (Text, Items, Table)

    def __init__(self, fields: Fields[R]) -> None:
        self.items = ListOf(Repeated(fields))
        self.words = self.items.words

    def _clean(self, node: Node, reader: Reader) -> Node:
        return self.items.clean(node, reader)

    def _build(self, node: Node, reader: Reader) -> list[R]:
        return [instance.record for item in self.items.build(node, reader) for instance in item]

    def schema(self, definitions: Schema) -> Schema:
        return self.items.schema(definitions)


def report_empty_loops(reader: Reader, effect: Impact = Impact.SUSPECT) -> None:
    """An inner loop may well be empty for some values of an outer one, but not for all."""
    for at in [at for at, has_run in reader.memo.pop(_LOOPS, {}).items() if not has_run]:
        hint = "widen the choice, or take the entry out; `all powers` leaves out players that are `optional`"
        reader.findings.add(at, "empty-loop", effect, "this for_each runs over nothing, so its entry is left out", hint)


def _replaced_whole(loop: Node) -> Node:
    if isinstance(loop, Table):
        loop.whole = True
    return loop


def _bindings(loop: Node, reader: Reader) -> list[Binding]:
    if isinstance(loop, Text):
        raise Skip
    if isinstance(loop, Items):
        reader.spend(limits.REPEATS, len(loop), loop.at)
        return [{name: _current(value, reader) for name, value in table_in(row).items()} for row in loop]
    bindings: list[Binding] = [{}]
    for name, source in loop.items():
        if "in_step_with" in table_in(source):
            continue
        reader.spend(limits.VALUES, len(bindings) * (len(bindings[0]) + size_of(source)) if bindings else 0, source.at)
        bindings = [{**binding, **row} for binding in bindings for row in _rows(loop, name, binding, reader)]
    for name, source in loop.items():
        leader = table_in(source).get("in_step_with")
        if leader is not None and (str(leader) not in loop or "in_step_with" in table_in(loop, str(leader))):
            reader.wrong(leader, f"'{name}' cannot keep in step with this", "name a variable that runs by itself")
            raise Skip
    return bindings


def _rows(loop: Table, name: str, binding: Binding, reader: Reader) -> list[Binding]:
    """A variable's values, each with those of the variables that are `in_step_with` it."""
    rows: list[Binding] = [{name: value} for value in _values(substitute(loop[name], binding, reader), reader)]
    for other, source in loop.items():
        if isinstance(source, Table) and source.get("in_step_with") == name:
            own = Table(((key, value) for key, value in source.items() if key != "in_step_with"), source.at)
            values = _values(substitute(own, binding, reader), reader)
            if len(values) != len(rows):
                message = f"'{other}' has {len(values)} values, and '{name}' has {len(rows)}"
                reader.wrong(source, message, "give both the same number")
                raise Skip
            for row, value in zip(rows, values, strict=True):
                row[other] = value
    return rows


def _listed(name: Node, reader: Reader) -> list[Node]:
    """The words of one of the variant's `lists`, as they are written."""
    lists = table_in(reader.tree, "lists")
    if not isinstance(name, Text) or name not in lists:
        hint = choice_hint(str(name), list(lists)) if lists else "add it under `lists`"
        reader.wrong(name, "there is no such list", hint, "unknown-name")
        raise Skip
    reader.spend(limits.REPEATS, len(items_of(lists[name])), name.at)
    return [_current(word, reader) for word in items_of(lists[name])]


def _values(source: Node, reader: Reader) -> list[Node]:
    if isinstance(source, Items):
        return [value for item in source for value in _values(item, reader)]
    if isinstance(source, Table) and list(source) == ["list"]:
        return _listed(source["list"], reader)
    if isinstance(source, Table):
        selector = _SELECTORS.get(key_form(next(iter(source), ""))) if len(source) == 1 else None
        if selector is None:
            hint = "write a list, a range such as 1 to 6, or one of {territories: ...}, {players: ...}, {units: ...}"
            reader.wrong(source, "a variable cannot run over this mapping", hint)
            raise Skip
        return _selected(selector, next(iter(source.values())), reader)
    if found := _RANGE.fullmatch(source):
        first, last = int(found[1]), int(found[2])
        reader.spend(limits.REPEATS, abs(last - first) + 1, source.at)
        step = 1 if first <= last else -1
        return [Text(str(number), source.at) for number in range(first, last + step, step)]
    singles = [selector.kinds[0] for selector in _SELECTORS.values()]
    for selector in _SELECTORS.values() if not reader.names.exactly(singles, source) else ():
        if any(kind != selector.kinds[0] for kind, _ in reader.names.matches(selector.kinds, source)):
            return _selected(selector, source, reader)
    reader.spend(limits.REPEATS, 1, source.at)
    return [_current(source, reader)]


def _selected(selector: Selector, source: Node, reader: Reader) -> list[Node]:
    names = selector.build(selector.clean(source, reader), reader)
    reader.spend(limits.REPEATS, len(names), source.at)
    return [Ref.to(selector.kinds[0], name, source.at) for name in names]


def _current(value: Node, reader: Reader) -> Node:
    """A player that has been absorbed goes by its heir's name."""
    if isinstance(value, Text) and ("player", value) in reader.names.removed:
        heir = reader.names.exactly(["player"], value)
        return Text(heir[1], value.at) if heir else value
    return value


def substitute(node: Node, binding: Binding, reader: Reader) -> Node:
    """A copy of the tree with these variables filled in. Others are left for an inner `for_each`."""
    if isinstance(node, Items):
        items = type(node)(substitute(item, binding, reader) for item in node)
        items.__dict__.update(node.__dict__)
        return items
    if isinstance(node, Table):
        table = Table(at=node.at)
        for name, value in node.items():
            filled = substitute(name, binding, reader) if isinstance(name, Text) else name
            table[filled if isinstance(filled, str) else name] = substitute(value, binding, reader)
        return table
    if "$" not in node or isinstance(node, Ref):
        return node

    def value_of(found: re.Match[str]) -> Node:
        value = binding.get(found[1] or found[3], Text(found[0], node.at))
        attribute = found[2] or found[4]
        bound = (found[1] or found[3]) in binding
        value = _attribute(value, attribute, node, reader) if attribute and bound else value
        reader.spend(limits.VALUES, size_of(value) - 1, node.at)  # The place that it fills has been counted.
        return value

    def text_of(found: re.Match[str]) -> str:
        return ", ".join(item for item in items_of(value_of(found)) if isinstance(item, Text))

    alone = VARIABLE.fullmatch(node)
    if alone:
        return value_of(alone)
    if node.count("$") > _FEW_VARIABLES:
        reader.spend(limits.VALUES, node.count("$"), node.at)
    return Text(VARIABLE.sub(text_of, node), node.at)


def _attribute(value: Node, attribute: str, use: Text, reader: Reader) -> Node:
    for kind, section in (("territory", "territories"), ("player", "players"), ("unit", "units")):
        for _, name in reader.names.matches([kind], value) if isinstance(value, Text) else ():
            if (found := printed(table_in(reader.tree, section, name), attribute)) is not None:
                return found[0] if isinstance(found, Items) and len(found) == 1 else found
            if kind == "territory" and attribute in ("value", "points"):
                return Text("0", use.at)
    reader.wrong(use, f"'{value}' has no {attribute}", "use a key that its entry gives, such as value or capital")
    raise Skip
