"""Art that we do not draw: a community map's, and a maker's own."""

import re
from collections.abc import Iterable
from pathlib import Path

from triplea_gen.art.picture_files import refuse_unless_picture
from triplea_gen.diagnostics.findings import UsageError
from triplea_gen.diagnostics.limits.art import MAX_ART_BYTES
from triplea_gen.formats.maps.source import MapSource, open_map, refusal
from triplea_gen.game.compiled import ArtWishes
from triplea_gen.system.cache import Files, files_digest

_PICTURE = r"\.(png|gif|jpe?g)"
_POSITIONS = "polygons|centers|place|capitols|vc|convoy|comments|blockade|decorations|territory_effects"
# What the engine reads as art. Games, notes and the texts of rules are not art, and stay behind.
_ART = re.compile(
    rf"(baseTiles|reliefTiles|units|flags|misc|PUs|resources|territoryEffects|territoryNames)/[^\\:]+{_PICTURE}"
    rf"|smallMap{_PICTURE}|({_POSITIONS}|(pu|name|kamikaze)_place)\.txt|(map|sounds)\.properties"
    r"|sounds/[^\\:]+\.(mp3|wav)"
)
_NOTES_PICTURES = "doc/images/"


def borrowed_art(art: str, wishes: ArtWishes, notes: str) -> tuple[Files, str]:
    """The art that `--art` names, and where it came from in words. Of its notes' pictures, those that `notes` shows."""
    path, origin = _find(art, wishes)
    with open_map(path) as source:
        names = [name for name in source.art_files() if _ART.fullmatch(name) or _is_shown(name, notes)]
        if "polygons.txt" not in names:
            hint = "name the folder or zip of a whole map, or use `--art drawn`"
            raise refusal(str(path), "art-source", "this holds no board: there is no polygons.txt in it", hint)
        return _read(source, source.art_root, names), origin


def _is_shown(name: str, notes: str) -> bool:
    return name.startswith(_NOTES_PICTURES) and bool(re.search(f"{_PICTURE}$", name)) and Path(name).name in notes


def _find(art: str, wishes: ArtWishes) -> tuple[Path, str]:
    if art == "installed":
        from triplea_gen.formats.maps.installed import find_installed_map

        if not wishes.source:
            raise UsageError("--art installed needs a map's name: add `art: {source: NAME}` to the variant.")
        path = find_installed_map(wishes.source)
        return path, f"the installed map {path}"
    if art == "download":
        from triplea_gen.formats.maps.download import download

        if not (wishes.download and wishes.sha256):
            raise UsageError(
                "--art download needs a pinned zip: add `art: {download: URL, sha256: SUM}` to the variant."
            )
        return download(wishes.download, wishes.sha256, art_digest), wishes.download
    if not (path := Path(art).expanduser()).exists():
        raise UsageError(f'--art takes drawn, none, installed, download, or a map folder or zip; there is no "{art}".')
    return path, str(path)


def art_digest(path: Path) -> str:
    """A SHA-256 of the art in a map folder or zip, which stays the same however a server packs it."""
    with open_map(path) as source:
        names = [name for name in source.art_files() if _ART.fullmatch(name) or name.startswith(_NOTES_PICTURES)]
        files = _read(source, source.art_root, names)
    for name in files:
        if name.endswith((".txt", ".properties")):
            files[name] = files[name].replace(b"\r\n", b"\n")
    return files_digest(files)


def own_art(folders: Iterable[Path]) -> tuple[Files, list[str]]:
    """A maker's own files, and the names of those among them that are not art that the engine reads."""
    files: Files = {}
    unused = []
    for folder in folders:
        with open_map(folder) as source:
            root = "map/" if source.under("map/") else ""
            names = [name.removeprefix(root) for name in source.under(root) if not Path(name).name.startswith(".")]
            used = {name for name in names if _ART.fullmatch(name) or _is_shown(name, name)}
            files |= _read(source, root, sorted(used))
            unused += [name for name in names if name not in used] + source.links_out
            for name in sorted(used):
                if re.search(f"{_PICTURE}$", name):
                    refuse_unless_picture(files[name], source.label(root + name))
    return files, unused


def _read(source: MapSource, root: str, names: list[str]) -> Files:
    if sum(source.sizes[root + name] for name in names) > MAX_ART_BYTES:
        message = f"this holds more than the limit of {MAX_ART_BYTES >> 20} MB of art"
        raise refusal(str(source.path), "art-too-large", message, "use smaller pictures, or `--art drawn`")
    return {name: source.read(root + name) for name in names}
