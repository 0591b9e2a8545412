"""The engine's delegates reach the outside world through one interface. This answers it.

The game's own ServerGame does the same through a message bus and threads; without them play is quicker, and every
die, message and question passes through here in order. Method names are the Java interfaces'.
"""

from collections.abc import Callable

import jpype

from triplea_gen.engine.catalogue import Catalogue
from triplea_gen.engine.dialects import dialect
from triplea_gen.engine.dice import Dice
from triplea_gen.engine.java import Java, engine_class, implement, java_class
from triplea_gen.engine.records import Choices, EventKind, Happening, StepMoment
from triplea_gen.engine.seat import Seat
from triplea_gen.engine.snapshot import name_of


class Journal:
    """Records what happens. It is the delegates' history writer and display, and keeps the game's own history too."""

    def __init__(self, data: Java, catalogue: Catalogue) -> None:
        self.happenings: list[Happening] = []
        self.moment = StepMoment(0, "before", "")
        self.history = data.getHistory().getHistoryWriter()
        self._data = data
        self._catalogue = catalogue

    def note(self, kind: EventKind, name: str = "", text: str = "") -> None:
        self.happenings.append(Happening(self.moment, kind, name, text))

    def message(self, html: str) -> None:
        text = html.removeprefix("<html>").removesuffix("</html>")
        self.note("message", text=text)
        triggers = self._catalogue.announcers.get(text, [])
        now = (self.moment.edge, self.moment.step)
        for name in [name for name in triggers if now in self._catalogue.triggers[name]] or triggers:
            self.note("fired", name, text)

    def startEvent(self, line: str, details: Java = None) -> None:
        self.history.startEvent(line)
        self.read(line)

    def read(self, line: str) -> None:
        for kind, name in self._catalogue.read_history(line, self._data):
            self.note(kind, name, line)

    def addChildToEvent(self, line: str, details: Java = None) -> None:
        self.history.addChildToEvent(engine_class("engine.history.EventChild")(line, None))
        self.note("history", text=line)


class Unheard:
    """An interface that shows or plays things, and returns nothing."""

    def __getattr__(self, method: str) -> Callable[..., None]:
        if method in ("hashCode", "equals", "toString"):
            raise AttributeError(method)  # Then Java's own are used.
        return lambda *arguments: None


class Display(Unheard):
    def __init__(self, journal: Journal) -> None:
        self._journal = journal

    def reportMessageToAll(self, message: str, *_: Java) -> None:
        self._journal.message(message)

    def reportMessageToPlayers(self, players: Java, but_not: Java, message: str, title: str) -> None:
        self._journal.message(message)


class Bridge:
    def __init__(self, data: Java, loader: Java, catalogue: Catalogue, seed: int) -> None:
        self.data = data
        self.dice = Dice(seed)
        self.choices = Choices()
        self.journal = Journal(data, catalogue)
        self._loader = loader
        self._catalogue = catalogue
        self._seats: dict[str, Java] = {}
        self._writer = implement(engine_class("engine.history.IDelegateHistoryWriter"), self.journal)
        self._display = implement(engine_class(dialect().display_interface), Display(self.journal))
        self._sound = implement(java_class(dialect().sound_interface), Unheard())
        self.java = implement(engine_class("engine.delegate.IDelegateBridge"), self)

    def getData(self) -> Java:
        return self.data

    def getGamePlayer(self) -> Java:
        return self.data.getSequence().getStep().getPlayerId()

    getPlayerId = getGamePlayer

    def getStepName(self) -> Java:
        return self.data.getSequence().getStep().getName()

    def getStepProperties(self) -> Java:
        return self.data.getSequence().getStep().getProperties()

    def addChange(self, change: Java) -> None:
        if not change.isEmpty():
            self.data.performChange(change)
            self.journal.history.addChange(change)

    def getRandom(self, sides: int, *rest: Java) -> Java:
        player, _, annotation = rest[-3:]
        attachment = self._catalogue.spoken.get((annotation or "").partition(": ")[2])
        roller = attachment or name_of(player) or ""
        faces = [self.dice.roll(int(sides), roller) - 1 for _ in range(rest[0] if len(rest) == 4 else 1)]
        return jpype.JInt[:](faces) if len(rest) == 4 else faces[0]

    def getRemotePlayer(self, *asked: Java) -> Java:
        player = asked[0] if asked else self.getGamePlayer()
        if player is None:
            # As in a real game, where a chance roll in a step that is nobody's ends play.
            raise java_class("java.lang.NullPointerException")("this step has no player to tell or to ask")
        name = player.getName()
        if name not in self._seats:
            seat = Seat(player, lambda: self.choices, self.journal.message)
            self._seats[name] = implement(engine_class(dialect().player_interface), seat)
        return self._seats[name]

    def getHistoryWriter(self) -> Java:
        return self._writer

    def getDisplayChannelBroadcaster(self) -> Java:
        return self._display

    def getSoundChannelBroadcaster(self) -> Java:
        return self._sound

    def getResourceLoader(self) -> Java:
        return java_class("java.util.Optional").of(self._loader)

    def getCostsForTuv(self, player: Java) -> Java:
        return engine_class("triplea.util.TuvCostsCalculator")().getCostsForTuv(player)

    def _ignore(self, *_: Java) -> None:
        """Play may go on after a victory, and nothing here runs on another thread or machine."""

    stopGameSequence = enterDelegateExecution = leaveDelegateExecution = sendMessage = _ignore
