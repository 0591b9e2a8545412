"""Follow docs/releasing.md, and hold its table of inputs to the Action."""

import re
import shlex
from pathlib import Path

import yaml

from fixtures.release import edit, run_in_process

ROOT = Path(__file__).resolve().parents[2]
PAGE = (ROOT / "docs" / "releasing.md").read_text(encoding="utf-8")


def as_on_any_machine(text, home):
    return re.sub("[0-9a-f]{64}", "SUM", text.replace(home, "~").replace("\\", "/"))


def test_the_examples_print_what_is_shown(player_home, tmp_path, monkeypatch, capfd):
    monkeypatch.chdir(tmp_path)
    assert run_in_process("new", "river-war") == 0
    for kind, text in re.findall(r"^```(\w+)\n(.*?)^```$", PAGE, re.MULTILINE | re.DOTALL):
        if kind == "diff":
            edit(Path("river-war/variant.yaml"), *(line[1:] for line in text.splitlines()))
        elif kind == "markdown":
            assert Path("second/river_war.release-notes.md").read_text(encoding="utf-8").strip() == text.strip()
        elif kind == "console":
            command, shown = text.removeprefix("$ triplea-gen ").split("\n", 1)
            capfd.readouterr()
            assert run_in_process(*shlex.split(command)) == 0
            printed = "".join(capfd.readouterr())
            assert as_on_any_machine(shown, "/home/ann") in as_on_any_machine(printed, str(Path.home()))


def test_every_input_of_the_action_is_listed():
    inputs = yaml.safe_load((ROOT / "action.yml").read_text(encoding="utf-8"))["inputs"]
    table = PAGE.partition("| Input |")[2].partition("\n\n")[0]
    assert re.findall(r"(?m)^\| `([-a-z]+)` \|", table) == list(inputs)
