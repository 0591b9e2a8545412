from pathlib import Path
from typing import Annotated

import typer

from triplea_gen.cli.build import ArtOption
from triplea_gen.diagnostics.findings import UsageError


def command(
    paths: Annotated[
        list[str] | None, typer.Argument(metavar="[PATH]...", help="The variants of one map.", show_default=False)
    ] = None,
    art: ArtOption = "drawn",
    site: Annotated[
        Path | None, typer.Option("--site", metavar="DIR", help="Publish this download page instead of a map.")
    ] = None,
    remote: Annotated[str, typer.Option("--remote", metavar="NAME", help="The git remote.")] = "origin",
    branch: Annotated[
        str | None,
        typer.Option("--branch", metavar="NAME", help="By default the remote's default branch; gh-pages for --site."),
    ] = None,
) -> None:
    """Commit a built map to the branch that TripleA's list of maps serves, and push it.

    Run it inside a git checkout, which it leaves as it is.

    Example: triplea-gen publish my-variant
    """
    from triplea_gen.commands.building import compile_arguments
    from triplea_gen.commands.release.package import checked_files
    from triplea_gen.commands.release.publish import Repository, listing_files
    from triplea_gen.commands.report import print_findings
    from triplea_gen.diagnostics.prose import printable
    from triplea_gen.formats.maps import open_map
    from triplea_gen.system.writing import WRITTEN_LIST

    if bool(paths) == bool(site):
        raise UsageError("name the variants of one map, or else a download page with --site")
    if site and not ((site / "index.html").is_file() and (site / WRITTEN_LIST).is_file()):
        raise UsageError(f"{site} is not a download page. Write one with: triplea-gen site PATH -o {site}")
    if art == "none":
        raise UsageError("players cannot open a map without art. Publish with --art drawn.")
    repository = Repository(Path.cwd(), remote)
    if site:
        with open_map(site) as source:
            files = {name: source.read(name) for name in source.sizes if name != WRITTEN_LIST}
        what, branch = "the download page", branch or "gh-pages"
    else:
        maps = compile_arguments(paths or [])
        if len(maps) > 1:
            raise UsageError(f"a repository holds one map, and these are {', '.join(maps)}. Give them the same `map`.")
        (games,) = maps.values()
        files, _, warnings = checked_files(games, art)
        print_findings(warnings)
        files |= listing_files(games, art)
        what = printable("; ".join(f"{each.game.name} {each.version}" for each in games))
        branch = branch or repository.default_branch()
    if commit := repository.publish(branch, files, f"Publish {what}\n"):
        print(f"Published {what} to {branch} as {commit[:10]}")
    else:
        print(f"Nothing to publish: {branch} has {what} already")
