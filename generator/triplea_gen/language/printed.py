"""The numbers printed on territories and units, as `options` and `change` effects leave them.

No condition of the engine reads such a number. So each value that a `change` can give has a flag, which it sets.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from triplea_gen.game.model import Option
from triplea_gen.language import logic
from triplea_gen.language.logic import Predicate
from triplea_gen.language.spec.effects import Change, Effect
from triplea_gen.language.spec.variant import Variant
from triplea_gen.language.tree.nodes import Text

PRODUCTION = "production"


class Figure(NamedTuple):
    of: str  # A territory, for its production, or else a unit type.
    option: str


class Printed:
    def __init__(self, variant: Variant) -> None:
        self._variant = variant
        self.changes = [given for change in _changes_in(variant) if (given := figures_set_by(change))]
        self._later: dict[Figure, dict[int, str]] = {}  # The flag of each value but the first.
        for figure, value in (each for given in self.changes for each in given.items()):
            if value != self.at_set_up(figure):
                self._later.setdefault(figure, {})[value] = f"printed {figure.option} {figure.of} {value}"
        self.flags = {flag: (figure, value) for figure, flags in self._later.items() for value, flag in flags.items()}

    def at_set_up(self, figure: Figure) -> int:
        if figure.option == PRODUCTION:
            territory = self._variant.territories[Text(figure.of)]
            return _number_in(territory.options, PRODUCTION, territory.value or 0) or 0
        unit = self._variant.units[Text(figure.of)]
        return _number_in(unit.options, figure.option, unit.attack if figure.option == "attack" else unit.defense) or 0

    def values(self, figure: Figure) -> list[int]:
        return [self.at_set_up(figure), *self._later.get(figure, ())]

    def stands_at(self, figure: Figure, value: int) -> Predicate:
        flags = self._later.get(figure, {})
        return logic.Flag(flags[value]) if value in flags else logic.not_(logic.any_of(map(logic.Flag, flags.values())))

    def flags_after(self, change: Change) -> dict[str, bool]:
        given = figures_set_by(change).items()
        return {flag: other == value for figure, value in given for other, flag in self._later.get(figure, {}).items()}

    def states(self, figures: Sequence[Figure]) -> Iterator[tuple[int, ...]]:
        """Each set of values that these figures can have together."""
        found = [tuple(map(self.at_set_up, figures))]
        for state in found:
            yield state
            for given in self.changes:
                after = tuple(given.get(figure, value) for figure, value in zip(figures, state, strict=True))
                if after not in found:
                    found.append(after)


def figures_set_by(change: Change) -> dict[Figure, int]:
    targets = {PRODUCTION: change.territories, "attack": change.units, "defense": change.units}
    numbers = {option: _number_in(change.options, option, None) for option in targets}
    return {
        Figure(name, option): number
        for option, number in numbers.items()
        if number is not None
        for name in targets[option] or ()
    }


def _number_in(options: Sequence[Option], name: str, otherwise: int | None) -> int | None:
    texts = [each.text for each in options if each.name == name and re.fullmatch(r"([+-]?[0-9]{1,9})?", each.text)]
    return int(texts[-1] or 0) if texts else otherwise


def _changes_in(variant: Variant) -> Iterator[Change]:
    rules = [each.record for instances in variant.rules.values() for each in instances]
    yield from _changes_of(effect for rule in rules for part in (rule, *rule.parts) for effect in part.do)
    yield from _changes_of(
        effect for actions in variant.actions.values() for each in actions for effect in each.record.do
    )


def _changes_of(effects: Iterable[Effect]) -> Iterator[Change]:
    for effect in effects:
        if effect.change and effect.change.for_ is None and effect.change.in_ is None:
            yield effect.change
        if effect.draw:
            yield from _changes_of([*effect.draw.one_of, *effect.draw.deck])
        if effect.then or effect.else_:
            yield from _changes_of([*effect.then, *effect.else_])
