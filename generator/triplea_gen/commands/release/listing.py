"""What the official list of maps shows beside a download."""

import io
from collections.abc import Mapping, Sequence

from triplea_gen.art import board_picture
from triplea_gen.commands.release.site import render_page
from triplea_gen.game.compiled import CompiledGame

THUMBNAILS = "description/"
_LONGEST_DESCRIPTION = 3000
_PREVIEW_WIDTH = 800
_THUMBNAIL_WIDTH = 400


def is_for_the_listing(name: str) -> bool:
    return name in ("description.html", "preview.png") or name.startswith(THUMBNAILS)


def listing_files(games: Sequence[CompiledGame], art: str, built: Mapping[str, bytes]) -> dict[str, bytes]:
    """Those that the built map does not have among its own files."""
    files = {} if "description.html" in built else {"description.html": _description(games)}
    if "preview.png" not in built:
        files["preview.png"] = board_picture(games[0], art, _PREVIEW_WIDTH)
    if not any(name.startswith(THUMBNAILS) for name in built):
        preview = files.get("preview.png") or built["preview.png"]
        files[f"{THUMBNAILS}TripleA_{games[0].map_name}_mini.png"] = _thumbnail(preview)
    return files


def _description(games: Sequence[CompiledGame]) -> bytes:
    room, shown = 1500, list(games)
    while len(description := render_page("description.html.j2", games=shown, room=room)) > _LONGEST_DESCRIPTION:
        if room > 40:
            room //= 2
        else:
            shown.pop()
    return description


def _thumbnail(preview: bytes) -> bytes:
    from triplea_gen.art.pen import opened

    picture, buffer = opened(preview, "preview.png"), io.BytesIO()
    height = min(max(picture.height * _THUMBNAIL_WIDTH // picture.width, 1), 4 * _THUMBNAIL_WIDTH)
    picture.resize((_THUMBNAIL_WIDTH, height)).save(buffer, "PNG")
    return buffer.getvalue()
