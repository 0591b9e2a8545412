"""The page in headless Chromium: as one file, and served while its game is edited."""

import shutil
import socket
import subprocess
import sys
from contextlib import contextmanager
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from PIL import Image
from playwright.sync_api import expect

from fixtures.maps import write_map
from fixtures.release import run_in_process
from triplea_gen.art.opening import ShownStack
from triplea_gen.board.model import Site
from triplea_gen.commands.preview.lettering import letterings

BOARDS = Path(__file__).parents[2] / "art" / "boards"
PATIENCE = 60_000


@pytest.fixture
def show(tab, tmp_path):
    def open_page(*arguments):
        assert run_in_process("preview", *arguments, "-o", tmp_path / "page.html") == 0
        asked = []
        tab.on("request", lambda request: asked.append(request.url))
        tab.goto((tmp_path / "page.html").as_uri())
        assert [url for url in asked if not url.startswith("data:")] == [tab.url]
        return tab

    return open_page


@pytest.fixture
def tiny(tmp_path, tiny_map):
    return write_map(tmp_path / "tiny", tiny_map)


@contextmanager
def previewing(path):
    command = [sys.executable, "-m", "triplea_gen", "preview", str(path), "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as process:
        try:
            yield process.stdout.readline().strip()
        finally:
            process.kill()


def lit(page):
    return set(page.locator(".territory.lit").evaluate_all("paths => paths.map(path => path.dataset.name)"))


def seen_box(page):
    return [float(number) for number in page.locator("#board").get_attribute("viewBox").split()]


def row(page, name):
    return (
        page.locator("#sides tr", has=page.get_by_role("rowheader", name=name, exact=True))
        .locator("td")
        .all_inner_texts()
    )


def test_the_page_shows_owners_units_turns_and_standings(show, tiny):
    page = show(tiny)

    assert page.locator('.territory[data-name="Midland"]').get_attribute("data-owner") == "Blue"
    assert page.locator('.stack[data-territory="Redmark"][data-unit="infantry"]').text_content() == "6"
    assert page.locator("#turns li").all_inner_texts() == ["Red", "Blue"]
    assert (row(page, "R"), row(page, "B")) == (["4", "7", "18"], ["5", "6", "15"])
    expect(page.locator("#findings")).to_contain_text("none")
    page.locator('.territory[data-name="Redmark"]').click(position={"x": 9, "y": 9})
    expect(page.locator("#details")).to_contain_text("Red: 6 infantry, 1 factory")
    assert lit(page) == {"Redmark", "Midland"}


def test_zoom_drag_and_search(show, tiny):
    page = show(tiny)
    whole = seen_box(page)
    page.get_by_role("button", name="Zoom in").click()
    closer = seen_box(page)
    assert closer[2] < whole[2]
    page.mouse.move(400, 400)
    page.mouse.down()
    page.mouse.move(300, 400)
    page.mouse.up()
    assert seen_box(page)[0] > closer[0] and not lit(page)
    page.mouse.wheel(0, 300)
    page.wait_for_timeout(200)
    assert seen_box(page)[2] > closer[2]
    page.get_by_role("button", name="Fit").click()
    assert seen_box(page) == whole

    searches = {
        "sea": {"North Sea", "East Sea"},
        "sea NORTH": {"North Sea"},
        "factory": {"Redmark", "Bluevale"},
        "zz": set(),
    }
    for text, found in searches.items():
        page.fill("#search", text)
        assert lit(page) == found


def test_a_community_map_with_its_objectives(show, shared):
    page = show(shared / "corpus/maps/world_war_ii_global", "--game", "World War II Global 1940 2nd Edition")

    incomes = [row(page, name)[0] for name in ("Germans", "Russians", "Japanese", "Americans", "Axis")]
    assert incomes == ["30", "37", "26", "52", "66"]  # As the rulebook's income chart has them.
    assert page.locator("#turns li").all_inner_texts()[5:7] == ["British", "UK_Pacific"]
    page.locator(".goal", has_text="Iraq or Persia or Northwest Persia").first.click()
    assert lit(page) == {"Iraq", "Persia", "Northwest Persia"}
    expect(page.locator("#findings")).to_contain_text("ww2global40_2nd_edition.xml")
    expect(page.locator("#findings")).not_to_contain_text("ww2global42_2nd_edition.xml:")


def test_names_stay_text(show, tiny_map, tmp_path):
    xml = tiny_map["map/games/tiny.xml"].decode()
    xml = xml.replace('"Midland"', '"Mid\'&quot;>&amp;land"').replace('"Tiny"', '"&lt;/title>&lt;img src=x>"')
    (tmp_path / "odd.xml").write_text(xml, encoding="utf-8")
    page = show(tmp_path / "odd.xml")

    assert page.title() == "</title><img src=x>" and page.locator("img").count() == 0
    page.locator(".goal").first.click()
    assert lit(page) == {"Mid'\">&land"}


def test_a_broken_game_writes_no_page(tiny, tmp_path, capsys):
    (tiny / "map/games/tiny.xml").write_text("<game>", encoding="utf-8")
    assert run_in_process("preview", tiny, "-o", tmp_path / "page.html") == 1
    assert "tiny.xml:1" in capsys.readouterr().out and not (tmp_path / "page.html").exists()


def test_bad_usage(tiny, capsys):
    assert run_in_process("preview", tiny, "--game", "Huge") == 2
    assert 'one of "Tiny"' in capsys.readouterr().err
    assert run_in_process("preview", tiny, "-o", tiny / "map.yml") == 2
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert run_in_process("preview", tiny, "--port", taken.getsockname()[1]) == 2


def test_the_server_gives_only_its_page_and_follows_a_map_folder(tab, tiny):
    with previewing(tiny) as address:
        assert urlsplit(address).hostname == "127.0.0.1"
        for path, headers, status in (("/", {}, 200), ("/map.yml", {}, 404), ("/", {"Host": "other.test"}, 403)):
            connection = HTTPConnection(urlsplit(address).netloc)
            connection.request("GET", path, headers=headers)
            assert connection.getresponse().status == status
            connection.close()
        tab.goto(address)
        settings = tiny / "map/map.properties"
        settings.write_bytes(settings.read_bytes().replace(b"CC3333", b"00FF00"))
        expect(tab.locator('[data-name="Redmark"]')).to_have_attribute("style", "--colour:#00FF00", timeout=PATIENCE)
    expect(tab.locator("#offline")).to_be_visible(timeout=PATIENCE)


def test_saves_reload_the_page_and_a_broken_one_keeps_the_last_board(tab, tmp_path):
    folder = shutil.copytree(BOARDS, tmp_path / "my variant é")
    forces = folder / "forces.yaml"
    good = forces.read_text(encoding="utf-8")
    infantry = tab.locator('.stack[data-territory="Nordby"][data-unit="infantry"]')
    forces.write_text(good + "oops: [", encoding="utf-8")

    with previewing(folder / "dots.yaml") as address:
        tab.goto(address)
        expect(tab.locator("#error")).to_contain_text("forces.yaml")
        forces.write_text(good, encoding="utf-8")
        expect(infantry).to_have_text("12", timeout=PATIENCE)
        assert tab.locator('.stack[data-unit="ledger"]').count() == 0
        tab.locator("#objectives .goal").hover()
        assert lit(tab) == {"Pass"}
        tab.locator("#tokens .goal").click()
        tab.get_by_role("button", name="Zoom in").click()
        assert lit(tab) == {"Sur", "Pass"}
        view = seen_box(tab)

        forces.write_text(good.replace("12 infantry", "12 infantyr"), encoding="utf-8")
        expect(tab.locator("#error")).to_contain_text("infantyr", timeout=PATIENCE)
        expect(infantry).to_have_text("12")

        # As editors save: a new file takes the old one's place.
        (folder / "forces.tmp").write_text(good.replace("12 infantry", "5 infantry"), encoding="utf-8")
        (folder / "forces.tmp").replace(forces)
        expect(infantry).to_have_text("5", timeout=PATIENCE)
        expect(tab.locator("#error")).to_be_hidden()
        assert (seen_box(tab), lit(tab)) == (view, {"Sur", "Pass"})


VARIANT = """
format: 1
name: Duel
board:
  dots:
    Home: {at: [100, 100], value: 3, owner: Red}
    Mine: {at: [300, 100], value: 1, owner: Red, terrain: mountain}
    Keep: {at: [500, 100], value: 3, owner: Blue}
    7 Sea Zone: {at: [700, 100], sea: true}
  links: {Home: Mine, Mine: Keep, Keep: 7 Sea Zone}
terrain: {mountain: {}}
names: {Redtown: Home}
regions: {Front: [Mine, Keep]}
units:
  infantry: {attack: 1, defense: 2, move: 1, cost: 3}
  armour: {attack: 3, defense: 2, move: 2, cost: 5}
players:
  Red: {capital: Home, side: West, in_hand: 4 infantry}
  Blue: {capital: Keep, side: East}
setup:
  Red: {Mine: 1 armour}
"""


@pytest.fixture
def duel(tmp_path):
    (tmp_path / "duel").mkdir()
    (tmp_path / "duel/variant.yaml").write_text(VARIANT, encoding="utf-8")
    return tmp_path / "duel"


def test_hands_terrain_and_every_kind_of_name(tab, duel, tmp_path):
    assert run_in_process("preview", duel, "-o", tmp_path / "page.html") == 0
    tab.goto((tmp_path / "page.html").as_uri())

    expect(tab.locator("#hands")).to_contain_text("4 infantry")
    expect(tab.locator('.terrain[data-territory="Mine"]')).to_have_count(1)
    tab.locator("#terrain .goal").click()
    assert lit(tab) == {"Mine"}
    searches = {
        "redtown": {"Home"},
        "Front": {"Mine", "Keep"},
        "SZ7": {"7 Sea Zone"},
        "all sea": {"7 Sea Zone"},
        "tanks": {"Mine"},
        "land units": {"Mine"},
        "West": {"Home", "Mine"},
    }
    for text, found in searches.items():
        tab.fill("#search", text)
        assert (text, lit(tab)) == (text, found)


def test_a_name_moves_off_a_counter():
    square = [(0, 0), (300, 0), (300, 300), (0, 300)]
    place = Site("area", False, [square], (150, 150), (150, 150), ["Midland"], (160, 32), [])
    stack = ShownStack("Midland", "Red", "infantry", 1, "", (126, 126))

    name = letterings({"Midland": place}, {"Midland": 0}, [stack], (48, 48))["Midland"]

    assert name.top + 16 <= 126 or name.top >= 174
    assert 0 <= name.top <= 300


def test_tiles_another_game_and_an_error_box_that_closes(tab, tiny_map, tmp_path):
    folder = write_map(tmp_path / "tiny", tiny_map)
    (folder / "map/baseTiles").mkdir(exist_ok=True)
    Image.new("RGB", (256, 256), "teal").save(folder / "map/baseTiles/0_0.png")
    first, second = folder / "map/games/tiny.xml", folder / "map/games/war.xml"
    shutil.copy(first, second)
    second.write_bytes(second.read_bytes().replace(b'"Tiny"', b'"Tiny War"'))

    with previewing(folder) as address:
        tab.goto(address)
        expect(tab.locator(".tile").first).to_be_visible()
        tab.locator("#tiles").click()
        expect(tab.locator(".tile").first).to_be_hidden()
        tab.locator("#game").select_option(index=1)
        expect(tab.locator("#title")).to_contain_text("Tiny War", timeout=PATIENCE)

        second.write_bytes(second.read_bytes().replace(b"</game>", b""))
        expect(tab.locator("#error")).to_be_visible(timeout=PATIENCE)
        tab.get_by_role("button", name="Close").click()
        expect(tab.locator("#error")).to_be_hidden()
