import shutil
from pathlib import Path

import pytest

from triplea_gen.commands.playtest.watched_game import open_subject
from triplea_gen.commands.ruletests.choosing import choose_tests
from triplea_gen.commands.ruletests.running import run_tests
from triplea_gen.commands.ruletests.watching import Watchlist
from triplea_gen.diagnostics.findings import Failed
from triplea_gen.language.sources import shipped_variants
from triplea_gen.pipeline import compile_variant
from triplea_gen.system.data import VARIANTS

LEAKY = Path(__file__).parents[1] / "playtest" / "leaky"


def child(folder, variant="", tests=None):
    shutil.copytree(LEAKY, folder / "base")
    (folder / "child" / "tests").mkdir(parents=True)
    (folder / "child" / "variant.yaml").write_text(f"name: Child\nextends: ../base\n{variant}", encoding="utf-8")
    if tests:
        (folder / "child" / "tests" / "own.yaml").write_text(tests, encoding="utf-8")
    return folder / "child"


def watchlist(variant):
    compiled = compile_variant(variant)
    found = Watchlist.of(compiled)
    compiled.scope.reader.findings.stop_on_errors()
    return found


def labels(found):
    return [each.label for each in found.invariants]


def test_invariants_are_inherited(tmp_path):
    found = watchlist(child(tmp_path, tests="always: {Red stands: {who: Red, controls: Redholm}}"))
    assert labels(found) == ["Ten guards at most", "Blue keeps its capital", "Red stands"]


def test_a_label_replaces_or_drops_an_inherited_one(tmp_path):
    own = "always: {Ten guards at most: none, Blue keeps its capital: {who: Blue, controls: Marsh}}"
    (only,) = watchlist(child(tmp_path, tests=own)).invariants
    assert "Marsh" in only.cases[0].words


def test_an_unasked_check_can_be_dropped(tmp_path):
    found = watchlist(child(tmp_path, tests="always: {Helpers take no land: none}"))
    assert "Helpers take no land" not in found.labels and "Helpers block nobody" in found.labels


@pytest.mark.parametrize("change", ["remove: {actions: [Raise a guard]}", "actions: {Raise a guard: {cost: 1}}"])
def test_one_that_rests_on_a_changed_rule_is_left_out_and_named(tmp_path, change):
    found = watchlist(child(tmp_path, change))
    assert labels(found) == ["Blue keeps its capital"] and "Raise a guard" in found.left_out["Ten guards at most"]


@pytest.mark.parametrize(
    ("always", "message"),
    [
        ("{who: Red, controls: Redholm}", "a mapping from labels"),
        ("[{who: Red, controls: Redholm}]", "a mapping from labels"),
        ("{Home: {who: Red, controls: Redholme Castle}}", "no territory"),
        ("{Home: {controls: Redholm}}", "whom is"),
        ("{Home: {who: Red, controls: Redholm, after: tea}}", "no step 'tea'"),
        ("{Home: {who: Red, controls: Redholm, rests_on: Nothing}}", "no 'Nothing'"),
        ("{Home: none}", "no base says"),
        ("{Home: []}", "promises nothing"),
        ("{Nothing throws: none}", "cannot be replaced or dropped"),
    ],
)
def test_a_fault_is_reported_at_its_line(tmp_path, always, message):
    with pytest.raises(Failed) as failure:
        choose_tests([str(child(tmp_path, tests=f"# Mine\nalways: {always}"))], [])
    (finding,) = failure.value.findings
    assert message in finding.message and (Path(finding.at.file).name, finding.at.line) == ("own.yaml", 2)


def test_a_slip_in_a_dropped_label_is_told_the_right_one(tmp_path):
    with pytest.raises(Failed) as failure:
        watchlist(child(tmp_path, tests="always: {Helpers take no lands: none}"))
    assert [each.hint for each in failure.value.findings] == ["did you mean Helpers take no land?"]


@pytest.mark.parametrize(
    ("file", "key", "message"),
    [("a.yaml", "Always", "is no test"), ("a.yaml", "allways", "is no test"), ("a.yaml.txt", "always", "ends in .txt")],
)
def test_a_playtest_does_not_pass_over_promises_in_silence(tmp_path, file, key, message):
    variant = child(tmp_path)
    (variant / "tests" / file).write_text(f"{key}: {{Home: {{who: Red, controls: Redholm}}}}", encoding="utf-8")
    with pytest.raises(Failed) as failure:
        open_subject(str(variant), "random", 1)
    (finding,) = failure.value.findings
    assert message in finding.message


def test_a_test_may_still_be_called_always(tmp_path):
    tests, _ = choose_tests([str(child(tmp_path, tests="always: {who: Red, expect: {money: 10}}"))], [])
    assert [test.name for _, test in tests] == ["always"]


WATCHED = """
always:
  Ford is held at income time: {after: collect income, of: Red, who: Red, has_units: {of: infantry, in: Ford}}
  Blue never loses Meadow for good: {who: Blue, if: {round: 2}, not: {has_ever: {who: Red, controls: Meadow}}}
passes with a garrison:
  - {who: Red, watch: all, start: noncombat move, move: {units: 1 infantry, from: Redholm, to: Ford}, play: round}
passes before income: {who: Red, watch: all, play: place}
fails at income: {who: Red, watch: all, play: round}
passes when refused:
  - {who: Red, watch: Helpers take no land, try: {move: {units: 1 cart, from: Redholm, to: Bay}}, play: round}
fails as the cart arrives:
  - {who: Red, watch: Helpers take no land, try: {move: {units: 1 cart, from: Redholm, via: Ford, to: Meadow}}}
passes with an escort:
  - {who: Red, units: {Ford: "1 infantry, 1 cart"}, watch: Helpers take no land}
  - {move: {units: "1 infantry, 1 cart", from: Ford, to: Meadow}, play: battle, expect: {controls: Meadow}}
fails for what once was:
  - {who: Red, watch: Blue never loses Meadow for good, owners: Meadow, play: purchase}
  - {owners: {Blue: Meadow}, play: {round: 2, after: purchase}}
"""


AT_THE_EDGES = """
always:
  Starts with Meadow: {after: setup, who: Red, controls: Meadow}
  Ends round 1 with Meadow: {after: round, if: {round: 1}, who: Red, controls: Meadow}
  Ends round 2 with Meadow: {after: round, if: {round: 2}, who: Red, controls: Meadow}
  Peace: {after: round, who: Red, not: {attacked: {in: Meadow}}}
  Held in round 1: {if: {round: 1}, who: Blue, controls: Marsh}
  Lost in round 2: {if: {round: 2}, who: Red, controls: Marsh}
passes when a round's end undoes it:
  - {watch: Held in round 1, play: {before: end round}, owners: {Red: Marsh}}
  - {play: round}
passes when the next round has yet to do it: {watch: Lost in round 2, play: round}
fails once that round has begun: {watch: Lost in round 2, play: {round: 2, after: purchase}}
fails at the set-up: {watch: Starts with Meadow}
passes once the set-up is over: [{play: purchase}, {watch: Starts with Meadow, play: {rounds: 2}}]
fails as round 1 ends: {watch: Ends round 1 with Meadow, play: round}
passes until round 2 ends: {watch: Ends round 2 with Meadow, play: round}
fails for an attack in the round that ends:
  - {who: Red, units: {Red: {Ford: 3 infantry}, Blue: {Meadow: 1 infantry}}, watch: Peace}
  - {move: {units: 3 infantry, from: Ford, to: Meadow}, play: round}
"""


@pytest.mark.parametrize("text", [WATCHED, AT_THE_EDGES], ids=["steps", "edges"])
def test_watch_checks_after_every_step_and_move(engine, tmp_path, text):
    tests, _ = choose_tests([str(child(tmp_path, tests=text))], [])
    for outcome in run_tests(tests, [engine], 120):
        assert (outcome.error, outcome.passed) == ("", outcome.test.name.startswith("passes")), outcome.test.name


@pytest.mark.parametrize("name", sorted(shipped_variants()))
def test_a_shipped_variant_states_its_own_and_answers_for_the_inherited(name):
    found = watchlist(VARIANTS / name)
    assert any(not each.is_inherited for each in found.invariants) and found.left_out == {}


IN_THE_WAY = """
units:
  wall: {helper: true, defense: 1}
  tank: {attack: 3, defense: 3, move: 2, options: {canBlitz: true}}
setup:
  Red: {Ford: 1 tank}
"""
BLITZ = "watch: Helpers block nobody, try: {move: {units: 1 tank, from: Ford, via: Meadow, to: Bluehaven}}"


def test_a_helper_that_stops_a_move_is_a_breach_and_a_soldier_is_not(engine, tmp_path):
    texts = [f"{unit}: {{who: Red, units: {{Blue: {{Meadow: 1 {unit}}}}}, {BLITZ}}}" for unit in ("wall", "infantry")]
    tests, _ = choose_tests([str(child(tmp_path, IN_THE_WAY, "\n".join(texts)))], [])
    wall, soldier = run_tests(tests, [engine], 120)
    assert "the wall in Meadow stopped 1 tank" in wall.mismatches[0].found and soldier.passed
