"""Turn a board, or the lack of one, into a `Layout`."""

from math import isqrt
from typing import TYPE_CHECKING

from triplea_gen.board.model import UNIT, Layout, Link, Place, Scenery
from triplea_gen.game.compiled import ArtWishes
from triplea_gen.game.model import Game

if TYPE_CHECKING:
    from triplea_gen.board.spec import Board

__all__ = ["UNIT", "Layout", "Link", "Place", "Scenery", "lay_out"]


def lay_out(board: "Board | None", game: Game, wishes: ArtWishes) -> Layout:
    columns = isqrt(len(game.territories)) + 1
    layout = Layout(columns * 220, (len(game.territories) // columns + 1) * 220)
    for index, territory in enumerate(game.territories):
        x, y = index % columns * 220 + 30, index // columns * 220 + 30
        layout.places[territory.name] = Place(
            "box" if territory.name in wishes.helper_territories else "area",
            territory.water,
            [[(x, y), (x + 160, y), (x + 160, y + 160), (x, y + 160)]],
            (x + 80, y + 80),
            (x + 80, y + 24),
            [territory.name],
            (150, 32),
            [(x + 8 + column * UNIT, y + 56 + row * UNIT) for row in range(2) for column in range(3)],
        )
    for border in game.connections:
        ends = [layout.places[name].centre for name in (border.first, border.second) if name in layout.places]
        layout.links.append(Link(border.first, border.second, [ends]))
    return layout
