import pytest

CLEAN = """\
summary: "Café: a trial"
units:
  armour: {cost: 4, attack: 4}
territories:
  Château-Fort: {value: 1}
borders:
  Ruby:
    - Château-Fort
setup:
  Red:
    Ruby: 3 infantry, 1 armour
    Château-Fort: 1 infantry
  Blue:
    7 Sea Zone: 2 cruiser
"""
SETUP = CLEAN[CLEAN.index("setup:") :]

SAVED = {
    "byte-order mark": CLEAN.encode("utf-8-sig"),
    "UTF-16": CLEAN.encode("utf-16"),
    "UTF-16 with no mark": CLEAN.encode("utf-16-be"),
    "Windows-1252": CLEAN.encode("cp1252"),
    "CRLF": CLEAN.replace("\n", "\r\n").encode(),
    "CR": CLEAN.replace("\n", "\r").encode(),
    "tabs": CLEAN.replace("  ", "\t").replace("Ruby: 3", "Ruby:\t3").encode(),
    "non-breaking spaces": CLEAN.replace(" ", "\u00a0").encode(),
    "curly quotes": CLEAN.replace('"Café: a trial"', "“Café: a trial”").replace("Red:", "‘Red’:").encode(),
    "long dashes": CLEAN.replace("- Château-Fort", "– Château-Fort").replace("-Fort: 1 inf", "—Fort: 1 inf").encode(),
    "trailing commas": CLEAN.replace("4}", "4,}").replace("1 armour", "1 armour,").encode(),
    "any letter case": (
        CLEAN.replace(SETUP, SETUP.upper()).replace("units:", "Units:").replace("cost", "COST")
    ).encode(),
    "anchors and merge keys": CLEAN.replace(
        "{cost: 4, attack: 4}", "{<<: &a {cost: 9, attack: 4}, cost: &n 4}"
    ).encode(),
}

SHEETS = {
    "pasted.txt": "SET-UP\n\nRED\nStarting income: 10 IPCs\nRuby: 3 Infantry, 1 Tank,\n"
    "Chateau Fort – Infantry\n\nBlue:\nSea Zone 7: 2 Cruisers\n",
    "lines.csv": 'My set-up,,\n,,\nPlayer,Territory,Units\nRed,Ruby,"3 inf, 1 tank"\n,Château-Fort,1 inf\n\n'
    "Blue,SZ 7,2 cruisers\n",
    "counts.csv": "sep=;\nPower;Territory;Unit;Count\nRed;Ruby;infantry;3\nRed;Ruby;tank;1\nRed;Château-Fort;inf;1\n"
    ";;;\nBlue;7 Sea Zone;cruiser;2\n",
    "grid.csv": "Set-up, 1940\nPlayer;Territory;Infantry;Tanks;Cruisers\nRed;Ruby;3;1;\nRed;Château-Fort;1;0;\n"
    "Blue;Sea Zone 7;;;2\n",
    "formatted.csv": "Player;Territory;Infantry;Tanks;Cruisers\nRed;Ruby;3,00;1.0;-\nRed;Château-Fort;1;0,00;–\n"
    "Blue;Sea Zone 7;-;-;2\n",
    "bare.csv": "Red,Ruby,3 inf,1 tank\nRed,Château-Fort,1 inf\nBlue,Sea Zone 7,2 cruisers\n",
}


def meaning(compiled):
    return compiled.game, compiled.rulebook.summary


@pytest.fixture
def clean(compile_yaml):
    return meaning(compile_yaml("include: [./part.yml]", part_yml=CLEAN.encode()))


@pytest.mark.parametrize("how", SAVED)
def test_a_file_as_people_save_it_gives_the_same_game(compile_yaml, clean, how):
    assert meaning(compile_yaml("include: [./part.yml]", part_yml=SAVED[how])) == clean


@pytest.mark.parametrize("name", SHEETS)
def test_a_set_up_from_a_sheet_gives_the_same_game(compile_yaml, clean, name):
    variant = CLEAN.replace(SETUP, f"include: ./{name}")
    assert meaning(compile_yaml(variant, **{name: SHEETS[name].encode("cp1252")})) == clean


def test_a_set_up_pasted_into_the_variant_gives_the_same_game(compile_yaml, clean):
    pasted = "setup:\n  Red: |\n    Ruby: 3 Infantry, Tank\n    Château-Fort: Infantry\n  Blue:\n    SZ 7: 2 Cruisers"
    assert meaning(compile_yaml(CLEAN.replace(SETUP, pasted))) == clean


def test_curly_quotes_inside_a_sentence_are_kept(compile_yaml):
    sentence = "They said, “no”, and left – for good."
    assert compile_yaml(f"summary: {sentence}").rulebook.summary == sentence


@pytest.mark.parametrize(
    ("name", "content", "line", "words"),
    [
        ("part.yaml", b"setup:\n  Red:\n\tRuby: 1 inf\n", 3, "indented with a tab"),
        ("part.yaml", "summary: é\nnotes: {a: ".encode() + b"\xe9}", 2, "not all in one encoding"),
        ("part.yaml", b"PK\x03\x04\x14\x00", 1, "control character"),
        ("part.csv", b"Player,Territory,Units\nRed,Ruby,1 inf\nRed,Rubby,1 inf\n", 3, "no territory 'Rubby'"),
        ("part.txt", b"Red\nRuby: 1 inf\nRust 2 inf\n", 3, "cannot read"),
        ("part.csv", b"Player,Territory,Unit,Count\nRed,Ruby,inf,about 2\n", 2, "no count of units"),
        ("part.csv", b"Player;Territory;inf\nRed;Ruby;1,5\n", 2, "no count of units"),
        ("part.csv", b"Player,Territory,Unit,Count\nRed,Ruby,inf,\n", 2, "no count of inf"),
        ("part.txt", b"Red has Ruby\nBlue has Navy\n", 1, "no line with units"),
        ("part.csv", b"Set-up\n\nPlayer,Territory,Units\n", 1, "no line with units"),
    ],
)
def test_what_is_in_doubt_is_reported_by_its_cause(errors_of, name, content, line, words):
    (error,) = errors_of(f"include: ./{name}", **{name: content})
    assert error.at.file.endswith(name)
    assert error.at.line == line
    assert words in error.message


def test_a_folder_with_spaces_and_accents_builds_in_an_ascii_locale(cli, tmp_path):
    folder = tmp_path / "ma variante été"
    folder.mkdir()
    (folder / "Variant.YML").write_text("name: 世界大戦\nid: war\nextends: Global 1940\n", encoding="utf-8")
    locale = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    result = cli("build", folder, "--art", "none", "-o", folder / "out", env=locale)
    assert result.returncode == 0, result.stdout + result.stderr
    assert 'name="世界大戦"' in (folder / "out/war/map/games/war.xml").read_text(encoding="utf-8")
