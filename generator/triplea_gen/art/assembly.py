"""Put a map's art together: a board that is drawn or borrowed, the pieces that it lacks, and the maker's own files."""

from collections.abc import Sequence
from dataclasses import dataclass

from triplea_gen.art import borrowed, own_map
from triplea_gen.art.cast import Cast, cast_of, merged_wishes
from triplea_gen.art.drawn import drawn_board, laid_out, traced_board, united
from triplea_gen.art.pieces import counter_size, missing_pieces, unit_path
from triplea_gen.art.positions import (
    GEOMETRY,
    SETTINGS,
    change_settings,
    layout_in,
    settings_of,
    with_more,
)
from triplea_gen.art.purchase_tabs import complete_tabs
from triplea_gen.art.sources import borrowed_art, own_art, own_map_files, unread
from triplea_gen.board.model import Layout
from triplea_gen.diagnostics.prose import few, spoken_list
from triplea_gen.game.board import Traced
from triplea_gen.game.compiled import ArtWishes, CompiledGame
from triplea_gen.game.loaded import LoadedGame
from triplea_gen.game.model import Game
from triplea_gen.game.texts import TEXT_FILES
from triplea_gen.game.values import NOBODY
from triplea_gen.system.cache import Files

DRAWN = "drawn"


@dataclass(slots=True)
class MapArt:
    files: Files  # By path from the folder that holds polygons.txt.
    cast: Cast
    layout: Layout
    description: str
    traced: Traced | None = None


def is_own_map(compiled_games: Sequence[CompiledGame], art: str) -> bool:
    return art == DRAWN and any(compiled.art.own_map for compiled in compiled_games)


def own_map_art(compiled_games: Sequence[CompiledGame]) -> tuple[Files, str]:
    """Every file of a taken-over map, by path from its top, and what was added to them in words."""
    wishes = merged_wishes(compiled_games)
    everything, links = own_map_files(
        dict.fromkeys(each.art.own_map.folder for each in compiled_games if each.art.own_map)
    )
    files = _inside_map(everything)
    own, unused = own_art(wishes.folders)
    _overlay(files, own)
    remarks = [f"{len(own)} of the variant's own files"] if own else []
    remarks += own_map.complete(files, compiled_games, wishes)
    description = f"the map's own {len(everything):,} files" + (f", with {spoken_list(remarks)}" if remarks else "")
    description += f"; not used: {few(unused + links)}" if unused or links else ""
    outside = {name: data for name, data in everything.items() if not name.startswith("map/")}
    return outside | {f"map/{name}": data for name, data in files.items()}, description


def _inside_map(files: Files) -> Files:
    return {name.removeprefix("map/"): data for name, data in files.items() if name.startswith("map/")}


def _own_map_on_show(compiled_games: Sequence[CompiledGame], wishes: ArtWishes) -> MapArt:
    """With stand-ins for the counters at the start that the map leaves to the engine's built-in set."""
    everything, description = own_map_art(compiled_games)
    files, games = _inside_map(everything), [compiled.game for compiled in compiled_games]
    shown = {f"units/{each.owner or NOBODY}/{each.unit}" for game in games for each in game.placements}
    own_map.draw(
        files, compiled_games, wishes, shown | {f"flags/{each.name}" for game in games for each in game.players}
    )
    water = {each.name: each.water for game in games for each in game.territories}
    return MapArt(files, cast_of(games, wishes, borrowed.borrowed_colours(files)), layout_in(files, water), description)


def _words(compiled: CompiledGame) -> str:
    """Every text of a game that may show a picture."""
    texts = (text for kind in TEXT_FILES for text in getattr(compiled.texts, kind).values())
    return " ".join([compiled.rulebook.authored_html, compiled.game.setting("notes") or "", *texts])


def assemble(compiled_games: Sequence[CompiledGame], art: str, with_board: bool = True) -> MapArt:
    """Without the board, tiles are left out where that saves drawing them."""
    games, wishes = [compiled.game for compiled in compiled_games], merged_wishes(compiled_games)
    if is_own_map(compiled_games, art):
        return _own_map_on_show(compiled_games, wishes)
    own, unused = own_art(wishes.folders)
    left_out: list[str] = []
    remarks = [f"{len(own)} of the variant's own files"] if own else []
    own_settings = settings_of(own)
    if art != DRAWN:
        files, origin, left_out = borrowed_art(art, wishes, " ".join(map(_words, compiled_games)))
        unused += [f"{model} (it has no such player)" for model in borrowed.reassign_players(files, wishes.player_like)]
        result = _completed(files, own, games, wishes, origin, remarks)
        result.description = f"borrowed from {origin}"
    elif own.keys() >= {*GEOMETRY, SETTINGS} and any("Tiles/" in name for name in own):
        result = _completed({}, own, games, wishes, "the variant's own folder", remarks)
    else:
        cast = cast_of(games, wishes, borrowed.borrowed_colours(own))
        layout, layout_digest = laid_out(compiled_games, wishes)
        traced = traced_board(compiled_games)
        _share(own, cast)
        files = missing_pieces(cast, {}, counter_size(own_settings), board_marks=True)
        files |= {name: data for name, data in own.items() if "/" in name}
        if with_board:
            files |= drawn_board(layout, layout_digest, cast, files, traced)
        _overlay(files, own)
        result = MapArt(files, cast, layout, "drawn by triplea-gen", traced)
        remarks += ["the variant's picture as the board"] if traced and traced.picture else []
    _colour_and_hide(result, wishes)
    result.description += f", with {spoken_list(remarks)}" if remarks else ""
    result.description += f"; not used: {few(unused)}" if unused else ""
    result.description += f"; copied, but not read by the engine: {few(strays)}" if (strays := unread(own)) else ""
    result.description += f"; left out: {spoken_list(left_out)}" if left_out else ""
    return result


def _completed(
    files: Files, own: Files, games: list[Game], wishes: ArtWishes, origin: str, remarks: list[str]
) -> MapArt:
    cast = cast_of(games, wishes, borrowed.borrowed_colours(files) | borrowed.borrowed_colours(own))
    borrowed.reassign_units(files, wishes.unit_like, {name: piece.states for name, piece in cast.pieces.items()})
    _share(files, cast)
    _share(own, cast)
    _overlay(files, own)
    game = united(games)
    boxed = borrowed.complete_board(files, game, wishes, origin)
    settings = settings_of(files)
    if any(key.startswith("units.transform.") for key in settings):
        # Today's engine would tint and mirror our counters as it does the map's own.
        ours = [unit for unit in cast.pieces if not any(unit_path(owner, unit) in files for owner in cast.owners)]
        change_settings(files, with_more(settings, "units.transform.ignore", ours))
    pieces = missing_pieces(cast, files, counter_size(settings), board_marks=False)
    files |= pieces
    remarks += [f"{len(pieces)} drawn pieces"] if pieces else []
    remarks += [f"a box for {few(boxed)}"] if boxed else []
    if tabbed := complete_tabs(files, [LoadedGame(each) for each in games]):
        remarks.append(f"{few(tabbed)} on the first purchase tab")
    return MapArt(
        files, cast, layout_in(files, {each.name: each.water for each in game.territories}), "drawn by triplea-gen"
    )


def _share(files: Files, cast: Cast) -> None:
    borrowed.share_counters(files, list(cast.owners), {name: piece.states for name, piece in cast.pieces.items()})


def _overlay(files: Files, own: Files) -> None:
    """File by file, except that map.properties goes key by key: the engine throws on a colour or size left out."""
    files |= {name: data for name, data in own.items() if name != SETTINGS}
    change_settings(files, settings_of(own))
    for name in own:
        if name.startswith("flags/") and (hiding := name.replace(".png", ".gif")) not in own:
            files.pop(hiding, None)


def _colour_and_hide(art: MapArt, wishes: ArtWishes) -> None:
    colours = {name: owner.colour for name, owner in art.cast.owners.items()} | {"Impassable": art.cast.impassable}
    hidden = with_more(settings_of(art.files), "dont_draw_units", wishes.hidden_units)
    change_settings(art.files, {f"color.{name}": colour for name, colour in colours.items()} | hidden)
