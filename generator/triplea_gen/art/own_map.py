"""A map that its maker has taken over: every file as it is, and drawings only for what the maker has added since."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from triplea_gen.art import borrowed
from triplea_gen.art.cast import cast_of
from triplea_gen.art.pieces import counter_size, missing_pieces, unit_path
from triplea_gen.art.positions import change_settings, settings_of, with_more
from triplea_gen.art.purchase_tabs import complete_tabs, untabbed
from triplea_gen.board.point_files import board_lines
from triplea_gen.diagnostics.prose import few
from triplea_gen.formats.maps.bundled import bundled_pictures
from triplea_gen.formats.maps.games import decoded
from triplea_gen.game.compiled import ArtWishes, CompiledGame
from triplea_gen.game.engines import NEWEST, traits
from triplea_gen.game.loaded import LoadedGame
from triplea_gen.game.loaded.looks import reachable_looks
from triplea_gen.game.values import FLAG_SUFFIXES
from triplea_gen.system.cache import Files

_BOARD = "board"


def gaps(files: Files, compiled: CompiledGame) -> list[str]:
    """What play can call for and neither the map nor the engine has, in the words of `own_map.undrawn`."""
    loaded = LoadedGame(compiled.game)
    pictured = {name.rpartition("/")[2] for name in files if name.startswith("units/")}
    # A look that nobody has a picture of is named once, and not for each owner.
    lacking = [
        _for_any_owner(name) if name.startswith("units/") and f"{name.rpartition('/')[2]}.png" not in pictured else name
        for name in _lacking(files, compiled, loaded)
    ]
    tabs = [f"tabs/{unit}" for units in untabbed(files, [loaded]).values() for unit in units]
    return sorted({*lacking, *tabs})


def _for_any_owner(name: str) -> str:
    return f"units/{name.rpartition('/')[2]}" if name.startswith("units/") else name


def _lacking(files: Files, compiled: CompiledGame, loaded: LoadedGame) -> Iterator[str]:
    game, settings = compiled.game, settings_of(files)
    bundled = bundled_pictures(compiled.engine) & bundled_pictures(NEWEST)
    is_shared = traits(compiled.engine).shares_unit_pictures
    stems = [
        *(
            f"units/{owner}/{look}"
            for (owner, _), (looks, _) in reachable_looks(loaded).items()
            for look in looks
            if not (is_shared and f"units/{look}.png" in files)
        ),
        *(f"flags/{player.name}" for player in game.players if f"flags/{player.name}.gif" not in files),
        *(f"resources/{each.name}" for each in game.resources),
        *(f"territoryEffects/{each.name}" for each in game.territory_effects),
    ]
    yield from (stem for stem in stems if f"{stem}.png" not in files and f"{stem}.png" not in bundled)
    yield from (f"colours/{player.name}" for player in game.players if f"color.{player.name}" not in settings)
    if "polygons.txt" in files:
        outlined = {line.name for line in board_lines(decoded(files["polygons.txt"]), "<")}
        yield from (f"{_BOARD}/{each.name}" for each in game.territories if each.name not in outlined)
    else:
        yield _BOARD


def complete(files: Files, games: Sequence[CompiledGame], wishes: ArtWishes) -> list[str]:
    """Add to `files` what the games need and the map did not always do without. Returns what that was, in words."""
    loaded = [LoadedGame(compiled.game) for compiled in games]
    borrowed.reassign_players(files, wishes.player_like)
    needed: set[str] = set()
    for compiled, game in zip(games, loaded, strict=True):
        known = set(compiled.art.own_map.undrawn if compiled.art.own_map else ())
        needed.update(
            name for name in _lacking(files, compiled, game) if known.isdisjoint((name, _for_any_owner(name)))
        )
    undrawn = {name for compiled in games if compiled.art.own_map for name in compiled.art.own_map.undrawn}
    remarks = []
    if tabbed := complete_tabs(files, loaded, _under("tabs", undrawn)):
        remarks.append(f"{few(tabbed)} on the first purchase tab")
    if _under(_BOARD, needed):
        from triplea_gen.art.drawn import united

        boxed = borrowed.complete_board(files, united([each.game for each in games]), wishes, "the map's own folder")
        remarks += [f"a box for {few(boxed)}"] if boxed else []
    if needed or wishes.unit_like:
        drawn = draw(files, games, wishes, needed)
        remarks += [f"{len(drawn)} drawn pieces for {few(drawn.values())}"] if drawn else []
    colours = {f"color.{name}": colour for name, colour in wishes.colours.items()}
    change_settings(files, colours | with_more(settings_of(files), "dont_draw_units", wishes.hidden_units))
    return remarks


def _under(folder: str, names: Iterable[str]) -> list[str]:
    return sorted(name.partition("/")[2] for name in names if name.startswith(f"{folder}/"))


def draw(files: Files, games: Sequence[CompiledGame], wishes: ArtWishes, needed: set[str]) -> dict[str, str]:
    """Add these pictures and colours to `files`. Returns each drawn file, and the name of what it shows."""
    cast = cast_of([each.game for each in games], wishes, borrowed.borrowed_colours(files))
    borrowed.reassign_units(files, wishes.unit_like, {name: piece.states for name, piece in cast.pieces.items()})
    unit_of = {state.file: name for name, piece in cast.pieces.items() for state in piece.states}
    shows: dict[str, str] = {}
    for owner, _, look in (name.rpartition("/") for name in _under("units", needed)):
        shows[unit_path(owner, look)] = unit_of.get(look, look)
        if shared := files.get(f"units/{look}.png"):
            files.setdefault(unit_path(owner, look), shared)
    shows |= {f"flags/{name}{suffix}.png": name for name in _under("flags", needed) for suffix in FLAG_SUFFIXES}
    shows |= {f"resources/{name}{size}.png": name for name in _under("resources", needed) for size in ("", "_large")}
    shows |= {f"territoryEffects/{name}.png": name for name in _under("territoryEffects", needed)}
    shows = {name: thing for name, thing in shows.items() if name not in files}
    change_settings(files, {f"color.{name}": cast.owners[name].colour for name in _under("colours", needed)})
    if not shows:
        return {}
    things, settings = set(shows.values()), settings_of(files)
    owners = things | {name.split("/")[1] for name in shows}
    few_parts = replace(
        cast,
        owners={name: owner for name, owner in cast.owners.items() if name in owners},
        pieces={name: piece for name, piece in cast.pieces.items() if name in things},
    )
    if any(key.startswith("units.transform.") for key in settings):
        # Today's engine would tint and mirror our counters as it does the map's own.
        ours = [unit for unit in few_parts.pieces if not any(name.endswith(f"/{unit}.png") for name in files)]
        change_settings(files, with_more(settings, "units.transform.ignore", ours))
    pieces = missing_pieces(few_parts, files, counter_size(settings), board_marks=False)
    files |= {name: data for name, data in pieces.items() if name in shows}
    return {name: thing for name, thing in shows.items() if name in pieces}
