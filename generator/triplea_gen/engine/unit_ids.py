"""Give units the same ids in every run.

The engine draws each unit's id at random, and keeps units in hash tables by it. So which of two equal units is lost,
or which transport is loaded, would differ between two runs with the same dice.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

import jpype

from triplea_gen.engine.java import Java, java_class

SET_UP, PLAY = 1, 2  # Two series that share no id.

_Source = list[tuple[Java, Java, Java]]  # Each field that ids come from, its holder, and its value for one series.


class UnitIds:
    """One series of ids, which goes on from where it was last used."""

    def __init__(self, series: int) -> None:
        self._source = _counted(series) if _own_id_class() else _drawn(series)

    @contextmanager
    def in_use(self) -> Iterator[None]:
        usual = [(field, holder, field.get(holder)) for field, holder, _ in self._source]
        _install(self._source)
        try:
            yield
        finally:
            _install(usual)


def _install(source: _Source) -> None:
    for field, holder, value in source:
        field.set(holder, value)


@cache
def _own_id_class() -> Java:
    """1.9 has a class for ids. Later engines use Java's UUID."""
    try:
        return java_class("games.strategy.net.GUID")
    except TypeError:
        return None


def _field(kind: Java, name: str) -> Java:
    field = kind.class_.getDeclaredField(name)
    field.setAccessible(True)
    return field


def _counted(series: int) -> _Source:
    machines = java_class("java.rmi.dgc.VMID")
    prefix = machines()
    _field(machines, "uid").set(prefix, java_class("java.rmi.server.UID")(jpype.JShort(series)))
    counter = java_class("java.util.concurrent.atomic.AtomicInteger")()
    return [(_field(_own_id_class(), "vmPrefix"), None, prefix), (_field(_own_id_class(), "lastId"), None, counter)]


def _drawn(series: int) -> _Source:
    generators = java_class("java.security.SecureRandom")
    seeded = generators.getInstance("SHA1PRNG")  # Seeded before its first use, it repeats.
    seeded.setSeed(jpype.JLong(series))
    workings = _field(generators, "secureRandomSpi")
    return [(workings, _field(java_class("java.util.UUID$Holder"), "numberGenerator").get(None), workings.get(seeded))]
