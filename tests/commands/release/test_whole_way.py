"""As a new user would, outside the checkout, from an installed copy."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from fixtures.maps import serving
from fixtures.release import commit_all, edit

ROOT = Path(__file__).resolve().parents[3]


def installed_from(source, target):
    """Returns a function that runs that copy's command. Only its dependencies come from this environment."""
    offline = ["--quiet", "--no-deps", "--no-index", "--no-build-isolation", "--disable-pip-version-check"]
    subprocess.run([sys.executable, "-m", "pip", "install", *offline, "--target", target, source], check=True)

    def run(*arguments, program=target / "bin" / "triplea-gen"):
        environment = os.environ | {"PYTHONPATH": str(target)}
        done = subprocess.run(
            [program, *arguments], cwd=target.parent, env=environment, capture_output=True, encoding="utf-8"
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    variants = run("-c", "import triplea_gen.system.data as data; print(data.VARIANTS)", program=sys.executable)
    assert Path(variants.strip()).is_relative_to(target)
    return run


def test_from_a_wheel_to_a_game_in_the_real_client(tmp_path, player_home, installation, chromium, client):
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=ROOT, check=True)
    run = installed_from(next(tmp_path.glob("*.whl")), tmp_path / "tool")
    run("build", "global-1940", "--art", "none")
    assert list(tmp_path.glob("output/*/map/games/*.xml"))

    run("new", "Río War")
    edit(tmp_path / "Río War" / "variant.yaml", "Tolls: {pays: 2", "Tolls: {pays: 4")
    edit(tmp_path / "Río War" / "tests" / "rules.yaml", "Tolls: 2", "Tolls: 4")
    run("test", "Río War")
    run("package", "Río War", "-o", "dist")
    run("site", "Río War")

    page = chromium.new_page(java_script_enabled=False)
    with serving(tmp_path / "site") as address:
        page.goto(address)
        checksum = page.locator(".checksum code").inner_text()
        with page.expect_download() as started:
            page.get_by_role("link", name="Download").first.click()
        downloaded = player_home / "Downloads" / started.value.suggested_filename
        started.value.save_as(downloaded)
    page.close()
    assert downloaded.read_bytes() == (tmp_path / "dist" / "rio_war.zip").read_bytes()

    run("install", downloaded, "--sha256", checksum)
    visit = client(player_home / "triplea" / "downloadedMaps" / "rio_war")
    assert (visit.exceptions, visit.missing_images) == ([], [])
    assert "Río War" in visit.tab_texts["notes"] and "4 PUs" in visit.tab_texts["notes"]


def test_an_install_from_git_builds_a_shipped_variant(tmp_path):
    repository = tmp_path / "repository"
    for name in ("generator", "templates", "schemas", "variants"):
        shutil.copytree(ROOT / name, repository / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "hatch_build.py", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, repository)
    commit_all(repository)
    installed_from(f"git+{repository.as_uri()}", tmp_path / "tool")("build", "global-1940", "--art", "none")
    assert list(tmp_path.glob("output/*/map/games/*.xml"))
