"""Find where a border is open: the narrowest place on the widest way between two points."""

from collections.abc import Sequence
from itertools import combinations
from math import dist

import cv2
import numpy as np

from triplea_gen.board.tracing.lines import Pixels
from triplea_gen.board.tracing.trace import Gap, Trace
from triplea_gen.game.board import Point

_HALVINGS = 9


def find_gaps(trace: Trace, points: Sequence[Point]) -> list[Gap]:
    starts = np.append(np.frombuffer(trace.run_starts, np.uint32), trace.width * trace.height).astype(np.int64)
    is_own = np.frombuffer(trace.run_regions, np.uint16) == trace.region_at(points[0])
    own = np.repeat(is_own, np.diff(starts)).reshape(trace.height, trace.width).view(np.uint8)
    left, top, width, height = cv2.boundingRect(own)
    left, top = left - 1, top - 1
    own = np.pad(own[top + 1 : top + 1 + height, left + 1 : left + 1 + width], 1)
    room = cv2.distanceTransform(own, cv2.DIST_L2, 5)
    seeds = [_uphill(room, (x - left, y - top)) for x, y in points]
    gaps = []
    for first, second in _nearest_pairs(points):
        x, y = _narrows(room, seeds[first], seeds[second])
        gaps.append(Gap(first, second, (left + x, top + y), max(1, round(2 * float(room[y, x]) - 1))))
    return gaps


def _nearest_pairs(points: Sequence[Point]) -> list[tuple[int, int]]:
    """The shortest steps that join all the points, as those are the likeliest to be neighbours."""
    group, pairs = list(range(len(points))), []
    for first, second in sorted(combinations(group, 2), key=lambda pair: dist(points[pair[0]], points[pair[1]])):
        if group[first] != group[second]:
            group = [group[first] if each == group[second] else each for each in group]
            pairs.append((first, second))
    return pairs


def _uphill(room: Pixels, point: Point) -> Point:
    """A point that lies close to a line would itself be the narrowest place."""
    x, y = point
    while True:
        reach = max(1, int(room[y, x]) - 1)
        left, top = max(x - reach, 0), max(y - reach, 0)
        near = room[top : y + reach + 1, left : x + reach + 1]
        rows, columns = np.ogrid[top - y : top - y + near.shape[0], left - x : left - x + near.shape[1]]
        near = np.where(rows**2 + columns**2 <= reach**2, near, 0)
        row, column = divmod(int(near.argmax()), near.shape[1])
        if near[row, column] <= room[y, x]:
            return x, y
        x, y = left + column, top + row


def _reached(room: Pixels, clearance: float, start: Point) -> Pixels:
    """Where a disc of this radius can go."""
    wide_enough = (room > clearance).view(np.uint8)
    cv2.floodFill(wide_enough, None, start, 2, flags=4)
    return np.asarray(wide_enough == 2)


def _narrows(room: Pixels, first: Point, second: Point) -> Point:
    passes, sticks = 0.0, float(min(room[first[::-1]], room[second[::-1]])) - 0.01
    if _reached(room, sticks, first)[second[::-1]]:  # Nothing at all parts them.
        return min(first, second, key=lambda point: room[point[::-1]])
    for _ in range(_HALVINGS):
        middle = (passes + sticks) / 2
        passes, sticks = (middle, sticks) if _reached(room, middle, first)[second[::-1]] else (passes, middle)
    sides = [
        cv2.distanceTransform((~_reached(room, sticks, end)).view(np.uint8), cv2.DIST_L2, 3) for end in (first, second)
    ]
    way = np.where(_reached(room, passes, first), np.maximum(*sides), np.inf)
    row, column = divmod(int(way.argmin()), way.shape[1])
    return column, row
