"""The names of a game's file and folder, and what it asks of its art."""

import re
from pathlib import Path

from triplea_gen.board.symbols import symbol_names
from triplea_gen.diagnostics.findings import Finding, Impact, Position
from triplea_gen.diagnostics.suggest import choice_hint
from triplea_gen.game.compiled import ArtWishes, OwnFiles
from triplea_gen.game.engines import traits
from triplea_gen.language.scope import Scope
from triplea_gen.language.sources import beside
from triplea_gen.system.file_names import id_from, is_file_name

# GitHub makes a full stop of any other sign, drops accents, and makes one full stop of several.
_KEPT_BY_GITHUB = re.compile(r"[-\w+@]+(\.[-\w+@]+)*", re.ASCII)


def identify(scope: Scope) -> tuple[str, str]:
    """The game's id and its map's name."""
    variant, wrong = scope.variant, scope.reader.wrong
    game_id = variant.id or id_from(variant.name)
    if not variant.name.strip():
        wrong(variant.name, "the game's name is empty", "give it a name")
    elif game_id is None:
        message = f"'{variant.name}' cannot be written in a-z and 0-9 as the name of a file"
        wrong(variant.name, message, "add an `id`, such as id: my_game", "missing-key")
    map_name = variant.map or game_id or "map"
    for key, name in (("id", game_id or "game"), ("map", map_name)):
        if not is_file_name(name):
            at = variant.given.get(key, variant.where("name"))
            wrong(at, f"'{name}' cannot name a file or folder on every system", f"choose another `{key}`")
    # An imported map has its name already, and may never be released on GitHub. It is told when it is packed.
    if variant.map and is_file_name(map_name) and not scope.merged.is_exact(variant.map.at):
        scope.reader.findings.extend(asset_name_warnings(str(map_name), variant.map.at))
    needs_numbers = traits(variant.engine).needs_numeric_version
    if needs_numbers and variant.version and not re.fullmatch(r"[0-9]{1,9}(\.[0-9]{1,9})*", variant.version):
        message = f"engine {variant.engine} cannot read the version '{variant.version}'"
        wrong(variant.version, message, "use numbers, as in 1.0.2")
    return str(game_id or "game"), str(map_name)


def asset_name_warnings(map_name: str, at: Position) -> list[Finding]:
    if _KEPT_BY_GITHUB.fullmatch(map_name):
        return []
    message = (
        f"GitHub would rename '{map_name}.zip' in a release. TripleA 1.9 and 2.5 find a map by its zip's name, so they "
        "could not open the download, and its checksum and any link to it would name a file that is not there"
    )
    hint = f"use only a-z, 0-9, _ and -, as in `map: {id_from(map_name) or 'my_map'}`"
    return [Finding(at, "map-name-changed-by-github", Impact.SUSPECT, message, hint)]


def _own_files(scope: Scope) -> OwnFiles | None:
    own, wrong, rank = scope.variant.own_map, scope.reader.wrong, scope.merged.rank
    if own is None:
        return None
    home = Path(own.folder.at.file).parent
    folder = beside(home, own.folder)
    if not folder.is_dir():
        hint = "the path starts from the folder of this file"
        wrong(own.folder, f"there is no folder {folder}", hint, "missing-file")
    elif home.resolve().parent not in folder.resolve().parents:
        wrong(own.folder, "a map's own files lie in a folder beside its variants", "move them there")
    if own.game and any(part in ("", ".", "..") for part in own.game.split("/")):
        wrong(own.game, "a game's file lies inside the games folder", "write its bare name, such as my_game.xml")
    # A variant on top of an imported game is a new game, with a file of its own.
    is_this_game = own.game is not None and rank(own.game.at)[0] == rank(scope.variant.where("name"))[0]
    names = [str(each) if each and is_this_game else None for each in (own.game, own.listed_as)]
    faults = {str(code): count for code, count in scope.variant.imported_faults.items()}
    return OwnFiles(folder, names[0], names[1], tuple(map(str, own.undrawn)), own.listed or not is_this_game, faults)


def art_wishes(scope: Scope) -> ArtWishes:
    variant, art, wrong = scope.variant, scope.variant.art, scope.reader.wrong
    wishes = ArtWishes(
        art.source and str(art.source), art.download and str(art.download), art.sha256 and str(art.sha256)
    )
    for written in scope.merged.art_folders:
        home = Path(written.at.file).parent
        folder = beside(home, written)
        if not folder.is_dir():
            wrong(
                written, f"there is no folder {folder}", "the path starts from the folder of this file", "missing-file"
            )
        elif not folder.resolve().is_relative_to(home.resolve()):
            wrong(written, "a variant's art lies inside its own folder", "copy it there, or pass it with --art")
        else:
            wishes.folders.append(folder)
    wishes.own_map = _own_files(scope)
    wishes.player_like = {str(player): str(other) for player, other in art.players.items()}
    wishes.unit_like = {str(unit): str(other) for unit, other in art.units.items()}
    for player, colour in art.colours.items():
        wishes.colours[str(player)] = colour.removeprefix("#").upper()
        if not re.fullmatch(r"#?[0-9a-fA-F]{6}", colour):
            wrong(colour, f"'{colour}' is no colour", "write six hex digits, such as 8B4513")
    for unit, symbol in art.symbols.items():
        wishes.symbols[str(unit)] = str(symbol)
        if symbol not in symbol_names():
            wrong(symbol, f"no symbol '{symbol}'", choice_hint(symbol, list(symbol_names())), "unknown-name")
    for name, territory in variant.territories.items():
        points = f"{territory.points} VP" if territory.points else None
        if label := " · ".join(words for words in (territory.label, points) if words):
            wishes.labels[str(name)] = label
    wishes.hidden_units = [str(name) for name, unit in variant.units.items() if unit.helper]
    wishes.hidden_terrain = [str(name) for name, terrain in variant.terrain.items() if terrain.helper]
    wishes.helper_territories = [str(name) for name in variant.tracks]
    return wishes
