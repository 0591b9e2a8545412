"""Read a board that is a picture or a polygons.txt: give its regions to the territories whose points they hold."""

from collections import defaultdict
from math import dist

from triplea_gen.board.oversize import size_fits
from triplea_gen.board.tracing import gaps_between
from triplea_gen.board.tracing.division import Division
from triplea_gen.board.tracing.seas import is_sea_zone, sounds_like_water, water_among
from triplea_gen.board.tracing.trace import LINE, Region, Trace
from triplea_gen.diagnostics.findings import Findings, Impact, Position
from triplea_gen.game.board import Figure, Ground, Point, Ring, Scenery, Traced
from triplea_gen.language.board.declared import DeclaredBoard
from triplea_gen.language.board.files import Source, colour_of, read_source
from triplea_gen.language.board.section import BoardSection, Outline
from triplea_gen.language.tree.nodes import Table, Text

_MOST_NAMES_IN_A_REGION = 30  # Past this, the gaps are not searched for one by one.
_WIDEST_GAP = 60  # A wider opening is a missing line.
_MOST_UNNAMED = 20
_LINE_HINT = 'if its lines are not dark, give their colour, as in line_colour: "FFFFFF"'


def add_picture(section: BoardSection, board: DeclaredBoard, findings: Findings) -> None:
    """Fill in the board's size, territories, figures and borders. Raises `Failed` if the file cannot be traced."""
    source = read_source(section, board.files, findings)
    _Naming(section, board, source, findings).finish()


class _Naming:
    def __init__(self, section: BoardSection, board: DeclaredBoard, source: Source, findings: Findings) -> None:
        self.section, self.board, self.source, self.findings = section, board, source, findings
        self.trace: Trace = source.trace
        self.scale = float(section.scale)
        self.division = board.division = Division(self.trace, board.wrap_x, board.wrap_y)
        self.at = section.where("polygons" if section.polygons else "picture")
        self.claims: defaultdict[int, dict[Text, Point]] = defaultdict(dict)  # Who has a point in each region.
        self.regions: dict[Text, list[int]] = {name: [] for name in section.points}

    def finish(self) -> None:
        section, board, division = self.section, self.board, self.division
        board.width, board.height = self._pixel((self.trace.width, self.trace.height))
        size_fits(board.width, board.height, section.where("scale"), self.findings)
        self._place_points()
        self._report_gaps()
        self._place_scenery()
        self._name_polygons()
        division.pointed = set(division.owners)
        self._find_water()
        division.join_across_edges()
        self._report_unnamed()
        division.settle_small(section.islands == "join", section.lakes == "join")
        self._draw()

    def _region_of(self, point: Point, what: str, at: Position) -> tuple[int, Point] | None:
        """A point on lettering counts as in the region round it, and is moved there."""
        x, y = point
        if not self.trace.holds(point):
            size = f"{self.trace.width:,} by {self.trace.height:,}"
            message = f"the point {x},{y} of {what} is off the picture, which is {size} pixels"
            self.findings.invalid(at, "point-off-picture", message, "x runs east and y south from 0,0 at the top left")
            return None
        if (number := self.trace.region_at(point)) != LINE:
            return number, point
        around = self.trace.regions_around(point)
        if len({self.division.around_letter(number) for number in around}) == 1:
            return max(around.items(), key=lambda found: self.trace.regions[found[0]].area)
        hearts = sorted((self.trace.regions[number].heart for number in around), key=lambda heart: dist(heart, point))
        examples = " or ".join(f"[{across}, {down}]" for across, down in hearts[:2])
        hint = "move it inside the territory" + (f", such as to {examples}" if examples else "")
        self.findings.invalid(at, "point-on-line", f"the point {x},{y} of {what} is on a line", hint)
        self.division.faults.append((point, f"The point of {what} is on a line"))
        return None

    def _place_points(self) -> None:
        placed = []
        for name, entry in self.section.points.items():
            if entry.at is None and name not in self.source.names:
                where = "polygons.txt has no such name, so " if self.section.polygons else ""
                message, hint = f"{where}{name} needs a point", "add `at: [x, y]`, a point inside it"
                self.findings.invalid(name.at, "missing-key", message, hint)
            if entry.name_at and not self.trace.holds((round(entry.name_at[0]), round(entry.name_at[1]))):
                message, hint = f"the place for the name {name} is off the picture", "move it, or take `name_at` out"
                self.findings.invalid(entry.where("name_at"), "point-off-picture", message, hint)
            for point in _whole(entry.at):
                if found := self._region_of(point, name, entry.where("at")):
                    placed.append((name, point, *found))
        taken = {number for _, _, number, _ in placed}
        for name, written, number, point in placed:
            host = self.division.around_letter(number)
            if host not in taken and not self.section.polygons:
                number, point = host, self.trace.regions[host].heart
            self.division.found_at[written] = number
            self.claims[number].setdefault(name, point)
            self._give(number, name)

    def _give(self, number: int, name: Text) -> None:
        if number not in self.division.owners:
            self.division.owners[number] = name
            self.regions.setdefault(name, []).append(number)

    def _report_gaps(self) -> None:
        for claims in (claims for claims in self.claims.values() if len(claims) > 1):
            names, points = list(claims), list(claims.values())
            if self.section.polygons or len(names) > _MOST_NAMES_IN_A_REGION:
                message = f"{names[0]} and {names[1]} are in one region, which holds {len(names)} names"
                hint = "move one of the points" if self.section.polygons else f"close its borders; {_LINE_HINT}"
                self.findings.invalid(names[1].at, "gap-in-border", message, hint)
                continue
            for first, second, (x, y), width in gaps_between(self.trace, points):
                both = f"{names[first]} and {names[second]}"
                fault = f"the border has a gap at {x},{y}" if width <= _WIDEST_GAP else f"no line parts them at {x},{y}"
                hint = "close the line there in the picture; or move the point that has strayed, or take one name out"
                self.findings.invalid(names[second].at, "gap-in-border", f"{both} are in one region: {fault}", hint)
                self.division.faults.append(((x, y), f"Gap between {both}"))

    def _place_scenery(self) -> None:
        scenery = self.section.scenery
        for point in _whole(scenery.at) if scenery else ():
            assert scenery
            if found := self._region_of(point, "scenery", scenery.where("at")):
                if owner := self.division.owners.get(found[0]):
                    message = f"the scenery at {point[0]},{point[1]} is in the same region as {owner}"
                    hint = "take one of the points out, or close the border between them"
                    self.findings.invalid(scenery.where("at"), "gap-in-border", message, hint)
                else:
                    self.division.scenery.add(found[0])
                    self.division.found_at[point] = found[0]

    def _name_polygons(self) -> None:
        """An outline keeps the name that its file gives it, unless a point has claimed it."""
        for number, name in enumerate(self.source.names, 1):
            if number not in self.trace.regions:
                self.regions.setdefault(Text(name, self.at), [])
            elif number not in self.division.scenery:
                self._give(number, Text(name, self.at))

    def _find_water(self) -> None:
        division, section = self.division, self.section
        by_colour = water_among(self.trace.regions, division.owners, colour_of(section.sea_colour))
        division.water = set(by_colour)
        for name, numbers in self.regions.items():
            entry = section.points.get(name)
            if entry and "sea" in entry.given:
                is_sea = entry.sea
            elif by_colour and numbers:
                is_sea = is_sea_zone(name) or max(numbers, key=lambda n: self.trace.regions[n].area) in by_colour
            else:
                is_sea = sounds_like_water(name)
            division.water = division.water | set(numbers) if is_sea else division.water - set(numbers)
            keys = Table(entry.territory.items() if entry else (), name.at)
            keys.setdefault(Text("sea", name.at), Text(str(is_sea).lower(), name.at))
            self.board.territories[name] = keys

    def _report_unnamed(self) -> None:
        if not self.regions:
            hint = "click the regions in `triplea-gen preview`, or add `points`, as in points: {Britain: [410, 220]}"
            self.findings.invalid(self.at, "missing-key", "no region of this picture has a name", hint)
            return
        large = sorted((self.trace.regions[number] for number in self.division.large_unnamed()), key=lambda r: -r.area)
        for place, region in enumerate(large[:_MOST_UNNAMED], 1):
            x, y = region.heart
            others = len(large) - place if place == _MOST_UNNAMED else 0
            message = f"the large region at {x},{y} has no name, so it is only scenery"
            message += f"; so are {others} more" if others else ""
            hint = f"click it in the preview; or add [{x}, {y}] to `points` under a name, or to `scenery: {{at: ...}}`"
            self.findings.add(self.at, "unnamed-region", Impact.SUSPECT, message, hint)

    def _pixel(self, point: tuple[float, float]) -> Point:
        return round(point[0] * self.scale), round(point[1] * self.scale)

    def _pieces(self, region: Region) -> list[list[Ring]]:
        if self.scale == 1:
            return region.pieces
        return [[list(map(self._pixel, ring)) for ring in piece] for piece in region.pieces]

    def _draw(self) -> None:
        board, division, source = self.board, self.division, self.source
        names = {str(name): name for name in self.regions}
        pieces: defaultdict[str, list[list[Ring]]] = defaultdict(list)
        for number, region in self.trace.regions.items():
            if number in division.owners:
                pieces[division.owners[number]] += self._pieces(region)
            else:
                kind: Ground = "water" if number in division.water else "land"
                board.scenery += [Scenery(kind, piece[0]) for piece in self._pieces(region)]
        for name, numbers in self.regions.items():
            if numbers:
                entry, own = self.section.points.get(name), pieces[name]
                figure = Figure("area", numbers[0] in division.water, [piece[0] for piece in own], at=name.at)
                figure.holes = [piece[1:] for piece in own]
                figure.label = self._pixel(entry.name_at) if entry and entry.name_at else None
                listed = source.names[numbers[0] - 1] if source.names else ""
                figure.centre = next(map(self._pixel, source.centres.get(listed, ())), None)
                figure.spots = list(map(self._pixel, source.spots.get(listed, ())))
                board.figures[name] = figure
        touching = division.borders()
        board.borders = [(names[first], names[second]) for first, second in touching]
        board.traced = Traced(
            [(str(a), str(b)) for a, b in touching], source.picture, source.relief, self.section.lettered
        )


def _whole(points: Outline | None) -> list[Point]:
    return [(round(x), round(y)) for x, y in points or ()]
