"""The maker's own pictures as a board's base and relief.

The engine paints land in its owner's colour over the base. So the relief shows the picture once more there, faintly
where it is light and fully where it is dark, which keeps its borders, lettering and texture in sight.
"""

from functools import partial

import shapely
from PIL import Image, ImageChops

from triplea_gen.art.painting import edges_of
from triplea_gen.art.scene import Box, Scene, part_of
from triplea_gen.board.model import Layout
from triplea_gen.board.tracing.opening import open_picture
from triplea_gen.game.board import Ring, Traced

_FAINT = 100  # How opaque a fill is over its owner's colour, out of 255.
_DARK = 150  # From this brightness down, the picture grows more opaque.
_OPACITY = [max(_FAINT, 255 - brightness * (255 - _FAINT) // _DARK) for brightness in range(256)]
_OVER_LAND, _WHOLLY = (255, 0, 0), (0, 255, 0)  # The inks of the stencil that says where the picture is repeated.


def lay_own_pictures(traced: Traced, layout: Layout, base: Scene, relief: Scene) -> None:
    base.ground_picture = picture = _fitted(traced.picture, layout) if traced.picture else None
    own_relief = _fitted(traced.relief, layout) if traced.relief else None
    relief.backdrop = partial(_backdrop, base if picture else None, _stencil(layout), own_relief)


def _fitted(data: bytes, layout: Layout) -> Image.Image:
    picture = open_picture(data)
    if picture.width == layout.width:
        return picture
    return picture.resize(
        (layout.width, round(picture.height * layout.width / picture.width)), Image.Resampling.BICUBIC
    )


def _stencil(layout: Layout) -> Scene:
    """Land; and what the engine must not seem to paint: lakes inside land, and cuts between a sea's own pieces."""
    stencil = Scene((0, 0, 0))
    areas = [place for place in layout.places.values() if place.form == "area"]
    for seam in (seam for place in areas if place.water for seam in edges_of(place, layout)[1]):
        stencil.line(seam, 3, _WHOLLY)
    rings: list[tuple[Ring, tuple[int, int, int]]] = [(each.outline, _WHOLLY) for each in layout.scenery]
    rings += [(ring, _OVER_LAND) for place in areas if not place.water for ring in place.polygons if len(ring) > 2]
    for ring, ink in sorted(rings, key=lambda each: -shapely.Polygon(each[0]).area):
        stencil.fill(ring, ink)
    return stencil


def _backdrop(base: Scene | None, stencil: Scene, own_relief: Image.Image | None, box: Box) -> Image.Image:
    if base is None or base.ground_picture is None:
        return part_of(own_relief or Image.new("RGBA", (1, 1)), box)
    over_land, opacity, _, _ = stencil.shapes_in(box).split()
    part = part_of(base.ground_picture, box)
    if not own_relief:
        red, green, blue, _ = part.split()
        faint = ImageChops.lighter(ImageChops.lighter(red, green), blue).point(_OPACITY)
        opacity = ImageChops.add(opacity, ImageChops.multiply(faint, over_land))
    part.putalpha(ImageChops.multiply(opacity, part.getchannel("A")))
    part = part.convert("RGBa").convert("RGBA")  # Colours that cannot be seen would only swell the tiles.
    return Image.alpha_composite(part, part_of(own_relief, box)) if own_relief else part
