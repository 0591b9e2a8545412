"""What a new variant needs to know about its maker's own picture or polygons.txt."""

import re
from dataclasses import dataclass
from itertools import count
from math import dist
from pathlib import Path
from typing import NamedTuple

from triplea_gen.board.point_files import POINT, board_lines
from triplea_gen.board.tracing.division import Division, is_roomy
from triplea_gen.board.tracing.seas import look_alike, water_among
from triplea_gen.board.tracing.trace import Trace
from triplea_gen.diagnostics.findings import Failed, Findings, Position, UsageError
from triplea_gen.formats.maps.properties import read_properties
from triplea_gen.game.board import Point
from triplea_gen.language.board.declared import DeclaredBoard
from triplea_gen.language.board.reading import read_board
from triplea_gen.language.sources import beside
from triplea_gen.language.tree.decode import text_of
from triplea_gen.language.tree.nodes import from_plain

_SPREADSHEET_ROW = re.compile(r"(?m)^([^(\n]*?)[,;\t] *([0-9]+)[,;\t] *([0-9]+)[ \t]*(?=\r?$)")


class OwnBoard(NamedTuple):
    path: Path
    names: Path | None = None
    line_colour: str | None = None


class Place(NamedTuple):
    name: str
    points: list[Point]
    is_sea: bool


@dataclass(slots=True)
class BoardStart:
    files: list[Path]  # To be copied beside the variant.
    keys: dict[str, str]  # The board's, other than its points.
    places: list[Place]
    capitals: list[str]


def survey(own: OwnBoard) -> BoardStart:
    """Raises `Failed` if the file cannot be traced at all. Faults in single points are left for the variant's lines."""
    for path in filter(None, (own.path, own.names)):
        if path.is_dir():
            raise UsageError(f"{path} is a folder. Name the file in it: a picture, polygons.txt or centers.txt.")
        if not path.is_file():
            raise UsageError(f"there is no file {path}. Check the path.")
    is_polygons = own.path.suffix.lower() == ".txt"
    if is_polygons and (own.names or own.line_colour):
        raise UsageError("--names and --line-colour are for a picture. A polygons.txt has its own names and outlines.")
    keys = {"polygons": own.path.name, **_settings_beside(own.path)} if is_polygons else {"picture": own.path.name}
    keys |= {"line_colour": own.line_colour} if own.line_colour else {}
    board, trace = _read(own.path, keys, {})
    points = {} if is_polygons else _listed_points(own.names) if own.names else _numbered(trace)
    if points:
        board, _ = _read(own.path, keys, points)
    places = [
        Place(str(name), points.get(name, []), given["sea"] == "true") for name, given in board.territories.items()
    ]
    if len(places) < 2:
        raise UsageError(f"{own.names or own.path} names one territory, and a game needs two or more.")
    return BoardStart(board.files, keys, places, _capitals(board, places))


def _read(path: Path, keys: dict[str, str], points: dict[str, list[Point]]) -> tuple[DeclaredBoard, Trace]:
    findings = Findings()
    board = read_board(from_plain({**keys, "points": points}, Position(str(path))), findings)
    if board.division is None:
        raise Failed(findings)
    return board, board.division.trace


def _settings_beside(polygons: Path) -> dict[str, str]:
    file = beside(polygons.parent, "map.properties")
    if not file.is_file():
        return {}
    settings = read_properties(file.read_bytes())
    width, height = (settings.get(f"map.{side}", "").strip() for side in ("width", "height"))
    keys = {"size": f"{width}, {height}"} if width.isdecimal() and height.isdecimal() else {}
    wrap_x, wrap_y = (settings.get(f"map.scrollWrap{axis}", "").strip().lower() == "true" for axis in "XY")
    if wrap_x or wrap_y:
        keys["wrap"] = "both" if wrap_x and wrap_y else "east-west" if wrap_x else "north-south"
    return keys


def _listed_points(file: Path) -> dict[str, list[Point]]:
    points: dict[str, list[Point]] = {}
    findings, hint = Findings(), "write each line as in centers.txt: Britain (410,220)"
    for line in board_lines(_SPREADSHEET_ROW.sub(r"\1 (\2,\3)", text_of(file.read_bytes()))):
        if line.name.startswith("#") and not line.points():
            continue
        if line.points() and "(" in POINT.sub("", line.rest):
            message = (
                "a bracket here holds no point of two whole numbers, and TripleA cannot read a name with a bracket"
            )
            findings.invalid(Position(str(file), line.line), "bad-value", message, hint)
        elif line.name and line.name.replace("\t", " ").replace("\xa0", " ").isprintable() and line.points():
            points.setdefault(" ".join(line.name.split()), []).extend(line.points())
        elif not line.name.startswith("#"):
            findings.invalid(Position(str(file), line.line), "bad-value", "this is not a name and a point", hint)
    if not points and not findings.has_errors:
        findings.invalid(Position(str(file)), "bad-value", "this file names no territory", hint)
    findings.stop_on_errors()
    return points


def _numbered(trace: Trace) -> dict[str, list[Point]]:
    regions, division = trace.regions, Division(trace)

    def is_inside_a_letter(number: int) -> bool:
        host = division.around_letter(number)
        return host != number and look_alike(regions[number], regions[host])

    roomy = [number for number, region in regions.items() if is_roomy(region, trace) and not is_inside_a_letter(number)]
    water = water_among(trace.regions, dict.fromkeys(roomy, ""), None)
    lands, seas = count(1), count(1)
    return {
        f"Sea Zone {next(seas)}" if number in water else f"Region {next(lands)}": [trace.regions[number].heart]
        for number in roomy
    }


def _capitals(board: DeclaredBoard, places: list[Place]) -> list[str]:
    """Two lands far apart, the western first, between which an army can march if there are any such.

    Lands that only ships can link are better than two neighbours, one of which would fall in the first turn.
    """
    assert board.division
    regions, owners = board.division.trace.regions, board.division.owners
    hearts = {owners[n]: regions[n].heart for n in sorted(board.division.pointed, key=lambda n: regions[n].area)}
    masses = {place.name: {place.name} for place in places if not place.is_sea and place.name in hearts}
    for first, second in board.borders:
        if first in masses and second in masses and masses[first] is not masses[second]:
            joined = masses[first] | masses[second]
            masses |= dict.fromkeys(joined, joined)
    choices = (max(masses.values(), key=len, default=set()), masses, hearts, [place.name for place in places])
    pair = _far_apart(sorted(next(choice for choice in choices if len(choice) > 1)), hearts)
    are_neighbours = any({first, second} == set(pair) for first, second in board.borders)
    if are_neighbours and len(masses) > 2 and any(place.is_sea for place in places):
        return _far_apart(sorted(masses), hearts)
    return pair


def _far_apart(names: list[str], hearts: dict[str, Point]) -> list[str]:
    where = {name: hearts.get(name, (0, 0)) for name in names}
    west = min(names, key=where.__getitem__)
    return [west, max((name for name in names if name != west), key=lambda name: dist(where[name], where[west]))]
