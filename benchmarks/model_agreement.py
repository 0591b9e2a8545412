"""Play random variants in the reference model and in the real engine, and count how many agree.

    python benchmarks/model_agreement.py --count 2000
    python benchmarks/model_agreement.py --seeds 17 431 --shrink

The engine is found as for `triplea-gen test`. Exit status 1 means that some variant differed.
"""

import argparse
import sys
import time
from collections import Counter
from functools import partial
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tests"))

from reference_model.comparison import Outcome
from reference_model.generator.variants import random_case
from reference_model.playing import compare_on
from reference_model.shrinking import report, shrink
from triplea_gen.engine.locate import find_installation
from triplea_gen.engine.worker import Worker


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--count", type=int, default=2000, help="how many variants to play")
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--seeds", type=int, nargs="+", help="just these seeds")
    parser.add_argument("--shrink", action="store_true", help="cut each difference down, and print it")
    parser.add_argument("--world", action="store_true", help="cut down and print the board and units too")
    arguments = parser.parse_args()
    kinds: Counter[str] = Counter()
    differed = 0
    with Worker(find_installation()) as worker:
        compare, seed = partial(compare_on, worker), arguments.first
        seeds = iter(arguments.seeds or range(seed, sys.maxsize))
        while kinds["agreed"] + differed < arguments.count and (seed := next(seeds, -1)) >= 0:
            try:
                outcome = compare(case := random_case(seed, worker.installation.engine))
            except Exception as error:  # One hang, or one slip in the model, must not end a long run.
                outcome = Outcome("stopped", repr(error))
            kinds[outcome.kind] += 1
            differed += outcome.differs
            if kinds.total() % 50 == 0:
                print(f"up to seed {seed}: {dict(kinds)}", file=sys.stderr, flush=True)
            if outcome.differs and arguments.shrink:
                print(report(*shrink(case, compare, arguments.world), arguments.world), end="\n\n", flush=True)
            elif outcome.kind != "agreed":
                print(f"seed {seed}: {outcome.kind}: {outcome.detail}", flush=True)
        print(f"{worker.installation}: {dict(kinds)}, in {worker.call(time.process_time):.0f} s of CPU")
    return 1 if differed else 0


if __name__ == "__main__":
    sys.exit(main())
