"""Share a large game's triggers out among its players, so that it loads and plays quickly.

To find the trigger that an `activateTrigger` line names, the engine goes through the players in order, looks at every
attachment that each has so far, and hashes the triggers. It does so on every call, and 1.9 does so while loading too.
So the first players hold only the few busy triggers, and the last holds the conditions. The other triggers fill the
players from the last one up, each beside its caller: a search during loading then ends in the player being filled.
"""

from collections.abc import Collection, Iterator, Sequence

from triplea_gen.compiler.context import Lowering, option
from triplea_gen.compiler.raw import in_dependency_order
from triplea_gen.compiler.traffic import called_by, searches_in_a_round
from triplea_gen.game.loaded.terrain_reads import terrain_reads
from triplea_gen.game.model import Attachment

FEW_CALLS = 400  # Up to here, the search costs too little to move triggers away from the players that they concern.
_BUSY = 0.4  # Searches in a round.
_HUGE = 1e9  # A trigger counts once for each way to reach it, which can multiply.
_PLAYERS_TO_A_BUSY_ONE = 4
_NEEDS_NO_PLAYER = {
    *("conditions", "conditionType", "invert", "chance", "when", "uses", "activateTrigger", "relationshipChange"),
    *("changeOwnership", "territories", "territoryProperty", "unitType", "unitProperty", "productionRule"),
}
_ASKS_ABOUT_ITS_HOLDER = {"atWarPlayers", "techs"}


def spread(lowering: Lowering, triggers: Collection[Attachment], conditions: Collection[str]) -> None:
    """Give these generated triggers and conditions new holders. The game's attachments are in dependency order."""
    game = lowering.game
    if any(read.unready or read.missed for read in terrain_reads(game)):
        game.attachments.sort(key=lambda each: each.kind != "TerritoryAttachment")  # These name no other attachment.
    if not triggers or sum(len(called_by(each)) for each in game.attachments) <= FEW_CALLS:
        return
    searches, players = searches_in_a_round(game), [each.name for each in game.players]
    movable = {id(each) for each in triggers}
    busy = sorted((each for each in triggers if searches[each.name] >= _BUSY), key=lambda each: -searches[each.name])
    busy_names = {each.name for each in busy}
    _put_busy_rules_last(lowering, movable, busy_names)
    quiet = [each for each in game.attachments if id(each) in movable and each.name not in busy_names]
    in_front = max(len(players) // _PLAYERS_TO_A_BUSY_ONE, 1)
    shares = [*_dealt(busy, players[:in_front], growing=True), *_dealt(quiet, players[in_front:][::-1] or players)]
    for trigger, holder in shares:
        _move(trigger, holder, needs_a_player(trigger))
    for condition in game.attachments:
        if condition.name in conditions:
            names = {each.name for each in condition.options}
            if names.isdisjoint(_ASKS_ABOUT_ITS_HOLDER):
                is_about_players = any(name.endswith("Territories") for name in names)
                _move(condition, players[-1], is_about_players and "players" not in names)


def needs_a_player(trigger: Attachment) -> bool:
    """It acts for the player that holds it."""
    names = {each.name for each in trigger.options}
    return "players" not in names and not names <= _NEEDS_NO_PLAYER


def _put_busy_rules_last(lowering: Lowering, movable: set[int], busy: set[str]) -> None:
    """Every search goes through the busy triggers that are loaded so far. A rule's parts come just before it."""
    game = lowering.game
    size: dict[str, float] = {}
    busy_size: dict[str, float] = {}
    for each in game.attachments:
        called = called_by(each)
        size[each.name] = min(1 + sum(size.get(name, 0) for name in called), _HUGE)
        busy_size[each.name] = min((each.name in busy) + sum(busy_size.get(name, 0) for name in called), _HUGE)

    def place_in_file(attachment: Attachment) -> tuple[int, float]:
        name = attachment.name
        if size[name] > 1 and not (id(attachment) in movable and "__" in name):
            return 1, busy_size[name] / size[name]
        is_a_part = id(attachment) in movable or name.startswith("conditionAttachment")
        return (2, 0) if is_a_part else (0, 0)

    game.attachments.sort(key=place_in_file)
    game.attachments = in_dependency_order(lowering)


def _dealt(
    triggers: Sequence[Attachment], players: Sequence[str], growing: bool = False
) -> Iterator[tuple[Attachment, str]]:
    """A run of the triggers for each player. With `growing`, the first runs are the shortest."""
    for index, trigger in enumerate(triggers):
        yield trigger, players[int((index / len(triggers)) ** (0.5 if growing else 1) * len(players))]


def _move(attachment: Attachment, holder: str, names_the_old_one: bool) -> None:
    if names_the_old_one and holder != attachment.attach_to:
        attachment.options.append(option("players", attachment.attach_to, attachment.at))
    attachment.attach_to = holder
