"""Games that load, and then throw in play or do nothing. Each sample has a healthy twin."""

import csv
from pathlib import Path

import pytest

from fixtures.checks import attachment, findings_for, small_game

SAMPLES = Path(__file__).with_name("samples")
with (SAMPLES / "expected.tsv").open(encoding="utf-8", newline="") as table:
    ROWS = list(csv.DictReader(table, delimiter="\t"))


@pytest.mark.parametrize("row", ROWS, ids=lambda row: row["name"])
def test_a_sample_gets_its_finding_and_its_twin_does_not(row):
    faulty, healthy = (
        findings_for((SAMPLES / name).read_bytes(), row["engine"])
        for name in (row["name"], row["name"].replace(".xml", "-healthy.xml"))
    )
    assert [each for each in healthy if each.severity == "error"] == []
    if row["effect"] == "none":
        assert row["word"] not in [each.code for each in faulty]
        return

    def matching(findings):
        return [each for each in findings if each.effect == row["effect"] and row["word"] in each.message + each.hint]

    assert matching(faulty)
    assert not matching(healthy)


def switched_on(*names):
    return "<propertyList>", "<propertyList>" + "".join(
        f'<property name="{name}" value="true"><boolean/></property>' for name in names
    )


def on(thing, option, value):
    """Give an option to the small game's unit or territory."""
    kind, type = ("Territory", "territory") if thing.endswith("land") else ("Unit", "unitType")
    start = f'attachTo="{thing}" type="{type}"\n    javaClass="games.strategy.triplea.attachments.{kind}Attachment">'
    return start, f'{start}<option name="{option}" value="{value}"/>'


@pytest.mark.parametrize(
    ("option", "on_territory", "on_unit", "switch"),
    [
        ("giveUnitControl", "changeUnitOwners", "canBeGivenByTerritoryTo", "Give Units By Territory"),
        (
            "captureUnitOnEnteringBy",
            "captureUnitOnEnteringBy",
            "canBeCapturedOnEnteringBy",
            "Capture Units On Entering Territory",
        ),
    ],
)
def test_a_players_option_needs_a_territory_a_unit_and_a_property(option, on_territory, on_unit, switch):
    player = attachment("Player", "playerAttachment", "Red", (option, "Blue"))
    parts = {
        "no territory": on("Midland", on_territory, "Blue"),
        "no unit": on("infantry", on_unit, "Blue"),
        switch: switched_on(switch),
    }
    assert findings_for(small_game(player, replace=parts.values())) == []
    for lacking in parts:
        findings = findings_for(small_game(player, replace=[edit for name, edit in parts.items() if name != lacking]))
        assert [lacking in each.message for each in findings if each.code == "idle-option"] == [True]


def test_a_units_option_needs_its_property():
    restricted = on("infantry", "unitPlacementRestrictions", "Midland")
    assert [each.code for each in findings_for(small_game(replace=[restricted]))] == ["switched-off"]
    assert findings_for(small_game(replace=[restricted, switched_on("Unit Placement Restrictions")])) == []


def with_step(name, delegate):
    declared = f'<delegate name="extra" javaClass="games.strategy.triplea.delegate.{delegate}"/><sequence>'
    step = f'<step name="{name}" delegate="extra" player="Red"/><step name="redPurchase"'
    return [("<sequence>", declared), ('<step name="redPurchase"', step)]


def test_free_units_are_infantry_unless_the_player_names_others(engine, game_file):
    from triplea_gen.engine.records import EngineError

    edits = [
        *with_step("redFreePurchase", "NoPUPurchaseDelegate"),
        switched_on("Production Per Valued Territory Restricted"),
    ]
    sound = small_game(replace=edits)
    renamed = sound.replace("infantry", "soldier")
    assert findings_for(sound) == []
    assert [(each.code, each.effect) for each in findings_for(renamed)] == [("built-in-name", "crash")]
    engine.open(game_file(sound)).play_round()
    with pytest.raises(EngineError):
        engine.open(game_file(renamed)).play_round()


@pytest.mark.parametrize("name", ["tech-activation-without-player", "cargo-in-wrong-order"])
def test_the_engine_throws_where_a_sample_says(engine, name):
    from triplea_gen.engine.records import EngineError

    engine.open(SAMPLES / f"{name}-healthy.xml").play_round()
    with pytest.raises(EngineError):
        engine.open(SAMPLES / f"{name}.xml").play_round()


@pytest.mark.parametrize(
    ("thing", "option", "value", "switch"),
    [
        ("factory", "repairsUnits", "transport", "Two HitPoint Units Require Repair Facilities"),
        ("infantry", "canAirBattle", "true", "Battles May Be Preceeded By Air Battles"),
        ("infantry", "canIntercept", "true", "Raids May Be Preceeded By Air Battles"),
        ("Midland", "kamikazeZone", "true", "Use Kamikaze Suicide Attacks"),
    ],
)
def test_more_options_need_their_property(thing, option, value, switch):
    given = on(thing, option, value)
    assert [switch in each.message for each in findings_for(small_game(replace=[given]))] == [True]
    assert findings_for(small_game(replace=[given, switched_on(switch)])) == []


def test_industrial_technology_needs_a_frontier_named_after_it():
    listed = ('<techname name="drill"/>', '<techname name="drill" tech="industrialTechnology"/>')
    assert "productionIndustrialTechnology" in "".join(
        each.message for each in findings_for(small_game(replace=[listed]))
    )


def test_the_end_of_turn_of_two_if_by_sea_needs_its_two_players(engine, game_file):
    from triplea_gen.engine.records import EngineError

    xml = small_game(replace=[("triplea.delegate.EndTurnDelegate", "twoIfBySea.delegate.EndTurnDelegate")])
    assert [(each.code, each.effect) for each in findings_for(xml)] == [("built-in-name", "crash")]
    with pytest.raises(EngineError):
        engine.open(game_file(xml)).play_round()


def test_research_with_tokens_throws_without_their_resource(engine, game_file):
    from triplea_gen.engine.records import EngineError

    def research(xml):
        game = engine.open(game_file(xml))
        game.play_to("redTech")
        game.set_resource("Red", 50)
        return game.research(1)

    edits = [*with_step("redTech", "TechnologyDelegate"), switched_on("Tech Development", "WW2V3 Tech Model")]
    tokens = ("<resourceList>", '<resourceList><resource name="techTokens"/>')
    assert [(each.code, each.effect) for each in findings_for(small_game(replace=edits))] == [
        ("no-tech-tokens", "crash")
    ]
    assert research(small_game(replace=[*edits, tokens])) is None
    with pytest.raises(EngineError):
        research(small_game(replace=edits))


@pytest.mark.parametrize(("player", "uses", "throws"), [("Blue", 1, True), ("Blue", 0, False), ("Red", 1, False)])
def test_a_trigger_cannot_change_the_frontier_of_a_player_that_has_none(player, uses, throws):
    always = attachment("Rules", "conditionAttachment_always", "Red", ("switch", "true"))
    options = ("conditions", "conditionAttachment_always"), ("players", player), ("uses", uses)
    trigger = attachment("Trigger", "triggerAttachment_reform", "Red", *options, ("frontier", "production"))
    game = small_game(always, trigger, replace=[('<playerProduction player="Blue" frontier="production"/>', "")])

    assert [each.effect for each in findings_for(game) if each.code == "no-frontier"] == (["crash"] if throws else [])
