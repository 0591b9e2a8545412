"""Rules that load and never throw, but do nothing, because something else that they need is missing."""

from collections.abc import Iterable

from triplea_gen.checks.checked_game import CheckedAttachment, CheckedGame
from triplea_gen.checks.steps import delegate_kinds
from triplea_gen.checks.units import sound_units
from triplea_gen.diagnostics.findings import Impact
from triplea_gen.game.vocabulary.switches import SWITCHED_ON_BY

# What some unit must be for each of the engine's technologies to act. Each tuple needs one of its options.
_ACTS_ON = {
    "mechanizedInfantry": (("isLandTransportable", "isInfantry"), ("isLandTransport",)),
    "paratroopers": (("isAirTransportable",), ("isAirTransport",)),
    "rocket": (("isRocket",),),
    "superSub": (("isSub", "canEvade"),),
    "heavyBomber": (("isStrategicBomber",),),
    "jetPower": (("isAir",),),
    "longRangeAir": (("isAir",),),
    "aARadar": (("isAAforCombatOnly", "isAAforBombingThisUnitOnly", "isAAforFlyOverOnly"),),
}
# A player's option that works only where a territory and a unit name the same player, and a property is on.
_THREE_WAY = {
    "giveUnitControl": ("changeUnitOwners", "canBeGivenByTerritoryTo", "Give Units By Territory"),
    "captureUnitOnEnteringBy": (
        "captureUnitOnEnteringBy",
        "canBeCapturedOnEnteringBy",
        "Capture Units On Entering Territory",
    ),
}
# These are only reported: a build does not turn their property on, since that changes other rules too.
_ALSO_SWITCHED_ON_BY = {
    "canAirBattle": "Battles May Be Preceeded By Air Battles",
    "canIntercept": "Raids May Be Preceeded By Air Battles",
    "kamikazeZone": "Use Kamikaze Suicide Attacks",
    "relationshipChange": "Use Politics",
    "repairsUnits": "Two HitPoint Units Require Repair Facilities",
}
_MAKE_UNITS = (
    "placement purchase createsUnitsList productionPerXTerritories whenCapturedChangesInto "
    "whenHitPointsDamagedChangesInto whenHitPointsRepairedChangesInto unitProperty"
)


def check(subject: CheckedGame) -> None:
    _check_payments(subject)
    _check_switches(subject)
    _check_three_way_options(subject)
    units = sound_units(subject)
    if len(units) == len(subject.game.units):  # A faulty unit may be the one that is looked for.
        _check_repairs(subject, units)
        _check_technologies(subject, units.values())


def _check_payments(subject: CheckedGame) -> None:
    """With no `when`, a trigger pays as a part of collecting objectives."""
    called = subject.names.used["trigger"]
    payers = (each for each in subject.sound("TriggerAttachment") if "resource" in each and "when" not in each)
    trigger = next((each for each in payers if each.name not in called), None)
    if trigger and not subject.may_be_on("National Objectives"):
        message = 'A trigger with no when pays only while the property "National Objectives" is on, and it is off.'
        subject.add(trigger.at("resource"), "switched-off", Impact.IGNORED, message, "Set it to true, or add a when.")


def _check_switches(subject: CheckedGame) -> None:
    said = set()
    switches = SWITCHED_ON_BY | _ALSO_SWITCHED_ON_BY
    kinds = ("UnitAttachment", "RulesAttachment", "TerritoryAttachment", "PoliticalActionAttachment")
    for loaded in (each for kind in kinds for each in subject.sound(kind)):
        for option in sorted(switches.keys() & loaded.given.keys()):
            switch = switches[option]
            is_used = loaded.text(option).lower() not in ("false", "-1")
            if is_used and switch not in said and not subject.may_be_on(switch):
                said.add(switch)
                message = f'{option} does nothing, because the property "{switch}" is off.'
                subject.add_switched_off(loaded.at(option), message, switch)


def _check_three_way_options(subject: CheckedGame) -> None:
    for player in subject.sound("PlayerAttachment"):
        for option in sorted(_THREE_WAY.keys() & player.given.keys()):
            on_territory, on_unit, switch = _THREE_WAY[option]
            named = set(player.names(option))
            is_everywhere = option == "giveUnitControl" and player.flag("giveUnitControlInAllTerritories")
            if not named or (option == "giveUnitControl" and _only_opens_land_to_bids(subject, named)):
                continue
            if not is_everywhere and not _any_names(subject, "TerritoryAttachment", on_territory, named):
                lack = f"no territory has {on_territory} for the same player"
            elif not _any_names(subject, "UnitAttachment", on_unit, named):
                lack = f"no unit has {on_unit} for the same player"
            elif not subject.may_be_on(switch):
                lack = f'the property "{switch}" is off'
            else:
                continue
            hint = f'It needs {on_territory} on the territory, {on_unit} on the unit, and "{switch}".'
            subject.add(player.at(option), "idle-option", Impact.IGNORED, f"{option} does nothing: {lack}.", hint)


def _only_opens_land_to_bids(subject: CheckedGame, players: set[str]) -> bool:
    """giveUnitControl also lets those players place a bid in this player's land, which needs nothing else."""
    kinds = delegate_kinds(subject)
    bidders = {step.player for step in subject.game.steps if kinds.get(step.delegate) == "BidPlaceDelegate"}
    return players <= bidders and not _any_names(subject, "UnitAttachment", "canBeGivenByTerritoryTo", players)


def _any_names(subject: CheckedGame, kind: str, option: str, players: set[str]) -> bool:
    return any(
        each.faulty or subject.is_changed(each, option) or not players.isdisjoint(each.names(option))
        for each in subject.every(kind)
    )


def _check_repairs(subject: CheckedGame, units: dict[str, CheckedAttachment]) -> None:
    """A spare rule does no harm, unless it was meant for a unit that now has none."""
    repaired = {result.name: result for rule in subject.game.repair_rules for result in rule.results}
    damageable = [name for name, unit in units.items() if name not in repaired and unit.effective.has("canBeDamaged")]
    if not repaired or not damageable:
        return
    owned = _obtainable_units(subject)
    neglected = [name for name in damageable if name in owned]
    for name, result in repaired.items():
        if neglected and name in units and name not in owned:
            meant = subject.names.nearest(name, neglected) or neglected[0]
            message = f"This rule repairs {name}, which nobody can come to own, and {meant} has no repair rule."
            subject.add(result.at, "needless-repair", Impact.SUSPECT, message, f'Did you mean "{meant}"?')


def _obtainable_units(subject: CheckedGame) -> set[str]:
    game = subject.game
    found = {each.unit for each in game.placements} | {each.name for each in game.held_units}
    found |= {result.name for rule in game.production_rules for result in rule.results}
    makers = _MAKE_UNITS.split()
    for kind in ("TriggerAttachment", "UnitAttachment", "RulesAttachment"):
        for loaded in subject.every(kind):
            for option in loaded.given.keys() & makers:
                found.update(field for _, value in loaded.given[option] for field in value.fields)
    return found


def _check_technologies(subject: CheckedGame, units: Iterable[CheckedAttachment]) -> None:
    if "Tech Development" in subject.properties and not subject.may_be_on("Tech Development"):
        return
    built_in = {each.name: each.tech or each.name for each in subject.game.technologies}
    listed = [tech for each in subject.game.player_techs for category in each.categories for tech in category.techs]
    offered = {built_in.get(tech.name, tech.name): tech for tech in reversed(listed)}
    if "industrialTechnology" in offered:
        _check_cheaper_frontiers(subject, built_in)
    for name in sorted(offered.keys() & _ACTS_ON.keys()):
        for options in _ACTS_ON[name]:
            if not any(_is_or_can_become(subject, unit, options) for unit in units):
                message = f"The technology {name} does nothing, since no unit has {options[0]}."
                hint = "Give that option to the units that it is for, or take the technology off the list."
                subject.add(offered[name].at, "idle-technology", Impact.SUSPECT, message, hint)


def _check_cheaper_frontiers(subject: CheckedGame, built_in: dict[str, str]) -> None:
    """Industrial technology only moves a player to the frontier that is named after its own."""
    researchers = {
        chart.player
        for chart in subject.game.player_techs
        for category in chart.categories
        if any(built_in.get(tech.name, tech.name) == "industrialTechnology" for tech in category.techs)
    }
    for entry in subject.game.player_production:
        twin = entry.frontier.removesuffix("IndustrialTechnology") + "IndustrialTechnology"
        if entry.player in researchers and twin not in subject.names.declared["frontier"]:
            message = f'industrialTechnology will lower no price for "{entry.player}": there is no frontier "{twin}".'
            subject.add(entry.at, "idle-technology", Impact.IGNORED, message, "Add it, with the lower prices.")


def _is_or_can_become(subject: CheckedGame, unit: CheckedAttachment, options: tuple[str, ...]) -> bool:
    return any(unit.effective.held.get(option) == "true" for option in options) or subject.is_changed(unit, *options)
