"""A tree as YAML that a person would write: short entries on one line, long ones as blocks, few quotes."""

import re
from collections.abc import Iterator

from triplea_gen.importer.comments import Remark, remarks_of, remarks_within
from triplea_gen.language.tree.nodes import Items, Node, Table

WIDTH = 120
_LONGEST_KEY = 1000  # YAML wants a longer one marked with a question mark.

# What YAML takes as it is in a file. Odd spaces are escaped too, so that an editor shows them.
_PRINTABLE = " -~\u00a1-\u1fff\u2010-\u2027\u2030-\u205e\u2070-\u2fff\u3001-\ud7ff\ue000-\ufefe\uff00-\ufffd"
# The reader takes a curly quote for a pasted straight one.
_UNPRINTABLE = re.compile(f"[^{_PRINTABLE}]|[\u201c\u201e\u00ab\u2018]")
_UNPRINTABLE_IN_BLOCK = re.compile(f"[^{_PRINTABLE}\t\n]")
_PLAIN = re.compile(r"(?:\w|[-+(./$]\S)(?:[^:#]|:(?=\S)|(?<=\S)#)*(?<! )")
_FLOW_MARKS = re.compile(r"[,\[\]{}?]")
_ESCAPES = {"\n": r"\n", "\t": r"\t", "\r": r"\r"}


def yaml_text(table: Table) -> str:
    """A blank line parts the sections that take several lines."""
    lines: list[str] = []
    was_long = False
    for key, value in table.items():
        section = list(_entry(key, value, "", top=True))
        if lines and (was_long or len(section) > 1):
            lines.append("")
        lines += section
        was_long = len(section) > 1
    return "".join(f"{line}\n" for line in lines)


def _entry(key: str, value: Node, indent: str, top: bool = False) -> Iterator[str]:
    name = _scalar(key)
    if len(name) > _LONGEST_KEY:
        yield f"{indent}? {name}"
        name = ""
    lines = list(_value(f"{indent}{name}:", value, indent + "  ", top))
    yield from _commented(lines, [*remarks_of(key), *_homeless(value, lines)], indent)


def _homeless(value: Node, lines: list[str]) -> list[Remark]:
    """The comments of keys that have no line of their own."""
    return list(remarks_within(value)) if len(lines) == 1 else []


def _commented(lines: list[str], remarks: list[Remark], indent: str) -> Iterator[str]:
    texts = [_comment_lines(each.text) for each in remarks]
    is_open = lines[0].endswith(("\\", ","))  # The value goes on in the next line.
    if remarks and remarks[-1].trails and len(texts[-1]) == 1 and len(lines[0]) < WIDTH and not is_open:
        lines = [f"{lines[0]}  # {texts.pop()[0]}", *lines[1:]]
    yield from (f"{indent}# {line}".rstrip() for text in texts for line in text)
    yield from lines


def _comment_lines(text: str) -> list[str]:
    return [_UNPRINTABLE_IN_BLOCK.sub(" ", line).strip() for line in text.strip().splitlines()]


def _value(head: str, value: Node, indent: str, top: bool = False) -> Iterator[str]:
    if isinstance(value, str):
        yield from _text(head, value, indent)
    elif (line := _flow(value, WIDTH - len(head) - 1)) and not (top and value and isinstance(value, Table)):
        yield f"{head} {line}"
    elif isinstance(value, Table):
        yield head
        for key, item in value.items():
            yield from _entry(key, item, indent)
    elif all(isinstance(item, str) and len(item) < 60 and "\n" not in item for item in value) and len(value) > 5:
        yield from _wrapped(head, value, indent)
    else:
        yield head
        for item in value:
            yield from _item(item, indent)


def _item(item: Node, indent: str) -> Iterator[str]:
    first, *rest = lines = list(_value(f"{indent}-", item, indent + "  "))
    if first != f"{indent}-":
        yield from _commented(lines, _homeless(item, lines), indent)
        return
    while rest[0].lstrip().startswith("#"):
        yield indent + rest.pop(0).lstrip()
    yield from [first + rest[0][len(first) :], *rest[1:]]


def _text(head: str, text: str, indent: str) -> Iterator[str]:
    if "\n" not in text.strip():
        yield f"{head} {_scalar(text)}"
    elif _UNPRINTABLE_IN_BLOCK.search(text) or text.endswith("\n\n") or head.endswith("-"):
        yield f'{head} "\\'
        for line in text.splitlines(keepends=True):
            # The reader drops a leading space, and takes a leading dash for the mark of a list.
            yield indent + re.sub("^[ \u2010-\u2015\u2212\u2022]", _escape, _escaped(line)) + "\\"
        yield f'{indent}"'
    else:
        yield f"{head} |{'2' if text[0].isspace() else ''}{'' if text.endswith(chr(10)) else '-'}"
        yield from (indent + line if line else "" for line in text.removesuffix("\n").split("\n"))


def _wrapped(head: str, items: Items, indent: str) -> Iterator[str]:
    line = f"{head} ["
    for item in items:
        word = _scalar(str(item), in_flow=True)
        if len(line) + len(word) >= WIDTH:
            yield line.rstrip()
            line = indent
        line += f"{word}, "
    yield line.removesuffix(", ") + "]"


def _flow(node: Node, room: int, depth: int = 0) -> str | None:
    """The node on one line, if it fits and is no more than two mappings deep."""
    if isinstance(node, str):
        return _scalar(node, in_flow=True) if len(node) <= room else None
    if isinstance(node, Table) and node and (depth > 1 or (depth == 0 and _holds_entries(node))):
        return None
    parts: list[str] = []
    for key, item in node.items() if isinstance(node, Table) else ((None, item) for item in node):
        label = "" if key is None else f"{_scalar(key, in_flow=True)}: "
        part = _flow(item, room - len(label) - 2, depth + isinstance(node, Table))
        if part is None or (room := room - len(label) - len(part) - 2) < 0:
            return None
        parts.append(label + part)
    return f"{{{', '.join(parts)}}}" if isinstance(node, Table) else f"[{', '.join(parts)}]"


def _holds_entries(table: Table) -> bool:
    """A mapping of nothing but attachments gets a line for each, so that one can be added."""
    return all(
        "Attachment" in key or (isinstance(value, Table) and value and _holds_entries(value))
        for key, value in table.items()
    )


def _scalar(text: str, in_flow: bool = False) -> str:
    if _UNPRINTABLE.search(text):
        return f'"{_escaped(text)}"'
    is_plain = _PLAIN.fullmatch(text) and not text.startswith(("---", "...")) and text.lower() != "null"
    if is_plain and not (in_flow and _FLOW_MARKS.search(text)):
        return text
    return "'" + text.replace("'", "''") + "'" if '"' in text else f'"{_escaped(text)}"'


def _escaped(text: str) -> str:
    return _UNPRINTABLE.sub(_escape, text.replace("\\", "\\\\").replace('"', '\\"'))


def _escape(found: re.Match[str]) -> str:
    code = ord(found[0])
    return _ESCAPES.get(found[0]) or (f"\\u{code:04x}" if code <= 0xFFFF else f"\\U{code:08x}")
