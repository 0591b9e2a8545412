"""A game that the engine's AI plays. It runs on the game's own ServerGame, which the AI needs, without autosaves."""

from pathlib import Path

import jpype

from triplea_gen.engine.bridge import Display, Journal, Unheard
from triplea_gen.engine.dialects import dialect
from triplea_gen.engine.dice import Dice
from triplea_gen.engine.java import Java, call_private, each, engine_class, implement, java_class, java_set, peek, poke
from triplea_gen.engine.loading import write_saved
from triplea_gen.engine.records import AiLevel
from triplea_gen.engine.session import Checkpoint, Session


class AiGame(Session):
    """Use `play_step`, and whatever only reads the game."""

    def __init__(self, start: Checkpoint, level: AiLevel, seed: int) -> None:
        super().__init__(start.game.thaw(), start.loader, start.catalogue, start.board, seed)
        journal = self._bridge.journal
        seats = [
            dialect().ai_player(player.getName(), None if peek(player, "defaultType") == "DoesNothing" else level)
            for player in each(self.data.getPlayerList().getPlayers())
        ]
        display = implement(engine_class(dialect().display_interface), Display(journal))
        sound = implement(java_class(dialect().sound_interface), Unheard())
        self._server, channels = dialect().server_game(self.data, java_set(seats), start.loader, display, sound)
        self._server.setRandomSource(implement(engine_class("engine.random.IRandomSource"), _Rolls(Dice(seed))))
        channels.registerChannelSubscriber(
            implement(engine_class("engine.framework.IGameModifiedChannel"), _Onlooker(journal)),
            engine_class("engine.framework.IGame").GAME_MODIFICATION_CHANNEL,
        )

    def _serve(self, method: str, *arguments: Java) -> None:
        call_private(engine_class("engine.framework.ServerGame"), method, self._server, *arguments)

    def play_step(self) -> None:
        if self.will_run():
            self._mark("before")
            self._serve("startStep", java_class("java.lang.Boolean").FALSE)
            self._serve("waitForPlayerToFinishStep")
            self._mark("after")
            self._serve("endStep")
        self._advance()

    def save(self, file: Path) -> None:
        """Without the history, which would soon be most of the file, and of the time that a turn takes."""
        history, step = peek(self.data, "gameHistory"), self._sequence.getStep()
        blank = engine_class("engine.history.History")(self.data)
        poke(self.data, "gameHistory", blank)
        try:
            blank.getHistoryWriter().startNextStep(
                step.getName(), step.getDelegate().getName(), step.getPlayerId(), step.getDisplayName()
            )
            write_saved(self.data, file)
        finally:
            poke(self.data, "gameHistory", history)

    def finish(self) -> None:
        """Let the engine's threads and the AI's caches go."""
        self._server.stopGame()


class _Rolls:
    """The engine's IRandomSource."""

    def __init__(self, dice: Dice) -> None:
        self._dice = dice

    def getRandom(self, sides: int, *rest: Java) -> Java:
        faces = [self._dice.roll(int(sides), "") - 1 for _ in range(rest[0] if len(rest) == 2 else 1)]
        return jpype.JInt[:](faces) if len(rest) == 2 else faces[0]


class _Onlooker(Unheard):
    """The engine's IGameModifiedChannel."""

    def __init__(self, journal: Journal) -> None:
        self._journal = journal

    def startHistoryEvent(self, line: str, details: Java = None) -> None:
        self._journal.read(line)
