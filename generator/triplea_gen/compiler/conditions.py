"""Tests as condition attachments.

At one moment the engine tests an attachment once, when it is first needed, and keeps the answer. So two tests share an
attachment only if no effect between them changes what they read. Otherwise the later one gets a copy, named after
that effect, and each rule sees what the rules before it did.
"""

from collections.abc import Hashable, Iterable
from hashlib import blake2b
from math import ceil
from typing import NamedTuple

from triplea_gen.compiler.atoms import Atom, Atoms, Draft
from triplea_gen.compiler.context import Lowering, option, slug
from triplea_gen.compiler.totals import as_pairs
from triplea_gen.diagnostics import limits
from triplea_gen.diagnostics.findings import NOWHERE, Position
from triplea_gen.game.loaded.option_values import fields_of
from triplea_gen.game.model import Attachment, Option
from triplea_gen.language import logic
from triplea_gen.language.facts import ANYTHING, NONE, Aspect, Fact, disturbing
from triplea_gen.language.logic import Predicate, Term

Moments = frozenset[Hashable]


class _Write(NamedTuple):
    order: int
    by: str


class ConditionWriter:
    def __init__(self, lowering: Lowering) -> None:
        self.lowering = lowering
        self.at: Position = NOWHERE  # Where the entry that is being lowered was written.
        self.moments: Moments = frozenset()  # When it runs.
        self.flags: dict[str, tuple[str, bool]] = {}  # Each flag's attachment, and its value at set-up.
        self.keeps_raw_names = False  # For a trigger that the engine tests before anything fires.
        self.raw_copies: dict[str, list[str]] = {}
        self._raw: dict[str, Attachment] = {}
        self._names: dict[tuple[str, str], str] = {}
        self._writes: dict[Fact, dict[Moments, _Write]] = {}  # The last for each set of moments.
        self._write_count = 0
        self._atoms = Atoms(lowering.game)

    def unnamed(self) -> set[str]:
        """The conditions that only generated attachments know of."""
        return set(self._names.values())

    def wrote(self, facts: Iterable[Fact], by: str) -> None:
        self._write_count += 1
        for fact in facts:
            self._writes.setdefault(fact, {})[self.moments] = _Write(self._write_count, by)

    def _is_within_reach(self, fact: Fact) -> bool:
        """Raw attachments know nothing of the flags that the compiler makes for itself."""
        return fact.aspect is not Aspect.FLAG or fact.of in self.flags

    def _last_writes(self, test: Predicate) -> tuple[str, ...]:
        """The last effect of these moments to change each thing that the test reads, in their order."""
        if not self._writes:
            return ()
        reads = frozenset(filter(self._is_within_reach, test.reads)) if self._writes.keys() >= ANYTHING else NONE
        causes = set(test.reads & self._writes.keys()) | set(disturbing(ANYTHING, reads) if reads else ())
        if test.reads >= ANYTHING:
            causes = (
                causes - ANYTHING if self.keeps_raw_names else causes | set(filter(self._is_within_reach, self._writes))
            )
        written = [self._writes[fact] for fact in causes]
        self.lowering.spend(limits.NAMES, sum(map(len, written)), self.at)
        seen = (
            [write for moments, write in by_moments.items() if not moments.isdisjoint(self.moments)]
            for by_moments in written
        )
        return tuple(write.by for write in sorted({max(writes) for writes in seen if writes}))

    def switch(self, flag: str, since: str = "") -> str:
        """The attachment that holds a flag, or its copy for tests that come after the effect `since`."""
        lowering = self.lowering
        name, value = self.flags.get(flag) or (f"conditionAttachment_{slug(flag)}", False)
        switches = lowering.scope.switches.setdefault(flag, [])
        for wanted in (name, f"{name}_{_short_hash(since)}") if since else (name,):
            if (lowering.host, wanted) not in switches:
                lowering.claim(wanted, self.at)
                lowering.attach("RulesAttachment", lowering.host, self.at, [option("switch", value, self.at)], wanted)
                switches.append((lowering.host, wanted))
        return wanted

    def name_of(self, test: Predicate) -> str:
        """An attachment that is true just when the test holds."""
        writes = self._last_writes(test)
        since = writes[-1] if writes else ""
        if isinstance(test, logic.Raw):
            return self._raw_copy(test.attachment, since, ()) if since else test.attachment
        if isinstance(test, logic.Flag):
            return self.switch(test.name, since)
        # Each part has copies of its own, so tests with parts are the same only after all the same effects.
        key = test.digest, since if isinstance(test, Atom) else " ".join(writes)
        if key not in self._names:
            self.lowering.spend(limits.CONDITIONS, 1, self.at)
            name = self._names[key] = f"conditionAttachment_{_subject(test)}_{_short_hash(''.join(key))}"
            self._attach(name, self._draft(test), None)
        return self._names[key]

    def _raw_copy(self, name: str, since: str, within: tuple[str, ...]) -> str:
        """A hand-written condition, and those that it lists, to be tested afresh. A `chance` is rolled only once."""
        if not self._raw:
            rules = [each for each in self.lowering.game.attachments if each.kind == "RulesAttachment"]
            self._raw = {each.name: each for each in rules}
        # An entry of `conditions` that keeps its name may also list the flags that the compiler makes for itself.
        switches = self.lowering.scope.switches.items()
        if flag := next((flag for flag, holders in switches if holders and holders[0][1] == name), None):
            return self.switch(flag, since)
        original = self._raw.get(name)
        if original is None or name in within or original.value("chance"):
            return name
        # Under its own name, the copy of an objective would pay.
        copy = f"conditionAttachment_{slug(name.removeprefix('conditionAttachment'))}_{_short_hash(name + since)}"
        if copy not in self.raw_copies.setdefault(name, []):
            self.lowering.spend(limits.CONDITIONS, 1, self.at)
            self.raw_copies[name].append(copy)
            options = [
                option(each.name, [self._raw_copy(part, since, (*within, name)) for part in parts], each.at)
                if each.name == "conditions" and (parts := fields_of(each.text))
                else each
                for each in original.options
                if each.name not in ("objectiveValue", "uses")
            ]
            self.lowering.attach("RulesAttachment", original.attach_to, original.at, options, copy)
        return copy

    def write(
        self, name: str, holder: str, test: Predicate, extra: Iterable[Option] = (), each: Predicate | None = None
    ) -> None:
        """An attachment of a given name. With `each`, the engine counts that test's territories as a multiple."""
        if each is None:
            draft = self._draft(test, is_named=True)
        else:
            draft = self._atom(each, "each") or Draft()
            draft.options[:0] = [] if test is logic.TRUE else [option("conditions", self.name_of(test), self.at)]
        if draft.holder not in (None, holder):
            draft = Draft([option("conditions", self.name_of(test), self.at)])
        extra = list(extra)
        draft.options = [*extra, *([] if extra and test is logic.TRUE and not each else draft.options)]
        self._attach(name, draft, holder)

    def options_for(self, test: Predicate) -> list[Option]:
        """What makes a trigger or an action depend on the test. With no condition at all, neither would ever run."""
        listing = test.test if isinstance(test, logic.Not) else test
        if isinstance(listing, logic.Raw | logic.AllOf | logic.AnyOf | logic.Sum) and all(
            isinstance(part, logic.Raw) for part in listing.parts
        ):
            return self._draft(test).options
        return [option("conditions", self.name_of(test), self.at)]

    def _attach(self, name: str, draft: Draft, holder: str | None) -> None:
        holder = holder or draft.holder or (draft.players[0] if draft.players else self.lowering.host)
        whose = [option("players", draft.players, self.at)] if draft.players not in (None, (holder,)) else []
        self.lowering.attach("RulesAttachment", holder, self.at, [*draft.options, *whose], name)

    def _listing(self, tests: Iterable[Predicate], kind: str | None = None) -> list[Option]:
        names = option("conditions", [self.name_of(test) for test in tests], self.at)
        return [names, *([option("conditionType", kind, self.at)] if kind else [])]

    def _draft(self, test: Predicate, is_named: bool = False) -> Draft:
        match test:
            case logic.Not(logic.AtWar() as war):
                return self._atoms.at_peace(war, self.at)
            case logic.AllOf():
                return self._merged(test, is_named)
            case logic.AnyOf():
                return Draft(self._listing(test.tests, "OR"))
            case logic.Sum():
                return self._sum(test)
            case logic.Not():
                inner = self._draft(test.test, is_named)
                if any(each.name == "invert" for each in inner.options):
                    inner = Draft(self._listing([test.test]))
                inner.options.append(option("invert", True, self.at))
                return inner
            case logic.Ever():
                return self._draft(logic.any_of([logic.Flag(test.flag), test.test]))
            case logic.UnitTotal():
                return self._draft(self._unrolled(test))
            case logic.Flag() | logic.Raw():
                return Draft(self._listing([test]))
            case _:
                return self._atoms.draft(test, self.at)

    def _merged(self, test: logic.AllOf, is_named: bool) -> Draft:
        draft, apart = Draft(), []
        for part in (each for inner in test.tests for each in (inner.parts if _is_flat_list(inner) else [inner])):
            atom = self._atom(part)
            if atom and draft.takes(atom):
                draft = Draft(
                    [*draft.options, *atom.options], draft.holder or atom.holder, draft.players or atom.players
                )
            else:
                apart.append(part)
        if len(apart) == 1 and isinstance(apart[0], logic.AnyOf | logic.Sum):
            draft.options[:0] = self._draft(apart[0]).options
        elif apart and not is_named and all(isinstance(part, logic.Not) for part in apart):
            # "None of these" saves an inverting attachment each. Raw options may add to a named condition's list.
            draft.options[:0] = self._listing([part.parts[0] for part in apart], "0")
        elif apart:
            draft.options[:0] = self._listing(apart)
        return draft

    def _sum(self, test: logic.Sum) -> Draft:
        """A condition that is listed w times counts w times. A bare number means "exactly"."""
        self.lowering.spend(limits.NAMES, sum(term.weight for term in test.terms), self.at)
        names = [name for term in test.terms for name in [self.name_of(term.test)] * term.weight]
        span = str(test.least) if test.least == test.most else f"{test.least}-{test.most}"
        return Draft([option("conditions", names, self.at), option("conditionType", span, self.at)])

    def _unrolled(self, test: logic.UnitTotal) -> Predicate:
        """The engine counts units one territory at a time. Each true "k territories hold j or more" is one unit."""
        if pairs := as_pairs(test):
            self.lowering.spend(limits.TESTS, len(pairs.parts), self.at)
            return pairs
        by_weight: dict[int, list[str]] = {}
        for unit, weight in test.weights:
            by_weight.setdefault(weight, []).append(unit)
        terms = []
        for weight, units in by_weight.items():
            enough = ceil(test.at_least / weight)
            spreads = [min(enough // count, len(test.territories)) for count in range(1, enough + 1)]
            self.lowering.spend(limits.TESTS, sum(spreads), self.at)
            self.lowering.spend(limits.NAMES, sum(spreads) * (len(test.territories) + len(units)), self.at)
            for count, widest in enumerate(spreads, 1):
                for spread in range(1, widest + 1):
                    present = logic.Present(test.players, test.stance, test.territories, tuple(units), count, spread)
                    terms.append(Term(present, weight))
        return logic.sum_of(terms, test.at_least)

    def _atom(self, test: Predicate, count: str | None = None) -> Draft | None:
        """The test as options that can stand beside others in one attachment, if it has that form."""
        if isinstance(test, logic.Not) and isinstance(test.test, logic.AtWar):
            return self._atoms.at_peace(test.test, self.at)
        return self._atoms.draft(test, self.at, count) if isinstance(test, Atom) else None


def _is_flat_list(test: Predicate) -> bool:
    return isinstance(test, logic.AllOf) and not any(inner.parts for part in test.parts for inner in part.parts)


def _short_hash(text: str) -> str:
    return blake2b(text.encode(), digest_size=5).hexdigest()


def _subject(test: Predicate) -> str:
    """A hint of what a generated condition tests, for whoever reads the XML."""
    places = logic.territories_of(test)
    if isinstance(test, logic.Constant):
        return "always" if test.value else "never"
    return slug(type(test).__name__, places[0] if len(places) == 1 else None)
