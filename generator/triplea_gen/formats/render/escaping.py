"""How text is spelled in each kind of file so that it reads back the same."""

import html
import re
from functools import lru_cache

from triplea_gen.diagnostics.prose import NOT_XML

_XML_SPECIAL = re.compile('[&<>"\t\n\r]')
_XML_ENTITIES = {"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "\t": "&#9;", "\n": "&#10;", "\r": "&#13;"}
_PROPERTIES_SHORT = {"\t": r"\t", "\n": r"\n", "\r": r"\r", "\f": r"\f"}


class Escaped(str):
    """Text that is spelled for its file already."""


@lru_cache(maxsize=16_384, typed=True)
def xml_attribute(value: object) -> str:
    if type(value) is Escaped:
        return value
    text = str(value)
    return _XML_SPECIAL.sub(lambda found: _XML_ENTITIES[found[0]], text) if _XML_SPECIAL.search(text) else text


def xml_body(text: str) -> Escaped:
    """A CDATA section, which keeps HTML legible. It cannot hold its own end mark or a carriage return."""
    inner = text.replace("]]>", "]]]]><![CDATA[>").replace("\r", "]]>&#13;<![CDATA[")
    return Escaped(f"<![CDATA[{inner}]]>")


def html_text(value: object) -> str:
    """Characters that neither HTML nor the XML around it can hold become the replacement character."""
    if isinstance(value, Escaped):
        return value
    return NOT_XML.sub("\ufffd", html.escape(str(value), quote=False).replace('"', "&quot;"))


def yaml_string(value: object) -> str:
    """Always quoted, because the engine rejects a name that reads as a number, and always ASCII."""

    def spell(found: re.Match[str]) -> str:
        code = ord(found[0])
        return f"\\{found[0]}" if found[0] in '"\\' else f"\\u{code:04x}" if code <= 0xFFFF else f"\\U{code:08x}"

    return '"' + re.sub(r'["\\]|[^ -~]', spell, str(value)) + '"'


def properties_value(value: object) -> str:
    return value if isinstance(value, Escaped) else re.sub(r"^ |\\|[^ -~]", _properties_character, str(value))


def properties_key(key: str) -> Escaped:
    return Escaped(re.sub(r"[ :=#!\\]|[^ -~]", _properties_character, key))


def _properties_character(found: re.Match[str]) -> str:
    """The engine reads these files as ISO-8859-1, so anything past ASCII is written as UTF-16 escapes."""
    character = found[0]
    if " " <= character <= "~":
        return f"\\{character}"
    units = character.encode("utf-16-be", "surrogatepass").hex(" ", 2).split()
    return _PROPERTIES_SHORT.get(character) or "".join(f"\\u{unit}" for unit in units)
