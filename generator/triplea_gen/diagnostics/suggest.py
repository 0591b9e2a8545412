"""Near matches for a name that is not known."""

from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from itertools import islice

_LONGEST = 200
_MOST_LISTED = 100
_MOST_COMPARED = 1500


def near_matches(name: str, known: Iterable[str], cutoff: float = 0.7) -> list[str]:
    """Up to three known names that `name` may be a slip for, the closest first."""
    by_lower_case = {candidate.casefold(): candidate for candidate in known}
    asked = name.casefold()[:_LONGEST]
    if len(by_lower_case) > _MOST_COMPARED:
        likely = (each for each in by_lower_case if each[:2] == asked[:2] or each[-2:] == asked[-2:])
        by_lower_case = {each: by_lower_case[each] for each in islice(likely, _MOST_COMPARED)}
    # Swapped letters score low in a short name, and are the commonest slip.
    swapped = [each for each in by_lower_case if len(each) == len(asked) and sorted(each) == sorted(asked)]
    matches = dict.fromkeys([*get_close_matches(asked, by_lower_case, 3, cutoff), *swapped])
    return [by_lower_case[match] for match in matches][:3]


def choice_hint(word: str, known: Sequence[str]) -> str:
    close = near_matches(word, known, 0.6)
    return f"did you mean {close[0]}?" if close else f"use one of: {', '.join(known[:_MOST_LISTED])}"
