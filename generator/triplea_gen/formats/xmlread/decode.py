"""Turn a file's bytes into text by the rules of XML: a byte-order mark, then the declaration, then UTF-8."""

import codecs
import re

from triplea_gen.diagnostics.findings import Findings, Impact, Position
from triplea_gen.game.engines import traits

_DECLARED = re.compile(r"""<\?xml\s[^>]{0,200}?encoding\s*=\s*["']([^"'>]{0,60})["']""")
_STARTS = (
    (b"\x00\x00\x00<", "utf-32-be"),
    (b"<\x00\x00\x00", "utf-32-le"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (b"<\x00?\x00", "utf-16-le"),
    (b"\x00<\x00?", "utf-16-be"),
    (b"\x4c\x6f\xa7\x94", "cp037"),
)
# Java's own decoders replace a bad byte. The XML parser reads these encodings itself, and stops at one.
_STRICT = ("utf-8", "ascii")
_PYTHON_ONLY = ("idna", "punycode", "unicode-escape", "raw-unicode-escape", "utf-7", "utf-8-sig", "charmap")
# From 2.5 on, the engine takes an encoding by its registered name only, not by Java's.
_STANDARD = re.compile(
    r"utf-(8|(16|32)([bl]e)?)|(us-)?ascii|iso[-_]8859-\d+|(l|latin)\d|windows-(125\d|31j)|(cp|ibm-?)\d{3}|koi8-r"
    r"|shift_jis|euc-(jp|kr)|iso-2022-(jp|kr)|iso-10646-ucs-[24]|big5|gb(k|2312|18030)|tis-620",
    re.IGNORECASE,
)
_JAVA_NAMES = {"windows-31j": "cp932", "iso-10646-ucs-2": "utf-16", "iso-10646-ucs-4": "utf-32"}


def decode(data: bytes, file: str, findings: Findings) -> str | None:
    encoding = next((encoding for start, encoding in _STARTS if data.startswith(start)), None)
    if encoding is None:
        data = data.removeprefix(codecs.BOM_UTF8)
    head = data[:1024].decode(encoding or "latin-1", "replace")
    declared = _DECLARED.match(head)
    if declared:
        is_taken = traits(findings.engine).takes_java_encoding_names or _STANDARD.fullmatch(declared[1])
        named = _codec(declared[1]) if is_taken else None
        if named is None or _width(named) != _width(encoding or "utf-8"):
            reason = "which the engine does not know" if named is None else "but is not saved in it"
            _report(findings, Position(file), f'The file declares the encoding "{declared[1]}", {reason}.')
            named = None
        encoding = encoding or named
    encoding = encoding or "utf-8"
    if encoding in _STRICT:
        try:
            return data.decode(encoding)
        except UnicodeDecodeError as error:
            if b"\x00" in data or not data.lstrip().startswith(b"<"):
                return None
            line_start = data.rfind(b"\n", 0, error.start) + 1
            column = len(data[line_start : error.start].decode(encoding)) + 1
            at = Position(file, data.count(b"\n", 0, error.start) + 1, column)
            _report(findings, at, f"The byte 0x{data[error.start]:02X} is not valid {encoding.upper()}.")
            encoding = "cp1252"
    return data.decode(encoding, "replace")


def _codec(name: str) -> str | None:
    try:
        codec = codecs.lookup(_JAVA_NAMES.get(name.lower(), name)).name
        b"<".decode(codec, "replace")
    except (LookupError, ValueError):
        return None
    return None if codec in _PYTHON_ONLY else codec


def _width(codec: str) -> str:
    return codec[:6] if codec.startswith(("utf-16", "utf-32")) else "bytes"


def _report(findings: Findings, at: Position, message: str) -> None:
    hint = 'Save the file as UTF-8, and start it with <?xml version="1.0" encoding="UTF-8"?>.'
    findings.add(at, "xml-encoding", Impact.REFUSED, message, hint)
