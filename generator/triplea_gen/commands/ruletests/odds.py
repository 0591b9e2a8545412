"""Play the same stretch many times with seeded dice, and hold the count against the chance that a test states."""

import math
from collections.abc import Sequence
from dataclasses import replace

from triplea_gen.commands.ruletests.context import Context
from triplea_gen.commands.ruletests.expecting import checks_of, mismatches
from triplea_gen.commands.ruletests.playthrough import Act, Mismatch, Playthrough, Unmet
from triplea_gen.commands.ruletests.spec import Odds

# A true chance falls outside the accepted counts less often than this. The seeds are fixed, so a result repeats.
_FALSE_ALARMS = 0.001


def likely_counts(chance: float, tries: int) -> range:
    """The counts that are left once both unlikely tails of the binomial distribution are cut off."""
    if chance in (0, 1):
        return range(int(chance) * tries, int(chance) * tries + 1)

    def likelihood(count: int) -> float:
        ways = math.lgamma(tries + 1) - math.lgamma(count + 1) - math.lgamma(tries - count + 1)
        return math.exp(ways + count * math.log(chance) + (tries - count) * math.log1p(-chance))

    def past_the_tail(counts: range) -> int:
        tail = 0.0
        return next(count for count in counts if (tail := tail + likelihood(count)) > _FALSE_ALARMS / 2)

    return range(past_the_tail(range(tries + 1)), past_the_tail(range(tries, -1, -1)) + 1)


def odds(context: Context, stated: Odds, acts: Sequence[Act]) -> Act:
    checks = checks_of(context, stated.that)
    part, _, whole = stated.are.partition(" in ")
    chance = int(part) / int(whole) if whole else float(part.rstrip(" %")) / 100
    if chance > 1:
        context.fail(stated.are.at, f"{stated.are} is more than always", "write odds such as 3 in 10")
    likely = likely_counts(chance, stated.tries)

    def count(play: Playthrough) -> None:
        play.take_stock()
        play.game.remember()
        hits = 0
        for seed in range(stated.tries):
            play.game.rewind(seed)
            trial = replace(play, remembered=set(play.remembered), baseline=None, in_stretch=False)
            trial.perform(acts)
            hits += not mismatches(checks, trial)
            trial.take_stock()
        play.game.rewind()
        play.baseline, play.in_stretch = None, False
        if hits not in likely:
            outcome = ", and ".join(check.expected for check in checks)
            expected = f"odds of {stated.are} that {outcome}: {likely[0]} to {likely[-1]} times in {stated.tries}"
            raise Unmet(Mismatch(stated.are.at, expected, f"{hits} times ({hits / stated.tries:.1%})"))

    return Act(stated.position, count)
