"""Options that do nothing unless a game option is on. A variant that gives one gets the other."""

from triplea_gen.compiler.context import Lowering

_NEEDS = {
    "movementRestrictionTerritories": "Movement By Territory Restricted",
    "requiresUnits": "Unit Placement Restrictions",
    "unitPlacementRestrictions": "Unit Placement Restrictions",
    "unitPlacementOnlyAllowedIn": "Unit Placement Restrictions",
    "canOnlyBePlacedInTerritoryValuedAtX": "Unit Placement Restrictions",
    "givesMovement": "Units May Give Bonus Movement",
    "destroyedWhenCapturedBy": "Units Can Be Destroyed Instead Of Captured",
    "whenCapturedChangesInto": "Units Can Be Changed On Capture",
    "canBeCapturedOnEnteringBy": "Capture Units On Entering Territory",
    "canScramble": "Scramble Rules In Effect",
    "fuelCost": "Use Fuel Cost",
}


def note_needed_options(lowering: Lowering) -> None:
    # At set-up the engine gives the unit of this name one hit point, unless this option is on.
    if battleship := lowering.find("UnitAttachment", "battleship"):
        for option in [each for each in battleship.options if each.name == "hitPoints"][-1:]:
            if option.value != "1" and not lowering.is_exact(option.at):
                lowering.need("Two hit battleship", option.at)
    for attachment in lowering.game.attachments:
        for option in attachment.options:
            name = option.value if option.name.endswith("Property") else option.name
            if name in _NEEDS and option.value != "false" and not lowering.is_exact(option.at):
                lowering.need(_NEEDS[name], option.at)
