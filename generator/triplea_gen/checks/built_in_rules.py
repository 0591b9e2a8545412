"""The engine's own rules look some things up by a fixed name, or take a number on trust, and throw in play."""

from collections import Counter

from triplea_gen.checks.checked_game import CheckedGame
from triplea_gen.checks.steps import delegate_kinds
from triplea_gen.diagnostics.findings import Impact

_FREE_UNITS = "Production Per Valued Territory Restricted"
_CLASSIC_POWERS = {"Russians", "Germans", "British", "Japanese", "Americans"}


def check(subject: CheckedGame) -> None:
    kinds = delegate_kinds(subject)
    players_of: dict[str | None, set[str | None]] = {}
    for step in subject.game.steps:
        players_of.setdefault(kinds.get(step.delegate), set()).add(step.player)
    if "EndRoundDelegate" in players_of:
        _check_classic_victory(subject)
    _check_two_if_by_sea(subject)
    _check_free_units(subject, players_of.get("NoPUPurchaseDelegate", set()))
    if subject.traits.refuses_repeated_buying_rules:
        _check_rules_added_twice(subject)


def _check_classic_victory(subject: CheckedGame) -> None:
    """A game of just these five players is taken for the classic one, whose capitals decide it."""
    if subject.names.declared["player"].keys() != _CLASSIC_POWERS or subject.is_on("WW2V2") or subject.is_on("WW2V3"):
        return
    seated = {subject.names.meant("player", each.text("capital")) for each in subject.every("TerritoryAttachment")}
    for player in subject.game.players:
        if player.optional and player.name not in seated:
            message = (
                f"With these five players the engine looks at each capital every round, and {player.name} has none."
            )
            subject.add(player.at, "no-capital", Impact.CRASH, message, 'Give it one, or set the property "WW2V3".')


def _check_two_if_by_sea(subject: CheckedGame) -> None:
    """That game's own end of turn looks at the capitals of two players, by name."""
    used = {step.delegate for step in subject.game.steps}
    for delegate in subject.game.delegates:
        if delegate.name in used and delegate.java_class.endswith("twoIfBySea.delegate.EndTurnDelegate"):
            seated = {each.text("capital") for each in subject.every("TerritoryAttachment")}
            if lacking := sorted({"British", "Japanese"} - seated):
                message = f'This delegate looks for the capital of a player named "{lacking[0]}", and there is none.'
                hint = "Use games.strategy.triplea.delegate.EndTurnDelegate."
                subject.add(delegate.at, "built-in-name", Impact.CRASH, message, hint)


def _check_free_units(subject: CheckedGame, players: set[str | None]) -> None:
    """A player who buys without money gets infantry, unless its rules name other units."""
    if (
        not subject.is_on(_FREE_UNITS)
        or "infantry" in subject.names.declared["unit"].keys() | subject.names.used["unit"]
    ):
        return
    for player in filter(None, players):
        rules = subject.attachment("player", player, "rulesAttachment")
        if not rules or "productionPerXTerritories" not in rules:
            message = f'With "{_FREE_UNITS}" on, the engine looks for a unit named "infantry", which this game lacks.'
            hint = (
                "Give each player with a NoPUPurchaseDelegate step productionPerXTerritories, or turn the property off."
            )
            subject.add(subject.properties[_FREE_UNITS].at, "built-in-name", Impact.CRASH, message, hint)


def _check_rules_added_twice(subject: CheckedGame) -> None:
    """Triggers that fire together each look whether a frontier lacks the rule before any of them adds it."""
    triggers = [each for each in subject.sound("TriggerAttachment") if "productionRule" in each]
    edits = [value.text for each in triggers for _, value in each.given["productionRule"]]
    always_listed = {f"{each.name}:{rule.name}" for each in subject.game.production_frontiers for rule in each.rules}
    always_listed -= {edit.replace(":-", ":") for edit in edits if ":-" in edit}
    added: Counter[tuple[object, ...]] = Counter()
    for trigger in triggers:
        # Only triggers that are sure to fire together count: other pairs may exclude each other.
        test = frozenset(trigger.names("conditions")), trigger.text("conditionType"), trigger.flag("invert")
        moments = [value.text for _, value in trigger.kept("when")] or [f"the purchase of {trigger.target}"]
        is_called = trigger.name in subject.names.used["trigger"]
        for option, value in trigger.given["productionRule"]:
            if ":-" in value.text or value.text in always_listed:
                continue
            for moment in [trigger.name] if is_called else dict.fromkeys(moments):
                added[value.text, moment, test] += 1
                if added[value.text, moment, test] > 1:
                    frontier, rule = value.fields
                    message = f'"{rule}" is added to the frontier "{frontier}" twice at one moment.'
                    subject.add(option.at, "rule-added-twice", Impact.CRASH, message, "Add it once.")
