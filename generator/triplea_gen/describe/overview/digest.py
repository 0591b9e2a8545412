"""What the download page and the printed sheet say about one game, as plain text and numbers."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from triplea_gen.describe.overview.goals import inherited_objectives
from triplea_gen.describe.overview.standings import turn_order
from triplea_gen.game.compiled import CompiledGame, Entry, Section
from triplea_gen.game.loaded import LoadedAttachment, LoadedGame
from triplea_gen.game.loaded.holdings import buying_rules
from triplea_gen.game.model import Game
from triplea_gen.game.values import MONEY, NOBODY

# The engine's own ways to win: the option that switches each on, and how the option with a side's target ends.
_VICTORY_OPTIONS = {
    "Projection of Power": ("Projection of Power VCs", "{} victory cities"),
    "Honorable Surrender": ("Honorable Victory VCs", "{} victory cities"),
    "Total Victory": ("Total Victory VCs", "{} victory cities"),
    "Economic Victory": ("Economic Victory", "land worth {}"),
}


@dataclass(slots=True)
class Power:
    name: str
    side: str = ""
    capital: str = ""
    money: int = 0
    income: int = 0
    takes_turns: bool = False
    forces: list[tuple[str, str]] = field(default_factory=list)  # A place, and the units there in words.
    pieces: int = 0


@dataclass(slots=True)
class UnitRow:
    name: str
    buyer: str  # A player who has it, whose counter stands for it.
    cost: str
    attack: str
    defense: str
    movement: str


def spoken(name: str) -> str:
    """A name of the game file as a page prints it."""
    return name.replace("_", " ")


def powers_of(compiled: CompiledGame) -> list[Power]:
    """The players in turn order, and then whoever else has units on the board."""
    game, book = compiled.game, compiled.rulebook
    order = turn_order(compiled)
    powers = {
        name: Power(name, takes_turns=name in order) for name in (*order, *(p.name for p in game.players), NOBODY)
    }
    sides = book.sides or game.sides()
    for side, members in reversed(sides.items()):
        for member in (member for member in members if member in powers and member != side):
            powers[member].side = side
    for given in game.given_resources:
        if given.name == MONEY and given.player in powers:
            powers[given.player].money += given.quantity
    owners = {owner.territory: owner.player for owner in game.owners}
    for territory in {each.target: each for each in LoadedGame(game).every_written("TerritoryAttachment")}.values():
        if (income := territory.number("production")) > 0 and owners.get(territory.target) in powers:
            powers[owners[territory.target]].income += income
        # A power with no capital is often given one that nobody can enter, to satisfy the engine.
        if (holder := territory.text("capital")) in powers and not territory.flag("isImpassable"):
            powers[holder].capital = powers[holder].capital or territory.target
    _add_forces(compiled, powers)
    return [power for power in powers.values() if power.takes_turns or power.forces]


def _add_forces(compiled: CompiledGame, powers: dict[str, Power]) -> None:
    game, art = compiled.game, compiled.art
    stacks: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for each in game.placements:
        if each.quantity > 0 and each.unit not in art.hidden_units and each.territory not in art.helper_territories:
            stacks[each.owner if each.owner in powers else NOBODY, each.territory][each.unit] += each.quantity
    for held in game.held_units:
        if held.quantity > 0 and held.name not in art.hidden_units and held.player in powers:
            stacks[held.player, ""][held.name] += held.quantity
    seas = {territory.name for territory in game.territories if territory.water}
    rank = {unit.name: index for index, unit in enumerate(game.units)}

    def place_order(key: tuple[str, str]) -> tuple[bool, bool, bool, str]:
        owner, place = key
        numbers_padded = re.sub(r"\d+", lambda number: number[0].zfill(8), place.lower())
        return not place, place in seas, place != powers[owner].capital, numbers_padded

    for owner, place in sorted(stacks, key=place_order):
        units = sorted(stacks[owner, place].items(), key=lambda stack: rank.get(stack[0], 0))
        words = ", ".join(f"{count}\u00a0{spoken(unit)}" for unit, count in units)
        label = art.labels.get(place, "")
        known_as = f"{place} ({label})" if label[:1].isalpha() and label != place else place
        powers[owner].forces.append((known_as or "In hand", words))
        powers[owner].pieces += stacks[owner, place].total()


def units_of(compiled: CompiledGame) -> list[UnitRow]:
    """Each unit that is for sale or on the board at the start."""
    game = compiled.game
    loaded = LoadedGame(game)
    prices: dict[str, dict[str, None]] = defaultdict(dict)
    holders: dict[str, str] = {}
    for player, rules in buying_rules(loaded, at_start=True).items():
        for rule in (rule for rule in rules if len(rule.results) == 1):
            (result,) = rule.results
            costs = (f"{c.quantity}" + ("" if c.name == MONEY else f" {spoken(c.name)}") for c in rule.costs)
            unit = compiled.rulebook.orders.get(result.name, result.name)
            prices[unit][" + ".join(costs) + (f" for {result.quantity}" if result.quantity > 1 else "")] = None
            holders.setdefault(unit, player)
    for placement in game.placements:
        holders.setdefault(placement.unit, placement.owner or NOBODY)
    return [
        UnitRow(each.target, holders[each.target], " or ".join(prices[each.target]), *_strengths(each))
        for each in loaded.every_written("UnitAttachment")
        if each.target in holders and each.target not in compiled.art.hidden_units
    ]


def _strengths(unit: LoadedAttachment) -> tuple[str, str, str]:
    return unit.text("attack", "0"), unit.text("defense", "0"), unit.text("movement", "0")


def entries_of(compiled: CompiledGame) -> dict[Section, dict[str | None, list[Entry]]]:
    """The rules by section and owner. Of a game XML's objectives, those that pay and that its author put into words."""
    paying = (each for each in inherited_objectives(compiled) if each.text and each.worth > 0)
    entries = compiled.rulebook.entries + [replace(each, label="") for each in paying]
    if not any(entry.section == "victory" for entry in entries):
        entries += _victories_by_option(compiled.game)
    sections: dict[Section, dict[str | None, list[Entry]]] = {}
    turn = {player: index for index, player in enumerate(turn_order(compiled))}
    for entry in sorted(entries, key=lambda each: turn.get(each.owner, len(turn)) if each.owner else -1):
        sections.setdefault(entry.section, {}).setdefault(entry.owner, []).append(entry)
    return sections


def _victories_by_option(game: Game) -> Iterator[Entry]:
    for option, (ending, words) in _VICTORY_OPTIONS.items():
        for side in game.sides() if (game.setting(option) or "").lower() == "true" else ():
            if amount := game.setting(f"{side} {ending}"):
                yield Entry("victory", side, option, f"Hold {words.format(amount)} at the end of a round.")
