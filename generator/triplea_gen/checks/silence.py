"""Drop the warnings that a comment in the user's file allows."""

import re
from collections.abc import Callable, Iterable
from pathlib import Path

from triplea_gen.diagnostics.findings import Finding

_ALLOW = re.compile(r"(<!--|#)[ \t]*triplea-gen:[ \t]*allow(-file)?[ \t]+((?:[a-z0-9]+(?:-[a-z0-9]+)*[ \t,]*+)+)")
_WHOLE_FILE = 0


def unsilenced(findings: Iterable[Finding], read: Callable[[str], bytes | None] | None = None) -> list[Finding]:
    """The findings that remain. Errors always do. `read` gives a file's bytes from its name in the findings.

    `triplea-gen: allow CODE` covers its own line or, in a comment on a line of its own, the next one.
    `triplea-gen: allow-file CODE` covers the file.
    """
    allowed: dict[str, set[tuple[int, str]]] = {}
    kept = []
    for finding in findings:
        file, line, _ = finding.at
        if finding.severity == "warning":
            if file not in allowed:
                allowed[file] = _allowed((read or _read_file)(file) or b"")
            if (line, finding.code) in allowed[file] or (_WHOLE_FILE, finding.code) in allowed[file]:
                continue
        kept.append(finding)
    return kept


def _read_file(name: str) -> bytes | None:
    try:
        return Path(name).read_bytes() if Path(name).is_file() else None
    except (OSError, ValueError):
        return None


def _allowed(data: bytes) -> set[tuple[int, str]]:
    # Comments of this kind are ASCII, so only the width of a character matters.
    wide = "utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else None
    text = data.decode(wide, "replace") if wide else data.replace(b"\x00", b"").decode("utf-8-sig", "replace")
    allowed: set[tuple[int, str]] = set()
    if "triplea-gen:" not in text:
        return allowed
    waiting: set[str] = set()
    for number, line in enumerate(re.split(r"\r\n?|\n", text), 1):
        matches = list(_ALLOW.finditer(line))
        for match in matches:
            codes = match[3].replace(",", " ").split()
            if match[2]:
                allowed.update((_WHOLE_FILE, code) for code in codes)
            else:
                waiting.update(codes)
        content = line.strip()
        is_comment = content.startswith("#") or (content.startswith("<!--") and not content.partition("-->")[2])
        if content and not is_comment:
            allowed.update((number, code) for code in waiting)
            waiting.clear()
    return allowed
