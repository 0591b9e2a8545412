"""Moves for a random player to try. The engine refuses many of them, which costs little.

Choosing evenly among all moves would shuffle infantry about the homeland. So a kind of unit is chosen before a stack,
and a kind of destination before a territory: the one train and the one neutral in reach come up as often as the rest.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from random import Random

from triplea_gen.commands.playtest.deeds import Move
from triplea_gen.engine.records import Snapshot, UnitCounts, UnitKind
from triplea_gen.game.model import Game

_LONGEST_ROUTE = 8
_HELPER_WEIGHT = 3.0
_IMMOBILE_WEIGHT = 0.1
_RECENT = 3


@dataclass(frozen=True)
class Geography:
    neighbours: Mapping[str, Sequence[str]]
    seas: Collection[str]

    @classmethod
    def of(cls, game: Game) -> "Geography":
        neighbours: dict[str, set[str]] = {str(each.name): set() for each in game.territories}
        for border in game.connections:
            neighbours[border.first].add(str(border.second))
            neighbours[border.second].add(str(border.first))
        seas = {str(each.name) for each in game.territories if each.water}
        return cls({name: sorted(others - {name}) for name, others in neighbours.items()}, seas)


class Mover:
    """One player in one move step. `do` attempts a move, and says whether the engine allowed it."""

    def __init__(
        self,
        random: Random,
        geography: Geography,
        position: Snapshot,
        player: str,
        kinds: Mapping[str, UnitKind],
        unusual: Collection[str],
        do: Callable[[Move], bool],
    ) -> None:
        self._random, self._position, self._player, self._kinds, self._do = random, position, player, kinds, do
        self._neighbours, self._seas = geography.neighbours, geography.seas
        self._forces: dict[str, Counter[str]] = defaultdict(Counter)
        for place, stacks in sorted(position.units.items()):
            for kind in sorted(kind for owner, kind in stacks if owner == player and kind in kinds):
                self._forces[place][kind] = stacks[player, kind]
        self._weights = {
            kind: (_HELPER_WEIGHT if kind in unusual else 1)
            * (1 if kinds[kind].movement or kinds[kind].is_cargo else _IMMOBILE_WEIGHT)
            for kind in sorted({kind for units in self._forces.values() for kind in units})
        }
        self._recent: list[str] = []  # Where the last moves began and ended.

    def stacks(self) -> int:
        return sum(map(len, self._forces.values()))

    def try_something(self) -> None:
        if not self._weights:
            return
        (kind,) = self._random.choices(list(self._weights), list(self._weights.values()))
        places = [place for place, units in self._forces.items() if units[kind] > 0]
        coasts = [place for place in places if self._fleets_beside(place)] if self._kinds[kind].is_cargo else []
        passengers = self._passengers(kind)
        if coasts and (self._random.random() < 0.4 or not self._kinds[kind].movement):
            moved = self._voyage(kind, self._random.choice(coasts))
        elif passengers and self._random.random() < 0.7:  # A ship that sails off empty leaves the army stranded.
            moved = self._voyage(*self._random.choice(passengers))
        else:
            moved = self._march(kind, self._random.choice(places))
        self._weights[kind] *= 1 if moved else 0.7

    def gather(self) -> None:
        """Send all that stands round one territory into it: that is what takes capitals, and fills a place up."""
        starts = [place for place, units in self._forces.items() if units.total()]
        targets = sorted({other for place in starts for other in self._neighbours[place]})
        if not targets:
            return
        target = self._destination(targets)
        barred = "land" if target in self._seas else "sea"
        for start in [place for place in starts if target in self._neighbours[place]]:
            units = {
                kind: count
                for kind, count in self._forces[start].items()
                if count > 0 and self._kinds[kind].element != barred and self._kinds[kind].movement
            }
            fighters = {kind: count for kind, count in units.items() if self._kinds[kind].fights}
            if units and not self._go(units, [start, target]) and fighters and fighters != units:
                self._go(fighters, [start, target])

    def _march(self, kind: str, start: str) -> bool:
        traits = self._kinds[kind]
        units, airlift = {kind: self._some(start, kind)}, False
        # Now and then one space too far, since bases and technology add to a unit's range.
        reach = max(traits.movement + (self._random.random() < 0.1), 1)
        if traits.element == "land" and start in self._seas:
            reach = 1
        if self._random.random() < 0.35:
            company = [other for other, count in self._forces[start].items() if count > 0 and other != kind]
            if traits.carries and traits.element != "sea":
                riders = [other for other in company if self._kinds[other].element == "land"]
                units |= dict.fromkeys(self._random.sample(riders, min(1, len(riders))), 1)
                airlift = traits.element == "air" and bool(riders)
            else:
                alike = [other for other in company if self._kinds[other].element == traits.element]
                units |= {other: self._some(start, other) for other in alike if self._kinds[other].movement}
                reach = min(reach, *(self._kinds[other].movement or 1 for other in units))
        routes = self._routes(start, reach, traits.element)
        return bool(routes) and self._go(units, routes[self._destination(list(routes))], airlift)

    def _voyage(self, kind: str, coast: str) -> bool:
        """Load, perhaps sail, and land."""
        zone = self._random.choice(self._fleets_beside(coast))
        cargo = {kind: min(self._some(coast, kind), self._random.choice((1, 2, 2, 4, 10)))}
        if not self._go(cargo, [coast, zone]):
            return False
        ship = self._random.choice(self._transports(zone))
        if self._random.random() < 0.6 and (routes := self._routes(zone, self._kinds[ship].movement, "sea")):
            route = routes[self._destination(list(routes))]
            zone = route[-1] if self._go({ship: self._forces[zone][ship]}, route) else zone
        beaches = [place for place in self._neighbours[zone] if place not in self._seas]
        for _ in range(2 if beaches and self._random.random() < 0.9 else 0):
            if self._go(cargo, [zone, self._destination(beaches)]):
                break
        return True

    def _go(self, units: UnitCounts, route: Sequence[str], airlift: bool = False) -> bool:
        if not self._do(Move(units, tuple(route), airlift)):
            return False
        self._forces[route[0]].subtract(units)
        self._forces[route[-1]].update(units)
        self._recent = [*self._recent, route[0], route[-1]][-_RECENT:]
        return True

    def _some(self, place: str, kind: str) -> int:
        there = self._forces[place][kind]
        return self._random.choice((1, there, self._random.randint(1, there)))

    def _transports(self, zone: str) -> list[str]:
        kinds = self._kinds
        units = self._forces.get(zone, Counter())
        return [
            kind for kind, count in units.items() if count > 0 and kinds[kind].carries and kinds[kind].element == "sea"
        ]

    def _passengers(self, ship: str) -> list[tuple[str, str]]:
        """Each kind of cargo that stands beside such a ship, and where."""
        if not self._kinds[ship].carries or self._kinds[ship].element != "sea":
            return []
        return [
            (kind, coast)
            for coast, units in self._forces.items()
            if any(ship in self._transports(zone) for zone in self._fleets_beside(coast))
            for kind, count in units.items()
            if count > 0 and self._kinds[kind].is_cargo
        ]

    def _fleets_beside(self, place: str) -> list[str]:
        if place in self._seas:
            return []
        return [zone for zone in self._neighbours[place] if zone in self._seas and self._transports(zone)]

    def _routes(self, start: str, reach: int, element: str) -> dict[str, list[str]]:
        """A route to each territory in reach. It may end anywhere, but seldom passes where the engine would stop it."""
        routes, edge, is_bold = {start: [start]}, [start], self._random.random() < 0.25
        for _ in range(min(reach, _LONGEST_ROUTE)):
            found = []
            for place in self._random.sample(edge, len(edge)):
                for other in self._neighbours[place]:
                    if other not in routes and (element == "air" or (other in self._seas) == (element == "sea")):
                        routes[other] = [*routes[place], other]
                        found.append(other)
            edge = [place for place in found if is_bold or element == "air" or self._is_open(place)]
        del routes[start]
        return routes

    def _is_open(self, place: str) -> bool:
        position, player = self._position, self._player
        owner = position.owners[place]
        is_friendly = place in self._seas or owner == player or (player, owner) in position.alliances
        return is_friendly and not any((player, other) in position.wars for other, _ in position.units.get(place, {}))

    def _destination(self, places: Sequence[str]) -> str:
        by_sort: dict[object, list[str]] = defaultdict(list)
        for place in places:
            by_sort["recent" if place in self._recent else self._sort_of(place)].append(place)
        return self._random.choice(self._random.choice(list(by_sort.values())))

    def _sort_of(self, place: str) -> object:
        """How the player stands with its owner, and with those who have units there."""
        position, player = self._position, self._player

        def standing(other: str | None) -> str:
            return "own" if other == player else position.relationships.get((player, other or ""), "nobody")

        others = frozenset(standing(owner) for owner, _ in position.units.get(place, {}) if owner != player)
        return place in self._seas, standing(position.owners[place]), others
