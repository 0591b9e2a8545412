"""Commit built files to a branch of a git remote, leaving the caller's checkout, index and branches alone."""

import os
import re
import subprocess
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path

from triplea_gen.art import board_picture
from triplea_gen.commands.release.site import render_page
from triplea_gen.diagnostics.findings import UsageError
from triplea_gen.diagnostics.prose import printable
from triplea_gen.game.compiled import CompiledGame
from triplea_gen.system.writing import WRITTEN_LIST, replacing

MAKERS_OWN = ("description.html", "preview.png")  # A maker's own versions of these stay.
_LONGEST_DESCRIPTION = 3000
_PREVIEW_WIDTH = 800
_TRIES = 4
_NOBODY = {"NAME": "triplea-gen", "EMAIL": "triplea-gen@localhost"}


def listing_files(games: Sequence[CompiledGame], art: str) -> dict[str, bytes]:
    """What the official list of maps shows beside a download."""
    room, shown = 1500, list(games)
    while len(description := render_page("description.html.j2", games=shown, room=room)) > _LONGEST_DESCRIPTION:
        if room > 40:
            room //= 2
        else:
            shown.pop()
    return {"description.html": description, "preview.png": board_picture(games[0], art, _PREVIEW_WIDTH)}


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
        """The new commit, or None if the branch holds these files already. After a race it starts over."""
        ref = f"refs/heads/{branch}"
        if self._run("check-ref-format", ref).returncode:
            raise UsageError(f'"{branch}" cannot be the name of a branch')
        tries = _TRIES
        while True:
            tip = self._fetch(ref)
            if (commit := self._commit(tip, files, message)) is None:
                return None
            try:
                self._git("push", self.remote, f"{commit}:{ref}")
                return commit
            except UsageError:
                tries -= 1
                if not tries or self._fetch(ref) == tip:
                    raise

    def _fetch(self, ref: str) -> str | None:
        if ref not in self._git("ls-remote", self.remote, ref).split():
            return None
        self._git("fetch", "--no-tags", "--refmap=", self.remote, ref)
        return self._git("rev-parse", "FETCH_HEAD")

    def _commit(self, parent: str | None, files: Mapping[str, bytes], message: str) -> str | None:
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
                self._git("update-index", "--add", "--remove", "-z", "--stdin", given=_write(tree, files))
                if (after := self._git("write-tree")) == before:
                    return None
                return self._git("commit-tree", after, *(["-p", parent] if parent else []), given=message.encode())
            finally:
                self.folder, self._environment = checkout, {}


def _write(tree: Path, files: Mapping[str, bytes]) -> bytes:
    """Put the files in place of those published before. Returns each path that may have changed, as git takes them."""
    with replacing(tree) as folder:
        earlier = folder.written_before()
        theirs = [name for name in MAKERS_OWN if name not in earlier and (tree / name).exists()]
        ours = {name: data for name, data in files.items() if name not in theirs}
        try:
            folder.replace_with(ours)
        except UsageError as error:
            found = str(error).replace(f"{tree.resolve()}{os.sep}", "").partition(" Move it")[0]
            raise UsageError(f"on that branch, {found} Remove it there, or choose another --branch.") from None
    return b"".join(name.encode() + b"\0" for name in sorted({*earlier, *ours, WRITTEN_LIST}))
