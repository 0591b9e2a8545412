"""A board as its maker described it, before it meets a game."""

from dataclasses import dataclass, field
from hashlib import sha256

from triplea_gen.board.model import Background, Form, Point, Ring, Scenery
from triplea_gen.findings import NOWHERE, Position
from triplea_gen.tree.nodes import Table, Text


@dataclass(slots=True)
class Figure:
    """One territory's outlines in pixels. A sea's may run under land, and any may run over a wrapping edge."""

    form: Form
    sea: bool
    rings: list[Ring]
    label: Point | None = None
    at: Position = field(default=NOWHERE, repr=False)


@dataclass(slots=True)
class Board:
    territories: dict[Text, Table] = field(default_factory=dict)  # Those that it declares, with the maker's own keys.
    borders: list[tuple[Text, Text]] = field(default_factory=list)
    figures: dict[str, Figure] = field(default_factory=dict)  # With none, the board is laid out automatically.
    scenery: list[Scenery] = field(default_factory=list)
    width: int = 0
    height: int = 0
    wrap_x: bool = False
    wrap_y: bool = False
    background: Background = "water"
    at: Position = NOWHERE

    @property
    def fingerprint(self) -> str:
        """Changes whenever the picture would."""
        drawn = (self.figures, self.scenery, self.width, self.height, self.wrap_x, self.wrap_y, self.background)
        return sha256(ascii(drawn).encode()).hexdigest()
