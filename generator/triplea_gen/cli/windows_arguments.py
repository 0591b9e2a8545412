"""What a shell does to the arguments on other systems, and Windows leaves to the program."""

import glob
import re
import sys
from pathlib import Path

_TAKE_TEXT = ("-k", "--title", "--game", "--message")


def with_wildcards_expanded(arguments: list[str]) -> list[str]:
    """Expands * and ?, and ~ for the home folder. A pattern that matches nothing stays, and is reported as missing."""
    expanded = []
    for before, argument in zip(["", *arguments], arguments, strict=False):
        is_path = not argument.startswith("-") and before not in _TAKE_TEXT
        if is_path and argument[:2] in ("~", "~/", "~\\"):
            argument = str(Path.home()) + argument[1:]
        is_pattern = is_path and ("*" in argument or "?" in argument)
        # A bracket is an ordinary letter in a Windows name.
        matches = glob.glob(argument.replace("[", "[[]")) if is_pattern else []  # noqa: PTH207
        expanded += sorted(matches) or [argument]
    return expanded


def with_quotes_closed(arguments: list[str], command_line: str) -> list[str]:
    r"""The Tab key in PowerShell 5.1 gives ".\my map\". Python takes that \" for a letter, and misreads the rest."""
    for index, argument in enumerate(arguments):
        folder, quote, _ = argument.partition('"')
        if quote and (start := command_line.find(f'"{folder}\\"')) >= 0 and Path(folder).is_dir():
            words = re.findall(r'(?:"[^"]*"|[^\s"])+', command_line[start:])
            return [*arguments[:index], *(word.replace('"', "") for word in words)]
    return arguments


if sys.platform == "win32":

    def as_meant(arguments: list[str]) -> list[str]:
        if any('"' in argument for argument in arguments):
            import ctypes

            command_line = ctypes.WinDLL("kernel32").GetCommandLineW
            command_line.restype = ctypes.c_wchar_p
            arguments = with_quotes_closed(arguments, command_line())
        return with_wildcards_expanded(arguments)
