"""Effects that give an attachment's options new values during play."""

from collections.abc import Iterator, Sequence

from triplea_gen.compiler.context import Lowering, option
from triplea_gen.compiler.plan import Operation
from triplea_gen.compiler.world import attach_to_player, player_attachment_kind
from triplea_gen.diagnostics.suggest import choice_hint
from triplea_gen.game import vocabulary
from triplea_gen.game.model import Option
from triplea_gen.language.spec.effects import Change

# By key of `change`: the attachment's class, and the trigger options that name its targets and their new values.
_TARGETS = {
    "units": ("UnitAttachment", "unitType", "unitProperty"),
    "territories": ("TerritoryAttachment", "territories", "territoryProperty"),
    "terrain": ("TerritoryEffectAttachment", "territoryEffects", "territoryEffectProperty"),
    "relationships": ("RelationshipTypeAttachment", "relationshipTypes", "relationshipTypeProperty"),
}
# An option that changes nothing, to give a target the attachment that a trigger needs to find.
_HARMLESS = {
    "PlayerAttachment": ("destroysPUs", "false"),
    "RulesAttachment": ("placementAnyTerritory", "false"),
    "TechAttachment": ("techCost", "5"),
    "TerritoryAttachment": ("production", "0"),
}


def changes(lowering: Lowering, change: Change) -> Iterator[Operation]:
    at = change.position
    if not change.given.keys() & {*_TARGETS, "players"}:
        hint = "add one of units, territories, players, terrain or relationships"
        raise lowering.fail(at, "what does this change?", hint, "missing-key")
    for key, (kind, listing, setter) in _TARGETS.items():
        if targets := getattr(change, key):
            for target in targets if kind in _HARMLESS else ():
                if not lowering.find(kind, target):
                    lowering.attach(kind, target, at, [option(*_HARMLESS[kind], at)])
            yield Operation(
                setter, [option(listing, targets, at), *_settings(lowering, kind, setter, change.options, change)]
            )
    kinds = [player_attachment_kind(each.name) for each in change.options]
    for kind in dict.fromkeys(kinds) if change.players else ():
        for player in change.players or ():
            if not lowering.find(kind, player):
                attach_to_player(lowering, player, [option(*_HARMLESS[kind], at)], at)
        spec = vocabulary.attachment_classes()[kind]
        options = [each for each, its_kind in zip(change.options, kinds, strict=True) if its_kind == kind]
        attachment = option("playerAttachmentName", kind, at, spec.name or spec.prefixes[0])
        writes = frozenset([("technology",)] if kind == "TechAttachment" else [])
        settings = _settings(lowering, kind, "playerProperty", options, change)
        yield Operation("playerProperty", [attachment, *settings], tuple(change.players or ()), writes)


def _settings(lowering: Lowering, kind: str, setter: str, options: Sequence[Option], change: Change) -> list[Option]:
    settings, cleared = [], set()
    for each in options:
        spec = vocabulary.option_spec(kind, each.name)
        if spec is None:
            hint = choice_hint(each.name, list(vocabulary.options(kind)))[:300]
            raise lowering.fail(each.at, f"a {kind} has no option '{each.name}'", hint, "unknown-name")
        # A list option appends unless told to start afresh. The engine skips a value that it thinks is there already.
        starts_afresh = not each.text or (spec.appends and not change.add and each.name not in cleared)
        cleared.add(each.name)
        settings.append(option(setter, each.name, each.at, "-reset-" * starts_afresh + each.text))
    return settings
