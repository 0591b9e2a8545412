from pathlib import Path
from typing import Annotated

import typer


def command(
    name: Annotated[Path, typer.Argument(metavar="NAME", help="The folder to make. The game is named after it.")],
    base: Annotated[
        str | None,
        typer.Option(
            "--from",
            metavar="BASE",
            help="A shipped variant, a variant's path, any game XML, or installed:<map>/<game>. Without it, you get a "
            "tiny game on a board of its own.",
        ),
    ] = None,
    board: Annotated[
        Path | None,
        typer.Option(
            "--board",
            metavar="PICTURE",
            help="Your own board: a picture with dark borders, or a map's polygons.txt. It is copied into the folder.",
        ),
    ] = None,
    names: Annotated[
        Path | None,
        typer.Option(
            "--names",
            metavar="POINTS",
            help="A file like centers.txt, with a point inside each territory of the picture. Without it, the regions "
            "are numbered.",
        ),
    ] = None,
    line_colour: Annotated[
        str | None,
        typer.Option(
            "--line-colour", metavar="RRGGBB", help="The colour of the picture's borders, if they are not dark."
        ),
    ] = None,
) -> None:
    """Start a variant, with a rule test, editor completion and a release workflow.

    Example: triplea-gen new my-variant --from global-1940
    """
    from triplea_gen.commands.report import print_findings
    from triplea_gen.commands.starter import findings_in, start_variant
    from triplea_gen.commands.starter_board import OwnBoard
    from triplea_gen.diagnostics.findings import UsageError

    if base and board:
        raise UsageError("--from builds on a game that has a board, and --board starts a new one. Give one of them.")
    if (names or line_colour) and not board:
        raise UsageError("--names and --line-colour describe a picture. Give that with --board.")
    start_variant(name, base, OwnBoard(board, names, line_colour) if board else None)
    findings = findings_in(name) if board else []
    print_findings(findings)
    folder = f'"{name}"' if " " in str(name) else name
    print(f"Started {name / 'variant.yaml'}. Edit it, and then:")
    for step, purpose in (("preview", "see it"), ("test", "prove its rules"), ("install", "play it in TripleA")):
        print(f"  triplea-gen {step:7} {folder}   to {purpose}")
    if any(finding.severity == "error" for finding in findings):
        print("It will not build until the errors above are mended. The preview shows where they are.")
        raise typer.Exit(1)
