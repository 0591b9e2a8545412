"""The names that an option's value refers to, and their rewriting."""

import re
from collections.abc import Callable
from typing import NamedTuple

from triplea_gen.game.model import Attachment, Option
from triplea_gen.game.vocabulary.forms import NameForm, read_value
from triplea_gen.game.vocabulary.specs import attachment_classes, option_name, options


class Reference(NamedTuple):
    """`kind` is territory, player, unit, resource, relationship, effect, technology, category, frontier, rule, step,
    condition, trigger, support, attachment (of any class), property, notification or text-key.

    The two unit placement options report `territory` for a name that may also be a territory effect's.
    """

    kind: str
    name: str


class ChangingOptions(NamedTuple):
    """The options with which a trigger changes one type of attachment."""

    targets: str
    attachment: str
    usual_kind: str


CHANGES = {
    "unitProperty": ChangingOptions("unitType", "unitAttachmentName", "UnitAttachment"),
    "territoryProperty": ChangingOptions("territories", "territoryAttachmentName", "TerritoryAttachment"),
    "playerProperty": ChangingOptions("players", "playerAttachmentName", "PlayerAttachment"),
    "relationshipTypeProperty": ChangingOptions(
        "relationshipTypes", "relationshipTypeAttachmentName", "RelationshipTypeAttachment"
    ),
    "territoryEffectProperty": ChangingOptions(
        "territoryEffects", "territoryEffectAttachmentName", "TerritoryEffectAttachment"
    ),
}
KIND_BY_ATTACHMENT_TYPE = {
    "unitType": "unit",
    "territory": "territory",
    "resource": "resource",
    "territoryEffect": "effect",
    "player": "player",
    "relationship": "relationship",
    "technology": "technology",
}
_RESET = re.compile("-(?:reset|clear)-")


def attachment_target(attachment: Attachment) -> Reference:
    """What an attachment is attached to."""
    return Reference(KIND_BY_ATTACHMENT_TYPE.get(attachment.type, attachment.type), attachment.attach_to)


def split_change(text: str) -> tuple[str, str, str]:
    """A trigger's property change as its `-reset-` prefix (or nothing), the new value, and the option to set."""
    value, _, name = text.rpartition(":")
    reset = match[0] if (match := _RESET.match(value)) else ""
    return reset, value.removeprefix(reset), name


def _locate(kind: str, option: Option) -> tuple[str, list[str], str, list[NameForm]]:
    """The option's text as a prefix, items and a suffix, with the names among the items."""
    name = option_name(option.name)
    spec = options(kind).get(name)
    if spec is None:
        return option.text, [], "", []
    if name not in CHANGES:
        reading = read_value(spec.takes, option.text)
        return "", reading.items, "", reading.names
    reset, value, changed = split_change(option.text)
    on = attachment_classes()[CHANGES[name].usual_kind].on
    for target in attachment_classes().values():
        if value and target.on == on and (inner := options(target.kind).get(option_name(changed))):
            reading = read_value(inner.takes, value)
            if reading.fault is None:
                return reset, reading.items, f":{changed}", reading.names
    return option.text, [], "", []


def references(kind: str, option: Option) -> list[Reference]:
    """Every name in the option's count and value, in order. A trigger's property changes are looked into."""
    return [Reference(name.kinds[0], name.text) for name in _locate(kind, option)[3]]


def rewrite(kind: str, option: Option, rename: Callable[[str, str], str | None]) -> Option | None:
    """The option with each name replaced by `rename(kind, name)`.

    Where that gives None, the name is taken out of its list. The result is None if the option cannot do without it.
    """
    prefix, items, suffix, names = _locate(kind, option)
    renamed = [(name, rename(name.kinds[0], name.text)) for name in names]
    if all(name.text == new for name, new in renamed):
        return option
    gone = [name for name, new in renamed if new is None]
    if gone and (not all(name.in_list for name in gone) or len(gone) == sum(name.in_list for name in names)):
        return None
    kept: list[str | None] = list(items)
    for name, new in renamed:
        kept[name.item] = None if new is None else items[name.item].removesuffix(name.text) + new
    in_count = option.count.count(":") + 1 if option.count else 0
    in_count -= sum(item is None for item in kept[:in_count])
    parts = (prefix + ":".join(item for item in kept if item is not None) + suffix).split(":")
    return Option(option.name, ":".join(parts[in_count:]), ":".join(parts[:in_count]) or None, at=option.at)
