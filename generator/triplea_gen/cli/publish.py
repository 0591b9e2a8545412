from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from triplea_gen.cli.build import ArtOption
from triplea_gen.diagnostics.findings import UsageError
from triplea_gen.diagnostics.prose import counted, few, printable

if TYPE_CHECKING:
    from triplea_gen.commands.release.publish import Publication, Repository

_CHANGES = {"A": "add", "D": "remove"}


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
    adopt: Annotated[
        bool, typer.Option("--adopt", help="Take over a branch that has the map already. It shows what would change.")
    ] = False,
    yes: Annotated[bool, typer.Option("--yes", help="With --adopt: make those changes.")] = False,
    uncommitted: Annotated[bool, typer.Option("--uncommitted", help="Publish sources that are not committed.")] = False,
) -> None:
    """Commit a built map to the branch that TripleA's list of maps serves, and push it.

    Run it inside a git checkout, which it leaves as it is.

    Example: triplea-gen publish my-variant
    """
    from triplea_gen.commands.release.publish import Repository
    from triplea_gen.formats.maps import open_map
    from triplea_gen.system.writing import WRITTEN_LIST

    if bool(paths) == bool(site):
        raise UsageError("name the variants of one map, or else a download page with --site")
    if site and not ((site / "index.html").is_file() and (site / WRITTEN_LIST).is_file()):
        raise UsageError(f"{site} is not a download page. Write one with: triplea-gen site PATH -o {site}")
    if art == "none":
        raise UsageError("players cannot open a map without art. Publish with --art drawn.")
    if (site and adopt) or (yes and not adopt):
        raise UsageError("--adopt is for a map, and --yes goes with --adopt")
    repository = Repository(Path.cwd(), remote)
    if site:
        with open_map(site) as source:
            files = {name: source.read(name) for name in source.sizes if name != WRITTEN_LIST}
        what, branch = "the download page", branch or "gh-pages"
        _report(repository.publish(branch, files, f"Publish {what}\n"), what, branch)
    else:
        _publish_map(repository, paths or [], art, branch, adopt=adopt, yes=yes, uncommitted=uncommitted)


def _publish_map(
    repository: "Repository",
    paths: list[str],
    art: str,
    asked: str | None,
    *,
    adopt: bool,
    yes: bool,
    uncommitted: bool,
) -> None:
    from triplea_gen.commands.building import compile_arguments
    from triplea_gen.commands.release.listing import listing_files
    from triplea_gen.commands.release.package import checked_files
    from triplea_gen.commands.release.publish import warn_of_undone
    from triplea_gen.commands.report import print_findings

    maps = compile_arguments(paths)
    if len(maps) > 1:
        raise UsageError(f"a repository holds one map, and these are {', '.join(maps)}. Give them the same `map`.")
    (games,) = maps.values()
    own_maps = [each.art.own_map.folder for each in games if each.art.own_map]
    sources = [*own_maps, *(path for each in games for path in (*each.sources, *each.art.folders))]
    if not uncommitted:
        repository.refuse_uncommitted(sources, even_if_all_new=bool(own_maps))
    files, _, warnings = checked_files(games, art)
    print_findings(warnings)
    built = set(files)
    adopted = built if adopt else set()
    files |= listing_files(games, art, files)
    what = printable("; ".join(f"{each.game.name} {each.version}" for each in games))
    branch = asked or repository.default_branch()

    def prepare() -> "Publication":
        publication = repository.prepare(branch, files, f"Publish {what}\n", adopted)
        repository.refuse_stale(sources, publication, branch)
        repository.refuse_unplayable(publication, branch, files)
        # Others work on a published map too, and may not know of its sources.
        if own_maps and not adopt and (undone := [name for name in publication.edits.undone if name in built]):
            raise UsageError(
                f"somebody edited or removed {printable(few(undone))} on {branch}, and publishing would undo it. "
                "Make the same change in the sources; `git log -p` shows it. If that is done already, "
                "or the change is to go, give --adopt."
            )
        if adopt and publication.commit:
            _show(repository.changes(publication), len(files), branch, publication.edits.undone)
        for name in publication.edits.kept:
            print(printable(f"The {name} on {branch} is somebody's own, and stays."))
        return publication

    if adopt and not yes:
        prepare()
        print("Nothing was published. To go ahead, run this again with --yes.")
        return
    publication = repository.push(branch, prepare)
    warn_of_undone(publication, branch)
    _report(publication.commit, what, branch)
    if publication.commit and repository.is_on(branch):
        print(f"Your checkout is now behind {branch}. Run `git pull --no-rebase` before you push or publish again.")


def _show(changes: dict[str, str], built: int, branch: str, undone: list[str]) -> None:
    same = built - sum(letter != "D" for letter in changes.values())
    print(f"Adopting {branch} changes {counted(len(changes), 'file')}. {same:,} others of the map stay as they are.")
    for name, letter in changes.items():
        remark = ", which undoes somebody's change" if name in undone else ""
        print(printable(f"  {_CHANGES.get(letter, 'replace')} {name}{remark}"))


def _report(commit: str | None, what: str, branch: str) -> None:
    if commit:
        print(f"Published {what} to {branch} as {commit[:10]}")
    else:
        print(f"Nothing to publish: {branch} has {what} already")
