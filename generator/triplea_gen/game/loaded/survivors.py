"""Which attachments and properties are left, and under which names, once the engine has read them all."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from triplea_gen.game import vocabulary
from triplea_gen.game.engines import NEWEST, Engine, traits
from triplea_gen.game.loaded.option_values import fields_of
from triplea_gen.game.model import Attachment, Game, Property, TechCategory
from triplea_gen.game.vocabulary.built_in import technologies

_REFERRING_OPTIONS = ("conditions", "trigger", "activatetrigger")


class AttachmentKey(NamedTuple):
    type: str
    holder: str
    name: str
    replaced: int = 0  # Above 0 for one that a namesake replaced, but that lives on in whatever named it before.


def with_technology_keys(game: Game) -> Game:
    """The game with `jetPower` wherever it says "Jet Power" of a built-in technology: the engine takes either."""
    own = {each.name for each in game.technologies}
    keys = {each.name: key for key, each in technologies().items() if each.name not in own}

    def category(written: TechCategory) -> TechCategory:
        return replace(written, techs=[replace(each, name=keys.get(each.name, each.name)) for each in written.techs])

    return replace(
        game,
        player_techs=[replace(each, categories=list(map(category, each.categories))) for each in game.player_techs],
        attachments=[
            replace(each, attach_to=keys.get(each.attach_to, each.attach_to)) if each.type == "technology" else each
            for each in game.attachments
        ],
    )


def surviving_attachments(
    attachments: Iterable[Attachment], engine: Engine = NEWEST
) -> dict[AttachmentKey, Attachment]:
    """In file order, without those that a later one of the same name replaces before anything has named them."""
    written: dict[int, tuple[AttachmentKey, Attachment]] = {}
    place_of: dict[AttachmentKey, int] = {}
    last_named: dict[str, int] = {}
    replaced: Counter[AttachmentKey] = Counter()
    renames = traits(engine).renames_old_spellings
    for place, attachment in enumerate(attachments):
        name = attachment.name.replace("ttatchment", "ttachment") if renames else attachment.name
        key = AttachmentKey(attachment.type, attachment.attach_to, name)
        if (earlier := place_of.get(key)) is not None:
            if last_named.get(key.name, -1) > earlier:
                replaced[key] += 1
                written[earlier] = key._replace(replaced=replaced[key]), written[earlier][1]
            else:
                del written[earlier]
        place_of[key], written[place] = place, (key, attachment)
        last_named.update(dict.fromkeys(named_attachments(attachment), place))
    return dict(written.values())


def named_attachments(attachment: Attachment) -> list[str]:
    """The conditions and triggers that the engine looks up as it reads this one."""
    options = attachment.options if attachment.type == "player" else ()
    return [name for each in options if each.name.lower() in _REFERRING_OPTIONS for name in fields_of(each.text)]


def surviving_properties(properties: Iterable[Property], engine: Engine = NEWEST) -> dict[str, Property]:
    """The last of each name, except that one which players can edit hides one which they cannot."""
    found: dict[str, Property] = {}
    for each in properties:
        name = vocabulary.canonical_property(each.name, engine)
        if each.editable or name not in found or not found[name].editable:
            found.pop(name, None)
            found[name] = each
    keeps_empty = traits(engine).keeps_empty_values
    return {name: each for name, each in found.items() if each.value or each.editable or keeps_empty}
