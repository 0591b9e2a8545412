"""Attachment options in a player's words."""

import re
from collections import Counter
from collections.abc import Callable

from triplea_gen.describe.compare.difference import shown, unequal
from triplea_gen.diagnostics.prose import spoken_list
from triplea_gen.game.loaded import fields_of
from triplea_gen.game.loaded.effective import HeldValue
from triplea_gen.game.values import whole_number

# Every other option is called by its own name, parted into words.
_LABELS = {
    "production": "income",
    "unitProduction": "units that can be built there",
    "capital": "capital of",
    "objectiveValue": "pay",
    "directOwnershipTerritories": "must own",
    "alliedOwnershipTerritories": "allies must own",
    "directPresenceTerritories": "must have units in",
    "alliedPresenceTerritories": "allies must have units in",
    "enemyPresenceTerritories": "enemies must have units in",
    "directExclusionTerritories": "must have no units in",
    "alliedExclusionTerritories": "allies must have no units in",
    "enemyExclusionTerritories": "enemies must have no units in",
    "enemySurfaceExclusionTerritories": "enemies must have no surface ships in",
    "unitPresence": "units counted",
    "atWarPlayers": "at war with",
    "techs": "technologies needed",
    "conditionType": "conditions that must hold",
    "invert": "negated",
    "when": "timing",
    "placement": "units placed",
    "removeUnits": "units removed",
    "purchase": "units given",
    "resourceCount": "amount given",
    "frontier": "new price list",
    "costPU": "cost",
    "landTerritories": "controlled from",
    "actionAccept": "must be accepted by",
    "activateTrigger": "sets off",
}
_COUNTED_EACH = {
    "directOwnershipTerritories": "the player owns",
    "alliedOwnershipTerritories": "the player or an ally owns",
    "directPresenceTerritories": "holds the player's units",
    "alliedPresenceTerritories": "holds allied units",
    "enemyPresenceTerritories": "holds enemy units",
}
_PREFIX = re.compile(r"(objective|condition|trigger|politicalAction|userAction|support|canal)Attachment_*")
_WORD_BREAK = re.compile(r"(?<=[a-z])(?=[A-Z0-9])|(?<=AA)(?=[a-z])|_+")


def label(option: str) -> str:
    words = (word.lower() if word.istitle() else word for word in _WORD_BREAK.split(option))
    return _LABELS.get(option) or shown(" ".join(words))


def title(attachment_name: str) -> str:
    """ "objectiveAttachment_Germans_1_TradeRoute" is "Germans 1 Trade Route"."""
    bare = _PREFIX.sub("", attachment_name, count=1)
    return " ".join(filter(None, _WORD_BREAK.split(bare))) or attachment_name


def statement(option: str, value: HeldValue) -> str:
    """An option of something new."""
    if isinstance(value, str) and option in _COUNTED_EACH and _count_in(value) == "each":
        return f"counted for each of {spoken_list(map(shown, fields_of(value)[1:]))} that {_COUNTED_EACH[option]}"
    return label(option) if value == "true" else f"{label(option)} {_spoken(option, value)}"


def change(option: str, was: HeldValue | None, now: HeldValue | None) -> str:
    """How one option changed. None is an option that is not set and has no default."""
    name = label(option)
    if {str(was), str(now)} == {"true", "false"}:
        verb, _, rest = name.partition(" ")
        is_denial = rest.startswith("not ")  # To stop being unable is to be able.
        when = "now" if (now == "true") != is_denial else "no longer"
        rest = rest.removeprefix("not ")
        return f"{verb} {when} {rest}" if verb in ("is", "can", "may") else f"{when} marked '{name}'"
    if isinstance(was, dict) and isinstance(now, dict):
        parts = (f"{shown(key)} {after or 'none'} (was {before or 'none'})" for key, before, after in unequal(was, now))
        return f"{name}: {spoken_list(parts)}"
    if was is not None and now is not None and not isinstance(was, dict) and not isinstance(now, dict):
        before, after = (Counter(each if isinstance(each, list) else _names_in(option, each)) for each in (was, now))
        if before & after and before != after and (isinstance(was, list) or _count_in(was) == _count_in(str(now))):
            edits = (("adds", after - before), ("drops", before - after))
            return f"{name} " + " and ".join(
                f"{verb} {_spoken(option, [*some.elements()])}" for verb, some in edits if some
            )
    after_text, before_text = ("none" if each is None else _spoken(option, each) for each in (now, was))
    if after_text == before_text:
        after_text, before_text = str(now), str(was)
    return f"{name} is now {after_text} (was {before_text})"


def _count_in(text: str) -> str | None:
    first = fields_of(text)[0]
    return first if first == "each" or whole_number(first) is not None else None


def _names_in(option: str, text: str) -> list[str]:
    if not option.endswith(("Territories", "Players", "Restrictions", "AllowedIn", "techs", "unitType")):
        return [text]
    return fields_of(text) if _count_in(text) is None else fields_of(text)[1:]


def _spoken(option: str, value: HeldValue) -> str:
    if isinstance(value, dict):
        return spoken_list(f"{number} {shown(name)}" for name, number in value.items())
    if isinstance(value, list):
        return spoken_list(_spoken(option, each) for each in value)
    fields = [shown(field) for field in fields_of(value)]
    sentence = _SENTENCES.get("change" if option.endswith("Property") and option != "gameProperty" else option)
    if sentence and len(fields) >= sentence[0]:
        return sentence[1](fields)
    if len(fields) > 1 and (count := _count_in(value)) and _names_in(option, value) != [value]:
        return f"{'none' if count == '0' else count} of {spoken_list(fields[1:])}"
    return {"true": "yes", "false": "no"}.get(value) or spoken_list(fields)


def _new_value(words: str) -> str:
    rest = re.sub("^-(reset|clear)-", "", words)
    return f"to {words}" if rest == words else f"to only {rest}" if rest else "cleared"


# The least number of fields that a value must have, and its sentence.
_SENTENCES: dict[str, tuple[int, Callable[[list[str]], str]]] = {
    "conditions": (1, lambda fields: f"'{title(fields[0])}'"),
    "conditionType": (1, lambda fields: {"AND": "all", "OR": "any"}.get(fields[0], fields[0])),
    "activateTrigger": (6, lambda fields: f"'{title(fields[0])}' ({', '.join(fields[1:])})"),
    "when": (2, " ".join),
    "bonusType": (2, lambda fields: f"{fields[1]}, stacking {fields[0]} times"),
    "chance": (2, " in ".join),
    "change": (2, lambda fields: f"{label(fields[-1])} {_new_value(spoken_list(fields[:-1]))}"),
    "unitPresence": (2, lambda fields: f"{fields[0]} {spoken_list(fields[1:], 'or')}"),
    "relationship": (3, lambda fields: f"{fields[2]} between {fields[0]} and {' for rounds: '.join(fields[1::2])}"),
    "relationshipChange": (3, lambda fields: f"{fields[0]} with {fields[1]}: {' to '.join(fields[2:])}"),
    "changeOwnership": (
        4,
        lambda fields: f"{fields[0]} from {fields[1]} to {fields[2]}{' by capture' if fields[3] == 'true' else ''}",
    ),
}
