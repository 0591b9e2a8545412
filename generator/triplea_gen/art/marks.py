"""Where incomes, capitals, victory cities and terrain icons go: in a row under each territory's name."""

from typing import NamedTuple

from triplea_gen.art.cast import MarkedTerritory
from triplea_gen.art.positions import TILE, points_file
from triplea_gen.board.model import NAME_LINE, Layout, Site
from triplea_gen.game.board import Point, bounds
from triplea_gen.system.cache import Files

MARK = 20
CAPITAL = 24
_MOST_EFFECTS = 4


class Mark(NamedTuple):
    file: str  # The position file that lists it.
    territory: str
    picture: str  # Empty where that depends on the play.
    at: Point  # Its top left corner.
    clipped: bool  # The engine draws a mark only on tiles that its territory reaches, so our tiles must show this one.


def coin_width(income: int) -> int:
    return max(MARK, 8 * len(str(income)) + 4)


def marks_of(layout: Layout, grounds: dict[str, MarkedTerritory]) -> list[Mark]:
    marks = []
    for name, place in layout.places.items():
        if not (row := _row(grounds[name], place.water)):
            continue
        width = sum(size for _, _, size in row)
        # Terrain that comes and goes trails off to the right, so that the lasting marks stay under the name.
        lasting = sum(size for file, picture, size in row if picture or file != "territory_effects.txt") or width
        x = max(0, min(place.label[0] - lasting // 2, layout.width - width))
        y = place.label[1] + place.label_size[1] // 2 - NAME_LINE
        moved = _within_reach(place, (x, y), width)
        clipped = moved != (x, y) and all(picture for _, picture, _ in row)
        x, y = (x, y) if clipped else moved
        for file, picture, size in row:
            marks.append(Mark(file, name, picture, (x, y - 3 if file == "capitols.txt" else y), clipped))
            x += size
    return marks


def _row(ground: MarkedTerritory, water: bool) -> list[tuple[str, str, int]]:
    row = []
    if ground.capital:
        row.append(("capitols.txt", f"flags/{ground.capital}_large.png", CAPITAL))
    if most := max(ground.incomes, default=0):
        row.append(("pu_place.txt", f"PUs/{most}.png" if len(ground.incomes) == 1 else "", coin_width(most)))
    if ground.victory:
        row.append(("vc.txt", "misc/vc.png", MARK))
    for effect in ground.effects[:_MOST_EFFECTS]:
        row.append(("territory_effects.txt", "" if ground.effects_change else f"territoryEffects/{effect}.png", MARK))
    if water and "blockade" in ground.sea_marks:
        row.append(("blockade.txt", "misc/blockade.png", MARK))
    if water and "kamikaze" in ground.sea_marks:
        row.append(("kamikaze_place.txt", "", MARK))
    if water and (most or "convoy" in ground.sea_marks):
        row.append(("convoy.txt", "", MARK))
    return row


def _within_reach(place: Site, corner: Point, width: int) -> Point:
    """The nearest place for a row that lies wholly on the tiles of one of the territory's outlines."""
    offers = []
    for left, top, right, bottom in map(bounds, place.polygons):
        x = max(left // TILE * TILE, min(corner[0], -(-right // TILE) * TILE - width))
        y = max(top // TILE * TILE + 3, min(corner[1], -(-bottom // TILE) * TILE - CAPITAL))
        offers.append((x, y))
    return min(offers, key=lambda offer: abs(offer[0] - corner[0]) + abs(offer[1] - corner[1]))


def mark_files(marks: list[Mark]) -> Files:
    listed: dict[str, dict[str, list[Point]]] = {}
    for mark in marks:
        listed.setdefault(mark.file, {}).setdefault(mark.territory, []).append(mark.at)
    return {file: points_file(points) for file, points in listed.items()}
