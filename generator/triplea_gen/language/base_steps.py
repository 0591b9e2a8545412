"""The steps that an imported or extended game had, to follow its raw triggers when a variant changes them."""

from triplea_gen.diagnostics.findings import Findings
from triplea_gen.language.inherit import Merged, inherit
from triplea_gen.language.scope import make_scope
from triplea_gen.language.sequence import BASE_STEPS
from triplea_gen.language.shapes import key_form
from triplea_gen.language.sources import Level
from triplea_gen.language.tree.nodes import Table, from_plain, table_in


def note_base_steps(merged: Merged, levels: list[Level]) -> None:
    """Most of them have no written name, so the turn sequence of the base alone is worked out."""
    if not 0 <= merged.exact_level < len(levels) - 1:
        return
    below = [Level([_only_turns(file) for file in level.files]) for level in levels[: merged.exact_level + 1]]
    names = merged.reader.names
    steps = merged.reader.memo[BASE_STEPS] = make_scope(inherit(below, Findings())).sequence.steps
    for step in steps:
        merged.named_steps.add(step.name)
        heir = names.exactly(["player"], step.player or "")
        if heir and heir[1] != step.player and step.phase:
            merged.absorbed_steps[step.name] = (heir[1], from_plain({"phase": step.phase}, step.at))


def _only_turns(file: Table) -> Table:
    wanted = {name: value for name, value in file.items() if key_form(name) in ("name", "exact", "turns", "players")}
    if "players" in wanted:
        wanted["players"] = from_plain({name: {} for name in table_in(wanted["players"])}, file.at)
    return Table(wanted.items(), file.at)
