"""What each player of a game can come to own, and how each unit can come to look."""

from collections import defaultdict

from triplea_gen.art.states import Abilities, State, states_of, unit_abilities
from triplea_gen.diagnostics.findings import Position
from triplea_gen.game.holdings import buying_rules, of_kind, players_of
from triplea_gen.game.model import Game
from triplea_gen.game.values import NOBODY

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


def owned_units(game: Game) -> dict[tuple[str, str], Position]:
    """Each owner and unit that play can bring about, with the line that first does so."""
    units = {unit.name for unit in game.units}
    owned: dict[tuple[str, str], Position] = {}

    def own(player: str, names: list[str], at: Position) -> None:
        for name in names:
            if name in units:
                owned.setdefault((player, name), at)

    for placement in game.placements:
        own(placement.owner or NOBODY, [placement.unit] * (placement.quantity > 0), placement.at)
    for held in game.held_units:
        own(held.player, [held.name], held.at)
    buying = {each.name for each in game.delegates if each.java_class.endswith("PurchaseDelegate")}
    buyers = {step.player for step in game.steps if step.delegate in buying}
    for player, rules in buying_rules(game).items():
        for result in (result for rule in rules for result in rule.results if player in buyers):
            own(player, [result.name], result.at)
    for trigger in of_kind(game, "TriggerAttachment"):
        for option in (each for each in trigger.options if each.name in ("placement", "purchase")):
            for player in players_of(trigger):
                own(player, option.value.split(":"), option.at)
    return owned


def _captors(game: Game) -> list[str]:
    """The players who have a combat move, and so can take a factory."""
    steps = (step for step in game.steps if step.name.endswith("CombatMove") and "NonCombat" not in step.name)
    return list(dict.fromkeys(step.player for step in steps if step.player))


def reachable_looks(game: Game) -> dict[tuple[str, str], tuple[list[str], Position]]:
    """For each owner and unit, the pictures that play can call for, the plain one first."""
    abilities, owned, takers, techs = unit_abilities(game), owned_units(game), _captors(game), _reachable_techs(game)
    for (_, unit), at in list(owned.items()):
        for taker in takers if _can_be_captured(abilities[unit]) else ():
            owned.setdefault((taker, unit), at)
    bombing = (game.setting("Damage From Bombing Done To Units Instead Of Territories") or "").lower() == "true"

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


def _reachable_techs(game: Game) -> dict[str, set[str]]:
    """The technologies that each player starts with, can research by the game's own list, or is given."""
    built_in = {each.name: each.tech or each.name for each in game.technologies}
    techs: dict[str, set[str]] = defaultdict(set)
    researching = {each.name for each in game.delegates if each.java_class.endswith("TechnologyDelegate")}
    researchers = {step.player for step in game.steps if step.delegate in researching}
    setting = next((each for each in game.properties if each.name == "Tech Development"), None)
    if setting and (setting.editable or setting.value.lower() == "true"):
        for each in (each for each in game.player_techs if each.player in researchers):
            techs[each.player] |= {built_in.get(tech.name, "") for group in each.categories for tech in group.techs}
    for attachment in of_kind(game, "TechAttachment"):
        techs[attachment.attach_to] |= {option.name for option in attachment.options if option.value.lower() == "true"}
    for trigger in of_kind(game, "TriggerAttachment"):
        given = [name for option in trigger.options if option.name == "tech" for name in option.value.split(":")]
        for player in players_of(trigger) if given else ():
            techs[player] |= {built_in.get(name, name) for name in given}
    return techs
