"""Whether a file is ours and unchanged. Every command that writes asks here, and acts alike on the answer.

Ours and unchanged: it may be replaced or deleted. Ours and edited: it is never deleted, and a copy is kept before it
is replaced. Anything else is refused.
"""

import re
import zlib
from collections.abc import Mapping
from enum import Enum, auto
from itertools import count
from pathlib import Path

from triplea_gen.diagnostics.findings import UsageError
from triplea_gen.diagnostics.prose import counted, printable
from triplea_gen.system.disk import write_new

Sums = Mapping[str, object]  # What we wrote: each file's `sum_of`, by name.

_SEAL = rb"<!-- triplea-gen ([0-9]+) -->\n\Z"


class Origin(Enum):
    OURS = auto()
    EDITED = auto()
    FOREIGN = auto()


def sum_of(data: bytes) -> int:
    return zlib.crc32(data)


def origin_of(name: str, data: bytes, written: Sums) -> Origin:
    if name not in written:
        return Origin.FOREIGN
    return Origin.OURS if written[name] == sum_of(data) else Origin.EDITED


def sealed(markup: bytes) -> bytes:
    """A lone HTML or XML file has no list beside it, so it ends with its own sum."""
    return markup + f"<!-- triplea-gen {sum_of(markup)} -->\n".encode()


def origin_of_sealed(data: bytes, signature: bytes) -> Origin:
    """`signature` is in every such file of ours, also in those of release 1, which have no seal."""
    if seal := re.search(_SEAL, data):
        return origin_of("", data[: seal.start()], {"": int(seal[1])})
    if not data:
        return Origin.OURS
    return Origin.EDITED if signature in data else Origin.FOREIGN


def in_the_way(paths: list[Path], why: str = "triplea-gen did not write it") -> UsageError:
    others = f" and {len(paths) - 1} more" if len(paths) > 1 else ""
    return UsageError(
        f"{min(paths)}{others} would be overwritten, and {why}. Move it away, or choose another place for the output."
    )


def keep_edits(output: Path, edited: Mapping[str, bytes]) -> None:
    """Copy edited files of this output to a new folder beside it, and say so."""
    import logging

    store = output.with_name(f"{output.name}.edited")
    folder = next(place for number in count(1) if not (place := store / str(number)).exists())
    for name, data in edited.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        write_new(folder / name, data)
    what = min(edited) if len(edited) == 1 else f"{counted(len(edited), 'file')}, such as {min(edited)},"
    remark = f"warning: {what} may have been edited since triplea-gen wrote it, and is replaced. A copy is in {folder}"
    logging.getLogger("triplea_gen").warning(printable(remark))
