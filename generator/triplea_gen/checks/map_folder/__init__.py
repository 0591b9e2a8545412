"""Check a map folder or zip: each game in it, and then the files around the games against them."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path

from triplea_gen.checks import check_game, unsilenced
from triplea_gen.checks.map_folder.board_files import check_board
from triplea_gen.checks.map_folder.checked_map import CheckedMap
from triplea_gen.checks.map_folder.layout import check_layout
from triplea_gen.checks.map_folder.listing import check_listing
from triplea_gen.checks.map_folder.pictures import check_pictures
from triplea_gen.checks.map_folder.purchase_tabs import check_purchase_tabs
from triplea_gen.checks.map_folder.settings import check_settings
from triplea_gen.checks.map_folder.text_files import check_text_files
from triplea_gen.diagnostics.findings import Failed, Finding, Findings
from triplea_gen.formats.maps import GameFile, MapSource, games_in, open_map
from triplea_gen.formats.xmlread import read_game
from triplea_gen.game.engines import NEWEST, Engine
from triplea_gen.game.model import Game

_QUOTED = re.compile(r'"([^"]*)"')

Checked = tuple[Game | None, list[Finding]]
Spread = Callable[[Callable[[str], Checked], Sequence[str]], Iterable[Checked]]


def check_map(path: Path, engine: Engine = NEWEST, spread: Spread | None = None) -> list[Finding]:
    """Every finding in a folder or zip. `spread` may share its games out over several processes."""
    try:
        with open_map(path) as source:
            return check_source(source, engine, spread)
    except Failed as failure:
        return failure.findings


def check_source(source: MapSource, engine: Engine, spread: Spread | None = None) -> list[Finding]:
    findings = Findings(engine)
    files = games_in(source)
    if spread and len(files) > 1:
        checked = spread(partial(_check_named, source.path, engine), [file.name for file in files])
    else:
        checked = (_check_game(file, engine) for file in files)
    subject = CheckedMap(source, findings, files)
    for file, (game, found) in zip(files, checked, strict=True):
        findings.extend(found)
        subject.games += [(file, game)] if game else []
        subject.refusals += [each for each in found if each.effect in ("refused", "invalid")]
    return _with_files_checked(subject)


def check_around(source: MapSource, games: dict[str, Game], engine: Engine) -> list[Finding]:
    """Only the files around games that have been checked already. `games` goes by each one's file in `source`."""
    files = games_in(source)
    known = [(file, games[file.name]) for file in files if file.name in games]
    return _with_files_checked(CheckedMap(source, Findings(engine), files, known))


def _check_game(file: GameFile, engine: Engine) -> Checked:
    """One game, with its map's texts to hold its keys against."""
    findings = Findings(engine)
    game = None
    try:
        if game := read_game(file.read(), findings, file.label):
            check_game(game, findings, texts=file.texts(game)[0])
    except Failed as failure:
        findings.extend(failure.findings)
    return game, list(findings)


def _check_named(path: Path, engine: Engine, name: str) -> Checked:
    with open_map(path) as source:
        return _check_game(next(file for file in games_in(source) if file.name == name), engine)


def _with_files_checked(subject: CheckedMap) -> list[Finding]:
    source, in_games = subject.source, set(subject.findings)
    try:
        check_listing(subject)
        check_text_files(subject)
        check_purchase_tabs(subject)
        if check_layout(subject):
            check_board(subject)
            check_settings(subject)
            check_pictures(subject)
    except Failed as failure:
        subject.findings.extend(failure.findings)
    # A name that stops a game from loading may be a slip, and then the files around it are right.
    in_doubt = {name for each in subject.refusals for name in _QUOTED.findall(each.message + each.hint)}
    found = [
        each for each in subject.findings if each in in_games or in_doubt.isdisjoint(_QUOTED.findall(each.message))
    ]
    names = {source.label(name): name for name in source.sizes}
    return unsilenced(found, lambda label: source.read(names[label]) if label in names else None)
