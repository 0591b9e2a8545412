import json
from enum import StrEnum
from typing import Annotated

import typer


class NameKind(StrEnum):
    PLAYERS = "players"
    SIDES = "sides"
    TERRITORIES = "territories"
    REGIONS = "regions"
    UNITS = "units"
    STEPS = "steps"
    TECHNOLOGIES = "technologies"
    RELATIONSHIPS = "relationships"
    RULES = "rules"


class ListFormat(StrEnum):
    TEXT = "text"
    JSON = "json"


def command(
    path: Annotated[
        str | None,
        typer.Argument(metavar="[PATH]", help="A variant, a shipped variant's name or a game XML.", show_default=False),
    ] = None,
    kind: Annotated[
        NameKind | None,
        typer.Argument(metavar="[KIND]", help=f"Only one of: {', '.join(NameKind)}.", show_default=False),
    ] = None,
    format: Annotated[ListFormat, typer.Option("--format", help="How to print them.")] = ListFormat.TEXT,
) -> None:
    """List the shipped variants, or the names that one variant has.

    Example: triplea-gen list global-1940 regions
    """
    from triplea_gen.describe.overview.naming import names_in, shipped_titles
    from triplea_gen.diagnostics.prose import printable

    if path is None:
        lists = {"variants": shipped_titles()}
    else:
        from triplea_gen.pipeline import open_game

        lists = {name: names for name, names in names_in(open_game(path)).items() if kind in (None, name)}
    if format == ListFormat.JSON:
        print(json.dumps(lists, indent=2))
        return
    has_headings = len(lists) > 1
    indent = "  " if has_headings else ""
    for heading, names in lists.items():
        if has_headings and names:
            print(f"{heading.capitalize()} ({len(names)})")
        width = min(max(map(len, names), default=0), 32)
        for name, about in names.items():
            print(printable(f"{indent}{name:{width}}  {about}".rstrip()))
