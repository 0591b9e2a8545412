"""The names that a maker can write, each with a few words on what it is."""

from collections import defaultdict

from triplea_gen.compiler.compiled import scope_of
from triplea_gen.diagnostics.findings import Findings
from triplea_gen.game.compiled import CompiledGame
from triplea_gen.game.loaded import LoadedGame
from triplea_gen.language.sources import shipped_variants
from triplea_gen.language.spec.turns import PHASES
from triplea_gen.language.tree.load import load_yaml
from triplea_gen.language.tree.nodes import Table
from triplea_gen.system.file_names import variant_file


def shipped_titles() -> dict[str, str]:
    titles = {}
    for name, path in shipped_variants().items():
        head = load_yaml(variant_file(path) or path, Findings())
        if isinstance(head, Table):
            base = f", on {head['extends']}" if "extends" in head else ""
            titles[name] = f"{head.get('name', name)} {head.get('version', '')}".strip() + base
    return titles


def names_in(compiled: CompiledGame) -> dict[str, dict[str, str]]:
    """By kind. Helper territories and units, which only serve a rule, are left out."""
    game, scope = compiled.game, scope_of(compiled)
    account = compiled.account
    capitals = {power.name: power.capital for power in account.powers if power.capital}
    rows = {row.name: row for row in account.units}
    units = {
        name: _joined(
            f"attack {row.attack}, defense {row.defense}, move {row.movement}", row.price and f"cost {row.price}"
        )
        for name, row in rows.items()
    }
    return {
        "players": {
            each.name: f"capital {capitals[each.name]}" if each.name in capitals else "" for each in game.players
        },
        "sides": {side: _joined(*members) for side, members in game.sides().items()},
        "territories": _territories(compiled),
        "regions": {name: _joined(*places) for name, places in scope.variant.regions.items()} if scope else {},
        "units": {
            each.name: units.get(each.name, "") for each in game.units if each.name not in compiled.art.hidden_units
        },
        "steps": {step.name: _joined(_phase_of(step.name), step.player) for step in game.steps},
        "technologies": {each.name: "" for each in game.technologies},
        "relationships": {each.name: "" for each in game.relationship_types},
        "rules": {entry.title: entry.status for entry in compiled.rulebook.entries},
    }


def _joined(*parts: str | None) -> str:
    return ", ".join(filter(None, parts))


def _phase_of(step: str) -> str | None:
    fitting = [phase for phase, known in PHASES.items() if step.endswith(known.ending)]
    return max(fitting, key=lambda phase: len(PHASES[phase].ending), default=None)


def _territories(compiled: CompiledGame) -> dict[str, str]:
    game, scope = compiled.game, scope_of(compiled)
    owners = {each.territory: each.player for each in game.owners}
    values = {each.target: each.text("production") for each in LoadedGame(game).every_written("TerritoryAttachment")}
    also: dict[str, list[str]] = defaultdict(list)
    for spelling, name in scope.reader.names.spellings("territory").items() if scope else ():
        if spelling != name:
            also[name].append(spelling)
    return {
        each.name: _joined(
            "sea" if each.water else None,
            owners.get(each.name),
            f"value {values[each.name]}" if values.get(each.name) not in (None, "", "0") else None,
            f"also {' or '.join(also[each.name])}" if also[each.name] else None,
        )
        for each in game.territories
        if each.name not in compiled.art.helper_territories
    }
