"""Conditions and objectives that can never hold, or do not mean what they seem to."""

from triplea_gen.checks.checked_game import CheckedAttachment, CheckedGame
from triplea_gen.diagnostics.findings import Impact, Position
from triplea_gen.game.loaded import OptionValue, fields_of
from triplea_gen.game.values import whole_number

_UNIT_LISTS = tuple(
    f"{whose}Territories"
    for whose in (
        "directPresence",
        "alliedPresence",
        "enemyPresence",
        "directExclusion",
        "alliedExclusion",
        "enemyExclusion",
        "enemySurfaceExclusion",
    )
)
_TERRITORY_LISTS = frozenset({*_UNIT_LISTS, "directOwnershipTerritories", "alliedOwnershipTerritories"})
_GROUPS = frozenset({"controlled", "controlledNoWater", "original", "originalNoWater", "all", "map", "enemy"})
_PLAYER_RULES = frozenset(
    {
        "movementRestrictionType",
        "movementRestrictionTerritories",
        "placementAnyTerritory",
        "placementAnySeaZone",
        "placementCapturedTerritory",
        "placementInCapitalRestricted",
        "placementPerTerritory",
        "maxPlacePerTerritory",
        "unlimitedProduction",
        "dominatingFirstRoundAttack",
        "negateDominatingFirstRoundAttack",
    }
)


def check(subject: CheckedGame) -> None:
    for kind in ("RulesAttachment", "TriggerAttachment", "PoliticalActionAttachment", "UserActionAttachment"):
        for loaded in subject.sound(kind):
            if "conditionType" in loaded.given:
                _check_how_many(subject, loaded)
    for loaded in subject.sound("RulesAttachment"):
        for option in _TERRITORY_LISTS.intersection(loaded.given):
            source, value = loaded.given[option][-1]
            _check_territory_list(subject, loaded, value, source.at)
        _check_idle_options(subject, loaded)
    paying = next((each for each in subject.every("RulesAttachment") if _is_paying_objective(each)), None)
    if paying and not subject.may_be_on("National Objectives"):
        message = 'No objective pays, because the property "National Objectives" is off.'
        subject.add_switched_off(paying.source.at, message, "National Objectives")


def _is_paying_objective(loaded: CheckedAttachment) -> bool:
    return loaded.name.startswith("objectiveAttachment") and loaded.number("objectiveValue") != 0


def _check_how_many(subject: CheckedGame, loaded: CheckedAttachment) -> None:
    least = whole_number(loaded.text("conditionType").partition("-")[0]) or 0
    listed = len(loaded.names("conditions"))
    if 0 < listed < least and not subject.is_changed(loaded, "conditions", "conditionType"):
        message = f"conditionType asks for {least} conditions to hold, out of only {listed}."
        subject.add(loaded.at("conditionType"), "never-true", Impact.SUSPECT, message, "Lower it, or write AND.")


def _check_territory_list(subject: CheckedGame, loaded: CheckedAttachment, value: OptionValue, at: Position) -> None:
    option, items = value.spec.name, value.reading.items
    count = whole_number(items[0])
    rest = items[1:] if count is not None or items[0] == "each" else items
    group = next((item for item in rest if item in _GROUPS), None)
    if count is not None and items[0] in subject.names.declared["territory"] and not loaded.given[option][-1][0].count:
        message = f'The engine reads "{count}" at the start of {option} as a count, not as the territory of that name.'
        subject.add(at, "territory-list", Impact.SUSPECT if rest else Impact.CRASH, message, "Give the count in count.")
    elif not rest:
        message = f"{option} has a count and no territory."
        subject.add(at, "territory-list", Impact.CRASH, message, "List the territories in value.")
    elif group and len(rest) > 1:
        effect = Impact.CRASH if len(items) == 2 and items[1] == group else Impact.IGNORED
        message = f'{option} mixes "{group}" with other items, which the engine cannot do.'
        subject.add(at, "territory-list", effect, message, "Make two conditions of it.")
    elif not group and count is not None and count > len(set(rest)) and not subject.is_changed(loaded, option):
        message = f"{option} asks for {count} territories, out of only {len(set(rest))}."
        hint = "Lower the count. It counts territories; unitPresence counts units."
        subject.add(at, "never-true", Impact.SUSPECT, message, hint)


def _check_idle_options(subject: CheckedGame, loaded: CheckedAttachment) -> None:
    given = loaded.given

    def idle(option: str, reason: str, hint: str) -> None:
        subject.add(loaded.at(option), "idle-option", Impact.IGNORED, f"{option} does nothing {reason}.", hint)

    if (
        "unitPresence" in given
        and given.keys().isdisjoint(_UNIT_LISTS)
        and not subject.is_changed(loaded, *_UNIT_LISTS)
    ):
        idle("unitPresence", "without a list of territories to look in", "Add directPresenceTerritories or the like.")
    is_unused = loaded.name not in subject.names.used["condition"]
    if "objectiveValue" in given and is_unused and loaded.number("objectiveValue") and not _is_paying_objective(loaded):
        idle("objectiveValue", f'in "{loaded.name}"', "Only a name that starts with objectiveAttachment pays.")
    if loaded.name != "rulesAttachment" and not _PLAYER_RULES.isdisjoint(given):
        option = next(name for name in given if name in _PLAYER_RULES)
        idle(option, f'in "{loaded.name}"', "Move it to the attachment named rulesAttachment.")
    for option in ("atWarPlayers", "techs"):
        if option in given and whole_number(fields_of(loaded.text(option))[0]) is None:
            message = f'With no count, {option} means "none of these".'
            hint = 'Add count="1" for any of them, or count="0" if you mean none.'
            subject.add(loaded.at(option), "missing-count", Impact.SUSPECT, message, hint)
