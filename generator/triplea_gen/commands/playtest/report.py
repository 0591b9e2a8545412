"""A playtest's files, and its figures in a few lines."""

import re
from dataclasses import asdict
from pathlib import Path

from triplea_gen.commands.playtest import plots
from triplea_gen.commands.playtest.results import RANDOM, RESULTS_FILE, Results
from triplea_gen.commands.playtest.summary import GOALS, Summary, summarise
from triplea_gen.diagnostics.prose import counted, printable
from triplea_gen.formats.render.pages import page_environment

REPORT_FILE = "report.html"
CAVEAT = "AI balance is not human balance, and the AI takes no player actions."
RANDOM_CAVEAT = "Random play says nothing about balance."
_SIDE_COLOURS = ("0072B2", "D55E00", "009E73", "CC79A7", "E69F00", "56B4E9", "555555")


def result_files(results: Results) -> dict[str, bytes]:
    summary = summarise(results)
    page = _page(results, summary).encode(errors="replace")
    return {RESULTS_FILE: results.as_json(asdict(summary)), REPORT_FILE: page, **results.saved_games, **results.tests}


def summary_text(results: Results, folder: Path = Path()) -> str:
    summary = summarise(results)
    lines = [f"{results.setting.name}: {counted(summary.games, 'game')}, {counted(summary.exceptions, 'exception')}"]
    lines += [
        f"  {each.outcome}: {each.games} ({each.rate:.0%}; 95% interval {each.low:.0%} to {each.high:.0%})"
        for each in summary.outcomes
    ]
    lines += [f"  {way.winner} won {counted(way.games, 'game')} by {way.won_by}" for way in summary.ways_won]
    for game in results.games:
        if trouble := game.exception:
            cause = f" [{', '.join(trouble.cause[:4])}]" if trouble.cause else ""
            lines.append(f"  Seed {game.seed}, round {trouble.round} {trouble.step}: {trouble.message[:300]}{cause}")
            lines += [f"    Test: {folder / trouble.test}"] if trouble.test else []
    for hole in summary.breaches:
        moment = f"round {hole.round} {hole.step}" if hole.step else "at the set-up"
        lines.append(f"  Breach of '{hole.label}' in {counted(len(hole.seeds), 'game')}. Seed {hole.seed}, {moment}:")
        lines += [f"    Expected: {hole.expected[:300]}", f"    Found: {hole.found[:300]}"]
        lines += [f"    Test: {folder / hole.test}" if hole.test else f"    {_why_no_test(results)}"]
    lines += [f"  Inherited, and not checked: '{label}' ({why})" for label, why in results.setting.left_out.items()]
    lines += [f"  Never checked: '{label}' (its `after` or `if` never came)" for label in summary.never_checked]
    watched = len(results.setting.rules)
    caveat = RANDOM_CAVEAT if results.setting.ai == RANDOM else CAVEAT
    lines.append(f"  {counted(len(summary.never_fired), 'rule')} never fired, of {watched} watched. {caveat}")
    if summary.repeated_seeds:
        lines.append("  Some games share a seed, and so their first dice. Give each machine its own --seed.")
    return "\n".join(map(printable, lines))


def _why_no_test(results: Results) -> str:
    if results.setting.ai == RANDOM:
        return "No rule test could be made of it. The same seed plays the game again."
    return "The AI's deeds are not recorded. For a rule test that shows this, play with --ai random."


def _page(results: Results, summary: Summary) -> str:
    environment = page_environment("playtest")
    environment.filters |= {"percent": lambda rate: f"{rate:.0%}", "counted": counted, "number": lambda n: f"{n:g}"}
    drawn, undrawn = _plots(results, summary)
    return environment.get_template("report.html.j2").render(
        setting=results.setting,
        games=results.games,
        summary=summary,
        engines=sorted({game.engine for game in results.games}),
        goals=[each for each in summary.reached if each.kind in GOALS],
        others=[each for each in summary.reached if each.kind not in GOALS],
        plots=drawn,
        undrawn=undrawn,
        frame=plots,
        why_no_test=_why_no_test(results),
        is_random=results.setting.ai == RANDOM,
        tests={name: text.decode(errors="replace") for name, text in results.tests.items()},
    )


def _plots(results: Results, summary: Summary) -> tuple[list[plots.Plot], list[str]]:
    """The plots, and a sentence for each figure that has none."""
    setting = results.setting
    longest = max(map(len, [[], *summary.mean_income.values(), *summary.mean_unit_value.values()]))
    rounds = [str(setting.first_round + index) for index in range(longest)]
    own = {
        name: colour if re.fullmatch("[0-9A-Fa-f]{6}", colour) else "555555" for name, colour in setting.colours.items()
    }
    sides = {side: _SIDE_COLOURS[index % len(_SIDE_COLOURS)] for index, side in enumerate(setting.sides)}
    figures = [("Income", summary.mean_income, rounds), ("Unit value", summary.mean_unit_value, ["start", *rounds])]
    made = [_score_plot(results, summary)]
    if any(len(members) > 1 for members in setting.sides.values()):
        for title, means, places in figures:
            totals = {
                side: [round(sum(each), 1) for each in zip(*(means.get(name, []) for name in members), strict=False)]
                for side, members in setting.sides.items()
            }
            made.append(plots.plot(f"{title} by side", totals, sides, places))
    made += [plots.plot(f"{title} by player", means, own, places) for title, means, places in figures]
    undrawn = [] if made[0] else [_why_no_score(results, summary)]
    if not any(summary.mean_income.values()):
        undrawn.append("Income is not plotted, since no game finished a round.")
    elif not any(map(any, summary.mean_income.values())):
        undrawn.append("Income is not plotted, since no player collected any.")
    if not any(map(any, summary.mean_unit_value.values())):
        undrawn.append("Unit value is not plotted, since none of the units in play has a price.")
    return [plot for plot in made if plot], undrawn


def _score_plot(results: Results, summary: Summary) -> plots.Plot | None:
    setting, means = results.setting, summary.mean_score
    rounds = [str(setting.first_round + index) for index in range(max(map(len, means.values()), default=0))]
    sides = dict.fromkeys([*setting.sides, *means])
    colours = {side: _SIDE_COLOURS[index % len(_SIDE_COLOURS)] for index, side in enumerate(sides)}
    return plots.plot(f"{setting.score_title or 'Score'} by side", means, colours, ["start", *rounds])


def _why_no_score(results: Results, summary: Summary) -> str:
    if not summary.mean_score:
        return "The score is not plotted, since these results hold none."
    return f"{results.setting.score_title or 'Score'}: every side stayed at 0, so there is nothing to plot."
