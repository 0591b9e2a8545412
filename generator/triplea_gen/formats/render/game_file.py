"""A `Game` as XML."""

import re
from collections.abc import Iterator
from dataclasses import fields, replace

from triplea_gen.diagnostics.findings import Failed, Finding, Impact
from triplea_gen.diagnostics.prose import NOT_XML
from triplea_gen.formats.render.escaping import xml_body
from triplea_gen.formats.render.schema import validate
from triplea_gen.formats.render.templates import template
from triplea_gen.game.engines import OLDEST, Engine, traits
from triplea_gen.game.model import LOADER, Game, Placed, Property

_JAVA_INT_LIMIT = 2**31


def game_xml(game: Game, engine: Engine = OLDEST) -> bytes:
    """XML for `engine` and every later one, valid against `game.xsd`. Raises `Failed` where there is no such XML."""
    text = template("game.xml.j2").render(
        game=game, loader=LOADER, body=xml_body, properties=[_typed(each, engine) for each in game.properties]
    )
    xml = text.encode(errors="surrogatepass")
    try:
        validate(xml, game.at)
    except SyntaxError:
        if NOT_XML.search(text):
            raise Failed(_unwritable(game)) from None
        raise
    return xml


def _typed(setting: Property, engine: Engine) -> Property:
    """Later engines infer a property's type from its value; 1.9 needs it said for one that players can edit."""
    kind, minimum, maximum = setting.kind, setting.minimum, setting.maximum
    needs_type = setting.editable and traits(engine).types_properties_by_tag
    if kind is None and (minimum is not None or maximum is not None):
        kind = "number"
    elif kind is None and needs_type:
        is_boolean = setting.value.lower() in ("true", "false")
        kind = "boolean" if is_boolean else "number" if re.fullmatch("-?[0-9]{1,9}", setting.value) else "string"
    if kind != "number":
        minimum = maximum = None
    elif needs_type:
        minimum = -_JAVA_INT_LIMIT if minimum is None else minimum
        maximum = _JAVA_INT_LIMIT - 1 if maximum is None else maximum
    return replace(setting, kind=kind, minimum=minimum, maximum=maximum)


def _unwritable(part: Placed) -> Iterator[Finding]:
    for field in fields(part):
        value = getattr(part, field.name)
        if isinstance(value, list):
            for item in value:
                yield from _unwritable(item)
        elif isinstance(value, str) and (found := NOT_XML.search(value)):
            message = f"{value[:60]!r} holds the character U+{ord(found[0]):04X}, which no XML file can hold"
            yield Finding(part.at, "unwritable-character", Impact.INVALID, message, "delete that character")
