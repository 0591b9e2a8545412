"""Java properties files, read as the engine reads them."""

import re
from collections.abc import Iterator
from typing import NamedTuple

_BLANKS = " \t\f"
_KEY = re.compile(r"((?:[^\\=: \t\f]++|\\.)*+)[ \t\f]*[=:]?[ \t\f]*", re.DOTALL)
_ESCAPE = re.compile(r"\\(u[0-9a-fA-F]{4}|.?)", re.DOTALL)
_LETTERS = {"t": "\t", "n": "\n", "r": "\r", "f": "\f"}


class PropertyLine(NamedTuple):
    key: str
    value: str
    line: int
    bad_escape: bool  # A backslash and "u" without four hex digits, at which Java throws.
    length: int  # In lines: a backslash at the end of one continues the entry on the next.


def property_lines(data: bytes) -> Iterator[PropertyLine]:
    """Every entry in written order, repeated keys included. The bytes are ISO-8859-1, whatever their author meant."""
    lines = enumerate(re.split(r"\r\n|\r|\n", data.decode("latin-1")), 1)
    for number, line in lines:
        line = line.lstrip(_BLANKS)
        if not line or line[0] in "#!":
            continue
        parts = []
        while (len(line) - len(line.rstrip("\\"))) % 2:
            parts.append(line[:-1])
            line = next(lines, (0, ""))[1].lstrip(_BLANKS)
        whole = "".join(parts) + line
        if whole and (match := _KEY.match(whole)):
            bad_escape = "\\u" in whole and "u" in _ESCAPE.findall(whole)
            key, value = _unescaped(match[1]), _unescaped(whole[match.end() :])
            yield PropertyLine(key, value, number, bad_escape, len(parts) + 1)


def read_properties(data: bytes) -> dict[str, str]:
    return {entry.key: entry.value for entry in property_lines(data)}


def _unescaped(text: str) -> str:
    if "\\" not in text:
        return text
    text = _ESCAPE.sub(lambda m: chr(int(m[1][1:], 16)) if len(m[1]) == 5 else _LETTERS.get(m[1], m[1]), text)
    # Java writes a character beyond U+FFFF as two escapes.
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
