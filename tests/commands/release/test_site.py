import hashlib
import shutil
from urllib.parse import unquote

import lxml.html
import pytest

from fixtures.maps import files_in, write_map
from fixtures.release import edit, run_in_process
from triplea_gen import api
from triplea_gen.describe.overview.plain_text import plain_paragraphs

HOSTILE = '<script>alert(1)</script> "&amp; {{ 7*7 }}'


@pytest.fixture
def site(starter, tmp_path):
    """Two games, one of which has markup for every text."""
    other = shutil.copytree(starter.parent, tmp_path / "other") / "variant.yaml"
    edit(other, "name: River War", f"name: '{HOSTILE}'")
    edit(other, "id: river_war", f"id: index\ncredits: ['{HOSTILE}']\nnotes: {{'{HOSTILE}': '{HOSTILE}'}}")
    edit(
        other,
        "victory:",
        "victory:\n  after_round: 3\n  tie: West\n  tokens: {West: {'<i>x': {controls: Ford}}}",
    )
    assert run_in_process("site", starter, other, "-o", tmp_path / "site") == 0
    return tmp_path / "site"


def test_pages_hold_the_game_link_only_to_what_is_there_and_keep_text_as_text(site):
    files = files_in(site)
    pages = {name: lxml.html.fromstring(data) for name, data in files.items() if name.endswith(".html")}
    for page in pages.values():
        assert not page.xpath("//script | //i")
        for _, _, link, _ in page.iterlinks():
            assert (
                link.startswith(("data:", "https://triplea-game.org/"))
                or unquote(link) in files
                or page.get_element_by_id(link[1:]) is not None
            )
    assert pages["game-index.html"].findtext(".//h1") == HOSTILE
    assert "<i>x" in pages["game-index-sheet.html"].find_class("token")[0].text_content()

    text = " ".join(pages["game-river_war.html"].text_content().split())
    checksum = hashlib.sha256(files["downloads/river_war.zip"]).hexdigest()
    for words in (
        "1.0.0",
        "Westhold3 infantry, 1 tank, 1 factory",
        "Tolls 2 PUs",
        "Conquest",
        "downloadedMaps",
        checksum,
    ):
        assert words in text
    turns = [each.text_content() for each in pages["game-river_war.html"].xpath("//ol[@class='turns']/li/h3")]
    assert turns == ["West", "East"]
    assert "Starts with 10 PUs, earns 10" in text


def test_every_page_fits_a_phone_without_scripts(site, chromium):
    page = chromium.new_page(viewport={"width": 320, "height": 640}, java_script_enabled=False)
    for path in sorted(site.glob("*.html")):
        page.goto(path.as_uri())
        assert page.evaluate("document.documentElement.scrollWidth") <= 320, path.name
        assert page.evaluate("[...document.images].every(each => each.loading == 'lazy' || each.naturalWidth)")
    page.close()


def test_a_game_xml_gives_its_objectives_and_the_engines_own_victories(tiny_map, tmp_path):
    options = b'<property name="Total Victory" value="true"/><property name="R Total Victory VCs" value="2"/>'
    xml = "map/games/tiny.xml"
    tiny_map[xml] = tiny_map[xml].replace(b"</propertyList>", options + b"</propertyList>")
    account = api.load(write_map(tmp_path, tiny_map) / xml).account
    (objectives,), (ways,) = account.chapters, account.victory
    assert [(group.name, each.text, each.worth) for group in objectives.groups for each in group.rules] == [
        ("Red", "Hold Midland", "2 PUs")
    ]
    (cities,) = (group for group in ways.groups if group.name == "R")
    assert [each.text for each in cities.rules] == ["Hold 2 victory cities at the end of a round."]


def test_the_notes_of_another_author_become_plain_text():
    notes = "<h1>Rules</h1>One <b>two</b><script>steal()</script><br>1 &lt; 2<img src=x onerror=y><![odd"
    assert plain_paragraphs(notes) == ["Rules", "One two", "1 < 2<![odd"]
