import re

import pytest

from fixtures.manual import DOCS, follow


@pytest.mark.parametrize("page", ["language.md", "rules.md"])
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
