"""A neutral that is `like` another changes sides with it, and its army joins whoever the other's would."""

from collections.abc import Iterable
from dataclasses import replace

from triplea_gen.compiler.context import Lowering, option
from triplea_gen.game.model import Attachment, Option
from triplea_gen.language.tree.nodes import Text

_ALLOWS, _TYPE_ALLOWS = "captureUnitOnEnteringBy", "canBeCapturedOnEnteringBy"


def models_of(lowering: Lowering, player: str) -> list[str]:
    """Whom it is like, the nearest first."""
    models: list[str] = []
    while (entry := lowering.variant.players.get(Text(player))) and entry.like and entry.like not in models:
        models.append(player := str(entry.like))
    return models


def following(lowering: Lowering, pairs: Iterable[tuple[str, str]]) -> list[tuple[str, str]]:
    """The further pairs that a change of relationship between these pairs reaches."""
    followers = {
        str(name): models_of(lowering, name)
        for name, each in lowering.variant.players.items()
        if each.like and each.optional
    }
    if not followers:
        return []
    known = {frozenset(pair): pair for pair in pairs}
    further: dict[frozenset[str], tuple[str, str]] = {}
    for pair in known.values():
        firsts, seconds = ([end, *(name for name, models in followers.items() if end in models)] for end in pair)
        further |= {frozenset((first, second)): (first, second) for first in firsts for second in seconds}
    return [pair for members, pair in further.items() if len(members) == 2 and members not in known]


def lower_like_players(lowering: Lowering) -> None:
    """Runs once the raw attachments are there, and before the rules are."""
    players = lowering.variant.players
    for name, player in players.items():
        if player.like:
            _let_its_army_join(lowering, name)
    for attachment in lowering.game.attachments if any(each.like for each in players.values()) else ():
        attachment.options += [twin for each in attachment.options for twin in _twins(lowering, attachment, each)]


def _twins(lowering: Lowering, attachment: Attachment, line: Option) -> list[Option]:
    if line.name != "relationshipChange" or line.text.count(":") < 2:
        return []
    first, second, rest = line.text.split(":", 2)
    written = {frozenset(each.text.split(":")[:2]) for each in attachment.options if each.name == line.name}
    pairs = [pair for pair in following(lowering, [(first, second)]) if frozenset(pair) not in written]
    return [replace(line, value=":".join([*pair, rest]), count=None) for pair in pairs]


def _listed(lowering: Lowering, kind: str, target: str, name: str) -> list[str]:
    return [player for line in lowering.written(kind, target, name) for player in line.split(":") if player]


def _land_of(lowering: Lowering, player: str) -> list[str]:
    return [str(name) for name, territory in lowering.variant.territories.items() if territory.owner == player]


def _let_its_army_join(lowering: Lowering, player: Text) -> None:
    """The player, the territory and the unit's type must each allow it."""
    at, takers = lowering.variant.players[player].where("like"), _listed(lowering, "PlayerAttachment", player, _ALLOWS)
    lands = [_land_of(lowering, model) for model in models_of(lowering, player)]
    theirs = [_listed(lowering, "TerritoryAttachment", place, _ALLOWS) for land in lands for place in land]
    for place in _land_of(lowering, player) if takers and (not theirs or any(theirs)) else ():
        _allow(lowering, "TerritoryAttachment", place, option(_ALLOWS, takers, at))
    for unit in dict.fromkeys(each.unit for each in lowering.game.placements if each.owner == player and takers):
        _allow(lowering, "UnitAttachment", unit, option(_TYPE_ALLOWS, takers, at))


def _allow(lowering: Lowering, kind: str, target: str, wanted: Option) -> None:
    have = _listed(lowering, kind, target, wanted.name)
    if lacking := [player for player in wanted.value.split(":") if player not in have]:
        lowering.attach(kind, target, wanted.at, [option(wanted.name, lacking, wanted.at)])


def open_land_with_the_model(lowering: Lowering) -> None:
    """Runs once the rules are lowered. One that lets all of the model's armies join does so for the copy's too."""
    for name, player in lowering.variant.players.items():
        theirs = (
            {place for model in models_of(lowering, name) for place in _land_of(lowering, model)}
            if player.like
            else set()
        )
        for attachment in lowering.game.attachments if theirs else ():
            changed = {each.text.rpartition(":")[2] for each in attachment.options if each.name == "territoryProperty"}
            places = {
                place for each in attachment.options if each.name == "territories" for place in each.text.split(":")
            }
            own = [place for place in _land_of(lowering, name) if place not in places]
            if changed == {_ALLOWS} and theirs <= places and own:
                attachment.options.append(option("territories", own, player.where("like")))
