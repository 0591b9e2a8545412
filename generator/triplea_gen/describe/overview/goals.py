"""What a game rewards, with the territories that each reward is about."""

import re

from triplea_gen.describe.overview.plain_text import plain_paragraphs
from triplea_gen.game.compiled import CompiledGame, Entry
from triplea_gen.game.model import Attachment
from triplea_gen.game.texts import objectives_prefix


def inherited_objectives(compiled: CompiledGame) -> list[Entry]:
    """The objectives that only the XML and its objectives tab know of, in the tab's order."""
    entries, game = compiled.rulebook.entries, compiled.game
    told = {name for entry in entries for name in (*entry.conditions, *entry.triggers, *entry.helpers)}
    conditions = {each.name: each for each in game.attachments if each.kind in ("RulesAttachment", "TriggerAttachment")}
    territories = {territory.name for territory in game.territories}
    tab = {key: index for index, key in enumerate(compiled.texts.objectives)}

    def key_of(attachment: Attachment) -> str:
        return f"{objectives_prefix(game.name)}{attachment.attach_to};{attachment.name}"

    found = []
    for each in sorted(game.attachments, key=lambda each: tab.get(key_of(each), len(tab))):
        if each.name in conditions and each.name not in told:
            text = compiled.texts.objectives.get(key_of(each), "")
            pay = each.value("objectiveValue") or ""
            worth = int(pay) if re.fullmatch(r"-?\d{1,9}", pay) else 0
            if text or worth:
                named = [name for name in _names_under(each, conditions) if name in territories]
                label = re.sub(r"^[a-z]+Attat?chment_?", "", each.name).replace("_", " ") or each.name
                plain = " ".join(plain_paragraphs(text))
                found.append(Entry("objectives", each.attach_to, label, plain, worth=worth, territories=named))
    return found


def _names_under(attachment: Attachment, conditions: dict[str, Attachment]) -> list[str]:
    names: dict[str, None] = {}
    seen, waiting = {attachment.name}, [attachment]
    while waiting:
        for option in waiting.pop().options:
            parts = option.value.split(":")
            if option.name.endswith("Territories"):
                names |= dict.fromkeys(parts)
            elif option.name in ("conditions", "trigger"):
                waiting += [conditions[name] for name in parts if name in conditions and name not in seen]
                seen.update(parts)
    return list(names)
