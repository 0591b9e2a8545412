"""Names and stacks for the shapes that are all alike: single hexes, and the boxes beside the board."""

from math import ceil

from triplea_gen.board.labels import label_for
from triplea_gen.board.model import UNIT, Layout, Site
from triplea_gen.game.board import Ring

MARGIN = 24
PADDING = 8
MOST_BOX_ROWS = 6


def furnish_hex(name: str, place: Site, extra: str) -> bool:
    """Put the name at the top and centred rows of stacks under it. False if the hex is too small for that."""
    ring, (x, y) = place.polygons[0], place.centre
    top, bottom = min(point[1] for point in ring), max(point[1] for point in ring)
    label = label_for(name, _width_at(ring, y) * 0.75, extra)
    room = [level for level in range(top + 4, y, 2) if _width_at(ring, level) >= min(label.width, 2 * UNIT)]
    if not room or label.width > _width_at(ring, y):
        return False
    spots = []
    for level in range(room[0] + label.height, bottom - UNIT, UNIT):
        count = int((min(_width_at(ring, level), _width_at(ring, level + UNIT)) + PADDING) // UNIT)
        spots += [(x - count * UNIT // 2 + column * UNIT, level) for column in range(count)]
    left, right = min(point[0] for point in ring), max(point[0] for point in ring)
    place.spots = [spot for spot in spots if left <= spot[0] <= right - UNIT]
    place.label = (x, room[0] + label.height // 2)
    place.label_lines, place.label_size = label.lines, (label.width, label.height)
    return bool(place.spots)


def _width_at(ring: Ring, y: float) -> float:
    crossings = [
        x1 + (x2 - x1) * (y - y1) / (y2 - y1)
        for (x1, y1), (x2, y2) in zip(ring, ring[1:] + ring[:1], strict=True)
        if y1 != y2 and min(y1, y2) <= y <= max(y1, y2)
    ]
    return max(crossings) - min(crossings) if crossings else 0


def add_boxes(layout: Layout, water: dict[str, bool], stacks: dict[str, int], extras: dict[str, str]) -> None:
    """Add a strip under the board with a box for each name in `water`."""
    if not water:
        return
    layout.tray_top = layout.height
    layout.width = max(layout.width, ceil(len(water) ** 0.5) * 6 * UNIT, 10 * UNIT)
    left, top, bottom = MARGIN, layout.height + MARGIN, layout.height
    for name, is_water in water.items():
        columns, rows = 4, min(max(2, ceil((stacks.get(name, 0) + 1) / 4)), MOST_BOX_ROWS)
        label = label_for(name, columns * UNIT, extras.get(name, ""))
        width, height = max(columns * UNIT, label.width) + 2 * PADDING, label.height + rows * UNIT + 2 * PADDING
        if left + width + MARGIN > layout.width:
            left, top = MARGIN, bottom + MARGIN
        right, first_row = left + width, top + PADDING + label.height
        layout.places[name] = Site(
            "box",
            is_water,
            [[(left, top), (right, top), (right, top + height), (left, top + height)]],
            (left + width // 2, top + height // 2),
            (left + width // 2, top + PADDING + label.height // 2),
            label.lines,
            (label.width, label.height),
            [(left + PADDING + x * UNIT, first_row + y * UNIT) for y in range(rows) for x in range(columns)],
        )
        left, bottom = right + MARGIN, max(bottom, top + height)
    layout.height = bottom + MARGIN
