import pickle
import subprocess
import sys

import pytest

from triplea_gen.art import art_files
from triplea_gen.game import model as m
from triplea_gen.system import cache

BUILD = """
import pickle, sys
from triplea_gen.art import art_files
files = art_files([pickle.load(sys.stdin.buffer)], "drawn")[0]
pickle.dump((files, {"PIL", "shapely", "numpy"} & sys.modules.keys()), sys.stdout.buffer)
"""


def in_a_new_process(compiled):
    return pickle.loads(subprocess.check_output([sys.executable, "-c", BUILD], input=pickle.dumps(compiled)))


def test_a_changed_rule_draws_nothing_and_gives_the_same_bytes(small_compiled, empty_cache):
    compiled = small_compiled()
    first, libraries = in_a_new_process(compiled)
    assert "PIL" in libraries
    compiled.game.production_rules[0].costs[0].quantity = 4
    compiled.game.attachments[0].options[1].value = "2"
    assert in_a_new_process(compiled) == (first, set())
    for entry in empty_cache.rglob("*.art"):
        entry.unlink()
    assert art_files([compiled], "drawn")[0] == first


@pytest.mark.parametrize("harm", ["cut", "flipped", "emptied", "swapped", "folder"])
def test_a_damaged_cache_never_changes_the_output(small_compiled, empty_cache, harm):
    expected = art_files([small_compiled()], "drawn")
    entries = {entry: entry.read_bytes() for entry in empty_cache.rglob("*.art")}
    others = list(entries.values())
    for index, (entry, data) in enumerate(entries.items()):
        entry.unlink()
        if harm == "folder":
            entry.mkdir()
        else:
            flipped = data[:-9] + bytes([data[-9] ^ 1]) + data[-8:]
            entry.write_bytes(
                {"cut": data[:-20], "flipped": flipped, "emptied": b"", "swapped": others[index - 1]}[harm]
            )
    assert len(entries) > 1
    assert art_files([small_compiled()], "drawn") == expected


CHANGES = {
    "border": lambda c: c.game.connections.append(m.Connection("South", "Bay")),
    "sea": lambda c: setattr(c.game.territories[2], "water", False),
    "income": lambda c: setattr(c.game.attachments[2].options[0], "value", "9"),
    "impassable": lambda c: c.game.attachments[2].options.append(m.Option("isImpassable", "true")),
    "ability": lambda c: c.game.attachments[0].options.append(m.Option("hitPoints", "2")),
    "label": lambda c: c.art.labels.update(North="Oslo"),
    "colour": lambda c: c.art.colours.update(Red="123456"),
    "symbol": lambda c: c.art.symbols.update(tank="train"),
    "hidden": lambda c: c.art.hidden_units.append("tank"),
    "helper": lambda c: c.art.helper_territories.append("South"),
}


@pytest.mark.parametrize("change", CHANGES)
def test_a_warm_cache_gives_what_a_cold_one_does(small_compiled, change, monkeypatch, tmp_path):
    compiled = small_compiled()
    before = art_files([compiled], "drawn")
    CHANGES[change](compiled)
    warm = art_files([compiled], "drawn")
    (tmp_path / "file").touch()
    monkeypatch.setenv("TRIPLEA_GEN_CACHE", str(tmp_path / "file"))  # A cache that cannot be written, too.
    assert before != warm == art_files([compiled], "drawn")


def test_the_cache_keeps_its_size_and_other_peoples_files(empty_cache, monkeypatch):
    monkeypatch.setattr(cache, "MAX_CACHE_BYTES", 2500)
    (empty_cache / "art").mkdir(parents=True)
    (empty_cache / "art" / "mine.art").write_bytes(bytes(9000))
    for number in range(5):
        cache.cached(cache.digest_of(number), lambda: {"a": bytes(1000)})
    assert len(list(empty_cache.rglob("*.art"))) == 3
    assert (empty_cache / "art" / "mine.art").exists()
