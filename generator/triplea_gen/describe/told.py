"""One rule as players are told it. The account, the objectives tab, buttons and `diff` all take it from here."""

from functools import cached_property

from triplea_gen.diagnostics.findings import NOWHERE
from triplea_gen.game.account import Told
from triplea_gen.game.compiled import CompiledGame, Entry
from triplea_gen.game.model import Property
from triplea_gen.game.values import whole_number
from triplea_gen.language.nouns import label_of_attachment, sum_in

_ACTIONS = ("UserActionAttachment", "PoliticalActionAttachment")


class Teller:
    def __init__(self, compiled: CompiledGame) -> None:
        self.game, self.currency = compiled.game, compiled.rulebook.currency

    def tell(self, entry: Entry) -> Told:
        names, label = [*entry.triggers, *entry.conditions], label_of_attachment(entry.label)
        told = Told(label, entry.text, entry.status, entry.differs, self._worth(entry), entry.is_inherited, names)
        if option := _needed_option(entry):
            setting = self._settings.get(option)
            if setting is None or (setting.value or "").lower() != "true":
                _switched_off(told, option, can_be_ticked=bool(setting and setting.editable))
        return told

    @cached_property
    def _settings(self) -> dict[str, Property]:
        return {each.name: each for each in self.game.properties}

    @cached_property
    def _action_costs(self) -> dict[tuple[str, str], int]:
        actions = (each for each in self.game.attachments if each.kind in _ACTIONS)
        return {(each.attach_to, each.name): whole_number(each.value("costPU") or "") or 0 for each in actions}

    def _worth(self, entry: Entry) -> str:
        costs = {self._action_costs.get(action, 0) for action in entry.actions}
        price = sum_in(max(costs), self.currency) if len(costs) == 1 and max(costs) else ""
        if price and price not in f"{entry.text} {entry.differs}":
            return f"costs {price}"
        if not entry.worth or entry.section not in ("objectives", "points"):
            return ""
        if entry.section == "points":
            return sum_in(entry.worth, "points")
        return sum_in(entry.worth, self.currency) + (" each" if entry.pays_for_each else "")


def _needed_option(entry: Entry) -> str | None:
    """The game option without which the engine passes over this entry. An action's triggers fire whatever is set."""
    if entry.section == "politics":
        return "Use Politics"
    if entry.section == "objectives" and entry.conditions and entry.worth:
        return "National Objectives"
    is_raw_victory = entry.section == "victory" and entry.at == NOWHERE  # An option of its own may try it.
    return "Use Triggers" if entry.triggers and entry.section != "actions" and not is_raw_victory else None


def _switched_off(told: Told, option: str, *, can_be_ticked: bool) -> None:
    if can_be_ticked:
        told.text = f"{told.text} It applies only if “{option}” is ticked before the game.".strip()
    else:
        told.status = "players"
        told.differs = f"TripleA does not apply this, because “{option}” is off in this game. Apply it in edit mode."
