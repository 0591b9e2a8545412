"""What a unit's options mean for a player, in a few words each."""

from collections.abc import Iterable, Iterator

from triplea_gen.describe.account.subject import Subject
from triplea_gen.diagnostics.prose import counted, spoken_list
from triplea_gen.game.loaded import LoadedAttachment
from triplea_gen.language.nouns import plural, so_many

_FLAGS = {
    "canBlitz": "blitzes through empty enemy land",
    "isDestroyer": "stops submarines from striking first or slipping by",
    "canBombard": "bombards the coast in a landing",
    "isStrategicBomber": "can fly bombing raids",
    "canScramble": "can scramble from an air base",
    "canNotMoveDuringCombatMove": "moves only outside combat",
    "isSuicide": "is lost when it fires",
    "isMarine": "attacks at +1 in a landing",
}
_STRENGTHS = {"offence": "attack", "defence": "defence"}


def abilities_of(subject: Subject, unit: LoadedAttachment) -> Iterator[str]:
    if (hits := 2 if unit.flag("isTwoHit") else unit.number("hitPoints")) > 1:
        yield f"takes {hits} hits to destroy"
    if unit.flag("isSub"):
        has_hunters = any(subject.loaded.unit(name).flag("isDestroyer") for name in subject.loaded.units)
        yield f"strikes first{' unless it faces a destroyer' if has_hunters else ''}, and cannot hit aircraft"
    yield from (words for option, words in _FLAGS.items() if unit.flag(option))
    if unit.flag("isAA") or unit.flag("isAAforCombatOnly"):
        most, targets = unit.number("maxAAattacks", -1), _types(subject, unit.names("targetsAA")) or "aircraft"
        amount = f"up to {most} " if most > 0 else ""
        yield f"fires at {amount}attacking {targets} before a battle, hitting on {unit.number('attackAA', 1)}"
    elif unit.flag("isAAforBombingThisUnitOnly"):
        yield "fires at aircraft that raid it"
    yield from _carrying(unit)
    yield from _support(subject, unit)
    if unit.flag("isAirBase"):
        most = unit.number("maxScrambleCount", -1)
        yield f"lets {f'{most} ' if most > 0 else ''}aircraft scramble"
    moved: dict[str, list[str]] = {}
    for _, value in unit.kept("givesMovement"):
        moved.setdefault(value.fields[0], []).extend(value.fields[1:])
    for bonus, types in moved.items():
        yield f"{bonus if bonus.startswith('-') else f'+{bonus}'} move for {_types(subject, types)} that start here"
    if repaired := _types(subject, unit.names("repairsUnits")):
        yield f"repairs {repaired}"


def _carrying(unit: LoadedAttachment) -> Iterator[str]:
    if unit.flag("isSea") and unit.number("transportCapacity") > 0:
        yield f"has {counted(unit.number('transportCapacity'), 'space')} for cargo"
    if unit.number("transportCost") > 0:
        yield f"takes {counted(unit.number('transportCost'), 'space')} on a transport"
    if unit.number("carrierCapacity") > 0:
        yield f"has {counted(unit.number('carrierCapacity'), 'place')} for aircraft"
    if unit.number("carrierCost") > 0:
        yield f"takes {counted(unit.number('carrierCost'), 'place')} on a carrier"


def _support(subject: Subject, unit: LoadedAttachment) -> Iterator[str]:
    loaded = subject.loaded
    if unit.flag("artillery"):
        helped = [name for name in loaded.units if loaded.unit(name).flag("artillerySupportable")]
        yield f"+1 attack for one of the {_types(subject, helped, 'or')} beside it"
    for support in loaded.every("UnitSupportAttachment"):
        types = _types(subject, support.names("unitType"), "or") if support.target == unit.target else ""
        if types and support.names("players"):
            when = " and ".join(_STRENGTHS.get(side.lower(), side) for side in support.fields("side"))
            what = when if "strength" in support.text("dice") else f"dice in {when}"
            whose = "enemy " if support.text("faction") == "enemy" else ""
            yield f"{support.number('bonus'):+} {what} for {support.number('number')} of the {whose}{types} beside it"


def building_rules_of(subject: Subject, unit: LoadedAttachment, *, is_sold: bool) -> Iterator[str]:
    if unit.flag("canProduceUnits") or (unit.flag("isFactory") and "canProduceUnits" not in unit):
        has_size = subject.is_on("Damage From Bombing Done To Units Instead Of Territories")
        most = unit.number("canProduceXUnits", -1) if has_size else -1
        yield (
            f"builds {counted(most, 'unit')} a turn"
            if most >= 0
            else "builds as many units a turn as its land is worth"
        )
    if not is_sold:
        return
    if (most := unit.number("maxBuiltPerPlayer", -1)) >= 0:
        yield f"at most {most} for each player"
    if (value := unit.number("canOnlyBePlacedInTerritoryValuedAtX")) > 0:
        yield f"only on land worth {value} or more"
    if "canOnlyPlaceInOriginalTerritories" in unit.text("special"):
        yield "only on the buyer's original land"
    if places := [name for name in unit.names("unitPlacementOnlyAllowedIn") if name not in subject.boxes]:
        yield f"only in {spoken_list(places, 'or')}"
    for _, used in unit.kept("consumesUnits"):
        if used.fields[0].isdecimal():
            yield f"replaces {so_many(int(used.fields[0]), used.fields[-1])}"
    if delay := sum(unit.target == ordered for ordered in subject.book.orders.values()):
        yield f"arrives {counted(delay, 'turn')} after it is bought"


def _types(subject: Subject, names: Iterable[str], last: str = "and") -> str:
    return spoken_list((plural(name) for name in dict.fromkeys(names) if name not in subject.hidden_units), last)
