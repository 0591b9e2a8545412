"""An import keeps what its author wrote: variables, loops, comments and plain actions."""

from pathlib import Path

import pytest
import yaml

from triplea_gen.commands.importing import import_game
from triplea_gen.diagnostics.findings import Failed
from triplea_gen.pipeline import compile_variant, open_game
from triplea_gen.system.writing import create_folder

TINY = (Path(__file__).parents[1] / "fixtures/tiny_map.xml").read_text(encoding="utf-8")
VARIABLES = """<variableList>
<!-- Who plays. -->
<variable name="Powers"><element name="Red"/><element name="Blue"/></variable>
<variable name="Prefixes"><element name="red"/><element name="blue"/></variable>
<variable name="Homes"><element name="Redmark"/><element name="Bluevale"/></variable>
<variable name="Land"><element name="$Homes$"/><element name="Midland"/></variable>
</variableList>"""
ATTACHMENTS = """
<attachment foreach="$Powers$^$Homes$" name="conditionAttachment_@Powers@_@Homes@" attachTo="@Powers@"
    javaClass="RulesAttachment" type="player">
  <option name="directOwnershipTerritories" value="@Homes@" count="1"/>
  <option name="enemyExclusionTerritories" value="$Land$" count="2"/>
</attachment>
<!-- A levy
     at home. -->
<attachment foreach="$Powers$:$Prefixes$:$Homes$" name="triggerAttachment_levy_@Powers@" attachTo="@Powers@"
    javaClass="TriggerAttachment" type="player">
  <option name="conditions" value="conditionAttachment_@Powers@_@Homes@"/>
  <option name="when" value="before:@Prefixes@Purchase"/>
  <option name="placement" value="@Homes@:infantry" count="2"/>
</attachment>
<attachment name="objectiveAttachment_all" attachTo="Blue" javaClass="RulesAttachment" type="player">
  <option name="objectiveValue" value="9"/> <!-- Was 7. -->
  <option name="directOwnershipTerritories" value="$Land$" count="3"/>
</attachment>
<attachment name="userActionAttachment_levy" attachTo="Red" javaClass="UserActionAttachment" type="player">
  <option name="conditions" value="conditionAttachment_Red_Redmark"/>
  <option name="activateTrigger" value="triggerAttachment_levy_Red:1:false:false:false:false"/>
  <option name="text" value="LEVY"/><option name="costPU" value="4"/><option name="chance" value="1:2"/>
</attachment>
"""


@pytest.fixture(scope="module")
def imported(tmp_path_factory):
    file = tmp_path_factory.mktemp("kept") / "game.xml"
    text = TINY.replace("<map>", f"{VARIABLES}<map>").replace("</attachmentList>", f"{ATTACHMENTS}</attachmentList>")
    file.write_text(text, encoding="utf-8")
    return import_game(open_game(file))


def section(imported, file, *keys):
    found = yaml.safe_load(imported.files[file])
    for key in keys:
        found = found[key]
    return found


def test_it_is_the_same_game(imported):
    assert imported.differences == [] and not imported.written_out


def test_variables_become_named_sets(imported):
    assert section(imported, "sets.yaml") == {
        "teams": {"Powers": ["Red", "Blue"]},
        "regions": {"Homes": ["Redmark", "Bluevale"], "Land": ["Homes", "Midland"]},
        "lists": {"Prefixes": ["red", "blue"]},
    }
    assert section(imported, "objectives.yaml", "objectives", "Blue", "objectiveAttachment_all", "when") == {
        "controls": "Land"
    }


def test_loops_stay_loops(imported):
    (rule,) = section(imported, "rules.yaml", "rules").values()
    assert rule["for_each"]["place"] == {"territories": "Homes", "in_step_with": "player"}
    assert rule["do"] == {"place": {"units": {"$place": "2 infantry"}}}
    raw = section(imported, "raw.yaml", "attachments", "repeated", "conditionAttachment_${player}_${place}")
    assert raw["options"]["enemyExclusionTerritories"] == {"count": 2, "territories": "Land"}


def test_an_action_is_said_plainly(imported):
    assert section(imported, "actions.yaml", "actions", "userActionAttachment_levy") == {
        "by": "Red",
        "text_key": "LEVY",
        "when": {"raw": "conditionAttachment_Red_Redmark"},
        "do": {"activate": "triggerAttachment_levy_Red"},
        "cost": 4,
        "chance": "1 in 2",
    }


def test_comments_stay_beside_what_they_describe(imported):
    assert b"  # Who plays.\n  Powers:" in imported.files["sets.yaml"]
    assert b"  # A levy\n  # at home.\n  levy_player:" in imported.files["rules.yaml"]
    assert b"{pays: 9, when: {controls: Land}}  # Was 7.\n" in imported.files["objectives.yaml"]


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("sets.yaml", b"[red, blue]", b"[red]", "has 1 values"),
        ("rules.yaml", b"list: Prefixes", b"list: Prefixs", "no such list"),
        ("rules.yaml", b"in_step_with: player", b"in_step_with: nobody", "cannot keep in step"),
        ("raw.yaml", b"      player: $player\n", b"", "who holds"),
        ("actions.yaml", b"userActionAttachment_levy:", b"Levy:", "the label is the attachment's name"),
    ],
)
def test_a_slip_in_these_words_is_reported_in_its_file(imported, tmp_path, file, old, new, message):
    create_folder(tmp_path / "mine", imported.files | {file: imported.files[file].replace(old, new)})
    with pytest.raises(Failed) as failure:
        compile_variant(tmp_path / "mine")
    assert any(message in finding.message for finding in failure.value.findings)


def test_the_shogun_keeps_every_comment_and_is_smaller_than_its_xml(shared):
    source = shared / "corpus/whole/the_shogun.xml"
    shogun = import_game(open_game(source))
    text = b"".join(shogun.files.values()).decode()
    comments = [part.partition("-->")[0] for part in source.read_text(encoding="utf-8").split("<!--")[1:]]
    assert shogun.differences == [] and len(text.encode()) < source.stat().st_size
    assert len(comments) == 479 and all(each.strip().splitlines()[0].strip() in text for each in comments)
