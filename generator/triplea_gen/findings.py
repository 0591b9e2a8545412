"""What is wrong, where, and how to mend it. Every stage reports through these types."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from typing import Literal, NamedTuple

Engine = Literal["1.9", "2.5", "current"]
ENGINES: tuple[Engine, ...] = ("1.9", "2.5", "current")


class Position(NamedTuple):
    """A place in a user's file. Lines and columns count from 1."""

    file: str
    line: int = 1
    column: int = 1

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}"


NOWHERE = Position("", 1, 1)


class Effect(StrEnum):
    REFUSED = "refused"
    CRASH = "crash"
    INVALID = "invalid"
    IGNORED = "ignored"
    SUSPECT = "suspect"


@dataclass(frozen=True, slots=True)
class Finding:
    at: Position
    code: str
    effect: Effect
    message: str
    hint: str
    engine: Engine = "current"
    # A fault that a base game already had does not stop the build of a variant on top of it.
    inherited: bool = False

    @property
    def severity(self) -> Literal["error", "warning"]:
        harmless = self.effect in (Effect.IGNORED, Effect.SUSPECT)
        return "warning" if harmless or self.inherited else "error"


class Findings:
    """Collects findings so that one run reports them all, each once, in file order."""

    def __init__(self, engine: Engine = "current") -> None:
        self.engine = engine
        self._found: dict[tuple[Position, str, str], Finding] = {}

    def add(self, at: Position, code: str, effect: Effect, message: str, hint: str) -> None:
        self.extend([Finding(at, code, effect, message, hint, self.engine)])

    def invalid(self, at: Position, code: str, message: str, hint: str) -> None:
        self.add(at, code, Effect.INVALID, message, hint)

    def extend(self, findings: Iterable[Finding]) -> None:
        for finding in findings:
            self._found.setdefault((finding.at, finding.code, finding.message), finding)

    @property
    def has_errors(self) -> bool:
        return any(finding.severity == "error" for finding in self._found.values())

    def stop_on_errors(self) -> None:
        if self.has_errors:
            raise Failed(list(self))

    def __iter__(self) -> Iterator[Finding]:
        return iter(sorted(self._found.values(), key=lambda finding: (finding.at, finding.code)))

    def __len__(self) -> int:
        return len(self._found)


class Failed(Exception):
    """The input has errors. Commands print the findings and exit 1."""

    def __init__(self, findings: Iterable[Finding]) -> None:
        self.findings = list(findings)
        super().__init__(self.findings)

    def __str__(self) -> str:
        return "\n".join(f"{finding.at}: {finding.message} ({finding.hint})" for finding in self.findings)


class UsageError(Exception):
    """Bad usage, or a missing file or engine. Commands print the message, which says how to mend it, and exit 2."""
