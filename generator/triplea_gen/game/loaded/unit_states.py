"""What each unit can do, and so every state that it can be seen in. The engine has a picture for each."""

from dataclasses import dataclass, field
from itertools import product
from typing import Literal, NamedTuple

from triplea_gen.game.loaded.loaded_game import LoadedGame

Wear = Literal["", "hit", "disabled"]

_ANTI_AIR = ("isAA", "isAAforCombatOnly", "isAAforBombingThisUnitOnly", "isAAforFlyOverOnly")


class State(NamedTuple):
    file: str  # The picture's name, without ".png".
    techs: tuple[str, ...]  # The engine's own suffixes: "lr", "jp" and so on.
    condition: Wear


@dataclass(slots=True)
class Abilities:
    """Every value that a unit's options start with, or that a trigger gives them later."""

    values: dict[str, list[str]] = field(default_factory=dict)
    changing: set[str] = field(default_factory=set)

    def give(self, option: str, value: str, later: bool = False) -> None:
        self.values.setdefault(option, []).append(value.lower())
        if later:
            self.changing.add(option)

    def has(self, *options: str) -> bool:
        return any(value != "false" for option in options for value in self.values.get(option, ()))

    def may_lack(self, option: str) -> bool:
        return not self.has(option) or option in self.changing

    def most(self, option: str, otherwise: int = 0) -> int:
        numbers = (value for value in self.values.get(option, ()) if value.isdecimal() and len(value) < 12)
        return max(map(int, numbers), default=otherwise)


def unit_abilities(loaded: LoadedGame) -> dict[str, Abilities]:
    units = {name: Abilities() for name in loaded.units}
    for unit in loaded.every_written("UnitAttachment"):
        for _, value in unit.in_order if unit.target in units else ():
            units[unit.target].give(value.spec.name, value.text)
    for name, edit in loaded.edits("UnitAttachment"):
        if name in units:
            units[name].give(edit.option, edit.text, later=True)
    return units


def states_of(name: str, unit: Abilities) -> list[State]:
    """The plain picture comes first."""
    conditions: list[Wear] = [""]
    bombable = unit.has("canBeDamaged", "isFactory")
    if bombable or unit.has("isTwoHit") or unit.most("hitPoints") > 1:
        conditions.append("hit")
    if bombable and unit.most("maxOperationalDamage", -1) >= 0:
        conditions.append("disabled")
    suffixes = [] if name.endswith(("_hit", "_disabled")) else _tech_suffixes(name, unit)
    states = []
    for chosen, condition in product(product(*(("", suffix) for suffix in suffixes)), conditions):
        techs = tuple(filter(None, chosen))
        # The engine's oldest special case: this one unit is renamed by its technology.
        parts = techs if name == "aaGun" and "rockets" in techs else (name, *techs)
        states.append(State("_".join(filter(None, (*parts, condition))), techs, condition))
    return states


def _tech_suffixes(name: str, unit: Abilities) -> list[str]:
    flies = unit.has("isAir")
    strikes_first = unit.has("isFirstStrike", "isSuicide")
    applies = {
        "rockets": unit.has("isRocket", "isAA"),
        "r": unit.has(*_ANTI_AIR),
        "lr": flies,
        "jp": flies and unit.may_lack("isStrategicBomber"),
        "hb": flies and unit.has("isStrategicBomber"),
        "ss": unit.has("isSub") or (strikes_first and unit.has("canEvade")),
        "it": name == "factory" or unit.has("isFactory", "canProduceUnits"),
    }
    return [suffix for suffix, does in applies.items() if does]
