"""Validate generated XML against `schemas/game.xsd`."""

from collections.abc import Iterator
from functools import cache

from lxml import etree

from triplea_gen.diagnostics.findings import Failed, Finding, Impact, Position
from triplea_gen.system.data import SCHEMAS

GAME_SCHEMA = SCHEMAS / "game.xsd"
_MOST_REASONS = 20


@cache
def _schema() -> etree.XMLSchema:
    return etree.XMLSchema(etree.fromstring(GAME_SCHEMA.read_bytes()))


def validate(xml: bytes, at: Position) -> None:
    """Raise `Failed`, with findings at `at`, unless the XML is valid."""
    if not all(map(_schema().validate, _parts(_parsed(xml)))):
        hint = "mend the part of the variant that this names; if it looks right, report this as a fault in triplea-gen"
        raise Failed(
            Finding(at, "schema", Impact.INVALID, f"the generated XML does not fit game.xsd: {reason}", hint)
            for reason in _reasons(_parsed(xml))[:_MOST_REASONS]
        )


def _parsed(xml: bytes) -> etree._Element:
    return etree.fromstring(xml, etree.XMLParser(huge_tree=True, resolve_entities=False, remove_blank_text=True))


def _parts(root: etree._Element) -> Iterator[etree._Element]:
    """Each of the game's keys looks at every element, and none concerns attachments: so those are validated apart."""
    for attachments in root.iterfind("attachmentList"):
        yield attachments
        attachments.clear()
    yield root


def _reasons(root: etree._Element) -> list[str]:
    """xmlschema names the element and its attributes, which lxml does not, but is too slow to use on every build."""
    import xmlschema

    reasons = []
    for error in xmlschema.XMLSchema(str(GAME_SCHEMA)).iter_errors(root):
        element = error.elem if error.elem is not None else root
        attributes = "".join(f' {name!s}="{value[:60]!s}"' for name, value in element.attrib.items())
        reasons.append(f"<{element.tag}{attributes}>: {error.reason}")
    return reasons or [str(_schema().error_log)]
