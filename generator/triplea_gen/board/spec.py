"""Read a variant's `board` section."""

from triplea_gen.board.plan import Board
from triplea_gen.findings import Findings
from triplea_gen.tree.nodes import Node

__all__ = ["Board", "read_board"]


def read_board(node: Node, findings: Findings) -> Board:
    return Board()
