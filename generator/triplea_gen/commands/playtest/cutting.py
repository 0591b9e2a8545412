"""Cut the record of a game down to a few deeds that still break the same rule, or throw the same exception."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from triplea_gen.commands.playtest.deeds import PREPARATIONS, Done, Move, Place, When, succeeds
from triplea_gen.commands.playtest.watched_game import WatchedGame
from triplea_gen.commands.ruletests.watching import Broken, Watch
from triplea_gen.engine.records import EngineError, EngineStopped, Impossible
from triplea_gen.engine.worker import Worker

# In steps and deeds played, not in seconds, so that a slow machine writes the same test.
_EFFORT = 15_000


@dataclass(frozen=True)
class Lapse:
    """Deeds that lead to a breach, from the set-up."""

    broken: Broken
    when: When
    deeds: Sequence[Done]


def kind_of(error: EngineError) -> str:
    """What stays the same when an exception comes again: its class, and where it was thrown."""
    frames = [line.strip() for line in error.stack.splitlines() if line.strip().startswith("at games.")]
    return f"{error.message.partition(':')[0]} {frames[0] if frames else ''}"


class Cutter:
    """`best` is the shortest way found so far. `thrown` is the `kind_of` the exception that is sought, if one is."""

    def __init__(self, subject: WatchedGame, worker: Worker, xml: Path, lapse: Lapse, thrown: str = "") -> None:
        self._subject, self._worker, self._xml, self._thrown = subject, worker, xml, thrown
        self.best = lapse
        self._effort = 0
        self._failed: set[str] = set()

    def cut(self) -> Lapse | None:
        """None if the deeds do not bring the breach about again."""
        if not any(map(self._improves, self._guesses())):
            return None
        self._move_earlier()
        self._drop_deeds()
        self._move_earlier()
        self._simplify()
        self._drop_deeds()
        return self.best

    def _guesses(self) -> Iterator[Sequence[Done]]:
        """Most breaches come of what was done last, there, or by one player. The whole record is the last guess."""
        deeds, when = self.best.deeds, self.best.when
        theirs = [done for done in deeds if done.when.player == when.player]
        yield [done for done in deeds if done.when == when]
        yield [done for done in theirs if done.when.round == when.round]
        yield _leading_to(self.best)
        yield theirs
        yield [done for done in deeds if done.when.round >= when.round - 1]
        self._effort = 0
        yield deeds

    def _move_earlier(self) -> None:
        """Rounds in which nothing is done are slow to play, and say nothing."""
        first = min(when.round for when in (self.best.when, *(done.when for done in self.best.deeds)))
        for rounds in range(first - self._subject.setting.first_round, 0, -1):
            deeds = [Done(_earlier(when, rounds), deed) for when, deed in self.best.deeds]
            if self._improves(deeds, _earlier(self.best.when, rounds)):
                return

    def _drop_deeds(self) -> None:
        """Leave out halves, then quarters, and so on down to single deeds."""
        size = len(self.best.deeds)
        while size and self._effort < _EFFORT:
            size, start = (size + 1) // 2, 0
            while start < len(deeds := self.best.deeds) and self._effort < _EFFORT:
                if not self._improves([*deeds[:start], *deeds[start + size :]]):
                    start += size
            size = min(size, len(self.best.deeds)) if size > 1 else 0

    def _simplify(self) -> None:
        place = 0
        while place < len(deeds := self.best.deeds) and self._effort < _EFFORT:
            when, deed = deeds[place]
            changed = ([*deeds[:place], Done(when, other), *deeds[place + 1 :]] for other in deed.simpler())
            if not any(map(self._improves, changed)):
                place += 1

    def _improves(self, deeds: Sequence[Done], until: When | None = None) -> bool:
        until = until or self.best.when
        attempt = repr((deeds, until))
        if self._effort >= _EFFORT or attempt in self._failed:
            return False
        if lapse := self._replay(deeds, until):
            self.best = lapse
        else:
            self._failed.add(attempt)
        return lapse is not None

    def _replay(self, deeds: Sequence[Done], until: When) -> Lapse | None:
        """Play as a rule test would. Deeds that the engine now refuses are left out of the result."""
        label, found, kept = self.best.broken.label, list[Broken](), list[Done]()
        game = self._worker.open(self._xml)
        when = When(self._subject.setting.first_round, -1, "", None)
        try:
            kept += [done for done in deeds if done.when.is_set_up and succeeds(done.deed, game)]
            game.set_up()
            if not self._thrown:
                watch = Watch(game, self._subject.watchlist, [label], found.append)
                watch.look()
                game = watch.game
            while not found and (now := self._subject.when(game))[:2] <= until[:2] and game.winners() is None:
                when, due = now, [done for done in deeds if done.when == now] if game.will_run() else []
                for done in due:
                    if not isinstance(done.deed, PREPARATIONS):
                        game.begin_step()
                    kept.append(done)
                    if not succeeds(done.deed, game) and not found:
                        kept.pop()
                    if found:
                        break
                else:
                    game.play_step()
                self._effort += 1 + len(due)
        except (Impossible, EngineStopped):
            return None
        except EngineError as error:
            is_same = kind_of(error) == self._thrown
            return Lapse(self.best.broken._replace(found=error.message), when, kept) if is_same else None
        return replace(self.best, broken=found[0], when=when, deeds=kept) if found else None


def _earlier(when: When, rounds: int) -> When:
    return when._replace(round=when.round - rounds)


def _leading_to(lapse: Lapse) -> list[Done]:
    """All but the moves and placements that bring no units to where the breach was."""
    wanted: list[Done] = []
    places: set[str] = set()
    for done in reversed(lapse.deeds):
        deed = done.deed
        if isinstance(deed, Move | Place):
            route = deed.route if isinstance(deed, Move) else (deed.territory,)
            if route[-1] not in places and route[-1] not in lapse.broken.found:
                continue
            places.update(route)
        wanted.append(done)
    return wanted[::-1]
