"""docs/checks.md shows real output, and the engine does what it says. UPDATE_DOCS=1 rewrites the output."""

import os
import re
from pathlib import Path
from typing import NamedTuple

import pytest

from fixtures.checks import findings_for, is_refused, small_game
from fixtures.engine import fired
from triplea_gen.commands.checking import Input, check_inputs
from triplea_gen.commands.report import as_text
from triplea_gen.formats.maps import read_properties
from triplea_gen.game.model import ATTACHMENT_PACKAGE, DELEGATE_PACKAGE
from triplea_gen.game.texts import Texts

ROOT = Path(__file__).resolve().parents[2]
MANUAL = ROOT / "docs" / "checks.md"
SECTION = re.compile(r"^### ([a-z][a-z0-9 -]+)\n(.*?)(?=^##|\Z)", re.MULTILINE | re.DOTALL)
FENCE = re.compile(r"^```(\w+)\n(.*?)^```$", re.MULTILINE | re.DOTALL)


class Example(NamedTuple):
    title: str
    engine: str | None
    fences: dict[str, str]

    @property
    def code(self):
        return self.title.split()[0]

    def xml(self):
        if "xml" in self.fences:
            return self.fences["xml"]
        added, edits = [], []
        for hunk in self.fences["diff"].split("@@\n"):
            lines = hunk.splitlines(keepends=True)
            old, new = ("".join(line[1:] for line in lines if line[0] != other) for other in "+-")
            edits.append((old, new)) if old else added.append(new)
        return small_game(*added, replace=edits)


def examples():
    for title, body in SECTION.findall(MANUAL.read_text(encoding="utf-8")):
        engine = re.search(r"With `--engine (\S+)`:", body)
        yield Example(title, engine and engine[1], dict(FENCE.findall(body)))


def run(example, folder):
    """Each example has a folder of its own, because excerpts are cached by file name."""
    name = "variant.yaml" if "yaml" in example.fences else "game.xml"
    path = folder / name
    path.write_text(example.fences.get("yaml") or example.xml(), encoding="utf-8", newline="\n")
    if "properties" in example.fences:
        texts = Texts(notifications=read_properties(example.fences["properties"].encode()))
        findings = findings_for(path.read_bytes(), texts=texts, file=str(path))
    else:
        if "yaml" in example.fences:
            (folder / "small.xml").write_text(small_game(), encoding="utf-8")
        findings = check_inputs([Input("variant" if "yaml" in example.fences else "game", path)], example.engine)
    return findings, as_text(findings).replace(f"{folder}{os.sep}", "").rstrip("\n") + "\n"


@pytest.mark.parametrize("example", list(examples()), ids=lambda example: example.title)
def test_each_example_gives_one_finding_and_the_output_shown(example, tmp_path):
    findings, output = run(example, tmp_path)
    assert [finding.code for finding in findings] == [example.code], output
    if os.environ.get("UPDATE_DOCS"):
        section = re.compile(rf"(^### {example.title}\n.*?^```text\n).*?^```$", re.MULTILINE | re.DOTALL)
        text = section.sub(lambda match: f"{match[1]}{output}```", MANUAL.read_text(encoding="utf-8"), 1)
        MANUAL.write_text(text, encoding="utf-8", newline="\n")
    else:
        assert example.fences["text"] == output


def in_full(xml):
    """The manual leaves packages out, which 1.9 does not allow."""
    xml = re.sub(r'javaClass="(\w+Attachment)"', rf'javaClass="{ATTACHMENT_PACKAGE}\1"', xml)
    return re.sub(r'javaClass="(\w+Delegate)"', rf'javaClass="{DELEGATE_PACKAGE}\1"', xml)


# The driver cannot start a game with no steps, and 1.9 has neither foreach nor strict flags.
# A round in which nobody acts buys no research: test_play_faults.py plays that.
# 1.9's client plays on when a rule is added twice, but the driver stops at the exception.
UNPLAYED = ("no-steps", "bad-foreach", "bad-attribute", "no-tech-tokens", "rule-added-twice")
GAME_EXAMPLES = {each.code: each for each in examples() if "yaml" not in each.fences and each.code not in UNPLAYED}


def test_the_engine_refuses_and_crashes_where_the_examples_say(engine, game_file):
    from triplea_gen.engine.records import EngineError

    wrong = []
    for example in GAME_EXAMPLES.values():
        xml = in_full(example.xml())
        findings = findings_for(xml, engine.installation.engine)
        if engine.verdict(game_file(xml)).loaded == is_refused(findings):
            wrong.append((example.code, "refusal"))
        elif not is_refused(findings):
            try:
                game = engine.open(game_file(xml))
                game.play_round()
                crashed = False
            except EngineError:
                crashed = True
            if crashed != any(finding.effect == "crash" for finding in findings):
                wrong.append((example.code, f"crashed: {crashed}"))
    assert wrong == []


def after_a_round(engine, path):
    game = engine.open(path)
    game.play_round()
    return game.snapshot(), fired(game)


@pytest.mark.parametrize(
    "code",
    ["unknown-step", "never-fires", "switched-off", "idle-option", "never-true", "missing-count", "unset-property"],
)
def test_a_warning_about_the_aid_trigger_means_that_it_never_pays(engine, game_file, code):
    paid, _ = after_a_round(engine, game_file(small_game()))
    unpaid, _ = after_a_round(engine, game_file(in_full(GAME_EXAMPLES[code].xml())))
    assert unpaid.resources["Red"]["PUs"] == paid.resources["Red"]["PUs"] - 1


def test_a_switch_is_not_seen_at_the_moment_that_sets_it(engine, game_file):
    xml = in_full(GAME_EXAMPLES["same-moment"].xml())
    later = "before:redPurchase".join(xml.rsplit("after:gameInitDelegate", 1))
    assert "triggerAttachmentLand" not in after_a_round(engine, game_file(xml))[1]
    assert "triggerAttachmentLand" in after_a_round(engine, game_file(later))[1]


def test_a_player_attachment_with_no_capital_stops_income(engine, game_file):
    snapshot, _ = after_a_round(engine, game_file(in_full(GAME_EXAMPLES["no-income"].xml())))
    assert snapshot.resources["Blue"]["PUs"] == 6
