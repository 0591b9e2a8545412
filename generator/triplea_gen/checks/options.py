"""Load the attachments in file order, as the engine does, and judge each option."""

from triplea_gen.checks import values
from triplea_gen.checks.checked_game import CheckedAttachment, CheckedGame
from triplea_gen.diagnostics.findings import Impact, Position
from triplea_gen.game.loaded import OptionValue
from triplea_gen.game.loaded.option_values import read_option, received_value
from triplea_gen.game.model import ATTACHMENT_PACKAGE, Attachment, Option
from triplea_gen.game.values import NOBODY
from triplea_gen.game.vocabulary import attachment_classes, canonical_option, option_spec
from triplea_gen.game.vocabulary.references import KIND_BY_ATTACHMENT_TYPE

# Attachments that options name, and must therefore come before them.
_NAMED_AS = {"RulesAttachment": "condition", "TriggerAttachment": "trigger", "UnitSupportAttachment": "support"}
_ORDERED_OPTIONS = frozenset({"conditions", "trigger", "activateTrigger", "support"})
_ARTILLERY_SUPPORT = "supportAttachmentArtyOld"


def load(subject: CheckedGame) -> None:
    loader = _Loader(subject)
    every = [loaded for attachment in subject.game.attachments if (loaded := loader.identify(attachment))]
    for loaded in every:
        loader.load(loaded)
    for loaded in every:
        if subject.attachment(loaded.source.type, loaded.source.attach_to, loaded.name) is loaded:
            subject.by_kind.setdefault(loaded.kind, []).append(loaded)
            if loaded.target != loaded.source.attach_to:
                subject.attached.setdefault((loaded.source.type, loaded.target), {}).setdefault(loaded.name, loaded)


class _Loader:
    def __init__(self, subject: CheckedGame) -> None:
        self.subject = subject
        self.kinds: dict[str, str] = {}
        self.sound: dict[tuple[str, str, str, str | None], OptionValue] = {}
        # So far in the file: by kind and name, the one that the engine would find.
        self.defined: dict[str, dict[str, CheckedAttachment]] = {kind: {} for kind in _NAMED_AS.values()}
        self.referred_to: set[CheckedAttachment] = set()
        self.seats = {player.name: seat for seat, player in enumerate(subject.game.players)}
        self.seats[NOBODY] = len(subject.game.players)  # The engine never searches it, even if it is declared.

    def identify(self, attachment: Attachment) -> CheckedAttachment | None:
        """The attachment's class and target, mended as far as they can be."""
        names = self.subject.names
        kind = self.kinds.get(attachment.java_class) or self._class(attachment)
        if kind is None:
            return None
        loaded = CheckedAttachment(attachment, kind, self.subject.engine)
        on = attachment_classes()[kind].on
        if attachment.type != on and not self._mend_type(loaded, on):
            return None
        loaded.target = names.need(KIND_BY_ATTACHMENT_TYPE[loaded.source.type], attachment.attach_to, attachment.at)
        if kind in _NAMED_AS and (kind != "UnitSupportAttachment" or attachment.name.startswith("supportAttachment")):
            names.declare(_NAMED_AS[kind], attachment.name, attachment.at)
        elif kind == "UnitAttachment" and (attachment.value("artillery") or "").lower() == "true":
            names.declare("support", _ARTILLERY_SUPPORT + attachment.attach_to, attachment.at)
        return loaded

    def _class(self, attachment: Attachment) -> str | None:
        subject, kind = self.subject, attachment.kind
        if kind in attachment_classes() and (
            not subject.traits.needs_full_class_names or attachment.java_class == ATTACHMENT_PACKAGE + kind
        ):
            self.kinds[attachment.java_class] = kind
            return kind
        meant = _class_by_name(attachment) or subject.names.nearest(kind, attachment_classes())
        hint = f'Did you mean "{ATTACHMENT_PACKAGE}{meant}"?' if meant else "Name one of the engine's classes."
        message = f'There is no attachment class "{attachment.java_class}".'
        subject.add(attachment.at, "unknown-class", Impact.REFUSED, message, hint)
        if meant:
            self.kinds[attachment.java_class] = meant
        return meant

    def _mend_type(self, loaded: CheckedAttachment, on: str) -> bool:
        """Report a class on the wrong type of thing. True if the rest of the attachment can still be judged."""
        subject, source = self.subject, loaded.source
        declared = subject.names.declared
        target_exists = source.attach_to in declared[KIND_BY_ATTACHMENT_TYPE.get(source.type, "")]
        meant_class = _class_by_name(source)
        takes_options = all(
            option_spec(loaded.kind, each.name, subject.engine) for each in source.options if each.value
        )
        if target_exists and meant_class and attachment_classes()[meant_class].on == source.type:
            loaded.kind, hint = meant_class, f"Did you mean the class {meant_class}?"
        else:
            loaded.source = Attachment(
                source.name, source.attach_to, source.java_class, on, source.options, at=source.at
            )
            hint = f'Write type="{on}".'
        is_needed = loaded.kind in ("UnitAttachment", "TechAbilityAttachment")
        effect = Impact.IGNORED if target_exists and takes_options and not is_needed else Impact.REFUSED
        message = f'A {source.kind} belongs on a {on}, but this one has the type "{source.type}".'
        subject.add(source.at, "misplaced-attachment", effect, message, hint)
        return source.attach_to in declared[KIND_BY_ATTACHMENT_TYPE[loaded.source.type]]

    def load(self, loaded: CheckedAttachment) -> None:
        source, kind, sound = loaded.source, loaded.kind, self.sound
        on_target = self.subject.attached.setdefault((source.type, source.attach_to), {})
        if source.name in on_target:
            self._report_replaced(on_target[source.name], loaded)
        on_target[source.name] = loaded
        if kind in _NAMED_AS:
            first = self.defined[_NAMED_AS[kind]].setdefault(source.name, loaded)
            if self.seats.get(loaded.target, 0) <= self.seats.get(first.target, 0):
                self.defined[_NAMED_AS[kind]][source.name] = loaded
        elif kind == "UnitAttachment":
            self.defined["support"][_ARTILLERY_SUPPORT + source.attach_to] = loaded
        for option in source.options:
            value = sound.get((kind, option.name, option.value, option.count)) or self._judge(loaded, option)
            if value:
                if value.spec.name in _ORDERED_OPTIONS and not value.reading.fault:
                    self._check_order(loaded, value, option.at)
                loaded.give(option, value)

    def _judge(self, loaded: CheckedAttachment, option: Option) -> OptionValue | None:
        subject = self.subject
        if value := received_value(loaded.kind, option, subject.engine):
            if values.check_value(subject, value, option.at, Impact.REFUSED):
                self.sound[loaded.kind, option.name, option.value, option.count] = value
            elif not value.spec.unchecked and value.spec.name not in ("when", "gameProperty"):
                loaded.faulty = True
            return value
        received = canonical_option(option, subject.engine)
        if received is None:
            self._report_dropped(option)
            return None
        meant = values.report_unknown_option(subject, loaded.kind, option.name, option.at, Impact.REFUSED)
        loaded.faulty = True
        spec = option_spec(loaded.kind, meant or "", subject.engine)
        return read_option(spec, received.text, subject.engine) if spec else None

    def _report_dropped(self, option: Option) -> None:
        if option.name and option.value:
            message, hint = f'The engine drops {option.name}="{option.value}", which it no longer needs.', "Remove it."
        else:
            what = f"the option {option.name}, which has no value" if option.name else "an option with no name"
            message, hint = f"The engine drops {what}.", "Fill it in, or remove it."
        self.subject.add(option.at, "dropped-option", Impact.IGNORED, message, hint)

    def _check_order(self, loaded: CheckedAttachment, value: OptionValue, at: Position) -> None:
        subject = self.subject
        for name in value.reading.names:
            kind = name.kinds[0]
            found = self.defined[kind].get(name.text)
            if found:
                self.referred_to.add(found)
            if found is loaded:
                effect = Impact.CRASH if kind == "condition" else Impact.REFUSED
                subject.add(at, "names-itself", effect, f'The {kind} "{name.text}" names itself.', "Name another.")
            elif found is None and name.text in subject.names.declared[kind]:
                line = subject.names.declared[kind][name.text].line
                message = f'The {kind} "{name.text}" is used before it is defined, at line {line}.'
                subject.add(at, "used-too-early", Impact.REFUSED, message, "Move it above this attachment.")
            elif found and found.target == NOBODY and found.source.type == "player":
                message = f'The {kind} "{name.text}" is attached to {NOBODY}, where the engine cannot find it.'
                subject.add(at, "attached-to-neutral", Impact.REFUSED, message, "Attach it to another player.")
            elif found and found.target != loaded.target and self._has_a_different_one(loaded, found):
                message = f'{loaded.target} has a {kind} "{name.text}", but the engine takes that of {found.target}.'
                subject.add(at, "shared-name", Impact.SUSPECT, message, "Give each a name of its own.")

    def _has_a_different_one(self, user: CheckedAttachment, found: CheckedAttachment) -> bool:
        own = self.subject.attachment(user.source.type, user.source.attach_to, found.name)
        return own is not None and own.source.options != found.source.options

    def _report_replaced(self, earlier: CheckedAttachment, later: CheckedAttachment) -> None:
        old, new = earlier.source, later.source
        if earlier in self.referred_to and old.name.startswith("conditionAttachment"):
            return  # Whatever named it keeps it.
        lost = [option for option in old.options if option not in new.options] if len(old.options) < 500 else [None]
        if lost and old.at != new.at:
            message = f'"{new.name}" on {new.attach_to} replaces the attachment of that name at line {old.at.line}.'
            hint = "Merge the two, or give one another name."
            self.subject.add(new.at, "replaced-attachment", Impact.IGNORED, message, hint)


def _class_by_name(attachment: Attachment) -> str | None:
    name = attachment.name.replace("ttatch", "ttach")
    return next(
        (spec.kind for spec in attachment_classes().values() if name == spec.name or name.startswith(spec.prefixes)),
        None,
    )


def check_overwritten(subject: CheckedGame) -> None:
    """An option that a later one in the same attachment undoes."""
    for every in subject.by_kind.values():
        for loaded in every:
            if len(loaded.given) < len(loaded.source.options):
                _check_repeats(subject, loaded)
    for loaded in subject.sound("TerritoryAttachment"):
        order = [option.name for option in loaded.source.options]
        late = "unitProduction" in order and "production" in order[len(order) - order[::-1].index("unitProduction") :]
        if late and loaded.text("production") != loaded.text("unitProduction"):
            message = "The later production option overwrites unitProduction."
            hint = "Put unitProduction after production."
            subject.add(loaded.at("unitProduction"), "overwritten-option", Impact.IGNORED, message, hint)


def _check_repeats(subject: CheckedGame, loaded: CheckedAttachment) -> None:
    for name, given in loaded.given.items():
        if len(given) > 1 and not given[0][1].spec.appends:
            last_option, last = given[-1]
            lost = next((option for option, value in given if value.text.lower() != last.text.lower()), None)
            if lost:
                message = f'{name} is set again at line {last_option.at.line}, so "{lost.text}" is lost.'
                hint = "Join the values in one list." if last.spec.is_list else "Keep one of the two."
                subject.add(lost.at, "overwritten-option", Impact.IGNORED, message, hint)
