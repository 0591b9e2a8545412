"""Findings that have one cause, so that the text report says each thing once."""

import re
from collections.abc import Iterable

from triplea_gen.diagnostics.findings import Finding

_PLACES = re.compile(r" It is also used at .*|\blines? [0-9]+|(?<=\S):[0-9]+(?::[0-9]+)?\b")
_PARTICULARS = re.compile(r""""[^"]*"|(?<!\w)'[^']*'(?!\w)|[0-9]+""")


def without_places(text: str) -> str:
    """A message or hint less its line numbers, which move whenever a file is edited."""
    return _PLACES.sub("", text)


def by_cause(findings: Iterable[Finding]) -> list[list[Finding]]:
    """Those that differ only in names and numbers, and are mended alike. Each group stands where its first one did."""
    groups: dict[tuple[str, ...], list[Finding]] = {}
    for finding in findings:
        shape = _PARTICULARS.sub("", without_places(finding.message))
        key = finding.code, finding.severity, finding.effect, finding.engine, shape, without_places(finding.hint)
        groups.setdefault(key, []).append(finding)
    return list(groups.values())
