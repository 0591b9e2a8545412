"""Refuse a board that is past its limits."""

from triplea_gen.diagnostics.findings import Findings, Position
from triplea_gen.diagnostics.limits.boards import MAX_PIXELS, MAX_SIDE


def size_fits(width: int, height: int, at: Position, findings: Findings) -> bool:
    if max(width, height) <= MAX_SIDE and width * height <= MAX_PIXELS:
        return True
    findings.invalid(
        at,
        "board-too-large",
        f"the board would be {width:,} by {height:,} pixels; the limit is {MAX_SIDE:,} a side, {MAX_PIXELS:,} in all",
        "use a smaller `scale` or hex `width`, or fewer territories",
    )
    return False


def refuse_past(limit: int, count: int, things: str, at: Position) -> None:
    if count > limit:
        findings = Findings()
        hint = "give the variant a `board` on which neighbours touch, or build with `--art none`"
        findings.invalid(at, "board-too-large", f"there are {count:,} {things}; the limit is {limit:,}", hint)
        findings.stop_on_errors()
