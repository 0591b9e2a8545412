import sys
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from triplea_gen.diagnostics.findings import UsageError
from triplea_gen.game.engines import ENGINES


class FormatChoice(StrEnum):
    TEXT = "text"
    JSON = "json"
    GITHUB = "github"
    SARIF = "sarif"


if TYPE_CHECKING:
    EngineChoice = StrEnum
else:
    EngineChoice = StrEnum("EngineChoice", {engine: engine for engine in ENGINES})


def command(
    paths: Annotated[
        list[str],
        typer.Argument(metavar="PATH...", help="Variants, game XML files, map folders, zips, or folders of these."),
    ],
    format: Annotated[FormatChoice, typer.Option("--format", help="How to print findings.")] = FormatChoice.TEXT,
    engine: Annotated[
        EngineChoice | None,
        typer.Option(
            "--engine",
            help="The TripleA to judge for. By default XML and maps are judged for current, and a variant for its own "
            "engine and every later one.",
        ),
    ] = None,
    strict: Annotated[bool, typer.Option("--strict", help="Fail on warnings too.")] = False,
    list_all: Annotated[
        bool, typer.Option("--all", help="In text, show each finding in full, not one for each cause.")
    ] = False,
    baseline: Annotated[
        Path | None, typer.Option("--baseline", metavar="FILE", help="Leave out the warnings that this file records.")
    ] = None,
    record: Annotated[
        Path | None,
        typer.Option("--record-baseline", metavar="FILE", help="Write today's warnings to this file, for --baseline."),
    ] = None,
) -> None:
    """Find every fault in variants, games and maps, without Java.

    Example: triplea-gen check my-variant games/big_world.xml some_map.zip
    """
    from triplea_gen.commands.checking import check_inputs, find_inputs
    from triplea_gen.commands.report import print_findings, summary
    from triplea_gen.diagnostics.prose import counted, printable

    if baseline and record:
        raise UsageError("give --record-baseline once, and --baseline from then on; not both.")
    inputs, is_misused = [], False
    for path in paths:
        try:
            inputs += find_inputs(path)
        except (UsageError, OSError) as error:
            print(f"error: {printable(str(error))}", file=sys.stderr)
            is_misused = True
    if not inputs:
        raise typer.Exit(2)
    inputs = list(dict.fromkeys(inputs))
    findings = check_inputs(inputs, engine.value if engine else None)
    remark = ""
    if file := baseline or record:
        from triplea_gen.commands.baseline import beyond_baseline, read_baseline, record_baseline

        if record and not is_misused:
            record_baseline(findings, record)
        if baseline or not is_misused:
            new = beyond_baseline(findings, read_baseline(file), file)
            remark = f" Left out: {counted(len(findings) - len(new), 'known warning')} of {printable(str(file))}."
            findings = new
    print_findings(findings, format.value, grouped=not list_all)
    sys.stdout.flush()
    print(f"Checked {counted(len(inputs), 'input')}: {summary(findings)}.{remark}", file=sys.stderr)
    failed = any(strict or finding.severity == "error" for finding in findings)
    raise typer.Exit(2 if is_misused else int(failed))
