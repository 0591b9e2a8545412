"""Print findings for people (text), programs (JSON), pull requests (GitHub annotations) and code scanning (SARIF)."""

import json
import os
import sys
import unicodedata
from collections.abc import Iterable
from pathlib import Path
from typing import Literal, TextIO
from urllib.parse import quote

from triplea_gen import __version__
from triplea_gen.commands.causes import by_cause, without_places
from triplea_gen.diagnostics.findings import Failed, Finding, Position
from triplea_gen.diagnostics.prose import counted, printable
from triplea_gen.game.engines import NEWEST

Format = Literal["text", "json", "github", "sarif"]

_EXCERPT_WIDTH = 160
_FIRST_PLACES = 3
_MOST_PLACES = 10
_LARGEST_QUOTED_FILE = 64 << 20
_STYLES = {"error": "1;31", "warning": "1;33", "place": "1", "hint": "36", "margin": "2"}


def print_findings(
    findings: Iterable[Finding], format: Format = "text", stream: TextIO | None = None, *, grouped: bool = True
) -> None:
    """Write to `stream`, or to stdout. Text and GitHub print nothing when there is nothing to report."""
    stream = stream or sys.stdout
    found = list(findings)
    if format == "json":
        print(json.dumps({"findings": [as_record(each) for each in found]}, indent=2), file=stream)
    elif format == "sarif":
        print(json.dumps(_sarif(found), indent=2), file=stream)
    elif format == "github":
        stream.writelines(_annotation(each) + "\n" for each in found)
    else:
        stream.write(as_text(found, colour=_wants_colour(stream), grouped=grouped))


def summary(findings: Iterable[Finding]) -> str:
    """Such as "1 error, 2 warnings"."""
    severities = [finding.severity for finding in findings]
    return f"{counted(severities.count('error'), 'error')}, {counted(severities.count('warning'), 'warning')}"


def as_record(finding: Finding) -> dict[str, str | int]:
    return {
        "file": finding.at.file,
        "line": finding.at.line,
        "column": finding.at.column,
        "code": finding.code,
        "severity": finding.severity,
        "effect": finding.effect.value,
        "engine": finding.engine,
        "message": finding.message,
        "hint": finding.hint,
    }


def as_text(findings: Iterable[Finding], colour: bool = False, *, grouped: bool = True) -> str:
    def styled(style: str, text: str) -> str:
        return f"\x1b[{_STYLES[style]}m{text}\x1b[0m" if colour else text

    sources: dict[str, list[str]] = {}
    lines = []
    for finding, *others in by_cause(findings) if grouped else ([each] for each in findings):
        at = finding.at
        place = styled("place", printable(f"{at}:")) + " " if at.file else ""
        engine = "" if finding.engine == NEWEST or finding.effect == "invalid" else f" on {finding.engine}"
        lines.append(
            f"{place}{styled(finding.severity, finding.severity + ':')} {printable(finding.message)} "
            + styled("margin", f"[{finding.code}, {finding.effect.value}{engine}]")
        )
        if at.file not in sources:
            sources[at.file] = source_lines(at.file)
        margin = " " * len(str(at.line))
        if excerpt := _excerpt(sources[at.file], at):
            lines.append(styled("margin", f"  {at.line} | ") + excerpt[0])
            lines.append(styled("margin", f"  {margin} | ") + " " * excerpt[1] + styled(finding.severity, "^"))
        if finding.hint:
            lines.append(f"  {margin} {styled('hint', 'hint:')} {printable(finding.hint)}")
        if others:
            lines += [f"  {margin} {printable(line)}" for line in _further_places(finding, others)]
    return "".join(line + "\n" for line in lines)


def _further_places(first: Finding, others: list[Finding]) -> list[str]:
    """The next few, and the first with each other message or in each other file. No error's message is left out."""
    messages, files = {without_places(first.message)}, {first.at.file}
    lines: list[str] = []
    for finding in others:
        message = without_places(finding.message)
        is_news = message not in messages or finding.at.file not in files
        has_room = len(lines) < (_MOST_PLACES if is_news else _FIRST_PLACES)
        if has_room or (is_news and finding.severity == "error"):
            lines.append(
                f"  {finding.at}" if finding.message == first.message else f"  {finding.at}: {finding.message}"
            )
            messages.add(message)
            files.add(finding.at.file)
    hidden = len(others) - len(lines)
    in_files = len({each.at.file for each in (first, *others)})
    heading = f"{len(others) + 1:,} times{f' in {in_files:,} files' if in_files > 1 else ''}. Also at:"
    return [heading, *lines, *([f"  and {hidden:,} more, which `check --all` lists"] if hidden else [])]


def _wants_colour(stream: TextIO) -> bool:
    if not stream.isatty() or os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb":
        return False
    if sys.platform == "win32":
        from rich.console import detect_legacy_windows

        return not detect_legacy_windows()
    return True


def _source_bytes(file: str) -> bytes:
    path = Path(file)
    if path.is_file():
        return path.read_bytes() if path.stat().st_size <= _LARGEST_QUOTED_FILE else b""
    archive = next((parent for parent in path.parents if parent.is_file()), None)
    if archive is None:
        return b""
    from triplea_gen.formats.maps import open_map

    with open_map(archive) as source:
        name = path.relative_to(archive).as_posix()
        return source.read(name) if name in source else b""


def source_lines(file: str) -> list[str]:
    try:
        data = _source_bytes(file) if file else b""
    except (OSError, ValueError, Failed):
        return []
    if data.startswith((b"\xff\xfe", b"\xfe\xff")):
        text = data.decode("utf-16", "replace")
    elif b"\0" in data[:4096]:
        return []
    else:
        try:
            text = data.decode("utf-8-sig")
        except UnicodeDecodeError:
            text = data.decode("cp1252", "replace")
    return text.replace("\r\n", "\n").replace("\r", "\n").split("\n")


def _excerpt(lines: list[str], at: Position) -> tuple[str, int] | None:
    """The part of the line around the column, and how far in the caret goes."""
    if not 0 < at.line <= len(lines) or not lines[at.line - 1].strip():
        return None
    line = lines[at.line - 1].rstrip()
    column = min(max(at.column - 1, 0), len(line))
    start = column - _EXCERPT_WIDTH // 4 if column > _EXCERPT_WIDTH // 2 and len(line) > _EXCERPT_WIDTH else 0
    end = start + _EXCERPT_WIDTH
    before = printable(("..." if start else "") + line[start:column].replace("\t", "  "))
    after = printable(line[column:end].replace("\t", "  ") + ("..." if end < len(line) else ""))
    width = sum(0 if unicodedata.combining(c) else 2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in before)
    return before + after, width


def _project_path(file: str) -> Path:
    """GitHub places a finding only when its path is relative to the checkout."""
    path = Path(file)
    if workspace := os.environ.get("GITHUB_WORKSPACE"):
        path, root = path.resolve(), Path(workspace).resolve()
    else:
        root = Path.cwd()
    return path.relative_to(root) if path.is_relative_to(root) else path


def _annotation(finding: Finding) -> str:
    def data(text: str) -> str:
        return text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A")

    def value(text: str) -> str:
        return data(text).replace(":", "%3A").replace(",", "%2C")

    at = finding.at
    place = f"file={value(_project_path(at.file).as_posix())},line={at.line},col={at.column}," if at.file else ""
    title = value(f"{finding.code} ({finding.effect.value})")
    # GitHub places only ten annotations of a kind. The log shows the rest, but only their messages.
    prefix = f"{_project_path(at.file).as_posix()}:{at.line}: " if at.file else ""
    return f"::{finding.severity} {place}title={title}::{data(prefix + _with_hint(finding))}"


def _with_hint(finding: Finding) -> str:
    return f"{finding.message}\nhint: {finding.hint}" if finding.hint else finding.message


def _sarif(findings: list[Finding]) -> dict[str, object]:
    codes = sorted({finding.code for finding in findings})

    def location(at: Position) -> dict[str, object]:
        path = _project_path(at.file)
        uri = path.as_uri() if path.is_absolute() else quote(os.fsencode(path.as_posix()))
        region = {"startLine": max(at.line, 1), "startColumn": max(at.column, 1)}
        return {"physicalLocation": {"artifactLocation": {"uri": uri}, "region": region}}

    results = [
        {
            "ruleId": finding.code,
            "ruleIndex": codes.index(finding.code),
            "level": finding.severity,
            "message": {"text": _with_hint(finding)},
            "locations": [location(finding.at)] if finding.at.file else [],
            "properties": {"effect": finding.effect.value, "engine": finding.engine},
        }
        for finding in findings
    ]
    rules = [{"id": code, "shortDescription": {"text": code.replace("-", " ").capitalize()}} for code in codes]
    driver = {"name": "triplea-gen", "version": __version__, "rules": rules}
    return {
        "$schema": "https://json.schemastore.org/sarif-2.1.0.json",
        "version": "2.1.0",
        "runs": [{"tool": {"driver": driver}, "columnKind": "unicodeCodePoints", "results": results}],
    }
