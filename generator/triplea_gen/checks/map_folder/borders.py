"""Borders against outlines. On a board where neighbours nearly always touch, the few that differ are likely slips."""

from collections import Counter, defaultdict
from itertools import combinations, pairwise

from triplea_gen.art.positions import SHOWS_BORDERS
from triplea_gen.board.point_files import BoardLine
from triplea_gen.checks.map_folder.checked_map import CheckedMap
from triplea_gen.diagnostics.findings import Impact
from triplea_gen.formats.maps import read_properties
from triplea_gen.game.board import Point, bounds
from triplea_gen.game.loaded import LoadedGame

_CELL = 8  # Pixels. Outlines that pass through the same cell of either of two offset grids count as touching.
_LONG_EDGE = 16  # Cells over both grids: about 64 pixels of shared edge.
_FAR = 60
_ODD_SHARE = 0.01  # Past this share of its borders, it is the board's way and no slip.
_MOST_STEPS = 5_000_000
_WRAP_DEFAULTS = (("X", "true"), ("Y", "false"))

Border = frozenset[str]
Box = tuple[int, int, int, int]


def check_borders(subject: CheckedMap, lines: dict[str, BoardLine]) -> None:
    settings = read_properties(subject.read_art("map.properties")) if "map.properties" in subject.art else {}
    if settings.get(SHOWS_BORDERS) == "true":  # Our drawn boards paint a link or a wall wherever the two differ.
        return
    outlines = {name: line.outlines() for name, line in lines.items()}
    edges = {
        name: [edge for ring in rings for edge in pairwise([*ring, *ring[:1]])] for name, rings in outlines.items()
    }
    if sum(_steps(*edge) for each in edges.values() for edge in each) > _MOST_STEPS:
        return
    shared = _shared_cells(edges)
    wraps = [settings.get(f"map.scrollWrap{axis}", default).lower() == "true" for axis, default in _WRAP_DEFAULTS]
    boxes = {
        name: bounds(points) for name, rings in outlines.items() if (points := [p for ring in rings for p in ring])
    }
    for loaded in subject.loaded if boxes and not subject.refusals else ():
        _check_game(subject, loaded, shared, boxes, wraps)


def _check_game(
    subject: CheckedMap, loaded: LoadedGame, shared: Counter[Border], boxes: dict[str, Box], wraps: list[bool]
) -> None:
    game = loaded.game
    borders = {frozenset((each.first, each.second)): each for each in game.connections}
    few = max(2, len(borders) * _ODD_SHARE)
    whole = bounds([corner for box in boxes.values() for corner in (box[:2], box[2:])])

    def is_far(first: Box, second: Box) -> bool:
        for axis in (0, 1):
            low, high = sorted((first, second), key=lambda box: box[axis])
            around = low[axis] - whole[axis] + whole[axis + 2] - high[axis + 2]
            if high[axis] - low[axis + 2] > _FAR and not (wraps[axis] and around <= _FAR):
                return True
        return False

    drawn = [each for pair, each in borders.items() if pair <= boxes.keys()]
    if sum(pair in shared for pair in borders) < 0.8 * len(drawn):
        return
    far = [each for each in drawn if is_far(boxes[each.first], boxes[each.second])]
    for each in far if len(far) <= few else ():
        message = f'"{each.first}" and "{each.second}" have a border, but lie far apart on the board'
        subject.findings.add(each.at, "border-not-drawn", Impact.SUSPECT, message, "check both names")

    closed = {each.target for each in loaded.every("TerritoryAttachment") if each.flag("isImpassable")}
    linked = {name for pair in borders for name in pair} - closed
    territories = {each.name: each for each in game.territories if each.name in linked}
    open_edges = [
        sorted(pair)
        for pair, cells in shared.items()
        if cells >= _LONG_EDGE and pair <= territories.keys() and pair not in borders
    ]
    for first, second in sorted(open_edges) if len(open_edges) <= few else ():
        message = f'"{first}" and "{second}" share a long edge on the board, but have no border'
        subject.findings.add(territories[first].at, "border-only-drawn", Impact.SUSPECT, message, "add the connection")


def _steps(start: Point, end: Point) -> int:
    return max(abs(end[0] - start[0]), abs(end[1] - start[1])) // (_CELL // 2) + 1


def _shared_cells(edges: dict[str, list[tuple[Point, Point]]]) -> Counter[Border]:
    passing: dict[tuple[int, int, int], set[str]] = defaultdict(set)
    for name, own in edges.items():
        points = set()
        for (x0, y0), (x1, y1) in own:
            steps = _steps((x0, y0), (x1, y1))
            points.update([(x0 + (x1 - x0) * step // steps, y0 + (y1 - y0) * step // steps) for step in range(steps)])
        for offset in (0, _CELL // 2):
            for x, y in {((x + offset) // _CELL, (y + offset) // _CELL) for x, y in points}:
                passing[offset, x, y].add(name)
    return Counter(
        frozenset(pair) for names in passing.values() if 1 < len(names) < 9 for pair in combinations(names, 2)
    )
