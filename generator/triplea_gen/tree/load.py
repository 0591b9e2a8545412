"""Read a YAML file into a positioned tree."""

from pathlib import Path

import yaml

from triplea_gen.findings import Findings, Position
from triplea_gen.tree.nodes import Items, Node, Table, Text


def load_tree(path: Path, findings: Findings) -> Node | None:
    """A variant's file, whatever its format."""
    return load_yaml(path, findings)


def load_yaml(path: Path, findings: Findings) -> Node | None:
    """The file's tree, or None once the reason has been reported."""
    return parse_yaml(path.read_text(encoding="utf-8-sig"), str(path), findings)


def parse_yaml(text: str, file: str, findings: Findings) -> Node | None:
    def convert(node: yaml.Node) -> Node:
        at = Position(file, node.start_mark.line + 1, node.start_mark.column + 1)
        if isinstance(node, yaml.SequenceNode):
            return Items(map(convert, node.value), at)
        if isinstance(node, yaml.MappingNode):
            return Table(((Text(key.value, convert(key).at), convert(value)) for key, value in node.value), at)
        return Text(node.value, at)

    try:
        root = yaml.compose(text, yaml.CBaseLoader)
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark
        at = Position(file, mark.line + 1, mark.column + 1) if mark else Position(file)
        findings.invalid(at, "yaml-syntax", f"this is not valid YAML: {error.problem}", "check indents and quotes")
        return None
    return Table(at=Position(file)) if root is None else convert(root)
