"""What a game rewards, with the territories that each reward is about."""

import re

from triplea_gen.describe.overview.plain_text import plain_paragraphs
from triplea_gen.game.compiled import CompiledGame, Entry
from triplea_gen.game.loaded import LoadedAttachment, LoadedGame
from triplea_gen.game.texts import objectives_prefix


def inherited_objectives(compiled: CompiledGame) -> list[Entry]:
    """The objectives that only the XML and its objectives tab know of, in the tab's order."""
    entries, game = compiled.rulebook.entries, compiled.game
    told = {name for entry in entries for name in (*entry.conditions, *entry.triggers, *entry.helpers)}
    every = LoadedGame(game).every_written("RulesAttachment", "TriggerAttachment")
    conditions = {each.name: each for each in every}
    territories = {territory.name for territory in game.territories}
    tab = {key: index for index, key in enumerate(compiled.texts.objectives)}

    def key_of(attachment: LoadedAttachment) -> str:
        return f"{objectives_prefix(game.name)}{attachment.target};{attachment.name}"

    found = []
    for each in sorted(every, key=lambda each: tab.get(key_of(each), len(tab))):
        if each.name not in told:
            text = compiled.texts.objectives.get(key_of(each), "")
            worth = each.number("objectiveValue")
            if text or worth:
                named = [name for name in _names_under(each, conditions) if name in territories]
                label = re.sub(r"^[a-z]+Attat?chment_?", "", each.name).replace("_", " ") or each.name
                plain = " ".join(plain_paragraphs(text))
                found.append(Entry("objectives", each.target, label, plain, worth=worth, territories=named))
    return found


def _names_under(attachment: LoadedAttachment, conditions: dict[str, LoadedAttachment]) -> list[str]:
    names: dict[str, None] = {}
    seen, waiting = {attachment.name}, [attachment]
    while waiting:
        for _, value in waiting.pop().in_order:
            if value.spec.name.endswith("Territories"):
                names |= dict.fromkeys(value.fields)
            elif value.spec.name in ("conditions", "trigger"):
                waiting += [conditions[name] for name in value.fields if name in conditions and name not in seen]
                seen.update(value.fields)
    return list(names)
