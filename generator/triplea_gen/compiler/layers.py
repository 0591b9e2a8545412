"""Values that last for a while lie over those that last for good, and the latest that is still in force counts.

No condition can read an option or a price, so flags remember which effects are in force, and which came later.
"""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from hashlib import blake2b
from typing import Generic, TypeVar

from triplea_gen.compiler.plan import Branch, Job, Plan, SetFlag
from triplea_gen.diagnostics.findings import Position
from triplea_gen.language.logic import Flag, Predicate, all_of, any_of, not_
from triplea_gen.language.steps import Slot

Key = tuple[str, ...]
V = TypeVar("V", bound=Hashable)


@dataclass(eq=False)
class Write(Generic[V]):
    """One effect, and the values that it gives."""

    name: str
    values: Mapping[Key, V]
    until: tuple[Slot, ...]  # Empty if it lasts for good.
    gap: Branch  # In the effect's plan.
    at: Position
    adds: bool = False  # It joins the earlier values instead of hiding them.


@dataclass(eq=False)
class Cell(Generic[V]):
    """Keys that the same effects write, and that so share their flags."""

    keys: list[Key]
    writes: Sequence[Write[V]]

    @cached_property
    def name(self) -> str:
        return blake2b(repr(self.keys[0]).encode(), digest_size=3).hexdigest()

    @cached_property
    def timed(self) -> list[Write[V]]:
        return [write for write in self.writes if write.until]

    @cached_property
    def _by_end(self) -> dict[tuple[Slot, ...], list[Write[V]]]:
        by_end: dict[tuple[Slot, ...], list[Write[V]]] = {}
        for write in self.timed:
            by_end.setdefault(write.until, []).append(write)
        return by_end

    def flag(self, write: Write[V]) -> str:
        return f"{write.name} {self.name}"

    def any_in_force(self, writes: Iterable[Write[V]]) -> Predicate:
        return any_of(Flag(self.flag(write)) for write in writes)

    def cleared(self, writes: Iterable[Write[V]]) -> list[Plan]:
        return [SetFlag(self.flag(write), False) for write in writes]

    def _came_later(self, write: Write[V]) -> list[tuple[list[Write[V]], SetFlag]]:
        """The effects of each other ending, and the state of a flag which says that this one came after them."""
        if not write.until or write.adds:
            return []
        own = self._by_end[write.until][0].name
        return [
            (others, SetFlag(" over ".join(sorted([own, others[0].name])) + f" {self.name}", own < others[0].name))
            for until, others in self._by_end.items()
            if until != write.until
        ]

    def marking(self, write: Write[V]) -> list[Plan]:
        """An effect hides for good those that would have ended with it or sooner."""
        hidden = [] if write.adds else self._by_end[write.until] if write.until else self.writes
        order = [flag for _, flag in self._came_later(write)]
        return [*self.cleared(each for each in hidden if each is not write), SetFlag(self.flag(write), True), *order]

    def counts(self, write: Write[V] | None) -> Predicate:
        """None stands for the value at set-up."""
        if write is None:
            return not_(self.any_in_force(self.writes))
        if not write.until:
            return all_of([Flag(self.flag(write)), not_(self.any_in_force(self.timed))])
        uncovered = [
            any_of([not_(self.any_in_force(others)), Flag(later.flag) if later.value else not_(Flag(later.flag))])
            for others, later in self._came_later(write)
        ]
        return all_of([Flag(self.flag(write)), *uncovered])

    def cases(self, key: Key) -> dict[V | None, Predicate]:
        """Each value that the key can have, and the test for it."""
        tests: dict[V | None, list[Predicate]] = {None: [self.counts(None)]}
        for write in self.writes:
            tests.setdefault(write.values[key], []).append(self.counts(write))
        return {value: any_of(each) for value, each in tests.items()}

    def endings(self, restoring: Callable[[Sequence[Write[V]]], list[Plan]], first: Sequence[Plan] = ()) -> list[Job]:
        """`restoring` is told which effects may still be in force."""
        jobs = []
        for until, writes in self._by_end.items():
            others, test = [each for each in self.writes if each not in writes], self.any_in_force(writes)
            ending = [*self.cleared(writes), *restoring(others)]
            name = f"triggerAttachment_end_of_{self.flag(writes[0]).replace(' ', '_')}"
            jobs.append(Job(name, writes[0].at, test, [*first, Branch(test, ending)] if first else ending, list(until)))
        return jobs


def cells_of(writes: Sequence[Write[V]]) -> list[Cell[V]]:
    writers: dict[Key, list[Write[V]]] = {}
    for write in writes:
        for key in write.values:
            writers.setdefault(key, []).append(write)
    alike: dict[tuple[Write[V], ...], list[Key]] = {}
    for key, theirs in writers.items():
        alike.setdefault(tuple(theirs), []).append(key)
    return [Cell(keys, theirs) for theirs, keys in alike.items()]
