from html.parser import HTMLParser

import pytest
import yaml
from hypothesis import example, given, settings
from hypothesis import strategies as st
from lxml import etree

from triplea_gen.commands.building import build_maps
from triplea_gen.diagnostics.findings import Failed
from triplea_gen.formats.maps import read_properties
from triplea_gen.formats.render import game_xml, map_files, notes_html
from triplea_gen.formats.render.folder import listed_games
from triplea_gen.game.compiled import Entry, Rulebook
from triplea_gen.game.model import Option, Property
from triplea_gen.game.texts import Texts

AWKWARD = [
    "]]>",
    "<b>",
    "&amp;",
    "{{ 7*7 }}",
    "\\u0041",
    "\\",
    '"',
    "'",
    "\r\n",
    "\t",
    " ",
    "#",
    "!",
    "=",
    ":",
    "é🎲\x85",
]
xml_characters = st.characters(min_codepoint=32, exclude_categories=["Cs"], exclude_characters="\ufffe\uffff")
xml_text = st.lists(st.sampled_from(AWKWARD) | st.text(xml_characters, max_size=4), max_size=6).map("".join)
any_text = st.lists(st.sampled_from(AWKWARD) | st.text(max_size=4), max_size=6).map("".join)
seeded = settings(derandomize=True, deadline=None, max_examples=60, database=None)


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(html)
        self.close()

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)

    def handle_data(self, data):
        self.text += data


@seeded
@given(xml_text.filter(bool))
@example("".join(AWKWARD))
def test_any_text_survives_into_xml(small_game, text):
    game = small_game(text)
    game.attachments[0].options = [Option("name", text, text)]
    game.properties = [Property("notes", f"{text}\n"), Property(text, text)]
    root = etree.fromstring(game_xml(game))
    assert root.find("info").get("name") == text
    assert dict(root.find(".//option").attrib) == {"name": "name", "value": text, "count": text}
    assert root.findtext(".//property/value") == f"{text}\n"
    assert root.find(".//property[2]").get("value") == text


@seeded
@given(st.dictionaries(any_text, any_text, min_size=1, max_size=3))
def test_any_text_survives_into_properties_files(small_compiled, entries):
    written = map_files([small_compiled(texts=Texts(notifications=entries))])["map/notifications.properties"]
    assert written.isascii()
    assert read_properties(written) == entries


def test_properties_are_spelled_as_java_reads_them(small_compiled):
    written = map_files([small_compiled(texts=Texts(actions={"a b:c=d": " é🎲\\\n"}))])["map/actionstext.properties"]
    assert written.splitlines()[-1] == rb"a\ b\:c\=d=\ \u00e9\ud83c\udfb2\\\n"


@seeded
@given(xml_text.filter(bool))
def test_any_name_survives_into_map_yml(small_compiled, name):
    written = map_files([small_compiled(name=name, map_name="1942")])["map.yml"]
    assert yaml.safe_load(written) == {"map_name": "1942", "games": [{"game_name": name, "file_name": "small.xml"}]}
    assert listed_games(written) == {"small.xml": name}


@seeded
@given(xml_text.map(lambda text: "[" + text.replace("\n", "") + "]"))
def test_any_text_stays_text_in_the_notes(small_compiled, text):
    def page(text):
        entry = Entry("objectives", "Red", text, text, "approximated", text, worth=1)
        book = Rulebook(text, [text], [(text, text)], {text: text}, entries=[entry], called={"Red": text})
        return Page(notes_html(small_compiled(name=text, rulebook=book)))

    plain, written = page("[x]"), page(text)
    assert written.tags == plain.tags
    assert written.text == plain.text.replace("[x]", text)


def test_notes_mark_each_rule_and_stand_in_both_places(small_compiled):
    book = Rulebook(credits=["Rules by A. Maker"], built_on=[("Base Game", "2.1")])
    book.entries = [
        Entry("objectives", "Red", "Coast", "Hold the bay.", worth=5),
        Entry("rules", None, "Storms", "Ships may sink.", "approximated", "They sink a turn later."),
        Entry("rules", None, "Clock", "Turns take ten minutes.", "players", "Use a timer."),
    ]
    files = map_files([small_compiled(rulebook=book)])
    notes = files["map/games/small.notes.html"].decode()
    shown = " ".join(Page(notes).text.split())
    for words in (
        "built on Base Game 2.1",
        "Enforced Coast (5 PUs) Hold the bay.",
        "Approximated Storms Ships may sink. How it differs: They sink a turn later.",
        "Left to the players Clock Turns take ten minutes. How to play it: Use a timer.",
        "Rules by A. Maker",
    ):
        assert words in shown
    assert not {"html", "body"} & set(Page(notes).tags)
    root = etree.fromstring(files["map/games/small.xml"])
    assert root.findtext(".//property[@name='notes']/value") == notes
    assert root.find(".//property[@name='mapName']").get("value") == "small_map"


def test_a_game_with_nothing_to_add_keeps_its_authors_notes(small_compiled):
    assert notes_html(small_compiled(rulebook=Rulebook(authored_html="<b>Mine</b>"))) == "<b>Mine</b>"


def two_games(small_compiled):
    return [
        small_compiled("one", "One", texts=Texts(notifications={"shared": "Hello", "one_win": "One wins"})),
        small_compiled("two", "Two", texts=Texts(notifications={"shared": "Hello", "two_win": "Two wins"})),
    ]


def test_games_share_a_map_folder_in_any_order(small_compiled):
    games = two_games(small_compiled)
    files = map_files(games)
    assert files == map_files(games[::-1])
    assert [game["game_name"] for game in yaml.safe_load(files["map.yml"])["games"]] == ["One", "Two"]
    assert set(read_properties(files["map/notifications.properties"])) == {"shared", "one_win", "two_win"}


def test_two_texts_under_one_key_are_an_error(small_compiled):
    games = two_games(small_compiled)
    games[1].texts.notifications["shared"] = "Goodbye"
    with pytest.raises(Failed, match="'Two' and 'One'.*'shared' of notifications.properties"):
        map_files(games)


@pytest.mark.parametrize(("twin", "what"), [(("one", "Other"), "id"), (("other", "One"), "name")])
def test_two_games_of_one_id_or_name_are_an_error(small_compiled, twin, what):
    with pytest.raises(Failed, match=f"already has a game with the {what}"):
        map_files([small_compiled("one", "One"), small_compiled(*twin)])


def test_building_one_game_of_a_map_keeps_the_others(small_compiled, tmp_path):
    one, two = two_games(small_compiled)
    one.texts.objectives = {"One.Red;objectiveAttachmentOld": "Old"}
    build_maps({"small_map": [one, two]}, tmp_path, "none")
    one.texts.objectives = {"One.Red;objectiveAttachmentNew": "New"}
    (built,) = build_maps({"small_map": [one]}, tmp_path, "none")
    assert built.kept == ["Two"]
    assert list(listed_games((built.folder / "map.yml").read_bytes())) == ["one.xml", "two.xml"]
    assert (built.folder / "map/games/two.notes.html").is_file()
    assert "two_win" in read_properties((built.folder / "map/notifications.properties").read_bytes())
    assert read_properties((built.folder / "map/objectives.properties").read_bytes()) == one.texts.objectives


def test_a_game_whose_id_changed_replaces_its_old_file(small_compiled, tmp_path):
    build_maps({"small_map": [small_compiled("before")]}, tmp_path, "none")
    build_maps({"small_map": [small_compiled("after")]}, tmp_path, "none")
    assert [path.name for path in tmp_path.rglob("*.xml")] == ["after.xml"]
