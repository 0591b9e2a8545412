"""What each effect does, in a player's words."""

from collections.abc import Callable, Iterator, Sequence

from triplea_gen.diagnostics.prose import counted, few, spoken_list
from triplea_gen.game.model import Option
from triplea_gen.game.values import MONEY, NOBODY
from triplea_gen.language import logic
from triplea_gen.language.meaning import Meaning, Who
from triplea_gen.language.nouns import label_of_attachment, plural, so_many, spoken, sum_in
from triplea_gen.language.selectors import Selection
from triplea_gen.language.spec.conditions import Condition
from triplea_gen.language.spec.effects import Change, Effect, Garrisons, Pay, Targeted
from triplea_gen.language.spec.turns import Moment
from triplea_gen.language.spec.world import Cost
from triplea_gen.language.unit_lines import EVERY, Stack
from triplea_gen.language.varying import Read, Varying
from triplea_gen.language.wording import agreeing, places_in_words, units_in_words

_MOST_EFFECTS, _EXAMPLES, _MOST_NAMED = 12, 3, 12
CONTROL_KEYS = {"if", "chance", "times", "per", "else", "until"}
_NEWS = ("message", "notify")  # Players read these when they happen, so they are told only where there is no more.
_TERRAIN_BONUSES = {"combatOffenseEffect": "attack", "combatDefenseEffect": "defend"}


class Speaker:
    """Words for the effects of one rule, which is about `who`."""

    def __init__(self, meaning: Meaning, who: Selection | None) -> None:
        self.meaning, self.who, self.called = meaning, who, meaning.called

    def condition(self, condition: Condition) -> str:
        return self.meaning.of(condition, None if self.who is None else Who.of(self.who)).words

    def moment(self, moment: Moment) -> str:
        side, step = ("before", moment.before) if moment.before else ("after", moment.after or "")
        if step in ("setup", "set-up"):
            return "at the start of the game"
        whose = moment.of or self.who
        of = "" if step == "round" or whose is None else f" of {self.called(whose)}"
        if step in ("round", "turn"):
            return f"at the {'start' if side == 'before' else 'end'} of each {step}{of}"
        return f"{side} each {spoken(step)} step{of}"

    def until(self, moments: Sequence[Moment]) -> str:
        ends = [self.moment(each).removeprefix("at ").replace(" each ", " the next ", 1) for each in moments]
        return f", until {spoken_list(ends, 'or')}" if ends else ""

    def effects(self, effects: Sequence[Effect]) -> str:
        deeds = [each for each in effects if each.else_ or each.given.keys() - CONTROL_KEYS - set(_NEWS)] or effects
        if len(deeds) > _MOST_EFFECTS:
            rest = counted(len(deeds) - _EXAMPLES, "more effect")
            return f"{self.effects(deeds[:_EXAMPLES])}; and {rest}, too many to list"
        return "; ".join(map(self.effect, deeds)) or "nothing happens"

    def effect(self, effect: Effect) -> str:
        keys = [key for key in effect.given if key not in CONTROL_KEYS]
        keys = [key for key in keys if key not in _NEWS] or keys
        words = spoken_list(deed for key in keys for deed in DEEDS[key](self, effect)) or "nothing happens"
        words += self.until(effect.until)
        words = f"at odds of {effect.chance}, {words}" if effect.chance else words
        words = f"{self._for_each(effect.per)}, {words}" if effect.per else words
        words = f"if {self.condition(effect.if_)}, {words}" if effect.if_ else words
        words += f", or else {self.effects(effect.else_)}" if effect.else_ else ""
        if isinstance(effect.times, Read):
            return f"as many times as {effect.times}, {words}"
        is_once = effect.times == 1 and not isinstance(effect.times, Varying)
        return words if is_once else f"{effect.times} times over, {words}"

    def _for_each(self, per: Condition) -> str:
        meaning, who = self.meaning, None if self.who is None else Who.of(self.who)
        test, holder = meaning.of(per, who).test, meaning.subject(per, meaning.who_of(per, who), "per")
        assert isinstance(test, logic.Controls | logic.Present), "the compiler refuses any other"
        places = places_in_words(Selection.of(test.territories))
        if isinstance(test, logic.Controls):
            return f"for each of {places} that {agreeing(holder.words, 'control')}"
        units = f"at least {test.count} " if test.count > 1 else ""
        units += few(map(plural, test.units), _MOST_NAMED, "or") or "units"
        return f"for each of {places} in which {agreeing(holder.words, 'have')} {units}"

    def does(self, effect: Targeted, verb: str, rest: str) -> str:
        players = effect.for_ or self.who or Selection()
        several = len(players) > 1 and players.words != "that player"
        return f"{agreeing(('each of ' if several else '') + self.called(players), verb)} {rest}"

    def player(self, name: str) -> str:
        return "nobody" if name == NOBODY else self.called(Selection.of([name]))

    def cost(self, cost: Cost) -> str:
        currency = self.meaning.variant.currency
        if isinstance(cost, int):
            return sum_in(cost, currency)
        return spoken_list(sum_in(amount, currency if name == MONEY else name) for name, amount in cost.items())

    def sum(self, payment: Pay) -> str:
        resource = payment.resource if payment.resource not in (None, MONEY) else self.meaning.variant.currency
        if isinstance(amount := payment.amount, Read):
            return f"as many {spoken(resource)} as {amount}"
        return f"{amount} {spoken(resource)}" if isinstance(amount, Varying) else sum_in(amount, str(resource))


def _stacks(stacks: Sequence[Stack]) -> str:
    return spoken_list(
        f"all {plural(each.unit)}" if each.count == EVERY else so_many(each.count, each.unit) for each in stacks
    )


def _garrisons(garrisons: Garrisons) -> str:
    return ", and ".join(
        f"{_stacks(stacks)} in {'each of ' if len(places) > 1 else ''}{places_in_words(places)}"
        for places, stacks in garrisons
    )


def _all_units(units: Selection) -> str:
    return units_in_words(units).replace(" or ", " and ")


def _units(say: Speaker, effect: Effect) -> dict[str, str]:
    """By key, as for `_money` and `_buying`."""
    told = {}
    if effect.place:
        told["place"] = say.does(effect.place, "get", _garrisons(effect.place.units))
    if effect.remove:
        told["remove"] = say.does(effect.remove, "lose", _garrisons(effect.remove.units))
    if effect.give:
        told["give"] = say.does(effect.give, "get", f"{_stacks(effect.give.units)} to place")
    if effect.enable:
        told["enable"] = say.does(effect.enable, "gain", f"the support “{label_of_attachment(effect.enable.support)}”")
    if effect.grant:
        told["grant"] = say.does(effect.grant, "discover", spoken(spoken_list(effect.grant.technology)))
    return told


def _money(say: Speaker, effect: Effect) -> dict[str, str]:
    told = {}
    if effect.pay:
        told["pay"] = say.does(effect.pay, "gain", say.sum(effect.pay))
    if effect.charge:
        told["charge"] = say.does(effect.charge, "pay", f"{say.sum(effect.charge)} to the bank")
    if left := effect.set_treasury:
        told["set_treasury"] = say.does(left, "are", f"left with exactly {say.sum(left)}")
    return told


def _buying(say: Speaker, effect: Effect) -> dict[str, str]:
    told = {}
    if sale := effect.sell:
        goods = spoken_list(map(plural, sale.items))
        told["sell"] = say.does(sale, "are", f"able to buy {goods}{say.until(sale.until)}")
    if sale := effect.stop_selling:
        goods = spoken_list(map(plural, sale.items), "or")
        told["stop_selling"] = say.does(sale, "are", f"no longer able to buy {goods}{say.until(sale.until)}")
    if price := effect.price:
        buyers = f" for {say.called(whose)}" if (whose := price.for_ or say.who) else ""
        prices = spoken_list(f"{plural(item)} cost {say.cost(cost)}" for item, cost in price.items.items())
        told["price"] = f"{prices}{buyers}{say.until(price.until)}"
    if switch := effect.use_price_list:
        told["use_price_list"] = say.does(switch, "buy", f"from the price list “{spoken(switch.list)}”")
    return told


def _replace(say: Speaker, effect: Effect) -> Iterator[str]:
    swap = effect.replace
    assert swap
    units = f"{_all_units(swap.units)} in {places_in_words(swap.in_)}"
    if swap.with_ and not (swap.to or swap.into_hand):
        yield say.does(swap, "turn", f"{units} into {plural(swap.with_)}")
        return
    new = f"as many {plural(swap.with_)}" if swap.with_ else "as many"
    taker = f"and {agreeing(say.player(swap.to), 'get')}" if swap.to else "in exchange for"
    yield say.does(swap, "lose", f"all {units}, {taker} {new} {'to place' if swap.into_hand else 'there'}")


def _hand_over(say: Speaker, effect: Effect) -> Iterator[str]:
    gift = effect.hand_over
    assert gift
    units, ally = _all_units(gift.units) if gift.units else "units", say.player(gift.to)
    where = f", where {agreeing(ally, 'have')} {units_in_words(gift.joining)}" if gift.joining else ""
    yield say.does(gift, "hand", f"the land and the {units} in {places_in_words(gift.in_)} over to {ally}{where}")


def _damage(say: Speaker, effect: Effect) -> Iterator[str]:
    harm = effect.damage
    assert harm
    whose = f" of {say.called(harm.for_)}" if harm.for_ else ""
    for places, (points, units) in harm.units:
        yield f"{_all_units(units)}{whose} in {places_in_words(places)} take {1 if points is None else points} damage"


def _transfer(say: Speaker, effect: Effect) -> Iterator[str]:
    move = effect.transfer
    assert move
    held = f", where held by {say.called(move.from_)}," if move.from_ else ""
    how = " as if captured" if move.captured else ""
    yield f"control of {places_in_words(move.territories)}{held} passes to {say.player(move.to)}{how}"


def _relationship(say: Speaker, effect: Effect) -> Iterator[str]:
    for each in effect.relationship:
        pair = f"{say.called(each.between or say.who or Selection())} with {say.called(each.and_)}"
        only = f", if it is {spoken(each.if_now.removeprefix('any '))}," if each.if_now else ""
        yield f"the relationship of {pair}{only} becomes {spoken(each.become)}{say.until(each.until)}"


def _change(say: Speaker, effect: Effect) -> Iterator[str]:
    change = effect.change
    assert change
    yield spoken_list(_changes(say, change)) + say.until(change.until)


def _changes(say: Speaker, change: Change) -> Iterator[str]:
    if change.units:
        things = _all_units(change.units) + (f" of {say.called(change.for_)}" if change.for_ else "")
    elif change.territories:
        things = places_in_words(change.territories)
    else:
        things = say.called(change.players) if change.players else ""
        things += spoken(spoken_list([*change.terrain, *change.relationships]))
    values = {option.name: option.value for option in change.options}
    verbs = {"attack": "attack at", "defense": "defend at", "movement": "move", "hitPoints": "have hit points of"}
    figures = [f"{verb} {values[name]}" for name, verb in verbs.items() if name in values and change.units]
    figures += [] if change.cost is None else [f"cost {say.cost(change.cost)}"]
    if figures:
        yield f"{things} {spoken_list(figures)}" + (f" in {places_in_words(change.in_)}" if change.in_ else "")
    for option in change.options:
        if not (change.units and option.name in verbs):
            yield _option(things, option, adds=change.add)


def _option(things: str, option: Option, *, adds: bool) -> str:
    name, value = spoken(option.name), few(map(spoken, option.value.split(":")), _MOST_NAMED)
    units = few(map(plural, option.value.split(":")), _MOST_NAMED)
    if option.name == "production":
        return f"the value of {things} becomes {value}"
    if option.name in _TERRAIN_BONUSES and option.value and option.count:
        bonus = option.count if option.count.startswith("-") else f"+{option.count}"
        return f"{units} {_TERRAIN_BONUSES[option.name]} at {bonus} in {things}"
    if option.name in _TERRAIN_BONUSES and not option.value:
        return f"units {_TERRAIN_BONUSES[option.name]} as usual in {things}"
    if option.name == "unitsNotAllowed":
        return f"{units} cannot enter {things}" if option.value else f"all units may enter {things}"
    if option.value in ("true", "false", ""):
        return f"“{name}” {'holds' if option.value == 'true' else 'no longer holds'} for {things}"
    value = f"{option.count} {value}" if option.count else value
    return f"the “{name}” of {things} {'gains' if adds else 'becomes'} {value}"


def _draw(say: Speaker, effect: Effect) -> Iterator[str]:
    draw = effect.draw
    assert draw
    how = ", none twice" + (" until all have come" if draw.reshuffle else "") if draw.deck else ""
    yield f"one of these by chance{how} ({'; or '.join(map(say.effect, draw.deck or draw.one_of))})"


def _move_track(say: Speaker, effect: Effect) -> Iterator[str]:
    for track, step in effect.move_track.items():
        yield f"{track} {'rises' if step > 0 else 'falls'} by {str(step).removeprefix('-')}"


Wording = Callable[[Speaker, Effect], Iterator[str] | list[str]]


def _one_of(group: Callable[[Speaker, Effect], dict[str, str]], *keys: str) -> dict[str, Wording]:
    def wording(key: str) -> Wording:
        return lambda say, effect: [group(say, effect)[key]]

    return {key: wording(key) for key in keys}


DEEDS: dict[str, Wording] = {
    **_one_of(_units, "place", "remove", "give", "enable", "grant"),
    **_one_of(_money, "pay", "charge", "set_treasury"),
    **_one_of(_buying, "sell", "stop_selling", "price", "use_price_list"),
    "then": lambda say, effect: [say.effects(effect.then)],
    "draw": _draw,
    "replace": _replace,
    "hand_over": _hand_over,
    "damage": _damage,
    "transfer": _transfer,
    "relationship": _relationship,
    "change": _change,
    "move_track": _move_track,
    "set_track": lambda _, effect: [f"{track} becomes {number}" for track, number in effect.set_track.items()],
    "set": lambda _, effect: [f"“{flag}” holds from now on" for flag in effect.set],
    "clear": lambda _, effect: [f"“{flag}” no longer holds" for flag in effect.clear],
    "message": lambda _, effect: [f"everybody is told “{' '.join(str(effect.message).split())}”"],
    "notify": lambda say, effect: [say.does(effect.notify, "are", "shown a notice")] if effect.notify else [],
    "win": lambda say, effect: [f"{agreeing(say.called(effect.win), 'win')} the game"] if effect.win else [],
    "activate": lambda _, effect: [f"the rule “{label_of_attachment(name)}” takes effect" for name in effect.activate],
}
