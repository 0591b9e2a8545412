"""The maps folder that a player chose in TripleA's settings, read from where Java keeps preferences."""

import re
import sys
from pathlib import Path

_NODE = ("games", "strategy", "triplea", "settings")
_KEY = "MAP_FOLDER_OVERRIDE"
_KEY_OF_OLD_ENGINES = "USER_MAPS_FOLDER_PATH"  # What their settings window saves. The override wins there too.


def chosen_maps_folder() -> Path | None:
    """None when nothing is set, or when it names no folder: the engine then falls back on its default too."""
    return _folder_under(_KEY) or _folder_under(_KEY_OF_OLD_ENGINES)


def _folder_under(key: str) -> Path | None:
    try:
        if sys.platform == "win32":
            value = _from_registry(key)
        elif sys.platform == "darwin":
            value = from_property_lists(Path.home(), key)
        else:
            value = from_preferences_file(Path.home(), key)
        return Path(value) if value and Path(value).is_dir() else None
    except (OSError, ValueError):
        return None


def from_preferences_file(home: Path, key: str = _KEY) -> str | None:
    import html

    text = home.joinpath(".java", ".userPrefs", *_NODE, "prefs.xml").read_text(encoding="utf-8")
    match = re.search(f'<entry key="{key}" value="([^"]*)"', text)
    return html.unescape(match[1]) if match else None


def from_property_lists(home: Path, key: str = _KEY) -> str | None:
    """macOS names the file after the node's first three parts, and nests the rest under keys that end in a slash."""
    import plistlib
    from xml.parsers.expat import ExpatError

    try:
        node = plistlib.loads((home / "Library" / "Preferences" / f"{'.'.join(_NODE[:3])}.plist").read_bytes())
        return str(node[f"/{'/'.join(_NODE[:3])}/"][f"{_NODE[3]}/"][key])
    except (KeyError, TypeError, ExpatError):
        return None


def registry_name(key: str) -> str:
    """The registry ignores case, so Java puts a slash before each capital."""
    return re.sub("[A-Z]", r"/\g<0>", key)


def registry_text(value: str) -> str:
    """Undo that, and Java's swap of slashes and its escapes of other scripts."""

    def plain(match: re.Match[str]) -> str:
        mark = match[1]
        return "/" if match[0] == "\\" else "\\" if mark == "/" else chr(int(mark[1:], 16)) if len(mark) > 1 else mark

    return re.sub(r"\\|/(u[0-9a-f]{4}|[A-Z/])", plain, value)


if sys.platform == "win32":

    def _from_registry(key: str) -> str:
        import winreg

        with winreg.OpenKey(winreg.HKEY_CURRENT_USER, "\\".join(("Software", "JavaSoft", "Prefs", *_NODE))) as node:
            return registry_text(str(winreg.QueryValueEx(node, registry_name(key))[0]))
