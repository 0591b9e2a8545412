"""Read `<property>` elements, whose value and type each engine finds in a different place."""

from triplea_gen.findings import Effect
from triplea_gen.game.model import Property
from triplea_gen.game.values import whole_number
from triplea_gen.xmlread.document import Element
from triplea_gen.xmlread.structure import Structure

_TYPE_TAGS = ("boolean", "number", "string", "file", "color", "list", "combo")


def read_property(element: Element, structure: Structure) -> Property | None:
    attributes = element.attributes
    if not attributes.get("name"):
        structure.missing_attribute(element, "property", "name", Effect.IGNORED)
        return None
    children = structure.children(element, "property")
    value = attributes.get("value", "")
    if children["value"] and not structure.strict:
        value = children["value"][-1].text.strip(" \t\r\n")
    elif children["value"] and not value:
        value = children["value"][0].text
    editable = attributes.get("editable", "").lower() == "true"
    bounds = (children["number"][-1].attributes if children["number"] else {}) | (
        {} if structure.strict else attributes
    )
    minimum, maximum = whole_number(bounds.get("min", "")), whole_number(bounds.get("max", ""))
    tag = next((tag for tag in _TYPE_TAGS if children[tag]), None)
    if structure.strict:
        _check_type_tag(element, tag, editable, None not in (minimum, maximum, whole_number(value)), structure)
    kind = tag if tag in (None, "boolean", "number") else "string"
    if editable and (kind is None or not structure.strict):
        kind = _inferred_kind(value)
    return Property(attributes["name"], value, editable, kind, minimum, maximum, at=element.at)


def _inferred_kind(value: str) -> str:
    if value.lower() in ("true", "false"):
        return "boolean"
    return "string" if whole_number(value) is None else "number"


def _check_type_tag(element: Element, tag: str | None, editable: bool, has_numbers: bool, structure: Structure) -> None:
    name = element.attributes["name"]
    if element.comments:
        message, hint = f'Engine 1.9 cannot read a comment inside the property "{name}".', "Move the comment out."
    elif editable and (tag is None or len(element.children) != 1):
        message = f'Engine 1.9 needs one child that gives the type of the editable property "{name}".'
        hint = 'Put <boolean/>, <string/> or <number min="..." max="..."/> inside each editable property.'
        structure.once("untyped", element.at, "property-type-tag", Effect.REFUSED, message, hint)
        return
    elif editable and tag == "number" and not has_numbers:
        message = f'Engine 1.9 needs whole numbers for the value, min and max of the editable property "{name}".'
        hint = 'Write value="1" and <number min="0" max="9"/>, for example.'
    else:
        return
    structure.findings.add(element.at, "property-type-tag", Effect.REFUSED, message, hint)
