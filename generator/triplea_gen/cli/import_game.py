import sys
from pathlib import Path
from typing import Annotated

import typer

from triplea_gen.diagnostics.findings import UsageError


def command(
    game: Annotated[str, typer.Argument(metavar="GAME.xml", help="A game file, or installed:<map>/<game>.")],
    output: Annotated[Path, typer.Option("--output", "-o", metavar="DIR", help="A new or empty folder.")],
) -> None:
    """Write any TripleA game as a variant, in files split by subject.

    To change a few things only, write a short variant with `extends: ./GAME.xml` instead.

    Example: triplea-gen import big_world/map/games/big_world_1942.xml -o big-world
    """
    from triplea_gen.commands.importing import import_game
    from triplea_gen.describe.compare import as_text
    from triplea_gen.diagnostics.prose import counted, printable
    from triplea_gen.pipeline import open_game
    from triplea_gen.system.writing import create_folder, refuse_work_in

    if not game.startswith("installed:") and not game.lower().endswith(".xml"):
        raise UsageError(f"{game} is not a game file. Name an .xml file, such as one in a map's `games` folder.")
    refuse_work_in(output)
    original = open_game(game)
    imported = import_game(original, game)
    create_folder(output, imported.files)

    size = sum(map(len, imported.files.values()))
    share = imported.raw_attachments / max(imported.attachments, 1)
    print(
        printable(f"Imported {original.game.name} into {output}: {len(imported.files)} files, {size / 1000:,.0f} kB.")
    )
    print(f"Stayed raw: {imported.raw_attachments:,} of {counted(imported.attachments, 'attachment')} ({share:.0%}).")
    if original.warnings:
        print(f"The original has {counted(len(original.warnings), 'finding')}; see them with `triplea-gen check`.")
    if imported.differences:
        print(f"warning: a build will differ from the original:\n{as_text(imported.differences)}", file=sys.stderr)
