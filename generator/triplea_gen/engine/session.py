"""One game in the engine: the whole of what a caller can do with it. Methods take and return plain data."""

import hashlib
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

from triplea_gen.engine import dump
from triplea_gen.engine.catalogue import Catalogue
from triplea_gen.engine.dialects import dialect
from triplea_gen.engine.dice import Dice
from triplea_gen.engine.java import (
    Java,
    class_of,
    each,
    engine_class,
    java_class,
    java_set,
    peek,
    plain_errors,
    saved_fields,
)
from triplea_gen.engine.loading import Frozen, parse, read_saved, write_saved
from triplea_gen.engine.prospects import Prospects
from triplea_gen.engine.records import Choices, EngineError, Happening, Impossible, Snapshot
from triplea_gen.engine.snapshot import Occupation, name_of
from triplea_gen.game import vocabulary


@dataclass(frozen=True, slots=True)
class Checkpoint:
    """A game from which any number of separate games can go on."""

    game: Frozen
    loader: Java
    catalogue: Catalogue
    board: Occupation
    inside_step: bool

    def resume(self, seed: int = 0) -> "Session":
        session = Session(self.game.thaw(), self.loader, self.catalogue, self.board, seed)
        if self.inside_step:
            session._attach_step()
        return session


class Session(Prospects):
    @staticmethod
    def new(xml: Path, texts: Path | None = None, seed: int = 0) -> "Session":
        return start_of(xml, texts).resume(seed)

    @staticmethod
    def saved(saved: Path, texts: Path, seed: int = 0) -> "Session":
        return Session(read_saved(saved), dialect().resource_loader(texts), seed=seed)

    def checkpoint(self) -> Checkpoint:
        """For code that runs in the worker: a checkpoint cannot leave it."""
        return Checkpoint(Frozen.of(self.data), self._loader, self._catalogue, self._reader.board(), self._inside)

    def remember(self) -> None:
        """Keep a copy of the game as it stands, for `rewind`."""
        self._remembered = self.checkpoint()

    def rewind(self, seed: int = 0) -> None:
        """Go back to the remembered game, with new dice and no happenings. The players' choices stay."""
        choices = self._bridge.choices
        vars(self).update(vars(self._remembered.resume(seed)))
        self.choose(choices)

    def save(self, file: Path) -> None:
        """Write a saved game that the client opens. Give an absolute path: the worker has its own working folder."""
        self._allow_changes()
        write_saved(self.data, file)

    def snapshot(self) -> Snapshot:
        return self._reader.snapshot()

    def dump(self) -> dict[str, Any]:
        return dump.dump_game(self.data)

    def prices(self, player: str) -> dict[str, dict[str, dict[str, int]]]:
        """Each rule of a player's price list as it stands, with its `costs` and `results`."""
        return dump.prices(self._player(player))

    def damage(self, territory: str, kind: str) -> int:
        """The hits and bombing damage on all units of one type there."""
        units = dialect().units_of(self._territory(territory))
        return sum(int(unit.getHits() + unit.getUnitDamage()) for unit in units if unit.getType().getName() == kind)

    def switch(self, condition: str) -> bool:
        return bool(peek(self._attachment(condition), "switch", "switched"))

    def game_option(self, name: str) -> Any:
        return dump.plain(self.data.getProperties().get(name))

    def battles(self, only_fought: bool = False, round: int | None = None) -> list[tuple[str | None, str | None, str]]:
        """The attacker, defender and territory of each battle in the finished battle steps of a round, or this one."""
        by_attacker = peek(self.data.getBattleRecordsList(), "battleRecords").get(
            java_class("java.lang.Integer")(self.round() if round is None else round)
        )
        groups = [] if by_attacker is None else each(peek(by_attacker, "records").values())
        return [
            (name_of(peek(battle, "attacker")), name_of(peek(battle, "defender")), peek(battle, "battleSite").getName())
            for group in groups
            for battle in each(group.values())
            if not (only_fought and _was_unopposed(battle))
        ]

    def unit_option(self, kind: str, option: str) -> Any:
        """An option of a unit type as it stands, after whatever triggers did to it."""
        return _option(self._unit_type(kind).getAttachment("unitAttachment"), option)

    def unit_option_and_rival(self, kind: str, option: str, values: Sequence[str]) -> tuple[Any, Any]:
        """What the engine holds of a unit type's option, and what it would hold had it been given just `values`."""
        unit = self._unit_type(kind)
        real, rival = unit.getAttachment("unitAttachment"), self._blank_unit(unit)
        try:
            with plain_errors():
                for value in values:
                    dialect().set_option(rival, option, value)
        except EngineError:
            raise Impossible(f"this engine cannot read '{', '.join(values)}' as a unit's {option}") from None
        options = {name.lower() for name in vocabulary.options("UnitAttachment")}
        fields = [name for name in saved_fields(class_of(rival)) if name.lower() in options]
        if field := next((name for name in fields if name.lower() == option.lower()), None):
            return _option(real, field), _option(rival, field)
        # An option with no field of its own stands for others, such as isFactory.
        blank = self._blank_unit(unit)
        touched = [name for name in fields if _option(rival, name) != _option(blank, name)]
        if not touched:
            raise Impossible(f"this engine keeps {option} as other options, so expect those")
        return {name: _option(real, name) for name in touched}, {name: _option(rival, name) for name in touched}

    def _blank_unit(self, unit: Java) -> Java:
        return engine_class("triplea.attachments.UnitAttachment")("unitAttachment", unit, self.data)

    def territory_option(self, territory: str, option: str) -> Any:
        return _option(self._territory(territory).getAttachment("territoryAttachment"), option)

    def advances(self, player: str) -> set[str]:
        """A player's technologies, by the names that the game gives them and by the engine's own."""
        known = dialect().techs(self.data, self._player(player))
        return {str(name) for advance in known for name in (advance.getName(), advance.getProperty())}

    def happenings(self, since: int = 0) -> list[Happening]:
        return self._bridge.journal.happenings[since:]

    def holds(self, conditions: Collection[str]) -> dict[str, bool]:
        """Ask the engine whether named conditions, or the conditions of named triggers and actions, are met."""
        attachments = {name: self._attachment(name) for name in conditions}
        kind = engine_class("triplea.attachments.AbstractConditionsAttachment")
        needed = kind.getAllConditionsRecursive(java_set(attachments.values()), None)
        self._allow_changes()  # A condition with a chance writes its roll to the history.
        tested = kind.testAllConditionsRecursive(needed, None, self._bridge.java)
        return {name: bool(tested.get(attachment)) for name, attachment in attachments.items()}

    def seed(self, seed: int) -> None:
        """Start the dice afresh, with none chosen."""
        self._bridge.dice = Dice(seed)

    def load_dice(self, faces: int | Sequence[int] | None, rollers: Collection[str] = ()) -> None:
        """Choose dice, counted from 1: one face for every roll, a list to use up in order, or None for seeded.

        `rollers` limits that to some players' rolls, or to the chance rolls of some attachments.
        """
        self._bridge.dice.load(faces, rollers)

    def unload_dice(self) -> None:
        self._bridge.dice.unload()

    def choose(self, choices: Choices) -> None:
        self._bridge.choices = choices


def _was_unopposed(battle: Java) -> bool:
    taken = str(peek(battle, "battleResultDescription")) in ("BLITZED", "CONQUERED")
    return taken and not any(peek(battle, f"{side}LostTuv", f"{side}LostTUV") for side in ("attacker", "defender"))


def _option(attachment: Java, option: str) -> Any:
    if attachment is None:
        return None
    if option not in saved_fields(class_of(attachment)):
        raise Impossible(f"this engine keeps no option '{option}' in {attachment.getName()}")
    return dump.plain(peek(attachment, option))


def start_of(xml: Path, texts: Path | None = None) -> Checkpoint:
    texts = texts or xml.parent.parent
    watched = [xml, *texts.glob("notifications.properties")]
    return _start_of(xml, texts, tuple(hashlib.sha256(file.read_bytes()).digest() for file in watched))


@lru_cache(maxsize=8)
def _start_of(xml: Path, texts: Path, digests: tuple[bytes, ...]) -> Checkpoint:
    """The digests are part of the cache's key, so that a file that was written again is parsed again."""
    data = parse(xml)
    peek(data, "attachmentOrderAndValues").clear()  # Kept only for exporting XML, and a third of every copy.
    return Session(data, dialect().resource_loader(texts)).checkpoint()
