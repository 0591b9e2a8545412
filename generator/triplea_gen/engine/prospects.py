"""What a player could do in the step that is under way. These leave the position as it is."""

from collections.abc import Collection, Sequence

from triplea_gen.engine.acting import Acting
from triplea_gen.engine.dialects import ability, changes, dialect
from triplea_gen.engine.java import Java, each, java_list, peek
from triplea_gen.engine.records import UnitCounts, UnitKind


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

    def blockers(
        self, kinds: Collection[str], units: UnitCounts, route: Sequence[str], airlift: bool
    ) -> list[tuple[str, str]]:
        """Where other players have units of these kinds, and which, if they are why a move was refused."""
        mover = self._mover()
        in_the_way = {
            name: found
            for name in route
            if (found := [unit for unit in dialect().units_of(self._territory(name)) if _is_of(unit, kinds, mover)])
        }
        if not in_the_way:
            return []
        for name, found in in_the_way.items():
            self._edit(changes().removeUnits(self._territory(name), java_list(found)))
        if is_allowed := self.move(units, route, airlift) is None:
            delegate = self._delegate("move")
            delegate.undoMove(delegate.getMovesMade().size() - 1)
        for name, found in in_the_way.items():
            self._edit(changes().addUnits(self._territory(name), java_list(found)))
        return [(name, str(found[0].getType().getName())) for name, found in in_the_way.items() if is_allowed]

    def rolled(self) -> list[int]:
        """The faces of all dice rolled since this was last asked."""
        faces, self._bridge.dice.rolled = self._bridge.dice.rolled, []
        return faces


def _is_of(unit: Java, kinds: Collection[str], but_not: Java) -> bool:
    return unit.getType().getName() in kinds and unit.getOwner() != but_not
