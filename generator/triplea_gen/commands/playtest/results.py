"""What a playtest found, and its JSON file. Files from several machines merge."""

import json
import re
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field, is_dataclass, replace
from pathlib import Path
from types import UnionType
from typing import Any, get_args, get_origin, get_type_hints

from triplea_gen.diagnostics.findings import UsageError

FORMAT = 1
RESULTS_FILE = "results.json"
RANDOM = "random"  # The `ai` that is ours.
_ADDED = (
    "breaches",
    "always",
    "left_out",
    "won_by",
    "score",
    "score_title",
    "unwatched",
    "unchecked",
)  # Fields that older results lack.
_LARGEST_FILE = 256 << 20
_LARGEST_NUMBER = 10**15
_SAVED_GAME = re.compile(r"saves/seed-[0-9]{1,18}(-[0-9]{1,9})?\.tsvg")
_RULE_TEST = re.compile(r"breaches/[a-z0-9-]{1,99}\.yaml")


@dataclass
class Trouble:
    """An exception in the engine, or a hang."""

    message: str
    round: int
    step: str
    cause: list[str]  # The rules that may be behind it.
    stack: str
    saved_game: str | None  # From the start of that turn; a path inside the results' folder.
    test: str | None = None  # A rule test that throws it again; such a path too.


@dataclass
class Breach:
    """Something that must always hold did not."""

    label: str
    round: int
    step: str  # Empty at the set-up.
    expected: str
    found: str
    test: str | None = None  # A rule test that fails in the same way. Of the games that share a breach, one has it.


@dataclass
class Played:
    seed: int
    engine: str
    seconds: float = 0
    rounds: int = 0  # Rounds begun.
    winner: str | None = None  # A side, or else the winning players.
    income: dict[str, list[int]] = field(default_factory=dict)  # By player, for each round that was played out.
    unit_value: dict[str, list[int]] = field(default_factory=dict)  # By player: at set-up, then after each of those.
    reached: dict[str, int] = field(default_factory=dict)  # Each rule that applied, and the round when it first did.
    exception: Trouble | None = None
    breaches: list[Breach] = field(default_factory=list)  # The first of each label.
    won_by: str = ""  # The rule that ended the game, or the engine's words for a victory of its own.
    score: dict[str, list[int]] = field(default_factory=dict)  # By side: at set-up, then as each round ends.
    unchecked: list[str] = field(default_factory=list)  # The invariants whose `after` and `if` never came.

    def faults(self) -> list[Breach | Trouble]:
        return [*self.breaches, *([self.exception] if self.exception else [])]


@dataclass
class Watched:
    title: str
    kind: str  # A section of the rulebook.


@dataclass
class Circumstances:
    """What must be the same for games to be counted together."""

    name: str
    version: str
    digest: str  # Of the game file.
    ai: str
    round_limit: int
    first_round: int
    currency: str
    sides: dict[str, list[str]]
    colours: dict[str, str]  # Of each player that takes turns.
    rules: list[Watched]
    always: list[str] = field(default_factory=list)  # The labels of the variant's invariants.
    left_out: dict[str, str] = field(default_factory=dict)  # Inherited ones that were not checked, and why.
    score_title: str = ""  # What the games' `score` counts.
    unwatched: list[str] = field(default_factory=list)  # The rules that leave no trace in play.


@dataclass
class Results:
    setting: Circumstances
    games: list[Played] = field(default_factory=list)
    saved_games: dict[str, bytes] = field(default_factory=dict)
    tests: dict[str, bytes] = field(default_factory=dict)

    def add(self, game: Played, saved_game: bytes | None) -> None:
        if game.exception:
            endings = (f"-{n}" if n > 1 else "" for n in range(1, len(self.saved_games) + 2))
            names = (f"saves/seed-{game.seed}{ending}.tsvg" for ending in endings)
            name = next(name for name in names if name not in self.saved_games)
            game.exception.saved_game = name if saved_game else None
            self.saved_games.update({name: saved_game} if saved_game else {})
        self.games.append(game)
        self.games.sort(key=lambda each: each.seed)

    def keep_test(self, fault: Breach | Trouble, name: str, text: bytes) -> None:
        names = (name.replace(".yaml", f"-{n}.yaml") if n > 1 else name for n in range(1, len(self.tests) + 2))
        fault.test = next(name for name in names if name not in self.tests)
        self.tests[fault.test] = text

    def as_json(self, summary: object) -> bytes:
        games = [asdict(game) for game in self.games]
        content = {"format": FORMAT, "summary": summary, "setting": asdict(self.setting), "games": games}
        return (json.dumps(content, indent=1) + "\n").encode()


def merge(paths: Sequence[Path]) -> Results:
    """Each path is a results file, or a folder with some in or below it. A game that comes twice counts once."""
    files = [file for path in paths for file in _files_at(path)]
    merged: Results | None = None
    known: set[str] = set()
    for file in files:
        setting, games = _read(file)
        merged = merged or Results(setting)
        for name in ("name", "version", "digest", "ai", "round_limit"):
            if getattr(setting, name) != getattr(merged.setting, name):
                raise UsageError(
                    f"{file} and {files[0]} differ in {'the game file' if name == 'digest' else name}, so their games "
                    "cannot be counted together. Merge only runs of one build with the same --ai and --rounds."
                )
        for game in games:
            seconds = 0 if setting.ai == RANDOM else game.seconds  # A seed of random players is one game, however slow.
            if (identity := repr(replace(game, exception=None, breaches=[], seconds=seconds))) not in known:
                known.add(identity)
                merged.add(game, _beside(file, game.exception.saved_game if game.exception else None, _SAVED_GAME))
                for fault in game.faults():
                    test, fault.test = fault.test, None
                    if test and (text := _beside(file, test, _RULE_TEST)):
                        merged.keep_test(fault, test, text)
    assert merged
    return merged


def _files_at(path: Path) -> list[Path]:
    if files := sorted(path.rglob(RESULTS_FILE)) if path.is_dir() else [path] if path.is_file() else []:
        return files
    raise UsageError(f"there is no {RESULTS_FILE} at {path}. Give --merge the folders that playtests wrote.")


def _beside(results: Path, name: str | None, allowed: re.Pattern[str]) -> bytes | None:
    """A file that some results name, if it is such as a playtest writes."""
    if name is None or not allowed.fullmatch(name):
        return None
    file = results.parent / name
    return file.read_bytes() if file.is_file() and file.resolve().is_relative_to(results.parent.resolve()) else None


def _read(file: Path) -> tuple[Circumstances, list[Played]]:
    try:
        if file.stat().st_size > _LARGEST_FILE:
            raise ValueError(f"it is larger than {_LARGEST_FILE >> 20} MiB")
        content = json.loads(file.read_bytes())
        if not isinstance(content, dict) or content.get("format") != FORMAT:
            raise ValueError(f"its format is not {FORMAT}")
        return _typed(content.get("setting"), Circumstances, "setting"), _typed(
            content.get("games"), list[Played], "games"
        )
    except (ValueError, RecursionError) as error:
        raise UsageError(f"{file} is not a playtest's results: {error}. Leave it out, or play it again.") from None


def _typed(value: Any, kind: Any, where: str) -> Any:
    """JSON as the given type. Raises ValueError if it is not."""
    origin, parts = get_origin(kind), get_args(kind)
    if origin is UnionType:
        return None if value is None else _typed(value, parts[0], where)
    if origin is list and isinstance(value, list):
        return [_typed(item, parts[0], where) for item in value]
    if origin is dict and isinstance(value, dict):
        return {key: _typed(item, parts[1], where) for key, item in value.items()}
    if isinstance(kind, type) and is_dataclass(kind) and isinstance(value, dict):
        types = {name: part for name, part in get_type_hints(kind).items() if name in value or name not in _ADDED}
        return kind(**{name: _typed(value.get(name), part, name) for name, part in types.items()})
    if kind is str and isinstance(value, str):
        return value
    if type(value) in {int: (int,), float: (int, float)}.get(kind, ()) and abs(value) < _LARGEST_NUMBER:
        return value
    raise ValueError(f"'{where}' is missing or wrong")
