import sys
from enum import StrEnum
from typing import Annotated

import typer

from triplea_gen.game.engines import NEWEST

_GAME = "A game XML, a variant, or a shipped variant's name."


class DiffFormat(StrEnum):
    TEXT = "text"
    MARKDOWN = "markdown"
    JSON = "json"


def command(
    old: Annotated[str, typer.Argument(metavar="A", help=_GAME)],
    new: Annotated[str, typer.Argument(metavar="B", help=_GAME)],
    format: Annotated[DiffFormat, typer.Option("--format", help="How to print the differences.")] = DiffFormat.TEXT,
    exit_code: Annotated[bool, typer.Option("--exit-code", help="Exit 1 if the games differ.")] = False,
) -> None:
    """Say what changes from game A to game B, in a player's words.

    Order and spelling that the engine ignores are no difference.

    Example: triplea-gen diff global-1940 my-variant
    """
    from triplea_gen.describe.compare import as_json, as_markdown, as_text, compare
    from triplea_gen.pipeline import open_game

    differences = compare(open_game(old, [NEWEST]), open_game(new, [NEWEST]))
    writer = as_json if format is DiffFormat.JSON else as_markdown if format is DiffFormat.MARKDOWN else as_text
    sys.stdout.write(writer(differences))
    if not differences:
        print("No differences.", file=sys.stderr)
    elif exit_code:
        raise typer.Exit(1)
