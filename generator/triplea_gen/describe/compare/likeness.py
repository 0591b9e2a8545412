"""Which rules of two games are much alike, and how a pair of them differs."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from triplea_gen.describe.compare.difference import shown
from triplea_gen.describe.compare.gist import Gist

_LEAST_LIKENESS = 0.5
_MOST_COMPARISONS = 250_000

Described = tuple[tuple[str, str], set[str]]  # A rule's kind and its holder, if that matters; and its words.


def likest(old: Sequence[Described], new: Sequence[Described]) -> list[tuple[int, int]]:
    """The places of the pairs that have at least half of their words in common, each rule in its best."""
    are_too_many = len(old) * len(new) > _MOST_COMPARISONS
    families = defaultdict(list)
    for place, (family, words) in enumerate(old):
        if family[1] or not are_too_many:
            families[family].append((place, words))
    scores = [
        (-likeness, place, other)
        for place, (family, words) in enumerate(new)
        for other, theirs in families[family][:500]
        if (likeness := len(words & theirs) / max(len(words | theirs), 1)) >= _LEAST_LIKENESS
    ]
    pairs: dict[int, int] = {}
    for _, place, other in sorted(scores):
        if place not in pairs and other not in pairs.values():
            pairs[place] = other
    return [(pairs[place], place) for place in sorted(pairs)]


def names_in(gist: Gist) -> set[str]:
    """Objectives are likened by these, since authors test the same thing in many ways."""
    return {word.strip("(),") for words in gist for word in words.split() if word.strip("(")[:1].isupper()}


def gist_changes(was: Gist, now: Gist, holder: str) -> str:
    edits = (("now", [words for words in now if words not in was]), ("no longer", [w for w in was if w not in now]))
    return ". ".join(f"{when}: {spoken(some, holder)}" for when, some in edits if some)


def spoken(statements: Iterable[str], holder: str) -> str:
    return shown("; ".join(statements).replace(f" ({holder})", ""), 500)
