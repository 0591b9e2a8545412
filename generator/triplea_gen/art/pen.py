"""Silhouettes and lettering as smooth masks, and pictures as files."""

import io
import unicodedata
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from triplea_gen.art.picture_files import not_a_picture, refuse_unless_picture
from triplea_gen.board.symbols import symbols

Ink = tuple[int, ...]
_Points = list[tuple[float, float]]

WHITE = (255, 255, 255)
DARK = (24, 26, 30)
GOLD = (255, 208, 64)
FINE = 4  # Small pictures are drawn this many times too large, then reduced.

_FIELD = (100, 76)
_NARROWEST, _WIDEST = 63, 100
_BOLD = 680


def png(image: Image.Image, effort: int = 6) -> bytes:
    stream = io.BytesIO()
    image.save(stream, "PNG", compress_level=effort)
    return stream.getvalue()


def opened(data: bytes, label: str) -> Image.Image:
    """Somebody else's picture. Raises `Failed` if it is damaged or too large."""
    refuse_unless_picture(data, label)
    try:
        return Image.open(io.BytesIO(data), formats=("PNG", "GIF", "JPEG")).convert("RGBA")
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        raise not_a_picture(label) from None


def blank(width: int, height: int, colour: Ink = (0, 0, 0)) -> Image.Image:
    return Image.new("RGBA", (width, height), (*colour, 0))


def inked(mask: Image.Image, ink: Ink) -> Image.Image:
    layer = Image.new("RGBA", mask.size, ink)
    layer.putalpha(mask)
    return layer


def stamp(image: Image.Image, piece: Image.Image, x: float, y: float) -> None:
    """Lay `piece` over `image`, with its middle at (x, y)."""
    image.alpha_composite(piece, (round(x - piece.width / 2), round(y - piece.height / 2)))


def plate(width: int, height: int, radius: float, *rims: tuple[float, Ink]) -> Image.Image:
    """Rounded rectangles, one inside another: each is (its distance from the edge, its colour)."""
    image = blank(width * FINE, height * FINE)
    draw = ImageDraw.Draw(image)
    for inset, ink in rims:
        edge = round(inset * FINE)
        box = (edge, edge, image.width - 1 - edge, image.height - 1 - edge)
        draw.rounded_rectangle(box, max(0, round((radius - inset) * FINE)), ink)
    return image.reduce(FINE)


@cache
def silhouette(name: str, height: int) -> Image.Image:
    scale = height * FINE / _FIELD[1]
    mask = Image.new("L", (round(height * _FIELD[0] / _FIELD[1]) * FINE, height * FINE))
    _trace(ImageDraw.Draw(mask), name, 0, 0, scale)
    return mask.reduce(FINE)


def _trace(draw: ImageDraw.ImageDraw, name: str, left: float, top: float, scale: float) -> None:
    for shape in symbols()[name].shapes:
        command, *fields = shape.split()
        ink = 0 if command[0] == "-" else 255
        kind = command[-1]
        if kind == "U":
            dx, dy, size = (float(field) * scale for field in fields[:3])
            _trace(draw, " ".join(fields[3:]), left + dx, top + dy, size)
            continue
        numbers = [float(field) * scale for field in fields]
        width = numbers.pop(0) if kind == "L" else 0
        points = [(left + x, top + y) for x, y in zip(numbers[::2], numbers[1::2], strict=False)]
        if kind == "O":
            (x, y), across, down = points[0], numbers[2], numbers[-1]
            draw.ellipse((x - across, y - down, x + across, y + down), ink)
        elif kind == "R":
            draw.rounded_rectangle((*points[0], *points[1]), sum(numbers[4:]), ink)
        elif kind == "L":
            round_line(draw, points, width, ink)
        else:
            if kind == "M":
                points += [(2 * left + _FIELD[0] * scale - x, y) for x, y in reversed(points)]
            draw.polygon(points if kind == "P" else _rounded(_rounded(points)), ink)


def round_line(draw: ImageDraw.ImageDraw, points: _Points, width: float, ink: int | Ink) -> None:
    draw.line(points, ink, round(width))
    if (reach := width / 2 - 0.5) > 1.5:
        for x, y in points:
            draw.ellipse((x - reach, y - reach, x + reach, y + reach), ink)


def _rounded(points: _Points) -> _Points:
    sides = zip(points, points[1:] + points[:1], strict=True)
    return [(x + (u - x) * part, y + (v - y) * part) for (x, y), (u, v) in sides for part in (0.25, 0.75)]


@cache
def _font(size: int, width: int) -> ImageFont.FreeTypeFont:
    package = find_spec("fontpkg_noto_sans")
    assert package and package.origin, "the font is a dependency"
    file = Path(package.origin).with_name("files") / "NotoSans[wdth,wght].ttf"
    # The basic layout is the one that every build of Pillow has, so the pixels do not depend on the machine.
    font = ImageFont.truetype(file, size, layout_engine=ImageFont.Layout.BASIC)
    font.set_variation_by_axes([_BOLD, width])
    return font


def can_letter(text: str) -> bool:
    """Whether our font has every letter, in a script that needs no shaping."""
    return all(map(_has_letter, unicodedata.normalize("NFC", text)))


@cache
def _has_letter(letter: str) -> bool:
    if " " <= letter <= "~":
        return True
    if unicodedata.category(letter)[0] in "CM" or "\u0590" <= letter < "\u1d00":
        return False
    font = _font(24, _WIDEST)
    return bytes(font.getmask(letter)) != bytes(font.getmask("\uffff"))


@lru_cache(maxsize=4096)
def lettering(text: str, size: int, room: int, ink: Ink, halo: Ink | None = None) -> Image.Image:
    """One line, narrowed and then shrunk to fit `room`. The middle of its capitals is the middle of the picture."""
    text = "".join(filter(_has_letter, unicodedata.normalize("NFC", text[:200])))
    fits = [(size, width) for width in (_WIDEST, 87, 75)] + [(less, _NARROWEST) for less in range(size, size - 3, -1)]
    font = next((font for fit in fits if (font := _font(*fit)).getlength(text) <= room), _font(*fits[-1]))
    box = (round(font.getlength(text)) + 6, size + size // 2 * 2)
    baseline = (3, round(box[1] / 2 + font.size * 0.357))
    image = blank(*box)
    for colour, stroke in ((halo, 1.6), (ink, 0)):
        if colour:
            mask = Image.new("L", box)
            strength = colour[3] if len(colour) > 3 else 255
            ImageDraw.Draw(mask).text(baseline, text, strength, font, "ls", stroke_width=stroke)
            image.alpha_composite(inked(mask, colour))
    return image
