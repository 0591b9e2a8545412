"""What the engine supplies to a game, or reads from it, without being told to."""

from functools import cache
from typing import NamedTuple

from triplea_gen.game.model import Game, Technology
from triplea_gen.game.vocabulary.specs import vocabulary_data


class BuiltInTechnology(NamedTuple):
    name: str  # The other name that it answers to, which players see.
    default_in: list[str]


@cache
def technologies() -> dict[str, BuiltInTechnology]:
    return {key: BuiltInTechnology(**entry) for key, entry in vocabulary_data()["technologies"].items()}


def relationship_types() -> list[str]:
    return list(vocabulary_data()["relationship_types"])


def technologies_of(game: Game) -> list[Technology]:
    """The game's own technologies or, if it has no such section, those of its edition of the rules."""
    if game.declares_technology or game.technologies or game.player_techs:
        return game.technologies
    edition = next((name for name in ("WW2V2", "WW2V3") if (game.setting(name) or "").lower() == "true"), "WW2V1")
    return [Technology(key) for key, technology in technologies().items() if edition in technology.default_in]


def properties_read_on_load(game: Game) -> set[str]:
    """A value of the wrong type in one of these stops the game from loading. In any other, it crashes later."""
    in_use = technologies_of(game)
    read = set() if in_use is game.technologies else {"WW2V2", "WW2V3"}
    built_in = {technology.tech or technology.name for technology in in_use}
    built_in -= {each.attach_to for each in game.attachments if each.name == "techAbilityAttachment"}
    if "jetPower" in built_in:
        read.add("WW2V3 Tech Model")
    if "heavyBomber" in built_in:
        read |= {"Heavy Bomber Dice Rolls", "LHTR Heavy Bombers"}
    if any(each.value("isSea") and each.value("transportCapacity") for each in game.attachments):
        read.add("Transport Casualties Restricted")
    return read
