"""Options that do nothing unless a game option is on. A variant that gives one gets the other."""

from dataclasses import replace
from functools import cache

from triplea_gen.compiler.context import Lowering
from triplea_gen.game.loaded import LoadedGame
from triplea_gen.game.vocabulary.switches import SWITCHED_ON_BY

_JOINS = "captureUnitOnEnteringBy"
_SWITCHES = SWITCHED_ON_BY | {
    "placementAnyTerritory": "Place in Any Territory",
    "placementAnySeaZone": "Place in Any Territory",
    "placementPerTerritory": "Unit Placement Per Territory Restricted",
}


def _let_armies_join(lowering: Lowering) -> None:
    """Units pass to whoever enters only if their owner, territory and type all allow it. The owner's word is enough."""
    game = lowering.game

    @cache
    def changed_in_play(kind: str, option: str) -> set[str]:
        return {target for target, edit in LoadedGame(game).edits(kind) if edit.option == option}

    for name, player in lowering.variant.players.items():
        permits = [each for each in player.options if each.name == _JOINS]
        if not permits or all(lowering.is_exact(each.at) for each in permits):
            continue
        army = [each for each in game.placements if each.owner == name]
        lands = [*(each.territory for each in game.owners if each.player == name), *(each.territory for each in army)]
        for kind, targets, option in (
            ("TerritoryAttachment", lands, _JOINS),
            ("UnitAttachment", [each.unit for each in army], "canBeCapturedOnEnteringBy"),
        ):
            found = [each for target in dict.fromkeys(targets) if (each := lowering.find(kind, target))]
            # Where some of them have the option, or get it in play, their author has chosen which.
            if any(each.value(option) for each in found):
                continue
            if not any(each.attach_to in changed_in_play(kind, option) for each in found):
                for attachment in found:
                    attachment.options += [replace(each, name=option) for each in permits]


def note_needed_options(lowering: Lowering) -> None:
    _let_armies_join(lowering)
    # At set-up the engine gives the unit of this name one hit point, unless this option is on.
    if battleship := lowering.find("UnitAttachment", "battleship"):
        for option in [each for each in battleship.options if each.name == "hitPoints"][-1:]:
            if option.value != "1" and not lowering.is_exact(option.at):
                lowering.need("Two hit battleship", option.at)
    for attachment in lowering.game.attachments:
        for option in attachment.options:
            name = option.value if option.name.endswith("Property") else option.name
            is_off = "false" in (option.value, option.count)
            if name in _SWITCHES and not is_off and not lowering.is_exact(option.at):
                lowering.need(_SWITCHES[name], option.at)
