import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer


def command(
    path: Annotated[
        str,
        typer.Argument(metavar="PATH", help="A variant, a shipped variant's name, a game XML, a map folder or a zip."),
    ],
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FILE", help="Write the page as one HTML file, and stop.")
    ] = None,
    port: Annotated[
        int | None, typer.Option("--port", min=0, max=65535, help="By default 8040, or a free one if that is taken.")
    ] = None,
    art: Annotated[
        str | None,
        typer.Option("--art", metavar="ART", help="As for build. By default a map's own art, and otherwise drawn."),
    ] = None,
    game: Annotated[
        str | None, typer.Option("--game", metavar="NAME", help="Which game of a map to show. By default the first.")
    ] = None,
    browser: Annotated[
        bool, typer.Option("--open/--no-open", help="Open the page in your browser, when run from a terminal.")
    ] = True,
) -> None:
    """Show a game in the browser, and again each time that you save it.

    Example: triplea-gen preview my-variant
    """
    from triplea_gen.commands.preview.shown_game import subject_of
    from triplea_gen.commands.report import print_findings
    from triplea_gen.diagnostics.findings import Failed, UsageError

    if output and output.suffix.lower() not in (".html", ".htm"):
        raise UsageError(f"the page is HTML, so {output} would mislead. Give -o a name that ends in .html.")
    started = time.time()
    subject = subject_of(path, art, game)
    if output:
        from triplea_gen.commands.preview.page import SIGNATURE, page_html
        from triplea_gen.system.writing import write_markup

        if subject.is_broken:
            raise Failed(subject.findings)
        write_markup(output, page_html(subject), SIGNATURE)
        print(f"Wrote {output}")
        return

    from triplea_gen.commands.preview.server import serve

    def announce(address: str) -> None:
        print(address, flush=True)
        print_findings(subject.findings if subject.is_broken else [], stream=sys.stderr)
        print("Showing it there, and again on every save. Press Ctrl+C to stop.", file=sys.stderr)
        if browser and sys.stdout.isatty():
            import webbrowser

            webbrowser.open(address)

    with suppress(KeyboardInterrupt):
        serve(subject, port, started, announce)
