"""A board as its maker described it, before it meets a game."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from hashlib import sha256
from typing import Any, Literal, NamedTuple

from triplea_gen.diagnostics.findings import NOWHERE, Position

Point = tuple[int, int]
Ring = list[Point]  # A closed outline; the last point is not a repeat of the first.
Form = Literal["area", "hex", "dot", "box"]
Background = Literal["water", "land", "paper"]
Ground = Literal["land", "water", "ice"]


@dataclass(slots=True)
class Scenery:
    """Painted under the territories, in order, and no part of the game."""

    kind: Ground
    outline: Ring


@dataclass(slots=True)
class Figure:
    """One territory's outlines in pixels. A sea's may run under land, and any may run over a wrapping edge."""

    form: Form
    sea: bool
    rings: list[Ring]
    label: Point | None = None
    at: Position = field(default=NOWHERE, repr=False)
    holes: list[list[Ring]] = field(default_factory=list)  # Those of each ring, on a traced board.
    centre: Point | None = None  # The maker's own, as are the spots.
    spots: list[Point] = field(default_factory=list)


@dataclass(slots=True)
class Traced:
    """What a board has when its figures come from a picture or a polygons.txt. They cover each other nowhere."""

    touching: list[tuple[str, str]]
    picture: bytes | None = field(default=None, repr=False)
    relief: bytes | None = field(default=None, repr=False)
    is_lettered: bool = False  # The picture has the territories' names on it.


@dataclass(slots=True)
class Board:
    figures: dict[str, Figure] = field(default_factory=dict)  # With none, the board is laid out automatically.
    scenery: list[Scenery] = field(default_factory=list)
    width: int = 0
    height: int = 0
    wrap_x: bool = False
    wrap_y: bool = False
    background: Background = "water"
    at: Position = NOWHERE
    traced: Traced | None = None

    @property
    def fingerprint(self) -> str:
        """Changes whenever the layout would."""
        drawn = (self.figures, self.scenery, self.width, self.height, self.wrap_x, self.wrap_y, self.background)
        return sha256(ascii((drawn, self.traced)).encode()).hexdigest()


class UnreadBoard(NamedTuple):
    """A shipped base's board. It is known to be sound, so it is read only when it has to be drawn."""

    source: object  # Plain data, whose `repr` says everything about it.
    reader: Callable[[Any], Board]

    @property
    def fingerprint(self) -> str:
        return sha256(ascii(self.source).encode()).hexdigest()


def bounds(points: Iterable[Point]) -> tuple[int, int, int, int]:
    """Left, top, right and bottom."""
    across, down = zip(*points, strict=True)
    return min(across), min(down), max(across), max(down)
