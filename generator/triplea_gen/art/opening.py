"""The starting position, as the engine shows it."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from triplea_gen.art.assembly import MapArt
from triplea_gen.art.pieces import unit_path
from triplea_gen.board.model import UNIT
from triplea_gen.game.board import Point
from triplea_gen.game.model import Game
from triplea_gen.game.values import NOBODY


class ShownStack(NamedTuple):
    territory: str
    owner: str
    unit: str
    size: int
    picture: str
    at: Point


def land_colours(art: MapArt, game: Game) -> dict[str, str]:
    owners = art.cast.owners
    held = {each.territory: owners[each.player] for each in game.owners if each.player in owners}
    return {
        name: art.cast.impassable if art.cast.grounds[name].impassable else held.get(name, owners[NOBODY]).colour
        for name, place in art.layout.places.items()
        if not place.water
    }


def stacks_of(art: MapArt, game: Game, step: int = UNIT) -> Iterator[ShownStack]:
    """Stacks past the last spot spill to its right, `step` apart."""
    sizes: Counter[tuple[str, str, str, bool]] = Counter()
    for each in game.placements:
        sizes[each.territory, each.owner or NOBODY, each.unit, each.hits_taken + each.unit_damage > 0] += each.quantity
    placed: Counter[str] = Counter()
    for (territory, owner, unit, damaged), size in sizes.items():
        place, piece = art.layout.places.get(territory), art.cast.pieces.get(unit)
        if place and piece and not piece.hidden and owner in art.cast.owners and size > 0:
            spots, index = place.spots or [place.centre], placed[territory]
            placed[territory] += 1
            x, y = spots[min(index, len(spots) - 1)]
            hit = unit_path(owner, f"{unit}_hit")
            picture = hit if damaged and hit in art.files else unit_path(owner, unit)
            yield ShownStack(territory, owner, unit, size, picture, (x + step * max(0, index + 1 - len(spots)), y))
