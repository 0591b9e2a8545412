"""Sales, budgets and `bought_by` belong to a player, and hold on whichever price list it comes to buy from."""

from dataclasses import replace

from triplea_gen.compiler.context import option
from triplea_gen.compiler.plan import Operation
from triplea_gen.compiler.prices import Prices
from triplea_gen.diagnostics import limits
from triplea_gen.game.loaded.option_values import fields_of
from triplea_gen.game.model import Attachment
from triplea_gen.language import facts


def settle_switches(prices: Prices) -> None:
    """Runs once every effect is planned, and before any is written."""
    lowering = prices.lowering
    for switch in prices.switches:
        # The engine throws when it moves a player that has no list to another.
        prices.own_lists([player for player in switch.players if player not in prices.list_of], switch.at)
    changes = [
        *(sale.at for sale in prices.sales),
        *(each.at for each in (*prices.variant.budgets, *prices.restricted)),
    ]
    if not all(map(lowering.is_exact, changes)):
        for holder, players, name, at in prices.switches:
            lines = {player: option("frontier", prices.list_to_switch_to(player, name, at), at) for player in players}
            holder.body = [
                Operation("frontier", [line], (player,), writes=facts.NONE) for player, line in lines.items()
            ]
        for trigger in [each for each in lowering.game.attachments if each.kind == "TriggerAttachment"]:
            _follow_raw_switch(prices, trigger)
        for trigger in [each for each in lowering.game.attachments if each.kind == "TriggerAttachment"]:
            _follow_raw_sales(prices, trigger)
    for operation, players, rules, at in prices.sales:
        lists = prices.own_lists(players, at)
        lowering.spend(limits.EFFECTS, len(lists) * len(rules), at)
        operation.options = [option("productionRule", [name, rule], where) for name in lists for rule, where in rules]


def _follow_raw_switch(prices: Prices, trigger: Attachment) -> None:
    switch = next((each for each in reversed(trigger.options) if each.name == "frontier"), None)
    if switch is None:
        return
    named = [name for each in trigger.options if each.name == "players" for name in fields_of(each.text)]
    players = named or [trigger.attach_to]
    if len(players) == 1:
        own = prices.list_to_switch_to(players[0], switch.value, switch.at)
        trigger.options = [replace(each, value=own) if each is switch else each for each in trigger.options]
        return
    for at in [
        *(player.at for player in prices.variant.budgets if player in players),
        *(sale.at for sale in prices.sales if not set(sale.players).isdisjoint(players)),
    ]:
        message = f"this stops working once {trigger.name} moves several players to the price list {switch.value}"
        prices.lowering.warn(at, message, "write that trigger as a rule with `use_price_list`")


def _follow_raw_sales(prices: Prices, trigger: Attachment) -> None:
    """A hand-written change to a list reaches the copies that players have of it."""
    for line in [each for each in trigger.options if each.name == "productionRule"]:
        name, _, rule = line.text.partition(":")
        lists = list(prices.copies.get(name, ()))
        for copy in lists:
            lists += prices.copies.get(copy, ())
            trigger.options.append(option("productionRule", [copy, rule], line.at))
