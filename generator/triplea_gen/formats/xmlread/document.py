"""Parse XML into plain elements with lines and columns. Nothing outside the file is ever opened."""

from dataclasses import dataclass
from pathlib import Path
from xml.parsers import expat

from triplea_gen.diagnostics.findings import Findings, Impact, Position
from triplea_gen.diagnostics.limits.game_xml import (
    MAX_ATTRIBUTES,
    MAX_BYTES,
    MAX_DEPTH,
    MAX_ELEMENTS,
    MAX_EXPANDED_CHARACTERS,
    PastLimit,
)
from triplea_gen.formats.xmlread.decode import decode
from triplea_gen.formats.xmlread.stray_characters import why_unexpected

_HINTS = {
    expat.errors.XML_ERROR_NO_ELEMENTS: "The file stops early. Restore its end, down to </game>.",
    expat.errors.XML_ERROR_UNCLOSED_TOKEN: "The file stops inside this tag or comment. Close it, or restore the end.",
    expat.errors.XML_ERROR_DUPLICATE_ATTRIBUTE: "Give each attribute once.",
    expat.errors.XML_ERROR_MISPLACED_XML_PI: "Nothing may come before <?xml ...?>, not even a blank line.",
    expat.errors.XML_ERROR_UNDEFINED_ENTITY: "Write & as &amp;, and put HTML inside <![CDATA[ ... ]]>.",
}
_USUAL_HINT = "Look just before here for a missing quote or />, a bare & or <, or -- inside a comment."


@dataclass(slots=True)
class Element:
    tag: str
    attributes: dict[str, str]
    at: Position
    children: list["Element"]
    text: str = ""  # Kept for <value> alone.
    comments: int = 0


@dataclass(slots=True)
class Document:
    root: Element
    has_doctype: bool
    trailing_fault: Position | None  # Where something malformed follows the root, which only 1.9 reads.


def parse_document(source: Path | bytes, findings: Findings, file: str | None = None) -> Document | None:
    file = file or (str(source) if isinstance(source, Path) else "game.xml")
    start = Position(file)
    try:
        data = source if isinstance(source, bytes) else _read(source)
    except OSError as error:
        findings.invalid(start, "unreadable-file", f"Cannot read the file: {error.strerror}.", "Check its permissions.")
        return None
    if len(data) > MAX_BYTES:
        report_limit(findings, start, PastLimit(f"{MAX_BYTES // 2**20} MB"))
        return None
    if data.count(b"=") > MAX_ATTRIBUTES:  # The parser would gather all of one tag's before it told us.
        report_limit(findings, start, PastLimit(f"{MAX_ATTRIBUTES:,} attributes"))
        return None
    text = decode(data, file, findings)
    if text is None or not text.lstrip().startswith("<"):
        message = "The file is not XML." if data.strip() else "The file is empty."
        findings.add(start, "not-a-game", Impact.REFUSED, message, "Restore the game file, or delete this one.")
        return None
    return _Parser(file).parse(text, findings)


def report_limit(findings: Findings, at: Position, limit: PastLimit) -> None:
    findings.invalid(at, "xml-limit", f"The file is past the limit of {limit}.", "Make the game smaller.")


def _read(path: Path) -> bytes:
    with path.open("rb") as stream:
        return stream.read(min(path.stat().st_size or MAX_BYTES, MAX_BYTES) + 1)


class _Parser:
    def __init__(self, file: str) -> None:
        self.file = file
        self.top = Element("", {}, Position(file), [])
        self.open = [self.top]
        self.elements = 0
        self.characters = 0
        self.has_doctype = False
        self.version: str | None = None
        self.text: list[str] = []
        self.expat = expat.ParserCreate("utf-8")
        self.expat.buffer_text = True
        self.expat.StartElementHandler = self._start
        self.expat.EndElementHandler = self._end
        self.expat.XmlDeclHandler = self._declaration
        self.expat.CommentHandler = self._comment
        self.expat.StartDoctypeDeclHandler = self._doctype
        self.expat.EntityDeclHandler = self._count_characters_from_now
        self.expat.AttlistDeclHandler = self._count_characters_from_now

    def parse(self, text: str, findings: Findings) -> Document | None:
        trailing_fault, data = None, text.encode("utf-8", "replace")
        try:
            self.expat.Parse(data, True)
        except PastLimit as limit:
            report_limit(findings, self.open[-1].at, limit)
            return None
        except expat.ExpatError as error:
            trailing_fault = Position(self.file, error.lineno, error.offset + 1)
            if len(self.open) > 1 or not self.top.children:
                self._report(expat.ErrorString(error.code), trailing_fault, data, findings)
                return None
        finally:
            del self.expat  # The handlers hold this object, and it holds the whole tree.
        if self.version not in (None, "1.0", "1.1"):
            message = f'There is no XML version "{self.version}".'
            hint = 'Write version="1.0" here. The version of the game goes in <info>.'
            findings.add(self.top.at, "malformed-xml", Impact.REFUSED, message, hint)
        return Document(self.top.children[0], self.has_doctype, trailing_fault)

    def _report(self, reason: str, at: Position, data: bytes, findings: Findings) -> None:
        if "amplification" in reason:
            report_limit(findings, at, PastLimit("entity expansion"))
            return
        hint = _HINTS.get(reason, _USUAL_HINT)
        if reason == expat.errors.XML_ERROR_INVALID_TOKEN:
            hint = why_unexpected(data, self.expat.ErrorByteIndex) or hint
        elif reason == expat.errors.XML_ERROR_TAG_MISMATCH:
            unclosed = self.open[-1]
            hint = f"<{unclosed.tag}> of line {unclosed.at.line} is still open. End it with /> or </{unclosed.tag}>."
        reason = reason.replace("not well-formed (invalid token)", "unexpected character")
        findings.add(at, "malformed-xml", Impact.REFUSED, f"The XML is malformed: {reason}.", hint)

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        parser, open_elements = self.expat, self.open
        at = tuple.__new__(Position, (self.file, parser.CurrentLineNumber, parser.CurrentColumnNumber + 1))
        element = Element(tag, attributes, at, [])
        open_elements[-1].children.append(element)
        open_elements.append(element)
        self.elements += 1
        if len(open_elements) > MAX_DEPTH:
            raise PastLimit(f"{MAX_DEPTH} levels of nesting")
        if self.elements > MAX_ELEMENTS:
            raise PastLimit(f"{MAX_ELEMENTS:,} elements")
        if len(tag) == 5 and tag.lower() == "value":
            parser.CharacterDataHandler = self._characters

    def _end(self, tag: str) -> None:
        element = self.open.pop()
        if len(tag) == 5 and tag.lower() == "value":
            element.text = "".join(self.text)
            self.text.clear()
            self.expat.CharacterDataHandler = None

    def _characters(self, text: str) -> None:
        self._count(len(text))
        self.text.append(text)

    def _comment(self, _text: str) -> None:
        self.open[-1].comments += 1

    def _declaration(self, version: str | None, *_rest: object) -> None:
        self.version = version

    def _doctype(self, *_declaration: object) -> None:
        self.has_doctype = True

    def _count_characters_from_now(self, *_declaration: object) -> None:
        """Entities and default attributes are the only ways for a file to say more than its size."""

        def start(tag: str, attributes: dict[str, str]) -> None:
            self._count(sum(len(value) + 100 for value in attributes.values()))
            self._start(tag, attributes)

        self.expat.StartElementHandler = start

    def _count(self, characters: int) -> None:
        self.characters += characters
        if self.characters > MAX_EXPANDED_CHARACTERS:
            raise PastLimit("entity expansion")
