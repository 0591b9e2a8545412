"""Build this system's download, which runs with no Python installed, into dist/.

It packs the triplea-gen that is installed, so first: python -m pip install ".[download]"
"""

import hashlib
import platform
import shutil
import sys
import sysconfig
import tarfile
from pathlib import Path
from tempfile import TemporaryDirectory

import PyInstaller.__main__

from triplea_gen.system.data import TEMPLATES

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)


def python_licence() -> Path:
    places = [
        Path(sysconfig.get_path("stdlib"), "LICENSE.txt"),
        *Path(sys.base_prefix).glob("LICENSE*.txt"),  # Windows.
    ]
    return next(filter(Path.is_file, places))


def add_papers(folder: Path) -> None:
    for name in ("README.md", "LICENSE"):
        shutil.copy(ROOT / name, folder)
    shutil.copytree(ROOT / "docs", folder / "docs")
    shutil.copy(python_licence(), folder / "_internal" / "LICENSE-Python.txt")
    if SYSTEM == "windows":
        (folder / "start-here.cmd").write_bytes((HERE / "start-here.cmd").read_bytes().replace(b"\n", b"\r\n"))


def pack(folder: Path) -> Path:
    """The name has no version, so a link to the latest release's download stays good."""
    processor = "arm64" if platform.machine().lower() in ("arm64", "aarch64") else "x64"
    name = str(ROOT / "dist" / f"triplea-gen-{SYSTEM}-{processor}")
    if SYSTEM == "windows":  # Its "Extract All" makes a folder for the files.
        archive = Path(shutil.make_archive(name, "zip", folder))
    else:  # A zip would lose links, and which files are programs.
        archive = Path(f"{name}.tar.gz")
        archive.parent.mkdir(exist_ok=True)
        with tarfile.open(archive, "w:gz", compresslevel=6) as packed:
            packed.add(folder, folder.name)
    checksum = f"{hashlib.sha256(archive.read_bytes()).hexdigest()}  {archive.name}\n"
    Path(f"{archive}.sha256").write_bytes(checksum.encode())
    return archive


def main() -> None:
    if TEMPLATES.parent.name != "_data":
        sys.exit('This triplea-gen runs from a checkout. Install it without -e: python -m pip install ".[download]"')
    with TemporaryDirectory() as scratch:
        places = ["--distpath", scratch, "--workpath", str(Path(scratch, "work"))]
        PyInstaller.__main__.run([*places, "--log-level", "WARN", str(HERE / "triplea-gen.spec")])
        add_papers(Path(scratch, "triplea-gen"))
        archive = pack(Path(scratch, "triplea-gen"))
    print(f"Built {archive}: {archive.stat().st_size / 1e6:.0f} MB")


if __name__ == "__main__":
    main()
