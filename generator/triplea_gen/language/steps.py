"""One step of a round, its name, and the slots on either side of it."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from triplea_gen.diagnostics.findings import Position
from triplea_gen.language.spec.turns import PHASES


@dataclass(eq=False)
class TurnStep:
    name: str
    phase: str | None
    player: str | None
    delegate: str
    at: Position
    label: str | None = None
    times: int | None = None
    display: str | None = None
    properties: dict[str, str] = field(default_factory=dict)
    turn_of: str | None = None
    is_idle: bool = False  # Nothing happens in it: it only gives rules a moment.


class Slot(NamedTuple):
    side: str  # "before" or "after".
    step: TurnStep

    def __str__(self) -> str:
        return f"{self.side}:{self.step.name}"


def camel(words: str) -> str:
    return "".join(word[0].upper() + word[1:] for word in re.findall(r"[^\W_]+", words))


def step_name(player: str | None, phase: str, label: str | None = None, prefix: str | None = None) -> str:
    ending = camel(label or "") + PHASES[phase].ending
    if prefix is not None:
        return prefix + ending
    if player is None:
        return "game" + ending if phase == "start game" else ending[0].lower() + ending[1:]
    if "_" not in player:
        player = player.lower() if player.isupper() else player[0].lower() + player[1:]
    return re.sub(r"[^\w.-]", "", player) + ending


def usual_display(phase: str) -> str | None:
    """Most steps show the title of their delegate."""
    return PHASES[phase].display if phase in ("noncombat move", "airborne move") else None
