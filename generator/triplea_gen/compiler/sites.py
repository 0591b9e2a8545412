"""`produces`: a site that builds only some types.

To the engine every producer builds everything. So each type is told to require a producer that may build it.
"""

from collections.abc import Iterator, Sequence

from triplea_gen.compiler.context import Lowering, option, slug
from triplea_gen.compiler.plan import Job, Operation, Plan
from triplea_gen.diagnostics import limits
from triplea_gen.diagnostics.findings import Position
from triplea_gen.game.compiled import Entry
from triplea_gen.game.model import Option
from triplea_gen.language import facts, logic
from triplea_gen.language.counted import Counted
from triplea_gen.language.meaning import sentence
from triplea_gen.language.nouns import plural
from triplea_gen.language.steps import Slot
from triplea_gen.language.tree.nodes import Text
from triplea_gen.language.wording import units_in_words

_REQUIRES = "requiresUnits"


def lower_sites(lowering: Lowering) -> None:
    units = lowering.variant.units
    sites = {str(name): unit.produces for name, unit in units.items() if unit.produces}
    if not sites:
        return
    for name, builds in sites.items():
        _add_site(lowering, name, builds)
    at = units[Text(next(iter(sites)))].where("produces")
    producers = [str(name) for name in units if lowering.unit_is(name, "isFactory", "canProduceUnits")]
    lowering.spend(limits.NAMES, len(producers) * len(units), at)
    as_written: dict[str, list[str]] = {}
    for name, unit in units.items():
        if unit.helper or lowering.unit_is(name, "isFactory", "isConstruction"):  # These need no producer.
            continue
        allowed = [site for site in producers if site not in sites or name in sites[site].units]
        written = _values(lowering, name, _REQUIRES)
        if not allowed and unit.cost is not None:
            hint = "add it to what some site `produces`, or take its `cost` away"
            lowering.fail(at, f"{name} is on sale, but nothing produces it", hint)
        elif allowed and (written or allowed != producers):
            needs = list(dict.fromkeys(_needs(written, allowed, producers, [s for s in allowed if s in sites])))
            attachment = lowering.attach("UnitAttachment", name, at, [])
            attachment.options[:] = [each for each in attachment.options if each.name != _REQUIRES]
            lowering.attach("UnitAttachment", name, at, [option(_REQUIRES, line, at) for line in needs])
            as_written[str(name)] = written
    _lift_where_no_site_is_needed(lowering, as_written, at)


def _values(lowering: Lowering, unit: str, *names: str) -> list[str]:
    return lowering.written("UnitAttachment", unit, *names)


def _add_site(lowering: Lowering, name: str, builds: Counted) -> None:
    at = lowering.variant.units[Text(name)].where("produces")
    options = [option("canProduceUnits", True, at)]
    options += [] if builds.number is None else [option("canProduceXUnits", builds.number, at)]
    attachment = lowering.attach("UnitAttachment", name, at, [])
    attachment.options[:] = [each for each in attachment.options if each.name not in {new.name for new in options}]
    attachment.options += options + _as_a_building(lowering, name, at)
    pace = "" if builds.number is None else f", up to {builds.number} a turn"
    text = sentence(f"{plural(name)} build only {units_in_words(builds.units) or 'structures'}{pace}")
    lowering.enter(Entry("rules", None, f"What {plural(name)} build", text, at=at))


def _as_a_building(lowering: Lowering, name: str, at: Position) -> list[Option]:
    """A site that neither moves nor fights is captured and put up as a factory is, unless its options say otherwise."""
    unit = lowering.variant.units[Text(name)]
    is_active = any(value != "0" for value in _values(lowering, name, "attack", "defense", "movement"))
    if unit.kind != "land" or unit.helper or is_active or lowering.unit_is(name, "isFactory"):
        return []
    values: dict[str, object] = {} if _values(lowering, name, "isInfrastructure") else {"isInfrastructure": True}
    if not _values(lowering, name, "isConstruction"):
        values |= {"isConstruction": True, "constructionType": name}
        values |= {"constructionsPerTerrPerTypePerTurn": 1, "maxConstructionsPerTypePerTerr": 1}
    return [option(key, value, at) for key, value in values.items()]


def _needs(
    written: Sequence[str], allowed: Sequence[str], producers: Sequence[str], sites: Sequence[str]
) -> Iterator[str]:
    """Each line is a set of units that must stand together, and any one line will do."""
    for line in written or [""]:
        needed = [name for name in line.split(":") if name]
        others = [name for name in needed if name not in producers]
        if len(others) == len(needed):
            yield from (":".join([*others, site]) for site in allowed)
        else:
            yield from [line] if set(needed) & set(allowed) else []
            yield from (":".join([*others, site]) for site in sites)


def _lift_where_no_site_is_needed(lowering: Lowering, as_written: dict[str, list[str]], at: Position) -> None:
    """A player that places anywhere, as China does, has no site to show."""
    anywhere = {
        attachment.attach_to
        for attachment in lowering.game.attachments
        if any(each.name == "placementAnyTerritory" and each.value == "true" for each in attachment.options)
    }
    steps = [step for step in lowering.scope.sequence.of_phase("place") if step.player in anywhere]
    if steps and as_written:
        limited = {unit: _values(lowering, unit, _REQUIRES) for unit in as_written}
        for side, needs in (("before", as_written), ("after", limited)):
            name, slots = f"triggerAttachment_{slug('sites', side)}", [Slot(side, step) for step in steps]
            lowering.pending.first.append(Job(name, at, logic.TRUE, _requiring(needs, at), slots))


def _requiring(needs: dict[str, list[str]], at: Position) -> list[Plan]:
    alike: dict[tuple[str, ...], list[str]] = {}
    for unit, lines in needs.items():
        alike.setdefault(tuple(lines), []).append(unit)
    return [
        Operation(
            "unitProperty",
            [option("unitType", units, at), *(option("unitProperty", _REQUIRES, at, line) for line in step)],
            writes=facts.NONE,
        )
        for lines, units in alike.items()
        for step in (["-reset-"], lines)
        if step
    ]
