"""The look of a board. The engine fills land with its owner's colour between our two layers: base and relief."""

from collections.abc import Iterator
from itertools import pairwise, product
from math import dist
from typing import NamedTuple

import shapely
from shapely.affinity import translate
from shapely.geometry.base import BaseGeometry

from triplea_gen.art.colours import GROUNDS, SEA, TRAY, rgb
from triplea_gen.art.pen import DARK, WHITE, can_letter, inked, lettering, silhouette
from triplea_gen.art.scene import Points, Scene
from triplea_gen.art.symbols import symbol_by_name
from triplea_gen.board.model import NAME_LINE, Layout, Site

_WASH = (255, 255, 255, 118)  # Pales the land, so that names and counters stand out on any owner's colour.
_EDGE = (255, 255, 255, 44)  # A stronger band of colour inside a border, and shallows outside a coast.
_SEAM = (255, 255, 255, 170)
_BORDER = (38, 40, 46)
_SEA_BORDER = (176, 206, 228)
_HALO = (255, 255, 255, 215)
_EXTRA = (150, 20, 20)
_SEA_EXTRA = (255, 232, 150)
_WALL = (120, 16, 16)


class Detail(NamedTuple):
    """What is painted on a territory for good."""

    impassable: bool = False
    terrain: tuple[str, ...] = ()
    canals: tuple[str, ...] = ()


def base_scene(layout: Layout) -> Scene:
    scene = Scene(rgb(GROUNDS[layout.background]))
    seas = [(ring, place.form) for place in layout.places.values() if place.water for ring in place.polygons]
    for ring in (ring for ring, form in seas if form == "area" and layout.background != "water"):
        scene.fill(ring, rgb(SEA))
    for each in layout.scenery:
        scene.fill(each.outline, rgb(GROUNDS[each.kind]))
        scene.outline(each.outline, 1, (120, 130, 135))
    if (top := layout.tray_top) is not None:
        scene.fill([(-9, top), (layout.width + 9, top), (layout.width + 9, 10**5), (-9, 10**5)], rgb(TRAY))
    for ring in (ring for ring, form in seas if form != "area"):
        scene.fill(ring, rgb(SEA))
    return scene


def relief_scene(layout: Layout, details: dict[str, Detail], lettered: set[str], with_outlines: bool = True) -> Scene:
    scene = Scene()
    places = layout.places
    areas = [place for place in places.values() if place.form in ("area", "hex") and with_outlines]
    seas = [edges_of(place, layout) for place in areas if place.water]
    for seam in (seam for _, seams in seas for seam in seams):
        scene.line(seam, 3, rgb(SEA))
    for border in (border for borders, _ in seas for border in borders):
        scene.line(border, 2, _SEA_BORDER)
    _paint_land(scene, layout, [place for place in areas if not place.water])
    for width, ink in ((8, WHITE), (5.5, _WALL)):
        for wall in layout.walls:
            scene.line(wall, width, ink)
    _paint_links(scene, layout)
    _paint_land(scene, layout, [place for place in places.values() if place.form in ("dot", "box")])
    for name, place in places.items():
        _paint_detail(scene, place, details[name])
    _name_canals(scene, layout, details)
    for name, place in places.items():
        letter_place(scene, name, place, name in lettered)
    return scene


def _shape(place: Site) -> BaseGeometry:
    return shapely.union_all([shapely.Polygon(ring).buffer(0) for ring in place.polygons if len(ring) > 2])


def _lines(geometry: BaseGeometry) -> list[Points]:
    return [shapely.get_coordinates(line).tolist() for line in shapely.get_parts(geometry)]


def edges_of(place: Site, layout: Layout) -> tuple[list[Points], list[Points]]:
    """A territory's borders, and its seams: cuts between its own pieces, which the engine outlines all the same."""
    closed: list[Points] = [[*ring, ring[0]] for ring in place.polygons]
    if len(closed) == 1:
        return closed, []
    shape = _shape(place)
    across, down = (-layout.width, 0, layout.width), (-layout.height, 0, layout.height)
    shifts = product(across if layout.wrap_x else [0], down if layout.wrap_y else [0])
    inside = shapely.union_all([translate(shape, x, y) for x, y in shifts]).buffer(0.6).buffer(-1.1)
    outlines = shapely.MultiLineString(closed)
    return _lines(outlines.difference(inside)), _lines(outlines.intersection(inside))


def _paint_land(scene: Scene, layout: Layout, places: list[Site]) -> None:
    edges = [(place, *edges_of(place, layout)) for place in places]
    for place, _, seams in edges:
        for ring in place.polygons:
            scene.fill(ring, (0, 0, 0, 0) if place.water else _WASH)
        for seam in seams:
            scene.line(seam, 1, _SEAM)
    for place, borders, _ in edges:
        for border in borders:
            scene.line(border, 7 if place.form == "hex" else 11, _EDGE)
    for place, borders, _ in edges:
        for border in borders:
            scene.line(border, 2 if place.form in ("area", "hex") else 3, _BORDER)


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


def _paint_detail(scene: Scene, place: Site, detail: Detail) -> None:
    glyphs = [symbol for effect in detail.terrain if (symbol := symbol_by_name(effect, "effect"))]
    if not (glyphs or detail.impassable) or place.form == "box":
        return
    shape = _shape(place)
    if shape.is_empty:
        return
    left, top, right, bottom = map(round, shape.bounds)
    if detail.impassable:
        slant = bottom - top
        hatching = shapely.MultiLineString([[(x, bottom), (x + slant, top)] for x in range(left - slant, right, 12)])
        for line in _lines(shape.buffer(-2).intersection(hatching)):
            scene.line(line, 1.5, (70, 64, 52, 130))
    if glyphs:
        (x, y), (width, height) = place.label, place.label_size
        words = shapely.box(x - width / 2, y - height / 2, x + width / 2, y + height / 2)
        room = shape.buffer(-12).difference(words.buffer(6))
        pictures = [inked(silhouette(glyph, 16).point(lambda value: value * 2 // 5), DARK) for glyph in glyphs]
        step = max(28, round(((right - left) * (bottom - top)) ** 0.5) // 11)
        for row, y in enumerate(range(top + 16, bottom, step * 6 // 7)):
            for column, x in enumerate(range(left + 12 + row % 2 * step // 2, right, step)):
                if shapely.contains_xy(room, x, y):
                    scene.centre(pictures[(row + column) % len(pictures)], x, y)


def _name_canals(scene: Scene, layout: Layout, details: dict[str, Detail]) -> None:
    """Only between seas: maps use canals on land for rules that are no feature of the ground."""
    ends: dict[str, list[str]] = {}
    for name, place in layout.places.items():
        for canal in details[name].canals if place.water else ():
            ends.setdefault(canal, []).append(name)
    links = {frozenset((link.first, link.second)): link.strokes for link in layout.links}
    for pair, canal in {frozenset(names): canal for canal, names in ends.items() if len(names) == 2}.items():
        first, second = (_shape(layout.places[name]) for name in sorted(pair))
        way = shapely.LineString(links[pair][0]) if links.get(pair) else first.buffer(3).intersection(second)
        if can_letter(canal) and not way.is_empty:
            words = lettering(canal.replace("_", " "), 12, 150, _SEA_EXTRA, DARK)
            scene.centre(words, way.centroid.x, way.centroid.y)


def letter_place(scene: Scene, name: str, place: Site, with_name: bool) -> None:
    """The name, then in another colour the words that the variant prints under it."""
    (x, y), (width, height) = place.label, place.label_size
    at_sea = place.water and place.form != "dot"
    inks, halo = (((240, 247, 252), _SEA_EXTRA), rgb(SEA)) if at_sea else ((DARK, _EXTRA), _HALO)
    unspelled = len("".join(name.split()))
    for index, line in enumerate(place.label_lines):
        is_extra = unspelled <= 0
        unspelled = 0 if line.endswith("…") else unspelled - len("".join(line.split()))
        if can_letter(line) and (is_extra or with_name):
            words = lettering(line, 14, width + 4, inks[is_extra], halo)
            scene.centre(words, x, y - height / 2 + (index + 0.5) * NAME_LINE)
