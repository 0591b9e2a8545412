"""Near matches for a name that is not known."""

import re
from collections.abc import Iterable, Sequence
from difflib import SequenceMatcher, get_close_matches
from itertools import islice

_LONGEST = 200
_MOST_LISTED = 100
_MOST_COMPARED = 1500
_MOST_WEIGHED = 10
_WORD = r"[A-Z]+(?![a-z])|[A-Z]?[^\W\dA-Z_]+|\d+"


def near_matches(name: str, known: Iterable[str], cutoff: float = 0.7) -> list[str]:
    """Up to three known names that `name` may be a slip for, the closest first."""
    by_lower_case = {candidate.casefold(): candidate for candidate in known}
    asked = name.casefold()[:_LONGEST]
    if len(by_lower_case) > _MOST_COMPARED:
        likely = (each for each in by_lower_case if each[:2] == asked[:2] or each[-2:] == asked[-2:])
        by_lower_case = {each: by_lower_case[each] for each in islice(likely, _MOST_COMPARED)}
    # Swapped letters score low in a short name, and are the commonest slip.
    swapped = [each for each in by_lower_case if len(each) == len(asked) and sorted(each) == sorted(asked)]
    close = get_close_matches(asked, by_lower_case, _MOST_WEIGHED, cutoff)
    matches = dict.fromkeys([*(each for each in close if _is_near(name[:_LONGEST], by_lower_case[each])), *swapped])
    return [by_lower_case[match] for match in matches][:3]


def _is_near(one: str, other: str) -> bool:
    """Long names score high on the words that they share, as SerbiaEndTurn and AustriaEndTurn do. The rest decides."""
    ours, theirs = ([word.casefold() for word in re.findall(_WORD, each)] for each in (one, other))
    shorter, longer = sorted(
        ("".join(word for word in own if word not in others) for own, others in ((ours, theirs), (theirs, ours))),
        key=len,
    )
    is_one_letter_off = len(shorter) == len(longer) and sum(a != b for a, b in zip(shorter, longer, strict=True)) == 1
    return (
        is_one_letter_off
        or shorter in longer
        or shorter[:4] == longer[:4]
        or sorted(shorter) == sorted(longer)
        or SequenceMatcher(None, shorter, longer).ratio() >= 0.7
    )


def choice_hint(word: str, known: Sequence[str]) -> str:
    close = near_matches(word, known, 0.6)
    return f"did you mean {close[0]}?" if close else f"use one of: {', '.join(known[:_MOST_LISTED])}"
