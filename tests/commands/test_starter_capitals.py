from PIL import Image, ImageDraw

from triplea_gen.commands.starter_board import OwnBoard, survey


def test_the_capitals_face_each_other_across_the_sea_rather_than_share_a_border(tmp_path):
    image = Image.new("RGB", (900, 500), (150, 195, 230))
    for land in ((50, 50, 300, 250), (50, 250, 300, 450), (600, 100, 850, 400)):
        ImageDraw.Draw(image).rectangle(land, (200, 220, 150), "black", 3)
    image.save(tmp_path / "board.png")

    start = survey(OwnBoard(tmp_path / "board.png"))
    west, east = (next(each.points[0] for each in start.places if each.name == name) for name in start.capitals)
    assert west[0] < 300 and east[0] > 600
