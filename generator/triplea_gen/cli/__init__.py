"""The command line. Each command is the function `command` of one module here, imported only when it is needed."""

import atexit
import gc
import io
import sys
from importlib import import_module
from typing import Annotated

import typer

from triplea_gen import __version__
from triplea_gen.diagnostics.findings import Failed, UsageError

COMMANDS = {
    "new": "new",
    "build": "build",
    "check": "check",
    "preview": "preview",
    "test": "test",
    "playtest": "playtest",
    "list": "list_names",
    "explain": "explain",
    "import": "import_game",
    "diff": "diff",
    "package": "package",
    "site": "site",
    "publish": "publish",
    "install": "install",
}


def _print_version(asked: bool) -> None:
    if asked:
        print(f"triplea-gen {__version__}")
        raise typer.Exit


def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    """Compile short YAML variants into validated, playable TripleA maps.

    Start with: triplea-gen new my-variant --from global-1940
    """


def make_app(only: str | None = None) -> typer.Typer:
    app = typer.Typer(no_args_is_help=True, pretty_exceptions_enable=False, rich_markup_mode=None)
    app.callback()(_options)
    for name, module in COMMANDS.items():
        if only in (None, name):
            app.command(name)(import_module(f"{__name__}.{module}").command)
    return app


def main(arguments: list[str] | None = None) -> None:
    # A game is many small objects that live to the end, so frequent collections only cost time.
    gc.set_threshold(1_000_000, 50, 50)
    atexit.register(gc.freeze)
    arguments = sys.argv[1:] if arguments is None else arguments
    for stream in (sys.stdout, sys.stderr):
        # Pipes get UTF-8 whatever the locale, and a terminal that lacks a letter shows an escape instead of failing.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="backslashreplace")
    if sys.platform == "win32":
        from triplea_gen.cli.windows_arguments import as_meant

        arguments = as_meant(arguments)
    asked = arguments[0] if arguments and arguments[0] in COMMANDS else None
    try:
        make_app(asked)(arguments, prog_name="triplea-gen")
    except UsageError as error:
        print(f"error: {error}", file=sys.stderr)
        sys.exit(2)
    except Failed as failure:
        from triplea_gen.commands.report import print_findings

        print_findings(failure.findings)
        sys.exit(1)
    except MemoryError:
        print("error: this input needs more memory than there is. Make it smaller, or free some.", file=sys.stderr)
        sys.exit(1)
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        print(f"error: {place}{error.strerror or error}. Mend that and run the command again.", file=sys.stderr)
        sys.exit(2 if isinstance(error, FileNotFoundError) else 1)
