"""The text report says each cause once, a baseline hides known warnings, and a near match is near."""

import json
import re
import shutil

import pytest

from fixtures.checks import SMALL_GAME
from triplea_gen import api
from triplea_gen.commands.report import as_text
from triplea_gen.diagnostics.findings import Finding, Impact, Position
from triplea_gen.diagnostics.suggest import near_matches


def entries(text):
    return re.findall(r"^\S.*(?:warning|error): ", text, re.M)


def found(file, line, message, hint="Mend it.", effect=Impact.SUSPECT):
    return Finding(Position(file, line), "some-code", effect, message, hint)


def test_one_cause_is_one_entry_with_its_count_and_each_file():
    findings = [found(file, line, f"It asks for {line % 2 + 2}.") for file in "ab" for line in range(1, 51)]
    text = as_text([*findings, found("a", 60, "It asks for 2.", "Mend it otherwise.")])
    assert len(entries(text)) == 2
    assert "100 times in 2 files" in text
    assert "b:1:1" in text
    assert "and 95 more" in text
    assert len(entries(as_text(findings, grouped=False))) == 100


def test_no_errors_message_is_left_out():
    text = as_text([found("a", line, f'There is no "unit{line}".', effect=Impact.CRASH) for line in range(1, 41)])
    assert len(entries(text)) == 1
    assert all(f'"unit{line}"' in text for line in range(1, 41))


def test_the_report_on_the_communitys_global_map_is_short_and_its_json_is_whole(cli, shared):
    folder = shared / "corpus" / "maps" / "world_war_ii_global"
    result = cli("check", folder)
    assert 0 < len(entries(result.stdout)) <= 30
    warnings = int(re.search(r"([0-9,]+) warnings", result.stderr)[1].replace(",", ""))
    findings = json.loads(cli("check", folder, "--format", "json").stdout)["findings"]
    assert sum(each["severity"] == "warning" for each in findings) == warnings > 700


def write_game(folder, *unread_properties, above=""):
    text = SMALL_GAME.read_text(encoding="utf-8")
    added = "".join(f'<property name="{name}" value="true"/>\n' for name in unread_properties)
    folder.mkdir(exist_ok=True)
    (folder / "game.xml").write_text(
        text.replace("<propertyList>", f"<propertyList>\n{above}{added}"), encoding="utf-8"
    )


def test_a_baseline_fails_only_on_new_warnings_wherever_the_lines_and_the_folder_go(cli, tmp_path):
    write_game(tmp_path / "one", "Atlantis")
    assert cli("check", "game.xml", "--strict", cwd=tmp_path / "one").returncode == 1
    assert cli("check", "game.xml", "--strict", "--record-baseline", "known.json", cwd=tmp_path / "one").returncode == 0
    shutil.move(tmp_path / "one", tmp_path / "two")
    again = ("check", "two/game.xml", "--strict", "--baseline", "two/known.json", "--format", "json")

    write_game(tmp_path / "two", "Atlantis", above="\n\n\n")
    assert cli(*again, cwd=tmp_path).returncode == 0

    write_game(tmp_path / "two", "Mu", "Atlantis")
    result = cli(*again, cwd=tmp_path)
    assert result.returncode == 1
    assert {"Mu" in each["message"] for each in json.loads(result.stdout)["findings"]} == {True}


def test_a_baseline_hides_no_error_and_overwrites_no_other_file(cli, tmp_path):
    (tmp_path / "game.xml").write_text("<game>", encoding="utf-8")
    assert cli("check", "game.xml", "--record-baseline", "known.json", cwd=tmp_path).returncode == 1
    assert cli("check", "game.xml", "--baseline", "known.json", cwd=tmp_path).returncode == 1
    result = cli("check", "game.xml", "--record-baseline", "game.xml", cwd=tmp_path)
    assert (result.returncode, "not a baseline" in result.stderr) == (2, True)
    assert (tmp_path / "game.xml").read_text(encoding="utf-8") == "<game>"


@pytest.mark.parametrize(
    ("written", "known", "is_near"),
    [
        ("SwedeniEndTurn", "SwedenEndTurn", True),
        ("itlaiaPlace", "italiaPlace", True),
        ("germansNonCombat", "germansNonCombatMove", True),
        ("Two hit battleships", "Two hit battleship", True),
        ("Germny", "Germany", True),
        ("Russia", "Russians", True),
        ("SerbiaTechActivation", "AustriaTechActivation", False),
        ("AIEndTurn", "SlavicEndTurn", False),
        ("Locals Are Impassable", "Neutrals Are Impassable", False),
        ("until", "units", False),
    ],
)
def test_a_near_match_is_near(written, known, is_near):
    assert near_matches(written, [known], 0.6) == ([known] if is_near else [])


def test_a_stray_space_is_never_offered_as_the_right_name(tmp_path):
    game = tmp_path / "game.xml"
    game.write_text(
        SMALL_GAME.read_text(encoding="utf-8").replace('t2="South Sea"', 't2="South  Sea"'), encoding="utf-8"
    )
    (error,) = api.check(game)
    assert error.hint.startswith('Did you mean "South Sea"? Mind the space.')
