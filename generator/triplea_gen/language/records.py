"""Records: mappings with fixed keys, declared as classes.

class Canal(Record):
    zones: Selection = key(PLACES, "The sea zones that it joins.", required=True)

CANAL = Fields(Canal, "a canal")
"""

from collections.abc import Iterable, Mapping
from types import MappingProxyType
from typing import Any, ClassVar, Literal, NamedTuple, TypeVar, dataclass_transform, overload

from triplea_gen.diagnostics.findings import NOWHERE, Position
from triplea_gen.language.misplaced import key_hint
from triplea_gen.language.shapes import Broken, Reader, Schema, Shape, Skip, key_form
from triplea_gen.language.tree.nodes import Items, Node, Table, Text, position_of

T = TypeVar("T")

NOTHING: Mapping[Any, Any] = MappingProxyType({})
_OTHER_SPELLINGS = {"defence": "defense", "neighbors_of": "neighbours_of", "color": "colour", "colors": "colours"}


class Key(NamedTuple):
    shape: Shape[Any]
    doc: str
    default: Any
    required: bool
    attribute: str = ""


@overload
def key(shape: Shape[T], doc: str, *, required: Literal[True]) -> T: ...
@overload
def key(shape: Shape[T], doc: str) -> T | None: ...
@overload
def key(shape: Shape[T], doc: str, default: T) -> T: ...
def key(shape: Shape[Any], doc: str, default: Any = None, *, required: bool = False) -> Any:
    """Declare a key. The attribute's name is the key, less a closing underscore."""
    return Key(shape, doc, default, required)


@dataclass_transform(kw_only_default=True, eq_default=False)
class _Keyed:
    """mypy checks how a record is made as if it were a dataclass. A real one would cost a millisecond to import."""

    keys: ClassVar[dict[str, Key]] = {}
    required: ClassVar[tuple[str, ...]] = ()

    def __init_subclass__(cls) -> None:
        own = {name: value for name, value in vars(cls).items() if isinstance(value, Key)}
        bases = [base for base in reversed(cls.__bases__) if issubclass(base, _Keyed)]
        inherited = {name: value for base in bases for name, value in base.keys.items()}
        cls.keys = inherited | {name.rstrip("_"): value._replace(attribute=name) for name, value in own.items()}
        cls.required = tuple(name for name, declared in cls.keys.items() if declared.required)
        for name, value in own.items():
            setattr(cls, name, value.default)

    def __init__(self, **values: object) -> None:
        vars(self).update(values)


class Record(_Keyed):
    position: Position = NOWHERE
    given: Mapping[str, Position] = NOTHING  # The keys that were written, in order, and where their values are.

    def where(self, name: str) -> Position:
        return self.given.get(name, self.position)

    def written(self) -> dict[str, object]:
        """The value of each key that was written, for work that treats all keys alike."""
        return {name: vars(self)[self.keys[name].attribute] for name in self.given}


def for_every_key(record: type[Record], handlers: dict[str, T], *, besides: Iterable[str] = ()) -> dict[str, T]:
    """The table of what handles each key. Made at import, so nothing runs while some key would be ignored."""
    wanted = record.keys.keys() - set(besides)
    if unhandled := wanted - handlers.keys():
        raise TypeError(f"nothing handles these keys of {record.__name__}: {', '.join(sorted(unhandled))}")
    if unknown := handlers.keys() - wanted:
        raise TypeError(f"{record.__name__} has no such keys to handle: {', '.join(sorted(unknown))}")
    return handlers


R = TypeVar("R", bound=Record)


class Fields(Shape[R]):
    """Reads a record.

    `short` is the key that a value stands for when it is written without any of the record's keys. A `whole` record
    replaces an inherited one instead of merging with it. A `lenient` one is built even if an optional value is wrong.
    """

    def __init__(
        self,
        record: type[R],
        words: str,
        *,
        short: str | None = None,
        whole: bool = False,
        lenient: bool = False,
        examples: str = "",
    ) -> None:
        self.examples = examples
        self.record, self.words, self.short, self.whole, self.lenient = record, words, short, whole, lenient
        self.takes = (Text, Items, Table) if short else (Table,)

    def how_to_write(self) -> str:
        if self.examples:
            return f"write it as keys with values, as in {self.examples}"
        keys = list(dict.fromkeys([*self.record.required, *self.record.keys]))
        return f"write it as keys with values; it takes {', '.join(keys[:12])}{' and more' if keys[12:] else ''}"

    def _is_short(self, node: Node) -> bool:
        if not self.short or not isinstance(node, Table):
            return bool(self.short)
        takes_mappings = Table in self.record.keys[self.short].shape.takes
        return takes_mappings and not any(key_form(name) in self.record.keys for name in node)

    def _clean(self, node: Node, reader: Reader) -> Node:
        if self._is_short(node):
            node = Table([(Text(self.short or "", node.at), node)], node.at)
        assert isinstance(node, Table)
        table = Table(at=node.at)
        table.whole = self.whole
        keys = self.record.keys
        for written, value in node.items():
            if type(written) is Text and written in keys and written not in table:
                table[written] = keys[written].shape.clean(value, reader)
                continue
            at = position_of(written, node.at)
            name = written if written in keys else key_form(written)
            name = _OTHER_SPELLINGS.get(name, name)
            if name not in keys:
                table[Text(written, at)] = self._unknown(Text(written, at), value, reader)
            elif name in table:
                reader.wrong(at, f"'{name}' is given twice", "keep one of the two", "repeated-key")
            else:
                table[Text(name, at)] = keys[name].shape.clean(value, reader)
        return table

    def _unknown(self, written: Text, value: Node, reader: Reader) -> Broken:
        if isinstance(value, Broken):
            return value
        hint = key_hint(self.record.__name__, key_form(written), list(self.record.keys))
        if isinstance(value, Text) and value.blank and not hint.startswith("did"):
            hint = "inside { } a comma ends a value: put a list in [ ], and text that holds a comma in quotes"
        return reader.wrong(written, f"{self.words} has no key '{written}'", hint, "unknown-key")

    def _build(self, node: Table, reader: Reader) -> R:
        given: dict[str, Position] = {}
        record = self.record(position=node.at, given=given)
        failed = False
        for name, value in node.items():
            declared = self.record.keys.get(name)
            try:
                if declared is None:
                    raise Skip
                setattr(record, declared.attribute, declared.shape.build(value, reader))
                given[name] = value.at
            except Skip:
                failed = failed or not self.lenient or (declared is not None and declared.required)
        for name in self.record.required:
            if name not in node:
                failed, declared = True, self.record.keys[name]
                if node.keys() <= self.record.keys.keys():  # Or else it is probably there, misspelt.
                    reader.wrong(
                        node,
                        f"{self.words} needs '{name}'",
                        f"add `{name}`: {declared.doc[0].lower()}{declared.doc[1:-1]}",
                        "missing-key",
                    )
        if failed:
            raise Skip
        return record

    def schema(self, definitions: Schema) -> Schema:
        name = self.record.__name__
        if name not in definitions:
            # Nothing is required, because a variant may give one key of an entry that it inherits.
            definitions[name] = {"type": "object", "additionalProperties": False, "title": self.words}
            definitions[name]["properties"] = {
                written: {"description": declared.doc, **_beside(declared.shape.schema(definitions))}
                for written, declared in self.record.keys.items()
            }
        reference = {"$ref": f"#/definitions/{name}"}
        if self.short:
            return {"anyOf": [reference, self.record.keys[self.short].shape.schema(definitions)]}
        return reference


class Inline(Fields[R]):
    """The entries of its `short` key, a mapping, may stand beside its other keys: {for: Russians, infantry: 2}."""

    def _clean(self, node: Node, reader: Reader) -> Node:
        if isinstance(node, Table) and self.short and not any(key_form(name) == self.short for name in node):
            own = [(name, value) for name, value in node.items() if key_form(name) in self.record.keys]
            entries = Table((pair for pair in node.items() if key_form(pair[0]) not in self.record.keys), node.at)
            node = Table([*own, *([(Text(self.short, node.at), entries)] if entries else [])], node.at)
        return super()._clean(node, reader)

    def schema(self, definitions: Schema) -> Schema:
        return {"anyOf": [super().schema(definitions), {"type": "object"}]}


def _beside(schema: Schema) -> Schema:
    """Draft 7 ignores whatever stands beside a reference."""
    return {"allOf": [schema]} if "$ref" in schema else schema
