"""Share a large game's triggers out among its players, so that it loads and plays quickly.

To find the trigger that an `activateTrigger` line names, the engine goes through the players in order and hashes every
trigger that each has so far. It does so on every call, and 1.9 does so while loading too. So the file fills the last
player first, which keeps each search short while it loads, and ends with the busiest triggers, on the first player.
"""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence

from triplea_gen.compiler.context import Lowering, option
from triplea_gen.compiler.raw import in_dependency_order
from triplea_gen.game.loaded.terrain_reads import terrain_reads
from triplea_gen.game.model import Attachment

FEW_CALLS = 400  # Up to here, the search costs too little to move triggers away from the players that they concern.
_NEEDS_NO_PLAYER = {
    *("conditions", "conditionType", "invert", "chance", "when", "uses", "activateTrigger", "relationshipChange"),
    *("changeOwnership", "territories", "territoryProperty", "unitType", "unitProperty", "productionRule"),
}


def spread(lowering: Lowering, generated: Collection[Attachment]) -> None:
    """Reorder the game's attachments, which are in dependency order, and give the generated triggers new holders."""
    game = lowering.game
    if any(read.unready or read.missed for read in terrain_reads(game)):
        game.attachments.sort(key=lambda each: each.kind != "TerritoryAttachment")  # These name no other attachment.
    calls = {id(each): _called_by(each) for each in game.attachments}
    if not generated or sum(map(len, calls.values())) <= FEW_CALLS:
        return
    movable = {id(each) for each in generated}
    runs = _runs_in_a_round(game.attachments, calls)
    dispatchers = {each.name for each in generated if any(runs[name] > runs[each.name] for name in calls[id(each)])}

    def place_in_file(attachment: Attachment) -> tuple[int, int]:
        if id(attachment) in movable or calls[id(attachment)]:
            return (2, 0) if attachment.name in dispatchers else (1, runs[attachment.name])
        return (3, 0) if attachment.name.startswith("conditionAttachment") else (0, 0)

    game.attachments.sort(key=place_in_file)
    game.attachments = in_dependency_order(lowering)
    triggers = [each for each in game.attachments if id(each) in movable]
    for index, trigger in enumerate(reversed(triggers)):
        if needs_a_player(trigger):
            trigger.options.append(option("players", trigger.attach_to, trigger.at))
        trigger.attach_to = game.players[index * len(game.players) // len(triggers)].name


def needs_a_player(trigger: Attachment) -> bool:
    """It acts for the player that holds it."""
    names = {each.name for each in trigger.options}
    return "players" not in names and not names <= _NEEDS_NO_PLAYER


def _called_by(attachment: Attachment) -> list[str]:
    return [each.text.partition(":")[0] for each in attachment.options if each.name == "activateTrigger"]


def _runs_in_a_round(attachments: Sequence[Attachment], calls: Mapping[int, list[str]]) -> Counter[str]:
    """At most: as if every condition held."""
    runs: Counter[str] = Counter()
    for attachment in reversed(attachments):
        runs[attachment.name] += [each.name for each in attachment.options].count("when")
        for name in calls[id(attachment)]:
            runs[name] += runs[attachment.name]
    return runs
