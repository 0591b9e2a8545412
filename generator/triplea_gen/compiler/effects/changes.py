"""Effects that give an attachment's options new values during play."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from triplea_gen.compiler.context import Lowering, option
from triplea_gen.compiler.effects.planning import Planning
from triplea_gen.compiler.plan import Operation, OperationKind, Plan, SetFlag
from triplea_gen.compiler.world import attach_to_player, player_attachment_kind
from triplea_gen.diagnostics.suggest import choice_hint
from triplea_gen.game import vocabulary
from triplea_gen.game.model import Option
from triplea_gen.language import facts
from triplea_gen.language.spec.effects import Change, Effect

# An option that changes nothing, to give a target the attachment that a trigger needs to find.
_HARMLESS = {
    "PlayerAttachment": ("destroysPUs", "false"),
    "RulesAttachment": ("placementAnyTerritory", "false"),
    "TechAttachment": ("techCost", "5"),
    "TerritoryAttachment": ("production", "0"),
}
# Raw conditions read a territory's original owner, and any test of war reads what kind a relationship is.
_WRITES: dict[OperationKind, Callable[[Sequence[str]], facts.Facts]] = {
    "territoryProperty": facts.owners,
    "relationshipTypeProperty": lambda _: facts.RELATIONSHIPS,
}


class _Targets(NamedTuple):
    names: Sequence[str] | None
    kind: str  # The class of their attachments.
    listing: str  # The trigger's option that names them.
    setter: OperationKind


def change(planning: Planning, effect: Effect) -> list[Plan]:
    lowering, change = planning.lowering, effect.change
    assert change
    if not change.given.keys() - {"options", "add"}:
        hint = "add one of units, territories, players, terrain or relationships"
        raise lowering.fail(change.position, "what does this change?", hint, "missing-key")
    noted = [SetFlag(*each) for each in lowering.scope.meaning.printed.flags_after(change).items()]
    return [*_of_things(lowering, change), *_of_players(lowering, change), *noted]


def _of_things(lowering: Lowering, change: Change) -> Iterator[Operation]:
    at = change.position
    for names, kind, listing, setter in (
        _Targets(change.units, "UnitAttachment", "unitType", "unitProperty"),
        _Targets(change.territories, "TerritoryAttachment", "territories", "territoryProperty"),
        _Targets(change.terrain, "TerritoryEffectAttachment", "territoryEffects", "territoryEffectProperty"),
        _Targets(change.relationships, "RelationshipTypeAttachment", "relationshipTypes", "relationshipTypeProperty"),
    ):
        if names:
            for name in names if kind in _HARMLESS else ():
                if not lowering.find(kind, name):
                    lowering.attach(kind, name, at, [option(*_HARMLESS[kind], at)])
            settings = _settings(lowering, kind, setter, change.options, change)
            writes = _WRITES[setter](names) if setter in _WRITES else facts.NONE
            yield Operation(setter, [option(listing, names, at), *settings], writes=writes)


def _of_players(lowering: Lowering, change: Change) -> Iterator[Operation]:
    at = change.position
    kinds = [player_attachment_kind(each.name) for each in change.options]
    for kind in dict.fromkeys(kinds) if change.players else ():
        for player in change.players or ():
            if not lowering.find(kind, player):
                attach_to_player(lowering, player, [option(*_HARMLESS[kind], at)], at)
        spec = vocabulary.attachment_classes()[kind]
        options = [each for each, its_kind in zip(change.options, kinds, strict=True) if its_kind == kind]
        attachment = option("playerAttachmentName", kind, at, spec.name or spec.prefixes[0])
        writes = facts.TECHNOLOGY if kind == "TechAttachment" else facts.NONE
        settings = _settings(lowering, kind, "playerProperty", options, change)
        yield Operation("playerProperty", [attachment, *settings], tuple(change.players or ()), writes=writes)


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
        settings.append(option(setter, each.name, each.at, f"-reset-{each.text}" if starts_afresh else each.text))
    return settings
