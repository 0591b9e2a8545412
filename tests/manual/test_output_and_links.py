import re

import pytest
from PIL import Image, ImageDraw

from fixtures.checks import small_game
from fixtures.manual import DOCS, blocks, follow, run_commands
from fixtures.release import run_in_process


@pytest.mark.parametrize("page", ["language.md", "rules.md", "output.md"])
def test_a_page_shows_the_real_output(page, tmp_path, monkeypatch, capfd):
    monkeypatch.chdir(tmp_path)
    follow(page, capfd)


def test_the_page_on_rule_tests(installation, tmp_path, monkeypatch, capfd):
    monkeypatch.chdir(tmp_path)
    follow("testing.md", capfd)


def test_the_page_on_playtests(installation, tmp_path, monkeypatch, capfd):
    monkeypatch.chdir(tmp_path)
    follow("playtesting.md", capfd)
    (breach,) = tmp_path.glob("output/playtests/river_war/breaches/*.yaml")
    assert breach.read_text(encoding="utf-8").partition("\n")[2] in (DOCS / "playtesting.md").read_text("utf-8")


def test_the_page_on_pictures(tmp_path, monkeypatch, capfd, compile_yaml):
    board = next(text for kind, text in blocks("pictures.md") if kind == "yaml")
    players = "name: Island\nplayers: {West: {capital: Westmark}, East: {capital: Eastmark}}\n"
    assert compile_yaml(players + board, base=None, island_png=(DOCS / "island.png").read_bytes()).warnings == []

    monkeypatch.chdir(tmp_path)
    assert run_in_process("new", "island-war", "--board", "island.png") == 0
    with_gap = Image.open("island.png").convert("RGB")
    ImageDraw.Draw(with_gap).ellipse((444, 262, 460, 278), fill=with_gap.getpixel((430, 250)))
    with_gap.save("island-war/island.png")
    follow("pictures.md", capfd)


def test_the_opening_of_the_page_on_checks(tmp_path, monkeypatch, capfd):
    """tests/checks/test_manual.py has the page's other examples."""
    monkeypatch.chdir(tmp_path)
    slip = ('t2="North Sea"', 't2="Nort Sea"')
    (tmp_path / "game.xml").write_text(small_game(replace=[slip]), encoding="utf-8")
    run_commands("checks.md", blocks("checks.md")[0][1], capfd)


def prose(page):
    return re.sub(r"(?ms)^```.*?^```$", "", page.read_text(encoding="utf-8"))


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", prose(page))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_every_link_leads_to_a_page_and_a_heading():
    broken = []
    for page in [*DOCS.glob("*.md"), *DOCS.parent.glob("*.md")]:
        for path, anchor in re.findall(r"\]\((?!https?:)([^)#\s]*)#?([^)\s]*)\)", prose(page)):
            target = page.parent / path if path else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append(f"{page.name}: {path}#{anchor}")
    assert broken == []
