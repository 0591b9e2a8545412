"""A few lines that would grow without end are refused by the limit's name, within a gibibyte of memory."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from fixtures.language import WORKSHOP
from triplea_gen.diagnostics import limits
from triplea_gen.diagnostics.findings import Limit

resource = pytest.importorskip("resource")

MANUAL = Path(__file__).parents[2] / "docs" / "files.md"
STATED = [*(each for each in vars(limits).values() if isinstance(each, Limit)), *limits.DECLARED.values()]


def lines(pattern, count):
    return "".join(pattern.replace("#", str(number)).replace("@", str(number + 1)) + "\n" for number in range(count))


def rule(*keys):
    return "rules:\n  R:\n    text: x\n    who: Red\n    at: {before: purchase}\n" + "".join(
        f"    {key}\n" for key in keys
    )


def lands(count):
    return "territories:\n" + lines("  T#: {value: 1, owner: Red, new: true}", count)


PAST = {
    limits.INCLUDES: lambda: "include:\n" + lines("  - ./parts/#.yaml", 1001),
    limits.SECTIONS: lambda: lines("section#: x", 10_001),
    limits.BYTES: lambda: "#" * 25_000_001,
    limits.LINES: lambda: "\n" * 700_001,
    limits.VALUES: lambda: "credits: [" + "a," * 700_001 + "]",
    limits.COPIES: lambda: "notes:\n  n0: &n0 [x]\n" + lines("  n@: &n@ [*n#, *n#, *n#, *n#]", 40),
    limits.REPEATS: lambda: rule("for_each: {a: 1 to 999, b: 1 to 999}", "do: {pay: 1}"),
    limits.DECLARED["territory"]: lambda: lands(10_001),
    limits.DECLARED["player"]: lambda: "players:\n" + lines("  P#: {side: West, new: true}", 251),
    limits.DECLARED["unit"]: lambda: "units:\n" + lines("  u#: {cost: 1, move: 1, new: true}", 3001),
    limits.STEPS: lambda: "turns:\n  phases:\n" + lines("    - {phase: battle, label: B#}", 2000),
    limits.NAMES: lambda: lands(3000) + "regions:\n" + lines("  R#: [all land, all land, all land]", 3000),
    limits.TESTS: lambda: rule("when: {has_units: {at_least: 90000}}", "do: {pay: 1}"),
    limits.EFFECTS: lambda: (
        lands(1000) + rule("for_each: {a: 1 to 999}", "do: {place: {units: {all land: 1 infantry}}}")
    ),
    limits.CONDITIONS: lambda: rule(
        "for_each: {unit: [infantry, armour, cruiser], power: [Red, Pink, Blue]}",
        "when: {who: $power, has_units: {at_least: 2500, of: $unit}}",
        "do: {pay: 1}",
    ),
    limits.TRIGGERS: lambda: rule("for_each: {a: 1 to 999, b: 1 to 4}", "do:", *["  - {chance: 1 in 6, pay: 1}"] * 8),
    limits.OPTIONS: lambda: (
        "attachments:\n  players:\n    Red:\n      conditionAttachment_x:\n        switch: [" + "true," * 350_001 + "]"
    ),
    limits.OPTION_LETTERS: lambda: (
        "territories:\n"
        + lines("  " + "T" * 150 + "#: {value: 1, owner: Red, new: true}", 500)
        + rule("for_each: {a: 1 to 400}", "when: {controls: {at_least: $a, of: all land}}", "do: {pay: 1}")
    ),
}


def cap_memory():
    if sys.platform == "linux":  # macOS refuses this limit.
        resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))


def capped(*arguments):
    return subprocess.run(
        [sys.executable, "-m", "triplea_gen", *map(str, arguments)],
        capture_output=True,
        encoding="utf-8",
        preexec_fn=cap_memory,
    )


@pytest.mark.parametrize("limit", STATED, ids=lambda limit: limit.what)
def test_a_variant_past_a_limit_is_refused(limit, tmp_path):
    (tmp_path / "parts").mkdir()
    for number in range(1001 if limit is limits.INCLUDES else 0):
        (tmp_path / "parts" / f"{number}.yaml").write_bytes(b"{}")
    head = f"format: 1\nname: Huge\nextends: {WORKSHOP / 'world.yaml'}\n"
    (tmp_path / "variant.yaml").write_text(head + PAST[limit](), encoding="utf-8")
    result = capped("check", tmp_path, "--format", "json")
    assert result.returncode == 1, result.stderr
    refusals = [each["message"] for each in json.loads(result.stdout)["findings"] if each["code"] == "limit"]
    assert refusals == [f"this passes the limit of {limit.most:,} {limit.what}"], result.stdout[:1000]


def test_the_manual_states_every_limit():
    manual = MANUAL.read_text(encoding="utf-8").lower()
    assert [each for each in STATED if f"| {each.what} | {each.most:,} |" not in manual] == []
