"""New prices, and sales for a while. A price cannot be changed, so the unit's offer is swapped for another."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from triplea_gen.compiler.context import option, slug
from triplea_gen.compiler.effects import money
from triplea_gen.compiler.effects.planning import Planning
from triplea_gen.compiler.layers import Cell, Key, Write, cells_of
from triplea_gen.compiler.plan import Branch, Operation, Plan
from triplea_gen.compiler.prices import FILLED_BY_ENGINE, USUAL_LIST, PlannedSale, Prices, usual_rule_name
from triplea_gen.diagnostics import limits
from triplea_gen.diagnostics.findings import Position
from triplea_gen.game.model import Amount, BuyingRule, Option
from triplea_gen.game.values import MONEY
from triplea_gen.language import facts
from triplea_gen.language.logic import TRUE, Predicate, all_of
from triplea_gen.language.names import Ref
from triplea_gen.language.spec.effects import Effect, Price, Sale
from triplea_gen.language.spec.goods import GOODS
from triplea_gen.language.spec.world import Cost
from triplea_gen.language.tree.nodes import Items, Text

_PRICE, _SALE = "price", "sale"  # The last part of a key, after the player and the item.
_SOLD, _STOPPED = "sold", "stopped"


def price(planning: Planning, effect: Effect) -> list[Plan]:
    assert effect.price
    return reprice(planning, effect.price)


def reprice(planning: Planning, price: Price) -> list[Plan]:
    prices, at = planning.prices, price.position
    players = (
        planning.lowering.variant.players if price.for_ is None and planning.who is None else planning.players(price)
    )
    reader = planning.lowering.scope.reader
    costs = {each: cost for item, cost in price.items.items() for each in GOODS.build(Items([item], at), reader)}
    offers = {str(item): _offer_at(prices, item, cost) for item, cost in costs.items()}
    values: dict[Key, str] = {
        (str(player), item, _PRICE): offer for player in players for item, offer in offers.items()
    }
    write = Write(planning.next_name("price"), values, planning.ends(price.until), Branch(), at)
    planning.lowering.pending.prices.append(write)
    return [write.gap]


def find_buyers(prices: Prices) -> None:
    """A new price is for those of its players who have a price list, or whom some rule gives one."""
    buyers = set(prices.list_of).union(
        *(switch.players for switch in prices.switches), *(sale.players for sale in prices.sales)
    )
    for write in prices.lowering.pending.prices:
        priced = [key for key in write.values if key[2] == _PRICE]
        players = tuple(dict.fromkeys(key[0] for key in priced if key[0] in buyers))
        if priced and not players:
            prices.lowering.fail(write.at, "none of these players buys anything", "name the buyers with `for`")
        write.values = {key: value for key, value in write.values.items() if key[0] in buyers}
        for player in players:
            prices.own_lists([player], write.at)
        if players:
            prices.sales.append(PlannedSale(Operation("productionRule", [], writes=facts.NONE), players, [], write.at))


def sell(planning: Planning, effect: Effect) -> list[Plan]:
    assert effect.sell
    return [*money.sell(planning, effect), _noted(planning, effect.sell, _SOLD)]


def stop_selling(planning: Planning, effect: Effect) -> list[Plan]:
    assert effect.stop_selling
    return [*money.stop_selling(planning, effect), _noted(planning, effect.stop_selling, _STOPPED)]


def _noted(planning: Planning, sale: Sale, state: str) -> Plan:
    players, until = planning.players(sale), planning.ends(sale.until)
    for player in players if until else ():
        planning.prices.own_lists([player], sale.position)
    values: dict[Key, str] = {(player, str(item), _SALE): state for player in players for item in sale.items}
    write = Write(planning.next_name("sale"), values, until, Branch(), sale.position)
    planning.lowering.pending.prices.append(write)
    return write.gap


def _own_rule(prices: Prices, item: str) -> str:
    unit = prices.variant.units.get(Text(item))
    return item if unit is None else unit.offer_name or usual_rule_name(item)


def _offer_at(prices: Prices, item: Ref, cost: Cost) -> str:
    amounts = {MONEY: cost} if isinstance(cost, int) else {str(name): number for name, number in cost.items()}
    words = [str(number) if name == MONEY else f"{number} {name}" for name, number in amounts.items()]
    rules, own = prices.lowering.game.production_rules, _own_rule(prices, item)
    name = f"{own}_at_{slug(*words)}"
    if all(rule.name != name for rule in rules):
        costs = [Amount(resource, number, at=item.at) for resource, number in amounts.items()]
        is_unit = item.kind == "unit"
        goods = (
            [Amount(str(item), 1, at=item.at)]
            if is_unit
            else [each for rule in rules if rule.name == own for each in rule.results]
        )
        rules.append(BuyingRule(name, costs, goods, at=item.at))
    return name


def _as_the_list_has_it(prices: Prices, line: Option) -> list[Option]:
    price_list, _, rule = line.text.partition(":")
    if price_list not in prices.lists or prices.lowering.is_exact(line.at):
        return [line]
    sign, offers = "-" if rule.startswith("-") else "", prices.stand_ins(price_list, rule.removeprefix("-"))
    return [option(line.name, [price_list, sign + offer], line.at) for offer in offers] or [line]


def settle_prices(prices: Prices) -> None:
    """Runs once it is known which lists each player may buy from."""
    lowering = prices.lowering
    for sale in prices.sales:
        sale.operation.options = [each for line in sale.operation.options for each in _as_the_list_has_it(prices, line)]
    followed = {key[:2] for each in lowering.pending.prices for key in each.values if each.until or key[2] == _PRICE}
    writes = [
        replace(each, values={key: value for key, value in each.values.items() if key[:2] in followed})
        for each in (lowering.pending.prices if followed else ())
    ]
    cells = cells_of(writes)
    shop = _Shop(prices, cells)
    for cell in cells:
        lowering.spend(limits.EFFECTS, len(cell.keys) * len(cell.writes) ** 2, cell.writes[0].at)
        for write in cell.writes:
            write.gap.body += [*cell.marking(write), *shop.restocking(cell, [write], known=write)]
        lowering.pending.first += cell.endings(partial(shop.restocking, cell))
    for write in writes:
        for item in dict.fromkeys(key[1] for key in write.values if key[2] == _PRICE):
            if not any(shop.can_buy(key[0], item, write.at) for key in write.values):
                lowering.fail(write.at, f"these players can never buy {item}", "`sell` it to them too")


class _Shop:
    def __init__(self, prices: Prices, cells: Sequence[Cell[str]]) -> None:
        self.prices = prices
        self._cell_of = {key: cell for cell in cells for key in cell.keys}
        self._goods = {
            rule.name: [(each.name, each.quantity) for each in rule.results]
            for rule in prices.lowering.game.production_rules
        }

    def can_buy(self, player: str, item: str, at: Position) -> bool:
        lists = self.prices.own_lists([player], at)
        return (player, item, _SALE) in self._cell_of or any(self._printed(name, item) for name in lists)

    def _printed(self, price_list: str, item: str) -> list[str]:
        """The item's own offer, or else those for just one of it, as the list of the shipyards has."""
        rules, own = [each.name for each in self.prices.lists[price_list].rules], _own_rule(self.prices, item)
        unit = self.prices.variant.units.get(Text(item))
        if price_list == FILLED_BY_ENGINE and USUAL_LIST in self.prices.lists and unit and unit.kind != "sea":
            rules += [each.name for each in self.prices.lists[USUAL_LIST].rules]
        return [own] if own in rules else [name for name in rules if self._goods.get(name) == [(item, 1)]]

    def _cases(self, key: Key, cell: Cell[str], known: Write[str] | None) -> dict[str | None, Predicate]:
        if key not in self._cell_of:
            return {None: TRUE}
        return {known.values[key]: TRUE} if known and self._cell_of[key] is cell else self._cell_of[key].cases(key)

    def restocking(self, cell: Cell[str], _: Sequence[Write[str]], known: Write[str] | None = None) -> list[Plan]:
        """Put the lists right for the cell's items, by the flags; `known` has just come into force."""
        at = (known or cell.writes[0]).at
        branches: dict[str, tuple[Predicate, list[str]]] = {}
        for player, item, _part in cell.keys:
            pricing = self._cell_of.get(key := (player, item, _PRICE))
            swaps = [write.values[key] for write in pricing.writes] if pricing else []
            for offer, priced in self._cases(key, cell, known).items():
                for state, offered in self._cases((player, item, _SALE), cell, known).items():
                    test = all_of([priced, offered])
                    lines = branches.setdefault(test.digest, (test, []))[1]
                    for name in self.prices.own_lists([player], at):
                        lines += self._lines(name, item, state, offer, swaps)
        return [
            Branch(
                test,
                [
                    Operation(
                        "productionRule",
                        [option("productionRule", each, at) for each in dict.fromkeys(lines)],
                        writes=facts.NONE,
                    )
                ],
            )
            for test, lines in branches.values()
            if lines
        ]

    def _lines(self, price_list: str, item: str, state: str | None, offer: str | None, swaps: list[str]) -> list[str]:
        printed, own = self._printed(price_list, item), _own_rule(self.prices, item)
        on_sale = self.prices.stand_ins(price_list, own) or [own]
        usual = [name for name in printed if name not in on_sale or state != _STOPPED]
        usual += on_sale if state == _SOLD else []
        wanted = [offer] if offer and usual else usual
        every = dict.fromkeys([*printed, *([own] if own in self._goods else []), *swaps])
        return [f"{price_list}:{'' if name in wanted else '-'}{name}" for name in every]
