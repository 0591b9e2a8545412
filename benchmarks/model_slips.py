"""How many slips in lowering and scheduling the reference model's comparison catches.

    python benchmarks/model_slips.py

Each slip is one edit to a function of the compiler, made in memory. It is caught when some random variant that agreed
without it differs with it. A variant that no longer builds does not count.
"""

import argparse
import importlib
import inspect
import sys
import textwrap
from functools import reduce
from pathlib import Path
from typing import NamedTuple

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tests"))

from reference_model.generator.variants import random_case
from reference_model.playing import compare_here
from triplea_gen.engine.locate import find_installation
from triplea_gen.engine.worker import Worker


class Slip(NamedTuple):
    words: str
    function: str  # Its module in the compiler, a colon, and its name.
    old: str
    new: str


SLIPS = [
    Slip("rules without `at` run first", ":_lower_rules", "*timed, *watching", "*watching, *timed"),
    Slip(
        "tokens are won before rules run", ":_lower_rules", "*timed, *watching, *tokens", "*tokens, *timed, *watching"
    ),
    Slip("a moment's rules run backwards", "triggers:TriggerWriter.dispatch", "trigger, jobs)", "trigger, jobs[::-1])"),
    Slip("a rule's change is not watched", "schedule:_watching", "set(slots).union(*watched)", "set(slots)"),
    Slip("no look at a turn's start", "schedule:_watching", 'sequence.find("before", "turn", None) + ', ""),
    Slip("no look after a battle", "schedule:_watching", '!= "start game"]', 'not in ("start game", "battle")]'),
    Slip("gifts after placing are lost", "schedule:_would_lose_its_gift", '!= "after"', '!= "never"'),
    Slip("answers are never stale", "conditions:ConditionWriter._last_writes", "if not self._writes:", "if True:"),
    Slip("`any` is `all`", "conditions:ConditionWriter._draft", '"OR"', '"AND"'),
    Slip("weights are dropped", "conditions:ConditionWriter._sum", "] * term.weight]", "]]"),
    Slip("options share a trigger in any order", "triggers:_Trigger.takes", ") > OPERATION", ") != OPERATION"),
    Slip("`else` happens with `if`", "triggers:TriggerWriter._branch", "_inverted(gate, at)", "gate"),
    Slip("a flag's copies stay behind", "triggers:TriggerWriter.finish", "[plan.flag][1:]", "[plan.flag][:0]"),
    Slip("`once` is forgotten", "plan:Job.only_once", "SetFlag(flag, True)", "SetFlag(flag, False)"),
    Slip("odds are one too good", "planner:odds", "{hits}:{sides}", "{hits + 1}:{sides}"),
    Slip("a roll is remembered", "planner:Planner._rolled", "[SetFlag(flag, False), roll", "[roll"),
    Slip("`if_now` is ignored", "effects.politics:relationship", "if change.if_now else", "if False else"),
    Slip("`set_track` adds", "effects.units:set_track", "moving(-EVERY)", "[]"),
    Slip("a tie is a lead", "final_count:_leads", "for term in other) + 1)", "for term in other))"),
    Slip("an action has one try", "actions:write_offer", "action.tries > 1", "action.tries > 2"),
]


def first_catch(number: int, most: int) -> tuple[int, str] | None:
    """Runs beside the JVM. Returns the seed that shows the slip, and what differs."""
    slip = SLIPS[number]
    module, _, name = slip.function.partition(":")
    function = reduce(getattr, name.split("."), importlib.import_module(f"triplea_gen.compiler.{module}".rstrip(".")))
    source, sound = textwrap.dedent(inspect.getsource(function)), function.__code__
    if slip.old not in source:
        raise ValueError(f"{slip.function} no longer says {slip.old}: write this slip anew")
    names = dict(function.__globals__)
    exec(source.replace(slip.old, slip.new), names)
    for seed in range(most):
        function.__code__ = names[function.__name__].__code__
        try:
            outcome = compare_here(random_case(seed))
        finally:
            function.__code__ = sound
        if outcome.differs and compare_here(random_case(seed)).kind == "agreed":
            return seed, outcome.kind
    return None


def main() -> int:
    import model_slips  # The worker finds a function by its module's name, which cannot be __main__.

    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--most", type=int, default=300, help="how many variants to try for each slip")
    parser.add_argument("--slips", type=int, nargs="+", default=range(len(SLIPS)), help="just these, counted from 0")
    arguments, caught = parser.parse_args(), 0
    with Worker(find_installation(), timeout=3600) as worker:
        for number in arguments.slips:
            catch = worker.call(model_slips.first_catch, number, arguments.most)
            caught += catch is not None
            print(f"{SLIPS[number].words}: {f'seed {catch[0]}, {catch[1]}' if catch else 'MISSED'}", flush=True)
    print(f"{caught} of {len(arguments.slips)} caught")
    return 0 if caught >= len(arguments.slips) * 0.95 else 1


if __name__ == "__main__":
    sys.exit(main())
