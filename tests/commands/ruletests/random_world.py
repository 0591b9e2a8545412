"""A small game, and random play in it. A position is plain data, and holds the positions that came before it."""

from collections import Counter
from dataclasses import dataclass, field, replace
from itertools import combinations, pairwise

SIDES = {"North": ["Red", "Green"], "South": ["Blue", "Gold"]}
PLAYERS = ["Red", "Green", "Blue", "Gold"]
FIGHTERS = ["Red", "Blue"]  # The others have no battle step, so in their turns enemies can share a territory.
VALUES = {"Ash": 1, "Birch": 2, "Cedar": 3, "Deal": 0, "Elm": 5, "Fir": 2, "Gum": 1}
POINTS = {"Cedar": 1, "Gum": 2}
PLACES = list(VALUES)  # In a line.
UNITS = {
    "pike": {"attack": 1, "defense": 2},
    "horse": {"attack": 3, "defense": 1},
    "cart": {"attack": 0, "defense": 1},
    "ram": {"attack": 2, "defense": 0},
}
RELATIONSHIPS = {"War": "war", "Allied": "allied", "Friendly": "allied", "Peace": "neutral"}
TECHS = ["jetPower", "rocket"]
FLAGS = ["Flood", "Feast"]
OPTIONS = ["Kamikaze Airplanes", "Low Luck"]
SEASONS = ["wet", "dry", "dry", "cold"]
SUPPLIES = {"Roads": {"sources": ["Birch", "Fir"], "range": 2}, "Rails": {"sources": ["Deal"]}}

WORLD = {
    "format": 1,
    "name": "Random conditions",
    "territories": {
        name: {"value": value, "points": POINTS.get(name, 0), "owner": PLAYERS[index % len(PLAYERS)]}
        for index, (name, value) in enumerate(VALUES.items())
    },
    "borders": dict(pairwise(PLACES)),
    "players": {
        player: {"side": side, "capital": PLACES[PLAYERS.index(player)]}
        for side, members in SIDES.items()
        for player in members
    },
    "turns": {
        "order": PLAYERS,
        "phases": ["collect income"],
        "steps": {player: ["combat move", "battle"] for player in FIGHTERS},
    },
    "relationships": {"types": RELATIONSHIPS, "default": "War"},
    "units": {name: {**strengths, "move": 1, "cost": 3} for name, strengths in UNITS.items()},
    "technologies": {tech: {} for tech in TECHS},
    "flags": dict.fromkeys(FLAGS, False),
    "options": dict.fromkeys(OPTIONS, False),
    "seasons": SEASONS,
    "tracks": {"Unrest": {"owner": "Red"}},
    "supply": SUPPLIES,
}


@dataclass
class Position:
    round: int
    owners: dict
    units: Counter  # By territory, player and type.
    relationships: dict  # By both orders of each pair.
    techs: dict
    flags: dict
    options: dict
    unrest: int
    battles: tuple = ()  # The round, attacker, defender and territory of each so far.
    past: tuple = field(default=(), repr=False)

    def kind(self, one, other):
        return RELATIONSHIPS.get(self.relationships.get((one, other)))

    def relate(self, one, other, name):
        self.relationships[one, other] = self.relationships[other, one] = name


def random_position(random, round, mixed):
    """Unless it is `mixed`, units stand only on their owner's land."""
    pick = random.choice
    landlords = random.sample(PLAYERS, random.randint(1, len(PLAYERS)))
    owners = {place: pick(landlords) for place in PLACES}
    places = random.choices(PLACES, k=random.randint(0, 40 if mixed else 20))
    position = Position(
        round=round,
        owners=owners,
        units=Counter((place, pick(PLAYERS) if mixed else owners[place], pick(list(UNITS))) for place in places),
        relationships={},
        techs={player: {tech for tech in TECHS if pick([True, False])} for player in PLAYERS},
        flags={flag: pick([True, False]) for flag in FLAGS},
        options={option: pick([True, False]) for option in OPTIONS},
        unrest=random.randint(0, 6),
    )
    for pair in combinations(PLAYERS, 2):
        position.relate(*pair, pick(list(RELATIONSHIPS)))
    return position


def prepare_attacks(random, position, attacker):
    """Change the position so that up to two attacks can be made. Returns where each goes from and to."""
    borders = list(pairwise(PLACES))[random.randint(0, 1) :: 2]
    routes = [random.sample(border, 2) for border in random.sample(borders, random.randint(0, 2))]
    for source, target in routes:
        defender = random.choice([player for player in PLAYERS if player != attacker])
        position.relate(attacker, defender, "War")
        position.owners |= {source: attacker, target: defender}
        position.units = Counter({stack: n for stack, n in position.units.items() if stack[0] not in (source, target)})
        position.units.update({(source, attacker, "horse"): 2, (target, defender, "pike"): random.randint(1, 3)})
    return routes


def arrange(game, position, switches):
    for place, owner in position.owners.items():
        game.clear(place)
        game.set_owner(place, owner)
    for (place, player, kind), count in position.units.items():
        game.add_units(place, player, {kind: count})
    for pair in combinations(PLAYERS, 2):
        game.set_relationship(*pair, position.relationships[pair])
    for player, techs in position.techs.items():
        for tech in TECHS:
            game.set_tech(player, tech, tech in techs)
    for flag, on in position.flags.items():
        for _, attachment in switches[flag]:
            game.set_switch(attachment, on)
    for option, on in position.options.items():
        game.set_property(option, on)
    game.set_units("Unrest", "Red", {"track_marker": position.unrest})


def after_step(game, before, battles=()):
    """The dice decide who is left and who owns what, so that is read from the engine."""
    now = game.snapshot()
    units = Counter({(place, *stack): n for place in PLACES for stack, n in now.units.get(place, {}).items()})
    owners = {place: now.owners[place] for place in PLACES}
    return replace(before, owners=owners, units=units, battles=(*before.battles, *battles), past=(*before.past, before))


def random_play(game, random, switches):
    """Play two rounds, with a new position for each turn. Yields the position whenever rules have had their moment."""
    now = random_position(random, 1, mixed=False)
    arrange(game, now, switches)
    game.set_up()
    yield now
    first = random.randint(1, 6)
    for round in (first, first + 1):
        game.jump(round)
        for player in PLAYERS:
            game.play_to(next(step.name for step in game.steps() if step.player == player))
            fresh = random_position(random, round, mixed=player not in FIGHTERS)
            now = replace(fresh, battles=now.battles, past=(*now.past, now))
            routes = prepare_attacks(random, now, player) if player in FIGHTERS else []
            arrange(game, now, switches)
            game.begin_step()
            yield now
            for route in routes:
                refusal = game.move({"horse": 2}, route)
                assert refusal is None, refusal
            game.play_step()
            if player in FIGHTERS:
                battles = [(round, player, now.owners[target], target) for _, target in routes]
                yield (now := after_step(game, now))
                game.play_step()
                yield (now := after_step(game, now, battles))
        game.play_round()
