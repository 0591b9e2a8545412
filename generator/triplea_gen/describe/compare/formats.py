"""Differences as text, Markdown and JSON. With no differences, text and Markdown are empty."""

import json
import re
from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from triplea_gen.describe.compare.difference import Difference
from triplea_gen.diagnostics.prose import counted, printable

# An underscore inside a word is no emphasis, and names are full of them.
_MARKDOWN_SPECIAL = re.compile(r"[\\`*\[\]<>&|~#@$]|(?<![^\W_])_|_(?![^\W_])|^[-+]|(?<=\d)[.)](?= )")


def summary(differences: Sequence[Difference]) -> str:
    """Such as "5 differences: Prices 1, Objectives 4 (2 added, 1 removed)."."""
    parts = []
    for section, group in groupby(differences, lambda each: each.section):
        changes = Counter(each.change for each in group)
        kinds = ", ".join(f"{changes[kind]} {kind}" for kind in ("added", "removed") if changes[kind])
        parts.append(f"{section} {changes.total()}" + (f" ({kinds})" if kinds else ""))
    return f"{counted(len(differences), 'difference')}: {', '.join(parts)}."


def as_text(differences: Sequence[Difference]) -> str:
    return "\n".join(
        f"{section}\n" + "".join(f"  {printable(each.message)}\n" for each in group)
        for section, group in groupby(differences, lambda each: each.section)
    )


def as_markdown(differences: Sequence[Difference], heading: str = "##") -> str:
    return "\n".join(
        f"{heading} {section}\n\n" + "".join(f"- {markdown_text(each.message)}\n" for each in group)
        for section, group in groupby(differences, lambda each: each.section)
    )


def as_json(differences: Sequence[Difference]) -> str:
    return json.dumps({"differences": [each._asdict() for each in differences]}, indent=2) + "\n"


def markdown_text(text: str) -> str:
    """One line that Markdown shows as it stands."""
    return _MARKDOWN_SPECIAL.sub(r"\\\g<0>", printable(text))
