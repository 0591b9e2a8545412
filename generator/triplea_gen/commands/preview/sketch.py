"""A traced board as the page shows it: the maker's pictures, the regions that can be clicked, and where faults are."""

import io
from base64 import b64encode
from hashlib import sha256
from typing import NamedTuple

from triplea_gen.commands.preview.editing import BoardEditor
from triplea_gen.game.board import Ring
from triplea_gen.system.cache import Files, cached, digest_of

_MOST_PIXELS = 16_000_000  # Of a picture in the page.
_AS_IT_IS = 3 << 20  # A file up to this size needs no shrinking.


class ShownRegion(NamedTuple):
    number: int
    rings: list[Ring]
    name: str
    territory: str  # Also that of an unnamed islet.
    kind: str


def sketch_of(editor: BoardEditor) -> dict[str, object]:
    trace, entries = editor.division.trace, editor.section.points
    return {
        "width": editor.board.width,
        "height": editor.board.height,
        "scale": float(editor.section.scale),
        "regions": _regions_of(editor),
        "points": [(name, point) for name, entry in entries.items() for point in entry.at or ()],
        "faults": editor.division.faults,
        "mark": max(12, trace.width // 60),
    }


def _regions_of(editor: BoardEditor) -> list[ShownRegion]:
    division = editor.division
    large = set(division.large_unnamed())

    def kind(number: int) -> str:
        if number in division.owners:
            return "sea" if number in division.water else "land"
        return "unnamed" if number in large else "scenery"

    return [
        ShownRegion(
            number,
            [ring for piece in region.pieces for ring in piece],
            editor.name_of(number) or "",
            division.owners.get(number, ""),
            kind(number),
        )
        for number, region in sorted(division.trace.regions.items(), key=lambda item: -item[1].area)
    ]


def picture_address(data: bytes) -> str:
    """The picture as a data: address, so that the page needs no other file."""

    def shrink() -> Files:
        from triplea_gen.board.tracing.opening import open_picture

        picture, stream = open_picture(data), io.BytesIO()
        scale = min(1, (_MOST_PIXELS / (picture.width * picture.height)) ** 0.5)
        picture.thumbnail((round(picture.width * scale), round(picture.height * scale)))
        picture.save(stream, "WEBP" if max(picture.size) < 16_000 else "PNG", quality=85, method=0)
        return {"picture": stream.getvalue()}

    if len(data) > _AS_IT_IS or not data.startswith((b"\x89PNG", b"\xff\xd8")):
        data = cached(digest_of("shown picture", sha256(data).hexdigest()), shrink)["picture"]
    kind = "png" if data.startswith(b"\x89PNG") else "jpeg" if data.startswith(b"\xff\xd8") else "webp"
    return f"data:image/{kind};base64,{b64encode(data).decode()}"
