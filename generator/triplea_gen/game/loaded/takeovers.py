"""Who can come to hold each unit and territory, once units are made, changed, given away and captured."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property

from triplea_gen.diagnostics.findings import Position
from triplea_gen.game.loaded.ever import Ever, may_be
from triplea_gen.game.loaded.holdings import captors, owned_units
from triplea_gen.game.loaded.loaded_game import LoadedGame
from triplea_gen.game.loaded.unit_states import unit_abilities
from triplea_gen.game.values import NOBODY

Holding = tuple[str, str]  # An owner and a unit.

_CHANGES_WITH_HITS = ("whenHitPointsDamagedChangesInto", "whenHitPointsRepairedChangesInto")


class Takeovers:
    """It follows who could fight whom and with what kind of unit, but not whether they can get there."""

    def __init__(self, loaded: LoadedGame) -> None:
        self.loaded = loaded
        self.abilities = unit_abilities(loaded)
        self.unit_options = Ever(loaded, "UnitAttachment")
        self.territory_options = Ever(loaded, "TerritoryAttachment")
        self._player_options = Ever(loaded, "PlayerAttachment")
        self._attackers = captors(loaded)
        self._earners = loaded.players_with("EndTurnDelegate")
        self._fighters: dict[bool, dict[str, None]] = {False: {}, True: {}}  # By whether they fight at sea.

    @cached_property
    def units(self) -> dict[Holding, Position]:
        """Each owner and unit that play can bring about, with the line that the unit comes from."""
        held = owned_units(self.loaded) | dict(self._free_units())
        sheltered = self._sheltered_units()
        known = -1
        while known != len(held):
            known = len(held)
            for owner, unit in held:
                if not self._is_infrastructure(unit) and not self.abilities[unit].has("isAir"):
                    self._fighters[self.abilities[unit].has("isSea")][owner] = None
            takers: dict[str, list[str]] = {}
            for (owner, unit), at in list(held.items()):
                if unit not in takers:
                    takers[unit] = [] if unit in sheltered else self._takers(unit)
                for holding in self._successors(owner, unit, takers[unit]):
                    if holding[1] in self.abilities:
                        held.setdefault(holding, at)
        return held

    def owners_of(self, territory: str) -> list[str]:
        """The first owner, and then each who can come to hold it."""
        owners = [self.loaded.owners.get(territory, NOBODY)]
        if self.units and territory not in self._closed:
            owners += self._conquerors(self.loaded.water.get(territory, False))
            owners += self.territory_options.fields(territory, "originalOwner")
        owners += [new for place, new, _ in self._handed_over if place == territory or place.lower() == "all"]
        return list(dict.fromkeys(owners))

    def _conquerors(self, at_sea: bool) -> list[str]:
        return [player for player in self._attackers if player in self._fighters[at_sea]]

    def _free_units(self) -> Iterator[tuple[Holding, Position]]:
        rules = Ever(self.loaded, "RulesAttachment")
        for player in sorted(self.loaded.players_with("NoPUPurchaseDelegate")):
            for value in rules.values(player, "productionPerXTerritories"):
                unit = value.fields[1] if len(value.fields) > 1 else "infantry"
                if unit in self.abilities:
                    yield (player, unit), value.at

    @cached_property
    def _handed_over(self) -> list[tuple[str, str, bool]]:
        """What triggers give away: the territory, its new owner, and whether what stands there is captured."""
        triggers = self.loaded.every_written("TriggerAttachment")
        lines = (value.fields for each in triggers for _, value in each.given.get("changeOwnership", ()))
        return [(fields[0], fields[2], fields[3].lower() == "true") for fields in lines]

    @cached_property
    def _closed(self) -> set[str]:
        """Territories that nobody can ever enter, such as boxes for markers."""
        linked = {name for border in self.loaded.borders for name in border}
        walls = {name: self.territory_options.values(name, "isImpassable") for name in self.loaded.water}
        return {
            name
            for name, values in walls.items()
            if name not in linked or (values and all(value.text.lower() == "true" for value in values))
        }

    def _sheltered_units(self) -> set[str]:
        """Those that only ever stand where nobody can enter."""
        game, places = self.loaded.game, defaultdict(set)
        for placement in game.placements:
            places[placement.unit].add(placement.territory)
        free = {result.name for rule in game.production_rules for result in rule.results}
        free |= {each.name for each in game.held_units}
        for trigger in self.loaded.every_written("TriggerAttachment"):
            free.update(trigger.names("purchase"))
            for _, value in trigger.given.get("placement", ()):
                for unit in value.names("unit"):
                    places[unit].update(value.names("territory"))
        for unit in self.abilities:
            free.update(self.unit_options.fields(unit, "createsUnitsList", "whenCapturedChangesInto"))
        out_of_reach = self._closed - {place for place, _, captures in self._handed_over if captures}
        return {unit for unit, where in places.items() if where <= out_of_reach and unit not in free}

    def _is_infrastructure(self, unit: str) -> bool:
        """An army that rules make infrastructure only for a while, to put off a battle, stays an army."""
        abilities = self.abilities[unit]
        is_undone = "false" in abilities.values.get("isInfrastructure", ())
        if is_undone and not self.loaded.unit(unit).flag("isInfrastructure"):
            return abilities.has("isFactory", "isAA")
        return abilities.has("isFactory", "isInfrastructure", "isAA")

    @cached_property
    def _receivers(self) -> list[str]:
        """Those who get captured land, and what stands on it, without taking it themselves."""
        options, sides = self.territory_options, self.loaded.sides
        first_owners = [*self.loaded.owners.values()]
        first_owners += [name for place in self.loaded.water for name in options.fields(place, "originalOwner")]
        fighting_sides = {side for player in self._attackers for side in sides.get(player, ())}
        seated = {name for place in self.loaded.water for name in options.fields(place, "capital")}
        liberated = [name for name in first_owners if name in seated and fighting_sides & sides.get(name, set())]
        heirs = [value.fields[-1] for at in self.loaded.water for value in options.values(at, "whenCapturedByGoesTo")]
        given = [new for _, new, captures in self._handed_over if captures]
        return list(dict.fromkeys([*liberated, *heirs, *given]))

    def _takers(self, unit: str) -> list[str]:
        abilities, takers = self.abilities[unit], []
        if may_be(self.loaded, "Capture Units On Entering Territory") and may_be(
            self.loaded, "On Entering Units Destroyed Instead Of Captured", False
        ):
            takers += self.unit_options.fields(unit, "canBeCapturedOnEnteringBy")
        if not self._is_infrastructure(unit):
            return takers
        at_sea = abilities.has("isSea")
        if not at_sea:
            takers += [*self._conquerors(at_sea), *self._receivers]
        elif any(self.loaded.water.get(each.target) for each in self.loaded.every("TerritoryAttachment")):
            takers += self._conquerors(at_sea)
        # A defender who wins keeps what the attacker brought along, and Neutral is no exception.
        is_barred = abilities.has("isAA") or not abilities.may_lack("canNotMoveDuringCombatMove")
        if abilities.most("movement") > 0 and not is_barred:
            takers += self._fighters[at_sea]
        return list(dict.fromkeys(takers))

    def _successors(self, owner: str, unit: str, takers: list[str]) -> Iterator[Holding]:
        options = self.unit_options
        made = options.values(unit, *_CHANGES_WITH_HITS)
        if owner in self._earners:
            made += options.values(unit, "createsUnitsList")
        yield from ((owner, value.fields[-1]) for value in made)
        if may_be(self.loaded, "Give Units By Territory"):
            heirs = self._player_options.fields(owner, "giveUnitControl")
            yield from ((heir, unit) for heir in options.fields(unit, "canBeGivenByTerritoryTo") if heir in heirs)
        is_lost_or_changed = options.values(
            unit, "destroyedWhenCapturedBy", "destroyedWhenCapturedFrom", "whenCapturedChangesInto"
        )
        for taker in (each for each in takers if each != owner):
            for spoil in self._spoils(owner, unit, taker) if is_lost_or_changed else [unit]:
                yield taker, spoil

    def _spoils(self, owner: str, unit: str, taker: str) -> list[str]:
        """What the taker is left with."""
        options = self.unit_options
        if not may_be(self.loaded, "Units Can Be Destroyed Instead Of Captured", False):
            if owner in options.fields(unit, "destroyedWhenCapturedFrom"):
                return []
            for value in options.values(unit, "destroyedWhenCapturedBy"):
                if (owner if value.fields[0] == "FROM" else taker) in value.fields:
                    return []
        switch = "Units Can Be Changed On Capture"
        for value in options.values(unit, "whenCapturedChangesInto") if may_be(self.loaded, switch) else ():
            fields = value.fields
            if len(fields) > 3 and fields[0] in ("any", owner) and fields[1] in ("any", taker):
                return fields[3::2] + ([unit] if may_be(self.loaded, switch, False) else [])
        return [unit]
