"""The figures of a playtest."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from statistics import NormalDist, fmean, median

from triplea_gen.commands.playtest.results import RANDOM, Breach, Played, Results

NO_WINNER = "No winner"
GOALS = ("tokens", "points", "objectives", "victory")
_Z = NormalDist().inv_cdf(0.975)


@dataclass
class Share:
    outcome: str
    games: int
    rate: float
    low: float  # The ends of the 95% Wilson interval.
    high: float


@dataclass
class Reach:
    title: str
    kind: str
    games: int
    earliest: int
    median: float
    latest: int


@dataclass
class Hole:
    """One label, over all the games that broke it. The details are those of the game that has a test, or the first."""

    label: str
    seeds: list[int]
    seed: int
    round: int
    step: str
    expected: str
    found: str
    test: str | None


@dataclass
class Way:
    winner: str
    won_by: str
    games: int


@dataclass
class Summary:
    games: int
    exceptions: int
    outcomes: list[Share]  # Of the games that ended without an exception.
    reached: list[Reach]
    never_fired: list[str]
    player_actions: list[str]  # Not counted as never fired, since the AI takes none.
    mean_income: dict[str, list[float]]
    mean_unit_value: dict[str, list[float]]
    repeated_seeds: list[int]
    breaches: list[Hole]
    ways_won: list[Way]
    mean_score: dict[str, list[float]]
    never_checked: list[str]  # The invariants whose `after` and `if` came in no game.


def share(outcome: str, count: int, total: int) -> Share:
    rate, weight = count / total, _Z**2 / total
    centre = (rate + weight / 2) / (1 + weight)
    spread = _Z * math.sqrt(rate * (1 - rate) / total + weight / (4 * total)) / (1 + weight)
    return Share(outcome, count, round(rate, 4), round(max(centre - spread, 0), 4), round(min(centre + spread, 1), 4))


def summarise(results: Results) -> Summary:
    setting, games = results.setting, results.games
    endings = Counter(game.winner or NO_WINNER for game in games if not game.exception)
    outcomes = dict.fromkeys([*setting.sides, *sorted(endings.keys() - {NO_WINNER}), NO_WINNER]) if endings else {}
    rounds = {
        rule.title: [game.reached[rule.title] for game in games if rule.title in game.reached] for rule in setting.rules
    }
    unseen = [rule for rule in setting.rules if not rounds[rule.title]]
    untried = [] if setting.ai == RANDOM else [rule for rule in unseen if rule.kind == "actions"]
    ways = Counter((game.winner, game.won_by) for game in games if game.winner and game.won_by)
    scorers = dict.fromkeys(side for game in games for side in game.score)
    return Summary(
        games=len(games),
        exceptions=sum(bool(game.exception) for game in games),
        outcomes=[share(outcome, endings[outcome], endings.total()) for outcome in outcomes],
        reached=[
            Reach(rule.title, rule.kind, len(firsts), min(firsts), median(firsts), max(firsts))
            for rule in setting.rules
            if (firsts := rounds[rule.title])
        ],
        never_fired=[rule.title for rule in unseen if rule not in untried],
        player_actions=[rule.title for rule in untried],
        mean_income={player: _means(games, "income", player) for player in setting.colours},
        mean_unit_value={player: _means(games, "unit_value", player) for player in setting.colours},
        repeated_seeds=sorted(seed for seed, count in Counter(game.seed for game in games).items() if count > 1),
        breaches=_holes(games),
        ways_won=[Way(winner, won_by, count) for (winner, won_by), count in ways.most_common()],
        mean_score={side: _means(games, "score", side) for side in scorers},
        never_checked=[label for label in setting.always if all(label in game.unchecked for game in games)],
    )


def _holes(games: Sequence[Played]) -> list[Hole]:
    by_label: dict[str, list[tuple[int, Breach]]] = defaultdict(list)
    for game in games:
        for breach in game.breaches:
            by_label[breach.label].append((game.seed, breach))
    holes = []
    for _, breaches in sorted(by_label.items()):
        seed, shown = min(breaches, key=lambda each: each[1].test is None)
        holes.append(Hole(seeds=[seed for seed, _ in breaches], seed=seed, **asdict(shown)))
    return holes


def _means(games: Sequence[Played], figure: str, player: str) -> list[float]:
    """Round by round, over the games that got that far."""
    series: list[list[int]] = [getattr(game, figure).get(player, []) for game in games]
    rounds = range(max(map(len, series), default=0))
    return [round(fmean(each[index] for each in series if index < len(each)), 1) for index in rounds]
