"""What each click in the preview does to a variant whose board is a picture or a polygons.txt."""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from yaml import ScalarNode

from triplea_gen.board.tracing.division import Division
from triplea_gen.commands.preview.own_files import OwnFiles
from triplea_gen.commands.preview.yaml_edits import Document, Keys, Refused, Value
from triplea_gen.diagnostics.findings import Failed, Findings, UsageError
from triplea_gen.game.board import Point
from triplea_gen.language.board.declared import DeclaredBoard
from triplea_gen.language.board.section import BOARD
from triplea_gen.language.inherit import Merged
from triplea_gen.language.names import Ref
from triplea_gen.language.shapes import Reader, key_form
from triplea_gen.language.tree.nodes import Node, Table, Text, position_of, table_in
from triplea_gen.pipeline import merge_variant

_LONGEST_NAME = 100
_OTHER_KINDS = ("player", "side", "unit", "region")


def editor_of(path: Path, files: OwnFiles) -> "BoardEditor | None":
    """None unless the board has been traced. Other errors do not matter, since clicks may be what mends them."""
    with suppress(Failed, UsageError, OSError, RecursionError):
        merged, _, _ = merge_variant(path, Findings())
        if isinstance(board := merged.board, DeclaredBoard) and board.division:
            return BoardEditor(merged, board, board.division, files)
    return None


class BoardEditor:
    """It knows the variant as one page shows it, and makes one edit. The next page gets a new editor."""

    def __init__(self, merged: Merged, board: DeclaredBoard, division: Division, files: OwnFiles) -> None:
        self.merged, self.board, self.division, self.files = merged, board, division, files
        self.written = table_in(merged.reader.tree, "board")
        section = BOARD.read(self.written, Reader(Findings()))
        assert section
        self.section = section

    def apply(self, request: Mapping[str, object]) -> None:
        """Raises `Refused`, and then has written nothing."""
        region, other, name = request.get("region"), request.get("other"), request.get("name")
        if not isinstance(region, int) or region not in self.division.trace.regions:
            raise Refused("There is no such region.")
        has_other = isinstance(other, int) and other in self.division.trace.regions
        with self.files.editing():
            match request.get("action"), other:
                case "name", _ if isinstance(name, str):
                    self._name(region, " ".join(name.split()))
                case "sea" | "land" as kind, _:
                    self._set_key(self._territory(region), "sea", str(kind == "sea").lower())
                case "scenery", _:
                    self._make_scenery(region)
                case "join", int(number) if has_other:
                    self._join(self._territory(region), number)
                case "border", int(number) if has_other:
                    self._switch_border(self._territory(region), self._territory(number))
                case _:
                    raise Refused("There is no such edit.")

    def name_of(self, region: int) -> str | None:
        """A region that is joined to a territory only by default has no name yet."""
        return self.division.owners[region] if region in self.division.pointed else None

    def _territory(self, region: int) -> str:
        if region not in self.division.owners:
            raise Refused("Give that region a name first.")
        return str(self.division.owners[region])

    def _document(self, *keys: str) -> Document:
        """The variant's own file that has the last word on this part of the board."""
        places = (table_in(self.written, *keys[:depth]).at for depth in range(len(keys), -1, -1))
        file = next((at.file for at in places if self.files.holds(at.file)), None)
        document = self.files.document(file)
        if isinstance(short := document.get(("board",)), str):
            document.set(("board",), {"polygons" if short.lower().endswith(".txt") else "picture": short})
        return document

    def _name(self, region: int, name: str) -> None:
        if not name or len(name) > _LONGEST_NAME or not name.isprintable() or re.search("[(<:]", name):
            raise Refused(f"A name has 1 to {_LONGEST_NAME} letters. TripleA cannot read one that holds ( or < or :.")
        old = self.name_of(region)
        if name == old:
            return
        if name in self.board.territories and (old or self._points_of(name)):
            raise Refused(f"There is a {name} already. To add this region to it, click {name} and choose Join.")
        if old is None:
            self._add_point(name, region)
            return
        self._require_own(old, "renamed")
        if not self._points_of(old):  # Its name is in polygons.txt, which a point overrides.
            self._add_point(old, region)
        self._rename(old, name)

    def _rename(self, old: str, new: str) -> None:
        reader = self.merged.reader
        mentions = {ref.at for ref in _references(reader.tree) if ref.kind == "territory" and ref == old}
        is_ambiguous = any(reader.names.has(kind, old) for kind in _OTHER_KINDS)

        def is_meant(file: str, keys: Keys, node: ScalarNode) -> bool:
            if (file, node.start_mark.line + 1, node.start_mark.column + 1) in mentions:
                return key_form(node.value) == key_form(old) or bool(reader.names.matches(["territory"], node.value))
            if node.value != old or not keys:
                return False
            if self.files.is_test(file):
                return not is_ambiguous
            is_a_key = keys in (("territories",), ("board", "points")) or (keys[0] == "setup" and len(keys) == 2)
            return is_a_key or keys[0] == "borders" or keys[:2] in (("board", "links"), ("board", "walls"))

        for file, document in self.files.mentioning(old, {at.file for at in mentions}):
            document.rename(lambda keys, node, file=file: is_meant(file, keys, node), new)  # type: ignore[misc]

    def _require_own(self, name: str, what: str) -> None:
        written = next(each for each in self.board.territories if each == name)
        if not self.files.holds(position_of(written).file):
            raise Refused(f"{name} comes from {Path(written.at.file).parent.name}, so it can only be {what} there.")

    def _points_of(self, name: str) -> list[Point]:
        entry = self.section.points.get(Text(name))
        return [(round(x), round(y)) for x, y in entry.at or ()] if entry else []

    def _set_key(self, name: str, key: str, value: Value) -> None:
        document, keys = self._document("points", name), ("board", "points", name)
        entry = document.get(keys)
        if isinstance(entry, dict):
            document.set((*keys, key), value)
        elif key == "at":
            document.set(keys, value)
        else:
            document.set(keys, {key: value} if entry is None else {"at": entry, key: value})

    def _add_point(self, name: str, region: int) -> None:
        if region in self.division.scenery:
            self._set_scenery(self._outside(region, self._scenery_points()))
        points = self._points_of(name)
        if not points and self.section.polygons:
            points = [self.division.trace.regions[n].heart for n in self.division.pointed if self.name_of(n) == name]
        self._set_key(name, "at", _spelled([*dict.fromkeys([*points, self.division.trace.regions[region].heart])]))

    def _outside(self, region: int, points: list[Point]) -> list[Point]:
        return [point for point in points if self.division.found_at.get(point) != region]

    def _scenery_points(self) -> list[Point]:
        scenery = self.section.scenery
        return [(round(x), round(y)) for x, y in scenery.at or ()] if scenery else []

    def _set_scenery(self, points: list[Point]) -> None:
        self._set_list(("scenery", "at"), [[str(x), str(y)] for x, y in points])

    def _set_list(self, keys: Keys, items: list[Value]) -> None:
        """An empty list is written only where it must hide a base's."""
        document = self._document(*keys[:-1])
        is_inherited = any(
            key == keys[-1] and not self.files.holds(position_of(key).file)
            for key in table_in(self.written, *keys[:-1])
        )
        if items or is_inherited:
            document.set(("board", *keys), items)
        else:
            document.delete(("board", *keys))

    def _take_from_owner(self, region: int) -> None:
        """A territory that loses its last region is no more."""
        if (name := self.name_of(region)) is None:
            return
        if rest := self._outside(region, self._points_of(name)):
            self._set_key(name, "at", _spelled(rest))
            return
        self._require_own(name, "taken out")
        if used := self._mention_of(name):
            where = f"line {used.at.line} of {Path(used.at.file).name}"
            raise Refused(f"{name} would be no more, but {where} still names it. Change that first.")
        self._document("points", name).delete(("board", "points", name))
        for kind in ("links", "walls"):
            self._drop_pairs(kind, lambda first, second: key_form(name) in (first, second))

    def _mention_of(self, name: str) -> Ref | None:
        rest = Table(
            (key, value) for key, value in self.merged.reader.tree.items() if key not in ("territories", "borders")
        )
        return next((ref for ref in _references(rest) if ref.kind == "territory" and ref == name), None)

    def _make_scenery(self, region: int) -> None:
        if region not in self.division.scenery:
            self._set_scenery([*self._scenery_points(), self.division.trace.regions[region].heart])
            self._take_from_owner(region)

    def _join(self, name: str, region: int) -> None:
        if self.name_of(region) == name:
            raise Refused(f"That is part of {name} already.")
        self._add_point(name, region)
        self._take_from_owner(region)

    def _switch_border(self, first: str, second: str) -> None:
        if first == second:
            raise Refused("Click another territory, to add or remove the border with it.")
        if self.section.positions_only:
            raise Refused("This board gives only positions, so change `borders` in your editor.")
        assert self.board.traced
        pair, forms = {first, second}, {key_form(first), key_form(second)}
        touches = pair in map(set, self.board.traced.touching)
        has_border = any(pair == {*border} for border in self.board.borders)
        self._drop_pairs("links" if has_border else "walls", lambda one, other: {one, other} == forms)
        if touches == has_border:
            kind = "walls" if has_border else "links"
            listed = [other for other in getattr(self.section, kind).get(first, []) if other != second]
            self._set_list((kind, first), [*map(str, listed), second])

    def _drop_pairs(self, kind: str, is_meant: Callable[[str, str], bool]) -> None:
        for first, others in getattr(self.section, kind).items():
            kept: list[Value] = [str(other) for other in others if not is_meant(key_form(first), key_form(other))]
            if len(kept) < len(others):
                self._set_list((kind, str(first)), kept)


def _spelled(points: list[Point]) -> Value:
    pairs: list[Value] = [[str(x), str(y)] for x, y in points]
    return pairs[0] if len(pairs) == 1 else pairs


def _references(node: Node | str) -> Iterator[Ref]:
    if isinstance(node, Ref):
        yield node
    elif not isinstance(node, str):
        for inner in (*node, *node.values()) if isinstance(node, Table) else node:
            yield from _references(inner)
