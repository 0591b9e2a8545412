"""What `explain --cost` prints."""

from collections.abc import Callable, Sequence

from triplea_gen.compiler.cost import Cost, costs_of
from triplea_gen.diagnostics.findings import UsageError
from triplea_gen.diagnostics.suggest import choice_hint
from triplea_gen.game.compiled import CompiledGame
from triplea_gen.language.shapes import key_form

_HEADINGS = ("attachments", "largest test", "tries a round", "load", "round")


def cost_table(compiled: CompiledGame, keys: Sequence[str], short: Callable[[str], str]) -> list[str]:
    """Each key keeps the rules that have it as their section, owner or label."""
    costs = costs_of(compiled.game, compiled.rulebook.entries)
    for key in keys:
        known = list(dict.fromkeys(word for cost in costs for word in _known_by(cost)))
        costs = [cost for cost in costs if key_form(key) in map(key_form, _known_by(cost))]
        if not costs:
            hint = choice_hint(key, known) if known else "leave that key off"
            raise UsageError(f"no rule that costs anything stands under '{key}'; {hint}")
    lines = [_row(_HEADINGS, "rule")]
    for cost in costs:
        counts = (f"{number:,}" for number in (cost.attachments, cost.largest_test, cost.tries))
        times = (f"{seconds:.1f} s" for seconds in (cost.load_seconds, cost.round_seconds))
        at = cost.entry.at
        lines.append(_row((*counts, *times), cost.entry.title + (f"  # {short(at.file)}:{at.line}" if at.line else "")))
    total = f"The game has {len(compiled.game.attachments):,} attachments."
    return [*lines, "", f"{total} The times are estimates for TripleA 1.9; later engines are quicker."]


def _known_by(cost: Cost) -> list[str]:
    entry = cost.entry
    return [word for word in (entry.section, entry.owner, entry.label, entry.label.partition(" (")[0]) if word]


def _row(cells: Sequence[str], rule: str) -> str:
    widths = (max(len(heading), 7) for heading in _HEADINGS)
    return "  ".join([*(cell.rjust(width) for cell, width in zip(cells, widths, strict=True)), rule])
