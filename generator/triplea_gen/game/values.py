"""Read text as the engine's Java does, where that differs from Python."""

import re

NOBODY = "Neutral"  # The engine takes this name for no player, even where a player has it.
FLAG_SUFFIXES = ("", "_small", "_large", "_fade", "_convoy")  # The engine adds each to a player's name.
MONEY = "PUs"
# Stands in for a name that the file leaves out, once that has been reported.
UNNAMED = "(no name)"

_WHOLE_NUMBER = re.compile(r"[+-]?\d{1,100}")
_LIST_WORDS = ("each", "all", "map", "enemy", "original", "originalNoWater", "controlled", "controlledNoWater")
RESERVED_NAMES = {"territory": _LIST_WORDS, "player": ("any",), "unit": ("any", "all")}


def is_reserved(kind: str, name: str) -> bool:
    """Whether an option would read this name as a word of the engine's. It takes "all" and "any" in any case."""
    return (name.lower() if name.lower() in ("all", "any") else name) in RESERVED_NAMES.get(kind, ())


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
