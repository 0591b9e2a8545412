"""Fuzz the readers of YAML, unit lines, sheets, boards, rule tests and game XML for tracebacks and hangs.

python benchmarks/fuzz.py --minutes 60 [--seed 1]

Each input is a sound file with a few seeded slips, taken through to the files of a build or to its printed faults.
The input behind each new kind of fault is kept in output/fuzz. Needs Linux or macOS, for the alarm that ends a hang.
"""

import argparse
import random
import re
import shutil
import signal
import sys
import tempfile
import time
import traceback
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT / "tests"))

from fixtures._slips import language_keys, renamed, slipped, varied  # noqa: E402
from fixtures.language import WORKSHOP  # noqa: E402
from triplea_gen.commands import report  # noqa: E402
from triplea_gen.commands.importing import import_game  # noqa: E402
from triplea_gen.commands.ruletests.reading import read_suite  # noqa: E402
from triplea_gen.diagnostics.findings import Failed, UsageError  # noqa: E402
from triplea_gen.formats import render  # noqa: E402
from triplea_gen.pipeline import compile_variant, open_game  # noqa: E402

HANG = 30  # Seconds of CPU time.
ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "shift_jis")
VARIABLES = """<variableList><variable name="Some"><element name="a"/><element name="b"/></variable>
<variable name="More"><element name="Some"/><element name="c"/></variable></variableList>"""
REPEATED = """<attachmentList><attachment foreach="$Some$:$Some$^$More$" name="conditionAttachment_@Some@_@More@"
attachTo="Red" javaClass="RulesAttachment" type="player"><option name="switch" value="true"/></attachment>"""
ON_WORLD = "name: Fuzz\nextends: ./world.yaml\n"


def samples(keys):
    """By kind: the file to slip, its sound text, the variant that reads it, and words to slip in."""
    variant, world = ((WORKSHOP / name).read_text(encoding="utf-8") for name in ("variant.yaml", "world.yaml"))
    boards = re.findall(r"```yaml\n(board:.*?)```", (ROOT / "docs" / "boards.md").read_text(encoding="utf-8"), re.S)
    xml = render.game_xml(compile_variant(WORKSHOP).game, "1.9").decode()
    changes = ON_WORLD + "remove: {objectives: [Pink], setup: {Red: [Rust]}, units: [cruiser]}\n"
    changes += "players: {Red: {absorbs: Pink}}\nturns: {order: [Blue, Red], opening: [{phase: deploy, of: Red}]}\n"
    changes += "victory: {after_round: 2, tie: East, tokens: {West: {T: {has_ever: {controls: Navy}}}}}\n"
    changes += "objectives: {West: {O: {for_each: {t: Border}, pays: $t.value, when: {controls: $t}}}}\n"
    lines = "Red\nRuby: 2 inf, 1 tank with Infantry x 2, factory (3 damage)\nBlue:\nSZ 7 - 2 cruisers (1 hit)\n"
    sheet = 'Set-up\nPlayer,Territory,Units,Count\nRed,Ruby,inf,2\n,Rust,"tank",1\nBlue,SZ 7,cruiser,2\n'
    tests = (WORKSHOP / "tests" / "constructs.yaml").read_text(encoding="utf-8")
    repeating = xml.replace("<map>", VARIABLES + "<map>").replace("<attachmentList>", REPEATED)
    small = (ROOT / "tests" / "checks" / "small.xml").read_text(encoding="utf-8")
    return [
        ("rule tests", "tests.yaml", tests, variant, keys),
        *[("yaml", "variant.yaml", variant, None, keys)] * 3,
        ("yaml", "variant.yaml", changes, None, keys),
        ("yaml", "world.yaml", world, variant, keys),
        ("unit lines", "setup.txt", lines, ON_WORLD + "include: ./setup.txt", ()),
        ("unit lines", "setup.csv", sheet, ON_WORLD + "include: ./setup.csv", ()),
        *[("board", "variant.yaml", ON_WORLD + board, None, keys) for board in boards],
        *[("xml", "base.xml", text, "name: Fuzz\nextends: ./base.xml", ()) for text in (xml, repeating, small, small)],
    ]


def slipped_xml(text, rng):
    values = list(re.finditer(r'(?<==")[^"]*(?=")|(?<=<)\w+|(?<= )\w+(?==")', text))
    target = rng.choice(values)
    new = rng.choice([rng.choice(values)[0], slipped(target[0], rng), f"{target[0]}:{rng.choice(values)[0]}"])
    lines = (text[: target.start()] + new + text[target.end() :]).split("\n")
    if rng.random() < 0.3:
        lines.insert(rng.randrange(len(lines)), lines.pop(rng.randrange(len(lines))) if rng.random() < 0.5 else "")
    return "\n".join(lines)


def damaged(text, rng):
    """In another encoding, and perhaps cut short or with stray bytes."""
    content = text.encode(rng.choice(ENCODINGS), "replace")
    for _ in range(rng.randrange(3)):
        cut = rng.randrange(len(content) + 1)
        content = content[:cut] + rng.randbytes(rng.randrange(3)) + content[cut + rng.choice((0, 1, 50, 10**6)) :]
    return content


def take_through(kind, file, rng):
    try:
        if kind == "xml" and rng.random() < 0.3:
            import_game(open_game(file))
        elif kind == "rule tests":
            read_suite(compile_variant(file.parent), [file])
        else:
            render.map_files([compile_variant(file.parent)])
    except Failed as failure:
        assert report.as_text(failure.findings), "a refusal gives its reason"
    except UsageError:
        pass


def hang(*_):
    raise RuntimeError(f"still running after {HANG} s")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--minutes", type=float, default=60)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    rng, ends = random.Random(arguments.seed), time.monotonic() + arguments.minutes * 60
    sound, tried, faults = samples(language_keys()), Counter(), set()
    signal.signal(signal.SIGVTALRM, hang)
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        while time.monotonic() < ends:
            kind, name, text, variant, words = rng.choice(sound)
            variant, world = variant or "", (WORKSHOP / "world.yaml").read_text(encoding="utf-8")
            if rng.random() < 0.15:
                text, variant, world = renamed([text, variant, world], rng)
            elif kind == "yaml" and rng.random() < 0.4:
                text = varied(text, rng)
            else:
                text = slipped_xml(text, rng) if kind == "xml" else slipped(text, rng, words)
            (folder / "world.yaml").write_text(world, encoding="utf-8")
            (folder / "variant.yaml").write_text(variant, encoding="utf-8")
            (folder / name).write_bytes(damaged(text, rng) if rng.random() < 0.1 else text.encode())
            tried[kind] += 1
            signal.setitimer(signal.ITIMER_VIRTUAL, HANG)
            try:
                take_through(kind, folder / name, rng)
            except Exception as error:
                frame = traceback.extract_tb(error.__traceback__)[-1]
                if (fault := f"{type(error).__name__}-{Path(frame.filename).stem}-{frame.lineno}") not in faults:
                    faults.add(fault)
                    shutil.copytree(folder, ROOT / "output" / "fuzz" / fault, dirs_exist_ok=True)
                    print(fault, "".join(traceback.format_exception(error)[-3:]), flush=True)
    signal.setitimer(signal.ITIMER_VIRTUAL, 0)
    print(f"{sum(tried.values())} inputs in {time.process_time() / 60:.1f} CPU minutes: {dict(tried)}")
    print(f"{len(faults)} kinds of fault")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
