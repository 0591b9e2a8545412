"""Text for people: lists and numbers as a message says them, and characters that cannot be shown."""

import re
from collections.abc import Iterable

_CONTROL = "[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]"
# The characters that XML 1.0 cannot hold, however they are spelled.
NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def spoken_list(items: Iterable[str], last: str = "and") -> str:
    """Join as in a sentence: "A, B and C"."""
    words = list(items)
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def few(items: Iterable[str], most: int = 4, last: str = "and") -> str:
    """As `spoken_list`, cut short when it is long: "A, B, C and 7 more"."""
    words = list(dict.fromkeys(items))
    return spoken_list(words if len(words) <= most else [*words[: most - 1], f"{len(words) - most + 1} more"], last)


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def printable(text: str) -> str:
    """One line that cannot steer a terminal or start a workflow command, whatever a stranger's file put in it."""
    return re.sub(_CONTROL, lambda match: repr(match[0])[1:-1], text).replace("##[", "##\\[")
