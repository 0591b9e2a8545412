"""Mend what pasting does to YAML's punctuation. Letters inside text are left alone, and columns stay as they were."""

import re
from bisect import bisect_left

# A value or key wholly inside curly quotes.
_CURLY_QUOTED = (
    r"(?P<before>^ *+(?:- )?|: ++|[\[{,] *+)"
    r"(?:[“„«](?P<double>[^“”„«»\"\\\n]*)[”“»]|‘(?P<single>[^‘’'\n]*)’)"
    r"(?= *(?:$|[,\]}]|:(?: |$)| #))"
)
_LONG_DASH_ITEM = r"^( *)[‐-―−•](?= )"
_BLOCK_TEXT = r"(?:^|[ :])[|>][+-]?[0-9]?[+-]? *+(?:#|$)"
_NEEDS_MENDING = r"[\t“„«‘‐-―−•]"
_IN_QUOTES_OR_PROSE = r""""[^"]*"|(?<!\w)'[^']*'"""


def mixes_tabs_and_spaces(text: str) -> int | None:
    """The first line that is indented with a tab, in a file that also indents with spaces: its depth is a guess."""
    lines = list(_structure(text.split("\n")))
    indents = [
        (number, line[: len(line) - len(line.lstrip())]) for number, line in lines if line.strip()[:1] not in "#"
    ]
    tabbed = [number for number, indent in indents if "\t" in indent]
    spaced = any(indent.startswith(" ") for _, indent in indents)
    return tabbed[0] + 1 if tabbed and spaced else None


def block_header_hint(text: str, index: int) -> str | None:
    """How to mend a line that belongs to a block of text, but starts left of its first line: a hex grid's may."""
    lines = text.split("\n")
    outside = [number for number, _ in _structure(lines) if number <= index]
    if not outside or outside[-1] == index or index >= len(lines):
        return None
    header, *rows = [line for line in lines[outside[-1] : index + 1] if line.strip()]
    key, depths = len(header) - len(header.lstrip(" -")), [len(row) - len(row.lstrip()) for row in rows]
    if not depths or not key < depths[-1] < min(depths[0], key + 10):
        return None
    sign = "|" if "|" in header else ">"
    return f"the first line under the {sign} sets the indent for all: line them up, or write {sign}{depths[-1] - key}"


def _structure(lines: list[str]) -> list[tuple[int, str]]:
    """The lines that are not inside a block of text, with their indexes."""
    outside, block_depth = [], None
    for number, line in enumerate(lines):
        depth = len(line.expandtabs()) - len(line.expandtabs().lstrip())
        if block_depth is not None and (not line.strip() or depth > block_depth):
            continue
        block_depth = depth if re.search(_BLOCK_TEXT, line) else None
        outside.append((number, line))
    return outside


def mended(text: str) -> str:
    if ("\t" not in text and text.isascii()) or not re.search(_NEEDS_MENDING, text):
        return text
    lines = text.split("\n")
    structure = _structure(lines)
    for number, line in structure:
        lines[number] = _mended_line(line)
    if any(line.startswith("\t") and line.strip()[:1] not in "#" for _, line in structure):
        # With tabs alone for indents, any width gives the same tree. Four leaves room for "- ".
        lines = [re.sub(r"^\t+", lambda tabs: "    " * len(tabs[0]), line) for line in lines]
        for number, _ in structure:
            lines[number] = re.sub(r"^( *)-\t", r"\1-   ", lines[number])
    for number, _ in structure:
        lines[number] = lines[number].replace("\t", " ")
    return "\n".join(lines)


def _mended_line(line: str) -> str:
    if line.isascii():
        return line
    quote_edges = [edge for found in re.finditer(_IN_QUOTES_OR_PROSE, line) for edge in found.span()]
    first_bracket = bracket.start() if (bracket := re.search(r"[\[{]", line)) else len(line)

    def straight(found: re.Match[str]) -> str:
        # After a comma, quotes are punctuation only inside brackets; elsewhere they are part of a sentence.
        in_prose = found["before"].startswith(",") and found.start() < first_bracket
        if in_prose or bisect_left(quote_edges, found.end()) % 2:
            return found[0]
        inner = found["double"] if found["single"] is None else found["single"]
        quote = '"' if found["single"] is None else "'"
        return f"{found['before']}{quote}{inner}{quote}"

    return re.sub(_CURLY_QUOTED, straight, re.sub(_LONG_DASH_ITEM, r"\1-", line))
