"""Who plays when, and what each starts with."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping

from triplea_gen.describe.account.subject import Subject
from triplea_gen.game.account import Forces, Power, Track
from triplea_gen.game.loaded.records import Piece
from triplea_gen.game.values import MONEY, NOBODY, whole_number
from triplea_gen.language.meaning import MARKER
from triplea_gen.language.nouns import so_many, spoken

_LEVELS_PRINTED = range(6, 21)


def powers_of(subject: Subject) -> list[Power]:
    loaded, purses = subject.loaded, _second_purses(subject)
    order = [name for name in subject.turn_order if name not in purses]
    between = subject.movers_between_turns
    seats = []
    for name in order:
        seats += [each for each in between if between[each] == name]
        seats += [name, *(purse for purse in purses if purses[purse] == name)]
    powers = {name: Power(name, subject.heading(name)) for name in (*seats, *loaded.players, NOBODY)}
    for territory, owner in loaded.owners.items():
        ground = loaded.territory(territory)
        is_land = not loaded.water.get(territory) and not ground.flag("isImpassable")
        if owner in powers and (is_land or ground.number("production")):
            powers[owner].land[territory] = ground.number("production")
    _add_forces(subject, powers)
    turns = 0
    for name, power in powers.items():
        power.side = next((side for side, members in subject.sides.items() if name in members and side != name), "")
        # A power with no capital is often given one that nobody can enter, to satisfy the engine.
        capitals = (each for each in subject.capitals.get(name, ()) if not loaded.territory(each).flag("isImpassable"))
        power.capital = next(capitals, "")
        _add_means(subject, power)
        if name in purses:
            power.role = f"the second purse of {subject.title(purses[name])}"
        elif name in between:
            then = between[name]
            power.role = f"moves before {subject.title(then)}" if then else "moves after the last turn"
        elif name in order and not (power.land or power.forces or power.money):
            power.role = "not in play until a rule brings it in"
        elif name in order:
            power.turn = turns = turns + 1
    return [power for power in powers.values() if power.turn or power.role or power.forces or power.land]


def _second_purses(subject: Subject) -> dict[str, str]:
    """Each player that buys but never moves, and the power that gets its units."""
    purses = {}
    for player in sorted(subject.loaded.players_with("PurchaseDelegate") - subject.loaded.players_with("MoveDelegate")):
        options = subject.player_options("PlayerAttachment", player)
        if options and (takers := [name for name in options.names("giveUnitControl") if name in subject.turn_order]):
            purses[player] = takers[0]
    return purses


def _add_means(subject: Subject, power: Power) -> None:
    loaded, name = subject.loaded, power.name
    power.money, power.land_value = loaded.money.get((name, MONEY), 0), sum(power.land.values())
    if _collects(subject, name):
        power.income = power.land_value * (whole_number(subject.game.setting("Multiply PUs") or "") or 1)
    power.has_purse = bool(power.money or power.income) or name in loaded.players_with(".PurchaseDelegate")
    if power.money or power.income:
        power.means = f"Starts with {subject.sum(power.money)}, earns {power.income}"
    elif power.land_value and name in subject.turn_order:
        power.means = f"Holds land worth {subject.sum(power.land_value)}"
    power.extras = list(_extras(subject, name))


def _collects(subject: Subject, player: str) -> bool:
    loaded = subject.loaded
    if player not in loaded.players_with("EndTurnDelegate") - loaded.players_with("NoPUEndTurnDelegate"):
        return False
    capitals = subject.capitals.get(player, [])
    held = sum(loaded.owners.get(capital) == player for capital in capitals)
    options = subject.player_options("PlayerAttachment", player)
    return held >= options.number("retainCapitalProduceNumber", 1) if options else held > 0 or not capitals


def _extras(subject: Subject, player: str) -> Iterator[str]:
    for (owner, resource), amount in subject.loaded.money.items():
        if owner == player and resource != MONEY and subject.loaded.resources.get(resource) != []:
            yield subject.sum(amount, resource)
    for track, owner in subject.book.tracks.items():
        if owner == player:
            yield f"level {_level(subject, track)} on the track “{spoken(track)}”"
    if known := subject.player_options("TechAttachment", player):
        yield from (f"the technology {spoken(name)}" for name in known.given if known.flag(name))


def _level(subject: Subject, track: str) -> int:
    return subject.loaded.stacks.get((track, subject.book.tracks[track]), Counter())[Piece(MARKER)]


def tracks_of(subject: Subject) -> list[Track]:
    """Each runs as far as the highest level that a rule asks about."""
    asked: dict[str, int] = defaultdict(int)
    for each in subject.game.attachments if subject.book.tracks else ():
        if each.kind == "RulesAttachment" and (box := each.value("directPresenceTerritories")):
            counts = (whole_number(line.count or "") or 0 for line in each.options if line.name == "unitPresence")
            track = box.rpartition(":")[2]
            asked[track] = max([asked[track], *counts])
    tracks = []
    for name, owner in subject.book.tracks.items():
        start = _level(subject, name)
        highest = min(max(asked[name], start, _LEVELS_PRINTED[0]), _LEVELS_PRINTED[-1])
        tracks.append(Track(spoken(name), owner, start, highest))
    return tracks


def _add_forces(subject: Subject, powers: dict[str, Power]) -> None:
    loaded = subject.loaded
    rank = {unit: index for index, unit in enumerate(loaded.units)}

    def add(player: str, name: str | None, title: str, pieces: Mapping[Piece, int]) -> None:
        shown = [piece for piece in pieces if piece.unit not in subject.hidden_units]
        shown.sort(key=lambda piece: rank.get(piece.unit, 0))
        units: Counter[str] = Counter()
        for piece in shown:
            units[piece.unit] += pieces[piece]
        if shown and player in powers:
            words = ", ".join(_stack(piece, pieces[piece]) for piece in shown)
            powers[player].forces.append(Forces(name, title, dict(units), words))

    def place_order(key: tuple[str, str]) -> tuple[bool, bool, str]:
        place, owner = key
        numbers_padded = re.sub(r"\d+", lambda number: number[0].zfill(8), place.lower())
        return loaded.water.get(place, False), place not in subject.capitals.get(owner, ()), numbers_padded

    for place, owner in sorted(loaded.stacks, key=place_order):
        if place not in subject.boxes:
            add(owner, place, subject.place(place), loaded.stacks[place, owner])
    hands: dict[str, dict[Piece, int]] = defaultdict(dict)
    for (player, unit), count in loaded.in_hand.items():
        hands[player][Piece(unit)] = count
    for player, hand in hands.items():
        add(player, None, "In hand", hand)
    for gift in subject.book.opening_gifts:
        # Units that are handed out before a step are there to be placed in it.
        in_hand = f"In hand, {re.sub('^before ', 'for ', gift.moment)}"
        title = f"{subject.place(gift.territory)}, {gift.moment}" if gift.territory else in_hand
        add(gift.player, gift.territory, title, {Piece(unit): count for unit, count in gift.units.items()})


def _stack(piece: Piece, count: int) -> str:
    harm = piece.hits + piece.damage
    return so_many(count, piece.unit).replace(" ", "\u00a0", 1) + (f" (damage {harm})" if harm else "")
