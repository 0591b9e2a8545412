"""Change single values of a YAML file at the places where the parser finds them. Every other character stays."""

import json
import re
from collections.abc import Callable, Iterator
from typing import Any, TypeAlias

import yaml
from yaml import MappingNode, Node, ScalarNode, SequenceNode

from triplea_gen.language.shapes import key_form

Keys = tuple[str, ...]
Value: TypeAlias = "str | list[Value] | dict[str, Value]"


class Refused(Exception):
    """An edit that was not made. Its message tells the maker why."""


def spelled(value: Value) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(spelled, value))}]"
    if isinstance(value, dict):
        return "{" + ", ".join(f"{spelled(key)}: {spelled(each)}" for key, each in value.items()) + "}"
    is_plain = re.fullmatch(r"[\w+][-\w .+/']*(?<! )", value)
    return value if is_plain else json.dumps(value, ensure_ascii=not value.isprintable())


def _plain(node: Node) -> Any:
    if isinstance(node, MappingNode):
        return {str(key.value): _plain(value) for key, value in node.value}
    return list(map(_plain, node.value)) if isinstance(node, SequenceNode) else node.value


def _entry(node: Node | None, name: str) -> tuple[Node, Node] | None:
    pairs = node.value if isinstance(node, MappingNode) else []
    exact = (pair for pair in pairs if pair[0].value == name)
    keyword = (pair for pair in pairs if name.islower() and key_form(str(pair[0].value)) == name)
    return next(exact, None) or next(keyword, None)


def _is_block(node: Node) -> bool:
    return isinstance(node, MappingNode | SequenceNode) and not node.flow_style


def _start(node: Node) -> int:
    return int(node.start_mark.index)


def _end(node: Node) -> int:
    """The parser lets a block run on over the comments and blank lines after it."""
    if not _is_block(node):
        return int(node.end_mark.index)
    return _end(node.value[-1][1] if isinstance(node, MappingNode) else node.value[-1])


class Document:
    def __init__(self, text: str) -> None:
        self.newline = "\r\n" if "\r\n" in text else "\n"
        self._read(text)

    def _read(self, text: str) -> None:
        try:
            self.root: Node | None = yaml.compose(text, yaml.BaseLoader)
        except yaml.YAMLError:
            raise Refused("The file is not plain YAML here, so make this change in your editor.") from None
        self.text = text

    def _node(self, keys: Keys) -> Node | None:
        node, after = self.root, 0
        for key in keys:
            if (pair := _entry(node, key)) is None:
                return None
            after, node = _end(pair[0]), pair[1]
            if _start(node) < after or self.text.startswith("&", _start(node)):
                raise Refused(f"`{key}` is shared through a YAML anchor, so make this change in your editor.")
        return node

    def get(self, keys: Keys) -> Any:
        node = self._node(keys)
        return None if node is None else _plain(node)

    def set(self, keys: Keys, value: Value) -> None:
        """Mappings on the way are made where they are missing."""
        node, parent = self._node(keys), self._node(keys[:-1])
        if node is None and not isinstance(parent, MappingNode):
            if len(keys) == 1:
                raise Refused("The file is not a mapping of sections.")
            self._set_new_mapping(keys, value, parent)
        elif node is None:
            assert isinstance(parent, MappingNode)
            self._add_entry(parent, keys[-1], f" {spelled(value)}")
        elif isinstance(node, SequenceNode) and _is_block(node) and _keeps_items(_plain(node), value):
            assert isinstance(value, list)
            self._set_items(keys, node, value)
        else:
            pair = _entry(parent, keys[-1])
            assert pair
            self._set_value(pair[0], node, spelled(value))
        if self.get(keys) != value:
            raise Refused("This part of the file cannot be changed by clicking, so change it in your editor.")

    def _set_new_mapping(self, keys: Keys, value: Value, parent: Node | None) -> None:
        if parent is None and len(keys) > 2 and self._node(keys[:-2]) is None:
            self.set(keys[:-1], {keys[-1]: value})
            return
        outer = self._node(keys[:-2])
        if parent is None and isinstance(outer, MappingNode) and _is_block(outer):
            margin = " " * (outer.value[0][0].start_mark.column + 2)
            self._add_entry(outer, keys[-2], f"{self.newline}{margin}{spelled(keys[-1])}: {spelled(value)}")
        else:
            self.set(keys[:-1], {keys[-1]: value})

    def _add_entry(self, mapping: MappingNode, key: str, rest: str) -> None:
        if _is_block(mapping):
            margin = " " * mapping.value[0][0].start_mark.column
            self._insert_line(_end(mapping), f"{margin}{spelled(key)}:{rest}")
        else:
            at = _end(mapping.value[-1][1]) if mapping.value else _end(mapping) - 1
            self._splice(at, at, f"{', ' if mapping.value else ''}{spelled(key)}:{rest}")

    def _set_value(self, key: Node, node: Node, text: str) -> None:
        start = self.text.index(":", _end(key)) + 1 if _is_block(node) or not node.value else _start(node)
        comments = self._comments(start, node)
        margin = self.newline + " " * (key.start_mark.column + 2)
        space = "" if self.text[start - 1].isspace() else " "
        self._splice(start, _end(node), space + text + "".join(margin + comment for comment in comments))

    def _set_items(self, keys: Keys, node: SequenceNode, items: list[Value]) -> None:
        old, margin = _plain(node), " " * node.start_mark.column
        if new := [f"{margin}- {spelled(item)}" for item in items if item not in old]:
            self._insert_line(_end(node), self.newline.join(new))
        for item in reversed(node.value):
            if _plain(item) not in items:
                self._cut_lines(self.text.rindex("-", 0, _start(item)), item)

    def delete(self, keys: Keys) -> None:
        """A mapping that this leaves empty goes too. Comments stay."""
        parent = self._node(keys[:-1])
        if (pair := _entry(parent, keys[-1])) is None or parent is None:
            return
        if len(parent.value) == 1:
            self.delete(keys[:-1])
        elif _is_block(parent):
            self._cut_lines(_start(pair[0]), pair[1])
        elif place := parent.value.index(pair):
            self._splice(_end(parent.value[place - 1][1]), _end(pair[1]), "")
        else:
            self._splice(_start(pair[0]), _start(parent.value[1][0]), "")

    def rename(self, is_meant: Callable[[Keys, ScalarNode], bool], name: str) -> None:
        """Replace each key or value that is meant. It is given the keys that lead to it."""
        found = {(_start(node), _end(node)) for keys, node in _scalars(self.root, ()) if is_meant(keys, node)}
        text = self.text
        for start, end in sorted(found, reverse=True):
            anchor = re.match(r"(&\S+\s+)?", text[start:end])
            text = text[:start] + (anchor[0] if anchor else "") + spelled(name) + text[end:]
        self._read(text)

    def _comments(self, start: int, node: Node) -> list[str]:
        """Those between `start` and the end of a value."""
        comments = []
        for _, scalar in _scalars(node, ()):
            comments += re.findall(r"#[^\r\n]*", self.text[start : _start(scalar)])
            start = _end(scalar)
        return comments + re.findall(r"#[^\r\n]*", self.text[start : _end(node)])

    def _line_end(self, index: int) -> int:
        if index and self.text[index - 1] == "\n":  # A value under `|` ends after its last line.
            return index - len(self.newline)
        found = re.compile(r"\r?\n|\Z").search(self.text, index)
        assert found
        return found.start()

    def _insert_line(self, after: int, line: str) -> None:
        at = self._line_end(after)
        self._splice(at, at, self.newline + line)

    def _cut_lines(self, start: int, node: Node) -> None:
        line_start, end = self.text.rfind("\n", 0, start) + 1, self._line_end(_end(node))
        comments = self._comments(start, node) + re.findall(r"#.*", self.text[_end(node) : end])
        kept = "".join(self.text[line_start:start] + comment + self.newline for comment in comments)
        self._splice(line_start, end + len(self.newline), kept)

    def _splice(self, start: int, end: int, text: str) -> None:
        self._read(self.text[:start] + text + self.text[end:])


def _keeps_items(old: list[Value], new: Value) -> bool:
    """Whether the new list is some of the old one's items and then others, so that each item can keep its line."""
    if not isinstance(new, list):
        return False
    kept = [item for item in old if item in new]
    return bool(kept) and new[: len(kept)] == kept


def _scalars(node: Node | None, keys: Keys) -> Iterator[tuple[Keys, ScalarNode]]:
    if isinstance(node, ScalarNode):
        yield keys, node
    elif isinstance(node, MappingNode):
        for key, value in node.value:
            yield from _scalars(key, keys)
            yield from _scalars(value, (*keys, str(key.value)))
    elif node is not None:
        for item in node.value:
            yield from _scalars(item, keys)
