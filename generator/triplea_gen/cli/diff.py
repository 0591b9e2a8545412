import sys
from enum import StrEnum
from typing import Annotated

import typer

from triplea_gen.diagnostics.findings import UsageError
from triplea_gen.game.engines import NEWEST

_GAME = "A game XML, a variant, a shipped variant's name, or a map's folder or zip."


class DiffFormat(StrEnum):
    TEXT = "text"
    MARKDOWN = "markdown"
    JSON = "json"


def command(
    old: Annotated[str, typer.Argument(metavar="A", help=_GAME)],
    new: Annotated[str, typer.Argument(metavar="B", help=_GAME)],
    format: Annotated[DiffFormat, typer.Option("--format", help="How to print the differences.")] = DiffFormat.TEXT,
    exit_code: Annotated[bool, typer.Option("--exit-code", help="Exit 1 if the games differ.")] = False,
    section: Annotated[
        list[str] | None,
        typer.Option("--section", metavar="NAME", help="Only this section, such as objectives. Repeat it for more."),
    ] = None,
) -> None:
    """Say what changes from game A to game B, in a player's words.

    Order and spelling that the engine ignores are no difference.

    Example: triplea-gen diff global-1940 my-variant
    """
    from triplea_gen.describe.compare import as_json, as_markdown, as_text, compare
    from triplea_gen.describe.compare.formats import summary
    from triplea_gen.pipeline.pairs import open_pair

    wanted = _sections(section or [])
    differences = compare(*open_pair(old, new, [NEWEST]))
    differences = [each for each in differences if each.section in wanted]
    if differences and format is not DiffFormat.JSON:
        print(summary(differences), end="\n\n")
    writer = as_json if format is DiffFormat.JSON else as_markdown if format is DiffFormat.MARKDOWN else as_text
    sys.stdout.write(writer(differences))
    if not differences:
        print("No differences.", file=sys.stderr)
    elif exit_code:
        raise typer.Exit(1)


def _sections(asked: list[str]) -> list[str]:
    from triplea_gen.describe.compare.difference import SECTIONS

    known: dict[str, str] = {name.lower().replace("-", ""): name for name in SECTIONS}
    names = [name.strip().lower().replace("-", "") for each in asked for name in each.split(",")]
    if unknown := [name for name in names if name not in known]:
        raise UsageError(f"there is no section '{unknown[0]}'. Use one of: {', '.join(known)}.")
    return [known[name] for name in names or known]
