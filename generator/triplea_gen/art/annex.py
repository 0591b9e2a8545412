"""What a borrowed board lacks: boxes for new territories in a strip under it, positions, a size or a minimap."""

from dataclasses import replace

from PIL import Image

from triplea_gen.art.colours import TRAY, rgb
from triplea_gen.art.painting import base_scene, letter_place
from triplea_gen.art.pen import can_letter, opened, png
from triplea_gen.art.positions import (
    MINIMAP,
    SETTINGS,
    TILE,
    change_settings,
    geometry_files,
    points_file,
    read_points,
    settings_of,
    with_more,
)
from triplea_gen.art.scene import Scene
from triplea_gen.art.tiles import jpeg, minimap, tiles_of
from triplea_gen.board.model import NAME_LINE, Layout
from triplea_gen.board.oversize import size_fits
from triplea_gen.board.regular import add_boxes
from triplea_gen.diagnostics.findings import Findings
from triplea_gen.game.loaded import LoadedGame
from triplea_gen.game.model import Game
from triplea_gen.system.cache import Files


def annexed(board: Files, layout: Layout, absent: dict[str, bool], game: Game, labels: dict[str, str]) -> Files:
    """The files that are new or changed."""
    boxes = Layout(layout.width, layout.height)
    stacks = LoadedGame(game).stacks_shown
    add_boxes(boxes, absent, stacks, labels)
    findings = Findings()
    size_fits(boxes.width, boxes.height, game.at, findings)
    findings.stop_on_errors()

    files = {SETTINGS: board.get(SETTINGS, b""), MINIMAP: _minimap(board, layout, boxes)}
    change_settings(files, {"map.width": str(boxes.width), "map.height": str(boxes.height)})
    for file in geometry_files({}):
        listed = layout.places if file == "polygons.txt" else read_points(board.get(file, b""))
        lacking = {name: place for name, place in (layout.places | boxes.places).items() if name not in listed}
        files[file] = _appended(board.get(file, b""), geometry_files(lacking)[file])
    if absent:
        files |= _tray_tiles(board, boxes)
        _name_boxes(board, files, boxes)
    return files


def _appended(data: bytes, lines: bytes) -> bytes:
    return data.rstrip() + b"\n" + lines if data and lines else data or lines


def _minimap(board: Files, layout: Layout, boxes: Layout) -> bytes:
    name = next((name for name in (MINIMAP, "smallMap.jpg", "smallMap.png") if name in board), None)
    if name == MINIMAP and not boxes.places:
        return board[name]
    small = opened(board[name] if name else minimap(layout), name or MINIMAP)
    size = (small.width * boxes.width // layout.width, small.height * boxes.height // layout.height)
    grown = Image.new("RGB", (min(size[0], 1024), min(size[1], 1024)), rgb(TRAY))
    grown.paste(small)
    return jpeg(grown)


def _tray_tiles(board: Files, boxes: Layout) -> Files:
    top = boxes.tray_top or 0
    files = tiles_of(base_scene(boxes), "baseTiles", boxes, from_row=top // TILE)
    for name in [name for name in files if name.endswith(f"_{top // TILE}.png") and name in board]:
        tile = opened(files[name], name)
        old = opened(board[name], name)
        tile.paste(old.crop((0, 0, old.width, top % TILE)))
        files[name] = png(tile)
    return files


def _name_boxes(board: Files, files: Files, boxes: Layout) -> None:
    """As decorations, which show whether or not the map has relief tiles and lets the engine write names."""
    corners = {}
    for index, (name, place) in enumerate(boxes.places.items()):
        scene = Scene()
        letter_place(scene, name, replace(place, water=False), can_letter(name))
        (x, y), (width, height) = place.label, place.label_size
        left, top = x - width // 2 - 8, y - height // 2 - 4
        files[f"misc/triplea_gen_box_{index}.png"] = png(
            scene.painted((left, top, left + width + 16, top + height + NAME_LINE))
        )
        corners[f"triplea_gen_box_{index}.png"] = [(left, top)]
    files["decorations.txt"] = _appended(board.get("decorations.txt", b""), points_file(corners))
    change_settings(
        files, with_more(settings_of(files), "dont_draw_territory_names", [*filter(can_letter, boxes.places)])
    )
