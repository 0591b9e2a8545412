"""Which silhouette suits a name or a unit."""

import re

from triplea_gen.board.symbols import symbols
from triplea_gen.game.loaded.unit_states import Abilities

_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+|[^\W\d_]+")
_SHORTEST_INSIDE = 5  # Shorter words match only whole, so that "art" is not found in "Spartan".


def words_of(name: str) -> list[str]:
    return [word.lower() for word in _WORD.findall(name)]


def symbol_by_name(name: str, *uses: str) -> str | None:
    """The first symbol of one of those uses with a word that the name holds."""
    words = words_of(name)
    joined = "".join(words)
    whole = {joined, *words, *(word.removesuffix("s") for word in words)}
    for key, symbol in symbols().items():
        if symbol.uses.intersection(uses) and any(
            word in whole or (len(word) >= _SHORTEST_INSIDE and word in joined) for word in symbol.words
        ):
            return key
    return None


def symbol_of_unit(name: str, unit: Abilities) -> str:
    use = "air" if unit.has("isAir") else "sea" if unit.has("isSea") else "land"
    marches = unit.most("movement") > 0 and unit.most("attack") > 0
    return symbol_by_name(name, use, "works" if use == "land" and not marches else use) or _by_abilities(unit, use)


def _by_abilities(unit: Abilities, use: str) -> str:
    attack, defence, movement = unit.most("attack"), unit.most("defense"), unit.most("movement")
    tough = unit.has("isTwoHit") or unit.most("hitPoints") > 1
    choices = {
        "air": [
            ("missile", unit.has("isSuicide", "isSuicideOnAttack")),
            ("bomber", unit.has("isStrategicBomber")),
            ("air transport", unit.has("isAirTransport")),
            ("tactical bomber", attack > defence),
            ("fighter", True),
        ],
        "sea": [
            ("submarine", unit.has("isSub", "canEvade")),
            ("carrier", unit.most("carrierCapacity") > 0),
            ("mine", not movement),
            ("battleship", tough),
            ("transport", unit.most("transportCapacity") > 0 and attack < 2),
            ("cruiser", unit.has("canBombard")),
            ("destroyer", True),
        ],
        "land": [
            ("factory", unit.has("isFactory", "canProduceUnits")),
            ("airfield", unit.has("isAirBase")),
            ("harbour", unit.has("repairsUnits") and not movement),
            ("anti-air", unit.has("isAA", "isAAforCombatOnly", "isAAforFlyOverOnly") and not attack),
            ("bunker", not movement and defence > 0),
            ("marker", not movement),
            ("truck", not attack and not defence),
            ("artillery", unit.has("artillery")),
            ("tank", unit.has("canBlitz")),
            ("marine", unit.most("isMarine") > 0),
            ("mechanized", movement > 1),
            ("infantry", True),
        ],
    }
    return next(symbol for symbol, suits in choices[use] if suits)
