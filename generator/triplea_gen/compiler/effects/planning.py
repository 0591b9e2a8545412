"""What each effect is planned against."""

from dataclasses import dataclass

from triplea_gen.compiler.context import Lowering
from triplea_gen.compiler.prices import Prices
from triplea_gen.language.selectors import Selection
from triplea_gen.language.spec.effects import Targeted


@dataclass
class Planning:
    """The rule or action that an effect belongs to."""

    lowering: Lowering
    prices: Prices
    name: str  # What the entry's attachments and text keys are named after.
    label: str
    who: Selection | None

    def players(self, effect: Targeted) -> tuple[str, ...]:
        players = self.who if effect.for_ is None else effect.for_
        if players is None:
            hint = "add `for` and a player here, or `who` to the rule"
            raise self.lowering.fail(effect.position, "for whom is this?", hint, "missing-key")
        return tuple(self.lowering.scope.meaning.some(players))
