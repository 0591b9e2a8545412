"""The register of finding codes: one TOML file for each subject, beside this module.

No command imports it. Tests hold it against the source, and `python -m triplea_gen.diagnostics.codes` writes
docs/codes.md from it.
"""

import tomllib
from pathlib import Path
from typing import NamedTuple

_HEAD = """# Finding codes

Each finding ends with its code in square brackets, such as `[unknown-name, refused]`. This page lists them all.
[Checks](checks.md) explains the word after the code, and how to silence a warning.
"""


class CodeGroup(NamedTuple):
    title: str
    about: str
    codes: dict[str, str]  # Each with its meaning, in one line of Markdown.


def register() -> list[CodeGroup]:
    files = sorted(Path(__file__).parent.glob("*.toml"))
    return [CodeGroup(**tomllib.loads(file.read_text(encoding="utf-8"))) for file in files]


def manual_page() -> str:
    lines = [_HEAD]
    for group in sorted(register(), key=lambda group: group.title):
        lines += [f"## {group.title}", "", group.about, "", "| Code | Meaning |", "|---|---|"]
        for code, meaning in sorted(group.codes.items()):
            cell = meaning.replace("|", r"\|")
            lines.append(f"| `{code}` | {cell} |")
        lines.append("")
    return "\n".join(lines)
