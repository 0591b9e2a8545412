"""Refuse a picture that somebody else made, if it is damaged or too large."""

import struct

from triplea_gen.diagnostics.findings import Failed
from triplea_gen.diagnostics.limits.art import MAX_PICTURE_PIXELS
from triplea_gen.formats.maps.source import refusal


def not_a_picture(label: str) -> Failed:
    return refusal(label, "art-damaged", "this is not a whole PNG, GIF or JPEG picture", "save it again, or remove it")


def _refuse_if_too_large(width: int, height: int, label: str) -> None:
    if width * height > MAX_PICTURE_PIXELS:
        message = f"this picture is {width:,} by {height:,} pixels; the limit is {MAX_PICTURE_PIXELS:,} in all"
        raise refusal(label, "art-too-large", message, "make it smaller; a counter is 48 by 48, and a tile 256 by 256")


def refuse_unless_picture(data: bytes, label: str) -> None:
    """Judged by its ends alone, so that a cached build need not load an image library."""
    if data.startswith(b"\x89PNG\r\n\x1a\n") and len(data) > 32 and b"IEND" in data:
        width, height = struct.unpack_from(">II", data, 16)
    elif data.startswith((b"GIF87a", b"GIF89a")) and len(data) > 12:
        width, height = struct.unpack_from("<HH", data, 6)
    elif data.startswith(b"\xff\xd8"):
        width, height = _jpeg_size(data, label)
    else:
        raise not_a_picture(label)
    _refuse_if_too_large(width, height, label)


def _jpeg_size(data: bytes, label: str) -> tuple[int, int]:
    at = 2
    while at + 9 < len(data):
        marker, length, height, width = struct.unpack_from(">xBHxHH", data, at)
        if marker in (0xC0, 0xC1, 0xC2):
            return width, height
        at += 1 if marker == 0xFF else length + 2
    raise not_a_picture(label)
