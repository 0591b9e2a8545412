import json
import shutil
from dataclasses import replace
from pathlib import Path
from random import Random

import lxml.html
import pytest

from triplea_gen.commands.playtest.playing import play_game
from triplea_gen.commands.playtest.random_moves import Geography, Mover
from triplea_gen.commands.playtest.report import result_files, summary_text
from triplea_gen.commands.playtest.results import Results, merge
from triplea_gen.commands.playtest.summary import summarise
from triplea_gen.commands.playtest.watched_game import open_subject
from triplea_gen.commands.ruletests.choosing import choose_tests
from triplea_gen.commands.ruletests.running import run_tests
from triplea_gen.engine.pool import game_folder
from triplea_gen.engine.records import UnitKind
from triplea_gen.engine.worker import Worker
from triplea_gen.language.sources import shipped_variants

LEAKY = Path(__file__).parent / "leaky"


def play(worker, variant, seed, rounds, ai="random"):
    subject = open_subject(str(variant), ai, rounds)
    with game_folder(subject.files) as folder:
        ending = play_game(subject, folder, worker, seed, lambda rounds: None)
    ending.played.seconds = 0
    return ending


def leaky_with(folder, *edits):
    shutil.copytree(LEAKY, folder, dirs_exist_ok=True)
    text = (LEAKY / "variant.yaml").read_text(encoding="utf-8")
    for old, new in edits:
        assert old in text
        text = text.replace(old, new)
    (folder / "variant.yaml").write_text(text, encoding="utf-8")
    return folder


def outcome_of(engine, variant, test):
    shutil.copy(test, variant / "tests")
    tests, _ = choose_tests([str(variant / "tests" / test.name)], [])
    (outcome,) = run_tests(tests, [engine], 120)
    return outcome


@pytest.fixture(scope="module")
def playtested(cli, installation, tmp_path_factory):
    folder = tmp_path_factory.mktemp("leaky")
    run = cli("playtest", LEAKY, "--ai", "random", "--games", 4, "--rounds", 4, "-j", 1, "-o", folder)
    summary = json.loads((folder / "results.json").read_text(encoding="utf-8"))["summary"]
    return run, folder, {hole["label"]: hole for hole in summary["breaches"]}


def test_breaches_are_printed_and_reported(playtested):
    run, folder, holes = playtested
    page = lxml.html.fromstring((folder / "report.html").read_bytes()).text_content()

    assert run.returncode == 1, run.stdout + run.stderr
    assert holes.keys() == {"Helpers take no land", "Ten guards at most"}
    assert "1 cart of Red took" in holes["Helpers take no land"]["found"]
    for label, hole in holes.items():
        assert f"Breach of '{label}'" in run.stdout and hole["found"] in page
        assert (folder / hole["test"]).read_text(encoding="utf-8") in page


@pytest.mark.parametrize(
    ("label", "deed", "mend"),
    [
        ("Helpers take no land", "units: 1 cart", ("helper: true, move: 2", "helper: true, move: 0")),
        ("Ten guards at most", "act:", ("by: Red", "by: Red\n    when: {has_units: {at_most: 9, of: guard}}")),
    ],
)
def test_a_breach_becomes_a_short_test_that_fails_until_it_is_mended(playtested, engine, tmp_path, label, deed, mend):
    _, folder, holes = playtested
    test = folder / holes[label]["test"]
    text = test.read_text(encoding="utf-8")

    assert 0 < text.count(deed) == text.count("{move:") + text.count("{act:") <= 2, text
    assert label in outcome_of(engine, leaky_with(tmp_path), test).mismatches[0].expected
    assert outcome_of(engine, leaky_with(tmp_path, mend), test).passed


def test_merged_results_keep_their_tests(playtested):
    _, folder, holes = playtested
    assert merge([folder, folder]).tests == {
        each["test"]: (folder / each["test"]).read_bytes() for each in holes.values()
    }


def test_a_seed_that_two_machines_played_is_one_game(playtested, tmp_path):
    _, folder, _ = playtested
    content = json.loads((folder / "results.json").read_text(encoding="utf-8"))
    for game in content["games"]:
        game["seconds"] += 1
    (tmp_path / "results.json").write_text(json.dumps(content), encoding="utf-8")
    assert [game.seed for game in merge([folder, tmp_path]).games] == [1, 2, 3, 4]


def test_the_set_up_is_checked_and_a_promise_that_never_came_up_is_named(engine, tmp_path):
    variant = leaky_with(tmp_path)
    meadow = "who: Red, controls: Meadow"
    (variant / "tests" / "always.yaml").write_text(
        f"always: {{Early: {{after: setup, {meadow}}}, Late: {{if: {{round: 2}}, {meadow}}}}}", encoding="utf-8"
    )
    results = Results(open_subject(str(variant), "random", 1).setting, [play(engine, variant, 1, 1).played])

    assert "Breach of 'Early' in 1 game. Seed 1, at the set-up" in summary_text(results)
    assert summarise(results).never_checked == ["Late"]
    assert "Never checked: 'Late'" in summary_text(results)
    assert b"Never checked: Late" in result_files(results)["report.html"]


def test_a_helper_that_frees_land_is_not_said_to_take_it(engine):
    subject = open_subject(str(LEAKY), "random", 1)
    with game_folder(subject.files) as folder:
        start = engine.open(folder / subject.xml).snapshot()
    before = replace(start, units={"Ford": {("Red", "cart"): 1}})
    after = replace(start, units={"Meadow": {("Red", "cart"): 1}}, owners=start.owners | {"Ford": "Blue"})
    ((_, found),) = subject.watchlist.helpers.after_move("Red", before, after)
    assert found == "1 cart of Red made Ford pass from Red to Blue"


def test_a_ship_that_is_chosen_to_move_mostly_takes_cargo(engine):
    subject = open_subject(str(LEAKY), "random", 1)
    with game_folder(subject.files) as folder:
        start = engine.open(folder / subject.xml).snapshot()
    kinds = {
        "infantry": UnitKind("land", 1, fights=True, is_cargo=True, carries=False, produces=False),
        "transport": UnitKind("sea", 2, fights=False, is_cargo=False, carries=True, produces=False),
    }
    moves = []
    for seed in range(200):
        geography = Geography.of(subject.compiled.game)
        Mover(Random(seed), geography, start, "Red", kinds, (), lambda move: not moves.append(move)).try_something()
    # Infantry is chosen half the time and then boards two times in five, which alone would make about 40.
    assert sum(move.route == ("Redholm", "Bay") for move in moves) > 80


def test_an_exception_is_cut_down_too(cli, installation, fault_samples, tmp_path):
    trigger = (
        '<attachment name="triggerAttachment_wings" attachTo="Red" type="player" '
        'javaClass="games.strategy.triplea.attachments.TriggerAttachment">'
        '<option name="conditions" value="conditionAttachment_go"/><option name="when" value="after:blueBattle"/>'
        '<option name="unitType" value="infantry"/><option name="unitProperty" value="wingspan" count="2"/>'
        "</attachment>"
    )
    text = (fault_samples / "healthy.xml").read_text(encoding="utf-8").replace("<!--X-->", trigger)
    text = text.replace('Triggers" value="true"/>', 'Triggers" value="true"><boolean/></property>')
    (tmp_path / "tiny.xml").write_text(text, encoding="utf-8")
    (tmp_path / "variant.yaml").write_text("name: Tiny\nextends: ./tiny.xml", encoding="utf-8")

    run = cli("playtest", tmp_path, "--ai", "random", "--games", 1, "-o", tmp_path / "out")

    assert run.returncode == 1, run.stdout + run.stderr
    (game,) = json.loads((tmp_path / "out" / "results.json").read_text(encoding="utf-8"))["games"]
    assert game["exception"]["cause"] == ["triggerAttachment_wings"]
    test = (tmp_path / "out" / game["exception"]["test"]).read_text(encoding="utf-8")
    assert "after: blueBattle" in test and "try:" not in test  # It throws whatever the players do.


def test_the_ai_is_watched_too(engine, tmp_path):
    variant = leaky_with(tmp_path)
    (variant / "tests" / "always.yaml").write_text(
        "always:\n  No recruits: {who: Blue, after: place, has_units: {at_most: 2, of: infantry}}", encoding="utf-8"
    )
    breaches = {each.label: each for each in play(engine, variant, 1, 2, "easy").played.breaches}
    assert breaches["No recruits"].step == "bluePlace"


def test_a_seed_repeats_the_whole_game_in_another_process(engine, installation):
    first = play(engine, "classic", 5, 2)
    with Worker(installation) as other:
        different = play(other, "classic", 6, 1)
        again = play(other, "classic", 5, 2)
    assert again.played == first.played and not first.played.faults()
    assert different.played.unit_value["Germans"][1] != first.played.unit_value["Germans"][1]


@pytest.mark.parametrize("name", sorted(shipped_variants()))
def test_a_shipped_variant_holds_for_a_round_of_random_play(engine, name):
    """`benchmarks/random_play.py` is the long run."""
    ending = play(engine, name, 1, 1)
    assert (ending.played.faults(), ending.left_out) == ([], [])
