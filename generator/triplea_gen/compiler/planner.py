"""Written effects as plans: the keys that say whether and how often. `effects` has those that say what."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from triplea_gen.compiler import luck
from triplea_gen.compiler.amounts import so_much
from triplea_gen.compiler.context import Lowering
from triplea_gen.compiler.effects import CONTROL_KEYS, VERBS
from triplea_gen.compiler.effects.planning import Planning
from triplea_gen.compiler.plan import Branch, Plan, SetFlag, size_of, tests_in
from triplea_gen.diagnostics import limits
from triplea_gen.diagnostics.findings import Position
from triplea_gen.language import logic
from triplea_gen.language.meaning import Who
from triplea_gen.language.shapes import Skip
from triplea_gen.language.spec.conditions import Condition
from triplea_gen.language.spec.effects import Draw, Effect
from triplea_gen.language.tree.nodes import Text
from triplea_gen.language.varying import Read, Varying

MOST_SIDES = 120  # Of a die that the engine will roll for a trigger.
_CAN_LAST = ("change", "price", "relationship", "sell", "stop_selling")
_BESIDE_UNTIL = (*_CAN_LAST, "then", "draw", "message", "notify")


def odds(lowering: Lowering, chance: Text) -> str:
    hits, sides = map(int, chance.split(" in "))
    if hits > sides or not 0 < sides <= MOST_SIDES:
        hint = f"write N in M, where N is at most M, and M is from 1 to {MOST_SIDES}"
        raise lowering.fail(chance.at, f"the engine cannot roll {chance}", hint)
    return f"{hits}:{sides}"


def counted(lowering: Lowering, per: Condition, who: Who | None) -> logic.Controls | logic.Present:
    """The test whose territories a `per` counts."""
    test = lowering.scope.meaning.of(per, who).test
    if not isinstance(test, logic.Controls | logic.Present):
        hint = "give it one `controls`, or one `has_units` with `counted: in each`"
        raise lowering.fail(per.position, "`per` counts territories", hint)
    return test


@dataclass
class Planner(Planning):
    """Plans the effects of one rule or action."""

    rolls: int = 0

    def plan(self, effects: Sequence[Effect]) -> list[Plan]:
        plans: list[Plan] = []
        failed = False
        for effect in effects:
            try:
                plans += self._for_a_while(effect)
            except Skip:
                failed = True
        if failed:
            raise Skip
        return plans

    def _for_a_while(self, effect: Effect) -> list[Plan]:
        outer, self.until = self.until, self.ends(effect.until)
        try:
            for verb in effect.given if self.until else ():
                if verb not in (*CONTROL_KEYS, *_BESIDE_UNTIL):
                    hint = f"`until` ends only {', '.join(_CAN_LAST)}; give `{verb}` an item of its own in the list"
                    raise self.lowering.fail(effect.where(verb), f"`{verb}` cannot last for a while", hint)
            if effect.until and not effect.given.keys() & {*_CAN_LAST, "then", "draw"}:
                hint = f"put it in the same item as the effect that it ends: {', '.join(_CAN_LAST)}"
                raise self.lowering.fail(effect.where("until"), "this `until` ends nothing", hint)
            return self._effect(effect)
        finally:
            self.until = outer

    def _effect(self, effect: Effect) -> list[Plan]:
        lowering, who = self.lowering, None if self.who is None else Who.of(self.who)
        verbs = [name for name in effect.given if name not in CONTROL_KEYS]
        if not verbs:
            hint = "add a key such as place or pay; a blank card of a draw is written then: []"
            raise lowering.fail(effect.position, "this effect does nothing", hint)
        if effect.else_ and not (effect.if_ or effect.chance):
            raise lowering.fail(effect.where("else"), "`else` needs an `if` or a `chance`", "add one beside it")
        body: list[Plan] = [plan for verb in verbs for plan in self._verb(verb, effect)]
        otherwise = self.plan(effect.else_)
        if effect.chance:
            body = self._rolled(odds(lowering, effect.chance), body, otherwise)
        if effect.per:
            body = self._for_each_territory(counted(lowering, effect.per, who), body, effect.where("per"))
        if effect.if_:
            test = lowering.scope.meaning.of(effect.if_, who).test
            if effect.chance and not effect.per and not otherwise and isinstance(body[0], Branch):
                body[0].test = test  # One trigger does both: the engine rolls only once the test holds.
            else:
                body = [Branch(test, body, otherwise)]
        if isinstance(effect.times, Varying):
            return self._so_often(effect.times, body)
        lowering.spend(limits.EFFECTS, effect.times * size_of(body) if effect.times > 1 else 1, effect.where("times"))
        return body * effect.times

    def _for_each_territory(self, each: logic.Controls | logic.Present, body: list[Plan], at: Position) -> list[Plan]:
        """The engine's own repetition would make the body's tests only once. Such a body gets a copy per territory."""
        if all(test is logic.TRUE for test in tests_in(body)):
            return [Branch(body=body, each=each)]
        self.lowering.spend(limits.EFFECTS, len(each.territories) * (size_of(body) + 3), at)
        tests = {self.next_name("per"): replace(each, territories=(place,), at_least=1) for place in each.territories}
        # All are counted first, since the body may change what is counted.
        counting = [Branch(test, [SetFlag(flag, True)]) for flag, test in tests.items()]
        return [*counting, *(Branch(logic.Flag(flag), [SetFlag(flag, False), *body]) for flag in tests)]

    def _so_often(self, times: Varying, body: list[Plan]) -> list[Plan]:
        if isinstance(times, Read) and times.source.kind == "track" and times.up_to is None:
            hint = f"say how often at most, as in {{track: {times.source}, up_to: 10}}"
            raise self.lowering.fail(
                times.at, "the engine needs a copy of these effects for each time", hint, "missing-key"
            )
        return so_much(self, times, lambda number: body * number)

    def _draw(self, draw: Draw) -> list[Plan]:
        lowering, at = self.lowering, draw.position
        if bool(draw.one_of) == bool(draw.deck) or (draw.reshuffle and not draw.deck):
            hint = "list outcomes under `one_of`, or under `deck` if none may come twice; `reshuffle` goes with a deck"
            raise lowering.fail(at, "a draw takes either `one_of` or `deck`", hint)
        most = luck.LARGEST_DECK if draw.deck else luck.MOST_OUTCOMES
        if len(draw.deck or draw.one_of) > most:
            raise lowering.fail(at, f"this draw can have up to {most} outcomes", "split it into two draws", "limit")
        outcomes = [self.plan([outcome]) for outcome in draw.deck or draw.one_of]
        if draw.one_of:
            return luck.one_of(self, outcomes)
        lowering.spend(limits.EFFECTS, len(outcomes) ** 2, at)
        label = self.label.partition(" (")[0]  # Every player and repetition draws from the same deck.
        places = lowering.pending.decks.setdefault(label, [])
        places += [] if at in places else [at]
        return luck.from_deck(self, f"{label} {places.index(at) + 1}", outcomes, reshuffles=draw.reshuffle)

    def _verb(self, verb: str, effect: Effect) -> list[Plan]:
        if verb == "draw" and effect.draw:
            return self._draw(effect.draw)
        return self.plan(effect.then) if verb == "then" else VERBS[verb](self, effect)

    def _rolled(self, chance: str, body: list[Plan], otherwise: list[Plan]) -> list[Plan]:
        if not otherwise:
            return [Branch(body=body, chance=chance)]
        self.rolls += 1
        flag = f"rolled {self.name} {self.rolls}"
        roll = Branch(body=[SetFlag(flag, True)], chance=chance)
        return [SetFlag(flag, False), roll, Branch(logic.Flag(flag), body, otherwise)]
