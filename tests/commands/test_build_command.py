import os
import subprocess
import sys
import time
from contextlib import suppress

import pytest

from triplea_gen.formats.render import game_xml


def held(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def variants(small_game, tmp_path):
    """Call with a price for infantry to write three variants, two of which share a map."""
    (tmp_path / "base.xml").write_bytes(game_xml(small_game()))

    def write(cost=4):
        for name, map_name in (("One", "pair"), ("Two", "pair"), ("Three", "alone")):
            (tmp_path / "variants" / name).mkdir(parents=True, exist_ok=True)
            text = f"name: {name}\nmap: {map_name}\nextends: ../../base.xml\nunits: {{infantry: {{cost: {cost}}}}}"
            (tmp_path / "variants" / name / "variant.yaml").write_text(text, encoding="utf-8")

    write()
    return write


def test_many_variants_give_the_same_bytes_on_every_run(cli, variants, tmp_path):
    runs = [
        cli("build", "variants", "--art", "none", "-o", seed, cwd=tmp_path, env={"PYTHONHASHSEED": seed})
        for seed in "12"
    ]
    assert [run.returncode for run in runs] == [0, 0]
    assert "One; Two" in runs[0].stdout
    assert "--art drawn" in runs[0].stdout
    assert held(tmp_path / "1") == held(tmp_path / "2")
    assert sorted(path.name for path in (tmp_path / "1").rglob("*.xml")) == ["one.xml", "three.xml", "two.xml"]


def test_the_default_is_a_playable_map_in_output(cli, variants, tmp_path):
    run = cli("build", "variants/Three", cwd=tmp_path, env={"TRIPLEA_GEN_CACHE": str(tmp_path / "cache")})
    assert "drawn" in run.stdout
    assert (tmp_path / "output/alone/map/polygons.txt").is_file()


def test_errors_in_any_variant_are_all_reported_and_nothing_is_written(cli, variants, tmp_path):
    cli("build", "variants", "--art", "none", cwd=tmp_path)
    before = held(tmp_path / "output")
    variants(cost=5)
    for name in ("One", "Two"):
        with (tmp_path / "variants" / name / "variant.yaml").open("a", encoding="utf-8") as file:
            file.write(f"\nsetup: {{Red: {{Nowhere {name}: 1 tank}}}}")
    run = cli("build", "variants", "--art", "none", cwd=tmp_path)
    assert run.returncode == 1
    assert "Nowhere One" in run.stdout
    assert "Nowhere Two" in run.stdout
    assert held(tmp_path / "output") == before


@pytest.mark.skipif(sys.platform == "win32", reason="limits the size of files with setrlimit")
def test_a_build_that_cannot_write_says_so_and_leaves_the_previous_output(cli, variants, tmp_path):
    import resource

    cli("build", "variants/Three", "--art", "none", cwd=tmp_path)
    before = held(tmp_path / "output")
    variants(cost=5)
    run = subprocess.run(
        [sys.executable, "-B", "-m", "triplea_gen", "build", "variants/Three", "--art", "none"],
        cwd=tmp_path,
        capture_output=True,
        encoding="utf-8",
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000)),
    )
    assert run.returncode == 1
    assert f"error: output{os.sep}alone: " in run.stderr
    assert held(tmp_path / "output") == before


def test_builds_at_once_and_killed_leave_each_map_whole(cli, variants, tmp_path):
    command = [sys.executable, "-m", "triplea_gen", "build", "variants", "--art", "none"]
    cli("build", "variants", "--art", "none", cwd=tmp_path)
    maps = [tmp_path / "output" / name for name in ("pair", "alone")]
    old = list(map(held, maps))
    first = (maps[0] / "map/games/one.xml").stat().st_ino
    variants(cost=5)
    killed, *others = [subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.DEVNULL) for _ in range(3)]
    with suppress(FileNotFoundError):  # On Windows the folder is away between two renames.
        while (maps[0] / "map/games/one.xml").stat().st_ino == first and killed.poll() is None:
            time.sleep(0.02)
    killed.kill()
    killed.wait()
    assert [run.wait() for run in others] == [0, 0]
    new = list(map(held, maps))
    cli("build", "variants", "--art", "none", "-o", "fresh", cwd=tmp_path)
    assert new == [held(tmp_path / "fresh" / folder.name) for folder in maps] != old
