"""Who can buy and repair what, and for how much."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from triplea_gen.compiler.context import Lowering, slug
from triplea_gen.compiler.likes import copies_in_order
from triplea_gen.compiler.plan import Branch, Operation
from triplea_gen.diagnostics import limits
from triplea_gen.diagnostics.findings import Position
from triplea_gen.game.model import Amount, BuyingRule, Frontier, Named, PlayerFrontier
from triplea_gen.game.values import MONEY
from triplea_gen.language.names import Ref
from triplea_gen.language.shapes import Skip
from triplea_gen.language.spec.world import Cost, Offer, Player
from triplea_gen.language.tree.nodes import Text

USUAL_LIST = "production"
# A technology moves its owner to the list whose name is the present one's with such an ending.
_TWIN_ENDINGS = ("Shipyards", "IndustrialTechnology")
# At the start the engine copies into this list all that the usual one sells, but ships; it throws on a repeat.
FILLED_BY_ENGINE = "productionShipyards"


def _amounts(cost: Cost, at: Position, times: int = 1) -> list[Amount]:
    prices: Mapping[str, int] = {MONEY: cost} if isinstance(cost, int) else {str(key): n for key, n in cost.items()}
    return [Amount(name, price * times, at=at) for name, price in prices.items()]


def _capitalised(name: str) -> str:
    return name[:1].upper() + name[1:]


def usual_rule_name(unit: str) -> str:
    return f"buy{_capitalised(unit)}"


class PlannedSale(NamedTuple):
    """Its lines are written once it is known which lists these players will ever buy from."""

    operation: Operation
    players: tuple[str, ...]
    rules: list[tuple[str, Position]]  # With a minus before those that go.
    at: Position


class PlannedSwitch(NamedTuple):
    holder: Branch  # Of its operations.
    players: tuple[str, ...]
    price_list: str
    at: Position


class Prices:
    def __init__(self, lowering: Lowering) -> None:
        self.lowering, self.variant = lowering, lowering.variant
        self.lists: dict[str, Frontier] = {}
        self.list_of: dict[str, Named] = {}
        self.sales: list[PlannedSale] = []
        self.switches: list[PlannedSwitch] = []
        self.copies: dict[str, list[str]] = {}  # Of each list.
        self.restricted: dict[Ref, tuple[Sequence[str], set[str]]] = {}  # A unit's buyers, and the lists that name it.
        self._later_lists: dict[str, dict[str, str]] = {}  # By player and list: its own copy, to switch to.
        self._unit_sold_by: dict[str, str] = {}
        self._lower_purchases()
        self._lower_repairs()

    def rule_name(self, item: Ref) -> str:
        if item.kind != "unit":
            return str(item)
        unit = self.variant.units.get(item)
        if unit is None or unit.cost is None:
            raise self.lowering.fail(item.at, f"{item} is on sale here, but has no price", "give the unit a `cost`")
        return unit.offer_name or usual_rule_name(item)

    def _rule(self, name: Text, offer: Offer) -> BuyingRule:
        results = [Amount(str(item), count, at=item.at) for item, count in offer.gives.items()]
        if offer.cost is not None:
            return BuyingRule(str(name), _amounts(offer.cost, offer.where("cost")), results, at=name.at)
        costs = []
        for item, count in offer.gives.items():
            unit = self.variant.units.get(item)
            if unit is None or unit.cost is None:
                self.lowering.fail(offer.position, f"'{name}' has no price", "give it a `cost`", "missing-key")
            else:
                costs += _amounts(unit.cost, unit.where("cost"), count)
        return BuyingRule(str(name), costs, results, at=name.at)

    def _lower_purchases(self) -> None:
        variant, rules = self.variant, self.lowering.game.production_rules
        priced = {name: unit for name, unit in variant.units.items() if unit.cost is not None}
        for name, unit in priced.items():
            assert unit.cost is not None
            at = unit.where("cost")
            rule_name = self.rule_name(Ref.to("unit", name, at))
            rules.append(BuyingRule(rule_name, _amounts(unit.cost, at), [Amount(str(name), 1, at=at)], at=at))
        rules += [self._rule(name, offer) for name, offer in variant.offers.items()]
        self._unit_sold_by = {rule.name: rule.results[0].name for rule in rules if rule.results}
        for name, items in variant.price_lists.items():
            self.lists[name] = Frontier(str(name), at=name.at)
            for item in items:
                with suppress(Skip):
                    self.lists[name].rules.append(Named(self.rule_name(item), at=item.at))
        if priced and not self.lists:
            self.lists[USUAL_LIST] = Frontier(USUAL_LIST, at=variant.where("units"))
        self.list_of = self._assign("price_list", lambda player: player.price_list, self.lists, USUAL_LIST)
        listed = {unit for name in self.lists for unit in self._units_on(name)}
        withdrawn = {name for path, name in self.lowering.scope.reader.removals if path.startswith("price_lists")}
        for name, unit in variant.units.items():
            with suppress(Skip):
                if unit.bought_by is not None:
                    self._restrict(Ref.to("unit", name, unit.where("bought_by")), unit.bought_by)
                elif name in priced and name not in listed and name not in withdrawn:
                    self._add(Ref.to("unit", name, unit.where("cost")), list(self.lists))

    def _assign(
        self, key: str, choice: Callable[[Player], Sequence[Ref] | None], lists: Mapping[str, Frontier], usual: str
    ) -> dict[str, Named]:
        assigned = {}
        default = usual if usual in lists else next(iter(lists)) if len(lists) == 1 else None
        for name, player in self.variant.players.items():
            chosen = choice(player)
            if chosen:
                assigned[str(name)] = Named(str(chosen[0]), at=chosen[0].at)
                if len(chosen) > 1:
                    self.lowering.fail(chosen[1].at, f"a player has one {key} at a time", "name just one")
            elif chosen is None and lists and not player.optional and not self.lowering.is_exact(name.at):
                if default:
                    assigned[str(name)] = Named(default, at=name.at)
                else:
                    hint = f"give it `{key}`: one of {', '.join(lists)}, or [] for none"
                    self.lowering.fail(name.at, f"which {key} is for {name}?", hint, "missing-key")
        return assigned

    def _is_ship(self, rule: str) -> bool:
        unit = self.variant.units.get(Text(self._unit_sold_by.get(rule, "")))
        return unit is not None and unit.kind == "sea"

    def _add(self, unit: Ref, lists: Sequence[str]) -> None:
        rule = self.rule_name(unit)
        self.lowering.spend(limits.EFFECTS, len(lists), unit.at)
        for name in lists:
            if name != FILLED_BY_ENGINE or self._is_ship(rule):
                self.lists[name].rules.append(Named(rule, at=unit.at))

    def _units_on(self, price_list: str) -> set[str | None]:
        return {self._unit_sold_by.get(each.name) for each in self.lists[price_list].rules}

    def stand_ins(self, price_list: str, rule: str) -> list[str]:
        """What a technology's list has in place of a unit's own offer: the same ship at the shipyards' price, say."""
        rules = [each.name for each in self.lists[price_list].rules]
        unit = self.variant.units.get(Text(name := self._unit_sold_by.get(rule, "")))
        is_own = unit is not None and rule == (unit.offer_name or usual_rule_name(name))
        if not price_list.endswith(_TWIN_ENDINGS) or not is_own or rule in rules:
            return []
        goods = {each.name: each.results for each in self.lowering.game.production_rules}
        return [each for each in rules if [(got.name, got.quantity) for got in goods.get(each, ())] == [(name, 1)]]

    def _restrict(self, unit: Ref, buyers: Sequence[str]) -> None:
        self.restricted[unit] = buyers, {name for name in self.lists if unit in self._units_on(name)}
        theirs = self.own_lists(buyers, unit.at)
        self.lowering.spend(limits.NAMES, sum(len(each.rules) for each in self.lists.values()), unit.at)
        self._add(unit, [name for name in theirs if unit not in self._units_on(name)])
        others = {each.name for player, each in self.list_of.items() if player not in buyers}
        for name in self._with_twins(sorted(others)):
            self._withdraw(unit, name)

    def _with_twins(self, names: Sequence[str]) -> list[str]:
        return [name + ending for name in names for ending in ("", *_TWIN_ENDINGS) if name + ending in self.lists]

    def own_lists(self, players: Sequence[str], at: Position) -> list[str]:
        """The lists that these players, and nobody else, buy from. A list shared with others is copied for them."""
        for player in players:
            shared = self.list_of[player].name if player in self.list_of else None
            users = [other for other, each in self.list_of.items() if each.name == shared]
            if shared and set(users) <= set(players):
                continue
            own = self._copy(shared, player, at)
            for user in [player, *(user for user in users if user in players)]:
                self.list_of[user] = Named(own, at=at)
        later = [name for player in players for name in self._later_lists.get(player, {}).values()]
        return self._with_twins([*dict.fromkeys(self.list_of[player].name for player in players), *later])

    def _copy(self, shared: str | None, player: str, at: Position) -> str:
        own = f"{shared or USUAL_LIST}_{slug(player)}"
        while own in self.lists:
            own += "_own"
        self.lists[own] = Frontier(own, at=at)
        for name in self._with_twins([shared]) if shared else ():
            rules = list(self.lists[name].rules)
            if name == FILLED_BY_ENGINE:
                rules += [rule for rule in self.lists[USUAL_LIST].rules if not self._is_ship(rule.name)]
            copy = own + name.removeprefix(str(shared))
            self.lists[copy] = Frontier(copy, list({rule.name: rule for rule in rules}.values()), at=at)
            self.copies.setdefault(name, []).append(copy)
        return own

    def list_to_switch_to(self, player: str, name: str, at: Position) -> str:
        """The player's own copy of a list, which its sales, its budget and `bought_by` reach."""
        later = self._later_lists.setdefault(player, {})
        if name not in later and name in self.lists:
            later[name] = self._copy(name, player, at)
            for unit, (buyers, named_by) in self.restricted.items():
                for copy in self._with_twins([later[name]]):
                    if player not in buyers and (buyers or name not in named_by):
                        self._withdraw(unit, copy)
                    elif (name in named_by or not named_by) and unit not in self._units_on(copy):
                        self._add(unit, [copy])
        return later.get(name, name)

    def _withdraw(self, unit: str, name: str) -> None:
        self.lists[name].rules = [rule for rule in self.lists[name].rules if self._unit_sold_by.get(rule.name) != unit]

    def _lower_repairs(self) -> None:
        variant, game = self.variant, self.lowering.game
        game.repair_rules = [self._rule(name, offer) for name, offer in variant.repairs.items()]
        lists = {
            str(name): Frontier(str(name), [Named(str(item), at=item.at) for item in items], at=name.at)
            for name, items in variant.repair_lists.items()
        }
        for name, unit in variant.units.items():
            if unit.repair_cost is not None:
                at = unit.where("repair_cost")
                mends = [Amount(str(name), 1, at=at)]
                game.repair_rules.append(
                    BuyingRule(f"repair{_capitalised(name)}", _amounts(unit.repair_cost, at), mends, at=at)
                )
                lists = lists or {"repair": Frontier("repair", at=at)}
                self.lowering.spend(limits.EFFECTS, len(lists), at)
                for each in lists.values():
                    each.rules.append(Named(game.repair_rules[-1].name, at=at))
        self._repair_copies(list(lists.values()))
        game.repair_frontiers = list(lists.values())
        assigned = self._assign("repair_list", lambda player: player.repair_list, lists, "repair")
        game.player_repair = [PlayerFrontier(player, each.name, at=each.at) for player, each in assigned.items()]

    def _repair_copies(self, lists: Sequence[Frontier]) -> None:
        """A unit that is `like` another, and has no repair of its own, is mended as that one is."""
        rules = self.lowering.game.repair_rules
        for copy, model in copies_in_order(self.lowering):
            mending = [(rule, [each.name for each in rule.results]) for rule in rules]
            if any(copy in units for _, units in mending):
                continue
            for rule in [rule for rule, units in mending if units == [model]]:
                name = f"{rule.name}_{slug(copy)}"
                rules.append(replace(rule, name=name, results=[replace(rule.results[0], name=copy)]))
                for frontier in [each for each in lists if any(named.name == rule.name for named in each.rules)]:
                    frontier.rules.append(Named(name, at=model.at))

    def finish(self) -> None:
        game = self.lowering.game
        game.production_frontiers = list(self.lists.values())
        game.player_production = [
            PlayerFrontier(player, each.name, at=each.at) for player, each in self.list_of.items()
        ]
