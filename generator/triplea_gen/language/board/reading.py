"""Read a variant's `board` section."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import chain, pairwise
from math import cos, sin, tau

from triplea_gen.board.model import UNIT
from triplea_gen.board.oversize import size_fits
from triplea_gen.diagnostics.findings import Failed, Findings, Impact
from triplea_gen.diagnostics.limits.boards import MAX_TERRITORIES
from triplea_gen.diagnostics.suggest import near_matches
from triplea_gen.game.board import Background, Figure, Point, Ring, Scenery, bounds
from triplea_gen.language.board.declared import DeclaredBoard
from triplea_gen.language.board.hexes import GROUNDS, add_hexes
from triplea_gen.language.board.overlaps import check_outlines
from triplea_gen.language.board.section import BOARD, BoardSection, Entry, Outline, Pair
from triplea_gen.language.shapes import Reader, key_form
from triplea_gen.language.tree.nodes import Node, Text

MARGIN = 40
DOT_MARGIN = 100  # Names go beside dots.
DOT_CORNERS = 32
SMALLEST_AREA = 16
ROOMY = 2 * UNIT
MOST_SUGGESTIONS = 20
_DRAWING_KEYS = ("hexes", "dots", "areas", "seas", "dot_width", "scenery: ice", "scenery: land", "scenery: water")
_TRACING_KEYS = ("points", "relief", "line_colour", "sea_colour", "islands", "lakes", "lettered", "scenery: at")


def read_board(node: Node, findings: Findings, *, search_overlaps: bool = True) -> DeclaredBoard:
    """The board, as far as it can be read. It is fit to lay out only if no error was added to `findings`."""
    own = Findings(findings.engine)
    section = BOARD.read(node, Reader(own))
    board = _Drawing(section, own).finish(search_overlaps) if section else DeclaredBoard(at=node.at)
    findings.extend(own)
    return board


def read_shipped_board(node: Node) -> DeclaredBoard:
    findings = Findings()
    board = read_board(node, findings, search_overlaps=False)
    findings.stop_on_errors()
    return board


class _Drawing:
    def __init__(self, section: BoardSection, findings: Findings) -> None:
        self.section, self.findings, self.scale = section, findings, float(section.scale)
        self.board = DeclaredBoard(
            wrap_x=section.wrap in ("east-west", "both"),
            wrap_y=section.wrap in ("north-south", "both"),
            at=section.position,
        )

    def finish(self, search_overlaps: bool) -> DeclaredBoard:
        section, board = self.section, self.board
        if len(section.dots) + len(section.areas) + len(section.seas) + len(section.points) > MAX_TERRITORIES:
            message = f"the board has over {MAX_TERRITORIES:,} territories"
            self.findings.invalid(board.at, "board-too-large", message, "use fewer")
            return board
        is_traced = bool(section.picture or section.polygons)
        if not self._keys_agree(is_traced):
            return board
        if is_traced:
            self._add_picture()
        else:
            self._add_drawing()
        # After a fault, a territory may be missing, and each link to it would be reported too.
        all_read = not self.findings.has_errors
        if not is_traced and board.figures and self._frame() and search_overlaps:
            check_outlines(board, self.scale, self.findings)
        if section.positions_only:
            self._keep_positions_only()
        elif all_read:
            self._find_borders()
        return board

    def _keys_agree(self, is_traced: bool) -> bool:
        """A board is traced from a file or drawn in the variant, and each way has keys of its own."""
        section = self.section
        given = dict(section.given)
        given |= {f"scenery: {key}": at for key, at in section.scenery.given.items()} if section.scenery else {}
        if is_traced:
            strays = [key for key in given if key in _DRAWING_KEYS or (key == "size" and section.picture)]
            problem = "is not for a board that comes from a file"
            hint = "take it out; to replace the board of a base, add `remove: [board]`"
        else:
            strays = [key for key in given if key in _TRACING_KEYS]
            problem, hint = "needs a picture", "add `picture: board.png`, with the name of your file"
        for key in strays:
            at = given[key]
            if is_traced and at.file != section.position.file:
                at = section.position
            self.findings.invalid(at, "unknown-key", f"`{key}` {problem}", hint)
        return not strays

    def _add_picture(self) -> None:
        from triplea_gen.language.board.pictured import add_picture

        with suppress(Failed):  # The reason is among the findings.
            add_picture(self.section, self.board, self.findings)
        backgrounds: dict[str | None, Background] = {"land": "land", "paper": "paper"}
        self.board.background = backgrounds.get(self.section.background, "water")

    def _add_drawing(self) -> None:
        if self.section.hexes:
            add_hexes(self.section.hexes, self.board, self.findings)
        self._add_areas()
        self._add_dots()
        self._add_scenery()

    def _pixel(self, point: Pair) -> Point:
        return round(point[0] * self.scale), round(point[1] * self.scale)

    def _ring(self, outline: Outline) -> Ring:
        scale = self.scale
        return [(round(x * scale), round(y * scale)) for x, y in outline]

    def _declare(self, name: Text, entry: Entry, figure: Figure | None) -> None:
        if name in self.board.territories or not name.strip():
            problem = f"{name} is on the board twice" if name.strip() else "this territory has no name"
            self.findings.invalid(name.at, "repeated-territory", problem, "give each territory a name of its own")
            return
        self.board.territories[name] = entry.territory
        if figure:
            self.board.figures[name] = figure

    def _add_areas(self) -> None:
        for areas in (self.section.areas, self.section.seas):
            for name, area in areas.items():
                if areas is self.section.seas:
                    area.sea = True
                    area.territory[Text("sea", name.at)] = Text("true", name.at)
                label = area.name_at and self._pixel(area.name_at)
                rings = list(map(self._ring, area.outline))
                self._declare(name, area, Figure("area", area.sea, rings, label, name.at))

    def _add_dots(self) -> None:
        for name, dot in self.section.dots.items():
            figure = None
            if dot.at:
                (x, y), radius = self._pixel(dot.at), (dot.width or self.section.dot_width) / 2
                turns = (tau * corner / DOT_CORNERS for corner in range(DOT_CORNERS))
                ring = [(x + round(radius * cos(turn)), y + round(radius * sin(turn))) for turn in turns]
                figure = Figure("dot", dot.sea, [ring], dot.name_at and self._pixel(dot.name_at), name.at)
            self._declare(name, dot, figure)

    def _add_scenery(self) -> None:
        section, board = self.section, self.board
        if scenery := section.scenery:
            for kind, outlines in (("ice", scenery.ice), ("land", scenery.land), ("water", scenery.water)):
                board.scenery += [Scenery(GROUNDS[kind], self._ring(outline)) for outline in outlines]
        on_water = section.background == "water" or (not section.background and (section.scenery or section.seas))
        board.background = "water" if on_water else "land" if section.background == "land" else "paper"

    def _frame(self) -> bool:
        """Settle the board's size. False if that, or the place of anything on it, is wrong."""
        section, board = self.section, self.board
        drawn = {name: figure for name, figure in board.figures.items() if figure.form != "hex"}
        boxes = {name: _bounds(figure.rings) for name, figure in drawn.items()}
        if section.size:
            board.width, board.height = self._pixel(section.size)
        elif section.wrap != "none" and not section.hexes:
            hint = "add size: [width, height]"
            self.findings.invalid(section.where("wrap"), "missing-key", "a board that wraps needs its `size`", hint)
            return False
        else:
            reaches = [(boxes[name], DOT_MARGIN if drawn[name].form == "dot" else MARGIN) for name in drawn]
            reaches += [(_bounds([each.outline]), 0) for each in board.scenery]
            for (_, _, right, bottom), margin in reaches:
                board.width = board.width if board.wrap_x else max(board.width, right + margin)
                board.height = board.height if board.wrap_y else max(board.height, bottom + margin)
        if not size_fits(board.width, board.height, section.where("size"), self.findings):
            return False
        if section.size and section.hexes:
            boxes = {name: _bounds(figure.rings) for name, figure in board.figures.items()}
        over_x = board.width if board.wrap_x else 0
        over_y = board.height if board.wrap_y else 0
        sound = True
        for name, (left, top, right, bottom) in boxes.items():
            at = board.figures[name].at
            if left < -over_x or top < -over_y or right > board.width + over_x or bottom > board.height + over_y:
                hint = "x runs east and y south from 0,0: move all of it inside, or raise `size`"
                self.findings.invalid(at, "off-the-board", f"{name} runs over the edge of the board", hint)
                sound = False
            elif not all(map(_has_area, board.figures[name].rings)):
                hint = "draw it larger, or raise `scale`; a stack of units is 48 pixels square"
                self.findings.invalid(at, "empty-outline", f"an outline of {name} has almost no area", hint)
                sound = False
        widest = max((max(right - left, bottom - top) for left, top, right, bottom in boxes.values()), default=ROOMY)
        if sound and section.areas and not section.hexes and widest < ROOMY:
            message = f"the largest area is {widest} pixels across, and one stack of units is {UNIT}"
            self.findings.add(board.at, "small-board", Impact.SUSPECT, message, "raise `scale` to enlarge the board")
        return sound

    def _keep_positions_only(self) -> None:
        hint = "put it with the variant's territories, or take out `positions_only`"
        stray: list[tuple[str, Node]] = [
            (key, name) for key in ("links", "walls") for name in getattr(self.section, key)
        ]
        stray += [(key, keys[key]) for keys in self.board.territories.values() for key in keys if key != "sea"]
        for key, value in stray:
            self.findings.invalid(value.at, "unknown-key", f"a board with only positions takes no '{key}'", hint)
        self.board.territories, self.board.borders = {}, []

    def _find_borders(self) -> None:
        board = self.board
        names = {str(name): name for name in board.territories}
        pairs = board.borders
        if (self.section.areas or self.section.seas) and not self.findings.has_errors:
            pairs += [(names[first], names[second]) for first, second in self._touching()]
        borders = {frozenset(pair): pair for pair in pairs if pair[0] != pair[1]}
        for pair in self._pairs(self.section.walls, names):
            if borders.pop(frozenset(pair), None) is None and not self.findings.has_errors:
                message = f"{pair[0]} and {pair[1]} do not touch, or have a wall already"
                self.findings.invalid(pair[1].at, "needless-wall", message, "take this wall out")
        for pair in self._pairs(self.section.links, names):
            borders.setdefault(frozenset(pair), pair)
        board.borders = list(borders.values())

    def _touching(self) -> Iterator[tuple[str, str]]:
        from triplea_gen.board.surface import Surface

        figures = self.board.figures
        try:
            surface = Surface(self.board, figures)
        except Failed as failure:
            self.findings.extend(failure.findings)
            return iter(())
        for name, shape in surface.shapes.items():
            if shape.is_empty:
                hint = "seas lie under land, so leave a gap for it between the land's outlines"
                self.findings.invalid(figures[name].at, "overlapping-outlines", f"land covers all of {name}", hint)
        return ((a, b) for a, b, _ in surface.contacts() if not figures[a].form == figures[b].form == "hex")

    def _pairs(self, table: Mapping[Text, list[Text]], names: dict[str, Text]) -> Iterator[tuple[Text, Text]]:
        loose: dict[str, list[str]] = {}
        for name in names if table else ():
            loose.setdefault(key_form(name), []).append(name)
            if (number := re.search(r"\b[0-9]{4}\b", name)) and number[0] != name:  # "Denver 1423" is hex 1423 too.
                loose.setdefault(number[0], []).append(name)

        def find(written: Text) -> Text | None:
            matches = [written] if written in names else loose.get(key_form(written), [])
            if len(matches) == 1:
                return Text(matches[0], written.at)
            close = matches or (near_matches(written, names) if len(self.findings) < MOST_SUGGESTIONS else [])
            hint = f"did you mean {' or '.join(close)}?" if close else "put it on the board, and a list of names in [ ]"
            self.findings.invalid(written.at, "link-to-nowhere", f"the board has no territory '{written}'", hint)
            return None

        for written, others in table.items():
            first = find(written)
            for second in map(find, others):
                if first and first == second:
                    self.findings.invalid(second.at, "link-to-nowhere", f"{first} is its own neighbour", "take it out")
                elif first and second:
                    yield first, second


def _bounds(rings: list[Ring]) -> tuple[int, int, int, int]:
    return bounds(chain.from_iterable(rings))


def _has_area(ring: Ring) -> bool:
    """Its signed area would not tell, as the halves of a bow tie cancel out."""
    (x, y), covered = ring[0], 0
    for (x1, y1), (x2, y2) in pairwise(ring):
        covered += abs((x1 - x) * (y2 - y) - (x2 - x) * (y1 - y))
        if covered >= 2 * SMALLEST_AREA:
            return True
    return False
