"""Put a variant, a map folder, a zip or a download into the player's maps folder, and take it out again."""

import html
import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path, PurePosixPath
from urllib.parse import unquote, urlsplit

from triplea_gen.checks.map_folder import check_source
from triplea_gen.commands.release.slots import RECEIPT, holding, is_untouched, read_receipt, store_of
from triplea_gen.diagnostics.findings import Failed, Finding, Impact, UsageError
from triplea_gen.diagnostics.prose import spoken_list
from triplea_gen.formats.maps import MapSource, games_in, open_map
from triplea_gen.formats.maps.download import checksum, download, fetch_if_there, sha256_of, wrong_checksum
from triplea_gen.formats.maps.games import decoded, read_listing
from triplea_gen.formats.maps.installed import copies_of, loose, map_name_of
from triplea_gen.formats.maps.source import ViewSource, folder_of, in_memory, refusal
from triplea_gen.game.engines import NEWEST, OLDEST
from triplea_gen.system.file_names import is_file_name, is_yaml, variant_files_in
from triplea_gen.system.ownership import sum_of
from triplea_gen.system.writing import WRITTEN_LIST, check_name

_MAP_NAME = re.compile(rb"""<property\b(?=[^<>]*\bname=["']mapName["'])[^<>]*\bvalue=(["'])([^<]*?)\1""")


@dataclass(slots=True)
class Incoming:
    """A verified map, laid out as every engine finds it in a folder: map.yml at the top and the rest in `map`."""

    name: str
    source: MapSource
    verified: str  # How, in words.
    warnings: list[Finding] = field(default_factory=list)


@dataclass(slots=True)
class Installed:
    folder: Path
    changed: bool = True
    kept: list[Path] = field(default_factory=list)  # Where displaced maps that were not ours, or were edited, lie now.
    dropped: list[str] = field(default_factory=list)  # The games that the map had before, and has no longer.


def fetch_all(arguments: Sequence[str], art: str, sha256: str | None) -> Iterator[Incoming]:
    """Variants are built together, since some may share a map."""
    variants = [] if sha256 else [argument for argument in arguments if _names_variants(argument)]
    for argument in arguments:
        if argument not in variants:
            yield from fetch_maps(argument, art, sha256)
    if variants:
        yield from _from_variants(variants, art)


def _names_variants(argument: str) -> bool:
    path = Path(argument)
    if re.match("(?i)https?://", argument) or (path.suffix.lower() == ".zip" and not path.is_dir()):
        return False
    return bool(variant_files_in(path)) or not any((path / mark).exists() for mark in ("map.yml", "map/games"))


def fetch_maps(argument: str, art: str = "drawn", sha256: str | None = None) -> Iterator[Incoming]:
    """The maps that an argument names. Each can be read until the next is asked for."""
    path = Path(argument)
    if re.match("(?i)https?://", argument):
        address = urlsplit(argument)
        name = PurePosixPath(unquote(address.path)).name or "map.zip"
        listed_at = address._replace(path=address.path + ".sha256").geturl()
        # Some servers answer with a web page where they have no such file.
        if not sha256 and (listed := fetch_if_there(listed_at)) is not None and not listed.lstrip().startswith(b"<"):
            sha256 = _first_checksum(listed, listed_at)
        yield from _from_map(download(argument, sha256, _whole_zip), Path(name), sha256)
    elif path.suffix.lower() == ".zip" and not path.is_dir():
        if not path.is_file():
            raise UsageError(f"there is no zip at {argument}")
        beside = path.with_name(path.name + ".sha256")
        if not sha256 and beside.is_file():
            sha256 = _first_checksum(beside.read_bytes(), str(beside))
        if sha256 and (found := sha256_of(path)) != checksum(sha256):
            raise wrong_checksum(argument, found, checksum(sha256))
        yield from _from_map(path, path, sha256)
    elif sha256:
        raise UsageError(f"--sha256 is the checksum of a zip, and {argument} is not one")
    elif not _names_variants(argument):
        yield from _from_map(path, path, None)
    else:
        yield from _from_variants([argument], art)


def _whole_zip(path: Path) -> str:
    open_map(path).close()
    return sha256_of(path)


def _first_checksum(data: bytes, label: str) -> str:
    match = re.match(rb"\W*([0-9a-fA-F]{64})\b", data.replace(b"\0", b""))
    if not match:
        hint = "it is damaged or cut short: download it again, or give the checksum with --sha256"
        raise refusal(label, "wrong-checksum", "this file holds no checksum", hint)
    return match[1].decode()


def _from_variants(arguments: Sequence[str], art: str) -> Iterator[Incoming]:
    from triplea_gen.commands.building import compile_arguments
    from triplea_gen.commands.release.package import checked_files

    for name, games in compile_arguments(arguments).items():
        files, description, warnings = checked_files(games, art)
        source = in_memory(name, files)
        yield Incoming(
            name,
            source,
            f"built and checked; art: {description}",
            [each for each in warnings if each.code != "borrowed-art"],
        )


def _from_map(path: Path, shown: Path, sha256: str | None) -> Iterator[Incoming]:
    with open_map(path) as source:
        if not (games := games_in(source)):
            raise refusal(
                str(shown), "map-layout", "this holds no TripleA game", "is it the right file?", Impact.REFUSED
            )
        name = read_listing(source)[0] or map_name_of(shown.resolve())
        # The old engines find a folder only by the exact `mapName` of its games.
        wanted = {html.unescape(decoded(match[2])) for game in games if (match := _MAP_NAME.search(game.read()))}
        if len(wanted) == 1 and loose(min(wanted)) == loose(name):
            name = min(wanted)
        if not is_file_name(name):
            message = f'the map calls itself "{name}", which cannot be the name of a folder'
            raise refusal(str(shown), "map-name-unsafe", message, "mend map_name in its map.yml")
        laid_out = _laid_out(source, name, shown)
        verified = "checksum matches, and checked" if sha256 else "checked; no checksum was given"
        yield Incoming(name, laid_out, verified, _refuse_unplayable(laid_out))


def _laid_out(source: MapSource, name: str, shown: Path) -> MapSource:
    root = source.art_root
    top = folder_of(source.map_yml or root.removesuffix("map/"))
    origins = {}
    for file in source.under(top):
        inner = file.removeprefix(top)
        if PurePosixPath(file).name in (RECEIPT, WRITTEN_LIST) or inner.startswith("__MACOSX/"):
            continue
        if file != source.map_yml and file.startswith(root):
            inner = "map/" + file.removeprefix(root)
        elif source.games_folder and file.startswith(source.games_folder):
            inner = "map/games/" + file.removeprefix(source.games_folder)
        check_name(inner, Path(name))
        origins[inner] = file
    sizes = {inner: source.sizes[file] for inner, file in origins.items()}
    labels = {inner: str(shown / file) for inner, file in origins.items()}
    return ViewSource(Path(name), sizes, lambda inner: source.read(origins[inner]), labels)


def _refuse_unplayable(source: MapSource) -> list[Finding]:
    """Raises `Failed` if neither the newest engine nor the oldest would load the map. Other errors become warnings."""

    def is_fatal(finding: Finding) -> bool:
        # A map packed with `--art none` is its maker's own choice.
        return finding.effect in (Impact.REFUSED, Impact.INVALID) and finding.code != "board-missing"

    errors = [each for each in check_source(source, NEWEST) if each.severity == "error"]
    if any(map(is_fatal, errors)) and any(map(is_fatal, check_source(source, OLDEST))):
        raise Failed(errors)
    return [replace(each, inherited=True) for each in errors]


def install_map(incoming: Incoming, maps: Path, force: bool = False) -> Installed:
    with holding(maps, incoming.name) as slots:
        target, source = slots.target, incoming.source
        is_there = os.path.lexists(target)
        others = [each for each in copies_of(incoming.name, target.parent) if not _is_same(each, target)]
        receipt = read_receipt(target)
        strangers = [target, *others] if is_there and not receipt else others
        if strangers and not force:
            raise UsageError(
                f"{spoken_list(map(str, strangers))} is a map of the same name that triplea-gen did not install. "
                "Add --force to replace it: it is kept, and --undo brings it back."
            )
        if receipt and not others and _is_installed(source, target, receipt.sums):
            return Installed(target, changed=False)
        staying = {game.title() for game in games_in(source)}
        dropped = [title for title in _titles_in(target) if title not in staying]
        slots.install(source, others)
        return Installed(target, kept=slots.kept, dropped=dropped)


def _titles_in(folder: Path) -> list[str]:
    try:
        with open_map(folder) as source:
            return [game.title() for game in games_in(source)]
    except (Failed, UsageError, OSError):
        return []


def _is_same(entry: Path, target: Path) -> bool:
    return entry == target or (os.path.lexists(target) and os.path.samestat(entry.lstat(), target.lstat()))


def _is_installed(source: MapSource, target: Path, sums: dict[str, int]) -> bool:
    if sums.keys() != source.sizes.keys() or not is_untouched(target):
        return False
    return all((target / name).is_file() and sum_of(source.read(name)) == sums[name] for name in sums)


def names_to_undo(argument: str, maps: Path) -> list[str]:
    """A map's name, or whatever was given to install it."""
    store = store_of(maps.resolve())
    known = {loose(each.name): each.name for each in store.glob("[!.]*")}
    name = map_name_of(Path(unquote(urlsplit(argument).path) if "://" in argument else argument))
    path = Path(argument)
    if path.is_file() and path.suffix.lower() == ".zip":
        with open_map(path) as source:
            name = read_listing(source)[0] or name
    elif variant_files_in(path) or is_yaml(path) or loose(name) not in known:
        from triplea_gen.commands.building import compile_arguments

        try:
            return list(compile_arguments([argument]))
        except (UsageError, Failed):
            pass
    if loose(name) not in known:
        choices = f" These can be undone: {spoken_list(sorted(known.values()))}." if known else ""
        raise UsageError(f'triplea-gen has installed no map "{name}" in {maps}.{choices}')
    return [known[loose(name)]]


def undo_install(name: str, maps: Path, force: bool = False) -> Installed:
    """Put back what the last install of this map displaced; after a first install, that is nothing."""
    with holding(maps, name) as slots:
        if not slots.numbered():
            raise UsageError(f'there is no install of "{name}" left to undo in {maps}')
        if os.path.lexists(slots.target) and not read_receipt(slots.target) and not force:
            raise UsageError(f"{slots.target} was not installed by triplea-gen. Add --force to move it aside.")
        slots.undo()
        return Installed(slots.target, kept=slots.kept)
