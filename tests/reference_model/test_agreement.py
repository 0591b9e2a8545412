"""Random variants play in the real engine as the reference model says. benchmarks/model_agreement.py plays more."""

import ast
from pathlib import Path

import pytest

from reference_model.generator.variants import case_of_conditions, random_case
from reference_model.playing import compare_on

SEEDS = range(30)


def test_random_variants_play_as_the_manual_says(engine):
    outcomes = {seed: compare_on(engine, random_case(seed, engine.installation.engine)) for seed in SEEDS}

    differences = {seed: outcome for seed, outcome in outcomes.items() if outcome.differs}
    assert not differences, f"run benchmarks/model_agreement.py --shrink --seeds {' '.join(map(str, differences))}"
    assert sum(outcome.kind == "agreed" for outcome in outcomes.values()) >= len(SEEDS) * 0.8, outcomes


@pytest.mark.parametrize("seed", range(3))
def test_conditions_mean_the_same_to_the_model_the_engine_and_the_judge_of_rule_tests(engine, seed):
    outcome = compare_on(engine, case_of_conditions(seed, 70), judging=True)

    assert outcome.kind == "agreed", outcome.detail


def test_the_model_and_its_generator_import_nothing_of_the_product():
    files = [file for folder in ("model", "generator") for file in Path(__file__).with_name(folder).glob("*.py")]
    nodes = [node for file in files for node in ast.walk(ast.parse(file.read_text(encoding="utf-8")))]

    imported = {node.module for node in nodes if isinstance(node, ast.ImportFrom)}
    imported |= {each.name for node in nodes if isinstance(node, ast.Import) for each in node.names}

    assert "reference_model.model.values" in imported
    assert not [name for name in imported if name.startswith("triplea_gen")]


def test_a_support_is_enabled_for_each_of_several_players(engine):
    base = random_case(0)["files"]["base.yaml"]
    world = {
        key: base[key] for key in ("format", "name", "territories", "players", "units", "resources", "terrain", "turns")
    }
    world |= {key: base[key] for key in ("relationships", "offers", "price_lists")}
    world["supports"] = {"drums": {"from": "ram", "to": "pike", "for": "Gold"}}
    world["rules"] = {
        "Drill": {"at": {"after": "setup"}, "do": {"enable": {"for": ["Red", "Blue"], "support": "drums"}}}
    }

    outcome = compare_on(engine, {"seed": 0, "rounds": 1, "deeds": [], "files": {"variant.yaml": world}})

    assert outcome.kind == "agreed", outcome.detail
