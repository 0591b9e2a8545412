"""Take out the engine's pause before each chance roll.

It sleeps 100 ms there to spare a dice server, so that measuring odds or playing a game of chance rules would be nearly
all sleep. Copies of those classes, with that one constant zeroed, go ahead of the jar in the worker's class path.
"""

import zipfile
from pathlib import Path

_PAUSING_CLASSES = (
    "attachments/AbstractTriggerAttachment",
    "attachments/RulesAttachment",
    "delegate/AbstractEndTurnDelegate",
    "delegate/EndTurnDelegate",
)
_LONG_CONSTANT = b"\x05"
_PAUSE = _LONG_CONSTANT + (100).to_bytes(8, "big")
_NO_PAUSE = _LONG_CONSTANT + bytes(8)


def write_unpaused_classes(jar: Path, folder: Path) -> None:
    with zipfile.ZipFile(jar) as archive:
        for name in (f"games/strategy/triplea/{name}.class" for name in _PAUSING_CLASSES):
            code = archive.read(name) if name in archive.NameToInfo else b""
            if code.count(_PAUSE) == 1 and b"sleep" in code:
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                (folder / name).write_bytes(code.replace(_PAUSE, _NO_PAUSE))
