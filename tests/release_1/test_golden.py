"""The XML of the frozen variants does not change unnoticed. After a change that you mean, run this file as a script."""

import tempfile
from pathlib import Path

import pytest

from triplea_gen import api

HERE = Path(__file__).parent
VARIANTS = ("game", "child", "hexes", "areas", "raw")


def built_xml(variant):
    with tempfile.TemporaryDirectory() as output:
        (folder,) = api.build(HERE / "frozen" / "variants" / variant, output=output, art="none")
        (xml,) = folder.glob("map/games/*.xml")
        return xml.read_text(encoding="utf-8")


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_xml_is_unchanged(variant):
    golden = (HERE / "golden" / f"{variant}.xml").read_text(encoding="utf-8")
    hint = "if you mean this change, run: python tests/release_1/test_golden.py"
    assert built_xml(variant).splitlines() == golden.splitlines(), hint


if __name__ == "__main__":
    for name in VARIANTS:
        (HERE / "golden" / f"{name}.xml").write_text(built_xml(name), encoding="utf-8", newline="\n")
