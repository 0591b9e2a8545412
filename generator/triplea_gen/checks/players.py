"""What a playing power needs: a seat, its allies, a capital and money."""

from collections import Counter

from triplea_gen.checks.checked_game import CheckedAttachment, CheckedGame
from triplea_gen.checks.steps import delegate_kinds
from triplea_gen.diagnostics.findings import Impact
from triplea_gen.diagnostics.prose import spoken_list
from triplea_gen.game.values import MONEY

_TYPES = ("Human", "AI", "DoesNothing")
_CAPITALS_NEEDED = "retainCapitalProduceNumber"


def check(subject: CheckedGame) -> None:
    for player in subject.game.players:
        if player.default_type not in (None, *_TYPES):
            message = f'defaultType takes {spoken_list(_TYPES, "or")}, not "{player.default_type}".'
            subject.add(player.at, "bad-attribute", Impact.IGNORED, message, "Correct it, or a human gets the seat.")
    _check_alliances(subject)
    _check_capitals_and_money(subject)


def _check_alliances(subject: CheckedGame) -> None:
    """An alliance is declared by being named, so a slip in its name leaves a player alone and at war."""
    members = Counter(each.alliance for each in subject.game.alliances)
    large = [name for name, count in members.items() if count > 1]
    for each in subject.game.alliances:
        name = each.alliance
        near = members[name] == 1 and not name[-1:].isdigit() and subject.names.nearest(name, large, 0.85)
        if near and abs(len(near) - len(name)) < 2 and name != each.player:
            message = f'{each.player} is the only member of the alliance "{name}".'
            subject.add(each.at, "lone-alliance", Impact.SUSPECT, message, f'Did you mean "{near}"?')


def _check_capitals_and_money(subject: CheckedGame) -> None:
    game, names = subject.game, subject.names
    kinds = delegate_kinds(subject)
    earners = {step.player for step in game.steps if kinds.get(step.delegate) == "EndTurnDelegate"}
    buyers = {step.player for step in game.steps if kinds.get(step.delegate) == "PurchaseDelegate"}
    money_is_named = MONEY in names.declared["resource"] or names.is_reported("resource", MONEY)
    if earners | buyers and not money_is_named:
        message = 'The game has no resource "PUs", in which the engine counts income.'
        subject.add(game.at, "no-money", Impact.CRASH, message, "Declare it, even if nothing costs any.")
    territories = subject.every("TerritoryAttachment")
    seated = {names.meant("player", each.text("capital")) for each in territories if "capital" in each}
    if not seated <= names.declared["player"].keys():
        return
    seated |= {name for name in names.guesses("player") if name not in names.used["player"]}
    has_income = {each.target for each in territories if each.number("production")}
    landowners = {owner.player for owner in game.owners if owner.territory in has_income}
    for player in game.players:
        if player.name in seated:
            continue
        settings = subject.attachment("player", player.name, "playerAttachment")
        if not player.optional and (player.name in earners | buyers or _can_be_liberated(subject, player.name)):
            message = f"{player.name} has no capital."
            hint = 'Set capital on one of its territories, or make the player optional="true".'
            subject.add(player.at, "no-capital", Impact.CRASH, message, hint)
        elif settings and player.name in earners & landowners and _needs_a_capital(subject, settings):
            message = f"{player.name} has a playerAttachment and no capital, so it never collects income."
            subject.add(settings.source.at, "no-income", Impact.SUSPECT, message, f"Set {_CAPITALS_NEEDED} to 0.")


def _can_be_liberated(subject: CheckedGame, player: str) -> bool:
    """An ally who retakes a player's land makes the engine look for that player's capital."""
    game = subject.game
    first_owners = {owner.territory: owner.player for owner in game.owners}
    for territory in subject.every("TerritoryAttachment"):
        if named := territory.text("originalOwner") or territory.text("occupiedTerrOf"):
            first_owners[territory.target] = named
    alliances = {each.alliance for each in game.alliances if each.player == player}
    allies = {each.player for each in game.alliances if each.alliance in alliances}
    types = subject.every("RelationshipTypeAttachment")
    allied_types = {each.target for each in types if each.text("archeType").lower() == "allied"}
    for pair in game.relationships:
        if player in (pair.first, pair.second):
            both = {pair.first, pair.second}
            allies = allies | both if pair.type in allied_types else allies - both
    kinds = delegate_kinds(subject)
    movers = {step.player for step in game.steps if kinds.get(step.delegate) == "MoveDelegate"}
    return player in first_owners.values() and not movers.isdisjoint(allies | {player})


def _needs_a_capital(subject: CheckedGame, settings: CheckedAttachment) -> bool:
    is_settled = not settings.faulty and not subject.is_changed(settings, _CAPITALS_NEEDED)
    return is_settled and settings.number(_CAPITALS_NEEDED, 1) > 0
