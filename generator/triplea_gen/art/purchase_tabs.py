"""The purchase screen throws when a player can buy a unit that none of the map's own tabs has."""

from collections.abc import Collection, Sequence

from triplea_gen.formats.maps.properties import read_properties
from triplea_gen.formats.render.own_files import with_entries
from triplea_gen.game.loaded import LoadedGame
from triplea_gen.game.loaded.holdings import buying_rules
from triplea_gen.system.cache import Files

_SHARED = "production_tabs.properties"
_FIRST_TAB = "production_tabs.tab_units.1"


def untabbed(files: Files, games: Sequence[LoadedGame]) -> dict[str, list[str]]:
    """The units that are on sale and on no tab, by the file whose first tab should take them."""
    if not any(name.startswith("production_tabs.") for name in files):
        return {}
    shared = read_properties(files.get(_SHARED, b""))
    lacking: dict[str, dict[str, None]] = {}
    for player, rules in (each for game in games for each in buying_rules(game).items()):
        own_file = f"production_tabs.{player}.properties"
        tabs = read_properties(files.get(own_file, b"")) | shared
        if tabs.get("production_tabs.use_default_tabs", "true").lower() != "true" and _FIRST_TAB in tabs:
            listed = {unit for key, units in tabs.items() if ".tab_units." in key for unit in units.split(":")}
            sold = (rule.results[0].name for rule in rules if len(rule.results) == 1)
            file = _SHARED if _FIRST_TAB in shared else own_file
            lacking.setdefault(file, {}).update(dict.fromkeys(unit for unit in sold if unit not in listed))
    return {file: list(units) for file, units in lacking.items() if units}


def complete_tabs(files: Files, games: Sequence[LoadedGame], leave: Collection[str] = ()) -> list[str]:
    """Put those units on the first tab, and return them."""
    added = []
    for file, lacking in untabbed(files, games).items():
        if units := [unit for unit in lacking if unit not in leave]:
            listed = read_properties(files[file])[_FIRST_TAB]
            files[file] = with_entries(files[file], {_FIRST_TAB: ":".join(filter(None, [listed, *units]))})
            added += units
    return list(dict.fromkeys(added))
