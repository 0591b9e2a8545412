"""Game properties: the engine takes any name and any value, and finds out in play."""

from triplea_gen.checks.checked_game import CheckedGame
from triplea_gen.diagnostics.findings import Impact, Position
from triplea_gen.game.engines import NEWEST
from triplea_gen.game.model import Property
from triplea_gen.game.values import inferred_type, whole_number
from triplea_gen.game.vocabulary import canonical_property, properties, property_spec
from triplea_gen.game.vocabulary.built_in import properties_read_on_load
from triplea_gen.game.vocabulary.specs import vocabulary_data

_WORDS = {"boolean": "true or false", "number": "a whole number", "string": "text"}


def check_values(subject: CheckedGame) -> None:
    read_on_load = None
    for setting in subject.game.properties:
        _check_bounds(subject, setting)
    for name, setting in subject.properties.items():
        spec = property_spec(name)
        if spec and subject.engine in spec.engines and _has_owner(subject, name, spec.name):
            wanted = spec.type
        elif name in subject.names.used["property"]:
            wanted = "boolean"
        else:
            continue
        typed_by_tag = subject.traits.types_properties_by_tag and setting.kind is not None
        found = setting.kind if typed_by_tag else inferred_type(setting.value)
        if name == "mapName" and found in ("number", "boolean") and _map_name_is_typed(subject, setting):
            message = f'The engine reads the mapName "{setting.value}" as {_WORDS[found]}, and needs text.'
            subject.add(setting.at, "bad-property", Impact.CRASH, message, "Put a letter in the map's name.")
        elif found != wanted and wanted != "string" and (setting.value or typed_by_tag):
            read_on_load = properties_read_on_load(subject.game) if read_on_load is None else read_on_load
            effect = Impact.REFUSED if name in read_on_load else Impact.CRASH
            given = f"<{found}/>" if typed_by_tag else f'"{setting.value}"'
            message = f'The property "{name}" takes {_WORDS[wanted]}, not {given}.'
            hint = f"Make its child <{wanted}/>." if typed_by_tag else "Correct the value, with no spaces around it."
            subject.add(setting.at, "bad-property", effect, message, hint)
        elif typed_by_tag and wanted != "string" and inferred_type(setting.value) != wanted:
            message = f'The property "{name}" takes {_WORDS[wanted]}, not "{setting.value}".'
            subject.add(setting.at, "bad-property", Impact.IGNORED, message, "Correct the value.")


def _map_name_is_typed(subject: CheckedGame, setting: Property) -> bool:
    """An engine that goes by tags takes a property with none for text."""
    has_type = setting.kind is not None or not subject.traits.types_properties_by_tag
    return has_type and subject.traits.finds_art_by_map_name


def _check_bounds(subject: CheckedGame, setting: Property) -> None:
    number = whole_number(setting.value)
    is_other_type = subject.traits.types_properties_by_tag and setting.kind not in (None, "number")
    if not setting.editable or number is None or is_other_type:
        return
    if setting.minimum is not None and number < setting.minimum:
        bound = f"below its min of {setting.minimum}"
    elif setting.maximum is not None and number > setting.maximum:
        bound = f"above its max of {setting.maximum}"
    else:
        return
    message = f'The property "{setting.name}" is {number}, {bound}.'
    subject.add(setting.at, "bad-property", Impact.REFUSED, message, "Change the value or the bounds.")


def _owners(subject: CheckedGame, pattern: str) -> dict[str, Position]:
    return subject.names.declared[pattern[1:].partition(">")[0]]


def _has_owner(subject: CheckedGame, name: str, pattern: str) -> bool:
    return not pattern.startswith("<") or name.removesuffix(pattern.partition(">")[2]) in _owners(subject, pattern)


def check_names(subject: CheckedGame) -> None:
    known = _known_names(subject)
    read_by_conditions = subject.names.used["property"] | subject.names.guesses("property")
    unread: dict[str, Property] = {}
    for setting in subject.game.properties:
        name = canonical_property(setting.name, subject.engine)
        winner = subject.properties[name]
        if name not in known and name not in read_by_conditions:
            unread.setdefault(name, setting)
        elif winner.value.lower() != setting.value.lower():
            message = f'The property "{name}" is also set at line {winner.at.line}, which wins.'
            subject.add(setting.at, "repeated-name", Impact.IGNORED, message, "Keep one of the two.")
    retired = vocabulary_data()["retired_properties"]
    # Most maps carry retired properties with no successor. Nothing can be done about those, so nothing is said.
    for name, setting in unread.items():
        spec = properties().get(canonical_property(name))
        successor = retired.get(name) or (spec.name if spec and spec.name != name else None)
        if spec is None and name not in retired:
            _report_unknown(subject, setting, known)
        elif setting.value.lower() in ("false", "0", "") or successor in subject.properties:
            continue
        elif successor:
            message = f'{subject.traits.title} does not read the property "{name}".'
            subject.add(setting.at, "retired-property", Impact.IGNORED, message, f'Write "{successor}".')
        elif spec and subject.engine != NEWEST and NEWEST in spec.engines:
            message = f'{subject.traits.title} does not read the property "{name}" yet.'
            subject.add(
                setting.at, "needs-newer-engine", Impact.IGNORED, message, f'Require engine "{spec.engines[0]}".'
            )


def _known_names(subject: CheckedGame) -> dict[str, None]:
    known: dict[str, None] = {}
    for pattern, spec in properties().items():
        if pattern.startswith("<"):
            owners = _owners(subject, pattern).keys() | _stranded_owners(subject, pattern)
            known |= dict.fromkeys(owner + pattern.partition(">")[2] for owner in sorted(owners))
        elif subject.engine in spec.engines:
            known[pattern] = None
    return known


def _stranded_owners(subject: CheckedGame, pattern: str) -> set[str]:
    """Players whose declaration is missing or misspelt, which has been reported."""
    return {step.player for step in subject.game.steps if step.player} if pattern.startswith("<player>") else set()


def _report_unknown(subject: CheckedGame, setting: Property, known: dict[str, None]) -> None:
    name = setting.name
    if pattern := property_spec(name):
        kind, _, ending = pattern.name[1:].partition(">")
        near = subject.names.nearest(name.removesuffix(ending), _owners(subject, pattern.name))
        hint = f'Did you mean "{near}{ending}"?' if near else f'The game has no {kind} "{name.removesuffix(ending)}".'
    else:
        near = subject.names.nearest(name, known, 0.8)
        hint = f'Did you mean "{near}"?' if near else "Remove it, or read it with a condition's gameProperty."
    message = f'Neither the engine nor any condition reads the property "{name}".'
    subject.add(setting.at, "unknown-property", Impact.IGNORED, message, hint)
