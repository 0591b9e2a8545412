"""Random conditions, each with a plain function that says what its words mean. Nothing here asks the compiler."""

from commands.ruletests.random_world import (
    FIGHTERS,
    FLAGS,
    OPTIONS,
    PLACES,
    PLAYERS,
    POINTS,
    RELATIONSHIPS,
    SEASONS,
    SIDES,
    SUPPLIES,
    TECHS,
    UNITS,
    VALUES,
    WORLD,
)

TOKENS = ["Crown", "Sword"]
RAW = {  # Red's, in the engine's own words.
    "conditionAttachment_odd": ({"rounds": "1:3:5:7"}, lambda at: at.round % 2 == 1),
    "conditionAttachment_elm": ({"directOwnershipTerritories": "Elm"}, lambda at: at.owners["Elm"] == "Red"),
}
HEARTLAND = "Cedar"


def ever(holds):
    return lambda at: any(map(holds, (*at.past, at)))


class Maker:
    """A method named after a key returns a written condition, and a function from a position to its truth."""

    def __init__(self, random):
        self.random = random
        self.named = {"Holds the heartland": {"controls": HEARTLAND}}  # It is about whoever uses it.
        self.tokens = {side: {label: self.all(1, scoring=False) for label in TOKENS} for side in SIDES}
        self.points = {side: self.condition(1, scoring=False) for side in SIDES}

    def variant(self, conditions):
        tokens = {side: {label: when for label, (when, _) in each.items()} for side, each in self.tokens.items()}
        points = {side: {"Glory": {"when": when, "worth": 2}} for side, (when, _) in self.points.items()}
        return WORLD | {
            "attachments": {"players": {"Red": {name: options for name, (options, _) in RAW.items()}}},
            "conditions": self.named | conditions,
            "victory": {"tokens": tokens, "points": points},
        }

    def condition(self, depth, scoring=True):
        """Without `scoring` it reads no token and no score."""
        if depth and self.random.random() < 0.7:
            compound = [self.all, self.any, self.not_, self.count, self.is_, self.has_ever, self.has_ever]
            return self.random.choice(compound)(depth, scoring)
        simple = [self.controls, self.territory_value, self.has_units, self.has_units, self.standing, self.attacked]
        simple += [self.round, self.season, self.has_tech, self.flag, self.track, self.supplied, self.option, self.raw]
        if scoring:
            simple += [self.has_token, self.score]
        return self.random.choice(simple)()

    def some(self, names, most=None):
        return self.random.sample(list(names), self.random.randint(1, most or len(names)))

    def bounds(self, top):
        low, high = sorted(self.random.randint(0, top) for _ in range(2))
        written = self.random.choice(
            [{"at_least": high}, {"at_most": low}, {"exactly": low}, {"at_least": low, "at_most": high}]
        )
        least, most = written.get("exactly", written.get("at_least", 0)), written.get("exactly", written.get("at_most"))
        return written, lambda number: least <= number and (most is None or number <= most)

    def who(self, *stances):
        named, stance = self.some(PLAYERS, 2), self.random.choice([None, *stances])

        def members(at):
            kind = {"allies_of": "allied", "enemies_of": "war"}.get(stance, "")
            others = {other for other in PLAYERS for one in named if at.kind(one, other) == kind}
            return others if stance == "enemies_of" else others | set(named)

        return {stance: named} if stance else named, members

    def parts(self, depth, scoring):
        made = [self.condition(depth - 1, scoring) for _ in range(self.random.randint(1, 3))]
        return [written for written, _ in made], lambda at: [bool(holds(at)) for _, holds in made]

    def all(self, depth, scoring):
        written, truths = self.parts(depth, scoring)
        return {"all": written}, lambda at: all(truths(at))

    def any(self, depth, scoring):
        written, truths = self.parts(depth, scoring)
        return {"any": written}, lambda at: any(truths(at))

    def not_(self, depth, scoring):
        written, truths = self.parts(depth, scoring)
        return {"not": written}, lambda at: not any(truths(at))

    def count(self, depth, scoring):
        written, truths = self.parts(depth, scoring)
        weights = [self.random.randint(1, 3) for _ in written]
        bounds, fits = self.bounds(sum(weights))
        parts = [{**part, "worth": weight} for part, weight in zip(written, weights, strict=True)]
        return {"count": {"of": parts, **bounds}}, lambda at: fits(
            sum(weight for weight, true in zip(weights, truths(at), strict=True) if true)
        )

    def has_ever(self, depth, scoring):
        written, holds = self.invading() if self.random.random() < 0.3 else self.condition(depth - 1, scoring)
        return {"has_ever": written}, ever(holds)

    def invading(self):
        """This seldom holds but between a combat move and its battle, so it shows whether that moment is watched."""
        who, place = self.random.choice(FIGHTERS), self.random.choice(PLACES)
        written = {"who": who, "has_units": {"of": "horse", "in": place, "at_least": 2}, "not": {"controls": place}}
        return written, lambda at: at.units[place, who, "horse"] >= 2 and at.owners[place] != who

    def is_(self, depth, scoring):
        if self.random.random() < 0.3:
            who, members = self.who("allies_of")
            return {"who": who, "is": "Holds the heartland"}, lambda at: at.owners[HEARTLAND] in members(at)
        written, truths = self.parts(depth, scoring)
        start = self.random.choice(["Part ", "conditionAttachment_part_"])  # The second stays an attachment.
        named = {f"{start}{number}": part for number, part in enumerate(written, len(self.named))}
        self.named |= named
        return {"is": list(named)}, lambda at: all(truths(at))

    def controls(self):
        (who, members), places = self.who("allies_of"), self.some(PLACES, 4)
        if self.random.random() < 0.3:
            return {"who": who, "controls": places}, lambda at: all(at.owners[name] in members(at) for name in places)
        bounds, fits = self.bounds(len(places))
        written = {"who": who, "controls": {"of": places, **bounds}}
        return written, lambda at: fits(sum(at.owners[name] in members(at) for name in places))

    def territory_value(self):
        (who, members), where = self.who("allies_of"), self.random.choice([{}, {"in": self.some(PLACES)}])
        places = where.get("in", PLACES)
        bounds, fits = self.bounds(sum(VALUES[name] for name in places) * 2 // 3)
        written = {"who": who, "territory_value": where | bounds}
        return written, lambda at: fits(sum(VALUES[name] for name in places if at.owners[name] in members(at)))

    def has_units(self):
        (who, members), places, kinds = self.who("allies_of", "enemies_of"), self.some(PLACES), self.some(UNITS)
        counted = self.random.choice(["together", "in each", "in one"])
        by = self.random.choice(["number", "attack", "defense"])
        bounds, fits = self.bounds(7 if counted == "together" else 4)

        def holds(at):
            worth = {kind: 1 if by == "number" else UNITS[kind][by] for kind in kinds}
            counts = [
                sum(at.units[place, player, kind] * worth[kind] for player in members(at) for kind in kinds)
                for place in places
            ]
            if counted == "together":
                return fits(sum(counts))
            return (all if counted == "in each" else any)(map(fits, counts))

        return {"who": who, "has_units": {"of": kinds, "in": places, "counted": counted, "by": by, **bounds}}, holds

    def standing(self):
        who, others, name = self.some(PLAYERS, 2), self.some(PLAYERS, 2), self.random.choice(list(RELATIONSHIPS))
        key, written, wanted = self.random.choice(
            [
                ("at_war_with", others, ["War"]),
                ("allied_with", others, ["Allied", "Friendly"]),
                ("relationship", {"with": others, "is": "any neutral"}, ["Peace"]),
                ("relationship", {"with": others, "is": name}, [name]),
            ]
        )
        pairs = [(one, other) for one in who for other in others]
        return {"who": who, key: written}, lambda at: any(at.relationships.get(pair) in wanted for pair in pairs)

    def attacked(self):
        who, places = self.some(FIGHTERS), self.some(PLACES)
        against = self.random.choice([{}, {"against": self.some(PLAYERS, 2)}])
        return {"who": who, "attacked": {"in": places, **against}}, lambda at: any(
            round == at.round and attacker in who and defender in against.get("against", PLAYERS) and place in places
            for round, attacker, defender, place in at.battles
        )

    def round(self):
        if self.random.random() < 0.5:
            bounds, fits = self.bounds(6)
            return {"round": bounds}, lambda at: fits(at.round)
        spans = [(first, first + self.random.randint(0, 2)) for first in self.some(range(1, 8), 3)]
        written = [first if first == last else f"{first} to {last}" for first, last in spans]
        return {"round": written}, lambda at: any(first <= at.round <= last for first, last in spans)

    def season(self):
        seasons = self.some(dict.fromkeys(SEASONS), 2)
        return {"season": seasons}, lambda at: SEASONS[(at.round - 1) % len(SEASONS)] in seasons

    def has_tech(self):
        who, techs = self.some(PLAYERS, 2), self.some(TECHS)
        return {"who": who, "has_tech": techs}, lambda at: any(set(techs) <= at.techs[player] for player in who)

    def flag(self):
        flags = self.some(FLAGS)
        return {"flag": flags}, lambda at: all(at.flags[flag] for flag in flags)

    def track(self):
        bounds, fits = self.bounds(5)
        return {"track": {"Unrest": bounds}}, lambda at: fits(at.unrest)

    def won(self, side, at):
        return {label for label, (_, holds) in self.tokens[side].items() if ever(holds)(at)}

    def has_token(self):
        side, labels = self.random.choice(list(SIDES)), self.some(TOKENS)
        who = self.random.choice([side, *SIDES[side]])
        return {"who": who, "has_token": labels}, lambda at: set(labels) <= self.won(side, at)

    def score(self):
        side, (bounds, fits) = self.random.choice(list(SIDES)), self.bounds(6)

        def holds(at):
            land = sum(points for name, points in POINTS.items() if at.owners[name] in SIDES[side])
            return fits(len(self.won(side, at)) + 2 * self.points[side][1](at) + land)

        return {"who": self.random.choice([side, *SIDES[side]]), "score": bounds}, holds

    def supplied(self):
        (who, members), places, by = self.who("allies_of"), self.some(PLACES, 2), self.random.choice(list(SUPPLIES))

        def reaches(at, place, source):
            first, last = sorted((PLACES.index(place), PLACES.index(source)))
            line = [name for name in PLACES[first : last + 1] if name != place or name == source]
            near = last - first <= SUPPLIES[by].get("range", len(PLACES))
            return near and all(at.owners[name] in members(at) for name in line)

        return {"who": who, "supplied": {"at": places, "by": by}}, lambda at: all(
            any(reaches(at, place, source) for source in SUPPLIES[by]["sources"]) for place in places
        )

    def option(self):
        option = self.random.choice(OPTIONS)
        return {"option": option}, lambda at: at.options[option]

    def raw(self):
        names = self.some(RAW)
        return {"raw": names}, lambda at: all(RAW[name][1](at) for name in names)
