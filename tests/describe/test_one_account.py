"""The notes, the objectives tab and the buttons say the same, and say it of every effect."""

from pathlib import Path
from textwrap import dedent

import pytest

from triplea_gen import api
from triplea_gen.art import BoardName, NamedBoard
from triplea_gen.commands.release.printed_board import printed_parts
from triplea_gen.describe.overview.plain_text import plain_paragraphs
from triplea_gen.formats.render import notes_html
from triplea_gen.language.effect_words import CONTROL_KEYS, DEEDS
from triplea_gen.language.nouns import so_many
from triplea_gen.language.spec.effects import Effect

GAME = """
format: 1
name: Small
players:
  Red: {side: West, capital: Ash, money: 5}
  Green: {side: West, optional: true}
  Blue: {side: East, capital: Birch}
territories: {Ash: {owner: Red, value: 2}, Birch: {owner: Blue, value: 2, terrain: marsh}, Cedar: {owner: Red}}
borders: {Ash: [Birch, Cedar]}
terrain: {marsh: {}}
units: {tank: {attack: 3, defense: 3, move: 2, cost: 6}, pike: {attack: 1, defense: 2, move: 1, cost: 3}}
setup: {Red: {Ash: 1 tank}}
"""
EFFECTS = {
    "{per: {controls: {at_least: 1, of: [Ash, Cedar]}}, pay: 2}": (
        "for each of Ash and Cedar that Red controls, Red gains 2 PUs"
    ),
    "{change: {units: tank, attack: 4, options: {canBlitz: true}}}": (
        "tanks attack at 4 and “can blitz” holds for tanks"
    ),
    "{change: {terrain: marsh, options: {combatDefenseEffect: {count: 1, units: pike}}}}": (
        "pikes defend at +1 in marsh"
    ),
    "{change: {territories: Ash, value: 5}}": "the value of Ash becomes 5",
    "{replace: {in: Ash, units: tank, with: pike, to: Green}}": (
        "Red loses all tanks in Ash, and Green gets as many pikes there"
    ),
    "{hand_over: {in: Cedar, to: Green}}": "Red hands the land and the units in Cedar over to Green",
    "{message: Rain falls}": "everybody is told “Rain falls”",
}


@pytest.fixture
def load(tmp_path):
    def load(text, head=GAME):
        (tmp_path / "variant.yaml").write_text(head + dedent(text), "utf-8")
        return api.load(tmp_path / "variant.yaml")

    return load


def told(compiled, label):
    return next(rule for rule in compiled.account.rules if rule.label == label)


def plain(html):
    return " ".join(plain_paragraphs(html))


def test_every_effect_has_words():
    assert set(DEEDS) == {key.removesuffix("_") for key in Effect.keys} - CONTROL_KEYS


def test_effects_are_worded(load):
    rules = (f"  Rule {index}: {{who: Red, at: {{after: turn}}, do: {each}}}\n" for index, each in enumerate(EFFECTS))
    compiled = load("rules:\n" + "".join(rules))
    words = [told(compiled, f"Rule {index}").text for index in range(len(EFFECTS))]
    assert words == [f"At the end of each turn of Red: {each}." for each in EFFECTS.values()]


def test_a_rule_of_many_repetitions_is_worded_by_its_first(load):
    compiled = load(
        "rules: {Tax: {for_each: {n: 1 to 8}, who: Red, at: {after: turn}, when: {round: $n}, do: {pay: $n}}}"
    )
    assert told(compiled, "Tax").text.endswith("Red gains 1 PU. Likewise for 2, 3, 4, 5, 6, 7 and 8.")


def test_the_tab_and_buttons_have_the_words_of_the_notes(load):
    compiled = load(
        """
        objectives: {Red: {Woods: {pays: 2, when: {controls: Cedar}, text: Hold Cedar., differs: Allies do not count.}}}
        actions: {Levy: {by: Red, cost: 2, do: {give: 1 pike}}}
        """
    )
    (row,) = (plain(text) for key, text in compiled.texts.objectives.items() if "TABLEGROUP" not in key)
    assert row == "Woods (2 PUs): Hold Cedar. In TripleA: Allies do not count."
    (button,) = (plain(text) for key, text in compiled.texts.actions.items() if key.endswith("DESCRIPTION"))
    assert button == told(compiled, "Levy").text == "Red may pay 2 PUs and choose this: Red gets 1 pike to place."


def test_a_rule_is_not_called_enforced_while_triggers_are_off(load):
    rule = "rules: {Gift: {who: Red, at: {after: turn}, do: {pay: 1}}}\n"
    gift = told(load(rule + "options: {Use Triggers: false}"), "Gift")
    assert gift.status == "players" and "“Use Triggers” is off" in gift.differs
    gift = told(load(rule + "options: {Use Triggers: {value: false, editable: true}}"), "Gift")
    assert gift.text.endswith("It applies only if “Use Triggers” is ticked before the game.")
    assert told(load(rule), "Gift").status == "enforced"


def test_players_are_told_what_no_longer_holds_in_an_authors_notes(load, tmp_path):
    notes = "<p>Tanks cost 6.</p><p>Green helps Red.</p><p>Cedar pays 2.</p><p>Pikes are slow.</p>"
    load(f"objectives: {{Red: {{Woods: {{pays: 2, when: {{controls: Cedar}}}}}}}}\ntexts: {{notes: '{notes}'}}")
    (folder,) = api.build(tmp_path / "variant.yaml", output=tmp_path / "base", art="none")
    (xml,) = Path(folder).glob("map/games/*.xml")
    compiled = load(
        """
        units: {tank: {cost: 5}, pike: {attack: 2}}
        objectives: {Red: {objectiveAttachment_Red_Woods: {pays: 4}}}
        remove: {players: [Green]}
        """,
        head=f"format: 1\nname: Mine\nextends: {xml.as_posix()}\n",
    )
    corrections = {"The cost of tanks is 5, not 6.", "Green: not in this game.", "“Woods” (Red) pays 4 PUs, not 2."}
    assert corrections <= set(compiled.account.outdated)
    assert "The cost of tanks is 5, not 6." in plain(notes_html(compiled))


def test_one_of_a_unit_that_is_named_in_the_plural():
    said = [so_many(1, unit) for unit in ("rebels", "paratroops", "Flieger_corps", "ms", "fortress")]
    assert said == ["1 rebel", "1 unit of paratroops", "1 Flieger corps", "1 ms", "1 fortress"]


def test_a_crowded_board_is_printed_in_parts_that_hold_every_name():
    names = [BoardName(x, y, ["Kazakhstan"], False) for x in range(100, 6000, 200) for y in range(100, 3000, 400)]
    parts = printed_parts(NamedBoard(b"", 6000, 3000, names))
    assert len(parts) > 1
    assert {(each.x, each.y) for part in parts for each in part.names} == {(each.x, each.y) for each in names}
    assert len(printed_parts(NamedBoard(b"", 6000, 3000, names[::7]))) == 1
