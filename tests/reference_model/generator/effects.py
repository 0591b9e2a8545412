"""Random effects. A method named after a key returns that key with a value."""

from itertools import count

from reference_model.generator import world
from reference_model.generator.conditions import Conditions
from reference_model.generator.world import LAND, SEA, SIDES

NEWS = "News"  # Every message starts so, which tells it from the engine's own.
RAW_TRIGGERS = {
    "triggerAttachment_muster": {"placement": "Cedar:pike", "resource": "ore", "resourceCount": 1},
    "triggerAttachment_annex": {"changeOwnership": "Elm:any:Red:false"},
    "triggerAttachment_truce": {"relationshipChange": "Red:Blue:any:Peace", "tech": "rocket"},
}


class Effects(Conditions):
    def __init__(self, random):
        super().__init__(random)
        self.numbers = count(1)
        self.may_test = True  # The engine cannot test anything inside a `per`.

    def effects(self, depth=1):
        return [self.effect(depth) for _ in range(self.number(1, 3 if depth else 2))]

    def effect(self, depth):
        if not depth or self.often(0.55):
            return self.verb() | (self.verb() if self.often(0.3) else {})
        keys = self.maybe(0.55, if_=self.condition) | self.maybe(0.3, chance=self.chance)
        keys |= self.maybe(0.5, else_=lambda: self.effects(0)) if keys else {}
        keys |= self.maybe(0.2, times=self.number(0, 3))
        if "else" not in keys and self.often(0.25):
            self.may_test = False
            keys |= {"per": self.per()} | self.verb()
            self.may_test = True
            return keys
        if self.often(0.15):
            units = {"units": {"$site": self.pick("1 pike", "$site.value horse")}}
            return keys | {"for_each": {"site": {"territories": self.some(LAND, 2)}}, "place": self.for_() | units}
        return keys | self.verb() | self.maybe(0.3, then=lambda: self.effects(depth - 1))

    def verb(self):
        verbs = [self.place, self.remove, self.payment, self.transfer, self.switch, self.track_change] * 3
        verbs += [self.relationship, self.message, self.sale, self.change, self.give] * 2
        verbs += [self.grant, self.use_price_list, self.enable, self.notify, self.activate]
        verbs += [self.replace, self.hand_over] * 2 if self.may_test else []
        verbs += [self.damage] * 8 if self.can_damage and self.may_test else []
        return self.win() if self.often(0.01) else self.pick(*verbs)()

    def chance(self):
        """No two have dice of one size, and none has the six sides of a battle's dice."""
        sides = 7 + next(self.numbers) % 100
        return f"{self.number(sides // 3, sides - 2)} in {sides}"

    def for_(self):
        return {} if self.has_who and self.often(0.6) else {"for": self.whom()}

    def targeted(self, short, value, **more):
        written = self.for_() | {short: value} | more
        return value if len(written) == 1 and self.often(0.7) else written

    def place(self):
        line = {self.pick(*LAND, "Heartland"): self.pick(self.line(), self.line(), "1 fort")}
        return {"place": self.for_() | {"units": {self.pick(*SEA): "1 boat"} if self.often(0.1) else line}}

    def remove(self):
        every = ", ".join(f"all {unit}" for unit in self.some(self.troops, 2))
        places = self.some([*LAND, "Heartland", "everywhere", "all land"], 2)
        return {"remove": self.for_() | {"units": {place: self.pick(self.line(), every) for place in places}}}

    def replace(self):
        keys = {"with": self.pick(*self.troops), "to": self.player(), "into_hand": True}
        swap = {key: keys[key] for key in self.some(keys, 2)}
        where = {"in": self.few(LAND), "units": self.few(self.troops)}
        return {"replace": self.for_() | where | swap | self.maybe(0.85, up_to=self.pick(15, 31))}

    def hand_over(self):
        giver, heir = self.random.sample(SIDES[self.pick(*SIDES)], 2)
        places = self.pick(self.land(), self.land(), self.few(SEA))
        handing = {"for": giver, "to": heir, "in": places} | self.maybe(0.3, units=self.kinds, joining=self.kinds)
        return {"then": {"if": {"who": giver, "not": {"at_war_with": heir}}, "hand_over": handing}}

    def damage(self):
        harm = {self.pick(*world.CAPITALS.values(), "Heartland", "all land"): f"{self.number(1, 3)} fort"}
        return {"damage": self.pick(harm, {"units": harm} | self.maybe(0.6, for_=self.whom))}

    def give(self):
        return {"give": self.targeted("units", self.line())}

    def payment(self):
        amount = self.targeted("amount", self.number(0, 9), **self.maybe(0.3, resource=self.pick("ore", "allowance")))
        return {self.pick("pay", "pay", "charge", "charge", "set_treasury"): amount}

    def relationship_change(self):
        between = {"between": whom["for"]} if (whom := self.for_()) else {}
        return between | {"and": self.whom(), "become": self.pick(*world.RELATIONSHIPS)}

    def relationship(self):
        if_now = self.maybe(0.4, if_now=self.pick("War", "Allied", "any allied", "any war", "any neutral"))
        return {"relationship": self.relationship_change() | if_now}

    def transfer(self):
        captured = self.maybe(0.3, captured=True)
        heir = self.player() if captured or self.often(0.9) else "Neutral"
        losers = self.maybe(0.4, from_=self.few([*self.players, "Neutral"], 3))
        # TripleA 1.9 throws at a capture of other land that was walked into in this turn.
        places = self.few(world.CAPITALS.values()) if captured else self.land(2)
        return {"transfer": {"territories": places, "to": heir} | losers | captured}

    def grant(self):
        return {"grant": self.targeted("technology", self.few(world.TECHS))}

    def sale(self):
        return {self.pick("sell", "stop_selling"): self.targeted("items", self.few([*self.troops, "boat", "levy"]))}

    def use_price_list(self):
        return {"use_price_list": self.targeted("list", self.pick(*world.PRICE_LISTS))}

    def enable(self):
        return {"enable": self.targeted("support", "drums")}

    def change(self):
        strength = {self.pick("attack", "defense", "movement"): self.number(1, 4)}
        barred = {"options": {"unitsNotAllowed": [self.pick("boat", "fort")]}} | self.maybe(0.5, add=True)
        changes = [
            {"units": self.few(self.troops), "options": strength},
            {"territories": self.land(), "options": {"production": self.number(0, 4)}},
            {"players": self.whom(), "options": {"vps": self.number(1, 9)}},
            {"terrain": "hills"} | barred,
            {"relationships": "Peace", "options": {"canMoveAirUnitsOverOwnedLand": self.pick("true", "false")}},
        ]
        return {"change": self.pick(*changes, *changes[:2])}

    def switch(self):
        return {self.pick("set", "clear"): self.few(world.FLAGS)}

    def track_change(self):
        track = self.pick(*world.TRACKS)
        return self.pick({"move_track": {track: self.number(-2, 3)}}, {"set_track": {track: self.number(0, 3)}})

    def message(self):
        return {"message": f"{NEWS} {next(self.numbers)}."}

    def notify(self):
        return {"notify": self.targeted("text", "herald")}

    def win(self):
        return {"win": self.whom()}

    def activate(self):
        return {"activate": self.few(RAW_TRIGGERS)}
