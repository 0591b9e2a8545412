"""Options that do nothing unless a game property is on."""

SWITCHED_ON_BY = {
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
