"""Commit built files to a branch of a git remote, leaving the caller's checkout, index and branches alone."""

import logging
import os
import re
import subprocess
import tempfile
import zipfile
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from triplea_gen.commands.release.branch_edits import BranchEdits, branch_edits
from triplea_gen.commands.release.downloaded_tree import refuse_unplayable
from triplea_gen.diagnostics.findings import UsageError
from triplea_gen.diagnostics.prose import few, printable
from triplea_gen.system.writing import WRITTEN_LIST, replacing

_TRIES = 4
_NOBODY = {"NAME": "triplea-gen", "EMAIL": "triplea-gen@localhost"}


@dataclass
class Publication:
    """A commit that is ready to be pushed."""

    tip: str | None
    commit: str | None  # None if the branch holds these files already.
    edits: BranchEdits


class Repository:
    def __init__(self, folder: Path, remote: str) -> None:
        if remote.startswith("-"):
            raise UsageError(f'"{remote}" is not the name or address of a remote')
        self.folder, self.remote = folder, remote
        self._environment: dict[str, str] = {}
        self._git("rev-parse", "--git-dir")

    def _run(self, *arguments: str, given: bytes = b"") -> subprocess.CompletedProcess[bytes]:
        # Built files go in byte for byte, so that their checksums hold on every system.
        command = ["git", "-C", str(self.folder), "-c", "core.autocrlf=false", "-c", "core.sparseCheckout=false"]
        try:
            return subprocess.run(
                [*command, *arguments], input=given, capture_output=True, env=os.environ | self._environment
            )
        except FileNotFoundError:
            raise UsageError("publish needs git, which is not installed") from None

    def _git(self, *arguments: str, given: bytes = b"") -> str:
        run = self._run(*arguments, given=given)
        if run.returncode:
            raise UsageError(f"git {arguments[0]} failed: {printable(run.stderr.decode(errors='replace').strip())}")
        return run.stdout.decode(errors="replace").strip()

    def default_branch(self) -> str:
        heads = self._git("ls-remote", "--symref", self.remote, "HEAD")
        if match := re.search(r"^ref: refs/heads/(\S+)\tHEAD", heads, re.MULTILINE):
            return match[1]
        raise UsageError(f"{self.remote} has no default branch yet. Push one, or name a branch with --branch.")

    def publish(self, branch: str, files: Mapping[str, bytes], message: str) -> str | None:
        """The new commit, or None if the branch holds these files already."""
        publication = self.push(branch, lambda: self.prepare(branch, files, message))
        warn_of_undone(publication, branch)
        return publication.commit

    def prepare(
        self, branch: str, files: Mapping[str, bytes], message: str, adopt: Collection[str] = ()
    ) -> Publication:
        """The files named in `adopt` may be replaced, though we did not publish them."""
        if self._run("check-ref-format", f"refs/heads/{branch}").returncode:
            raise UsageError(f'"{branch}" cannot be the name of a branch')
        return self._commit(self._fetch(f"refs/heads/{branch}"), files, message, adopt)

    def push(self, branch: str, prepare: Callable[[], Publication]) -> Publication:
        """After a race it starts over."""
        ref, tries = f"refs/heads/{branch}", _TRIES
        while (publication := prepare()).commit:
            try:
                self._git("push", self.remote, f"{publication.commit}:{ref}")
                break
            except UsageError:
                tries -= 1
                if not tries or self._fetch(ref) == publication.tip:
                    raise
        return publication

    def is_on(self, branch: str) -> bool:
        """Whether the checkout's own branch is that one, so that a commit there leaves it behind."""
        return (
            self._run("symbolic-ref", "--quiet", "HEAD").stdout.decode(errors="replace").strip()
            == f"refs/heads/{branch}"
        )

    def changes(self, publication: Publication) -> dict[str, str]:
        """Each path that the commit changes, and git's letter for how: A, D or M."""
        fields = self._git(
            "diff-tree", "-r", "-z", "--root", "--no-commit-id", "--name-status", str(publication.commit)
        ).split("\0")
        return {name: letter for letter, name in zip(fields[::2], fields[1::2], strict=False) if name != WRITTEN_LIST}

    def _inside(self, paths: Iterable[Path]) -> list[str]:
        """Those of the paths that lie in this checkout, as git takes them."""
        top = Path(
            self._run("rev-parse", "--show-toplevel").stdout.decode(errors="replace").strip() or self.folder
        ).resolve()
        inside = (path.resolve().relative_to(top) for path in paths if path.resolve().is_relative_to(top))
        return [f":(top,literal){path.as_posix()}" for path in dict.fromkeys(inside)]

    def refuse_uncommitted(self, sources: Iterable[Path], even_if_all_new: bool) -> None:
        """Nobody could make the published map again. Sources that git has never been given are the maker's affair."""
        paths = self._inside(sources)
        if paths and (even_if_all_new or self._git("ls-files", "--", *paths)):
            status = self._run("status", "--porcelain", "-z", "--no-renames", "--untracked-files=all", "--", *paths)
            if changed := [entry[3:] for entry in status.stdout.decode(errors="replace").split("\0") if entry]:
                raise UsageError(
                    f"these sources have changes that are not committed: {printable(few(changed))}. "
                    "Commit them, so that the published map can be made again, or give --uncommitted."
                )

    def refuse_stale(self, sources: Iterable[Path], publication: Publication, branch: str) -> None:
        """A map built from older sources than the branch has would undo somebody's work."""
        paths = self._inside(sources)
        if (
            paths
            and publication.tip
            and self._run("diff", "--quiet", f"HEAD...{publication.tip}", "--", *paths).returncode == 1
        ):
            raise UsageError(f"{branch} has changes to these sources that you lack. Run `git pull`, then publish.")

    def refuse_unplayable(self, publication: Publication, branch: str, built: Collection[str]) -> None:
        """The checkout's own commits count too, since they will be pushed to the same branch."""
        downloaded = self._archived(str(publication.commit or publication.tip))
        if (
            self.is_on(branch)
            and self._run("merge-base", "--is-ancestor", "HEAD", str(publication.tip)).returncode == 1
        ):
            downloaded |= self._archived("HEAD")
        refuse_unplayable(downloaded, built)

    def _archived(self, commit: str) -> set[str]:
        with tempfile.TemporaryDirectory() as scratch:
            archive = Path(scratch, "download.zip")
            self._git(
                f"--git-dir={self._git('rev-parse', '--absolute-git-dir')}", "archive", "-0", "-o", str(archive), commit
            )
            with zipfile.ZipFile(archive) as opened:
                return {name for name in opened.namelist() if not name.endswith("/")}

    def _fetch(self, ref: str) -> str | None:
        if ref not in self._git("ls-remote", self.remote, ref).split():
            return None
        self._git("fetch", "--no-tags", "--refmap=", self.remote, ref)
        return self._git("rev-parse", "FETCH_HEAD")

    def _commit(
        self, parent: str | None, files: Mapping[str, bytes], message: str, adopt: Collection[str]
    ) -> Publication:
        is_known = not self._run("var", "GIT_COMMITTER_IDENT").returncode
        who = {f"GIT_{role}_{key}": value for role in ("AUTHOR", "COMMITTER") for key, value in _NOBODY.items()}
        git_dir, checkout = self._git("rev-parse", "--absolute-git-dir"), self.folder
        with tempfile.TemporaryDirectory() as scratch:
            tree = Path(scratch, "tree")
            tree.mkdir()
            places = {"GIT_DIR": git_dir, "GIT_WORK_TREE": str(tree), "GIT_INDEX_FILE": str(Path(scratch, "index"))}
            self.folder, self._environment = tree, places | ({} if is_known else who)
            try:
                self._git("read-tree", parent or "--empty")
                self._git("checkout-index", "--all")
                before = self._git("write-tree")
                with replacing(tree) as folder:
                    edits = branch_edits(tree, folder.sums, files, adopt)
                ours = {name: data for name, data in files.items() if name not in edits.kept}
                adopt = [name for name in adopt if name in ours]
                self._git("update-index", "--add", "--remove", "-z", "--stdin", given=_write(tree, ours, adopt))
                if (after := self._git("write-tree")) == before:
                    return Publication(parent, None, edits)
                commit = self._git("commit-tree", after, *(["-p", parent] if parent else []), given=message.encode())
                return Publication(parent, commit, edits)
            finally:
                self.folder, self._environment = checkout, {}


def warn_of_undone(publication: Publication, branch: str) -> None:
    if publication.commit and (undone := publication.edits.undone):
        remark = (
            f"warning: somebody edited or removed {few(undone)} on {branch}, and this undoes it. "
            f"Their version is in commit {str(publication.tip)[:10]}."
        )
        logging.getLogger("triplea_gen").warning(printable(remark))


def _write(tree: Path, files: Mapping[str, bytes], adopt: Collection[str]) -> bytes:
    """Put the files in place of those published before. Returns each path that may have changed, as git takes them."""
    for path in (tree / name for name in adopt):
        if path.parent.resolve().is_relative_to(tree.resolve()) and (path.is_symlink() or path.is_file()):
            path.unlink()
    with replacing(tree) as folder:
        earlier = folder.written_before()
        try:
            folder.replace_with(files, is_under_git=True)
        except UsageError as error:
            found = str(error).replace(f"{tree.resolve()}{os.sep}", "").partition(" Move it")[0]
            advice = "Remove it there" if adopt else "If this is the map's own repository, give --adopt"
            raise UsageError(f"on that branch, {found} {advice}, or choose another --branch.") from None
    return b"".join(name.encode() + b"\0" for name in sorted({*earlier, *files, WRITTEN_LIST}))
