import json
import random
from dataclasses import replace

import pytest

from triplea_gen.describe.compare import Difference, as_json, as_markdown, as_text, compare, compare_games
from triplea_gen.describe.compare.difference import moved
from triplea_gen.diagnostics.findings import Findings
from triplea_gen.formats.xmlread import read_game
from triplea_gen.game import model as m
from triplea_gen.game.texts import Texts


def attach(game, name, kind, *options, to="Red", on="player"):
    game.attachments.append(m.Attachment(name, to, m.ATTACHMENT_PACKAGE + kind, on, [m.Option(*o) for o in options]))


def with_options(game, kind, options):
    name, to, on = {
        "UnitAttachment": ("unitAttachment", "tank", "unitType"),
        "TerritoryAttachment": ("territoryAttachment", "North", "territory"),
        "RulesAttachment": ("objectiveAttachmentCoast", "Red", "player"),
        "TriggerAttachment": ("triggerAttachmentAid", "Red", "player"),
    }[kind]
    attach(game, name, kind, *(option.split("=") for option in options.split()), to=to, on=on)
    return game


EDITS = {
    "North: 2 infantry become tanks (Red)": lambda g: setattr(g.placements[0], "unit", "tank"),
    "North: 5 infantry instead of 2 (Red)": lambda g: g.placements.append(m.Placement("infantry", "North", 3, "Red")),
    "South now belongs to Red (was Blue)": lambda g: g.owners.append(m.Owner("South", "Red")),
    "Bay now borders South": lambda g: g.connections.append(m.Connection("South", "Bay")),
    "Bay is removed from the board": lambda g: (g.territories.pop(), g.connections.pop()),
    "North: income is now 3 (was 2)": lambda g: setattr(g.attachments[2].options[0], "value", "3"),
    "tank: can now blitz": lambda g: g.attachments[1].options.append(m.Option("canBlitz", "true")),
    "Red now starts with 15 PUs (was 10)": lambda g: g.given_resources.append(m.Holding("Red", "PUs", 5)),
    "Low Luck is now on (was off)": lambda g: setattr(g.properties[0], "value", "true"),
    "Low Luck is now fixed (was the players' choice)": lambda g: setattr(g.properties[0], "editable", False),
    "The step redPurchase now comes after redEndTurn": lambda g: g.steps.insert(2, g.steps.pop(0)),
    "Blue loses the step blueEndTurn": lambda g: g.steps.pop(),
    "Dice now have 12 sides (was 6)": lambda g: setattr(g, "dice_sides", 12),
    "infantry now costs 4 PUs (was 3 PUs)": lambda g: g.production_rules[0].costs.append(m.Amount("PUs", 4)),
    "Red and Blue can no longer buy infantry for 3 PUs": lambda g: g.production_frontiers[0].rules.clear(),
    "Red: new objective 'Far Coast': pay 5; must own South; at war with none of Blue": lambda g: attach(
        g,
        "objectiveAttachment_FarCoast",
        "RulesAttachment",
        ("objectiveValue", "5"),
        ("directOwnershipTerritories", "South"),
        ("atWarPlayers", "Blue"),
    ),
}


@pytest.mark.parametrize("words", EDITS)
def test_one_edit_is_one_sentence(small_game, words):
    edited = small_game()
    EDITS[words](edited)
    assert [each.message for each in compare_games(small_game(), edited)] == [words]


def test_turn_order_is_told_by_player_and_not_by_step(small_game):
    edited = small_game()
    edited.steps = edited.steps[3:] + edited.steps[:3]
    messages = [each.message for each in compare_games(small_game(), edited)]
    assert messages == ["Blue now plays first (was second)", "Red now plays second (was first)"]


@pytest.mark.parametrize(
    ("kind", "one", "other"),
    [
        ("UnitAttachment", "attack=3 isSea=false hitPoints=1", "Attack=03"),
        ("UnitAttachment", "attack=1 attack=3 canBlitz=True", "canBlitz=true attack=3"),
        (
            "UnitAttachment",
            "isTwoHit=true isInfantry=true isMarine=true",
            "hitPoints=2 isLandTransportable=true isMarine=1",
        ),
        ("UnitAttachment", "targetsAA=tank targetsAA=infantry", "targetsAA=infantry:tank"),
        ("UnitAttachment", "givesMovement=1:tank:infantry", "givesMovement=infantry=1 givesMovement=tank=1"),
        ("TerritoryAttachment", "production=2 unitProduction=2 victoryCity=true", "victoryCity=1 production=2"),
        ("TerritoryAttachment", "unitProduction=9 production=2", "production=2"),
        ("RulesAttachment", "directOwnershipTerritories=North:South=1", "directOwnershipTerritories=1:South:North"),
        ("RulesAttachment", "turns=3:1 conditionType=XOR", "rounds=1:3 conditionType=1"),
        (
            "TriggerAttachment",
            "placement=North:tank:tank trigger=a:b",
            "placement=North:tank=2 conditions=b conditions=a",
        ),
    ],
)
def test_spelling_that_the_engine_ignores_is_no_difference(small_game, kind, one, other):
    assert compare_games(with_options(small_game(), kind, one), with_options(small_game(), kind, other)) == []


@pytest.mark.parametrize(
    ("kind", "one", "other"),
    [
        ("TerritoryAttachment", "unitProduction=9 production=2", "production=2 unitProduction=9"),
        ("TerritoryAttachment", "productionOnly=2", "production=2"),
        ("UnitAttachment", "isFactory=true canBeDamaged=false", "canBeDamaged=false isFactory=true"),
        ("UnitAttachment", "requiresUnits=tank requiresUnits=infantry", "requiresUnits=tank:infantry"),
        ("RulesAttachment", "unitPresence=1:tank unitPresence=1:infantry", "unitPresence=1:tank:infantry"),
        ("RulesAttachment", "relationship=Red:Blue:anyWar:2", "relationship=Red:Blue:anyWar"),
        (
            "TriggerAttachment",
            "unitProperty=attack=1 unitProperty=attack=2",
            "unitProperty=attack=2 unitProperty=attack=1",
        ),
    ],
)
def test_order_and_grouping_that_the_engine_heeds_are_a_difference(small_game, kind, one, other):
    assert len(compare_games(with_options(small_game(), kind, one), with_options(small_game(), kind, other))) == 1


def test_a_replaced_condition_still_counts_where_a_trigger_named_it_first(small_game):
    def game(first_rounds):
        made = small_game()
        attach(made, "conditionAttachmentLate", "RulesAttachment", ("rounds", first_rounds))
        attach(made, "triggerAttachmentAid", "TriggerAttachment", ("conditions", "conditionAttachmentLate"))
        attach(made, "conditionAttachmentLate", "RulesAttachment", ("rounds", "9"))
        return made

    assert len(compare_games(game("1"), game("2"))) == 1


def test_shuffling_a_real_game_is_no_difference(built_game):
    game = read_game(built_game("global-1940"), Findings())
    shuffler = random.Random(1)
    lists = (
        "territories",
        "units",
        "delegates",
        "production_rules",
        "attachments",
        "owners",
        "placements",
        "alliances",
    )
    shuffled = replace(game, **{name: shuffler.sample(getattr(game, name), len(getattr(game, name))) for name in lists})
    shuffled.connections = [m.Connection(border.second, border.first) for border in reversed(game.connections)]
    assert compare_games(game, shuffled) == []


def test_every_sampled_slip_that_changes_what_the_engine_holds_is_seen(shared, engine, tmp_path):
    from triplea_gen.engine.dump import differences

    games = shared / "corpus/games"
    slips = [json.loads(line) for line in (shared / "corpus/slips.jsonl").read_text(encoding="utf-8").splitlines()]
    small = [slip for slip in slips if not slip["refused"] and (games / slip["game"]).stat().st_size < 120_000]
    changed = 0
    for slip in random.Random(5).sample(small, 30):
        original, slipped = games / slip["game"], tmp_path / "slipped.xml"
        data = original.read_bytes()
        slipped.write_bytes(data[: slip["start"]] + slip["new"].encode() + data[slip["end"] :])
        if engine.verdict(slipped).loaded and differences(engine.dump(original), engine.dump(slipped)):
            changed += 1
            assert compare_games(read_game(original, Findings()), read_game(slipped, Findings())), slip
    assert changed >= 12


def test_texts_are_compared_under_each_games_own_name(small_compiled):
    old = small_compiled(name="Old", texts=Texts(objectives={"Old.Red;a": "Hold it", "Old.Red;b": "Same"}))
    new = small_compiled(name="New", texts=Texts(objectives={"New.Red;a": "Keep it", "New.Red;b": "Same"}))
    messages = [each.message for each in compare(old, new) if each.subject.startswith("Red;")]
    assert messages == ["The text Red;a (objectives) now reads: Keep it"]


def test_the_fewest_moves_are_found():
    assert moved("abcde", "bcdea") == ["a"]
    assert moved("abcde", "axce") == []


def test_names_stay_text_in_every_format():
    found = [Difference("Board", "x", "<img src=x> *UK_Pacific* [a](b)\n::error::")]
    assert as_text(found) == "Board\n  <img src=x> *UK_Pacific* [a](b)\\n::error::\n"
    assert as_markdown(found) == "## Board\n\n- \\<img src=x\\> \\*UK_Pacific\\* \\[a\\](b)\\\\n::error::\n"
    assert json.loads(as_json(found))["differences"][0]["message"] == found[0].message
    assert as_text([]) == as_markdown([]) == ""


def test_rules_of_two_variants_are_told_in_their_own_words(small_game, tmp_path):
    from triplea_gen.formats.render import game_xml
    from triplea_gen.pipeline import compile_variant

    def variant(rules):
        (tmp_path / "variant.yaml").write_text(f"name: Mine\nextends: ./base.xml\nrules:\n{rules}", encoding="utf-8")
        return compile_variant(tmp_path)

    (tmp_path / "base.xml").write_bytes(game_xml(small_game()))
    rule = "  {}: {{text: Red is paid., who: Red, at: {{after: place}}, when: {{round: {}}}, do: {{pay: 1}}}}\n".format
    old = variant(rule("Loan", 2) + rule("Gift", 3))

    def said(rules):
        return [each.message for each in compare(old, variant(rules))]

    assert said(rule("Loan", 2)) == ["The rule 'Gift' is removed"]
    assert said(rule("Loan", 2) + rule("Gift", 3) + rule("Aid", 4)) == ["New rule 'Aid': Red is paid."]
    assert said(rule("Loan", 2) + rule("Gift", 4)) == ["The rule 'Gift' works differently"]
    assert said(rule("Gift", 3) + rule("Loan", 2)) == ["The rules are tried in a different order"]
