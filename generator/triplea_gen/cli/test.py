import sys
from contextlib import ExitStack
from pathlib import Path
from typing import Annotated

import typer

Triplea = Annotated[
    Path | None,
    typer.Option("--triplea", metavar="PATH", help="The folder or jar of the TripleA to use, if it is not found."),
]
Java = Annotated[
    Path | None, typer.Option("--java", metavar="PATH", help="The Java to run it on: its folder, or its java program.")
]


def command(
    paths: Annotated[
        list[str],
        typer.Argument(metavar="PATH...", help="Variants, as for build, or files in a variant's tests folder."),
    ],
    triplea: Triplea = None,
    java: Java = None,
    words: Annotated[
        list[str] | None,
        typer.Option(
            "-k", metavar="TEXT", help="Run only tests with this in their name or file name. May be repeated."
        ),
    ] = None,
    jobs: Annotated[
        int | None, typer.Option("--jobs", "-j", min=1, max=64, metavar="N", help="How many engines run at once.")
    ] = None,
    timeout: Annotated[float, typer.Option(min=0.001, metavar="SECONDS", help="How long one test may take.")] = 120,
    junit: Annotated[
        Path | None, typer.Option("--junit", "--junit-xml", metavar="FILE", help="Write JUnit XML here too.")
    ] = None,
    require_coverage: Annotated[
        bool, typer.Option("--require-coverage", help="Fail unless each rule is seen to apply and not to apply.")
    ] = False,
    inherited: Annotated[bool, typer.Option("--inherited", help="Count inherited rules in the coverage too.")] = False,
    verbose: Annotated[bool, typer.Option("--verbose", "-v", help="List the tests that pass too.")] = False,
) -> None:
    """Run variants' rule tests in the real TripleA engine.

    Example: triplea-gen test my-variant -k objectives
    """
    from triplea_gen.commands.ruletests import reports
    from triplea_gen.commands.ruletests.choosing import choose_tests, usual_jobs
    from triplea_gen.commands.ruletests.coverage import coverage
    from triplea_gen.commands.ruletests.running import run_tests
    from triplea_gen.diagnostics.prose import printable
    from triplea_gen.engine.locate import find_installation
    from triplea_gen.engine.worker import Worker
    from triplea_gen.system.writing import write_markup

    installation = find_installation(triplea, java)
    tests, whole_suites = choose_tests(paths, words or [], require_coverage)
    print(f"Running on {installation}", file=sys.stderr)
    outcomes = []
    with ExitStack() as stack:
        workers = [stack.enter_context(Worker(installation)) for _ in range(jobs or usual_jobs(len(tests)))]
        for outcome in run_tests(tests, workers, timeout):
            outcomes.append(outcome)
            if not outcome.passed:
                print(reports.failure_text(outcome), end="\n\n", flush=True)
            elif verbose:
                print(printable(f"passed {outcome.test.name} ({outcome.seconds:.2f} s)"), flush=True)
            elif sys.stderr.isatty():
                print(f"{len(outcomes)}/{len(tests)}", end="\r", file=sys.stderr, flush=True)
    seen = {suite: coverage(suite, outcomes, inherited) for suite in whole_suites}
    for suite, covered in seen.items():
        print(reports.coverage_text(suite, covered))
    if junit:
        write_markup(junit, reports.junit_xml(outcomes, seen if require_coverage else {}), b"<testsuite")
    failed = sum(not outcome.passed for outcome in outcomes)
    print(f"{len(outcomes) - failed} passed, {failed} failed")
    if failed or (require_coverage and any(covered.gaps for covered in seen.values())):
        raise typer.Exit(1)
