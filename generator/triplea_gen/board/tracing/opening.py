"""Open a board's picture, however it was saved."""

import io

from PIL import Image, ImageOps

from triplea_gen.board.tracing.trace import UnusablePicture
from triplea_gen.diagnostics.limits.boards import MAX_PIXELS, MAX_SIDE

_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP", "TIFF")
_DAMAGE = (OSError, ValueError, SyntaxError, EOFError, Image.DecompressionBombError)


def _header(data: bytes) -> Image.Image:
    usual_limit, Image.MAX_IMAGE_PIXELS = Image.MAX_IMAGE_PIXELS, None  # Pillow's is lower than a board's.
    try:
        image = Image.open(io.BytesIO(data), formats=_FORMATS)
    finally:
        Image.MAX_IMAGE_PIXELS = usual_limit
    if max(image.size) > MAX_SIDE or image.width * image.height > MAX_PIXELS:
        raise UnusablePicture(image.size)
    return image


def open_picture(data: bytes) -> Image.Image:
    """As RGB, or as RGBA if it may be transparent, and the way up that a viewer shows it. Raises `UnusablePicture`."""
    try:
        image = _header(data)
        ImageOps.exif_transpose(image, in_place=True)
        if image.mode.startswith("I"):  # Pillow would cut 16 bits of grey off at 255.
            image = image.point(lambda value: value / 257).convert("L")
        mode = "RGBA" if image.has_transparency_data else "RGB"
        image.load()
        return image if image.mode == mode else image.convert(mode)
    except _DAMAGE:
        raise UnusablePicture from None
