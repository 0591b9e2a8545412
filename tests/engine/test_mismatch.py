"""What a user is told when the engine lacks something that the driver uses."""

import zipfile
from dataclasses import replace

import pytest

from triplea_gen.diagnostics.findings import UsageError
from triplea_gen.engine.worker import Worker

DATA = "games.strategy.engine.data.GameData"
PRELUDE = "from triplea_gen.engine.java import *; Data = engine_class('engine.data.GameData'); "


def ask(worker, code):
    worker.call(exec, PRELUDE + code, {})


@pytest.fixture(scope="module")
def newer(installation):
    with Worker(replace(installation, is_newer_than_known=True)) as worker:
        yield worker


@pytest.mark.parametrize(
    ("code", "change"),
    [
        ("engine_class('engine.data.Gone')", "it has no class games.strategy.engine.data.Gone"),
        ("Data.GONE", f"{DATA} has no member GONE"),
        ("Data().gone()", f"{DATA} has no member gone"),
        ("Data().getMap(1)", f"{DATA}.getMap takes other arguments"),
        ("Data(1)", f"{DATA} takes other arguments"),
        ("peek(Data(), 'gone')", f"{DATA} has no field gone"),
        ("poke(Data(), 'gone', 1)", f"{DATA} has no field gone"),
        ("call_private(Data, 'gone', None)", f"{DATA} has no method gone"),
        ("call_private(Data, 'setGameName', Data(), Data())", f"the method setGameName of {DATA} takes other"),
        ("java_class('java.util.Optional').empty().getName()", "java.util.Optional has no member getName, in `"),
        (
            "implement(engine_class('engine.delegate.IDelegateBridge'), object()).getData()",
            "games.strategy.engine.delegate.IDelegateBridge has a new method getData",
        ),
    ],
)
def test_a_newer_engine_is_told_by_class_and_member(newer, code, change):
    with pytest.raises(UsageError) as raised:
        ask(newer, code)
    assert f"newer than any that triplea-gen knows, and has changed: {change}" in str(raised.value)
    assert "Update triplea-gen" in str(raised.value) and "2.7.15500 to 2026-08.16.15726" in str(raised.value)


def test_an_engine_that_is_not_newer_is_to_be_updated_and_our_own_faults_are_not_blamed_on_it(engine):
    if engine.installation.is_newer_than_known:
        pytest.skip("this engine is newer than any that we know")
    with pytest.raises(UsageError, match=f"{DATA} has no member gone. Update it from") as raised:
        ask(engine, "Data().gone()")
    assert "earlier" not in str(raised.value)
    with pytest.raises(AttributeError):
        ask(engine, "None.gone")


def test_a_change_that_stops_the_start_is_not_blamed_on_java(installation, tmp_path):
    zipfile.ZipFile(jar := tmp_path / "triplea.jar", "w").close()
    with (
        Worker(replace(installation, jar=jar, is_newer_than_known=True)) as worker,
        pytest.raises(UsageError) as raised,
    ):
        worker.start()
    assert f"it has no class {DATA}" in str(raised.value) and "--java" not in str(raised.value)
