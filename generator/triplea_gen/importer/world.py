"""The board, players, units, technology and set-up in the plain language."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable

from triplea_gen.compiler.context import slug
from triplea_gen.compiler.world import SUPPORT_SIDES, UNIT_KEYS
from triplea_gen.diagnostics.findings import Position
from triplea_gen.game import vocabulary
from triplea_gen.game.engines import traits
from triplea_gen.game.loaded.records import Piece
from triplea_gen.game.values import MONEY, NOBODY
from triplea_gen.importer.stock import Plain, Stock, StockOptions, one_or_list, without_empty
from triplea_gen.language.tree.nodes import Text
from triplea_gen.language.unit_lines import EVERY

_STARTS_LIKE_TIMES = re.compile(r"[xX\u00d7*]\s")  # "2 X Wing" would read as two of "Wing".


def board(stock: Stock, capitals: dict[str, list[Text]]) -> Plain:
    """Fills `capitals`, by player."""
    game = stock.game
    owners = defaultdict(list)
    for owner in game.owners:
        owners[owner.territory].append(Text(owner.player, owner.at) if owner.player in stock.players else None)
    terrain = {
        Text(each.name, each.at): without_empty(
            {"options": stock.take_usual("TerritoryEffectAttachment", each.name).rest()}
        )
        for each in game.territory_effects
    }
    territories = {}
    for name, territory in stock.territories.items():
        options = stock.take_usual("TerritoryAttachment", name)
        if capital := options.take("capital", stock.players):
            capitals.setdefault(capital, []).append(Text(name, capital.at))
        entry = {"sea": territory.water, **_territory(stock, options, owners[name] or [None], terrain)}
        territories[Text(name, territory.at)] = without_empty(entry)
    place = {name: index for index, name in enumerate(stock.territories)}
    borders: dict[str, dict[Text, None]] = {Text(name, each.at): {} for name, each in stock.territories.items()}
    for connection in game.connections:
        first, second = sorted((connection.first, connection.second), key=place.__getitem__)
        borders[first][Text(second, connection.at)] = None
    return {
        "terrain": terrain,
        "territories": territories,
        "borders": {name: list(others) for name, others in borders.items() if others},
        "canals": _canals(stock),
    }


def _territory(stock: Stock, options: StockOptions, owners: list[Text | None], terrain: Plain) -> Plain:
    value = options.take_number("production")
    if value is not None and options.peek("unitProduction") == value:
        options.take("unitProduction")
    cities = options.peek("victoryCity") or "0"
    options.take("victoryCity", ("0", "1", "true", "false"))
    originally = options.take("originalOwner", stock.players)
    first_counts = traits(stock.engine).first_owner_is_original and not originally
    entry = {
        "value": value,
        "owner": owners[-1],
        "originally": originally,
        "first_owner": owners[0] if first_counts and owners[0] != owners[-1] else None,
        "city": cities == "true" or (cities.isdecimal() and int(cities) > 0),
        "impassable": options.take_flag("isImpassable"),
        "convoy": options.take_flag("blockadeZone"),
        "terrain": one_or_list(options.take_names("territoryEffect", terrain) or ()),
    }
    return entry | {"options": options.rest()}


def _canals(stock: Stock) -> Plain:
    canals: Plain = {}
    for key in stock.free("CanalAttachment"):
        options = stock.options(key)
        label, held_from = options.take("canalName"), options.take_names("landTerritories", stock.territories)
        if label is None or held_from is None:
            continue
        entry = {
            "held_from": one_or_list(held_from),
            "open_to": one_or_list(options.take_names("excludedUnits", stock.units) or ()),
            "name": None if key.name == f"canalAttachment{slug(label)}" else key.name,
        }
        entry = without_empty(entry | {"options": options.rest()})
        canal = canals.setdefault(label, {"joins": []} | entry)
        if canal == {"joins": canal["joins"]} | entry:
            canal["joins"].append(Text(key.holder, options.at))
            stock.taken.add(key)
    return canals


def players(stock: Stock, capitals: dict[str, list[Text]], price_lists: dict[str, Plain]) -> Plain:
    game = stock.game
    sides: dict[str, dict[Text, None]] = defaultdict(dict)
    for member in game.alliances:
        sides[member.player][Text(member.alliance, member.at)] = None
    purses: dict[str, Counter[str]] = defaultdict(Counter)
    for given in game.given_resources:
        purses[given.player][Text(given.name, given.at)] += given.quantity
    hands: dict[str, Counter[Piece]] = defaultdict(Counter)
    for held in game.held_units:
        hands[held.player][Piece(held.name)] += max(held.quantity, 0)
    entries = {}
    for name, player in stock.players.items():
        entry = {
            "side": one_or_list(sides[name]),
            "capital": one_or_list(capitals.get(name, ())),
            "money": purses[name].pop(MONEY, None),
            "resources": dict(purses[name]),
            "in_hand": unit_line(hands[name].items(), player.at),
            **price_lists.get(name, {}),
            "optional": player.optional,
            "hidden": player.hidden,
            "can_be_disabled": player.can_be_disabled,
            "played_by": player.default_type if player.default_type in ("AI", "DoesNothing") else None,
            "options": _player_options(stock, name),
        }
        entries[Text(name, player.at)] = without_empty(entry)
    resources = {Text(each.name, each.at): without_empty({"shown_to": each.displayed_for}) for each in game.resources}
    return {"resources": {} if resources == {MONEY: {}} else resources, "players": entries}


def _player_options(stock: Stock, player: str) -> Plain:
    options = stock.take_usual("PlayerAttachment", player).rest() | stock.take_usual("RulesAttachment", player).rest()
    technology = stock.take_usual("TechAttachment", player).rest()
    built_in = vocabulary.options("TechAttachment")
    said = {name: value for name, value in technology.items() if name not in built_in or str(value).lower() != "false"}
    # The attachment must be there even if it only repeats the defaults.
    return options | (said or ({"techCost": built_in["techCost"].default} if technology else {}))


def units(stock: Stock, prices: dict[str, Plain]) -> Plain:
    entries = {}
    for name in _unit_order(stock):
        unit, options = stock.units[name], stock.take_usual("UnitAttachment", name)
        entry: Plain = {"kind": "sea" if options.take_flag("isSea") else "air" if options.take_flag("isAir") else None}
        entry |= {key: options.take_number(option, least=0) for key, option in UNIT_KEYS.items()}
        entries[Text(name, unit.at)] = without_empty(entry | prices.get(name, {}) | {"options": options.rest()})
    return {"units": entries, "supports": _supports(stock)}


def _unit_order(stock: Stock) -> list[str]:
    """As declared. But with no artillery, the engine lists the units it could support on the first that it reads."""

    def marked(option: str) -> list[str]:
        found = (each for each in stock.attachments.values() if each.kind == "UnitAttachment")
        return [each.attach_to for each in found if (each.value(option) or "").lower() == "true"]

    order, supportable = list(stock.units), marked("artillerySupportable")
    if supportable and not marked("artillery"):
        first = next(place for place, name in enumerate(order) if name in supportable)
        order.insert(first, order.pop(order.index(supportable[0])))
    return order


def _supports(stock: Stock) -> Plain:
    supports: Plain = {}
    occasions = {side: occasion for occasion, side in SUPPORT_SIDES.items()}
    for key in stock.free("UnitSupportAttachment", "supportAttachment"):
        options = stock.options(key)
        options.take("faction", ["allied"])
        options.take("dice", ["strength"])
        options.take("impArtTech", ["false"])
        givers = [] if "players" not in options.left else options.take_names("players", stock.players)
        entry = {
            "to": one_or_list(options.take_names("unitType", stock.units) or ()),
            "when": occasions.get(options.take("side", occasions) or ""),
            "bonus": options.take_number("bonus"),
            "number": options.take_number("number", least=0),
            "type": options.take("bonusType"),
        }
        entry = without_empty(entry) | (
            {} if givers in (None, list(stock.players)) else {"for": one_or_list(givers or ())}
        )
        entry |= without_empty({"options": options.rest()})
        support = supports.setdefault(Text(key.name, options.at), {"from": []} | entry)
        if support == {"from": support["from"]} | entry:
            support["from"].append(Text(key.holder, options.at))
            stock.taken.add(key)
    return {name: support | {"from": one_or_list(support["from"])} for name, support in supports.items()}


def technology(stock: Stock) -> Plain:
    game = stock.game
    technologies = {
        Text(each.name, each.at): without_empty(
            {"is": each.tech, "options": stock.take_usual("TechAbilityAttachment", each.name).rest()}
        )
        for each in game.technologies
    }
    charts: dict[str, Plain] = defaultdict(dict)
    for chart in game.player_techs:
        for category in chart.categories:
            techs = [Text(each.name, each.at) for each in category.techs]
            charts[Text(chart.player, chart.at)][Text(category.name, category.at)] = techs
    sharing = defaultdict(list)
    for player, own in charts.items():
        sharing[repr(own)].append(player)
    teams, research = {}, {}
    for members in sharing.values():
        team = f"researchers like {members[0]}"
        if len(members) > 1 and team not in stock.players:
            teams[team], research[team] = members, charts[members[0]]
        else:
            research |= {player: charts[player] for player in members}
    declared = {"technologies": technologies} if game.declares_technology or technologies else {}
    return declared | without_empty({"teams": teams, "research": research})


def relationships(stock: Stock) -> Plain:
    types = {}
    for each in stock.game.relationship_types:
        options = stock.take_usual("RelationshipTypeAttachment", each.name)
        archetype = options.take("archeType")
        entry = without_empty({"is": archetype and archetype.lower(), "options": options.rest()})
        types[Text(each.name, each.at)] = entry["is"] if entry.keys() == {"is"} else entry
    place = {name: index for index, name in enumerate(stock.players)}
    start: dict[str, Plain] = {Text(name, each.at): {} for name, each in stock.players.items()}
    for pair in stock.game.relationships:
        if pair.first != pair.second and pair.first in place and pair.second in place:
            first, second = sorted((pair.first, pair.second), key=place.__getitem__)
            kind = Text(pair.type, pair.at)
            start[first][Text(second, pair.at)] = (
                kind if pair.round_value == 1 else {"type": kind, "since": pair.round_value}
            )
    return without_empty({"types": types, "start": without_empty(start)})


def setup(stock: Stock) -> Plain:
    stacks: dict[str, dict[Text, Counter[Piece]]] = {Text(name, each.at): {} for name, each in stock.players.items()}
    for placed in stock.game.placements:
        owner = Text(placed.owner if placed.owner in stock.players else NOBODY, placed.at)
        stack = stacks.setdefault(owner, {}).setdefault(Text(placed.territory, placed.at), Counter())
        stack[Piece(placed.unit, placed.hits_taken, placed.unit_damage)] += max(placed.quantity, 0)
    return without_empty(
        {
            owner: without_empty({place: unit_line(stack.items(), place.at) for place, stack in garrisons.items()})
            for owner, garrisons in stacks.items()
        }
    )


def unit_line(counts: Iterable[tuple[Piece, int]], at: Position) -> Text | list[Text] | None:
    """Such as "2 infantry, 1 carrier (1 hit)". It is a list where a name holds a comma."""
    stacks = [
        f"{min(left, EVERY)} {'x ' if _STARTS_LIKE_TIMES.match(piece.unit) else ''}{piece.unit}"
        + (f" ({piece.hits} hit{'s' if piece.hits > 1 else ''})" if piece.hits else "")
        + (f" ({piece.damage} damage)" if piece.damage else "")
        for piece, count in counts
        for left in range(count, 0, -EVERY)
    ]
    if any(mark in stack for stack in stacks for mark in ",;"):
        return [Text(stack, at) for stack in stacks]
    return Text(", ".join(stacks), at) if stacks else None
