"""One of several outcomes.

The engine rolls only for yes or no, and shows each roll. So the outcomes are halved until one is left.
"""

from collections.abc import Sequence
from fractions import Fraction

from triplea_gen.compiler.effects.planning import Planning
from triplea_gen.compiler.plan import Branch, Plan, SetFlag
from triplea_gen.language.logic import TRUE, Flag, Predicate, Term, all_of, any_of, not_, sum_of

MOST_OUTCOMES, LARGEST_DECK = 120, 60
_USUAL_SIDES = 6


def either(test: Predicate, yes: list[Plan], no: list[Plan]) -> list[Plan]:
    return [Branch(test, yes, no)] if yes else [Branch(not_(test), no)]


def _odds(share: Fraction) -> str | None:
    """On the usual die where that is exact, and else on the smallest larger one."""
    times = -(-_USUAL_SIDES // share.denominator)
    return None if share == 1 else f"{share.numerator * times}:{share.denominator * times}"


def _halves(planning: Planning, shares: dict[Fraction, Predicate], first: list[Plan], second: list[Plan]) -> list[Plan]:
    flag = planning.next_name("low")
    rolls = [Branch(test, [SetFlag(flag, True)], chance=_odds(share)) for share, test in shares.items()]
    return [SetFlag(flag, False), *rolls, *either(Flag(flag), first, second)]


def one_of(planning: Planning, outcomes: Sequence[list[Plan]]) -> list[Plan]:
    if len(outcomes) == 1:
        return outcomes[0]
    half = len(outcomes) // 2
    first, second = one_of(planning, outcomes[:half]), one_of(planning, outcomes[half:])
    return _halves(planning, {Fraction(half, len(outcomes)): TRUE}, first, second)


def from_deck(planning: Planning, deck: str, cards: Sequence[list[Plan]], *, reshuffles: bool) -> list[Plan]:
    drawn = [f"drawn {deck} card {number + 1} of {len(cards)}" for number in range(len(cards))]

    def left(among: range, number: int) -> Predicate:
        return sum_of([Term(Flag(drawn[index])) for index in among], len(among) - number, len(among) - number)

    def pick(among: range) -> list[Plan]:
        if len(among) == 1:
            return [SetFlag(drawn[among[0]], True), *cards[among[0]]]
        low, high = among[: len(among) // 2], among[len(among) // 2 :]
        shares: dict[Fraction, list[Predicate]] = {}
        for lows in range(1, len(low) + 1):
            for highs in range(len(high) + 1):
                shares.setdefault(Fraction(lows, lows + highs), []).append(all_of([left(low, lows), left(high, highs)]))
        return _halves(planning, {share: any_of(tests) for share, tests in shares.items()}, pick(low), pick(high))

    used_up, drawing = all_of(Flag(flag) for flag in drawn), pick(range(len(cards)))
    if reshuffles:
        return [Branch(used_up, [SetFlag(flag, False) for flag in drawn]), *drawing]
    return [Branch(not_(used_up), drawing)]
