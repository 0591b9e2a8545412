"""Every name that a game declares, and one finding for each name that it uses without declaring.

A slip in one declaration strands every use of the name, so the uses are gathered and reported together.
"""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from triplea_gen.findings import NOWHERE, Effect, Findings, Position
from triplea_gen.suggest import near_matches

NOUNS = {
    "effect": "territory effect",
    "relationship": "relationship type",
    "frontier": "production frontier",
    "rule": "production rule",
    "support": "support attachment",
    "product": "unit or resource",
    "category": "technology category",
}
_CODES = {"step": "unknown-step", "property": "unset-property"}
_OUTCOMES = {
    ("step", Effect.IGNORED): ", so the trigger never fires there",
    ("property", Effect.IGNORED): ", so the condition reads it as false",
    ("player", Effect.IGNORED): ", so the engine leaves it out or takes Neutral",
}
_GRAVITY = (Effect.REFUSED, Effect.CRASH, Effect.IGNORED)
# Near matches cost time in proportion to the names searched. Past this many, a file has bigger problems.
_SEARCH_BUDGET = 200_000


@dataclass(slots=True)
class _Unknown:
    guess: str | None
    uses: dict[Position, Effect] = field(default_factory=dict)


class Names:
    def __init__(self, findings: Findings) -> None:
        self._findings = findings
        self.declared: defaultdict[str, dict[str, Position]] = defaultdict(dict)
        self.used: defaultdict[str, set[str]] = defaultdict(set)
        self._unknown: dict[tuple[str, str], _Unknown] = {}
        self._budget = _SEARCH_BUDGET

    def declare(self, kind: str, name: str, at: Position = NOWHERE) -> None:
        self.declared[kind].setdefault(name, at)

    def need(self, kind: str, name: str, at: Position, effect: Effect = Effect.REFUSED) -> str:
        """Note a use. Returns the name that was probably meant, so that later checks say no more of the slip."""
        if name in self.declared[kind]:
            self.used[kind].add(name)
            return name
        unknown = self._unknown.get((kind, name))
        if unknown is None:
            unknown = self._unknown[kind, name] = _Unknown(self.nearest(name, self.declared[kind]))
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
        return {unknown.guess for (each, _), unknown in self._unknown.items() if each == kind and unknown.guess}

    def nearest(self, name: str, known: Iterable[str], cutoff: float = 0.7) -> str | None:
        if self._budget < 0:
            return None
        known = list(known)
        self._budget -= len(known) * (1 + len(name) // 20)
        plain = "".join(name.split()).casefold()
        same = next((each for each in known if "".join(each.split()).casefold() == plain), None)
        if same is not None:
            return same
        letters = sorted(plain)
        swapped = [each for each in known if len(each) == len(name) and sorted(each.casefold()) == letters]
        return next(iter(near_matches(name, known, cutoff) or near_matches(name, swapped, 0.5)), None)

    def report(self) -> None:
        for (kind, name), unknown in self._unknown.items():
            effect = min(unknown.uses.values(), key=_GRAVITY.index)
            at = min(at for at, each in unknown.uses.items() if each is effect)
            others = len(unknown.uses) - 1
            noun, guess = NOUNS.get(kind, kind), unknown.guess
            declared_at = self.declared[kind][guess] if guess else NOWHERE
            is_stranded = guess and others and guess not in self.used[kind] and kind != "step"
            if is_stranded and declared_at.file == at.file != "":
                message = f'The {noun} is declared as "{guess}", but {others + 1} places call it "{name}".'
                hint = f'Rename it to "{name}". The first of those places is line {at.line}.'
                at = declared_at
            else:
                message = f'There is no {noun} "{name}"{_OUTCOMES.get((kind, effect), "")}.'
                hint = self._hint(kind, name, guess) + _elsewhere(sorted(unknown.uses.keys() - {at}), at)
            self._findings.add(at, _CODES.get(kind, "unknown-name"), effect, message, hint)

    def _hint(self, kind: str, name: str, guess: str | None) -> str:
        if guess:
            return f'Did you mean "{guess}"?' + (" Mind the space." if name != name.strip() else "")
        other = next(
            (each for each in ("territory", "player", "unit", "resource") if name in self.declared[each]), None
        )
        if other:
            return f"That is the name of a {other}."
        if ":" in name:
            return "Only one name fits here, not a list."
        if any(part.strip() in self.declared[kind] for part in name.replace(";", ",").split(",")):
            return "Part the names of a list with colons."
        return "Declare it, or correct the name."


def _elsewhere(places: list[Position], first: Position) -> str:
    if not places:
        return ""
    shown = [f"line {at.line}" if at.file == first.file else f"{at.file}:{at.line}" for at in places[:5]]
    more = f" and {len(places) - 5} more" if len(places) > 5 else ""
    return f" It is also used at {', '.join(dict.fromkeys(shown))}{more}."
