"""A map as one zip that every engine installs, with its checksum, manifest and release notes."""

import hashlib
import io
import json
import zipfile
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from triplea_gen import __version__
from triplea_gen.art.assembly import is_own_map
from triplea_gen.commands.building import NO_ART, build_files
from triplea_gen.commands.release.changes import Changes, changes_since, previous_releases
from triplea_gen.commands.release.map_faults import faults_around, without_published_faults
from triplea_gen.commands.release.rulebooks import RULEBOOKS, rulebooks_file
from triplea_gen.compiler.identity import asset_name_warnings
from triplea_gen.diagnostics.findings import Failed, Finding, Impact
from triplea_gen.formats.maps.source import in_memory
from triplea_gen.game.compiled import CompiledGame
from triplea_gen.system.ownership import sum_of
from triplea_gen.system.parallel import in_parallel
from triplea_gen.system.writing import check_name

OWN_ART = ("drawn", NO_ART)
MARK = b"Packed by triplea-gen"
WRITTEN = "written"  # The manifest's record of what we wrote. Its own sum leaves that record out.
_PACKED_ALREADY = (".png", ".jpeg", ".jpg", ".gif", ".mp3")


@dataclass(slots=True)
class Package:
    map_name: str
    games: list[CompiledGame]
    archive: bytes
    art: str  # Which art was used, in words.
    borrows_art: bool
    warnings: list[Finding] = field(default_factory=list)
    changes: Changes | None = None

    @property
    def file_name(self) -> str:
        return f"{self.map_name}.zip"

    @property
    def checksum_name(self) -> str:
        return f"{self.file_name}.sha256"

    @property
    def manifest_name(self) -> str:
        return f"{self.map_name}.manifest.json"

    @property
    def notes_name(self) -> str:
        return f"{self.map_name}.release-notes.md"

    @property
    def sha256(self) -> str:
        return hashlib.sha256(self.archive).hexdigest()

    def files(self) -> dict[str, bytes]:
        """The zip and then what goes beside it, by file name."""
        notes = {self.notes_name: self.changes.markdown().encode()} if self.changes else {}
        manifest = self._manifest()
        described = {self.file_name: self.archive, self.manifest_name: manifest_bytes(manifest), **notes}
        manifest[WRITTEN] = {name: sum_of(data) for name, data in described.items()}
        files = {
            self.file_name: self.archive,
            self.checksum_name: f"{self.sha256}  {self.file_name}\n".encode(),
            self.manifest_name: manifest_bytes(manifest),
        }
        return files | notes

    def _manifest(self) -> dict[str, object]:
        games = [
            {
                "id": each.id,
                "name": each.game.name,
                "version": each.version,
                "engine": each.engine,
                "file": each.xml_path.removeprefix("map/"),
                "built_on": [{"name": name, "version": version} for name, version in each.rulebook.built_on],
            }
            for each in self.games
        ]
        with zipfile.ZipFile(io.BytesIO(self.archive)) as archive:
            names = [name for name in archive.namelist() if not name.endswith("/")]
            contents = {name: hashlib.sha256(archive.read(name)).hexdigest() for name in names}
        return {
            "format": 1,
            "generator": f"triplea-gen {__version__}",
            "map": self.map_name,
            "file": self.file_name,
            "size": len(self.archive),
            "sha256": self.sha256,
            "borrowed_art": self.borrows_art,
            "release_notes": self.notes_name if self.changes else None,
            "games": games,
            "contents": contents,
        }


def manifest_bytes(manifest: Mapping[str, object]) -> bytes:
    return json.dumps(manifest, indent=2).encode() + b"\n"


def make_packages(maps: dict[str, list[CompiledGame]], art: str, previous: Sequence[Path] = ()) -> list[Package]:
    """One package for each map, in memory. Raises `Failed` if any has errors."""
    earlier = previous_releases(previous, list(maps))
    return in_parallel(partial(_make_package, art=art, earlier=earlier), list(maps.values()))


def checked_files(games: Sequence[CompiledGame], art: str) -> tuple[dict[str, bytes], str, list[Finding]]:
    """A map folder's files, its art in words and its warnings. Raises `Failed` where the art does not fit the games."""
    files, description = build_files(games, art)
    found = {(each.at, each.code, each.message): each for compiled in games for each in compiled.warnings}
    if art != NO_ART:
        around = faults_around(in_memory(games[0].map_name, files), {each.xml_path: each for each in games})
        if is_own_map(games, art):
            around = without_published_faults(around, games)
        known = {(each.at, each.code) for each in found.values()}
        found |= {(each.at, each.code, each.message): each for each in around if (each.at, each.code) not in known}
    # A base XML brings the texts of its whole map along, and the maker cannot mend that.
    findings = [each for each in found.values() if each.code != "text-unused"]
    if art not in OWN_ART:
        message = "this holds art borrowed from another map, and community maps carry no licence"
        hint = "ask its authors before you publish it, or use --art drawn"
        findings.append(Finding(games[0].game.at, "borrowed-art", Impact.SUSPECT, message, hint))
    if any(finding.severity == "error" for finding in findings):
        raise Failed(findings)
    return files, description, findings


def _make_package(games: list[CompiledGame], art: str, earlier: dict[str, Path]) -> Package:
    games = sorted(games, key=lambda compiled: compiled.id)
    name = games[0].map_name
    files, description, warnings = checked_files(games, art)
    # With the board and the games at the very top, 1.9, 2.5 and today's engine all find them under any zip name.
    inside_last = sorted(files, key=lambda path: path.startswith("map/"))
    at_top = {path.removeprefix("map/"): files[path] for path in inside_last}
    at_top |= {"map.yml": files["map.yml"], RULEBOOKS: rulebooks_file(games)}
    warnings += [each for each in asset_name_warnings(name, games[0].map_name_at) if each not in warnings]
    package = Package(name, games, zipped(at_top), description, art not in OWN_ART, warnings)
    if name in earlier:
        package.changes = changes_since(earlier[name], games, files)
        package.warnings += package.changes.warnings
    return package


def zipped(files: Mapping[str, bytes]) -> bytes:
    """The same files give the same bytes: no clock, owner, permission or folder order gets in."""
    for name in files:
        check_name(name, Path("the zip"))
    # The old engines read zips in place, and ask whether a folder exists by its own entry.
    folders = {name[: index + 1] for name in files for index, letter in enumerate(name) if letter == "/"}
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        archive.comment = MARK
        for name in sorted({*files, *folders}):
            entry = zipfile.ZipInfo(name, (2000, 1, 1, 0, 0, 0))
            entry.create_system = 3
            entry.external_attr = 0o040755 << 16 | 0x10 if name in folders else 0o100644 << 16
            is_stored = name in folders or name.lower().endswith(_PACKED_ALREADY)
            archive.writestr(entry, files.get(name, b""), zipfile.ZIP_STORED if is_stored else zipfile.ZIP_DEFLATED, 9)
    return buffer.getvalue()
