"""A merged variant as YAML, with the origin of each value beside it."""

import json
import re
from collections.abc import Callable, Iterator

from triplea_gen.diagnostics.findings import Position
from triplea_gen.language.tree.nodes import Items, Node, Table, Text
from triplea_gen.language.unit_lines import Line

_PLAIN = re.compile(r"[\w$+][\w .'()$+/-]*(?<! )")


def _scalar(text: str) -> str:
    return text if _PLAIN.fullmatch(text) else json.dumps(str(text), ensure_ascii=False)


def _inline(node: Node) -> str | None:
    if isinstance(node, Line):
        return _scalar(node.written())
    if isinstance(node, Text):
        return _scalar(node)
    if isinstance(node, Items) and all(isinstance(item, Text) for item in node):
        return f"[{', '.join(_scalar(str(item)) for item in node)}]"
    return None if node else "{}"


def _origins(node: Node) -> list[Position]:
    """A line of units may have been added to by several files."""
    stacks = node if isinstance(node, Line) and node else [node]
    return list({(stack.at.file, stack.at.line): stack.at for stack in stacks}.values())


def explained(tree: Table, file_name: Callable[[str], str], indent: str = "") -> Iterator[str]:
    def entry(head: str, node: Node, indent: str) -> Iterator[str]:
        if (value := _inline(node)) is not None:
            origins = ", ".join(f"{file_name(at.file)}:{at.line}" for at in _origins(node))
            yield f"{indent}{head} {value}  # {origins}"
            return
        yield f"{indent}{head}"
        if isinstance(node, Table):
            yield from explained(node, file_name, indent + "  ")
        for item in node if isinstance(node, Items) else ():
            yield from entry("-", item, indent + "  ")

    for name, node in tree.items():
        yield from entry(f"{_scalar(name)}:", node, indent)


def as_written(tree: Table) -> Table:
    """The tree with its borders listed as a file lists them, each once."""
    shown = Table(tree.items(), tree.at)
    if isinstance(borders := tree.get("borders"), Table):
        listed = shown["borders"] = Table(at=borders.at)
        seen = set()
        for name, others in borders.items():
            seen.add(name)
            assert isinstance(others, Table)
            later = [
                Text(other, at.at)
                for other, at in others.items()
                if other not in seen and name in borders.get(other, ())
            ]
            if later:
                listed[name] = Items(later, later[-1].at)
    return shown
