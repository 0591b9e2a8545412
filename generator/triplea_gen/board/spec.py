"""Read a variant's `board` section."""

from dataclasses import dataclass, field

from triplea_gen.findings import Findings
from triplea_gen.tree.nodes import Node, Table, Text


@dataclass(slots=True)
class Board:
    territories: dict[Text, Table] = field(default_factory=dict)
    borders: list[tuple[Text, Text]] = field(default_factory=list)


def read_board(node: Node, findings: Findings) -> Board:
    return Board()
