"""What a player does in a step. Each verb returns the engine's refusal as text, or None once it is done."""

from collections.abc import Sequence
from functools import partial

from triplea_gen.engine.arranging import Arranging, is_land, load_onto
from triplea_gen.engine.dialects import ability, amounts_by_name, dialect, integer_map
from triplea_gen.engine.java import Java, each, engine_class, java_list, java_map, peek, unwrapped
from triplea_gen.engine.records import Impossible, UnitCounts


class Acting(Arranging):
    def _no_say(self, delegate: Java) -> str | None:
        """The game never hands such a step to its player, so the delegate's own methods do not check."""
        if delegate.delegateCurrentlyRequiresUserInput():
            return None
        return f"the engine passes over {self.step().name}, as {self.step().player} can do nothing in it"

    def _mover(self) -> Java:
        return self._sequence.getStep().getPlayerId()

    def move(
        self, units: UnitCounts, route: Sequence[str], airlift: bool = False, player: str | None = None
    ) -> str | None:
        """Move the freshest such units through the territories of `route`. The engine finds the way between two.

        Cargo goes with its ships, and land units that enter the sea board transports. With `airlift` the land units
        ride in the aircraft that move with them.
        """
        delegate = self._delegate("move")
        player = player or self.step().player
        # The client offers no airlift without the technology, and today's delegate relies on that.
        techs = self._mover().getTechAttachment()
        if airlift and (techs is None or not peek(techs, "paratroopers")):
            return f"{self.step().player} lack the technology for paratroops"
        start, end = self._territory(route[0]), self._territory(route[-1])
        moving: list[Java] = []
        landing = start.isWater() and not end.isWater()
        order = partial(_landing_order, dialect().units_of(start), end) if landing else _readiness
        for kind, count in units.items():
            moving += sorted(self._some_units(route[0], player, kind, count), key=order)[:count]
        if start.isWater() and end.isWater():
            moving += [
                unit for unit in dialect().units_of(start) if unit not in moving and unit.getTransportedBy() in moving
            ]
        path = self._route(route, moving)
        if path is None:
            return f"no route leads from {route[0]} to {route[-1]}"
        loading = not start.isWater() and end.isWater() and any(map(is_land, moving)) and not airlift
        transports = java_list(self._transports_in(end) if loading else [])
        riders = _riders(moving) if airlift else java_map()
        return self._no_say(delegate) or _text(dialect().move(delegate, java_list(moving), path, transports, riders))

    def _route(self, names: Sequence[str], units: list[Java]) -> Java:
        stops = [self._territory(name) for name in names]
        path = stops[:1]
        for stop in stops[1:]:
            if self.data.getMap().getNeighbors(path[-1]).contains(stop):
                path.append(stop)
            elif (leg := dialect().best_route(self.data, path[-1], stop, self._mover(), java_list(units))) is not None:
                path += each(leg.getSteps())
            else:
                return None
        if len({stop.getName() for stop in path}) < max(len(path), 2):
            return None
        return engine_class("engine.data.Route")(java_list(path))

    def _transports_in(self, zone: Java) -> list[Java]:
        tracker, mover = self.data.getRelationshipTracker(), self._mover()
        return [
            unit
            for unit in dialect().units_of(zone)
            if ability(unit, "isSea")
            and ability(unit, "transportCapacity") > 0
            and tracker.isAllied(mover, unit.getOwner())
        ]

    def buy(self, order: UnitCounts) -> str | None:
        """Buy from the price list of the step's player: units, resources, or buying rules by their own names."""
        delegate = self._delegate("purchase")
        offers = _rules_by_result(self._mover().getProductionFrontier())
        rules: dict[Java, int] = {}
        for kind, count in order.items():
            if kind not in offers:
                return f"{kind} is not on the price list of {self.step().player}"
            rule, batch = offers[kind]
            if count % batch:
                return f"{kind} is sold {batch} at a time"
            rules[rule] = rules.get(rule, 0) + count // batch
        return self._no_say(delegate) or _text(delegate.purchase(integer_map(rules)))

    def repair(self, territory: str, kind: str, points: int) -> str | None:
        """Pay to take bombing damage off a unit."""
        delegate = self._delegate("purchase")
        units = [unit for unit in dialect().units_of(self._territory(territory)) if unit.getType().getName() == kind]
        unit = max(units, key=lambda unit: int(unit.getUnitDamage()), default=None)
        if unit is None:
            raise Impossible(f"{territory} holds no {kind}")
        offers = _rules_by_result(self._mover().getRepairFrontier())
        if kind not in offers:
            return f"{self.step().player} cannot repair {kind}"
        if unit.getUnitDamage() < points:
            return f"the {kind} in {territory} has {unit.getUnitDamage()} damage"
        order = java_map([(unit, integer_map({offers[kind][0]: points}))])
        return self._no_say(delegate) or _text(delegate.purchaseRepair(order))

    def place(self, territory: str, units: UnitCounts) -> str | None:
        """Place units from the hand of the step's player."""
        delegate = self._delegate("place")
        hand, site = dialect().units_of(self._mover()), self._territory(territory)
        chosen: list[Java] = []
        for kind, count in units.items():
            found = [unit for unit in hand if unit.getType().getName() == kind]
            if len(found) < count:
                return f"{self.step().player} has {len(found)} {kind} to place, not {count}"
            chosen += found[:count]
        modes = engine_class("triplea.delegate.remote.IAbstractPlaceDelegate$BidMode")
        bid = engine_class("triplea.delegate.GameStepPropertiesHelper").isBid(self.data)
        return _text(delegate.placeUnits(java_list(chosen), site, modes.BID if bid else modes.NOT_BID))

    def offered_actions(self) -> list[str]:
        """The political or user actions that the step offers now, by attachment name."""
        delegate = self._delegate("politics", "actions")
        return [] if self._no_say(delegate) else sorted(action.getName() for action in each(delegate.getValidActions()))

    def act(self, action: str) -> str | None:
        """Attempt an action. Losing its roll, or being turned down by another player, is not a refusal."""
        delegate = self._delegate("politics", "actions")
        if action not in self.offered_actions():
            return "the action is not offered"
        journal = self._bridge.journal
        seen = len(journal.happenings)
        delegate.attemptAction(self._mover().getAttachment(action))
        since = journal.happenings[seen:]
        if any(event.kind == "acted" for event in since):
            return None
        return next((event.text for event in since if event.kind == "message"), "the action cannot be paid for")

    def research(self, dice: int, category: str | None = None) -> str | None:
        """Buy and roll technology dice."""
        delegate = self._delegate("tech")
        categories = each(self._mover().getTechnologyFrontierList().getFrontiers())
        chart = next((each for each in categories if category in (None, each.getName())), None)
        if category and chart is None:
            raise Impossible(f"{self.step().player} has no technology category '{category}'")
        if refusal := self._no_say(delegate):
            return refusal
        results = delegate.rollTech(dice, chart, dice, None)
        return str(results.getErrorString()) if results.isError() else None


def _text(refusal: Java) -> str | None:
    refusal = unwrapped(refusal)
    return None if refusal is None else str(refusal)


def _readiness(unit: Java) -> tuple[float, int]:
    """Most movement left first, and among transports the loaded ones."""
    carries = ability(unit, "transportCapacity") > 0 and ability(unit, "isSea")
    return -float(str(unit.getMovementLeft())), -unit.getTransporting().size() if carries else 0


def _landing_order(fleet: list[Java], beach: Java, unit: Java) -> tuple[float, int]:
    """Whole ships are emptied, since each may unload on one beach only: first those that have begun on this one."""
    ship = unit.getTransportedBy()
    if ship is None or ship not in fleet:
        return _readiness(unit)
    beaches = [landed.getUnloadedTo() for landed in each(ship.getUnloaded())]
    return 0 if beach in beaches else 2 if beaches else 1, fleet.index(ship)


def _riders(units: list[Java]) -> Java:
    aircraft = [unit for unit in units if ability(unit, "isAirTransport")]
    loads = load_onto([unit for unit in units if is_land(unit)], aircraft)
    riders = java_map()
    for unit in each(loads.keySet()):
        riders.putIfAbsent(loads.get(unit), java_list())
        riders.get(loads.get(unit)).add(unit)
    return riders


def _rules_by_result(frontier: Java) -> dict[str, tuple[Java, int]]:
    """For each thing on a price list, the rule that gives fewest of it, and how many that is."""
    offers: dict[str, tuple[Java, int]] = {}
    for rule in [] if frontier is None else each(frontier.getRules()):
        offers.setdefault(rule.getName(), (rule, 1))
        for kind, batch in amounts_by_name(rule.getResults()).items():
            if batch > 0 and (kind not in offers or batch < offers[kind][1]):
                offers[kind] = rule, batch
    return offers
