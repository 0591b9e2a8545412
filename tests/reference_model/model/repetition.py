"""`for_each`, written out."""

import re

from reference_model.model.values import listed, span

VARIABLE = re.compile(r"\$\{?([a-z_]+)(?:\.([a-z]+))?\}?")


def repetitions(entry, sets):
    """Each repetition of an entry, with the values of its variables. Lists inside it are written out too."""
    if not isinstance(entry, dict) or "for_each" not in entry:
        return [((), _with_lists_written_out(entry, sets))]
    body = {key: value for key, value in entry.items() if key != "for_each"}
    heirs = sets.variant.get("names", {})
    rows = {
        tuple(heirs.get(str(value), str(value)) for value in row.values()): row
        for row in _rows(entry["for_each"], sets)
    }
    return [
        (tuple(map(str, row.values())), _with_lists_written_out(_filled(body, row, sets), sets))
        for row in rows.values()
    ]


def _with_lists_written_out(value, sets):
    if isinstance(value, list):
        return [each for item in value for _, each in repetitions(item, sets)]
    if isinstance(value, dict):
        return {key: _with_lists_written_out(inner, sets) for key, inner in value.items()}
    return value


def _rows(for_each, sets):
    if isinstance(for_each, list):
        return for_each
    rows = [{}]
    for variable, over in for_each.items():
        rows = [row | {variable: value} for row in rows for value in _values(_filled(over, row, sets), sets)]
    return rows


def _values(over, sets):
    if isinstance(over, dict):
        ((kind, written),) = over.items()
        return {"territories": sets.places, "players": sets.players, "units": sets.units}[kind](written)
    return list(span(over)) if isinstance(over, str) else listed(over)


def _filled(value, row, sets):
    def meant(match):
        if match[1] not in row:
            return match[0]
        if not match[2]:
            return str(row[match[1]])
        name = sets.name(row[match[1]])
        entry = next(each[name] for key in ("territories", "players", "units") if name in (each := sets.variant[key]))
        return str(listed(entry[match[2]])[0])

    if isinstance(value, str):
        return VARIABLE.sub(meant, value)
    if isinstance(value, list):
        return [_filled(item, row, sets) for item in value]
    if isinstance(value, dict):
        return {_filled(key, row, sets): _filled(inner, row, sets) for key, inner in value.items()}
    return value
