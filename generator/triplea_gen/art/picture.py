"""A picture of the whole board, put together from its files in the order that the engine uses."""

from functools import cache

from triplea_gen.art.assembly import MapArt
from triplea_gen.art.colours import SEA, rgb
from triplea_gen.art.opening import ShownStack, land_colours, stacks_of
from triplea_gen.art.positions import TILE, read_points
from triplea_gen.board.oversize import size_fits
from triplea_gen.diagnostics.findings import Findings
from triplea_gen.game.board import Point
from triplea_gen.game.model import Game
from triplea_gen.system.cache import Files, cached, digest_of, files_digest


def picture_of(art: MapArt, game: Game, width: int) -> bytes:
    findings = Findings()
    size_fits(art.layout.width, art.layout.height, game.at, findings)  # A maker's own board states its own size.
    findings.stop_on_errors()
    colours, stacks, marks = land_colours(art, game), list(stacks_of(art, game)), _marks(art)

    def draw() -> Files:
        return {"picture": _draw(art, colours, stacks, marks, width)}

    return cached(digest_of("picture", files_digest(art.files), colours, stacks, marks, width), draw)["picture"]


def _marks(art: MapArt) -> list[tuple[str, Point]]:
    files = ("capitols.txt", "pu_place.txt", "vc.txt", "territory_effects.txt")
    listed = [read_points(art.files.get(file, b"")) for file in files]
    marks: list[tuple[str, Point]] = []
    for name, ground in art.cast.grounds.items():
        pictures = (
            [f"flags/{ground.capital}_large.png"],
            [f"PUs/{income}.png" for income in ground.incomes[:1]],
            ["misc/vc.png"] if ground.victory else [],
            [] if ground.effects_change else [f"territoryEffects/{effect}.png" for effect in ground.effects],
        )
        for shown, points in zip(pictures, listed, strict=True):
            marks += [mark for mark in zip(shown, points.get(name, ()), strict=False) if mark[0] in art.files]
    return marks


def _draw(
    art: MapArt, colours: dict[str, str], stacks: list[ShownStack], marks: list[tuple[str, Point]], most: int
) -> bytes:
    from PIL import Image

    from triplea_gen.art.pen import WHITE, lettering, opened, png
    from triplea_gen.art.scene import Scene

    layout, scene = art.layout, Scene()
    piece = cache(lambda name: opened(art.files[name], name))
    for name, colour in colours.items():
        for ring in layout.places[name].polygons:
            scene.fill(ring, rgb(colour))
    for name, corner in [*marks, *((stack.picture, stack.at) for stack in stacks)]:
        scene.lay(piece(name), *corner)
    for stack in (stack for stack in stacks if stack.size > 1):
        scene.lay(lettering(str(stack.size), 12, 20, WHITE), stack.at[0] + 10, stack.at[1] + 29)

    scale = min(1, most / max(layout.width, layout.height))
    whole = Image.new("RGB", (max(1, round(layout.width * scale)), max(1, round(layout.height * scale))))
    for row, top in enumerate(range(0, layout.height, TILE)):
        box = (0, top, layout.width, min(top + TILE, layout.height))
        band = Image.new("RGBA", (layout.width, box[3] - top), rgb(SEA))
        for folder in ("baseTiles", "reliefTiles"):
            for column, left in enumerate(range(0, layout.width, TILE)):
                if data := art.files.get(name := f"{folder}/{column}_{row}.png"):
                    band.alpha_composite(opened(data, name), (left, 0))
            if folder == "baseTiles":
                band.alpha_composite(scene.shapes_in(box))
        scene.lay_pictures(band, box)
        if height := round(box[3] * scale) - round(top * scale):
            whole.paste(
                band.convert("RGB").resize((whole.width, height), Image.Resampling.LANCZOS), (0, round(top * scale))
            )
    return png(whole)
