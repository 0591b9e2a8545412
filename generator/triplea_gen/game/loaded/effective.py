"""What an attachment's options come to, once each has overwritten, added to or stood for others."""

import re
from collections import Counter
from functools import cache
from typing import TypeAlias

from triplea_gen.diagnostics.findings import NOWHERE, Position
from triplea_gen.game import vocabulary
from triplea_gen.game.engines import NEWEST, Engine
from triplea_gen.game.loaded.option_values import fields_of
from triplea_gen.game.values import whole_number
from triplea_gen.game.vocabulary import OptionSpec

# One value, the entries of an option that may be repeated, or a number for each name.
HeldValue: TypeAlias = str | list[str] | dict[str, str]

_NO_LIMIT = "2147483647:allied"
# An option that stands for others: what it gives each of them when it is true, and when it is false.
_SHORTHANDS: dict[str, dict[str, tuple[str, str]]] = {
    "isFactory": {
        "constructionType": ("factory", "none"),
        "constructionsPerTerrPerTypePerTurn": ("1", "-1"),
        "maxConstructionsPerTypePerTerr": ("1", "-1"),
    },
    "isAA": {},
    "isAAmovement": dict.fromkeys(("movementLimit", "attackingLimit", "placementLimit"), (_NO_LIMIT, "")),
    "isTwoHit": {"hitPoints": ("2", "1")},
}
_ALIASES = {"trigger": "conditions", "productionOnly": "production"}
_ADDED_UP = ("placement", "removeUnits", "purchase")
_ONE_LINE_EACH = ("requiresUnits", "requiresUnitsToMove", "unitPresence")
_NUMBER_FOR_EACH_NAME = re.compile(r"<(int[^>]*|decimal)>\?? <(unit|resource)>[+*]?( \.\.\.)?")


class EffectiveOptions:
    def __init__(self, kind: str, engine: Engine = NEWEST, at: Position = NOWHERE) -> None:
        self.held: dict[str, HeldValue] = {}  # Only what some option has set. A shorthand itself is not held.
        self._specs = vocabulary.options(kind, engine)
        self._places: dict[str, Position] = {}
        self._at = at

    def set(self, name: str, text: str, at: Position = NOWHERE) -> None:
        """Do what the engine's setter of that name does."""
        spec, held = self._specs.get(name), self.held
        self._places[name] = self._places[_ALIASES.get(name, name)] = at
        if spec is None:  # A map's own technology, or an option that the engine would refuse.
            held[name] = text.lower() if text.lower() in ("true", "false") else text
        elif spec.appends:
            _append(held, spec, text)
        elif name in _SHORTHANDS:
            for other in spec.sets:
                when_true, when_false = _SHORTHANDS[name].get(other, ("true", "false"))
                self.set(other, when_true if text.lower() == "true" else when_false, at)
        else:
            self._overwrite(spec, _single(spec, text), at)

    def _overwrite(self, spec: OptionSpec, value: str, at: Position) -> None:
        name, held = spec.name, self.held
        held[_ALIASES.get(name, name)] = value
        if name == "productionOnly":
            held.setdefault("unitProduction", "0")
        elif name == "unitPlacementOnlyAllowedIn":
            held.pop("unitPlacementRestrictions", None)
        elif name == "unitPlacementRestrictions":
            held.pop("unitPlacementOnlyAllowedIn", None)
        else:
            for other in spec.sets:
                held[other], self._places[other] = value, at

    def text(self, option: str) -> str:
        """The value of an option that holds one, or else its default."""
        value = self.held.get(option)
        return value if isinstance(value, str) else self._specs[option].default or ""

    def flag(self, option: str) -> bool:
        return self.text(option) == "true"

    def number(self, option: str) -> int:
        """A flag counts as 1 or 0."""
        return whole_number(self.text(option)) or int(self.flag(option))

    def has(self, option: str) -> bool:
        """Whether a flag or number differs from its default."""
        return option in self.held and self.number(option) != (whole_number(self._specs[option].default or "") or 0)

    def at(self, *options: str) -> Position:
        """The line that last set the first of these that is set, or else the attachment's own."""
        return next((self._places[option] for option in options if option in self._places), self._at)


def _single(spec: OptionSpec, text: str) -> str:
    form = spec.takes[0]
    if spec.name == "isMarine":
        text = {"true": "1", "false": "0"}.get(text.lower(), text)
    if form == "<bool>" or spec.name == "archeType":
        return text.lower()
    if form.startswith("<int") and " " not in form:
        return _number(text)
    if spec.name == "conditionType":
        return text.upper()
    if spec.name == "bonusType":
        return text.removeprefix("1:")
    if spec.name == "rounds":
        return ":".join(sorted(fields_of(text), key=lambda item: (len(item.partition("-")[0]), item)))
    if spec.name in ("atWarPlayers", "techs") and whole_number(fields_of(text)[0]) is None:
        text = f"0:{text}"
    if spec.name.endswith("AttachmentName"):
        return text.replace("ttatch", "ttach")
    return text


def _append(held: dict[str, HeldValue], spec: OptionSpec, text: str) -> None:
    name, items = _ALIASES.get(spec.name, spec.name), fields_of(text)
    shape = _shape(spec)
    if shape in ("numbers", "sums"):
        numbers = held.setdefault(name, {})
        assert isinstance(numbers, dict)
        has_number = len(items) > 1 and re.fullmatch(r"[+-]?[\d.]+", items[0])
        number, names = (_number(items[0]), items[1:]) if has_number else ("1", items)
        if shape == "numbers":
            numbers.update(dict.fromkeys(names, number))
            return
        keys = names if name == "purchase" else [f"{unit} in {names[0]}" for unit in names[1:]] or names
        for key, times in Counter(keys).items():
            numbers[key] = str(int(numbers.get(key, 0)) + times * (whole_number(number) or 0))
        return
    entries = held.setdefault(name, [])
    assert isinstance(entries, list)
    if shape == "lines":
        entries.append(text)
    elif spec.takes[0] == "<bool>" and text.lower() in ("true", "false"):
        entries.clear()
    elif name == "excludedUnits" and text.lower() in ("none", "all"):
        entries.append(text.upper())
    else:
        entries += filter(str.strip, items)


@cache
def _shape(spec: OptionSpec) -> str:
    """How the repeats of an option combine."""
    form = spec.takes[-1]
    if spec.name in _ADDED_UP:
        return "sums"
    if spec.name in _ONE_LINE_EACH:
        return "lines"
    if _NUMBER_FOR_EACH_NAME.fullmatch(form):
        return "numbers"
    return "items" if " " not in form and form.endswith("+") else "lines"


def _number(text: str) -> str:
    number = whole_number(text)
    return text if number is None else str(number)
