"""Players download a whole branch, sources and all, and the engine takes the shortest path to what it looks for."""

from collections.abc import Collection
from pathlib import Path

from triplea_gen.diagnostics.findings import UsageError
from triplea_gen.diagnostics.prose import few, printable
from triplea_gen.formats.maps.source import MapSource


def refuse_unplayable(downloaded: Collection[str], built: Collection[str]) -> None:
    """`downloaded` has the paths in the branch's archive, and `built` those that must be among them."""
    if dropped := [name for name in built if name.startswith(("map/", "map.yml")) and name not in downloaded]:
        raise UsageError(
            f"players would not get {printable(few(dropped))}. Take the export-ignore for it out of .gitattributes."
        )
    # The engine goes by the name alone, so it would take a file called "games" for the folder.
    names = (f"{name}/" if name.rpartition("/")[2] == "games" else name for name in downloaded)
    source = MapSource(Path(), dict.fromkeys(names, 0))
    games = [folder.removesuffix("/") for folder in source.nearest_games_folders]
    for ours, nearest in (("map/games", games), ("map/polygons.txt", source.nearest_polygons)):
        if rivals := [path for path in nearest if path != ours]:
            raise UsageError(
                f"players would get {printable(min(rivals))} too, and the engine may take it in place of {ours}. "
                "Move it to a folder with a longer name, such as sources/, and push that; "
                "or mark it export-ignore in .gitattributes."
            )
