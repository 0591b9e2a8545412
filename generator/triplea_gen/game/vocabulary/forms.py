"""The notation for what an option takes, and the matching of a value against it.

A form lists the value's colon-separated fields, parted by spaces. Within a field, `|` parts alternatives:

    <int> <int:0..9> <bool> <decimal> <text>    plain values
    <unit> <player> <territory> ...             names; `<-rule>` may start with a minus
    owned  ~any  map!                           a word; `~` takes any letter case, and after `!` the rest goes unread

A field that ends in `?` is optional. The last fields may end in `+` (once or more, in turn) or `*` (any number of
times), and a last field `...` is whatever is left, unread. A form of one plain field takes the value whole.
"""

import re
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from triplea_gen.diagnostics.prose import spoken_list
from triplea_gen.game.values import whole_number

# The engine loads any name of these kinds, even an empty one.
LOOKED_UP_IN_PLAY = frozenset({"step", "property", "category", "notification", "text-key"})


class NameForm(NamedTuple):
    """A name in a value. It refers to the first of `kinds` that has it."""

    kinds: tuple[str, ...]
    text: str
    item: int
    in_list: bool  # The value can do without it, as long as another is left.


class Reading(NamedTuple):
    items: list[str]
    names: list[NameForm]
    fault: str | None = None
    words: tuple[str, ...] = ()  # What the item at fault could have been.
    progress: int = 0  # How many items were sound.


class _Field(NamedTuple):
    words: frozenset[str]
    any_case: frozenset[str]
    last_words: frozenset[str]
    tests: tuple[Callable[[str], object], ...]
    kinds: tuple[str, ...]
    signed: bool
    mark: str
    wanted: str
    choices: tuple[str, ...]


def _is_rounds(text: str) -> bool:
    first, _, last = text.partition("-")
    return whole_number(text) is not None or (_are_numbers(first) and (last == "+" or _are_numbers(last)))


def _is_span(text: str) -> bool:
    return "-" in text and _are_numbers(*text.split("-")[:2])


def _is_how_many(text: str) -> bool:
    first, hyphen, last = text.partition("-")
    if not hyphen:
        return text.isascii() and text.isdigit()
    return first.isdecimal() and last.isdecimal() and _are_numbers(first, last) and int(first) < int(last)


def _are_numbers(*texts: str) -> bool:
    return all("-" not in text and whole_number(text) is not None for text in texts)


_VALUES: dict[str, tuple[Callable[[str], object], str]] = {
    "bool": (lambda text: text.lower() in ("true", "false"), "true or false"),
    "decimal": (re.compile(r"[+-]?(\d+(\.\d*)?|\.\d+)([eE][+-]?\d+)?").fullmatch, "a number"),
    "text": (lambda _text: True, "text"),
    "word": (lambda text: ":" not in text, "a word"),
    "change": (lambda _text: True, "a value and an option's name"),
    "blank": (lambda text: not text.strip(), ""),
    "nothing": (lambda text: not text, "nothing"),
    "rounds": (_is_rounds, "a round, or a range such as 2-5 or 3-+"),
    "span": (_is_span, "a range such as 2-5"),
    "how-many": (_is_how_many, "a number, or a rising range such as 2-5"),
}


def _number(bounds: str) -> tuple[Callable[[str], object], str]:
    low, _, high = bounds.partition("..")
    least, most = int(low or -(2**31)), int(high or 2**31)
    words = f" from {low} to {high}" if low and high else f" from {low} up" if low else f" up to {high}" if high else ""
    return (
        lambda text: (number := whole_number(text)) is not None and least <= number <= most
    ), f"a whole number{words}"


def _field(notation: str) -> _Field:
    mark = notation[-1] if notation[-1] in "?+*" else ""
    atoms = notation.removesuffix(mark).split("|")
    words = [atom for atom in atoms if not atom.startswith("<")]
    types = [atom[1:-1] for atom in atoms if atom.startswith("<")]
    values = [_number(name[4:]) if name.startswith("int") else _VALUES.get(name) for name in types]
    kinds = tuple(name.lstrip("-") for name, value in zip(types, values, strict=True) if value is None)
    choices = tuple(word.strip("~!") for word in words)
    wanted = [f"the name of a {kinds[0]}"] if kinds else [*choices, *(value[1] for value in values if value)]
    return _Field(
        frozenset(choices),
        frozenset(word.strip("~!").lower() for word in words if word.startswith("~")),
        frozenset(word.strip("~!").lower() for word in words if word.endswith("!")),
        tuple(value[0] for value in values if value),
        kinds,
        any(name.startswith("-") for name in types),
        mark,
        spoken_list(wanted, "or"),
        choices + (("true", "false") if "bool" in types else ()),
    )


@cache
def _form(notation: str) -> tuple[tuple[_Field, ...], tuple[_Field, ...], bool]:
    """The single fields, the repeating ones, and whether more may follow."""
    fields = [_field(each) for each in notation.split() if each != "..."]
    single = tuple(field for field in fields if field.mark in ("", "?"))
    return single, tuple(fields[len(single) :]), notation.endswith("...")


def read_value(takes: tuple[str, ...], text: str, drops_trailing_colons: bool = False) -> Reading:
    """Match the first form that fits, or else the one that gets furthest."""
    best = None
    for notation in takes:
        reading = _read(notation, text, drops_trailing_colons)
        if reading.fault is None:
            return reading
        if best is None or reading.progress >= best.progress + (notation == "<nothing>"):
            best = reading
    assert best is not None
    return best


def _is_literal(field: _Field, item: str) -> bool:
    if item in field.words or (field.any_case and item.lower() in field.any_case):
        return True
    return any(test(item) for test in field.tests) if field.tests else False


def _read(notation: str, text: str, drops_trailing_colons: bool) -> Reading:
    single, repeating, open_ended = _form(notation)
    if len(single) == 1 and not repeating and not open_ended:
        items = [text]
    else:
        items = (text.rstrip(":") if drops_trailing_colons else text).split(":")
    if not text and repeating and repeating[0].mark == "*" and all(each.mark for each in single):
        return Reading(items, [])
    fields: list[_Field] = []
    for number, field in enumerate(single, 1):
        left = len(fields) < len(items)
        is_last = number == len(single) and not repeating
        if field.mark != "?" or (left and (is_last or _is_literal(field, items[len(fields)]))):
            fields.append(field)
    if repeating:
        turns = max(-((len(fields) - len(items)) // len(repeating)), int(repeating[0].mark == "+"))
        fields += repeating * turns
    names: list[NameForm] = []
    listed = repeating[0] if len(repeating) == 1 else None
    for index, (field, item) in enumerate(zip(fields, items, strict=False)):
        if (field.tests or field.any_case or item in field.words) and _is_literal(field, item):
            if item.lower() in field.last_words:
                return Reading(items, names)
        elif field.kinds and (item or field.kinds[0] in LOOKED_UP_IN_PLAY):
            name = item.removeprefix("-") if field.signed else item
            names.append(
                tuple.__new__(NameForm, (field.kinds, name, index, field is listed))
            )  # Twice as quick as calling it.
        else:
            shown = f'"{item}"' if item else "an empty item"
            return Reading(items, names, f"takes {field.wanted} where it has {shown}", field.choices, index)
    if len(items) < len(fields):
        return Reading(items, names, f"stops short: {fields[len(items)].wanted} must follow", (), len(items))
    if len(items) > len(fields) and not open_ended:
        extra = ":".join(items[len(fields) :])
        return Reading(items, names, f'has ":{extra}" left over', (), len(fields))
    return Reading(items, names)
