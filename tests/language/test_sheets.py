"""Set-ups from sheets: each cell is used, known to be no set-up, or reported."""

import io
import zipfile
from collections import Counter

import openpyxl
import pytest

BASE = """\
name: Base
territories:
  Rome: {value: 5, owner: Red}
  Milan: {value: 2, owner: Red}
  Paris: {value: 6, owner: Blue}
  Money Island: {value: 1, owner: Blue}
borders: {Milan: [Rome, Paris], Paris: Money Island}
players:
  Red: {side: Axis, capital: Rome}
  Blue: {side: Allies, capital: Paris}
units:
  infantry: {attack: 1, defense: 2, move: 1, cost: 3}
  tank: {attack: 3, defense: 3, move: 2, cost: 6}
setup:
  Red: {Milan: 9 infantry}
"""
MILAN_KEPT = {"Red Milan infantry": 9}
BOTH = {"Red Rome infantry": 3, "Red Rome tank": 2, "Blue Paris tank": 5, **MILAN_KEPT}
GRID = "Player,Territory,infantry,tank\nRed,Rome,3,2\nBlue,Paris,,5\n"

SAME = {
    "count headed #.csv": "Player,Territory,Unit,#\nRed,Rome,infantry,3\n,,tank,2\nBlue,Paris,tank,5\n",
    "count headed units.csv": "Player,Territory,Type,Units\nRed,Rome,infantry,3\n,,tank,2\nBlue,Paris,tank,5\n",
    "count first.csv": "Player,Territory,No.,Unit\nRed,Rome,3,infantry\n,,2,tank\nBlue,Paris,5,tank\n,,10,\n",
    "row numbers.csv": '#,Player,Territory,Units\n1,Red,Rome,"3 inf, 2 tank"\n2,Blue,Paris,5 tank\n',
    "pairs.csv": "Player,Territory,Unit,Count,Unit,Count\nRed,Rome,inf,3,tank,2\nBlue,Paris,tank,5,,\n",
    "two unit columns.csv": "Player,Territory,Units,Units\nRed,Rome,3 inf,2 tank\nBlue,Paris,,5 tank\n",
    "spilled.csv": "Player,Territory,Units,,\nRed,Rome,3 infantry,2 tank,\nBlue,Paris,5 tank,,\n",
    "notes.csv": 'Player,Territory,Units,Notes\nRed,Rome,"3 inf, 2 tank",was 4 tanks\nBlue,Paris,5 tank,\n',
    "totals.csv": GRID + ",,3,7\n",
    "labelled totals.csv": GRID + "Total,,30,70\n",
    "totals as territory.csv": GRID + ",Grand total,3,7\n",
    "subtotals.csv": "Player,Territory,infantry,tank\nRed,Rome,3,2\nRed,,3,2\nBlue,Paris,,5\nBlue total,,0,5\n,,3,7\n",
    "totals by player.csv": GRID + "Red,,3,2\nBlue,,0,5\n",
    "totals column.csv": "Player,Territory,infantry,tank,Total\nRed,Rome,3,2,5\nBlue,Paris,,5,5\n",
    "continued.csv": "Player,Territory,infantry,tank\nRed,Rome,3,\n,,,2\nBlue,Paris,,5\n",
    "side by side.csv": "Player,Territory,Units,,Player,Territory,Units\nRed,Rome,3 inf,,Blue,Paris,5 tank\n,,2 tank\n",
    "side by side under names.csv": "Red,,,Blue\nTerritory,inf,tank,Territory,tank\nRome,3,2,Paris,5\n",
    "stacked.csv": "Red\nTerritory,inf,tank\nRome,3,2\n\nBlue\nTerritory,tank,inf\nParis,5,0\n",
    "no headings.csv": "Red\nRome,3 inf,2 tank\nBlue\nParis,5 tank\n",
    "bare counts.csv": "Red,Rome,infantry,3\n,,tank,2\nBlue,Paris,tank,5\n",
    "bare counts first.csv": "Red,Rome,3,infantry\n,,2,tank\nBlue,Paris,5,tank\n",
    "commas.txt": GRID,
    "title like headings.txt": "Player, territory, units\nRed: 10 IPCs\nRome: 3 inf, 2 tank\nBlue\nParis: 5 tanks\n",
    "markdown table.txt": "| Player | Territory | inf | tank |\n|:--|--|--|--|\n|Red|Rome|3|2|\n|Blue|Paris||5|",
    "wrapped.txt": "RED (10 IPCs)\nRome: 3 inf,\n  2 tank,\nBlue (5 IPCs):\nParis: 5 tanks\n",
    "listed.txt": "Red\nRome:\n- 3 inf\n- 2 tank\n\nBlue\nParis:\n5 tanks\n",
    "saved as text.txt": GRID.replace(",", "\t"),
    "markdown.txt": "# Set-up\n## Red\n- Rome: 3 inf, 2 tank\n# Milan: 1 tank\n## Blue ##\n- **Paris**: 5 tanks\n",
    "mixed headings.txt": "Red\n===\nRome: 3 inf, 2 tank\n# Blue\nParis: 5 tanks\n",
    "forum.txt": "[b]Red[/b]\nRome: 3 inf, 2 tank\n**Blue:** 10 IPCs\nParis: 5 tanks\n",
}


@pytest.fixture
def set_up(compile_yaml, tmp_path):
    """The units that a sheet leaves on the board, and its warnings."""
    (tmp_path / "base.yaml").write_text(BASE, encoding="utf-8")

    def run(name, content):
        compiled = compile_yaml(f"include: './{name}'", base=tmp_path / "base.yaml", **{name: content})
        units = Counter()
        for each in compiled.game.placements:
            units[f"{each.owner} {each.territory} {each.unit}"] += each.quantity
        return +units, [warning for warning in compiled.warnings if name in warning.at.file]

    return run


@pytest.fixture
def error_in(errors_of, tmp_path):
    (tmp_path / "base.yaml").write_text(BASE, encoding="utf-8")
    return lambda name, content: errors_of(f"include: ./{name}", base=tmp_path / "base.yaml", **{name: content})[0]


@pytest.mark.parametrize("name", SAME)
def test_every_layout_gives_the_same_units(set_up, name):
    assert set_up(name, SAME[name]) == (BOTH, [])


@pytest.mark.parametrize("zeros", ["0,0", "-,", ",0.00"])
def test_a_row_of_zeros_empties_the_territory(set_up, zeros):
    assert set_up("s.csv", f"Player,Territory,inf,tank\nRed,Rome,3,0\nRed,Milan,{zeros}\n") == (
        {"Red Rome infantry": 3},
        [],
    )


def test_a_territory_may_start_like_a_line_about_income(set_up):
    assert set_up("s.txt", "Blue\nMoney: 12\nMoney Island: 2 tanks\n")[0]["Blue Money Island tank"] == 2


@pytest.mark.parametrize(
    ("name", "content", "line", "words"),
    [
        ("s.csv", "Player,Territory,Unit,Pieces\nRed,Rome,infantry,3\n", 2, "may be a count"),
        ("s.csv", "Player,Territory,inf\nRed,Rome,3,4\n", 2, "no heading"),
        ("s.csv", "Player,Territory,Units,Armour\nRed,Rome,3 inf,2 tanks\n", 2, "names units"),
        ("s.csv", "Player,Territory,Count\nRed,Rome,3\n", 2, "counts no unit"),
        ("s.csv", "Player,Territory,Unit,Count,Qty\nRed,Rome,inf,3,4\n", 1, "which count"),
        ("s.csv", "Player,Territory,Unit,Count\nRed,Rome,inf,3,tank,2\n", 2, "names units"),
        ("s.csv", 'Player,Territory,Unit,Count\nRed,Rome,"inf, tank",\n', 2, "no count"),
        ("s.csv", GRID + ",,3,8\n", 4, "totals that do not add up"),
        ("s.csv", "Red,Milan,2 tank\nPlayer,Territory,Units\nRed,Rome,3 inf\n", 1, "above its table's headings"),
        ("s.txt", "Rome tank\nRed\nMilan: 1 inf\n", 1, "cannot read"),
        ("s.txt", "Red\nRome: 1 inf\nIncome: 10, Milan: 2 tanks\n", 3, "no territory"),
        ("s.txt", "Red\nRome:\nMilan: 2 tanks\n", 2, "has no units"),
        ("s.txt", "Red\nMilan: 2 tanks\nRome:\n", 3, "has no units"),
        ("s.txt", "Red\nRome: 1 inf\n2 tanks\n", 3, "cannot read"),
        ("s.txt", "Red\nRome: 1 inf,\nBlue\n2 tanks\n", 4, "cannot read"),
        ("s.txt", "Red\nRome: 2 infantry 1 tank\n", 2, "more than one count"),
        ("s.xls", b"\xd0\xcf", 1, ".xls file"),
        ("s.xlsx", b"Player,Territory", 1, "not a whole Excel workbook"),
    ],
)
def test_a_cell_that_could_change_the_set_up_is_an_error(error_in, name, content, line, words):
    error = error_in(name, content)
    assert (error.at.line, words in error.message) == (line, True), error


@pytest.mark.parametrize(
    ("name", "content", "line", "words"),
    [
        ("s.csv", "Player,Territory,Units,Front\nRed,Rome,3 inf,south\nRed,Milan,1 inf,north\n", 2, "'Front'"),
        ("s.csv", "Player,Territory,inf\nRed,Rome,3\nRed,Milan,\n", 3, "Milan stays as it is"),
        ("s.csv", GRID + "Plus 2 tanks in Milan,,,\n", 4, "not placed"),
        ("s.csv", "Red also gets 2 tanks\n" + GRID, 1, "not placed"),
        ("s.txt", "Red\nRome: 3 inf\n# Blue forces\nParis: 5 tanks\n", 3, "go to Red"),
        ("s.txt", "# Red\nRome: 3 inf\n# France\nParis: 5 tanks\n", 3, "go to Red"),
        ("s.csv", "Red\nTerritory,inf\nRome,3\nFrance\nTerritory,inf\nParis,5\n", 4, "go to Red"),
    ],
)
def test_what_is_passed_over_is_said(set_up, name, content, line, words):
    (warning,) = set_up(name, content)[1]
    assert (warning.code, warning.at.line, words in warning.message) == ("passed-over", line, True), warning


@pytest.mark.parametrize(
    ("name", "content", "line", "words"),
    [
        ("s.csv", GRID + "Red,Rome,1,\n", 4, "gets both"),
        ("s.csv", "Player,Territory,inf,infantry\nRed,Rome,3,2\n", 2, "gets both"),
        ("s.csv", GRID + "#Red,Milan,1,1\n", 4, "no comments"),
        ("s.txt", "Red\nRome: infantry, tanks\n", 2, "'tanks' has no count"),
    ],
)
def test_a_row_that_may_mean_something_else_is_said(set_up, name, content, line, words):
    (warning,) = set_up(name, content)[1]
    assert (warning.code, warning.at.line, words in warning.message) == ("doubtful-row", line, True), warning


def test_cells_copied_from_a_spreadsheet_may_be_pasted_into_the_variant(compile_yaml, errors_of, tmp_path):
    (base := tmp_path / "base.yaml").write_text(BASE, encoding="utf-8")
    block = "setup: |\n  Player\tTerritory\tinfantry\ttank\n  Red\tRome\t\t3\n  \tMilan\t4\t\n"
    placements = compile_yaml(block, base=base).game.placements
    assert {(each.territory, each.unit, each.quantity) for each in placements} == {
        ("Rome", "tank", 3),
        ("Milan", "infantry", 4),
    }
    assert [error.at.line for error in errors_of(block.replace("4", "x"), base=base)] == [6]


def test_a_sheet_named_under_setup_is_pointed_to_include(errors_of):
    (error,) = errors_of("setup: units.xlsx")
    assert "include: units.xlsx" in error.hint


def test_a_total_of_one_row_is_skipped_with_a_doubt(set_up):
    units, (warning,) = set_up("s.csv", "Player,Territory,inf\nRed,Rome,3\n,,3\n")
    assert (units["Red Rome infantry"], warning.code, warning.at.line) == (3, "doubtful-row", 3)


def test_one_players_block_cannot_hold_anothers_units(errors_of):
    (error,) = errors_of("setup:\n  Red: |\n    Ruby: 1 inf\n    Blue\n    SZ 7: 1 cruiser")
    assert (error.at.line, "another player's part" in error.message) == (6, True)


def workbook(hidden=(), **tabs):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in tabs.items():
        tab = book.create_sheet(title)
        tab.sheet_state = "hidden" if title in hidden else "visible"
        for row in rows:
            tab.append(row)
    book.save(content := io.BytesIO())
    return content.getvalue()


def test_a_workbook_is_read_like_its_csv(set_up):
    rows = [
        ["My set-up"],
        [],
        ["Player", "Territory", "infantry", "tank"],
        ["Red", "Rome", 3, 2.0],
        ["Blue", "Paris", None, 5],
    ]
    assert set_up("s.xlsx", workbook(Sheet1=rows)) == (BOTH, [])


def test_every_tab_is_read_or_said_to_be_left_out(set_up):
    header = ["Territory", "Units"]
    red, blue, old = [header, ["Rome", "3 inf, 2 tank"]], [header, ["Paris", "5 tank"]], [header, ["Rome", "9 inf"]]
    units, warnings = set_up("s.xlsx", workbook(["Old"], Red=red, Blue=blue, Old=old, About=[["By me"]], Empty=[]))
    assert units == BOTH
    assert [warning.at.file.rpartition("[")[2] for warning in warnings] == ["About]", "Old]"]


def laid_out(merged=(), rows=(), columns=()):
    book = openpyxl.Workbook()
    tab = book.active
    tab.append(["Player", "Territory", "infantry", "tank", "Income"])
    for row in (["Red", "Rome", 3, 2, 7], [None, "Milan", 9], ["Blue", "Paris", None, 5, 7]):
        tab.append(row)
    for cells in merged:
        tab.merge_cells(cells)
    for dimension in [*(tab.row_dimensions[row] for row in rows), *(tab.column_dimensions[each] for each in columns)]:
        dimension.hidden = True
    book.save(content := io.BytesIO())
    return content.getvalue()


@pytest.mark.parametrize(
    ("layout", "said"),
    [
        ({"merged": ["D2:D3"]}, [(2, 4, "'2' is merged over 2 rows, but counts only for the first")]),
        ({"merged": ["C3:D3"]}, [(3, 3, "'9' is merged over 2 columns, but counts only for the first")]),
        ({"rows": [4]}, [(4, 4, "this row is hidden, but its units are placed in Paris")]),
        ({"columns": "D"}, [(2, 4, "this column is hidden, but its units are placed")]),
        ({"merged": ["A2:A3", "E2:E3"], "columns": "E", "rows": [9]}, []),
    ],
)
def test_units_in_merged_or_hidden_cells_are_said(set_up, layout, said):
    units, warnings = set_up("s.xlsx", laid_out(**layout))
    assert units == BOTH
    assert [(each.at.line, each.at.column, each.message) for each in warnings] == said


def test_a_formula_counts_as_its_result_and_is_an_error_without_one(set_up, error_in):
    bare = workbook(Sheet1=[["Player", "Territory", "tank"], ["Red", "Rome", "=1+3"]])
    error = error_in("s.xlsx", bare)
    assert (error.at.line, error.at.column, "formula" in error.message) == (2, 3, True)
    with zipfile.ZipFile(io.BytesIO(bare)) as old, zipfile.ZipFile(saved := io.BytesIO(), "w") as new:
        for name in old.namelist():
            new.writestr(name, old.read(name).replace(b"<v></v>", b"<v>4</v>").replace(b"<v/>", b"<v>4</v>"))
    assert set_up("s.xlsx", saved.getvalue())[0]["Red Rome tank"] == 4


@pytest.mark.parametrize(
    "path", [r"C:\Users\me\a.yaml", r".\maps\a.yaml", r".\new\tanks.yaml", r"..\base", r"my\tanks.yaml"]
)
def test_a_windows_path_in_double_quotes_is_told_why_it_fails(errors_of, path):
    (error,) = errors_of(f'include: "{path}"')
    assert (error.at.line, "Windows path" in error.hint) == (3, True)


def test_an_include_that_notepad_renamed_is_told_so(errors_of, compile_yaml):
    (error,) = errors_of("include: ./part.yaml", part_yaml_txt="summary: Mine")
    assert "Rename part.yaml.txt to part.yaml" in error.hint
    assert compile_yaml("include: ./part.yaml.txt").rulebook.summary == "Mine"


@pytest.mark.parametrize("command", ["build", "check"])
@pytest.mark.parametrize("argument", ["mine", "mine/variant.yaml", "."])
def test_a_variant_that_notepad_renamed_is_told_so(cli, tmp_path, command, argument):
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine" / "variant.yaml.txt").write_text(BASE, encoding="utf-8")
    result = cli(command, argument, cwd=tmp_path)
    assert (result.returncode, "Rename variant.yaml.txt to variant.yaml" in result.stderr) == (2, True)


def test_a_test_file_that_notepad_renamed_is_told_so(installation, cli, tmp_path):
    (tmp_path / "tests").mkdir()
    (tmp_path / "variant.yaml").write_text(BASE, encoding="utf-8")
    (tmp_path / "tests" / "t.yaml.txt").write_text("Rich: {expect: {money: {Red: 99}}}", encoding="utf-8")
    result = cli("test", tmp_path)
    assert (result.returncode, "Rename t.yaml.txt to t.yaml" in result.stdout) == (1, True)
