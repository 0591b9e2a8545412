"""Copy Debian's TripleA into a folder that runs on any system with Java: python downloads/portable_engine.py FOLDER

The workflow tries the Windows and macOS downloads on it. No download holds it.
"""

import re
import shutil
import sys
import zipfile
from pathlib import Path

DEBIAN_TRIPLEA = Path("/usr/share/games/triplea")
MANIFEST = "META-INF/MANIFEST.MF"


def main(folder: Path) -> None:
    shutil.copytree(DEBIAN_TRIPLEA, folder, ignore_dangling_symlinks=True)
    (folder / "lib").mkdir()
    jar = "bin/triplea.jar"
    with zipfile.ZipFile(DEBIAN_TRIPLEA / jar) as old, zipfile.ZipFile(folder / jar, "w", zipfile.ZIP_DEFLATED) as new:
        manifest = re.sub(r"\r?\n ", "", old.read(MANIFEST).decode())
        for library in map(Path, re.findall(r"/usr/share/java/\S+", manifest)):
            if library.exists():
                shutil.copy(library, folder / "lib")
        new.writestr(MANIFEST, manifest.replace("/usr/share/java/", "\r\n ../lib/"))  # Its lines must be short.
        for name in old.namelist():
            if name != MANIFEST:
                new.writestr(name, old.read(name))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
