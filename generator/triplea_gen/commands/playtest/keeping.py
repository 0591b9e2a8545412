"""For each thing that was broken in a playtest, one rule test that fails."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from triplea_gen.commands.playtest.cutting import Cutter, Lapse
from triplea_gen.commands.playtest.playing import Ending
from triplea_gen.commands.playtest.results import Played
from triplea_gen.commands.playtest.watched_game import WatchedGame
from triplea_gen.commands.playtest.writing_tests import file_name, rule_test
from triplea_gen.commands.ruletests.always import with_own_findings
from triplea_gen.commands.ruletests.helpers import THROWS
from triplea_gen.commands.ruletests.reading import read_suite
from triplea_gen.commands.ruletests.running import run_tests
from triplea_gen.compiler.compiled import CompiledVariant
from triplea_gen.diagnostics.findings import Failed
from triplea_gen.engine.pool import game_folder
from triplea_gen.engine.worker import Worker

_GAMES_TRIED = 3


@dataclass(frozen=True)
class Lead:
    played: Played
    lapse: Lapse
    thrown: str


class Leads:
    """The shortest few ways to each breach, and to each kind of exception. The order of the games does not matter."""

    def __init__(self) -> None:
        self._by_fault: dict[tuple[str, str], list[Lead]] = {}

    def add(self, ending: Ending) -> None:
        for lapse in ending.lapses:
            thrown = ending.thrown if lapse.broken.label == THROWS else ""
            leads = self._by_fault.setdefault((lapse.broken.label, thrown), [])
            leads.append(Lead(ending.played, lapse, thrown))
            leads.sort(key=lambda lead: (lead.lapse.when[:2], lead.played.seed))
            del leads[_GAMES_TRIED:]

    def __iter__(self) -> Iterator[list[Lead]]:
        return (leads for _, leads in sorted(self._by_fault.items()))


def write_test(subject: WatchedGame, folder: Path, worker: Worker, leads: list[Lead]) -> tuple[Lead, str, bytes] | None:
    """The lead that gave a test, the test's file name and its text. None if no deeds bring the breach back."""
    for lead in leads:
        if lapse := Cutter(subject, worker, folder / subject.xml, lead.lapse, lead.thrown).cut():
            text = rule_test(lapse, lead.played.seed, lead.played.engine).encode()
            if _fails(subject, worker, text, lead):
                return lead, file_name(lapse.broken.label, lead.played.seed), text
    return None


def _fails(subject: WatchedGame, worker: Worker, text: bytes, lead: Lead) -> bool:
    """Run the file as `test` would. A game file has no tests: its test is for a variant that extends it."""
    if not isinstance(subject.compiled, CompiledVariant):
        return True
    compiled = replace(subject.compiled, scope=with_own_findings(subject.compiled.scope))
    with game_folder({"breach.yaml": text}) as folder:
        try:
            suite = read_suite(compiled, [folder / "breach.yaml"])
        except Failed:
            return False
        (outcome,) = run_tests([(suite, suite.tests[0])], [worker], worker.timeout)
    return bool(outcome.stack if lead.thrown else outcome.mismatches)
