"""The keys of a test that set up a position. Each is read at once, so that its faults are found before any play."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, TypeVar

from triplea_gen.commands.ruletests.context import Context, counts_of
from triplea_gen.commands.ruletests.playthrough import Act, Playthrough
from triplea_gen.commands.ruletests.shapes import Garrison
from triplea_gen.commands.ruletests.spec import Stage
from triplea_gen.diagnostics.findings import Position
from triplea_gen.language.meaning import MARKER
from triplea_gen.language.readings import boxes_asked
from triplea_gen.language.shapes import NUMBER, YES_NO, Skip
from triplea_gen.language.tree.nodes import Text

if TYPE_CHECKING:
    from triplea_gen.engine.session import Session

T = TypeVar("T")

_ENGINE_WAR = "default_war_relation"


def _arranging(at: Position, changes: Iterable[T], make: "Callable[[Session, T], object]") -> Act:
    listed = list(changes)

    def arrange(play: Playthrough) -> None:
        play.in_stretch = False
        for change in listed:
            make(play.game, change)

    return Act(at, arrange)


def owners(context: Context, stage: Stage) -> Act:
    at = stage.where("owners")
    changes = [(place, owner) for owner, places in context.each_owner(stage.owners, at) for place in places]
    return _arranging(at, changes, lambda game, change: game.hand_over(*change))


def clear(context: Context, stage: Stage) -> Act:
    return _arranging(stage.where("clear"), stage.clear or (), lambda game, place: game.clear(place))


def units(context: Context, stage: Stage) -> Act:
    def station(game: "Session", change: tuple[str, str | None, Garrison]) -> None:
        place, player, garrison = change
        if not garrison.adds:
            game.set_units(place, player, {})
        for stack in garrison.stacks:
            game.add_units(place, player, {stack.unit: stack.count}, stack.hits, stack.damage)

    at = stage.where("units")
    changes = [
        (place, player, garrison)
        for player, garrisons in context.each_owner(stage.units, at)
        for places, garrison in garrisons
        for place in places
    ]
    return _arranging(at, changes, station)


def hand(context: Context, stage: Stage) -> Act:
    at = stage.where("hand")
    changes = [(player, counts_of(stacks)) for player, stacks in context.each_player(stage.hand, at)]
    return _arranging(at, changes, lambda game, change: game.set_held(*change))


def money(context: Context, stage: Stage) -> Act:
    at = stage.where("money")
    return _arranging(at, context.each_player(stage.money, at), lambda game, change: game.set_resource(*change))


def resources(context: Context, stage: Stage) -> Act:
    at = stage.where("resources")
    changes = [
        (player, amount, str(name))
        for player, amounts in context.each_player(stage.resources, at)
        for name, amount in amounts.items()
    ]
    return _arranging(at, changes, lambda game, change: game.set_resource(*change))


def war(context: Context, stage: Stage) -> Act:
    at = stage.where("war")
    kinds = [each for each in context.game.attachments if each.kind == "RelationshipTypeAttachment"]
    kind = next((each.attach_to for each in kinds if (each.value("archeType") or "").lower() == "war"), _ENGINE_WAR)
    changes = [
        (player, enemy, str(kind))
        for player, enemies in context.each_player(stage.war, at)
        for enemy in enemies
        if enemy != player
    ]
    return _arranging(at, changes, lambda game, change: game.set_relationship(*change))


def relationships(context: Context, stage: Stage) -> Act:
    at = stage.where("relationships")
    changes = [
        (player, other, str(kind))
        for player, standings in context.each_player(stage.relationships, at)
        for others, kind in standings
        for other in others
        if other != player
    ]
    return _arranging(at, changes, lambda game, change: game.set_relationship(*change))


def techs(context: Context, stage: Stage) -> Act:
    at = stage.where("techs")
    changes = [(player, str(name)) for player, names in context.each_player(stage.techs, at) for name in names]
    return _arranging(at, changes, lambda game, change: game.set_tech(*change))


def _switches(context: Context, flag: str, at: Position) -> list[str]:
    if not (switches := context.scope.switches.get(flag)):
        context.fail(at, f"no rule of this game uses '{flag}'", "setting it would change nothing")
    return [attachment for _, attachment in switches]


def flags(context: Context, stage: Stage) -> Act:
    changes = [(switch, on) for flag, on in stage.flags.items() for switch in _switches(context, flag, flag.at)]
    return _arranging(stage.where("flags"), changes, lambda game, change: game.set_switch(*change))


def tokens(context: Context, stage: Stage) -> Act:
    at = stage.where("tokens")
    switches = [
        switch
        for players, labels in context.groups(stage.tokens, at)
        for flag in context.token_flags(players, labels).values()
        for switch in _switches(context, flag, at)
    ]
    return _arranging(at, switches, lambda game, switch: game.set_switch(switch, True))


def tracks(context: Context, stage: Stage) -> Act:
    declared = context.scope.variant.tracks
    changes = [(str(name), str(declared[name].owner), {MARKER: number}) for name, number in stage.tracks.items()]
    return _arranging(stage.where("tracks"), changes, lambda game, change: game.set_units(*change))


def _properties(context: Context, name: Text, text: Text) -> list[tuple[str, bool | int | str]]:
    boxes = boxes_asked(context.scope.reader).get(name)
    if boxes is None:
        return [(str(name), _option_value(context, name, text))]
    if not text.isdecimal() or not boxes.least <= int(text) <= boxes.most:
        context.fail(
            text.at, f"players cannot choose '{text}' for {name}", f"choose from {boxes.least} to {boxes.most}"
        )
    return list(boxes.ticked_for(int(text)).items())


def options(context: Context, stage: Stage) -> Act:
    changes = [change for name, text in stage.options.items() for change in _properties(context, name, text)]
    return _arranging(stage.where("options"), changes, lambda game, change: game.set_property(*change))


def _option_value(context: Context, name: str, text: Text) -> bool | int | str:
    """Of the same type as the value that the game gives the option."""
    present = context.game.setting(name) or ""
    shape = YES_NO if present in ("true", "false") else NUMBER if present.lstrip("-").isdigit() else None
    value = shape.read(text, context.scope.reader) if shape else str(text)
    if value is None:
        raise Skip
    return value
