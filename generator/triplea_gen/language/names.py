"""Names as people write them: exact first, then by case, spacing, plural and the usual words. Never a guess."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Self

from triplea_gen.diagnostics import limits
from triplea_gen.diagnostics.findings import Findings, Position
from triplea_gen.diagnostics.prose import spoken_list
from triplea_gen.diagnostics.suggest import near_matches
from triplea_gen.language.runs import spelled_out
from triplea_gen.language.tree.nodes import Text, position_of

VARIABLE = re.compile(r"\$(?:\{([^\W\d]\w*)(?:\.(\w+))?\}|([^\W\d]\w*)(?:\.(value|points|capital)\b)?)")

_LONGEST_LOOSE = 200
_WORD = re.compile(r"\d+|[^\W\d_]+")
_INITIALS = re.compile(r" (?:[A-Z]\.)+[A-Z]\.?$")
_SPELLED_OUT = dict.fromkeys(("sz", "seazone"), ("sea", "zone"))
_SAME_UNIT = (
    "infantry, inf",
    "armour, armor, tank, arm, tnk, panzer",
    "artillery, art, arty, rtl",
    "mech infantry, mechanized infantry, mechanised infantry, mech inf, mech, mec",
    "fighter, ftr, fig, ftrs",
    "bomber, strategic bomber, strat bomber, strat, bmr, bmb",
    "tactical bomber, tac bomber, tac, tactical",
    "aa gun, aagun, aa, aaa, anti aircraft gun, antiaircraft gun, anti aircraft artillery, antiaircraft artillery",
    "transport, trans, trn, tpt",
    "submarine, sub, ss",
    "destroyer, dd, des",
    "cruiser, ca, cru",
    "carrier, aircraft carrier, ac, cv",
    "battleship, bb, btlship",
    "factory, ic, industrial complex",
    "factory minor, minor ic, minor industrial complex, minor complex",
    "factory major, major ic, major industrial complex, major complex",
    "airfield, airbase, air base",
    "harbour, harbor, naval base, navalbase",
)


class Ref(Text):
    """A name that has been resolved, in its declared spelling, at the place where it was written."""

    __slots__ = ("kind",)
    kind: str

    @classmethod
    def to(cls, kind: str, name: str, at: Position) -> Self:
        ref = str.__new__(cls, name)
        ref.at, ref.kind = at, kind
        return ref


def _singular(word: str) -> str:
    if not word.endswith("s"):
        return word
    if word.endswith("ies") and len(word) > 4:
        return word[:-3] + "y"
    if word.endswith(("xes", "sses", "ches", "shes")):
        return word[:-2]
    return word[:-1] if not word.endswith("ss") and len(word) > 2 else word


@lru_cache(maxsize=65536)
def loose_forms(name: str) -> frozenset[str]:
    """Spellings that count as the same name: words run together, and words in any order."""
    if len(name) > _LONGEST_LOOSE:
        return frozenset([name])
    plain = name.casefold()
    if not name.isascii():
        plain = re.sub("[\u0300-\u036f\u2019]", "", unicodedata.normalize("NFKD", name).casefold())
    plain = plain.replace("'", "")
    words = [part for word in _WORD.findall(plain) for part in _SPELLED_OUT.get(word, (word,))]
    if not words:
        return frozenset([plain])
    singular = [_singular(word) for word in words]
    return frozenset([_run_together(words), _run_together(singular), " ".join(sorted(singular))])


def _run_together(words: list[str]) -> str:
    # Two numbers stay apart, so that hex "1 12" is not hex "11 2".
    if sum(map(str.isdecimal, words)) < 2:
        return "".join(words)
    return re.sub(r"(?<!\d) | (?!\d)", "", " ".join(words))


@lru_cache(maxsize=1)
def unit_words() -> dict[str, frozenset[str]]:
    families = [frozenset().union(*map(loose_forms, line.split(", "))) for line in _SAME_UNIT]
    return {form: family for family in families for form in family}


class Names:
    """Every declared name by kind: territory, region, player, side, unit and so on."""

    def __init__(self) -> None:
        self._exact: dict[str, dict[str, str]] = defaultdict(dict)  # A spelling, and the declared name it stands for.
        self._loose: dict[str, dict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
        self._unindexed: dict[str, list[str]] = defaultdict(list)  # Most kinds are never looked up loosely.
        self._spellings: dict[tuple[str, str], set[str]] = defaultdict(set)  # Each that a name has ever had.
        self._without_initials: dict[str, set[str]] = defaultdict(set)
        self.family_of: dict[str, str] = {}  # Each flag that fits a declared pattern such as "$power has paid".
        self._families: dict[str, re.Pattern[str]] = {}
        self.removed: dict[tuple[str, str], Position] = {}

    def declare(self, kind: str, name: str) -> None:
        self.removed.pop((kind, name), None)
        self.alias(kind, name, name)
        if kind == "flag" and VARIABLE.search(name):
            self._families[name] = re.compile(".+".join(map(re.escape, VARIABLE.sub("\0", name, 3).split("\0"))))

    def alias(self, kind: str, spelling: str, name: str) -> None:
        spelling, name = str(spelling), str(name)
        self._exact[kind][spelling] = name
        self._spellings[kind, name].add(spelling)
        self._unindexed[kind].append(spelling)
        if kind == "territory" and "." in spelling and (initials := _INITIALS.search(spelling[:_LONGEST_LOOSE])):
            for form in loose_forms(spelling[: initials.start()]):
                self._without_initials[form].add(spelling)

    def forget(self, kind: str, name: str, at: Position, heir: str | None = None) -> None:
        """Take a name away. With an heir, each of its spellings stands for the heir from now on."""
        self.removed[kind, str(name)] = at
        for spelling in [each for each in self._spellings[kind, name] if self._exact[kind].get(each) == name]:
            if heir:
                self.alias(kind, spelling, heir)
            else:
                del self._exact[kind][spelling]

    def has(self, kind: str, name: str) -> bool:
        return self._exact[kind].get(name) == name

    def declared(self, kind: str) -> list[str]:
        return [name for spelling, name in self._exact[kind].items() if spelling == name]

    def spellings(self, kind: str) -> dict[str, str]:
        return dict(self._exact[kind])

    def exactly(self, kinds: Sequence[str], text: str) -> tuple[str, str] | None:
        for kind in kinds:
            if (name := self._exact[kind].get(text)) is not None:
                return kind, name
        return None

    def matches(self, kinds: Sequence[str], text: str) -> list[tuple[str, str]]:
        """The (kind, name) pairs that `text` may mean."""
        if exact := self.exactly(kinds, text):
            return [exact]
        for family, pattern in self._families.items() if "flag" in kinds else ():
            if pattern.fullmatch(text[:200]):
                self.family_of[str(text)] = family
                return [("flag", str(text))]
        if not any(self._exact[kind] for kind in kinds):
            return []
        forms = loose_forms(str(text))
        found = self._by_form(kinds, forms)
        if not found and "unit" in kinds:
            found = self._by_form(["unit"], [same for form in forms for same in unit_words().get(form, ())])
        if not found and "region" in kinds and (run := spelled_out(text)):
            ends = [self.matches(["territory"], name) for name in (run[0], run[-1])]
            found = [("region", str(text))] if all(len(end) == 1 for end in ends) else []
        return found or self.shortened(kinds, text)

    def shortened(self, kinds: Sequence[str], text: str) -> list[tuple[str, str]]:
        """The territories that `text` names but for their closing initials: Yakut for Yakut S.S.R."""
        if "territory" not in kinds:
            return []
        exact, forms = self._exact["territory"], loose_forms(str(text))
        spellings = {spelling for form in forms for spelling in self._without_initials.get(form, ())}
        return [("territory", name) for name in sorted({exact[each] for each in spellings if each in exact})]

    def in_run(self, text: str) -> list[str]:
        """The territories of a run such as "SZ 71 to 81". A number that none has is passed over."""
        return [name for each in spelled_out(text) for _, name in self.matches(["territory"], each)]

    def _by_form(self, kinds: Sequence[str], forms: Iterable[str]) -> list[tuple[str, str]]:
        found: dict[str, str] = {}
        for kind in kinds:
            exact = self._exact[kind]
            for spelling in self._unindexed.pop(kind, ()):
                for form in loose_forms(spelling):
                    self._loose[kind][form].add(spelling)
            for spelling in [spelling for form in forms for spelling in self._loose[kind].get(form, ())]:
                if spelling in exact:
                    # A player and a side of one name: the earlier kind is meant.
                    found.setdefault(exact[spelling], kind)
        return [(kind, name) for name, kind in sorted(found.items())]

    def resolve(self, kinds: Sequence[str], text: str, findings: Findings) -> Ref | None:
        """The one thing that `text` names, or None once the reason has been reported."""
        at = position_of(text)
        if exact := self.exactly(kinds, text):
            return Ref.to(*exact, at)
        if not text.strip():
            findings.invalid(at, "missing-value", "this name is blank", f"write the {kinds[0]}'s name here")
            return None
        findings.spend(limits.NAMES, len(self._families) if "flag" in kinds else 0, at)
        found = self.matches(kinds, text)
        if len(found) == 1:
            return Ref.to(*found[0], at)
        if found:
            candidates = spoken_list((name for _, name in found), "or")
            findings.invalid(at, "ambiguous-name", f"'{text}' could be {candidates}", "write the one you mean exactly")
        else:
            findings.invalid(at, "unknown-name", f"no {kinds[0]} '{text}'", self._hint(kinds, text, findings))
        return None

    def _hint(self, kinds: Sequence[str], text: str, findings: Findings) -> str:
        for kind in kinds:
            if (kind, text) in self.removed:
                return f"it was removed at {self.removed[kind, text]}; keep it, or do not name it here"
        if "territory" in kinds and (run := spelled_out(text)):
            lacking = [name for name in (run[0], run[-1]) if len(self.matches(["territory"], name)) != 1]
            return f"a run needs both of its ends, and '{lacking[0]}' is not one territory" if lacking else "name one"
        known = [spelling for kind in kinds for spelling in self._exact[kind]]
        # Looking for near matches is slow, and nobody reads that far.
        close = near_matches(text, known) if len(findings) < 200 else []
        if "unit" in kinds and not close:
            family = {same for form in loose_forms(str(text)) for same in unit_words().get(form, [form])}
            close = [name for name in known if any(len(form) > 3 and form in name.casefold() for form in family)]
        if not close and len(findings) < 200:
            close = [name for name in known if f" {text.casefold()} " in f" {name.casefold()} "]
        if close:
            return f"did you mean {spoken_list(close[:5], 'or')}?"
        if 0 < len(known) <= 16:
            return f"use one of: {', '.join(known)}"
        return "declare it, or see the names there are with `triplea-gen list`"
