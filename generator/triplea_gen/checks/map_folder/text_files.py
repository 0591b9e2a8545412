"""Text files and notes: their encoding, and keys that nothing uses. `checks` reports keys that a game lacks."""

import re

from triplea_gen.checks.map_folder.checked_map import CheckedMap, near, some
from triplea_gen.checks.map_folder.objectives import check_objectives
from triplea_gen.diagnostics.findings import Impact
from triplea_gen.formats.maps.properties import PropertyLine
from triplea_gen.game.model import Game
from triplea_gen.game.texts import TEXT_FILES
from triplea_gen.game.values import NOBODY

_ACTION_PART = re.compile(r"\.(BUTTON|DESCRIPTION|ACCEPT_QUESTION|(OTHER_|TARGET_)?NOTIFICATION_(SUCCESS|FAILURE))$")
_USERS = {
    "notifications": ("TriggerAttachment", ("notification", "victory")),
    "politics": ("PoliticalActionAttachment", ("text",)),
    "actions": ("UserActionAttachment", ("text",)),
}

PropertyLines = dict[str, PropertyLine]


def check_text_files(subject: CheckedMap) -> None:
    entries = {field: subject.properties(file) for field, file in TEXT_FILES.items() if field != "objectives"}
    _check_notes(subject)
    check_objectives(subject)
    if not subject.all_games_load:
        return
    games = [game for _, game in subject.games]
    _check_unused(subject, "notifications", entries, used_keys(games, "notifications"), re.compile("_sounds$"))
    for field in ("politics", "actions"):
        _check_unused(subject, field, entries, used_keys(games, field), _ACTION_PART)
    units = {f"tooltip.unit.{unit.name}" for game in games for unit in game.units}
    players = sorted({NOBODY} | {player.name for game in games for player in game.players})
    _check_unused(
        subject, "tooltips", entries, units, re.compile(rf"(\.({'|'.join(map(re.escape, players))}))?(\.append)?$")
    )


def used_keys(games: list[Game], field: str) -> set[str]:
    """The keys, less their endings, that the games ask one text file for: at the start, or once a trigger sets them."""
    kind, options = _USERS[field]
    values = set()
    for attachment in (attachment for game in games for attachment in game.attachments):
        for option in attachment.options:
            if option.name in options and attachment.kind == kind:
                values.add(option.text.strip())
            elif option.name == "playerProperty" and option.value in options:
                values.add(re.sub("^-(reset|clear)-", "", option.count or ""))
    return values


def _check_unused(
    subject: CheckedMap, field: str, files: dict[str, PropertyLines], used: set[str], part: re.Pattern[str]
) -> None:
    unused: dict[str, PropertyLine] = {}
    for key, entry in files[field].items():
        if key not in used and (stem := part.sub("", key, count=1)) not in used:
            unused.setdefault(stem, entry)
    if unused:
        stem, entry = next(iter(unused.items()))
        given = {part.sub("", key, count=1) for key in files[field]}
        hint = near(stem, sorted(used - given), "use each from a game, or remove it")
        message = f"no game of this map uses {some(unused)}, so players never see that text"
        subject.findings.add(
            subject.art_at(TEXT_FILES[field], entry.line), "text-unused", Impact.SUSPECT, message, hint
        )


def _check_notes(subject: CheckedMap) -> None:
    source = subject.source
    wanted = {file.notes_name for file in subject.files}
    for name in source.under(source.games_folder) if source.games_folder and subject.traits.reads_notes_files else ():
        if name in wanted:
            _check_notes_encoding(subject, name)
        elif name.lower().endswith(".notes.html"):
            hint = near(name, sorted(each for each in wanted if each not in source), "name it after its game's XML")
            message = "no game file beside these notes has their name, so players never see them"
            subject.findings.add(subject.at(name), "notes-without-game", Impact.IGNORED, message, hint)


def _check_notes_encoding(subject: CheckedMap, name: str) -> None:
    data = subject.source.read(name)
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        # The engine falls back on Latin-1, which is right unless the file holds what Latin-1 has no letter for.
        if odd := re.search(rb"\x00|[\x80-\x9f]|[\xc2\xc3][\xa0-\xbf]", data):
            at = subject.at(name, data.count(b"\n", 0, odd.start()) + 1)
            message = "these notes are neither UTF-8 nor Latin-1, so players see quotes, dashes or letters garbled"
            subject.findings.add(at, "text-encoding", Impact.SUSPECT, message, "save the file as UTF-8")
