"""Put packages into their folder, in place of earlier ones and of nothing else."""

import hashlib
import json
import logging
import re
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path

from triplea_gen.commands.release.package import MARK, WRITTEN, Package, manifest_bytes
from triplea_gen.diagnostics.findings import UsageError
from triplea_gen.diagnostics.prose import printable
from triplea_gen.system.disk import clear, locked, rename, uninterrupted, write_new
from triplea_gen.system.ownership import Origin, in_the_way, keep_edits, origin_of, sum_of

Files = dict[str, bytes]


def write_packages(packages: Sequence[Package], folder: Path) -> None:
    """Everything is written aside first, so a full disk changes nothing."""
    if folder.exists() and not folder.is_dir():
        raise UsageError(f"{folder} is a file, but the packages must go in a folder. Choose another with -o.")
    folder.mkdir(parents=True, exist_ok=True)
    work = folder / ".triplea-gen-packaging"
    with locked(folder / ".triplea-gen-packaging-lock"):
        versions = [_versions(package, folder) for package in packages]
        changed = [(old, new) for old, new, _ in versions if old != new]
        for package, (old, _, edited) in zip(packages, versions, strict=True):
            _tell_of_dropped_games(package, old.get(package.manifest_name, b"{}"))
            if edited:
                keep_edits(folder / package.map_name, edited)
        clear(work)
        try:
            (work / "old").mkdir(parents=True)
            for _, new in changed:
                for name, data in new.items():
                    write_new(work / name, data)
            with uninterrupted():
                for old, new in changed:
                    _put_in_place(list(old), list(new), work, folder)
        except OSError as error:
            error.filename = str(folder)
            raise
        finally:
            clear(work)


def _tell_of_dropped_games(package: Package, earlier_manifest: bytes) -> None:
    try:
        earlier = {str(game["id"]): str(game["name"]) for game in json.loads(earlier_manifest)["games"]}
    except (KeyError, TypeError, ValueError):
        return
    staying = {game.id for game in package.games}
    if dropped := [name for game_id, name in earlier.items() if game_id not in staying]:
        advice = "To have all the games of one map, package their variants in one command."
        remark = f"warning: {package.file_name} no longer has: {'; '.join(dropped)}. {advice}"
        logging.getLogger("triplea_gen").warning(printable(remark))


def _put_in_place(old: list[str], new: list[str], work: Path, folder: Path) -> None:
    """No system replaces several files in one step. So what describes the old zip goes first, and what describes the
    new one comes last: a kill in between leaves a whole zip, and nothing beside it that is untrue of it."""
    archive, *beside = new
    with ExitStack() as undo:
        for name in reversed(old):
            if name != archive:
                rename(folder / name, work / "old" / name)
                undo.callback(rename, work / "old" / name, folder / name)
        rename(work / archive, folder / archive)  # Windows refuses this while a program has the old zip open.
        undo.pop_all()
    for name in beside:
        rename(work / name, folder / name)


def _versions(package: Package, folder: Path) -> tuple[Files, Files, Files]:
    """The earlier files that go, those that come, and the edited ones among the first. Raises `UsageError`."""
    new = package.files()
    names = [package.file_name, package.checksum_name, package.manifest_name, package.notes_name]
    found = {name: (folder / name).read_bytes() for name in names if (folder / name).is_file()}
    origins, written = _origins(package, found)
    notes = package.notes_name
    if notes in new and origins.get(notes) is Origin.EDITED and written.get(notes) == sum_of(new[notes]):
        del new[notes]  # Notes are there to be edited, and there is nothing new to say.
    differing = [name for name in new if name in found and found[name] != new[name]]
    blocked = [name for name in differing if origins[name] is Origin.FOREIGN]
    if blocked := blocked + [name for name in new if (folder / name).is_dir()]:
        raise in_the_way([folder / blocked[0]])
    old = {name: data for name, data in found.items() if name in new or origins[name] is Origin.OURS}
    return old, new, {name: found[name] for name in differing if origins[name] is Origin.EDITED}


def _origins(package: Package, found: Files) -> tuple[dict[str, Origin], dict[str, object]]:
    """Whose each earlier file is, and the earlier manifest's record of what we wrote."""
    try:
        manifest = json.loads(found.get(package.manifest_name, b""))
    except (ValueError, RecursionError):
        manifest = None
    written: dict[str, object] = {}
    judged = dict(found)
    if isinstance(manifest, dict) and str(manifest.get("generator")).startswith("triplea-gen"):
        record = manifest.pop(WRITTEN, None)
        judged[package.manifest_name] = manifest_bytes(manifest)
        if isinstance(record, dict):
            written = record
        else:  # Release 1 kept only the zip's checksum, so its notes may have been edited.
            archive = found.get(package.file_name, b"")
            is_same = hashlib.sha256(archive).hexdigest() == manifest.get("sha256")
            written = {package.file_name: sum_of(archive) if is_same else None}
            written[package.manifest_name] = sum_of(judged[package.manifest_name])
            written |= {package.notes_name: None} if manifest.get("release_notes") else {}
    elif found.get(package.file_name, b"").endswith(MARK):  # A run was killed before it wrote the manifest.
        written[package.file_name] = sum_of(found[package.file_name])
    checksum = found.get(package.checksum_name, b"")
    if re.fullmatch(rb"[0-9a-f]{64}  " + re.escape(package.file_name.encode()) + rb"\n", checksum):
        written[package.checksum_name] = sum_of(checksum)
    return {name: origin_of(name, data, written) for name, data in judged.items()}, written
