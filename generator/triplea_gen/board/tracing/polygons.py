"""Regions from the outlines of a polygons.txt. Painting them and tracing the paint mends whatever is wrong in them."""

from collections.abc import Iterator, Sequence

import cv2
import numpy as np

from triplea_gen.board.tracing.lines import Pixels
from triplea_gen.board.tracing.opening import open_picture
from triplea_gen.board.tracing.regions import Box, traced
from triplea_gen.board.tracing.trace import LINE, Trace
from triplea_gen.game.board import Point, Ring

_REACH = 5  # The engine's polygon grabber leaves the picture's lines between its outlines.
_SLIVER = 4  # An outline with less area than this is dropped.
_HARMLESS_OVERLAP = np.ones((3, 3), np.uint8)


def regions_of_polygons(
    outlines: Sequence[list[Ring]], seas: Sequence[bool], size: Point, picture: bytes | None
) -> Trace:
    labels = np.zeros(size[::-1], np.uint16)
    mended: list[tuple[int, int, Point]] = []
    pieces = []
    for number, rings in enumerate(outlines, 1):
        for ring in rings:
            points = np.array(ring, np.int32)
            if len(ring) > 2 and cv2.contourArea(cv2.convexHull(points)) >= _SLIVER:
                pieces.append((number, points))
            else:
                mended.append((number, number, ring[0]))
    # As in the engine, land lies over sea, and a small outline over a large one.
    pieces.sort(key=lambda piece: (not seas[piece[0] - 1], -cv2.contourArea(piece[1])))
    for number, points in pieces:
        overlaps = list(_paint(labels, number, points))
        mended += [(other, number, at) for other, at in overlaps if seas[other - 1] == seas[number - 1]]
    shown = set(np.unique(labels[::2, ::2]).tolist())
    corners: dict[int, list[Pixels]] = {}
    for number, points in pieces:
        if number not in shown:  # Such as a lake within one territory.
            cv2.fillPoly(labels, [points], number)
        corners.setdefault(number, []).append(points)
    boxes = {number: _box(np.concatenate(corners[number]), labels) for number in sorted(corners)}
    trace = traced(labels, boxes, _REACH, np.asarray(open_picture(picture).convert("RGB")) if picture else None)
    trace.mended = mended
    return trace


def _box(points: Pixels, labels: Pixels) -> Box:
    left, top, width, height = cv2.boundingRect(np.clip(points, 0, np.array(labels.shape[::-1], np.int32) - 1))
    return left, top, width, height


def _paint(labels: Pixels, number: int, points: Pixels) -> Iterator[tuple[int, Point]]:
    """Yields each territory that this outline covers a part of, and where. Lying wholly inside one is no fault."""
    left, top, width, height = _box(points, labels)
    window = labels[top : top + height, left : left + width]
    inside = np.zeros(window.shape, np.uint8)
    cv2.fillPoly(inside, [points], 1, offset=(-left, -top))
    covered = np.where(cv2.erode(inside, _HARMLESS_OVERLAP, borderValue=0), window, number)
    under = np.unique(covered[covered != number]).tolist()
    for other in under if len(under) > 1 else ():
        if other != LINE:
            row, column = np.argwhere(covered == other)[0].tolist()
            yield other, (left + column, top + row)
    window[inside > 0] = number
