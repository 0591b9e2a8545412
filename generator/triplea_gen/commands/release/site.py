"""The static download page, with a page and a printable sheet for each game. It needs no script and no other host."""

import hashlib
import io
import re
import zipfile
from collections.abc import Sequence
from functools import cache, partial

from jinja2 import Environment
from PIL import Image

from triplea_gen.art import NamedBoard, named_board
from triplea_gen.commands.release.package import Package
from triplea_gen.commands.release.printed_board import printed_parts
from triplea_gen.describe.overview.plain_text import plain_paragraphs
from triplea_gen.diagnostics.prose import NOT_XML
from triplea_gen.formats.maps import read_properties
from triplea_gen.formats.render.notes import paragraphs
from triplea_gen.formats.render.pages import page_environment
from triplea_gen.game.compiled import CompiledGame
from triplea_gen.game.engines import traits
from triplea_gen.system.data import TEMPLATES
from triplea_gen.system.parallel import in_parallel

_FULL_WIDTH, _PAGE_WIDTH, _CARD_WIDTH = 3600, 1600, 720


@cache
def pages() -> Environment:
    environment = page_environment("site")
    environment.filters |= {"paragraphs": paragraphs}
    return environment


def render_page(template: str, **values: object) -> bytes:
    return NOT_XML.sub("\ufffd", pages().get_template(template).render(values)).encode()


def _reduced(picture: bytes, width: int) -> tuple[bytes, tuple[int, int]]:
    image = Image.open(io.BytesIO(picture)).convert("RGB")
    image.thumbnail((width, width), Image.Resampling.LANCZOS)
    buffer = io.BytesIO()
    image.save(buffer, "JPEG", quality=86, subsampling=0)
    return buffer.getvalue(), image.size


class Listed:
    """One game as the templates see it. Its pictures gather in `files`."""

    def __init__(self, package: Package, compiled: CompiledGame, board: NamedBoard, stem: str) -> None:
        self.name, self.version, self.engine = compiled.game.name, compiled.version, traits(compiled.engine)
        self.book = compiled.rulebook
        self.page, self.sheet = f"{stem}.html", f"{stem}-sheet.html"
        self.file_name, self.map_name, self.sha256 = package.file_name, package.map_name, package.sha256
        self.megabytes = f"{max(len(package.archive) / 1e6, 0.1):.1f}"
        self.account = compiled.account
        self.territories = len(compiled.game.territories) - len(compiled.art.helper_territories)
        self.original_notes = plain_paragraphs(self.book.authored_html)
        listed = package.changes.games if package.changes else ()
        self.changes = next((each for each in listed if each.id == compiled.id), None)

        self.board, self.board_small, self.board_card = (f"pictures/{stem}{end}" for end in (".png", ".jpg", "-s.jpg"))
        small, self.board_size = _reduced(board.picture, _PAGE_WIDTH)
        self.whole_board, self.board_parts = board, printed_parts(board)
        self.files = {
            self.board: board.picture,
            self.board_small: small,
            self.board_card: _reduced(board.picture, _CARD_WIDTH)[0],
        }
        self._archive = zipfile.ZipFile(io.BytesIO(package.archive))
        self._packed = set(self._archive.namelist())
        self._settings = (
            read_properties(self._archive.read("map.properties")) if "map.properties" in self._packed else {}
        )

    def colour(self, player: str | None) -> str:
        colour = self._settings.get(f"color.{player}", "")
        return f"#{colour}" if re.fullmatch("[0-9a-fA-F]{6}", colour) else "#8a8f98"

    def picture(self, name: str) -> str | None:
        """Where the site holds one of the map's own pictures, if the map has it."""
        if name not in self._packed:
            return None
        data = self._archive.read(name)
        path = f"pictures/icons/{hashlib.sha256(data).hexdigest()[:16]}.png"
        self.files[path] = data
        return path


def site_files(packages: Sequence[Package], art: str, title: str | None = None) -> dict[str, bytes]:
    """Every file of the site, by its path. With one game, its own page is the front page."""
    pairs = [(package, compiled) for package in packages for compiled in package.games]
    boards = in_parallel(partial(named_board, art=art, width=_FULL_WIDTH), [compiled for _, compiled in pairs])
    games = [
        Listed(
            package,
            compiled,
            board,
            f"game-{compiled.id}" if compiled.id == package.map_name else f"game-{package.map_name}.{compiled.id}",
        )
        for (package, compiled), board in zip(pairs, boards, strict=True)
    ]
    is_alone = len(games) == 1
    common = {"title": title or ("" if is_alone else "Games for TripleA"), "is_alone": is_alone}
    files = {"style.css": (TEMPLATES / "site" / "style.css").read_bytes(), ".nojekyll": b""}
    if is_alone:
        games[0].page = "index.html"
    else:
        files["index.html"] = render_page("index.html.j2", games=games, **common)
    for game in games:
        files[game.page] = render_page("game.html.j2", game=game, **common)
        files[game.sheet] = render_page("sheet.html.j2", game=game, **common)
        files |= game.files
    return files | {f"downloads/{name}": data for package in packages for name, data in package.files().items()}
