"""Share a trace's regions out among the territories: those that hold a point, and then the unnamed ones."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from math import dist
from statistics import median

from triplea_gen.board.model import UNIT
from triplea_gen.board.tracing.seas import may_be_one_fill
from triplea_gen.board.tracing.trace import Contact, Region, Trace
from triplea_gen.game.board import Point

_LARGEST_LETTER = 900  # The area inside the loop of a letter.
_LARGEST_ISLET = 4 * UNIT * UNIT  # Or lake.
_FARTHEST_ISLAND = 4 * UNIT  # From the coast that it joins.


def is_roomy(region: Region, trace: Trace) -> bool:
    """Whether it is large enough to be taken for a territory when nobody has said which are."""
    smallest = min(UNIT * UNIT / 2, trace.width * trace.height / 600)
    return region.area >= smallest and region.room >= smallest**0.5 / 4


@dataclass(slots=True)
class Division:
    trace: Trace
    wrap_x: bool = False
    wrap_y: bool = False
    owners: dict[int, str] = field(default_factory=dict)
    pointed: set[int] = field(default_factory=set)  # The regions that hold a territory's point.
    scenery: set[int] = field(default_factory=set)  # Those that the maker has called scenery.
    water: set[int] = field(default_factory=set)
    islets: set[int] = field(default_factory=set)  # Joined to a territory by default. They make no borders.
    found_at: dict[Point, int] = field(default_factory=dict)  # The region that each written point stands for.
    faults: list[tuple[Point, str]] = field(default_factory=list)  # Places for the preview to mark.
    neighbours: defaultdict[int, dict[int, int]] = field(init=False)  # With the length of each contact.

    def __post_init__(self) -> None:
        self.neighbours = defaultdict(dict)
        for first, second, length, _ in self.trace.contacts:
            self.neighbours[first][second] = self.neighbours[second][first] = length

    @property
    def seams(self) -> list[Contact]:
        return (self.trace.east_west if self.wrap_x else []) + (self.trace.north_south if self.wrap_y else [])

    def unclaimed(self) -> list[int]:
        return [number for number in self.trace.regions if number not in self.owners and number not in self.scenery]

    def around_letter(self, number: int) -> int:
        """The region round this one, if this may be the inside of a letter there; or else this one."""
        regions = self.trace.regions
        if regions[number].area <= _LARGEST_LETTER:
            large = [other for other in self.neighbours[number] if regions[other].area > _LARGEST_LETTER]
            if len(large) == 1 and may_be_one_fill(regions[number], regions[large[0]]):
                return large[0]
        return number

    def join_across_edges(self) -> None:
        """A territory that a wrapping edge cuts in two needs a point in only one half."""
        for first, second, _, is_corner in sorted(self.seams, key=lambda contact: -contact.length):
            for named, other in ((first, second), (second, first)):
                is_free = other not in self.owners and other not in self.scenery and not is_corner
                if is_free and named in self.owners and (named in self.water) == (other in self.water):
                    self.owners[other] = self.owners[named]

    def large_unnamed(self) -> list[int]:
        regions = self.trace.regions
        usual = median(regions[number].area for number in self.pointed) if self.pointed else 0
        largest_islet = min(usual / 4, _LARGEST_ISLET)

        def is_islet(number: int) -> bool:
            others = (other for other in self.neighbours[number] if other in self.owners)
            is_apart = all((other in self.water) != (number in self.water) for other in others)
            return is_apart and regions[number].area < largest_islet

        roomy = (number for number in self.unclaimed() if is_roomy(regions[number], self.trace))
        return [number for number in roomy if not is_islet(number) and self.around_letter(number) == number]

    def settle_small(self, join_islands: bool, join_lakes: bool) -> None:
        large, named = set(self.large_unnamed()), dict(self.owners)
        for number in self.unclaimed():
            if number in large:
                continue
            beside = {other: length for other, length in self.neighbours[number].items() if other in named}
            alike = [other for other in beside if (other in self.water) == (number in self.water)]
            host = None
            if alike:  # A scrap that a line has cut off, or the inside of a letter.
                host = max(alike, key=beside.__getitem__)
            elif number in self.water:
                host = max(beside, key=beside.__getitem__) if join_lakes and beside else None
            elif join_islands:
                coasts = {other for sea in beside for other in self.neighbours[sea] if other in named} - self.water
                host = self._nearest(self.trace.regions[number].heart, sorted(coasts))
            if host:
                self.owners[number] = named[host]
                self.islets.add(number)

    def _nearest(self, point: Point, numbers: Iterable[int]) -> int | None:
        distances = {
            number: min(dist(point, corner) for corner in piece[0][::3])
            for number in numbers
            for piece in self.trace.regions[number].pieces[:1]
        }
        near = [number for number in distances if distances[number] <= _FARTHEST_ISLAND]
        return min(near, key=distances.__getitem__, default=None)

    def borders(self) -> list[tuple[str, str]]:
        pairs: dict[frozenset[str], tuple[str, str]] = {}
        for first, second, _, is_corner in [*self.trace.contacts, *self.seams]:
            if not is_corner and all(each in self.owners and each not in self.islets for each in (first, second)):
                pair = self.owners[first], self.owners[second]
                if pair[0] != pair[1]:
                    pairs.setdefault(frozenset(pair), pair)
        return list(pairs.values())
