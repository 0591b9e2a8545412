"""A player who answers the engine's questions as `Choices` say. Method names are the Java interface's."""

from collections import Counter
from collections.abc import Callable

from triplea_gen.engine.dialects import ability, dialect, integer_map
from triplea_gen.engine.java import Java, each, engine_class, java_class, java_list, java_map, java_set, peek
from triplea_gen.engine.records import Choices


def _first(options: Java) -> Java:
    """The same answer on every run, whatever order the engine offers them in."""
    return min(each(options), key=str, default=None)


class Seat:
    def __init__(self, player: Java, choices: Callable[[], Choices], tell: Callable[[str], None]) -> None:
        self._player = player
        self._choices = choices
        self._tell = tell
        self._rounds_fought: Counter[str] = Counter()

    def getGamePlayer(self) -> Java:
        return self._player

    getPlayerId = getGamePlayer

    def getName(self) -> Java:
        return self._player.getName()

    def isAi(self) -> bool:
        return False

    def reportMessage(self, message: str, title: str = "") -> None:
        self._tell(message)

    reportError = reportMessage

    def _yes(self, *_: Java) -> bool:
        return True

    selectAttackSubs = selectAttackTransports = selectAttackUnits = selectShoreBombard = _yes
    confirmMoveInFaceOfAa = confirmMoveKamikaze = confirmMoveHariKari = _yes

    def confirmOwnCasualties(self, *_: Java) -> None:
        pass

    confirmEnemyCasualties = confirmOwnCasualties

    def acceptAction(self, *_: Java) -> bool:
        return self._choices().accept

    def shouldBomberBomb(self, territory: Java) -> bool:
        return self._choices().bomb

    def whatShouldBomberBomb(self, territory: Java, targets: Java, bombers: Java) -> Java:
        factories = [unit for unit in each(targets) if ability(unit, "canProduceUnits")]
        return _first(java_list(factories) if factories else targets)

    def whereShouldRocketsAttack(self, territories: Java, *_: Java) -> Java:
        return _first(territories)

    selectTerritoryForAirToLand = whereShouldRocketsAttack

    def selectBombardingTerritory(self, unit: Java, at: Java, territories: Java, none_available: Java) -> Java:
        return _first(territories)

    def getNumberOfFightersToMoveToNewCarrier(self, *_: Java) -> Java:
        return java_list()

    def selectCasualties(self, candidates: Java, *rest: Java) -> Java:
        suggested = rest[-4]
        killed = each(suggested.getKilled())
        wished = self._choices().lose_first
        first = [unit for kind in wished for unit in each(candidates) if unit.getType().getName() == kind]
        chosen = [*first, *(unit for unit in killed if unit not in first)][: len(killed)]
        return engine_class(dialect().casualty_details)(java_list(chosen), suggested.getDamaged(), False)

    def retreatQuery(self, battle: Java, submerge: Java, site: Java, territories: Java, message: str) -> Java:
        choices = self._choices()
        if submerge:
            return dialect().retreat(site if choices.submerge else None)
        self._rounds_fought[str(battle)] += 1
        leaves = choices.retreat_after is not None and self._rounds_fought[str(battle)] >= choices.retreat_after
        return dialect().retreat(_first(territories) if leaves else None)

    def scrambleUnitsQuery(self, to: Java, offers: Java) -> Java:
        if not self._choices().scramble:
            return None
        answer = java_map()
        for territory in each(offers.keySet()):
            offer = offers.get(territory)
            limits = [int(ability(base, "maxScrambleCount")) for base in each(offer.getFirst())]
            answer.put(territory, java_list(each(offer.getSecond())[: None if -1 in limits else sum(limits)]))
        return answer

    def selectUnitsQuery(self, territory: Java, units: Java, message: str) -> Java:
        return java_list(each(units) if self._choices().intercept else [])

    def selectKamikazeSuicideAttacks(self, targets: Java) -> Java:
        tokens = self._choices().kamikaze
        if not tokens:
            return None
        resource = _first(peek(self._player.getPlayerAttachment(), "suicideAttackResources").keySet())
        return java_map(
            (zone, java_map([(_first(targets.get(zone)), integer_map({resource: tokens}))]))
            for zone in each(targets.keySet())
        )

    def pickTerritoryAndUnits(self, territories: Java, units: Java, count: int) -> Java:
        return java_class(dialect().pair).of(_first(territories), java_set(each(units)[:count]))
