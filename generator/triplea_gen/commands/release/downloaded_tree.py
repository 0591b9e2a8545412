"""Players download a whole branch, sources and all, and the engine takes the shortest path to what it looks for."""

from collections.abc import Collection

from triplea_gen.diagnostics.findings import UsageError
from triplea_gen.diagnostics.prose import few, printable

_OURS = {"games": "map/games", "polygons.txt": "map/polygons.txt"}


def refuse_unplayable(downloaded: Collection[str], built: Collection[str]) -> None:
    """`downloaded` has the paths in the branch's archive, and `built` those that must be among them."""
    paths = {"/".join(parts[:end]) for parts in (name.split("/") for name in downloaded) for end in (1, 2, len(parts))}
    for name, ours in _OURS.items():
        # Between two paths of one length, the order on the player's disk decides.
        rivals = [path for path in paths if path.rpartition("/")[2] == name and path != ours and len(path) <= len(ours)]
        if rivals:
            raise UsageError(
                f"players would get {printable(min(rivals))} too, and the engine may take it in place of {ours}. "
                "Move it to a folder with a longer name, such as sources/, and push that; "
                "or mark it export-ignore in .gitattributes."
            )
    if dropped := [name for name in built if name.startswith(("map/", "map.yml")) and name not in downloaded]:
        raise UsageError(
            f"players would not get {printable(few(dropped))}. Take the export-ignore for it out of .gitattributes."
        )
