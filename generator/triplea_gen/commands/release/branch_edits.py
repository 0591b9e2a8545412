"""What somebody did on a branch to the files that we published there."""

import os
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from pathlib import Path

from triplea_gen.commands.release.listing import THUMBNAILS, is_for_the_listing
from triplea_gen.system.ownership import Origin, Sums, origin_of


@dataclass
class BranchEdits:
    kept: list[str]  # Somebody's own files, which stay as they are.
    undone: list[str]  # Published files that somebody edited or removed, and that these files would replace.


def branch_edits(tree: Path, written: Sums, files: Mapping[str, bytes], adopt: Collection[str]) -> BranchEdits:
    """`tree` is the branch, and `written` the list that the last `publish` left there."""
    is_map = "map.yml" in files

    def is_theirs(name: str) -> bool:
        path = tree / name
        if path.is_symlink() or not path.is_file():
            return os.path.lexists(path)
        # The branch's .gitattributes may have git change line ends, which is nobody's edit.
        data = path.read_bytes()
        unix = data.replace(b"\r\n", b"\n")
        forms = (data, unix, unix.replace(b"\n", b"\r\n"))
        return not any(form == files.get(name) or origin_of(name, form, written) is Origin.OURS for form in forms)

    def may_stay(name: str) -> bool:
        """The engine reads nothing beside the map, such as a README, so the game is the same with their version."""
        if name in adopt and not written:
            return False
        return is_for_the_listing(name) or (is_map and name != "map.yml" and not name.startswith("map/"))

    thumbnails = (path.relative_to(tree).as_posix() for path in tree.glob(f"{THUMBNAILS}*_mini.png"))
    has_thumbnail = any(map(is_theirs, thumbnails))
    edits = BranchEdits([], [])
    for name in files:
        is_absent = not os.path.lexists(tree / name)
        if may_stay(name) and (is_theirs(name) or (is_absent and has_thumbnail and name.endswith("_mini.png"))):
            edits.kept.append(name)
        elif name in written and (is_absent or is_theirs(name)):
            edits.undone.append(name)
    dropped = (path.relative_to(tree).as_posix() for path in tree.rglob("*"))
    edits.kept += sorted(name for name in dropped if name in written and name not in files and is_theirs(name))
    return edits
