"""The order of the checks."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from triplea_gen.checks import (
    attachments,
    board,
    built_in_rules,
    canals,
    changes,
    conditions,
    dead_ends,
    declarations,
    idle_rules,
    options,
    picture_names,
    players,
    production,
    properties,
    reading_order,
    start,
    steps,
    text_keys,
    triggers,
    units,
)
from triplea_gen.checks.checked_game import CheckedGame
from triplea_gen.diagnostics.findings import Finding, Findings, Position
from triplea_gen.game.engines import Engine, later_than
from triplea_gen.game.model import Game

if TYPE_CHECKING:
    from triplea_gen.game.texts import Texts

# These can find a refusal, or give a different answer for each engine.
_BY_ENGINE = (
    declarations.check,
    options.load,
    attachments.check,
    reading_order.check,
    production.check_references,
    steps.check_references,
    start.check_references,
    units.check,
    canals.check,
    changes.check,
    properties.check_values,
    built_in_rules.check,
)
_FOR_ANY_ENGINE = (
    options.check_overwritten,
    steps.check_kinds,
    players.check,
    start.check_positions,
    board.check,
    conditions.check,
    triggers.check,
    units.check_support,
    production.check_switches,
    production.check_repairs,
    idle_rules.check,
    picture_names.check,
    properties.check_names,
    dead_ends.check,
)


def check_game(game: Game, findings: Findings, texts: "Texts | None" = None) -> None:
    """Judge the game for `findings.engine`. With `texts`, the keys that it uses must be among them."""
    subject = _check_by_engine(game, findings)
    for check in _FOR_ANY_ENGINE:
        check(subject)
    if texts is not None:
        text_keys.check(subject, texts)
    subject.names.report()


def check_for_engines(game: Game, findings: Findings, texts: "Texts | None" = None) -> None:
    """Judge the game for `findings.engine` and every later one. A fault is reported once, where it is worst."""
    later = later_than(findings.engine)
    first = Findings(findings.engine)
    check_game(game, first, texts)
    newest = [_by_engine(game, engine) for engine in later[-1:]]
    found = _worst([first, *newest])
    # On each point an engine in between agrees with the oldest or the newest, so it has a say only if they differ.
    if later[:-1] and (first.has_errors or set(found) != set(first)):
        found = _worst([first, *(_by_engine(game, engine) for engine in later[:-1]), *newest])
    findings.extend(found)


def _worst(verdicts: Iterable[Findings]) -> list[Finding]:
    found: dict[tuple[Position, str], list[Finding]] = {}
    for verdict in verdicts:
        for finding in verdict:
            same = found.setdefault((finding.at, finding.code), [])
            if not same or same[0].engine == verdict.engine:
                same.append(finding)
            elif (same[0].severity, finding.severity) == ("warning", "error"):
                same[:] = [finding]
    return [finding for same in found.values() for finding in same]


def _by_engine(game: Game, engine: Engine) -> Findings:
    findings = Findings(engine)
    _check_by_engine(game, findings).names.report()
    return findings


def _check_by_engine(game: Game, findings: Findings) -> CheckedGame:
    subject = CheckedGame(game, findings)
    for check in _BY_ENGINE:
        check(subject)
    return subject
