"""What random players do, in the terms of a rule test: each deed can be attempted, written down and made simpler."""

from collections.abc import Iterator, Mapping
from dataclasses import asdict, dataclass, replace
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from triplea_gen.commands.ruletests.judge import unit_words
from triplea_gen.engine.records import Choices, Impossible, UnitCounts

if TYPE_CHECKING:
    from triplea_gen.engine.session import Session


def _fewer(units: UnitCounts) -> Iterator[UnitCounts]:
    for kind, count in units.items():
        if len(units) > 1:
            yield {other: number for other, number in units.items() if other != kind}
        yield from ({**units, kind: number} for number in sorted({1, count // 2, count - 1}) if 0 < number < count)


@dataclass(frozen=True)
class Move:
    units: UnitCounts
    route: tuple[str, ...]
    airlift: bool = False

    def attempt(self, game: "Session") -> str | None:
        return game.move(self.units, self.route, self.airlift, None)

    def written(self) -> Mapping[str, object]:
        start, *via, end = self.route
        way = {"from": start, "via": via, "to": end} if via else {"from": start, "to": end}
        return {"move": {"units": unit_words(self.units), **way, **({"airlift": True} if self.airlift else {})}}

    def simpler(self) -> Iterator["Move"]:
        return (replace(self, units=units) for units in _fewer(self.units))


@dataclass(frozen=True)
class Buy:
    order: UnitCounts

    def attempt(self, game: "Session") -> str | None:
        return game.buy(self.order)

    def written(self) -> Mapping[str, object]:
        return {"buy": self.order}

    def simpler(self) -> Iterator["Buy"]:
        return map(Buy, _fewer(self.order))


@dataclass(frozen=True)
class Place:
    territory: str
    units: UnitCounts

    def attempt(self, game: "Session") -> str | None:
        return game.place(self.territory, self.units)

    def written(self) -> Mapping[str, object]:
        return {"place": {self.territory: unit_words(self.units)}}

    def simpler(self) -> Iterator["Place"]:
        return (replace(self, units=units) for units in _fewer(self.units))


class _Plain:
    """A deed that has no simpler form."""

    def simpler(self) -> Iterator["Deed"]:
        return iter(())


@dataclass(frozen=True)
class Repair(_Plain):
    territory: str
    unit: str
    points: int

    def attempt(self, game: "Session") -> str | None:
        return game.repair(self.territory, self.unit, self.points)

    def written(self) -> Mapping[str, object]:
        return {"repair": {self.territory: {self.unit: self.points}}}


@dataclass(frozen=True)
class Press(_Plain):
    attachment: str
    label: str  # What a test calls it.

    def attempt(self, game: "Session") -> str | None:
        return game.act(self.attachment)

    def written(self) -> Mapping[str, object]:
        return {"act": self.label}


@dataclass(frozen=True)
class Research(_Plain):
    dice: int
    chart: str | None

    def attempt(self, game: "Session") -> str | None:
        return game.research(self.dice, self.chart)

    def written(self) -> Mapping[str, object]:
        return {"research": self.dice if self.chart is None else {"dice": self.dice, "chart": self.chart}}


@dataclass(frozen=True)
class Choose:
    choices: Choices

    def attempt(self, game: "Session") -> None:
        game.choose(self.choices)

    def _unusual(self) -> dict[str, object]:
        usual = asdict(Choices())
        return {name: answer for name, answer in asdict(self.choices).items() if answer != usual[name]}

    def written(self) -> Mapping[str, object]:
        return {
            "choose": {name: list(each) if type(each) is tuple else each for name, each in self._unusual().items()}
            or {"accept": True}
        }

    def simpler(self) -> Iterator["Choose"]:
        return (Choose(replace(self.choices, **{name: getattr(Choices(), name)})) for name in self._unusual())


@dataclass(frozen=True)
class Roll:
    faces: int | tuple[int, ...]

    def attempt(self, game: "Session") -> None:
        game.unload_dice()
        game.load_dice(self.faces)

    def written(self) -> Mapping[str, object]:
        return {"dice": self.faces if isinstance(self.faces, int) else list(self.faces)}

    def simpler(self) -> Iterator["Roll"]:
        if isinstance(self.faces, tuple):
            yield from map(Roll, sorted({1, max(self.faces)}))


Deed: TypeAlias = Move | Buy | Place | Repair | Press | Research | Choose | Roll
PREPARATIONS = (Choose, Roll)  # These come before their step begins, since it may fight or roll as it does.


class When(NamedTuple):
    """One step in one round. They sort in the order of play."""

    round: int
    place: int  # In the sequence; -1 for the set-up, before any step.
    step: str
    player: str | None

    @property
    def is_set_up(self) -> bool:
        return self.place < 0


class Done(NamedTuple):
    when: When
    deed: Deed


def succeeds(deed: Deed, game: "Session") -> bool:
    try:
        return deed.attempt(game) is None
    except Impossible:
        return False
