"""All that the engine holds about a game, as plain data.

Order is kept where the engine keeps it (steps, players, list options), and dropped where it cannot matter. Attachment
fields carry the engine's own names, which differ a little between versions, so compare dumps from one engine.
"""

from collections.abc import Callable
from functools import cache
from typing import Any

from triplea_gen.engine.dialects import amounts_by_name, dialect
from triplea_gen.engine.java import Java, class_of, each, engine_class, java_class, peek, saved_fields
from triplea_gen.engine.snapshot import held_units, name_of, stacks_of

_IDENTITY_FIELDS = ("data", "gameData", "attachedTo", "name")
_BOOKKEEPING = ("GAME_UUID", "GameHasBeenSaved")
_EMPTY: tuple[object, ...] = (None, [], {})


def dump_game(data: Java) -> dict[str, Any]:
    board = data.getMap()
    territories = each(board.getTerritories())
    players = each(data.getPlayerList().getPlayers())
    holders = {
        "territory": territories,
        "player": players,
        "unitType": list(data.getUnitTypeList()),
        "resource": each(data.getResourceList().getResources()),
        "relationship": each(data.getRelationshipTypeList().getAllRelationshipTypes()),
        "territoryEffect": each(data.getTerritoryEffectList().values()),
        "technology": each(data.getTechnologyFrontier().getTechs()),
    }
    tracker = data.getRelationshipTracker()
    return {
        "name": data.getGameName(),
        "dice_sides": int(data.getDiceSides()),
        "round": int(data.getSequence().getRound()),
        "territories": {territory.getName(): _territory(territory, board) for territory in territories},
        "players": {player.getName(): _player(player, data) for player in players},
        "player_order": [player.getName() for player in players],
        "relationships": {
            (first.getName(), second.getName()): _relationship(tracker.getRelationship(first, second))
            for first in players
            for second in players
            if first.getName() < second.getName()
        },
        "unit_types": sorted(unit.getName() for unit in holders["unitType"]),
        "resources": {resource.getName(): _fields(resource, "attachments") for resource in holders["resource"]},
        "relationship_types": sorted(kind.getName() for kind in holders["relationship"]),
        "territory_effects": sorted(effect.getName() for effect in holders["territoryEffect"]),
        "technologies": [(tech.getName(), tech.getProperty()) for tech in holders["technology"]],
        "delegates": {
            delegate.getName(): (delegate.getClass().getSimpleName(), delegate.getDisplayName())
            for delegate in dialect().delegates(data)
        },
        "steps": [_step(step) for step in data.getSequence()],
        **_price_lists(data),
        "attachments": {
            (kind, holder.getName(), attachment.getName()): {
                "class": attachment.getClass().getSimpleName(),
                **_fields(attachment),
            }
            for kind, group in holders.items()
            for holder in group
            for attachment in each(holder.getAttachments().values())
        },
        "properties": properties(data),
        "editable_properties": sorted(map(str, each(peek(data.getProperties(), "editableProperties").keySet()))),
    }


def differences(first: object, second: object, path: str = "") -> list[str]:
    """Where two dumps differ, one line for each value."""
    if isinstance(first, dict) and isinstance(second, dict):
        keys = [*first, *(key for key in second if key not in first)]
        return [line for key in keys for line in differences(first.get(key), second.get(key), f"{path}/{key}")]
    return [] if first == second else [f"{path}: {first!r} != {second!r}"]


def properties(data: Java) -> dict[str, object]:
    held = data.getProperties()
    names = [name for part in ("constantProperties", "editableProperties") for name in each(peek(held, part).keySet())]
    return {str(name): plain(held.get(name)) for name in names if not str(name).endswith(_BOOKKEEPING)}


def prices(player: Java) -> dict[str, dict[str, dict[str, int]]]:
    frontier = player.getProductionFrontier()
    return {rule.getName(): _buying_rule(rule) for rule in each(frontier.getRules())} if frontier else {}


def _buying_rule(rule: Java) -> dict[str, dict[str, int]]:
    return {"costs": amounts_by_name(rule.getCosts()), "results": amounts_by_name(rule.getResults())}


def _price_lists(data: Java) -> dict[str, object]:
    buying, repairing = data.getProductionFrontierList(), data.getRepairFrontierList()
    lists = {
        "production_frontiers": map(buying.getProductionFrontier, each(buying.getProductionFrontierNames())),
        "repair_frontiers": map(repairing.getRepairFrontier, each(repairing.getRepairFrontierNames())),
    }
    rules = {
        "production_rules": data.getProductionRuleList().getProductionRules(),
        "repair_rules": peek(peek(data, "repairRuleList", "repairRules"), "repairRules").values(),
    }
    return {
        **{key: {one.getName(): plain(one.getRules()) for one in group} for key, group in lists.items()},
        **{key: {rule.getName(): _buying_rule(rule) for rule in each(group)} for key, group in rules.items()},
    }


def _territory(territory: Java, board: Java) -> dict[str, object]:
    units = dialect().units_of(territory)
    hurt = [
        (name_of(unit.getOwner()) or "", unit.getType().getName(), int(unit.getHits()), int(unit.getUnitDamage()))
        for unit in units
        if unit.getHits() or unit.getUnitDamage()
    ]
    return {
        "water": bool(territory.isWater()),
        "owner": name_of(territory.getOwner()),
        "neighbours": sorted(neighbour.getName() for neighbour in each(board.getNeighbors(territory))),
        "units": stacks_of(units),
        "damaged": sorted(hurt),
    }


def _player(player: Java, data: Java) -> dict[str, object]:
    frontiers = (player.getProductionFrontier(), player.getRepairFrontier())
    resources = amounts_by_name(player.getResources().getResourcesCopy())
    return {
        **{name: plain(peek(player, name)) for name in ("optional", "canBeDisabled", "defaultType", "isHidden")},
        "alliances": sorted(map(str, each(data.getAllianceTracker().getAlliancesPlayerIsIn(player)))),
        "resources": {name: amount for name, amount in resources.items() if amount},
        "held": held_units(player),
        "frontiers": [None if frontier is None else frontier.getName() for frontier in frontiers],
        "prices": prices(player),
        "tech_categories": [
            (category.getName(), plain(category.getTechs()))
            for category in each(player.getTechnologyFrontierList().getFrontiers())
        ],
    }


def _relationship(relationship: Java) -> tuple[str, int] | None:
    if relationship is None:
        return None
    return relationship.getRelationshipType().getName(), int(relationship.getRoundCreated())


def _step(step: Java) -> dict[str, object]:
    return {
        "name": step.getName(),
        "delegate": step.getDelegate().getName(),
        "player": name_of(step.getPlayerId()),
        "display": step.getDisplayName(),
        "max_run_count": int(step.getMaxRunCount()),
        "properties": plain(step.getProperties()),
    }


def _fields(holder: Java, *left_out: str) -> dict[str, object]:
    values = (
        (name, plain(field.get(holder)))
        for name, field in saved_fields(class_of(holder)).items()
        if name not in _IDENTITY_FIELDS and name not in left_out
    )
    return {name: value for name, value in values if value not in _EMPTY}


def plain(value: Java) -> Any:
    """A Java value as Python data, with each named thing as its name."""
    return None if value is None else _converter(class_of(value))(value)


@cache
def _converter(kind: Java) -> Callable[[Java], object]:
    converters: list[tuple[Java, Callable[[Java], object]]] = [
        ((str, java_class("java.lang.String")), str),
        ((bool, java_class("java.lang.Boolean")), bool),
        (int, int),
        (float, float),
        (java_class("java.util.Set"), lambda items: sorted(map(plain, each(items)), key=repr)),
        (java_class("java.util.Collection"), lambda items: [plain(item) for item in each(items)]),
        (java_class("java.lang.Object")[:], lambda items: [plain(item) for item in items]),
        (java_class("java.util.Map"), lambda pairs: {_key(key): plain(pairs.get(key)) for key in each(pairs.keySet())}),
        (java_class(dialect().integer_map), amounts_by_name),
        (java_class(dialect().pair), lambda pair: (plain(pair.getFirst()), plain(pair.getSecond()))),
        (engine_class("engine.data.IAttachment"), lambda one: f"{one.getAttachedTo().getName()}/{one.getName()}"),
        (engine_class("engine.data.Named"), lambda named: named.getName()),
    ]
    for parent, converter in converters:
        if issubclass(kind, parent):
            return converter
    return str if kind.class_.getName().startswith("java.") or kind.class_.isEnum() else _fields


def _key(value: Java) -> object:
    key = plain(value)
    return repr(key) if isinstance(key, list | dict) else key
