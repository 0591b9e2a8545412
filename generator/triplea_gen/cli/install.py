from pathlib import Path
from typing import Annotated

import typer

from triplea_gen.cli.build import ArtOption
from triplea_gen.diagnostics.findings import UsageError


def command(
    sources: Annotated[
        list[str],
        typer.Argument(metavar="SOURCE...", help="A variant, a map's zip or folder, or the web address of a zip."),
    ],
    art: ArtOption = "drawn",
    sha256: Annotated[
        str | None,
        typer.Option("--sha256", metavar="SUM", help="The zip's checksum. By default, the .sha256 file beside it."),
    ] = None,
    folder: Annotated[
        Path | None,
        typer.Option("--maps-folder", metavar="DIR", help="Install here, and not where TripleA keeps its maps."),
    ] = None,
    force: Annotated[
        bool, typer.Option("--force", help="Replace a map of the same name that triplea-gen did not install.")
    ] = False,
    undo: Annotated[bool, typer.Option("--undo", help="Put back what the last install of this map replaced.")] = False,
) -> None:
    """Put a map into your TripleA maps folder, or undo that.

    Example: triplea-gen install my_variant.zip
    """
    from triplea_gen.commands.release.install import fetch_all, install_map, names_to_undo, undo_install
    from triplea_gen.commands.report import print_findings
    from triplea_gen.diagnostics.prose import printable
    from triplea_gen.formats.maps import games_in, maps_folder

    if sha256 and len(sources) > 1:
        raise UsageError("--sha256 is the checksum of one zip. Install one at a time.")
    maps = folder or maps_folder()
    if maps.exists() and not maps.is_dir():
        raise UsageError(f"{maps} is a file, and not a maps folder")
    for source in sources:
        for name in names_to_undo(source, maps) if undo else ():
            outcome = undo_install(name, maps, force)
            print(f"{'Put back the earlier' if outcome.folder.exists() else 'Removed'} {outcome.folder}")
            _print_kept(outcome.kept)
    for incoming in () if undo else fetch_all(sources, art, sha256):
        print_findings(incoming.warnings)
        outcome = install_map(incoming, maps, force)
        print(f"{'Installed' if outcome.changed else 'Already installed:'} {outcome.folder} ({incoming.verified})")
        _print_kept(outcome.kept)
        titles = "; ".join(game.title() for game in games_in(incoming.source))
        print(f"  Restart TripleA and choose: {printable(titles)}")
        if outcome.dropped:
            print(f"  The map no longer has: {printable('; '.join(outcome.dropped))}")
            print("  To have all the games of one map, install their variants in one command.")
        if incoming.source.nearest("polygons.txt") is None:
            print("  It has no board, so TripleA cannot open it yet. Build it with --art drawn.")
        if outcome.changed:
            where = f' --maps-folder "{folder}"' if folder else ""
            print(f'  To undo: triplea-gen install --undo "{incoming.name}"{where}')


def _print_kept(paths: list[Path]) -> None:
    for path in paths:
        print(f"  What was there holds files that triplea-gen did not write, and is kept in {path}")
