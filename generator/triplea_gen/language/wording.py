"""Sets and numbers in a player's words, for the generated notes."""

from triplea_gen.diagnostics.prose import spoken_list
from triplea_gen.language.nouns import plural, spoken
from triplea_gen.language.selectors import Selection

_PLURAL_ENDINGS = ("s", "ese", "ish", "ch")  # Germans, Axis, Chinese, British, French.
_SINGULAR_VERBS = {"are": "is", "have": "has", "do": "does"}


def agreeing(subject: str, verb: str) -> str:
    """The subject and its verb, as in "Germans control" and "ANZAC controls"."""
    is_plural = subject.endswith(_PLURAL_ENDINGS) or " and " in subject or subject.startswith("the enemies")
    is_plural = is_plural and not subject.startswith("each of ")
    return f"{subject} {verb if is_plural else _SINGULAR_VERBS.get(verb, verb + 's')}"


def denying(subject: str, verb: str) -> str:
    """As in "Germans do not control" and "ANZAC is not"."""
    if verb == "are":
        return f"{agreeing(subject, verb)} not"
    return f"{agreeing(subject, 'do')} not {verb}"


def units_in_words(units: Selection) -> str:
    """Any of these types, as in "fighters or bombers"."""
    if units.words == spoken_list(units):
        return spoken_list(map(plural, units), "or")
    return spoken(units.words.replace(" and ", " or "))


def places_in_words(places: Selection, joined_by: str = "and") -> str:
    if places.words == spoken_list(places):
        return spoken_list(places, joined_by) if len(places) <= 60 else f"{len(places)} territories"
    return f"{places.words} ({', '.join(places)})" if 1 < len(places) <= 40 else places.words


def any_in_words(names: Selection) -> str:
    """Of players, as in "Germans or Italians" and "any member of the Axis"."""
    if names.words == spoken_list(names) or len(names) <= 2 or not names.words.isalpha():
        return spoken(spoken_list(names, "or"))
    return f"any member of the {names.words}" if names.words[0].isupper() else f"any of the {names.words}"


def amount_in_words(least: int, most: int | None) -> str:
    if most is None:
        return f"at least {least}"
    if least == most:
        return f"exactly {least}" if least else "no"
    return f"{least} to {most}" if least else f"at most {most}"
