"""Small things that are written the same way all over a variant."""

from collections import Counter

EVERY = 10**9


class Undecided(Exception):
    """The game has come to something of which the manual promises nothing."""


def listed(value):
    """Wherever a list is taken, one item alone will do."""
    return [] if value is None else value if isinstance(value, list) else [value]


def spelled_out(value, short, *keys):
    """The mapping that a short value stands for: `pay: 5` is `pay: {amount: 5}`."""
    return value if isinstance(value, dict) and value.keys() & {short, *keys} else {short: value}


def within(bounds, number):
    bounds = bounds if isinstance(bounds, dict) else {"exactly": bounds}
    least, most = (
        int(bounds.get("exactly", bounds.get(key, end))) for key, end in (("at_least", 0), ("at_most", EVERY))
    )
    return least <= number <= most


def span(written):
    """The numbers of `3` or `1 to 3`."""
    first, _, last = str(written).partition(" to ")
    return range(int(first), int(last or first) + 1)


def unit_line(line):
    """How many of each name a line such as `2 pike, all horse` has."""
    counts = Counter()
    for stack in filter(None, line.removeprefix("+").split(", ")):
        count, name = stack.split(" ", 1)
        counts[name] += EVERY if count == "all" else int(count)
    return counts
