"""Written effects as plans."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from triplea_gen.compiler.changes import changes
from triplea_gen.compiler.context import Lowering, as_html, option, slug
from triplea_gen.compiler.hand_over import hand_over
from triplea_gen.compiler.plan import Branch, Operation, Plan, SetFlag, size_of, tests_in
from triplea_gen.compiler.prices import Prices
from triplea_gen.compiler.world import support_name
from triplea_gen.diagnostics import limits
from triplea_gen.diagnostics.findings import Position
from triplea_gen.game.model import Option
from triplea_gen.game.values import MONEY
from triplea_gen.language import logic
from triplea_gen.language.logic import Fact, Predicate
from triplea_gen.language.meaning import MARKER, Who
from triplea_gen.language.selectors import Selection
from triplea_gen.language.shapes import Skip
from triplea_gen.language.spec.conditions import Condition
from triplea_gen.language.spec.effects import Effect, Garrisons, Pay, Relate, Sale, Targeted
from triplea_gen.language.tree.nodes import Text
from triplea_gen.language.unit_lines import EVERY

MOST_SIDES = 120  # Of a die that the engine will roll for a trigger.
_ALL_OF_A_TREASURY = 1_000_000
_CONTROL_KEYS = ("if", "chance", "times", "per", "else")


def odds(lowering: Lowering, chance: Text) -> str:
    hits, sides = map(int, chance.split(" in "))
    if hits > sides or not 0 < sides <= MOST_SIDES:
        hint = f"write N in M, where N is at most M, and M is from 1 to {MOST_SIDES}"
        raise lowering.fail(chance.at, f"the engine cannot roll {chance}", hint)
    return f"{hits}:{sides}"


def counted(lowering: Lowering, per: Condition, who: Who | None) -> Predicate:
    """The test whose territories a `per` counts."""
    test = lowering.scope.meaning.of(per, who).test
    if not isinstance(test, logic.Controls | logic.Present):
        hint = "give it one `controls`, or one `has_units` with `counted: in each`"
        raise lowering.fail(per.position, "`per` counts territories", hint)
    return test


def victory_deed(lowering: Lowering, winners: Sequence[str], key: str, text: str, at: Position) -> Operation:
    """The engine ignores a victory whose text it cannot find."""
    lowering.texts.notifications[key] = as_html(text)
    return Operation("victory", [option("victory", key, at)], tuple(winners))


def message_deed(lowering: Lowering, key: str, text: str, at: Position) -> Operation:
    lowering.texts.notifications[key] = as_html(text)
    return Operation("notification", [option("notification", key, at)], tuple(map(str, lowering.variant.players)))


@dataclass
class Planner:
    """Plans the effects of one rule or action. Each key of an effect is the method of that name."""

    lowering: Lowering
    prices: Prices
    name: str  # What the entry's attachments and text keys are named after.
    label: str
    who: Selection | None
    rolls: int = 0

    def plan(self, effects: Sequence[Effect]) -> list[Plan]:
        plans: list[Plan] = []
        failed = False
        for effect in effects:
            try:
                plans += self._effect(effect)
            except Skip:
                failed = True
        if failed:
            raise Skip
        return plans

    def _effect(self, effect: Effect) -> list[Plan]:
        lowering, who = self.lowering, None if self.who is None else Who.of(self.who)
        verbs = [name for name in effect.given if name not in _CONTROL_KEYS]
        if not verbs:
            raise lowering.fail(effect.position, "this effect does nothing", "add a key such as place, pay or then")
        if effect.else_ and not (effect.if_ or effect.chance):
            raise lowering.fail(effect.where("else"), "`else` needs an `if` or a `chance`", "add one beside it")
        body: list[Plan] = [plan for verb in verbs for plan in getattr(self, f"_{verb}")(effect)]
        otherwise = self.plan(effect.else_)
        if effect.chance:
            body = self._rolled(odds(lowering, effect.chance), body, otherwise)
        if effect.per:
            if any(test is not logic.TRUE for test in tests_in(body)):
                message = "the engine would test the conditions inside a `per` only once"
                raise lowering.fail(effect.where("per"), message, "use for_each and `if` instead")
            body = [Branch(body=body, each=counted(lowering, effect.per, who))]
        if effect.if_:
            test = lowering.scope.meaning.of(effect.if_, who).test
            if effect.chance and not effect.per and not otherwise and isinstance(body[0], Branch):
                body[0].test = test  # One trigger does both: the engine rolls only once the test holds.
            else:
                body = [Branch(test, body, otherwise)]
        lowering.spend(limits.EFFECTS, effect.times * size_of(body) if effect.times > 1 else 1, effect.where("times"))
        return body * effect.times

    def _rolled(self, chance: str, body: list[Plan], otherwise: list[Plan]) -> list[Plan]:
        if not otherwise:
            return [Branch(body=body, chance=chance)]
        self.rolls += 1
        flag = f"rolled {self.name} {self.rolls}"
        roll = Branch(body=[SetFlag(flag, True)], chance=chance)
        return [SetFlag(flag, False), roll, Branch(logic.Flag(flag), body, otherwise)]

    def _players(self, effect: Targeted) -> tuple[str, ...]:
        players = self.who if effect.for_ is None else effect.for_
        if players is None:
            hint = "add `for` and a player here, or `who` to the rule"
            raise self.lowering.fail(effect.position, "for whom is this?", hint, "missing-key")
        return tuple(self.lowering.scope.meaning.some(players))

    def _then(self, effect: Effect) -> list[Plan]:
        return self.plan(effect.then)

    def _garrisons(self, kind: str, effect: Targeted, garrisons: Garrisons) -> list[Plan]:
        players = self._players(effect)
        self.lowering.spend(limits.EFFECTS, sum(len(places) * len(line) for places, line in garrisons), effect.position)
        stacks = [(place, stack) for places, line in garrisons for place in places for stack in line if stack.count]
        return [_units(kind, players, place, stack.unit, stack.count, stack.at) for place, stack in stacks]

    def _place(self, effect: Effect) -> list[Plan]:
        assert effect.place
        return self._garrisons("placement", effect.place, effect.place.units)

    def _remove(self, effect: Effect) -> list[Plan]:
        assert effect.remove
        (places, line), *others = effect.remove.units or [(Selection(), [])]
        if (
            not others
            and len(places) == len(self.lowering.variant.territories)
            and {each.count for each in line} == {EVERY}
        ):
            # One line for the whole board. The engine multiplies its counts if another follows.
            units = [each.unit for each in line]
            sweep = option("removeUnits", ["all", *units], effect.remove.position, EVERY)
            writes = frozenset(("unit", unit) for unit in units)
            return [Operation("removeUnits", [sweep], self._players(effect.remove), writes, stands_apart=True)]
        return self._garrisons("removeUnits", effect.remove, effect.remove.units)

    def _give(self, effect: Effect) -> list[Plan]:
        assert effect.give
        players = self._players(effect.give)
        return [_units("purchase", players, None, each.unit, each.count, each.at) for each in effect.give.units]

    def _replace(self, effect: Effect) -> list[Plan]:
        """A stack is counted off in powers of two: 8 if there are 8, then 4, 2 and 1."""
        swap = effect.replace
        assert swap
        if not (swap.with_ or swap.to or swap.into_hand):
            raise self.lowering.fail(swap.position, "this replaces units with themselves", "add `with` or `to`")
        sizes = [1 << power for power in reversed(range(swap.up_to.bit_length()))]

        def stack(player: str, place: str, unit: str) -> list[Plan]:
            heir, new = (str(swap.to or player),), str(swap.with_ or unit)
            arrival, where = ("purchase", None) if swap.into_hand else ("placement", place)
            steps: list[Plan] = [
                Branch(
                    logic.Present((player,), "direct", (place,), (unit,), size, 1),
                    [
                        _units("removeUnits", (player,), place, unit, size, swap.position),
                        _units(arrival, heir, where, new, size, swap.position),
                    ],
                )
                for size in sizes
            ]
            return _only_if_present([player], [place], [unit], steps)

        plans: list[Plan] = []
        for player in self._players(swap):
            changed = [
                unit
                for unit in swap.units
                if swap.into_hand or (swap.to or player, swap.with_ or unit) != (player, unit)
            ]
            self.lowering.spend(limits.EFFECTS, 3 * len(swap.in_) * len(changed) * len(sizes), swap.position)
            for place in swap.in_:
                stacks = [plan for unit in changed for plan in stack(player, place, unit)]
                plans += _only_if_present([player], [place], changed, stacks)
        return plans

    def _hand_over(self, effect: Effect) -> list[Plan]:
        assert effect.hand_over
        return hand_over(self.lowering, effect.hand_over, self._players(effect.hand_over))

    def _payment(self, payment: Pay, amount: int) -> Plan:
        at = payment.position
        options = [option("resource", payment.resource or MONEY, at), option("resourceCount", amount, at)]
        return Operation("resource", options, self._players(payment))

    def _pay(self, effect: Effect) -> list[Plan]:
        assert effect.pay
        return [self._payment(effect.pay, effect.pay.amount)]

    def _charge(self, effect: Effect) -> list[Plan]:
        assert effect.charge
        return [self._payment(effect.charge, -effect.charge.amount)]

    def _set_treasury(self, effect: Effect) -> list[Plan]:
        treasury = effect.set_treasury
        assert treasury
        return [self._payment(treasury, amount) for amount in (-_ALL_OF_A_TREASURY, treasury.amount) if amount]

    def pairs(self, change: Relate) -> list[tuple[str, str]]:
        firsts = self._players(Targeted(for_=change.between, position=change.position))
        self.lowering.spend(limits.EFFECTS, len(firsts) * len(change.and_), change.position)
        pairs = {frozenset((first, second)): (first, second) for first in firsts for second in change.and_}
        return [pair for members, pair in pairs.items() if len(members) == 2]

    def _relationship(self, effect: Effect) -> list[Plan]:
        plans: list[Plan] = []
        for change in effect.relationship:
            now = logic.relationship_name(change.if_now.kind, change.if_now) if change.if_now else "any"
            lines = [
                option("relationshipChange", [*pair, now, change.become], change.position)
                for pair in self.pairs(change)
            ]
            plans += [Operation("relationshipChange", lines, writes=frozenset([("relationships",)]))] if lines else []
        return plans

    def _transfer(self, effect: Effect) -> list[Plan]:
        transfer, at = effect.transfer, effect.where("transfer")
        assert transfer
        writes: set[Fact] = {("owner", place) for place in transfer.territories}
        if transfer.captured:  # A capital's liberation hands back other land, and units go along with theirs.
            writes |= {("owner", place) for place in self.lowering.variant.territories}
            writes |= {("unit", unit) for unit in self.lowering.variant.units}
        losers = ["any"] if transfer.from_ is None else transfer.from_
        self.lowering.spend(limits.EFFECTS, len(transfer.territories) * len(losers), at)
        self.lowering.spend(limits.NAMES, len(writes), at)
        lines = []
        for place in transfer.territories:
            if not self.lowering.find("TerritoryAttachment", place):  # The engine passes over a territory without one.
                self.lowering.attach("TerritoryAttachment", place, at, [option("production", 0, at)])
            for loser in losers:
                lines.append(option("changeOwnership", [place, loser, transfer.to, str(transfer.captured).lower()], at))
        return [Operation("changeOwnership", lines, writes=frozenset(writes))] if lines else []

    def _grant(self, effect: Effect) -> list[Plan]:
        assert effect.grant
        granted = [option("tech", effect.grant.technology, effect.grant.position)]
        return [Operation("tech", granted, self._players(effect.grant), frozenset([("technology",)]))]

    def _sale(self, sale: Sale, sign: str) -> list[Plan]:
        lists = self.prices.own_lists(self._players(sale), sale.position)
        rules = [(sign + self.prices.rule_name(item), item.at) for item in sale.items]
        self.lowering.spend(limits.EFFECTS, len(lists) * len(rules), sale.position)
        return [
            Operation(
                "productionRule", [option("productionRule", [name, rule], at) for name in lists for rule, at in rules]
            )
        ]

    def _sell(self, effect: Effect) -> list[Plan]:
        assert effect.sell
        return self._sale(effect.sell, "")

    def _stop_selling(self, effect: Effect) -> list[Plan]:
        assert effect.stop_selling
        return self._sale(effect.stop_selling, "-")

    def _use_price_list(self, effect: Effect) -> list[Plan]:
        use = effect.use_price_list
        assert use
        return [Operation("frontier", [option("frontier", use.list, use.position)], self._players(use))]

    def _enable(self, effect: Effect) -> list[Plan]:
        assert effect.enable
        label = effect.enable.support
        if label not in self.lowering.variant.supports:
            raise Skip
        names = [support_name(label, giver) for giver in self.lowering.variant.supports[label].from_]
        return [Operation("support", [option("support", names, label.at)], self._players(effect.enable))]

    def _change(self, effect: Effect) -> Iterable[Plan]:
        assert effect.change
        return changes(self.lowering, effect.change)

    def _set(self, effect: Effect) -> list[Plan]:
        return [SetFlag(str(flag), True) for flag in effect.set]

    def _clear(self, effect: Effect) -> list[Plan]:
        return [SetFlag(str(flag), False) for flag in effect.clear]

    def _markers(self, track: Text, step: int) -> list[Plan]:
        if track not in self.lowering.variant.tracks:
            raise Skip
        owner = (str(self.lowering.variant.tracks[track].owner),)
        return [_units("placement" if step > 0 else "removeUnits", owner, track, MARKER, abs(step), track.at)] * bool(
            step
        )

    def _move_track(self, effect: Effect) -> list[Plan]:
        return [plan for track, step in effect.move_track.items() for plan in self._markers(track, step)]

    def _set_track(self, effect: Effect) -> list[Plan]:
        steps = [(track, step) for track, number in effect.set_track.items() for step in (-EVERY, number)]
        return [plan for track, step in steps for plan in self._markers(track, step)]

    def _message(self, effect: Effect) -> list[Plan]:
        assert effect.message is not None
        key = f"{self.lowering.id}_{self.name}"
        if self.lowering.texts.notifications.get(key, as_html(effect.message)) != as_html(effect.message):
            key += f"_{slug(effect.message)[:200]}"
        return [message_deed(self.lowering, key, effect.message, effect.where("message"))]

    def _notify(self, effect: Effect) -> list[Plan]:
        notice = effect.notify
        assert notice
        return [
            Operation("notification", [option("notification", notice.text, notice.position)], self._players(notice))
        ]

    def _win(self, effect: Effect) -> list[Plan]:
        assert effect.win is not None
        key = f"{self.lowering.id}_{self.name}_win_{slug(effect.win.words)}"
        text = f"Victory for {Who.of(effect.win).words}: {self.label}."
        return [
            victory_deed(self.lowering, self.lowering.scope.meaning.some(effect.win), key, text, effect.where("win"))
        ]

    def _activate(self, effect: Effect) -> list[Plan]:
        calls = [option("activateTrigger", [name, 1, *["false"] * 4], name.at) for name in effect.activate]
        return [Operation("activateTrigger", calls)]


def _units(kind: str, players: tuple[str, ...], place: str | None, unit: str, count: int, at: Position) -> Operation:
    line: Option = option(kind, [unit] if place is None else [place, unit], at, count)
    return Operation(kind, [line], players, frozenset([] if place is None else [("unit", unit)]))


def _only_if_present(
    players: Sequence[str], places: Sequence[str], units: Sequence[str], plans: list[Plan]
) -> list[Plan]:
    """One cheap test in front of many spares the engine the rest."""
    if len(plans) < 2:
        return plans
    return [Branch(logic.Present(tuple(players), "direct", tuple(places), tuple(units), 1, 1), plans)]
