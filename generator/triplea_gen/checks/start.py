"""The opening position: owners, units, money and relationships."""

from triplea_gen.checks.checked_game import CheckedAttachment, CheckedGame
from triplea_gen.checks.units import sound_units
from triplea_gen.diagnostics.findings import Impact
from triplea_gen.game.model import Owner, Placement

_MOST_SHIPS = 1_000  # A sea zone with so many transports is not looked into.


def check_references(subject: CheckedGame) -> None:
    game, need = subject.game, subject.names.need
    for owner in game.owners:
        need("territory", owner.territory, owner.at)
        need("player", owner.player, owner.at)
    for placement in game.placements:
        need("territory", placement.territory, placement.at)
        need("unit", placement.unit, placement.at)
        if placement.owner:
            need("player", placement.owner, placement.at, Impact.IGNORED)
        if placement.hits_taken or placement.unit_damage:
            _check_damage(subject, placement)
    for holdings, kind in ((game.held_units, "unit"), (game.given_resources, "resource")):
        for holding in holdings:
            need("player", holding.player, holding.at)
            need(kind, holding.name, holding.at)
    for entries, effect in (
        (game.placements, Impact.IGNORED),
        (game.held_units, Impact.IGNORED),
        (game.given_resources, Impact.REFUSED),
    ):
        for entry in entries:
            if entry.quantity < 0:
                message = f"A starting quantity cannot be {entry.quantity}."
                subject.add(entry.at, "odd-number", effect, message, "Make it 0 or more.")
    for relationship in game.relationships:
        need("player", relationship.first, relationship.at)
        need("player", relationship.second, relationship.at)
        need("relationship", relationship.type, relationship.at)


def _check_damage(subject: CheckedGame, placement: Placement) -> None:
    loaded = subject.attachment("unitType", placement.unit, "unitAttachment")
    if min(placement.hits_taken, placement.unit_damage) < 0:
        message, hint = "Units cannot start with negative damage.", "Make hitsTaken and unitDamage 0 or more."
    elif loaded and not loaded.faulty and placement.hits_taken >= (points := loaded.effective.number("hitPoints")) > 0:
        message = f"{placement.unit} cannot start with hitsTaken {placement.hits_taken}: its hitPoints is {points}."
        hint = "Keep hitsTaken below hitPoints."
    else:
        return
    subject.add(placement.at, "odd-number", Impact.REFUSED, message, hint)


def check_positions(subject: CheckedGame) -> None:
    game, meant = subject.game, subject.names.meant
    owners: dict[str, Owner] = {}
    for owner in game.owners:
        earlier = owners.get(owner.territory)
        if earlier and earlier.player != owner.player:
            message = (
                f"{owner.territory} is given to {owner.player} at line {owner.at.line}, so {earlier.player} loses it."
            )
            subject.add(earlier.at, "two-owners", Impact.IGNORED, message, "Keep one of the two.")
        owners[owner.territory] = owner
    owned = {meant("territory", name) for name in owners}
    water = {each.name: each.water for each in game.territories}
    units = sound_units(subject)
    players = {player.name for player in game.players}
    afloat: dict[str, list[Placement]] = {}
    for placement in game.placements:
        where = placement.territory
        if where not in water or placement.quantity < 1:
            continue
        if water[where]:
            afloat.setdefault(where, []).append(placement)
        elif placement.owner in players and where not in owned:
            owned.add(where)
            message = f"Units of {placement.owner} start in {where}, which has no owner."
            subject.add(placement.at, "unowned-land", Impact.SUSPECT, message, "Give it an owner, or move the units.")
    stranded: dict[str, Placement] = {}
    for placements in afloat.values():
        if all(each.unit in units for each in placements) and (found := _without_transport(placements, units)):
            stranded.setdefault(found.unit, found)
    for placement in stranded.values():
        message = f"The land unit {placement.unit} starts in {placement.territory} with no transport to carry it."
        hint = "Add a transport, list the largest cargo first, move it to land, or set isSea or isAir."
        subject.add(placement.at, "land-unit-at-sea", Impact.CRASH, message, hint)


def _without_transport(placements: list[Placement], units: dict[str, CheckedAttachment]) -> Placement | None:
    """The engine puts each land unit at sea aboard the first transport with room for it."""
    room: list[int] = []
    for placement in placements:
        unit = units[placement.unit].effective
        if unit.has("isSea") and unit.number("transportCapacity") >= 0:
            room += [unit.number("transportCapacity")] * min(placement.quantity, _MOST_SHIPS - len(room))
    if len(room) == _MOST_SHIPS:
        return None
    for placement in placements:
        unit = units[placement.unit].effective
        if unit.has("isSea") or unit.has("isAir"):
            continue
        cost, waiting = unit.number("transportCost"), placement.quantity
        for ship, left in enumerate(room if cost >= 0 else ()):
            aboard = min(waiting, left // cost) if cost else waiting
            room[ship], waiting = left - aboard * cost, waiting - aboard
            if not waiting:
                break
        if waiting:
            return placement
    return None
