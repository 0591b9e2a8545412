from fixtures.language import WORKSHOP
from fixtures.release import run_in_process


def test_a_fault_in_a_file_that_two_variants_include_is_told_once_by_its_plain_path(tmp_path, monkeypatch, capfd):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "shared.yaml").write_text("dice: many\n", encoding="utf-8")
    for name in ("one", "two"):
        (tmp_path / name).mkdir()
        text = f"name: {name}\nextends: '{WORKSHOP / 'world.yaml'}'\ninclude: ../shared.yaml\n"
        (tmp_path / name / "variant.yaml").write_text(text, encoding="utf-8")
    assert run_in_process("check", "one", "two") == 1
    output = capfd.readouterr().out
    assert output.startswith("shared.yaml:1:7: error:")
    assert output.count("shared.yaml") == 1
