"""`carries`: what a ship or an aircraft has room for.

The engine knows only room: each cargo has a size, and each carrier a capacity. To admit one type and not another of the
same size, all sizes are multiplied and that type is made a little smaller, which changes no other carrier's loads.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from triplea_gen.compiler.context import Lowering, option
from triplea_gen.compiler.world import attach_to_player
from triplea_gen.diagnostics.findings import Position
from triplea_gen.diagnostics.prose import spoken_list
from triplea_gen.game.compiled import Entry
from triplea_gen.language.meaning import sentence
from triplea_gen.language.nouns import plural, so_many
from triplea_gen.language.tree.nodes import Text
from triplea_gen.language.unit_lines import Stack


class _Hold(NamedTuple):
    cargo: str  # The kind of unit that goes into it.
    size: str
    capacity: str


_HOLDS = (_Hold("land", "transportCost", "transportCapacity"), _Hold("air", "carrierCost", "carrierCapacity"))
_PARATROOPERS = "paratroopers"
_CAN_CARRY = {("sea", "land"), ("sea", "air"), ("air", "land")}


def lower_cargo(lowering: Lowering) -> None:
    """Runs once the raw attachments are there, since they may change sizes too."""
    units = lowering.variant.units
    carriers = {name: unit.carries for name, unit in units.items() if unit.carries is not None}
    for name, load in carriers.items():
        for stack in load:
            kinds = units[name].kind, units[Text(stack.unit)].kind
            if kinds not in _CAN_CARRY:
                hint = "ships carry land units and aircraft, and aircraft carry land units"
                hint += "; the option isLandTransport speeds infantry up" if kinds == ("land", "land") else ""
                lowering.fail(stack.at, f"no engine lets a {kinds[0]} unit carry a {kinds[1]} unit", hint)
                return
    for hold in _HOLDS if carriers else ():
        loads = {
            name: [each for each in load if units[Text(each.unit)].kind == hold.cargo and each.count]
            for name, load in carriers.items()
        }
        _make_room(lowering, hold, loads)
    _let_aircraft_load(lowering, [name for name, load in carriers.items() if load and units[name].kind == "air"])


def _let_aircraft_load(lowering: Lowering, aircraft: Sequence[Text]) -> None:
    """Only a player with the engine's paratroopers can. All get that, where it changes nothing else."""
    if not aircraft:
        return
    variant, at = lowering.variant, lowering.variant.units[aircraft[0]].where("carries")
    movers = dict.fromkeys(step.player for step in lowering.scope.sequence.of_phase("combat move", "noncombat move"))
    techs = {player: lowering.find("TechAttachment", player) for player in movers if player}
    lacking = [player for player, own in techs.items() if not own or own.value(_PARATROOPERS) != "true"]
    others = [
        name
        for name, unit in variant.units.items()
        if name not in aircraft and any(each.name == "isAirTransport" and each.value == "true" for each in unit.options)
    ]
    if not others and not _is_researched(lowering):
        for player in lacking:
            attach_to_player(lowering, player, [option(_PARATROOPERS, True, at)], at)
        lowering.need("Paratroopers Can Move During Non Combat", at)
        return
    for where in [variant.units[name].where("carries") for name in aircraft if lacking]:
        for entry in [each for each in lowering.rulebook.entries if each.at == where]:
            entry.text += " That takes the technology paratroopers."
        if len(lacking) == len(techs):
            message = "an aircraft takes a load only once its owner has the technology paratroopers, and nobody has"
            lowering.warn(where, message, "give it to a player from the start with options: {paratroopers: true}")


def _is_researched(lowering: Lowering) -> bool:
    variant = lowering.variant
    if variant.technologies:
        return any((each.is_ or name) == _PARATROOPERS for name, each in variant.technologies.items())
    usual_chart = variant.options.get(Text("WW2V3 Tech Model"))
    return usual_chart is not None and (usual_chart.editable or usual_chart.value.lower() == "true")


def _numbers(lowering: Lowering, name: str) -> dict[str, int]:
    found = {}
    for unit in lowering.variant.units:
        attachment = lowering.find("UnitAttachment", unit)
        values = [each.value for each in attachment.options if each.name == name] if attachment else []
        if values and values[-1].isdecimal():
            found[str(unit)] = int(values[-1])
    return found


def _set(lowering: Lowering, unit: str, name: str, value: object, at: Position) -> None:
    attachment = lowering.attach("UnitAttachment", unit, at, [])
    attachment.options[:] = [each for each in attachment.options if each.name != name]
    attachment.options += [] if value is None else [option(name, value, at)]


def _make_room(lowering: Lowering, hold: _Hold, loads: dict[Text, list[Stack]]) -> None:
    units, sizes = lowering.variant.units, _numbers(lowering, hold.size)
    smallest = min(sizes.values(), default=1)
    for stack in (stack for load in loads.values() for stack in load if stack.unit not in sizes):
        sizes[stack.unit] = smallest
        _set(lowering, stack.unit, hold.size, smallest, stack.at)
    named = {name: {stack.unit for stack in load} for name, load in loads.items()}
    alone = {
        load[0].unit: load[0].at
        for name, load in loads.items()
        if units[name].kind == "sea" and len(load) == 1 and load[0].count == 1 and sizes[load[0].unit] == smallest
    }
    if alone and smallest and any(size == smallest and unit not in alone for unit, size in sizes.items()):
        rooms = [*_numbers(lowering, hold.capacity).values(), *(_room(load, sizes) for load in loads.values())]
        factor = 10 ** len(str(max(rooms) // smallest))
        _multiply(lowering, hold, factor)
        for unit, at in alone.items():
            _set(lowering, unit, hold.size, smallest * factor - 1, at)
        whole = {unit: size * factor for unit, size in sizes.items()}
        sizes = _numbers(lowering, hold.size)
    else:
        whole = sizes
    for name, load in loads.items():
        at, carrier = units[name].where("carries"), units[name]
        room = _room(load, sizes if sum(stack.count for stack in load) == 1 else whole)
        _set(lowering, name, hold.capacity, room if load else None, at)
        if hold.cargo == "land" and carrier.kind == "air":
            _set(lowering, name, "isAirTransport", True if load else None, at)
            for stack in load:
                _set(lowering, stack.unit, "isAirTransportable", True, at)
        elif hold.cargo == "land":
            _set(lowering, name, "isCombatTransport", True if load and _fights(lowering, name) else None, at)
        if load:
            others = [unit for unit, size in sizes.items() if size <= room and unit not in named[name]]
            fitting = [plural(unit) for unit in others if carrier.kind == "sea" or _flies(lowering, unit)]
            _tell(lowering, name, load, [*fitting, *_more_of_one_type(load, room, sizes)], hold)


def _more_of_one_type(load: Sequence[Stack], room: int, sizes: dict[str, int]) -> list[str]:
    """Room for a tank and an infantry is room for two infantry as well."""
    most = {stack.unit: room // sizes[stack.unit] for stack in load if sizes[stack.unit]}
    return [so_many(most[stack.unit], stack.unit) for stack in load if most.get(stack.unit, 0) > stack.count]


def _room(load: Sequence[Stack], sizes: dict[str, int]) -> int:
    return sum(sizes[stack.unit] * stack.count for stack in load)


def _fights(lowering: Lowering, unit: str) -> bool:
    """A transport that is not marked so is lost last, and cannot hold a sea zone."""
    return bool(_numbers(lowering, "attack").get(unit) or lowering.variant.units[Text(unit)].defense)


def _flies(lowering: Lowering, unit: str) -> bool:
    options = lowering.attach("UnitAttachment", unit, lowering.game.at, []).options
    return any(each.name in ("isAirTransportable", "isParatroop") and each.value == "true" for each in options)


def _multiply(lowering: Lowering, hold: _Hold, factor: int) -> None:
    names = (hold.size, hold.capacity)
    lowering.pending.scales |= dict.fromkeys(names, factor)
    for attachment in lowering.game.attachments:
        for index, each in enumerate(attachment.options):
            number, _, changed = each.text.partition(":")
            if each.name in names and each.value.isdecimal():
                attachment.options[index] = replace(each, value=str(int(each.value) * factor))
            elif each.name == "unitProperty" and changed in names and number.isdecimal():
                attachment.options[index] = replace(each, value=changed, count=str(int(number) * factor))


def _tell(lowering: Lowering, carrier: Text, load: Sequence[Stack], others: Sequence[str], hold: _Hold) -> None:
    at = lowering.variant.units[carrier].where("carries")
    cargo = spoken_list(so_many(stack.count, stack.unit) for stack in load)
    label = f"Cargo of {plural(carrier)}" if hold.cargo == "land" else f"Aircraft on {plural(carrier)}"
    entry = lowering.enter(Entry("rules", None, label, sentence(f"{plural(carrier)} each carry {cargo}"), at=at))
    if others:
        fitting = spoken_list(others)
        entry.status, entry.differs = "approximated", f"TripleA counts only room, so {fitting} can board too."
        message = f"the engine counts only room, so {fitting} can board the {carrier} too"
        hint = f"only one unit of the smallest size can be singled out; for room alone, use the option {hold.capacity}"
        lowering.warn(at, message, hint)
