"""The text of a file as people really save it: any usual encoding, and whatever a forum or word processor left in."""

import codecs
import re
from pathlib import Path

from triplea_gen.diagnostics import limits
from triplea_gen.diagnostics.findings import Findings, Position

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)

# Patterns are compiled when first needed, and plain ASCII needs none.
_WIDE_SPACES = "[\u00a0\u2000-\u200a\u202f\u3000]"
_UNSEEN = "[\u200b\u2060\ufeff]|\x1a\\Z"
# YAML forbids these or breaks lines at them, and XML cannot hold most of them.
_CONTROL = "[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffe\uffff\ud800-\udfff]"
_PLAIN = b"\t\n" + bytes(range(32, 127))


def position_in(text: str, index: int, file: str) -> Position:
    return Position(file, text.count("\n", 0, index) + 1, index - text.rfind("\n", 0, index))


def read_text(path: Path, findings: Findings) -> str | None:
    """The file's text with plain spaces and line ends, or None once the reason has been reported."""
    start = Position(str(path))
    with path.open("rb") as file:
        content = file.read(min(path.stat().st_size, findings.left(limits.BYTES)) + 1)
    findings.spend(limits.BYTES, len(content), start)
    findings.spend(limits.LINES, max(content.count(b"\n"), content.count(b"\r")), start)
    if not content.translate(None, _PLAIN):
        return content.decode("ascii")
    encoding = encoding_of(content)
    try:
        text = content.decode(encoding)
    except UnicodeDecodeError as error:
        before = content[: error.start].decode(encoding, "replace")
        message = f"this file is not all in one encoding, or is not text: byte {error.start} is not {encoding}"
        findings.invalid(position_in(before, len(before), str(path)), "text-encoding", message, "save it as UTF-8")
        return None
    text = re.sub("\r\n?|[\u2028\u2029]", "\n", re.sub(_UNSEEN, "", re.sub(_WIDE_SPACES, " ", text)))
    if control := re.search(_CONTROL, text):
        message = f"this file holds the control character U+{ord(control[0]):04X}"
        hint = "delete that character; if this is a spreadsheet or a document, save it as plain text or CSV"
        findings.invalid(position_in(text, control.start(), str(path)), "text-encoding", message, hint)
        return None
    return text


def text_of(content: bytes) -> str:
    """For a file whose faults are found later, by what it fails to say."""
    return content.decode(encoding_of(content), "replace")


def encoding_of(content: bytes) -> str:
    if marked := next((encoding for mark, encoding in _MARKS if content.startswith(mark)), None):
        return marked
    head = content[:400]
    for encoding, high_bytes in (("utf-16-le", head[1::2]), ("utf-16-be", head[::2])):
        if high_bytes.count(0) > len(high_bytes) / 2 and head.count(0) <= len(high_bytes) + 2:
            return encoding
    # One sound multi-byte letter means UTF-8, so that a file with a damaged byte is reported and not garbled.
    if content.isascii() or not content.decode("utf-8", "ignore").isascii():
        return "utf-8"
    return "cp1252"
