"""What an attachment holds once the engine has set its options, in a form where equal means the same."""

import re
from collections import Counter
from functools import cache
from typing import TypeAlias

from triplea_gen.game import vocabulary
from triplea_gen.game.model import Attachment
from triplea_gen.game.values import whole_number
from triplea_gen.game.vocabulary import OptionSpec
from triplea_gen.game.vocabulary.forms import read_value

# One value, the entries of an option that may be repeated, or a number for each name.
Value: TypeAlias = str | list[str] | dict[str, str]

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
_ORDER_COUNTS = re.compile(
    r".+Property|activateTrigger|relationshipChange|changeOwnership|productionRule|availableTech|support"
    r"|giveUnitControl|changeUnitOwners|captureUnitOnEnteringBy|whenCaptured.+|whenHitPoints.+|airborneTargettedByAA"
)
_NUMBER_FOR_EACH_NAME = re.compile(r"<(int[^>]*|decimal)>\?? <(unit|resource)>[+*]?( \.\.\.)?")


def held_options(attachment: Attachment, in_order: bool = False) -> dict[str, Value]:
    """Options under today's names. One that is at its default is left out, as is one that the engine drops.

    With `in_order`, lists keep the order that the engine stores them in, though it plays the same in any.
    """
    kind = attachment.kind
    specs = vocabulary.options(kind)
    held: dict[str, Value] = {}
    for written in attachment.options:
        if option := vocabulary.canonical_option(written):
            _set(held, specs, option.name, option.text)
    for name, value in list(held.items()):
        default = held.get("production", "0") if name == "unitProduction" else default_of(kind, name)
        if not value or value == default or (name == "attemptsLeftThisTurn" and value == _attempts(held)):
            del held[name]
        elif not in_order and name in specs and not _ORDER_COUNTS.fullmatch(name) and not isinstance(value, dict):
            spec = specs[name]
            held[name] = (
                _in_any_order(spec, value)
                if isinstance(value, str)
                else sorted(_in_any_order(spec, each) for each in value)
            )
    return held


def default_of(kind: str, name: str) -> str | None:
    if kind == "TechAttachment" and name != "techCost":
        return "false"
    spec = vocabulary.options(kind).get(name)
    return spec.default if spec else None


def _attempts(held: dict[str, Value]) -> Value:
    return held.get("attemptsPerTurn", "1")


def _set(held: dict[str, Value], specs: dict[str, OptionSpec], name: str, text: str) -> None:
    spec = specs.get(name)
    if spec is None:  # A map's own technology, or an option that the engine would refuse.
        held[name] = text.lower() if text.lower() in ("true", "false") else text
    elif spec.appends:
        _append(held, spec, text)
    else:
        value = _single(spec, text)
        if name in _SHORTHANDS:
            for other in spec.sets:
                _set(held, specs, other, _SHORTHANDS[name].get(other, ("true", "false"))[value != "true"])
            return
        held[_ALIASES.get(name, name)] = value
        if name == "productionOnly":
            held.setdefault("unitProduction", "0")
        elif name == "unitPlacementOnlyAllowedIn":
            held.pop("unitPlacementRestrictions", None)
        elif name == "unitPlacementRestrictions":
            held.pop("unitPlacementOnlyAllowedIn", None)
        else:
            held.update(dict.fromkeys(spec.sets, value))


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
        return ":".join(sorted(text.split(":"), key=lambda item: (len(item.partition("-")[0]), item)))
    if spec.name in ("atWarPlayers", "techs") and whole_number(text.partition(":")[0]) is None:
        text = f"0:{text}"
    if spec.name.endswith("AttachmentName"):
        return text.replace("ttatch", "ttach")
    return text


def _append(held: dict[str, Value], spec: OptionSpec, text: str) -> None:
    name, items = _ALIASES.get(spec.name, spec.name), text.split(":")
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


def _in_any_order(spec: OptionSpec, text: str) -> str:
    """The value with the names of its list sorted."""
    if not spec.is_list or ":" not in text:
        return text
    if spec.name in ("side", "faction", "dice"):
        return ":".join(sorted(text.split(":")))
    reading = read_value(spec.takes, text)
    places = [name.item for name in reading.names if name.in_list]
    items = list(reading.items)
    for place, item in zip(places, sorted(items[place] for place in places), strict=True):
        items[place] = item
    return ":".join(items)


def _number(text: str) -> str:
    number = whole_number(text)
    return text if number is None else str(number)
