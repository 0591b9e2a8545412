"""A weighted total of the units in one territory, in few conditions.

A condition can ask for two counts at once. If every weight is a, b or a + b, the total is a times one count plus b
times another, and it is enough to list the least pairs that reach it. For weights 1, 3 and 4 and totals of 25 and 50,
that takes 28 conditions where counting each weight apart takes 80.
"""

from math import ceil

from triplea_gen.language import logic
from triplea_gen.language.logic import BothPresent, Predicate


def as_pairs(total: logic.UnitTotal) -> Predicate | None:
    """None unless the total has that form."""
    weights = sorted({weight for _, weight in total.weights})
    if len(total.territories) != 1 or len(weights) < 2 or weights[2:] not in ([], [weights[0] + weights[1]]):
        return None
    light, heavy = weights[:2]

    def present(worth: int, count: int) -> logic.Present:
        units = tuple(unit for unit, weight in total.weights if weight in (worth, light + heavy))
        return logic.Present(total.players, total.stance, total.territories, units, count, 1)

    enough = ceil(total.at_least / heavy)
    mixed = [
        BothPresent(present(light, ceil((total.at_least - heavy * count) / light)), present(heavy, count))
        for count in range(1, enough)
    ]
    return logic.any_of([present(light, ceil(total.at_least / light)), *mixed, present(heavy, enough)])
