"""Turn a board, or the lack of one, into a `Layout`."""

from collections.abc import Container, Iterable
from dataclasses import replace

import shapely

from triplea_gen.board.furnish import furnish
from triplea_gen.board.labels import label_for
from triplea_gen.board.links import Linker, strokes_of
from triplea_gen.board.model import Layout, Site
from triplea_gen.board.oversize import refuse_past, size_fits
from triplea_gen.board.regular import add_boxes, furnish_hex
from triplea_gen.board.surface import Surface, filled, polygons_of, ring_of, without_holes
from triplea_gen.diagnostics.findings import Findings, Position
from triplea_gen.diagnostics.limits.boards import MAX_LINKS
from triplea_gen.game.board import Board, Figure, Scenery
from triplea_gen.game.compiled import ArtWishes
from triplea_gen.game.loaded import LoadedGame
from triplea_gen.game.model import Game

Borders = dict[frozenset[str], tuple[str, str]]  # Each border once, with its ends in the game's order.


def lay_out(board: Board | None, game: Game, wishes: ArtWishes) -> Layout:
    """Place every territory of the game. Raises `Failed` if the picture would be past the size limit."""
    water = {territory.name: territory.water for territory in game.territories}
    borders = _borders_of(game)
    stacks = LoadedGame(game).stacks_shown
    if board is None or not board.figures:
        from triplea_gen.board.automatic import automatic_board

        helpers = set(wishes.helper_territories)
        playing = {name: is_water for name, is_water in water.items() if name not in helpers}
        board = automatic_board(playing, list(borders.values()), stacks, game.at)

    board = _with_unused_land_as_scenery(board, water)
    surface = _visible_surface(board, water)
    layout = Layout(board.width, board.height, board.wrap_x, board.wrap_y, background=board.background)
    layout.scenery = _framed_scenery(board, surface)
    layout.places = _sites_on(surface, board, water)
    off_board = {name: is_water for name, is_water in water.items() if name not in surface.shapes}
    add_boxes(layout, off_board, stacks, wishes.labels)
    _refuse_oversize(layout, board.at)
    layout.places = {name: layout.places[name] for name in water}  # In the game's order.

    _show_borders(layout, surface, borders, board)
    _add_names_and_stacks(layout, {name: board.figures[name] for name in surface.shapes}, stacks, wishes.labels)
    return layout


def _borders_of(game: Game) -> Borders:
    names = {territory.name for territory in game.territories}
    ends = ((border.first, border.second) for border in game.connections)
    return {frozenset(pair): pair for pair in ends if pair[0] != pair[1] and names.issuperset(pair)}


def _with_unused_land_as_scenery(board: Board, in_play: Container[str]) -> Board:
    """Land that a variant has taken out of play is still part of the picture."""
    unused = [figure for name, figure in board.figures.items() if name not in in_play and figure.form != "dot"]
    spare = [Scenery("land", ring) for figure in unused if not figure.sea for ring in figure.rings]
    return replace(board, scenery=board.scenery + spare)


def _visible_surface(board: Board, in_play: Iterable[str]) -> Surface:
    """The territories in play of which anything shows on the board."""
    surface = Surface(board, (name for name in in_play if name in board.figures))
    surface.shapes = {name: shape for name, shape in surface.shapes.items() if polygons_of(shape)}
    return surface


def _framed_scenery(board: Board, surface: Surface) -> list[Scenery]:
    return [
        Scenery(each.kind, ring_of(piece))
        for each in board.scenery
        for piece in polygons_of(surface.framed(filled([each.outline], board.at)))
    ]


def _sites_on(surface: Surface, board: Board, water: dict[str, bool]) -> dict[str, Site]:
    land = shapely.STRtree([shape for name, shape in surface.shapes.items() if not water[name]])
    seas = shapely.STRtree([shape for name, shape in surface.shapes.items() if water[name]])
    sites = {}
    for name, shape in surface.shapes.items():
        # An island is found first by the engine and painted last, so its sea may cover it. Nothing else may be covered.
        pieces = without_holes(shape, [seas] if water[name] else [seas, land])
        sites[name] = _site(name, board.figures[name], pieces, water[name])
    return sites


def _site(name: str, figure: Figure, pieces: list[shapely.Polygon], water: bool) -> Site:
    middle = pieces[0].centroid
    if figure.form == "area" or len(figure.rings) > 1:
        widest = shapely.maximum_inscribed_circle(pieces[0], 3)
        if not pieces[0].contains(middle) or pieces[0].boundary.distance(middle) < 0.8 * widest.length:
            middle = shapely.Point(widest.coords[0])
    centre = figure.centre or (round(middle.x), round(middle.y))
    label = label_for(name, 150)
    rings = [ring for index, piece in enumerate(pieces) if len(ring := ring_of(piece)) > 2 or index == 0]
    return Site(figure.form, water, rings, centre, centre, label.lines, (label.width, label.height), [])


def _refuse_oversize(layout: Layout, at: Position) -> None:
    findings = Findings()
    size_fits(layout.width, layout.height, at, findings)
    findings.stop_on_errors()


def _show_borders(layout: Layout, surface: Surface, borders: Borders, board: Board) -> None:
    """Add a link for each border that the outlines hide, and a wall for each that they only seem to show."""
    touching = set()
    for first, second in board.traced.touching if board.traced else ():
        touching.add(frozenset((first, second)))
        if frozenset((first, second)) not in borders and first in surface.shapes and second in surface.shapes:
            layout.walls += strokes_of(surface.line_between(first, second))
    for first, second, line in () if board.traced else surface.contacts():
        touching.add(frozenset((first, second)))
        if frozenset((first, second)) not in borders:
            layout.walls += strokes_of(line)
    refuse_past(MAX_LINKS, len(borders.keys() - touching), "borders to draw as links", board.at)
    boxes = {name: filled(place.polygons) for name, place in layout.places.items() if name not in surface.shapes}
    linker = Linker(layout, surface.shapes | boxes, surface.shifts)
    layout.links = [linker.link(*pair) for key, pair in borders.items() if key not in touching]


def _add_names_and_stacks(
    layout: Layout, figures: dict[str, Figure], stacks: dict[str, int], extra_labels: dict[str, str]
) -> None:
    """A single hex has a fixed pattern, if that fits. Any other shape is searched for room."""
    chosen_labels = {name: figure.label for name, figure in figures.items() if figure.label}
    irregular = []
    for name in figures:
        site = layout.places[name]
        if figures[name].spots:  # Its name is yet to be placed, clear of these.
            site.spots, site.label_size = list(figures[name].spots), (0, 0)
        single_hex = site.form == "hex" and [len(ring) for ring in site.polygons] == [6]
        if not single_hex or name in chosen_labels or not furnish_hex(name, site, extra_labels.get(name, "")):
            irregular.append(name)
    furnish(layout, irregular, stacks, extra_labels, chosen_labels)
    for name in irregular:
        layout.places[name].spots = figures[name].spots or layout.places[name].spots
