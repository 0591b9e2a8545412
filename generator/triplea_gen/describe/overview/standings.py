"""Who plays when, and what each side starts with."""

from dataclasses import dataclass, field

from triplea_gen.art.cast import MarkedTerritory
from triplea_gen.game.compiled import CompiledGame
from triplea_gen.game.loaded import LoadedGame
from triplea_gen.game.loaded.holdings import UnitPrices


@dataclass(slots=True)
class StartingStrength:
    name: str
    income: int = 0
    units: int = 0
    value: int = 0  # What the units on the board would cost to buy.
    members: list["StartingStrength"] = field(default_factory=list)


def turn_order(compiled: CompiledGame) -> list[str]:
    return compiled.rulebook.turn_order or LoadedGame(compiled.game).players_in_turn


def standings(compiled: CompiledGame, grounds: dict[str, MarkedTerritory]) -> list[StartingStrength]:
    """Each side with its players, then each player who has no side. Those who have nothing are left out."""
    game = compiled.game
    loaded = LoadedGame(game)
    players = {player.name: StartingStrength(player.name) for player in game.players}
    for territory, owner in loaded.owners.items():
        if owner in players and territory in grounds:
            players[owner].income += sum(grounds[territory].incomes[:1])
    prices = UnitPrices(loaded)
    for placed in game.placements:
        if placed.owner in players and placed.unit not in compiled.art.hidden_units:
            price = prices.of(placed.owner, placed.unit)
            players[placed.owner].units += placed.quantity
            players[placed.owner].value += round(placed.quantity * price)
    playing = set(turn_order(compiled))
    players = {name: each for name, each in players.items() if each.income or each.units or name in playing}

    sides = compiled.rulebook.sides or game.sides()
    result = []
    for side, names in sides.items():
        if members := [players[name] for name in dict.fromkeys(names) if name in players]:
            totals = (sum(getattr(each, figure) for each in members) for figure in ("income", "units", "value"))
            income, units, value = totals
            result.append(StartingStrength(side, income, units, value, members if names != [side] else []))
    return result + [each for name, each in players.items() if not any(name in names for names in sides.values())]
