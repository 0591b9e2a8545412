"""Shapes say what a YAML value may look like, once, for reading it and for the JSON Schema.

Reading has two halves, so that inheritance can work between them. `clean` checks one file's tree and resolves its
names. `build` turns a clean tree, merged or not, into typed values. `read` does both.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, Generic, TypeVar

from triplea_gen.diagnostics.findings import Findings, Limit, Position
from triplea_gen.diagnostics.prose import spoken_list
from triplea_gen.diagnostics.suggest import choice_hint
from triplea_gen.language.names import VARIABLE, Names, Ref
from triplea_gen.language.tree.nodes import Blank, Items, Node, Table, Text, items_of, key_position, position_of

T = TypeVar("T", covariant=True)
Other = TypeVar("Other", covariant=True)
Word = TypeVar("Word", bound=str, covariant=True)
Schema = dict[str, Any]

SCALAR: Schema = {"type": ["string", "number", "boolean"]}
_LARGEST_NUMBER = 2**31 - 1  # The engine's.


class Broken(Text):
    """Stands where a value was reported as wrong, so that its absence is not reported as well."""


class Skip(Exception):
    """Raised by `build` when a value cannot be made. The reason has been reported."""


@dataclass
class Reader:
    findings: Findings
    names: Names = field(default_factory=Names)
    tree: Table = field(default_factory=Table)  # The merged variant, against which regions and sides are expanded.
    in_template: bool = False  # Inside `for_each`, values that hold a variable wait until it has a value.
    # Where each entry was removed: by its section's path and its name, and by its name alone under the path "".
    removals: dict[tuple[str, str], Position] = field(default_factory=dict)
    memo: dict[str, Any] = field(default_factory=dict)

    def wrong(self, node: Node | Position, message: str, hint: str, code: str = "bad-value") -> Broken:
        at = node if isinstance(node, Position) else node.at
        self.findings.invalid(at, code, message, hint)
        return Broken("", at)

    def spend(self, limit: Limit, amount: int, at: Position) -> None:
        self.findings.spend(limit, amount, at)

    def waits(self, node: Node) -> bool:
        return self.in_template and isinstance(node, Text) and VARIABLE.search(node) is not None


def form_of(node: Node) -> str:
    return "a mapping" if isinstance(node, Table) else "a list" if isinstance(node, Items) else f"'{node[:60]}'"


class Shape(Generic[T]):
    words = "a value"  # What it is called in messages and in the reference.
    takes: tuple[type, ...] = (Text,)

    def clean(self, node: Node, reader: Reader) -> Node:
        kind = type(node)
        if kind is Broken or (reader.in_template and reader.waits(node)):
            return node
        if kind is Blank:
            hint = f'give it {self.words}; inside {{ }}, put text that holds a comma in quotes: "1 fighter, 1 tank"'
            if "colour" in self.words:
                hint = f"give it {self.words}, in quotes: without them a # starts a comment"
            return reader.wrong(node, "this key has no value", hint, "missing-value")
        if not isinstance(node, self.takes):
            hint = self.how_to_write()
            if isinstance(node, Table) and self.takes == (Text,):
                hint += "; put text that holds a colon in quotes"
            return reader.wrong(node, f"expected {self.words}, found {form_of(node)}", hint)
        return self._clean(node, reader)

    def how_to_write(self) -> str:
        return f"write {self.words} here"

    def build(self, node: Node, reader: Reader) -> T:
        if isinstance(node, Broken):
            raise Skip
        return self._build(node, reader)

    def read(self, node: Node, reader: Reader) -> T | None:
        """The typed value, or None. Either way, look at the findings."""
        try:
            return self.build(self.clean(node, reader), reader)
        except Skip:
            return None

    def _clean(self, node: Any, reader: Reader) -> Node:
        return node  # type: ignore[no-any-return]

    def _build(self, node: Any, reader: Reader) -> T:
        return node  # type: ignore[no-any-return]

    def schema(self, definitions: Schema) -> Schema:
        return SCALAR


class Words(Shape[Text]):
    """Any text, optionally held to a pattern."""

    def __init__(self, words: str = "text", pattern: str | None = None) -> None:
        self.words, self.pattern = words, pattern

    def _clean(self, node: Text, reader: Reader) -> Node:
        if self.pattern and not re.fullmatch(self.pattern, node):
            return reader.wrong(node, f"expected {self.words}, found {form_of(node)}", f"write {self.words} here")
        return node

    def schema(self, definitions: Schema) -> Schema:
        return {**SCALAR, "pattern": f"^(?:{self.pattern})$|\\$"} if self.pattern else SCALAR


class Anything(Shape[Node]):
    """A tree that somebody else reads."""

    takes = (Text, Items, Table)

    def schema(self, definitions: Schema) -> Schema:
        return {}


def _is_dice(node: Node) -> bool:
    return isinstance(node, Text) and "d" in node and re.fullmatch(r"[0-9]*d[0-9]+", node) is not None


class Number(Shape[int]):
    def __init__(self, least: int = -_LARGEST_NUMBER, most: int = _LARGEST_NUMBER) -> None:
        self.least, self.most = least, most
        self.words = "a whole number"
        if least > -_LARGEST_NUMBER:
            self.words += f" from {least} to {most}" if most < _LARGEST_NUMBER else f", {least} or more"

    def clean(self, node: Node, reader: Reader) -> Node:
        if not node.keys().isdisjoint(("track", "option")) if isinstance(node, Table) else _is_dice(node):
            hint = "use a rule with pay, charge, set_treasury, move_track, set_track or times, which take such numbers"
            return reader.wrong(node, "the engine needs a fixed number here", hint)
        return super().clean(node, reader)

    def _clean(self, node: Text, reader: Reader) -> Node:
        if len(node) < 10 and node.isascii() and node.isdigit() and self.least <= int(node) <= self.most:
            return node
        digits = re.sub(r"^[\u2010-\u2015\u2212]", "-", node.strip())
        if not re.fullmatch(r"[+-]?[0-9]{1,10}", digits) or not self.least <= int(digits) <= self.most:
            return reader.wrong(node, f"expected {self.words}, found {form_of(node)}", f"write {self.words} here")
        return Text(digits, node.at)

    def _build(self, node: Text, reader: Reader) -> int:
        return int(node)

    def schema(self, definitions: Schema) -> Schema:
        pattern = r"^[+-]?[0-9]+$|\$"
        return {"type": ["integer", "string"], "minimum": self.least, "maximum": self.most, "pattern": pattern}


class YesNo(Shape[bool]):
    words = "true or false"

    def _clean(self, node: Text, reader: Reader) -> Node:
        word = {"yes": "true", "on": "true", "no": "false", "off": "false"}.get(node.lower(), node.lower())
        if word not in ("true", "false"):
            return reader.wrong(node, f"expected true or false, found {form_of(node)}", "write true or false here")
        return Text(word, node.at)

    def _build(self, node: Text, reader: Reader) -> bool:
        return node == "true"

    def schema(self, definitions: Schema) -> Schema:
        return {"type": ["boolean", "string"], "pattern": r"^(true|false|yes|no|on|off)$|\$"}


@lru_cache(maxsize=4096)
def key_form(word: str) -> str:
    """A keyword, whatever its case and spacing."""
    return re.sub(r"[\s_-]+", "_", word.strip().casefold())


class Choice(Shape[Word]):
    def __init__(self, *choices: Word) -> None:
        self.choices = {key_form(choice): choice for choice in choices}
        self.words = spoken_list(choices, "or")

    def _clean(self, node: Text, reader: Reader) -> Node:
        if key_form(node) in self.choices:
            return Text(self.choices[key_form(node)], node.at)
        hint = choice_hint(node, list(self.choices.values()))
        return reader.wrong(node, f"expected {self.words}, found {form_of(node)}", hint)

    def schema(self, definitions: Schema) -> Schema:
        choices: list[object] = list(self.choices.values())
        numbers = [float(choice) for choice in self.choices if re.fullmatch(r"[0-9.]+", choice)]
        return {"anyOf": [{"enum": choices + numbers}, {"type": "string", "pattern": r"\$"}]}


class Name(Shape[Ref]):
    """The name of one declared thing, of any of these kinds."""

    def __init__(self, *kinds: str) -> None:
        self.kinds = kinds
        self.words = f"{'an' if kinds[0].startswith(tuple('aeio')) else 'a'} {kinds[0]}"

    def _clean(self, node: Text, reader: Reader) -> Node:
        if isinstance(node, Ref) and node.kind in self.kinds:
            return node
        ref = reader.names.resolve(self.kinds, node, reader.findings)
        return Broken("", node.at) if ref is None else ref

    def schema(self, definitions: Schema) -> Schema:
        known = self.known("values", definitions)
        return {"anyOf": [SCALAR, *known]} if known else SCALAR

    def known(self, role: str, definitions: Schema) -> list[Schema]:
        """References to the names that an editor may offer, as "values" or as "keys", if the schema lists any."""
        lists = [completions_of(kind, role) for kind in self.kinds]
        return [{"$ref": f"#/definitions/{name}"} for name in lists if name in definitions]


def completions_of(kind: str, role: str) -> str:
    return f"{kind.replace(' ', '_')}_{role}"


class ListOf(Shape[list[T]]):
    """A list, or one item alone."""

    takes = (Text, Items, Table)

    def __init__(self, item: Shape[T]) -> None:
        self.item = item

    @property
    def words(self) -> str:  # type: ignore[override]
        return f"a list, each {self.item.words}"

    def _clean(self, node: Node, reader: Reader) -> Node:
        return Items([self.item.clean(item, reader) for item in items_of(node)], node.at)

    def _build(self, node: Items, reader: Reader) -> list[T]:
        built, failed = [], False
        for item in node:
            try:
                built.append(self.item.build(item, reader))
            except Skip:
                failed = True
        if failed:
            raise Skip
        return built

    def schema(self, definitions: Schema) -> Schema:
        item = self.item.schema(definitions)
        return {"anyOf": [{"type": "array", "items": item}, item]}


class MapOf(Shape[dict[Text, T]]):
    """A mapping whose keys are labels, or names when `keys` is a `Name`. A broken entry is left out."""

    takes = (Table,)

    def __init__(self, value: Shape[T], keys: Shape[str] | None = None) -> None:
        self.value, self.keys = value, keys or Words("a label")

    @property
    def words(self) -> str:  # type: ignore[override]
        keys = "a name" if self.keys.words == self.value.words else self.keys.words
        return f"a mapping from {keys} to {self.value.words}"

    def _clean(self, node: Table, reader: Reader) -> Node:
        table = Table(at=node.at)
        for written, value in node.items():
            at = position_of(written, node.at)
            if isinstance(value, Text) and value.blank:  # Most often the rest of a line that a comma has cut off.
                self.value.clean(value, reader)
                continue
            key = self.keys.clean(written if isinstance(written, Text) else Text(written, at), reader)
            cleaned = self.value.clean(value, reader)
            if isinstance(key, Broken) or not isinstance(key, Text):
                continue
            if key in table:
                message = f"'{written}' is {key}, which line {key_position(table, key).line} gives already"
                reader.wrong(at, message, "join the two entries into one", "repeated-key")
            else:
                table[key] = cleaned
        return table

    def _build(self, node: Table, reader: Reader) -> dict[Text, T]:
        built: dict[Any, T] = {}
        for key, value in node.items():
            try:
                built[key] = self.value.build(value, reader)
            except Skip:
                continue
        return built

    def schema(self, definitions: Schema) -> Schema:
        known = self.keys.known("keys", definitions) if isinstance(self.keys, Name) else []
        schema = {"type": "object", "additionalProperties": self.value.schema(definitions)}
        return {**schema, "allOf": known} if known else schema


class Either(Shape[T | Other], Generic[T, Other]):
    """The first shape that takes this kind of node: text, a list or a mapping."""

    def __init__(self, first: Shape[T], second: Shape[Other]) -> None:
        self.shapes: tuple[Shape[T | Other], ...] = (first, second)
        self.takes = (*first.takes, *second.takes)

    @property
    def words(self) -> str:  # type: ignore[override]
        return ", or ".join(shape.words for shape in self.shapes)

    def pick(self, node: Node) -> Shape[T | Other]:
        return next(shape for shape in self.shapes if isinstance(node, shape.takes))

    def _clean(self, node: Node, reader: Reader) -> Node:
        return self.pick(node).clean(node, reader)

    def _build(self, node: Node, reader: Reader) -> T | Other:
        return self.pick(node).build(node, reader)

    def schema(self, definitions: Schema) -> Schema:
        return {"anyOf": [shape.schema(definitions) for shape in self.shapes]}


class ByKey(Either[T, Other]):
    """`keyed` for a mapping that has one of these keys, and `plain` for anything else."""

    def __init__(self, keys: Sequence[str], keyed: Shape[Other], plain: Shape[T]) -> None:
        super().__init__(plain, keyed)
        self.keys = keys

    def pick(self, node: Node) -> Shape[T | Other]:
        keyed = isinstance(node, Table) and any(key_form(name) in self.keys for name in node)
        return self.shapes[keyed]


class Later(Shape[T]):
    """A shape that is defined further on, or that holds itself."""

    def __init__(self, find: Callable[[], Shape[T]], words: str) -> None:
        self.find, self.words = find, words
        self.takes = (Text, Items, Table)

    def clean(self, node: Node, reader: Reader) -> Node:
        return self.find().clean(node, reader)

    def build(self, node: Node, reader: Reader) -> T:
        return self.find().build(node, reader)

    def schema(self, definitions: Schema) -> Schema:
        return self.find().schema(definitions)


TEXT = Words()
YES_NO = YesNo()
NUMBER = Number()
COUNT = Number(0)
