"""Political and player actions in the plain language. Each stands only if lowering it gives the action back."""

import re
from contextlib import suppress

from triplea_gen.game.values import MONEY
from triplea_gen.importer.conditions import Conditions, Unsayable
from triplea_gen.importer.stock import Plain, Stock, StockOptions, one_or_list, without_empty
from triplea_gen.importer.triggers import activated, relationship_changes
from triplea_gen.language.tree.nodes import Text

_CLASSES = {"politics": "PoliticalActionAttachment", "actions": "UserActionAttachment"}


def actions(stock: Stock, conditions: Conditions) -> Plain:
    sections: Plain = {}
    for section, kind in _CLASSES.items():
        for key in stock.free(kind, kind[0].lower() + kind[1:]):
            options = stock.options(key)
            with suppress(Unsayable):
                entry = _action(stock, conditions, section, key.holder, options)
                is_shared = stock.times_defined[key.name] > 1
                label = Text(f"{key.name} of {key.holder}" if is_shared else key.name, options.at)
                sections.setdefault(section, {})[label] = ({"name": key.name} if is_shared else {}) | entry
                stock.say(key, section, label)
    return sections


def _action(stock: Stock, conditions: Conditions, section: str, holder: str, options: StockOptions) -> Plain:
    condition = conditions.combination(options)
    if condition and options.take_flag("invert"):
        condition = {"not": condition}
    if section == "politics":
        lines = options.take_lines("relationshipChange")
        changes = relationship_changes([[*line[:2], Text("any"), *line[2:]] for line in lines])
        effects = without_empty({"relationship": one_or_list(changes)})
    else:
        effects = without_empty({"activate": activated(options.take_lines("activateTrigger"))})
    entry = {
        "by": holder,
        "text_key": options.take("text"),
        "when": condition,
        "do": effects,
        "cost": _cost(options),
        "chance": _chance(options),
        "tries": None if options.take("attemptsPerTurn", ["1"]) else options.take_number("attemptsPerTurn", least=2),
        "accepted_by": one_or_list(options.take_names("actionAccept", stock.players) or ()),
    }
    if options.left or not (effects and entry["text_key"]):
        raise Unsayable
    return without_empty(entry)


def _cost(options: StockOptions) -> Text | None:
    in_money = options.peek("costResources")
    if in_money and (amount := re.fullmatch(f"([0-9]+):{MONEY}", in_money)):
        options.take("costResources")
        return Text(amount[1], in_money.at)
    cost = options.take_number("costPU", least=0)
    return None if cost == "0" else cost


def _chance(options: StockOptions) -> Text | None:
    chance = options.take("chance")
    if chance and not re.fullmatch("[0-9]{1,3}:[0-9]{1,3}", chance):
        raise Unsayable
    return Text(chance.replace(":", " in "), chance.at) if chance and chance != "1:1" else None
