"""`triplea-gen test` on a small variant whose own tests use every key."""

import shutil
from pathlib import Path

import pytest
from lxml import etree

from triplea_gen.commands.ruletests.coverage import coverage
from triplea_gen.commands.ruletests.odds import likely_counts
from triplea_gen.commands.ruletests.reading import read_suite
from triplea_gen.commands.ruletests.reports import failure_text
from triplea_gen.commands.ruletests.running import run_tests
from triplea_gen.diagnostics.findings import Failed
from triplea_gen.engine.worker import Worker
from triplea_gen.pipeline import compile_variant

SKIRMISH = Path(__file__).with_name("skirmish")


@pytest.fixture
def variant(tmp_path):
    """Call with the text of a test file, and of more rules."""

    def write(tests, more=""):
        (tmp_path / "tests").mkdir(exist_ok=True)
        (tmp_path / "tests" / "mine.yaml").write_text(tests, encoding="utf-8")
        text = (SKIRMISH / "variant.yaml").read_text(encoding="utf-8")
        (tmp_path / "variant.yaml").write_text(text.replace("\nrules:\n", f"\nrules:\n{more}"), encoding="utf-8")
        return tmp_path

    return write


def outcomes_of(folder, worker, timeout=120):
    suite = read_suite(compile_variant(folder))
    return list(run_tests([(suite, test) for test in suite.tests], [worker], timeout))


def test_a_whole_suite_passes_on_two_engines_at_once(cli, installation, tmp_path):
    run = cli("test", SKIRMISH, "--require-coverage", "--jobs", 2, "--junit", tmp_path / "junit.xml")

    assert run.returncode == 0, run.stdout + run.stderr
    assert run.stdout.splitlines() == [
        "Skirmish: 11 of 11 rules seen both to apply and not to apply",
        "22 passed, 0 failed",
    ]
    report = etree.parse(tmp_path / "junit.xml").getroot()
    assert (report.get("tests"), report.get("failures")) == ("23", "0")


def test_a_failure_gives_its_line_what_was_found_and_the_rules_that_fired(cli, installation, variant):
    folder = variant(
        "Fine: {expect: {winner: none}}\n"
        "Wrong <&>:\n  who: Red\n  owners: {Red: Mine}\n  play: turn\n  expect:\n    money: 24\n    gained: 15\n"
    )

    run = cli("test", folder, "--junit", folder / "junit.xml")

    assert run.returncode == 1
    assert "mine.yaml:8:13:\n    expected: Red gained 15 PUs\n    found:    14\n" in run.stdout
    assert "objectives: Red: The middle (round 1, before redEndTurn)" in run.stdout
    assert "rules: Volunteers: no test saw it apply or not apply" in run.stdout
    assert run.stdout.endswith("1 passed, 1 failed\n")
    (case,) = etree.parse(folder / "junit.xml").xpath("//testcase[failure]")
    assert (case.get("name"), case.get("line")) == ("Wrong <&>", "2")


def test_choosing_tests_and_requiring_coverage(cli, installation, variant):
    folder = variant("Good: {expect: {winner: none}}\nBad: {expect: {winner: Red}}\n")

    assert cli("test", folder / "tests" / "mine.yaml", "-k", "good").stdout == "1 passed, 0 failed\n"
    assert cli("test", folder, "-k", "ugly").returncode == 2
    variant("Good: {expect: {winner: none}}\n")
    assert cli("test", folder, "--require-coverage").returncode == 1


def test_without_an_engine_it_says_how_to_get_one(cli, tmp_path):
    run = cli("test", SKIRMISH, "--triplea", tmp_path)

    assert run.returncode == 2
    assert "--triplea" in run.stderr and "apt-get install triplea" in run.stderr


WRONG = {
    "expect: {controls: Middle}": "1 of 2 (Mine belongs to Blue)",
    "expect: {territory_value: {at_least: 8}}": "a total of 7",
    "expect: {at_war_with: Green}": "Red and Green stand at Peace",
    "expect: {has_ever: {controls: Isle}}": "it has never been so",
    "expect: {has_units: {of: tank, in: Redholm}}": "none in Redholm",
    "expect: {who: Blue, score: 1}": "a score of 0",
    "expect: {flag: Strike}": "Strike is not set",
    "expect: {track: {Unrest: 0}}": "1 in Unrest",
    "expect: {money: {at_most: 9}}": "10",
    "expect: {resources: {Blue: {PUs: 9}}}": "8",
    "expect: {owners: {Blue: Middle}}": "Ford belongs to Red",
    "expect: {units: {Red: {Ford: 2 infantry}}}": "1 armour, 2 infantry",
    "expect: {hand: 1 tank}": "none",
    "expect: {damage: {Redholm: {factory: 1}}}": "0",
    "expect: {tokens: Economy}": "none",
    "expect: {winner: North}": "nobody has won",
    "play: {round: 3}, expect: {winner: none}": "Blue and Green have won",
    "play: {round: 3}, expect: {winner: North}": "Blue and Green have won",
    "play: {round: 3}, expect: {no_message: victory}": "Victory for South",
    "expect: {message: victory}": "no message at all",
    "play: turn, expect: {paid: {The middle: 4}}": "0",
    "owners: {Red: Mine}, play: turn, expect: {not_applied: The middle}": "it applied in round 1",
    "flags: {Strike: true}, dice: 2, play: round, expect: {applied: Riots}": "it did not",
    "expect: {offered: War on Green}": "offers nothing",
    "expect: {not_offered: Stir up a strike}": "offers Stir up a strike",
    "expect: {prices: {tank: 6}}": "5",
    "expect: {abilities: {tank: {attack: 2}}}": "3",
    "buy: 3 tanks": "it was refused",
    "refused: {buy: 1 tank}": "it was allowed",
    "refused: {buy: 1 bomber, because: too dear}": "price list",
    "odds: {of: {play: purchase}, that: {round: 1}, are: 1 in 2, tries: 20}": "20 times",
}


def test_every_kind_of_check_can_fail(engine, variant):
    folder = variant("".join(f"Test {number}: {{who: Red, {keys}}}\n" for number, keys in enumerate(WRONG)))

    for outcome, (keys, found) in zip(outcomes_of(folder, engine), WRONG.items(), strict=True):
        assert [found in mismatch.found for mismatch in outcome.mismatches] == [True], (keys, failure_text(outcome))


def test_asking_the_impossible_is_an_error_at_its_line(engine, variant):
    folder = variant(
        "A:\n  who: Red\n  move: {units: 9 tanks, from: Ford, to: Mine}\n"
        "B:\n  start: {round: 3}\n  play: {round: 2, after: place}\n  expect: {round: 2}\n"
        "C:\n  flags: {Strike: true}\n  dice: 5\n  play: round\n  expect: {round: 2}\n"
    )

    assert [(outcome.error_at.line, outcome.error) for outcome in outcomes_of(folder, engine)] == [
        (3, "Ford holds 1 armour of Red, not 9"),
        (6, "bluePlace or greenPlace or redPlace does not run in what is left of round 2"),
        (11, "a 5 was chosen for a die with 4 sides"),
    ]


@pytest.mark.parametrize("others", [0, 2], ids=["alone", "with others at its moment"])
def test_an_engine_exception_names_its_rule(engine, variant, others):
    rules = "".join(f"  Wages {n}: {{who: Blue, at: {{after: place}}, do: {{pay: 1}}}}\n" for n in range(others))
    folder = variant("A: {owners: {Red: Mine}, play: round, expect: {round: 2}}\n", rules)
    compiled = compile_variant(folder)
    trigger = next(each for each in compiled.game.attachments if each.name == "triggerAttachment_rule_Volunteers")
    option = type(trigger.options[0])
    trigger.options += [option("unitType", "armour"), option("unitProperty", "wingspan", "2")]
    suite = read_suite(compiled)

    (outcome,) = run_tests([(suite, suite.tests[0])], [engine], 120)

    assert outcome.error.startswith("the engine threw") and outcome.error.endswith("The cause is rules: Volunteers")


def test_a_test_that_runs_too_long_is_killed_and_the_next_one_runs(installation, variant):
    folder = variant(
        "Quick: {expect: {round: 1}}\n"
        "Endless: {odds: {of: {play: {rounds: 1000}}, that: {round: 1}, are: 1 in 2, tries: 100000}}\n"
    )
    suite = read_suite(compile_variant(folder))
    quick, endless = ([(suite, test)] for test in suite.tests)

    with Worker(installation) as worker:
        (killed,) = run_tests(endless, [worker], 0.5)
        (after,) = run_tests(quick, [worker], 120)

    assert "had not finished after 0.5 seconds" in killed.error
    assert after.passed


def test_every_fault_of_a_test_file_is_reported_in_one_run(variant):
    folder = variant(
        "A: {owners: {Red: Myne}, expect: {round: 1}}\n"
        "B: {expect: {monee: 3}}\n"
        "C: {expect: {money: 3}}\n"
        "D: {play: {after: lunch}, expect: {applied: Voluntears}}\n"
        "E: {who: Blue, act: Stir up a strike}\n"
        "F: {shows: Riots, expect: {round: 1}}\n"
        "G: {expect: {tokens: {North: Econmy}}}\n"
        "H: {play: round}\n"
    )

    with pytest.raises(Failed) as failure:
        read_suite(compile_variant(folder))

    assert [(finding.at.line, finding.message) for finding in failure.value.findings] == [
        (1, "no territory 'Myne'"),
        (2, "an expectation has no key 'monee'"),
        (3, "whom is this about?"),
        (4, "no step 'lunch'"),
        (4, "no rule 'Voluntears'"),
        (5, "'Stir up a strike' is an action of Red"),
        (6, "play itself shows when 'Riots' applies"),
        (7, "North have no token 'Econmy'"),
        (8, "this test checks nothing"),
    ]


def test_coverage_counts_only_passing_tests_and_only_the_variants_own_rules(engine, tmp_path):
    shutil.copytree(SKIRMISH, tmp_path / "base")
    (tmp_path / "tests").mkdir()
    (tmp_path / "variant.yaml").write_text(
        "format: 1\nname: Mod\nextends: ./base\nobjectives:\n  Blue:\n    Ore: {pays: 1, when: {controls: Mine}}\n",
        encoding="utf-8",
    )
    (tmp_path / "tests" / "ore.yml").write_text(
        "Paid: {play: round, expect: {paid: {Ore: 1}}}\n"
        "Fails: {owners: {Red: Mine}, play: round, expect: {round: 1}}\n",
        encoding="utf-8",
    )
    outcomes = outcomes_of(tmp_path, engine)

    own, whole = (coverage(outcomes[0].suite, outcomes, inherited) for inherited in (False, True))

    assert (own.counted, own.inherited, whole.counted) == (1, 11, 12)
    assert [(gap.title, gap.lacks) for gap in own.gaps] == [("objectives: Blue: Ore", "no test saw it not apply")]


def test_likely_counts_are_the_binomial_tables():
    # Of 20 fair coins, 2 heads or fewer have a chance of 0.0002, and 3 or fewer of 0.0013.
    assert likely_counts(0.5, 20) == range(3, 18)
    assert (likely_counts(0, 20), likely_counts(1, 20)) == (range(1), range(20, 21))
