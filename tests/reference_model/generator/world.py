"""The small world that every random variant is played in."""

from itertools import combinations, pairwise

SIDES = {"North": ["Red", "Green"], "South": ["Blue", "Gold"]}
CAPITALS = {"Red": "Ash", "Green": "Birch", "Blue": "Gum", "Gold": "Fir"}
PLAYERS = list(CAPITALS)
LAND = ["Ash", "Birch", "Cedar", "Deal", "Elm", "Fir", "Gum"]  # In a line, with a few more borders.
SEA = ["Bay", "Gulf"]
TROOPS = ["pike", "horse", "ram"]
RELATIONSHIPS = {"War": "war", "Allied": "allied", "Friendly": "allied", "Peace": "neutral"}
TECHS = ["jetPower", "rocket"]
FLAGS = ["Flood", "Feast", "Fog"]
TRACKS = ["Unrest", "Glory"]
OPTIONS = ["Kamikaze Airplanes", "Use Fuel Cost"]
SEASONS = ["wet", "dry", "dry", "cold"]
SUPPLIES = ["Roads", "Rails"]
PRICE_LISTS = ["production", "wartime"]
DAMAGE_ON_UNITS = "Damage From Bombing Done To Units Instead Of Territories"
KEEP_UNPLACED = "Unplaced units live when not placed"


class World:
    """`players` and `troops` are those that the file being written may name."""

    def __init__(self, random):
        self.random = random
        self.can_damage = False  # Only a game for an engine after 1.9 can.
        self.players = list(PLAYERS)
        self.troops = list(TROOPS)
        self.seats_open = self.pick(0, 0, 0, 0.5, 1)  # The odds that a player can be switched off.

    def pick(self, *choices):
        return self.random.choice(choices)

    def often(self, odds):
        return self.random.random() < odds

    def number(self, least, most):
        return self.random.randint(least, most)

    def some(self, names, most=None):
        return self.random.sample(list(names), self.number(1, min(most or len(names), len(names))))

    def few(self, names, most=2):
        """A list, or one item alone."""
        chosen = self.some(names, most)
        return chosen[0] if len(chosen) == 1 and self.often(0.7) else chosen

    def maybe(self, odds, **keys):
        """Each of these keys, at those odds. A closing underscore is dropped, and a function is called."""
        chosen = {key: value for key, value in keys.items() if self.often(odds)}
        return {key.rstrip("_"): value() if callable(value) else value for key, value in chosen.items()}

    def player(self):
        return self.pick(*self.players)

    def whom(self):
        if self.often(0.7):
            return self.few(self.players)
        side = self.pick(*SIDES)
        narrowed = {"in": "all powers", "except": self.player()}
        return self.pick(side, side, "Rivals", {"side": side}, {"opponents_of": self.player()}, narrowed)

    def land(self, most=3):
        if self.often(0.75):
            return self.few(LAND, most)
        narrowed = self.pick(
            {"originally": self.pick(*PLAYERS)},
            {"starts_with": self.pick(*SIDES)},
            {"capital_of": self.few(PLAYERS)},
            {"neighbours_of": self.pick(*LAND), "kind": "land"},
            {"worth": {"at_least": 2}, "except": self.pick(*LAND)},
            {"city": True},
            {"terrain": "hills"},
            {"in": "Heartland", "except": "Deal"},
        )
        return self.pick("Heartland", narrowed, narrowed)

    def kinds(self):
        groups = ["land units", "Riders", {"in": "land units", "except": "pike"}]
        return self.few([*self.troops, "fort"], 3) if self.often(0.75) else self.pick(*groups)

    def line(self, most=3):
        return ", ".join(f"{self.number(1, most)} {unit}" for unit in self.some(self.troops, 2))

    def world(self):
        """The sections that a game file can hold."""
        owners = {place: self.player() for place in LAND} | {place: player for player, place in CAPITALS.items()}
        return {
            "terrain": {"hills": {}},
            "territories": self._territories(owners),
            "borders": self._borders(),
            "resources": {"ore": {}, "relics": {}, "allowance": {}},
            "players": {name: self._player(name) for name in self.players} | {"Grey": {"optional": True}},
            "units": self._units(),
            "supports": {"drums": {"from": "ram", "to": "pike", "when": "attacking", "for": self.pick(*PLAYERS)}},
            "offers": {"levy": {"gives": {"pike": 2}} | self.maybe(0.5, cost=3)},
            "price_lists": {"production": ["pike", "horse", "levy"], "wartime": ["pike", "boat"]},
            "technologies": {tech: {} for tech in TECHS},
            "relationships": self._relationships(),
            "options": {name: self.often(0.5) for name in [*OPTIONS, KEEP_UNPLACED]}
            | {name: {"value": self.often(0.5), "editable": True} for name in (OPTIONS[0], "House rules")}
            | ({DAMAGE_ON_UNITS: True} if self.can_damage else {})
            | {"Length": {"value": 2, "min": 1, "max": 3, "editable": True}},
            "setup": self._setup(owners),
        }

    def _territories(self, owners):
        land = {place: {"value": self.number(0, 3), "owner": owner} for place, owner in owners.items()}
        land["Cedar"] |= {"value": 2, "city": True, "terrain": "hills"} | self.maybe(0.3, originally=self.player)
        land["Elm"] |= {"value": 3, "city": True} | self.maybe(0.3, owner="Grey")
        if self.often(0.2):
            del land["Deal"]["owner"]
        return land | {place: {"sea": True} for place in SEA}

    def _borders(self):
        borders = {one: [other] for one, other in pairwise(LAND)} | {"Bay": ["Gulf", "Ash"], "Gulf": ["Gum"]}
        for one, other in self.some([pair for pair in combinations(LAND, 2) if pair not in pairwise(LAND)], 3):
            borders[one].append(other)
        return borders

    def _player(self, name):
        side = next((side for side, members in SIDES.items() if name in members), "North")
        player = {"side": side, "money": self.number(0, 15), "resources": {"allowance": self.number(0, 12)}}
        if name not in CAPITALS:
            return player | {"optional": True} | self.maybe(0.5, in_hand=self.line)
        player["capital"] = CAPITALS[name]
        return (
            player
            | self.maybe(0.15, in_hand=self.line, price_list="wartime")
            | self.maybe(self.seats_open, can_be_disabled=True)
        )

    def _units(self):
        def strengths():
            return {"attack": self.number(1, 3), "defense": self.number(1, 3), "move": 1}

        units = {name: strengths() | {"cost": self.number(2, 5)} for name in TROOPS}
        units["horse"] |= self.maybe(0.2, cost={"money": 3, "ore": 1})
        units["ram"] |= self.maybe(0.3, bought_by=self.pick([], self.few(PLAYERS)))
        units["boat"] = strengths() | {"kind": "sea", "cost": 4}
        units["fort"] = {"options": {"isInfrastructure": True, "canProduceUnits": True, "canProduceXUnits": 9}}
        units["fort"]["options"] |= {"canBeDamaged": True, "maxDamage": 9999} if self.can_damage else {}
        return units

    def _relationships(self):
        start = {side: {side: "Allied"} for side in SIDES}
        if self.often(0.4):
            start[self.pick(*SIDES["North"])] = {self.pick(*SIDES["South"], "Grey"): self.pick("Peace", "Friendly")}
        return {"types": RELATIONSHIPS, "start": start, "default": "War"}

    def _setup(self, owners):
        setup = {player: {} for player in self.players}
        for place, owner in owners.items():
            if place in CAPITALS.values():
                setup[owner][place] = f"{self.line()}, 1 fort"
            elif self.often(0.6):
                setup[owner][place] = self.line()
        setup[self.player()][self.pick(*SEA)] = "2 boat"
        return {player: lines for player, lines in setup.items() if lines}

    def vocabulary(self):
        """The sections that only a variant can hold."""
        source = {"at": self.few(LAND), "when": {"flag": self.pick(*FLAGS)}}
        return {
            "regions": {"Heartland": ["Cedar", "Deal", "Elm"]},
            "teams": {"Rivals": ["Red", "Blue"]},
            "unit_groups": {"Riders": ["horse", "ram"]},
            "seasons": SEASONS,
            "flags": {flag: self.often(0.4) for flag in FLAGS},
            "tracks": {name: {"owner": self.player()} | self.maybe(0.5, start=self.number(1, 3)) for name in TRACKS},
            "supply": {
                "Roads": {"sources": [self.pick(*LAND), source], "range": self.number(0, 3)},
                "Rails": {"sources": self.pick(*LAND)} | self.maybe(0.5, over=self.some(LAND)),
            },
        }
