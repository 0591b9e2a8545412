"""How long `triplea-gen test` takes on whole suites, as a process from a cold start.

python benchmarks/rule_test_speed.py grasshopper-3g40 global-1940
"""

import os
import subprocess
import sys
import time

GOAL_SECONDS = 180


def main() -> None:
    print(f"{os.cpu_count()} cores; the goal is {GOAL_SECONDS} s for a suite")
    for variant in sys.argv[1:] or ["grasshopper-3g40"]:
        for jobs in ("1", "2"):
            started, before = time.perf_counter(), os.times()
            command = [sys.executable, "-m", "triplea_gen", "test", variant, "--jobs", jobs]
            run = subprocess.run(command, capture_output=True, encoding="utf-8")
            seconds, after = time.perf_counter() - started, os.times()
            if run.returncode:
                raise SystemExit(run.stdout + run.stderr)
            cpu = after.children_user + after.children_system - before.children_user - before.children_system
            print(f"{variant}, --jobs {jobs}: {run.stdout.splitlines()[-1]} in {seconds:.1f} s, {cpu:.1f} s of CPU")


if __name__ == "__main__":
    main()
