"""Seeded slips in a variant: each is refused with a finding, or gives a game that the engine loads and import keeps."""

import random
import shutil

import pytest

from fixtures._slips import language_keys, renamed, slipped, varied
from fixtures.language import WORKSHOP
from triplea_gen.diagnostics.findings import Failed
from triplea_gen.formats import render
from triplea_gen.pipeline import compile_variant


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    """The game file of each slipped variant that builds."""
    rng, keys, games = random.Random(1), language_keys(), {}
    for number in range(240):
        folder = tmp_path_factory.mktemp("slip")
        shutil.copytree(WORKSHOP, folder, dirs_exist_ok=True)
        sources = [folder / "variant.yaml", folder / "world.yaml"]
        texts = [file.read_text(encoding="utf-8") for file in sources]
        if number % 3 == 2:
            texts = renamed(texts, rng)
        else:
            which = rng.randrange(2)
            texts[which] = varied(texts[which], rng) if number % 3 else slipped(texts[which], rng, keys)
        for file, text in zip(sources, texts, strict=True):
            file.write_text(text, encoding="utf-8")
        try:
            files = render.map_files([compile_variant(folder)])
        except Failed as failure:
            assert all(each.at.file and each.message and each.hint for each in failure.findings), folder
            continue
        xml = next(content for name, content in files.items() if name.endswith(".xml"))
        (folder / "game.xml").write_bytes(xml)
        games[xml] = folder / "game.xml"
    assert len(games) > 20
    return list(games.values())


def test_any_variant_that_builds_loads_in_the_engine(built, engine):
    assert [(xml, verdict) for xml in built if not (verdict := engine.verdict(xml)).loaded] == []


def test_any_game_that_we_build_survives_import_and_build(built, engine):
    for xml in built[:15]:
        (xml.parent / "again.yaml").write_text("name: Workshop\nextends: ./game.xml", encoding="utf-8")
        again = xml.with_name("again.xml")
        files = render.map_files([compile_variant(xml.parent / "again.yaml")])
        again.write_bytes(next(content for name, content in files.items() if name.endswith(".xml")))
        assert held(engine, again) == held(engine, xml), xml


def held(engine, xml):
    """All that the engine holds, but for what follows from the game's name."""
    dump = engine.dump(xml)
    dump["properties"] = {name: value for name, value in dump["properties"].items() if name not in ("notes", "mapName")}
    return {part: value for part, value in dump.items() if part != "name"}
