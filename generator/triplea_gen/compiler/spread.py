"""Share a large game's triggers out among its players, so that it loads and plays quickly.

To find the trigger that an `activateTrigger` line names, the engine goes through the players in order and hashes every
trigger that each has so far. It does so on every call, and 1.9 does so while loading too. So the file fills the last
player first, which keeps each search short while it loads, and ends with the busiest triggers, on the first player.
"""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence

from triplea_gen.compiler.context import Lowering, option
from triplea_gen.compiler.raw import in_dependency_order
from triplea_gen.game.loaded.terrain_reads import terrain_reads
from triplea_gen.game.model import Attachment

FEW_CALLS = 400  # Up to here, the search costs too little to move triggers away from the players that they concern.
_FEWER_IN_FRONT = 2 / 3  # As a power: the first players get smaller shares, since every search goes through theirs.
_OFTEN, _ONCE_IN_A_GAME = 1 / 4, 1 / 1000  # Guesses at how often a trigger's conditions hold.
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
    for each in game.attachments:  # A caller must stand after the triggers that it calls.
        runs[each.name] = max([runs[each.name], *(runs[name] for name in calls[id(each)])])

    def place_in_file(attachment: Attachment) -> tuple[int, float]:
        if id(attachment) in movable or calls[id(attachment)]:
            return 1, runs[attachment.name]
        return (3, 0) if attachment.name.startswith("conditionAttachment") else (0, 0)

    game.attachments.sort(key=place_in_file)
    game.attachments = in_dependency_order(lowering)
    triggers = [each for each in game.attachments if id(each) in movable]
    for index, trigger in enumerate(reversed(triggers)):
        if needs_a_player(trigger):
            trigger.options.append(option("players", trigger.attach_to, trigger.at))
        trigger.attach_to = game.players[int((index / len(triggers)) ** _FEWER_IN_FRONT * len(game.players))].name


def needs_a_player(trigger: Attachment) -> bool:
    """It acts for the player that holds it."""
    names = {each.name for each in trigger.options}
    return "players" not in names and not names <= _NEEDS_NO_PLAYER


def _called_by(attachment: Attachment) -> list[str]:
    return [each.text.partition(":")[0] for each in attachment.options if each.name == "activateTrigger"]


def _runs_in_a_round(attachments: Sequence[Attachment], calls: Mapping[int, list[str]]) -> dict[str, float]:
    """A guess at how often each is looked for."""
    runs: dict[str, float] = defaultdict(float)
    always = {each.name for each in attachments if each.name.startswith("conditionAttachment_always_")}
    for attachment in reversed(attachments):
        runs[attachment.name] += [each.name for each in attachment.options].count("when")
        if not calls[id(attachment)]:
            continue
        odds = 1 if attachment.value("conditions") in always else _OFTEN
        if (attachment.value("playerAttachmentName") or "").startswith("conditionAttachment_done_"):
            odds = _ONCE_IN_A_GAME
        for name in calls[id(attachment)]:
            runs[name] += runs[attachment.name] * odds
    return runs
