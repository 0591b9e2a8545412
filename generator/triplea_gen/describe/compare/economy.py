"""Differences in what can be bought, repaired and researched."""

from collections import defaultdict
from collections.abc import Iterator

from triplea_gen.describe.compare.difference import Difference, amount, change_of, moved, shown, unequal
from triplea_gen.diagnostics.prose import spoken_list
from triplea_gen.game.loaded import LoadedGame
from triplea_gen.game.loaded.records import Market, Price
from triplea_gen.language.nouns import spoken


def prices(old: LoadedGame, new: LoadedGame) -> Iterator[Difference]:
    yield from _market(old.buying, new.buying, "buy", new)
    yield from _market(old.repairing, new.repairing, "repair", new)


def _market(old: Market, new: Market, verb: str, game: LoadedGame) -> Iterator[Difference]:
    users = defaultdict(list)
    for player, price_list in new.list_of.items():
        users[price_list].append(player)
    offered = {rule for market in (old, new) for rules in market.lists.values() for rule in rules}
    for rule, was, now in unequal(old.prices, new.prices):
        if was and now:
            goods = _goods(now) if verb == "buy" else f"Repairing {_goods(now)}"
            if was.results != now.results:
                offer = f"The offer of {_offer(was)}{_only_for(rule, new)}"
                yield Difference("Prices", rule, f"{offer} now gives {_amounts(now.results)}")
            if was.costs != now.costs:
                whom = _only_for(rule, new)
                message = f"{goods} now costs {_amounts(now.costs)}{whom} (was {_amounts(was.costs)})"
                yield Difference("Prices", rule, message)
        elif (price := now or was) and rule not in offered:
            message = f"An offer to {verb} {_offer(price)} is {change_of(was, now)}; no price list has it"
            yield Difference("Prices", rule, message, change_of(was, now))
    for name, before, after in unequal(old.lists, new.lists):
        who = spoken_list(users[name]) or f"Whoever gets the price list {name}"
        if after is None:
            yield Difference("Prices", name, f"The price list {shown(name)} is removed", "removed")
            continue
        had, has = dict.fromkeys(before or ()), dict.fromkeys(after)
        for market, rules, words in ((new, has.keys() - had, "can now"), (old, had.keys() - has, "can no longer")):
            if offers := [_offer(market.prices[rule]) for rule in has | had if rule in rules and rule in market.prices]:
                yield Difference(
                    "Prices", name, f"{who} {words} {verb} {spoken_list(offers)}", change_of(before, after)
                )
        if before is None and not after:
            yield Difference("Prices", name, f"{shown(name)} is a new, empty price list", "added")
        elif moved(had, has) or (before is not None and had.keys() == has.keys()):
            goods_in_order = (_goods(new.prices[rule]) if rule in new.prices else rule for rule in after)
            yield Difference("Prices", name, f"The price list {name} is now in the order {spoken_list(goods_in_order)}")
    for player, was_list, now_list in unequal(old.list_of, new.list_of):
        if player in game.players:
            message = f"{player} now {verb}s from the price list {now_list or 'none'} (was {was_list or 'none'})"
            yield Difference("Prices", player, message, change_of(was_list, now_list))


def _only_for(rule: str, market: Market) -> str:
    """Who buys by this rule, where others sell the same goods."""
    goods = market.prices[rule].results
    if not any(price.results == goods for name, price in market.prices.items() if name != rule):
        return ""
    lists = [name for name, rules in market.lists.items() if rule in rules]
    if buyers := [player for player, name in market.list_of.items() if name in lists]:
        return "" if len(buyers) == len(market.list_of) else f" for {spoken_list(buyers)}"
    return f" on the price list {spoken_list(lists)}" if lists else f" in the unused offer {rule}"


def _amounts(amounts: dict[str, int]) -> str:
    return spoken_list(amount(quantity, name) for name, quantity in amounts.items())


def _goods(price: Price) -> str:
    return spoken_list(spoken(name) if count == 1 else amount(count, name) for name, count in price.results.items())


def _offer(price: Price) -> str:
    return f"{_goods(price)} for {_amounts(price.costs)}"


def technology(old: LoadedGame, new: LoadedGame) -> Iterator[Difference]:
    if old.has_built_in_technologies != new.has_built_in_technologies:
        uses = "now uses" if new.has_built_in_technologies else "no longer uses"
        yield Difference("Technology", "technologies", f"The game {uses} TripleA's built-in list of technologies")
    for name, was, now in unequal(old.technologies, new.technologies):
        if name not in old.technologies:
            yield Difference("Technology", name, f"{shown(name)} is a new technology", "added")
        elif name not in new.technologies:
            yield Difference("Technology", name, f"The technology {shown(name)} is removed", "removed")
        else:
            yield Difference("Technology", name, f"{name} now works as {now or 'its own'} (was {was or 'its own'})")
    if moved(old.technologies, new.technologies):
        yield Difference(
            "Technology", "technologies", f"Technologies are now listed as {spoken_list(new.technologies)}"
        )
    for player, before, after in unequal(old.research, new.research):
        if player in new.players:
            had, has = before or [], after or []
            if len(had) == len(has):
                had, has = (
                    [each for each in one if each not in other] or one for one, other in ((had, has), (has, had))
                )
            yield Difference("Technology", player, f"{player} now researches {_charts(has)} (was {_charts(had)})")


def _charts(categories: list[tuple[str, list[str]]]) -> str:
    return "; ".join(f"{shown(name)}: {spoken_list(techs) or 'nothing'}" for name, techs in categories) or "nothing"
