"""What tracing finds, before any region has a name."""

import json
from array import array
from bisect import bisect_right
from dataclasses import dataclass, field
from typing import NamedTuple, Self

from triplea_gen.game.board import Point, Ring
from triplea_gen.system.cache import Files

Colour = tuple[int, int, int]
PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp", ".tif", ".tiff")
LINE = 0  # What a pixel has in place of a region's number when it is part of a line.
REACH = 16  # How far a region grows into the lines round it, and so half the thickest line that is a border.

_COMPASS = ((1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, -1), (1, -1), (-1, 1))


class Region(NamedTuple):
    area: int
    heart: Point  # Its point that is farthest from any line.
    room: int  # How far that is.
    colour: Colour
    is_clear: bool  # The picture is transparent there.
    pieces: list[list[Ring]]  # Each an outline, then its holes. They run along the middle of the lines.


class Contact(NamedTuple):
    first: int
    second: int
    length: int
    is_corner: bool  # It is no longer than the lines there are thick.


class Gap(NamedTuple):
    first: int  # Which two of the points it lets through to each other.
    second: int
    at: Point
    width: int


@dataclass(slots=True)
class Trace:
    width: int
    height: int
    regions: dict[int, Region]
    contacts: list[Contact]
    east_west: list[Contact]  # Those across the edges, which count if the board wraps.
    north_south: list[Contact]
    run_starts: "array[int]"  # The pixels in reading order, as runs of one region.
    run_regions: "array[int]"
    mended: list[tuple[int, int, Point]] = field(default_factory=list)  # Overlaps. A sliver has one region twice.
    key: str = ""

    def holds(self, point: Point) -> bool:
        return 0 <= point[0] < self.width and 0 <= point[1] < self.height

    def region_at(self, point: Point) -> int:
        return self.run_regions[bisect_right(self.run_starts, point[1] * self.width + point[0]) - 1]

    def regions_around(self, point: Point) -> dict[int, Point]:
        """The regions that are met first on leaving a point of a line, each with its nearest pixel."""
        found: dict[int, Point] = {}
        ways = list(_COMPASS)
        for step in range(1, 2 * REACH):
            for way in list(ways):
                pixel = (point[0] + way[0] * step, point[1] + way[1] * step)
                if self.holds(pixel) and (region := self.region_at(pixel)) != LINE:
                    found.setdefault(region, pixel)
                    ways.remove(way)
        return found

    def as_files(self) -> Files:
        facts = [self.width, self.height, list(self.regions.items()), self.contacts, self.east_west, self.north_south]
        return {
            "facts": json.dumps([*facts, self.mended]).encode(),
            "starts": self.run_starts.tobytes(),
            "regions": self.run_regions.tobytes(),
        }

    @classmethod
    def from_files(cls, files: Files, key: str) -> Self:
        """The points of outlines stay lists, which serve as well as tuples and cost nothing to read."""
        width, height, regions, *kinds, mended = json.loads(files["facts"])
        contacts, east_west, north_south = ([Contact(*each) for each in kind] for kind in kinds)
        numbered = {
            number: Region(area, tuple(heart), room, tuple(colour), is_clear, pieces)
            for number, (area, heart, room, colour, is_clear, pieces) in regions
        }
        starts, runs = array("I", files["starts"]), array("H", files["regions"])
        return cls(width, height, numbered, contacts, east_west, north_south, starts, runs, mended, key)


class UnusablePicture(Exception):
    """It is no picture, or is damaged; or it has a `size`, which is past the limit."""

    def __init__(self, size: Point | None = None) -> None:
        self.size = size
