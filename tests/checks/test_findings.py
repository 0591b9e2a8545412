"""One slip gives one finding, at the right place and for the right engine."""

import contextlib
from contextlib import nullcontext

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fixtures._option_samples import every_option, game_with_change, game_with_option
from fixtures.checks import Slips, attachment, findings_for, small_game
from triplea_gen.checks import check_for_engines, unsilenced
from triplea_gen.diagnostics.findings import Failed, Finding, Findings, Impact, Position
from triplea_gen.formats.xmlread import read_game
from triplea_gen.game import vocabulary
from triplea_gen.game.engines import ENGINES
from triplea_gen.game.texts import Texts
from triplea_gen.pipeline import open_game

DEFENSE = '<option name="defense" value="2"/>'
COUNT = '<option name="resourceCount" value="1"/>'


def line_of(xml, text):
    return xml[: xml.index(text)].count("\n") + 1


@pytest.mark.parametrize("engine", ENGINES)
def test_the_small_game_is_sound(engine):
    assert findings_for(small_game(), engine) == []


@pytest.mark.parametrize(
    ("old", "new", "code", "hinted"),
    [
        ('<player name="Blue"', '<player name="Bleu"', "unknown-name", "Blue"),
        ('<unit name="infantry"', '<unit name="Infantry"', "unknown-name", "infantry"),
        ('<resource name="PUs"', '<resource name="PU"', "unknown-name", "PUs"),
        ('<territory name="Redland"/>', "<territory/>", "missing-attribute", "name"),
        ('<territory name="Redland"/>', '<territory nmae="Redland"/>', "missing-attribute", "name"),
        ('<delegate name="move"', '<delegate name="mvoe"', "unknown-name", "move"),
        ('t2="Blueland"', 't2="Bluland"', "unknown-name", "Blueland"),
        ('attachTo="Blueland"', 'attachTo="Bluland"', "unknown-name", "Blueland"),
        ('attachTo="factory"', 'attachTo="factroy"', "unknown-name", "factory"),
        ('name="capital" value="Blue"', 'name="capitol" value="Blue"', "unknown-option", "capital"),
        ('name="capital" value="Blue"', 'name="capital" value="Blue "', "unknown-name", "space"),
        (
            'name="unitAttachment" attachTo="infantry"',
            'name="unitAtachment" attachTo="infantry"',
            "attachment-name",
            "",
        ),
        (
            'attachTo="Redland" type="territory"',
            'attachTo="Redland" type="teritory"',
            "misplaced-attachment",
            "territory",
        ),
        ('attachTo="Redland" type="territory"', 'attachTo="Redland"', "misplaced-attachment", "territory"),
        ('name="isSea" value="true"', 'name="isSea" value="ture"', "bad-value", "true"),
        ('name="conditions"', 'name="conditons"', "unknown-option", "conditions"),
        ('name="Use Triggers"', 'name="Use Trigers"', "unknown-property", "Use Triggers"),
        ('resourceOrUnit="infantry" ', "", "missing-attribute", "resourceOrUnit"),
        (COUNT, '<option name="resourceCount" value="one"/>', "bad-value", ""),
    ],
)
def test_one_slip_is_one_finding_on_its_line(old, new, code, hinted):
    (finding,) = findings_for(small_game(replace=[(old, new)]))
    assert (finding.code, finding.at.line) == (code, line_of(small_game(), old))
    assert hinted in finding.hint


def test_a_missing_list_is_one_finding():
    xml = small_game()
    (finding,) = findings_for(xml[: xml.index("<unitList>")] + xml[xml.index("<relationshipTypes>") :])
    assert finding.code == "unknown-name"


def test_separate_slips_are_all_found_in_one_run():
    slips = [
        ('t2="North Sea"', 't2="Nort Sea"'),
        ('<connection t1="Midland" t2="Blueland"/>', ""),
        ('name="attack"', 'name="atack"'),
        ('<option name="capital" value="Red"/>', ""),
        ("after:redEndTurn", "after:redEnd"),
        ('quantity="5" owner="Blue"', 'quantity="5" owner="Bleu"'),
        ('name="Low Luck"', 'name="Low Lukc"'),
    ]
    assert sorted(finding.code for finding in findings_for(small_game(replace=slips))) == [
        "cut-off-territory",
        "no-capital",
        "unknown-name",
        "unknown-name",
        "unknown-option",
        "unknown-property",
        "unknown-step",
    ]


@pytest.mark.parametrize(
    ("name", "value", "code", "hinted"),
    [
        ("movemnt", "2", "unknown-option", "movement"),
        ("2", "movement", "unknown-option", "new value in count"),
        ("movement", "far", "bad-value", ""),
        ("requiresUnitsToMove", "-reset-factroy", "unknown-name", "factory"),
        ("artillery", "-reset-true", "fixed-option", "-reset-"),
    ],
)
def test_what_a_trigger_sets_is_checked_like_any_option(name, value, code, hinted):
    change = f'<option name="unitType" value="infantry"/><option name="unitProperty" value="{name}" count="{value}"/>'
    (finding,) = findings_for(small_game(replace=[(COUNT, COUNT + change)]))
    assert (finding.code, finding.effect) == (code, "crash")
    assert hinted in finding.hint


def test_a_helper_may_wait_for_a_made_up_step():
    helper = attachment("Trigger", "triggerAttachmentHelp", "Red", ("when", "after:never"), ("purchase", "infantry", 1))
    caller = (
        ("conditions", "conditionAttachmentAlways"),
        ("activateTrigger", "triggerAttachmentHelp:1:false:false:false:false"),
    )
    assert findings_for(small_game(helper, attachment("Trigger", "triggerAttachmentCall", "Red", *caller))) == []


def test_an_action_needs_the_texts_that_players_will_see():
    xml = small_game(
        attachment("UserAction", "userActionAttachmentA", "Red", ("text", "Loan"), ("actionAccept", "Blue"))
    )
    parts = ["BUTTON", "DESCRIPTION", "NOTIFICATION_SUCCESS", "OTHER_NOTIFICATION_SUCCESS", "NOTIFICATION_FAILURE"]
    texts = Texts(actions={f"Loan.{part}": "x" for part in [*parts, "OTHER_NOTIFICATION_FAILURE"]})
    (finding,) = findings_for(xml, texts=texts)
    assert "no Loan.ACCEPT_QUESTION," in finding.message
    texts.actions["Loan.ACCEPT_QUESTION"] = "x"
    assert findings_for(xml, texts=texts) == []


def test_a_build_hears_of_each_fault_once_and_for_the_oldest_engine_that_it_hits():
    canal = attachment("Canal", "canalAttachmentA", "North Sea", ("canalName", "A"), ("landTerritories", "Midland"))
    change = '<option name="unitType" value="infantry"/><option name="unitProperty" value="isInfantry" count="true"/>'
    xml = small_game(canal, replace=[(COUNT, COUNT + change), ('t2="Blueland"', 't2="Bluland"')])
    findings = Findings("1.9")
    check_for_engines(read_game(xml.encode(), findings), findings)
    assert [(finding.code, finding.effect, finding.engine) for finding in findings] == [
        ("unknown-name", "refused", "1.9"),
        ("trigger-old-option", "crash", "2.5"),
        ("canal-ends", "refused", "2.5"),
    ]


@pytest.mark.parametrize(
    ("xml", "engine"),
    [
        (small_game(), "1.9"),
        (game_with_option("UnitAttachment", "canEvade", "true"), "2.5"),
        (game_with_option("RulesAttachment", "isAI", "true"), "current"),
        (small_game(replace=[(' version="1.0"/>', "/>")]), "current"),
        (small_game(replace=[('minimumVersion="1.9"', 'minimumVersion="2.3"')]), "2.5"),
        (game_with_option("UnitAttachment", "canFly", "true"), None),
        ("", None),
    ],
    ids=range(7),
)
def test_a_game_file_is_opened_for_the_oldest_engine_that_loads_it(xml, engine, tmp_path):
    (tmp_path / "game.xml").write_text(xml, encoding="utf-8")
    with nullcontext() if engine else pytest.raises(Failed):
        assert open_game(tmp_path / "game.xml").engine == engine


@pytest.mark.parametrize(
    ("text", "silenced"),
    [
        ("a\n<b/> <!-- triplea-gen: allow odd-one -->", True),
        ("<!-- triplea-gen: allow other, odd-one -->\n<b/>", True),
        ("# triplea-gen: allow odd-one\r\nb: 1", True),
        ("a\nb: 1  # triplea-gen: allow odd-one", True),
        ("a\nb\n# triplea-gen: allow-file odd-one", True),
        ("a: 1 # triplea-gen: allow odd-one\nb: 1", False),
        ("# triplea-gen: allow odd\nb: 1", False),
        ("a\nb\n# triplea-gen: allow odd-one", False),
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_comment_silences_a_warning_and_never_an_error(text, silenced, encoding):
    warning, error = (Finding(Position("f", 2), "odd-one", effect, "", "") for effect in (Impact.SUSPECT, Impact.CRASH))
    kept = unsilenced([warning, error], lambda _: text.encode(encoding))
    assert kept == ([error] if silenced else [warning, error])


@settings(max_examples=150, deadline=None, derandomize=True, database=None)
@given(st.sampled_from(list(every_option())), st.text("01-+:xRedalc", max_size=12), st.sampled_from(ENGINES))
def test_any_value_gets_findings_that_can_be_shown(option, value, engine):
    kind, spec = option
    for xml in filter(None, (game_with_option(kind, spec.name, value), game_with_change(kind, spec.name, value))):
        assert all(each.message and each.hint and each.at.file for each in findings_for(xml, engine, Texts()))


@pytest.mark.parametrize("engine", ENGINES)
def test_heaps_of_slips_get_findings_that_can_be_shown(engine):
    for seed in range(25):
        data = small_game().encode()
        for step in range(8):
            with contextlib.suppress(IndexError):  # Nothing is left to slip on.
                start, end, new = Slips(data, f"{engine} {seed} {step}").next()
                data = data[:start] + new + data[end:]
            assert all(each.message and each.hint and each.at.file for each in findings_for(data, engine, Texts()))


def test_engine_2_5_takes_each_option_as_the_oldest_or_the_newest_does():
    """A build relies on this to leave 2.5 out where those two agree."""
    for kind in [*vocabulary.attachment_classes(), "step"]:
        for name in vocabulary.options(kind):
            specs = [vocabulary.option_spec(kind, name, engine) for engine in ENGINES]
            for aspect in vocabulary.OptionSpec._fields:
                oldest, middle, newest = (spec and getattr(spec, aspect) for spec in specs)
                assert middle in (oldest, newest) or None in (oldest, newest), (kind, name, aspect)
            assert specs[1] or not (specs[0] and specs[2]), (kind, name)
