"""What the `board` section may hold."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, TypeVar

from triplea_gen.diagnostics.findings import Position
from triplea_gen.diagnostics.limits.boards import MAX_CORNERS, MAX_HEXES, MAX_POINTS, MAX_SIDE
from triplea_gen.language.records import NOTHING, Fields, Record, key
from triplea_gen.language.shapes import (
    SCALAR,
    TEXT,
    YES_NO,
    Broken,
    Choice,
    ListOf,
    MapOf,
    Number,
    Reader,
    Schema,
    Shape,
    Skip,
    Words,
    form_of,
    key_form,
)
from triplea_gen.language.tree.nodes import Items, Node, Table, Text, position_of

Pair = tuple[float, float]

_NUMBER = r"-?[0-9]{1,7}(?:\.[0-9]{1,20})?"
_SEPARATORS = str.maketrans(dict.fromkeys(",;()", " ") | dict.fromkeys("\u2013\u2212", "-"))
_ALL_NUMBERS = re.compile(rf"\s*+(?:{_NUMBER}(?:\s++|\Z))*+")


class Outline(list[Pair]):
    at: Position


def _pairs(node: Node, reader: Reader) -> Outline:
    """The points of "10,20 30,40", of [10, 20], or of a list of either."""
    parts = [node]
    for _ in range(2):
        parts = [inner for part in parts for inner in (part if isinstance(part, Items) else [part])]
    numbers: list[float] = []
    for part in parts:
        text = part.translate(_SEPARATORS) if isinstance(part, Text) else "?"
        if not _ALL_NUMBERS.fullmatch(text):
            word = next((word for word in text.split() if not re.fullmatch(_NUMBER, word)), text)
            found = f"'{word[:40]}' is not a number" if isinstance(part, Text) else "this is not a point"
            reader.wrong(part, found, "write each point as x,y, with spaces between points: 0,0 200,0 200,150")
            raise Skip
        numbers += map(float, text.split())
    reader.memo["board points"] = reader.memo.get("board points", 0) + len(numbers) // 2
    if reader.memo["board points"] > MAX_POINTS:
        if reader.memo.setdefault("board full at", node.at) == node.at:
            reader.wrong(node, f"the board has over {MAX_POINTS:,} points", "simplify its outlines", "board-too-large")
        raise Skip
    if len(numbers) % 2:
        hint = "every point is x,y; inside { } put the points in quotes, or write one point as [x, y]"
        reader.wrong(node, "a point lacks one of its two numbers", hint)
        raise Skip
    points = Outline(zip(numbers[::2], numbers[1::2], strict=True))
    points.at = node.at
    return points


class OnePair(Shape[Pair]):
    takes = (Text, Items)

    def __init__(self, words: str = "a point, [x, y]") -> None:
        self.words = words

    def _build(self, node: Node, reader: Reader) -> Pair:
        points = _pairs(node, reader)
        if len(points) != 1:
            reader.wrong(node, f"expected two numbers, found {2 * len(points)}", f"write {self.words} here")
            raise Skip
        return points[0]

    def schema(self, definitions: Schema) -> Schema:
        return {"type": ["array", "string"], "items": SCALAR, "minItems": 2, "maxItems": 2}


class Points(Shape[Outline]):
    words = "a point, [x, y], or a list of points"
    takes = (Text, Items)

    def _build(self, node: Node, reader: Reader) -> Outline:
        return _pairs(node, reader)

    def schema(self, definitions: Schema) -> Schema:
        return {"type": ["array", "string"]}


class Outlines(Shape[list[Outline]]):
    words = 'an outline such as "0,0 200,0 200,150", or a list of them'
    takes = (Text, Items)

    def _build(self, node: Node, reader: Reader) -> list[Outline]:
        in_pieces = isinstance(node, Items) and any(map(_is_outline, node))
        outlines = [_pairs(piece, reader) for piece in (node if in_pieces and isinstance(node, Items) else [node])]
        for outline in outlines:
            if len(outline) > MAX_CORNERS:
                message = f"this outline has {len(outline):,} points; the limit is {MAX_CORNERS:,}"
                reader.wrong(outline.at, message, "simplify it", "board-too-large")
                raise Skip
            if len(set(outline)) < 3:
                reader.wrong(outline.at, "an outline needs three different points or more", f"write {self.words}")
                raise Skip
        return outlines

    def schema(self, definitions: Schema) -> Schema:
        return {"type": ["array", "string"]}


def _is_outline(node: Node) -> bool:
    return len(node.translate(_SEPARATORS).split() if isinstance(node, Text) else node) > 3 or (
        isinstance(node, Items) and len(node) == 3
    )


class Entry(Record):
    """Something on the board that is a territory. Keys that are not the board's own are the territory's."""

    territory: Table
    sea: bool = key(YES_NO, "Whether it is water.", False)


E = TypeVar("E", bound=Entry)


class TerritoryFields(Fields[E]):
    def _is_ours(self, name: str) -> bool:
        return key_form(name) in self.record.keys

    def _clean(self, node: Node, reader: Reader) -> Node:
        if not isinstance(node, Table):
            return super()._clean(node, reader)
        table = super()._clean(Table(((name, node[name]) for name in node if self._is_ours(name)), node.at), reader)
        assert isinstance(table, Table)
        for name, value in node.items():
            if not self._is_ours(name):
                lost = isinstance(value, Text) and value.blank and not isinstance(value, Broken)
                hint = "inside { } a comma ends a value: write a point as [x, y], and put an outline in quotes"
                at = position_of(name, node.at)
                table[name] = reader.wrong(at, f"'{name}' has no value", hint, "missing-value") if lost else value
        return table

    def _build(self, node: Table, reader: Reader) -> E:
        entry = super()._build(Table(((name, node[name]) for name in node if self._is_ours(name)), node.at), reader)
        entry.territory = Table(
            ((name, node[name]) for name in node if name == "sea" or not self._is_ours(name)), node.at
        )
        if any(isinstance(value, Broken) for value in node.values()):
            raise Skip
        return entry

    def schema(self, definitions: Schema) -> Schema:
        schema = super().schema(definitions)
        definitions[self.record.__name__]["additionalProperties"] = True
        return schema


class BoardArea(Entry):
    outline: list[Outline] = key(Outlines(), "Its corners in order, or a list of outlines for islands.", required=True)
    name_at: Pair | None = key(OnePair(), "Where its name goes, if the automatic place does not suit.")


class BoardDot(Entry):
    at: Pair | None = key(OnePair(), "Its middle. If no dot has one, the dots are laid out automatically.")
    width: int | None = key(Number(24, 2000), "Its width in pixels, if not the board's `dot_width`.")
    name_at: Pair | None = key(OnePair(), "Where its name goes, if the automatic place does not suit.")


class BoardPoint(Entry):
    at: Outline | None = key(Points(), "A point inside it, or one inside each of its islands.")
    name_at: Pair | None = key(OnePair(), "Where its name goes, if the automatic place does not suit.")


class BoardHex(Entry):
    name: Text | None = key(TEXT, "Its name, which may hold {number}. Hexes with one name are one territory.")
    scenery: str | None = key(Choice("land", "water", "ice", "none"), "Makes it a painted hex and no territory.")


class Grid(Shape[list[Text]]):
    """Rows of symbols, each with its own line."""

    words = "rows of symbols under `grid: |`, or a list of rows"
    takes = (Text, Items)

    def _build(self, node: Node, reader: Reader) -> list[Text]:
        if not isinstance(node, Text):
            return ListOf(TEXT).read(node, reader) or []
        if node.count("\n") > MAX_HEXES:
            reader.wrong(node, f"the grid has over {MAX_HEXES:,} rows", "use fewer rows", "board-too-large")
            raise Skip
        first = node.at.line + ("\n" in node)
        rows = enumerate(node.split("\n"), first)
        return [Text(row, Position(node.at.file, line) if "\n" in node else node.at) for line, row in rows]

    def schema(self, definitions: Schema) -> Schema:
        return {"type": ["array", "string"], "items": SCALAR}


_HEX = TerritoryFields(BoardHex, "a hex", short="name")
_OUTLINES = Outlines()


class BoardHexes(Record):
    grid: list[Text] = key(Grid(), "One symbol for each hex, with spaces between, row by row.", required=True)
    legend: Mapping[Text, BoardHex] = key(MapOf(_HEX, Words("a symbol")), "What each symbol stands for.", NOTHING)
    details: Mapping[Text, BoardHex] = key(MapOf(_HEX, Words("a hex's number")), "More keys for single hexes.", NOTHING)
    top: str = key(Choice("pointed", "flat"), "Pointed hexes stand in rows, and flat ones in columns.", "pointed")
    shifted: str | None = key(Choice("odd", "even"), "The rows that lie half a hex east, or the columns half south.")
    number: Text = key(TEXT, "A hex's number, from {column} and {row}.", Text("{column}{row}"))
    digits: int = key(Number(1, 6), "How many digits a row and a column have.", 2)
    first_column: int = key(Number(0, 9999), "The number of the westernmost column.", 1)
    first_row: int = key(Number(0, 9999), "The lowest row number.", 1)
    rows_run: str = key(Choice("south", "north"), "The direction in which row numbers rise.", "south")
    width: int = key(Number(60, 2000), "Pixels from one side of a hex to the opposite side.", 180)


class BoardScenery(Record):
    ice: Sequence[Outline] = key(_OUTLINES, "Ice, painted first.", ())
    land: Sequence[Outline] = key(_OUTLINES, "Land that is no territory.", ())
    water: Sequence[Outline] = key(_OUTLINES, "Lakes, painted last.", ())
    at: Outline | None = key(Points(), "On a picture, a point inside each region that is no territory.")


_AREAS = MapOf(TerritoryFields(BoardArea, "an area", short="outline"), Words("a territory's name"))
_DOTS = MapOf(TerritoryFields(BoardDot, "a dot", short="at"), Words("a territory's name"))
_POINTS = MapOf(TerritoryFields(BoardPoint, "a territory of the picture", short="at"), Words("a territory's name"))
_FILE = Words("a file's path")
_COLOUR = Words('a colour such as "1F2759"', "#?[0-9A-Fa-f]{6}|[Bb]lack|[Ww]hite")
_PAIRS: Shape[Any] = MapOf(ListOf(Words("a territory on the board")), Words("a territory on the board"))
_SCALE = Words("a number above 0, such as 2 or 0.5", r"(?=.*[1-9])[0-9]{1,4}(\.[0-9]{1,6})?")


class BoardSection(Record):
    hexes: BoardHexes | None = key(Fields(BoardHexes, "a hex grid"), "A grid of hexes, drawn as text.")
    dots: Mapping[Text, BoardDot] = key(_DOTS, "Territories drawn as dots, which only `links` join.", NOTHING)
    areas: Mapping[Text, BoardArea] = key(
        _AREAS, "Territories with outlines. Those that touch are neighbours.", NOTHING
    )
    seas: Mapping[Text, BoardArea] = key(_AREAS, "Areas of water. Their outlines may run under land.", NOTHING)
    picture: Text | None = key(_FILE, "A picture with dark borders. It is traced, and is the board that players see.")
    polygons: Text | None = key(_FILE, "A map's polygons.txt, which gives the territories and their outlines.")
    points: Mapping[Text, BoardPoint] = key(_POINTS, "The territories of a picture, each by a point inside.", NOTHING)
    relief: Text | None = key(_FILE, "A second picture of the same size, shown over the owners' colours.")
    line_colour: Text | None = key(_COLOUR, "The colour of the picture's borders, if they are not simply dark.")
    sea_colour: Text | None = key(_COLOUR, "The colour of the picture's sea, if it is not blue.")
    islands: str = key(Choice("join", "scenery"), "Whether small unnamed islands join the nearest coast.", "join")
    lakes: str = key(Choice("scenery", "join"), "Whether small unnamed lakes join the land round them.", "scenery")
    lettered: bool = key(YES_NO, "The picture has the names on it already, so none are painted.", False)
    links: Mapping[Text, list[Text]] = key(_PAIRS, "Borders between territories that do not touch.", NOTHING)
    walls: Mapping[Text, list[Text]] = key(_PAIRS, "Territories that touch and yet have no border.", NOTHING)
    scenery: BoardScenery | None = key(Fields(BoardScenery, "scenery"), "Outlines that are only painted.")
    positions_only: bool = key(YES_NO, "The variant declares the territories and their borders itself.", False)
    size: Pair | None = key(OnePair(f"[width, height], up to {MAX_SIDE}"), "By default, just enough for everything.")
    scale: Text = key(_SCALE, "Pixels to each unit of the coordinates and of `size`.", Text("1"))
    wrap: str = key(Choice("none", "east-west", "north-south", "both"), "Which edges are joined.", "none")
    background: str | None = key(Choice("water", "land", "paper"), "What shows where there is nothing else.")
    dot_width: int = key(Number(24, 2000), "The width of a dot in pixels.", 140)


class _BoardFields(Fields[BoardSection]):
    """A file's name alone is the board's picture, or its polygons."""

    def _clean(self, node: Node, reader: Reader) -> Node:
        if isinstance(node, Text) and re.search(r"\.\w+$", node):
            node = Table([(Text("picture", node.at), node)], node.at)
        if not isinstance(node, Table):
            return reader.wrong(node, f"expected {self.words}, found {form_of(node)}", f"write {self.words} here")
        table = super()._clean(node, reader)
        assert isinstance(table, Table)
        if str(table.get("picture")).lower().endswith(".txt") and "polygons" not in table:
            file = table.pop("picture")
            table[Text("polygons", file.at)] = file
        return table


BOARD = _BoardFields(BoardSection, "a board", short="picture")
