"""Load what is to be shown: a variant, a game XML, or one game of a map folder or zip."""

import os
import re
from dataclasses import dataclass, field
from pathlib import Path

from triplea_gen.art.assembly import DRAWN, MapArt, assemble
from triplea_gen.commands.checking import Input, check_inputs, find_inputs
from triplea_gen.commands.preview.editing import BoardEditor, editor_of
from triplea_gen.commands.preview.own_files import OwnFiles
from triplea_gen.diagnostics.findings import Failed, Finding, Impact, Position, UsageError
from triplea_gen.diagnostics.prose import spoken_list
from triplea_gen.formats.maps import GameFile, game_file, games_in, open_map
from triplea_gen.game.board import Board
from triplea_gen.game.compiled import CompiledGame
from triplea_gen.pipeline import compile_variant, open_unchecked


@dataclass(slots=True)
class Shown:
    compiled: CompiledGame
    art: MapArt


@dataclass(slots=True)
class ShownGame:
    """Keeps the last game that loaded, so that a broken save has a board to be shown over."""

    input: Input
    art: str | None = None
    game_name: str | None = None
    shown: Shown | None = None
    findings: list[Finding] = field(default_factory=list)
    is_broken: bool = False
    chosen_game: str = ""
    games: list[str] = field(default_factory=list)  # The titles of a map's games.
    editor: BoardEditor | None = None  # For a variant whose board is traced, even if it has errors.

    def load(self) -> None:
        """Raises `UsageError` only while nothing has been shown."""
        self.is_broken, self.findings, self.editor = True, [], None
        try:
            self.shown = self._variant() if self.input.kind == "variant" else self._game()
            self.is_broken = False
        except Failed as failure:
            self.findings = list(dict.fromkeys(self.findings + failure.findings))
        except (UsageError, OSError) as error:
            if self.shown is None and isinstance(error, UsageError):
                raise
            at = Position(str(self.input.path))
            self.findings.append(Finding(at, "unreadable", Impact.INVALID, str(error), "mend that and save again"))

    def folders(self) -> set[Path]:
        """Every folder in which a saved file may change the page."""
        path, compiled = self.input.path, self.shown and self.shown.compiled
        files = [path, *(Path(each.at.file) for each in self.findings), *(compiled.sources if compiled else ())]
        files += self.editor.board.files if self.editor else []
        trees = ([path] if path.is_dir() else []) + (compiled.art.folders if compiled else [])
        folders = {file.parent for file in files if file.is_file()}
        if not path.is_dir():
            # A variant that does not compile cannot say which files it includes.
            folders |= {path.parent, *(path.parent.glob("[!.]*/") if self.is_broken else ())}
        for tree in filter(Path.is_dir, trees):
            folders |= {each for each in tree.glob("**/") if ".git" not in each.parts}
        return {folder.resolve() for folder in folders if folder.is_dir() and os.access(folder, os.R_OK)}

    def _variant(self) -> Shown:
        files = OwnFiles(self.input.path)
        try:
            compiled = compile_variant(self.input.path)
        except Failed:
            self.editor = editor_of(self.input.path, files)
            raise
        if isinstance(compiled.board_source, Board) and compiled.board_source.traced:
            self.editor = editor_of(self.input.path, files)
        self.findings = compiled.warnings
        return Shown(compiled, assemble([compiled], self.art or DRAWN, with_board=False))

    def _game(self) -> Shown:
        path = self.input.path
        self.findings = check_inputs([self.input])
        if self.input.kind == "game":
            file = game_file(path)
            has_board = (file.source.path / file.source.art_root / "polygons.txt").is_file()
            return self._with_art(file, file.source.path if has_board else None)
        with open_map(path) as source:
            games = games_in(source)
            self.games = [each.title() for each in games]
            file = self._chosen(games)
            self.chosen_game = file.title()
            others = {each.label for each in games if each is not file}
            self.findings = [finding for finding in self.findings if finding.at.file not in others]
            return self._with_art(file, path if "polygons.txt" in source.art_files() else None)

    def _chosen(self, games: list[GameFile]) -> GameFile:
        if not games:
            raise UsageError(f"{self.input.path} holds no game. Name a map with a game XML in its games folder.")
        if self.game_name is None:
            return games[0]
        for game in games:
            if _plain(self.game_name) in map(_plain, (game.title(), Path(game.name).name, Path(game.name).stem)):
                return game
        titles = spoken_list((f'"{game.title()}"' for game in games), "or")
        raise UsageError(f'{self.input.path} has no game "{self.game_name}". Give --game one of {titles}.')

    def _with_art(self, file: GameFile, own_map: Path | None) -> Shown:
        compiled = open_unchecked(file)
        return Shown(compiled, assemble([compiled], self.art or str(own_map or DRAWN), with_board=False))


def _plain(name: str) -> str:
    return re.sub(r"[\s_-]+", " ", name.casefold())


def subject_of(argument: str, art: str | None, game_name: str | None) -> ShownGame:
    inputs = find_inputs(argument)
    if len(inputs) > 1:
        raise UsageError(f"{argument} holds {len(inputs)} games. Name one of them, such as {inputs[0].path}.")
    if game_name and inputs[0].kind != "map":
        raise UsageError("--game chooses among the games of a map folder or zip. Leave it out here.")
    subject = ShownGame(inputs[0], DRAWN if art == "none" else art, game_name)
    subject.load()
    return subject
