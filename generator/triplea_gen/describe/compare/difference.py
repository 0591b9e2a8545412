"""One difference, and the ways of finding differences that every subject shares."""

from bisect import bisect_left
from collections.abc import Hashable, Iterable, Iterator, Mapping
from typing import Literal, NamedTuple, TypeVar, get_args

from triplea_gen.game.values import MONEY
from triplea_gen.language.nouns import singular, spoken, sum_in

DiffSection = Literal[
    "Game",
    "Board",
    "Players",
    "Turns",
    "Units",
    "Prices",
    "Technology",
    "Set-up",
    "Politics",
    "Objectives",
    "Victory",
    "Rules",
    "Options",
    "Texts",
]
SECTIONS: tuple[DiffSection, ...] = get_args(DiffSection)
ChangeKind = Literal["added", "removed", "changed"]

Key = TypeVar("Key", bound=Hashable)
Item = TypeVar("Item")


class Difference(NamedTuple):
    section: DiffSection
    subject: str  # The territory, player, unit, attachment or option, by its name in the game.
    message: str  # A sentence that stands alone.
    change: ChangeKind = "changed"


def unequal(before: Mapping[Key, Item], after: Mapping[Key, Item]) -> Iterator[tuple[Key, Item | None, Item | None]]:
    """Each key whose value differs, with None on the side that lacks it."""
    for key, value in after.items():
        if key not in before or before[key] != value:
            yield key, before.get(key), value
    for key, value in before.items():
        if key not in after:
            yield key, value, None


def change_of(before: object, after: object) -> ChangeKind:
    return "added" if before is None else "removed" if after is None else "changed"


def moved(before: Iterable[Key], after: Iterable[Key]) -> list[Key]:
    """The fewest of the keys in both that must move to turn one order into the other."""
    place = {key: index for index, key in enumerate(before)}
    shared = [key for key in after if key in place]
    # The longest run that kept its order, found by patience sorting.
    ends: list[int] = []
    previous: dict[int, int | None] = {}
    for key in shared:
        length = bisect_left(ends, place[key])
        previous[place[key]] = ends[length - 1] if length else None
        ends[length : length + 1] = [place[key]]
    stayed = set()
    last = ends[-1] if ends else None
    while last is not None:
        stayed.add(last)
        last = previous[last]
    return [key for key in shared if place[key] not in stayed]


def amount(quantity: int, name: str) -> str:
    """Of a resource or a unit."""
    return (
        sum_in(quantity, name) if name == MONEY else f"{quantity} {singular(name) if quantity == 1 else spoken(name)}"
    )


def shown(text: str, most: int = 200) -> str:
    """Quoted where it could be misread: empty, or with a space at either end."""
    text = text if len(text) <= most else text[: most - 3] + "..."
    return text if text and text == text.strip() else f'"{text}"'
