"""The map under check, and what the checks on it have in common."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cached_property

from triplea_gen.diagnostics.findings import Finding, Findings, Impact, Position
from triplea_gen.diagnostics.prose import few
from triplea_gen.diagnostics.suggest import near_matches
from triplea_gen.formats.maps import GameFile, MapSource
from triplea_gen.formats.maps.properties import PropertyLine, property_lines
from triplea_gen.game.engines import Traits, traits
from triplea_gen.game.loaded import LoadedGame
from triplea_gen.game.model import Game

BYTE_ORDER_MARK = b"\xef\xbb\xbf"


@dataclass
class CheckedMap:
    source: MapSource
    findings: Findings
    files: list[GameFile]
    games: list[tuple[GameFile, Game]] = field(default_factory=list)  # Those that could be read.
    refusals: list[Finding] = field(default_factory=list)
    decorations: list[str] = field(default_factory=list)  # The pictures in misc that the board shows.

    @property
    def traits(self) -> Traits:
        return traits(self.findings.engine)

    @property
    def all_games_load(self) -> bool:
        """Only then can a name be called unused."""
        return len(self.games) == len(self.files) > 0 and not self.refusals

    def at(self, name: str, line: int = 1, column: int = 1) -> Position:
        return Position(self.source.label(name), line, column)

    def art_at(self, name: str, line: int = 1) -> Position:
        return self.at(self.source.art_root + name, line)

    @cached_property
    def loaded(self) -> list[LoadedGame]:
        """Each of `games`, once they have all been read."""
        return [LoadedGame(game, self.findings.engine) for _, game in self.games]

    @cached_property
    def art(self) -> set[str]:
        return set(self.source.art_files())

    @cached_property
    def _art_by_lower_case(self) -> dict[str, str]:
        return {name.lower(): name for name in sorted(self.art)}

    def read_art(self, name: str) -> bytes:
        return self.source.read(self.source.art_root + name)

    def title(self, file: GameFile, game: Game) -> str:
        return (file.listed_name if self.traits.lists_games_by_map_yml else None) or game.name

    def in_wrong_case(self, name: str, effect: Impact) -> bool:
        """Report a file that is there under the right letters in the wrong case, as Windows lets a maker get by."""
        found = self._art_by_lower_case.get(name.lower())
        if found is None or found == name:
            return False
        have, want = found.split("/"), name.split("/")
        depth = next(index for index, part in enumerate(have) if part != want[index]) + 1
        wrong, right = "/".join(have[:depth]), "/".join(want[:depth])
        message = f'the engine looks for "{right}", and finds "{wrong}" only on a disk that ignores case'
        self.findings.add(self.art_at(wrong), "file-name-case", effect, message, f'rename it to "{want[depth - 1]}"')
        return True

    def properties(self, name: str, is_read: Callable[[str], bool] = bool) -> dict[str, PropertyLine]:
        """The entries of a properties file in the art root, with the faults of its encoding reported.

        `is_read` says which keys the engine looks up: a repeat of any other does no harm.
        """
        if name not in self.art:
            self.in_wrong_case(name, Impact.IGNORED)
            return {}
        data = self.read_art(name)
        add, at = self.findings.add, self.art_at(name)
        if data.startswith((b"\xff\xfe", b"\xfe\xff")):
            message = "this file is UTF-16, but the engine reads it as ISO-8859-1 and finds none of its keys"
            add(at, "text-encoding", Impact.IGNORED, message, "save it as ANSI or ISO-8859-1")
            data = data.decode("utf-16", "replace").encode("latin-1", "replace")
        if data.startswith(BYTE_ORDER_MARK):
            data = data.removeprefix(BYTE_ORDER_MARK)
            if data[:1] not in b"#!\r\n":
                message = "the engine takes this file's byte-order mark for part of the first key, which is then lost"
                add(at, "text-encoding", Impact.IGNORED, message, "save the file without a byte-order mark")
        entries: dict[str, PropertyLine] = {}
        garbled = []
        for entry in property_lines(data):
            here = self.art_at(name, entry.line)
            if entry.bad_escape:
                message = 'a backslash and "u" must be followed by four hexadecimal digits, or the engine throws'
                add(here, "text-bad-escape", Impact.CRASH, message, "write a backslash as \\\\")
            if entry.key in entries and entries[entry.key].value != entry.value and is_read(entry.key):
                message = f'the key "{entry.key}" is given again on line {entry.line}, and only that one counts'
                add(
                    self.art_at(name, entries[entry.key].line), "text-repeated-key", Impact.IGNORED, message, "keep one"
                )
            if meant := _misread(entry.key + entry.value):
                garbled.append((here, meant))
            entries[entry.key] = entry
        if garbled and not data.isascii():
            here, meant = garbled[0]
            more = f", here and in {len(garbled) - 1} more entries" if len(garbled) > 1 else ""
            escape = "".join(f"\\u{unit}" for unit in meant.encode("utf-16-be").hex(" ", 2).split())
            message = f'the engine reads this file as ISO-8859-1, so players see "{meant}" garbled{more}'
            add(here, "text-encoding", Impact.SUSPECT, message, f'write "{meant}" as {escape}')
        return entries


def _misread(text: str) -> str | None:
    """The first character that was saved as UTF-8 or as Windows-1252, in text that was read as ISO-8859-1."""
    if match := re.search("[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3}", text):
        return match[0].encode("latin-1").decode("utf-8", "replace")[0]
    match = re.search("[\x80-\x9f]", text)
    return match[0].encode("latin-1").decode("cp1252", "replace") if match else None


def some(names: Iterable[str], most: int = 4) -> str:
    return few((f'"{name}"' for name in names), most)


def near(name: str, known: Iterable[str], otherwise: str) -> str:
    matches = near_matches(name, known)
    return f'did you mean "{matches[0]}"?' if matches else otherwise
