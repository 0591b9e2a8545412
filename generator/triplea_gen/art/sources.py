"""Art that we do not draw: a community map's, and a maker's own."""

import re
from collections.abc import Collection, Iterable
from pathlib import Path

from triplea_gen.art.picture_files import refuse_unless_picture
from triplea_gen.diagnostics.findings import UsageError
from triplea_gen.diagnostics.limits.art import MAX_ART_BYTES
from triplea_gen.formats.maps.source import MapSource, folder_of, open_map, refusal
from triplea_gen.game.compiled import ArtWishes
from triplea_gen.game.texts import TEXT_FILES
from triplea_gen.system.cache import Files, files_digest
from triplea_gen.system.writing import WRITTEN_LIST

_PICTURE = r"\.(png|gif|jpe?g)"
_POSITIONS = "polygons|centers|place|capitols|vc|convoy|comments|blockade|decorations|territory_effects"
# The files under a pinned `art.sha256`. Variants hold such sums, so this never changes.
_PINNED = re.compile(
    rf"(baseTiles|reliefTiles|units|flags|misc|PUs|resources|territoryEffects|territoryNames)/[^\\:]+{_PICTURE}"
    rf"|smallMap{_PICTURE}|({_POSITIONS}|(pu|name|kamikaze)_place)\.txt|(map|sounds)\.properties"
    r"|sounds/[^\\:]+\.(mp3|wav)"
)
_NOTES_PICTURES = "doc/images/"
# What the engine reads as art. Games, notes and the texts of rules are not art.
_ART = re.compile(
    rf"{_PINNED.pattern}|(dice|unitIcons)/[^\\:]+{_PICTURE}|(unit_icons|production_tabs(\.[^/\\:]+)?)\.properties"
)
_SKIN = "skin.yml"
_TEXTS = frozenset(TEXT_FILES.values())
_MOST_NAMED_IN_A_FOLDER = 2


def borrowed_art(art: str, wishes: ArtWishes, words: str) -> tuple[Files, str, list[str]]:
    """The art that `--art` names, where it came from, and what was left out. `words` may name pictures to show."""
    path, origin = _find(art, wishes)
    with open_map(path) as source:
        everything = source.art_files()
        names = {*_read_by_engine(everything), *(name for name in everything if _is_shown(name, words))}
        if "polygons.txt" not in names:
            hint = "name the folder or zip of a whole map, or use `--art drawn`"
            raise refusal(str(path), "art-source", "this holds no board: there is no polygons.txt in it", hint)
        left_out = _by_folder([name for name in everything if name not in names]) + source.links_out
        return _read(source, source.art_root, sorted(names)), origin, left_out


def _read_by_engine(names: Collection[str]) -> set[str]:
    skins = [folder_of(name) for name in names if name.endswith(f"/{_SKIN}")]
    in_skins = {
        name
        for skin in skins
        for name in names
        if name.startswith(skin) and (name == skin + _SKIN or _ART.fullmatch(name.removeprefix(skin)))
    }
    return in_skins | set(filter(_ART.fullmatch, names))


def unread(files: Files) -> list[str]:
    """Those of a maker's files that we know no use for. One may be a slip, such as unit/ for units/."""
    known = _read_by_engine(files) | _TEXTS
    return [name for name in files if name not in known and not name.startswith(_NOTES_PICTURES)]


def _by_folder(names: list[str]) -> list[str]:
    folders: dict[str, list[str]] = {}
    for name in names:
        folders.setdefault(name.partition("/")[0], []).append(name)
    return [
        words
        for folder, inside in folders.items()
        for words in ([f"{len(inside)} files of {folder}/"] if len(inside) > _MOST_NAMED_IN_A_FOLDER else inside)
    ]


def _is_shown(name: str, words: str) -> bool:
    return name.startswith(_NOTES_PICTURES) and bool(re.search(f"(?i){_PICTURE}$", name)) and Path(name).name in words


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
        names = [name for name in source.art_files() if _PINNED.fullmatch(name) or name.startswith(_NOTES_PICTURES)]
        files = _read(source, source.art_root, names)
    for name in files:
        if name.endswith((".txt", ".properties")):
            files[name] = files[name].replace(b"\r\n", b"\n")
    return files_digest(files)


def own_art(folders: Iterable[Path]) -> tuple[Files, list[str]]:
    """A maker's own files, and the names of those among them that cannot come along: games, and links that lead out."""
    files: Files = {}
    unused = []
    for folder in folders:
        with open_map(folder) as source:
            root = "map/" if source.under("map/") else ""
            names = [name.removeprefix(root) for name in source.under(root) if not Path(name).name.startswith(".")]
            used = {name for name in names if not name.startswith("games/") and name != "map.yml"}
            files |= _read(source, root, sorted(used))
            unused += [name for name in names if name not in used] + source.links_out
            for name in sorted(used):
                if re.search(f"{_PICTURE}$", name) and (_ART.fullmatch(name) or _is_shown(name, name)):
                    refuse_unless_picture(files[name], source.label(root + name))
    return files, unused


def own_map_files(folders: Iterable[Path]) -> tuple[Files, list[str]]:
    """Every file of a taken-over map, and the links that were left out because they lead out of it."""
    files: Files = {}
    links = []
    for folder in folders:
        with open_map(folder) as source:
            files |= {name: source.read(name) for name in source.sizes if name != WRITTEN_LIST}
            links += source.links_out
    return files, links


def _read(source: MapSource, root: str, names: list[str]) -> Files:
    if sum(source.sizes[root + name] for name in names) > MAX_ART_BYTES:
        message = f"this holds more than the limit of {MAX_ART_BYTES >> 20} MB of art"
        raise refusal(str(source.path), "art-too-large", message, "use smaller pictures, or `--art drawn`")
    return {name: source.read(root + name) for name in names}
