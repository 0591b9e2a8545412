"""What the search box knows: every name that the YAML takes for a place, a player or a unit."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress

from triplea_gen.compiler.compiled import scope_of
from triplea_gen.diagnostics.findings import NOWHERE, Failed
from triplea_gen.game.compiled import CompiledGame
from triplea_gen.language.names import Ref, loose_forms, unit_words
from triplea_gen.language.selectors import PLACES, PLAYERS, UNITS
from triplea_gen.language.shapes import Skip

_SELECTORS = {"territories": PLACES, "owners": PLAYERS, "units": UNITS}
Meant = dict[str, list[str]]  # The territories, owners or units that a name stands for.


def search_index(compiled: CompiledGame) -> dict[str, Meant]:
    """By each loose form of a name. The page's `looseForms` makes the same forms of what is typed."""
    index: dict[str, Meant] = defaultdict(dict)
    names = list(_names(compiled))
    for what, spelling, members in names:
        for form in sorted(loose_forms(spelling)):
            index[form].setdefault(what, list(map(str, members)))
    for what, spelling, members in names:
        synonyms = (same for form in loose_forms(spelling) for same in unit_words().get(form, ()))
        for form in sorted(synonyms) if what == "units" else ():
            index[form].setdefault(what, list(map(str, members)))
    return index


def _names(compiled: CompiledGame) -> Iterator[tuple[str, str, Sequence[str]]]:
    game = compiled.game
    yield from (("territories", each.name, [each.name]) for each in game.territories)
    yield from (("owners", each.name, [each.name]) for each in game.players)
    yield from (("owners", side, members) for side, members in game.sides().items())
    yield from (("units", each.name, [each.name]) for each in game.units)
    if scope := scope_of(compiled):
        for what, selector in _SELECTORS.items():
            for kind in selector.kinds:
                for spelling, name in scope.reader.names.spellings(kind).items():
                    with suppress(Skip, Failed):
                        yield what, spelling, selector.build(Ref.to(kind, name, NOWHERE), scope.reader)
