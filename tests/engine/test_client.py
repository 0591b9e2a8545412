"""The fixture that opens the real client must itself be able to fail."""

import shutil


def test_client_shows_a_whole_map_and_reports_a_missing_counter(client, shared, tmp_path):
    folder = shutil.copytree(shared / "corpus/maps/minimap", tmp_path / "minimap", copy_function=shutil.copyfile)
    xml = next(folder.rglob("games/*.xml"))
    xml.write_text(xml.read_text(encoding="utf-8").replace('"armour"', '"hovercraft"'), encoding="utf-8")

    visit = client(folder)

    assert visit.missing_images and all("hovercraft" in image for image in visit.missing_images)
    assert not visit.exceptions
    assert visit.step.endswith(("Purchase", "Move", "Tech"))
    assert "Notes" in visit.tabs
    assert visit.screenshots["board"].stat().st_size > 10_000
