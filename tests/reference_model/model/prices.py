"""What a player can buy, and for how much."""

from collections import Counter

from reference_model.model.position import MONEY
from reference_model.model.values import listed


def price_list(game, player):
    """What each item on sale gives and costs."""
    variant, chosen = game.variant, game.now.price_lists[player]
    items = [*variant["units"], *variant.get("offers", {})]
    on_sale = [item for item in items if game.now.on_sale.get((player, item), _is_listed(game, player, item, chosen))]
    return {item: _offer(game, player, item) for item in on_sale}


def _is_listed(game, player, item, chosen):
    lists, unit = game.variant.get("price_lists", {}), game.variant["units"].get(item, {})
    if "bought_by" in unit:
        return player in game.sets.players(unit["bought_by"])
    if chosen is None:
        return False
    if any(item in listed(items) for items in lists.values()):
        return item in listed(lists[chosen])
    return "cost" in unit


def _amounts(cost):
    return Counter(
        {MONEY if name == "money" else name: n for name, n in cost.items()} if isinstance(cost, dict) else {MONEY: cost}
    )


def _offer(game, player, item):
    units = game.variant["units"]
    offer = {"gives": {item: 1}} if item in units else game.variant["offers"][item]
    parts = [units[unit].get("cost", 0) for unit, count in offer["gives"].items() for _ in range(count)]
    cost = sum(map(_amounts, [offer["cost"]] if "cost" in offer else parts), Counter())
    cost = _amounts(game.now.new_prices[player, item]) if (player, item) in game.now.new_prices else cost
    if budget := game.variant.get("budgets", {}).get(player):
        cost[budget] += cost[MONEY]
    return {_as_bought(units, unit): count for unit, count in offer["gives"].items()}, dict(+cost)


def _as_bought(units, unit):
    return f"{unit}_due_in_{turns}" if (turns := units[unit].get("arrives_after")) else unit


def buy(game, player, item):
    gives, cost = price_list(game, player)[item]
    for resource, amount in cost.items():
        game.now.pay(player, -amount, resource)
    game.now.hands.update({(player, unit): count for unit, count in gives.items()})


def deliver_orders(game, player):
    """Each order in the player's box comes a turn closer, and one that is due becomes the unit."""
    now, box = game.now, f"Orders of {player}"
    for (_, _, order), count in [(stack, now.units.pop(stack)) for stack in list(now.units) if stack[0] == box]:
        unit, turns = order.split("_due_in_")
        if turns == "1":
            now.hands[player, unit] += count
        else:
            now.units[box, player, f"{unit}_due_in_{int(turns) - 1}"] += count
