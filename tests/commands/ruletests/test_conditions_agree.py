"""Random conditions, compiled and asked of the real engine through random play.

Each condition is made together with a plain function that says what its words mean, so the compiler, the engine and
the judge of rule tests are all held against a fourth opinion that shares no code with them.
"""

import json
from collections import defaultdict
from random import Random

import pytest

from commands.ruletests.random_conditions import Maker
from commands.ruletests.random_world import random_play
from triplea_gen.commands.ruletests.playthrough import Playthrough
from triplea_gen.commands.ruletests.rules import Rules
from triplea_gen.formats.render import map_files
from triplea_gen.language import logic
from triplea_gen.language.records import Record
from triplea_gen.language.spec import conditions as spec
from triplea_gen.pipeline import compile_variant
from triplea_gen.system.writing import write_folder

SEEDS = range(3)
CONDITIONS = 90
GAMES = 2


def random_variant(seed, folder):
    """The compiled variant, and by name each condition as written and its meaning."""
    maker = Maker(Random(seed))
    made = {f"conditionAttachment_{number}": maker.condition(depth=number % 3) for number in range(CONDITIONS)}
    variant = maker.variant({name: written for name, (written, _) in made.items()})
    (folder / "variant.yaml").write_text(json.dumps(variant, indent=1), encoding="utf-8")
    return compile_variant(folder), made


@pytest.mark.parametrize("seed", SEEDS)
def test_generated_conditions_mean_the_same_in_the_engine(engine, tmp_path, seed):
    compiled, made = random_variant(seed, tmp_path)
    write_folder(tmp_path / "map", map_files([compiled]))
    scope, random = compiled.scope, Random(seed)
    tests = {name: scope.meaning.of(scope.variant.conditions[name], None).test for name in made}
    memories = [part for test in tests.values() for part in logic.walk(test) if isinstance(part, logic.Ever)]
    truths = defaultdict(set)

    for number in range(GAMES):
        game = engine.open(next((tmp_path / "map").rglob("*.xml")), seed=number)
        play = Playthrough(game, scope, Rules(compiled), memories)
        for position in random_play(game, random, scope.switches):
            play.look_back()
            in_engine, judge = game.holds(list(made)), play.judge()
            for name, (written, meaning) in made.items():
                expected = bool(meaning(position))
                assert (in_engine[name], judge.holds(tests[name])) == (expected, expected), f"{written}\nin {position}"
                assert judge.found(tests[name])
                truths[name].add(expected)

    assert sum(len(seen) == 2 for seen in truths.values()) > len(made) / 2


def keys_in(value):
    if isinstance(value, Record):
        for name in value.given:
            yield type(value).__name__, name
            yield from keys_in(getattr(value, name if hasattr(value, name) else f"{name}_"))
    elif isinstance(value, list):
        for item in value:
            yield from keys_in(item)


def test_every_key_of_a_condition_is_generated(tmp_path):
    records = [each for each in vars(spec).values() if isinstance(each, type) and each.__module__ == spec.__name__]
    sections = (spec.Supply, spec.Source)  # These are no part of a condition.
    declared = {(record.__name__, name) for record in records if record not in sections for name in record.keys}
    variants = [random_variant(seed, tmp_path)[0].scope.variant for seed in SEEDS]

    generated = {key for variant in variants for key in keys_in(list(variant.conditions.values()))}

    assert ("Condition", "has_ever") in declared and not declared - generated
