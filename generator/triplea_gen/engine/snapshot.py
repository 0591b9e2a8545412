"""Read the position from the engine's GameData."""

from collections import Counter
from itertools import combinations

from triplea_gen.engine.dialects import amounts_by_name, dialect
from triplea_gen.engine.java import Java, each, engine_class, implement, java_class, peek
from triplea_gen.engine.records import Snapshot, Stacks, UnitCounts

Occupation = dict[str, tuple[str | None, Stacks]]  # Each territory's owner and units.


def name_of(player: Java) -> str | None:
    return None if player is None or player.isNull() else str(player.getName())


def stacks_of(units: list[Java]) -> Stacks:
    return dict(Counter((name_of(unit.getOwner()), unit.getType().getName()) for unit in units))


def held_units(player: Java) -> UnitCounts:
    return dict(Counter(unit.getType().getName() for unit in dialect().units_of(player)))


def winners(data: Java) -> list[str] | None:
    for delegate in dialect().delegates(data):
        if isinstance(delegate, engine_class("triplea.delegate.EndRoundDelegate")) and peek(delegate, "gameOver"):
            return sorted(player.getName() for player in each(delegate.getWinners()))
    return None


class PositionReader:
    """Takes snapshots of one game, and reads again only the territories that the engine says have changed."""

    def __init__(self, data: Java, switches: dict[str, str], board: Occupation | None = None) -> None:
        """`switches` maps each condition to report to its player. `board` is what `board()` gave for a copy."""
        self._data = data
        self._switches = switches
        self._board = dict(board or {})
        self._changed = _Changed()
        # Playtests take a snapshot after every step, so what seldom changes is looked up once.
        self._players = {player.getName(): player for player in each(data.getPlayerList().getPlayers())}
        self._conditions: dict[str, Java] = {}
        self._standings: tuple[Java, dict[tuple[str, str], str], dict[str, Java]] | None = None
        if board is None:
            for territory in each(data.getMap().getTerritories()):
                self._changed.unitsChanged(territory)
        data.addTerritoryListener(implement(engine_class("engine.data.events.TerritoryListener"), self._changed))

    def board(self) -> Occupation:
        for name, territory in self._changed.territories.items():
            self._board[name] = name_of(territory.getOwner()), stacks_of(dialect().units_of(territory))
        self._changed.territories.clear()
        return dict(self._board)

    def snapshot(self) -> Snapshot:
        data, board, players = self._data, self.board(), self._players
        relationships, archetypes = self._relationships()
        self._conditions = self._conditions or {
            name: players[player].getAttachment(name) for name, player in self._switches.items()
        }
        return Snapshot(
            round=int(data.getSequence().getRound()),
            step=data.getSequence().getStep().getName(),
            owners={name: owner for name, (owner, _) in board.items()},
            units={name: stacks for name, (_, stacks) in board.items() if stacks},
            held={name: held_units(player) for name, player in players.items()},
            resources={
                name: amounts_by_name(player.getResources().getResourcesCopy()) for name, player in players.items()
            },
            relationships=relationships,
            wars={pair for pair, kind in relationships.items() if archetypes[kind] == "war"},
            alliances={pair for pair, kind in relationships.items() if archetypes[kind] == "allied"},
            techs={
                name: {tech.getProperty() for tech in dialect().techs(data, player)} for name, player in players.items()
            },
            switches={name: bool(peek(held, "switch", "switched")) for name, held in self._conditions.items()},
            winners=winners(data),
        )

    def _relationships(self) -> tuple[dict[tuple[str, str], str], dict[str, str]]:
        """How each pair stands, and each such relationship's archetype."""
        tracker = self._data.getRelationshipTracker()
        table = peek(tracker, "relationships")  # A change puts a new object into it.
        if self._standings is None or not table.equals(self._standings[0]):
            relationships: dict[tuple[str, str], str] = {}
            kinds: dict[str, Java] = {}
            for first, second in combinations(self._players, 2):
                kind = tracker.getRelationshipType(self._players[first], self._players[second])
                name = relationships[first, second] = relationships[second, first] = kind.getName()
                kinds[name] = kind
            self._standings = java_class("java.util.HashMap")(table), relationships, kinds
        _, relationships, kinds = self._standings
        archetypes = {name: kind.getRelationshipTypeAttachment().getArcheType().lower() for name, kind in kinds.items()}
        return dict(relationships), archetypes


class _Changed:
    """The engine's TerritoryListener."""

    def __init__(self) -> None:
        self.territories: dict[str, Java] = {}

    def unitsChanged(self, territory: Java) -> None:
        self.territories[territory.getName()] = territory

    ownerChanged = attachmentChanged = unitsChanged
