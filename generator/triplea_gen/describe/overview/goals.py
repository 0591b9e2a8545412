"""What a game rewards, with the territories that each reward is about."""

from triplea_gen.describe.overview.plain_text import plain_paragraphs
from triplea_gen.game.compiled import CompiledGame, Entry
from triplea_gen.game.loaded import LoadedAttachment, LoadedGame
from triplea_gen.game.loaded.triggers import players_of
from triplea_gen.game.model import Attachment
from triplea_gen.game.texts import objectives_prefix
from triplea_gen.game.values import MONEY
from triplea_gen.language.nouns import label_of_attachment


def inherited_objectives(compiled: CompiledGame) -> list[Entry]:
    """The objectives that only the XML and its objectives tab know of, in the tab's order."""
    entries, game = compiled.rulebook.entries, compiled.game
    told = {name for entry in entries for name in (*entry.conditions, *entry.triggers, *entry.helpers)}
    on_the_tab = {key.rpartition(";")[2] for key in compiled.texts.objectives}
    if not any(_may_be_a_goal(each, on_the_tab) for each in game.attachments if each.name not in told):
        return []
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
            worth = each.number("objectiveValue") or _paid_by(each, is_on_the_tab=bool(text))
            if text or worth:
                named = [name for name in _names_under(each, conditions) if name in territories]
                label = label_of_attachment(each.name, each.target)
                plain = " ".join(plain_paragraphs(text))
                entry = Entry("objectives", each.target, label, plain, worth=worth, territories=named)
                entry.pays_for_each = any(value.fields[:1] == ["each"] for _, value in each.in_order)
                (entry.triggers if each.kind == "TriggerAttachment" else entry.conditions).append(each.name)
                found.append(entry)
    return found


def _may_be_a_goal(attachment: Attachment, on_the_tab: set[str]) -> bool:
    """A quick look, which spares a variant that has only rules of its own the loading of every trigger."""
    pays = any(option.name in ("objectiveValue", "resourceCount") for option in attachment.options)
    return pays or attachment.name in on_the_tab


def _paid_by(trigger: LoadedAttachment, *, is_on_the_tab: bool) -> int:
    """An objective that the engine cannot test by itself is a trigger that pays its holder when income is collected."""
    pays_its_holder = trigger.text("resource") == MONEY and players_of(trigger) == [trigger.target]
    is_with_income = "when" not in trigger and "conditions" in trigger and trigger.number("uses", -1) != 0
    return trigger.number("resourceCount") if pays_its_holder and (is_on_the_tab or is_with_income) else 0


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
