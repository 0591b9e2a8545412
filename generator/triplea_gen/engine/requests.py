"""What a `Worker` asks of its process. Imports are late because the caller imports this module too."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Any

from triplea_gen.diagnostics.findings import UsageError
from triplea_gen.engine.locate import Installation
from triplea_gen.engine.records import AiLevel, GameRefused, Impossible, Verdict

if TYPE_CHECKING:
    from triplea_gen.engine.session import Session

_OPEN_GAMES = 16

_sessions: dict[int, "Session"] = {}
_numbers = count()


def start(installation: Installation, home: Path) -> None:
    from triplea_gen.engine import dialects, java

    java.start(installation, home)
    dialects.prepare(installation)


def verdict(xml: Path) -> Verdict:
    from triplea_gen.engine.loading import parse

    try:
        parse(xml)
    except GameRefused as refusal:
        return Verdict(False, refusal.message)
    return Verdict(True)


def dump(xml: Path) -> dict[str, Any]:
    from triplea_gen.engine.dump import dump_game
    from triplea_gen.engine.loading import parse

    return dump_game(parse(xml))


def open_game(xml: Path, texts: Path | None, seed: int) -> int:
    from triplea_gen.engine.session import Session

    with _as_expected():
        return _keep(Session.new(xml, texts, seed))


def open_for_ai(xml: Path, level: AiLevel, seed: int) -> int:
    from triplea_gen.engine.ai_game import AiGame
    from triplea_gen.engine.session import start_of

    for number in [number for number, session in _sessions.items() if isinstance(session, AiGame)]:
        del _sessions[number]  # A played game, with its history, is large.
    with _as_expected():
        return _keep(AiGame(start_of(xml), level, seed))


def open_saved(saved: Path, texts: Path, seed: int) -> int:
    from triplea_gen.engine.session import Session

    return _keep(Session.saved(saved, texts, seed))


def call_session(number: int, method: str, arguments: tuple[object, ...], keywords: dict[str, object]) -> object:
    if number not in _sessions:
        raise Impossible(f"this game was dropped: a worker keeps the {_OPEN_GAMES} that were used last")
    session = _sessions[number] = _sessions.pop(number)
    call = getattr(session, method)
    with _as_expected(), session.running():
        return call(*arguments, **keywords)


@contextmanager
def _as_expected() -> Iterator[None]:
    """The game's releases roll on, and one of them may rename what the driver uses."""
    try:
        yield
    except (AttributeError, TypeError) as error:
        if "games.strategy" not in str(error) and "org.triplea" not in str(error):
            raise
        raise UsageError(
            f"this release of TripleA is not as triplea-gen knows it ({error}). Update triplea-gen, or pass --triplea "
            "an earlier release."
        ) from error


def _keep(session: "Session") -> int:
    number = next(_numbers)
    _sessions[number] = session
    if len(_sessions) > _OPEN_GAMES:
        del _sessions[next(iter(_sessions))]
    return number
