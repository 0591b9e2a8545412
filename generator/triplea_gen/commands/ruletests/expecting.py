"""What a test expects. Each key that is not a condition has a method in `_CHECKS`, which lists checks."""

import copy
import html
import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from triplea_gen.commands.ruletests import abilities
from triplea_gen.commands.ruletests.context import Context, counts_of
from triplea_gen.commands.ruletests.deeds import ActionChoice
from triplea_gen.commands.ruletests.judge import Judge, some_of, unit_words
from triplea_gen.commands.ruletests.playthrough import Mismatch, Playthrough
from triplea_gen.commands.ruletests.rules import shows_itself
from triplea_gen.commands.ruletests.shapes import Garrison
from triplea_gen.commands.ruletests.spec import Amount, Expectation
from triplea_gen.diagnostics.findings import Position
from triplea_gen.diagnostics.prose import spoken_list
from triplea_gen.engine.records import Snapshot
from triplea_gen.game.values import MONEY, NOBODY
from triplea_gen.language import logic
from triplea_gen.language.meaning import QUALIFIERS
from triplea_gen.language.records import for_every_key
from triplea_gen.language.selectors import Selection
from triplea_gen.language.spec.conditions import Condition
from triplea_gen.language.tree.nodes import Text

# For a trigger, today's engine prints the resource still wrapped in Java's Optional.
_PAYMENT = re.compile(r"for an additional (-?[0-9]+) (?:PUs?|Optional\[PUs\]);")

Look = Callable[[Playthrough, Judge], str | None]  # Returns what was found instead, if the check fails.


class Check(NamedTuple):
    at: Position
    expected: str
    look: Look


def mismatches(checks: Sequence[Check], play: Playthrough) -> list[Mismatch]:
    judge = play.judge()
    looks = [(check, check.look(play, judge)) for check in checks]
    return [Mismatch(check.at, check.expected, found) for check, found in looks if found is not None]


def checks_of(context: Context, expectations: Sequence[Expectation]) -> list[Check]:
    checks: list[Check] = []
    for expectation in expectations:
        about = replace(context, who=expectation.who) if isinstance(expectation.who, Selection) else context
        before = len(checks)
        for name in (name for name in expectation.given if name not in QUALIFIERS):
            keys = _Keys(about, expectation, expectation.where(name))
            checks += keys.condition(name) if name in Condition.keys else _CHECKS[name](keys)
        if len(checks) == before:
            context.fail(expectation.position, "this expects nothing", "add a key such as money, controls or winner")
    context.checks.extend(check.at for check in checks)
    return checks


def _amount(at: Position, words: str, amount: Amount, read: Callable[[Playthrough, Judge], int]) -> Check:
    def look(play: Playthrough, judge: Judge) -> str | None:
        number = read(play, judge)
        return None if amount.allows(number) else str(number)

    return Check(at, words.replace("{}", str(amount), 1), look)


def _plain_text(message: str) -> str:
    return " ".join(html.unescape(re.sub(r"<br\s*/?>|(<[^>]*>)", lambda tag: "" if tag[1] else " ", message)).split())


class _Keys:
    def __init__(self, context: Context, expectation: Expectation, at: Position) -> None:
        self.context, self.wanted, self.at = context, expectation, at

    def condition(self, name: str) -> Iterator[Check]:
        alone = copy.copy(self.wanted)
        alone.given = {name: self.at}
        meaning = self.context.scope.meaning
        test, words = meaning.of(alone, self.context.default_who())
        self.context.memories.extend(part for part in logic.walk(test) if isinstance(part, logic.Ever))
        who = meaning.who_of(alone, self.context.default_who())
        terms = meaning.score_terms(meaning.scorers(who)) if name == "score" and who else None

        def look(play: Playthrough, judge: Judge) -> str | None:
            if judge.holds(test):
                return None
            return judge.found(test) if terms is None else f"a score of {judge.total(terms)}"

        yield Check(self.at, words, look)

    def money(self) -> Iterator[Check]:
        for player, amount in self.context.each_player(self.wanted.money, self.at):
            yield self._resource(player, MONEY, amount)

    def resources(self) -> Iterator[Check]:
        for player, amounts in self.context.each_player(self.wanted.resources, self.at):
            yield from (self._resource(player, name, amount) for name, amount in amounts.items())

    def _resource(self, player: str, name: str, amount: Amount) -> Check:
        words = f"{player} have {{}} {self.context.scope.variant.currency if name == MONEY else name}"
        return _amount(amount.position, words, amount, lambda _, judge: judge.now.resources[player].get(name, 0))

    def gained(self) -> Iterator[Check]:
        def gain(player: str, play: Playthrough, judge: Judge) -> int:
            return judge.now.money(player) - play.before().money(player)

        for player, amount in self.context.each_player(self.wanted.gained, self.at):
            words = f"{player} gained {{}} {self.context.scope.variant.currency}"
            yield _amount(amount.position, words, amount, partial(gain, player))

    def paid(self) -> Iterator[Check]:
        def payments(rules: list[int], play: Playthrough, judge: Judge) -> int:
            lines = {id(event): event.text for rule, event in play.rules.applied(play.lately()) if rule in rules}
            return sum(int(payment[1]) for line in lines.values() if (payment := _PAYMENT.search(line)))

        for label, amount in self.wanted.paid.items():
            yield _amount(label.at, f"'{label}' paid {{}}", amount, partial(payments, self._visible_rules(label)))

    def owners(self) -> Iterator[Check]:
        def look(owner: str | None, places: Selection, play: Playthrough, judge: Judge) -> str | None:
            others = [place for place in places if judge.now.owners[place] != owner]
            return some_of(f"{place} belongs to {judge.now.owners[place] or NOBODY}" for place in others) or None

        for owner, places in self.context.each_owner(self.wanted.owners, self.at):
            yield Check(places.at, f"{owner or NOBODY} own {places.words}", partial(look, owner, places))

    def units(self) -> Iterator[Check]:
        def there(owner: str | None, place: str, snapshot: Snapshot) -> Mapping[str, int]:
            return {unit: count for (player, unit), count in snapshot.units.get(place, {}).items() if player == owner}

        for owner, garrisons in self.context.each_owner(self.wanted.units, self.at):
            for places, garrison in garrisons:
                for place in places:
                    read = partial(there, owner, place)
                    yield self._garrison(places.at, owner or NOBODY, f"in {place}", garrison, read)

    def hand(self) -> Iterator[Check]:
        def held(player: str, snapshot: Snapshot) -> Mapping[str, int]:
            return snapshot.held[player]

        for player, garrison in self.context.each_player(self.wanted.hand, self.at):
            yield self._garrison(self.at, player, "in hand", garrison, partial(held, player))

    def _garrison(
        self, at: Position, owner: str, where: str, garrison: Garrison, read: Callable[[Snapshot], Mapping[str, int]]
    ) -> Check:
        wanted = counts_of(garrison.stacks)
        helpers = {name for name, unit in self.context.scope.variant.units.items() if unit.helper} - set(wanted)

        def look(play: Playthrough, judge: Judge) -> str | None:
            units = Counter(read(judge.now))
            units.subtract(read(play.before()) if garrison.adds else {})
            found = unit_words({unit: count for unit, count in units.items() if unit not in helpers})
            return None if found == unit_words(wanted) else found

        return Check(at, f"{owner} {'gained' if garrison.adds else 'have'} {where}: {unit_words(wanted)}", look)

    def damage(self) -> Iterator[Check]:
        def taken(place: str, unit: str, play: Playthrough, judge: Judge) -> int:
            return play.game.damage(place, unit)

        for place, amounts in self.wanted.damage.items():
            for unit, amount in amounts.items():
                words = f"{{}} damage on the {unit} in {place}"
                yield _amount(unit.at, words, amount, partial(taken, str(place), str(unit)))

    def tokens(self) -> Iterator[Check]:
        def look(flags: dict[str, str], wanted: list[str], play: Playthrough, judge: Judge) -> str | None:
            held = [label for label, flag in flags.items() if judge.holds(logic.Flag(flag))]
            return None if set(held) == set(wanted) else spoken_list(held) or "none"

        for players, labels in self.context.groups(self.wanted.tokens, self.at):
            wanted = list(self.context.token_flags(players, labels))
            words = f"{players.words} hold these tokens: {spoken_list(wanted) or 'none'}"
            yield Check(self.at, words, partial(look, self.context.token_flags(players), wanted))

    def winner(self) -> Iterator[Check]:
        wanted = self.wanted.winner
        assert wanted is not None
        # A side's players that are no powers may or may not be named among the winners.
        powers = {player.name for player in self.context.game.players if not player.optional}

        def look(play: Playthrough, judge: Judge) -> str | None:
            won = judge.now.winners
            if won is None:
                return "nobody has won" if wanted else None
            same = set(won) & powers == set(wanted) & powers and set(won) & set(wanted)
            return None if same else f"{spoken_list(won) or 'no players'} have won"

        yield Check(self.at, f"{wanted.words} have won" if wanted else "nobody has won", look)

    def message(self) -> Iterator[Check]:
        return (self._message(words, True) for words in self.wanted.message)

    def no_message(self) -> Iterator[Check]:
        return (self._message(words, False) for words in self.wanted.no_message)

    def _message(self, words: Text, wanted: bool) -> Check:
        def look(play: Playthrough, judge: Judge) -> str | None:
            shown = [_plain_text(event.text) for event in play.lately() if event.kind == "message"]
            fitting = [text for text in shown if " ".join(words.casefold().split()) in text.casefold()]
            if bool(fitting) == wanted:
                return None
            return some_of((f"'{text[:200]}'" for text in fitting or reversed(shown)), "; ") or "no message at all"

        return Check(words.at, f"{'a' if wanted else 'no'} message with '{words}'", look)

    def applied(self) -> Iterator[Check]:
        return (self._applied(label, True) for label in self.wanted.applied)

    def not_applied(self) -> Iterator[Check]:
        return (self._applied(label, False) for label in self.wanted.not_applied)

    def _visible_rules(self, label: Text) -> list[int]:
        rules = self.context.rules_named(label)
        if not any(shows_itself(self.context.rules.entries[rule]) for rule in rules):
            hint = "expect what it does to the game, and name it under `shows` or `shows_not`"
            self.context.fail(label.at, f"play never says when '{label}' applies", hint)
        return rules

    def _applied(self, label: Text, wanted: bool) -> Check:
        rules = [] if label in self.context.rules.attachments else self._visible_rules(label)
        entries = [self.context.rules.entries[rule] for rule in rules]
        counted = [name for entry in entries if entry.section == "points" for name in entry.conditions]

        def look(play: Playthrough, judge: Judge) -> str | None:
            events = [event for rule, event in play.rules.applied(play.lately()) if rule in rules]
            events += [event for event in play.lately() if event.name == label and event.kind != "missed"]
            found = [f"it applied in {event.moment}" for event in events]
            found += ["it counts" for met in play.game.holds(counted).values() if met]
            if not found:
                play.seen.note(rules, applied=False)
            return None if bool(found) == wanted else some_of(found) or "it did not"

        return Check(label.at, f"'{label}' {'applied' if wanted else 'did not apply'}", look)

    def offered(self) -> Iterator[Check]:
        return (self._offered(label, True) for label in self.wanted.offered)

    def not_offered(self) -> Iterator[Check]:
        return (self._offered(label, False) for label in self.wanted.not_offered)

    def _offered(self, label: Text, wanted: bool) -> Check:
        choice = ActionChoice.named(self.context, label)

        def look(play: Playthrough, judge: Judge) -> str | None:
            if bool(choice.on_offer(play, here=True)) == wanted:
                return None
            on_offer = some_of(map(play.rules.button, play.game.offered_actions()))
            return f"{play.game.step().name} offers {on_offer or 'nothing'}"

        return Check(label.at, f"'{label}' is {'offered' if wanted else 'not offered'}", look)

    def prices(self) -> Iterator[Check]:
        def look(player: str, unit: str, wanted: str, play: Playthrough, judge: Judge) -> str | None:
            offers = [
                rule for rule in play.game.prices(player).values() if rule["results"] == {self.context.sold_as(unit): 1}
            ]
            found = [str(offer["costs"].get(MONEY, 0)) for offer in offers] or ["none"]
            return None if wanted in found else spoken_list(found, "or")

        for player in self.context.subject(self.at):
            for unit, price in self.wanted.prices.items():
                yield Check(unit.at, f"the price of {unit} for {player}: {price}", partial(look, player, unit, price))

    def abilities(self) -> Iterator[Check]:
        for unit, options in self.wanted.abilities.items():
            for name, values in options.items():
                words = f"{unit} has {name} {', '.join(values) or 'none'}"
                yield Check(name.at, words, abilities.look_at(self.context, unit, name, values))


_CHECKS: dict[str, Callable[[_Keys], Iterator[Check]]] = for_every_key(
    Expectation,
    {
        "money": _Keys.money,
        "gained": _Keys.gained,
        "paid": _Keys.paid,
        "resources": _Keys.resources,
        "owners": _Keys.owners,
        "units": _Keys.units,
        "hand": _Keys.hand,
        "damage": _Keys.damage,
        "tokens": _Keys.tokens,
        "winner": _Keys.winner,
        "message": _Keys.message,
        "no_message": _Keys.no_message,
        "applied": _Keys.applied,
        "not_applied": _Keys.not_applied,
        "offered": _Keys.offered,
        "not_offered": _Keys.not_offered,
        "prices": _Keys.prices,
        "abilities": _Keys.abilities,
    },
    besides=Condition.keys,
)
