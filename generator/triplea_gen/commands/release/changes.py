"""What has changed since the last release, and what of it would break a saved game."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from triplea_gen.board.point_files import board_lines
from triplea_gen.checks.map_folder.checked_map import some
from triplea_gen.checks.map_folder.text_files import used_keys
from triplea_gen.commands.release.rulebooks import read_rulebooks
from triplea_gen.describe.compare import Difference, as_markdown, compare
from triplea_gen.describe.compare.formats import markdown_text
from triplea_gen.diagnostics.findings import Finding, Impact, Position, UsageError
from triplea_gen.formats.maps import MapSource, games_in, open_map, read_properties
from triplea_gen.formats.maps.games import read_listing
from triplea_gen.formats.maps.installed import loose, map_name_of
from triplea_gen.formats.maps.properties import PropertyLine, property_lines
from triplea_gen.formats.maps.source import in_memory, refusal
from triplea_gen.game.compiled import CompiledGame
from triplea_gen.game.model import Game
from triplea_gen.game.texts import TEXT_FILES, objectives_prefix
from triplea_gen.pipeline import open_unchecked

_LOSSES = {
    "notifications": "its message is never shown, and a victory that uses it is never declared",
    "politics": "its political action shows a placeholder",
    "actions": "its action shows a placeholder",
    "objectives": "its objectives tab loses that line",
}


@dataclass(slots=True)
class GameChanges:
    id: str
    name: str
    old_version: str | None  # None for a new game.
    version: str | None  # None for one that has gone.
    differences: list[Difference] = field(default_factory=list)

    @property
    def summary(self) -> str:
        if self.old_version is None or self.version is None:
            return "New in this release." if self.version else "No longer in this map."
        return f"Changes since {self.old_version}:" if self.differences else f"No changes since {self.old_version}."


@dataclass(slots=True)
class Changes:
    games: list[GameChanges]
    warnings: list[Finding]

    def markdown(self) -> str:
        parts = []
        for game in self.games:
            parts += [f"## {markdown_text(f'{game.name} {game.version or game.old_version}')}\n"]
            parts += [markdown_text(game.summary) + "\n", as_markdown(game.differences, "###")]
        if self.warnings:
            parts += ["## Saved games\n", "Finish a game that is under way before you update:\n"]
            parts += ["".join(f"- {markdown_text(warning.message)}\n" for warning in self.warnings)]
        return "\n".join(filter(None, parts))


def previous_releases(given: Sequence[Path], map_names: Sequence[str]) -> dict[str, Path]:
    """The earlier zip of each map. A folder of zips may lack some maps, or be empty."""
    by_name = {loose(name): name for name in map_names}
    found = {}
    for path in given:
        is_shelf = path.is_dir() and not (path / "map.yml").exists()
        for each in sorted(path.glob("*.zip")) if is_shelf else [path]:
            with open_map(each) as source:
                name = read_listing(source)[0] or map_name_of(each)
            if loose(name) in by_name:
                found[by_name[loose(name)]] = each
            elif not is_shelf and len(map_names) == len(given) == 1:
                found[map_names[0]] = each
            elif not is_shelf:
                raise UsageError(f'{each} is a release of "{name}", which is not one of the maps being packed')
    return found


def changes_since(previous: Path, games: Sequence[CompiledGame], files: Mapping[str, bytes]) -> Changes:
    """Both sides are read back from their files, so that only what a player gets is compared."""
    built = in_memory(games[0].map_name, files)
    new = {file.name: _without_notes(open_unchecked(file)) for file in games_in(built)}
    with open_map(previous) as source:
        old = [_without_notes(open_unchecked(file)) for file in games_in(source)]
        if not old:
            raise refusal(str(previous), "map-layout", "this holds no TripleA game", "name the last release's zip")
        rulebooks = read_rulebooks(source)
        warnings = list(_saved_game_warnings(source, [each.game for each in old], built))
    changes = []
    for compiled in games:
        after = new[compiled.xml_path]
        matches = [each for each in old if each.id == compiled.id] or [e for e in old if e.game.name == after.game.name]
        before = next(iter(matches or (old if len(old) == len(games) == 1 else ())), None)
        change = GameChanges(compiled.id, compiled.game.name, before.version if before else None, compiled.version)
        if before:
            old = [each for each in old if each is not before]
            # The version is in the heading, and the notes only retell the rules.
            before.game.version = after.game.version
            before.rulebook.entries, after.rulebook.entries = rulebooks.get(before.id, []), compiled.rulebook.entries
            # Players meet a rule by its label, and saved games find it by that. A hand-written game has no labels.
            has_labels = bool(before.rulebook.entries and after.rulebook.entries)
            change.differences = compare(before, after, by_name=has_labels)
        changes.append(change)
    return Changes(changes + [GameChanges(each.id, each.game.name, each.version, None) for each in old], warnings)


def _without_notes(compiled: CompiledGame) -> CompiledGame:
    compiled.game.properties = [each for each in compiled.game.properties if each.name != "notes"]
    return compiled


def _saved_game_warnings(old: MapSource, games: list[Game], new: MapSource) -> Iterator[Finding]:
    """A saved game brings its own rules, but looks up its texts and its board in the installed map."""

    def warning(name: str, line: int, code: str, message: str, hint: str) -> Finding:
        return Finding(Position(old.label(name), line), code, Impact.SUSPECT, message, hint)

    was, now = read_listing(old)[0], read_listing(new)[0]
    if old.map_yml and was and now and loose(was) != loose(now):
        message = f'the map was called "{was}", and a saved game asks for it by that name'
        yield warning(
            old.map_yml, 1, "map-renamed", message, f"keep it with `map: {was}`, or tell players to keep both"
        )
    prefixes = tuple(objectives_prefix(game.name) for game in games)
    for kind, loss in _LOSSES.items():
        name, file = old.art_root + TEXT_FILES[kind], new.art_root + TEXT_FILES[kind]
        kept = read_properties(new.read(file)) if file in new else {}
        used = used_keys(games, kind) if kind != "objectives" else set()
        gone = [each for each in (property_lines(old.read(name)) if name in old else ()) if each.key not in kept]
        needed: dict[str, PropertyLine] = {}
        for entry in gone:
            if entry.key in used or (stem := entry.key.rpartition(".")[0]) in used:
                needed.setdefault(entry.key if entry.key in used else stem, entry)
            elif kind == "objectives" and entry.key.startswith(prefixes) and ".TABLEGROUP." not in entry.key:
                needed[entry.key] = entry
        for key, entry in needed.items():
            message = f'the text key "{key}" has gone: in a saved game {loss}'
            hint = "keep the game's name, its id and that label, or tell players to finish their games first"
            yield warning(name, entry.line, "text-key-gone", message, hint)
    if (outlines := new.art_root + "polygons.txt") in new:
        drawn = {line.name for line in board_lines(new.read(outlines).decode("utf-8", "replace"), "<")}
        if lost := [each.name for game in games for each in game.territories if each.name not in drawn]:
            message = f"the board no longer has {some(lost)}, so a saved game will not open"
            yield warning(old.art_root + "polygons.txt", 1, "territory-gone", message, "give the new game a new `map`")
