"""Which enforced rules the tests did not see both apply and not apply."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple

from triplea_gen.commands.ruletests.reading import Suite
from triplea_gen.commands.ruletests.rules import Sightings, shows_itself, written_label
from triplea_gen.commands.ruletests.running import Outcome
from triplea_gen.diagnostics.findings import Position
from triplea_gen.game.compiled import Entry


class Gap(NamedTuple):
    at: Position
    title: str
    lacks: str


@dataclass
class Coverage:
    counted: int
    gaps: list[Gap]
    inherited: int  # Rules that were not counted, because a base brought them.


def coverage(suite: Suite, outcomes: Iterable[Outcome], inherited: bool = False) -> Coverage:
    """Only tests that passed count. The repetitions of a rule with `for_each` are one rule."""
    seen = Sightings()
    for outcome in outcomes:
        if outcome.suite is suite and outcome.passed:
            seen.join(outcome.seen)
    written: dict[tuple[Position, str], list[int]] = {}
    for rule, entry in enumerate(suite.rules.entries):
        if entry.status != "players":
            written.setdefault((entry.at, _written_title(entry)), []).append(rule)
    merged = suite.scope.merged
    own_level = max(level for level, _ in merged.files.values())
    counted = [rules for (at, _), rules in written.items() if inherited or merged.rank(at)[0] == own_level]
    gaps = [gap for rules in counted if (gap := _gap(suite, rules, seen))]
    return Coverage(len(counted), gaps, len(written) - len(counted))


def _written_title(entry: Entry) -> str:
    return replace(entry, label=written_label(entry.label)).title


def _gap(suite: Suite, rules: list[int], seen: Sightings) -> Gap | None:
    entry = suite.rules.entries[rules[0]]
    sights = {"apply": seen.applied, "not apply": seen.passed_over}
    missing = [words for words, sighted in sights.items() if sighted.isdisjoint(rules)]
    if not missing:
        return None
    lacks = f"no test saw it {' or '.join(missing)}"
    if not shows_itself(entry):
        keys = {"apply": "`shows`", "not apply": "`shows_not`"}
        lacks = f"no test names it under {' or '.join(keys[words] for words in missing)}"
    return Gap(entry.at, _written_title(entry) if len(rules) > 1 else entry.title, lacks)
