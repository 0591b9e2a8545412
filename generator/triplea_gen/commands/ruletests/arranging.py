"""The keys of a test that set up a position. Each is the method of that name, and lists calls on the game."""

from collections.abc import Iterator
from typing import Any

from triplea_gen.commands.ruletests.context import Context, counts_of
from triplea_gen.commands.ruletests.playthrough import Act, Playthrough
from triplea_gen.commands.ruletests.spec import Stage
from triplea_gen.diagnostics.findings import Position
from triplea_gen.language.meaning import MARKER
from triplea_gen.language.shapes import NUMBER, YES_NO, Skip

Calls = Iterator[tuple[Any, ...]]  # A method of `Session`, then its arguments.

_ENGINE_WAR = "default_war_relation"


class Arrangements:
    def __init__(self, context: Context, stage: Stage, at: Position) -> None:
        self._context, self._stage, self._at = context, stage, at

    def _act(self, name: str) -> Act:
        calls = list(getattr(self, name)())

        def arrange(play: Playthrough) -> None:
            play.in_stretch = False
            for method, *arguments in calls:
                getattr(play.game, method)(*arguments)

        return Act(self._at, arrange)

    def owners(self) -> Calls:
        for owner, places in self._context.each_owner(self._stage.owners, self._at):
            yield from (("hand_over", place, owner) for place in places)

    def clear(self) -> Calls:
        yield from (("clear", place) for place in self._stage.clear or ())

    def units(self) -> Calls:
        for player, garrisons in self._context.each_owner(self._stage.units, self._at):
            for place, garrison in ((place, garrison) for places, garrison in garrisons for place in places):
                if not garrison.adds:
                    yield "set_units", place, player, {}
                for stack in garrison.stacks:
                    yield "add_units", place, player, {stack.unit: stack.count}, stack.hits, stack.damage

    def hand(self) -> Calls:
        for player, stacks in self._context.each_player(self._stage.hand, self._at):
            yield "set_held", player, counts_of(stacks)

    def money(self) -> Calls:
        yield from (("set_resource", *each) for each in self._context.each_player(self._stage.money, self._at))

    def resources(self) -> Calls:
        for player, amounts in self._context.each_player(self._stage.resources, self._at):
            yield from (("set_resource", player, amount, str(name)) for name, amount in amounts.items())

    def war(self) -> Calls:
        kinds = [each for each in self._context.game.attachments if each.kind == "RelationshipTypeAttachment"]
        war = next((each.attach_to for each in kinds if (each.value("archeType") or "").lower() == "war"), _ENGINE_WAR)
        for player, enemies in self._context.each_player(self._stage.war, self._at):
            yield from (("set_relationship", player, enemy, str(war)) for enemy in enemies if enemy != player)

    def relationships(self) -> Calls:
        for player, standings in self._context.each_player(self._stage.relationships, self._at):
            for others, kind in standings:
                yield from (("set_relationship", player, other, str(kind)) for other in others if other != player)

    def techs(self) -> Calls:
        for player, names in self._context.each_player(self._stage.techs, self._at):
            yield from (("set_tech", player, str(name)) for name in names)

    def _switches(self, flag: str, on: bool, at: Position) -> Calls:
        if not (switches := self._context.scope.switches.get(flag)):
            self._context.fail(at, f"no rule of this game uses '{flag}'", "setting it would change nothing")
        yield from (("set_switch", attachment, on) for _, attachment in switches)

    def flags(self) -> Calls:
        for flag, on in self._stage.flags.items():
            yield from self._switches(flag, on, flag.at)

    def tokens(self) -> Calls:
        for players, labels in self._context.groups(self._stage.tokens, self._at):
            for flag in self._context.token_flags(players, labels).values():
                yield from self._switches(flag, True, self._at)

    def tracks(self) -> Calls:
        for name, number in self._stage.tracks.items():
            yield "set_units", str(name), str(self._context.scope.variant.tracks[name].owner), {MARKER: number}

    def options(self) -> Calls:
        for name, text in self._stage.options.items():
            present = self._context.game.setting(name) or ""
            shape = YES_NO if present in ("true", "false") else NUMBER if present.lstrip("-").isdigit() else None
            value = shape.read(text, self._context.scope.reader) if shape else str(text)
            if value is None:
                raise Skip
            yield "set_property", str(name), value


KEYS = [name for name in vars(Arrangements) if not name.startswith("_")]


def arrangement(context: Context, stage: Stage, name: str) -> Act:
    return Arrangements(context, stage, stage.where(name))._act(name)
