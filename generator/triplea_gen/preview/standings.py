"""Who plays when, and what each side starts with."""

from dataclasses import dataclass, field

from triplea_gen.art.cast import Ground, players_in_turn
from triplea_gen.game.compiled import CompiledGame
from triplea_gen.game.model import Game
from triplea_gen.mapcheck.holdings import buying_rules

_MONEY = "PUs"


@dataclass(slots=True)
class Standing:
    name: str
    income: int = 0
    units: int = 0
    value: int = 0  # What the units on the board would cost to buy.
    members: list["Standing"] = field(default_factory=list)


def turn_order(compiled: CompiledGame) -> list[str]:
    return compiled.rulebook.turn_order or players_in_turn(compiled.game)


def standings(compiled: CompiledGame, grounds: dict[str, Ground]) -> list[Standing]:
    """Each side with its players, then each player who has no side. Those who have nothing are left out."""
    game = compiled.game
    players = {player.name: Standing(player.name) for player in game.players}
    for territory, owner in {each.territory: each.player for each in game.owners}.items():
        if owner in players and territory in grounds:
            players[owner].income += sum(grounds[territory].incomes[:1])
    prices = _prices(game)
    for placed in game.placements:
        if placed.owner in players and placed.unit not in compiled.art.hidden_units:
            price = prices.get((placed.owner, placed.unit), prices.get((None, placed.unit), 0))
            players[placed.owner].units += placed.quantity
            players[placed.owner].value += round(placed.quantity * price)
    playing = set(turn_order(compiled))
    players = {name: each for name, each in players.items() if each.income or each.units or name in playing}

    sides = dict(compiled.rulebook.sides)
    for alliance in () if sides else game.alliances:
        sides.setdefault(alliance.alliance, []).append(alliance.player)
    result = []
    for side, names in sides.items():
        if members := [players[name] for name in dict.fromkeys(names) if name in players]:
            totals = (sum(getattr(each, figure) for each in members) for figure in ("income", "units", "value"))
            income, units, value = totals
            result.append(Standing(side, income, units, value, members if names != [side] else []))
    return result + [each for name, each in players.items() if not any(name in names for names in sides.values())]


def _prices(game: Game) -> dict[tuple[str | None, str], float]:
    """By buyer and unit. Under no buyer stands the first price that the game has for the unit."""
    prices: dict[tuple[str | None, str], float] = {}
    for buyer, rules in [(None, game.production_rules), *buying_rules(game, at_start=True).items()]:
        for rule in (rule for rule in rules if rule.results and rule.results[0].quantity > 0):
            cost = sum(each.quantity for each in rule.costs if each.name == _MONEY)
            prices.setdefault((buyer, rule.results[0].name), cost / rule.results[0].quantity)
    return prices
