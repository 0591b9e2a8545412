"""A game in the engine, and its way through the sequence of steps."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from itertools import count
from typing import ClassVar

from triplea_gen.engine.blame import throws_alone
from triplea_gen.engine.bridge import Bridge
from triplea_gen.engine.catalogue import Catalogue
from triplea_gen.engine.dialects import dialect
from triplea_gen.engine.java import Java, each, peek, plain_errors, poke
from triplea_gen.engine.records import EngineError, Impossible, StepEdge, StepInfo, StepMoment
from triplea_gen.engine.snapshot import Occupation, PositionReader, winners


class Stepping:
    """Between calls the game stands at a step: about to begin it, or inside it once somebody has acted."""

    _last_played: ClassVar[Java] = None

    def __init__(
        self,
        data: Java,
        loader: Java,
        catalogue: Catalogue | None = None,
        board: Occupation | None = None,
        seed: int = 0,
    ) -> None:
        self.data = data
        self._loader = loader
        self._come_forward()
        self._catalogue = catalogue or Catalogue.of(data, loader)
        self._bridge = Bridge(data, loader, self._catalogue, seed)
        self._reader = PositionReader(data, self._catalogue.switches, board)
        self._sequence = data.getSequence()
        self._inside = False

    def _come_forward(self) -> None:
        if Stepping._last_played is not self.data:
            Stepping._last_played = self.data
            dialect().switch_to(self.data, self._loader)

    @contextmanager
    def running(self) -> Iterator[None]:
        """Wrap all use of a session in this. It says where the game stood when the engine threw."""
        self._come_forward()
        try:
            with plain_errors():
                yield
        except EngineError as error:
            raise EngineError(error.message, error.stack, self.step().name, self._suspects(error)) from None

    def _suspects(self, error: EngineError) -> tuple[str, ...]:
        """The attachments that may have caused an exception: the fewest that the evidence allows."""
        journal, triggers = self._bridge.journal, self._catalogue.triggers
        if "Attachment" not in error.stack:
            return ()
        now = (journal.moment.edge, journal.moment.step)
        due = [name for name, moments in triggers.items() if now in moments]
        lately = [event.name for event in journal.happenings if event.moment == journal.moment and event.name]
        last = [name for name in lately[-1:] if name in self._catalogue.owners]
        if last and ("triggerActivateTriggerOther" in error.stack or "UserActionAttachment.fire" in error.stack):
            return tuple(last)  # A trigger that another calls is announced first.
        return tuple(self._culprits(due) or last or due)

    def _culprits(self, triggers: list[str]) -> list[str]:
        """Those that throw when tested and fired alone. The game is lost already, so it is free to experiment on."""
        moment = self._bridge.journal.moment
        return [name for name in triggers if throws_alone(self._attachment(name), self._bridge, moment)]

    def _attachment(self, name: str) -> Java:
        if name not in self._catalogue.owners:
            raise Impossible(f"the game has no condition, trigger or action '{name}'")
        return self._player(self._catalogue.owners[name]).getAttachment(name)

    def _player(self, name: str) -> Java:
        return _known(self.data.getPlayerList().getPlayerId(name), "player", name)

    def _territory(self, name: str) -> Java:
        return _known(peek(self.data.getMap(), "territoryLookup").get(name), "territory", name)

    def _unit_type(self, name: str) -> Java:
        return _known(peek(self.data.getUnitTypeList(), "unitTypes").get(name), "unit", name)

    def steps(self) -> list[StepInfo]:
        return self._catalogue.steps

    def step(self) -> StepInfo:
        return self._catalogue.steps[int(self._sequence.getStepIndex())]

    def round(self) -> int:
        return int(self._sequence.getRound())

    def inside_step(self) -> bool:
        return self._inside

    def _index_of(self, step: str) -> int:
        names = [info.name for info in self._catalogue.steps]
        return names.index(_known(step if step in names else None, "step", step))

    def _mark(self, edge: StepEdge) -> None:
        journal = self._bridge.journal
        journal.moment = StepMoment(self.round(), edge, self.step().name)
        journal.note("moment", self.step().name)

    def _open_history(self) -> None:
        step = self._sequence.getStep()
        self._bridge.journal.history.startNextStep(
            step.getName(), step.getDelegate().getName(), step.getPlayerId(), step.getDisplayName()
        )

    def _advance(self) -> None:
        if self._sequence.next():
            self._bridge.journal.history.startNextRound(self.round())

    def will_run(self) -> bool:
        """False at a step that has had all its runs, such as a bid after round 1."""
        return self._inside or not self._sequence.getStep().hasReachedMaxRunCount()

    def begin_step(self) -> None:
        """Start the current step, which fires what is due before it. Does nothing inside a step."""
        if self._inside:
            return
        if not self.will_run():
            raise Impossible(f"the step {self.step().name} does not run in round {self.round()}")
        self._open_history()
        self._attach_step().start()

    def _attach_step(self) -> Java:
        self._mark("before")
        self._inside = True
        delegate = self._sequence.getStep().getDelegate()
        delegate.setDelegateBridgeAndPlayer(self._bridge.java)
        return delegate

    def play_step(self) -> None:
        """Finish the current step with nobody acting further, except that battles are fought. Stops before the next."""
        if self.will_run():
            self.begin_step()
            if self.step().kind == "battle":
                self.fight()
            step = self._sequence.getStep()
            self._mark("after")
            step.getDelegate().end()
            step.incrementRunCount()
            self._inside = False
        self._advance()

    def play_to(self, step: str, round: int | None = None) -> None:
        """Play until a step is next, or is under way: in the given round, or else the first time that it is."""
        self._index_of(step)
        self.play_to_any([step], round)

    def play_to_any(self, steps: Collection[str], round: int | None = None, most: int | None = None) -> bool:
        """Play until one of these steps is about to run or is under way. False if `most` steps were not enough."""
        last_round = self.round() + 1 if round is None else round
        for _ in count() if most is None else range(most):
            if self.round() > last_round:
                when = "any more" if round is None else f"in what is left of round {round}"
                raise Impossible(f"{' or '.join(sorted(steps))} does not run {when}")
            if self.step().name in steps and self.will_run() and round in (None, self.round()):
                return True
            self.play_step()
        return False

    def play_round(self, rounds: int = 1) -> None:
        """Play to the end of this round, and of `rounds - 1` more."""
        last = self.round() + rounds
        while self.round() < last:
            self.play_step()

    def set_up(self) -> None:
        """Play the engine's own first step, which records original owners and starting technology."""
        for _ in self.steps():  # Rules that roll dice at set-up have steps of their own, right after it.
            if self.step().kind != "start" or not self.will_run():
                break
            self.play_step()

    def jump(self, round: int | None = None, step: str | None = None) -> None:
        """Stand before a step, by default a round's first, without playing what lies between: none of it fires."""
        self.set_up()
        if self._inside:
            self.play_step()
        round = self.round() if round is None else round
        index = self._index_of(step) if step else 0
        rounds_before = round - int(self._sequence.getRoundOffset()) - 1
        if rounds_before < 0:
            raise Impossible(f"the game starts in round {round - rounds_before}")
        for position, each_step in enumerate(self._sequence):
            if each_step.getMaxRunCount() > 0 and self._catalogue.steps[position].kind != "start":
                poke(each_step, "runCount", rounds_before + (position < index))
        if round != self.round():
            poke(self._sequence, "round", rounds_before + 1)
            self._bridge.journal.history.startNextRound(round)
        poke(self._sequence, "currentIndex", index)

    def winners(self) -> list[str] | None:
        return winners(self.data)

    def _delegate(self, *kinds: str) -> Java:
        if self.step().kind not in kinds:
            raise Impossible(f"that needs a {' or '.join(kinds)} step, and the game is at {self.step().name}")
        self.begin_step()
        return self._sequence.getStep().getDelegate()

    def _pending_battles(self, delegate: Java) -> list[tuple[Java, Java]]:
        listing = dialect().battles(delegate)
        battles = [(site, kind) for kind in each(listing.keySet()) for site in each(listing.get(kind))]
        return sorted(battles, key=lambda battle: (battle[0].getName(), battle[1].name()))

    def fight(self, territory: str | None = None) -> str | None:
        """Fight the battles in one territory, or all. Returns the engine's refusal, if any.

        The engine fights raids, and a battle that is the only one, as the step begins: choose dice before that.
        """
        delegate = self._delegate("battle")
        while battles := [each for each in self._pending_battles(delegate) if territory in (None, each[0].getName())]:
            for site, kind in battles:
                refusal: str | None = delegate.fightBattle(site, kind.isBombingRun(), kind)
                if refusal is None:
                    break
            else:
                return refusal
        return None


def _known(found: Java, kind: str, name: str) -> Java:
    if found is None:
        raise Impossible(f"the game has no {kind} '{name}'")
    return found
