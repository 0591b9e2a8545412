"""The table of units: prices, strengths, abilities and build limits."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property

from triplea_gen.describe.account.abilities import abilities_of, building_rules_of
from triplea_gen.describe.account.subject import Subject
from triplea_gen.diagnostics.prose import spoken_list
from triplea_gen.game.account import UnitCard
from triplea_gen.game.loaded.holdings import buying_rules, owned_units
from triplea_gen.game.model import BuyingRule
from triplea_gen.game.values import MONEY
from triplea_gen.language.nouns import capitalised, plural, so_many, spoken
from triplea_gen.language.wording import agreeing

_MOST_RULES_CITED = 2  # A unit that more rules name is no stranger.


class Catalogue:
    def __init__(self, subject: Subject) -> None:
        self.subject, loaded = subject, subject.loaded
        shoppers = loaded.players_with(".PurchaseDelegate") | loaded.players_with("NoPUPurchaseDelegate")
        self._at_start = {name: rules for name, rules in buying_rules(loaded, True).items() if name in shoppers}
        self._budgets = {player: _budgets(rules) for player, rules in self._at_start.items()}
        self._prices: dict[str, dict[str, str]] = defaultdict(dict)  # By unit and buyer: the first price that it meets.
        self._bundles: dict[str, dict[str, None]] = defaultdict(dict)  # By the words for an offer: its buyers.
        for player, rules in buying_rules(loaded).items():
            for rule in rules if player in shoppers else ():
                self._enter(player, rule)
        self._buyers = list(dict.fromkeys(player for prices in self._prices.values() for player in prices))
        lists = {player: [unit for unit in self._prices if player in self._prices[unit]] for player in self._buyers}
        self._short_lists = {player: units for player, units in lists.items() if 2 * len(units) < len(self._prices)}

    def _enter(self, player: str, rule: BuyingRule) -> None:
        subject = self.subject
        goods = [(subject.book.orders.get(each.name, each.name), each.quantity) for each in rule.results]
        costs = [cost for cost in rule.costs if cost.name not in self._budgets.get(player, ())]
        if len(goods) == 1 and goods[0][1] == 1 and goods[0][0] in subject.loaded.units:
            parts = (
                str(each.quantity) if each.name == MONEY else subject.sum(each.quantity, each.name) for each in costs
            )
            price = " + ".join(parts) or "0"
            first = self._prices[goods[0][0]].setdefault(player, price)
            if first == price or rule not in self._at_start.get(player, ()):
                return
        if goods:
            bought = (so_many(n, name) if name in subject.loaded.units else subject.sum(n, name) for name, n in goods)
            paid = spoken_list(subject.sum(each.quantity, each.name) for each in costs) or "nothing"
            self._bundles[f"{spoken_list(bought)} for {paid}"][player] = None

    def cards(self) -> list[UnitCard]:
        return [card for card in self._cards if not self._is_a_mark(card)]

    @cached_property
    def _cards(self) -> list[UnitCard]:
        subject = self.subject
        holders: dict[str, str] = {}
        for player, unit in owned_units(subject.loaded):
            holders.setdefault(subject.book.orders.get(unit, unit), player)
        shown = (name for name in subject.loaded.units if name in holders and name not in subject.hidden_units)
        return [self._card(name, holders[name]) for name in shown]

    def _is_a_mark(self, card: UnitCard) -> bool:
        """A piece that nobody buys or starts with, and that at most slows or speeds others, is no unit to a player."""
        unit, stacks = self.subject.loaded.unit(card.name), self.subject.loaded.stacks.values()
        acts = len(card.abilities) > ("givesMovement" in unit) or card.limits
        if acts or card.attack or card.defense or card.movement or card.name in self._prices:
            return False
        return not any(each.unit == card.name for at in stacks for each in at)

    def _marks(self) -> Iterator[str]:
        for card in self._cards:
            if card.abilities and self._is_a_mark(card):
                yield f"The mark “{spoken(card.name)}” on a territory means {'; '.join(card.abilities)}."

    def _card(self, name: str, holder: str) -> UnitCard:
        unit, prices = self.subject.loaded.unit(name), self._prices.get(name, {})
        usual = Counter(prices.values()).most_common(1)[0][0] if prices else ""
        attack, defense, movement = (unit.number(option) for option in ("attack", "defense", "movement"))
        card = UnitCard(name, capitalised(spoken(name)), holder, usual, attack, defense, movement)
        card.abilities = list(abilities_of(self.subject, unit))
        card.limits = [*self._exceptions(prices, usual), *building_rules_of(self.subject, unit, is_sold=bool(prices))]
        if not prices and 0 < len(rules := self._rules_naming(name)) <= _MOST_RULES_CITED:
            card.abilities.append(f"see {spoken_list(rules)}")
        return card

    def _rules_naming(self, unit: str) -> list[str]:
        named = re.compile(rf"\b({re.escape(spoken(unit))}|{re.escape(plural(unit))})\b")
        rules = (each for each in self.subject.book.entries if each.section in ("rules", "actions"))
        return list(dict.fromkeys(f"“{each.label}”" for each in rules if named.search(each.text)))

    def _exceptions(self, prices: dict[str, str], usual: str) -> Iterator[str]:
        titles = self.subject.titles
        others = [player for player in self._buyers if player not in prices and player not in self._short_lists]
        if prices and others:
            yield f"only for {titles(prices)}" if len(prices) <= len(others) else f"not for {titles(others, 'or')}"
        for price in dict.fromkeys(price for price in prices.values() if price != usual):
            yield f"{agreeing(titles(player for player in prices if prices[player] == price), 'pay')} {price}"

    def build_limits(self) -> list[str]:
        subject = self.subject
        if not self._buyers and not self._bundles:
            return ["Nothing is bought in this game.", *self._marks()]
        limits = [
            f"{subject.title(player)} may only ever buy {spoken_list(map(plural, units))}."
            for player, units in self._short_lists.items()
        ]
        for player, resources in self._budgets.items():
            limits += [
                f"What {agreeing(subject.title(player), 'spend')} also uses up its {spoken(each)}."
                for each in resources
            ]
        limits += [f"{subject.titles(buyers)} may buy {offer}." for offer, buyers in self._bundles.items()]
        return [*limits, *self._placing(), *self._barred(), *self._repairs(), *self._marks()]

    def _placing(self) -> Iterator[str]:
        subject, loaded = self.subject, self.subject.loaded
        anywhere = [
            player
            for player in self._buyers
            if (rules := subject.player_options("RulesAttachment", player)) and rules.flag("placementAnyTerritory")
        ]
        builders = [
            spoken(name)
            for name in loaded.units
            if name not in subject.hidden_units and any(map(loaded.unit(name).flag, ("canProduceUnits", "isFactory")))
        ]
        is_plain = not builders or any("factory" in name.lower() for name in builders)
        where = "a factory" if is_plain else f"any {spoken_list(builders, 'or')}"
        yield (
            f"New units are placed at {where} that their buyer has held since its turn began, and ships beside one."
            + (f" {agreeing(subject.titles(anywhere), 'need')} no factory." if anywhere else "")
        )
        if boundless := [each.target for each in loaded.every("TerritoryAttachment") if each.flag("originalFactory")]:
            yield f"For their first owners, the factories in {spoken_list(boundless)} build any number of units."

    def _barred(self) -> Iterator[str]:
        units: dict[str, list[str]] = defaultdict(list)
        for name in self._prices:
            if places := set(self.subject.loaded.unit(name).names("unitPlacementRestrictions")) - self.subject.boxes:
                units[spoken_list(sorted(places), "or")].append(plural(name))
        for where, names in units.items():
            yield f"{capitalised(spoken_list(names))} cannot be built in {where}."

    def _repairs(self) -> Iterator[str]:
        market, subject = self.subject.loaded.repairing, self.subject
        offered = (rule for player in self._buyers for rule in market.lists.get(market.list_of.get(player, ""), ()))
        mended: dict[int, dict[str, None]] = defaultdict(dict)
        for price in (market.prices[rule] for rule in offered if rule in market.prices):
            if MONEY in price.costs:
                mended[price.costs[MONEY]] |= dict.fromkeys(price.results)
        for cost, units in mended.items():
            yield f"Each point of damage to {spoken_list(map(plural, units))} costs {subject.sum(cost)} to repair."


def _budgets(rules: Iterable[BuyingRule]) -> list[str]:
    """The resources of which every price asks as much as of money. They cap spending, and are no part of a price."""
    costs = [{cost.name: cost.quantity for cost in rule.costs} for rule in rules]
    others = [name for name in costs[0] if name != MONEY] if len(costs) > 1 else []
    return [name for name in others if all(cost.get(name) == cost.get(MONEY) for cost in costs)]
