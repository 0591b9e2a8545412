"""Counters: a silhouette on the owner's colour, over a band with the owner's emblem and letters."""

from functools import cache

from PIL import Image, ImageEnhance

from triplea_gen.art.cast import DrawnOwner, Piece
from triplea_gen.art.colours import is_light, rgb
from triplea_gen.art.pen import DARK, GOLD, WHITE, blank, inked, lettering, plate, silhouette, stamp
from triplea_gen.board.model import UNIT
from triplea_gen.game.loaded.unit_states import State

_BAND_TOP = 35  # The engine writes a stack's size on the band, in white.
_TECH_LETTERS = {"rockets": "RK", "r": "R", "lr": "LR", "jp": "J", "hb": "H", "ss": "S", "it": "+"}
_FIRE = (255, 150, 40)


@cache
def _chip(owner: DrawnOwner) -> Image.Image:
    chip = plate(UNIT, UNIT, 7, (0.5, DARK), (1.5, WHITE), (2.5, rgb(owner.colour)))
    band = plate(UNIT, UNIT, 7, (0.5, DARK)).crop((0, _BAND_TOP, UNIT, UNIT))
    chip.paste(band, (0, _BAND_TOP))
    if owner.emblem:
        tint = tuple(150 + part // 3 for part in rgb(owner.colour))  # Only the stack's size is white.
        stamp(chip, inked(silhouette(owner.emblem, 8), tint), 7.5, 41)
        stamp(chip, lettering(owner.code, 10, 14, tint), 38, 41)
    return chip


def counter(owner: DrawnOwner, piece: Piece) -> Image.Image:
    if piece.hidden:
        return blank(UNIT, UNIT)
    image = _chip(owner).copy()
    stamp(image, inked(silhouette(piece.symbol, 30), DARK if is_light(owner.colour) else WHITE), 24, 19)
    if piece.tag:
        tag = _pill(piece.tag, WHITE)
        image.alpha_composite(tag, (UNIT - tag.width, 0))
    return image


@cache
def _pill(text: str, colour: tuple[int, ...]) -> Image.Image:
    letters = lettering(text, 9, 36, DARK)
    pill = plate(letters.width - 1, 11, 3, (0, DARK), (0.75, colour))
    stamp(pill, letters, pill.width / 2, 5.5)
    return pill


@cache
def _damage(disabled: bool) -> Image.Image:
    """The engine writes the points of damage at the top, in black."""
    marks = blank(UNIT, UNIT)
    if disabled:
        stamp(marks, inked(silhouette("saltire", 28), WHITE), 24, 24)
        stamp(marks, inked(silhouette("saltire", 23), (200, 20, 20)), 24, 24)
    marks.alpha_composite(plate(30, 15, 4, (0, DARK), (1, _FIRE)))
    stamp(marks, inked(silhouette("bolt", 11), DARK), 7, 7.5)
    return marks


def in_state(plain: Image.Image, state: State) -> Image.Image:
    """Any picture of a unit, with the marks of its technologies and its damage."""
    marks = blank(UNIT, UNIT)
    if state.condition:
        marks.alpha_composite(_damage(state.condition == "disabled"))
    if state.techs:
        marks.alpha_composite(_pill(" ".join(_TECH_LETTERS[tech] for tech in state.techs), GOLD), (0, _BAND_TOP - 10))
    image = ImageEnhance.Color(plain).enhance(0.5) if state.condition == "disabled" else plain.copy()
    image.alpha_composite(marks.resize(image.size, Image.Resampling.LANCZOS))
    return image
