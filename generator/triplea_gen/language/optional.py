"""`optional`: an entry that applies only if players tick its box before the game."""

from collections.abc import Iterator, Sequence

from triplea_gen.game import vocabulary
from triplea_gen.language.names import VARIABLE, Names, Ref
from triplea_gen.language.repeat import Instance
from triplea_gen.language.shapes import Reader, key_form
from triplea_gen.language.spec.conditions import Condition
from triplea_gen.language.spec.rules import Action, Goal, Objective, Part, Rule
from triplea_gen.language.spec.variant import Variant
from triplea_gen.language.spec.world import GameOption
from triplea_gen.language.tree.nodes import Node, Table, Text, position_of, table_in

_YES, _NO = ("true", "yes", "on"), ("false", "no", "off")
_DEPTH_OF_ENTRIES = {"rules": 1, "actions": 1, "politics": 1, "objectives": 2, "victory": 3}
_Entry = Rule | Action | Objective | Goal


def _box_name(label: str, optional: Text) -> Text | None:
    if optional.lower() in _NO:
        return None
    return Text(label, optional.at) if optional.lower() in _YES else optional


def boxes_written(file: Table) -> Iterator[Text]:
    """The boxes that a file's entries ask for, so that `options` and conditions can name them."""
    for section, entries in file.items():
        for label, entry in _under(entries, _DEPTH_OF_ENTRIES.get(key_form(section), 0)):
            optional = table_in(entry).get("optional")
            name = _box_name(label, optional) if isinstance(optional, Text) and optional else None
            if name and not VARIABLE.search(name):
                yield name


def _under(node: Node, depth: int) -> list[tuple[str, Node]]:
    if depth <= 1:
        return list(table_in(node).items()) if depth else []
    return [pair for inner in table_in(node).values() for pair in _under(inner, depth - 1)]


def _entries(variant: Variant) -> Iterator[tuple[Text, Sequence[Instance[_Entry]]]]:
    victory = variant.victory
    for section in (variant.rules, variant.actions, variant.politics):
        yield from section.items()
    for by_owner in (variant.objectives, victory.wins, victory.tokens, victory.points):
        for _, entries in by_owner:
            yield from entries.items()


def add_boxes(variant: Variant, reader: Reader) -> None:
    """Make each optional entry's game option, and put it into the entry's conditions."""
    options = dict(variant.options)
    for label, instances in _entries(variant):
        for entry in (each.record for each in instances):
            name = _box_name(label, entry.optional) if entry.optional else None
            name = name and as_declared(name, reader.names)
            if name is None or not _can_be_optional(entry, name, options.get(name), reader):
                continue
            reader.names.declare("game option", name)
            setting = options.setdefault(name, GameOption(value="false", position=name.at))
            setting.editable = setting.editable or "editable" not in setting.given
            entry.box = str(name)
            guarded: list[_Entry | Part] = [entry, *(entry.parts if isinstance(entry, Rule) else ())]
            for each in guarded:
                each.when = _if_ticked(name, each.when)
    variant.options = options


def as_declared(name: Text, names: Names) -> Text:
    """`National advantages` and `national advantages` are one box."""
    found = (each for _, each in names.matches(["game option"], name) if each.casefold() == name.casefold())
    return Text(next(found, name), name.at)


def _can_be_optional(entry: _Entry, name: Text, setting: GameOption | None, reader: Reader) -> bool:
    another = "give its box another name, as in optional: My house rule"
    if vocabulary.property_spec(name) and name.casefold() != str(entry.optional).casefold():
        reader.wrong(name, f"'{name}' is one of the engine's own options", another, "name-clash")
    elif setting and setting.value.lower() not in (*_YES, *_NO):
        reader.wrong(name, f"the option '{name}' is no box to tick, but has the value {setting.value}", another)
    elif isinstance(entry, Rule) and entry.status in ("enforced", "approximated") and not (entry.do or entry.parts):
        hint = "give it a `do` that makes the change, at: {after: setup}"
        reader.wrong(name, "a box cannot switch off the units or options that enforce this rule", hint)
    else:
        return True
    return False


def _if_ticked(name: Text, when: Condition | None) -> Condition:
    at = position_of(name)
    given = {"option": at} | ({"all": when.position} if when else {})
    return Condition(option=Ref.to("game option", name, at), all=[when] if when else [], given=given, position=at)
