"""Names, named sets and filters. They are fixed when the game is built."""

from reference_model.model.values import listed, within

NOBODY = "Neutral"


class Sets:
    def __init__(self, variant):
        self.variant = variant
        self.places, self.players, self.units = map(_remembered, (self._places, self._players, self._units))
        self.sides = {}
        for name, player in variant["players"].items():
            for side in listed(player.get("side", name)):
                self.sides.setdefault(side, []).append(name)
        self.powers = [name for name, player in variant["players"].items() if not player.get("optional")]
        self.neighbours = {place: set() for place in variant["territories"]}
        for place, others in variant.get("borders", {}).items():
            for other in others:
                if {place, other} <= self.neighbours.keys():
                    self.neighbours[place].add(other)
                    self.neighbours[other].add(place)

    def name(self, written):
        return self.variant.get("names", {}).get(written, written)

    def with_copies(self, written):
        players, every = self.players(written), self.variant["players"]
        return players + [name for name in every if every[name].get("like") in players and name not in players]

    def owner(self, place):
        return self.name(self.variant["territories"][place].get("owner", NOBODY))

    def original_owner(self, place):
        return self.name(self.variant["territories"][place].get("originally", self.owner(place)))

    def capitals(self, player):
        return self.places(self.variant["players"][player].get("capital"))

    def is_sea(self, place):
        return self.variant["territories"][place].get("sea", False)

    def _places(self, written):
        every = self.variant["territories"]
        built_in = {"everywhere": list(every), "all land": {"kind": "land"}, "all sea": {"kind": "sea"}}
        filters = {
            "originally": lambda place, who: self.original_owner(place) in self.players(who),
            "starts_with": lambda place, who: self.owner(place) in self.players(who),
            "capital_of": lambda place, who: any(place in self.capitals(player) for player in self.players(who)),
            "neighbours_of": lambda place, others: self.neighbours[place] & set(self.places(others)),
            "worth": lambda place, bounds: within(bounds, every[place].get("value", 0)),
            "kind": lambda place, kind: self.is_sea(place) == (kind == "sea"),
            "city": lambda place, wanted: every[place].get("city", False) == wanted,
            "terrain": lambda place, terrain: terrain in listed(every[place].get("terrain")),
        }
        return self._select(written, every, built_in | self.variant.get("regions", {}), filters)

    def _run(self, written):
        """As in `Reef 1 to 3`."""
        stem, first, _, last = written.rsplit(" ", 3)
        return [
            name for n in range(int(first), int(last) + 1) if (name := f"{stem} {n}") in self.variant["territories"]
        ]

    def _players(self, written):
        every = self.variant["players"]
        named = self.sides | {"everyone": list(every), "all powers": self.powers} | self.variant.get("teams", {})
        filters = {"side": lambda player, side: player in self.sides[side], "opponents_of": self._opposes}
        return self._select(written, every, named, filters)

    def _opposes(self, player, others):
        friends = [members for members in self.sides.values() if set(members) & set(self.players(others))]
        return player in self.powers and not any(player in members for members in friends)

    def _units(self, written):
        every = self.variant["units"]
        forces = {
            name: unit.get("kind", "land")
            for name, unit in every.items()
            if not unit.get("helper") and not self.is_building(name)
        }
        built_in = {
            f"{kind} units": [name for name in forces if forces[name] == kind] for kind in ("land", "sea", "air")
        }
        return self._select(written, every, built_in | {"all units": list(every)} | self.variant.get("unit_groups", {}))

    def is_building(self, unit):
        return self.variant["units"].get(unit, {}).get("options", {}).get("isInfrastructure", False)

    def _select(self, written, every, named, filters=None):
        def select(written):
            if isinstance(written, dict):
                found = select(written["in"]) if "in" in written else list(every)
                left_out = select(written.get("except"))
                tests = [(filters[key], value) for key, value in written.items() if key not in ("in", "except")]
                return [name for name in found if name not in left_out and all(test(name, by) for test, by in tests)]
            if isinstance(written, str):
                if " to " in written:
                    return self._run(written)
                name = self.name(written)
                return [name] if name in every or name == NOBODY else select(named[name])
            return list(dict.fromkeys(name for item in listed(written) for name in select(item)))

        return select(written)


def _remembered(select):
    found = {}

    def remembering(written):
        if (key := repr(written)) not in found:
            found[key] = select(written)
        return found[key]

    return remembering
