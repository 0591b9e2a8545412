"""Buying and repair rules as units' costs, offers and price lists."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from triplea_gen.compiler.prices import usual_rule_name
from triplea_gen.game.model import Amount, BuyingRule, Game
from triplea_gen.game.values import MONEY
from triplea_gen.importer.stock import Plain, without_empty
from triplea_gen.language.tree.nodes import Text


class LiftedPrices:
    def __init__(self, game: Game) -> None:
        rules = {rule.name: rule for rule in game.production_rules}
        usual = _usual_rules(game, rules)
        unit_sold_by = {rule.name: unit for unit, rule in usual.items()}
        self.of_unit: dict[str, Plain] = {
            unit: {"cost": _cost(rule), "offer_name": None if rule.name == usual_rule_name(unit) else rule.name}
            for unit, rule in usual.items()
        }
        self.of_player: dict[str, Plain] = defaultdict(dict)
        for key, choices in (("price_list", game.player_production), ("repair_list", game.player_repair)):
            for choice in choices:
                self.of_player[choice.player][key] = Text(choice.frontier, choice.at)
        self.sections = {
            "offers": {
                Text(name, rule.at): _offer(rule, usual) for name, rule in rules.items() if name not in unit_sold_by
            },
            "price_lists": {
                Text(each.name, each.at): [Text(unit_sold_by.get(rule.name, rule.name), rule.at) for rule in each.rules]
                for each in game.production_frontiers
            },
            "repairs": {Text(rule.name, rule.at): _offer(rule, {}) for rule in game.repair_rules},
            "repair_lists": {
                Text(each.name, each.at): [Text(rule.name, rule.at) for rule in each.rules]
                for each in game.repair_frontiers
            },
        }


def _usual_rules(game: Game, rules: dict[str, BuyingRule]) -> dict[str, BuyingRule]:
    """For each unit on sale singly, the rule by which the most players buy it. Its price is the unit's `cost`."""
    users = Counter(choice.frontier for choice in game.player_production)
    buyers: Counter[str] = Counter()
    for frontier in game.production_frontiers:
        for listed in frontier.rules:
            buyers[listed.name] += users[frontier.name]
    units = {unit.name for unit in game.units} - {resource.name for resource in game.resources}
    usual: dict[str, BuyingRule] = {}
    # A price list cannot tell an offer from a unit of the same name, so such a rule must be that unit's own.
    for name in sorted(buyers, key=lambda name: (name not in units, -buyers[name])):
        results = rules[name].results
        if len(results) == 1 and results[0].quantity == 1 and results[0].name in units:
            usual.setdefault(results[0].name, rules[name])
    return usual


def _amounts(amounts: Iterable[Amount]) -> Plain:
    return {Text(each.name, each.at): each.quantity for each in amounts}


def _cost(rule: BuyingRule) -> object:
    costs = _amounts(rule.costs)
    return Text(str(costs[MONEY]), rule.costs[-1].at) if costs.keys() == {MONEY} else costs


def _offer(rule: BuyingRule, usual: dict[str, BuyingRule]) -> Plain:
    """An offer at the unit's own price does not repeat it, so that a new `cost` reaches both."""
    own = usual.get(rule.results[0].name) if rule.results else None
    is_same = own is not None and (own.costs, own.results) == (rule.costs, rule.results)
    return {"gives": _amounts(rule.results)} | without_empty({"cost": None if is_same else _cost(rule)})
