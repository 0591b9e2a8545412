import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from triplea_gen.diagnostics.findings import UsageError
from triplea_gen.diagnostics.prose import counted, few, printable, spoken_list

if TYPE_CHECKING:
    from triplea_gen.describe.compare import Difference

_SOURCE = "A map's folder, repository or zip; or a game file, or installed:<map>/<game>."


def command(
    game: Annotated[str, typer.Argument(metavar="MAP|GAME.xml", help=_SOURCE)],
    output: Annotated[Path, typer.Option("--output", "-o", metavar="DIR", help="A new or empty folder.")],
) -> None:
    """Write any TripleA game as a variant, or a whole map as variants with their own art.

    To change a few things only, write a short variant with `extends: ./GAME.xml` instead.

    Example: triplea-gen import big_world/map/games/big_world_1942.xml -o big-world
    """
    from triplea_gen.system.writing import refuse_work_in

    path = Path(game)
    is_map = path.is_dir() or path.suffix.lower() == ".zip"
    if not (is_map or game.startswith("installed:") or game.lower().endswith(".xml")):
        raise UsageError(f"{game} is not a game file or a map. Name an .xml file, or a map's folder or zip.")
    refuse_work_in(output)
    if is_map:
        _import_map(path, output)
    else:
        _import_game(game, output)


def _import_game(game: str, output: Path) -> None:
    from triplea_gen.commands.importing import import_game
    from triplea_gen.pipeline import find_game_file, open_game
    from triplea_gen.system.writing import create_folder

    original = open_game(game)
    imported = import_game(original, game, find_game_file(game).read())
    create_folder(output, imported.files)

    size = sum(map(len, imported.files.values()))
    print(
        printable(f"Imported {original.game.name} into {output}: {len(imported.files)} files, {size / 1000:,.0f} kB.")
    )
    print(f"Stayed raw: {_share(imported.raw_attachments, imported.attachments)}.")
    if imported.comments:
        print(f"Kept {counted(imported.comments, 'comment')}.")
    if original.warnings:
        print(f"The original has {counted(len(original.warnings), 'finding')}, which `triplea-gen check` shows.")
    _warn(original.game.name, imported.differences, imported.written_out)


def _import_map(path: Path, output: Path) -> None:
    from triplea_gen.commands.importing_maps import import_map
    from triplea_gen.pipeline.paths import LEFT_OUT, OWN_FILES
    from triplea_gen.system.writing import create_folder

    imported = import_map(path)
    create_folder(output, imported.files)

    own = sum(name.startswith(f"{OWN_FILES}/") for name in imported.files)
    games = counted(len(imported.games), "game")
    print(printable(f"Imported {imported.name} into {output}: {games}, and the map's own {own:,} files."))
    for game in imported.games:
        bases = f", on {spoken_list(game.bases)}" if game.bases else ""
        print(printable(f"  {game.id}: {game.original.game.name}{bases}"))
        kept = counted(len(game.authored.comments), "comment")
        print(f"    Stayed raw: {_share(game.raw_attachments, game.attachments)}. Kept {kept}.")
        if not game.is_listed:
            print("    It is not in map.yml, and a build does not list it either.")
    for file, (first, *_) in imported.refused.items():
        print(printable(f"Left out {file}, which TripleA refuses. Line {first.at.line}: {first.message}"))
        print(printable(f"  It is in {output / LEFT_OUT}; `triplea-gen check` on that file says how to mend it."))
    for file, (first, *_) in imported.carried.items():
        print(printable(f"Left out {file} as a variant: {first.message}\n  It stays in the map as XML."))
    if imported.outside:
        print(printable(f"Not copied, as no part of the map: {few(imported.outside, 10)}"))
    if findings := sum(len(game.original.warnings) for game in imported.games):
        print(f"The original's games have {counted(findings, 'finding')}, which `triplea-gen check` shows.")
    for game in imported.games:
        _warn(game.original.game.name, game.differences, game.written_out)


def _share(raw: int, attachments: int) -> str:
    return f"{raw:,} of {counted(attachments, 'attachment')} ({raw / max(attachments, 1):.0%})"


def _warn(name: str, differences: "Sequence[Difference]", written_out: bool) -> None:
    from triplea_gen.describe.compare import as_text

    if written_out:
        print(printable(f"warning: the variables and loops of {name} had to be written out."), file=sys.stderr)
    if differences:
        print(f"warning: a build will differ from the original ({printable(name)}):", file=sys.stderr)
        print(as_text(differences), file=sys.stderr)
