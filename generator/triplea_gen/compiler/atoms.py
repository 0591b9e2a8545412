"""The tests that the engine has an option for."""

from dataclasses import dataclass, field
from typing import TypeAlias, assert_never

from triplea_gen.compiler.context import option
from triplea_gen.diagnostics.findings import Position
from triplea_gen.game.model import Game, Option
from triplea_gen.language import logic

Atom: TypeAlias = (
    logic.Constant
    | logic.Controls
    | logic.Present
    | logic.BothPresent
    | logic.AtWar
    | logic.Related
    | logic.HasTech
    | logic.Round
    | logic.Attacked
    | logic.OptionOn
)


@dataclass
class Draft:
    """The options of one attachment."""

    options: list[Option] = field(default_factory=list)
    holder: str | None = None  # Wars and technologies are those of the player that it is attached to.
    players: tuple[str, ...] | None = None

    def takes(self, other: "Draft") -> bool:
        taken = {each.name for each in self.options} - {"relationship"}
        counts_units = any(name.endswith("PresenceTerritories") for name in taken)
        return (
            not any(each.name in taken or (counts_units and "Presence" in each.name) for each in other.options)
            and (None in (self.holder, other.holder) or self.holder == other.holder)
            and (None in (self.players, other.players) or self.players == other.players)
        )


class Atoms:
    def __init__(self, game: Game) -> None:
        self._everywhere = {territory.name for territory in game.territories}
        self._every_unit = {unit.name for unit in game.units}

    def at_peace(self, war: logic.AtWar, at: Position) -> Draft:
        return Draft([option("atWarPlayers", war.enemies, at, 0)], war.player)

    def draft(self, test: Atom, at: Position, count: str | None = None) -> Draft:
        """`count` stands in for the number of territories that the test asks for."""
        match test:
            case logic.Constant():
                return Draft([option("switch", test.value, at)])
            case logic.Controls():
                owned = option(f"{test.stance}OwnershipTerritories", test.territories, at, count or test.at_least)
                return Draft([owned], players=test.players)
            case logic.Present():
                places = "map" if self._everywhere == set(test.territories) else test.territories
                units = "ANY" if self._every_unit == set(test.units) else test.units
                where = option(f"{test.stance}PresenceTerritories", places, at, count or test.at_least)
                return Draft([where, option("unitPresence", units, at, test.count)], players=test.players)
            case logic.BothPresent():
                both = self.draft(test.first, at)
                both.options.append(option("unitPresence", test.second.units, at, test.second.count))
                return both
            case logic.AtWar():
                return Draft([option("atWarPlayers", test.enemies, at, 1)], test.player)
            case logic.Related():
                return Draft([option("relationship", [test.first, test.second, test.relationship], at)])
            case logic.HasTech():
                return Draft([option("techs", test.technology, at, 1)], test.player)
            case logic.Round():
                spans = [
                    first if first == last else f"{first}-{'+' if last is None else last}" for first, last in test.spans
                ]
                return Draft([option("rounds", spans, at)])
            case logic.Attacked():
                fields = [test.attacker, test.defender, "any", "currentRound", *test.territories]
                return Draft([option("battle", fields, at)])
            case logic.OptionOn():
                return Draft([option("gameProperty", test.option, at)])
            case _:
                assert_never(test)
