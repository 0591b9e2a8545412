"""Options of a unit that the engine will not take together, and support that nobody gives."""

from collections.abc import Iterator

from triplea_gen.checks.checked_game import CheckedAttachment, CheckedGame
from triplea_gen.diagnostics.findings import Impact, Position
from triplea_gen.diagnostics.prose import spoken_list
from triplea_gen.game.engines import Engine, first_later, traits
from triplea_gen.game.loaded.effective import EffectiveOptions
from triplea_gen.game.vocabulary import option_spec

_CARRIED = "isMarine isLandTransportable isInfantry isLandTransport isAirTransportable transportCost canBlitz"
_BARRED = {
    "An air": f"isSea carrierCapacity canBombard isCombatTransport {_CARRIED}",
    "A sea": f"isStrategicBomber carrierCost isAirTransport isKamikaze {_CARRIED}",
    "A land": "canBombard carrierCapacity bombard isAirTransport isCombatTransport isKamikaze",
}
_ALSO_BARRED_IF_RESTRICTED = {"An air": "isSub", "A sea": "", "A land": "isStrategicBomber isSub transportCapacity"}
_RANGES = {
    "hitPoints": (1, None),
    "attackAA": (0, None),
    "offensiveAttackAA": (0, None),
    "attackAAmaxDieSides": (-1, 200),
    "offensiveAttackAAmaxDieSides": (-1, 200),
    "maxBuiltPerPlayer": (-1, None),
}
_BOMBING_RANGES = {"bombingBonus": (-1, 10_000), "bombingMaxDieSides": (-1, 200)}
_PER_TURN, _AT_MOST = "constructionsPerTerrPerTypePerTurn", "maxConstructionsPerTypePerTerr"
_OLD_ARTILLERY = ("artillery", "artillerySupportable", "unitSupportCount")


def sound_units(subject: CheckedGame) -> dict[str, CheckedAttachment]:
    return {each.target: each for each in subject.sound("UnitAttachment")}


def check(subject: CheckedGame) -> None:
    for loaded in subject.sound("UnitAttachment"):
        unit = loaded.effective
        for at, message, hint in (*_conflicts(subject, loaded), *_construction(unit)):
            subject.add(at, "unit-conflict", Impact.REFUSED, f"{loaded.target}: {message}", hint)
            loaded.faulty = True
        for name, (least, most) in (
            _RANGES | (_BOMBING_RANGES if subject.traits.restricts_unit_options else {})
        ).items():
            if not least <= unit.number(name) <= (most or 2**31):
                bounds = f"from {least} to {most}" if most else f"from {least} up"
                message = f'{name} takes a whole number {bounds} where it has "{loaded.text(name)}".'
                subject.add(unit.at(name), "bad-value", Impact.REFUSED, message, "Correct the value.")
                loaded.faulty = True
    _check_bonus_types(subject)


def _conflicts(subject: CheckedGame, loaded: CheckedAttachment) -> Iterator[tuple[Position, str, str]]:
    unit = loaded.effective
    is_restricted = subject.traits.restricts_unit_options
    medium = "An air" if unit.has("isAir") else "A sea" if unit.has("isSea") else "A land"
    barred = f"{_BARRED[medium]} {_ALSO_BARRED_IF_RESTRICTED[medium] if is_restricted else ''}".split()
    if found := [name for name in barred if unit.has(name)]:
        hint = "Remove that" + (", or set isSea or isAir." if medium == "A land" else ".")
        yield unit.at(*found), f"{medium.lower()} unit cannot have {spoken_list(found, 'or')}.", hint
        return
    if unit.has("isCombatTransport") and unit.number("transportCapacity") < 1:
        yield (
            unit.at("transportCapacity", "isCombatTransport"),
            "a combat transport must carry something.",
            "Set transportCapacity to 1 or more.",
        )
    armed = unit.number("attack") > 0 or unit.number("defense") > 0
    is_transport = unit.has("isSea") and unit.has("transportCapacity") and not unit.has("isCombatTransport")
    if armed and is_transport and subject.is_on("Transport Casualties Restricted"):
        message = 'with "Transport Casualties Restricted", a plain transport cannot have attack or defense.'
        yield (
            unit.at("defense" if unit.has("defense") else "attack"),
            message,
            "Set isCombatTransport, or set both to 0.",
        )
    if unit.has("canBeDamaged") and unit.number("maxDamage") < 1:
        yield unit.at("maxDamage"), "a unit that can be damaged needs a maxDamage.", "Set it to 1 or more."
    elif unit.has("canDieFromReachingMaxDamage") and not unit.has("canBeDamaged"):
        yield (
            unit.at("canDieFromReachingMaxDamage"),
            "it cannot die of damage that it never takes.",
            "Set canBeDamaged.",
        )
    shorthands: dict[str, bool] = {}
    for option, value in loaded.in_order:
        name = value.spec.name
        if name in ("isSub", "isSuicide"):
            shorthands[name] = value.text.lower() == "true"
        elif name == "canNotTarget" and any(shorthands.values()):
            yield (
                option.at,
                "canNotTarget cannot follow isSub or isSuicide.",
                "Use canEvade, isFirstStrike and the like instead.",
            )
    if is_restricted:
        yield from _restricted_conflicts(unit, subject.engine)


def _restricted_conflicts(unit: EffectiveOptions, engine: Engine) -> Iterator[tuple[Position, str, str]]:
    later = first_later(engine, lambda each: not traits(each).restricts_unit_options)
    hint = f"Remove one, or require engine {later}."
    for carrier in ("carrier", "transport"):
        if unit.has(f"{carrier}Capacity") and unit.has(f"{carrier}Cost"):
            message = f"engine {engine} takes {carrier}Capacity or {carrier}Cost, not both."
            yield unit.at(f"{carrier}Cost"), message, hint
    bombing = [name for name in _BOMBING_RANGES if unit.number(name) >= 0]
    if bombing and not (unit.has("isStrategicBomber") or unit.has("isRocket")):
        message = f"engine {engine} takes {bombing[0]} only on a strategic bomber or a rocket."
        yield unit.at(*bombing), message, f"Remove it, or require engine {later}."


def _construction(unit: EffectiveOptions) -> Iterator[tuple[Position, str, str]]:
    parts = {
        "constructionType": unit.text("constructionType") not in ("none", ""),
        _PER_TURN: unit.number(_PER_TURN) >= 0,
        _AT_MOST: unit.number(_AT_MOST) >= 0,
    }
    odd = [name for name, given in parts.items() if given != unit.has("isConstruction")]
    if odd and unit.has("isConstruction"):
        yield (
            unit.at(*odd, "isConstruction"),
            f"a construction needs {spoken_list(odd)}.",
            "Give all three construction options.",
        )
    elif odd:
        yield (
            unit.at("isConstruction", *odd),
            f"only a construction can have {spoken_list(odd)}.",
            "Set isConstruction.",
        )
    elif unit.number(_PER_TURN) > unit.number(_AT_MOST):
        yield unit.at(_PER_TURN), f"{_PER_TURN} is more than {_AT_MOST}.", "Lower the first, or raise the second."


def _check_bonus_types(subject: CheckedGame) -> None:
    """The old artillery options look through all the support so far, and stumble on one with no bonusType."""
    untyped = {id(each.source): each for each in subject.sound("UnitSupportAttachment") if "bonusType" not in each}
    if not untyped:
        return
    artillery_follows = False
    for attachment in reversed(subject.game.attachments):
        if loaded := untyped.get(id(attachment)):
            if artillery_follows or not _lacks(subject, loaded):
                effect = Impact.REFUSED if artillery_follows else Impact.CRASH
                message = f'The support "{loaded.name}" has no bonusType.'
                subject.add(attachment.at, "missing-option", effect, message, "Add one: any word will do.")
        elif attachment.kind == "UnitAttachment":
            for option in attachment.options:
                spec = option_spec(attachment.kind, option.name, subject.engine)
                artillery_follows |= bool(
                    spec and spec.name in _OLD_ARTILLERY and option.value.lower() not in ("", "false")
                )


def _lacks(subject: CheckedGame, support: CheckedAttachment) -> list[str]:
    needed = ["unitType", "side", "faction", "dice", "bonus", "number"]
    if support.name not in subject.names.used["support"]:
        needed.append("players")
    return [name for name in needed if name not in support and not subject.is_changed(support, name)]


def check_support(subject: CheckedGame) -> None:
    for loaded in subject.sound("UnitSupportAttachment"):
        if missing := _lacks(subject, loaded):
            message = f'The support "{loaded.name}" does nothing without {spoken_list(missing)}.'
            hint = (
                "List the players whose units give it: there is no default." if missing == ["players"] else "Add that."
            )
            subject.add(loaded.source.at, "idle-option", Impact.IGNORED, message, hint)
