"""Every name that a game declares, and one finding for each name that it uses without declaring.

A slip in one declaration strands every use of the name, so the uses are gathered and reported together.
"""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import partial
from heapq import nlargest
from os.path import commonprefix

from triplea_gen.diagnostics.findings import NOWHERE, Findings, Impact, Position
from triplea_gen.diagnostics.prose import few, spoken_list
from triplea_gen.diagnostics.suggest import near_matches
from triplea_gen.game.values import UNNAMED

# A game has few of these, so a hint can name them all.
_OFFERED, _MOST_OFFERED = ("resource", "player", "frontier", "repair frontier"), 8
NOUNS = {
    "effect": "territory effect",
    "relationship": "relationship type",
    "frontier": "production frontier",
    "rule": "production rule",
    "support": "support attachment",
    "category": "technology category",
}
_LISTED = ("territory", "unit", "resource", "effect", "technology", "rule", "frontier", "delegate")
_CODES = {"step": "unknown-step", "property": "unset-property"}
_OUTCOMES = {
    ("step", Impact.IGNORED): ", so the trigger never fires there",
    ("property", Impact.IGNORED): ", so the condition reads it as false",
    ("player", Impact.IGNORED): ", so the engine reads it as nobody",
}
_GRAVITY = (Impact.REFUSED, Impact.CRASH, Impact.IGNORED)
# Near matches cost time in proportion to the names searched. Past this many, a file has bigger problems.
_SEARCH_BUDGET = 300_000
_SHORTLIST = 150


@dataclass(slots=True)
class _Unknown:
    guess: str | None
    uses: dict[Position, Impact] = field(default_factory=dict)


class DeclaredNames:
    def __init__(self, findings: Findings, unreadable: set[Position]) -> None:
        self._unreadable = unreadable
        self._findings = findings
        self.declared: defaultdict[str, dict[str, Position]] = defaultdict(dict)
        self.used: defaultdict[str, set[str]] = defaultdict(set)
        self._unknown: dict[tuple[str, str], _Unknown] = {}
        self._guesses: defaultdict[str, set[str]] = defaultdict(set)
        self._budget = _SEARCH_BUDGET

    def declare(self, kind: str, name: str, at: Position = NOWHERE) -> None:
        self.declared[kind].setdefault(name, at)

    def need(self, kind: str, name: str, at: Position, effect: Impact = Impact.REFUSED) -> str:
        """Note a use. Returns the name that was probably meant, so that later checks say no more of the slip."""
        if name in self.declared[kind]:
            self.used[kind].add(name)
            return name
        unknown = self._unknown.get((kind, name))
        if unknown is None:
            is_the_nameless_one = UNNAMED in self.declared[kind] and UNNAMED not in self.guesses(kind)
            guess = UNNAMED if is_the_nameless_one else self.nearest(name, self.declared[kind])
            unknown = self._unknown[kind, name] = _Unknown(guess)
            if guess:
                self._guesses[kind].add(guess)
        unknown.uses.setdefault(at, effect)
        return unknown.guess or name

    def meant(self, kind: str, name: str) -> str:
        unknown = self._unknown.get((kind, name))
        return unknown.guess or name if unknown else name

    def excuse(self, kind: str, name: str, at: Position) -> None:
        """Take back a use of an undeclared name."""
        if unknown := self._unknown.get((kind, name)):
            unknown.uses.pop(at, None)
            if not unknown.uses:
                del self._unknown[kind, name]

    def is_reported(self, kind: str, name: str) -> bool:
        return (kind, name) in self._unknown

    def guesses(self, kind: str) -> set[str]:
        """Declared names that a slip may have been meant for."""
        return self._guesses[kind]

    def nearest(self, name: str, known: Iterable[str], cutoff: float = 0.7) -> str | None:
        if self._budget < 0:
            return None
        known = list(known)
        self._budget -= len(known) + _SHORTLIST * (1 + len(name) // 10)
        if len(known) > _SHORTLIST:
            known = nlargest(_SHORTLIST, known, key=partial(_shared_ends, name.casefold()))
        plain = "".join(name.split()).casefold()
        same = next((each for each in known if "".join(each.split()).casefold() == plain), None)
        if same is not None:
            return same
        letters = sorted(plain)
        swapped = [each for each in known if len(each) == len(name) and sorted(each.casefold()) == letters]
        return next(iter(near_matches(name, known, cutoff) or near_matches(name, swapped, 0.5)), None)

    def report(self) -> None:
        """Names that fail at one place, as those that `foreach` makes do, share a finding."""
        by_place: dict[tuple[str, Position], list[str]] = {}
        for (kind, name), unknown in self._unknown.items():
            if UNNAMED not in (name, unknown.guess):
                at = NOWHERE if self._lacks_whole_list(kind) else self._place(kind, name, unknown)
                by_place.setdefault((kind, at), []).append(name)
        for (kind, _), names in by_place.items():
            self._report(kind, names)

    def _lacks_whole_list(self, kind: str) -> bool:
        if kind == "relationship":  # The built-in ones are always there.
            return not any(at.file for at in self.declared[kind].values())
        return kind in _LISTED and not self.declared[kind]

    def _report(self, kind: str, names: list[str]) -> None:
        name, noun = names[0], NOUNS.get(kind, kind)
        unknown = self._unknown[kind, name]
        effect = min(
            (effect for each in names for effect in self._unknown[kind, each].uses.values()), key=_GRAVITY.index
        )
        at, first_use = self._place(kind, name, unknown), _first_use(unknown)
        if at != first_use:
            message = f'The {noun} is declared as "{unknown.guess}", but {len(unknown.uses)} places call it "{name}".'
            hint = f'Rename it to "{name}". The first of those places is line {first_use.line}.'
        else:
            shown = few((f'"{each}"' for each in names), last="or")
            message = f"There is no {noun} {shown}{_OUTCOMES.get((kind, effect), '')}."
            hint = self._hint(kind, name, unknown.guess) + _elsewhere(sorted(unknown.uses.keys() - {at}), at)
        if at not in self._unreadable:
            self._findings.add(at, _CODES.get(kind, "unknown-name"), effect, message, hint)

    def _place(self, kind: str, name: str, unknown: _Unknown) -> Position:
        """The slip is in the declaration if several places agree on a name, and none uses the declared one."""
        first_use, guess = _first_use(unknown), unknown.guess
        has_stray_spaces = name != " ".join(name.split())
        if guess and not has_stray_spaces and len(unknown.uses) > 1 and guess not in self.used[kind] and kind != "step":
            declared_at = self.declared[kind][guess]
            return declared_at if declared_at.file == first_use.file else first_use
        return first_use

    def _hint(self, kind: str, name: str, guess: str | None) -> str:
        if len(name) > 2 and name[0] == name[-1] and name[0] in "$@":
            return "Declare that variable." if name[0] == "$" else "Name that variable in the attachment's foreach."
        if guess:
            return f'Did you mean "{guess}"?' + (" Mind the space." if name.split() == guess.split() else "")
        other = next(
            (each for each in ("territory", "player", "unit", "resource") if name in self.declared[each]), None
        )
        if other:
            return f"That is the name of a {other}."
        if ":" in name:
            return "Only one name fits here, not a list."
        if any(part.strip() in self.declared[kind] for part in name.replace(";", ",").split(",")):
            return "Part the names of a list with colons."
        known = [f'"{each}"' for each, at in self.declared[kind].items() if at.file and each != UNNAMED]
        if kind in _OFFERED and 0 < len(known) <= _MOST_OFFERED:
            return f"Declare it, or use {spoken_list(known, 'or')}."
        return "Declare it, or correct the name."


def _shared_ends(folded: str, other: str) -> int:
    """A quick measure of likeness: a slip leaves the start and the end of a name as they were."""
    other = other.casefold()
    shared = len(commonprefix([folded, other])) + len(commonprefix([folded[::-1], other[::-1]]))
    return min(shared, len(folded)) - abs(len(folded) - len(other))


def _first_use(unknown: _Unknown) -> Position:
    return min(unknown.uses, key=lambda at: (_GRAVITY.index(unknown.uses[at]), at))


def _elsewhere(places: list[Position], first: Position) -> str:
    if not places:
        return ""
    shown = [f"line {at.line}" if at.file == first.file else f"{at.file}:{at.line}" for at in places[:5]]
    more = f" and {len(places) - 5} more" if len(places) > 5 else ""
    return f" It is also used at {', '.join(dict.fromkeys(shown))}{more}."
