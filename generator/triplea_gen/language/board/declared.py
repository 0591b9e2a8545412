"""A board with what it adds to its variant."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from triplea_gen.game.board import Board
from triplea_gen.language.tree.nodes import Table, Text

if TYPE_CHECKING:
    from triplea_gen.board.tracing.division import Division


@dataclass(slots=True)
class DeclaredBoard(Board):
    territories: dict[Text, Table] = field(default_factory=dict)  # With the maker's own keys.
    borders: list[tuple[Text, Text]] = field(default_factory=list)
    files: list[Path] = field(default_factory=list)  # The pictures and lists of points that were read.
    division: "Division | None" = None  # Whose each region of a picture is, as far as that is known.
