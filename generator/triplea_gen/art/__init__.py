"""Everything that a map needs beside its games: drawn by us, or borrowed and completed.

Importing this costs nothing, and a build whose pictures are all cached loads no image or geometry library.
"""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from triplea_gen.game.compiled import CompiledGame


class BoardName(NamedTuple):
    x: int
    y: int  # Of its lower edge, under which the territory's value stands.
    lines: list[str]
    is_at_sea: bool


class NamedBoard(NamedTuple):
    """A picture of the board, and where its names go. Figures are in the pixels of the board at its full size."""

    picture: bytes
    width: int
    height: int
    names: list[BoardName]


def art_files(compiled_games: "Sequence[CompiledGame]", art: str) -> tuple[dict[str, bytes], str]:
    """The art of the map that these games share, by path inside its folder, and which art it is in words.

    `art` is "drawn", "none", "installed", "download", or the path of a map folder or zip.
    """
    if art == "none":
        return {}, "no art"
    from triplea_gen.art.assembly import assemble, is_own_map, own_map_art

    if is_own_map(compiled_games, art):
        return own_map_art(compiled_games)
    made = assemble(compiled_games, art)
    return {f"map/{name}": made.files[name] for name in sorted(made.files)}, made.description


def board_picture(compiled: "CompiledGame", art: str = "drawn", width: int = 2400) -> bytes:
    """A PNG of the board with its starting owners and units, at most `width` pixels each way."""
    return named_board(compiled, art, width).picture


def named_board(compiled: "CompiledGame", art: str, width: int) -> NamedBoard:
    from triplea_gen.art.assembly import DRAWN, assemble
    from triplea_gen.art.picture import picture_of
    from triplea_gen.board.model import NAME_LINE

    made = assemble([compiled], DRAWN if art == "none" else art)
    names = []
    for name, place in made.layout.places.items():
        (x, y), lines = place.label, place.label_lines or [name.replace("_", " ")]
        names.append(BoardName(x, y - place.label_size[1] // 2 + len(lines) * NAME_LINE, lines, place.water))
    return NamedBoard(picture_of(made, compiled.game, width), made.layout.width, made.layout.height, names)
