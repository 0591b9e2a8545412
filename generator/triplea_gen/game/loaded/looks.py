"""Which of a unit's states play can bring about for each owner."""

from triplea_gen.diagnostics.findings import Position
from triplea_gen.game.loaded.ever import Ever, may_be
from triplea_gen.game.loaded.holdings import reachable_techs
from triplea_gen.game.loaded.loaded_game import LoadedGame
from triplea_gen.game.loaded.takeovers import Holding, Takeovers
from triplea_gen.game.loaded.unit_states import State, states_of

# The technologies behind each mark in a picture's name.
_TECHS = {
    "rockets": {"rocket"},
    "r": {"aARadar"},
    "lr": {"longRangeAir"},
    "jp": {"jetPower"},
    "hb": {"heavyBomber"},
    "ss": {"superSub"},
    "it": {"industrialTechnology", "increasedFactoryProduction"},
}


def reachable_looks(
    loaded: LoadedGame, takeovers: Takeovers | None = None
) -> dict[Holding, tuple[list[str], Position]]:
    """For each owner and unit, the pictures that play can call for, the plain one first."""
    takeovers = takeovers or Takeovers(loaded)
    abilities, techs = takeovers.abilities, reachable_techs(loaded)
    damaged = _damaged_units(takeovers, techs)

    def is_reached(state: State, name: str, player: str) -> bool:
        unit = abilities[name]
        is_wounded = unit.has("isTwoHit") or unit.most("hitPoints") > 1
        shows_damage = name in damaged or (
            is_wounded and state.condition == "hit" and not unit.has("whenHitPointsDamagedChangesInto")
        )
        fights = unit.most("attack") > 0 or unit.most("defense") > 0
        marks = (techs[player] & _TECHS[mark] and (fights or mark not in ("jp", "ss")) for mark in state.techs)
        return all(marks) and (shows_damage or not state.condition)

    states = {unit: states_of(unit, abilities[unit]) for unit in {unit for _, unit in takeovers.units}}
    return {
        (owner, unit): ([state.file for state in states[unit] if is_reached(state, unit, owner)], at)
        for (owner, unit), at in takeovers.units.items()
    }


def _damaged_units(takeovers: Takeovers, techs: dict[str, set[str]]) -> set[str]:
    """Those that start damaged, or that a bomber, a rocket or their capture can damage."""
    loaded, abilities, options = takeovers.loaded, takeovers.abilities, takeovers.unit_options
    damaged = {each.unit for each in loaded.game.placements if each.unit_damage > 0}
    damaged |= {name for name, unit in abilities.items() if unit.most("whenCapturedSustainsDamage") > 0}
    if may_be(loaded, "Damage From Bombing Done To Units Instead Of Territories"):
        advances = Ever(loaded, "TechAbilityAttachment")
        has_own_rockets = any(advances.values(name, "rocketDiceNumber") for name in loaded.technologies)
        for owner, name in takeovers.units:
            fires = abilities[name].has("isRocket", "isAA") and (has_own_rockets or "rocket" in techs[owner])
            if fires or abilities[name].has("isStrategicBomber"):
                damaged.update(options.fields(name, "bombingTargets") or abilities)
    return {name for name, unit in abilities.items() if name in damaged and unit.has("canBeDamaged", "isFactory")}
