"""What is wrong, where, and how to mend it. Every stage reports through these types."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from typing import Literal, NamedTuple

# An engine's name, which here is only a label on a finding. `game.engines` says which there are and what each does.
Engine = str
NEWEST: Engine = "current"


class Position(NamedTuple):
    """A place in a user's file. Lines and columns count from 1."""

    file: str
    line: int = 1
    column: int = 1

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}"


NOWHERE = Position("", 1, 1)


class Impact(StrEnum):
    REFUSED = "refused"
    CRASH = "crash"
    INVALID = "invalid"
    IGNORED = "ignored"
    SUSPECT = "suspect"


@dataclass(frozen=True, slots=True)
class Finding:
    at: Position
    code: str
    effect: Impact
    message: str
    hint: str
    engine: Engine = NEWEST
    # A fault that a base game already had does not stop the build of a variant on top of it.
    inherited: bool = False

    @property
    def severity(self) -> Literal["error", "warning"]:
        harmless = self.effect in (Impact.IGNORED, Impact.SUSPECT)
        return "warning" if harmless or self.inherited else "error"


class Limit(NamedTuple):
    """How much of something one input may come to in all."""

    most: int
    what: str
    hint: str
    code: str = "limit"


# Each costs a search for what was meant, and nobody reads so far.
_ERRORS = Limit(1_000, "errors that stop a build", "mend those reported, and run it again")
_FINDINGS = Limit(20_000, "findings", "mend those reported, and run it again")
_KEPT_ENDS = 1_000


class Findings:
    """Collects one input's findings so that a run reports them all, each once, in file order; and its limits."""

    def __init__(self, engine: Engine = NEWEST) -> None:
        self.engine = engine
        self._found: dict[tuple[Position, str, str], Finding] = {}
        self._spent: dict[Limit, int] = {}

    def add(self, at: Position, code: str, effect: Impact, message: str, hint: str) -> None:
        message, hint = _shortened(message), _shortened(hint)
        if (at, code, message) not in self._found:
            self._found[at, code, message] = Finding(at, code, effect, message, hint, self.engine)
            self.spend(_ERRORS if effect is Impact.INVALID else _FINDINGS, 1, at)

    def invalid(self, at: Position, code: str, message: str, hint: str) -> None:
        self.add(at, code, Impact.INVALID, message, hint)

    def extend(self, findings: Iterable[Finding]) -> None:
        for finding in findings:
            self._found.setdefault((finding.at, finding.code, finding.message), finding)

    def spend(self, limit: Limit, amount: int, at: Position) -> None:
        """Count something before the work is done. Past its limit this raises `Failed`: going on would cost more."""
        self._spent[limit] = spent = self._spent.get(limit, 0) + amount
        if spent > limit.most:
            message = f"this passes the limit of {limit.most:,} {limit.what}"
            self.extend([Finding(at, limit.code, Impact.INVALID, message, limit.hint, self.engine)])
            raise Failed(self)

    def left(self, limit: Limit) -> int:
        return limit.most - self._spent.get(limit, 0)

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


def _shortened(text: str) -> str:
    """A message may quote a value of any length."""
    return text if len(text) <= 2 * _KEPT_ENDS else f"{text[:_KEPT_ENDS]} ... {text[-_KEPT_ENDS:]}"


class Failed(Exception):
    """The input has errors. Commands print the findings and exit 1."""

    def __init__(self, findings: Iterable[Finding]) -> None:
        self.findings = list(findings)
        super().__init__(self.findings)

    def __str__(self) -> str:
        return "\n".join(f"{finding.at}: {finding.message} ({finding.hint})" for finding in self.findings)


class UsageError(Exception):
    """Bad usage, or a missing file or engine. Commands print the message, which says how to mend it, and exit 2."""
