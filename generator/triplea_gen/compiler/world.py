"""The board, players, units, set-up and technology."""

from collections.abc import Iterable
from contextlib import suppress

from triplea_gen.compiler.context import Lowering, option, slug
from triplea_gen.diagnostics import limits
from triplea_gen.diagnostics.findings import Position
from triplea_gen.game import model, vocabulary
from triplea_gen.game.model import Option
from triplea_gen.game.values import MONEY, NOBODY
from triplea_gen.language.meaning import MARKER
from triplea_gen.language.records import Record
from triplea_gen.language.selectors import neighbours
from triplea_gen.language.shapes import Skip
from triplea_gen.language.spec.world import Player, Territory
from triplea_gen.language.tree.nodes import Items, Text, position_of, table_in

SUPPORT_SIDES = {"attacking": "offence", "defending": "defence", "always": "offence:defence"}
UNIT_KEYS = {"move": "movement", "attack": "attack", "defense": "defense", "hit_points": "hitPoints"}
_TERRITORY_KEYS = {
    "value": "production",
    "originally": "originalOwner",
    "impassable": "isImpassable",
    "convoy": "blockadeZone",
    "terrain": "territoryEffect",
}


def _everyday(record: Record, keys: dict[str, str]) -> list[Option]:
    written = record.written()
    given = [name for name in keys if written.get(name, []) != []]
    return [option(keys[name], written[name], record.where(name)) for name in given]


def lower_board(lowering: Lowering) -> None:
    variant, game, tree = lowering.variant, lowering.game, lowering.scope.reader.tree
    capitals: dict[str, Option] = {}
    for name, player in variant.players.items():
        for capital in player.capital:
            if capital in capitals:
                message = f"{capital} is the capital of {capitals[capital].value} already, at {capitals[capital].at}"
                lowering.fail(capital.at, message, "a territory is one player's capital; choose another")
            capitals[capital] = option("capital", name, capital.at)
    for name, territory in variant.territories.items():
        game.territories.append(model.Territory(str(name), territory.sea, at=name.at))
        if territory.first_owner and territory.owner:
            game.owners.append(model.Owner(str(name), str(territory.first_owner), at=territory.where("first_owner")))
        if territory.owner:
            game.owners.append(model.Owner(str(name), str(territory.owner), at=territory.where("owner")))
        _attach_territory(lowering, name, territory, capitals.get(name))
    place: dict[str, int] = {name: index for index, name in enumerate(variant.territories)}
    for name in variant.territories:
        for other in neighbours(tree, name):
            if place.get(other, -1) > place[name]:
                at = table_in(tree, "borders", name)[other].at
                game.connections.append(model.Connection(str(name), str(other), at=at))
    for label, canal in variant.canals.items():
        options = [option("canalName", label, label.at), option("landTerritories", canal.held_from, canal.held_from.at)]
        if canal.open_to is not None:
            options.append(option("excludedUnits", canal.open_to or "NONE", canal.open_to.at))
        if not canal.name:
            with suppress(Skip):
                lowering.claim(f"canalAttachment{slug(label)}", label.at)
        for zone in canal.joins:
            attachment = canal.name or f"canalAttachment{slug(label)}"
            lowering.attach("CanalAttachment", zone, canal.joins.at, [*options, *canal.options], attachment)
    for name, terrain in variant.terrain.items():
        game.territory_effects.append(model.Named(str(name), at=name.at))
        if terrain.options or not lowering.is_exact(name.at):
            options = list(terrain.options) or [option("combatDefenseEffect", list(variant.units)[:1], name.at, 0)]
            lowering.attach("TerritoryEffectAttachment", name, name.at, options)


def _attach_territory(lowering: Lowering, name: Text, territory: Territory, capital: Option | None) -> None:
    options = _everyday(territory, _TERRITORY_KEYS)
    if territory.city:
        options.append(option("victoryCity", 1, territory.where("city")))
    options += [*([capital] if capital else []), *territory.options]
    if not territory.sea and territory.value is None and not lowering.is_exact(name.at):
        options.insert(0, option("production", 0, name.at))
    if options:
        lowering.attach("TerritoryAttachment", name, name.at, options)


def player_attachment_kind(option_name: str) -> str:
    """Which of a player's three attachments takes an option."""
    kinds = ("PlayerAttachment", "RulesAttachment", "TechAttachment")
    return next((kind for kind in kinds if vocabulary.option_spec(kind, option_name)), kinds[0])


def attach_to_player(lowering: Lowering, name: str, options: Iterable[Option], at: Position) -> None:
    for each in options:
        kind = player_attachment_kind(each.name)
        is_first = kind == "PlayerAttachment" and not lowering.find(kind, name)
        if is_first and not lowering.variant.players[Text(name)].capital and not lowering.is_exact(at):
            # With this attachment, the engine pays a player only while it holds a capital.
            lowering.attach(kind, name, at, [option("retainCapitalProduceNumber", 0, at)])
        lowering.attach(kind, name, at, [each])


def lower_players(lowering: Lowering) -> None:
    variant, game = lowering.variant, lowering.game
    if MONEY not in variant.resources and (lowering.scope.merged.exact_level < 0 or not variant.resources):
        game.resources.append(model.Resource(MONEY, at=variant.position))
    game.resources += [model.Resource(str(name), each.shown_to, at=name.at) for name, each in variant.resources.items()]
    for name, player in variant.players.items():
        flags = (player.optional, player.can_be_disabled, player.played_by, player.hidden)
        game.players.append(model.Player(str(name), *flags, at=name.at))
        if player.money is not None:
            game.given_resources.append(model.Holding(str(name), MONEY, player.money, at=player.where("money")))
        for resource, amount in player.resources.items():
            game.given_resources.append(model.Holding(str(name), str(resource), amount, at=resource.at))
        game.held_units += [model.Holding(str(name), each.unit, each.count, at=each.at) for each in player.in_hand]
        if not lowering.is_exact(name.at):
            # A technology cannot be granted to a player that lacks this attachment.
            lowering.attach("TechAttachment", name, name.at, [option("techCost", 5, name.at)])
        attach_to_player(lowering, name, player.options, player.where("options"))
    for side, members in lowering.scope.sides.items():
        game.alliances += [model.Alliance(name, side, at=variant.players[Text(name)].where("side")) for name in members]


def lower_second_economies(lowering: Lowering) -> None:
    """Its units pass to the power as they are placed, and land captured in its area pays it."""
    for economy, power in lowering.scope.sequence.second_economies.items():
        player: Player = lowering.variant.players[Text(economy)]
        at = player.where("part_of")
        attach_to_player(lowering, economy, [option("giveUnitControl", power, at)], at)
        attach_to_player(
            lowering, power, [option(name, economy, at) for name in ("shareTechnology", "helpPayTechCost")], at
        )
        for territory in player.covers or ():
            options = [option("changeUnitOwners", power, at), option("whenCapturedByGoesTo", [power, economy], at)]
            lowering.attach("TerritoryAttachment", territory, at, options)
        for name, unit in lowering.variant.units.items():
            if not any(
                each.name in ("isFactory", "isInfrastructure") and each.value == "true" for each in unit.options
            ):
                lowering.attach("UnitAttachment", name, at, [option("canBeGivenByTerritoryTo", power, at)])
        lowering.need("Give Units By Territory", at)


def support_name(label: str, giver: str) -> str:
    return str(label) if label.startswith("supportAttachment") else f"supportAttachment_{slug(label, giver)}"


def lower_units(lowering: Lowering) -> None:
    variant = lowering.variant
    for name, unit in variant.units.items():
        lowering.game.units.append(model.Named(str(name), at=name.at))
        options = _everyday(unit, UNIT_KEYS)
        if unit.kind != "land":
            options.append(option("isSea" if unit.kind == "sea" else "isAir", True, unit.where("kind")))
        options += unit.options
        if options or not lowering.is_exact(name.at):
            lowering.attach("UnitAttachment", name, name.at, options or [option("movement", 0, name.at)])
    for label, support in variant.supports.items():
        at = label.at
        values = {
            "unitType": support.to,
            "faction": "allied",
            "side": SUPPORT_SIDES[support.when],
            "dice": "strength",
            "bonus": support.bonus,
            "number": support.number,
            "bonusType": support.type or slug(label),
            "players": list(variant.players) if support.for_ is None else support.for_,
        }
        replaced = {each.name for each in support.options}
        options = [option(name, value, at) for name, value in values.items() if value != () and name not in replaced]
        for giver in support.from_:
            with suppress(Skip):
                lowering.claim(f"{support_name(label, giver)} of {giver}", at)
            lowering.attach(
                "UnitSupportAttachment", giver, at, [*options, *support.options], support_name(label, giver)
            )


def lower_setup(lowering: Lowering) -> None:
    variant, tree = lowering.variant, lowering.scope.reader.tree
    for player, garrisons in variant.setup.items():
        owner = None if player == NOBODY and player not in variant.players else str(player)
        for places, stacks in garrisons:
            line = table_in(tree, "setup", player).get(places.words)
            if places.words not in variant.territories and not (isinstance(line, Items) and line.adds):
                hint = 'start it with +, as in "+1 infantry"'
                lowering.fail(position_of(line), f"a line for the region {places.words} can only add units", hint)
            lowering.spend(limits.EFFECTS, len(places) * len(stacks), position_of(line))
            lowering.game.placements += [
                model.Placement(stack.unit, place, stack.count, owner, stack.hits, stack.damage, at=stack.at)
                for place in places
                for stack in stacks
                if stack.count or lowering.is_exact(stack.at)
            ]


def lower_tracks(lowering: Lowering) -> None:
    """No condition can read a resource, so a track is a stack of markers in a box of its own."""
    game = lowering.game
    for name, track in lowering.variant.tracks.items():
        if name in lowering.variant.territories:
            lowering.fail(name.at, f"'{name}' is a territory already", "give the track another name", "name-clash")
        if not lowering.find("UnitAttachment", MARKER):
            game.units.append(model.Named(MARKER, at=name.at))
            lowering.attach("UnitAttachment", MARKER, name.at, [option("isInfrastructure", True, name.at)])
        game.territories.append(model.Territory(str(name), at=name.at))
        game.owners.append(model.Owner(str(name), str(track.owner), at=name.at))
        closed = [option("production", 0, name.at), option("isImpassable", True, name.at)]
        lowering.attach("TerritoryAttachment", name, name.at, closed)
        if track.start:
            game.placements.append(model.Placement(MARKER, str(name), track.start, str(track.owner), at=name.at))


def lower_technology(lowering: Lowering) -> None:
    variant, game = lowering.variant, lowering.game
    game.declares_technology = bool(variant.given.keys() & {"technologies", "research"})
    for name, technology in variant.technologies.items():
        game.technologies.append(model.Technology(str(name), technology.is_, at=name.at))
        if technology.options:
            lowering.attach("TechAbilityAttachment", name, name.at, technology.options)
    charts: dict[str, dict[Text, model.TechCategory]] = {}
    for players, categories in variant.research:
        for player in players:
            for label, names in categories.items():
                lowering.spend(limits.EFFECTS, len(names), label.at)
                techs = [model.Named(str(name), at=name.at) for name in names]
                charts.setdefault(player, {})[label] = model.TechCategory(str(label), techs, at=label.at)
    at = variant.where("research")
    game.player_techs = [model.PlayerTech(player, list(own.values()), at=at) for player, own in charts.items()]
