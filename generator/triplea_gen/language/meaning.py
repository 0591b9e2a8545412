"""From a written condition to what it means, and to the words for it in the game notes."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple, NoReturn

from triplea_gen.diagnostics import limits
from triplea_gen.diagnostics.findings import Position
from triplea_gen.diagnostics.prose import spoken_list
from triplea_gen.diagnostics.suggest import choice_hint
from triplea_gen.language import logic
from triplea_gen.language.logic import Predicate, Term, all_of, any_of, not_, sum_of
from triplea_gen.language.seasons import in_season
from triplea_gen.language.selectors import Bounds, Selection
from triplea_gen.language.shapes import Reader, Skip
from triplea_gen.language.spec.conditions import Bloc, Condition, Tally
from triplea_gen.language.spec.variant import Variant
from triplea_gen.language.supply import supplied
from triplea_gen.language.tree.nodes import Text
from triplea_gen.language.wording import agreeing, amount_in_words, any_in_words, places_in_words

KEPT_CONDITION = "conditionAttachment"  # A named condition with this start is an attachment of that name.
MARKER = "track_marker"


class Who(NamedTuple):
    players: tuple[str, ...]
    stance: logic.Stance
    words: str

    @classmethod
    def of(cls, players: Selection) -> "Who":
        return cls(tuple(players), "direct", readable(players.words))


class Said(NamedTuple):
    test: Predicate
    words: str


def readable(name: str) -> str:
    return name.replace("_", " ")


def sentence(words: str) -> str:
    return f"{words[:1].upper()}{words[1:]}."


def _within(at_least: Callable[[int], Predicate], least: int, most: int | None) -> Predicate:
    return all_of([at_least(least) if least else logic.TRUE, logic.TRUE if most is None else not_(at_least(most + 1))])


def _nested(said: Said) -> str:
    return f"({said.words})" if isinstance(said.test, logic.AllOf | logic.AnyOf) and ", " in said.words else said.words


class Meaning:
    """Each key of a condition is the method of that name, with an underscore before it."""

    def __init__(self, variant: Variant, reader: Reader) -> None:
        self.variant, self.reader = variant, reader
        self._named_within: list[str] = []

    def fail(self, at: Position, message: str, hint: str, code: str = "bad-value") -> NoReturn:
        self.reader.wrong(at, message, hint, code)
        raise Skip

    def of(self, condition: Condition | None, who: Who | None) -> Said:
        """Raises `Skip` once a fault has been reported."""
        if condition is None:
            return Said(logic.TRUE, "always")
        who = self.who_of(condition, who)
        clauses = [name for name in condition.given if name not in ("who", "worth")]
        if not clauses:
            self.fail(condition.position, "this condition tests nothing", "add a key such as controls or at_war_with")
        self.reader.spend(limits.TESTS, len(clauses), condition.position)
        said = [getattr(self, f"_{name}")(condition, who) for name in clauses]
        return Said(all_of(each.test for each in said), ", and ".join(each.words for each in said))

    def who_of(self, condition: Condition, otherwise: Who | None) -> Who | None:
        if not isinstance(bloc := condition.who, Bloc):
            return otherwise if bloc is None else Who.of(bloc)
        if bloc.allies_of is not None and bloc.enemies_of is None:
            return Who(tuple(bloc.allies_of), "allied", readable(f"{bloc.allies_of.words} and their allies"))
        if bloc.enemies_of is not None and bloc.allies_of is None:
            return Who(tuple(bloc.enemies_of), "enemy", readable(f"the enemies of {bloc.enemies_of.words}"))
        self.reader.wrong(bloc.position, "`who` takes allies_of or enemies_of, not both", "keep one of the two")
        raise Skip

    def _subject(self, condition: Condition, who: Who | None, key: str, *, fixed: bool = False) -> Who:
        if who is None:
            hint = "add `who` and a player or side, here or to the rule"
            self.fail(condition.where(key), f"whom is `{key}` about?", hint, "missing-key")
        if fixed and who.stance != "direct":
            self.fail(condition.where(key), f"`{key}` needs players by name", "give `who` a player or a side here")
        return who

    def _all(self, condition: Condition, who: Who | None) -> Said:
        said = [self.of(each, who) for each in condition.all]
        return Said(all_of(each.test for each in said), ", and ".join(map(_nested, said)))

    def _any(self, condition: Condition, who: Who | None) -> Said:
        said = [self.of(each, who) for each in condition.any]
        return Said(any_of(each.test for each in said), "either " + ", or ".join(map(_nested, said)))

    def _not(self, condition: Condition, who: Who | None) -> Said:
        said = [self.of(each, who) for each in condition.not_]
        words = ", nor that ".join(map(_nested, said))
        return Said(not_(any_of(each.test for each in said)), f"it is not so that {words}")

    def _count(self, condition: Condition, who: Who | None) -> Said:
        assert condition.count
        said = [(self.of(each, who), each.worth) for each in condition.count.of]
        least, most = self._bounds(condition.count, sum(worth for _, worth in said))
        items = "; ".join(each.words + (f" (worth {worth})" if worth != 1 else "") for each, worth in said)
        test = sum_of((Term(each.test, worth) for each, worth in said), least, most)
        return Said(test, f"{amount_in_words(least, most)} of these hold: {items}")

    def _bounds(self, bounds: Bounds, possible: int | None = None) -> tuple[int, int | None]:
        if not bounds.given.keys() & Bounds.keys:
            self.fail(bounds.position, "how many?", "add at_least, at_most or exactly", "missing-key")
        least, most = bounds.span(0)
        if most is not None and most < least:
            self.fail(bounds.position, f"no number is at least {least} and at most {most}", "swap the two")
        if possible is not None and least > possible:
            self.fail(bounds.position, f"this asks for {least}, but there are only {possible}", "ask for fewer")
        return least, most

    def _has_ever(self, condition: Condition, who: Who | None) -> Said:
        said = self.of(condition.has_ever, who)
        test = said.test if isinstance(said.test, logic.Constant) else logic.Ever(said.test)
        return Said(test, f"at some time in the game {_nested(said)}")

    def _is(self, condition: Condition, who: Who | None) -> Said:
        said = []
        for name in condition.is_:
            if name in self._named_within:
                self.fail(name.at, f"'{name}' is defined by way of itself", "say what it tests instead", "cycle")
            if name not in self.variant.conditions:
                raise Skip
            if name.startswith(KEPT_CONDITION):
                said.append(Said(logic.Raw(str(name)), readable(name.removeprefix(KEPT_CONDITION)).strip()))
                continue
            if (known := self.reader.memo.get(memo_key := f"condition: {name}: {who}")) is None:
                self._named_within.append(name)
                try:
                    known = self.reader.memo[memo_key] = self.of(self.variant.conditions[name], who)
                finally:
                    self._named_within.pop()
            said.append(known if len(known.words) < 400 else Said(known.test, str(name)))
        return Said(all_of(each.test for each in said), ", and ".join(each.words for each in said))

    def _owner(self, condition: Condition, who: Who | None, key: str) -> Who:
        who = self._subject(condition, who, key)
        if who.stance == "enemy":
            hint = "name them, or use {opponents_of: ...} for the other sides"
            self.fail(condition.where(key), "the engine cannot test what a player's enemies own", hint)
        return who

    def _controls(self, condition: Condition, who: Who | None) -> Said:
        who = self._owner(condition, who, "controls")
        tally = condition.controls
        assert tally is not None
        places = self.some(tally.of if isinstance(tally, Tally) else tally)
        least, most = self._bounds(tally, len(places)) if isinstance(tally, Tally) else (len(places), None)

        def owns(number: int) -> Predicate:
            return (
                logic.Controls(who.players, who.stance, tuple(places), number) if number <= len(places) else logic.FALSE
            )

        if least == len(places):
            amount = "all of " if len(places) > 2 or places.words != spoken_list(places) else ""
        else:
            amount = "none of " if most == 0 else f"{amount_in_words(least, most)} of "
        return Said(
            _within(owns, least, most) if who.players else _nobody(least),
            f"{agreeing(who.words, 'control')} {amount}{places_in_words(places)}",
        )

    def some(self, selection: Selection) -> Selection:
        if not selection:
            self.fail(selection.at, "nothing fits this choice", "widen it, or name what you mean")
        return selection

    def _territory_value(self, condition: Condition, who: Who | None) -> Said:
        who = self._owner(condition, who, "territory_value")
        total = condition.territory_value
        assert total
        values = {name: each.value or 0 for name, each in self.variant.territories.items()}
        self.reader.spend(limits.NAMES, len(values), total.position)
        within = values if total.in_ is None else set(total.in_)
        counted = [name for name, value in values.items() if value > 0 and name in within]
        least, most = self._bounds(total, sum(values[name] for name in counted))
        self.reader.spend(limits.TESTS, len(counted), total.position)
        terms = [Term(logic.Controls(who.players, who.stance, (str(name),), 1), values[name]) for name in counted]
        where = "" if total.in_ is None else f" in {places_in_words(total.in_)}"
        words = (
            f"{agreeing(who.words, 'control')} land{where} worth {amount_in_words(least, most)} {self.variant.currency}"
        )
        return Said(sum_of(terms, least, most), words)

    def _has_units(self, condition: Condition, who: Who | None) -> Said:
        who = self._subject(condition, who, "has_units")
        wanted = condition.has_units
        assert wanted
        least, most = self._bounds(wanted) if wanted.given.keys() & Bounds.keys else (1, None)
        places = tuple(map(str, self.variant.territories if wanted.in_ is None else self.some(wanted.in_)))
        types = tuple(map(str, self.variant.units if wanted.of is None else self.some(wanted.of)))
        self.reader.spend(limits.NAMES, len(places) + len(types), wanted.position)
        strengths = ((name, getattr(self.variant.units[Text(name)], wanted.by, 1) or 0) for name in types)
        weights = tuple((name, strength) for name, strength in strengths if strength)

        def total(territories: tuple[str, ...]) -> Predicate:
            self.reader.spend(limits.TESTS, 1, wanted.position)
            self.reader.spend(limits.NAMES, len(types), wanted.position)

            def reaches(number: int) -> Predicate:
                if wanted.by == "number" and (number == 1 or len(territories) == 1):
                    return logic.Present(who.players, who.stance, territories, types, number, 1)
                return logic.UnitTotal(who.players, who.stance, territories, weights, number)

            return _within(reaches, least, most)

        join = all_of if wanted.counted == "in each" else any_of
        if not who.players:
            test = _nobody(least)
        elif wanted.counted == "together":
            test = total(places)
        elif wanted.by == "number" and most is None and least:
            test = logic.Present(who.players, who.stance, places, types, least, len(places) if join is all_of else 1)
        else:
            test = join(total((place,)) for place in places)
        what = "units" if wanted.of is None else readable(wanted.of.words.replace(" and ", " or "))
        amount = f"{amount_in_words(least, most)} {what}"
        if (least, most) == (1, None):
            amount = f"any {what}"
        if wanted.by != "number":
            amount = f"{what} with a total {wanted.by} of {amount_in_words(least, most)}"
        where = {"together": "in", "in each": "in each of", "in one": "in one of"}[wanted.counted]
        where = (
            "on the board"
            if wanted.in_ is None
            else f"{where} {places_in_words(wanted.in_, 'and' if join is all_of else 'or')}"
        )
        return Said(test, f"{agreeing(who.words, 'have')} {amount} {where}")

    def _at_war_with(self, condition: Condition, who: Who | None) -> Said:
        who = self._subject(condition, who, "at_war_with", fixed=True)
        others = condition.at_war_with
        assert others is not None
        self.reader.spend(limits.NAMES, len(who.players) * len(others), others.at)
        enemies = {player: tuple(other for other in others if other != player) for player in who.players}
        test = any_of(logic.AtWar(player, theirs) for player, theirs in enemies.items() if theirs)
        return Said(test, f"{agreeing(who.words, 'are')} at war with {any_in_words(others)}")

    def _related(self, who: Who, others: Selection, relationship: str) -> Predicate:
        self.reader.spend(limits.TESTS, len(who.players) * len(others), others.at)
        pairs = [(player, other) for other in others for player in who.players if player != other]
        return any_of(logic.Related(player, other, relationship) for player, other in pairs)

    def _allied_with(self, condition: Condition, who: Who | None) -> Said:
        who = self._subject(condition, who, "allied_with", fixed=True)
        assert condition.allied_with is not None
        test = self._related(who, condition.allied_with, logic.ANY_RELATIONSHIP["allied"])
        return Said(test, f"{agreeing(who.words, 'are')} allied with {any_in_words(condition.allied_with)}")

    def _relationship(self, condition: Condition, who: Who | None) -> Said:
        who = self._subject(condition, who, "relationship", fixed=True)
        assert condition.relationship
        others, wanted = condition.relationship.with_, condition.relationship.is_
        words = (
            f"the relationship of {who.words} with {any_in_words(others)} is {readable(wanted.removeprefix('any '))}"
        )
        return Said(self._related(who, others, logic.relationship_name(wanted.kind, wanted)), words)

    def _attacked(self, condition: Condition, who: Who | None) -> Said:
        who = self._subject(condition, who, "attacked", fixed=True)
        assert condition.attacked
        places, defenders = self.some(condition.attacked.in_), condition.attacked.against
        pairs = [(attacker, defender) for attacker in who.players for defender in defenders or ["any"]]
        self.reader.spend(limits.NAMES, len(pairs) * len(places), places.at)
        against = f" {any_in_words(defenders)}" if defenders else ""
        words = f"{agreeing(who.words, 'have')} attacked{against} in {places_in_words(places, 'or')} this round"
        return Said(any_of(logic.Attacked(*pair, tuple(places)) for pair in pairs), words)

    def _round(self, condition: Condition, who: Who | None) -> Said:
        spans: list[tuple[int, int | None]] = []
        if isinstance(condition.round, Bounds):
            spans.append(self._bounds(condition.round))
        for text in () if isinstance(condition.round, Bounds) else condition.round or ():
            numbers = [int(number) for number in re.findall(r"[0-9]+", text)]
            spans.append((min(numbers), max(numbers)))
        words = [
            f"{first} or later" if last is None else str(first) if first == last else f"{max(first, 1)} to {last}"
            for first, last in spans
        ]
        return Said(logic.Round(tuple(spans)) if spans else logic.FALSE, f"it is round {spoken_list(words, 'or')}")

    def _season(self, condition: Condition, who: Who | None) -> Said:
        test = in_season(self.variant, self.reader, condition.season)
        return Said(test, f"it is {spoken_list(condition.season, 'or')}")

    def _has_tech(self, condition: Condition, who: Who | None) -> Said:
        who = self._subject(condition, who, "has_tech", fixed=True)
        test = any_of(all_of(logic.HasTech(player, str(name)) for name in condition.has_tech) for player in who.players)
        return Said(test, f"{agreeing(who.words, 'have')} {readable(spoken_list(condition.has_tech))}")

    def _flag(self, condition: Condition, who: Who | None) -> Said:
        return Said(all_of(logic.Flag(str(name)) for name in condition.flag), spoken_list(condition.flag))

    def _track(self, condition: Condition, who: Who | None) -> Said:
        tests, words = [], []
        for name, bounds in condition.track.items():
            if name not in self.variant.tracks:
                raise Skip
            owner, box = (str(self.variant.tracks[name].owner),), (str(name),)
            least, most = self._bounds(bounds)
            tests.append(_within(lambda number: logic.Present(owner, "direct", box, (MARKER,), number, 1), least, most))  # noqa: B023
            words.append(f"{name} is {amount_in_words(least, most) if most != 0 else 0}")
        return Said(all_of(tests), ", and ".join(words))

    def tokens_of(self, players: Sequence[str]) -> list[tuple[str, str]]:
        """The side and label of each token that these players' side can win."""
        return [
            (side.words, label_of(label, instance.values))
            for side, tokens in self.variant.victory.tokens
            if set(players) <= set(side)
            for label, instances in tokens.items()
            for instance in instances
        ]

    def _has_token(self, condition: Condition, who: Who | None) -> Said:
        who = self._subject(condition, who, "has_token", fixed=True)
        sides = {label: side for side, label in self.tokens_of(who.players)}
        for label in condition.has_token:
            if label not in sides:
                hint = choice_hint(label, list(sides)) if sides else "name a side that has tokens as `who`"
                self.fail(label.at, f"{agreeing(who.words, 'have')} no token '{label}'", hint, "unknown-name")
        test = all_of(logic.Flag(logic.token_flag(sides[label], label)) for label in condition.has_token)
        return Said(test, f"{agreeing(who.words, 'hold')} the token for {spoken_list(condition.has_token)}")

    def score_terms(self, who: Who) -> list[Term]:
        """A side's score: its tokens, its victory points, and the points of its territories."""
        terms = [Term(logic.Flag(logic.token_flag(*token))) for token in self.tokens_of(who.players)]
        for side, points in self.variant.victory.points:
            goals = [
                each.record for instances in points.values() for each in instances if set(who.players) <= set(side)
            ]
            terms += [Term(self.of(goal.when, Who.of(side)).test, goal.worth) for goal in goals]
        valued = [(str(name), each.points) for name, each in self.variant.territories.items() if each.points]
        self.reader.spend(limits.TESTS, len(terms) + len(valued), self.variant.where("victory"))
        return terms + [Term(logic.Controls(who.players, "direct", (name,), 1), points) for name, points in valued]

    def scorers(self, who: Who) -> Who:
        """Those whose score it is: the group that their tokens or points stand under, or else their side."""
        victory, players = self.variant.victory, self.variant.players
        groups: list[Sequence[str]] = [group for group, _ in (*victory.tokens, *victory.points)]
        sides = [side for name in who.players[:1] for side in players[Text(name)].side or ()]
        groups += [[name for name, player in players.items() if side in (player.side or ())] for side in sides]
        fitting = [group for group in groups if set(who.players) <= set(group)]
        is_a_group = any(len(group) == len(who.players) for group in fitting)
        return who._replace(players=tuple(map(str, fitting[0]))) if fitting and not is_a_group else who

    def _score(self, condition: Condition, who: Who | None) -> Said:
        who = self._subject(condition, who, "score", fixed=True)
        assert condition.score
        least, most = self._bounds(condition.score)
        if "score" in self._named_within:
            self.fail(condition.where("score"), "a victory point cannot depend on the score", "test its parts", "cycle")
        self._named_within.append("score")
        try:
            return Said(
                sum_of(self.score_terms(self.scorers(who)), least, most),
                f"{agreeing(who.words, 'score')} {amount_in_words(least, most)}",
            )
        finally:
            self._named_within.pop()

    def _supplied(self, condition: Condition, who: Who | None) -> Said:
        who = self._owner(condition, who, "supplied")
        assert condition.supplied
        return Said(
            supplied(self, condition.supplied, who), f"{who.words} can supply {places_in_words(condition.supplied.at)}"
        )

    def _option(self, condition: Condition, who: Who | None) -> Said:
        return Said(logic.OptionOn(str(condition.option)), f"the option {condition.option} is on")

    def _raw(self, condition: Condition, who: Who | None) -> Said:
        words = spoken_list(readable(name.partition("Attachment")[2] or name).strip() for name in condition.raw)
        return Said(all_of(logic.Raw(str(name)) for name in condition.raw), words)


def _nobody(least: int) -> Predicate:
    return logic.FALSE if least else logic.TRUE


def label_of(label: str, values: Sequence[str]) -> str:
    """The label of one instance of an entry that repeats."""
    return f"{label} ({', '.join(values)})" if values else str(label)
