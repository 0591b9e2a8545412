"""What players are told, against the rules texts."""

import io
import re
import zipfile
from functools import cache
from textwrap import dedent
from types import SimpleNamespace

import pytest
from PIL import Image

from triplea_gen import api
from triplea_gen.art import NamedBoard
from triplea_gen.commands.release.site import Listed, render_page
from triplea_gen.describe.compare import compare
from triplea_gen.describe.compare.phrases import change, statement
from triplea_gen.describe.overview.plain_text import plain_paragraphs
from triplea_gen.formats.render import notes_html
from triplea_gen.language.sources import shipped_variants

shipped = cache(api.load)


def notes_of(compiled):
    return " ".join(plain_paragraphs(notes_html(compiled)))


@pytest.fixture
def variant(tmp_path):
    def load(text, base="global-1940", name="mine"):
        (tmp_path / f"{name}.yaml").write_text(f"format: 1\nname: {name}\nextends: {base}\n{dedent(text)}", "utf-8")
        return api.load(tmp_path / f"{name}.yaml")

    return load


def told(compiled, label):
    return next(rule for rule in compiled.account.rules if rule.label == label)


def stale(compiled):
    return [(finding.at.line, finding.message) for finding in compiled.warnings if finding.code == "stale-text"]


def test_a_new_payment_is_told_in_the_notes_and_on_the_tab(variant):
    compiled = variant("objectives: {Chinese: {Burma Road: {pays: 3}}}")
    (on_the_tab,) = (text for text in compiled.texts.objectives.values() if "Burma Road" in text)
    assert "3 IPCs while" in on_the_tab
    assert "Burma Road 3 IPCs while" in notes_of(compiled)
    assert not told(compiled, "Burma Road").is_inherited
    assert not compiled.warnings


@pytest.mark.parametrize(
    ("written", "text"),
    [
        (
            "objectives: {Chinese: {Burma Road: {pays: 1, when: {controls: Yunnan}}}}",
            "1 IPC if Chinese control Yunnan.",
        ),
        ("conditions: {Burma Road is open: {controls: Yunnan}}", "6 IPCs if Chinese control Yunnan."),
        (
            "regions: {Burma Road: [Burma, Yunnan]}",
            "6 IPCs if Japanese and their allies control none of Burma Road (Burma, Yunnan).",
        ),
        ("remove: {objectives: {Chinese: {Burma Road: [when]}}}", "6 IPCs."),
    ],
)
def test_a_changed_objective_is_worded_anew(variant, written, text):
    assert told(variant(written), "Burma Road").text == text


def test_a_changed_rule_is_reported_at_the_change_and_only_to_its_maker(variant):
    compiled = variant("rules:\n  Liberation of Paris:\n    do: {place: {units: {Paris: 2 tanks}}}")
    ((line, message),) = stale(compiled)
    assert line == 6
    assert "Liberation of Paris" in message
    assert "before this game changed the rule" in told(compiled, "Liberation of Paris").text
    assert not stale(variant("", base="./mine.yaml", name="child"))


def test_a_rule_with_new_words_or_no_real_change_is_not_reported(variant):
    written = "rules: {Liberation of Paris: {text: Two tanks., do: {place: {units: {Paris: 2 tanks}}}}}"
    assert not stale(variant(written))
    assert not stale(variant("rules: {Liberation of Paris: {once: true}}"))


def test_a_figure_that_changed_elsewhere_is_reported(variant):
    ((line, message),) = stale(variant("units:\n  factory: {cost: 25}", base="every-man-for-himself"))
    assert line == 5
    assert "Factory price" in message


def test_words_about_a_player_that_is_gone_are_mended_or_reported(variant):
    base = """
        players: {Partisans: {optional: true}}
        notes: {Hills: The Partisans hold the hills.}
        rules: {Pact: The Partisans never fight the Germans.}
    """
    variant(base, base="classic", name="base")
    ((line, message),) = stale(variant("remove: {players: [Partisans]}", base="./base.yaml"))
    assert line == 4
    assert "Hills" in message
    assert "Pact" in message
    absorbed = variant("players: {Russians: {absorbs: Partisans}}", base="./base.yaml")
    assert told(absorbed, "Pact").text == "The Russians never fight the Germans."
    assert not stale(absorbed)
    assert "Pact" in stale(variant("players: {Germans: {absorbs: Partisans}}", base="./base.yaml"))[0][1]


def test_the_communitys_objectives_follow_their_payments(variant, shared):
    changes = """
        objectives:
          Chinese: {objectiveAttachment_Chinese_1_Burma_Road: {pays: 3}}
          Italians: {objectiveAttachment_Italians_3_North_Africa: {when: {controls: Egypt}}}
        attachments: {players: {Germans: {triggerAttachment_Germans_4_Presence_In_Egypt: {resourceCount: 2}}}}
    """
    compiled = variant(changes, base=shared / "corpus/maps/world_war_ii_global/map/games/ww2global40_2nd_edition.xml")
    tab = {key.rpartition("_")[2]: text for key, text in compiled.texts.objectives.items()}
    for label, start in (
        ("Burma Road", "3 PUs"),
        ("North Africa", "5 PUs if Italians control Egypt"),
        ("Presence In Egypt", "2 PUs"),
    ):
        assert told(compiled, label).text.startswith(start)
        assert start in tab[label.split()[-1]]
    for by_trigger in ("Swedish Iron Ore", "Lend Lease", "Presence In France", "Control Original And Malaya"):
        assert told(compiled, by_trigger).worth == "5 PUs"


def test_notes_open_with_how_to_win_then_what_differs():
    notes = notes_of(shipped("grasshopper-3g40"))
    order = ["How to win", "never loses it", "What differs from Global 1940", "Lend-lease", "Units and build limits"]
    places = [notes.index(words) for words in (*order, "Rules kept from Global 1940", "Convoy disruption")]
    assert places == sorted(places)


def test_what_differs_gives_the_new_figures_and_what_is_gone(variant):
    changes = """
        remove: {rules: [Neutrals]}
        units: {tank: {cost: 6, defense: 3}}
        territories: {Brazil: {value: 5}}
    """
    assert variant(changes, base="classic").account.changes == [
        "Armour: cost 6 instead of 5, defence 3 instead of 2.",
        "Brazil is worth 5 instead of 3.",
        "These rules of Classic do not apply: Neutrals.",
    ]


def test_victory_lists_every_way_to_win():
    def ways(name):
        return {(group.name, rule.label) for group in shipped(name).account.victory[0].groups for rule in group.rules}

    assert ways("classic") == {(side, way) for side in ("Axis", "Allies") for way in ("Capitals", "Economic victory")}
    assert {label for _, label in ways("every-man-for-himself")} == {"Three capitals"}
    assert (None, "Overthrow") in ways("tomorrow-the-world")
    assert "Persia and India" in told(shipped("tomorrow-the-world"), "2 points each").text


def test_the_ledger_has_the_games_own_rounds():
    assert shipped("siredblood").account.rounds == shipped("grasshopper-3g40").account.rounds == range(1, 9)
    assert shipped("invasion-america-mini").account.rounds == range(4, 7)


def test_a_power_that_does_not_exist_yet_has_no_turn_and_an_allowance_is_no_price():
    account = shipped("siredblood").account
    assert len(account.movers) == 9
    assert {power.name for power in account.seats if not power.turn} == {"UK_Pacific", "Canada"}
    assert all(unit.price.isdecimal() for unit in account.units if unit.price)


JARGON = (
    r"not so that|is false|Neutral True|Attachment|</?\w+>|\$\w|changed the rule|\bPUs?\b|From the notes:|Ours:"
    r"|\b1 (?:IPCs|points|rebels|paratroops|armies)|any of (?:Axis|Allies)|at least 1 of|other terms|research at \d"
    r"|TripleA's (?:setting|game options)"
)
RAW_NAMES = r"|\w_\w|\b[a-z]+[A-Z]\w*"


def sheet_of(compiled):
    archive, board = io.BytesIO(), io.BytesIO()
    zipfile.ZipFile(archive, "w").close()
    Image.new("RGB", (8, 8)).save(board, "PNG")
    package = SimpleNamespace(file_name="a.zip", map_name="a", sha256="", archive=archive.getvalue(), changes=None)
    game = Listed(package, compiled, NamedBoard(board.getvalue(), 8, 8, []), "a")
    return " ".join(plain_paragraphs(render_page("sheet.html.j2", game=game, title="", is_alone=True).decode()))


@pytest.mark.parametrize("name", shipped_variants())
def test_all_that_players_read_is_in_plain_words_and_not_stale(name):
    compiled = shipped(name)
    texts, account = compiled.texts, compiled.account
    rolls = (
        each.name for each in compiled.game.attachments if each.kind == "TriggerAttachment" and each.value("chance")
    )
    in_files = {
        *(text for key, text in texts.objectives.items() if "TABLEGROUP" not in key),
        *(text for file in (texts.actions, texts.politics, texts.notifications) for text in file.values()),
    }
    read = {
        "notes": notes_of(compiled),
        "sheet": sheet_of(compiled),
        "tab, buttons and messages": " ".join(line for text in in_files for line in plain_paragraphs(text)),
        "tooltips": " ".join(line for lines in account.tooltips.values() for line in lines),
        "rolls": " ".join(each.removeprefix("triggerAttachment_").replace("_", " ") for each in rolls),
    }
    assert {where: found for where, text in read.items() if (found := re.findall(JARGON + RAW_NAMES, text))} == {}
    assert not stale(compiled)


@pytest.mark.parametrize(("base", "name"), [("global-1940", "grasshopper-3g40"), ("classic", "every-man-for-himself")])
def test_a_diff_of_shipped_games_is_in_plain_words(base, name):
    """Steps, price lists and options are makers' business, and keep the names that makers know them by."""
    found = compare(shipped(base), shipped(name))
    for_players = [each for each in found if each.section not in ("Turns", "Options")]
    raw = rf"{JARGON}|Neutral_|UK_Pacific\b|aaGun|\bbuy[A-Z]\w+|All Of|-reset-"
    assert [each.message for each in for_players if re.search(raw, each.message)] == []


def test_a_diff_tells_a_change_once_and_in_the_money_of_the_notes(variant):
    changed = variant("objectives: {Chinese: {Burma Road: {pays: 1}}}\nunits: {aaGun: {cost: 4}}")
    price, objective = (each for each in compare(shipped("global-1940"), changed) if "IPC" in each.message)
    assert (price.subject, price.message) == ("buyAaGun", "AA gun now costs 4 IPCs (was 5 IPCs)")
    assert "pay is now 1 (was 6). It now reads: 1 IPC while" in objective.message
    assert [each for each in compare(shipped("global-1940"), changed) if "Burma" in each.message] == [objective]


def test_buttons_that_stand_together_each_say_what_they_do():
    texts = shipped("every-man-for-himself").texts.actions
    payments = [text for key, text in texts.items() if re.search(r"actions_Russians_Payments.*DESCRIPTION", key)]
    assert len(set(payments)) == len(payments) == 12
    assert "You pay 5 IPCs. Germans gain 5 IPCs." in payments


def test_a_sheet_has_the_tracks_and_those_who_move_between_turns():
    account = shipped("tomorrow-the-world").account
    assert [(each.title, each.start, each.highest) for each in account.tracks] == [
        ("Rebellion against Germans", 2, 10),
        ("Rebellion against Japanese", 2, 10),
    ]
    assert [each.title for each in account.seats] == ["UN for Japan", "UN for Germany", "Germans", "Japanese"]


def test_what_only_serves_a_rule_is_no_canal_and_no_unit():
    account = shipped("invasion-america-mini").account
    assert "Canals and straits" not in account.basics
    assert account.basics["Barriers"] == "Only ms and armies can pass between Atlantic and Pacific."
    assert "cut_off" not in [each.name for each in account.units]


@pytest.mark.parametrize(
    ("condition", "words"),
    [
        ("{not: {controls: Egypt}}", "Germans do not control Egypt"),
        ("{not: [{at_war_with: Russians}, {round: 2}]}", "Germans are not at war with Russians, and it is not round 2"),
        ("{not: {controls: Egypt, round: 2}}", "either Germans do not control Egypt, or it is not round 2"),
        ("{not: {not: {controls: Egypt}}}", "Germans control Egypt"),
        ("{not: {has_units: {of: aaGun, in: Malta}}}", "Germans do not have at least 1 AA gun in Malta"),
        ("{who: Neutral_True, controls: Spain}", "strict neutrals control Spain"),
    ],
)
def test_a_condition_is_denied_in_plain_words(variant, condition, words):
    compiled = variant(f"objectives: {{Germans: {{Mine: {{pays: 1, when: {condition}}}}}}}")
    assert told(compiled, "Mine").text == f"1 IPC if {words}."


def test_a_rule_or_an_action_with_no_text_is_worded_from_what_it_does(variant):
    compiled = variant(
        """
        rules:
          Airlift:
            who: Germans
            at: {after: place}
            when: {controls: Brazil}
            do: [{place: {units: {Brazil: 2 fighter}}}, {chance: 1 in 6, charge: 1}]
          Mud: {at: {before: round}, do: {change: {units: tank, options: {movement: 1}}}}
        actions:
          Levy: {by: Russians, cost: 2, do: {give: 1 aaGun}}
        """,
        base="classic",
    )
    assert told(compiled, "Airlift").text == (
        "After each place step of Germans, if Germans control Brazil: Germans get 2 fighters in Brazil; "
        "at odds of 1 in 6, Germans pay 1 IPC to the bank."
    )
    assert told(compiled, "Levy").text == "Russians may pay 2 IPCs and choose this: Russians get 1 AA gun to place."
    assert told(compiled, "Mud").text == "At the start of each round: armour move 1."


def test_a_difference_has_no_double_denial_and_counts_a_payment_for_each():
    assert change("canNotMoveDuringCombatMove", "true", "false") == "can now move during combat move"
    assert (
        statement("directOwnershipTerritories", "each:Iraq:Persia")
        == "counted for each of Iraq and Persia that the player owns"
    )


def test_an_actions_price_is_shown_where_its_text_leaves_it_out():
    assert told(shipped("tomorrow-the-world"), "Rebuild a minor ally").worth == "costs 2 build points"
