"""A record of the warnings that a maker has accepted for now, so that only new ones are reported."""

import json
import os
from collections import Counter
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from triplea_gen.commands.causes import without_places
from triplea_gen.commands.report import source_lines
from triplea_gen.diagnostics.findings import Finding, UsageError
from triplea_gen.system.writing import write_file

_MARK, _FORMAT = "triplea-gen baseline", 1
_LONGEST_QUOTE = 200


class Known(NamedTuple):
    """A warning, told by what does not change when lines move. `file` starts from the baseline's folder."""

    file: str
    code: str
    message: str
    source: str


def record_baseline(findings: Sequence[Finding], path: Path) -> None:
    if path.exists():
        read_baseline(path)  # Refuses a file of the user's.
    counts = Counter(_described([each for each in findings if each.severity == "warning"], path))
    warnings = [{**known._asdict(), "count": count} for known, count in sorted(counts.items())]
    write_file(path, json.dumps({_MARK: _FORMAT, "warnings": warnings}, indent=1).encode("ascii") + b"\n")


def read_baseline(path: Path) -> Counter[Known]:
    if path.is_dir():
        raise UsageError(f"{path} is a folder. Name a file, such as {path / 'known-warnings.json'}.")
    if not path.is_file():
        raise UsageError(f"there is no baseline {path}. Make one with --record-baseline.")
    try:
        content = json.loads(path.read_bytes())
        if content[_MARK] != _FORMAT:
            raise UsageError(f"{path} is a baseline of a later triplea-gen. Upgrade, or delete it and record it again.")
        counts: Counter[Known] = Counter()
        for entry in content["warnings"]:
            counts[Known(*(str(entry[name]) for name in Known._fields))] += int(entry["count"])
    except (ValueError, TypeError, KeyError, OverflowError, RecursionError):
        raise UsageError(f"{path} is not a baseline, or is damaged. Name another file, or delete this one.") from None
    return counts


def beyond_baseline(findings: Sequence[Finding], baseline: Counter[Known], path: Path) -> list[Finding]:
    """Every error, and the warnings that the baseline lacks."""
    warnings = [each for each in findings if each.severity == "warning"]
    new = dict(zip(warnings, _described(warnings, path), strict=True))
    left = baseline.copy()
    # A warning stays known when its line is edited, or when a later release words it otherwise; but not both.
    for changed in ({}, {"source": ""}, {"message": ""}):
        candidates: dict[Known, list[Known]] = {}
        for known in +left:
            candidates.setdefault(known._replace(**changed), []).append(known)
        for finding, described in list(new.items()):
            alike = candidates.get(described._replace(**changed), [])
            if (match := next((each for each in alike if left[each]), None)) and (
                match.source or "message" not in changed
            ):
                left[match] -= 1
                del new[finding]
    return [each for each in findings if each.severity == "error" or each in new]


def _described(findings: Sequence[Finding], baseline: Path) -> list[Known]:
    lines_of = cache(source_lines)
    described = []
    for finding in findings:
        file, line, _ = finding.at
        source = " ".join(" ".join(lines_of(file)[line - 1 : line]).split())[:_LONGEST_QUOTE]
        described.append(
            Known(_from_folder(file, baseline.parent), finding.code, without_places(finding.message), source)
        )
    return described


def _from_folder(file: str, folder: Path) -> str:
    try:
        return Path(os.path.relpath(Path(file).resolve(), folder.resolve())).as_posix()
    except ValueError:  # On another drive.
        return Path(file).resolve().as_posix()
