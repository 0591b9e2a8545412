"""The finished geometry of a board, in whole pixels from its top left corner. Art paints this and nothing else."""

from dataclasses import dataclass, field

from triplea_gen.game.board import Background, Form, Point, Ring, Scenery

UNIT = 48  # The side of a counter, and so of a placement spot.
NAME_LINE = 16  # The height kept for each line of a name, and for the line of income and marks under it.
NAME_LETTER = 8  # The width kept for each letter of a name: enough for bold type of 13 pixels.


@dataclass(slots=True)
class Site:
    """Where one territory lies. Outlines have no holes: a sea covers its islands, so land is painted last."""

    form: Form
    water: bool
    polygons: list[Ring]
    centre: Point  # Inside the largest polygon.
    label: Point  # The middle of the room kept clear for the name, with one more line under it.
    label_lines: list[str]  # The name, broken to fit that room.
    label_size: tuple[int, int]  # That room's width and height.
    spots: list[Point]  # Top left corners of stacks, the best first. No two on the board overlap.


@dataclass(slots=True)
class Link:
    """A border that the outlines do not show. It has two strokes where it leaves one edge and enters the other."""

    first: str
    second: str
    strokes: list[list[Point]]


@dataclass(slots=True)
class Layout:
    width: int
    height: int
    wrap_x: bool = False
    wrap_y: bool = False
    places: dict[str, Site] = field(default_factory=dict)  # Every territory of the game, in its order.
    links: list[Link] = field(default_factory=list)
    walls: list[list[Point]] = field(default_factory=list)  # Strokes where outlines touch and the game has no border.
    background: Background = "water"  # What shows where there is nothing else.
    scenery: list[Scenery] = field(default_factory=list)
    tray_top: int | None = None  # From here down is the strip that holds the boxes, if there are any.
