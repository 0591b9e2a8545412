"""The engine finds attachments by name, and cannot do without some."""

from collections.abc import Iterable

from triplea_gen.checks.checked_game import CheckedAttachment, CheckedGame
from triplea_gen.diagnostics.findings import Impact, Position
from triplea_gen.game.model import Named, Territory
from triplea_gen.game.values import NOBODY
from triplea_gen.game.vocabulary import ClassSpec, attachment_classes
from triplea_gen.game.vocabulary.built_in import relationship_types

# Conditions and triggers work under any name.
_FOUND_BY_CLASS = ("RulesAttachment", "TriggerAttachment")
_NEEDED_OPTIONS = {
    "CanalAttachment": ("canalName", "landTerritories"),
    "PoliticalActionAttachment": ("text", "relationshipChange"),
    "UserActionAttachment": ("text",),
}


def check(subject: CheckedGame) -> None:
    game = subject.game
    _check_needed_options(subject)
    owned = {owner.territory for owner in game.owners if owner.player != NOBODY}
    used = subject.names.used
    relationships = ({each.type for each in game.relationships} | used["relationship"]) - {*relationship_types()}
    needs: dict[str, tuple[Impact, Iterable[Named | Territory]]] = {
        "UnitAttachment": (Impact.REFUSED, game.units),
        "TerritoryAttachment": (
            Impact.CRASH,
            [each for each in game.territories if not each.water or each.name in owned],
        ),
        "RelationshipTypeAttachment": (Impact.CRASH, _in_play(subject, relationships)),
        "TerritoryEffectAttachment": (Impact.CRASH, _effects_on_the_board(subject)),
    }
    for kind, spec in attachment_classes().items():
        effect, needy = needs.get(kind, (Impact.IGNORED, ()))
        lacking = {each.name: each for each in needy if not _has(subject, spec, each.name)}
        for loaded in subject.every(kind) if kind not in _FOUND_BY_CLASS else ():
            if loaded.name != spec.name and not loaded.name.startswith(spec.prefixes):
                _report_name(subject, spec, loaded, effect if lacking.pop(loaded.target, None) else Impact.IGNORED)
        copy = _forgotten_copy(subject, spec) if lacking else ""
        for each in lacking.values():
            message = f'"{each.name}" has no {spec.name}.'
            hint = f"Attach a {kind} named {spec.name} to it.{copy}"
            subject.add(each.at, "missing-attachment", effect, message, hint)
    _check_spare_relationships(subject, relationships)
    if not subject.traits.renames_old_spellings:
        _check_old_spelling(subject)
    _check_tech_abilities(subject)


def _forgotten_copy(subject: CheckedGame, spec: ClassSpec) -> str:
    """Makers copy an attachment for a new thing, and forget to change its attachTo."""
    seen: dict[str, Position] = {}
    for each in subject.game.attachments:
        if each.name == spec.name and (first := seen.setdefault(each.attach_to, each.at)).line != each.at.line:
            return f' "{each.attach_to}" has two, at lines {first.line} and {each.at.line}: is one attachTo wrong?'
    return ""


def _in_play(subject: CheckedGame, names: set[str]) -> list[Named]:
    return [each for each in subject.game.relationship_types if each.name in names]


def _check_spare_relationships(subject: CheckedGame, in_play: set[str]) -> None:
    described = {each.target for each in subject.every("RelationshipTypeAttachment")} | {*relationship_types()}
    for each in subject.game.relationship_types:
        if each.name not in in_play | described and not subject.names.guesses("relationship"):
            message = f'"{each.name}" has no relationshipTypeAttachment, so the engine throws if edit mode chooses it.'
            subject.add(each.at, "missing-attachment", Impact.SUSPECT, message, "Attach one to it, or remove it.")


def _effects_on_the_board(subject: CheckedGame) -> list[Named]:
    placed = {name for each in subject.every("TerritoryAttachment") for name in each.names("territoryEffect")}
    return [each for each in subject.game.territory_effects if each.name in placed]


def _has(subject: CheckedGame, spec: ClassSpec, target: str) -> bool:
    found = subject.attachment(spec.on, target, spec.name or "")
    return found is not None and found.kind == spec.kind


def _report_name(subject: CheckedGame, spec: ClassSpec, loaded: CheckedAttachment, effect: Impact) -> None:
    if spec.kind == "CanalAttachment" and subject.traits.validates_canals:
        effect = Impact.REFUSED
    if "ttatch" not in loaded.name or subject.traits.renames_old_spellings:
        wanted = f"is {spec.name}" if spec.name else f"starts with {spec.prefixes[0]}"
        message = f'The engine sees a {spec.kind} only if its name {wanted}, not "{loaded.name}".'
        subject.add(loaded.source.at, "attachment-name", effect, message, "Rename it.")
    if spec.name:
        subject.attached.setdefault((spec.on, loaded.target), {}).setdefault(spec.name, loaded)
    loaded.faulty = True


def _check_old_spelling(subject: CheckedGame) -> None:
    old = [each for each in subject.game.attachments if "ttatch" in each.name and each.kind not in _FOUND_BY_CLASS]
    if old:
        effect = Impact.REFUSED if any(each.kind == "UnitAttachment" for each in old) else Impact.IGNORED
        message = f'{subject.traits.title} does not know the old spelling "attatchment" in names.'
        subject.add(old[0].at, "old-spelling", effect, message, 'Replace "ttatch" with "ttach" throughout the file.')


def _check_needed_options(subject: CheckedGame) -> None:
    for kind, needed in _NEEDED_OPTIONS.items():
        for loaded in subject.sound(kind):
            if missing := [option for option in needed if not loaded.text(option).strip()]:
                message = f'The {kind} "{loaded.name}" has no {" and no ".join(missing)}.'
                subject.add(loaded.source.at, "missing-option", Impact.REFUSED, message, "Add the option.")
                loaded.faulty = True


def _check_tech_abilities(subject: CheckedGame) -> None:
    technologies = subject.game.technologies
    renamed = {each.tech: each.tech for each in technologies if each.tech}
    renamed |= {each.name: each.tech or "" for each in technologies}
    for loaded in subject.every("TechAbilityAttachment"):
        if built_in := renamed.get(loaded.source.attach_to):
            message = f'"{loaded.target}" stands for the built-in {built_in}, so it cannot have abilities of its own.'
            hint = "Take the tech attribute off its <techname>, or remove this attachment."
            subject.add(loaded.source.at, "misplaced-attachment", Impact.REFUSED, message, hint)
