"""Take out the engine's pauses.

It sleeps 100 ms before each chance roll, to spare a dice server, and 1.9's AI sleeps so that a human can follow it. A
test of odds, or an AI game, would be nearly all sleep. Copies of those classes, with the length of the pause zeroed, go
ahead of the jar in the worker's class path. (On Windows and macOS, 1.9's own setting for this is the player's.)
"""

import re
import zipfile
from pathlib import Path

# The long constant 100 becomes 0.
_BEFORE_A_ROLL = re.compile(rb"(\x05\x00{7})\x64"), b"\\1\x00"
# In `sleep(SETTING.intValue())`, the instructions that fetch the setting become ones that push 0.
_FOR_ONLOOKERS = re.compile(rb"\xb2..\xb6..\x85(\xb8..\x57\xb1)", re.DOTALL), b"\x00\x00\x00\x00\x00\x00\x09\\1"
_PAUSES = {
    "attachments/AbstractTriggerAttachment": _BEFORE_A_ROLL,
    "attachments/RulesAttachment": _BEFORE_A_ROLL,
    "delegate/AbstractEndTurnDelegate": _BEFORE_A_ROLL,
    "delegate/EndTurnDelegate": _BEFORE_A_ROLL,
    "ai/AbstractAI": _FOR_ONLOOKERS,
    "ai/proAI/util/ProUtils": _FOR_ONLOOKERS,
}


def write_unpaused_classes(jar: Path, folder: Path) -> None:
    """A class that is not as expected is left alone, and merely slow."""
    with zipfile.ZipFile(jar) as archive:
        for short_name, (pause, no_pause) in _PAUSES.items():
            name = f"games/strategy/triplea/{short_name}.class"
            code, changes = pause.subn(no_pause, archive.read(name) if name in archive.NameToInfo else b"")
            if changes == 1 and b"sleep" in code:
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                (folder / name).write_bytes(code)
