"""Compare two game files."""

import re
from collections.abc import Iterator, Mapping

from triplea_gen.describe.compare import economy, position
from triplea_gen.describe.compare.attachments import attachments
from triplea_gen.describe.compare.difference import SECTIONS, Difference, change_of, shown, unequal
from triplea_gen.describe.compare.turns import turns
from triplea_gen.game.loaded import LoadedGame
from triplea_gen.game.loaded.records import Setting
from triplea_gen.game.loaded.terrain_reads import terrain_reads
from triplea_gen.game.model import Game

NOTES_CHANGE = Difference("Texts", "notes", "The game notes change")


def compare_games(old: Game, new: Game, titles: Mapping[str, str] | None = None) -> list[Difference]:
    """What differs in the two game files. The list is empty when the engine holds the same from both."""
    before, after = LoadedGame(old), LoadedGame(new)
    subjects = (
        _header,
        position.declarations,
        position.board,
        position.players,
        position.relationships,
        position.set_up,
        turns,
        economy.prices,
        economy.technology,
        _settings,
        _reading_order,
    )
    found = [difference for subject in subjects for difference in subject(before, after)]
    return in_order([*found, *attachments(before, after, titles or {})])


def in_order(differences: list[Difference]) -> list[Difference]:
    return sorted(dict.fromkeys(differences), key=lambda difference: SECTIONS.index(difference.section))


def _header(before: LoadedGame, after: LoadedGame) -> Iterator[Difference]:
    old, new = before.game, after.game
    old_map, new_map = old.setting("mapName"), new.setting("mapName")
    if old.name != new.name:  # A new game has a map folder of its own as a matter of course.
        yield Difference("Game", "name", f"The name is now {shown(new.name)} (was {shown(old.name)})")
    elif old_map and new_map and old_map != new_map:
        yield Difference("Game", "mapName", f"The map folder is now {shown(new_map)} (was {shown(old_map)})")
    if re.sub(r"(\.0)+$", "", old.version) != re.sub(r"(\.0)+$", "", new.version):
        yield Difference("Game", "version", f"The version is now {new.version} (was {old.version})")
    if old.dice_sides != new.dice_sides:
        yield Difference("Game", "diceSides", f"Dice now have {new.dice_sides} sides (was {old.dice_sides})")


def _reading_order(old: LoadedGame, new: LoadedGame) -> Iterator[Difference]:
    """The same option may mean something else, or stop the game from loading, at another place in the file."""

    def faults(game: Game) -> dict[str, str]:
        return {
            f"{read.unit}: the terrain {read.terrain} in {read.option.name}": (
                "stops the game from loading" if read.unready else f"misses {', '.join(sorted(read.missed))}"
            )
            for read in terrain_reads(game)
            if read.unready or read.missed
        }

    for subject, was, now in unequal(faults(old.game), faults(new.game)):
        yield Difference("Units", subject.partition(":")[0], f"{subject} {now or f'no longer {was}'}")


def _settings(old: LoadedGame, new: LoadedGame) -> Iterator[Difference]:
    for name, was, now in unequal(old.settings, new.settings):
        if name == "notes":
            yield NOTES_CHANGE
        elif name == "mapName" and not (was and now and was.editable != now.editable):
            continue
        elif was and now and was.value == now.value:
            yield Difference("Options", name, f"{name} is now {_freedom(now)} (was {_freedom(was)})")
        else:
            before, after = (_value(each) for each in (was, now))
            yield Difference("Options", name, f"{shown(name)} is now {after} (was {before})", change_of(was, now))


def _value(setting: Setting | None) -> str:
    return "not set" if setting is None else {"true": "on", "false": "off"}.get(setting.value, shown(setting.value))


def _freedom(setting: Setting) -> str:
    bounds = (("from", setting.minimum), ("up to", setting.maximum))
    limits = "".join(f" {word} {bound}" for word, bound in bounds if bound is not None)
    return f"the players' choice{limits}" if setting.editable else "fixed"
