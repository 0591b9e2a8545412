"""Random conditions. A method named after a key returns that key with a value, and with a `who` if it needs one."""

from reference_model.generator import world
from reference_model.generator.world import LAND, SEA, SIDES, World

TOKENS = ["Crown", "Sword"]
RAW_CONDITIONS = {
    "conditionAttachment_odd": {"rounds": "1:3:5:7"},
    "conditionAttachment_elm": {"directOwnershipTerritories": "Elm"},
    "conditionAttachment_camp": {"directPresenceTerritories": "Cedar"},
}


class Conditions(World):
    def __init__(self, random):
        super().__init__(random)
        self.named = {"Holds the heartland": {"controls": "Cedar"}}  # It is about whoever uses it.
        self.has_who = False  # Whether the entry that is being written says whom it is about.
        self.scoring = True  # Whether it may read tokens and scores.

    def condition(self, depth=1):
        if depth and self.often(0.5):
            return self.pick(self.all, self.any, self.any, self.not_, self.count, self.is_, self.has_ever)(depth)
        simple = [self.controls, self.territory_value, self.has_units, self.standing, self.flag, self.track] * 2
        simple += [self.attacked, self.round, self.season, self.has_tech, self.supplied, self.option, self.raw]
        return self.pick(*simple, *([self.has_token, self.score] if self.scoring else []))()

    def bounds(self, top):
        low, high = sorted(self.number(0, top) for _ in range(2))
        least = {"at_least": max(low, 1)}
        if self.often(0.06):
            return {self.pick("at_least", "at_most", "exactly"): self.reading()}
        return self.pick(least, least, {"at_most": low}, {"exactly": low}, {"at_least": low, "at_most": high})

    def reading(self):
        return self.pick({"track": self.pick(*world.TRACKS), "up_to": self.number(1, 3)}, {"option": "Length"})

    def who(self, *stances):
        if self.has_who and self.often(0.6):
            return {}
        return {"who": {self.pick(*stances): self.few(self.players)} if stances and self.often(0.25) else self.whom()}

    def parts(self, depth):
        return [self.condition(depth - 1) for _ in range(self.number(1, 3))]

    def all(self, depth):
        parts = self.parts(depth)[:2]
        return {"all": parts} if self.often(0.7) else {"all": parts[0]} | self.flag()

    def any(self, depth):
        if self.often(0.15):
            return {"any": [{"for_each": {"spot": self.some(LAND, 3)}, **self.who(), "controls": "$spot"}]}
        return {"any": self.parts(depth)}

    def not_(self, depth):
        return {"not": self.parts(depth)[:2]}

    def count(self, depth):
        parts = [part | self.maybe(0.6, worth=self.number(1, 3)) for part in self.parts(depth)]
        return {"count": {"of": parts, **self.bounds(sum(part.get("worth", 1) for part in parts))}}

    def has_ever(self, depth):
        return {"has_ever": self.invading() if self.often(0.2) else self.condition(depth - 1)}

    def invading(self):
        """This seldom holds but between a combat move and its battle, so it shows whether that moment is watched."""
        place = self.pick(*LAND)
        return {"who": self.player(), "has_units": {"in": place}, "not": {"controls": place}}

    def is_(self, depth):
        if self.often(0.3):
            return self.who("allies_of") | {"is": "Holds the heartland"}
        has_who, self.has_who = self.has_who, False
        part, self.has_who = self.condition(depth - 1), has_who
        name = f"{self.pick('Part ', 'conditionAttachment_part_')}{len(self.named)}"  # The second stays an attachment.
        self.named[name] = part
        return {"is": name}

    def controls(self):
        return self.who("allies_of") | {"controls": self.pick(self.land(2), self.tally())}

    def tally(self):
        places = self.some(LAND, 5)
        return {"of": places, **self.bounds(len(places))}

    def territory_value(self):
        places = list(dict.fromkeys(["Cedar", "Elm", *self.some(LAND)]))  # These two are worth 5.
        return self.who("allies_of") | {"territory_value": self.bounds(5) | self.maybe(0.4, in_=places)}

    def has_units(self):
        counted = self.maybe(0.5, counted=self.pick("together", "in each", "in one"))
        presence = self.maybe(0.8, of=self.kinds, in_=self.land) | self.maybe(0.3, by=self.pick("attack", "defense"))
        if self.often(0.1):
            presence = {"of": "boat", "in": self.few(SEA)}
        bounds = self.bounds(4) if self.often(0.7) else {}
        return self.who("allies_of", "enemies_of") | {"has_units": presence | counted | bounds}

    def standing(self):
        others, name = self.few(self.players), self.pick(*world.RELATIONSHIPS, "any neutral")
        keys = [{"at_war_with": others}, {"allied_with": others}, {"relationship": {"with": others, "is": name}}]
        keys.append({"declared_war_on": others})
        return self.who() | self.pick(*keys)

    def attacked(self):
        return self.who() | {
            "attacked": {"in": self.some(LAND)} | self.maybe(0.4, against=self.few(self.players), even_unopposed=True)
        }

    def round(self):
        spans = [self.pick(first, f"{first} to {first + 1}") for first in self.some(range(1, 5), 2)]
        return {"round": self.pick(self.bounds(4), spans, self.number(1, 3))}

    def season(self):
        return {"season": self.few(dict.fromkeys(world.SEASONS))}

    def has_tech(self):
        return self.who() | {"has_tech": self.few(world.TECHS)}

    def flag(self):
        return {"flag": self.few(world.FLAGS)}

    def track(self):
        return {"track": {self.pick(*world.TRACKS): self.pick(self.bounds(4), self.bounds(4), self.number(0, 3))}}

    def scorer(self):
        side = self.pick(*SIDES)
        return {"who": self.pick(side, *SIDES[side])}

    def has_token(self):
        return self.scorer() | {"has_token": self.few(TOKENS)}

    def score(self):
        return self.scorer() | {"score": self.bounds(4)}

    def supplied(self):
        return self.who("allies_of") | {"supplied": {"at": self.few(LAND), "by": self.pick(*world.SUPPLIES)}}

    def option(self):
        return {"option": self.pick(*world.OPTIONS)}

    def raw(self):
        return {"raw": self.few(RAW_CONDITIONS)}

    def per(self):
        presence = {"of": self.kinds(), "in": self.some(LAND), "counted": "in each"} | self.maybe(0.3, at_least=2)
        return self.who() | self.pick({"controls": self.some(LAND)}, {"has_units": presence})
