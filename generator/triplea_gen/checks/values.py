"""Whether an option exists and its value fits, for options in the file and for those that triggers set."""

from triplea_gen.checks.checked_game import CheckedGame
from triplea_gen.diagnostics.findings import Impact, Position
from triplea_gen.game.engines import Engine, first_later
from triplea_gen.game.loaded import OptionValue
from triplea_gen.game.loaded.option_values import read_option
from triplea_gen.game.vocabulary import attachment_classes, option_spec, options, property_spec
from triplea_gen.game.vocabulary.forms import NameForm

# Names of these kinds are looked up in play, by the checks that know what a miss does.
_LOOKED_UP_LATER = frozenset({"attachment", "category", "notification", "text-key"})
_NEVER_CHECKED = frozenset({"step", "property"})


def check_value(subject: CheckedGame, value: OptionValue, at: Position, effect: Impact) -> bool:
    """Report a value that does not fit or names what is not declared. True if it is sound."""
    reading, declared = value.reading, subject.names.declared
    if reading.fault:
        for name in reading.names:
            subject.names.used[name.kinds[0]].add(name.text)
        _report_misfit(subject, value, at, Impact.IGNORED if value.spec.unchecked else effect)
        return False
    sound = True
    for name in reading.names:
        kind = name.kinds[0]
        if name.text in declared[kind]:
            subject.names.used[kind].add(name.text)
        elif kind not in _LOOKED_UP_LATER and not _is_known_otherwise(subject, name):
            sound = False
            if _is_misspelt_count(subject, value, name):
                fault = f'takes a whole number as its count where it has "{name.text}"'
                _report_misfit(subject, value._replace(reading=reading._replace(fault=fault)), at, effect)
                break
            subject.names.need(kind, name.text, at, Impact.IGNORED if kind in _NEVER_CHECKED else effect)
    return sound


def _is_known_otherwise(subject: CheckedGame, name: NameForm) -> bool:
    if name.kinds == ("property",):
        return property_spec(name.text) is not None
    return any(name.text in subject.names.declared[kind] for kind in name.kinds[1:])


def _is_misspelt_count(subject: CheckedGame, value: OptionValue, name: NameForm) -> bool:
    """Where a count is optional, the engine takes one that is not a number for the first name."""
    if name.item or len(value.reading.items) < 2 or not value.spec.takes[0].startswith("<int>"):
        return False
    known = subject.names.declared[name.kinds[0]]
    if len(value.spec.takes) > 1:
        return value.reading.items[1] in known or value.reading.items[1].lower() == "all"
    return name.text.strip(" .,-0123456789") == "" or name.text.strip().lower() in ("each", "one", "two", "three")


def _report_misfit(subject: CheckedGame, value: OptionValue, at: Position, effect: Impact) -> None:
    reading, spec = value.reading, value.spec
    item = reading.items[reading.progress] if reading.progress < len(reading.items) else None
    later = first_later(subject.engine, lambda each: _fits_in(subject, value, each))
    if later:
        hint = f'Later engines take this. Write it another way, or require engine "{later}".'
    elif item == "":
        hint = "Remove the stray colon." if value.text else "Give it a value, or remove the option."
    elif item and item != item.strip():
        hint = "Remove the space."
    elif item and (near := subject.names.nearest(item, reading.words, 0.6)):
        hint = f'Did you mean "{near}"?'
    else:
        forms = " or ".join(form.replace(" ", ":").replace("~", "").replace("!", "") for form in spec.takes)
        hint = f"Count and value together must have the form {forms}." if " " in spec.takes[0] else "Correct the value."
    subject.add(at, "bad-value", effect, f"{spec.name} {reading.fault}.", hint)


def _fits_in(subject: CheckedGame, value: OptionValue, engine: Engine) -> bool:
    for kind in attachment_classes():
        if options(kind, subject.engine).get(value.spec.name) == value.spec:
            spec = option_spec(kind, value.spec.name, engine)
            return spec is not None and read_option(spec, value.text, engine).reading.fault is None
    return False


def report_unknown_option(subject: CheckedGame, kind: str, written: str, at: Position, effect: Impact) -> str | None:
    """Returns the option that was probably meant."""
    engine = subject.engine
    later = first_later(engine, lambda each: option_spec(kind, written, each))
    if later and (spec := option_spec(kind, written, later)):
        usable = spec.name if option_spec(kind, spec.name, engine) else spec.older_name
        hint = f"Write {usable}, which every engine takes." if usable else f'Remove it, or require engine "{later}".'
        subject.add(at, "needs-newer-engine", effect, f"Engine {engine} has no option {written}.", hint)
        return usable
    known = [name for name, spec in options(kind, engine).items() if engine in spec.engines]
    homes = [other for other in attachment_classes() if option_spec(other, written, engine)]
    meant = None if homes else subject.names.nearest(written, known)
    hint = f"Did you mean {meant}?" if meant else "Remove it."
    if homes:
        hint = f"It belongs in a {' or '.join(homes)}."
    subject.add(at, "unknown-option", effect, f'A {kind} has no option "{written}".', hint)
    return meant
