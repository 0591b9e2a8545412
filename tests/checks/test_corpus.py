"""Real games, real slips, and the real engine's verdict on them."""

import json
import random

import pytest

from fixtures._option_samples import all_values, every_option, game_with_change, game_with_option, sound_values
from fixtures.checks import Slips, findings_for, is_refused, small_game
from fixtures.engine import play_through

# Other tests have the engine crash on each kind.
KNOWN_CRASHES = {
    ("Elemental_Forces.xml", "no-tech-tokens"),
    ("HexGlobeFFA_w_TWW.xml", "fixed-option"),
    ("HexGlobeFFA_w_TWW.xml", "trigger-old-option"),
}


@pytest.fixture(scope="module")
def games(shared):
    found = sorted((shared / "corpus" / "games").glob("*.xml"))
    assert len(found) >= 102
    return found


def test_each_fault_sample_gives_one_finding_of_its_effect(fault_samples):
    rows = [line.split("\t") for line in (fault_samples / "expected.tsv").read_text("utf-8").splitlines()[1:]]
    found = {name: [each.effect for each in findings_for((fault_samples / name).read_bytes())] for name, _, _ in rows}
    assert found == {name: [] if effect == "none" else [effect] for name, effect, _ in rows}


def test_no_community_game_is_refused_and_only_known_ones_crash(games):
    errors = {
        (path.name, finding.code)
        for path in games
        for finding in findings_for(path.read_bytes())
        if finding.severity == "error"
    }
    assert errors == KNOWN_CRASHES


def test_the_installed_engine_refuses_the_same_community_games(games, engine):
    version = engine.installation.engine
    differing = [
        path.name
        for path in games
        if engine.verdict(path).loaded == is_refused(findings_for(path.read_bytes(), version))
    ]
    assert differing == []


def test_a_sample_of_the_recorded_slips(shared):
    """benchmarks/check_agreement.py runs them all."""
    corpus = shared / "corpus"
    slips = [json.loads(line) for line in (corpus / "slips.jsonl").read_text("utf-8").splitlines()]
    sizes = {path.name: path.stat().st_size for path in (corpus / "games").iterdir()}
    quick = [slip for slip in slips if sizes[slip["game"]] < 400_000 and "imperialism" not in slip["game"]]
    differing = []
    for slip in random.Random(4).sample(quick, 60):
        data = (corpus / "games" / slip["game"]).read_bytes()
        slipped = data[: slip["start"]] + slip["new"].encode() + data[slip["end"] :]
        if is_refused(findings_for(slipped)) != slip["refused"]:
            differing.append(slip)
    assert differing == []


def disagrees(engine, game_file, xml):
    return engine.verdict(game_file(xml)).loaded == is_refused(findings_for(xml, engine.installation.engine))


def test_new_slips_get_the_engines_verdict(engine, game_file):
    slips = Slips(small_game().encode(), seed=1)
    edits = [slips.next() for _ in range(200)]
    differing = [
        (slips.data[start:end], new)
        for start, end, new in edits
        if disagrees(engine, game_file, slips.data[:start] + new + slips.data[end:])
    ]
    assert len(differing) <= len(edits) * 0.005, differing


def test_the_engine_takes_each_option_as_the_vocabulary_says(engine, game_file):
    chooser = random.Random(4)
    cases = [
        (kind, spec.name, value)
        for kind, spec in every_option()
        for value in (sound_values(spec)[0], chooser.choice([each for each in all_values(spec) if each]))
    ]
    assert [case for case in cases if disagrees(engine, game_file, game_with_option(*case))] == []


def test_a_trigger_crashes_on_just_the_options_that_it_cannot_change(engine, game_file):
    from triplea_gen.engine.records import EngineError

    options = [(kind, spec) for kind, spec in every_option() if kind != "TechAbilityAttachment"]
    unusual = [
        (kind, spec) for kind, spec in options if spec.sets or spec.name in ("rounds", "trigger", "isSub", "isInfantry")
    ]
    for kind, spec in unusual + random.Random(4).sample(options, 15):
        xml = game_with_change(kind, spec.name, sound_values(spec)[0])
        game = engine.open(game_file(xml))
        try:
            play_through(game, "redPurchase")
            crashed = False
        except EngineError:
            crashed = True
        effects = {finding.effect for finding in findings_for(xml, engine.installation.engine)}
        assert ("crash" in effects) == crashed, (kind, spec.name)
