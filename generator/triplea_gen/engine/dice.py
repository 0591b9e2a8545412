"""Dice that are chosen where a test says so, and seeded otherwise."""

import random
from collections import deque
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from triplea_gen.engine.records import Impossible


@dataclass(slots=True)
class _Loaded:
    rollers: Collection[str]  # Empty for anyone.
    faces: deque[int]
    lasting: bool


class Dice:
    def __init__(self, seed: int) -> None:
        self._random = random.Random(seed)
        self._loaded: list[_Loaded] = []

    def load(self, faces: int | Sequence[int], rollers: Collection[str] = ()) -> None:
        """A number is what every die shows from now on; a list is used up in order. The latest choice comes first."""
        lasting = isinstance(faces, int)
        self._loaded.insert(0, _Loaded(rollers, deque([faces] if isinstance(faces, int) else faces), lasting))

    def unload(self) -> list[int]:
        """Go back to seeded dice. Returns the listed faces that nobody rolled."""
        unused = [face for loaded in self._loaded if not loaded.lasting for face in loaded.faces]
        self._loaded.clear()
        return unused

    def roll(self, sides: int, roller: Collection[str]) -> int:
        """A face from 1 up, for a roll by the given player or attachment."""
        for loaded in self._loaded:
            if loaded.faces and (not loaded.rollers or any(name in loaded.rollers for name in roller)):
                face = loaded.faces[0] if loaded.lasting else loaded.faces.popleft()
                if not 1 <= face <= sides:
                    raise Impossible(f"a {face} was chosen for a die with {sides} sides")
                return face
        return self._random.randint(1, sides)
