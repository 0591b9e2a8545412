"""Names that no player sees: those of buying rules, price lists and steps. A new one is no change."""

import re
from collections.abc import Hashable, Mapping
from dataclasses import replace

from triplea_gen.game.loaded.records import Market, market_of
from triplea_gen.game.model import BuyingRule, Frontier, Game, Option, PlayerFrontier, Step

# The engine tells what some steps do by how their names end.
_TELLING_END = re.compile(r"(NonCombatMove|AirborneCombatMove|CombatMove|BidPlace|Bid|EndTurn|)$")


def under_old_names(old: Game, new: Game) -> Game:
    """`new`, with the name that `old` has for each of these that is plainly the same thing."""
    buying = [
        market_of(each.production_rules, each.production_frontiers, each.player_production) for each in (old, new)
    ]
    repairing = [market_of(each.repair_rules, each.repair_frontiers, each.player_repair) for each in (old, new)]
    (bought, buy_lists), (repaired, repair_lists) = _in_markets(*buying), _in_markets(*repairing)
    steps = _pairs(*({step.name: _duty(step) for step in each.steps} for each in (old, new)))
    if not (bought or buy_lists or repaired or repair_lists or steps):
        return new
    in_options = {"when": steps, "frontier": buy_lists, "productionRule": buy_lists | bought}

    def option(written: Option) -> Option:
        if not (names := in_options.get(written.name)):
            return written
        fields = (("-" if each.startswith("-") else "", each.removeprefix("-")) for each in written.text.split(":"))
        return Option(written.name, ":".join(sign + names.get(name, name) for sign, name in fields), at=written.at)

    return replace(
        new,
        production_rules=_rules(new.production_rules, bought),
        repair_rules=_rules(new.repair_rules, repaired),
        production_frontiers=_lists(new.production_frontiers, buy_lists, bought),
        repair_frontiers=_lists(new.repair_frontiers, repair_lists, repaired),
        player_production=_choices(new.player_production, buy_lists),
        player_repair=_choices(new.player_repair, repair_lists),
        steps=[replace(step, name=steps.get(step.name, step.name)) for step in new.steps],
        attachments=[replace(each, options=list(map(option, each.options))) for each in new.attachments],
    )


def _duty(step: Step) -> Hashable:
    return step.player, step.delegate, _TELLING_END.findall(step.name)[0]


def _pairs(old: Mapping[str, Hashable], new: Mapping[str, Hashable]) -> dict[str, str]:
    """Each name that only `new` has, and one that only `old` has for the same thing."""
    free: dict[Hashable, list[str]] = {}
    for name, thing in old.items():
        if name not in new:
            free.setdefault(thing, []).append(name)
    return {name: free[thing].pop(0) for name, thing in new.items() if name not in old and free.get(thing)}


def _in_markets(old: Market, new: Market) -> tuple[dict[str, str], dict[str, str]]:
    """Rules pair up by list and price, then by price, then by list and goods. Lists by offers, then by users."""
    rules: dict[str, str] = {}
    for by_list, by_cost in ((True, True), (False, True), (True, False)):
        before, after = (_rule_marks(each, by_list, by_cost) for each in (old, new))
        rules |= _pairs(before, {rules.get(name, name): mark for name, mark in after.items()})
    offers = [
        {name: tuple(rules.get(rule, rule) for rule in sold) for name, sold in each.lists.items()}
        for each in (old, new)
    ]
    lists = _pairs(*offers)
    users = [{name: _users(each, name) or name for name in each.lists} for each in (old, new)]
    return rules, lists | _pairs(users[0], {lists.get(name, name): mark for name, mark in users[1].items()})


def _users(market: Market, price_list: str) -> frozenset[str]:
    return frozenset(player for player, name in market.list_of.items() if name == price_list)


def _rule_marks(market: Market, by_list: bool, by_cost: bool) -> dict[str, Hashable]:
    buyers: dict[str, set[str]] = {}
    for name, sold in market.lists.items() if by_list else ():
        users = _users(market, name) or {name}
        for rule in sold:
            buyers.setdefault(rule, set()).update(users)
    return {
        name: (
            frozenset(price.results.items()),
            by_cost and frozenset(price.costs.items()),
            frozenset(buyers.get(name, ())),
        )
        for name, price in market.prices.items()
    }


def _rules(rules: list[BuyingRule], names: dict[str, str]) -> list[BuyingRule]:
    return [replace(rule, name=names.get(rule.name, rule.name)) for rule in rules]


def _lists(lists: list[Frontier], names: dict[str, str], rules: dict[str, str]) -> list[Frontier]:
    return [
        replace(
            each,
            name=names.get(each.name, each.name),
            rules=[replace(rule, name=rules.get(rule.name, rule.name)) for rule in each.rules],
        )
        for each in lists
    ]


def _choices(choices: list[PlayerFrontier], names: dict[str, str]) -> list[PlayerFrontier]:
    return [replace(each, frontier=names.get(each.frontier, each.frontier)) for each in choices]
