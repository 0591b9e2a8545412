"""What the games of one map need pictures of, as plain data that can go into a cache's key."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, fields
from itertools import count
from typing import NamedTuple

from triplea_gen.art.colours import IMPASSABLE, choose_colours, choose_emblems
from triplea_gen.art.symbols import symbol_of_unit, words_of
from triplea_gen.board.symbols import symbols
from triplea_gen.diagnostics.findings import Failed, Finding, Findings, Impact
from triplea_gen.diagnostics.limits.art import MAX_COUNTERS, MAX_KINDS, MAX_PLAYERS
from triplea_gen.game.compiled import ArtWishes, CompiledGame
from triplea_gen.game.loaded import LoadedGame, fields_of
from triplea_gen.game.loaded.unit_states import State, states_of, unit_abilities
from triplea_gen.game.model import Game, Named, Player, Resource
from triplea_gen.game.values import NOBODY

_INCOME_OPTIONS = ("production", "productionOnly")
_NO_FILE_NAME = re.compile(r'[<>:"/\\|?*\x00-\x1f]|^\.*$|^.{200}')


class DrawnOwner(NamedTuple):
    colour: str
    emblem: str
    code: str


class Piece(NamedTuple):
    symbol: str
    tag: str  # Tells apart the units that share a symbol.
    hidden: bool
    states: tuple[State, ...]


@dataclass(slots=True)
class MarkedTerritory:
    """What is marked on one territory."""

    incomes: list[int] = field(default_factory=list)  # Every value that it can have, the starting one first.
    capital: str | None = None
    victory: bool = False
    impassable: bool = False
    effects: list[str] = field(default_factory=list)
    effects_change: bool = False
    sea_marks: list[str] = field(default_factory=list)  # Of "kamikaze", "blockade" and "convoy".
    canals: list[str] = field(default_factory=list)  # Those that have one end here.


@dataclass(slots=True)
class Cast:
    owners: dict[str, DrawnOwner]
    pieces: dict[str, Piece]
    grounds: dict[str, MarkedTerritory]
    effects: list[str]
    resources: list[str]
    impassable: str  # The colour of land that nobody may enter.
    hidden_effects: Sequence[str] = ()


def merged_wishes(compiled_games: Sequence[CompiledGame]) -> ArtWishes:
    """Games that share a map share its art. Where they disagree, the first wins."""
    merged = ArtWishes()
    for compiled in reversed(compiled_games):
        for name in (each.name for each in fields(ArtWishes)):
            so_far, wish = getattr(merged, name), getattr(compiled.art, name)
            if isinstance(wish, dict):
                so_far.update(wish)
            elif isinstance(wish, list):
                so_far[:] = [item for item in so_far if item not in wish] + wish
    sourced = next((each.art for each in compiled_games if each.art.source or each.art.download), merged)
    merged.source, merged.download, merged.sha256 = sourced.source, sourced.download, sourced.sha256
    return merged


def cast_of(games: Sequence[Game], wishes: ArtWishes, borrowed_colours: dict[str, str]) -> Cast:
    """Raises `Failed` where a name cannot go into the map's files, or past a limit."""
    _refuse_unusable_names(games)
    effects = _distinct(each.name for game in games for each in game.territory_effects)
    resources = _distinct(each.name for game in games for each in game.resources)
    players = len({each.name for game in games for each in game.players})
    _limit(players, MAX_PLAYERS, "players", games[0])
    kinds = len({each.name for game in games for each in game.units}) + len(effects) + len(resources)
    _limit(kinds, MAX_KINDS, "kinds of unit, terrain and resource", games[0])
    loaded = [LoadedGame(game) for game in games]
    pieces = _pieces(loaded, wishes)
    _limit((players + 1) * sum(len(piece.states) for piece in pieces.values()), MAX_COUNTERS, "counters", games[0])
    impassable = (borrowed_colours | wishes.colours).get("Impassable", IMPASSABLE)
    grounds, hidden = _grounds(loaded), wishes.hidden_terrain
    for ground in grounds.values():
        ground.effects = [name for name in ground.effects if name not in hidden]
    return Cast(_owners(loaded, wishes, borrowed_colours), pieces, grounds, effects, resources, impassable, hidden)


def _limit(number: int, most: int, what: str, game: Game) -> None:
    if number > most:
        message = f"this map needs pictures of {number:,} {what}; the limit is {most:,}"
        hint = "use fewer, or build with `--art none`"
        raise Failed([Finding(game.at, "art-too-large", Impact.INVALID, message, hint)])


def _distinct(names: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(names))


def _refuse_unusable_names(games: Sequence[Game]) -> None:
    findings = Findings()
    for game in games:
        pictured: list[Player | Resource | Named] = [*game.players, *game.units, *game.resources]
        for named in pictured + list(game.territory_effects):
            if _NO_FILE_NAME.search(named.name):
                message = f'the engine looks for a picture named after "{named.name}", and no file can have that name'
                findings.invalid(named.at, "art-name", message, 'rename it, without any of < > : " / \\ | ? *')
        for territory in game.territories:
            if re.search(r"[(<\r\n]|^\s|\s$|^$", territory.name):
                message = f'the engine cannot read the territory "{territory.name}" back from a map\'s position files'
                findings.invalid(
                    territory.at, "art-name", message, "rename it, without ( or < or a space at either end"
                )
    findings.stop_on_errors()


def _owners(games: Sequence[LoadedGame], wishes: ArtWishes, borrowed_colours: dict[str, str]) -> dict[str, DrawnOwner]:
    names = _distinct(player for game in games for player in game.players)
    movers = {player for game in games for player in game.players_in_turn}
    names.sort(key=lambda name: name not in movers)
    settled = {
        name: colour
        for name in (*names, NOBODY, "Impassable")
        if (colour := (borrowed_colours | wishes.colours).get(name))
    }
    looks = {name: wishes.player_like.get(name, name) for name in names}
    colours = choose_colours(looks, settled, set(names) - movers)
    first_words = Counter(word for name in names for word in words_of(name)[:-1][:1])
    codes = _short_names(names, 2, frozenset(word for word, sharers in first_words.items() if sharers > 1))
    owners = {name: DrawnOwner(colours[name], emblem, codes[name]) for name, emblem in choose_emblems(names).items()}
    return owners | {NOBODY: DrawnOwner(colours[NOBODY], "", "")}


def _short_names(names: Sequence[str], length: int, common: frozenset[str] = frozenset()) -> dict[str, str]:
    """A few capitals for each name, no two alike, made from its words that are not `common`."""
    taken: dict[str, str] = {}
    for name in names:
        words = [word.upper() for word in words_of(name) if word not in common]
        if any(letter >= "\u0590" for letter in "".join(words)):
            words = []  # Our font may lack these, so a number stands in.
        joined = "".join(words)
        initials = "".join(word if word.isdigit() else word[0] for word in words)
        offers = [initials[:length]] if len(words) > 1 else []
        offers += [joined[:length], *(joined[: length - 1] + letter for letter in joined[length:])]
        usable = (offer for offer in offers if (offer or common) and offer not in taken)
        code = next(usable, None)
        if code is None:
            code = next(offer for number in count(1) if (offer := f"{joined[:1]}{number}") not in taken)
        taken[code] = name
    return {name: code for code, name in taken.items()}


def _pieces(games: Sequence[LoadedGame], wishes: ArtWishes) -> dict[str, Piece]:
    chosen: dict[str, str] = {}
    states: dict[str, dict[State, None]] = {}
    for game in games:
        for name, abilities in unit_abilities(game).items():
            states.setdefault(name, {}).update(dict.fromkeys(states_of(name, abilities)))
            if name not in chosen:
                asked = wishes.symbols.get(name, "")
                looks_like = f"{name} {wishes.unit_like.get(name, '')}".strip()
                chosen[name] = asked if asked in symbols() else symbol_of_unit(looks_like, abilities)
    orders = {order: unit for order, unit in wishes.orders.items() if order in chosen and unit in chosen}
    shown = [name for name in chosen if name not in wishes.hidden_units and name not in orders]
    chosen |= {order: chosen[unit] for order, unit in orders.items()}
    tags = {order: f"IN {order.rpartition('_')[2]}" for order in orders}
    for symbol, sharers in Counter(chosen[name] for name in shown).items():
        if sharers > 1:
            group = [name for name in shown if chosen[name] == symbol]
            common = {symbol, *symbols()[symbol].words[:1], *set.intersection(*(set(words_of(n)) for n in group))}
            tags |= _short_names(group, 3, frozenset(common))
    return {
        name: Piece(symbol, tags.get(name, ""), name in wishes.hidden_units, tuple(states[name]))
        for name, symbol in chosen.items()
    }


def _grounds(games: Sequence[LoadedGame]) -> dict[str, MarkedTerritory]:
    grounds = {name: MarkedTerritory() for game in games for name in game.water}
    for game in games:
        for each in game.every_written("CanalAttachment"):
            if each.target in grounds and (canal := each.text("canalName")):
                grounds[each.target].canals = _distinct([*grounds[each.target].canals, canal])
        for name in game.water:
            ground, territory = grounds[name], game.territory(name)
            _mark(ground, "production", territory.effective.text("production"))
            for option in (option for option in territory.given if option not in _INCOME_OPTIONS):
                for _, value in territory.kept(option):
                    _mark(ground, option, value.text)
            ground.impassable |= territory.flag("isImpassable")
    for game in games:
        for name, edit in game.edits("TerritoryAttachment"):
            if name in grounds:
                grounds[name].effects_change |= edit.option == "territoryEffect"
                grounds[name].impassable &= not edit.option.startswith("isImpass")
                _mark(grounds[name], edit.option, edit.text)
    return grounds


def _mark(ground: MarkedTerritory, option: str, value: str) -> None:
    if option in _INCOME_OPTIONS and value.isdecimal() and len(value) < 10:
        ground.incomes = list(dict.fromkeys([*ground.incomes, int(value)]))
    elif option == "capital":
        ground.capital = ground.capital or value
    elif option == "victoryCity":
        ground.victory |= value not in ("0", "false")
    elif option == "territoryEffect":
        ground.effects = _distinct(filter(None, [*ground.effects, *fields_of(value)]))
    elif option in ("kamikazeZone", "blockadeZone", "convoyRoute") and value == "true":
        ground.sea_marks = _distinct([*ground.sea_marks, option.removesuffix("Zone").removesuffix("Route")])
