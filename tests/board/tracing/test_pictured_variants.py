"""Variants whose board is a picture or a polygons.txt, from the YAML to the built files."""

import os
import subprocess
import sys

import pytest
import shapely
from PIL import Image, ImageDraw, ImageFont

from fixtures._pictures import SEA, SIZE, coast
from fixtures.release import edit, run_in_process
from triplea_gen.art import art_files
from triplea_gen.art.positions import read_points
from triplea_gen.board.point_files import board_lines
from triplea_gen.diagnostics.findings import Failed
from triplea_gen.pipeline import compile_variant

BORDERS = [
    *("North Sea/South Sea", "North Sea/Northland", "Midland/North Sea", "Midland/South Sea", "South Sea/Southland"),
    *("Midland/Northland", "Midland/Southland", "Isle/South Sea"),
]
POLYGONS = """\
West Sea Zone < (0,0) (300,0) (300,400) (0,400) >
Isle < (100,100) (200,100) (200,200) (100,200) >  < (50,300) (60,300) (70,300) >
North < (302,0) (600,0) (600,230) (302,230) >
South < (302,200) (600,200) (600,400) (302,400) >
Enclave < (450,50) (550,50) (550,150) (450,150) >
"""


def borders(path):
    return {"/".join(sorted((each.first, each.second))) for each in compile_variant(path).game.connections}


def errors(path):
    with pytest.raises(Failed) as failure:
        compile_variant(path)
    return [each for each in failure.value.findings if each.severity == "error"]


def line_of(finding):
    with open(finding.at.file, encoding="utf-8") as file:  # noqa: PTH123
        return file.readlines()[finding.at.line - 1].strip()


def built(path):
    return {name.removeprefix("map/"): data for name, data in art_files([compile_variant(path)], "drawn")[0].items()}


def covering(files, x, y):
    lines = board_lines(files["polygons.txt"].decode(), "<")
    return {each.name for each in lines for ring in each.outlines() if shapely.contains_xy(shapely.Polygon(ring), x, y)}


def redraw(variant, draw):
    draw(ImageDraw.Draw(image := coast()))
    image.save(variant.with_name("board.png"))


def add(variant, keys):
    edit(variant, "  points:\n", f"  {keys}\n  points:\n")


def test_borders_seas_and_outlines_follow_from_the_picture(coast_variant, picture):
    compiled, files = compile_variant(coast_variant), built(coast_variant)

    assert (borders(coast_variant), compiled.warnings) == (set(BORDERS), [])
    assert {each.name for each in compiled.game.territories if each.water} == {"North Sea", "South Sea"}
    assert [covering(files, 650, y) for y in (198, 204)] == [{"Northland"}, {"Midland"}]
    assert all(covering(files, x + 24, y + 24) == {"Midland"} for x, y in read_points(files["place.txt"])["Midland"])
    assert picture(files["baseTiles/1_1.png"]).convert("RGB").tobytes() == coast().crop((256, 256, 512, 512)).tobytes()
    assert picture(files["smallMap.jpeg"]).getpixel((10, 10))[:3] == pytest.approx(SEA, abs=6)


def test_a_redrawn_border_changes_the_next_build(coast_variant):
    assert "North Sea/Southland" not in borders(coast_variant)
    redraw(
        coast_variant,
        lambda draw: (
            draw.line([(0, 300), (398, 300)], SEA, 6),
            draw.line([(330, 600), (330, 500), (400, 500)], "black", 2),
        ),
    )
    edit(coast_variant, "[350, 350]", "[360, 560]")

    assert "North Sea/Southland" in borders(coast_variant)


def test_small_islands_and_lakes_have_defaults_that_can_be_changed(coast_variant, picture):
    files = built(coast_variant)
    assert "Isle" in covering(files, 287, 452)
    assert picture(files["reliefTiles/3_1.png"]).getpixel((795 - 768, 295 - 256)) == (*SEA, 255)

    add(coast_variant, "islands: scenery\n  lakes: join")
    files = built(coast_variant)
    assert "Isle" not in covering(files, 287, 452)
    assert picture(files["reliefTiles/3_1.png"]).getpixel((795 - 768, 295 - 256))[3] < 255


def test_several_points_make_an_island_group(coast_variant):
    edit(coast_variant, "    Isle: [160, 460]\n", "")
    edit(coast_variant, "[650, 100]", "[[650, 100], [160, 460]]")

    assert "Northland/South Sea" in borders(coast_variant)


def test_links_walls_wrap_and_inheritance(coast_variant, tmp_path):
    child = tmp_path / "child.yaml"
    board = "{wrap: east-west, links: {Isle: Southland}, walls: {Midland: Northland}, points: {Midland: {sea: true}}}"
    child.write_text(f"name: Child\nextends: ./coast\nboard: {board}", encoding="utf-8")

    assert borders(child) == {*BORDERS, "Isle/Southland"} - {"Midland/Northland"}
    assert "Midland" in [each.name for each in compile_variant(child).game.territories if each.water]
    assert b"scrollWrapX=true" in built(child)["map.properties"]


def test_a_wrapping_edge_joins_what_it_cuts_and_makes_borders(coast_variant):
    redraw(coast_variant, lambda draw: draw.rectangle((840, -5, 905, 200), SEA, "black", 2))
    assert [each.code for each in compile_variant(coast_variant).warnings] == ["unnamed-region"]

    add(coast_variant, "wrap: both")
    assert compile_variant(coast_variant).warnings == []
    assert covering(built(coast_variant), 870, 100) == {"North Sea"}
    assert "Northland/Southland" in borders(coast_variant)


def test_lines_that_cross_make_no_border_at_the_corner(coast_variant):
    redraw(
        coast_variant,
        lambda draw: [draw.line(line, "black", 10) for line in ([(700, 0), (700, 400)], [(400, 200), (900, 200)])],
    )
    edit(coast_variant, "    Isle:", "    Far North: [800, 100]\n    Far Middle: [740, 350]\n    Isle:")

    assert borders(coast_variant) & {"Far North/Midland", "Far Middle/Northland", "Far Middle/Midland"} == {
        "Far Middle/Midland"
    }


def test_relief_scale_and_a_lettered_picture(coast_variant, picture):
    relief = Image.new("RGBA", SIZE)
    relief.paste((10, 200, 30, 90), (0, 0, 100, 100))
    relief.save(coast_variant.with_name("hills.png"))
    add(coast_variant, "relief: hills.png\n  scale: 2\n  lettered: true")

    files = built(coast_variant)
    assert b"map.width=1800" in files["map.properties"] and covering(files, 1300, 390) == {"Northland"}
    assert picture(files["reliefTiles/0_0.png"]).getpixel((50, 50)) == pytest.approx((10, 200, 30, 90), abs=3)
    assert not [name for name in files if name.startswith("reliefTiles/1_")]  # Where the seas' names would be.


@pytest.mark.parametrize("width", [1, 6, 30])
def test_a_gap_is_reported_where_it_is(coast_variant, width):
    redraw(coast_variant, lambda draw: draw.rectangle((850, 190, 849 + width, 210), "white"))

    [gap] = errors(coast_variant)
    x, y = map(int, gap.message.rpartition(" at ")[2].split(","))
    assert (gap.code, line_of(gap)) == ("gap-in-border", "Midland: [600, 300]")
    assert gap.message.startswith("Northland and Midland") and abs(x - 850 - width / 2) <= 3 and abs(y - 200) <= 3


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ("[600, 300]", "[600, 200]", "point-on-line"),
        ("[600, 300]", "[900, 300]", "point-off-picture"),
        ("[600, 300]", "[600, -1]", "point-off-picture"),
        ("[600, 300]", "{at: [600, 300], name_at: [5000, 2]}", "point-off-picture"),
        ("[600, 300]", "{value: 3}", "missing-key"),
        ("board.png", "lost.png", "missing-file"),
        ("board.png", "variant.yaml", "bad-picture"),
        ("board.png", "cut.png", "bad-picture"),
        ("board.png", "blank.png", "no-lines"),
        ("board.png", "wide.png", "board-too-large"),
        ("  points:", "  relief: blank.png\n  points:", "bad-picture"),
        ("  points:", "  line_colour: reddish\n  points:", "bad-value"),
        ("  points:", "  size: [5, 5]\n  points:", "unknown-key"),
        ("  points:", "  scenery: {at: [650, 150]}\n  points:", "gap-in-border"),
    ],
)
def test_bad_input_is_told_at_its_line(coast_variant, old, new, code):
    Image.new("RGB", (300, 200), "white").save(coast_variant.with_name("blank.png"))
    Image.new("1", (20_001, 10)).save(coast_variant.with_name("wide.png"))
    coast_variant.with_name("cut.png").write_bytes(coast_variant.with_name("board.png").read_bytes()[:900])
    edit(coast_variant, old, new)

    first = errors(coast_variant)[0]
    assert first.code == code and new.split("\n")[0].strip() in line_of(first)


def test_a_large_unnamed_region_is_scenery_with_a_warning_until_it_is_called_so(coast_variant):
    edit(coast_variant, "    Midland: [600, 300]\n", "")
    [warning] = compile_variant(coast_variant).warnings
    assert (warning.code, line_of(warning)) == ("unnamed-region", "picture: board.png")

    add(coast_variant, f"scenery: {{at: [{warning.message.split()[4]}]}}")
    assert compile_variant(coast_variant).warnings == []
    assert borders(coast_variant) == {border for border in BORDERS if "Midland" not in border}


def test_an_unchanged_picture_is_not_traced_again_and_other_builds_never_load_the_tracer(coast_variant):
    program = "import sys; from triplea_gen.pipeline import open_game; [open_game(each) for each in sys.argv[1:]]; "
    compile_variant(coast_variant)
    edit(coast_variant, "[600, 300]", "[610, 310]")

    command = [sys.executable, "-c", program + "print('cv2' in sys.modules)", coast_variant, "classic"]
    assert subprocess.run(command, capture_output=True, text=True, env=os.environ).stdout == "False\n"


def test_a_polygons_file_is_mended_and_keeps_its_centres_and_spots(tmp_path):
    (tmp_path / "polygons.txt").write_text(POLYGONS, encoding="utf-8")
    (tmp_path / "centers.txt").write_text("South (333,366)\n", encoding="utf-8")
    (tmp_path / "place.txt").write_text("South (400,300) (450,300)\n", encoding="utf-8")
    variant = tmp_path / "game" / "variant.yaml"
    assert run_in_process("new", variant.parent, "--board", tmp_path / "polygons.txt") == 0

    files, (overlap, sliver) = built(variant), compile_variant(variant).warnings
    assert (
        "South over North" in overlap.message
        and "Enclave" not in overlap.message
        and "Isle at 50,300" in sliver.message
    )
    assert borders(variant) == {
        "Enclave/North",
        "North/South",
        *(f"{land}/West Sea Zone" for land in ("Isle", "North", "South")),
    }
    assert (covering(files, 400, 215), covering(files, 480, 100)) == ({"South"}, {"Enclave"})
    assert read_points(files["centers.txt"])["South"] == [(333, 366)]
    assert read_points(files["place.txt"])["South"] == [(400, 300), (450, 300)]


def test_a_territory_that_is_only_a_sliver_stays_in_the_game(tmp_path):
    (tmp_path / "polygons.txt").write_text(POLYGONS + "Marker < (5,5) (6,5) (6,6) >", encoding="utf-8")
    assert run_in_process("new", tmp_path, "--board", tmp_path / "polygons.txt") == 0

    assert read_points(built(tmp_path)["centers.txt"])["Marker"][0][1] > 400
    assert any("boxes under the board: Marker" in each.message for each in compile_variant(tmp_path).warnings)


def test_a_board_may_be_only_its_files_name(tmp_path):
    (tmp_path / "polygons.txt").write_text(POLYGONS, encoding="utf-16")
    (tmp_path / "variant.yaml").write_text(
        "name: Short\nboard: polygons.txt\nplayers: {West: {optional: true}}", encoding="utf-8"
    )

    assert "North/South" in borders(tmp_path)


def test_new_numbers_the_regions_or_takes_their_names(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    coast().save("my map.JPG")
    names = "Île: d'Or (160,460)\r\nNo (650,100)\r\n\r\nNo (287,452)\r\nA, B (600,300)\r\nMer  (200,150)\r\n"
    (tmp_path / "names.txt").write_text(names.replace(":", ""), encoding="cp1252")

    assert run_in_process("new", "plain", "--board", "my map.JPG") == 0
    assert run_in_process("new", "named", "--board", "my map.JPG", "--names", "names.txt") == 0
    plain, named = (
        {each.name: each.water for each in compile_variant(tmp_path / name).game.territories}
        for name in ("plain", "named")
    )
    assert plain == {f"Region {n}": False for n in (1, 2, 3, 4)} | {f"Sea Zone {n}": True for n in (1, 2)}
    assert named == {"Île d'Or": False, "No": False, "A, B": False, "Mer": True}


@pytest.mark.parametrize(
    ("arguments", "status", "words", "is_written"),
    [
        ("--from board.png", 2, "--board board.png", False),
        ("--names names.txt", 2, "--board", False),
        ("--board board.png --from classic", 2, "one of them", False),
        ("--board lost.png", 2, "there is no file", False),
        ("--board blank.png", 1, "no dark lines", False),
        ("--board .", 2, "is a folder", False),
        ("--board board.png --names brackets.txt", 1, "brackets.txt:2:1", False),
        ("--board board.png --names sheet.csv", 1, "A and B are in one region", True),
        ("--board polygons.txt", 1, "polygons.txt:6:1", False),
        ("--board board.png --names blank.png", 1, "not a name and a point", False),
        ("--board board.png --names names.txt", 1, "A and B are in one region", True),
    ],
)
def test_new_says_what_is_wrong(arguments, status, words, is_written, tmp_path, monkeypatch, capfd):
    monkeypatch.chdir(tmp_path)
    coast().save("board.png")
    Image.new("RGB", SIZE, "white").save("blank.png")
    (tmp_path / "names.txt").write_text("A (500,100)\nB (800,100)\nC (600,500)\n", encoding="utf-8")
    (tmp_path / "sheet.csv").write_bytes(b"A,500,100\r\nB;800;100\r\nC\t600\t500\r\n")
    (tmp_path / "brackets.txt").write_text("A (500,100)\nB (North) (600,300)\nB (South) (600,500)\n", encoding="utf-8")
    (tmp_path / "polygons.txt").write_text(POLYGONS + "Cut < (0,0) (9,0) (9,9) > < (20,20) (30,", encoding="utf-8")

    assert run_in_process("new", "game", *arguments.split()) == status
    assert words in "".join(capfd.readouterr()) and (tmp_path / "game").exists() == is_written


def test_new_makes_no_territory_of_the_inside_of_a_large_letter(tmp_path):
    ImageDraw.Draw(image := coast().crop((300, 0, 900, 400))).text(
        (150, 60), "BORDO", "black", ImageFont.load_default(52)
    )
    image.save(tmp_path / "board.png")

    assert run_in_process("new", tmp_path, "--board", tmp_path / "board.png") == 0
    assert [each.name for each in compile_variant(tmp_path).game.territories if not each.water] == [
        "Region 1",
        "Region 2",
    ]


@pytest.mark.parametrize("mode", ["RGB", "RGBA"])
def test_a_relief_that_would_hide_the_owners_colours_is_said(coast_variant, mode):
    Image.new(mode, SIZE, "green").save(coast_variant.with_name("hills.png"))
    add(coast_variant, "relief: hills.png")

    assert [(each.code, line_of(each)) for each in compile_variant(coast_variant).warnings] == [
        ("opaque-relief", "relief: hills.png")
    ]


@pytest.mark.parametrize("slip", ["wrap: true", "sea_colour: green", "scale: 0", "scenery: [[5, 5]]"])
def test_a_slip_in_a_childs_board_is_its_only_error(coast_variant, tmp_path, slip):
    child = tmp_path / "child.yaml"
    child.write_text(f"name: Child\nextends: ./coast\nboard:\n  {slip}\n", encoding="utf-8")

    assert [(each.code, line_of(each)) for each in errors(child)] == [("bad-value", slip)]


def test_a_colour_that_became_a_comment_is_told_so(coast_variant):
    add(coast_variant, "line_colour: #FF0000")

    [error] = errors(coast_variant)
    assert "# starts a comment" in error.hint
