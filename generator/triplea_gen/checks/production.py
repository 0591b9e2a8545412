"""Buying rules, repair rules and the frontiers that offer them."""

from triplea_gen.checks.checked_game import CheckedGame
from triplea_gen.checks.units import sound_units
from triplea_gen.diagnostics.findings import Impact
from triplea_gen.game.model import BuyingRule, Frontier


def check_references(subject: CheckedGame) -> None:
    game, names = subject.game, subject.names
    for rule in game.production_rules + game.repair_rules:
        _check_rule(subject, rule)
    for frontier in game.production_frontiers:
        _check_frontier(subject, frontier, "rule")
    for frontier in game.repair_frontiers:
        _check_frontier(subject, frontier, "repair rule")
    for entries, kind in ((game.player_production, "frontier"), (game.player_repair, "repair frontier")):
        for entry in entries:
            names.need("player", entry.player, entry.at)
            names.need(kind, entry.frontier, entry.at)
    _check_shipyards(subject)


def _check_rule(subject: CheckedGame, rule: BuyingRule) -> None:
    names = subject.names
    if not rule.costs or not rule.results:
        lacking = "result" if rule.costs else "cost"
        message = f'The rule "{rule.name}" has no {lacking}.'
        subject.add(rule.at, "empty-rule", Impact.REFUSED, message, f"Add a <{lacking}>, even one of 0.")
    for cost in rule.costs:
        names.need("resource", cost.name, cost.at)
    resources, units = names.declared["resource"], names.declared["unit"]
    for result in rule.results:
        is_resource = result.name in resources or (
            result.name not in units and names.nearest(result.name, [*resources, *units]) in resources
        )
        names.need("resource" if is_resource else "unit", result.name, result.at)


def _check_frontier(subject: CheckedGame, frontier: Frontier, kind: str) -> None:
    listed = set()
    for rule in frontier.rules:
        subject.names.need(kind, rule.name, rule.at)
        if rule.name in listed:
            message = f'The frontier "{frontier.name}" lists "{rule.name}" twice.'
            subject.add(rule.at, "repeated-name", Impact.REFUSED, message, "List it once.")
        listed.add(rule.name)


def _check_shipyards(subject: CheckedGame) -> None:
    if not subject.is_on("Use Shipyards"):
        return
    frontiers = subject.names.declared["frontier"].keys()
    doubtful = subject.names.guesses("frontier")
    if missing := sorted({"production", "productionShipyards"} - frontiers):
        if not doubtful:
            message = f'"Use Shipyards" needs a production frontier named "{missing[0]}".'
            at = subject.properties["Use Shipyards"].at
            subject.add(at, "shipyards-frontier", Impact.CRASH, message, "Add it, or turn the property off.")
        return
    researchers = {
        each.player
        for each in subject.game.player_techs
        if any(tech.name.lower() == "shipyards" for category in each.categories for tech in category.techs)
    }
    ships = {each.target for each in subject.every("UnitAttachment") if each.flag("isSea")}
    ship_rules = {
        rule.name for rule in subject.game.production_rules if any(each.name in ships for each in rule.results)
    }
    with_ships = {
        each.name for each in subject.game.production_frontiers if any(rule.name in ship_rules for rule in each.rules)
    }
    for entry in subject.game.player_production:
        twin = entry.frontier.removesuffix("Shipyards") + "Shipyards"
        if entry.player in researchers and entry.frontier in with_ships and twin not in frontiers:
            message = f'Shipyards will do nothing for {entry.player}, since there is no frontier "{twin}".'
            subject.add(entry.at, "shipyards-frontier", Impact.IGNORED, message, "Add it, with the cheaper ships.")


def check_switches(subject: CheckedGame) -> None:
    """The engine notes a player's old frontier before it gives it another, and throws where there is none."""
    buyers = {subject.names.meant("player", entry.player) for entry in subject.game.player_production}
    for trigger in subject.sound("TriggerAttachment"):
        can_fire = trigger.number("uses", -1) != 0 or trigger.name in subject.names.used["trigger"]
        if "frontier" not in trigger or not can_fire:
            continue
        for player in trigger.names("players") or [trigger.target]:
            if player in subject.names.declared["player"] and player not in buyers:
                message = f"This trigger gives {player} another frontier, but {player} starts with none."
                hint = "Give it a <playerProduction>, if only of an empty frontier. In a variant, write use_price_list."
                subject.add(trigger.at("frontier"), "no-frontier", Impact.CRASH, message, hint)


def check_repairs(subject: CheckedGame) -> None:
    if not subject.is_on("Damage From Bombing Done To Units Instead Of Territories"):
        return
    units = sound_units(subject)
    for rule in subject.game.repair_rules:
        for result in rule.results:
            unit = units.get(result.name)
            if unit and not unit.effective.has("canBeDamaged") and not subject.is_changed(unit, "canBeDamaged"):
                message = f'The rule "{rule.name}" repairs {result.name}, which cannot be damaged.'
                hint = "Name the unit that is bombed, or set canBeDamaged on this one."
                subject.add(result.at, "needless-repair", Impact.SUSPECT, message, hint)
