"""What a trigger does is looked up only when it fires, so these faults load well and crash in play."""

from triplea_gen.checks import values
from triplea_gen.checks.checked_game import CheckedAttachment, CheckedGame
from triplea_gen.diagnostics.findings import Impact, Position
from triplea_gen.game.loaded import fields_of
from triplea_gen.game.loaded.option_values import read_option
from triplea_gen.game.loaded.triggers import AttachmentChange, changes_by, players_of
from triplea_gen.game.vocabulary import attachment_classes, option_spec, options
from triplea_gen.game.vocabulary.references import CHANGES, split_change


def check(subject: CheckedGame) -> None:
    sound: set[tuple[str, str]] = set()
    categories = {(each.player, category.name) for each in subject.game.player_techs for category in each.categories}
    holders = {each.name: each.source.attach_to for every in subject.by_kind.values() for each in every}
    for trigger in subject.every("TriggerAttachment"):
        for change in changes_by(trigger):
            kind = change.kind
            if not change.targets or _is_misnamed(subject, trigger, change, holders):
                continue
            for source, value in trigger.given[change.option]:
                if (kind, value.text) not in sound and _check_change(subject, kind, value.text, source.at):
                    sound.add((kind, value.text))
            changed = {edit.option for edit in change.edits} & options(kind).keys()
            for target in change.targets:
                subject.changed.setdefault((kind, change.name, target), set()).update(changed)
        if "availableTech" in trigger and subject.game.player_techs and not trigger.faulty:
            _check_categories(subject, trigger, categories)


def _is_misnamed(
    subject: CheckedGame, trigger: CheckedAttachment, change: AttachmentChange, holders: dict[str, str]
) -> bool:
    """Report a target that lacks the attachment, unless a slip in that attachment's name has been: then True."""
    option, kind, name = change.option, change.kind, change.name
    spec = attachment_classes()[kind]
    # The engine makes up a tech attachment that is missing, and looks a player's up by its usual name only.
    if trigger.faulty or (kind == "TechAttachment" and name == spec.name and subject.traits.makes_up_tech_attachments):
        return False
    name = "playerAttachment" if kind == "PlayerAttachment" else name
    for target in change.targets:
        found = subject.attachment(spec.on, target, name)
        if (found and found.kind == kind) or _is_artillery_support(subject, name, target):
            continue
        siblings = subject.attached.get((spec.on, target), {})
        near = subject.names.nearest(name, (each for each, loaded in siblings.items() if loaded.kind == kind), 0.9)
        if near and (
            siblings[near].faulty
            or near in subject.names.guesses("condition")
            or near in subject.names.guesses("trigger")
        ):
            return True
        holder = None if spec.name else holders.get(name)
        if holder:
            hint = f"It is attached to {holder}: name that one in {CHANGES[option].targets}."
        else:
            hint = f'Did you mean "{near}"?' if near else "Add that attachment, even if it starts with default values."
        message = f'The trigger changes the {kind} "{name}" of {target}, which has none of that name.'
        at = trigger.at(CHANGES[option].attachment if CHANGES[option].attachment in trigger else option)
        subject.add(at, "missing-target", Impact.CRASH, message, hint)
        return False
    return False


def _is_artillery_support(subject: CheckedGame, name: str, unit: str) -> bool:
    return name == f"supportAttachmentArtyOld{unit}" and name in subject.names.declared["support"]


def _check_change(subject: CheckedGame, kind: str, text: str, at: Position) -> bool:
    engine = subject.engine
    reset, new_value, name = split_change(text)
    spec = options(kind, engine).get(name)
    if spec is None or engine not in spec.engines:
        if modern := option_spec(kind, name, engine):
            message = f'A trigger must call the option {modern.name}: only the file\'s own options may say "{name}".'
            subject.add(at, "trigger-old-option", Impact.CRASH, message, f"Write {modern.name}.")
        elif option_spec(kind, fields_of(text)[0], engine):
            message = f'The trigger sets an option "{name}", which a {kind} does not have.'
            hint = "Put the new value in count, and the option's name in value."
            subject.add(at, "unknown-option", Impact.CRASH, message, hint)
        else:
            values.report_unknown_option(subject, kind, name, at, Impact.CRASH)
        return False
    if not spec.triggers_can_change:
        hint = (
            f"Change {', '.join(spec.sets)} instead."
            if spec.sets
            else "Write two attachments, and switch between them."
        )
        subject.add(at, "fixed-option", Impact.CRASH, f"{subject.traits.title} lets no trigger change {name}.", hint)
        return False
    if reset and not spec.triggers_can_reset:
        hint = f"Leave out {reset}, or use a support attachment."
        subject.add(at, "fixed-option", Impact.CRASH, f"No trigger can reset {name}.", hint)
        return False
    if reset and not new_value:
        return True
    value = read_option(spec, new_value, engine)
    if name == "conditionType" and new_value.upper() == "XOR" and subject.traits.renames_old_spellings:
        message = "A trigger must set conditionType to 1: only the file's own options may say XOR."
        subject.add(at, "trigger-old-option", Impact.CRASH, message, "Write 1.")
        return False
    return values.check_value(subject, value, at, Impact.CRASH)


def _check_categories(subject: CheckedGame, trigger: CheckedAttachment, categories: set[tuple[str, str]]) -> None:
    for source, value in trigger.given["availableTech"]:
        category = value.fields[0]
        for player in players_of(trigger):
            if (player, category) not in categories and player not in subject.names.guesses("player"):
                near = subject.names.nearest(category, (name for owner, name in categories if owner == player))
                hint = f'Did you mean "{near}"?' if near else "Declare it in that player's <playerTech>."
                message = f'{player} has no technology category "{category}".'
                subject.add(source.at, "missing-target", Impact.CRASH, message, hint)
