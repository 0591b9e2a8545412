"""The language on top of a game XML."""

import json
import re
import shutil

import pytest

from triplea_gen.describe.compare import compare
from triplea_gen.diagnostics.findings import Failed
from triplea_gen.formats.render import game_xml, map_files
from triplea_gen.game import model as m
from triplea_gen.pipeline import compile_variant, open_game
from triplea_gen.system.writing import write_folder

GLOBAL = "corpus/maps/world_war_ii_global/map/games/ww2global40_2nd_edition.xml"
CLASSIC = "corpus/maps/world_war_ii_classic/map/games/classic.xml"


@pytest.fixture
def extend(tmp_path):
    def compile_over(base, text=""):
        if isinstance(base, m.Game):
            (tmp_path / "base.xml").write_bytes(game_xml(base))
            base = tmp_path / "base.xml"
        (tmp_path / "variant.yaml").write_text(
            f"name: Mine\nextends: {json.dumps(str(base))}\n{text}", encoding="utf-8"
        )
        return compile_variant(tmp_path)

    return compile_over


@pytest.fixture
def scripted(small_game):
    """Blue's objective pays for South, a plain trigger depends on it, and a raw one wins the game in Blue's turn."""
    game = small_game()

    def attach(name, kind, **options):
        written = [m.Option(option, value) for option, value in options.items()]
        game.attachments.append(m.Attachment(name, "Blue", m.ATTACHMENT_PACKAGE + kind, "player", written))

    attach("objectiveAttachmentSouth", "RulesAttachment", objectiveValue="2", directOwnershipTerritories="original")
    attach("conditionAttachmentLate", "RulesAttachment", rounds="3-+")
    plain = {"conditions": "objectiveAttachmentSouth", "when": "after:bluePlace", "placement": "South:tank"}
    attach("triggerAttachmentTank", "TriggerAttachment", **plain)
    attach(
        "triggerAttachmentWin",
        "TriggerAttachment",
        conditions="conditionAttachmentLate",
        when="after:blueEndTurn",
        victory="Win",
    )
    game.properties += [m.Property(name, "true", kind="boolean") for name in ("Use Triggers", "Total Victory")]
    return game


def changes(compiled):
    return [
        each.message
        for each in compare(open_game(compiled.sources[-1]), compiled)
        if each.section not in ("Game", "Texts")
    ]


def test_removing_victory_takes_the_bases_triggers_and_options(extend, scripted):
    assert changes(extend(scripted, "remove: {victory: all}")) == [
        "Blue loses the rule 'Win'",
        "Total Victory is now not set (was on)",
    ]


def test_a_new_condition_replaces_the_raw_one_of_an_objective(extend, scripted):
    compiled = extend(scripted, "objectives: {Blue: {objectiveAttachmentSouth: {when: {round: 2}}}}")
    (objective,) = (each for each in compiled.game.attachments if each.name == "objectiveAttachmentSouth")
    assert {each.name: each.text for each in objective.options} == {"objectiveValue": "2", "rounds": "2"}


def test_a_removed_player_and_unit_take_their_own_things_along(extend, scripted):
    text = "remove: {players: [Blue], units: [tank], territories: [South]}"
    game = extend(scripted, text).game
    assert {step.player for step in game.steps} == {"Red"}
    assert {each.attach_to for each in game.attachments} == {"infantry", "North"}


def test_a_removed_unit_leaves_the_lists_of_other_units(tmp_path):
    text = "name: Mine\nextends: global-1940\nunits: {"
    text += "tender: {move: 1, options: {targetsAA: {units: [tender2, fighter]}}},"
    (tmp_path / "base.yaml").write_text(text + " tender2: {move: 1, new: true}}", encoding="utf-8")
    (tmp_path / "variant.yaml").write_text(
        "name: Less\nextends: ./base.yaml\nremove: {units: [tender2]}", encoding="utf-8"
    )
    (tender,) = (each for each in compile_variant(tmp_path).game.attachments if each.attach_to == "tender")
    assert tender.value("targetsAA") == "fighter"


@pytest.mark.parametrize(
    ("text", "stranded"),
    [
        ("remove: {objectives: [Blue]}", "objectiveAttachmentSouth"),
        ("remove: {conditions: [conditionAttachmentLate]}", "conditionAttachmentLate"),
        ("remove: {units: [tank]}", "tank"),
        ("turns: {order: [Red]}", "blueEndTurn"),
    ],
)
def test_a_stranded_trigger_is_reported_with_both_places(extend, scripted, text, stranded):
    with pytest.raises(Failed) as failure:
        extend(scripted, text)
    said = [f"{finding.at} {finding.message}" for finding in failure.value.findings if finding.code == "stranded"]
    assert any(
        stranded in words and "variant.yaml:3:" in words and re.search(r"base\.xml:\d\d", words) for words in said
    ), said


def test_removing_from_the_wrong_section_names_the_right_one(extend, scripted):
    with pytest.raises(Failed, match="it stands under 'victory: triggers: Blue'"):
        extend(scripted, "remove: {rules: [triggerAttachmentWin]}")


def test_a_refused_base_is_reported_at_its_own_line(extend, fault_samples):
    base = fault_samples / "border-to-nowhere.xml"
    with pytest.raises(Failed) as failure:
        extend(base)
    in_base, in_variant = sorted(failure.value.findings, key=lambda finding: finding.at.file != str(base))
    assert in_base.effect == "refused"
    assert "<connection" in base.read_text(encoding="utf-8").splitlines()[in_base.at.line - 1]
    assert (in_variant.code, in_variant.at.line) == ("bad-base", 2)


def test_a_crash_that_the_base_had_is_a_warning(extend, fault_samples):
    warnings = extend(fault_samples / "trigger-old-property.xml").warnings
    assert warnings
    assert {(warning.effect, warning.severity) for warning in warnings} == {("crash", "warning")}


def test_shared_phases_reach_players_whose_steps_have_old_names(extend, shared):
    steps = extend(shared / CLASSIC, "remove: {turns: {phases: [research, activate research]}}").game.steps
    assert not [step for step in steps if step.delegate.startswith("tech")]
    assert "russianPurchase" in {step.name for step in steps}


def test_an_installed_game_is_a_base_and_its_texts_come_along(built_game, player_home, extend):
    shutil.copytree(built_game("global-1940").parents[2], player_home / "triplea/downloadedMaps/global_1940")
    compiled = extend("installed:global_1940/global_1940")
    assert "Mine.Germans;objectiveAttachment_Germans_Swedish_iron_ore" in compiled.texts.objectives
    assert any("Axis" in text for text in compiled.texts.notifications.values())
    assert compiled.art.source == "global_1940"


def test_the_communitys_installed_global_keeps_its_texts_and_takes_a_new_turn_order(shared, player_home, extend):
    source = shared / "corpus/maps/world_war_ii_global"
    installed = player_home / "triplea/downloadedMaps/world_war_ii_global"
    shutil.copytree(source, installed, ignore=shutil.ignore_patterns("*Tiles", "units", "flags", "sounds"))
    order = "UK_Pacific, Germans, Russians, Japanese, Americans, Chinese, British, Italians, ANZAC, French"
    text = f"turns: {{order: [{order}]}}"
    compiled = extend("installed:world_war_ii_global/ww2global40_2nd_edition", text)
    assert "Mine.Germans;objectiveAttachment_Germans_1_Trade_with_Russia" in compiled.texts.objectives
    assert "Axis_Win" in compiled.texts.notifications
    assert compiled.art.source == "world_war_ii_global"
    first_turn = [step.name for step in compiled.game.steps if not step.max_run_count][:5]
    assert first_turn == [
        "UK_PacificTechActivation",
        "UK_PacificPurchase",
        "UK_PacificPlace",
        "UK_PacificEndTurn",
        "germansTech",
    ]


def test_a_merged_power_and_new_rules_play_on_the_communitys_global(shared, engine, extend, tmp_path):
    text = """
remove: {objectives: [UK_Pacific, ANZAC], victory: all}
players: {UK_Pacific: {absorbs: ANZAC}}
units: {militia: {attack: 0, defense: 1, move: 1, cost: 2}}
turns: {order: [Germans, UK_Pacific, Japanese, British, Italians, Chinese, Russians, Americans, French]}
rules:
  Levy: {who: UK_Pacific, at: {after: battle}, do: {place: {units: {India: 2 militia}}}}
victory: {after_round: 1, tie: Allies, tokens: {Axis: {Home: {controls: Germany}}}}
"""
    write_folder(tmp_path / "mine", map_files([extend(shared / GLOBAL, text)]))
    game = engine.open(tmp_path / "mine/map/games/mine.xml")
    game.play_round()
    after = game.snapshot()
    assert after.count("India", "UK_Pacific", "militia") == 2
    assert set(after.winners) == {"Germans", "Japanese", "Italians"}


def test_rules_load_over_a_base_whose_first_player_is_called_neutral(extend, small_game, engine, tmp_path):
    base = small_game()
    base.players.insert(0, m.Player("Neutral", optional=True))
    compiled = extend(base, "rules: {Gift: {who: Blue, when: {round: 2}, do: {pay: 1}}}")
    (tmp_path / "game.xml").write_bytes(game_xml(compiled.game))
    assert engine.verdict(tmp_path / "game.xml").loaded
