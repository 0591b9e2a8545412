"""Dice that are chosen where a test says so, and seeded otherwise."""

import random
from collections import deque
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from triplea_gen.engine.records import Impossible


@dataclass(slots=True)
class _Loaded:
    rollers: Collection[str]  # Empty for anyone.
    faces: int | deque[int] | None


class Dice:
    def __init__(self, seed: int) -> None:
        self._random = random.Random(seed)
        self._loaded: list[_Loaded] = []
        self.rolled: list[int] = []

    def load(self, faces: int | Sequence[int] | None, rollers: Collection[str] = ()) -> None:
        """A number is what every die shows from now on; a list is used up in order. The latest choice comes first."""
        self._loaded.insert(0, _Loaded(rollers, deque(faces) if isinstance(faces, Sequence) else faces))

    def unload(self) -> None:
        self._loaded.clear()

    def roll(self, sides: int, roller: str) -> int:
        """A face from 1 up, for a roll by the given player or attachment."""
        self.rolled.append(self._next(sides, roller))
        return self.rolled[-1]

    def _next(self, sides: int, roller: str) -> int:
        choices = (each.faces for each in self._loaded if not each.rollers or roller in each.rollers)
        chosen = next((faces for faces in choices if faces != deque()), None)
        if chosen is None:
            return self._random.randint(1, sides)
        face = chosen.popleft() if isinstance(chosen, deque) else chosen
        if not 1 <= face <= sides:
            raise Impossible(f"a {face} was chosen for a die with {sides} sides")
        return face
