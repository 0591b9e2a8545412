"""All that can change in a game, as plain data."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import permutations

from reference_model.model.values import listed, spelled_out, unit_line

MONEY = "PUs"
PLAIN_KEYS = {"attack": "attack", "defense": "defense", "move": "movement", "value": "production"}


@dataclass
class Position:
    round: int = 1
    owners: dict = field(default_factory=dict)
    units: Counter = field(default_factory=Counter)  # By territory, player and type.
    damage: Counter = field(default_factory=Counter)  # On all the buildings of a territory together.
    hands: Counter = field(default_factory=Counter)  # By player and type.
    resources: Counter = field(default_factory=Counter)  # By player and resource.
    relationships: dict = field(default_factory=dict)  # By both orders of each pair.
    techs: set = field(default_factory=set)  # Of player and technology.
    supports: set = field(default_factory=set)  # Of player and support.
    flags: set = field(default_factory=set)
    tracks: Counter = field(default_factory=Counter)
    game_options: dict = field(default_factory=dict)
    options: dict = field(default_factory=dict)  # Engine options, by section, name and option.
    price_lists: dict = field(default_factory=dict)  # The list that each player buys from.
    on_sale: dict = field(default_factory=dict)  # By player and item: what rules have added or taken off.
    new_prices: dict = field(default_factory=dict)  # By player and item.
    strengths: dict = field(default_factory=dict)  # Those that rules gave, by unit, option, player and territory.
    pasts: dict = field(default_factory=dict)  # Of each value that was given for a while: the first, and those since.
    declarations: set = field(default_factory=set)  # Of who started a war, and with whom.
    at_peace: set = field(default_factory=set)  # Those with whom a player began its politics step so, in pairs.
    undone: set = field(default_factory=set)  # Political actions whose relationships were not so as the step began.
    tokens: set = field(default_factory=set)  # Of side and label.
    winners: list | None = None
    battles: set = field(default_factory=set)  # Of round, attacker, defender, territory, and whether opposed.
    messages: list = field(default_factory=list)
    counts: Counter = field(default_factory=Counter)  # How often each rule, step, objective and die has been used.
    memories: set = field(default_factory=set)  # Each `has_ever` that has held.
    overlooked: set = field(default_factory=set)  # Rules without `at` that held when the last moment ended.

    def relate(self, one, other, name):
        self.relationships[one, other] = self.relationships[other, one] = name

    def pay(self, player, amount, resource=MONEY):
        self.resources[player, resource] = max(0, self.resources[player, resource] + amount)


def at_set_up(variant, sets):
    now = Position(round=variant.get("turns", {}).get("first_round", 1))
    now.owners = {place: sets.owner(place) for place in variant["territories"]}
    for player, stacks in variant["setup"].items():
        now.units.update({(place, player, unit): n for place, stack in stacks.items() for unit, n in stack.items()})
    for name, player in variant["players"].items():
        now.hands.update({(name, unit): count for unit, count in unit_line(player.get("in_hand", "")).items()})
        for resource, amount in {MONEY: player.get("money", 0), **player.get("resources", {})}.items():
            now.pay(name, amount, resource)
        usual = [] if player.get("optional") else "production"
        now.price_lists[name] = next(iter(listed(player.get("price_list", usual))), None)
    _relate(now, variant["relationships"], sets)
    for name, support in variant.get("supports", {}).items():
        now.supports |= {(player, name) for player in sets.players(support.get("for", "everyone"))}
    now.flags = {flag for flag, on in variant.get("flags", {}).items() if on}
    now.tracks.update({name: track.get("start", 0) for name, track in variant.get("tracks", {}).items()})
    now.game_options = {name: spelled_out(each, "value")["value"] for name, each in variant.get("options", {}).items()}
    for section in ("units", "territories"):
        for name, entry in variant[section].items():
            plain = {option: entry[key] for key, option in PLAIN_KEYS.items() if key in entry}
            now.options |= {(section, name, key): value for key, value in (plain | entry.get("options", {})).items()}
    return now


def _relate(now, relationships, sets):
    for one, other in permutations(sets.players("everyone"), 2):
        now.relate(one, other, relationships["default"])
    standings = [
        (sets.players(firsts), sets.players(seconds), spelled_out(standing, "type")["type"])
        for firsts, row in relationships.get("start", {}).items()
        for seconds, standing in row.items()
    ]
    for firsts, seconds, name in sorted(standings, key=lambda each: -len(each[0]) * len(each[1])):
        for one, other in ((one, other) for one in firsts for other in seconds if one != other):
            now.relate(one, other, name)
    for name, player in sets.variant["players"].items():
        for other in sets.players("everyone") if "like" in player else ():
            if other not in (name, player["like"]):
                now.relate(name, other, now.relationships[player["like"], other])
            elif other != name and sets.variant.get("over_game_file"):  # That has no default, and they share a side.
                now.relate(name, other, "Allied")
