"""Parse game files, and copy games, which is quicker than parsing them again."""

from dataclasses import dataclass
from pathlib import Path

from triplea_gen.engine.dialects import dialect
from triplea_gen.engine.java import Java, engine_class, java_class, plain_errors, unwrapped
from triplea_gen.engine.records import GameRefused


def parse(xml: Path) -> Java:
    """The engine's GameData for a file, validated as the game's own chooser does."""
    xml.stat()  # A missing file is not the engine's verdict.
    with plain_errors(GameRefused):
        return dialect().parse(xml)


def read_saved(saved: Path) -> Java:
    with plain_errors(GameRefused), java_class("java.io.FileInputStream")(str(saved)) as stream:
        data = unwrapped(engine_class("engine.framework.GameDataManager").loadGame(stream))
    if data is None:
        raise GameRefused(f"{saved} is not a game that this engine saved")
    return data


def write_saved(data: Java, saved: Path) -> None:
    # This is what tells the client to resume the current step instead of starting afresh.
    flag = engine_class("engine.framework.ServerGame").GAME_HAS_BEEN_SAVED_PROPERTY
    data.getProperties().set(flag, java_class("java.lang.Boolean").TRUE)
    sink = java_class("java.io.ByteArrayOutputStream")()
    engine_class("engine.framework.GameDataManager").saveGame(sink, data)
    saved.write_bytes(bytes(sink.toByteArray()))


@dataclass(frozen=True, slots=True)
class Frozen:
    """A game as serialised bytes on the Java heap. Unlike a saved game it is not compressed."""

    content: Java
    delegates: list[tuple[Java, str, str]]  # Class, name and display name. GameData does not serialise them.

    @classmethod
    def of(cls, data: Java) -> "Frozen":
        delegates = dialect().delegates(data)
        sink = java_class("java.io.ByteArrayOutputStream")()
        with java_class("java.io.ObjectOutputStream")(sink) as stream:
            stream.writeObject(data)
            for delegate in delegates:
                stream.writeObject(delegate.saveState())
        return cls(sink.toByteArray(), [(type(each), each.getName(), each.getDisplayName()) for each in delegates])

    def thaw(self) -> Java:
        # A plain ObjectInputStream looks for classes through its Java caller, and here it has none.
        stream = java_class("org.apache.commons.io.input.ClassLoaderObjectInputStream")(
            engine_class("engine.data.GameData").class_.getClassLoader(),
            java_class("java.io.ByteArrayInputStream")(self.content),
        )
        data = stream.readObject()
        data.postDeSerialize()
        for kind, name, display_name in self.delegates:
            delegate = kind()
            delegate.initialize(name, display_name)
            dialect().add_delegate(data, delegate)
            if (state := stream.readObject()) is not None:
                delegate.loadState(state)
        return data
