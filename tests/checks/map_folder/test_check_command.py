import io
import json
import os

import pytest

from fixtures.maps import write_map
from triplea_gen.commands.report import print_findings
from triplea_gen.diagnostics.findings import Finding, Impact, Position


def printed(finding, format, stream=None):
    stream = stream or io.StringIO()
    print_findings([finding], format, stream)
    return stream.getvalue()


def test_text_points_at_the_column_past_tabs_and_wide_letters(tmp_path):
    (tmp_path / "v.yaml").write_text("a: 1\n\t東京: tonk\n", encoding="utf-16")
    finding = Finding(Position(str(tmp_path / "v.yaml"), 2, 6), "x-y", Impact.INVALID, "no such unit", "tank?")
    assert printed(finding, "text").splitlines() == [
        f"{tmp_path / 'v.yaml'}:2:6: error: no such unit [x-y, invalid]",
        "  2 |   東京: tonk",
        "    |         ^",
        "    hint: tank?",
    ]


@pytest.mark.skipif(os.name == "nt", reason="Windows colours only a real console")
def test_colour_is_only_for_a_terminal(monkeypatch):
    class Terminal(io.StringIO):
        def isatty(self):
            return True

    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.delenv("NO_COLOR", raising=False)
    finding = Finding(Position("f"), "x", Impact.SUSPECT, "m", "h")
    assert "\x1b[" in printed(finding, "text", Terminal())
    assert "\x1b" not in printed(finding, "text")


def test_a_strangers_words_cannot_start_a_workflow_command():
    finding = Finding(Position("a,b:c.xml", 3, 4), "x", Impact.CRASH, "50%\n::stop-commands::\x1b[2J", "h\r")
    assert printed(finding, "github") == (
        "::error file=a%2Cb%3Ac.xml,line=3,col=4,title=x (crash)::"
        "a,b:c.xml:3: 50%25%0A::stop-commands::\x1b[2J%0Ahint: h%0D\n"
    )
    text = printed(finding, "text")
    assert "\x1b" not in text and "\n::" not in text


@pytest.fixture
def inputs(tiny_map, tmp_path):
    write_map(tmp_path / "tiny", tiny_map)
    tiny_map["map/notifications.properties"] += b"SPARE=x\n"
    write_map(tmp_path / "warned.zip", tiny_map)
    write_map(tmp_path / "bad files", {"empty.xml": b"", "binary.xml": bytes(range(256)), "not.zip": b"PK"})
    return tmp_path


def test_bad_and_missing_files_do_not_stop_the_others(cli, inputs):
    run = cli("check", "bad files", "gone.xml", "tiny", "warned.zip", "--format", "json", cwd=inputs)
    findings = json.loads(run.stdout)["findings"]
    assert [(each["file"].replace(os.sep, "/"), each["effect"]) for each in findings] == [
        ("bad files/binary.xml", "refused"),
        ("bad files/empty.xml", "refused"),
        ("bad files/not.zip", "refused"),
        ("warned.zip/map/notifications.properties", "suspect"),
    ]
    assert list(findings[0]) == ["file", "line", "column", "code", "severity", "effect", "engine", "message", "hint"]
    assert (run.returncode, "gone.xml" in run.stderr) == (2, True)


@pytest.mark.parametrize(
    ("arguments", "status"),
    [
        (["tiny", "--strict"], 0),
        (["warned.zip"], 0),
        (["warned.zip", "--strict"], 1),
        (["warned.zip", "--engine", "2.5"], 1),
        (["tiny", "--engine", "3"], 2),
    ],
)
def test_exit_status(cli, inputs, arguments, status):
    assert cli("check", *arguments, cwd=inputs).returncode == status


def test_text_quotes_a_line_from_inside_a_zip(cli, inputs):
    assert "2 | SPARE=x" in cli("check", "warned.zip", cwd=inputs).stdout


def test_sarif_gives_each_result_a_rule_and_a_place(cli, inputs):
    (run,) = json.loads(cli("check", "bad files/empty.xml", "--format", "sarif", cwd=inputs).stdout)["runs"]
    (result,) = run["results"]
    assert run["tool"]["driver"]["rules"][result["ruleIndex"]]["id"] == result["ruleId"]
    assert result["locations"][0]["physicalLocation"]["artifactLocation"]["uri"] == "bad%20files/empty.xml"
