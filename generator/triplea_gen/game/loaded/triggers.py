"""Whom a trigger acts for, and which options it sets in play."""

from collections.abc import Iterator
from typing import NamedTuple

from triplea_gen.game.loaded.attachment import LoadedAttachment
from triplea_gen.game.vocabulary import attachment_classes
from triplea_gen.game.vocabulary.references import CHANGES, split_change


class Edit(NamedTuple):
    """One option that a trigger sets."""

    option: str
    text: str
    resets: bool  # What the option held goes first.


class AttachmentChange(NamedTuple):
    """What a trigger does to the attachment of one class and name, on each of `targets`."""

    option: str  # The trigger's own, such as `unitProperty`.
    kind: str
    name: str
    targets: list[str]
    edits: list[Edit]


def players_of(trigger: LoadedAttachment) -> list[str]:
    return trigger.names("players") or [trigger.target]


def changes_by(trigger: LoadedAttachment) -> Iterator[AttachmentChange]:
    for option in filter(CHANGES.__contains__, trigger.given):
        changing = CHANGES[option]
        if changing.attachment not in trigger:
            name, kind = attachment_classes()[changing.usual_kind].name or "", changing.usual_kind
        elif fields := trigger.fields(changing.attachment):
            name, kind = fields[:2]
        else:
            continue
        targets = players_of(trigger) if changing.targets == "players" else trigger.names(changing.targets)
        parts = (split_change(value.text) for _, value in trigger.given[option])
        edits = [Edit(edited, text, bool(reset)) for reset, text, edited in parts]
        yield AttachmentChange(option, kind, name, targets, edits)
