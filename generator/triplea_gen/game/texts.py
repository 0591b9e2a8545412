"""The texts that a game looks up in its map's properties files."""

import re
from dataclasses import dataclass, field

# The field of `Texts` that each file fills.
TEXT_FILES = {
    "objectives": "objectives.properties",
    "notifications": "notifications.properties",
    "politics": "politicstext.properties",
    "actions": "actionstext.properties",
    "tooltips": "tooltips.properties",
}
OBJECTIVES_TITLE = "Objectives.Panel.Name"
_UNSAFE_IN_FILE_NAMES = re.compile(r"""[ /\x08\n\r\t\x00\f`?*\\<>|"':.,^\[\]=+;]""")


@dataclass(slots=True)
class Texts:
    """The entries of the map's properties files, unescaped and in order. Values are HTML, as the engine shows them."""

    objectives: dict[str, str] = field(default_factory=dict)
    notifications: dict[str, str] = field(default_factory=dict)
    politics: dict[str, str] = field(default_factory=dict)
    actions: dict[str, str] = field(default_factory=dict)
    tooltips: dict[str, str] = field(default_factory=dict)


def objectives_prefix(game_name: str) -> str:
    """What the game's keys in objectives.properties start with, dot included."""
    return _UNSAFE_IN_FILE_NAMES.sub("_", game_name) + "."


def renamed_objectives(objectives: dict[str, str], old_name: str, new_name: str) -> dict[str, str]:
    """The tab's title and the entries of the game `old_name`, under `new_name`. Other games' entries are left out."""
    old, new = objectives_prefix(old_name), objectives_prefix(new_name)
    return {
        key if key == OBJECTIVES_TITLE else new + key.removeprefix(old): value
        for key, value in objectives.items()
        if key == OBJECTIVES_TITLE or key.startswith(old)
    }
