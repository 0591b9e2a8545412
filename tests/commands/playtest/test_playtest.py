import json
import signal
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import lxml.html
import pytest

from triplea_gen.commands.playtest.report import result_files
from triplea_gen.commands.playtest.results import Circumstances, Played, Results, Trouble, Watched, merge
from triplea_gen.commands.playtest.summary import share, summarise
from triplea_gen.commands.playtest.watched_game import open_subject
from triplea_gen.diagnostics.findings import UsageError
from triplea_gen.engine.records import EngineError
from triplea_gen.system.writing import write_folder

SKIRMISH = Path(__file__).parents[1] / "ruletests" / "skirmish"


def test_ctrl_c_keeps_the_finished_games(installation, tmp_path):
    command = [
        sys.executable,
        "-m",
        "triplea_gen",
        "playtest",
        SKIRMISH,
        "--games",
        "100000",
        "-j",
        "2",
        "-o",
        tmp_path,
    ]
    with subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # A CI runner may have had it ignored.
    ) as run:
        next(line for line in run.stderr if line.startswith("6 of"))
        run.send_signal(signal.SIGINT)
        printed, errors = run.communicate(timeout=120)
    games = json.loads((tmp_path / "results.json").read_text(encoding="utf-8"))["games"]

    assert run.returncode == 130 and "Traceback" not in errors
    assert len(games) >= 6 and f"Skirmish: {len(games)} games, 0 exceptions" in printed
    for game in games:
        assert (game["rounds"], game["exception"]) == (3, None) and game["winner"] in ("North", "South")
        assert game["unit_value"]["Red"][0] == 5 * 3 + 5 + 7
        # Red moves first, so its first income is Redholm and Ford, with or without Mine and its objective.
        assert game["income"]["Red"][0] in (7, 14)
        assert (game["reached"].get("tokens: North: Economy") == 1) == (game["income"]["Red"][0] == 14)
        assert (game["reached"].get("objectives: Red: The middle") == 1) == (game["income"]["Red"][0] == 14)


def test_an_exception_in_a_game_file_comes_with_its_seed_cause_and_saved_game(cli, engine, fault_samples, tmp_path):
    trigger = (
        '<attachment name="triggerAttachment_wings" attachTo="Red" type="player" '
        'javaClass="games.strategy.triplea.attachments.TriggerAttachment">'
        '<option name="conditions" value="conditionAttachment_go"/><option name="when" value="after:blueBattle"/>'
        '<option name="unitType" value="infantry"/><option name="unitProperty" value="wingspan" count="2"/>'
        "</attachment>"
    )
    text = (fault_samples / "healthy.xml").read_text(encoding="utf-8").replace("<!--X-->", trigger)
    xml = tmp_path / "tiny.xml"
    xml.write_text(text.replace('Triggers" value="true"/>', 'Triggers" value="true"><boolean/></property>'), "utf-8")

    run = cli("playtest", xml, "--games", 1, "--seed", 7, "-o", tmp_path / "out")

    assert run.returncode == 1, run.stdout + run.stderr
    (game,) = json.loads((tmp_path / "out" / "results.json").read_text(encoding="utf-8"))["games"]
    trouble = game["exception"]
    assert (game["seed"], trouble["round"], trouble["step"]) == (7, 1, "blueBattle")
    assert trouble["cause"] == ["triggerAttachment_wings"]
    resumed = engine.open_saved(tmp_path / "out" / trouble["saved_game"], tmp_path)
    assert resumed.step().name == "bluePurchase"
    with pytest.raises(EngineError, match="blueBattle"):
        resumed.play_round()


def subject_with_optional(folder, *optional):
    players = ["Red", "Blue", "Grey"]
    variant = {
        "format": 1,
        "name": "Bystanders",
        "territories": {f"{name}land": {"value": 1, "owner": name} for name in players},
        "borders": {"Greyland": ["Redland", "Blueland"]},
        "players": {
            name: {"side": f"{name} bloc", "capital": f"{name}land", "optional": name in optional} for name in players
        },
        "units": {"pike": {"attack": 1, "defense": 1, "move": 1, "cost": 3}},
        "turns": {"order": players},
    }
    (folder / "variant.yaml").write_text(json.dumps(variant), encoding="utf-8")
    return open_subject(str(folder), "easy", 1)


def test_an_optional_side_is_listed_only_once_it_has_won(tmp_path):
    subject = subject_with_optional(tmp_path, "Grey")

    def listed(*winners):
        results = Results(subject.setting, [Played(1, "1.9", winner=subject.side_of(list(winners)))])
        return [each.outcome for each in summarise(results).outcomes]

    assert listed("Red") == ["Red bloc", "Blue bloc", "No winner"]
    assert listed("Grey") == ["Red bloc", "Blue bloc", "Grey bloc", "No winner"]
    assert listed("Blue", "Red") == ["Red bloc", "Blue bloc", "Draw", "No winner"]


def test_optional_sides_contend_where_there_would_be_no_contest_without_them(tmp_path):
    assert list(subject_with_optional(tmp_path, "Blue", "Grey").setting.sides) == ["Red bloc", "Blue bloc", "Grey bloc"]


HOSTILE = "<script>alert(1)</script>"
SETTING = Circumstances(
    name=HOSTILE,
    version="1",
    digest="d",
    ai="easy",
    round_limit=2,
    first_round=4,
    currency="PUs",
    sides={"North": ["Red", HOSTILE], "South": ["Blue"]},
    colours={"Red": "CC0000", HOSTILE: '"/><script>', "Blue": "0000CC"},
    rules=[Watched("London", "tokens"), Watched("Flood", "rules"), Watched("Strike", "actions")],
)


def results_in(folder, *games, setting=SETTING):
    results = Results(setting)
    for game in games:
        results.add(game, f"save {game.seed}".encode())
    write_folder(folder, result_files(results))
    return folder


def test_results_from_several_machines_make_one_report(cli, tmp_path):
    thrown = Played(3, "1.9", exception=Trouble(HOSTILE, 4, "step", [HOSTILE], HOSTILE, None))
    north = Played(1, "1.9", 1, 2, "North", {"Red": [10, 20], HOSTILE: [1, 1]}, {"Red": [5, 6, 7]}, {"London": 5})
    south = Played(2, "current", 1, 1, "South", {"Red": [20]}, {"Red": [5, 8]}, {"London": 4})
    first, second = results_in(tmp_path / "a" / "1", north), results_in(tmp_path / "a" / "2", south, thrown)

    run = cli("playtest", "--merge", tmp_path / "a", first, second / "results.json", "-o", tmp_path / "all")

    assert run.returncode == 1 and "3 games, 1 exception" in run.stdout
    summary = summarise(merge([tmp_path / "all"]))
    assert [(each.outcome, each.rate) for each in summary.outcomes] == [
        ("North", 0.5),
        ("South", 0.5),
        ("No winner", 0),
    ]
    assert (summary.mean_income["Red"], summary.mean_unit_value["Red"]) == ([15, 20], [5, 7, 7])
    assert [(each.title, each.earliest, each.median, each.latest) for each in summary.reached] == [
        ("London", 4, 4.5, 5)
    ]
    assert (summary.never_fired, summary.player_actions) == (["Flood"], ["Strike"])
    page = lxml.html.parse(tmp_path / "all" / "report.html").getroot()
    assert not page.xpath("//script | //link | //*[@src]") and len(page.xpath("//figure")) >= 3
    assert "AI balance is not human balance" in page.text_content() and "takes no player actions" in page.text_content()
    assert (tmp_path / "all" / page.xpath("//a[text()='Saved game']/@href")[0]).read_bytes() == b"save 3"


def test_merging_refuses_other_games_and_damaged_files(tmp_path):
    ours = results_in(tmp_path / "ours", Played(1, "1.9"))
    theirs = results_in(tmp_path / "theirs", Played(2, "1.9"), setting=replace(SETTING, digest="e"))
    with pytest.raises(UsageError, match="differ in the game file"):
        merge([ours, theirs])
    text = (ours / "results.json").read_text(encoding="utf-8")
    for damaged in (text[:200], "[]", text.replace('"seed": 1', '"seed": "one"'), "[" * 100_000):
        (tmp_path / "bad.json").write_text(damaged, encoding="utf-8")
        with pytest.raises(UsageError, match="not a playtest's results"):
            merge([tmp_path / "bad.json"])


def test_a_strangers_results_cannot_name_a_file_outside_their_folder(tmp_path):
    (tmp_path / "private.tsvg").write_bytes(b"private")
    folder = results_in(tmp_path / "part", Played(1, "1.9", exception=Trouble("thrown", 1, "", [], "", None)))
    file = folder / "results.json"
    file.write_text(file.read_text(encoding="utf-8").replace("saves/seed-1", "../private"), encoding="utf-8")

    merged = merge([folder])

    assert not merged.saved_games and merged.games[0].exception.saved_game is None


@pytest.mark.parametrize(("wins", "games", "low", "high"), [(81, 263, 0.2553, 0.3662), (0, 20, 0, 0.1611)])
def test_intervals_are_wilsons(wins, games, low, high):
    """The roots of (p - wins / games) ** 2 = 1.96 ** 2 * p * (1 - p) / games."""
    found = share("", wins, games)
    assert (found.low, found.high) == (low, high)
