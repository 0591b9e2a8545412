import os
import time
import zipfile
from pathlib import Path

import pytest

from triplea_gen.diagnostics.findings import UsageError
from triplea_gen.engine import locate
from triplea_gen.engine.pauses import write_unpaused_classes
from triplea_gen.engine.records import EngineStopped
from triplea_gen.engine.worker import Worker


def call_java(worker, name, call):
    return worker.call(eval, f"__import__('jpype').JClass('{name}').{call}")


def home_of(worker):
    return Path(call_java(worker, "java.lang.System", "getProperty('user.home')"))


def test_a_hang_is_killed_and_the_worker_serves_again(installation, fault_samples):
    with Worker(installation) as worker:
        game = worker.open(fault_samples / "healthy.xml")
        with pytest.raises(EngineStopped, match="not finished after 0.2 seconds"):
            worker.call(time.sleep, 60, timeout=0.2)
        with pytest.raises(EngineStopped, match="ended with its worker"):
            game.snapshot()
        with pytest.raises(EngineStopped, match="process ended"):
            worker.call(os._exit, 3)
        assert worker.verdict(fault_samples / "healthy.xml").loaded


def test_the_engine_writes_nothing_in_the_players_home(installation, built_game, tmp_path, monkeypatch):
    xml = built_game("classic")
    monkeypatch.setenv("HOME", str(tmp_path))
    with Worker(installation) as worker:
        worker.open(xml).play_round()
        home = home_of(worker)
        assert home.is_dir() and "triplea-gen-" in home.name

    assert not home.exists() and not list(tmp_path.iterdir())


def test_the_engines_warnings_go_to_the_workers_log_whatever_its_jar_asks_for(engine):
    if engine.installation.engine != "current":
        pytest.skip("1.9 sets up its logging only in the client; set TRIPLEA_GEN_TRIPLEA to today's TripleA")
    for level in ("debug", "warn", "error"):
        call_java(engine, "org.slf4j.LoggerFactory", f"getLogger('herald').{level}('hear ye')")

    log = (home_of(engine) / "engine.log").read_text(encoding="utf-8").splitlines()

    assert [line for line in log if "hear ye" in line] == ["WARN herald: hear ye", "ERROR herald: hear ye"]


def make_game(folder, telltale, java_version, release=None):
    (folder / "bin").mkdir(parents=True)
    with zipfile.ZipFile(folder / "bin" / "game.jar", "w") as jar:
        jar.writestr(
            "games/strategy/engine/data/GameData.class", b"\xca\xfe\xba\xbe\0\0\0" + bytes([44 + java_version])
        )
        jar.writestr(telltale, b"")
        if release:
            jar.writestr("META-INF/triplea/product.properties", f"# Set by the build\nversion = {release}\n")
    return folder


def make_java(folder, version, library="lib/server/libjvm.so"):
    (folder / library).parent.mkdir(parents=True)
    (folder / library).touch()
    (folder / "release").write_text(f'JAVA_VERSION="{version}"\n', encoding="utf-8")
    return (folder / library).resolve()


OLD = "games/strategy/util/Match.class"
TODAY = "org/triplea/map/description/file/MapDescriptionYaml.class"


@pytest.fixture
def bare_machine(tmp_path, monkeypatch):
    for variable in (locate.TRIPLEA_VARIABLE, locate.JAVA_VARIABLE):
        monkeypatch.delenv(variable, raising=False)
    monkeypatch.setattr(locate, "_program_folders", lambda: [tmp_path])
    monkeypatch.setattr(locate, "_system_javas", lambda: [tmp_path / "system"])
    return tmp_path


@pytest.mark.parametrize(
    ("game", "java", "library"),
    [
        ("TripleA", "TripleA/jre", "bin/server/jvm.dll"),
        ("TripleA/TripleA_2026", "TripleA/TripleA_2026/jre", "lib/server/libjvm.so"),
        (
            "TripleA.app/Contents/Resources/app",
            "TripleA.app/Contents/Resources/jre.bundle/Contents/Home",
            "lib/server/libjvm.dylib",
        ),
        (
            "TripleA.app/Contents/java/app",
            "TripleA.app/Contents/PlugIns/jre.bundle/Contents/Home",
            "lib/server/libjvm.dylib",
        ),
    ],
)
def test_the_newest_installed_game_is_found_with_its_own_java(bare_machine, game, java, library):
    make_game(bare_machine / "triplea_1.9", OLD, 8)
    make_game(bare_machine / game, TODAY, 25)
    jvm = make_java(bare_machine / java, "25.0.3", library)

    found = locate.find_installation()

    assert (found.engine, found.jvm) == ("current", jvm)


@pytest.mark.parametrize(
    ("release", "telltale", "chosen"),
    [
        ("2.6+14808", TODAY, "1.9"),
        ("2.7+15499", TODAY, "1.9"),
        ("2.7+15500", TODAY, "current"),
        ("2026-08.16.15726", TODAY, "current"),
        ("2031-01.01.20000", "renamed.class", "current"),
    ],
)
def test_a_release_too_old_to_drive_is_passed_over_and_a_newer_one_is_tried(
    bare_machine, caplog, release, telltale, chosen
):
    make_java(bare_machine / "system", "25")
    make_game(bare_machine / "triplea_1.9", OLD, 8)
    other = make_game(bare_machine / "TripleA", telltale, 17, release)
    found = locate.find_installation()
    assert (found.engine, found.is_newer_than_known) == (chosen, release.startswith("2031"))
    assert ("Update it" in caplog.text) == (chosen == "1.9")
    if chosen == "1.9":
        with pytest.raises(UsageError, match="2.7.15500 and later.*Update it"):
            locate.find_installation(other)


def test_a_bundled_java_too_old_for_jpype_gives_way_to_the_systems(bare_machine):
    make_java(make_game(bare_machine / "TripleA", OLD, 8) / "jre", "1.8.0_144")
    with pytest.raises(UsageError, match="needs Java 9 or later"):
        locate.find_installation()
    system = make_java(bare_machine / "system", "17.0.1")

    assert locate.find_installation().jvm == system


def test_what_is_missing_is_named_with_the_way_to_get_it(bare_machine, monkeypatch):
    with pytest.raises(UsageError, match="apt-get install triplea"):
        locate.find_installation()
    with pytest.raises(UsageError, match="no TripleA at"):
        locate.find_installation(bare_machine / "nowhere")
    with pytest.raises(UsageError, match="cannot be driven"):
        locate.find_installation(make_game(bare_machine / "between", "other.class", 11))
    make_java(bare_machine / "old", "17")
    with pytest.raises(UsageError, match="is Java 17.*Java 25 or later"):
        locate.find_installation(make_game(bare_machine / "new", TODAY, 25), bare_machine / "old")
    monkeypatch.setattr(locate, "find_spec", lambda name: None)
    with pytest.raises(UsageError, match="lacks JPype.*Get it again"):
        locate.find_installation()


def test_every_pause_is_found_in_this_engine(installation, tmp_path):
    write_unpaused_classes(installation.jar, tmp_path)

    expected = {"AbstractTriggerAttachment", "RulesAttachment", "AbstractEndTurnDelegate", "EndTurnDelegate"}
    expected |= {"AbstractAI", "ProUtils"} if installation.engine == "1.9" else set()
    assert {file.stem for file in tmp_path.rglob("*.class")} == expected
