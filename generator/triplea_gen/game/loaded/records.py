"""The small records in which a loaded game holds its pieces, steps, prices and settings."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from triplea_gen.game.model import BuyingRule, Frontier, PlayerFrontier, Property, Step
from triplea_gen.game.values import whole_number


class Piece(NamedTuple):
    unit: str
    hits: int = 0
    damage: int = 0


class Price(NamedTuple):
    costs: dict[str, int]
    results: dict[str, int]


class HeldStep(NamedTuple):
    player: str | None
    delegate: str
    runs: int | None
    display: str | None
    properties: dict[str, str]


class Setting(NamedTuple):
    value: str
    editable: bool
    minimum: int | None = None
    maximum: int | None = None


class Market(NamedTuple):
    """Buying, or repairing."""

    prices: dict[str, Price]
    lists: dict[str, list[str]]
    list_of: dict[str, str]


def market_of(rules: Iterable[BuyingRule], frontiers: Iterable[Frontier], choices: Iterable[PlayerFrontier]) -> Market:
    prices = {
        rule.name: Price(*({each.name: each.quantity for each in amounts} for amounts in (rule.costs, rule.results)))
        for rule in rules
    }
    lists = {frontier.name: [rule.name for rule in frontier.rules] for frontier in frontiers}
    return Market(prices, lists, {each.player: each.frontier for each in choices})


def held_steps(steps: Iterable[Step]) -> dict[tuple[str, int], HeldStep]:
    """In order, by name and by how many of that name came before."""
    seen: Counter[str] = Counter()
    held = {}
    for step in steps:
        runs = step.max_run_count if step.max_run_count and step.max_run_count > 0 else None
        properties = {each.name: each.value for each in step.properties}
        held[step.name, seen[step.name]] = HeldStep(step.player, step.delegate, runs, step.display, properties)
        seen[step.name] += 1
    return held


def setting_of(written: Property) -> Setting:
    value = written.value.strip(" \t\r\n") if written.name == "notes" else written.value
    number = None if value.startswith("+") else whole_number(value)
    if number is None:
        return Setting(value.lower() if value.lower() in ("true", "false") else value, written.editable)
    if not written.editable:
        return Setting(str(number), False)
    minimum, maximum = (
        None if bound in (-(2**31), 2**31 - 1) else bound for bound in (written.minimum, written.maximum)
    )
    return Setting(str(number), True, minimum, maximum)
