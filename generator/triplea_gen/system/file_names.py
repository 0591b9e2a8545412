"""Which names a file can have on every system, and how a variant's file is told by its name."""

import re
import unicodedata
from pathlib import Path

from triplea_gen.diagnostics.findings import UsageError

_KEPT_BY_WINDOWS = re.compile(r"(con|prn|aux|nul|com[0-9]|lpt[0-9])(\..*)?", re.I)
_FOLDER_NAME = re.compile(r'[^\x00-\x1f<>:"/\\|?*. ](?:[^\x00-\x1f<>:"/\\|?*]{0,98}[^\x00-\x1f<>:"/\\|?*. ])?')


def id_from(name: str) -> str | None:
    """Lower case, with accents dropped and `_` for each run of anything else. None if that loses a letter."""
    plain = "".join(each for each in unicodedata.normalize("NFKD", name).lower() if not unicodedata.combining(each))
    if any(each.isalnum() and not each.isascii() for each in plain):
        return None
    return re.sub(r"[^a-z0-9]+", "_", plain).strip("_")[:100] or None


def is_file_name(name: str) -> bool:
    """Whether every system takes this as the name of a file or folder."""
    return bool(_FOLDER_NAME.fullmatch(name)) and not _KEPT_BY_WINDOWS.fullmatch(name)


def is_map_folder(folder: Path) -> bool:
    return any((folder / mark).exists() for mark in ("map.yml", "polygons.txt", "map/games", "map/polygons.txt"))


def is_yaml(path: Path) -> bool:
    return path.suffix.lower() in (".yaml", ".yml")


def is_yaml_saved_as_text(path: Path) -> bool:
    return path.suffix.lower() == ".txt" and is_yaml(path.with_suffix(""))


def rename_advice(path: Path) -> str:
    """For a file that Notepad saved as `x.yaml.txt`. Explorer shows that as `x.yaml`."""
    return (
        f"Notepad adds .txt to a file's name, and Windows hides that ending. Rename {path.name} to {path.stem}: "
        "Explorer shows the ending once you tick View, File name extensions"
    )


def refuse_saved_as_text(missing: Path) -> None:
    """Raises `UsageError` if a file that is missing is there with .txt added."""
    if (misnamed := Path(f"{missing}.txt")).is_file():
        raise UsageError(f"there is no {missing}, but there is {misnamed.name}. {rename_advice(misnamed)}.")


def refuse_variant_saved_as_text(folder: Path) -> None:
    """The same, for a folder that has no variant.yaml."""
    for file in sorted(folder.iterdir()):
        if is_yaml_saved_as_text(file) and file.name.lower().startswith("variant."):
            raise UsageError(f"{folder} has {file.name}, and no variant.yaml. {rename_advice(file)}.")


def variant_file(path: Path) -> Path | None:
    """The file itself, or the variant.yaml of a folder, in any letter case."""
    if not path.is_dir():
        return path if path.is_file() else None
    found = variant_files_in(path)
    if len(found) > 1:
        raise UsageError(f"{path} has both {found[0].name} and {found[1].name}. Keep one of them.")
    if not found:
        refuse_variant_saved_as_text(path)
    return found[0] if found else None


def variant_files_in(folder: Path) -> list[Path]:
    entries = sorted(folder.iterdir()) if folder.is_dir() else []
    return [file for file in entries if file.stem.lower() == "variant" and is_yaml(file) and file.is_file()]
