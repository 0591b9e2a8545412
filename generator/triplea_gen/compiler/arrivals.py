"""Delayed arrival: what is bought is an order, which waits in its buyer's queue and there turns into the unit.

No condition can look into a player's hand, so the queue is a box beside the board, where orders can be counted.
"""

from dataclasses import replace

from triplea_gen.compiler.context import Lowering, option, slug
from triplea_gen.compiler.plan import Branch, Job, Plan
from triplea_gen.compiler.planner import Planner
from triplea_gen.compiler.prices import FILLED_BY_ENGINE, USUAL_LIST, Prices
from triplea_gen.diagnostics import limits
from triplea_gen.diagnostics.findings import Position
from triplea_gen.diagnostics.prose import spoken_list
from triplea_gen.game import model
from triplea_gen.game.compiled import Entry
from triplea_gen.language import logic
from triplea_gen.language.meaning import readable
from triplea_gen.language.names import Ref
from triplea_gen.language.selectors import Selection
from triplea_gen.language.spec.effects import Change, Effect, Replace
from triplea_gen.language.steps import Slot
from triplea_gen.language.tree.nodes import Text

MOST_ORDERS = 63  # Of one unit type, by one player in one turn.
_LABEL = "Delayed arrival"
_MOST_BUILT = "maxBuiltPerPlayer"


def order_name(unit: str, turns: int) -> str:
    return f"{unit}_due_in_{turns}"


def queue_name(player: str) -> str:
    return f"Orders of {readable(player)}"


class Arrivals:
    """Made before any condition is written, since it adds unit types and territories."""

    def __init__(self, lowering: Lowering) -> None:
        self.lowering, sequence = lowering, lowering.scope.sequence
        self.delays = {name: unit.arrives_after for name, unit in lowering.variant.units.items() if unit.arrives_after}
        buyers = [step.player for step in sequence.of_phase("purchase", "bid") if step.player and self.delays]
        self.buyers = list(dict.fromkeys(buyers))
        for player in self.buyers:
            self._add_queue(player, self._at(next(iter(self.delays))))
        for unit, delay in self.delays.items() if self.buyers else ():
            for turns in range(1, delay + 1):
                self._add_order(unit, turns)

    def _at(self, unit: Text) -> Position:
        return self.lowering.variant.units[unit].where("arrives_after")

    def _declare(self, kind: str, name: str, at: Position) -> None:
        """Rule tests may then name it."""
        names = self.lowering.scope.reader.names
        if names.has(kind, name):
            self.lowering.fail(at, f"a delay needs the name '{name}' for itself", f"rename that {kind}", "name-clash")
        names.declare(kind, name)

    def _add_queue(self, player: str, at: Position) -> None:
        lowering, box = self.lowering, queue_name(player)
        self._declare("territory", box, at)
        lowering.game.territories.append(model.Territory(box, at=at))
        lowering.game.owners.append(model.Owner(box, player, at=at))
        lowering.attach("TerritoryAttachment", box, at, [option("production", 0, at), option("isImpassable", True, at)])
        lowering.need("Unit Placement Restrictions", at)

    def _add_order(self, unit: Text, turns: int) -> None:
        lowering, name, at = self.lowering, order_name(unit, turns), self._at(unit)
        self._declare("unit", name, at)
        lowering.game.units.append(model.Named(name, at=at))
        values = {
            "isInfrastructure": True,
            "isConstruction": True,  # So it needs no factory.
            "constructionType": name,
            "constructionsPerTerrPerTypePerTurn": MOST_ORDERS,
            "maxConstructionsPerTypePerTerr": MOST_ORDERS,
            "unitPlacementOnlyAllowedIn": [queue_name(player) for player in self.buyers],
        }
        lowering.attach("UnitAttachment", name, at, [option(key, value, at) for key, value in values.items()])
        lowering.rulebook.orders[name] = str(unit)

    def plan(self, prices: Prices) -> list[Job]:
        if not self.buyers:
            return []
        lowering, at, sequence = self.lowering, self._at(next(iter(self.delays))), self.lowering.scope.sequence
        entry = lowering.enter(Entry("rules", None, _LABEL, self._words(), at=at))
        jobs = []
        for player in self.buyers:
            planner = Planner(lowering, prices, slug("arrivals", player), _LABEL, Selection.of([player]))
            steps = [step for step in sequence.repeating() if step.player == player]
            # Once a round, and shortest wait first, so that no order moves twice.
            placing = [Slot("before", step) for step in steps if step.phase in ("place", "deploy")][:1]
            waiting = logic.Present((player,), "direct", (queue_name(player),), tuple(lowering.rulebook.orders), 1, 1)
            moves = [
                self._advance(player, unit, left + 1) for unit, delay in self.delays.items() for left in range(delay)
            ]
            jobs.append(
                Job(f"triggerAttachment_{planner.name}", at, waiting, planner.plan(moves), placing, entry, player)
            )
            if limits := [plan for unit in self.delays for plan in self._limit(planner, player, unit)]:
                buying = [Slot("before", step) for step in steps if step.phase == "purchase"]
                jobs.append(
                    Job(f"triggerAttachment_{planner.name}_limits", at, logic.TRUE, limits, buying, None, player)
                )
        return [job for job in jobs if job.slots]

    def _advance(self, player: str, unit: Text, turns: int) -> Effect:
        at = self._at(unit)
        swap = Replace(
            in_=Selection.of([queue_name(player)]),
            units=Selection.of([order_name(unit, turns)]),
            with_=Ref.to("unit", order_name(unit, turns - 1) if turns > 1 else unit, at),
            into_hand=turns == 1,
            up_to=MOST_ORDERS,
            position=at,
        )
        return Effect(replace=swap, given={"replace": at}, position=at)

    def _limit(self, planner: Planner, player: str, unit: Text) -> list[Plan]:
        """The engine caps each type by itself, so new orders get what the unit and its older orders leave over."""
        at, delay, variant = self._at(unit), self.delays[unit], self.lowering.variant
        written = [each.value for each in variant.units[unit].options if each.name == _MOST_BUILT]
        if not written or not written[-1].isdecimal():
            return []
        most, places = int(written[-1]), (*map(str, variant.territories), queue_name(player))
        counted = tuple((name, 1) for name in (str(unit), *(order_name(unit, turns) for turns in range(1, delay))))

        def allow(number: int) -> list[Plan]:
            new_orders, given = Selection.of([order_name(unit, delay)]), {"units": at, "options": at}
            change = Change(units=new_orders, options=[option(_MOST_BUILT, number, at)], given=given, position=at)
            return planner.plan([Effect(change=change, given={"change": at}, position=at)])

        self.lowering.spend(limits.EFFECTS, most, at)
        taken = {count: logic.UnitTotal((player,), "direct", places, counted, count) for count in range(1, most + 1)}
        return [*allow(most), *(Branch(test, allow(most - count)) for count, test in taken.items())]

    def sell_orders(self, prices: Prices) -> None:
        """Runs once the prices are final."""
        orders = {str(unit): order_name(unit, delay) for unit, delay in self.delays.items() if self.buyers}
        changed = set()
        for rule in self.lowering.game.production_rules:
            if any(each.name in orders for each in rule.results):
                rule.results = [replace(each, name=orders.get(each.name, each.name)) for each in rule.results]
                changed.add(rule.name)
        if {FILLED_BY_ENGINE, USUAL_LIST} <= prices.lists.keys():
            # An order is no ship, so the engine copies it into this list itself.
            copied = changed & {each.name for each in prices.lists[USUAL_LIST].rules}
            shipyards = prices.lists[FILLED_BY_ENGINE]
            shipyards.rules = [each for each in shipyards.rules if each.name not in copied]

    def _words(self) -> str:
        waits = [
            f"{turns} turn{'s' if turns > 1 else ''} for "
            + spoken_list(readable(unit) for unit, delay in self.delays.items() if delay == turns)
            for turns in sorted(set(self.delays.values()))
        ]
        return (
            f"Some units arrive after they are paid for: {'; '.join(waits)}. You buy an order, and place it in your "
            "box of orders beside the board. When it falls due, you get the unit to place as usual."
        )
