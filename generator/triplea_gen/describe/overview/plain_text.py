"""Somebody else's HTML as text: a page of ours never runs or loads what their notes say."""

from html.parser import HTMLParser

_BREAKS = {"p", "br", "div", "tr", "li", "ul", "ol", "table", "hr", "h1", "h2", "h3", "h4", "h5", "h6"}


class _Reader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.pieces: list[str] = []
        self._is_hidden = False

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self._is_hidden = tag in ("script", "style")
        self.pieces.append("\0" if tag in _BREAKS else " " if tag in ("td", "th") else "")

    def handle_endtag(self, tag: str) -> None:
        self.handle_starttag(tag if tag in _BREAKS else "", None)

    def handle_data(self, data: str) -> None:
        self.pieces.append("" if self._is_hidden else data)


def plain_paragraphs(html: str) -> list[str]:
    reader = _Reader()
    reader.feed(html.replace("<![", "&lt;!["))
    reader.close()
    return [text for piece in "".join(reader.pieces).split("\0") if (text := " ".join(piece.split()))]
