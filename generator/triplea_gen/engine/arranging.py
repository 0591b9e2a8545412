"""Set up a position directly, as the game's edit mode does. No rule is asked, and none fires."""

from collections.abc import Collection
from dataclasses import replace

from triplea_gen.engine.dialects import ability, changes, dialect
from triplea_gen.engine.java import (
    Java,
    call_private,
    each,
    engine_class,
    java_class,
    java_list,
    java_set,
    peek,
    poke,
    unwrapped,
)
from triplea_gen.engine.records import Impossible, UnitCounts
from triplea_gen.engine.snapshot import name_of
from triplea_gen.engine.stepping import Stepping
from triplea_gen.game.values import MONEY


class Arranging(Stepping):
    def _edit(self, change: Java) -> None:
        self._allow_changes()
        self._bridge.addChange(change)

    def _allow_changes(self) -> None:
        """The history takes changes only within a step."""
        journal = self._bridge.journal
        if not isinstance(peek(journal.history, "current"), engine_class("engine.history.Event")):
            if not self._inside:
                self._open_history()
            journal.history.startEvent("The position is arranged")

    def _is_works(self, unit: Java) -> bool:
        """A factory, a base or the like. Global 1940 makes armies infrastructure too, for its politics steps."""
        is_army = self._inside and self.step().kind == "politics" and ability(unit, "movement") > 0
        return bool(ability(unit, "isInfrastructure")) and not is_army

    def _owner(self, player: str | None) -> Java:
        return dialect().nobody(self.data) if player is None else self._player(player)

    def _units(self, territory: str, player: str | None, kind: str | None = None) -> list[Java]:
        return [
            unit
            for unit in dialect().units_of(self._territory(territory))
            if name_of(unit.getOwner()) == player and kind in (None, unit.getType().getName())
        ]

    def _some_units(self, territory: str, player: str | None, kind: str, count: int) -> list[Java]:
        """All such units, of which there must be at least `count`."""
        found = self._units(territory, player, kind)
        if len(found) < count:
            raise Impossible(f"{territory} holds {len(found)} {kind} of {player or 'nobody'}, not {count}")
        return found

    def _create(self, player: str | None, units: UnitCounts, hits: int = 0, damage: int = 0) -> list[Java]:
        owner = self._owner(player)
        made = [unit for kind, count in units.items() for unit in each(self._unit_type(kind).create(count, owner))]
        for unit in made if hits or damage else ():
            unit.setHits(hits)
            unit.setUnitDamage(damage)
        return made

    def set_owner(self, territory: str, player: str | None) -> None:
        """Change who owns a territory. Its units stay, and stay their owners'."""
        self._edit(changes().changeOwner(self._territory(territory), self._owner(player)))

    def hand_over(self, territory: str, player: str | None) -> None:
        """Change the owner so that it lasts: those not allied to it lose their forces there, and their factories to it.

        Units that are left in an enemy's land take it back in their next battle step.
        """
        site, owner, tracker = self._territory(territory), self._owner(player), self.data.getRelationshipTracker()
        others = [unit for unit in dialect().units_of(site) if not tracker.isAllied(owner, unit.getOwner())]
        works = [unit for unit in others if self._is_works(unit)]
        self._edit(changes().removeUnits(site, java_list(unit for unit in others if unit not in works)))
        self._edit(changes().changeOwner(java_list(works), owner, site))
        self.set_owner(territory, player)

    def capture(self, territory: str, player: str) -> None:
        """Destroy the enemies there, then take it by the engine's rules: looting, liberation, captured factories."""
        site, captor = self._territory(territory), self._player(player)
        tracker = self.data.getRelationshipTracker()
        defenders = [
            unit
            for unit in dialect().units_of(site)
            if tracker.isAtWar(captor, unit.getOwner()) and not self._is_works(unit)
        ]
        self._edit(changes().removeUnits(site, java_list(defenders)))
        battles = engine_class("triplea.delegate.AbstractMoveDelegate").getBattleTracker(self.data)
        battles.takeOver(site, captor, self._bridge.java, None, None)

    def add_units(self, territory: str, player: str | None, units: UnitCounts, hits: int = 0, damage: int = 0) -> None:
        """Land units put at sea board that player's transports there."""
        site, made = self._territory(territory), self._create(player, units, hits, damage)
        self._edit(changes().addUnits(site, java_list(made)))
        for unit in made:
            if self._is_works(unit):
                self._edit(changes().unitPropertyChange(unit, unit.getOwner(), "originalOwner"))
        if site.isWater():
            self._board([unit for unit in made if is_land(unit)], self._units(territory, player))

    def _board(self, cargo: list[Java], fleet: list[Java]) -> None:
        if cargo:
            ships = [unit for unit in fleet if ability(unit, "isSea")]
            loads = load_onto(cargo, ships)
            for unit in each(loads.keySet()):
                self._edit(changes().unitPropertyChange(unit, loads.get(unit), "transportedBy"))

    def set_units(self, territory: str, player: str | None, units: UnitCounts) -> None:
        """Replace one player's units in a territory."""
        self._edit(changes().removeUnits(self._territory(territory), java_list(self._units(territory, player))))
        self.add_units(territory, player, units)

    def clear(self, territory: str) -> None:
        """Remove everyone's units."""
        site = self._territory(territory)
        self._edit(changes().removeUnits(site, java_list(dialect().units_of(site))))

    def set_held(self, player: str, units: UnitCounts) -> None:
        """Replace the units that a player has yet to place."""
        holder = self._player(player)
        self._edit(changes().removeUnits(holder, java_list(dialect().units_of(holder))))
        self._edit(changes().addUnits(holder, java_list(self._create(player, units))))

    def set_resource(self, player: str, amount: int, resource: str = MONEY) -> None:
        holder = self._player(player)
        kinds = [kind for kind in each(self.data.getResourceList().getResources()) if kind.getName() == resource]
        if not kinds:
            raise Impossible(f"the game has no resource '{resource}'")
        change = amount - holder.getResources().getQuantity(kinds[0])
        self._edit(changes().changeResourcesChange(holder, kinds[0], change))

    def set_relationship(self, first: str, second: str, relationship: str) -> None:
        kind = self.data.getRelationshipTypeList().getRelationshipType(relationship)
        if kind is None:
            raise Impossible(f"the game has no relationship '{relationship}'")
        one, other = self._player(first), self._player(second)
        present = self.data.getRelationshipTracker().getRelationshipType(one, other)
        self._edit(changes().relationshipChange(one, other, present, kind))

    def set_tech(self, player: str, tech: str, known: bool = True) -> None:
        frontier = self.data.getTechnologyFrontier()
        advance = unwrapped(frontier.getAdvanceByName(tech)) or unwrapped(frontier.getAdvanceByProperty(tech))
        if advance is None:
            raise Impossible(f"the game has no technology '{tech}'")
        self._allow_changes()
        method = "addAdvance" if known else "removeAdvance"
        tracker = engine_class("triplea.delegate.TechTracker")
        call_private(tracker, method, None, self._player(player), self._bridge.java, advance)

    def set_switch(self, condition: str, on: bool) -> None:
        self.set_option(condition, "switch", str(on).lower())

    def set_option(self, attachment: str, option: str, value: str) -> None:
        """Set an option of a condition, trigger or action, as a trigger would."""
        self._edit(changes().attachmentPropertyChange(self._attachment(attachment), value, option))

    def set_property(self, name: str, value: bool | int | str) -> None:
        """Set a game option, as a player does before the game starts."""
        boxed = {bool: "Boolean", int: "Integer", str: "String"}[type(value)]
        setting = java_class(f"java.lang.{boxed}")(value)
        if (editable := peek(self.data.getProperties(), "editableProperties").get(name)) is not None:
            editable.setValue(setting)
        else:
            self.data.getProperties().set(name, setting)

    def switch_off(self, players: Collection[str]) -> None:
        """Untick players in the set-up screen, which takes their steps out of the game. Call it before `set_up`."""
        seats = [self._player(name) for name in players]
        for seat in seats:
            if not seat.getCanBeDisabled():
                raise Impossible(f"{seat.getName()} cannot be switched off")
            poke(seat, "isDisabled", True)
        game_data = engine_class("engine.data.GameData")
        call_private(game_data, "removePlayerStepsFromSequence", self.data, java_set(seats))
        steps = [step for step in self._catalogue.steps if step.player not in players]
        self._catalogue = replace(self._catalogue, steps=steps)  # Other games share the first.


def is_land(unit: Java) -> bool:
    return not ability(unit, "isSea") and not ability(unit, "isAir")


def load_onto(cargo: list[Java], carriers: list[Java]) -> Java:
    """The engine's own map of each unit that fits to its transport."""
    able = [unit for unit in carriers if ability(unit, "transportCapacity") > 0]
    return engine_class("triplea.util.TransportUtils").mapTransportsToLoad(java_list(cargo), java_list(able))
