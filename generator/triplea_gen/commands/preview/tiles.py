"""A map's own tiles, as pictures inside the page."""

import re
from base64 import b64encode
from contextlib import suppress
from io import BytesIO
from typing import NamedTuple

from triplea_gen.art.positions import TILE
from triplea_gen.diagnostics.findings import Failed
from triplea_gen.system.cache import Files, cached, digest_of, files_digest

_TILE_NAME = re.compile(r"(base|relief)Tiles/([0-9]{1,4})_([0-9]{1,4})\.png")
_MOST_BYTES_AS_THEY_ARE = 4_000_000  # The page is sent again on every save.


class Tile(NamedTuple):
    layer: str  # "base" or "relief".
    x: int
    y: int
    address: str


def tiles_in(files: Files) -> list[Tile]:
    originals = {name: data for name, data in files.items() if _TILE_NAME.fullmatch(name)}
    kind, tiles = "png", originals
    if sum(map(len, tiles.values())) > _MOST_BYTES_AS_THEY_ARE:
        kind, tiles = "webp", cached(digest_of("preview tiles", files_digest(tiles)), lambda: _shrunk(originals))
    return [
        Tile(at[1], int(at[2]) * TILE, int(at[3]) * TILE, f"data:image/{kind};base64,{b64encode(data).decode()}")
        for name, data in sorted(tiles.items())
        if (at := _TILE_NAME.fullmatch(name))
    ]


def _shrunk(tiles: Files) -> Files:
    from triplea_gen.art.pen import opened

    smaller = {}
    for name, data in tiles.items():
        written = BytesIO()
        with suppress(Failed):  # A damaged tile is left out, and `check` reports it.
            opened(data, name).save(written, "WEBP", quality=70, alpha_quality=60, method=0)
            smaller[name] = written.getvalue()
    return smaller
