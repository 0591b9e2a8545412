"""Effects on treasuries, and on what they can buy."""

from triplea_gen.compiler.context import option
from triplea_gen.compiler.effects.planning import Planning
from triplea_gen.compiler.plan import Operation, Plan
from triplea_gen.diagnostics import limits
from triplea_gen.game.values import MONEY
from triplea_gen.language import facts
from triplea_gen.language.spec.effects import Effect, Pay, Sale

_ALL_OF_A_TREASURY = 1_000_000


def pay(planning: Planning, effect: Effect) -> list[Plan]:
    assert effect.pay
    return [_payment(planning, effect.pay, effect.pay.amount)]


def charge(planning: Planning, effect: Effect) -> list[Plan]:
    assert effect.charge
    return [_payment(planning, effect.charge, -effect.charge.amount)]


def set_treasury(planning: Planning, effect: Effect) -> list[Plan]:
    treasury = effect.set_treasury
    assert treasury
    return [_payment(planning, treasury, amount) for amount in (-_ALL_OF_A_TREASURY, treasury.amount) if amount]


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
    lists = planning.prices.own_lists(planning.players(sale), sale.position)
    rules = [(sign + planning.prices.rule_name(item), item.at) for item in sale.items]
    planning.lowering.spend(limits.EFFECTS, len(lists) * len(rules), sale.position)
    lines = [option("productionRule", [name, rule], at) for name in lists for rule, at in rules]
    return [Operation("productionRule", lines, writes=facts.NONE)]


def use_price_list(planning: Planning, effect: Effect) -> list[Plan]:
    use = effect.use_price_list
    assert use
    return [
        Operation("frontier", [option("frontier", use.list, use.position)], planning.players(use), writes=facts.NONE)
    ]
