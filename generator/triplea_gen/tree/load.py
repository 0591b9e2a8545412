"""Read a YAML file into a positioned tree."""

import re
from dataclasses import dataclass, field
from pathlib import Path

import yaml

from triplea_gen.findings import Failed, Findings, Position
from triplea_gen.tree.decode import read_text
from triplea_gen.tree.nodes import Items, Node, Table, Text, items_of, position_of
from triplea_gen.tree.pasted import block_header_hint, mended, mixes_tabs_and_spaces

DEEPEST = 60
MOST_VALUES = 700_000  # With every alias counted in full. Each takes half a kilobyte.
MOST_COPIED = 200_000  # Values that aliases stand for.
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff\ud800-\udfff]")
_SYNTAX_HINTS = {
    "mapping values are not allowed": "put text that holds a colon in quotes, and indent each key like its neighbours",
    "could not find expected ':'": "a key needs a colon and a space after it",
    "end of stream": "close the quote that opens here",
    "expected ',' or": 'close the bracket, and put text that holds [ ] { } or a colon in quotes: "${name}"',
    "nesting depth": "give deeply nested parts names of their own",
    "cannot start any token": "put text that starts with a sign in quotes",
}


def load_yaml(path: Path, findings: Findings) -> Node | None:
    """The file's tree, or None once the reason has been reported."""
    text = read_text(path, findings)
    return None if text is None else parse_yaml(text, str(path), findings)


def parse_yaml(text: str, file: str, findings: Findings) -> Node | None:
    if "\t" in text and (line := mixes_tabs_and_spaces(text)):
        message = "this line is indented with a tab, and others with spaces"
        findings.invalid(Position(file, line), "yaml-syntax", message, "indent with spaces only")
        return None
    try:
        return _Builder(file, findings).build(mended(text))
    except yaml.MarkedYAMLError as error:
        problem = error.problem or ""
        opened_earlier = any(words in problem for words in ("end of stream", "could not find"))
        mark = error.context_mark if opened_earlier and error.context_mark else error.problem_mark
        at = Position(file, mark.line + 1, mark.column + 1) if mark else Position(file)
        hints = [hint for words, hint in _SYNTAX_HINTS.items() if words in problem]
        hint = hints[0] if hints else "indent this line like its neighbours, and close every bracket and quote"
        hint = (mark and block_header_hint(text, mark.line)) or hint
        findings.invalid(at, "yaml-syntax", f"this is not valid YAML: {problem}", hint)
    except (yaml.YAMLError, UnicodeError) as error:
        findings.invalid(Position(file), "yaml-syntax", f"this is not valid YAML: {error}", "save it as plain text")
    except Failed:
        pass
    return None


@dataclass
class _Open:
    """A list or mapping whose end has not been read yet."""

    node: Items | Table
    anchor: str | None
    values_before: int
    key: Node | None = None
    depth: int = 1
    merged: list[Node] = field(default_factory=list)


class _Builder:
    """Builds from the parser's events, so that depth and aliases are limited before they cost anything."""

    def __init__(self, file: str, findings: Findings) -> None:
        self.file, self.findings = file, findings
        self.open: list[_Open] = []
        self.anchors: dict[str, tuple[Node, int, int]] = {}  # Each with its size and depth.
        self.documents: list[Node] = []
        self.values = self.copied = 0

    def build(self, text: str) -> Node:
        for event in yaml.parse(text, _LOADER):
            mark = event.start_mark
            at = Position(self.file, mark.line + 1, mark.column + 1) if mark else Position(self.file)
            if isinstance(event, yaml.ScalarEvent):
                self._scalar(event, at)
            elif isinstance(event, yaml.CollectionStartEvent):
                self._refuse_tag(event.tag, at)
                node = Table(at=at) if isinstance(event, yaml.MappingStartEvent) else Items(at=at)
                self.open.append(_Open(node, event.anchor, self.values))
                self._count(1, 0, at)
            elif isinstance(event, yaml.CollectionEndEvent):
                self._close(self.open.pop())
            elif isinstance(event, yaml.AliasEvent):
                self._alias(str(event.anchor), at)
        written = [document for document in self.documents if not (isinstance(document, Text) and document.blank)]
        if len(written) > 1:
            self._stop(written[1].at, "yaml-syntax", "a second document starts here", "take out the --- above")
        return written[0] if written else Table(at=Position(self.file))

    def _stop(self, at: Position, code: str, message: str, hint: str) -> None:
        self.findings.invalid(at, code, message, hint)
        raise Failed(())

    def _count(self, values: int, depth: int, at: Position) -> None:
        self.values += values
        if self.values > MOST_VALUES:
            self._stop(at, "limit", f"this file comes to more than {MOST_VALUES:,} values", "split it into several")
        if len(self.open) + depth > DEEPEST:
            self._stop(at, "limit", f"this is nested more than {DEEPEST} deep", "give parts of it names of their own")

    def _refuse_tag(self, tag: str | None, at: Position) -> None:
        if tag not in (None, "tag:yaml.org,2002:str"):
            self._stop(at, "yaml-syntax", "a value cannot start with a !", "put the text in quotes")

    def _scalar(self, event: yaml.ScalarEvent, at: Position) -> None:
        text = Text(event.value, at)
        if event.tag:
            self._refuse_tag(event.tag, at)
        if event.style == '"' and _NOT_IN_XML.search(text):
            self._stop(at, "text-encoding", "this text holds a control character", "write \\\\ or / for a backslash")
        if not text and not event.style:
            text.blank = True
            text.at = position_of(self.open[-1].key if self.open else None, at)
        if event.anchor:
            self.anchors[event.anchor] = (text, 1 + len(text) // 100, 0)
        self._count(1, 0, at)
        self._add(text, 0)

    def _alias(self, anchor: str, at: Position) -> None:
        if anchor not in self.anchors:
            hint = f"define it above with &{anchor}, outside itself; or put text that starts with * in quotes"
            self._stop(at, "yaml-syntax", f"there is no finished anchor '{anchor}'", hint)
        node, values, depth = self.anchors[anchor]
        self._count(values, depth, at)
        self.copied += values
        if self.copied > MOST_COPIED:
            self._stop(at, "limit", f"aliases here stand for more than {MOST_COPIED:,} values", "use fewer aliases")
        self._add(_copied(node), depth)

    def _close(self, closed: _Open) -> None:
        if closed.merged and isinstance(closed.node, Table):
            own = list(closed.node.items())
            closed.node.clear()
            for other in closed.merged:
                if not isinstance(other, Table):
                    self._stop(other.at, "yaml-syntax", "<< takes a mapping", "give it the alias of a mapping")
                else:
                    closed.node.update((key, value) for key, value in other.items() if key not in closed.node)
            closed.node.update(own)
        if closed.anchor:
            self.anchors[closed.anchor] = (closed.node, self.values - closed.values_before, closed.depth)
        self._add(closed.node, closed.depth)

    def _add(self, node: Node, depth: int) -> None:
        if not self.open:
            self.documents.append(node)
            return
        parent = self.open[-1]
        parent.depth = max(parent.depth, depth + 1)
        if isinstance(parent.node, Items):
            parent.node.append(node)
        elif parent.key is None:
            parent.key = node
        else:
            key, parent.key = parent.key, None
            self._put(parent, parent.node, key, node)

    def _put(self, parent: _Open, table: Table, key: Node, value: Node) -> None:
        if not isinstance(key, Text):
            hint = "write one entry for each name; put text that starts with a bracket in quotes"
            self.findings.invalid(key.at, "yaml-syntax", "a key cannot be a list or a mapping", hint)
        elif key == "<<":
            parent.merged += items_of(value)
        elif key in table:
            first = next(position_of(other) for other in table if other == key)
            message = f"'{key}' is given twice; the first is on line {first.line}"
            self.findings.invalid(key.at, "repeated-key", message, "join the two entries into one")
        else:
            table[key] = value


def _copied(node: Node) -> Node:
    if isinstance(node, Table):
        return Table(((key, _copied(value)) for key, value in node.items()), node.at)
    return Items(map(_copied, node), node.at) if isinstance(node, Items) else node
