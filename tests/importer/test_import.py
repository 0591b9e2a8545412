import json
import shutil

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from fixtures.manual import follow
from triplea_gen.commands.importing import import_game
from triplea_gen.diagnostics.findings import Failed, Findings
from triplea_gen.formats.render import game_xml
from triplea_gen.formats.xmlread import read_game
from triplea_gen.game import model as m
from triplea_gen.game.compiled import CompiledGame
from triplea_gen.game.loaded.comparable import held_options
from triplea_gen.importer.yaml_text import yaml_text
from triplea_gen.language.tree.load import load_yaml
from triplea_gen.language.tree.nodes import from_plain
from triplea_gen.pipeline import compile_variant
from triplea_gen.system.writing import create_folder

AWKWARD = [
    *"\"'\\\n\r\t #:,-|>*&!?{}[]%@`$“”‘’«•–\u00a0\u200b\u2028\x85é🎲",
    ": ",
    "\n  ",
    "\n\n",
    "<<",
    "null",
    "yes",
    "a",
    "1",
]
awkward_text = st.lists(st.sampled_from(AWKWARD), max_size=7).map("".join)
seeded = settings(derandomize=True, deadline=None, database=None)


def imported(game):
    return import_game(CompiledGame("small", "small", game.version, "1.9", game))


def attach(game, name, kind, to="Red", **options):
    written = [m.Option(option, value) for option, value in options.items()]
    game.attachments.append(m.Attachment(name, to, m.ATTACHMENT_PACKAGE + kind, "player", written))


def read(result, file):
    return yaml.load(result.files[file], yaml.BaseLoader)


@settings(seeded, max_examples=400)
@given(key=awkward_text.filter(lambda key: key != "<<"), text=awkward_text, repeats=st.sampled_from([1, 40]))
def test_any_text_survives_into_yaml(tmp_path_factory, key, text, repeats):
    plain = {"top": {key: text * repeats, "list": [text] * repeats, "deep": [{key: [text, {"x": text}]}], "end": text}}
    path = tmp_path_factory.getbasetemp() / "awkward.yaml"
    path.write_bytes(yaml_text(from_plain(plain)).encode())
    findings = Findings()
    assert (load_yaml(path, findings), list(findings)) == (plain, [])


names = st.sampled_from(
    [
        "all land",
        "everyone",
        "none",
        "2 tank",
        "a, b",
        "NO",
        "Ünï",
        "X Wing",
        "two  spaces",
        "$x",
        "Sea Zone 1",
        "1 Sea Zone",
        "A + B",
    ]
)


@settings(seeded, max_examples=40)
@given(st.lists(names, min_size=5, max_size=5, unique=True), st.randoms(use_true_random=False))
def test_a_game_with_awkward_names_and_any_step_order_comes_back(small_game, chosen, random):
    text = game_xml(small_game()).decode()
    for old, new in zip(("North", "South", "Red", "infantry", "tank"), chosen, strict=True):
        text = text.replace(f'"{old}"', f'"{new}"')
    game = read_game(text.encode(), Findings())
    game.steps += [
        m.Step("shared", "EndTurn"),
        m.Step("once", "Place", "Blue", 1),
        m.Step("shared", "Place", "Blue", 3),
    ]
    random.shuffle(game.steps)
    assert imported(game).differences == []


def test_the_world_is_said_plainly(small_game):
    result = imported(small_game())
    assert read(result, "board.yaml")["territories"]["North"] == {"value": "2", "owner": "Red"}
    assert read(result, "units.yaml")["units"]["infantry"] == {"move": "1", "attack": "1", "cost": "3"}
    assert read(result, "setup.yaml")["setup"]["Red"] == {"North": "2 infantry"}
    assert read(result, "turns.yaml")["turns"]["order"] == ["Red", "Blue"]
    assert "raw.yaml" not in result.files


def test_rules_are_plain_only_where_they_say_exactly_the_same(small_game):
    game = small_game()
    attach(
        game,
        "objectiveAttachmentBoth",
        "RulesAttachment",
        objectiveValue="5",
        alliedOwnershipTerritories="2:North:South",
    )
    attach(game, "conditionAttachmentLate", "RulesAttachment", rounds="3-+", atWarPlayers="1:Blue")
    aid = {"conditions": "conditionAttachmentLate", "placement": "North:tank:tank"}
    attach(game, "triggerAttachmentAid", "TriggerAttachment", when="before:bluePlace", uses="1", **aid)
    attach(game, "triggerAttachmentUntimed", "TriggerAttachment", **aid)
    result = imported(game)
    assert read(result, "objectives.yaml")["objectives"]["Red"]["objectiveAttachmentBoth"] == {
        "pays": "5",
        "when": {"who": {"allies_of": "Red"}, "controls": ["North", "South"]},
    }
    rules = read(result, "rules.yaml")
    assert rules["conditions"]["conditionAttachmentLate"] == {
        "who": "Red",
        "at_war_with": "Blue",
        "round": {"at_least": "3"},
    }
    assert rules["rules"]["triggerAttachmentAid"]["do"] == {"place": {"units": {"North": "2 tank"}}}
    assert list(read(result, "raw.yaml")["attachments"]["players"]["Red"]) == ["triggerAttachmentUntimed"]
    assert (result.raw_attachments, result.differences) == (1, [])


def test_a_name_that_is_used_and_then_defined_again_keeps_both_meanings(small_game, tmp_path):
    game = small_game()
    for rounds, holder in (("1", "Blue"), ("2", "Blue"), ("3", "Red")):
        attach(game, "conditionAttachmentNow", "RulesAttachment", holder, rounds=rounds)
        attach(
            game,
            f"triggerAttachment{rounds}",
            "TriggerAttachment",
            conditions="conditionAttachmentNow",
            placement="North:tank",
        )
    create_folder(tmp_path, imported(game).files)

    def in_order(each):
        return [(one.name, one.attach_to, held_options(one)) for one in each.attachments if one.type == "player"]

    assert in_order(compile_variant(tmp_path).game) == in_order(game)


def test_a_built_in_technology_may_go_by_its_title(small_game):
    game = small_game()
    game.technologies = [m.Technology("rocket")]
    game.player_techs = [m.PlayerTech("Red", [m.TechCategory("All", [m.Named("Rockets Advance")])])]
    ability = [m.Option("rocketDistance", "4")]
    kind = m.ATTACHMENT_PACKAGE + "TechAbilityAttachment"
    game.attachments.append(m.Attachment("techAbilityAttachment", "Rockets Advance", kind, "technology", ability))
    result = imported(game)
    assert read(result, "technology.yaml")["technologies"] == {"rocket": {"options": {"rocketDistance": "4"}}}
    assert result.differences == []


def test_what_an_import_cannot_carry_over_is_said(cli, fault_samples, tmp_path):
    run = cli("import", fault_samples / "misspelt-owner.xml", "-o", tmp_path)
    assert "will differ from the original" in run.stderr
    assert "Bleu" in run.stderr


def test_only_the_crashes_that_the_original_had_are_warnings(small_game, tmp_path):
    game = small_game()
    attach(game, "conditionAttachmentNow", "RulesAttachment", rounds="1")
    crashing = {"conditions": "conditionAttachmentNow", "unitType": "tank", "unitProperty": "3:atack"}
    attach(game, "triggerAttachmentOld", "TriggerAttachment", uses="2", **crashing)
    game.properties.append(m.Property("Use Triggers", "true", kind="boolean"))
    create_folder(tmp_path, imported(game).files)
    assert any(warning.inherited and "atack" in warning.message for warning in compile_variant(tmp_path).warnings)
    with (tmp_path / "raw.yaml").open("a", encoding="utf-8") as file:
        file.write(f"      triggerAttachmentNew: {json.dumps(crashing | {'unitProperty': '3:defens'})}\n")
    with pytest.raises(Failed, match="defens"):
        compile_variant(tmp_path)


def test_import_never_overwrites_work(cli, small_game, tmp_path):
    (tmp_path / "game.xml").write_bytes(game_xml(small_game()))
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine/draft.txt").write_text("mine", encoding="utf-8")
    run = cli("import", "game.xml", "-o", "mine", cwd=tmp_path)
    assert (run.returncode, [path.name for path in (tmp_path / "mine").iterdir()]) == (2, ["draft.txt"])
    assert "draft.txt" in run.stderr


def test_a_refused_game_is_not_imported(cli, fault_samples, tmp_path):
    run = cli("import", fault_samples / "border-to-nowhere.xml", "-o", tmp_path / "new")
    assert (run.returncode, list(tmp_path.iterdir())) == (1, [])
    assert "border-to-nowhere.xml:" in run.stdout


def test_the_manual(shared, engine, tmp_path, monkeypatch, capfd):
    shutil.copytree(shared / "corpus/maps/world_war_ii_classic", tmp_path / "world_war_ii_classic")
    monkeypatch.chdir(tmp_path)
    follow("existing-maps.md", capfd)

    def german_money(taken):
        game = engine.open(tmp_path / "output/classic_with_suez/map/games/classic_with_suez.xml")
        for territory in taken:
            game.set_owner(territory, "Germans")
        game.play_round()
        return game.snapshot().resources["Germans"]["PUs"]

    # Syria Jordan is worth 1, and completes the objective.
    assert german_money(["Anglo Sudan Egypt", "Syria Jordan"]) - german_money(["Anglo Sudan Egypt"]) == 1 + 3
