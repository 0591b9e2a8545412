"""TripleA maps as they lie on a disk: folders and zips, their text files, and the player's installed maps."""

from triplea_gen.formats.maps.games import GameFile, game_file, games_in
from triplea_gen.formats.maps.installed import find_installed_map, installed_game, installed_maps, maps_folder
from triplea_gen.formats.maps.properties import read_properties
from triplea_gen.formats.maps.source import MapSource, open_map

__all__ = [
    "GameFile",
    "MapSource",
    "find_installed_map",
    "game_file",
    "games_in",
    "installed_game",
    "installed_maps",
    "maps_folder",
    "open_map",
    "read_properties",
]
