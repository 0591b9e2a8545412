"""The text files that tell the engine where things are, and `map.properties`."""

from collections.abc import Iterable, Mapping

from triplea_gen.board.model import UNIT, Layout, Site
from triplea_gen.board.point_files import board_lines
from triplea_gen.formats.maps.games import decoded
from triplea_gen.formats.maps.properties import read_properties
from triplea_gen.formats.render.folder import properties_file
from triplea_gen.game.board import Point, bounds
from triplea_gen.system.cache import Files

TILE = 256
SETTINGS = "map.properties"
GEOMETRY = ("polygons.txt", "centers.txt", "place.txt")
MINIMAP = "smallMap.jpeg"
SHOWS_BORDERS = "triplea-gen.showsEveryBorder"  # Tells `check` that links and walls are painted on the tiles.


def read_points(data: bytes) -> dict[str, list[Point]]:
    return {line.name: points for line in board_lines(decoded(data), "(") if (points := line.points())}


def _spelled(points: Iterable[Point]) -> str:
    return " ".join(f"({x},{y})" for x, y in points)


def points_file(points: Mapping[str, list[Point]]) -> bytes:
    return "".join(f"{name} {_spelled(each)}\n" for name, each in points.items()).encode()


def geometry_files(places: Mapping[str, Site]) -> Files:
    outlines = (f"{name} {' '.join(f'< {_spelled(r)} >' for r in place.polygons)}\n" for name, place in places.items())
    return {
        "polygons.txt": "".join(outlines).encode(),
        "centers.txt": points_file({name: [place.centre] for name, place in places.items()}),
        "place.txt": points_file({name: place.spots or [place.centre] for name, place in places.items()}),
    }


def settings_of(files: Files) -> dict[str, str]:
    return read_properties(files.get(SETTINGS, b""))


def change_settings(files: Files, changes: Mapping[str, str]) -> None:
    """Rewrite map.properties, unless it says all this already."""
    settings = settings_of(files)
    if any(settings.get(key) != value for key, value in changes.items()):
        files[SETTINGS] = properties_file({**settings, **changes})


def with_more(settings: Mapping[str, str], key: str, names: list[str]) -> dict[str, str]:
    """The change that adds names to a setting's comma-separated list."""
    return {key: ",".join(dict.fromkeys(filter(None, [*settings.get(key, "").split(","), *names])))} if names else {}


def whole_setting(settings: Mapping[str, str], key: str, otherwise: int) -> int:
    value = settings.get(key, "").strip()
    return int(value) if value.isdecimal() and len(value) < 10 and int(value) else otherwise


def layout_in(files: Files, water: Mapping[str, bool]) -> Layout:
    """The geometry of a finished map, for those of its territories that are named."""
    settings = settings_of(files)
    centres, spots = (read_points(files.get(name, b"")) for name in GEOMETRY[1:])
    places = {}
    for line in board_lines(decoded(files.get("polygons.txt", b"")), "<"):
        if (name := line.name) in water and (rings := [ring for ring in line.outlines() if ring]):
            x, y = centre = centres.get(name, rings[0])[0]
            stacks = spots.get(name, [(x - UNIT // 2, y)])
            places[name] = Site("area", water[name], rings, centre, centre, [name], (160, 32), stacks)
    corners = [point for place in places.values() for ring in place.polygons for point in ring] or [(1, 1)]
    _, _, right, bottom = bounds(corners)
    width, height = whole_setting(settings, "map.width", right), whole_setting(settings, "map.height", bottom)
    return Layout(width, height, settings.get("map.scrollWrapX", "true").lower() == "true", places=places)
