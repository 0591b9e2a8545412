"""Lay a chain of variants over one another: the base, every file's `remove`, the includes in order, the own file."""

from dataclasses import dataclass, field
from pathlib import Path

from triplea_gen.diagnostics.findings import Failed, Findings, Position
from triplea_gen.diagnostics.suggest import choice_hint
from triplea_gen.game.board import UnreadBoard
from triplea_gen.language.board.declared import DeclaredBoard
from triplea_gen.language.board.reading import read_board, read_shipped_board
from triplea_gen.language.board.section import BOARD
from triplea_gen.language.copies import copy_models
from triplea_gen.language.declare import (
    DECLARING,
    built_in_names,
    declare,
    declare_hex_numbers,
    declare_other_names,
    written_section,
)
from triplea_gen.language.departures import remembered
from triplea_gen.language.merge import absorb, follow_removals, merge, names_within, remove, report_stranded
from triplea_gen.language.names import Ref
from triplea_gen.language.shapes import Name, Reader, key_form
from triplea_gen.language.sources import Level, section
from triplea_gen.language.spec.variant import VARIANT
from triplea_gen.language.tree.nodes import Node, Table, Text, from_plain, items_of, position_of, table_in
from triplea_gen.system.data import VARIANTS

_NOT_INHERITED = ("name", "id", "map", "summary", "exact", "extends", "include", "remove")
_OWN_TO_A_UNIT = ("cost", "bought_by", "offer_name", "arrives_after", "like", "new")
_PLAYER = Name("player")


@dataclass
class Merged:
    """The clean tree of a whole chain, which is `reader.tree`, and what is known about where its parts came from."""

    reader: Reader
    board: DeclaredBoard | UnreadBoard | None = None
    board_files: list[Path] = field(default_factory=list)
    built_on: list[tuple[str, str]] = field(default_factory=list)  # Nearest first.
    credits: list[str] = field(default_factory=list)
    art_folders: list[Text] = field(default_factory=list)
    absorbed_steps: dict[str, tuple[str, Node]] = field(default_factory=dict)  # By name: the heir, and the step.
    files: dict[str, tuple[int, int]] = field(default_factory=dict)  # Each file's level, and its place in it.
    named_steps: set[str] = field(default_factory=set)  # Every step that some level gave a name.
    exact_level: int = -1
    earlier: list[Table] = field(default_factory=list)  # The tree as each base left it, by level.

    def rank(self, at: Position) -> tuple[int, int]:
        """What is written at a higher rank was laid over what is written at a lower."""
        return self.files.get(at.file, (0, 0))

    def heirs(self) -> dict[str, str]:
        """Each absorbed player, and the one that it is now part of."""
        names = self.reader.names
        gone = (name for kind, name in names.removed if kind == "player" and not names.has(kind, name))
        return {name: found[1] for name in gone if (found := names.exactly(["player"], name))}

    def is_exact(self, at: Position) -> bool:
        """Whether this was written in files that ask for nothing to be added."""
        return self.rank(at)[0] <= self.exact_level


def inherit(levels: list[Level], findings: Findings) -> Merged:
    merged = Merged(Reader(findings, built_in_names()))
    for depth, level in enumerate(levels):
        tree = merged.reader.tree
        if depth:
            merged.earlier.append(remembered(tree))
        if "name" in tree:
            merged.built_on.insert(0, (str(tree["name"]), str(tree.get("version", ""))))
        for name in _NOT_INHERITED:
            tree.pop(name, None)
        merged.files.update((file.at.file, (depth, place)) for place, file in enumerate(level.files))
        if any(str(section(file, "exact")).lower() in ("true", "yes") for file in level.files):
            merged.exact_level = depth
        _apply(level.files, merged, exact=merged.exact_level == depth, is_base=level is not levels[-1])
        merged.named_steps.update(names_within(merged.reader.tree.get("turns", Table())))
    copy_models(table_in(merged.reader.tree, "units"), _OWN_TO_A_UNIT, merged.reader)
    return merged


def _apply(files: list[Table], merged: Merged, exact: bool, is_base: bool) -> None:
    reader = merged.reader
    removed_before = set(reader.names.removed)
    _remove(files, reader)
    inherited = {kind: list(table_in(reader.tree, *path)) for path, kind in DECLARING.items()}
    from_board = _read_board(files, merged, is_base)
    borders = [written_section(file, "borders") for file in files]
    bordered = {str(name) for table in borders for first in table for name in (first, *items_of(table[first]))}
    declare(from_board, reader, inherited, bordered, exact=True)
    declare_hex_numbers(written_section(from_board, "territories"), reader)
    for file in files:
        declare(file, reader, inherited, bordered, exact)
    _report_unknown_places(files, merged)
    for file in files:
        _absorb(file, merged)
    for file in files:
        declare_other_names(file, reader)
    for file in (from_board, *files):
        clean = table_in(VARIANT.clean(file, reader))
        clean.pop("board", None)
        if lines := [str(line) for line in items_of(clean.get("credits"))]:
            credited = set(merged.credits)
            merged.credits[:0] = [line for line in lines if line not in credited]
        merged.art_folders += [folder for folder in [table_in(clean, "art").get("folder")] if isinstance(folder, Text)]
        reader.tree = table_in(merge(reader.tree, clean))
    for name in ("remove", "include"):
        reader.tree.pop(name, None)
    if any(not reader.names.exactly([kind], name) for kind, name in reader.names.removed.keys() - removed_before):
        reader.tree = table_in(report_stranded(reader.tree, reader))


def _remove(files: list[Table], reader: Reader) -> None:
    before = {path: list(table_in(reader.tree, *path)) for path in DECLARING}
    requests = [request for file in files if (request := section(file, "remove")) is not None]
    for request in requests:
        remove(reader.tree, request, reader)
    for path, kind in DECLARING.items() if requests else ():
        for name in before[path]:
            if name not in table_in(reader.tree, *path) and kind != "game option":
                at = reader.removals.get((": ".join(path), name)) or reader.removals["", name]
                reader.names.forget(kind, name, at)
    if requests:
        follow_removals(reader.tree, reader)


def _read_board(files: list[Table], merged: Merged, is_base: bool) -> Table:
    """The territories and borders that these files' `board` brings or changes, as if a file had listed them."""
    reader = merged.reader
    board = reader.tree.get("board")
    drawn = [node for file in files if (node := section(file, "board")) is not None]
    earlier = merged.board if isinstance(merged.board, DeclaredBoard) else DeclaredBoard()
    if not board:
        merged.board = None
    own_files = {file.at.file for file in files} if board else set()
    changes = [at for (path, _), at in reader.removals.items() if path.startswith("board") and at.file in own_files]
    changes += [node.at for node in drawn]
    if not changes:
        return Table(at=files[-1].at)
    known_errors = _errors(reader.findings)
    for node in drawn:
        board = merge(board, BOARD.clean(node, reader))
    assert board is not None
    reader.tree[Text("board", board.at)] = board
    # A shipped board is searched when it is built itself, and not again under every variant.
    is_shipped = is_base and all(Path(at.file).is_relative_to(VARIANTS) for at in changes)
    if is_shipped and not earlier.territories and table_in(board).get("positions_only") == "true":
        merged.board = UnreadBoard(board, read_shipped_board)
        return Table(at=changes[-1])
    found = Findings(reader.findings.engine)
    merged.board = now = read_board(board, found, search_overlaps=not is_shipped)
    merged.board_files += now.files
    # What a base leaves unnamed, this variant may name.
    reader.findings.extend(each for each in found if not (is_base and each.code == "unnamed-region"))
    is_unread = not now.territories and not now.figures and _errors(reader.findings) > known_errors
    if is_unread or (now.files and not now.division):
        raise Failed(reader.findings)  # With no territories, every mention of one would be reported too.
    for name in earlier.territories.keys() - now.territories.keys():
        if table_in(reader.tree, "territories").pop(name, None) is not None:
            reader.names.forget("territory", name, changes[-1])
    for first, second in set(earlier.borders) - set(now.borders):
        table_in(reader.tree, "borders", first).pop(second, None)
    follow_removals(reader.tree, reader)
    borders: dict[Text, list[Text]] = {}
    known = set(earlier.borders)
    for first, second in now.borders:
        if (first, second) not in known:
            borders.setdefault(first, []).append(second)
    changed = {name: keys for name, keys in now.territories.items() if earlier.territories.get(name) != keys}
    return table_in(from_plain({"territories": changed, "borders": borders}, changes[-1]))


def _errors(findings: Findings) -> int:
    return sum(finding.severity == "error" for finding in findings)


def _report_unknown_places(files: list[Table], merged: Merged) -> None:
    """A board that only gives positions would paint a misspelt territory as scenery."""
    names = merged.reader.names
    kinds = ("areas", "seas", "dots", "points")
    placed = [name for file in files for kind in kinds for name in written_section(file, "board", kind)]
    for name in placed if merged.board else ():
        if not names.has("territory", name):
            hint = choice_hint(name, names.declared("territory"))[:200]
            merged.reader.wrong(position_of(name), f"no territory '{name}'", hint, "unknown-name")


def _absorb(file: Table, merged: Merged) -> None:
    reader = merged.reader
    for written, entry in written_section(file, "players").items():
        key = next((name for name in table_in(entry) if key_form(name) == "absorbs"), None)
        if key is None:
            continue
        heir = _PLAYER.clean(Text(written, position_of(written)), reader)
        for name in items_of(table_in(entry).pop(key)):
            absorbed = _PLAYER.clean(name, reader)
            if not isinstance(heir, Ref) or not isinstance(absorbed, Ref):
                continue
            if absorbed == heir or absorbed not in table_in(reader.tree, "players"):
                message = f"{heir} can absorb only another player that this variant inherits"
                reader.wrong(absorbed, message, "name one of the base's players")
                continue
            for step in items_of(table_in(reader.tree, "turns", "steps").get(absorbed)):
                merged.absorbed_steps[str(table_in(step).get("name"))] = (heir, step)
            reader.tree = absorb(reader.tree, heir, absorbed, reader)
