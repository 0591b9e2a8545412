"""Flags, and the small pictures of incomes, victory cities, terrain and resources."""

from PIL import Image

from triplea_gen.art.cast import DrawnOwner
from triplea_gen.art.colours import SEA, is_light, rgb
from triplea_gen.art.marks import CAPITAL, MARK, coin_width
from triplea_gen.art.pen import DARK, GOLD, WHITE, Ink, blank, inked, lettering, plate, silhouette, stamp
from triplea_gen.art.symbols import symbol_by_name

_FLAG_SIZES = {"": 32, "_small": 12, "_large": CAPITAL, "_fade": MARK, "_convoy": MARK}
_PAPER = (250, 246, 232)


def flag(owner: DrawnOwner, suffix: str) -> Image.Image:
    size = _FLAG_SIZES[suffix]
    rim = (size / 24, GOLD if suffix == "_large" else WHITE)
    image = plate(size, size, size / 2, (0, DARK), rim, (size / 9, rgb(owner.colour)))
    if owner.emblem:
        emblem = silhouette(owner.emblem, round(size / 4) * 2)
        stamp(image, inked(emblem, DARK if is_light(owner.colour) else WHITE), size / 2, size / 2)
    return image


def coin(income: int) -> Image.Image:
    width = coin_width(income)
    image = plate(width, MARK - 1, MARK / 2, (0.5, DARK), (1.5, _PAPER))
    stamp(image, lettering(str(income), 13, width - 5, DARK), width / 2, MARK / 2 - 1)
    return image


def victory_star() -> Image.Image:
    image = blank(MARK, MARK)
    stamp(image, inked(silhouette("star", MARK), DARK), MARK / 2, MARK / 2)
    stamp(image, inked(silhouette("star", MARK - 6), GOLD), MARK / 2, MARK / 2)
    return image


def blockade() -> Image.Image:
    pale = (200, 224, 240)
    image = plate(MARK, MARK, MARK / 2, (0, pale), (1.25, rgb(SEA)))
    stamp(image, inked(silhouette("transport", 10), pale), MARK / 2, MARK / 2 - 1)
    return image


def effect(name: str, size: int, hidden: bool = False) -> Image.Image:
    if hidden:
        return Image.new("RGBA", (size, size))
    return _badge(symbol_by_name(name, "effect"), name, size, _PAPER)


def resource(name: str, size: int) -> Image.Image:
    symbol = symbol_by_name(name, "resource") or symbol_by_name(name, "land", "air", "sea", "works")
    return _badge(symbol, name, size, GOLD)


def _badge(symbol: str | None, name: str, size: int, colour: Ink) -> Image.Image:
    image = plate(size, size, size / 5, (0.5, DARK), (1.25, colour))
    face = (
        inked(silhouette(symbol, size * 3 // 10 * 2), DARK)
        if symbol
        else lettering(name[:2], size * 5 // 8, size - 4, DARK)
    )
    stamp(image, face, size / 2, size / 2)
    return image
