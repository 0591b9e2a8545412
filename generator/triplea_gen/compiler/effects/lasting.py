"""`change`, and how an option gets its earlier value back when `until` comes."""

from collections.abc import Sequence
from copy import copy
from functools import partial

from triplea_gen.compiler.context import Lowering, option
from triplea_gen.compiler.effects import changes, pricing, strengths
from triplea_gen.compiler.effects.planning import Planning
from triplea_gen.compiler.layers import Cell, Key, Write, cells_of
from triplea_gen.compiler.pending import Lines
from triplea_gen.compiler.plan import Branch, Plan
from triplea_gen.compiler.world import player_attachment_kind
from triplea_gen.diagnostics import limits
from triplea_gen.diagnostics.findings import Position
from triplea_gen.game.loaded import LoadedGame
from triplea_gen.game.model import Option
from triplea_gen.language.likes import joined_changes
from triplea_gen.language.logic import Flag
from triplea_gen.language.names import Ref
from triplea_gen.language.selectors import Selection
from triplea_gen.language.spec.effects import Change, Effect, Price
from triplea_gen.language.spec.world import Cost
from triplea_gen.language.tree.nodes import Text

_KINDS = {
    "units": "UnitAttachment",
    "territories": "TerritoryAttachment",
    "terrain": "TerritoryEffectAttachment",
    "relationships": "RelationshipTypeAttachment",
}


def _targets(change: Change) -> dict[str, Sequence[str]]:
    return {
        "units": change.units or (),
        "territories": change.territories or (),
        "players": change.players or (),
        "terrain": change.terrain,
        "relationships": change.relationships,
    }


def change(planning: Planning, effect: Effect) -> list[Plan]:
    lowering, change = planning.lowering, effect.change
    assert change
    _report_slips(lowering, change)
    plans: list[Plan] = []
    if change.cost is not None:
        joined = joined_changes(lowering.scope.reader)  # A copy has a price of its own.
        priced = [unit for unit in change.units or () if (change.position, unit) not in joined]
        costs: dict[Text, Cost] = {Ref.to("unit", unit, change.where("cost")): change.cost for unit in priced}
        everyone = Selection.of(lowering.variant.players)
        price = Price(for_=change.for_ or everyone, items=costs, until=change.until, position=change.position)
        plans += pricing.reprice(planning, price)
    options = [_to_scale(lowering, each) for each in change.options]
    if not options:
        return plans
    until, gap = planning.ends(change.until), Branch()
    lines = {each.name: tuple(other.text for other in options if other.name == each.name) for each in options}
    lowering.spend(limits.NAMES, len(lines) * sum(map(len, _targets(change).values())), change.position)
    values: dict[Key, Lines] = {
        (section, str(target), name): value
        for section, targets in _targets(change).items()
        for target in targets
        for name, value in lines.items()
    }
    write = Write(planning.next_name("change"), values, until, gap, change.position, change.add)
    _report_fatal_hits(planning, write)
    if change.for_ is not None or change.in_ is not None:
        strengths.note(planning, change, write)
        return [*plans, gap]
    lowering.pending.changes.append(write)
    plain = copy(change)
    plain.options = options
    return [*plans, *changes.change(planning, Effect(change=plain, position=effect.position)), gap]


def _report_slips(lowering: Lowering, change: Change) -> None:
    given = change.given.keys()
    if not given & _targets(change).keys():
        hint = "add one of units, territories, players, terrain or relationships"
        raise lowering.fail(change.position, "what does this change?", hint, "missing-key")
    if not given & {"options", "cost", *Change.PLAIN}:
        hint = "add a key such as attack, defense or move, or `options`"
        raise lowering.fail(change.position, "what is the new value?", hint, "missing-key")
    for key in given & {"for", "in", "cost", *Change.PLAIN}:
        section = "territories" if key == "value" else "units"
        if given & _targets(change).keys() != {section}:
            hint = (
                "name a player's own options with `players`" if key == "for" else f"name only {section} in this change"
            )
            raise lowering.fail(change.where(key), f"`{key}` goes with `{section}`", hint)
    if change.cost is not None and change.in_ is not None:
        hint = "give the new price in a change of its own, without `in`"
        raise lowering.fail(change.where("cost"), "no engine has prices by territory", hint)


def _report_fatal_hits(planning: Planning, write: Write[Lines]) -> None:
    """A unit keeps its hits when its hit points fall, now or as a rise ends."""
    for key, lines in write.values.items() if not planning.lowering.is_exact(write.at) else ():
        if key[2] == "hitPoints" and lines[-1].isdecimal():
            usual = _at_set_up(planning.lowering, key)[-1] or "1"
            rise = int(lines[-1]) - int(usual) if usual.isdecimal() else 0
            if rise < 0 or (rise > 0 and write.until):
                how = "A hurt unit that is left with no hit points is lost in its next battle."
                planning.approximate(write.at, "units keep their hits when their hit points fall", how)


def _to_scale(lowering: Lowering, written: Option) -> Option:
    factor = lowering.pending.scales.get(written.name)
    return (
        option(written.name, int(written.value) * factor, written.at)
        if factor and written.value.isdecimal()
        else written
    )


def _report_lost_raw_values(lowering: Lowering) -> None:
    """Runs before any trigger is generated. No flag remembers what a raw trigger set, so it cannot be put back."""
    pending = lowering.pending
    resetting = [(each, "when it ends, this") for each in pending.changes if each.until]
    resetting += [
        (each.write, "at each turn, this")
        for each in pending.narrowed
        if each.players and any(name != "defense" for _, _, name in each.write.values)
    ]
    if not resetting:
        return
    loaded = LoadedGame(lowering.game)
    kinds = {_kind_of(key) for write, _ in resetting for key in write.values}
    edited = {(kind, target, edit.option) for kind in kinds for target, edit in loaded.edits(kind)}
    for write, when in resetting:
        if key := next((key for key in write.values if (_kind_of(key), *key[1:]) in edited), None):
            message = f"{when} also undoes what raw triggers have done to the {key[2]} of {key[1]}"
            lowering.warn(write.at, message, "write those triggers as rules with `change`")


def _kind_of(key: Key) -> str:
    return _KINDS.get(key[0]) or player_attachment_kind(key[2])


def settle_changes(planning: Planning) -> None:
    lowering = planning.lowering
    _report_lost_raw_values(lowering)
    for cell in cells_of(lowering.pending.changes) if any(each.until for each in lowering.pending.changes) else ():
        if not cell.timed:
            continue
        if len({write.adds for write in cell.writes}) > 1:
            adding = next(write for write in cell.writes if write.adds)
            message = f"{cell.keys[0][2]} is changed for a while at {cell.timed[0].at}, and both added to and replaced"
            lowering.fail(adding.at, message, "give the whole list here, without `add`")
        lowering.spend(limits.EFFECTS, len(cell.writes) ** 2, cell.timed[0].at)
        for write in cell.writes:
            write.gap.body += cell.marking(write)
        lowering.pending.first += cell.endings(partial(_restoring, planning, cell))


def _restoring(planning: Planning, cell: Cell[Lines], others: Sequence[Write[Lines]]) -> list[Plan]:
    at = cell.timed[0].at
    first = {key: _at_set_up(planning.lowering, key) for key in cell.keys}
    plans = _setting(planning, first, at, adds=False)
    for write in others:
        again = _setting(planning, {key: write.values[key] for key in cell.keys}, write.at, adds=write.adds)
        plans.append(Branch(Flag(cell.flag(write)) if write.adds else cell.counts(write), again))
    return plans


def _at_set_up(lowering: Lowering, key: Key) -> Lines:
    return strengths.written_value(lowering, _kind_of(key), key[1], key[2])


def _setting(planning: Planning, values: dict[Key, Lines], at: Position, *, adds: bool) -> list[Plan]:
    alike: dict[tuple[str, str, Lines], list[str]] = {}
    for (section, target, name), lines in values.items():
        alike.setdefault((section, name, lines), []).append(target)
    plans = []
    for (section, name, lines), targets in alike.items():
        change = Change(options=[option(name, line, at) for line in lines], add=adds, given={section: at}, position=at)
        setattr(change, section, Selection.of(Text(target, at) for target in targets))
        plans += changes.change(planning, Effect(change=change, position=at))
    return plans
