"""Nothing in frozen/ is ever edited. When one of its tests fails, mend the product."""

import hashlib
from pathlib import Path

HERE = Path(__file__).parent


def test_the_frozen_files_are_untouched():
    lines = (HERE / "frozen.sha256").read_text(encoding="utf-8").splitlines()
    pinned = {name: digest for digest, name in (line.split("  ") for line in lines)}
    files = [path for path in (HERE / "frozen").rglob("*") if path.is_file() and "__pycache__" not in path.parts]
    found = {path.relative_to(HERE).as_posix(): hashlib.sha256(path.read_bytes()).hexdigest() for path in files}
    assert found == pinned
