"""What a player could do in the step that is under way. These only read the game."""

from triplea_gen.engine.acting import Acting
from triplea_gen.engine.dialects import ability, dialect
from triplea_gen.engine.java import each, peek
from triplea_gen.engine.records import UnitKind


class Prospects(Acting):
    def place_in_sequence(self) -> tuple[int, int]:
        """The round, and the index of the step."""
        return self.round(), int(self._sequence.getStepIndex())

    def has_say(self) -> bool:
        """Whether the game would hand this step to its player."""
        return bool(self._inside and self._sequence.getStep().getDelegate().delegateCurrentlyRequiresUserInput())

    def unit_kinds(self) -> dict[str, UnitKind]:
        """Each unit type as it now is for the step's player."""
        kinds = {}
        for kind in each(peek(self.data.getUnitTypeList(), "unitTypes").values()):
            if (values := kind.getAttachment("unitAttachment")) is not None:
                kinds[str(kind.getName())] = UnitKind(
                    element="sea" if peek(values, "isSea") else "air" if peek(values, "isAir") else "land",
                    movement=int(values.getMovement(self._mover())),
                    fights=bool(peek(values, "attack") > 0),
                    is_cargo=bool(peek(values, "transportCost") > 0),
                    carries=bool(peek(values, "transportCapacity") > 0 or peek(values, "isLandTransport")),
                    produces=bool(peek(values, "canProduceUnits")),
                )
        return kinds

    def damaged(self, territories: list[str]) -> list[tuple[str, str, int]]:
        """The territory, type and bombing damage of each damaged unit there."""
        return [
            (territory, str(unit.getType().getName()), int(unit.getUnitDamage()))
            for territory in territories
            for unit in dialect().units_of(self._territory(territory))
            if ability(unit, "canBeDamaged") and unit.getUnitDamage() > 0
        ]

    def research_charts(self) -> list[str]:
        return [str(chart.getName()) for chart in each(self._mover().getTechnologyFrontierList().getFrontiers())]

    def rolled(self) -> list[int]:
        """The faces of all dice rolled since this was last asked."""
        faces, self._bridge.dice.rolled = self._bridge.dice.rolled, []
        return faces
