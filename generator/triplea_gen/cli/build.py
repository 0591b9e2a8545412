from pathlib import Path
from typing import Annotated

import typer

Variants = Annotated[
    list[str],
    typer.Argument(
        metavar="PATH...",
        help="A folder with variant.yaml, a variant's file, a folder of variants, or a shipped variant's name.",
    ),
]
ArtOption = Annotated[
    str,
    typer.Option(
        "--art",
        metavar="ART",
        help="drawn (our own), none (XML and text only), a map folder or zip, installed (your copy of the variant's "
        "source map) or download (its pinned source).",
    ),
]


def command(
    paths: Variants,
    output: Annotated[Path, typer.Option("--output", "-o", metavar="DIR", help="Where maps go.")] = Path("output"),
    art: ArtOption = "drawn",
) -> None:
    """Compile variants into map folders that TripleA plays.

    Example: triplea-gen build my-variant -o output
    """
    from triplea_gen.commands.building import NO_ART, build_maps, compile_arguments

    maps = compile_arguments(paths)
    if warnings := [warning for games in maps.values() for compiled in games for warning in compiled.warnings]:
        from triplea_gen.commands.report import print_findings

        print_findings(list(dict.fromkeys(warnings)))
    for built in build_maps(maps, output, art):
        print(f"Built {built.folder}: {'; '.join(built.games)}")
        print(f"  Art: {built.art}")
        if built.kept:
            print(f"  Kept from earlier builds of this map: {'; '.join(built.kept)}")
    if art == NO_ART:
        print("TripleA cannot open a map without art. For a playable map, build with --art drawn or --art MAP_FOLDER.")
