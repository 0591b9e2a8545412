"""map.yml against the games that it lists. Only today's engine reads it."""

import re
from pathlib import PurePosixPath

import yaml

from triplea_gen.checks.map_folder.checked_map import CheckedMap, near
from triplea_gen.diagnostics.findings import Impact, Position
from triplea_gen.formats.maps.source import ZipSource, folder_of

_LONGEST_MAP_NAME = 70
_DEEPEST = 100
_KEYS = ("map_name", "games", "game_name", "file_name")
# The engine reads YAML 1.2's JSON schema, in which only these unquoted words are not text.
_NOT_TEXT = re.compile(r"true|false|null|-?(0|[1-9]\d*)(\.\d*)?([eE][-+]?\d+)?|-?\.inf|\.nan")


def check_listing(subject: CheckedMap) -> None:
    source = subject.source
    if not subject.traits.lists_games_by_map_yml or not subject.files and source.map_yml is None:
        return
    if source.map_yml is not None:
        _Listing(subject, source.map_yml).check()
    elif buried := source.nearest("map.yml", levels=99):
        message = "the engine looks for map.yml only at the top of a map and one folder down, so it lists no game"
        subject.findings.add(subject.at(buried), "map-layout", Impact.REFUSED, message, "remove the outer folders")
    else:
        slip = next((name for name in source.sizes if re.fullmatch(r"(?i)([^/]+/)?map\.ya?ml(\.txt)?", name)), None)
        message = "there is no map.yml: the engine will make one up, and the official list of maps needs it"
        hint = 'rename this file to "map.yml"' if slip else "add one with map_name, and games: game_name and file_name"
        subject.findings.add(subject.at(slip or "map.yml"), "map-yml-missing", Impact.SUSPECT, message, hint)


class _Listing:
    def __init__(self, subject: CheckedMap, name: str) -> None:
        self.subject = subject
        self.name = name
        self.is_whole = True

    def at(self, mark: "yaml.Mark | None") -> Position:
        return self.subject.at(self.name, mark.line + 1, mark.column + 1) if mark else self.subject.at(self.name)

    def invalid(self, mark: "yaml.Mark | None", problem: str, hint: str) -> None:
        self.is_whole = False
        if isinstance(self.subject.source, ZipSource):
            effect, result = Impact.IGNORED, "overwrites this map.yml with one of its own"
        else:
            effect, result = Impact.REFUSED, "does not list this map"
        self.subject.findings.add(self.at(mark), "map-yml-invalid", effect, f"{problem}, so the engine {result}", hint)

    def check(self) -> None:
        root = self.parse()
        if root is None:
            return
        if (map_name := self.text(root, "map_name")) and len(map_name.value) > _LONGEST_MAP_NAME:
            self.invalid(map_name.start_mark, f"map_name is over {_LONGEST_MAP_NAME} characters", "shorten it")
        games = next((value for key, value in root.value if key.value == "games"), None)
        if not isinstance(games, yaml.SequenceNode) or not games.value:
            hint = 'under "games:", write "- {game_name: My Game, file_name: my_game.xml}"'
            self.invalid((games or root).start_mark, '"games" is not a list of games', hint)
            return
        files: set[str] = set()
        titles: set[str] = set()
        for entry in games.value:
            if not isinstance(entry, yaml.MappingNode):
                self.invalid(entry.start_mark, "this game has no game_name and file_name", "give it both")
                continue
            if title := self.text(entry, "game_name"):
                if title.value.lower() in titles:
                    message = f'a game above is called "{title.value}" too, and the engine opens only that one'
                    self.add(title, "game-name-repeated", Impact.IGNORED, message, "give each game its own name")
                titles.add(title.value.lower())
            if file := self.text(entry, "file_name"):
                files.add(file.value)
                self.check_file(file)
        for unlisted in self.subject.files if self.is_whole else ():
            if (name := PurePosixPath(unlisted.name).name) not in files:
                message = "map.yml does not list this file, so players are not offered the game"
                hint = f"add it to map.yml with file_name: {name}, or take it out of the map"
                self.subject.findings.add(
                    self.subject.at(unlisted.name), "game-not-listed", Impact.IGNORED, message, hint
                )

    def add(self, node: yaml.Node, code: str, effect: Impact, message: str, hint: str) -> None:
        self.subject.findings.add(self.at(node.start_mark), code, effect, message, hint)

    def parse(self) -> yaml.MappingNode | None:
        data = self.subject.source.read(self.name)
        try:
            depth = 0
            for event in yaml.parse(data, yaml.CBaseLoader):
                depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
                if depth > _DEEPEST:
                    raise yaml.YAMLError(f"it nests more than {_DEEPEST} deep")
            root = yaml.compose(data, yaml.CBaseLoader)
        except yaml.YAMLError as error:
            problem = getattr(error, "problem", None) or getattr(error, "reason", error)
            hint = "check indents, put a name with a colon in quotes, and save as UTF-8"
            self.invalid(getattr(error, "problem_mark", None), f"this is not valid YAML ({problem})", hint)
            return None
        if not isinstance(root, yaml.MappingNode):
            self.invalid(None, "this holds no map_name and games", "give it both")
            return None
        return root

    def text(self, table: yaml.MappingNode, key: str) -> yaml.ScalarNode | None:
        values = [value for name, value in table.value if name.value == key]
        value = values[0] if values else None
        if value is None:
            written = [name for name, _ in table.value if isinstance(name.value, str)]
            slip = next((name for name in written if near(name.value, [key], "") and name.value not in _KEYS), None)
            hint = f'did you mean "{key}"?' if slip else f'add "{key}:"'
            self.invalid((slip or table).start_mark, f"{key} is missing", hint)
        elif len(values) > 1:
            self.invalid(values[1].start_mark, f"{key} is given twice", "keep one")
        elif not isinstance(value, yaml.ScalarNode) or not value.value.strip():
            self.invalid(value.start_mark, f"{key} is not a name", "write the name after the colon")
        elif not value.style and _NOT_TEXT.fullmatch(value.value):
            self.invalid(value.start_mark, f"{key} does not read as text", f'put it in quotes: "{value.value}"')
        else:
            return value
        return None

    def check_file(self, file: yaml.ScalarNode) -> None:
        source, name = self.subject.source, file.value
        if not name.endswith(".xml"):
            self.invalid(file.start_mark, 'file_name does not end in ".xml"', "give the game file's whole name")
        elif not (source.games_folder and "/" not in name and source.nearest(name, source.games_folder)):
            self.is_whole = False
            there = [PurePosixPath(each.name).name for each in self.subject.files]
            bare = re.split(r"[/\\]", name)[-1]
            place = source.games_folder or f"{folder_of(self.name)}map/games/"
            hint = f'give the bare name, "{bare}"' if bare in there else near(name, there, f"put the file in {place}")
            self.add(file, "game-file-missing", Impact.REFUSED, f'the games folder has no file "{name}"', hint)
