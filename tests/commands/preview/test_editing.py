"""Clicks in the preview write the variant: in headless Chromium, and without it for the many forms of YAML."""

import json
import re
import subprocess
import sys
from contextlib import contextmanager
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest
from PIL import ImageDraw
from playwright.sync_api import expect

from fixtures._pictures import coast
from fixtures.release import edit
from triplea_gen.commands.preview.editing import editor_of
from triplea_gen.commands.preview.own_files import OwnFiles
from triplea_gen.commands.preview.yaml_edits import Document, Refused
from triplea_gen.pipeline import compile_variant

PATIENCE = 60_000
NORTH, MIDDLE, SOUTH, ISLE, ISLET = (860, 30), (860, 370), (860, 570), (80, 460), (287, 452)


@contextmanager
def previewing(path):
    command = [sys.executable, "-m", "triplea_gen", "preview", str(path), "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as process:
        try:
            yield process.stdout.readline().strip()
        finally:
            process.kill()


def click(page, point):
    on_screen = "(board, [x, y]) => new DOMPoint(x, y).matrixTransform(board.getScreenCTM()).toJSON()"
    at = page.locator("#board").evaluate(on_screen, point)
    page.mouse.click(at["x"], at["y"])


def neighbours(path, name):
    pairs = [{each.first, each.second} for each in compile_variant(path).game.connections]
    return {other for pair in pairs if name in pair for other in pair - {name}}


def clicked(path, action, point, other=None, name=None):
    editor = editor_of(path, OwnFiles(path))
    at = editor.division.trace.region_at
    editor.apply({"action": action, "region": at(point), "other": other and at(other), "name": name})
    return path.read_bytes()


def test_each_edit_by_clicking(tab, coast_variant):
    edit(coast_variant, "    Midland: [600, 300]\n", "    # The lands\n")
    edit(coast_variant, "[650, 100]", "[650, 100]  # cold")
    before = coast_variant.read_text(encoding="utf-8")

    @contextmanager
    def saving():
        with tab.expect_response("**/edit", timeout=PATIENCE) as answer:
            yield
        assert answer.value.ok, answer.value.text()
        expect(tab.locator("#editor-message")).to_have_text("")

    def press(words):
        tab.locator("#editor").get_by_role("button", name=words).click()

    with previewing(coast_variant) as address:
        tab.goto(address)
        tab.locator(".region.is-unnamed").click()
        tab.locator("#region-name").fill("<b>No")
        press("Name")
        expect(tab.locator("#editor-message")).to_contain_text("cannot read")
        tab.locator("#region-name").fill('The "Mere", #1')
        with saving():
            press("Name")
        with saving():
            press("Sea")
        expect(tab.locator(".territory.sea")).to_have_count(3)

        tab.locator('.region[data-label="Northland"]').click()
        tab.locator("#region-name").fill("Norway")
        with saving():
            tab.keyboard.press("Enter")
        for action, point in (("Add or remove", MIDDLE), ("Add or remove", SOUTH), ("Join", ISLET)):
            press(action)
            with saving():
                click(tab, point)
        click(tab, ISLE)
        with saving():
            press("Scenery")
        expect(tab.locator('.territory[data-name="Isle"]')).to_have_count(0)

    assert neighbours(coast_variant, "Norway") == {"North Sea", "South Sea", "Southland"}
    after = coast_variant.read_text(encoding="utf-8")
    assert re.findall("# .*", after) == ["# cold", "# The lands"]
    untouched = [line for line in before.splitlines() if not re.search("Northland|Isle", line)]
    assert [line for line in after.splitlines() if line in untouched] == untouched


def test_a_gap_is_shown_and_a_redrawn_picture_follows(tab, coast_variant):
    ImageDraw.Draw(broken := coast()).rectangle((700, 190, 705, 210), "white")
    broken.save(coast_variant.with_name("board.jpg"), quality=95)
    edit(coast_variant, "board.png", "board.jpg")

    with previewing(coast_variant) as address:
        tab.goto(address)
        expect(tab.locator(".fault")).to_have_text("Gap between Northland and Midland")
        expect(tab.locator(".fault")).to_have_attribute("transform", re.compile(r"translate\(70\d,(19|20)\d\)"))
        expect(tab.locator(".own-picture")).to_be_visible()
        coast().save(coast_variant.with_name("board.jpg"), quality=95)
        expect(tab.locator(".territory")).to_have_count(6, timeout=PATIENCE)
        expect(tab.locator(".fault")).to_have_count(0)


def test_only_the_served_page_can_write_and_only_what_it_has_seen(coast_variant):
    before = coast_variant.read_bytes()
    with previewing(coast_variant) as address:
        host = urlsplit(address).netloc

        def ask(method, path, body=None, headers=None):
            connection = HTTPConnection(host)
            connection.request(method, path, body, headers or {})
            return (answer := connection.getresponse()).status, answer.read().decode()

        revision, token = re.search('data-revision="(.*?)" data-token="(.*?)"', ask("GET", "/")[1]).groups()
        ours = {"Origin": f"http://{host}", "X-Preview-Token": token}
        request = json.dumps({"action": "land", "region": 1, "revision": revision})
        for headers in (ours | {"X-Preview-Token": "guess"}, ours | {"Origin": "null"}, {"Origin": ours["Origin"]}):
            assert ask("POST", "/edit", request, headers)[0] == 403
        assert ask("POST", "/edit", "[", ours)[0] == 400
        assert ask("POST", "/edit", request.replace(revision, "earlier"), ours)[0] == 409
        assert coast_variant.read_bytes() == before
        assert ask("POST", "/edit", request, ours)[0] == 200
    assert b"North Sea: {at: [200, 150], sea: false}" in coast_variant.read_bytes()


def test_an_edit_made_meanwhile_is_never_written_over(coast_variant):
    editor = editor_of(coast_variant, OwnFiles(coast_variant))
    edit(coast_variant, "name: Coast", "name: Shore")
    saved = coast_variant.read_bytes()

    with pytest.raises(Refused, match="saved since"):
        editor.apply({"action": "land", "region": 1})
    assert coast_variant.read_bytes() == saved


def test_a_base_is_overridden_and_never_written(coast_variant, tmp_path):
    edit(coast_variant, "  points:", "  links: {Isle: Southland}\n  points:")
    base, child = coast_variant.read_bytes(), tmp_path / "child.yaml"
    child.write_text("name: Child\nextends: ./coast", encoding="utf-8")

    clicked(child, "border", SOUTH, ISLE)
    clicked(child, "join", NORTH, ISLET)
    clicked(child, "sea", MIDDLE)
    with pytest.raises(Refused, match="comes from coast"):
        clicked(child, "name", MIDDLE, name="Mere")

    assert neighbours(child, "Isle") == {"South Sea"} and "South Sea" in neighbours(child, "Northland")
    assert coast_variant.read_bytes() == base


def test_a_new_name_reaches_includes_and_tests_but_not_a_player_called_the_same(coast_variant):
    edit(coast_variant, "name: Coast\n", "name: Coast\ninclude: [./army.yaml]\n")
    edit(coast_variant, "  East: {", "  Isle: {capital: isle}\n  East: {")
    (army := coast_variant.with_name("army.yaml")).write_text("setup: {Isle: {Isle: 1 infantry}}\n", encoding="utf-8")
    (test := coast_variant.parent / "tests" / "rules.yaml").parent.mkdir()
    test.write_text("Taken: {capture: Midland}\n", encoding="utf-8")

    assert b"  Isle: {capital: Man}" in clicked(coast_variant, "name", ISLE, name="Man")
    clicked(coast_variant, "name", MIDDLE, name="Mercia")
    assert army.read_text(encoding="utf-8") == "setup: {Isle: {Man: 1 infantry}}\n"
    assert test.read_text(encoding="utf-8") == "Taken: {capture: Mercia}\n"
    with pytest.raises(Refused, match="still names it"):
        clicked(coast_variant, "scenery", ISLE)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_border_switched_twice_leaves_the_file_as_it_was_saved(coast_variant, encoding):
    saved = ("# Côte\n" + coast_variant.read_text(encoding="utf-8")).replace("\n", "\r\n").encode(encoding)
    coast_variant.write_bytes(saved)

    assert "  walls:\r\n    Northland: [Midland]\r\n" in clicked(coast_variant, "border", NORTH, MIDDLE).decode(
        encoding
    )
    assert clicked(coast_variant, "border", MIDDLE, NORTH) == saved


def test_the_outlines_of_a_polygons_file_can_be_edited_too(tmp_path):
    squares = (
        f"{name} < ({x},0) ({x + 99},0) ({x + 99},99) ({x},99) >\n" for name, x in (("A", 0), ("B", 100), ("C", 200))
    )
    (tmp_path / "polygons.txt").write_text("".join(squares), encoding="utf-8")
    (variant := tmp_path / "variant.yaml").write_text(
        "name: S\nboard: polygons.txt\nplayers: {P: {optional: true}}", encoding="utf-8"
    )

    clicked(variant, "name", (150, 50), name="Middle")
    assert neighbours(variant, "Middle") == {"A", "C"}
    clicked(variant, "join", (50, 50), (250, 50))
    assert neighbours(variant, "Middle") == {"A"}


@pytest.mark.parametrize(
    ("before", "value", "after"),
    [
        ("a:\n  b: x  # why\n# end\n", "y", "a:\n  b: y  # why\n# end\n"),
        ("a:\n    c: x  # why\n\n# next\nd: 1", "y", "a:\n    c: x  # why\n    b: y\n\n# next\nd: 1"),
        ("a: {c: é😀}  # why", ["y, z"], 'a: {c: é😀, b: ["y, z"]}  # why'),
        ("a: {}", "y", "a: {b: y}"),
        ("d: |\n  text\n", "y", "d: |\n  text\na:\n  b: y\n"),
        ("A:\n  b:\n  - x  # old\n  - y  # kept\nd: 1", ["y", "z"], "A:\n  b:\n  # old\n  - y  # kept\n  - z\nd: 1"),
        ("a:\n  b:\n    - 1  # across\n    - 2\n", [["1", "2"]], "a:\n  b: [[1, 2]]\n    # across\n"),
    ],
)
def test_setting_a_value_keeps_all_else(before, value, after):
    (document := Document(before)).set(("a", "b"), value)
    assert document.text == after


def test_a_value_that_an_anchor_shares_is_left_to_the_maker():
    with pytest.raises(Refused, match="anchor"):
        Document("a: &both {b: x}\nc: *both").set(("c", "b"), "y")
