"""The tooltips that the games' accounts give their units."""

import html
from collections.abc import Mapping, Sequence

from triplea_gen.game.account import Account
from triplea_gen.game.compiled import CompiledGame

_KEY = "tooltip.unit."


def unit_tooltips(games: Sequence[CompiledGame], accounts: Mapping[str, Account]) -> dict[str, str]:
    """Games on one map share the file, so a unit keeps only the lines that hold in every game that has it."""
    lines: dict[str, list[str]] = {}
    for compiled in games:
        tips = accounts[compiled.id].tooltips if compiled.id in accounts else {}
        for unit in (each.name for each in compiled.game.units):
            own = tips.get(unit, [])
            lines[unit] = [line for line in lines.get(unit, own) if line in own]
    makers = [key for compiled in games for key in compiled.texts.tooltips]
    orders = {order for compiled in games for order in compiled.rulebook.orders}
    return {
        # What the engine would say of an order is about its workings.
        _KEY + unit + ("" if unit in orders else ".append"): "".join(map(_paragraph, told))
        for unit, told in lines.items()
        if told and not any(f"{key}.".startswith(f"{_KEY}{unit}.") for key in makers)
    }


def _paragraph(line: str) -> str:
    return f'<p style="width: 300px; margin-top: 4px">{html.escape(line, quote=False)}</p>'
