"""Which of a unit's states play can bring about for each owner."""

from triplea_gen.diagnostics.findings import Position
from triplea_gen.game.loaded.holdings import captors, owned_units, reachable_techs
from triplea_gen.game.loaded.loaded_game import LoadedGame
from triplea_gen.game.loaded.unit_states import Abilities, State, states_of, unit_abilities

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


def reachable_looks(loaded: LoadedGame) -> dict[tuple[str, str], tuple[list[str], Position]]:
    """For each owner and unit, the pictures that play can call for, the plain one first."""
    abilities, owned = unit_abilities(loaded), owned_units(loaded)
    takers, techs = captors(loaded), reachable_techs(loaded)
    for (_, unit), at in list(owned.items()):
        for taker in takers if _can_be_captured(abilities[unit]) else ():
            owned.setdefault((taker, unit), at)
    bombing = (loaded.game.setting("Damage From Bombing Done To Units Instead Of Territories") or "").lower() == "true"

    def is_reached(state: State, unit: Abilities, player: str) -> bool:
        is_wounded = unit.has("isTwoHit") or unit.most("hitPoints") > 1
        shows_damage = (bombing and unit.has("canBeDamaged", "isFactory")) or (
            is_wounded and state.condition == "hit" and not unit.has("whenHitPointsDamagedChangesInto")
        )
        fights = unit.most("attack") > 0 or unit.most("defense") > 0
        marks = (techs[player] & _TECHS[mark] and (fights or mark not in ("jp", "ss")) for mark in state.techs)
        return all(marks) and (shows_damage or not state.condition)

    states = {unit: states_of(unit, abilities[unit]) for _, unit in owned}
    return {
        (owner, unit): ([state.file for state in states[unit] if is_reached(state, abilities[unit], owner)], at)
        for (owner, unit), at in owned.items()
    }


def _can_be_captured(unit: Abilities) -> bool:
    is_lost = unit.has("destroyedWhenCapturedBy", "destroyedWhenCapturedFrom", "whenCapturedChangesInto")
    return unit.has("isFactory", "isInfrastructure", "isAA") and not unit.has("isSea", "isAir") and not is_lost
