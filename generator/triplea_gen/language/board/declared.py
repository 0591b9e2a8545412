"""A board with what it adds to its variant."""

from dataclasses import dataclass, field

from triplea_gen.game.board import Board
from triplea_gen.language.tree.nodes import Table, Text


@dataclass(slots=True)
class DeclaredBoard(Board):
    territories: dict[Text, Table] = field(default_factory=dict)  # With the maker's own keys.
    borders: list[tuple[Text, Text]] = field(default_factory=list)
