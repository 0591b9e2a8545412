"""A map's pictures as the engine finds them: in exact case, decoded, and allowing for its own."""

from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor

from triplea_gen.checks.map_folder.checked_map import CheckedMap
from triplea_gen.diagnostics.findings import Impact
from triplea_gen.formats.maps.bundled import bundled_pictures
from triplea_gen.formats.maps.decoding import Damage, damage_in

_THREADS = 4  # Unpacking lets other threads run.


class Gallery:
    def __init__(self, subject: CheckedMap) -> None:
        self.subject = subject
        self.bundled = bundled_pictures(subject.findings.engine)
        self._opened: set[str] = set()

    def has(self, names: list[str], effect: Impact, if_damaged: Impact | None = None) -> bool:
        """Whether one of the names is there. One in the wrong case, or damaged, is reported here and counts."""
        subject = self.subject
        found = next((name for name in names if name in subject.art), None)
        if found is None:
            is_bundled = not self.bundled.isdisjoint(names)
            effect = Impact.SUSPECT if is_bundled else effect
            return any(subject.in_wrong_case(name, effect) for name in names) or is_bundled
        if found not in self._opened:
            self._report(found, self._damage_in(found), if_damaged or effect)
        return True

    def decode(self, names: Iterable[str], effect: Impact) -> None:
        """Report the damaged among pictures that the map may do without."""
        waiting = sorted(self.subject.art.intersection(names) - self._opened)
        with ThreadPoolExecutor(_THREADS) as threads:
            for name, damage in zip(waiting, threads.map(self._damage_in, waiting), strict=True):
                self._report(name, damage, effect)

    def _damage_in(self, name: str) -> Damage | None:
        return damage_in(self.subject.read_art(name))

    def _report(self, name: str, damage: Damage | None, effect: Impact) -> None:
        self._opened.add(name)
        if damage:
            result = "the engine cannot read it" if damage.is_fatal else "only a part of it is shown"
            message = f'the picture "{name}" {damage.reason}, so {result}'
            effect = effect if damage.is_fatal else Impact.SUSPECT
            hint = "save it again from its original"
            self.subject.findings.add(self.subject.art_at(name), "picture-damaged", effect, message, hint)
