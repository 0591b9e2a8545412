"""Whether Java can decode a picture."""

import struct
import zlib
from io import BytesIO
from typing import NamedTuple

from triplea_gen.diagnostics.limits.art import MAX_PICTURE_PIXELS

_PNG = b"\x89PNG\r\n\x1a\n"
_CHANNELS = {0: 1, 2: 3, 3: 1, 4: 2, 6: 4}  # By a PNG's colour type.
_PALETTE = 3
_LAST_FILTER = 4
# Where each pass starts, and its steps across and down.
_PLAIN = ((0, 0, 1, 1),)
_INTERLACED = ((0, 0, 8, 8), (4, 0, 8, 8), (0, 4, 4, 8), (2, 0, 4, 4), (0, 2, 2, 4), (1, 0, 2, 2), (0, 1, 1, 2))


class Damage(NamedTuple):
    reason: str
    is_fatal: bool = True  # Or else Java shows what there is of the picture.


_CUT_SHORT = Damage("is cut short")
_SPOILT = Damage("is damaged")


def damage_in(data: bytes) -> Damage | None:
    """Java goes by a file's content, whatever its name. A picture past the limit of pixels is not looked into."""
    if not data:
        return Damage("is empty")
    try:
        return _damage_in_png(data) if data.startswith(_PNG) else _damage_in_other(data)
    except struct.error:
        return _CUT_SHORT
    except zlib.error:
        return _SPOILT


def _damage_in_png(data: bytes) -> Damage | None:
    """Pillow would refuse wrong checksums, which Java never looks at, and would take twice as long over tiles."""
    first, width, height, depth, colours, _, _, interlaced = struct.unpack_from(">4sIIBBBBB", data, 12)
    if first != b"IHDR" or not width or not height or colours not in _CHANNELS or depth not in (1, 2, 4, 8, 16):
        return _SPOILT
    if width * height > MAX_PICTURE_PIXELS:
        return None
    chunks: dict[bytes, list[bytes]] = {}
    start = len(_PNG)
    while start + 8 <= len(data) and b"IEND" not in chunks:
        size, kind = struct.unpack_from(">I4s", data, start)
        chunks.setdefault(kind, []).append(data[start + 8 : start + 8 + size])
        start += size + 12
    if colours == _PALETTE and b"IEND" not in chunks:  # Java reads all of such a file before it decodes any.
        return _CUT_SHORT
    if colours == _PALETTE and b"PLTE" not in chunks:
        return _SPOILT
    passes = []  # The length of a row, and of all rows.
    for left, top, across, down in _INTERLACED if interlaced else _PLAIN:
        if columns := len(range(left, width, across)):
            row = 1 + (columns * depth * _CHANNELS[colours] + 7) // 8
            passes.append((row, row * len(range(top, height, down))))
    wanted = sum(size for _, size in passes)
    rows = zlib.decompressobj().decompress(b"".join(chunks.get(b"IDAT", ())), wanted)
    if len(rows) < wanted:
        return _CUT_SHORT
    start = 0
    for row, size in passes:
        if max(rows[start : start + size : row], default=0) > _LAST_FILTER:
            return _SPOILT
        start += size
    return None


def _damage_in_other(data: bytes) -> Damage | None:
    from PIL import Image

    try:
        picture = Image.open(BytesIO(data), formats=("JPEG", "GIF", "BMP"))
    except Image.DecompressionBombError:
        return None
    except (OSError, ValueError, SyntaxError):
        return Damage("is not a whole PNG, JPEG or GIF")
    try:
        if picture.width * picture.height <= MAX_PICTURE_PIXELS:
            picture.load()
    except (OSError, ValueError, SyntaxError, EOFError):
        return _CUT_SHORT._replace(is_fatal=picture.format != "JPEG")
    return None
