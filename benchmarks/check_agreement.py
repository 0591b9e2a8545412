"""How often `check` and the engine agree on whether a game is refused.

python benchmarks/check_agreement.py CORPUS                    the corpus's slips, with their recorded verdicts
python benchmarks/check_agreement.py CORPUS --fresh 1000       new slips, judged by the installed engine
"""

import argparse
import gc
import json
import random
import sys
import tempfile
from collections import Counter
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tests"))

from fixtures.checks import Slips, findings_for, is_refused  # noqa: E402
from triplea_gen.engine.locate import find_installation  # noqa: E402
from triplea_gen.engine.worker import Worker  # noqa: E402


def recorded_slips(corpus):
    for line in (corpus / "slips.jsonl").read_text(encoding="utf-8").splitlines():
        slip = json.loads(line)
        data = (corpus / "games" / slip["game"]).read_bytes()
        yield slip["game"], data, slip["start"], slip["end"], slip["new"].encode(), slip["refused"], "current"


def fresh_slips(corpus, arguments):
    games = sorted(path for path in (corpus / "games").glob("*.xml") if path.stat().st_size <= arguments.max_bytes)
    chooser = random.Random(arguments.seed)
    with Worker(find_installation(arguments.triplea)) as worker, tempfile.TemporaryDirectory() as folder:
        slipped = Path(folder) / "game.xml"
        games = [path for path in games if worker.verdict(path).loaded]
        for path, count in sorted(Counter(chooser.choices(games, k=arguments.fresh)).items()):
            slips = Slips(path.read_bytes(), f"{arguments.seed} {path.name}")
            for _ in range(count):
                start, end, new = slips.next()
                slipped.write_bytes(slips.data[:start] + new + slips.data[end:])
                refused = not worker.verdict(slipped).loaded
                yield path.name, slips.data, start, end, new, refused, worker.installation.engine


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("corpus", type=Path, help="the folder that holds games/ and slips.jsonl")
    parser.add_argument("--fresh", type=int, default=0, help="how many new slips to make")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--max-bytes", type=int, default=10**9, help="leave larger games out of the new slips")
    parser.add_argument("--triplea", type=Path, help="the engine's folder")
    arguments = parser.parse_args()
    gc.set_threshold(200_000, 50, 50)  # As the command line does.
    slips = fresh_slips(arguments.corpus, arguments) if arguments.fresh else recorded_slips(arguments.corpus)
    tally = Counter()
    for name, data, start, end, new, refused, engine in slips:
        findings = findings_for(data[:start] + new + data[end:], engine)
        refusals = [finding for finding in findings if finding.effect == "refused"]
        agrees = is_refused(findings) == refused
        tally.update(slips=1, agreed=int(agrees), refused=int(refused), single=int(refused and len(refusals) == 1))
        if not agrees or len(refusals) > 1:
            edit = f"{data[max(start - 40, 0) : start]!r} {data[start:end][:80]!r} -> {new[:80]!r}"
            verdict = f"{len(refusals)} FINDINGS" if agrees else "MISSED" if refused else "FALSE ALARM"
            print(verdict, name, edit, [finding.message for finding in refusals[:3]], flush=True)
    print(f"{tally['agreed']} of {tally['slips']} verdicts agree.")
    print(f"{tally['single']} of the {tally['refused']} refused files have exactly one `refused` finding.")


if __name__ == "__main__":
    main()
