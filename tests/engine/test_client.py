"""The fixture that opens the real client must itself be able to fail."""

from triplea_gen.commands.building import build_files
from triplea_gen.pipeline import compile_variant
from triplea_gen.system.data import VARIANTS
from triplea_gen.system.writing import write_folder


def test_client_shows_a_whole_map_and_reports_a_missing_counter(client, tmp_path):
    compiled = compile_variant(VARIANTS / "classic")
    folder = tmp_path / compiled.map_name
    write_folder(folder, build_files([compiled], "drawn")[0])
    xml = next(folder.rglob("games/*.xml"))
    xml.write_text(xml.read_text(encoding="utf-8").replace('"armour"', '"hovercraft"'), encoding="utf-8")

    visit = client(folder)

    assert visit.missing_images and all("hovercraft" in image for image in visit.missing_images)
    assert not visit.exceptions
    assert visit.step.endswith(("Purchase", "Move", "Tech"))
    assert "Notes" in visit.tabs
    assert visit.screenshots["board"].stat().st_size > 10_000
