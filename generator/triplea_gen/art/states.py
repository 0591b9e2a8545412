"""What each unit can do, and so every picture of it that an engine can ask for."""

from dataclasses import dataclass, field
from itertools import product
from typing import Literal, NamedTuple

from triplea_gen.game.model import Game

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
        self.values.setdefault(option.lower(), []).append(value.lower())
        if later:
            self.changing.add(option.lower())

    def has(self, *options: str) -> bool:
        return any(value != "false" for option in options for value in self.values.get(option.lower(), ()))

    def may_lack(self, option: str) -> bool:
        return not self.has(option) or option.lower() in self.changing

    def most(self, option: str, otherwise: int = 0) -> int:
        numbers = (value for value in self.values.get(option.lower(), ()) if value.isdecimal() and len(value) < 12)
        return max(map(int, numbers), default=otherwise)


def triggered_changes(game: Game, targets: str, change: str) -> list[tuple[str, str, str]]:
    """(thing, option, value) for each change that a trigger makes, such as a `unitProperty` of its `unitType`."""
    changes = []
    for attachment in game.attachments:
        if attachment.kind == "TriggerAttachment":
            options = attachment.options
            if made := [each.text.rpartition(":") for each in options if each.name == change]:
                things = [name for each in options if each.name == targets for name in each.text.split(":")]
                for value, _, option in made:
                    changes += [(thing, option, value.removeprefix("-reset-")) for thing in things]
    return changes


def unit_abilities(game: Game) -> dict[str, Abilities]:
    units = {unit.name: Abilities() for unit in game.units}
    for attachment in game.attachments:
        if attachment.kind == "UnitAttachment" and attachment.attach_to in units:
            for option in attachment.options:
                units[attachment.attach_to].give(option.name, option.text)
    for unit, name, value in triggered_changes(game, "unitType", "unitProperty"):
        if unit in units:
            units[unit].give(name, value, later=True)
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
    for *chosen, condition in product(*(("", suffix) for suffix in suffixes), conditions):
        techs = tuple(filter(None, chosen))
        # The engine's oldest special case: this one unit is renamed by its technology.
        parts = techs if name == "aaGun" and "rockets" in techs else (name, *techs)
        states.append(State("_".join(filter(None, (*parts, condition))), techs, condition))  # type: ignore[arg-type]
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
