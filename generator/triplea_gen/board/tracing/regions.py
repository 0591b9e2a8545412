"""Label the regions between lines, let them meet in the middle of the lines, and trace them."""

from array import array
from collections.abc import Iterator

import cv2
import numpy as np
from PIL import Image

from triplea_gen.board.tracing.lines import Pixels, line_mask
from triplea_gen.board.tracing.opening import open_picture
from triplea_gen.board.tracing.trace import LINE, REACH, Colour, Contact, Region, Trace
from triplea_gen.diagnostics.limits.boards import MAX_REGIONS
from triplea_gen.game.board import Point, Ring

Box = tuple[int, int, int, int]  # Left, top, width and height.

_SMOOTHING = 0.9  # How far an outline may stray from the pixels.
_SMALLEST_HOLE = 16
_SMALLEST_CORE = 3  # A region in which no square this wide fits is a flaw in a line.
_COLOUR_SAMPLES = 4000
_SHORTEST_SEAM = 8  # Lines seldom meet exactly across the edges.


def regions_in_picture(picture: bytes, line_colour: Colour | None) -> Trace:
    image, opacity = open_picture(picture), None
    if image.mode == "RGBA":
        opacity = np.asarray(image.getchannel("A"))
        paper = Image.new("RGB", image.size, "black" if line_colour and min(line_colour) > 160 else "white")
        paper.paste(image, mask=image)
        image = paper
    colours = np.asarray(image)
    image.close()
    labels, boxes = _labelled(~line_mask(colours, line_colour))
    return traced(labels, boxes, REACH, colours, opacity)


def _labelled(is_open: Pixels) -> tuple[Pixels, dict[int, Box]]:
    """Regions join only side to side, so a line may run corner to corner. They are numbered in reading order."""
    open_pixels = is_open.view(np.uint8)
    count, labels, stats, _ = cv2.connectedComponentsWithStats(open_pixels, connectivity=4)
    cores = cv2.erode(open_pixels, np.ones((_SMALLEST_CORE, _SMALLEST_CORE), np.uint8), borderValue=0)
    has_core = np.zeros(count, bool)
    has_core[labels[:, 1:][cores[:, 1:] > cores[:, :-1]]] = True
    kept = np.flatnonzero(has_core)
    kept = kept[np.argsort(-stats[kept, cv2.CC_STAT_AREA], kind="stable")[:MAX_REGIONS]]
    kept = kept[np.lexsort((stats[kept, cv2.CC_STAT_LEFT], stats[kept, cv2.CC_STAT_TOP]))]
    numbers = np.zeros(count, np.uint16)
    numbers[kept] = np.arange(1, len(kept) + 1)
    return numbers[labels], dict(enumerate(map(tuple, stats[kept, :4].tolist()), 1))


def traced(
    labels: Pixels, boxes: dict[int, Box], reach: int, colours: Pixels | None = None, opacity: Pixels | None = None
) -> Trace:
    grown, steps = _grown(labels, reach)
    regions = {}
    for number, (left, top, width, height) in boxes.items():
        window = np.s_[top : top + height, left : left + width]
        own = labels[window] == number
        if area := int(np.count_nonzero(own)):
            (x, y), room = _heart(own)
            red, green, blue = (255, 255, 255) if colours is None else _usual(colours[window], own, area)
            is_clear = opacity is not None and _usual(opacity[window][..., None], own, area)[0] < 128
            pieces = list(_pieces(grown, number, boxes[number], reach))
            regions[number] = Region(area, (left + x, top + y), room, (red, green, blue), is_clear, pieces)
    flat = labels.ravel()
    starts = np.concatenate([[0], np.flatnonzero(flat[1:] != flat[:-1]) + 1])
    return Trace(
        labels.shape[1],
        labels.shape[0],
        regions,
        _contacts(grown, steps),
        _seam(grown[:, 0], grown[:, -1]),
        _seam(grown[0], grown[-1]),
        array("I", starts.astype(np.uint32).tobytes()),
        array("H", flat[starts].tobytes()),
    )


def _grown(labels: Pixels, reach: int) -> tuple[Pixels, Pixels]:
    """Each pixel of a line given to the nearest region, and how many steps away that is."""
    padded = np.pad(labels, 1)
    steps = np.zeros(padded.shape, np.uint8)
    flat, row = padded.ravel(), padded.shape[1]
    waiting = np.flatnonzero(np.pad(labels == LINE, 1))
    for step in range(1, reach + 1):
        nearest = flat[waiting - 1]
        for offset in (1, -row, row):
            np.maximum(nearest, flat[waiting + offset], out=nearest)
        flat[waiting], steps.ravel()[waiting] = nearest, step
        waiting = waiting[nearest == LINE]
    return padded[1:-1, 1:-1], steps[1:-1, 1:-1]


def _heart(own: Pixels) -> tuple[Point, int]:
    """Of the points that are about as far from the lines as any, the one nearest their middle."""
    stride = 3 if own.size > 90_000 else 1
    sample = own[::stride, ::stride]
    room = cv2.distanceTransform(np.pad(sample, 1).view(np.uint8), cv2.DIST_L2, 3)[1:-1, 1:-1]
    if stride > 1 and room.max() < 4:  # A thin region, whose samples may lie on both sides of a line.
        stride, room = 1, cv2.distanceTransform(np.pad(own, 1).view(np.uint8), cv2.DIST_L2, 3)[1:-1, 1:-1]
    rows, columns = np.nonzero(room >= 0.9 * room.max())
    best = np.argmin((rows - rows.mean()) ** 2 + (columns - columns.mean()) ** 2)
    return (int(columns[best]) * stride, int(rows[best]) * stride), round(float(room.max()) * stride)


def _usual(values: Pixels, own: Pixels, area: int) -> list[int]:
    stride = max(1, int((area / _COLOUR_SAMPLES) ** 0.5))
    sample = values[::stride, ::stride][own[::stride, ::stride]]
    return [int(value) for value in np.median(sample if sample.size else values[own], axis=0)]


def _pieces(grown: Pixels, number: int, box: Box, reach: int) -> Iterator[list[Ring]]:
    left, top = max(box[0] - reach, 0), max(box[1] - reach, 0)
    own = grown[top : box[1] + box[3] + reach, left : box[0] + box[2] + reach] == number
    # Widened by one pixel east and south, its outline follows the pixels' corners, and so meets its neighbours'.
    corners = cv2.dilate(np.pad(own, ((0, 1), (0, 1))).view(np.uint8), np.ones((2, 2), np.uint8))
    contours, family = cv2.findContours(corners, cv2.RETR_CCOMP, cv2.CHAIN_APPROX_SIMPLE, offset=(left, top))
    parents = family[0, :, 3].tolist()
    pieces = {index: [_ring(contours[index])] for index, parent in enumerate(parents) if parent < 0}
    for contour, parent in zip(contours, parents, strict=True):
        if parent >= 0 and cv2.contourArea(contour) >= _SMALLEST_HOLE:
            pieces[parent].append(_ring(contour))
    return (piece for piece in pieces.values() if all(len(ring) > 2 for ring in piece))


def _ring(contour: Pixels) -> Ring:
    smooth = cv2.approxPolyDP(contour, _SMOOTHING, True)
    return [(x, y) for x, y in (smooth if len(smooth) > 3 else contour)[:, 0].tolist()]


def _pair_keys(first: Pixels, second: Pixels) -> Pixels:
    return np.asarray(np.minimum(first, second).astype(np.uint32) << 16 | np.maximum(first, second))


def _contacts(grown: Pixels, steps: Pixels) -> list[Contact]:
    keys, widths = [], []
    for here, there in ((np.s_[:, :-1], np.s_[:, 1:]), (np.s_[:-1], np.s_[1:])):
        differs = grown[here] != grown[there]
        meeting = np.divmod(np.flatnonzero(differs), differs.shape[1])
        keys.append(_pair_keys(grown[here][meeting], grown[there][meeting]))
        widths.append(steps[here][meeting] + steps[there][meeting])
    pairs, which, lengths = np.unique(np.concatenate(keys), return_inverse=True, return_counts=True)
    thickness = np.bincount(which, np.concatenate(widths)) / lengths
    return [
        Contact(pair >> 16, pair & 0xFFFF, length, length <= 1.5 * thick + 2)
        for pair, length, thick in zip(pairs.tolist(), lengths.tolist(), thickness.tolist(), strict=True)
        if pair >> 16 != LINE
    ]


def _seam(one_edge: Pixels, other_edge: Pixels) -> list[Contact]:
    pairs, lengths = np.unique(_pair_keys(one_edge, other_edge)[one_edge != other_edge], return_counts=True)
    return [
        Contact(pair >> 16, pair & 0xFFFF, length, length < _SHORTEST_SEAM)
        for pair, length in zip(pairs.tolist(), lengths.tolist(), strict=True)
        if pair >> 16 != LINE
    ]
