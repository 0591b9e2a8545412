"""Typed views of the vocabulary file."""

import json
from functools import cache, lru_cache
from typing import Any, NamedTuple

from triplea_gen.game.engines import ENGINES, NEWEST, Engine, traits
from triplea_gen.system.data import SCHEMAS

STEP = "step"  # The `kind` of step properties.


class ClassSpec(NamedTuple):
    kind: str
    on: str  # The `type` of what it is attached to.
    name: str | None  # The one name that the engine looks for, or else
    prefixes: tuple[str, ...]  # the ways in which its name may start.


class OptionSpec(NamedTuple):
    name: str
    takes: tuple[str, ...]  # In the notation of `forms`.
    appends: bool  # Whether a repeat adds to the earlier value, or replaces it.
    default: str | None
    engines: tuple[Engine, ...]
    triggers_can_change: bool
    triggers_can_reset: bool
    unchecked: bool  # The engine loads any value.
    sets: tuple[str, ...]  # Other options that this one overwrites.
    older_name: str | None

    @property
    def is_list(self) -> bool:
        return any("+" in form or "*" in form for form in self.takes)


class PropertySpec(NamedTuple):
    name: str
    type: str  # "boolean", "number" or "string", like the child element that 1.9 needs.
    default: str | None
    engines: tuple[Engine, ...]


@cache
def vocabulary_data() -> dict[str, Any]:
    data: dict[str, Any] = json.loads((SCHEMAS / "vocabulary.json").read_bytes())
    return data


def _engines(entry: dict[str, Any]) -> tuple[Engine, ...]:
    return _engines_between(entry.get("since"), entry.get("until"))


@cache
def _engines_between(since: str | None, until: str | None) -> tuple[Engine, ...]:
    """The file names vocabularies, not engines: a release that brings no new word needs no entry in it."""
    labels = [traits(engine).vocabulary for engine in ENGINES]
    first = labels.index(since) if since else 0
    end = labels.index(until) + labels.count(until) if until else len(labels)
    return ENGINES[first:end]


@cache
def attachment_classes() -> dict[str, ClassSpec]:
    return {
        kind: ClassSpec(kind, entry["on"], entry.get("name"), tuple(entry.get("prefixes", ())))
        for kind, entry in vocabulary_data()["attachments"].items()
    }


def options(kind: str, engine: Engine = NEWEST) -> dict[str, OptionSpec]:
    """Every option that some engine takes for this class, as `engine` takes it. See each one's `engines`."""
    return _options(kind, engine) if kind == STEP or kind in attachment_classes() else {}


@cache
def _options(kind: str, engine: Engine) -> dict[str, OptionSpec]:
    data = vocabulary_data()
    entries = dict(data["step_properties"] if kind == STEP else data["attachments"][kind]["options"])
    for group in data["attachments"].get(kind, {}).get("shares", ()):
        entries |= data["shared_options"][group]
    return {name: _option(name, entry, traits(engine).vocabulary) for name, entry in entries.items()}


def _option(name: str, entry: dict[str, Any], label: str) -> OptionSpec:
    takes = entry.get(f"takes@{label}", entry["takes"])
    return OptionSpec(
        name,
        (takes,) if isinstance(takes, str) else tuple(takes),
        entry.get("repeats") == "append",
        entry.get(f"default@{label}", entry.get("default")),
        _engines(entry),
        label not in entry.get("no_trigger", ()),
        not entry.get("no_reset", False),
        entry.get("unchecked", False),
        tuple(entry.get("sets", ())),
        entry.get("older_name"),
    )


@cache
def _old_option_names() -> dict[str, str]:
    return {old.lower(): new for old, new in vocabulary_data()["old_option_names"].items()}


@lru_cache(maxsize=4096)
def option_name(written: str, engine: Engine = NEWEST) -> str:
    """The option that an engine sets for a name in a file. The first letter may have either case."""
    name = written[:1].lower() + written[1:]
    return _old_option_names().get(name.lower(), name) if traits(engine).renames_old_spellings else name


@lru_cache(maxsize=4096)
def option_spec(kind: str, written: str, engine: Engine = NEWEST) -> OptionSpec | None:
    """The option that this name sets in `engine`, old spellings included. None if that engine has none."""
    spec = options(kind, engine).get(written if kind == STEP else option_name(written, engine))
    return spec if spec and engine in spec.engines else None


@cache
def properties() -> dict[str, PropertySpec]:
    """Game properties by name. A name that starts with `<player>` or `<alliance>` stands for one of each."""
    return {
        name: PropertySpec(name, entry["type"], entry.get("default"), _engines(entry))
        for name, entry in vocabulary_data()["properties"].items()
    }


@cache
def _property_patterns() -> list[tuple[str, PropertySpec]]:
    return [(name.partition(">")[2], spec) for name, spec in properties().items() if name.startswith("<")]


def property_spec(name: str) -> PropertySpec | None:
    """The property that some engine reads under this name. None for a map's own, which `gameProperty` can read."""
    return properties().get(name) or next(
        (spec for ending, spec in _property_patterns() if name.endswith(ending)), None
    )


@cache
def delegates() -> dict[str, tuple[str, ...]]:
    """Each delegate's full class name, with the endings by which players know the steps that use it."""
    return {name: tuple(entry.get("step_endings", ())) for name, entry in vocabulary_data()["delegates"].items()}
