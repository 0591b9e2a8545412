"""Read `<property>` elements, whose value and type each engine finds in a different place."""

from triplea_gen.diagnostics.findings import Impact
from triplea_gen.formats.xmlread.document import Element
from triplea_gen.formats.xmlread.structure import Structure
from triplea_gen.game.model import Game, Property
from triplea_gen.game.values import inferred_type, whole_number
from triplea_gen.game.vocabulary import property_spec
from triplea_gen.game.vocabulary.built_in import properties_read_on_load

_TYPE_TAGS = ("boolean", "number", "string", "file", "color", "list", "combo")


def read_property(element: Element, structure: Structure) -> Property | None:
    attributes = element.attributes
    if not attributes.get("name"):
        structure.missing_attribute(element, "property", "name", Impact.IGNORED)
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
    if structure.traits.types_properties_by_tag:
        _check_type_tag(element, tag, editable, None not in (minimum, maximum, whole_number(value)), structure)
    kind = tag if tag in (None, "boolean", "number") else "string"
    if editable and (kind is None or not structure.traits.types_properties_by_tag):
        kind = inferred_type(value)
    return Property(attributes["name"], value, editable, kind, minimum, maximum, at=element.at)


def report_untyped_flags(game: Game, structure: Structure) -> None:
    """With no <boolean/> child, 1.9 keeps "true" as text, and throws when it reads it as a flag."""
    read_by_conditions = {each.value("gameProperty") for each in game.attachments}
    engine = structure.traits.name
    untyped = [
        each
        for each in game.properties
        if each.kind is None
        and inferred_type(each.value) == "boolean"
        and (each.name in read_by_conditions or ((spec := property_spec(each.name)) and engine in spec.engines))
    ]
    if untyped:
        read_on_load = properties_read_on_load(game)
        first = next((each for each in untyped if each.name in read_on_load), untyped[0])
        effect = Impact.REFUSED if first.name in read_on_load else Impact.CRASH
        more = f" or {len(untyped) - 1} others" if len(untyped) > 1 else ""
        message = f'{structure.traits.title} cannot read the property "{first.name}"{more} as true or false.'
        hint = "Put <boolean/> inside each property that is true or false."
        structure.once("untyped", first.at, "property-type-tag", effect, message, hint)


def _check_type_tag(element: Element, tag: str | None, editable: bool, has_numbers: bool, structure: Structure) -> None:
    name, engine = element.attributes["name"], structure.traits.title
    if element.comments:
        message, hint = f'{engine} cannot read a comment inside the property "{name}".', "Move the comment out."
    elif editable and (tag is None or len(element.children) != 1):
        message = f'{engine} needs one child that gives the type of the editable property "{name}".'
        hint = 'Put <boolean/>, <string/> or <number min="..." max="..."/> inside each editable property.'
        structure.once("untyped", element.at, "property-type-tag", Impact.REFUSED, message, hint)
        return
    elif editable and tag == "number" and not has_numbers:
        message = f'{engine} needs whole numbers for the value, min and max of the editable property "{name}".'
        hint = 'Write value="1" and <number min="0" max="9"/>, for example.'
    else:
        return
    structure.findings.add(element.at, "property-type-tag", Impact.REFUSED, message, hint)
