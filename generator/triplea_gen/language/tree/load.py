"""Read a YAML file into a positioned tree."""

import re
from pathlib import Path
from typing import Any, NoReturn

import yaml

from triplea_gen.diagnostics import limits
from triplea_gen.diagnostics.findings import Failed, Findings, Position
from triplea_gen.diagnostics.prose import NOT_XML
from triplea_gen.language.tree.decode import read_text
from triplea_gen.language.tree.nodes import Blank, Items, Node, Table, Text, items_of, key_position, size_of
from triplea_gen.language.tree.pasted import block_header_hint, mended, mixes_tabs_and_spaces

DEEPEST = 60
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
BACKSLASH_HINT = (
    "inside double quotes a backslash starts an escape, such as \\n, which spoils a Windows path: "
    "use 'single quotes', or write / for each backslash"
)
_ESCAPED = "[\x00-\x1f\x85\xa0\u2028\u2029]"
_SYNTAX_HINTS = {
    "escape": BACKSLASH_HINT,
    "hexdecimal": BACKSLASH_HINT,  # libyaml's own spelling.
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


def has_escapes(path: str) -> bool:
    """Whether this holds what a backslash and a letter become inside double quotes."""
    return re.search(_ESCAPED, path) is not None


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
        pass  # It is among the findings.
    return None


class _Builder:
    """Builds from the parser's events, so that depth and aliases are limited before they cost anything."""

    def __init__(self, file: str, findings: Findings) -> None:
        self.file, self.findings = file, findings
        self.anchors: dict[str, tuple[Node, int, int]] = {}  # Each with its size and depth.
        self.values, self.room = 0, findings.left(limits.VALUES)

    def build(self, text: str) -> Node:
        self.next_event = _LOADER(text).get_event
        documents = []
        while type(event := self.next_event()) is not yaml.StreamEndEvent:
            if isinstance(event, yaml.NodeEvent) and not isinstance(document := self._node(event, 0), Blank):
                documents.append(document)
        self.findings.spend(limits.VALUES, self.values, Position(self.file))
        if len(documents) > 1:
            self._stop(documents[1].at, "yaml-syntax", "a second document starts here", "take out the --- above")
        return documents[0] if documents else Table(at=Position(self.file))

    def _stop(self, at: Position, code: str, message: str, hint: str) -> NoReturn:
        self.findings.invalid(at, code, message, hint)
        raise Failed(())

    def _node(self, event: Any, depth: int) -> Node:
        mark, kind = event.start_mark, type(event)
        at = tuple.__new__(Position, (self.file, mark.line + 1, mark.column + 1))  # Twice as quick as Position().
        self.values += 1
        if self.values > self.room:
            self.findings.spend(limits.VALUES, self.values, at)
        if kind is yaml.AliasEvent:
            return self._alias(event.anchor, depth, at)
        if event.tag and event.tag != "tag:yaml.org,2002:str":
            self._stop(at, "yaml-syntax", "a value cannot start with a !", "put the text in quotes")
        node: Node
        if kind is yaml.ScalarEvent:
            node = str.__new__(Text if event.value or event.style else Blank, event.value)
            node.at = at
            if event.style == '"' and NOT_XML.search(node):
                self._stop(at, "text-encoding", "this text holds a control character", BACKSLASH_HINT)
            if event.style == '"' and not node.isprintable() and re.match(rf"(\.\.?|[A-Za-z]:){_ESCAPED}\S", node):
                self._stop(at, "yaml-syntax", "a backslash in this path has been read as an escape", BACKSLASH_HINT)
        else:
            self._limit_depth(depth + 1, at)
            node = self._table(depth + 1, at) if kind is yaml.MappingStartEvent else self._items(depth + 1, at)
        if event.anchor:
            self.anchors[event.anchor] = node, size_of(node), _depth_of(node)
            self.findings.spend(limits.NAMES, self.anchors[event.anchor][1], at)
        return node

    def _limit_depth(self, depth: int, at: Position) -> None:
        if depth > DEEPEST:
            self._stop(at, "limit", f"this is nested more than {DEEPEST} deep", "give parts of it names of their own")

    def _alias(self, anchor: str, depth: int, at: Position) -> Node:
        if anchor not in self.anchors:
            hint = f"define it above with &{anchor}, outside itself; or put text that starts with * in quotes"
            self._stop(at, "yaml-syntax", f"there is no finished anchor '{anchor}'", hint)
        node, values, own_depth = self.anchors[anchor]
        self._limit_depth(depth + own_depth, at)
        self.findings.spend(limits.COPIES, values, at)
        self.values += values - 1
        return _copied(node)

    def _items(self, depth: int, at: Position) -> Items:
        items = Items(at=at)
        while type(event := self.next_event()) is not yaml.SequenceEndEvent:
            items.append(self._node(event, depth))
        return items

    def _table(self, depth: int, at: Position) -> Table:
        table, merged = Table(at=at), []
        while type(event := self.next_event()) is not yaml.MappingEndEvent:
            key, value = self._node(event, depth), self._node(self.next_event(), depth)
            if type(value) is Blank:
                value = Blank("", key.at)
            if not isinstance(key, Text):
                hint = "write one entry for each name; put text that starts with a bracket in quotes"
                self.findings.invalid(key.at, "yaml-syntax", "a key cannot be a list or a mapping", hint)
            elif key == "<<":
                merged += items_of(value)
            elif key in table:
                message = f"'{key}' is given twice; the first is on line {key_position(table, key).line}"
                self.findings.invalid(key.at, "repeated-key", message, "join the two entries into one")
            else:
                table[key] = value
        return self._over(merged, table) if merged else table

    def _over(self, merged: list[Node], own: Table) -> Table:
        table = Table(at=own.at)
        for other in merged:
            if not isinstance(other, Table):
                self._stop(other.at, "yaml-syntax", "<< takes a mapping", "give it the alias of a mapping")
            table.update((key, value) for key, value in other.items() if key not in table)
        table.update(own)
        return table


def _depth_of(node: Node) -> int:
    if isinstance(node, Text):
        return 0
    return 1 + max(map(_depth_of, node.values() if isinstance(node, Table) else node), default=0)


def _copied(node: Node) -> Node:
    if isinstance(node, Table):
        return Table(((key, _copied(value)) for key, value in node.items()), node.at)
    return Items(map(_copied, node), node.at) if isinstance(node, Items) else node
