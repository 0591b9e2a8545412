"""Find the user's TripleA, and a Java that can run it."""

import logging
import os
import re
import shutil
import sys
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from triplea_gen.diagnostics.findings import UsageError
from triplea_gen.diagnostics.prose import spoken_list
from triplea_gen.game.engines import ENGINES, NEWEST, DialectName, Engine, newest_of, traits

TRIPLEA_VARIABLE = "TRIPLEA_GEN_TRIPLEA"
JAVA_VARIABLE = "TRIPLEA_GEN_JAVA"

_OLDEST_JAVA = 9  # JPype needs it, whatever the game does.
_CLASS_VERSION_OF_JAVA_0 = 44
_GAME_DATA = "games/strategy/engine/data/GameData.class"
_DRIVEN = {engine: driving for engine in ENGINES if (driving := traits(engine).driving)}
_PRODUCT = "META-INF/triplea/product.properties"
_MAC_PLACES = ("Contents/Resources/app/bin/*.jar", "Contents/java/app/bin/*.jar")
_JAR_PLACES = ("*.jar", "bin/*.jar", *_MAC_PLACES, *(f"*.app/{place}" for place in _MAC_PLACES))
_BUNDLED_JAVAS = (
    "jre",
    ".install4j/jre.bundle/Contents/Home",
    "../../PlugIns/jre.bundle/Contents/Home",
    "../jre.bundle/Contents/Home",
)
_JVM_LIBRARIES = ("lib/server/libjvm.so", "lib/server/libjvm.dylib", "bin/server/jvm.dll", "bin/client/jvm.dll")
_GET_TRIPLEA = "Install it from https://triplea-game.org (on Debian or Ubuntu: sudo apt-get install triplea)"


@dataclass(frozen=True, slots=True)
class Installation:
    engine: Engine
    jar: Path
    jvm: Path  # The JVM's shared library.
    is_newer_than_known: bool = False

    @property
    def root(self) -> Path:
        return _root_of(self.jar)

    @property
    def dialect(self) -> DialectName:
        return _DRIVEN[self.engine].dialect

    def __str__(self) -> str:
        return f"TripleA {self.engine} at {self.root}"


class _Game(NamedTuple):
    engine: Engine | None  # None if we cannot drive it.
    jar: Path
    java: int  # The version that it needs.
    release: tuple[int, ...] | None  # None if the jar does not say.


def drivable_releases(*, known: bool = False) -> str:
    """In a user's words. With `known`, only as far as they have been tried."""
    spans = (
        each.releases.replace("and later", f"to {each.last_known}") if known else each.releases
        for each in _DRIVEN.values()
    )
    return spoken_list(dict.fromkeys(spans), "or")


def find_installation(triplea: Path | None = None, java: Path | None = None) -> Installation:
    """The game and Java that were asked for, or else the newest game in the usual places. Raises `UsageError`."""
    if find_spec("jpype") is None:
        raise UsageError(
            "this copy of triplea-gen lacks JPype, the library that runs TripleA. Get it again, as its README says."
        )
    triplea = triplea or _from_environment(TRIPLEA_VARIABLE)
    java = java or _from_environment(JAVA_VARIABLE)
    engine, game = _asked_game(triplea) if triplea else _installed_game()
    needs = max(game.java, _OLDEST_JAVA)
    jvm = _asked_jvm(java, needs) if java else _installed_jvm(_root_of(game.jar), needs)
    last = _numbers_in(_DRIVEN[engine].last_known)
    return Installation(engine, game.jar, jvm, bool(last and game.release and game.release > last))


def _from_environment(variable: str) -> Path | None:
    return Path(os.environ[variable]) if os.environ.get(variable) else None


def _root_of(jar: Path) -> Path:
    return jar.parent.parent if jar.parent.name == "bin" else jar.parent


def _games_in(place: Path) -> Iterator[_Game]:
    if place.is_file() and place.suffix.lower() != ".jar":
        place = place.parent  # The launcher.
    for jar in [place] if place.is_file() else [jar for pattern in _JAR_PLACES for jar in sorted(place.glob(pattern))]:
        try:
            with zipfile.ZipFile(jar) as archive:
                class_version = int.from_bytes(archive.read(_GAME_DATA)[6:8], "big")
                names = set(archive.namelist())
                product = archive.read(_PRODUCT).decode("latin-1") if _PRODUCT in names else ""
        except (OSError, KeyError, zipfile.BadZipFile):
            continue
        release = _release_in(product) or _release_in(jar.stem)
        yield _Game(_engine_of(release, names), jar.resolve(), class_version - _CLASS_VERSION_OF_JAVA_0, release)


def _release_in(text: str) -> tuple[int, ...] | None:
    """From "version = 2.7+15500" or "triplea-game-headed-2026-08.16.15726". A build from source has the number 0."""
    found = re.search(r"(?m)(?:^version *= *|-)([0-9]+(?:[-.+][0-9]+){2,})\s*$", text)
    numbers = _numbers_in(found[1]) if found else (0,)
    return numbers if numbers[-1] else None


def _numbers_in(release: str) -> tuple[int, ...]:
    return tuple(map(int, re.findall("[0-9]+", release)))


def _engine_of(release: tuple[int, ...] | None, names: set[str]) -> Engine | None:
    """A release newer than any that we know is taken for the newest, and tried."""
    for engine, driving in reversed(_DRIVEN.items()):
        if release and driving.first_release:
            if release >= driving.first_release:
                return engine
        elif driving.telltale in names:
            return engine
    return None


def _best_game(places: list[Path]) -> tuple[Engine, _Game] | None:
    found = [game for place in places for game in _games_in(place)]
    if not found:
        return None
    engines = [game.engine for game in found if game.engine]
    too_old = next((game.jar for game in found if not game.engine), None)
    advice = (
        f"{too_old} is a TripleA that cannot be driven: it must be {drivable_releases()}. "
        "Update it from https://triplea-game.org"
    )
    if not engines:
        raise UsageError(f"{advice}, or pass --triplea the folder of another.")
    newest = newest_of(*engines)
    if too_old and newest != NEWEST:
        logging.getLogger("triplea_gen").warning(f"{advice}. Until then, TripleA {newest} is used instead.")
    return newest, max((game for game in found if game.engine == newest), key=lambda game: game.jar.stat().st_mtime)


def _asked_game(place: Path) -> tuple[Engine, _Game]:
    if game := _best_game([place.expanduser()]):
        return game
    raise UsageError(
        f"there is no TripleA at {place}. Pass --triplea the folder that the game is installed in, or the jar in its "
        f"bin folder. If you have none: {_GET_TRIPLEA}."
    )


def _installed_game() -> tuple[Engine, _Game]:
    if game := _best_game(usual_places()):
        return game
    raise UsageError(f"TripleA was not found. {_GET_TRIPLEA}, or pass --triplea FOLDER.")


def _program_folders() -> list[Path]:
    home = Path.home()
    if sys.platform == "win32":
        variables = ("ProgramFiles", "ProgramFiles(x86)", "LOCALAPPDATA")
        folders = [Path(os.environ[variable]) for variable in variables if variable in os.environ]
        return [*folders, *(folder / "Programs" for folder in folders), home]
    if sys.platform == "darwin":
        return [Path("/Applications"), home / "Applications", home]
    return [home, Path("/opt"), Path("/usr/local"), Path("/usr/share/games"), Path("/usr/share")]


def usual_places() -> list[Path]:
    """Where the game's installers put it, and the versioned folders that they make inside."""
    named = [place for folder in _program_folders() for place in sorted(folder.glob("[Tt]riple[Aa]*"))]
    return [*named, *(inner for place in named for inner in sorted(place.glob("[Tt]riple[Aa]*")))]


def _java_at(place: Path) -> tuple[int, Path] | None:
    """The version and JVM library of the Java that `place` is, or is a part of."""
    place = place.expanduser().resolve()
    for home in (place, place / "Contents" / "Home", place / "lib" / "jvm", *place.parents[:3]):
        library = next((home / name for name in _JVM_LIBRARIES if (home / name).is_file()), None)
        if library and place.exists() and (home / "release").is_file():
            release = (home / "release").read_text(encoding="utf-8", errors="replace")
            if version := re.search(r'JAVA_VERSION="(?:1\.)?(\d+)', release):
                return int(version[1]), library
    return None


def _asked_jvm(place: Path, needs: int) -> Path:
    found = _java_at(place)
    if found and found[0] >= needs:
        return found[1]
    fault = f"{place} is Java {found[0]}" if found else f"there is no Java at {place}"
    raise UsageError(f"{fault}. Pass --java the folder or the java program of Java {needs} or later.")


def _system_javas() -> Iterator[Path]:
    for place in (os.environ.get("JAVA_HOME"), shutil.which("java")):
        if place:
            yield Path(place)
    if sys.platform == "win32":
        for folder in _program_folders():
            for vendor in ("Java", "Eclipse Adoptium", "Microsoft", "Zulu", "Amazon Corretto"):
                yield from sorted((folder / vendor).glob("*"))
    else:
        for folder in (Path("/usr/lib/jvm"), Path("/Library/Java/JavaVirtualMachines")):
            yield from sorted(folder.glob("*"))


def _installed_jvm(root: Path, needs: int) -> Path:
    for place in (*(root / bundled for bundled in _BUNDLED_JAVAS), *_system_javas()):
        found = _java_at(place)
        if found and found[0] >= needs:
            return found[1]
    raise UsageError(
        f"the TripleA at {root} needs Java {needs} or later to be driven, and none was found. Install one from "
        "https://adoptium.net (on Debian or Ubuntu: sudo apt-get install default-jre), or pass --java FOLDER."
    )
