"""Which pixels of a picture are its lines."""

from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from triplea_gen.board.tracing.trace import Colour

Pixels = NDArray[Any]

_THIN = 5  # A line up to this wide is known by being darker than both its sides. A strait is wider.
_COARSE = 4  # Levels are measured on every fourth pixel each way.
_BLACK = 32  # Darker than any fill.
_FAINTEST = 14  # The least step in brightness that is a line.
_LEAST_BLUE = 16  # How much more blue than red the sea has.
_BROAD = 7  # Wider than a river or a letter.
_SHARE_OF_DEPTH = 0.4  # A smoothed line that falls between two pixels gives each half its depth.


def line_mask(colours: Pixels, line_colour: Colour | None) -> Pixels:
    """True on lines. No one level serves: a soft line on white land can be lighter than the sea."""
    away = cv2.absdiff(colours, (*line_colour, 0)) if line_colour else colours
    # The strongest channel, so that a blue river or a red city is not dark.
    brightness = np.maximum(np.maximum(away[..., 0], away[..., 1]), away[..., 2])
    del away
    lines = _thin_lines(brightness) | (brightness < _level_of_thick_lines(brightness))
    if np.count_nonzero(lines) < min(lines.shape) / 2:
        return np.asarray(lines)
    return np.asarray(lines | _bare_shores(colours, lines))


def _bare_shores(colours: Pixels, lines: Pixels) -> Pixels:
    """Where broad blue meets a broad fill that is not, sharply and with no line. A coast is plain enough without."""
    red, green, blue = cv2.split(colours)
    blueness = cv2.subtract(blue, red)
    is_blue = (blueness >= _LEAST_BLUE) & (cv2.subtract(green, blue) < _LEAST_BLUE) & ~lines
    del red, green, blue
    sea, land = is_blue.view(np.uint8), (~is_blue & ~lines).view(np.uint8)
    shore = sea & cv2.dilate(land, _square(3))
    shore &= cv2.morphologyEx(blueness, cv2.MORPH_GRADIENT, _square(3)) >= _LEAST_BLUE
    for side in (sea, land):
        shore &= cv2.dilate(cv2.erode(side, _square(_BROAD)), _square(3 * _BROAD))
    return np.asarray(shore.view(bool))


def _square(width: int) -> Pixels:
    return np.ones((width, width), np.uint8)


def _closed(brightness: Pixels, width: int) -> Pixels:
    """The picture without whatever is dark and narrower than `width`."""
    return np.asarray(cv2.morphologyEx(brightness, cv2.MORPH_CLOSE, _square(width)))


def _thin_lines(brightness: Pixels) -> Pixels:
    ground = _closed(brightness, _THIN)
    depth = cv2.subtract(ground, brightness)
    grain = cv2.medianBlur(np.ascontiguousarray(depth[::_COARSE, ::_COARSE]), 9)
    grain = cv2.resize(grain, depth.shape[::-1], interpolation=cv2.INTER_NEAREST)
    floor = cv2.addWeighted(grain, 2.2, grain, 0, _FAINTEST)
    marked = depth > floor
    if not marked.any():
        return np.asarray(marked)
    usual_depth = float(np.percentile(depth[marked] / ground[marked], 85))
    return np.asarray(marked & (depth > cv2.convertScaleAbs(ground, alpha=_SHARE_OF_DEPTH * usual_depth)))


def _level_of_thick_lines(brightness: Pixels) -> float:
    """Half way from the ink to the darkest fill."""
    sample = np.ascontiguousarray(brightness[::_COARSE, ::_COARSE])
    ground = _closed(sample, 7)
    fills = sample[(ground > _BLACK) & (sample > ground * 0.8)]
    marks = sample[sample < ground * 0.7]
    if not fills.size or not marks.size:
        return _BLACK / 2
    ink, darkest_fill = float(np.percentile(marks, 10)), float(np.percentile(fills, 1))
    return max((min(ink, darkest_fill * 0.7) + darkest_fill) / 2, _BLACK / 2)
