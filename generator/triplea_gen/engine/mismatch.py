"""The game's releases roll on, and one of them may change what the driver uses. Say what, and what to do."""

import re
import traceback

from triplea_gen.diagnostics.findings import UsageError
from triplea_gen.engine.java import IMPLEMENTED
from triplea_gen.engine.locate import Installation, drivable_releases
from triplea_gen.engine.records import EngineError

_ENGINE_CLASS = re.compile(r"games\.strategy\.|org\.triplea\.")
_NO_ANSWER = re.compile(r"NoSuchMethodError: (\w+)\s+at org\.jpype\.proxy")
_REWORDED = (
    (r"Class (\S+) is not found", r"it has no class \1"),
    (r"(?:type object )?'([\w.$]+)'(?: object)? has no attribute '(\w+)'", r"\1 has no member \2"),
    (r"No matching overloads found for (?:constructor |\*static\* )?([\w.$]+)\(.*", r"\1 takes other arguments"),
)


def explained(error: Exception, installation: Installation) -> UsageError | None:
    """None if the error is no sign that the engine has changed."""
    change = _change_behind(error, installation.is_newer_than_known)
    if change is None:
        return None
    if installation.is_newer_than_known:
        return UsageError(
            f"the TripleA at {installation.root} is newer than any that triplea-gen knows, and has changed: {change}. "
            f"Update triplea-gen. Until then, pass --triplea a release that it knows: {drivable_releases(known=True)}."
        )
    return UsageError(
        f"the TripleA at {installation.root} is not as triplea-gen knows it: {change}. Update it from "
        "https://triplea-game.org. If this still happens, update triplea-gen too."
    )


def _change_behind(error: Exception, is_newer: bool) -> str | None:
    """On a release that we know, only what names one of its classes is laid at its door."""
    if isinstance(error, AttributeError | TypeError):
        text = " ".join(str(error).split()).removesuffix(".")
        for theirs, ours in _REWORDED:
            text = re.sub(theirs, ours, text)
        if _ENGINE_CLASS.search(text):
            return text
        if is_newer:  # Such as a method that now returns something else. The driver's line says which.
            frame = traceback.extract_tb(error.__traceback__)[-1]
            return f"{text}, in `{frame.line or frame.name}`"
    elif is_newer and isinstance(error, EngineError) and (asked := _NO_ANSWER.search(error.stack)):
        for interface in IMPLEMENTED:
            if any(method.getName() == asked[1] for method in interface.class_.getMethods()):
                return f"{interface.class_.getName()} has a new method {asked[1]}"
    return None
