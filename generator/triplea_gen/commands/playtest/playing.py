"""Play games, one to a worker at a time, and watch every step of them."""

import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, cast

from triplea_gen.commands.playtest.cutting import Lapse, kind_of
from triplea_gen.commands.playtest.deeds import When
from triplea_gen.commands.playtest.random_players import RandomPlayers
from triplea_gen.commands.playtest.results import RANDOM, Breach, Played, Trouble
from triplea_gen.commands.playtest.watched_game import WatchedGame
from triplea_gen.commands.ruletests.helpers import THROWS
from triplea_gen.commands.ruletests.watching import Broken, Watch
from triplea_gen.engine.records import AiLevel, EngineError, EngineStopped, GameRefused
from triplea_gen.engine.worker import Worker

if TYPE_CHECKING:
    from triplea_gen.engine.ai_game import AiGame


@dataclass
class Ending:
    played: Played
    saved_game: bytes | None = None  # If the AI's game threw.
    lapses: list[Lapse] = field(default_factory=list)  # The way to each breach. The AI's deeds are not known.
    thrown: str = ""  # The `kind_of` its exception.
    left_out: list[Broken] = field(default_factory=list)


def play_game(
    subject: WatchedGame, folder: Path, worker: Worker, seed: int, on_rounds: Callable[[int], None]
) -> Ending:
    """`folder` holds the subject's files. `on_rounds` hears of rounds played or no longer needed."""
    worker.start()
    started, table = time.perf_counter(), _Table(subject, folder, worker, seed)
    try:
        table.play(on_rounds)
    except GameRefused:
        raise
    except EngineError as error:
        table.note_exception(error)
    ending = table.ending
    on_rounds(subject.setting.round_limit - table.whole_rounds)
    ending.played.seconds = round(time.perf_counter() - started, 2)
    with suppress(OSError):
        ending.saved_game = table.saved.read_bytes() if ending.played.exception else None
        table.saved.unlink()
    return ending


class _Table:
    """One game being played."""

    def __init__(self, subject: WatchedGame, folder: Path, worker: Worker, seed: int) -> None:
        self._subject, self._worker, self._xml = subject, worker, folder / subject.xml
        self._played = Played(seed, worker.installation.engine, income={name: [] for name in subject.setting.colours})
        self.ending, self.saved, self.whole_rounds = Ending(self._played), folder / f"{seed}.tsvg", 0
        self._played.unchecked = sorted(subject.setting.always)
        self._players: RandomPlayers | None = None
        self._when = When(subject.setting.first_round, -1, "", None)
        self._newly_broken: list[Broken] = []
        self._told = 0  # How many happenings have been read.

    def play(self, on_rounds: Callable[[int], None]) -> None:
        subject, played, setting = self._subject, self._played, self._subject.setting
        is_random = setting.ai == RANDOM
        if is_random:
            game = self._worker.open(self._xml, seed=played.seed)
        else:
            game = self._worker.open_for_ai(self._xml, cast(AiLevel, setting.ai), played.seed)
            game.save(self.saved)
        played.unit_value = {player: [value] for player, value in subject.unit_values(game.snapshot()).items()}
        played.rounds = 1
        game.set_up()
        self._watch = Watch(game, subject.watchlist, subject.watchlist.labels, self._newly_broken.append)
        self._game, self._steps = self._watch.game, game.steps()
        self._players = RandomPlayers(subject, self._watch, played.seed) if is_random else None
        self.ending.left_out = self._watch.drop_unfitting()
        self._watch.look()
        self._note_score()
        self._note_breaches()
        while self.whole_rounds < setting.round_limit and played.winner is None:
            played.rounds = self.whole_rounds + 1
            if self._play_round():
                self.whole_rounds += 1
                on_rounds(1)
        if not is_random:
            cast("AiGame", game).finish()

    def _play_round(self) -> bool:
        """False if a victory cut it short."""
        played, round = self._played, self._game.round()
        income = dict.fromkeys(played.income, 0)
        while self._game.round() == round and played.winner is None:
            with self._worker.within(self._worker.timeout):
                self._play_turn(round, income)
            if (winners := self._watch.position.winners) is not None:
                played.winner = self._subject.side_of(winners)
        is_whole = self._game.round() != round
        self._note_rules(round, is_whole)
        self._note_score()
        if is_whole:
            for player, value in self._subject.unit_values(self._watch.position).items():
                played.income[player].append(income[player])
                played.unit_value[player].append(value)
        return is_whole

    def _play_turn(self, round: int, income: dict[str, int]) -> None:
        """Play until another player's turn, a new round or a victory.

        A turn lasts until income is collected, since saving at each step that others take within it costs too much.
        """
        game, watch, mover, has_collected = self._game, self._watch, None, False
        if self._players is None:
            game.save(self.saved)
        while (when := self._subject.when(game)).round == round and watch.position.winners is None:
            step, runs, before = self._steps[when.place], game.will_run(), watch.position
            if runs and step.player:
                if has_collected and mover != step.player:
                    return
                mover = step.player
            self._when = when
            if self._players and runs:
                self._players.act(step, when)
            game.play_step()
            self._note_breaches()
            if step.kind == "end turn" and mover:
                income[mover] += watch.position.money(mover) - before.money(mover)
                has_collected = True

    def _note_score(self) -> None:
        for side, score in self._subject.scoring.of(self._watch.position).items():
            self._played.score.setdefault(side, []).append(score)

    def _note_breaches(self) -> None:
        """Call once a step has ended."""
        when, self._played.unchecked = self._when, sorted(self._watch.unchecked)
        if self._players:
            self._players.note_dice()
        for broken in self._newly_broken:
            self._played.breaches.append(Breach(broken.label, when.round, when.step, broken.expected, broken.found))
            self.ending.lapses.append(Lapse(broken, when, list(self._players.record) if self._players else []))
        self._newly_broken.clear()

    def _note_rules(self, round: int, is_over: bool) -> None:
        rules, reached = self._subject.rules, self._played.reached
        happenings = self._game.happenings(self._told)
        self._told += len(happenings)
        if self._played.winner:
            self._played.won_by = self._subject.way_won(happenings)
        titles = [title for event in happenings for title in rules.titles_of(event)]
        points = {
            str(name): entry.title
            for entry in rules.entries
            if is_over and entry.section == "points" and entry.title not in reached
            for name in entry.conditions
        }
        titles += [points[name] for name, met in self._game.holds(list(points)).items() if met] if points else []
        for title in titles:
            reached.setdefault(str(title), round)

    def note_exception(self, error: EngineError) -> None:
        now = self._subject.setting.first_round + self.whole_rounds
        cause = self._subject.rules.behind(error.suspects)
        self._played.exception = Trouble(error.message, now, error.step, cause, error.stack, None)
        if not isinstance(error, EngineStopped) and not self._when.is_set_up:
            self._note_breaches()
            self._note_rules(now, is_over=False)
        if not isinstance(error, EngineStopped) and self._subject.setting.ai == RANDOM:
            broken = Broken(THROWS, "the engine throws no exception", error.message)
            self.ending.lapses.append(Lapse(broken, self._when, self._players.record if self._players else []))
            self.ending.thrown = kind_of(error)
        else:
            self._worker.close()  # The AI keeps things in static fields, and may have left them half done.
