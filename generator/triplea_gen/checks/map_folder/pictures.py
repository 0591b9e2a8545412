"""Every picture that play can ask for, against those that the map has."""

import re
from collections.abc import Iterator

from triplea_gen.checks.map_folder.checked_map import CheckedMap, some
from triplea_gen.checks.map_folder.gallery import Gallery
from triplea_gen.checks.map_folder.linked_pictures import check_linked_pictures
from triplea_gen.checks.map_folder.unit_icons import check_unit_icons
from triplea_gen.diagnostics.findings import Impact, Position
from triplea_gen.formats.maps import read_properties
from triplea_gen.game.loaded import LoadedGame
from triplea_gen.game.loaded.ever import may_be
from triplea_gen.game.loaded.holdings import buying_rules
from triplea_gen.game.loaded.looks import reachable_looks
from triplea_gen.game.loaded.takeovers import Takeovers
from triplea_gen.game.values import NOBODY, whole_number

_TILE = re.compile(r"(?:base|relief)Tiles/(0|[1-9][0-9]{0,5})_(0|[1-9][0-9]{0,5})\.png")
_TILE_SIDE = 256
_KAMIKAZE_BY_OWNER = "Kamikaze Suicide Attacks Done By Current Territory Owner"

Settings = dict[str, str]
Emblem = tuple[str, str, Position]  # Whose it is, the end of its name, and the line that calls for it.


def check_pictures(subject: CheckedMap) -> None:
    gallery = Gallery(subject)
    names = list(subject.traits.small_map_names)
    if not gallery.has(names, Impact.CRASH):
        message = "there is no smallMap.jpeg, and the engine throws as it opens the board"
        hint = "add a copy of the board, about 300 pixels wide"
        subject.findings.add(subject.art_at(names[0]), "picture-missing", Impact.CRASH, message, hint)
    settings = read_properties(subject.read_art("map.properties")) if "map.properties" in subject.art else {}
    games = [Takeovers(loaded) for loaded in subject.loaded]
    _check_tiles(gallery, settings)
    _check_markers(gallery, games, settings)
    _check_units(gallery, games, settings)
    _check_flags(gallery, games, settings)
    _check_resources(gallery)
    check_linked_pictures(gallery)
    check_unit_icons(gallery)


def _is_on(settings: Settings, key: str, default: str = "false") -> bool:
    return settings.get(key, default).lower() == "true"


def _check_tiles(gallery: Gallery, settings: Settings) -> None:
    """A tile may be left out, and one that lies off the board is never read."""
    width, height = (whole_number(settings.get(f"map.{side}", "").strip()) or 0 for side in ("width", "height"))
    tiles = filter(None, map(_TILE.fullmatch, gallery.subject.art))
    shown = (tile[0] for tile in tiles if int(tile[1]) * _TILE_SIDE < width and int(tile[2]) * _TILE_SIDE < height)
    gallery.decode(shown, Impact.CRASH)
    for first in ("baseTiles/0_0.png", "reliefTiles/0_0.png"):
        if first not in gallery.subject.art:
            gallery.subject.in_wrong_case(first, Impact.IGNORED)


def _check_markers(gallery: Gallery, games: list[Takeovers], settings: Settings) -> None:
    """The engine does without each of these, but not with a damaged one."""
    names = ["misc/vc.png", "misc/blockade.png", "misc/error.gif", "misc/warning.gif", "misc/cursor.gif"]
    names += [f"misc/{name}" for name in gallery.subject.decorations]
    icons = []
    for game in games:
        for territory in game.loaded.water:
            names += [f"territoryNames/{name}.png" for name in (territory, territory.replace(" ", "_"))]
            incomes = game.territory_options.fields(territory, "production", "productionOnly")
            if _is_on(settings, "map.showResources", "true"):
                names += [f"PUs/{income}.png" for income in incomes if income != "0"]
        icons += [
            f"territoryEffects/{name}{size}.png" for name in game.loaded.territory_effects for size in ("", "_large")
        ]
    gallery.decode(names, Impact.CRASH)
    gallery.decode(icons, Impact.CRASH if _is_on(settings, "map.useTerritoryEffectMarkers") else Impact.SUSPECT)


def _check_units(gallery: Gallery, games: list[Takeovers], settings: Settings) -> None:
    subject = gallery.subject
    is_shared = subject.traits.shares_unit_pictures
    hidden = settings.get("dont_draw_units", "").split(",") if subject.traits.hides_listed_units else []
    lacking: dict[str, dict[str, dict[str, Position]]] = {}  # By unit, then look, then owner.
    for game in games:
        for (owner, unit), (looks, at) in reachable_looks(game.loaded, game).items():
            for look in looks if unit not in hidden else ():
                names = [f"units/{owner}/{look}.png"] + ([f"units/{look}.png"] if is_shared else [])
                if not gallery.has(names, Impact.SUSPECT):
                    lacking.setdefault(unit, {}).setdefault(look, {}).setdefault(owner, at)
                    if look == unit:
                        break
    result = "players see a placeholder" if subject.traits.shows_placeholder_pictures else "the unit is invisible"
    for unit, by_look in lacking.items():
        look, owners = (unit, by_look[unit]) if unit in by_look else next(iter(by_look.items()))
        owner, at = next(iter(owners.items()))
        message = f"there is no picture {some(by_look, 3)} for {some(o for each in by_look.values() for o in each)}"
        hint = f"add units/{owner}/{look}.png"
        subject.findings.add(at, "unit-picture-missing", Impact.SUSPECT, f"{message}, so {result}", hint)


def _check_flags(gallery: Gallery, games: list[Takeovers], settings: Settings) -> None:
    """Today's engine asks for a placeholder where a flag is missing, but has none, so every engine throws."""
    lacking: dict[str, tuple[Position, dict[str, None]]] = {}
    for whose, ending, at in (flag for game in games for flag in _flags(game, settings)):
        stem = f"flags/{whose}{ending}"
        if not gallery.has([f"{stem}.png"] if ending == "_large" else [f"{stem}.gif", f"{stem}.png"], Impact.CRASH):
            lacking.setdefault(whose, (at, {}))[1][f"{stem}.png"] = None
    for whose, (at, names) in lacking.items():
        message = f'there is no picture {some(names, 5)} for "{whose}", so the engine throws'
        gallery.subject.findings.add(at, "picture-missing", Impact.CRASH, message, "add it to the map")


def _flags(game: Takeovers, settings: Settings) -> Iterator[Emblem]:
    loaded, options = game.loaded, game.territory_options
    for player in loaded.game.players:
        yield player.name, "", player.at
        yield player.name, "_small", player.at
    for territory, is_water in loaded.water.items():
        if _is_on(settings, "map.showCapitolMarkers", "true"):
            yield from ((capital, "_large", at) for capital, at in options.values(territory, "capital"))
        if is_water and (at := options.switched_on(territory, "kamikazeZone")):
            yield from ((owner, "_fade", at) for owner in _kamikaze_owners(game, territory))
        is_convoy = is_water and _is_on(settings, "map.useNation_convoyFlags")
        if is_convoy and (at := options.switched_on(territory, "convoyRoute", "production", "productionOnly")):
            yield from ((owner, "_convoy", at) for owner in game.owners_of(territory))


def _kamikaze_owners(game: Takeovers, zone: str) -> list[str]:
    loaded = game.loaded
    owners = game.owners_of(zone) if may_be(loaded, _KAMIKAZE_BY_OWNER) else []
    if may_be(loaded, _KAMIKAZE_BY_OWNER, False):
        owners.append(loaded.territory(zone).text("originalOwner", loaded.owners.get(zone, NOBODY)))
        owners += game.territory_options.fields(zone, "originalOwner")
    return owners


def _check_resources(gallery: Gallery) -> None:
    subject = gallery.subject
    is_lenient = subject.traits.shows_placeholder_pictures
    effect, result = (Impact.SUSPECT, "shows a placeholder") if is_lenient else (Impact.CRASH, "throws")
    lacking: dict[str, tuple[Position, dict[str, None]]] = {}
    for loaded in subject.loaded:
        for whose, ending, at in _resource_icons(loaded):
            name = f"resources/{whose}{ending}.png"
            if (ending or subject.traits.shows_resource_icons) and not gallery.has([name], effect, Impact.SUSPECT):
                lacking.setdefault(whose, (at, {}))[1][name] = None
    for whose, (at, names) in lacking.items():
        message = f'there is no picture {some(names)} for "{whose}", so the engine {result}'
        subject.findings.add(at, "picture-missing", effect, message, "add it to the map")


def _resource_icons(loaded: LoadedGame) -> Iterator[Emblem]:
    """The resources tab has a column for each but VPs, and the purchase screen shows prices and what is for sale."""
    yield from ((each.name, "", each.at) for each in loaded.game.resources if each.name != "VPs")
    for rule in (rule for rules in buying_rules(loaded).values() for rule in rules):
        yield from ((each.name, "", each.at) for each in rule.costs if each.name in loaded.resources)
        yield from ((each.name, "_large", each.at) for each in rule.results[:1] if each.name in loaded.resources)
