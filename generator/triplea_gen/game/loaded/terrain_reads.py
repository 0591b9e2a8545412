"""The options whose reading depends on where they stand in the file.

Few of the engine's setters look at other attachments. Those that name a condition, trigger or support need it to be
above them. The two placement options turn a terrain's name into the territories that have that terrain so far.
"""

from collections.abc import Iterator
from typing import NamedTuple

from triplea_gen.game.loaded.option_values import fields_of
from triplea_gen.game.model import Attachment, Game, Option

_OPTIONS = ("unitPlacementRestrictions", "unitPlacementOnlyAllowedIn")


class TerrainRead(NamedTuple):
    unit: str
    option: Option
    terrain: str
    unready: list[str]  # Land whose attachment is further down. The engine throws on it.
    missed: list[str]  # Territories that get this terrain only further down.


def terrain_reads(game: Game) -> Iterator[TerrainRead]:
    terrains = {each.name for each in game.territory_effects} - {each.name for each in game.territories}
    if not terrains:
        return
    places = [(index, each) for index, each in enumerate(game.attachments) if each.kind == "TerritoryAttachment"]
    first = {each.attach_to: index for index, each in reversed(places)}
    land = [each.name for each in game.territories if not each.water]
    for index, unit in enumerate(game.attachments):
        for option in [each for each in unit.options if each.name in _OPTIONS] if unit.kind == "UnitAttachment" else ():
            for terrain in [name for name in fields_of(option.text) if name in terrains]:
                unready = [name for name in land if first.get(name, -1) > index]
                seen = {each.attach_to for at, each in places if at < index and _has(each, terrain)}
                later = [each.attach_to for at, each in places if at > index and _has(each, terrain)]
                yield TerrainRead(
                    unit.attach_to, option, terrain, unready, [name for name in later if name not in seen]
                )


def _has(territory: Attachment, terrain: str) -> bool:
    return any(each.name == "territoryEffect" and terrain in fields_of(each.text) for each in territory.options)
