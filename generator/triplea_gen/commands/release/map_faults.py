"""Faults in the files around a map's games, and which of them a taken-over map had when it was imported."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from triplea_gen.checks.map_folder import check_around
from triplea_gen.diagnostics.findings import Finding, Impact
from triplea_gen.formats.maps.source import MapSource
from triplea_gen.game.compiled import CompiledGame
from triplea_gen.game.engines import NEWEST, oldest_of


def faults_around(source: MapSource, games: Mapping[str, CompiledGame]) -> list[Finding]:
    """On the games' oldest engine and on today's. `games` goes by each one's file in `source`."""
    by_file = {name: each.game for name, each in games.items()}
    oldest = oldest_of(*(each.engine for each in games.values()))
    found: list[Finding] = []
    for engine in dict.fromkeys((oldest, NEWEST)):
        known = {(each.at, each.code) for each in found}
        found += [each for each in check_around(source, by_file, engine) if (each.at, each.code) not in known]
    return found


def count_crashes(findings: Iterable[Finding]) -> Counter[str]:
    """By code. A fault counts once however many games meet it, since games may share its line or not."""
    crashes = {(each.code, each.message) for each in findings if each.effect is Impact.CRASH}
    return Counter(code for code, _ in sorted(crashes))


def without_published_faults(findings: list[Finding], games: Sequence[CompiledGame]) -> list[Finding]:
    """A crash that players have already is only a warning. One more of its code makes them all errors."""
    published: Counter[str] = Counter()
    for compiled in games:
        published |= Counter(compiled.art.own_map.faults if compiled.art.own_map else {})
    worse = count_crashes(findings) - published
    return [
        replace(each, inherited=True) if each.effect is Impact.CRASH and each.code not in worse else each
        for each in findings
    ]
