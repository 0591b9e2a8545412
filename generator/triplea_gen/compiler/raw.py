"""Raw attachments and texts, and the order that the engine needs attachments in."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from triplea_gen.compiler.context import Lowering
from triplea_gen.diagnostics.findings import Position
from triplea_gen.game import vocabulary
from triplea_gen.game.model import Attachment, Option
from triplea_gen.game.texts import objectives_prefix
from triplea_gen.language.records import for_every_key
from triplea_gen.language.spec.imported import RepeatedAttachment
from triplea_gen.language.spec.turns import STEP
from triplea_gen.language.spec.variant import Attachments, RawAttachments
from triplea_gen.language.tree.nodes import Text

ATTACHED_ON = {
    "players": "player",
    "units": "unitType",
    "territories": "territory",
    "terrain": "territoryEffect",
    "relationships": "relationship",
    "technologies": "technology",
    "resources": "resource",
}
_SECTIONS: dict[str, Callable[[Attachments], RawAttachments]] = for_every_key(
    Attachments,
    {
        "players": lambda raw: raw.players,
        "units": lambda raw: raw.units,
        "territories": lambda raw: raw.territories,
        "terrain": lambda raw: raw.terrain,
        "relationships": lambda raw: raw.relationships,
        "technologies": lambda raw: raw.technologies,
        "resources": lambda raw: raw.resources,
    },
    besides=["in_order", "repeated"],
)
# Options that name an attachment which the engine must have read already.
_NEED_EARLIER = ("conditions", "trigger", "activateTrigger", "support")
_GROUP = "TABLEGROUP"


def class_of(name: str) -> str | None:
    specs = vocabulary.attachment_classes().values()
    return next((spec.kind for spec in specs if name.startswith((spec.name or "\0", *spec.prefixes))), None)


def lower_raw_attachments(lowering: Lowering) -> None:
    raw = lowering.variant.attachments
    for each in raw.in_order:
        lowering.forget("player", each.player, each.name)
        _attach(lowering, "player", each.player, each.name, each.options)
    sections = [(on, _SECTIONS[section](raw)) for section, on in ATTACHED_ON.items()]
    for on, holders in (("player", lowering.variant.victory.triggers), *sections):
        for target, attachments in holders.items():
            for name, options in attachments.items():
                _attach(lowering, on, target, name, options)
    for repeated in (each.record for instances in raw.repeated.values() for each in instances):
        _attach_repeated(lowering, repeated)


def _attach_repeated(lowering: Lowering, repeated: RepeatedAttachment) -> None:
    holders = {"player": repeated.player, "unitType": repeated.unit, "territory": repeated.territory}
    given = [(on, holder) for on, holder in holders.items() if holder]
    if len(given) == 1:
        _attach(lowering, *given[0], repeated.name, repeated.options)
    else:
        hint = "give exactly one of `player`, `unit` and `territory`"
        lowering.fail(repeated.position, "who holds this attachment?", hint, "missing-key")


def _attach(lowering: Lowering, on: str, target: str, name: Text, options: Sequence[Option]) -> None:
    kind = next((each.value for each in options if each.name == "class"), None) or class_of(name)
    if kind is None:
        hint = "start its name with triggerAttachment, conditionAttachment or the like, or give it a `class`"
        lowering.fail(name.at, f"what kind of attachment is '{name}'?", hint, "missing-key")
    else:
        lowering.attach(kind, target, name.at, [each for each in options if each.name != "class"], name, on)


def in_dependency_order(lowering: Lowering) -> list[Attachment]:
    """As they stand, but each after the conditions, triggers and supports that it names; `in_order` goes first."""
    fixed = {(str(each.player), str(each.name)) for each in lowering.variant.attachments.in_order}
    attachments = sorted(lowering.game.attachments, key=lambda each: (each.attach_to, each.name) not in fixed)
    namesakes: dict[str, list[Attachment]] = {}
    for each in attachments:
        if (each.attach_to, each.name) not in fixed:
            namesakes.setdefault(each.name, []).append(each)

    def needs(attachment: Attachment) -> list[Attachment]:
        return [other for name in _needs(attachment) for other in reversed(namesakes.get(name, ()))]

    done: dict[int, Attachment] = {}
    for root in attachments:
        if id(root) in done:
            continue
        path, waiting = {id(root)}, [(root, needs(root))]
        while waiting and id(root) not in done:
            current, others = waiting[-1]
            if not others:
                done[id(current)] = waiting.pop()[0]
            elif id(needed := others.pop()) not in done and id(needed) not in path:  # The checks report a cycle.
                path.add(id(needed))
                waiting.append((needed, needs(needed)))
    return list(done.values())


def _needs(attachment: Attachment) -> list[str]:
    texts = [each.text for each in attachment.options if each.name in _NEED_EARLIER]
    if not texts:
        return []
    return list(dict.fromkeys([name.removeprefix("-") for name in ":".join(texts).split(":")]))[::-1]


def follow_changes(lowering: Lowering) -> None:
    """Carry raw options over to an absorbed player's heir, and report those that name something which has gone."""
    merged, game = lowering.scope.merged, lowering.game
    reader = merged.reader
    steps = {step.name for step in game.steps}
    lost_steps = merged.named_steps - steps
    if not (lost_steps or reader.removals or reader.names.removed):
        return
    attachments = {each.name for each in game.attachments}
    gone = lost_steps | {name for _, name in (*reader.removals, *reader.names.removed)}
    moved = _moved_steps(lowering)
    turns = lowering.variant.turns
    turns_changed_at = max((turns.position, *turns.given.values()), key=merged.rank)

    def removed_at(kind: str, name: str) -> Position | None:
        if kind == "step" and name in lost_steps:
            return reader.removals.get(("", name), turns_changed_at)
        if kind in ("condition", "trigger", "support", "attachment"):
            return None if name in attachments else reader.removals.get(("", name))
        kinds = {"effect": "terrain", "frontier": "price list", "rule": "offer"}
        return reader.names.removed.get((kinds.get(kind, kind), name))

    def followed(attachment: Attachment, option: Option) -> Option | None:
        text = option.text
        if option.name in ("when", "relationshipChange"):
            side, _, step = text.partition(":")
            if option.name == "when" and step in moved:
                return replace(option, value=f"{side}:{moved[step]}", count=None)
            if option.name == "relationshipChange" and side == step.partition(":")[0] and reader.names.removed:
                return None  # Between a player and the one that it has absorbed.
        if gone.isdisjoint(text.replace("-reset-", "").replace("-clear-", "").split(":")):
            return option
        for kind, name in vocabulary.references(attachment.kind, option):
            if at := removed_at(kind, name):
                message = f"this takes away the {kind} '{name}', which {attachment.name} names at {option.at}"
                lowering.fail(at, message, "remove or change that attachment too", "stranded")
        return option

    for attachment in game.attachments:
        attachment.options = [kept for each in attachment.options if (kept := followed(attachment, each))]


def _moved_steps(lowering: Lowering) -> dict[str, str]:
    sequence, moved = lowering.scope.sequence, {}
    for name, (heir, node) in lowering.scope.merged.absorbed_steps.items():
        spec = STEP.read(node, lowering.scope.reader)
        phase = spec and (spec.phase or sequence.phase_of(spec))
        heirs = [step.name for step in sequence.steps if step.player == heir and phase and step.phase == phase]
        if heirs and all(step.name != name for step in sequence.steps):
            moved[name] = heirs[0]
    return moved


def _plain(entries: Mapping[Text, Text]) -> dict[str, str]:
    return {str(key): str(text) for key, text in entries.items()}


def lower_texts(lowering: Lowering) -> None:
    raw, texts = lowering.variant.texts, lowering.texts
    texts.notifications = _plain(raw.notifications) | texts.notifications
    texts.politics = _plain(raw.politics) | texts.politics
    texts.actions = _plain(raw.actions) | texts.actions
    texts.tooltips = _plain(raw.tooltips) | texts.tooltips
    tab = _plain(raw.objectives)
    if lowering.scope.reader.removals or lowering.scope.reader.names.removed:
        tab = _without_removed(tab, lowering)
    groups = {key.partition(";")[2]: key for key in tab if key.startswith(_GROUP)}
    headings = sorted(lowering.tab, key=lambda heading: Text(heading) in lowering.variant.players)
    for place, heading in enumerate(headings):
        group = groups.get(heading) or f"{_GROUP}.{'z' if groups else ''}{place + 1:02};{heading.replace(';', ',')}"
        listed = [name for name in tab.get(group, "").split(";") if name]
        for player, attachment, text in lowering.tab[heading]:
            if attachment not in listed:
                listed.append(attachment)
            tab[f"{player};{attachment}"] = text
        tab[group] = ";".join(listed)
    prefix = objectives_prefix(lowering.game.name)
    texts.objectives = {key if key.startswith("Objectives.") else prefix + key: text for key, text in tab.items()}


def _without_removed(tab: dict[str, str], lowering: Lowering) -> dict[str, str]:
    holders = {each.name: each.attach_to for each in lowering.game.attachments}
    kept = {}
    for key, text in tab.items():
        player, _, name = key.partition(";")
        if key.startswith(_GROUP):
            if listed := [each for each in text.split(";") if each in holders]:
                kept[key] = ";".join(listed)
        elif not name or name in holders:
            kept[key if not name or Text(player) in lowering.variant.players else f"{holders[name]};{name}"] = text
    return kept
