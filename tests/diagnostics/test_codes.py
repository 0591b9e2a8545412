"""The register of finding codes agrees with the source and with the manual."""

import re
from collections import Counter
from pathlib import Path

import pytest

from fixtures.reported_codes import scan
from triplea_gen.diagnostics.codes import manual_page, register

ROOT = Path(__file__).resolve().parents[2]
PACKAGE = ROOT / "generator" / "triplea_gen"
REGISTERED = Counter(code for group in register() for code in group.codes)


@pytest.fixture(scope="module")
def sources():
    return {path.relative_to(PACKAGE).as_posix(): path.read_text(encoding="utf-8") for path in PACKAGE.rglob("*.py")}


@pytest.fixture(scope="module")
def reported(sources):
    return scan(sources)


def test_every_reported_code_is_registered(reported):
    unknown = {code: place for code, place in reported.codes.items() if code not in REGISTERED}
    assert unknown == {}, "add each to a file in generator/triplea_gen/diagnostics/codes"


def test_every_registered_code_is_reported(reported):
    assert REGISTERED.keys() - reported.codes.keys() == set()


def test_every_code_can_be_read_from_the_source(reported):
    assert reported.unreadable == set(), "write the code as a plain string, or pass it on in a parameter called `code`"


def test_each_code_is_registered_once_with_a_meaning_of_one_line():
    assert [code for code, count in REGISTERED.items() if count > 1] == []
    for group in register():
        for code, meaning in group.codes.items():
            assert re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", code)
            assert re.fullmatch(r'.+\."?', meaning), code


def test_the_manual_lists_the_register():
    page = (ROOT / "docs" / "codes.md").read_text(encoding="utf-8")
    assert page == manual_page(), "run: python -m triplea_gen.diagnostics.codes"


def test_no_command_pays_for_the_register(sources):
    importing = re.compile(r"import .*diagnostics\.codes|diagnostics\.codes import|diagnostics import .*\bcodes\b")
    assert [file for file, text in sources.items() if importing.search(text)] == ["diagnostics/codes/__main__.py"]


def test_the_scan_follows_a_code_through_helpers_defaults_and_tables():
    source = """
CODES = {"step": "from-table"}
def add(at, code, hint): ...
def fail(at, code="by-default"): add(at, code, "")
def check(kind, seen):
    add(0, "plain" if kind else "otherwise", "")
    add(0, CODES.get(kind, "fallback"), "")
    fail(0, code="by-keyword")
    code = "local"
    fail(0, code)
    seen.add("not-a-code")
    fail(0, f"bad-{kind}")
"""
    found = scan({"a.py": source})
    assert found.codes.keys() == {"from-table", "by-default", "plain", "otherwise", "fallback", "by-keyword", "local"}
    assert found.unreadable == {"a.py:12"}
