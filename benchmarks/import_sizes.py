"""Import games, and print each one's size against its XML the share of its attachments left raw, and its comments.

python benchmarks/import_sizes.py GAME.xml...
"""

import sys
from pathlib import Path
from statistics import median

from triplea_gen.commands.importing import import_game
from triplea_gen.pipeline import open_game
from triplea_gen.system.parallel import in_parallel


def measure(path: Path) -> tuple[float, float, int]:
    imported = import_game(open_game(path), path.name)
    assert not imported.differences and not imported.written_out, path
    # The map's text files lie outside the XML, so they do not count against it.
    size = sum(len(data) for name, data in imported.files.items() if name != "texts.yaml")
    return size / path.stat().st_size, imported.raw_attachments / imported.attachments, imported.comments


if __name__ == "__main__":
    paths = [Path(argument) for argument in sys.argv[1:]]
    results = in_parallel(measure, paths)
    for name, (size, raw, comments) in [
        *zip(paths, results, strict=True),
        ("median", map(median, zip(*results, strict=True))),
    ]:
        print(f"{size:7.0%} of the XML {raw:5.0%} raw {comments:5.0f} comments  {name}")
