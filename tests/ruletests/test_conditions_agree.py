"""Random conditions, compiled and asked of the real engine on random positions.

Each condition is made together with a plain function that says what its words mean, so the compiler, the engine and
the judge of rule tests are all held against a fourth opinion that shares no code with them.
"""

import json
import random
from collections import Counter
from itertools import combinations
from types import SimpleNamespace

import pytest

from triplea_gen.language.meaning import Who
from triplea_gen.language.selectors import Selection
from triplea_gen.pipeline import compile_variant
from triplea_gen.render import map_files
from triplea_gen.ruletests.judge import Judge
from triplea_gen.writing import write_folder

PLAYERS = ["Red", "Blue", "Green", "Gold"]
VALUES = {"Ash": 1, "Birch": 2, "Cedar": 3, "Deal": 0, "Elm": 5, "Fir": 2, "Gum": 1}
PLACES = list(VALUES)
ATTACKS = {"pike": 1, "horse": 3, "cart": 0}
RELATIONSHIPS = {"War": "war", "Allied": "allied", "Friendly": "allied", "Peace": "neutral"}
TECHS = ["jetPower", "rocket"]
FLAGS = ["Flood", "Feast"]
BORDERS = list(zip(PLACES, PLACES[1:], strict=False))
SUPPLY_RANGE = 2


class Maker:
    """Each method returns a written condition, and a function from a position to its truth."""

    def __init__(self, seed):
        self.random = random.Random(seed)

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
            kind = {"allies_of": "allied", "enemies_of": "war"}.get(stance)
            others = {other for other in PLAYERS for one in named if at.kinds.get((one, other), "") == kind}
            return others if stance == "enemies_of" else others | set(named)

        return {stance: named} if stance else named, members

    def controls(self):
        (who, members), places = self.who("allies_of"), self.some(PLACES, 4)
        if self.random.random() < 0.3:
            return {"who": who, "controls": places}, lambda at: all(at.owners[name] in members(at) for name in places)
        bounds, fits = self.bounds(len(places))
        written = {"who": who, "controls": {"of": places, **bounds}}
        return written, lambda at: fits(sum(at.owners[name] in members(at) for name in places))

    def territory_value(self):
        (who, members), (bounds, fits) = self.who("allies_of"), self.bounds(9)
        written = {"who": who, "territory_value": bounds}
        return written, lambda at: fits(sum(value for name, value in VALUES.items() if at.owners[name] in members(at)))

    def has_units(self):
        (who, members), places, kinds = self.who("allies_of", "enemies_of"), self.some(PLACES), self.some(ATTACKS)
        counted, by = self.random.choice(["together", "in each", "in one"]), self.random.choice(["number", "attack"])
        bounds, fits = self.bounds(9 if counted == "together" else 4)

        def holds(at):
            worth = ATTACKS if by == "attack" else dict.fromkeys(ATTACKS, 1)
            counts = [
                sum(at.units[place, player, kind] * worth[kind] for player in members(at) for kind in kinds)
                for place in places
            ]
            return (
                fits(sum(counts))
                if counted == "together"
                else (all if counted == "in each" else any)(map(fits, counts))
            )

        return {"who": who, "has_units": {"of": kinds, "in": places, "counted": counted, "by": by, **bounds}}, holds

    def standing(self):
        who, others, name = self.some(PLAYERS, 2), self.some(PLAYERS, 2), self.random.choice(list(RELATIONSHIPS))
        key, written, table, wanted = self.random.choice(
            [
                ("at_war_with", others, "kinds", "war"),
                ("allied_with", others, "kinds", "allied"),
                ("relationship", {"with": others, "is": "any neutral"}, "kinds", "neutral"),
                ("relationship", {"with": others, "is": name}, "relationships", name),
            ]
        )
        pairs = [(one, other) for one in who for other in others]
        return {"who": who, key: written}, lambda at: any(getattr(at, table).get(pair) == wanted for pair in pairs)

    def round(self):
        bounds, fits = self.bounds(6)
        return {"round": bounds}, lambda at: fits(at.round)

    def has_tech(self):
        who, techs = self.some(PLAYERS, 2), self.some(TECHS)
        return {"who": who, "has_tech": techs}, lambda at: any(set(techs) <= at.techs[player] for player in who)

    def flag(self):
        flags = self.some(FLAGS)
        return {"flag": flags}, lambda at: all(at.flags[flag] for flag in flags)

    def track(self):
        bounds, fits = self.bounds(5)
        return {"track": {"Unrest": bounds}}, lambda at: fits(at.unrest)

    def supplied(self):
        (who, members), place = self.who("allies_of"), self.random.choice(PLACES)

        def holds(at):
            def reaches(source):
                first, last = sorted((PLACES.index(place), PLACES.index(source)))
                line = [name for name in PLACES[first : last + 1] if name != place or name == source]
                return last - first <= SUPPLY_RANGE and all(at.owners[name] in members(at) for name in line)

            return reaches("Birch") or reaches("Fir")

        return {"who": who, "supplied": place}, holds

    def condition(self, depth):
        if depth == 0 or self.random.random() < 0.3:
            simple = [self.controls, self.territory_value, self.has_units, self.has_units, self.standing, self.round]
            return self.random.choice([*simple, self.has_tech, self.flag, self.track, self.supplied])()
        written, functions = zip(*(self.condition(depth - 1) for _ in range(self.random.randint(1, 3))), strict=True)
        key = self.random.choice(["all", "any", "not", "count"])
        if key != "count":
            join = {"all": all, "any": any, "not": lambda truths: not any(truths)}[key]
            return {key: list(written)}, lambda at: join(holds(at) for holds in functions)
        weights = [self.random.randint(1, 3) for _ in written]
        bounds, fits = self.bounds(sum(weights))
        parts = [{**part, "worth": weight} for part, weight in zip(written, weights, strict=True)]
        return {"count": {"of": parts, **bounds}}, lambda at: fits(
            sum(weight * holds(at) for weight, holds in zip(weights, functions, strict=True))
        )

    def position(self):
        pick = self.random.choice
        relationships = {pair: pick(list(RELATIONSHIPS)) for pair in combinations(PLAYERS, 2)}
        relationships |= {(second, first): name for (first, second), name in relationships.items()}
        stacks = [(pick(PLACES), pick(PLAYERS), pick(list(ATTACKS))) for _ in range(self.random.randint(0, 40))]
        landlords = self.some(PLAYERS)
        return SimpleNamespace(
            owners={place: pick(landlords) for place in PLACES},
            units=Counter(stacks),
            relationships=relationships,
            kinds={pair: RELATIONSHIPS[name] for pair, name in relationships.items()},
            round=self.random.randint(1, 7),
            techs={player: {tech for tech in TECHS if pick([True, False])} for player in PLAYERS},
            flags={flag: pick([True, False]) for flag in FLAGS},
            unrest=self.random.randint(0, 6),
        )


def variant_with(conditions):
    return {
        "format": 1,
        "name": "Random conditions",
        "territories": {
            name: {"value": value, "owner": PLAYERS[index % 4]} for index, (name, value) in enumerate(VALUES.items())
        },
        "borders": dict(BORDERS),
        "players": {player: {"capital": place} for player, place in zip(PLAYERS, PLACES, strict=False)},
        "relationships": {"types": RELATIONSHIPS, "default": "War"},
        "units": {name: {"attack": attack, "defense": 1, "move": 1, "cost": 3} for name, attack in ATTACKS.items()},
        "technologies": {tech: {} for tech in TECHS},
        "flags": dict.fromkeys(FLAGS, False),
        "tracks": {"Unrest": {"owner": "Red"}},
        "supply": {"Roads": {"sources": [["Birch", "Fir"]], "range": SUPPLY_RANGE}},
        "conditions": {f"conditionAttachment_{number}": written for number, written in enumerate(conditions)},
    }


def arrange(game, position, scope):
    game.jump(position.round)
    for place, owner in position.owners.items():
        game.set_owner(place, owner)
    for (place, player, kind), count in position.units.items():
        game.add_units(place, player, {kind: count})
    for (first, second), name in position.relationships.items():
        game.set_relationship(first, second, name)
    for player, techs in position.techs.items():
        for tech in techs:
            game.set_tech(player, tech)
    for flag, on in position.flags.items():
        for _, attachment in scope.switches.get(flag, ()):
            game.set_switch(attachment, on)
    game.set_units("Unrest", "Red", {"track_marker": position.unrest})


@pytest.mark.parametrize("seed", range(3))
def test_generated_conditions_mean_the_same_in_the_engine(engine, tmp_path, seed):
    maker = Maker(seed)
    written, meanings = zip(*(maker.condition(depth=number % 3) for number in range(120)), strict=True)
    (tmp_path / "variant.yaml").write_text(json.dumps(variant_with(written), indent=1), encoding="utf-8")
    compiled = compile_variant(tmp_path)
    write_folder(tmp_path / "map", map_files([compiled]))
    scope, anyone = compiled.scope, Who.of(Selection.of(["Red"]))
    tests = {
        str(name): scope.meaning.of(condition, anyone).test for name, condition in scope.variant.conditions.items()
    }
    truths = Counter()

    for _ in range(25):
        position = maker.position()
        game = engine.open(next((tmp_path / "map").rglob("*.xml")))
        arrange(game, position, scope)
        in_engine, judge = game.holds(list(tests)), Judge(game, scope)
        for (name, test), condition, meaning in zip(tests.items(), written, meanings, strict=True):
            expected = bool(meaning(position))
            assert (in_engine[name], judge.holds(test)) == (expected, expected), f"{condition}\nin {position}"
            assert judge.found(test)
            truths[name, expected] += 1

    assert sum((name, True) in truths and (name, False) in truths for name in tests) > len(tests) / 2
