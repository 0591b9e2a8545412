"""Spending limits: each of a player's prices also costs as much of a second resource as of money."""

from dataclasses import replace

from triplea_gen.compiler.context import Lowering, slug
from triplea_gen.compiler.prices import Prices
from triplea_gen.game.model import Amount, BuyingRule, Frontier, Named
from triplea_gen.game.values import MONEY
from triplea_gen.language.names import Ref


def lower_budgets(lowering: Lowering, prices: Prices) -> None:
    """Runs once the rules are lowered, since they may add to the player's lists, and before the lists are final."""
    game = lowering.game
    for player, resource in lowering.variant.budgets.items():
        own = prices.own_lists([player], resource.at)
        for name in own:
            _limit(prices.lists[name], game.production_rules, player, resource)
        # An effect that happens several times shares its options, which must be changed only once.
        for option in {id(each): each for attachment in game.attachments for each in attachment.options}.values():
            name, _, rule = option.value.partition(":")
            if option.name == "productionRule" and name in own:
                twin = _twin(rule.removeprefix("-"), game.production_rules, player, resource)
                option.value = f"{name}:{'-' if rule.startswith('-') else ''}{twin}"
        for assigned in [each for each in game.player_repair if each.player == player]:
            shared = next(each for each in game.repair_frontiers if each.name == assigned.frontier)
            assigned.frontier = f"{shared.name}_{slug(player)}"
            game.repair_frontiers.append(replace(shared, name=assigned.frontier))
            _limit(game.repair_frontiers[-1], game.repair_rules, player, resource)


def _limit(frontier: Frontier, rules: list[BuyingRule], player: str, resource: Ref) -> None:
    frontier.rules = [Named(_twin(each.name, rules, player, resource), at=each.at) for each in frontier.rules]


def _twin(name: str, rules: list[BuyingRule], player: str, resource: Ref) -> str:
    by_name, twin = {rule.name: rule for rule in rules}, f"{name}_{slug(player)}"
    if name not in by_name:
        return name
    if twin not in by_name:
        costs = by_name[name].costs
        also = [Amount(str(resource), cost.quantity, at=resource.at) for cost in costs if cost.name == MONEY]
        rules.append(replace(by_name[name], name=twin, costs=[*costs, *also]))
    return twin
