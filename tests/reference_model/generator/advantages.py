"""Random effects that last for a while, that are drawn, or whose numbers are known only in play."""

from reference_model.generator import world
from reference_model.generator.effects import Effects


class Advantages(Effects):
    def effect(self, depth):
        if not self.often(0.25):
            return super().effect(depth)
        if self.often(0.05):
            return {"per": self.who() | {"controls": self.some(world.LAND, 2)}} | self.pick(self.draw, self.by_number)()
        return self.pick(self.for_a_while, self.for_a_while, self.lasting, self.lasting, self.draw, self.by_number)()

    def lasting(self):
        return self.pick(self.change, self.plain_change, self.own_change, self.price, self.sale, self.relationship)()

    def for_a_while(self):
        effect = self.lasting()
        until = {
            "until": self.pick({self.pick("before", "after"): self.pick("turn", "round", "battle")}, self.moment())
        }
        ((verb, written),) = effect.items()
        return {verb: written | until} if isinstance(written, dict) and self.often(0.4) else effect | until

    def plain_change(self):
        units = {"units": self.few(self.troops)}
        changes = [units | {self.pick("attack", "defense", "move", "cost"): self.number(1, 4)}] * 3
        return {
            "change": self.pick(
                *changes, units | {"hit_points": 1}, {"territories": self.land(), "value": self.number(0, 4)}
            )
        }

    def own_change(self):
        whose, where = {"for": self.few(world.PLAYERS)}, {"in": self.land()}
        scope = self.pick(whose, where, whose | where)
        strength = self.pick("attack", "defense", *([] if "in" in scope else ["move"]))
        return {"change": {"units": self.few(["pike", "horse"]), strength: self.number(1, 4)} | scope}

    def price(self):
        prices = {
            item: self.pick(self.number(1, 6), self.number(1, 6), {"money": 1, "ore": 1})
            for item in self.some(["pike", "pike"])
        }
        prices |= self.maybe(0.3, horse=self.number(1, 6), levy=self.number(1, 6))
        return {
            "price": self.maybe(0.6, for_=self.few(world.PLAYERS, 3)) | self.pick(prices, prices, {"items": prices})
        }

    def draw(self):
        """So few that every roll is of a six-sided die, which no `chance` uses. Each says which it was."""
        cards = [
            self.message() | self.pick(self.payment, self.track_change, self.switch)() for _ in range(self.number(1, 3))
        ]
        return {"draw": self.pick({"one_of": cards}, {"deck": cards} | self.maybe(0.5, reshuffle=True))}

    def by_number(self):
        amount = self.pick(self.pick("d2", "1d3+1", "2d2"), self.reading(), {"track": self.pick(*world.TRACKS)})
        return self.pick(
            {self.pick("pay", "charge", "set_treasury"): self.targeted("amount", amount)},
            {self.pick("move_track", "set_track"): {self.pick(*world.TRACKS): amount}},
            {"move_track": {self.pick(*world.TRACKS): "-1d2"}},
            {"times": self.pick("d2", self.reading())} | self.give(),
        )
