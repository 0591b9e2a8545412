"""A unit that is `like` another is treated as that one wherever the game describes units from outside."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from triplea_gen.compiler.context import Lowering, slug
from triplea_gen.diagnostics import limits
from triplea_gen.diagnostics.findings import Position
from triplea_gen.game import vocabulary
from triplea_gen.game.loaded.option_values import fields_of
from triplea_gen.game.model import Attachment, Option
from triplea_gen.language.names import Ref
from triplea_gen.language.tree.nodes import Items, Node, Table, table_in

# Options that say how a type fares. Those that make, consume or count units mean just the type that they name.
_LISTS = {
    *("excludedUnits", "attackingLimit", "movementLimit", "placementLimit", "suicideAttackTargets", "unitType"),
    *("airborneBases", "airborneTargettedByAA", "airborneTypes", "combatDefenseEffect", "combatOffenseEffect"),
    *("movementCostModifier", "noBlitz", "unitsNotAllowed", "bombingTargets", "canInvadeOnlyFrom", "canNotTarget"),
    *("canNotBeTargetedBy", "repairsUnits", "targetsAA", "willNotFireIfPresent"),
}
_ONE_TO_A_LINE = {
    *("airAttackBonus", "airborneCapacity", "airDefenseBonus", "attackBonus", "attackRollsBonus", "bombingBonus"),
    *("defenseBonus", "defenseRollsBonus", "movementBonus", "productionBonus", "radarBonus", "rocketDiceNumber"),
    *("unitAbilitiesGained", "givesMovement", "receivesAbilityWhenWith", "requiresUnits", "requiresUnitsToMove"),
}


def follow_likes(lowering: Lowering, generated: Collection[str]) -> None:
    """Runs once every trigger is written. The `generated` attachments name just the units that their rules do."""
    support_copies: dict[str, list[str]] = {}
    for copy, model in copies_in_order(lowering):
        lowering.spend(limits.NAMES, len(lowering.game.attachments), model.at)
        apart = _supports_that_name(lowering, copy)
        written = [each for each in lowering.game.attachments if each.name not in generated]
        for attachment in [each for each in written if each.at not in apart]:
            is_given = attachment.kind == "UnitSupportAttachment" and attachment.attach_to == model
            if is_given and is_known_to(lowering, attachment.at, model):
                name = f"{attachment.name}_{slug(copy)}"
                lowering.attach(attachment.java_class, copy, attachment.at, attachment.options, name)
                support_copies.setdefault(attachment.name, []).append(name)
        for attachment in [each for each in lowering.game.attachments if each.at not in apart]:
            if attachment.name not in generated:
                _add_mentions(lowering, attachment, copy, model)
    for trigger in lowering.game.attachments if support_copies else ():
        for line in [each for each in trigger.options if each.name == "support"]:
            names = [
                ("-" if name.startswith("-") else "") + copy
                for name in fields_of(line.text)
                for copy in _copies_of(name.removeprefix("-"), support_copies)
            ]
            trigger.options += [Option("support", ":".join(names), at=line.at)] if names else []


def _copies_of(support: str, copies: dict[str, list[str]]) -> list[str]:
    return [name for copy in copies.get(support, ()) for name in (copy, *_copies_of(copy, copies))]


def copies_in_order(lowering: Lowering) -> list[tuple[str, Ref]]:
    """Each unit with its model, after that model's own pair."""
    models = {str(name): unit.like for name, unit in lowering.variant.units.items() if unit.like}

    def depth(name: str) -> int:
        chain = [name]
        while chain[-1] in models and models[chain[-1]] not in chain:
            chain.append(models[chain[-1]])
        return len(chain)

    return sorted(models.items(), key=lambda pair: depth(pair[0]))


def is_known_to(lowering: Lowering, mention: Position, model: Ref) -> bool:
    """What a later variant says of the model is about the model alone."""
    rank = lowering.scope.merged.rank
    return rank(mention)[0] <= rank(model.at)[0]


def _supports_that_name(lowering: Lowering, copy: str) -> set[Position]:
    """Their author has said how the copy fares, if only under `except`."""
    tree = lowering.scope.reader.tree
    return {label.at for label in lowering.variant.supports if copy in _names_in(table_in(tree, "supports", label))}


def _names_in(node: Node) -> Iterator[str]:
    if isinstance(node, Table | Items):
        for inner in node.values() if isinstance(node, Table) else node:
            yield from _names_in(inner)
    elif isinstance(node, Ref):
        yield node


def _add_mentions(lowering: Lowering, attachment: Attachment, copy: str, model: Ref) -> None:
    lines = [each for each in attachment.options if each.name in _LISTS or each.name in _ONE_TO_A_LINE]
    settled = {each.name for each in lines if copy in fields_of(each.text)}
    for line in lines:
        if line.name in settled or model not in fields_of(line.text) or not is_known_to(lowering, line.at, model):
            continue
        if ("unit", model) not in vocabulary.references(attachment.kind, line):
            continue
        place = next(index for index, each in enumerate(attachment.options) if each is line)
        if line.name in _LISTS:
            attachment.options[place] = replace(line, value=f"{line.value}:{copy}")
        elif line.name == "givesMovement":
            attachment.options.insert(place + 1, Option(line.name, f"{fields_of(line.text)[0]}:{copy}", at=line.at))
        elif twin := vocabulary.rewrite(
            attachment.kind, line, lambda *named: copy if named == ("unit", model) else named[1]
        ):
            attachment.options.insert(place + 1, twin)
