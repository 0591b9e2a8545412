"""Swap a map into the maps folder and back out, so that a run killed at any point leaves one whole map in place.

The engine lists every folder among its maps, hidden or not, so all work is done in a store beside them. Each install
leaves a numbered slot there with what it displaced: `map`, the folder before, and `others`, copies under other names.
An installed folder carries a receipt with its slot's number. A slot whose `map` has the slot's own number was
therefore never swapped in.
"""

import json
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from triplea_gen.formats.maps import MapSource
from triplea_gen.system.disk import clear, exchange, locked, rename
from triplea_gen.system.ownership import Origin, origin_of, sum_of

RECEIPT = ".triplea-gen-install"


class Receipt(NamedTuple):
    slot: int
    sums: dict[str, int]


def read_receipt(folder: Path) -> Receipt | None:
    """None for a map that we did not install."""
    try:
        record = json.loads((folder / RECEIPT).read_bytes())
        return None if folder.is_symlink() else Receipt(int(record["slot"]), dict(record["files"]))
    except (OSError, ValueError, TypeError, KeyError, RecursionError):
        return None


def is_untouched(folder: Path) -> bool:
    """Whether the folder holds nothing but what we put there, as we put it."""
    receipt = read_receipt(folder)
    if receipt is None:
        return False
    for path in folder.rglob("*"):
        name = path.relative_to(folder).as_posix()
        if path.is_symlink() or (
            path.is_file() and name != RECEIPT and origin_of(name, path.read_bytes(), receipt.sums) is not Origin.OURS
        ):
            return False
    return True


def store_of(maps: Path) -> Path:
    """Beside the maps folder, unless a rename could not reach there."""
    is_reachable = os.access(maps.parent, os.W_OK) and not os.path.ismount(maps)
    return maps.with_name(f"{maps.name}-replaced") if is_reachable else maps / ".triplea-gen-replaced"


@contextmanager
def holding(maps: Path, name: str) -> Iterator["Slots"]:
    """Wait for other runs, and put right whatever a killed one left."""
    maps.mkdir(parents=True, exist_ok=True)
    maps = maps.resolve()
    store = store_of(maps)
    store.mkdir(exist_ok=True)
    with locked(store / ".lock"):
        slots = Slots(maps / name, store / name)
        slots.recover()
        try:
            yield slots
        except OSError as error:
            error.filename = str(slots.target)
            raise
        finally:
            slots.recover()


class Slots:
    def __init__(self, target: Path, folder: Path) -> None:
        self.target = target
        self.folder = folder
        self.kept: list[Path] = []  # What was moved out of the maps folder and holds somebody's own work.
        self._scratch = folder / "scratch"

    def numbered(self) -> list[Path]:
        """The oldest first."""
        found = (each for each in self.folder.glob("*") if each.name.isdecimal() and each.is_dir())
        return sorted(found, key=lambda each: int(each.name))

    def install(self, source: MapSource, others: Iterable[Path]) -> None:
        earlier, receipt = self.numbered(), read_receipt(self.target)
        number = max([receipt.slot if receipt else 0, *(int(each.name) for each in earlier)]) + 1
        self._stage(source, number)
        slot = self.folder / str(number)
        rename(self._scratch, slot)
        self._trade(slot)
        for other in others:
            (slot / "others").mkdir(exist_ok=True)
            rename(other, slot / "others" / other.name)
            self.kept.append(slot / "others" / other.name)
        if os.path.lexists(slot / "map") and not is_untouched(slot / "map"):
            self.kept.append(slot / "map")
        for old in earlier:
            if is_untouched(old / "map") and not (old / "others").exists():
                self._delete(old)

    def undo(self) -> None:
        slot = self.numbered()[-1]
        for other in sorted(slot.glob("others/*")):
            if not os.path.lexists(self.target.with_name(other.name)):
                rename(other, self.target.with_name(other.name))
        self._trade(slot)
        self._retire(slot)

    def recover(self) -> None:
        clear(self._scratch)
        for slot in self.numbered():
            if os.path.lexists(slot / "leaving"):
                # A trade in three renames was cut short: go back if the target is still empty, or else finish.
                rename(slot / "leaving", slot / "map" if os.path.lexists(self.target) else self.target)
            if (receipt := read_receipt(slot / "map")) and receipt.slot == int(slot.name):
                self._retire(slot)
        with suppress(OSError):
            self.folder.rmdir()

    def _stage(self, source: MapSource, number: int) -> None:
        staged, sums = self._scratch / "map", {}
        for folder in {(staged / name).parent for name in source.sizes}:
            folder.mkdir(parents=True, exist_ok=True)
        for name in source.sizes:
            data = source.read(name)
            (staged / name).write_bytes(data)
            sums[name] = sum_of(data)
        # Where the disk ignores case, a later file may have replaced an earlier one.
        lower = [name.lower() for name in sums]
        if len(set(lower)) < len(lower):
            sums = {name: sum_of((staged / name).read_bytes()) for name in sums}
        (staged / RECEIPT).write_text(json.dumps({"slot": number, "files": sums}, indent=0), encoding="ascii")

    def _trade(self, slot: Path) -> None:
        """The slot's `map` and the target change places. Either may be absent."""
        parked, is_there = slot / "map", os.path.lexists(self.target)
        if not os.path.lexists(parked):
            if is_there:
                rename(self.target, parked)
        elif not is_there:
            rename(parked, self.target)
        elif not exchange(parked, self.target):
            rename(self.target, slot / "leaving")
            rename(parked, self.target)
            rename(slot / "leaving", parked)

    def _retire(self, slot: Path) -> None:
        """Delete a slot that holds only our own files, and set any other aside for good."""
        if any(slot.glob("others/*")) or (os.path.lexists(slot / "map") and not is_untouched(slot / "map")):
            aside = self.folder / f"kept-{slot.name}"
            while aside.exists():
                aside = aside.with_name(aside.name + "a")
            rename(slot, aside)
            self.kept.append(aside)
        else:
            self._delete(slot)

    def _delete(self, slot: Path) -> None:
        rename(slot, self._scratch)
        clear(self._scratch)
