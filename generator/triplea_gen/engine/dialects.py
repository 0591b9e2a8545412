"""Everything that 1.9 and today's engine spell differently."""

from collections.abc import Callable
from pathlib import Path

from triplea_gen.engine.java import (
    Java,
    call_private,
    each,
    engine_class,
    implement,
    java_class,
    java_list,
    java_map,
    peek,
    poke_static,
    unwrapped,
)
from triplea_gen.engine.locate import Installation
from triplea_gen.engine.records import AiLevel
from triplea_gen.game.engines import DialectName


class Old:
    """TripleA 1.9."""

    player_interface = "triplea.player.ITripleAPlayer"
    display_interface = "triplea.ui.display.ITripleADisplay"
    sound_interface = "games.strategy.sound.ISound"
    casualty_details = "triplea.delegate.dataObjects.CasualtyDetails"
    integer_map = "games.strategy.util.IntegerMap"
    pair = "games.strategy.util.Tuple"

    def prepare(self, installation: Installation) -> None:
        engine_class("engine.ClientContext").engineVersion()
        self._read_as_java_8()

    def _read_as_java_8(self) -> None:
        """Without this, 1.9 cannot read back a saved or copied game of any size on Java 9 or later.

        Those hold back an object's name until all of it is read, and by then 1.9 has used it as a key. They do not
        for a class with a `readObjectNoData` method, so these are given one, which is never called.
        """
        descriptions = java_class("java.io.ObjectStreamClass")
        hook = descriptions.class_.getDeclaredField("readObjectNoDataMethod")
        hook.setAccessible(True)
        names = ("DefaultNamed", "DefaultAttachment", "Unit")
        self._descriptions = [descriptions.lookup(engine_class(f"engine.data.{name}")) for name in names]
        for description in self._descriptions:  # Held, because Java's own cache of them is weak.
            hook.set(description, java_class("java.lang.Object").class_.getMethod("toString"))

    def parse(self, xml: Path) -> Java:
        with java_class("java.io.FileInputStream")(str(xml)) as stream:
            buffered = java_class("java.io.BufferedInputStream")(stream)
            return engine_class("engine.data.GameParser")(xml.name).parse(buffered, None, False)

    def resource_loader(self, folder: Path) -> Java:
        folders = java_class("java.lang.String")[:]([str(folder)])
        return call_private(engine_class("triplea.ResourceLoader"), "new", None, folder.name, folders)

    def switch_to(self, data: Java, loader: Java) -> None:
        """Point what the engine keeps in static fields at this game."""
        poke_static(engine_class("triplea.ui.AbstractUIContext"), "resourceLoader", loader)
        for texts, cached in (("NotificationMessages", "nm"), ("PoliticsText", "pt"), ("UserActionText", "text")):
            poke_static(engine_class(f"triplea.ui.{texts}"), cached, None)

    def notification(self, loader: Java, key: str) -> str | None:
        message: str | None = engine_class("triplea.ui.NotificationMessages").getInstance().getMessage(key)
        return message

    def delegates(self, data: Java) -> list[Java]:
        return list(data.getDelegateList())

    def add_delegate(self, data: Java, delegate: Java) -> None:
        data.getDelegateList().addDelegate(delegate)

    def set_option(self, attachment: Java, option: str, value: str) -> None:
        getattr(attachment, f"set{option[0].upper()}{option[1:]}")(value)

    def units_of(self, holder: Java) -> list[Java]:
        return each(holder.getUnits().getUnits())

    def techs(self, data: Java, player: Java) -> list[Java]:
        return each(engine_class("triplea.delegate.TechTracker").getCurrentTechAdvances(player, data))

    def best_route(self, data: Java, start: Java, end: Java, player: Java, units: Java) -> Java:
        return engine_class("triplea.delegate.MoveValidator").getBestRoute(start, end, data, player, units, True)

    def move(self, delegate: Java, units: Java, route: Java, transports: Java, airlifted: Java) -> Java:
        return delegate.move(units, route, transports, airlifted)

    def battles(self, delegate: Java) -> Java:
        return delegate.getBattles().getBattles()

    def nobody(self, data: Java) -> Java:
        return engine_class("engine.data.PlayerID").NULL_PLAYERID

    def predicate(self, test: Callable[[Java], bool]) -> Java:
        return engine_class("util.Match").of(test)

    def retreat(self, territory: Java) -> Java:
        return territory

    def ai_player(self, name: str, level: AiLevel | None) -> Java:
        """With no level, the AI that does nothing."""
        label = f"{level.capitalize() if level else 'Does Nothing'} (AI)"
        return engine_class("triplea.TripleA")().createPlayers(java_map([(name, label)])).iterator().next()

    def server_game(self, data: Java, players: Java, loader: Java, display: Java, sound: Java) -> tuple[Java, Java]:
        """The game, and what takes subscribers to its channels."""
        messengers = engine_class("net.Messengers")(engine_class("net.HeadlessServerMessenger")())
        game = engine_class("engine.framework.ServerGame")(data, players, java_map(), messengers)
        game.addDisplay(display)
        game.addSoundChannel(sound)
        return game, game.getChannelMessenger()


class Current(Old):
    """Today's rolling releases."""

    player_interface = "engine.player.Player"
    display_interface = "engine.display.IDisplay"
    sound_interface = "org.triplea.sound.ISound"
    casualty_details = "triplea.delegate.data.CasualtyDetails"
    integer_map = "org.triplea.java.collections.IntegerMap"
    pair = "org.triplea.util.Tuple"

    def prepare(self, installation: Installation) -> None:
        # Windows and macOS keep preferences outside the private home, so stay off the game's own node.
        preferences = java_class("java.util.prefs.Preferences").userRoot().node("triplea-gen")
        settings = engine_class("triplea.settings.ClientSetting")
        settings.setPreferences(preferences)
        for pause in (settings.aiMovePauseDuration, settings.aiCombatStepPauseDuration):
            pause.setValue(java_class("java.lang.Integer")(0))
        engine_class("engine.ClientFileSystemHelper").setCodeSourceFolder(_path(installation.root))

    def parse(self, xml: Path) -> Java:
        # The public method only logs why it refused a file, and does not validate.
        kind = engine_class("engine.data.gameparser.GameParser")
        mapper = engine_class("engine.data.gameparser.XmlGameElementMapper")()
        arguments = [_path(xml), mapper, java_class("java.lang.Boolean").FALSE]
        if all(each.getParameterCount() > len(arguments) for each in kind.class_.getDeclaredConstructors()):
            # Releases up to 2.7.15622 are also told their own version.
            arguments.insert(2, java_class("org.triplea.config.product.ProductVersionReader").getCurrentVersion())
        parser = call_private(kind, "new", None, *arguments)
        with java_class("java.io.FileInputStream")(str(xml)) as stream:
            data = call_private(kind, "parse", parser, _path(xml), java_class("java.io.BufferedInputStream")(stream))
        faults = each(engine_class("engine.data.gameparser.GameParsingValidation")(data).validate())
        if faults:
            raise engine_class("engine.data.gameparser.GameParseException")("; ".join(map(str, faults)))
        return data

    def resource_loader(self, folder: Path) -> Java:
        return engine_class("triplea.ResourceLoader")(java_list([_path(folder)]))

    def switch_to(self, data: Java, loader: Java) -> None:
        call_private(engine_class("engine.data.GameData"), "setCurrent", None, data)

    def notification(self, loader: Java, key: str) -> str | None:
        message: str | None = engine_class("triplea.ui.NotificationMessages")(loader).getMessage(key)
        return message

    def delegates(self, data: Java) -> list[Java]:
        return each(data.getDelegates())

    def add_delegate(self, data: Java, delegate: Java) -> None:
        data.addDelegate(delegate)

    def set_option(self, attachment: Java, option: str, value: str) -> None:
        attachment.getPropertyOrThrow(option).setValue(value)

    def units_of(self, holder: Java) -> list[Java]:
        return each(holder.getUnitCollection())

    def techs(self, data: Java, player: Java) -> list[Java]:
        tracker = engine_class("triplea.delegate.TechTracker")
        return each(tracker.getCurrentTechAdvances(player, data.getTechnologyFrontier()))

    def best_route(self, data: Java, start: Java, end: Java, player: Java, units: Java) -> Java:
        validator = engine_class("triplea.delegate.move.validation.MoveValidator")
        return unwrapped(validator.getBestRoute(start, end, data, player, units, True))

    def move(self, delegate: Java, units: Java, route: Java, transports: Java, airlifted: Java) -> Java:
        loads = java_map()
        if not transports.isEmpty():
            loads = engine_class("triplea.util.TransportUtils").mapTransports(route, units, transports)
        description = engine_class("engine.data.MoveDescription")(units, route, loads, airlifted)
        return unwrapped(delegate.performMove(description))

    def battles(self, delegate: Java) -> Java:
        return delegate.getBattleListing().getBattlesMap()

    def nobody(self, data: Java) -> Java:
        return data.getPlayerList().getNullPlayer()

    def predicate(self, test: Callable[[Java], bool]) -> Java:
        return test

    def retreat(self, territory: Java) -> Java:
        return java_class("java.util.Optional").ofNullable(territory)

    def ai_player(self, name: str, level: AiLevel | None) -> Java:
        if level is None:
            return java_class("org.triplea.ai.does.nothing.DoesNothingAi")(name, "Does Nothing (AI)")
        kinds = engine_class("engine.framework.startup.ui.PlayerTypes")
        return {"easy": kinds.WEAK_AI, "fast": kinds.FAST_AI, "hard": kinds.PRO_AI}[level].newPlayerWithName(name)

    def server_game(self, data: Java, players: Java, loader: Java, display: Java, sound: Java) -> tuple[Java, Java]:
        messengers = engine_class("net.Messengers")(engine_class("net.LocalNoOpMessenger")())
        network = engine_class("net.websocket.ClientNetworkBridge").NO_OP_SENDER
        launcher = implement(engine_class("engine.framework.startup.launcher.LaunchAction"), _Launcher())
        game = engine_class("engine.framework.ServerGame")(data, players, java_map(), messengers, network, launcher)
        game.setResourceLoader(loader)
        game.setDisplay(display)
        game.setSoundChannel(sound)
        return game, messengers


class _Launcher:
    """All that a running game asks of today's LaunchAction."""

    def promptGameStop(self, *_: Java) -> bool:
        return True


def _path(path: Path) -> Java:
    return java_class("java.io.File")(str(path)).toPath()


DIALECTS: dict[DialectName, type[Old]] = {"player-id": Old, "game-player": Current}
_spoken: Old  # A process holds one JVM, and so one engine.


def prepare(installation: Installation) -> None:
    """Take up the dialect that the table of engines gives this installation. Java must have started."""
    global _spoken
    _spoken = DIALECTS[installation.dialect]()
    _spoken.prepare(installation)


def dialect() -> Old:
    return _spoken


def ability(unit: Java, option: str) -> Java:
    """An option of a unit's type. The fields have kept their names; the getters have not."""
    return peek(unit.getUnitAttachment(), option)


def changes() -> Java:
    return engine_class("engine.data.changefactory.ChangeFactory")


def integer_map(amounts: dict[Java, int]) -> Java:
    made = java_class(dialect().integer_map)()
    for key, amount in amounts.items():
        made.add(key, amount)
    return made


def name_or_text(key: Java) -> str:
    return str(key if isinstance(key, str) else key.getName())


def amounts_by_name(amounts: Java) -> dict[str, int]:
    """An engine IntegerMap of named things."""
    return {name_or_text(key): int(amounts.getInt(key)) for key in each(amounts.keySet())}
