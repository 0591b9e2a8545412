"""Words for a rule or an action whose maker gave it none."""

from collections.abc import Iterator, Sequence

from triplea_gen.diagnostics.prose import spoken_list
from triplea_gen.game.values import MONEY
from triplea_gen.language.meaning import Meaning, Who, sentence
from triplea_gen.language.nouns import plural, so_many, spoken, sum_in
from triplea_gen.language.selectors import Selection
from triplea_gen.language.spec.conditions import Condition
from triplea_gen.language.spec.effects import Change, Draw, Effect, Garrisons, Pay, Targeted
from triplea_gen.language.spec.rules import Action, Part, Rule
from triplea_gen.language.spec.turns import Moment
from triplea_gen.language.spec.world import Cost
from triplea_gen.language.unit_lines import EVERY, Stack
from triplea_gen.language.varying import Read, Varying
from triplea_gen.language.wording import agreeing, places_in_words, units_in_words

_MOST_EFFECTS = 12
_CONTROL_KEYS = {"if", "chance", "times", "else", "until"}
_UNSEEN = {"set", "clear", "message", "notify"}  # They change nothing on the table.


class Unwordable(Exception):
    """Only its maker can say what this rule is for. Half of it would mislead."""


def rule_in_words(meaning: Meaning, rule: Rule) -> str:
    parts: list[Part] = [*([rule] if rule.do else []), *rule.parts]
    return " ".join(_Speaker(meaning, part.who or rule.who).part(part) for part in parts)


def action_in_words(meaning: Meaning, action: Action) -> str:
    one = Selection.of(action.by[:1]) if len(action.by) == 1 else Selection.of(action.by, "that player")
    speaker = _Speaker(meaning, one)
    choosers = meaning.called(action.by) if len(action.by) == 1 else f"any of {meaning.called(action.by)}"
    price = f" pay {sum_in(action.cost, meaning.variant.currency)} and" if action.cost else ""
    terms = [
        *([f"if {speaker.condition(action.when)}"] if action.when else []),
        *([f"if {meaning.called(action.accepted_by)} agree"] if action.accepted_by else []),
        *([f"up to {action.tries} times a turn"] if action.tries > 1 else []),
        *(["once in the game"] if action.once else []),
        *([f"at odds of {action.chance}"] if action.chance else []),
    ]
    return sentence(f"{', '.join([f'{choosers} may{price} choose this', *terms])}: {speaker.effects(action.do)}")


class _Speaker:
    def __init__(self, meaning: Meaning, who: Selection | None) -> None:
        self.meaning, self.who = meaning, who

    def part(self, part: Part) -> str:
        moments = spoken_list(map(self._moment, part.at))
        is_once = not part.at if part.once is None else part.once
        test = f"{'if' if part.at else 'as soon as'} {self.condition(part.when)}" if part.when else ""
        opening = ", ".join(filter(None, (moments, test, "once in the game" if is_once else "")))
        return sentence(f"{opening}: {self.effects(part.do)}")

    def condition(self, condition: Condition) -> str:
        return self.meaning.of(condition, None if self.who is None else Who.of(self.who)).words

    def _moment(self, moment: Moment) -> str:
        side, step = ("before", moment.before) if moment.before else ("after", moment.after or "")
        if step in ("setup", "set-up"):
            return "at the start of the game"
        whose = moment.of or self.who
        of = "" if step == "round" or whose is None else f" of {self.meaning.called(whose)}"
        if step in ("round", "turn"):
            return f"at the {'start' if side == 'before' else 'end'} of each {step}{of}"
        return f"{side} each {spoken(step)} step{of}"

    def _until(self, moments: Sequence[Moment]) -> str:
        ends = [self._moment(each).removeprefix("at ").replace(" each ", " the next ", 1) for each in moments]
        return f", until {spoken_list(ends, 'or')}" if ends else ""

    def effects(self, effects: Sequence[Effect]) -> str:
        told = [words for effect in effects[:_MOST_EFFECTS] if (words := self._effect(effect))]
        if len(effects) > _MOST_EFFECTS or not told:
            raise Unwordable
        return "; ".join(told)

    def _effect(self, effect: Effect) -> str:
        keys = [key for key in effect.given if key not in _CONTROL_KEYS | _UNSEEN]
        if not keys and not effect.else_:
            return ""
        deeds = [deed for key in keys for deed in self._deeds(key, effect)]
        words = spoken_list(deeds) or "nothing happens"
        words += self._until(effect.until)
        words = f"at odds of {effect.chance}, {words}" if effect.chance else words
        words = f"if {self.condition(effect.if_)}, {words}" if effect.if_ else words
        words += f", or else {self.effects(effect.else_)}" if effect.else_ else ""
        if isinstance(effect.times, Read):
            return f"as many times as {effect.times}, {words}"
        return (
            words
            if effect.times == 1 and not isinstance(effect.times, Varying)
            else f"{effect.times} times over, {words}"
        )

    def _deeds(self, key: str, effect: Effect) -> Iterator[str]:
        called = self.meaning.called
        if key == "then":
            yield self.effects(effect.then)
        elif key == "place" and effect.place:
            yield self._does(effect.place, "get", _garrisons(effect.place.units))
        elif key == "remove" and effect.remove:
            yield self._does(effect.remove, "lose", _garrisons(effect.remove.units))
        elif key == "give" and effect.give:
            yield self._does(effect.give, "get", f"{_stacks(effect.give.units)} to place")
        elif key == "pay" and effect.pay:
            yield self._does(effect.pay, "gain", self._sum(effect.pay))
        elif key == "charge" and effect.charge:
            yield self._does(effect.charge, "pay", f"{self._sum(effect.charge)} to the bank")
        elif key == "set_treasury" and effect.set_treasury:
            yield self._does(effect.set_treasury, "are", f"left with exactly {self._sum(effect.set_treasury)}")
        elif key == "grant" and effect.grant:
            yield self._does(effect.grant, "discover", spoken(spoken_list(effect.grant.technology)))
        elif key == "sell" and effect.sell:
            yield self._does(
                effect.sell, "are", f"able to buy {spoken_list(map(plural, effect.sell.items))}"
            ) + self._until(effect.sell.until)
        elif key == "stop_selling" and (sale := effect.stop_selling):
            yield self._does(
                sale, "are", f"no longer able to buy {spoken_list(map(plural, sale.items), 'or')}"
            ) + self._until(sale.until)
        elif key == "price" and (price := effect.price):
            buyers = f" for {called(whose)}" if (whose := price.for_ or self.who) else ""
            prices = spoken_list(f"{plural(item)} cost {self._cost(cost)}" for item, cost in price.items.items())
            yield f"{prices}{buyers}{self._until(price.until)}"
        elif key == "change" and effect.change:
            yield self._change(effect.change) + self._until(effect.change.until)
        elif key == "draw" and effect.draw:
            yield self._draw(effect.draw)
        elif key == "damage" and effect.damage and effect.damage.for_ is None:
            for places, (points, units) in effect.damage.units:
                harm = 1 if points is None else points
                yield f"{units_in_words(units)} in {places_in_words(places)} take {harm} damage"
        elif key == "replace" and (swap := effect.replace) and swap.with_ and not (swap.to or swap.into_hand):
            change = f"{units_in_words(swap.units)} in {places_in_words(swap.in_)} into {plural(swap.with_)}"
            yield self._does(swap, "turn", change)
        elif key == "transfer" and (move := effect.transfer):
            held = f", where held by {called(move.from_)}," if move.from_ else ""
            yield f"control of {places_in_words(move.territories)}{held} passes to {called(Selection.of([move.to]))}"
        elif key == "relationship" and not any(each.if_now for each in effect.relationship):
            for each in effect.relationship:
                pair = f"{called(each.between or self.who or Selection())} with {called(each.and_)}"
                yield f"the relationship of {pair} becomes {spoken(each.become)}{self._until(each.until)}"
        elif key == "move_track":
            for track, step in effect.move_track.items():
                yield f"{track} {'rises' if step > 0 else 'falls'} by {str(step).removeprefix('-')}"
        elif key == "set_track":
            yield from (f"{track} becomes {number}" for track, number in effect.set_track.items())
        elif key == "win" and effect.win:
            yield f"{agreeing(called(effect.win), 'win')} the game"
        else:
            raise Unwordable

    def _does(self, effect: Targeted, verb: str, rest: str) -> str:
        players = effect.for_ or self.who or Selection()
        several = len(players) > 1 and players.words != "that player"
        return f"{agreeing(('each of ' if several else '') + self.meaning.called(players), verb)} {rest}"

    def _change(self, change: Change) -> str:
        if "options" in change.given:
            raise Unwordable
        if change.territories:
            return f"the value of {places_in_words(change.territories)} becomes {change.value}"
        values = [
            ("attack at", change.attack),
            ("defend at", change.defense),
            ("move", change.move),
            ("have hit points of", change.hit_points),
            ("cost", None if change.cost is None else self._cost(change.cost)),
        ]
        units = units_in_words(change.units or Selection()).replace(" or ", " and ")
        units += f" of {self.meaning.called(change.for_)}" if change.for_ else ""
        where = f" in {places_in_words(change.in_)}" if change.in_ else ""
        return f"{units} {spoken_list(f'{verb} {value}' for verb, value in values if value is not None)}{where}"

    def _draw(self, draw: Draw) -> str:
        cards = [self._effect(card) or "nothing happens" for card in draw.deck or draw.one_of]
        how = ", none twice" + (" until all have come" if draw.reshuffle else "") if draw.deck else ""
        return f"one of these by chance{how} ({'; or '.join(cards)})"

    def _cost(self, cost: Cost) -> str:
        currency = self.meaning.variant.currency
        if isinstance(cost, int):
            return sum_in(cost, currency)
        return spoken_list(sum_in(amount, currency if name == MONEY else name) for name, amount in cost.items())

    def _sum(self, payment: Pay) -> str:
        if isinstance(amount := payment.amount, Varying):
            resource = spoken(payment.resource or self.meaning.variant.currency)
            return f"as many {resource} as {amount}" if isinstance(amount, Read) else f"{amount} {resource}"
        return sum_in(payment.amount, payment.resource or self.meaning.variant.currency)


def _stacks(stacks: Sequence[Stack]) -> str:
    return spoken_list(
        f"all {plural(each.unit)}" if each.count == EVERY else so_many(each.count, each.unit) for each in stacks
    )


def _garrisons(garrisons: Garrisons) -> str:
    return ", and ".join(
        f"{_stacks(stacks)} in {'each of ' if len(places) > 1 else ''}{places_in_words(places)}"
        for places, stacks in garrisons
    )
