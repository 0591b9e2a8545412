"""Owners' colours and emblems, which stay apart for players who cannot tell red from green."""

from functools import cache
from itertools import cycle, product
from math import dist

from triplea_gen.art.symbols import words_of
from triplea_gen.board.symbols import symbols
from triplea_gen.game.values import NOBODY

NEUTRAL = "E9E2CE"
IMPASSABLE = "B5AE9C"
SEA = "4A7FA8"
TRAY = "3A4048"
GROUNDS = {"water": SEA, "land": "CFC9B4", "ice": "E6EEF2", "paper": "EFE7D2"}  # Where there is no territory.

# What wargamers expect, by the start of a word in the player's name. The first that fits wins.
_CUSTOMARY = {
    "anzac austral": ("8FA3A8", "diamond"),
    "german prussia": ("474B55", "cross"),
    "russia soviet ussr": ("BC2A26", "star"),
    "japan": ("F28C18", "disc"),
    "brit english england uk": ("D9BC85", "ring"),
    "americ usa us": ("46946A", "bars"),
    "ital": ("452406", "triangle"),
    "french france": ("2F48C4", "pales"),
    "chin": ("B48CE0", "square"),
    "dutch yellow": ("F5DC3C", ""),
    "black": ("474B55", ""),
    "red": ("BC2A26", ""),
    "orange": ("F28C18", ""),
    "green": ("46946A", ""),
    "brown": ("452406", ""),
    "blue": ("2F48C4", ""),
    "purple": ("B48CE0", ""),
    "white": ("FAFAFA", ""),
    "grey gray": ("8FA3A8", ""),
}
_SPARE = ["2F48C4", "F28C18", "BC2A26", "F5DC3C", "474B55", "B48CE0", "46946A", "7FE0E0", "452406", "5B2A7A", "D9BC85"]
# For players who take no turn.
_QUIET = ["B8C0F0", "F0E6A0", "D4D4D4", "B0A040", "A08078", "E0B8C0", "7A6C88", "75605A", "77805C", "C4CBB0"]
_TOO_NEAR = 9
_MOST_COMPARED = 60

# Linear RGB as seen with each kind of cone missing (Machado, Oliveira and Fernandes, 2009), and with none.
_SIGHTS = (
    ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    ((0.152286, 1.052583, -0.204868), (0.114503, 0.786281, 0.099216), (-0.003882, -0.048116, 1.051998)),
    ((0.367322, 0.860646, -0.227968), (0.280085, 0.672501, 0.047413), (-0.011820, 0.042940, 0.968881)),
)
_TO_XYZ = ((0.4339, 0.3762, 0.1899), (0.2126, 0.7152, 0.0722), (0.0177, 0.1095, 0.8728))  # White is (1, 1, 1).


def rgb(colour: str) -> tuple[int, ...]:
    return tuple(bytes.fromhex(colour))


@cache
def _as_seen(colour: str) -> list[tuple[float, float, float]]:
    """CIELAB, for each kind of sight."""
    linear = [part / 3294.6 if part <= 10 else ((part / 255 + 0.055) / 1.055) ** 2.4 for part in rgb(colour)]
    seen = []
    for sight in _SIGHTS:
        parts = linear
        for matrix in (sight, _TO_XYZ):
            parts = [max(0.0, row[0] * parts[0] + row[1] * parts[1] + row[2] * parts[2]) for row in matrix]
        x, y, z = (part ** (1 / 3) if part > 0.008856 else 7.787 * part + 16 / 116 for part in parts)
        seen.append((116 * y - 16, 500 * (x - y), 200 * (y - z)))
    return seen


def is_light(colour: str) -> bool:
    return _as_seen(colour)[0][0] > 61


def _room(colour: str, taken: list[str]) -> float:
    """How far a colour is from the nearest that is taken, for whoever sees least difference."""
    return min(min(map(dist, _as_seen(colour), _as_seen(other))) for other in taken[-_MOST_COMPARED:])


def _customary(name: str) -> tuple[str, str]:
    """A colour and an emblem; either may be empty."""
    words = words_of(name)
    for starts, look in _CUSTOMARY.items():
        if any(
            word == start or (len(start) > 3 and word.startswith(start)) for start in starts.split() for word in words
        ):
            return look
    return "", ""


def choose_emblems(players: list[str]) -> dict[str, str]:
    emblems = [name for name, symbol in symbols().items() if "emblem" in symbol.uses]
    claims = {emblem: name for name in reversed(players) if (emblem := _customary(name)[1])}
    chosen = {name: emblem for emblem, name in claims.items()}
    free = cycle(sorted(emblems, key=claims.__contains__))
    return {name: chosen.get(name) or next(free) for name in players}


def choose_colours(players: dict[str, str], settled: dict[str, str], idle: set[str]) -> dict[str, str]:
    """A colour for each player, who is given with the name that it should look like. `settled` colours stay."""
    chosen = {NOBODY: NEUTRAL, "Impassable": IMPASSABLE, **settled}
    waiting = sorted((name for name in players if name not in chosen), key=idle.__contains__)
    for name in waiting:
        if (colour := _customary(players[name])[0]) and _room(colour, [SEA, *chosen.values()]) > _TOO_NEAR:
            chosen[name] = colour
    for name in waiting:
        if name not in chosen:
            chosen[name] = _fresh([SEA, *chosen.values()], name in idle)
    return chosen


def _fresh(taken: list[str], is_idle: bool) -> str:
    quiet = [(_TOO_NEAR, _QUIET)] if is_idle else []
    for least, liked in [*quiet, (1.6 * _TOO_NEAR, _SPARE), (_TOO_NEAR, _SPARE)]:
        if colour := next((each for each in liked if _room(each, taken) > least), None):
            return colour
    return max(map("".join, product(("38", "70", "A8", "E0"), repeat=3)), key=lambda each: _room(each, taken))
