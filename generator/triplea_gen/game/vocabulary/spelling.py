"""Old and new spellings: what an engine makes of them, and which to write."""

from functools import lru_cache

from triplea_gen.game.engines import NEWEST, Engine, traits
from triplea_gen.game.model import ATTACHMENT_PACKAGE, DELEGATE_PACKAGE, Option
from triplea_gen.game.vocabulary.specs import attachment_classes, option_name, option_spec, options, vocabulary_data


def canonical_option(option: Option, engine: Engine = NEWEST) -> Option | None:
    """The option as the engine's setter receives it, or None if the engine drops it."""
    name = option_name(option.name, engine)
    reader = traits(engine)
    if not (name and option.value) and not reader.keeps_empty_values:
        return None
    if not reader.renames_old_spellings:
        return option if name == option.name else Option(name, option.value, option.count, at=option.at)
    if name.lower() == "takeunitcontrol":
        return None
    if name.lower() == "giveunitcontrol" and option.value in ("true", "false"):
        return None
    old_values = vocabulary_data()["old_option_values"].get(name)
    value = old_values.get(option.text.lower(), option.value) if old_values else option.value
    return option if (name, value) == (option.name, option.value) else Option(name, value, option.count, at=option.at)


def spell_option(kind: str, option: Option, engine: Engine) -> Option:
    """The spelling for `engine` and every later one. An option that `engine` cannot take comes back as it was."""
    if _has_one_spelling(kind, option.name, engine):
        return option
    modern = canonical_option(option)
    if modern is None or option_spec(kind, modern.name) is None:
        return option
    if traits(engine).renames_old_spellings:
        return modern
    # 1.9 loads `isParatroop` and does nothing with it, so its modern name would change that engine's game.
    if option_spec(kind, option.name, engine):
        return Option(option.name, modern.value, modern.count, at=option.at)
    return Option(options(kind)[modern.name].older_name or modern.name, modern.value, modern.count, at=option.at)


@lru_cache(maxsize=4096)
def _has_one_spelling(kind: str, name: str, engine: Engine) -> bool:
    is_old = option_name(name) != name or name in vocabulary_data()["old_option_values"]
    return not is_old and option_spec(kind, name, engine) is not None


def canonical_property(name: str, engine: Engine = NEWEST) -> str:
    """The name under which an engine files a game property. The current engine's answer suits every engine."""
    if traits(engine).renames_old_spellings and name.lower().endswith(" of round"):
        old_names: dict[str, str] = vocabulary_data()["old_property_names"]
        return next((new for old, new in old_names.items() if old.lower() == name.lower()), name)
    return name


def spell_class(java_class: str) -> str:
    """An attachment's or delegate's class in full, which every engine takes."""
    kind = java_class.rpartition(".")[2]
    if kind in attachment_classes():
        return ATTACHMENT_PACKAGE + kind
    return java_class if "." in java_class else DELEGATE_PACKAGE + java_class
