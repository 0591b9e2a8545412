"""The order of the checks."""

from typing import TYPE_CHECKING

from triplea_gen.checks import (
    attachments,
    board,
    canals,
    changes,
    conditions,
    declarations,
    options,
    players,
    production,
    properties,
    start,
    steps,
    text_keys,
    triggers,
    units,
)
from triplea_gen.checks.subject import Subject
from triplea_gen.findings import ENGINES, Finding, Findings, Position
from triplea_gen.game.model import Game

if TYPE_CHECKING:
    from triplea_gen.game.texts import Texts

# These can find a refusal, or give a different answer for each engine.
_BY_ENGINE = (
    declarations.check,
    options.load,
    attachments.check,
    production.check_references,
    steps.check_references,
    start.check_references,
    units.check,
    canals.check,
    changes.check,
    properties.check_values,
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
    production.check_repairs,
    properties.check_names,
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
    found: dict[tuple[Position, str], list[Finding]] = {}
    for engine in ENGINES[ENGINES.index(findings.engine) :]:
        by_engine = Findings(engine)
        if engine == findings.engine:
            check_game(game, by_engine, texts)
        else:
            _check_by_engine(game, by_engine).names.report()
        for finding in by_engine:
            same = found.setdefault((finding.at, finding.code), [finding])
            if same[0].engine == engine:
                same.append(finding)
            elif (same[0].severity, finding.severity) == ("warning", "error"):
                same[:] = [finding]
    findings.extend(finding for same in found.values() for finding in same)


def _check_by_engine(game: Game, findings: Findings) -> Subject:
    subject = Subject(game, findings)
    for check in _BY_ENGINE:
        check(subject)
    return subject
