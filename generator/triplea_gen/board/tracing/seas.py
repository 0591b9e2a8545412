"""Tell sea from land, by colour and by name."""

import re
from collections.abc import Mapping
from colorsys import rgb_to_hsv
from math import dist

from triplea_gen.board.tracing.trace import Colour, Region

_SAME_COLOUR = 30  # As a distance in red, green and blue.
_ZONE = re.compile(r"(?i)\bsea[ _]?zone|^sz[ _]?\d|^sea[ _]\d")
_WATER_WORD = re.compile(r"(?i)\b(sea|ocean|gulf|bay|bight|channel|straits?|atlantic|mediterranean|lake)\b")
_LAND_WORD = re.compile(r"(?i)\b(islands?|isles?|coast|states)\b")


def is_sea_zone(name: str) -> bool:
    """The engine's own tools take such a name for water."""
    return _ZONE.search(name) is not None


def sounds_like_water(name: str) -> bool:
    words = name.replace("_", " ")
    return is_sea_zone(name) or bool(_WATER_WORD.search(words) and not _LAND_WORD.search(words))


def look_alike(first: Region, second: Region) -> bool:
    return first.is_clear == second.is_clear and dist(first.colour, second.colour) <= _SAME_COLOUR


def may_be_one_fill(first: Region, second: Region) -> bool:
    """Less strict than `look_alike`, since a small part of a textured fill can be far from its usual colour."""
    is_same_kind = first.is_clear == second.is_clear and _is_blue(first.colour) == _is_blue(second.colour)
    return look_alike(first, second) or (is_same_kind and dist(first.colour, second.colour) <= 4 * _SAME_COLOUR)


def water_among(regions: Mapping[int, Region], names: Mapping[int, str], sea_colour: Colour | None) -> set[int]:
    """The regions that are filled as the sea is. None are, if the picture has only one kind of fill."""
    if sea_colour:
        return {number for number, each in regions.items() if dist(each.colour, sea_colour) <= 1.5 * _SAME_COLOUR}
    named = [regions[number] for number in names] or list(regions.values())
    zones = [regions[number] for number, name in names.items() if is_sea_zone(name)]
    blue = [each for each in named if _is_blue(each.colour)]
    if zones and not _is_blue(_commonest(zones).colour):
        samples = zones
    else:
        samples = blue or [each for each in named if each.is_clear]
    if not samples:
        return set()
    sea = _commonest(zones or samples)
    others = [each for each in named if not look_alike(each, sea) and not _is_blue(each.colour)]
    if not others and (not blue or all(look_alike(each, sea) for each in named)):
        return set()
    # Where the land has one colour, every blue is water. Where it has many, a blue unlike the sea's is a country.
    land = _commonest(others) if others else None
    is_plain = land and sum(look_alike(each, land) for each in others) >= 0.8 * len(others)
    return {
        number
        for number, each in regions.items()
        if look_alike(each, sea) or (_is_blue(each.colour) and (is_plain or _is_shade_of(each.colour, sea.colour)))
    }


def _commonest(regions: list[Region]) -> Region:
    """One with the fill that covers the most."""
    largest = sorted(regions, key=lambda each: -each.area)[:100]
    return max(largest, key=lambda one: sum(other.area for other in largest if look_alike(one, other)))


def _is_blue(colour: Colour) -> bool:
    return max(colour) - min(colour) >= 12 and 160 <= 360 * rgb_to_hsv(*colour)[0] <= 255


def _is_shade_of(colour: Colour, sea: Colour) -> bool:
    return 360 * abs(rgb_to_hsv(*colour)[0] - rgb_to_hsv(*sea)[0]) <= 10 and dist(colour, sea) <= 2.5 * _SAME_COLOUR
