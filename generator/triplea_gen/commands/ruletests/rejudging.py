"""Judge the same conditions after every step, and work out again only what a step has touched."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from dataclasses import replace
from typing import TYPE_CHECKING

from triplea_gen.commands.ruletests.judge import Judge
from triplea_gen.engine.records import Snapshot
from triplea_gen.language import logic
from triplea_gen.language.scope import Scope

if TYPE_CHECKING:
    from triplea_gen.engine.session import Session


class StandingJudge(Judge):
    """Call `look_again` whenever the game has moved on."""

    def __init__(
        self, game: "Session", scope: Scope, remembered: Collection[str], tests: Iterable[logic.Predicate]
    ) -> None:
        super().__init__(game, scope, remembered)
        self._local: dict[str, frozenset[str]] = {}  # Tests that read only some territories, and who is whose enemy.
        self._readers: dict[str, set[str]] = defaultdict(set)  # Those tests, by territory.
        parts: dict[str, logic.Predicate] = {}
        for test in tests:
            logic.walk(test, parts)
        for digest, test in parts.items():
            if isinstance(test, logic.Controls | logic.Present | logic.UnitTotal):
                self._local[digest] = frozenset(test.territories)
            elif isinstance(test, logic.AllOf | logic.AnyOf | logic.Not | logic.Sum | logic.BothPresent) and all(
                part.digest in self._local for part in test.parts
            ):
                self._local[digest] = frozenset().union(*(self._local[part.digest] for part in test.parts))
            for territory in self._local.get(digest, ()):
                self._readers[territory].add(digest)

    def look_again(self, round: int) -> None:
        """After a round's last step the game has turned to the next round, so the caller says which one is judged."""
        before, self.now = self.now, replace(self.game.snapshot(), round=round)
        if (before.wars, before.alliances) != (self.now.wars, self.now.alliances):
            self._known.clear()
            return
        stale = self._known.keys() - self._local.keys()
        for digest in stale.union(*(self._readers[place] for place in _changed(before, self.now))):
            self._known.pop(digest, None)

    def _work_out(self, test: logic.Predicate) -> bool:
        if not isinstance(test, logic.Present):
            return super()._work_out(test)
        # The commonest question by far, so it is answered without wording the evidence.
        players, kinds, counts = self._counted(test), test.units, Counter[str]()
        for place in test.territories:
            for (owner, kind), count in self.now.units.get(place, {}).items():
                if owner in players and kind in kinds:
                    counts[place] += count
        enough = sum(count >= test.count for count in counts.values()) if test.count > 0 else len(test.territories)
        return enough >= test.at_least


def _changed(before: Snapshot, now: Snapshot) -> list[str]:
    if (before.owners, before.units) == (now.owners, now.units):
        return []
    return [
        place
        for place, owner in now.owners.items()
        if owner != before.owners[place] or now.units.get(place) != before.units.get(place)
    ]
