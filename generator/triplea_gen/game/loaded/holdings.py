"""Who can come to hold what: buying rules, units and technologies."""

from collections import defaultdict
from itertools import product

from triplea_gen.diagnostics.findings import Position
from triplea_gen.game.loaded.loaded_game import LoadedGame
from triplea_gen.game.loaded.triggers import players_of
from triplea_gen.game.model import BuyingRule
from triplea_gen.game.values import MONEY, NOBODY


def buying_rules(loaded: LoadedGame, at_start: bool = False) -> dict[str, list[BuyingRule]]:
    """The rules that each player has at the start and, unless `at_start`, those that a trigger gives it."""
    game = loaded.game
    rules = {rule.name: rule for rule in game.production_rules}
    frontiers = {frontier.name: [rule.name for rule in frontier.rules] for frontier in game.production_frontiers}
    chosen = defaultdict(list, {each.player: [each.frontier] for each in game.player_production})
    for trigger in () if at_start else loaded.every_written("TriggerAttachment"):
        for _, value in trigger.given.get("productionRule", ()):
            name, rule = value.fields
            if name in frontiers:
                frontiers[name].append(rule)
        for _, frontier in trigger.given.get("frontier", ()):
            for player in players_of(trigger):
                chosen[player].append(frontier.text)
    return {
        player: [rules[name] for each in names for name in frontiers.get(each, ()) if name in rules]
        for player, names in chosen.items()
    }


class UnitPrices:
    """What a unit is worth in money: its owner's lowest price at the start, or else the lowest in the game."""

    def __init__(self, loaded: LoadedGame) -> None:
        self._lowest: dict[tuple[str | None, str], float] = {}
        for buyer, rules in [(None, loaded.game.production_rules), *buying_rules(loaded, at_start=True).items()]:
            for rule in (rule for rule in rules if len(rule.results) == 1 and rule.results[0].quantity > 0):
                price = sum(cost.quantity for cost in rule.costs if cost.name == MONEY) / rule.results[0].quantity
                key = buyer, rule.results[0].name
                self._lowest[key] = min(price, self._lowest.get(key, price))

    def of(self, owner: str, unit: str) -> float:
        return self._lowest.get((owner, unit), self._lowest.get((None, unit), 0))


def owned_units(loaded: LoadedGame) -> dict[tuple[str, str], Position]:
    """Each owner and unit that play can bring about short of capture, with the line that first does so."""
    owned: dict[tuple[str, str], Position] = {}

    def own(player: str, unit: str, at: Position) -> None:
        if unit in loaded.units:
            owned.setdefault((player, unit), at)

    for placement in loaded.game.placements:
        if placement.quantity > 0:
            own(placement.owner or NOBODY, placement.unit, placement.at)
    for held in loaded.game.held_units:
        own(held.player, held.name, held.at)
    buyers = loaded.players_with("PurchaseDelegate")
    for player, rules in buying_rules(loaded).items():
        for result in (result for rule in rules for result in rule.results if player in buyers):
            own(player, result.name, result.at)
    for trigger in loaded.every_written("TriggerAttachment"):
        for option, value in trigger.in_order:
            if value.spec.name in ("placement", "purchase"):
                for player, unit in product(players_of(trigger), value.names("unit")):
                    own(player, unit, option.at)
    return owned


def captors(loaded: LoadedGame) -> list[str]:
    """The players who have a combat move, and so can take a factory."""
    steps = (step for step in loaded.game.steps if step.name.endswith("CombatMove") and "NonCombat" not in step.name)
    return list(dict.fromkeys(step.player for step in steps if step.player))


def reachable_techs(loaded: LoadedGame) -> dict[str, set[str]]:
    """The technologies that each player starts with, can research by the game's own list, or is given."""
    built_in = {name: tech or name for name, tech in loaded.technologies.items()}
    techs: dict[str, set[str]] = defaultdict(set)
    setting = loaded.settings.get("Tech Development")
    if setting and (setting.editable or setting.value == "true"):
        for player in loaded.players_with("TechnologyDelegate"):
            techs[player] |= {built_in.get(name, "") for _, names in loaded.research.get(player, ()) for name in names}
    for known in loaded.every_written("TechAttachment"):
        techs[known.target] |= {name for name in known.given if known.flag(name)}
    for trigger in loaded.every_written("TriggerAttachment"):
        for player in players_of(trigger) if "tech" in trigger else ():
            techs[player] |= {built_in.get(name, name) for name in trigger.names("tech")}
    return techs
