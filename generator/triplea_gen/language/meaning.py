"""From a written condition to what it means, and to the words for it in the game notes."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple, NoReturn

from triplea_gen.diagnostics import limits
from triplea_gen.diagnostics.findings import Position
from triplea_gen.language import logic
from triplea_gen.language.logic import Predicate, Term, all_of
from triplea_gen.language.nouns import spoken
from triplea_gen.language.printed import Figure, Printed
from triplea_gen.language.readings import MARKER as MARKER
from triplea_gen.language.readings import cases
from triplea_gen.language.selectors import Bounds, Selection
from triplea_gen.language.shapes import Reader, Skip
from triplea_gen.language.spec.conditions import Bloc, Condition
from triplea_gen.language.spec.variant import Variant
from triplea_gen.language.tree.nodes import Text
from triplea_gen.language.varying import Read
from triplea_gen.language.wording import agreeing, denying

KEPT_CONDITION = "conditionAttachment"  # A named condition with this start is an attachment of that name.
QUALIFIERS = ("who", "worth")  # The keys of a condition that test nothing themselves.


class Who(NamedTuple):
    players: tuple[str, ...]
    stance: logic.Stance
    words: str

    @classmethod
    def of(cls, players: Selection) -> "Who":
        return cls(tuple(players), "direct", spoken(players.words))


class Said(NamedTuple):
    test: Predicate
    words: str

    @staticmethod
    def about(test: Predicate, who: Who, verb: str, rest: str) -> "Said":
        return Deniable(test, f"{agreeing(who.words, verb)} {rest}", f"{denying(who.words, verb)} {rest}")

    @property
    def denial(self) -> str:
        """The words for the test's failing."""
        return f'"{self.words}" is false'

    def denied(self) -> "Said":
        return Deniable(logic.not_(self.test), self.denial, self.words)


class Deniable(Said):
    """What has plainer words for its failing than that it is false."""

    _denial: str

    def __new__(cls, test: Predicate, words: str, denial: str) -> "Deniable":
        said = tuple.__new__(cls, (test, words))
        said._denial = denial
        return said

    @property
    def denial(self) -> str:
        return self._denial


def all_said(said: Sequence[Said]) -> Said:
    words, denials = [each.words for each in said], [each.denial for each in said]
    return Deniable(all_of(each.test for each in said), _all_in_words(words), _any_in_words(denials))


def any_said(said: Sequence[Said]) -> Said:
    words, denials = [each.words for each in said], [each.denial for each in said]
    return Deniable(logic.any_of(each.test for each in said), _any_in_words(words), _all_in_words(denials))


def _all_in_words(parts: list[str]) -> str:
    return ", and ".join(f"({part})" if ", or " in part and len(parts) > 1 else part for part in parts)


def _any_in_words(parts: list[str]) -> str:
    if len(parts) == 1:
        return parts[0]
    return "either " + ", or ".join(f"({part})" if ", and " in part else part for part in parts)


Clause = Callable[["Meaning", Condition, Who | None], Said]


def readable(name: str) -> str:
    return name.replace("_", " ")


def sentence(words: str) -> str:
    return f"{words[:1].upper()}{words[1:]}."


class Contest(NamedTuple):
    """The engine records a walk into empty land as a battle. Only a look before the battles tells the two apart."""

    attacker: str
    recorded: logic.Attacked
    opposed: Predicate
    at: Position


class _Unread(Exception):
    """A clause has come to a number that is known only in play."""

    def __init__(self, read: Read) -> None:
        self.read = read


class Meaning:
    """Reads conditions against one variant. `clauses` has a function for each key; the rest is what they share."""

    def __init__(self, variant: Variant, reader: Reader, clauses: Mapping[str, Clause]) -> None:
        self.variant, self.reader, self._clauses = variant, reader, clauses
        self.named_within: list[str] = []  # What is being worked out now, to catch a definition by way of itself.
        self.wars_asked: dict[tuple[str, str], Position] = {}  # Who declared war on whom, where a condition asks.
        self._supposed: dict[int, int] = {}  # By the id of a `Read`: the number that it is taken to be just now.
        self.is_lowered = False  # The game is made, and remembers nothing further.
        self.spells_out = False  # Whether a condition that is an attachment is worded by what it tests.
        self.contests: dict[str, Contest] = {}  # By the flag that the compiler must keep for each.
        self.figures_read: dict[Figure, Position] = {}

    @cached_property
    def printed(self) -> Printed:
        return Printed(self.variant)

    def fail(self, at: Position, message: str, hint: str, code: str = "bad-value") -> NoReturn:
        self.reader.wrong(at, message, hint, code)
        raise Skip

    def of(self, condition: Condition | None, who: Who | None) -> Said:
        """Raises `Skip` once a fault has been reported."""
        if condition is None:
            return Deniable(logic.TRUE, "always", "never")
        who = self.who_of(condition, who)
        clauses = [name for name in condition.given if name not in QUALIFIERS]
        if not clauses:
            self.fail(condition.position, "this condition tests nothing", "add a key such as controls or at_war_with")
        self.reader.spend(limits.TESTS, len(clauses), condition.position)
        return all_said([self._clause(name, condition, who) for name in clauses])

    def _clause(self, name: str, condition: Condition, who: Who | None) -> Said:
        """With a number from a track or an option, the clause is worked out for each value that it may have."""
        try:
            return self._clauses[name](self, condition, who)
        except _Unread as unread:
            read = unread.read
        tests, found = [], cases(self.variant, self.reader, read)
        try:
            for test, number in found:
                self._supposed[id(read)] = number
                tests.append(all_of([test, self._clause(name, condition, who).test]))
            self._supposed[id(read)] = Read.of(read.source, read.up_to, max(2, *(number for _, number in found)))
            worded = self._clause(name, condition, who)
        finally:
            del self._supposed[id(read)]
        return Deniable(logic.any_of(tests), worded.words, worded.denial)

    def who_of(self, condition: Condition, otherwise: Who | None) -> Who | None:
        if not isinstance(bloc := condition.who, Bloc):
            return otherwise if bloc is None else Who.of(bloc)
        if bloc.allies_of is not None and bloc.enemies_of is None:
            return Who(tuple(bloc.allies_of), "allied", f"{self.called(bloc.allies_of)} and their allies")
        if bloc.enemies_of is not None and bloc.allies_of is None:
            return Who(tuple(bloc.enemies_of), "enemy", f"the enemies of {self.called(bloc.enemies_of)}")
        self.reader.wrong(bloc.position, "`who` takes allies_of or enemies_of, not both", "keep one of the two")
        raise Skip

    def subject(self, condition: Condition, who: Who | None, key: str, *, fixed: bool = False) -> Who:
        if who is None:
            hint = "add `who` and a player or side, here or to the rule"
            self.fail(condition.where(key), f"whom is `{key}` about?", hint, "missing-key")
        if fixed and who.stance != "direct":
            self.fail(condition.where(key), f"`{key}` needs players by name", "give `who` a player or a side here")
        is_one_player = who.stance == "direct" and len(who.players) == 1 and who.words == spoken(who.players[0])
        return who._replace(words=self.called(Selection.of(who.players))) if is_one_player else who

    def called(self, players: Selection) -> str:
        """What the notes call these players."""
        player = self.variant.players.get(Text(players.words))
        return str(player.called) if player and player.called else spoken(players.words)

    def bounds(self, bounds: Bounds, possible: int | None = None) -> tuple[int, int | None]:
        if not bounds.given.keys() & Bounds.keys:
            self.fail(bounds.position, "how many?", "add at_least, at_most or exactly", "missing-key")
        least, most = bounds.span(0)
        if reads := [each for each in (least, most) if isinstance(each, Read)]:
            for read in reads:
                if id(read) not in self._supposed:
                    raise _Unread(read)
            return self._supposed.get(id(least), least), None if most is None else self._supposed.get(id(most), most)
        if most is not None and most < least:
            self.fail(bounds.position, f"no number is at least {least} and at most {most}", "swap the two")
        if possible is not None and least > possible:
            self.fail(bounds.position, f"this asks for {least}, but there are only {possible}", "ask for fewer")
        return least, most

    def owner(self, condition: Condition, who: Who | None, key: str) -> Who:
        who = self.subject(condition, who, key)
        if who.stance == "enemy":
            hint = "name them, or use {opponents_of: ...} for the other sides"
            self.fail(condition.where(key), "the engine cannot test what a player's enemies own", hint)
        return who

    def some(self, selection: Selection) -> Selection:
        if not selection:
            self.fail(selection.at, "nothing fits this choice", "widen it, or name what you mean")
        return selection

    def tokens_of(self, players: Sequence[str]) -> list[tuple[str, str]]:
        """The side and label of each token that these players' side can win."""
        return [
            (side.words, label_of(label, instance.values))
            for side, tokens in self.variant.victory.tokens
            if set(players) <= set(side)
            for label, instances in tokens.items()
            for instance in instances
        ]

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


def label_of(label: str, values: Sequence[str]) -> str:
    """The label of one instance of an entry that repeats."""
    return f"{label} ({', '.join(values)})" if values else str(label)
