"""What a `Worker` asks of its process. Imports are late because the caller imports this module too."""

from contextlib import nullcontext
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Any
from weakref import WeakKeyDictionary

from triplea_gen.engine.locate import Installation
from triplea_gen.engine.records import AiLevel, GameRefused, Impossible, Verdict

if TYPE_CHECKING:
    from triplea_gen.engine.session import Session
    from triplea_gen.engine.unit_ids import UnitIds

_OPEN_GAMES = 16

_sessions: dict[int, "Session"] = {}
_unit_ids: "WeakKeyDictionary[Session, UnitIds]" = WeakKeyDictionary()
_numbers = count()
started: Installation | None = None  # What this process runs.


def start(installation: Installation, home: Path) -> None:
    from triplea_gen.engine import dialects, java

    global started
    started = installation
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
    from triplea_gen.engine.unit_ids import PLAY, SET_UP, UnitIds

    with UnitIds(SET_UP).in_use():
        session = Session.new(xml, texts, seed)
    _unit_ids[session] = UnitIds(PLAY)
    return _keep(session)


def open_for_ai(xml: Path, level: AiLevel, seed: int) -> int:
    from triplea_gen.engine.ai_game import AiGame
    from triplea_gen.engine.session import start_of
    from triplea_gen.engine.unit_ids import SET_UP, UnitIds

    for number in [number for number, session in _sessions.items() if isinstance(session, AiGame)]:
        del _sessions[number]  # A played game, with its history, is large.
    with UnitIds(SET_UP).in_use():  # The set-up is kept, and games of other kinds may start from it.
        start = start_of(xml)
    return _keep(AiGame(start, level, seed))


def open_saved(saved: Path, texts: Path, seed: int) -> int:
    from triplea_gen.engine.session import Session

    return _keep(Session.saved(saved, texts, seed))


def call_session(number: int, method: str, arguments: tuple[object, ...], keywords: dict[str, object]) -> object:
    if number not in _sessions:
        raise Impossible(f"this game was dropped: a worker keeps the {_OPEN_GAMES} that were used last")
    session = _sessions[number] = _sessions.pop(number)
    call = getattr(session, method)
    ids = _unit_ids[session].in_use() if session in _unit_ids else nullcontext()
    with ids, session.running():
        return call(*arguments, **keywords)


def _keep(session: "Session") -> int:
    number = next(_numbers)
    _sessions[number] = session
    if len(_sessions) > _OPEN_GAMES:
        del _sessions[next(iter(_sessions))]
    return number
