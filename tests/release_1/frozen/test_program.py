"""A program written against release 1: the Python API, the commands, their JSON, and the Action.

Later releases may add keys, fields and flags, and may reword any message, so none of that is looked at.
It is one file, so that it leans on nothing that may move.
"""

import hashlib
import json
import os
import re
import shutil
import signal
import subprocess
import sys
import threading
import urllib.request
import zipfile
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from types import NoneType
from xml.etree import ElementTree

import pytest
import yaml

from triplea_gen import api

HERE = Path(__file__).parent
COMMAND = [sys.executable, "-m", "triplea_gen"]
BASE_XML = "areas/base.xml"
BROKEN = "name: Broken\nextends: ./hexes\nunits:\n  infantry: {attack: five}\n"
CHEAPER = "name: Hex Duel\nextends: ./hexes\nversion: 1.1.0\nunits:\n  infantry: {cost: 2}\n"

# A shape is a type, a tuple of types, a set of values, [the shape of each item], {str: the shape of each value},
# or the keys or attributes that must be there.
TEXT_OR_NONE, NUMBER_OR_NONE, FIGURE = (str, NoneType), (int, NoneType), (int, float)
CHANGE = {"added", "removed", "changed"}
DIFFERENCE = {"section": str, "subject": str, "message": str, "change": CHANGE}
POSITION = {"file": str, "line": int, "column": int}
VERDICT = {"code": str, "severity": {"error", "warning"}, "effect": str, "engine": str, "message": str, "hint": str}
FINDING = {"at": POSITION, "inherited": bool, **VERDICT}


def placed(**fields):
    return [{"at": POSITION, **fields}]


NAMES = placed(name=str)
OPTIONS = placed(name=str, value=str, count=TEXT_OR_NONE, text=str)
BUYING_RULES = placed(name=str, costs=placed(name=str, quantity=int), results=placed(name=str, quantity=int))
HOLDINGS = placed(player=str, name=str, quantity=int)
GAME = {
    "at": POSITION,
    "name": str,
    "version": str,
    "minimum_engine": TEXT_OR_NONE,
    "dice_sides": int,
    "territories": placed(name=str, water=bool),
    "connections": placed(first=str, second=str),
    "resources": placed(name=str, displayed_for=TEXT_OR_NONE),
    "players": placed(name=str, optional=bool, can_be_disabled=bool, default_type=TEXT_OR_NONE, hidden=bool),
    "alliances": placed(player=str, alliance=str),
    "units": NAMES,
    "relationship_types": NAMES,
    "territory_effects": NAMES,
    "delegates": placed(name=str, java_class=str, display=TEXT_OR_NONE),
    "steps": placed(
        name=str,
        delegate=str,
        player=TEXT_OR_NONE,
        max_run_count=NUMBER_OR_NONE,
        display=TEXT_OR_NONE,
        properties=OPTIONS,
    ),
    "round_offset": int,
    "production_rules": BUYING_RULES,
    "repair_rules": BUYING_RULES,
    "production_frontiers": placed(name=str, rules=NAMES),
    "repair_frontiers": placed(name=str, rules=NAMES),
    "player_production": placed(player=str, frontier=str),
    "player_repair": placed(player=str, frontier=str),
    "declares_technology": bool,
    "technologies": placed(name=str, tech=TEXT_OR_NONE),
    "player_techs": placed(player=str, categories=placed(name=str, techs=NAMES)),
    "attachments": placed(name=str, attach_to=str, java_class=str, type=str, options=OPTIONS, kind=str),
    "owners": placed(territory=str, player=str),
    "placements": placed(unit=str, territory=str, quantity=int, owner=TEXT_OR_NONE, hits_taken=int, unit_damage=int),
    "held_units": HOLDINGS,
    "given_resources": HOLDINGS,
    "relationships": placed(first=str, second=str, type=str, round_value=int),
    "properties": placed(
        name=str, value=str, editable=bool, kind=TEXT_OR_NONE, minimum=NUMBER_OR_NONE, maximum=NUMBER_OR_NONE
    ),
}
RULEBOOK = {
    **dict.fromkeys(["summary", "authored_html", "currency"], str),
    **dict.fromkeys(["credits", "turn_order"], [str]),
    **dict.fromkeys(["notes", "orders"], {str: str}),
    "built_on": [tuple],
    "sides": {str: [str]},
    "entries": placed(
        **dict.fromkeys(["section", "label", "text", "status", "differs", "title"], str),
        **dict.fromkeys(["territories", "triggers", "conditions", "steps", "helpers"], [str]),
        owner=TEXT_OR_NONE,
        worth=int,
        actions=[tuple],
    ),
}
ART = {
    **dict.fromkeys(["source", "download", "sha256"], TEXT_OR_NONE),
    **dict.fromkeys(["player_like", "unit_like", "colours", "symbols", "labels"], {str: str}),
    **dict.fromkeys(["hidden_units", "hidden_terrain", "helper_territories"], [str]),
    "folders": [Path],
}
BOARD = {
    "figures": {str: {"form": str, "sea": bool, "rings": [[tuple]], "label": (tuple, NoneType), "at": POSITION}},
    "scenery": [{"kind": str, "outline": [tuple]}],
    "width": int,
    "height": int,
    "wrap_x": bool,
    "wrap_y": bool,
    "background": str,
    "fingerprint": str,
    "at": POSITION,
}
COMPILED_GAME = {
    **dict.fromkeys(["id", "map_name", "version", "engine", "xml_path"], str),
    "warnings": [FINDING],
    "game": GAME,
    "texts": dict.fromkeys(["objectives", "notifications", "politics", "actions", "tooltips"], {str: str}),
    "rulebook": RULEBOOK,
    "art": ART,
    "board": BOARD,
    "board_source": object,
    "sources": [Path],
}
SARIF_PLACE = {"artifactLocation": {"uri": str}, "region": {"startLine": int, "startColumn": int}}
SARIF_RESULT = {
    "ruleId": str,
    "ruleIndex": int,
    "level": str,
    "message": {"text": str},
    "locations": [{"physicalLocation": SARIF_PLACE}],
    "properties": {"effect": str, "engine": str},
}
SARIF_DRIVER = {"name": {"triplea-gen"}, "version": str, "rules": [{"id": str, "shortDescription": {"text": str}}]}
SARIF = {
    "$schema": str,
    "version": {"2.1.0"},
    "runs": [{"tool": {"driver": SARIF_DRIVER}, "columnKind": str, "results": [SARIF_RESULT]}],
}
MANIFEST = {
    **dict.fromkeys(["generator", "map", "file", "sha256"], str),
    "format": int,
    "size": int,
    "borrowed_art": bool,
    "release_notes": TEXT_OR_NONE,
    "contents": {str: str},
    "games": [
        {**dict.fromkeys(["id", "name", "version", "engine", "file"], str), "built_on": [{"name": str, "version": str}]}
    ],
}
TROUBLE = {"message": str, "round": int, "step": str, "cause": [str], "stack": str, "saved_game": TEXT_OR_NONE}
RESULTS = {
    "format": int,
    "summary": {
        "games": int,
        "exceptions": int,
        "never_fired": [str],
        "player_actions": [str],
        "repeated_seeds": [int],
        "outcomes": [{"outcome": str, "games": int, "rate": FIGURE, "low": FIGURE, "high": FIGURE}],
        "reached": [{"title": str, "kind": str, "games": int}],
        **dict.fromkeys(["mean_income", "mean_unit_value"], {str: [FIGURE]}),
    },
    "setting": {
        **dict.fromkeys(["name", "version", "digest", "ai", "currency"], str),
        "round_limit": int,
        "first_round": int,
        "sides": {str: [str]},
        "colours": {str: str},
        "rules": [{"title": str, "kind": str}],
    },
    "games": [
        {
            "seed": int,
            "engine": str,
            "seconds": FIGURE,
            "rounds": int,
            "winner": TEXT_OR_NONE,
            "income": {str: [int]},
            "unit_value": {str: [int]},
            "reached": {str: int},
            "exception": (dict, NoneType),
        }
    ],
}


def assert_shape(value, shape, where="it"):
    if isinstance(shape, set):
        assert value in shape, where
    elif isinstance(shape, list):
        assert isinstance(value, list), where
        for item in value:
            assert_shape(item, shape[0], f"{where}[]")
    elif isinstance(shape, dict):
        for name in value.keys() if str in shape else shape:
            inner = value[name] if isinstance(value, dict) else getattr(value, name)
            assert_shape(inner, shape[str if str in shape else name], f"{where}.{name}")
    else:
        assert isinstance(value, shape), where


@pytest.fixture(autouse=True)
def workshop(tmp_path, monkeypatch):
    """Each test works on copies, in a folder and a home of its own."""
    shutil.copytree(HERE / "variants", tmp_path, dirs_exist_ok=True)
    shutil.copytree(HERE / "stored", tmp_path / "stored")
    monkeypatch.chdir(tmp_path)
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path / "home"))
    monkeypatch.setenv("TRIPLEA_GEN_CACHE", str(tmp_path.parent / "release_1_cache"))
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.delenv("GITHUB_WORKSPACE", raising=False)
    Path("home").mkdir()
    write("broken.yaml", BROKEN)
    write("cheaper.yaml", CHEAPER)


@pytest.fixture
def address():
    """Where the working folder is served, on this machine only."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=Path.cwd())) as server:
        threading.Thread(target=server.serve_forever, kwargs={"poll_interval": 0.02}).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def run(words, *more, status=0):
    done = subprocess.run([*COMMAND, *words.split(), *more], capture_output=True, encoding="utf-8", timeout=600)
    assert done.returncode == status, done.stdout + done.stderr
    assert "Traceback" not in done.stderr
    return done.stdout


def read(path):
    return Path(path).read_text(encoding="utf-8")


def write(path, text):
    Path(path).write_text(text, encoding="utf-8")


def sha256(path):
    return hashlib.sha256(Path(path).read_bytes()).hexdigest()


def infantry_price(path):
    rules = api.load(path).game.production_rules
    return next(rule.costs[0].quantity for rule in rules if rule.results[0].name == "infantry")


# The Python API


def test_load_returns_the_model():
    compiled = api.load(path=Path("game"))
    assert isinstance(compiled, api.CompiledGame)
    for each in (compiled, api.load("child"), api.load("areas")):
        assert_shape(each, COMPILED_GAME)
    game = compiled.game
    assert all(getattr(game, name) for name, shape in GAME.items() if isinstance(shape, list))
    assert (compiled.id, compiled.map_name, compiled.version) == ("ford_war", "ford_war_map", "1.10")
    assert (compiled.engine, compiled.xml_path, game.name) == ("1.9", "map/games/ford_war.xml", "Ford War")
    stacks = [each for each in game.placements if each.territory == "Redhold" and each.unit == "infantry"]
    assert (stacks[0].owner, stacks[0].quantity) == ("Red", 3)
    assert set(game.sides()["West"]) == {"Red", "Colony", "Green"}
    assert (game.setting("Hard winters"), game.setting("No such option")) == ("false", None)
    tank = next(each for each in game.attachments if (each.attach_to, each.kind) == ("tank", "UnitAttachment"))
    assert tank.value("attack") == "3"


def test_load_takes_a_game_xml_and_a_shipped_name():
    assert [each.name for each in api.load(BASE_XML).game.players] == ["West", "East"]
    assert "Germany" in [each.name for each in api.load("classic").game.territories]


def test_check_returns_findings():
    finding = next(each for each in api.check(Path("broken.yaml"), "hexes") if each.severity == "error")
    assert isinstance(finding, api.Finding)
    assert_shape(finding, FINDING)
    assert (Path(finding.at.file).name, finding.at.line, finding.at.column) == ("broken.yaml", 4, 22)
    assert (finding.code, finding.effect) == ("bad-value", "invalid")
    for engine in (None, "1.9", "2.5", "current"):
        assert [each for each in api.check(BASE_XML, engine=engine) if each.severity == "error"] == []


def test_bad_input_and_bad_usage_raise():
    for call in (api.load, api.build, api.package, partial(api.diff, "hexes")):
        with pytest.raises(api.Failed) as failure:
            call("broken.yaml")
        assert 4 in [each.at.line for each in failure.value.findings]
        with pytest.raises(api.UsageError):
            call("missing.yaml")
    with pytest.raises(api.UsageError):
        api.check("missing.yaml")
    with pytest.raises(api.UsageError):
        api.check("hexes", engine="no such engine")


def test_diff_returns_differences():
    differences = api.diff(old="hexes", new=Path("cheaper.yaml"))
    assert_shape(differences, [DIFFERENCE])
    price = next(each for each in differences if each.section == "Prices")
    assert isinstance(price, api.Difference)
    assert price.change == "changed"
    assert api.diff("hexes", "hexes") == []


def test_build_and_package_return_what_they_wrote():
    assert api.build("hexes") == [Path("output/hex_duel")]
    assert Path("output/hex_duel/map/polygons.txt").is_file()
    assert api.build("hexes", Path("raw"), output="maps", art="none") == [Path("maps/hex_duel"), Path("maps/raw_duel")]
    assert api.package("hexes") == [Path("output/hex_duel.zip")]
    (archive,) = api.package("cheaper.yaml", output=Path("dist"), art="none", previous="output/hex_duel.zip")
    assert archive == Path("dist/hex_duel.zip")
    assert "infantry" in read("dist/hex_duel.release-notes.md")


# The commands


def test_version_help_and_bad_usage():
    assert re.match(r"triplea-gen \d+\.\d+", run("--version"))
    assert "--install-completion" in run("--help")
    run("check hexes --no-such-flag", status=2)
    run("check missing.yaml", status=2)
    run("test hexes --triplea missing", status=2)


def test_new():
    run("new river-war")
    run("new my-duel --from ./hexes")
    assert [each for each in api.check("river-war", "my-duel") if each.severity == "error"] == []
    assert infantry_price("my-duel") == 3


def test_build():
    run("build game areas")
    for name in ("map.yml", "map/games/ford_war.xml", "map/games/ford_war.notes.html", "map/polygons.txt"):
        assert Path("output/ford_war_map", name).is_file()
    assert re.search(r"units\.scale *= *0\.875", read("output/ford_war_map/map/map.properties"))
    run("build game -o borrowed --art output/ford_war_map")
    assert Path("borrowed/ford_war_map/map/polygons.txt").is_file()
    run("build hexes broken.yaml --output nothing --art none", status=1)
    assert not Path("nothing/hex_duel").exists()


def test_art_and_bases_that_are_installed_or_downloaded(address):
    api.package("hexes")
    run("install output/hex_duel.zip")
    assert Path("home/triplea/downloadedMaps/hex_duel/map.yml").is_file()
    art = f"source: hex_duel\n  download: {address}/output/hex_duel.zip\n  sha256: {sha256('output/hex_duel.zip')}"
    write("guest.yaml", f"name: Guest\nextends: installed:hex_duel/hex_duel\nart:\n  {art}\n")
    for source in ("installed", "download"):
        run(f"build guest.yaml --art {source} -o {source}")
        assert Path(source, "guest/map/polygons.txt").is_file()


def test_check():
    report = json.loads(run("check broken.yaml hexes --format json", status=1))
    assert_shape(report, {"findings": [POSITION | VERDICT]})
    assert ("broken.yaml", 4) in [(each["file"], each["line"]) for each in report["findings"]]
    sarif = json.loads(run("check broken.yaml --format sarif --engine 2.5", status=1))
    assert_shape(sarif, SARIF)
    assert "bad-value" in [each["ruleId"] for each in sarif["runs"][0]["results"]]
    assert "::error file=broken.yaml,line=4," in run("check broken.yaml --format github --engine 1.9", status=1)
    attack = '<option name="attack" value="1"/>'
    write("twice.xml", read(BASE_XML).replace(attack, attack + attack.replace("1", "2")))
    assert "twice.xml:" in run("check twice.xml --format text --engine current")
    run("check twice.xml --strict", status=1)


def test_preview():
    run("preview hexes -o page.html --art drawn --open")
    api.build("hexes")
    run("preview output/hex_duel --output map.html --game hex_duel")
    assert "Camp" in read("page.html") and "Camp" in read("map.html")
    with subprocess.Popen([*COMMAND, "preview", "hexes", "--port", "0", "--no-open"], stdout=subprocess.PIPE) as server:
        try:
            served_at = re.search(rb"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0].decode()
            with urllib.request.urlopen(served_at, timeout=60) as page:
                assert b"Hex Duel" in page.read()
        finally:
            server.terminate()


def test_list_and_explain():
    shipped = json.loads(run("list --format json"))
    assert_shape(shipped, {"variants": {str: str}})
    assert shipped["variants"].keys() >= {
        *("classic", "every-man-for-himself", "global-1940", "grasshopper-3g40"),
        *("invasion-america-mini", "siredblood", "tomorrow-the-world"),
    }
    kinds = ["players", "sides", "territories", "regions", "units", "steps", "technologies", "relationships", "rules"]
    names = json.loads(run("list game --format json"))
    assert_shape(names, dict.fromkeys(kinds, {str: str}))
    assert all(names[kind] for kind in kinds)
    assert "Heartland" in run("list game regions --format text")
    assert "forces.yaml:" in run("explain child setup Red")


def test_import_and_diff():
    run(f"import {BASE_XML} -o short")
    run(f"import {BASE_XML} --output long")
    assert run(f"diff {BASE_XML} short --exit-code --format text") == ""
    assert "infantry" in run("diff hexes cheaper.yaml --format markdown")
    report = json.loads(run("diff hexes cheaper.yaml --format json --exit-code", status=1))
    assert_shape(report, {"differences": [DIFFERENCE]})
    assert "Prices" in [each["section"] for each in report["differences"]]


def test_package():
    run("package cheaper.yaml --output dist --art drawn --previous stored/package")
    manifest = json.loads(read("dist/hex_duel.manifest.json"))
    assert_shape(manifest, MANIFEST)
    assert manifest["games"][0]["built_on"][0]["version"] == "1.0.0"
    assert read("dist/hex_duel.zip.sha256").split() == [manifest["sha256"], "hex_duel.zip"]
    assert manifest["sha256"] == sha256("dist/hex_duel.zip")
    with zipfile.ZipFile("dist/hex_duel.zip") as archive:
        assert (
            hashlib.sha256(archive.read("games/hex_duel.xml")).hexdigest() == manifest["contents"]["games/hex_duel.xml"]
        )
    assert "infantry" in read(Path("dist", manifest["release_notes"]))


def test_site_and_publish(monkeypatch):
    def git(words):
        return subprocess.run(["git", *words.split()], capture_output=True, encoding="utf-8", check=True).stdout

    run("site cheaper.yaml --output page --art drawn --previous stored/package/hex_duel.zip --title Duels")
    assert "Duels" in read("page/index.html")
    run("site hexes -o site")
    for role in ("AUTHOR", "COMMITTER"):
        monkeypatch.setenv(f"GIT_{role}_NAME", "Maker")
        monkeypatch.setenv(f"GIT_{role}_EMAIL", "maker@example.invalid")
    for words in ("init --bare -b main far.git", "init -b main", "commit --allow-empty -m Start"):
        git(words)
    for words in ("remote add origin far.git", "remote add mirror far.git", "push origin main"):
        git(words)
    run("publish hexes --art drawn --remote mirror --branch maps")
    run("publish --site site")
    assert "map.yml" in git("--git-dir far.git ls-tree --name-only maps").split()
    assert "index.html" in git("--git-dir far.git ls-tree --name-only gh-pages").split()


def test_install(address):
    Path("maps/hex_duel").mkdir(parents=True)
    write("maps/hex_duel/mine.txt", "Somebody's own map.")
    refusal = subprocess.run([*COMMAND, "install", "hexes", "--maps-folder", "maps"], capture_output=True)
    assert refusal.returncode in (1, 2) and Path("maps/hex_duel/mine.txt").is_file()
    run("install hexes --art drawn --maps-folder maps --force")
    assert Path("maps/hex_duel/map/games/hex_duel.xml").is_file()
    run("install --undo hex_duel --maps-folder maps")
    assert Path("maps/hex_duel/mine.txt").is_file()
    archive = "stored/package/hex_duel.zip"
    run(f"install {archive} --maps-folder web --sha256 {'0' * 64}", status=1)
    run(f"install {address}/{archive} --maps-folder web --sha256 {sha256(archive)}")
    assert infantry_price("web/hex_duel/map/games/hex_duel.xml") == 3


def test_the_rule_tests_pass(engine_flags):
    run("test game child hexes areas raw --jobs 1 --timeout 120 --junit-xml all.xml --verbose", *engine_flags)
    report = ElementTree.parse("all.xml").getroot()
    assert (report.get("failures"), report.get("errors")) == ("0", "0")
    assert int(report.get("tests")) >= 59 and report.find(".//skipped") is None
    assert {"classname", "name", "file", "line", "time"} <= report.find("testsuite/testcase").attrib.keys()


def test_coverage_and_failing_rule_tests(engine_flags):
    run("test hexes --require-coverage --inherited -j 1 -v", *engine_flags)
    write("hexes/tests/more.yaml", "Wrong: {expect: {money: {North: 7}}}\nLeft out: {expect: {winner: none}}\n")
    run("test hexes/tests/more.yaml -k Wrong --junit one.xml", *engine_flags, status=1)
    (case,) = ElementTree.parse("one.xml").iter("testcase")
    assert case.get("name") == "Wrong" and case.find("failure") is not None


def test_playtest(engine_flags):
    run("playtest hexes --games 2 --rounds 2 --jobs 1 --seed 7 --ai easy --timeout 900", *engine_flags)
    results = json.loads(read("output/playtests/hex_duel/results.json"))
    assert_shape(results, RESULTS)
    assert [game["seed"] for game in results["games"]] == [7, 8]
    assert "Hex Duel" in read("output/playtests/hex_duel/report.html")
    run("playtest hexes --games 1 -j 1 --ai hard --timeout 0.001 -o hung", *engine_flags, status=1)
    assert_shape(json.loads(read("hung/results.json")), {"games": [{"exception": TROUBLE}]})


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot send Ctrl-C to one process")
def test_an_interrupted_playtest_keeps_its_games(engine_flags):
    words = "playtest hexes --games 10000 --rounds 1 -j 1 --ai fast --output cut"
    hear_ctrl_c = partial(signal.signal, signal.SIGINT, signal.default_int_handler)  # A background job ignores it.
    with subprocess.Popen(
        [*COMMAND, *words.split(), *engine_flags], stderr=subprocess.PIPE, preexec_fn=hear_ctrl_c
    ) as it:
        try:
            assert any(b"seed 2" in line for line in it.stderr)
            it.send_signal(signal.SIGINT)
            it.communicate(timeout=120)
        finally:
            it.kill()
    assert it.returncode == 130
    assert json.loads(read("cut/results.json"))["games"]


def test_the_action_keeps_its_inputs_and_outputs():
    action = yaml.load(read(HERE.parents[2] / "action.yml"), yaml.BaseLoader)
    defaults = {"path": ".", "art": "drawn", "strict": "false", "output": "dist", "token": "${{ github.token }}"}
    defaults |= {"release": "true", "pages": "true", "commit-map": "false"}
    assert {name: action["inputs"][name]["default"] for name in defaults} == defaults
    for name in (*defaults, "triplea", "java"):
        assert f"inputs.{name}" in str(action["runs"])
    assert all(each.get("required") != "true" for each in action["inputs"].values())
    assert action["outputs"]["site"]["value"]


# What release 1 stored


def test_stored_imports_are_still_their_originals():
    assert api.diff(BASE_XML, "stored/import_of_base") == []
    assert api.diff("stored/built/hex_duel/map/games/hex_duel.xml", "stored/import_of_hexes") == []
    assert len(api.build("stored/import_of_base", "stored/import_of_hexes", art="none")) == 2


def test_a_stored_build_is_built_over():
    write("stored/built/hex_duel/mine.txt", "Kept.")
    api.build("cheaper.yaml", output="stored/built", art="none")
    assert infantry_price("stored/built/hex_duel/map/games/hex_duel.xml") == 2
    assert read("stored/built/hex_duel/mine.txt") == "Kept."


def test_a_stored_package_is_packed_over():
    run("package cheaper.yaml -o stored/package --art none")
    assert json.loads(read("stored/package/hex_duel.manifest.json"))["games"][0]["version"] == "1.1.0"


def test_a_stored_install_is_replaced_and_put_back():
    maps = "stored/installed/downloadedMaps"
    Path(f"{maps}-replaced/hex_duel/1").mkdir(parents=True)  # Release 1 left this too, but git keeps no empty folder.
    run(f"install cheaper.yaml --maps-folder {maps}")
    assert infantry_price(f"{maps}/hex_duel/map/games/hex_duel.xml") == 2
    run(f"install --undo hex_duel --maps-folder {maps}")
    assert infantry_price(f"{maps}/hex_duel/map/games/hex_duel.xml") == 3
    run(f"install --undo hex_duel --maps-folder {maps}")
    assert not Path(maps, "hex_duel").exists()


def test_stored_playtests_merge():
    run("playtest --merge stored/playtests -o merged", status=1)  # One of the two games hung.
    results = json.loads(read("merged/results.json"))
    assert_shape(results, RESULTS)
    assert_shape(results["summary"]["reached"][0], dict.fromkeys(["earliest", "median", "latest"], FIGURE))
    for name, game in zip(("played", "hung"), results["games"], strict=True):
        (stored,) = json.loads(read(f"stored/playtests/{name}/results.json"))["games"]
        trouble = stored.pop("exception") or {}
        assert stored.items() <= game.items()
        assert trouble.items() <= (game["exception"] or {}).items()
