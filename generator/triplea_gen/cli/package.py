from pathlib import Path
from typing import Annotated

import typer

from triplea_gen.cli.build import ArtOption, Variants

Previous = Annotated[
    list[Path] | None,
    typer.Option(
        "--previous",
        metavar="ZIP",
        help="The last release, to say what has changed since. With several maps, repeat it or name a folder of zips.",
    ),
]


def command(
    paths: Variants,
    output: Annotated[Path, typer.Option("--output", "-o", metavar="DIR", help="Where the zips go.")] = Path("output"),
    art: ArtOption = "drawn",
    previous: Previous = None,
) -> None:
    """Check variants and pack each map as a zip, with a checksum and a manifest.

    Example: triplea-gen package my-variant -o dist --previous old/my_variant.zip
    """
    from triplea_gen.commands.building import NO_ART, compile_arguments
    from triplea_gen.commands.release.package import make_packages
    from triplea_gen.commands.release.package_folder import write_packages
    from triplea_gen.commands.report import print_findings
    from triplea_gen.diagnostics.prose import printable

    packages = make_packages(compile_arguments(paths), art, previous or ())
    print_findings(dict.fromkeys(warning for package in packages for warning in package.warnings))
    write_packages(packages, output)
    for package in packages:
        games = "; ".join(f"{each.game.name} {each.version}" for each in package.games)
        print(printable(f"Packed {output / package.file_name}: {games}"))
        print(printable(f"  Art: {package.art}"))
        print(f"  SHA-256: {package.sha256}")
        if package.changes:
            print(f"  Release notes: {output / package.notes_name}")
    if art == NO_ART:
        print("TripleA cannot open a map without art. For players, package with --art drawn.")
