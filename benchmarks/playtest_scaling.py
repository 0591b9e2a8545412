"""How much faster a playtest is on two workers than on one, as whole processes.

python benchmarks/playtest_scaling.py grasshopper-3g40 --games 8 --rounds 2
"""

import os
import subprocess
import sys
import tempfile
import time

GOAL = 1.7


def main() -> None:
    arguments = sys.argv[1:] or ["grasshopper-3g40", "--games", "8", "--rounds", "2"]
    seconds = {}
    for jobs in (1, 2):
        with tempfile.TemporaryDirectory() as folder:
            started, before = time.perf_counter(), os.times()
            command = [sys.executable, "-m", "triplea_gen", "playtest", *arguments, "--jobs", str(jobs), "-o", folder]
            subprocess.run(command, check=True, capture_output=True)
            seconds[jobs], after = time.perf_counter() - started, os.times()
        cpu = after.children_user + after.children_system - before.children_user - before.children_system
        print(f"--jobs {jobs}: {seconds[jobs]:.1f} s, {cpu:.1f} s of CPU")
    print(f"{seconds[1] / seconds[2]:.2f} times as fast on two workers ({os.cpu_count()} cores; the goal is {GOAL})")


if __name__ == "__main__":
    main()
