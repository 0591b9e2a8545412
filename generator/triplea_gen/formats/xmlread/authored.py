"""What a game's author wrote and the engine forgets: variables, loops and comments."""

from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple
from xml.parsers import expat

from triplea_gen.diagnostics.findings import Findings, Position
from triplea_gen.formats.xmlread.decode import decode
from triplea_gen.formats.xmlread.document import Element
from triplea_gen.game.model import Option


class Variable(NamedTuple):
    at: Position
    elements: list[Option]  # As written: one may be another variable, as $name$.
    values: list[str]


class Loop(NamedTuple):
    levels: list[list[str]]  # The outer loop first. The variables of one level keep in step.
    name: str
    holder: str
    options: list[Option]


class Comment(NamedTuple):
    text: str
    about: list[Position]  # The element that it describes, and then the next best places.
    trails: bool  # It stood at the end of that element's line.


@dataclass
class Authored:
    variables: dict[str, Variable] = field(default_factory=dict)
    loops: dict[Position, Loop] = field(default_factory=dict)
    uses: dict[Position, list[str]] = field(default_factory=dict)  # The variables that each option names.
    comments: list[Comment] = field(default_factory=list)


def read_authored(data: bytes, file: str) -> Authored:
    """Of a game that `read_game` has read, so its limits hold. Positions are those of that game."""
    reader = _Reader(file)
    with suppress(expat.ExpatError):  # Only something after the game can be malformed.
        reader.expat.Parse((decode(data, file, Findings()) or "").encode("utf-8", "replace"), True)
    authored = Authored(comments=reader.comments())
    for element in reader.elements:
        tag, attributes = element.tag, element.attributes
        if tag == "variable":
            _define(element, authored.variables)
        elif tag == "attachment" and attributes.get("foreach", "").strip():
            levels = [[name.strip("$") for name in loop.split(":")] for loop in attributes["foreach"].split("^")]
            options = [_option(each) for each in element.children if each.tag == "option"]
            authored.loops[element.at] = Loop(
                levels, attributes.get("name", ""), attributes.get("attachto", ""), options
            )
        elif tag == "option" and "$" in (text := _option(element).text):
            authored.uses[element.at] = text.split("$")[1::2]
    return authored


def _option(element: Element) -> Option:
    attributes = element.attributes
    return Option(
        attributes.get("name", ""), attributes.get("value", ""), attributes.get("count") or None, at=element.at
    )


def _define(element: Element, variables: dict[str, Variable]) -> None:
    elements = [_option(each) for each in element.children if each.tag == "element"]
    values = []
    for each in elements:
        nested = variables.get(each.name[1:-1]) if each.name.startswith("$") and each.name.endswith("$") else None
        values += nested.values if nested else [each.name]
    variables[element.attributes.get("name", "")] = Variable(element.at, elements, values)


class _Reader:
    def __init__(self, file: str) -> None:
        self.file = file
        self.elements: list[Element] = []
        self._open = [Element("", {}, Position(file), [])]
        self._parents: dict[Position, Element] = {}
        self._last: tuple[int, Element] | None = None  # The line of the last tag, and its element.
        self._waiting: list[str] = []
        self._placed: list[tuple[str, Element, bool]] = []
        self.expat = expat.ParserCreate("utf-8")
        self.expat.StartElementHandler = self._start
        self.expat.EndElementHandler = self._end
        self.expat.CommentHandler = self._comment

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        at = Position(self.file, self.expat.CurrentLineNumber, self.expat.CurrentColumnNumber + 1)
        plain = {name.lower(): value for name, value in attributes.items()}
        element = Element(tag.lower().replace("ttatchment", "ttachment"), plain, at, [])
        self._place_waiting(element)
        self._parents[at] = self._open[-1]
        self._open[-1].children.append(element)
        self._open.append(element)
        self.elements.append(element)
        self._last = at.line, element

    def _end(self, _tag: str) -> None:
        element = self._open.pop()
        self._place_waiting(element.children[-1] if element.children else element)
        self._last = self.expat.CurrentLineNumber, element

    def _comment(self, text: str) -> None:
        if self._last and self._last[0] == self.expat.CurrentLineNumber:
            self._placed.append((text, self._last[1], True))
        else:
            self._waiting.append(text)

    def _place_waiting(self, element: Element) -> None:
        self._placed += [(text, element, False) for text in self._waiting]
        self._waiting.clear()

    def comments(self) -> list[Comment]:
        if self.elements:
            self._place_waiting(self.elements[0])
        about = {element.at: element for _, element, _ in self._placed}
        places = {at: self._places(element) for at, element in about.items()}
        return [Comment(text, places[element.at], trails) for text, element, trails in self._placed if text.strip()]

    def _places(self, element: Element) -> list[Position]:
        """Not every element has a line of its own in YAML: a stack shares one, and an option may be a default."""
        parent = self._parents[element.at]
        if element.tag == "unitplacement":
            same = [element.attributes.get(name) for name in ("territory", "owner")]
            near = [
                each for each in parent.children if [each.attributes.get(n) for n in ("territory", "owner")] == same
            ]
        elif "name" in parent.attributes:
            near = [parent, *parent.children]
        else:
            near = element.children if "name" in element.attributes else []
        return [element.at, *(each.at for each in near)]
