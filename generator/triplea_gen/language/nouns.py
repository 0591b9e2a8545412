"""The names of a game file, and amounts of things, as a player says them."""

import re
from functools import lru_cache

# Names that many of the community's maps share, and that do not read as words.
_USUAL_NAMES = {
    "aARadar": "AA radar",
    "factory_minor": "minor factory",
    "factory_major": "major factory",
    "Neutral_True": "strict neutrals",
    "Neutral_Axis": "pro-Axis neutrals",
    "Neutral_Allies": "pro-Allied neutrals",
    "SuicideAttackTokens": "kamikaze attacks",
}
_RUN_TOGETHER = re.compile(r"[a-z]+(?:[A-Z][a-z]+)+")
_SAME_IN_THE_PLURAL = ("infantry", "artillery", "armour", "armor", "cavalry", "militia", "aircraft", " off", "s")
_SINGULAR_WITH_AN_S = ("ss", "us", "is", "as", "os", "corps", "barracks", "works", "quarters")


@lru_cache(maxsize=4096)
def spoken(name: str) -> str:
    """`aaGun` is "AA gun", and `tactical_bomber` is "tactical bomber". Words that are plain already stay so."""
    return re.sub(r"\w+", _spoken_word, name)


def _spoken_word(found: re.Match[str]) -> str:
    if usual := _USUAL_NAMES.get(found[0]):
        return usual
    parts = found[0].split("_")
    words = [re.sub("(?=[A-Z])", " ", part).lower() if _RUN_TOGETHER.fullmatch(part) else part for part in parts]
    return re.sub(r"^aa\b", "AA", " ".join(words))


def capitalised(words: str) -> str:
    return words[:1].upper() + words[1:]


def plural(name: str) -> str:
    """Of a unit, or of a group of units."""
    words = spoken(name)
    if words.lower().endswith(_SAME_IN_THE_PLURAL) or not re.search("[a-z]$", words):
        return words
    if words.endswith("man") and not words.lower().endswith(("german", "roman", "human", "sherman", "shaman")):
        return f"{words[:-3]}men"
    if re.search("[^aeiou]y$", words):
        return f"{words[:-1]}ies"
    return f"{words}es" if words.endswith(("x", "ch", "sh")) else f"{words}s"


def singular(name: str) -> str:
    """Some units are named in the plural, such as `rebels`."""
    words = spoken(name)
    if words.endswith(_SINGULAR_WITH_AN_S) or not re.search("[A-Za-z][a-z]{2}s$", words):
        return words
    if words.endswith(("troops", "ies", "ches", "shes", "sses", "xes")):
        return f"unit of {words}"
    return words[:-1]


def so_many(count: int, unit: str) -> str:
    """As in "1 fighter" and "12 armies"."""
    return f"{count} {singular(unit) if count == 1 else plural(unit)}"


def sum_in(amount: int, resource: str) -> str:
    """As in "1 IPC" and "5 IPCs". A resource is named in the plural, or has none."""
    words = spoken(resource)
    return f"{amount} {re.sub('(?<![siu])s$', '', words) if abs(amount) == 1 else words}"


def label_of_attachment(name: str, holder: str = "") -> str:
    """`objectiveAttachment_Germans_3_Control_Caucasus` is "Control Caucasus". Any other label stays as it is."""
    if not (found := re.fullmatch(r"[a-z]+Attat?chment_?(.*)", name, re.DOTALL)):
        return name
    words = re.sub(rf"^(?:[^\W\d]\w*?_[0-9]+_|{re.escape(holder)}[_0-9]+)(?=\w)", "", found[1])
    return " ".join(re.sub(r"_|(?<=[a-z])(?=[A-Z0-9])", " ", words).split()) or "Objective"
