"""Run every example of the tutorial, the recipes, the command reference and the Python API.

With UPDATE_DOCS=1 the pages get the real output, and docs/commands.md the commands' own help.
"""

import os
import re
import shutil
from pathlib import Path

import typer.main

from fixtures.manual import DOCS, blocks, follow
from triplea_gen.cli import make_app

REFERENCE = "## Reference\n"


def test_the_tutorial(installation, tmp_path, monkeypatch, capfd):
    # Not `player_home`, whose cache is empty: other tests have drawn the world already.
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.chdir(tmp_path)
    follow("tutorial.md", capfd)
    assert (tmp_path / "triplea/downloadedMaps/desert_war/map/polygons.txt").exists()


def test_the_tutorial_from_a_picture_to_the_client(installation, client, picture, tmp_path, monkeypatch, capfd):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.chdir(tmp_path)
    shutil.copy(DOCS / "island.png", tmp_path)
    follow("tutorial.md", capfd, part=1, file=Path("island-war/variant.yaml"))

    visit = client(tmp_path / "triplea/downloadedMaps/island_war")
    assert (visit.exceptions, visit.missing_images) == ([], [])
    sea = picture((DOCS / "island.png").read_bytes()).getpixel((5, 5))
    shown = {colour: count for count, colour in picture(visit.screenshots["board"].read_bytes()).getcolors(1 << 24)}
    assert shown[sea] > 200_000


def test_the_session_of_commands(player_home, tmp_path, monkeypatch, capfd):
    monkeypatch.chdir(tmp_path)
    follow("commands.md", capfd)


def test_the_recipes(installation, tmp_path, cli):
    """They are all included in one variant, so that the engine loads the world once."""
    (tmp_path / "tests").mkdir()
    texts = [text for _, text in blocks("recipes.md")]
    for number, text in enumerate(texts):
        (tmp_path / ("tests" if number % 2 else "") / f"{number}.yaml").write_text(text, encoding="utf-8")
    included = ", ".join(f"./{number}.yaml" for number in range(0, len(texts), 2))
    (tmp_path / "variant.yaml").write_text(f"name: All\nextends: global-1940\ninclude: [{included}]", encoding="utf-8")
    run = cli("test", tmp_path)
    assert run.returncode == 0, run.stdout
    assert int(re.search(r"(\d+) passed", run.stdout)[1]) >= len(texts) // 2


def test_the_python_api(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    program = "".join(text for _, text in blocks("python.md"))
    exec(program, {})
    assert capsys.readouterr().out.splitlines() == re.findall(r"print\(.*\)  # (.*)", program)


def reference():
    def cell(text):
        return " ".join(text.split()).replace("|", "\\|").replace("<", "&lt;")

    sections = []
    for name, command in typer.main.get_command(make_app()).commands.items():
        about, example = " ".join(command.help.split()).split(" Example: ")
        rows = []
        for each in command.params:
            is_option = each.param_type_name == "option"
            spelt = ", ".join(each.opts + each.secondary_opts) if is_option else each.metavar or each.name.upper()
            choices = getattr(each.type, "choices", None)
            value = " or ".join(map(str, choices)) if choices else each.metavar
            spelt += f" {value}" if is_option and value and not each.is_flag else ""
            default = f" Default: `{each.default}`." if each.default and not getattr(each, "is_flag", False) else ""
            rows.append(f"| `{spelt}` | {cell(each.help or '')}{default} |\n")
        sections.append(
            f"\n### {name}\n\n{about} For example, `{example}`.\n\n| Give | Meaning |\n|---|---|\n{''.join(rows)}"
        )
    return REFERENCE + "".join(sections)


def test_the_reference_is_the_commands_own_help():
    page = DOCS / "commands.md"
    if os.environ.get("UPDATE_DOCS"):
        text = page.read_text(encoding="utf-8").partition(REFERENCE)[0] + reference()
        page.write_text(text, encoding="utf-8", newline="\n")
    assert page.read_text(encoding="utf-8").endswith(reference()), "run this test with UPDATE_DOCS=1"
