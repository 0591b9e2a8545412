"""Turn a board, or the lack of one, into a `Layout`."""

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


def lay_out(board: Board | None, game: Game, wishes: ArtWishes) -> Layout:
    """Place every territory of the game. Raises `Failed` if the picture would be past the size limit."""
    water = {territory.name: territory.water for territory in game.territories}
    ends = ((border.first, border.second) for border in game.connections)
    borders = {frozenset(pair): pair for pair in ends if pair[0] != pair[1] and pair[0] in water and pair[1] in water}
    stacks = LoadedGame(game).stacks_shown
    if board is None or not board.figures:
        from triplea_gen.board.automatic import automatic_board

        helpers = set(wishes.helper_territories)
        playing = {name: is_water for name, is_water in water.items() if name not in helpers}
        board = automatic_board(playing, list(borders.values()), stacks, game.at)

    # Land that a variant has taken out of play is still part of the picture.
    unused = [figure for name, figure in board.figures.items() if name not in water and figure.form != "dot"]
    spare = [Scenery("land", ring) for figure in unused if not figure.sea for ring in figure.rings]
    board = replace(board, scenery=board.scenery + spare)
    surface = Surface(board, (name for name in water if name in board.figures))
    shapes = surface.shapes = {name: shape for name, shape in surface.shapes.items() if polygons_of(shape)}

    layout = Layout(board.width, board.height, board.wrap_x, board.wrap_y, background=board.background)
    for each in board.scenery:
        pieces = polygons_of(surface.framed(filled([each.outline], board.at)))
        layout.scenery += [Scenery(each.kind, ring_of(piece)) for piece in pieces]
    land = shapely.STRtree([shape for name, shape in shapes.items() if not water[name]])
    seas = shapely.STRtree([shape for name, shape in shapes.items() if water[name]])
    for name, shape in shapes.items():
        # An island is found first by the engine and painted last, so its sea may cover it. Nothing else may be covered.
        pieces = without_holes(shape, [seas] if water[name] else [seas, land])
        layout.places[name] = _place(name, board.figures[name], pieces, water[name])
    add_boxes(layout, {name: water[name] for name in water if name not in shapes}, stacks, wishes.labels)
    findings = Findings()
    size_fits(layout.width, layout.height, board.at, findings)
    findings.stop_on_errors()
    layout.places = {name: layout.places[name] for name in water}

    _show_borders(layout, surface, borders, board.at)
    chosen = {name: label for name in shapes if (label := board.figures[name].label)}
    irregular = []
    for name in shapes:
        place = layout.places[name]
        single_hex = place.form == "hex" and [len(ring) for ring in place.polygons] == [6] and name not in chosen
        if not (single_hex and furnish_hex(name, place, wishes.labels.get(name, ""))):
            irregular.append(name)
    furnish(layout, irregular, stacks, wishes.labels, chosen)
    return layout


def _place(name: str, figure: Figure, pieces: list[shapely.Polygon], water: bool) -> Site:
    middle = pieces[0].centroid
    if figure.form == "area" or len(figure.rings) > 1:
        widest = shapely.maximum_inscribed_circle(pieces[0], 3)
        if not pieces[0].contains(middle) or pieces[0].boundary.distance(middle) < 0.8 * widest.length:
            middle = shapely.Point(widest.coords[0])
    centre = (round(middle.x), round(middle.y))
    label = label_for(name, 150)
    rings = [ring for index, piece in enumerate(pieces) if len(ring := ring_of(piece)) > 2 or index == 0]
    return Site(figure.form, water, rings, centre, centre, label.lines, (label.width, label.height), [])


def _show_borders(
    layout: Layout, surface: Surface, borders: dict[frozenset[str], tuple[str, str]], at: Position
) -> None:
    """Add a link for each border that the outlines hide, and a wall for each that they only seem to show."""
    touching = set()
    for first, second, line in surface.contacts():
        touching.add(frozenset((first, second)))
        if frozenset((first, second)) not in borders:
            layout.walls += strokes_of(line)
    refuse_past(MAX_LINKS, len(borders.keys() - touching), "borders to draw as links", at)
    boxes = {name: filled(place.polygons) for name, place in layout.places.items() if name not in surface.shapes}
    linker = Linker(layout, surface.shapes | boxes, surface.shifts)
    layout.links = [linker.link(*pair) for key, pair in borders.items() if key not in touching]
