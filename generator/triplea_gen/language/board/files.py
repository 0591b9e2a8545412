"""Read and trace the files that a board names: its picture, its relief, or a polygons.txt with its companions."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import NoReturn

from triplea_gen.board.oversize import size_fits
from triplea_gen.board.point_files import BoardLine, board_lines
from triplea_gen.board.tracing import is_opaque, size_of_picture, trace_picture, trace_polygons
from triplea_gen.board.tracing.division import is_roomy
from triplea_gen.board.tracing.seas import sounds_like_water
from triplea_gen.board.tracing.trace import Colour, Trace, UnusablePicture
from triplea_gen.diagnostics.findings import Failed, Findings, Impact, Position
from triplea_gen.diagnostics.limits.boards import MAX_FILE_BYTES, MAX_PIXELS, MAX_SIDE, MAX_TERRITORIES
from triplea_gen.diagnostics.prose import few
from triplea_gen.game.board import Point, Ring, bounds
from triplea_gen.language.board.section import BoardSection
from triplea_gen.language.sources import beside
from triplea_gen.language.tree.decode import text_of
from triplea_gen.language.tree.nodes import Text


@dataclass(slots=True)
class Source:
    trace: Trace
    picture: bytes | None = None
    relief: bytes | None = None
    names: list[str] = field(default_factory=list)  # Those of a polygons.txt, in the order of their regions.
    centres: dict[str, list[Point]] = field(default_factory=dict)
    spots: dict[str, list[Point]] = field(default_factory=dict)


def colour_of(written: str | None) -> Colour | None:
    if not written:
        return None
    red, green, blue = bytes.fromhex({"black": "000000", "white": "ffffff"}.get(written.lower(), written.lstrip("#")))
    return red, green, blue


def read_source(section: BoardSection, files: list[Path], findings: Findings) -> Source:
    """Adds each file that it reads to `files`. Raises `Failed` if one cannot be used."""
    reading = _Reading(files, findings)
    picture, relief = (reading.data(written) if written else None for written in (section.picture, section.relief))
    if section.polygons:
        size = reading.size(picture, section.picture) if picture is not None and section.picture else None
        source = reading.polygons(section.polygons, section, picture, size)
    else:
        assert picture is not None and section.picture
        source = Source(reading.traced(picture, section.picture, colour_of(section.line_colour)))
    source.picture, source.relief = picture, relief
    if relief is not None and section.relief:
        (width, height), trace = reading.size(relief, section.relief), source.trace
        if (width, height) != (trace.width, trace.height):
            message = f"the relief is {width:,} by {height:,} pixels, and the board {trace.width:,} by {trace.height:,}"
            findings.invalid(section.relief.at, "bad-picture", message, "save both at one size")
        elif is_opaque(relief):
            message = f"{section.relief} has no transparency, so it hides the picture and the owners' colours"
            hint = "save it as a PNG that is transparent, or half so, wherever the board should show"
            findings.add(section.relief.at, "opaque-relief", Impact.SUSPECT, message, hint)
    return source


@dataclass(slots=True)
class _Reading:
    files: list[Path]
    findings: Findings

    def _stop(self, at: Position, code: str, message: str, hint: str) -> NoReturn:
        self.findings.invalid(at, code, message, hint)
        raise Failed(self.findings)

    def data(self, written: Text) -> bytes:
        path = beside(Path(written.at.file).parent, written)
        self.files.append(path)
        if not path.is_file():
            hint = "the path starts from the folder of this file"
            self._stop(written.at, "missing-file", f"there is no file {path}", hint)
        if path.stat().st_size > MAX_FILE_BYTES:
            message = f"{written} is over the limit of {MAX_FILE_BYTES >> 20} MB"
            self._stop(written.at, "board-too-large", message, "save a picture as PNG or JPEG, or make it smaller")
        return path.read_bytes()

    def _refuse(self, problem: UnusablePicture, written: Text) -> NoReturn:
        if problem.size:
            size = f"{problem.size[0]:,} by {problem.size[1]:,} pixels"
            message = f"{written} is {size}; the limit is {MAX_SIDE:,} a side, and {MAX_PIXELS:,} in all"
            self._stop(written.at, "board-too-large", message, "scale the picture down, and its points with it")
        self._stop(written.at, "bad-picture", f"{written} is not a whole picture", "save it again as PNG or JPEG")

    def size(self, picture: bytes, written: Text) -> Point:
        try:
            return size_of_picture(picture)
        except UnusablePicture as problem:
            self._refuse(problem, written)

    def traced(self, picture: bytes, written: Text, line_colour: Colour | None) -> Trace:
        try:
            trace = trace_picture(picture, line_colour)
        except UnusablePicture as problem:
            self._refuse(problem, written)
        if sum(is_roomy(region, trace) for region in trace.regions.values()) < 2:
            lines = "lines of that colour" if line_colour else "dark lines"
            hint = (
                'draw closed borders in black, or give their colour: for red, line_colour: "FF0000" in the variant, '
                "or --line-colour FF0000 with `new`"
            )
            self._stop(written.at, "no-lines", f"{written} has no {lines} that part it into regions", hint)
        return trace

    def polygons(self, written: Text, section: BoardSection, picture: bytes | None, size: Point | None) -> Source:
        outlines = self._outlines(written)
        folder = self.files[-1].parent
        if section.size:
            size = size or (round(section.size[0]), round(section.size[1]))
        size = size or bounds(point for rings in outlines.values() for ring in rings for point in ring)[2:]
        size = max(size[0], 1), max(size[1], 1)
        if not size_fits(*size, written.at, self.findings):
            raise Failed(self.findings)
        stated = {str(name): entry.sea for name, entry in section.points.items() if "sea" in entry.given}
        seas = [stated.get(name, sounds_like_water(name)) for name in outlines]
        source = Source(trace_polygons(list(outlines.values()), seas, size, picture), names=list(outlines))
        source.centres, source.spots = (self._points(beside(folder, name)) for name in ("centers.txt", "place.txt"))
        self._report_mended(source, written)
        return source

    def _outlines(self, written: Text) -> dict[str, list[Ring]]:
        outlines: dict[str, list[Ring]] = {}
        for line in lines_in(self.data(written), "<"):
            rings = [ring for ring in line.outlines() if ring]
            if not (line.name and rings and line.rest.count("<") == len(line.outlines())):
                hint = "each line of a polygons.txt is like this: Britain < (10,10) (90,10) (50,80) >"
                at = Position(str(self.files[-1]), line.line)
                self._stop(at, "bad-value", "this is not a name and its outlines, each between < and >", hint)
            outlines.setdefault(" ".join(line.name.split()), []).extend(rings)
        if not outlines:
            self._stop(written.at, "bad-value", f"{written} holds no outlines", "name a map's polygons.txt")
        if len(outlines) > MAX_TERRITORIES:
            self._stop(written.at, "board-too-large", f"{written} has over {MAX_TERRITORIES:,} names", "use fewer")
        return outlines

    def _points(self, path: Path) -> dict[str, list[Point]]:
        if not path.is_file() or path.stat().st_size > MAX_FILE_BYTES:
            return {}
        self.files.append(path)
        return {" ".join(line.name.split()): line.points() for line in lines_in(path.read_bytes(), "(")}

    def _report_mended(self, source: Source, written: Text) -> None:
        names, mended = ["", *source.names], source.trace.mended
        overlaps = {(under, over): f"{names[over]} over {names[under]} at {x},{y}" for under, over, (x, y) in mended}
        kinds = {
            "where outlines overlap, the smaller one keeps the ground": [
                words for (under, over), words in overlaps.items() if under != over
            ],
            "slivers with no area are left out": [f"{names[a]} at {x},{y}" for a, b, (x, y) in mended if a == b],
            "territories with no ground left become boxes under the board": [
                name for number, name in enumerate(source.names, 1) if number not in source.trace.regions
            ],
        }
        for what, places in kinds.items():
            if places:
                hint = f"look at them in the preview, and correct {written} if that is not what you meant"
                self.findings.add(written.at, "mended-outline", Impact.SUSPECT, f"{what}: {few(places)}", hint)


def lines_in(data: bytes, opening: str) -> list[BoardLine]:
    return board_lines(text_of(data), opening)
