"""Share out the triggers that are only ever called, so that TripleA 1.9 finds them quickly.

For each call that it reads or makes, 1.9 goes through the players in order and hashes every trigger of each, until it
has the right one. With a thousand triggers that is most of the loading time. Dealt out from the last player to the
first, a trigger is on the first player that has any when its caller is read.
"""

from math import ceil

from triplea_gen.game.model import Attachment
from triplea_gen.lower.context import Lowering, option

_FEW = 200  # So many cost next to nothing, and are easier to read where they belong.
_ABOUT_NOBODY = {"conditions", "conditionType", "invert", "uses", "activateTrigger"}


def spread_called_triggers(lowering: Lowering, made: list[Attachment]) -> None:
    """Call once the attachments are in their final order. `made` are the compiler's own triggers."""
    attachments, players = lowering.game.attachments, lowering.game.players
    options = (each for attachment in attachments for each in attachment.options)
    changed = {name for each in options if each.name == "playerAttachmentName" for name in each.text.split(":")}
    movable = {each.name for each in made if each.value("uses") == "0" and not each.value("when")} - changed
    called = [each for each in attachments if each.name in movable]
    if len(called) <= _FEW:
        return
    share = ceil(len(called) / len(players))
    for index, trigger in enumerate(called):
        names = {each.name for each in trigger.options}
        if "players" not in names and not names <= _ABOUT_NOBODY:
            trigger.options.append(option("players", trigger.attach_to, trigger.at))
        trigger.attach_to = players[-1 - index // share].name
