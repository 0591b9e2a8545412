"""An attachment's effective options, in a form where equal means the same."""

import re

from triplea_gen.game import vocabulary
from triplea_gen.game.loaded.effective import EffectiveOptions, HeldValue
from triplea_gen.game.loaded.option_values import fields_of
from triplea_gen.game.model import Attachment
from triplea_gen.game.vocabulary import OptionSpec
from triplea_gen.game.vocabulary.forms import read_value

_ORDER_COUNTS = re.compile(
    r".+Property|activateTrigger|relationshipChange|changeOwnership|productionRule|availableTech|support"
    r"|giveUnitControl|changeUnitOwners|captureUnitOnEnteringBy|whenCaptured.+|whenHitPoints.+|airborneTargettedByAA"
)


def held_options(attachment: Attachment, in_order: bool = False) -> dict[str, HeldValue]:
    """Options under today's names. One that is at its default is left out, as is one that the engine drops.

    One that the engine would refuse stays as it is written, so that a change to it shows.
    With `in_order`, lists keep the order that the engine stores them in, though it plays the same in any.
    """
    kind = attachment.kind
    specs = vocabulary.options(kind)
    effective = EffectiveOptions(kind)
    for written in attachment.options:
        if option := vocabulary.canonical_option(written):
            effective.set(option.name, option.text)
    held = effective.held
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


def _attempts(held: dict[str, HeldValue]) -> HeldValue:
    return held.get("attemptsPerTurn", "1")


def _in_any_order(spec: OptionSpec, text: str) -> str:
    """The value with the names of its list sorted."""
    if not spec.is_list or ":" not in text:
        return text
    if spec.name in ("side", "faction", "dice"):
        return ":".join(sorted(fields_of(text)))
    reading = read_value(spec.takes, text)
    places = [name.item for name in reading.names if name.in_list]
    items = list(reading.items)
    for place, item in zip(places, sorted(items[place] for place in places), strict=True):
        items[place] = item
    return ":".join(items)
