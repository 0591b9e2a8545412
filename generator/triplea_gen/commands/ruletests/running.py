"""Play tests on workers, each test in a game of its own."""

import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from triplea_gen.commands.ruletests.playthrough import Mismatch, Playthrough, Unmet
from triplea_gen.commands.ruletests.reading import RuleTest, Suite
from triplea_gen.commands.ruletests.rules import Sightings
from triplea_gen.diagnostics.findings import Position
from triplea_gen.diagnostics.prose import spoken_list
from triplea_gen.engine.pool import game_folder, on_workers
from triplea_gen.engine.records import EngineError, EngineStopped, GameRefused, Impossible
from triplea_gen.engine.worker import Worker
from triplea_gen.formats.render import map_files
from triplea_gen.game.engines import later_than


@dataclass
class Outcome:
    suite: Suite
    test: RuleTest
    seconds: float = 0
    mismatches: Sequence[Mismatch] = ()
    error: str = ""  # The test could not be played to its end: the engine threw or hung, or was asked the impossible.
    error_at: Position | None = None
    stack: str = ""
    moment: str = ""  # Where the game stood when the test failed.
    story: Sequence[str] = ()
    seen: Sightings = field(default_factory=Sightings)

    @property
    def passed(self) -> bool:
        return not self.mismatches and not self.error


def run_tests(tests: Sequence[tuple[Suite, RuleTest]], workers: Sequence[Worker], timeout: float) -> Iterator[Outcome]:
    """Outcomes in the order of the tests, each as soon as it is known. The caller closes the workers."""
    numbers = {suite: number for number, suite in enumerate(dict.fromkeys(suite for suite, _ in tests))}
    files = {
        f"{number}/{name}": data
        for suite, number in numbers.items()
        for name, data in map_files([suite.compiled]).items()
    }
    with game_folder(files) as folder:

        def run(worker: Worker, pair: tuple[Suite, RuleTest]) -> Outcome:
            suite, test = pair
            return _run(suite, test, folder / f"{numbers[suite]}/{suite.compiled.xml_path}", worker, timeout)

        yield from on_workers(run, tests, workers, in_order=True)


def _run(suite: Suite, test: RuleTest, xml: Path, worker: Worker, timeout: float) -> Outcome:
    outcome, play = Outcome(suite, test), None
    needed, installed = suite.compiled.engine, worker.installation.engine
    worker.start()
    started = time.perf_counter()
    try:
        with worker.within(timeout):
            play = Playthrough(worker.open(xml), suite.scope, suite.rules, list(test.memories), test.at)
            play.perform(test.acts)
            play.take_stock()
        outcome.seen = play.seen
    except Unmet as unmet:
        outcome.mismatches = unmet.mismatches
    except (Impossible, EngineError) as error:
        if isinstance(error, GameRefused) and needed in later_than(installed):
            outcome.error_at = suite.scope.variant.given.get("engine", test.at)
            outcome.error = (
                f"this game needs engine {needed}, and TripleA {installed} is too old to load it. "
                "Install a newer TripleA, or name one with --triplea"
            )
            return outcome
        outcome.error, outcome.error_at = _in_words(error, suite), play.at if play else test.at
        outcome.stack = error.stack if isinstance(error, EngineError) else ""
    if play and not outcome.passed:
        with suppress(EngineError):
            inside = "in" if play.game.inside_step() else "before"
            outcome.moment = f"round {play.game.round()}, {inside} {play.game.step().name}"
            outcome.story = suite.rules.story(play.game.happenings())
    outcome.seconds = time.perf_counter() - started
    return outcome


def _in_words(error: Impossible | EngineError, suite: Suite) -> str:
    if isinstance(error, Impossible | EngineStopped):
        return str(error)
    if isinstance(error, GameRefused):
        return f"the engine refused the game: {error}"
    causes = suite.rules.behind(error.suspects)
    blame = f". The cause is {spoken_list(causes[:8], 'or')}" if causes else ""
    return f"the engine threw {error.message}{blame}"
