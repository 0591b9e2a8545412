"""Fit somebody else's board and pictures to our games."""

from triplea_gen.art.pieces import unit_path
from triplea_gen.art.positions import GEOMETRY, MINIMAP, change_settings, layout_in, read_points, settings_of
from triplea_gen.diagnostics.findings import Findings
from triplea_gen.game.compiled import ArtWishes
from triplea_gen.game.loaded.unit_states import State
from triplea_gen.game.model import Game
from triplea_gen.game.values import FLAG_SUFFIXES
from triplea_gen.system.cache import Files, cached, digest_of, files_digest

_SETTINGS_OF_A_PLAYER = ("color.", "units.transform.color.", "units.transform.brightness.", "units.transform.flip.")


def reassign_players(files: Files, player_like: dict[str, str]) -> list[str]:
    """Give players the counters, flags and colour of others. Returns the models that the art has nothing of."""
    source, settings = dict(files), settings_of(files)
    unknown = []
    for player, model in player_like.items():
        folder = f"units/{model}/"
        counters = {f"units/{player}/{name[len(folder) :]}": source[name] for name in source if name.startswith(folder)}
        flags: Files = {}
        for suffix in FLAG_SUFFIXES:
            if kinds := [kind for kind in ("png", "gif") if f"flags/{model}{suffix}.{kind}" in source]:
                files.pop(f"flags/{player}{suffix}.gif", None)  # The engine would take this before a PNG.
                flags |= {f"flags/{player}{suffix}.{kind}": source[f"flags/{model}{suffix}.{kind}"] for kind in kinds}
        looks = {key + player: settings[key + model] for key in _SETTINGS_OF_A_PLAYER if key + model in settings}
        if counters or looks:
            for name in [name for name in files if name.startswith(f"units/{player}/")]:
                del files[name]
        files |= counters | flags
        change_settings(files, looks)
        if not (counters or flags or looks):
            unknown.append(model)
    return unknown


def share_counters(files: Files, owners: list[str], states: dict[str, tuple[State, ...]]) -> None:
    """Today's engine lets `units/x.png` serve every owner, and 1.9 does not: give each owner a copy."""
    for state in (state for each in states.values() for state in each):
        if shared := files.get(f"units/{state.file}.png"):
            for owner in owners:
                files.setdefault(unit_path(owner, state.file), shared)


def reassign_units(files: Files, unit_like: dict[str, str], states: dict[str, tuple[State, ...]]) -> None:
    source = dict(files)
    folders = dict.fromkeys(name.rpartition("/")[0] for name in source if name.startswith("units/"))
    for unit, model in unit_like.items():
        for folder in (folder for folder in folders if f"{folder}/{model}.png" in source):
            for state in states.get(unit, ()):
                files.pop(f"{folder}/{state.file}.png", None)
                picture = "_".join(filter(None, (model, *state.techs, state.condition)))
                if data := source.get(f"{folder}/{picture}.png"):
                    files[f"{folder}/{state.file}.png"] = data


def borrowed_colours(files: Files) -> dict[str, str]:
    colours = {key[6:]: value.strip() for key, value in settings_of(files).items() if key.startswith("color.")}
    if "Impassible" in colours:
        colours.setdefault("Impassable", colours["Impassible"])
    return {
        name: value for name, value in colours.items() if len(value) == 6 and not value.strip("0123456789abcdefABCDEF")
    }


def complete_board(files: Files, game: Game, wishes: ArtWishes, origin: str) -> list[str]:
    """Add whatever the board lacks for this game. Returns the territories that had to become boxes."""
    water = {territory.name: territory.water for territory in game.territories}
    layout = layout_in(files, water)
    absent = {name: is_water for name, is_water in water.items() if name not in layout.places}
    strays = [each for each in game.territories if each.name in absent and each.name not in wishes.helper_territories]
    if len(strays) > len(layout.places):
        findings = Findings()
        message = f'the art of {origin} is for another board: it lacks "{strays[0].name}" and {len(strays) - 1} more'
        findings.invalid(
            strays[0].at, "art-source", message, "name the map that this game is played on, or use `--art drawn`"
        )
        findings.stop_on_errors()
    settings = settings_of(files)
    listed = [read_points(files.get(name, b"")) for name in GEOMETRY[1:]]
    whole = (
        all(layout.places.keys() <= names.keys() for names in listed) and {"map.width", "map.height"} <= settings.keys()
    )
    if absent or not whole or MINIMAP not in files:
        board = {name: data for name, data in files.items() if "/" not in name or "Tiles/" in name}

        def draw() -> Files:
            from triplea_gen.art.annex import annexed

            return annexed(board, layout, absent, game, wishes.labels)

        stacks = sorted(
            {(each.territory, each.owner or "", each.unit) for each in game.placements if each.territory in absent}
        )
        files |= cached(digest_of("annex", files_digest(board), water, stacks, wishes.labels), draw)
    return [each.name for each in strays]
