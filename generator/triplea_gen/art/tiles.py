"""Cut a painted board into the engine's tiles, and make its minimap."""

import io
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial
from unicodedata import east_asian_width

from PIL import Image

from triplea_gen.art.colours import NEUTRAL, rgb
from triplea_gen.art.own_board import lay_own_pictures
from triplea_gen.art.painting import Detail, base_scene, relief_scene
from triplea_gen.art.pen import can_letter, opened, png
from triplea_gen.art.positions import MINIMAP, SHOWS_BORDERS, TILE, change_settings, geometry_files, points_file
from triplea_gen.art.scene import Box, Scene
from triplea_gen.board.model import Layout
from triplea_gen.game.board import Point, Traced
from triplea_gen.system.cache import Files

_BLOCK = 4 * TILE
_MINIMAP_ROOM = (260, 170)  # It sets the width of the client's side panel.


def board_files(
    layout: Layout, details: dict[str, Detail], pictures: list[tuple[bytes, Point]], traced: Traced | None = None
) -> Files:
    """Everything about a board that does not change with its rules. `pictures` are painted into the relief."""
    lettered = {name for name in layout.places if can_letter(name)}
    if len(lettered) < len(layout.places):
        # The engine letters the rest in the player's own fonts, and its list of exceptions cannot hold a comma.
        lettered = {name for name in lettered if "," not in name}
    painted = lettered
    if traced and traced.is_lettered:
        lettered, painted = set(layout.places), {name for name in lettered if layout.places[name].form == "box"}
    base = base_scene(layout)
    relief = relief_scene(layout, details, painted, with_outlines=not (traced and traced.picture))
    if traced:
        lay_own_pictures(traced, layout, base, relief)
    for data, corner in pictures:
        relief.lay(opened(data, "a mark"), *corner)
    files = (
        geometry_files(layout.places) | tiles_of(base, "baseTiles", layout) | tiles_of(relief, "reliefTiles", layout)
    )
    files[MINIMAP] = minimap(layout, base.ground_picture)
    corners = {
        name: [(place.label[0] - _engine_width(name) // 2, place.label[1] - place.label_size[1] // 2 - 3)]
        for name, place in layout.places.items()
    }
    files["name_place.txt"] = points_file(corners)
    engine_letters = len(lettered) < len(layout.places)
    settings: dict[str, object] = {
        "map.width": layout.width,
        "map.height": layout.height,
        "map.scrollWrapX": layout.wrap_x,
        "map.scrollWrapY": layout.wrap_y,
        "map.hasRelief": True,
        "map.showTerritoryNames": engine_letters,
        "map.showSeaZoneNames": True,
        "map.drawNamesFromTopLeft": True,
        "map.showCapitolMarkers": True,
        "map.useTerritoryEffectMarkers": True,
        "map.useNation_convoyFlags": True,
        SHOWS_BORDERS: True,
        "units.counter.offset.width": 13,
        "units.counter.offset.height": 46,
    }
    change_settings(files, {key: str(value).lower() for key, value in settings.items()})
    if engine_letters:
        change_settings(files, {"dont_draw_territory_names": ",".join(sorted(lettered))})
    return files


def _engine_width(name: str) -> int:
    """A guess, since the font is the player's."""
    return sum(12 if east_asian_width(letter) in "WF" else 7 for letter in name)


def tiles_of(scene: Scene, folder: str, layout: Layout, from_row: int = 0) -> Files:
    right, bottom = (-(-side // TILE) * TILE for side in (layout.width, layout.height))
    blocks = [
        (x, y, min(x + _BLOCK, right), min(y + _BLOCK, bottom))
        for y in range(from_row * TILE, bottom, _BLOCK)
        for x in range(0, right, _BLOCK)
    ]
    # Pillow lets other threads run while it reduces and compresses, which is most of the work.
    with ThreadPoolExecutor(4) as pool:
        return {name: data for part in pool.map(partial(_cut, scene, folder), blocks) for name, data in part.items()}


def _cut(scene: Scene, folder: str, block: Box) -> Files:
    image = scene.painted(block)
    files = {}
    for y in range(0, image.height, TILE):
        for x in range(0, image.width, TILE):
            tile = image.crop((x, y, x + TILE, y + TILE))
            name = f"{folder}/{(block[0] + x) // TILE}_{(block[1] + y) // TILE}.png"
            if not tile.getcolors(1):
                files[name] = png(tile.convert("RGB") if folder == "baseTiles" else tile, effort=4)
            elif tile.getbbox():
                files[name] = _plain_tile(tile.getpixel((0, 0)))
    return files


@cache
def _plain_tile(colour: tuple[int, ...]) -> bytes:
    return png(Image.new("RGBA" if colour[3] < 255 else "RGB", (TILE, TILE), colour))


def minimap(layout: Layout, picture: Image.Image | None = None) -> bytes:
    scene = base_scene(layout)
    for link in layout.links:
        for stroke in link.strokes:
            scene.line(stroke, 3, (70, 80, 90))
    for place in layout.places.values():
        for ring in () if place.water else place.polygons:
            scene.fill(ring, rgb(NEUTRAL))
    scale = min(_MINIMAP_ROOM[0] / layout.width, _MINIMAP_ROOM[1] / layout.height)
    small = scene.shapes_in((0, 0, layout.width, layout.height), scale)
    if picture:
        size = (small.width, max(1, round(picture.height * scale)))
        small.alpha_composite(picture.resize(size, Image.Resampling.BOX).convert("RGBA"))
    return jpeg(small.resize((max(small.width, 16), max(small.height, 16))))


def jpeg(image: Image.Image) -> bytes:
    stream = io.BytesIO()
    image.convert("RGB").save(stream, "JPEG", quality=90)
    return stream.getvalue()
