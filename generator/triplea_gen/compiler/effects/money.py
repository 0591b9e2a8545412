"""Effects on treasuries, and on what they can buy."""

from triplea_gen.compiler.amounts import so_much
from triplea_gen.compiler.context import option
from triplea_gen.compiler.effects.planning import Planning
from triplea_gen.compiler.plan import Branch, Operation, Plan
from triplea_gen.compiler.prices import PlannedSale, PlannedSwitch
from triplea_gen.game.values import MONEY
from triplea_gen.language import facts
from triplea_gen.language.spec.effects import Effect, Pay, Sale

_ALL_OF_A_TREASURY = 1_000_000


def pay(planning: Planning, effect: Effect) -> list[Plan]:
    payment = effect.pay
    assert payment
    return so_much(planning, payment.amount, lambda amount: [_payment(planning, payment, amount)])


def charge(planning: Planning, effect: Effect) -> list[Plan]:
    payment = effect.charge
    assert payment
    return so_much(planning, payment.amount, lambda amount: [_payment(planning, payment, -amount)])


def set_treasury(planning: Planning, effect: Effect) -> list[Plan]:
    treasury = effect.set_treasury
    assert treasury
    emptied = [_payment(planning, treasury, -_ALL_OF_A_TREASURY)]
    return so_much(
        planning, treasury.amount, lambda amount: [_payment(planning, treasury, amount)] if amount else [], emptied
    )


def _payment(planning: Planning, payment: Pay, amount: int) -> Plan:
    at = payment.position
    options = [option("resource", payment.resource or MONEY, at), option("resourceCount", amount, at)]
    return Operation("resource", options, planning.players(payment), writes=facts.NONE)


def sell(planning: Planning, effect: Effect) -> list[Plan]:
    assert effect.sell
    return _sale(planning, effect.sell, "")


def stop_selling(planning: Planning, effect: Effect) -> list[Plan]:
    assert effect.stop_selling
    return _sale(planning, effect.stop_selling, "-")


def _sale(planning: Planning, sale: Sale, sign: str) -> list[Plan]:
    players, operation = planning.players(sale), Operation("productionRule", [], writes=facts.NONE)
    planning.prices.own_lists(players, sale.position)
    rules = [(sign + planning.prices.rule_name(item), item.at) for item in sale.items]
    planning.prices.sales.append(PlannedSale(operation, players, list(dict(rules).items()), sale.position))
    return [operation]


def use_price_list(planning: Planning, effect: Effect) -> list[Plan]:
    use = effect.use_price_list
    assert use
    players, line = planning.players(use), option("frontier", use.list, use.position)
    holder = Branch(body=[Operation("frontier", [line], players, writes=facts.NONE)])
    planning.prices.switches.append(PlannedSwitch(holder, players, str(use.list), use.position))
    return [holder]
