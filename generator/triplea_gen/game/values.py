"""Read text as the engine's Java does, where that differs from Python."""

import re

NOBODY = "Neutral"  # The engine takes this name for no player, even where a player has it.
MONEY = "PUs"
# Stands in for a name that the file leaves out, once that has been reported.
UNNAMED = "(no name)"

_WHOLE_NUMBER = re.compile(r"[+-]?\d{1,100}")


def whole_number(text: str) -> int | None:
    """The 32-bit number that the text spells, with no spaces, points or underscores."""
    if len(text) < 10 and text.isdecimal():
        return int(text)
    if _WHOLE_NUMBER.fullmatch(text) and -(2**31) <= int(text) < 2**31:
        return int(text)
    return None


def inferred_type(text: str) -> str:
    """The type that engines from 2.5 on give a game property with this value."""
    if text.lower() in ("true", "false"):
        return "boolean"
    return "number" if whole_number(text) is not None and text.isascii() and text[0] != "+" else "string"
