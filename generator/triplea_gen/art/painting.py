"""The look of a board. The engine fills land with its owner's colour between our two layers: base and relief."""

from collections.abc import Iterator
from itertools import pairwise
from math import dist
from typing import NamedTuple

import shapely

from triplea_gen.art.colours import GROUNDS, SEA, TRAY, rgb
from triplea_gen.art.pen import DARK, WHITE, can_letter, inked, lettering, silhouette
from triplea_gen.art.scene import Points, Scene
from triplea_gen.art.symbols import symbol_by_name
from triplea_gen.board.model import NAME_LINE, Layout, Place

_WASH = (255, 255, 255, 118)  # Pales the land, so that names and counters stand out on any owner's colour.
_EDGE = (255, 255, 255, 44)  # A stronger band of colour inside a border, and shallows outside a coast.
_BORDER = (38, 40, 46)
_SEA_BORDER = (176, 206, 228)
_HALO = (255, 255, 255, 215)
_EXTRA = (150, 20, 20)
_WALL = (120, 16, 16)
_LONGEST_EXTRA = 24


class Detail(NamedTuple):
    """What is painted on a territory for good."""

    label: str = ""
    impassable: bool = False
    terrain: tuple[str, ...] = ()


def base_scene(layout: Layout) -> Scene:
    scene = Scene(rgb(GROUNDS[layout.background]))
    for each in layout.scenery:
        scene.fill(each.outline, rgb(GROUNDS[each.kind]))
        scene.outline(each.outline, 1, (120, 130, 135))
    if (top := layout.tray_top) is not None:
        scene.fill([(-9, top), (layout.width + 9, top), (layout.width + 9, 10**5), (-9, 10**5)], rgb(TRAY))
    for place in layout.places.values():
        for ring in place.polygons if place.water else ():
            scene.fill(ring, rgb(SEA))
    return scene


def relief_scene(layout: Layout, details: dict[str, Detail], lettered: set[str]) -> Scene:
    scene = Scene()
    places = layout.places
    areas = [place for place in places.values() if place.form in ("area", "hex")]
    for ring in (ring for place in areas if place.water for ring in place.polygons):
        scene.outline(ring, 2, _SEA_BORDER)
    _paint_land(scene, [place for place in areas if not place.water])
    for name, place in places.items():
        _paint_detail(scene, place, details[name])
    for width, ink in ((8, WHITE), (5.5, _WALL)):
        for wall in layout.walls:
            scene.line(wall, width, ink)
    _paint_links(scene, layout)
    _paint_land(scene, [place for place in places.values() if place.form in ("dot", "box")])
    for name, place in places.items():
        letter_place(scene, place, details[name].label, name in lettered)
    return scene


def _paint_land(scene: Scene, places: list[Place]) -> None:
    rings = [(ring, place) for place in places for ring in place.polygons]
    for ring, place in rings:
        scene.fill(ring, (0, 0, 0, 0) if place.water else _WASH)
    for ring, place in rings:
        scene.outline(ring, 7 if place.form == "hex" else 11, _EDGE)
    for ring, place in rings:
        scene.outline(ring, 2 if place.form == "area" else 1.5 if place.form == "hex" else 3, _BORDER)


def _paint_links(scene: Scene, layout: Layout) -> None:
    """Roads between dots are solid. Elsewhere a link is the exception, so it is dashed and has a knob at each end."""
    strokes: list[tuple[Points, float]] = []
    for link in layout.links:
        ends = (layout.places[link.first], layout.places[link.second])
        for stroke in link.strokes:
            if all(end.form == "dot" for end in ends) and not any(end.water for end in ends):
                strokes.append((stroke, 3))
            else:
                strokes += [(dash, 2.5) for dash in _dashes(stroke)]
        if link.strokes and any(end.form != "dot" for end in ends):
            strokes += [([tip, tip], 7) for tip in (link.strokes[0][0], link.strokes[-1][-1])]
    for casing, ink in ((2.5, _HALO), (0, _BORDER)):
        for points, width in strokes:
            scene.line(points, width + casing, ink)


def _dashes(stroke: Points, period: float = 13) -> Iterator[Points]:
    for (x, y), (u, v) in pairwise(stroke):
        count = max(1, round(dist((x, y), (u, v)) / period))
        for index in range(count):
            yield [(x + (u - x) * part / count, y + (v - y) * part / count) for part in (index + 0.2, index + 0.8)]


def _paint_detail(scene: Scene, place: Place, detail: Detail) -> None:
    glyphs = [symbol for effect in detail.terrain if (symbol := symbol_by_name(effect, "effect"))]
    if not (glyphs or detail.impassable) or place.form in ("dot", "box"):
        return
    shape = shapely.union_all([shapely.Polygon(ring).buffer(0) for ring in place.polygons if len(ring) > 2])
    if shape.is_empty:
        return
    left, top, right, bottom = map(round, shape.bounds)
    if detail.impassable:
        slant = bottom - top
        hatching = shapely.MultiLineString([[(x, bottom), (x + slant, top)] for x in range(left - slant, right, 12)])
        for line in shapely.get_parts(shape.buffer(-2).intersection(hatching)):
            scene.line([(x, y) for x, y in shapely.get_coordinates(line).tolist()], 1.5, (70, 64, 52, 130))
    if glyphs:
        (x, y), (width, height) = place.label, place.label_size
        words = shapely.box(x - width / 2, y - height / 2, x + width / 2, y + height / 2)
        room = shape.buffer(-12).difference(words.buffer(6))
        pictures = [inked(silhouette(glyph, 16).point(lambda value: value * 2 // 5), DARK) for glyph in glyphs]
        step = max(28, round(shape.area**0.5) // 9)
        for row, y in enumerate(range(top + 16, bottom, step * 6 // 7)):
            for column, x in enumerate(range(left + 12 + row % 2 * step // 2, right, step)):
                if shapely.contains_xy(room, x, y):
                    scene.centre(pictures[(row + column) % len(pictures)], x, y)


def letter_place(scene: Scene, place: Place, extra: str, with_name: bool) -> None:
    (x, y), (width, height) = place.label, place.label_size
    at_sea = place.water and place.form != "dot"
    ink, halo = ((240, 247, 252), (*rgb(SEA), 255)) if at_sea else (DARK, _HALO)
    lines = [(line, ink) if with_name else ("", ink) for line in place.label_lines]
    if extra and can_letter(extra):
        short = extra if len(extra) <= _LONGEST_EXTRA else extra[: _LONGEST_EXTRA - 1] + "…"
        lines.append((short, (255, 232, 150) if at_sea else _EXTRA))
    for index, (line, colour) in enumerate(lines):
        if line:
            scene.centre(lettering(line, 14, width + 4, colour, halo), x, y - height / 2 + (index + 0.5) * NAME_LINE)
