"""What each technology does, in a game where one can be had."""

from collections import defaultdict
from collections.abc import Iterator

from triplea_gen.describe.account.subject import Subject
from triplea_gen.diagnostics.prose import spoken_list
from triplea_gen.game.loaded import LoadedAttachment
from triplea_gen.language.nouns import capitalised, plural, spoken

# What the engine's own advances do where a game gives them no figures. The first six are those of a game with no list.
_BUILT_IN = {
    "jetPower": "fighters are 1 stronger",
    "rocket": "once a turn, a rocket raids an enemy factory within range, for one die",
    "superSub": "submarines attack at +1",
    "longRangeAir": "aircraft move 2 further",
    "industrialTechnology": "units cost less",
    "heavyBomber": "bombers roll more dice",
    "shipyards": "ships cost less",
    "aARadar": "anti-aircraft fire hits on 1 more",
    "improvedArtillerySupport": "each artillery supports two units",
    "paratroopers": "bombers can carry infantry into battle",
    "increasedFactoryProduction": "factories build more, and cost half to repair",
    "warBonds": "one die of extra income each turn",
    "mechanizedInfantry": "infantry can move along with tanks",
    "destroyerBombard": "destroyers can bombard",
}
_BONUSES = {
    "attackBonus": "attack",
    "defenseBonus": "defence",
    "movementBonus": "move",
    "attackRollsBonus": "die in attack",
    "productionBonus": "to the builds",
}


def technologies_of(subject: Subject) -> Iterator[str]:
    loaded = subject.loaded
    is_rolled_for = subject.is_on("Tech Development") and bool(loaded.players_with("TechnologyDelegate"))
    is_granted = any("tech" in trigger for trigger in loaded.every("TriggerAttachment"))
    if is_rolled_for and not subject.is_on("WW2V3 Tech Model"):
        price = subject.sum(_die_price(subject))
        yield f"Research dice cost {price} each, and every {subject.game.dice_sides} finds a technology."
    has_the_first_six = is_rolled_for and not (subject.is_on("WW2V2") or subject.is_on("WW2V3"))
    names = list(_BUILT_IN)[:6] if loaded.has_built_in_technologies and has_the_first_six else list(loaded.technologies)
    abilities = {each.target: each for each in loaded.every("TechAbilityAttachment")}
    for name in names if is_rolled_for or is_granted else ():
        built_in = loaded.technologies.get(name) or name
        own = abilities.get(name) or abilities.get(built_in)
        effect = "; ".join(_effects(own) if own else ()) or _BUILT_IN.get(built_in)
        yield capitalised(spoken(name)) + (f": {effect}." if effect else ".")


def _die_price(subject: Subject) -> int:
    known = subject.player_options("TechAttachment", subject.turn_order[0]) if subject.turn_order else None
    return known.number("techCost", 5) if known else 5


def _effects(technology: LoadedAttachment) -> Iterator[str]:
    for option, words in _BONUSES.items():
        units: dict[str, list[str]] = defaultdict(list)
        for _, value in technology.kept(option):
            units[value.fields[0]].append(plural(value.fields[-1]))
        for bonus, names in units.items():
            yield f"{'' if bonus.startswith('-') else '+'}{bonus} {words} for {spoken_list(names)}"
    if discount := technology.number("repairDiscount"):
        yield f"repairs cost {discount}% less"
    if technology.flag("airborneForces"):
        troops, bases = (
            spoken_list(map(plural, technology.names(each))) for each in ("airborneTypes", "airborneBases")
        )
        yield f"{troops} can fly from {bases} into a battle up to {technology.number('airborneDistance')} spaces away"
    for _, value in technology.kept("unitAbilitiesGained"):
        if "canBlitz" in value.fields[1:]:
            yield f"{plural(value.fields[0])} can blitz"
