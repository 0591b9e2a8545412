"""Put a map's art together: a board that is drawn or borrowed, the pieces that it lacks, and the maker's own files."""

from collections.abc import Sequence
from dataclasses import dataclass

from triplea_gen.art import borrowed
from triplea_gen.art.cast import Cast, cast_of, merged_wishes
from triplea_gen.art.drawn import drawn_board, laid_out, traced_board, united
from triplea_gen.art.pieces import missing_pieces, unit_path
from triplea_gen.art.positions import (
    GEOMETRY,
    SETTINGS,
    change_settings,
    layout_in,
    settings_of,
    whole_setting,
    with_more,
)
from triplea_gen.art.sources import borrowed_art, own_art
from triplea_gen.board.model import UNIT, Layout
from triplea_gen.diagnostics.limits.art import MAX_COUNTER_SIDE
from triplea_gen.diagnostics.prose import few, spoken_list
from triplea_gen.game.board import Traced
from triplea_gen.game.compiled import ArtWishes, CompiledGame
from triplea_gen.game.model import Game
from triplea_gen.system.cache import Files

DRAWN = "drawn"


@dataclass(slots=True)
class MapArt:
    files: Files  # By path from the folder that holds polygons.txt.
    cast: Cast
    layout: Layout
    description: str
    traced: Traced | None = None


def assemble(compiled_games: Sequence[CompiledGame], art: str, with_board: bool = True) -> MapArt:
    """Without the board, tiles are left out where that saves drawing them."""
    games, wishes = [compiled.game for compiled in compiled_games], merged_wishes(compiled_games)
    own, unused = own_art(wishes.folders)
    remarks = [f"{len(own)} of the variant's own files"] if own else []
    own_settings = settings_of(own)
    if art != DRAWN:
        notes = "".join(each.rulebook.authored_html + (each.game.setting("notes") or "") for each in compiled_games)
        files, origin = borrowed_art(art, wishes, notes)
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
        files = missing_pieces(cast, {}, _counter_size(own_settings), board_marks=True)
        files |= {name: data for name, data in own.items() if "/" in name}
        if with_board:
            files |= drawn_board(layout, layout_digest, cast, files, traced)
        _overlay(files, own)
        result = MapArt(files, cast, layout, "drawn by triplea-gen", traced)
        remarks += ["the variant's picture as the board"] if traced and traced.picture else []
    _colour_and_hide(result, wishes)
    result.description += f", with {spoken_list(remarks)}" if remarks else ""
    result.description += f"; not used: {few(unused)}" if unused else ""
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
    pieces = missing_pieces(cast, files, _counter_size(settings), board_marks=False)
    files |= pieces
    remarks += [f"{len(pieces)} drawn pieces"] if pieces else []
    remarks += [f"a box for {few(boxed)}"] if boxed else []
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


def _counter_size(settings: dict[str, str]) -> tuple[int, int]:
    width, height = (
        min(whole_setting(settings, f"units.{side}", UNIT), MAX_COUNTER_SIDE) for side in ("width", "height")
    )
    return width, height


def _colour_and_hide(art: MapArt, wishes: ArtWishes) -> None:
    colours = {name: owner.colour for name, owner in art.cast.owners.items()} | {"Impassable": art.cast.impassable}
    hidden = with_more(settings_of(art.files), "dont_draw_units", wishes.hidden_units)
    change_settings(art.files, {f"color.{name}": colour for name, colour in colours.items()} | hidden)
