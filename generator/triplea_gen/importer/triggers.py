"""Triggers as rules. Like conditions, each stands only if lowering it gives the trigger back."""

from collections import Counter
from collections.abc import Iterator

from triplea_gen.compiler.rules import KEPT_TRIGGER
from triplea_gen.diagnostics.findings import Position
from triplea_gen.game.loaded.records import Piece
from triplea_gen.game.values import MONEY, whole_number
from triplea_gen.game.vocabulary import option_spec
from triplea_gen.game.vocabulary.references import split_change
from triplea_gen.importer.conditions import Conditions, Unsayable, relationship_words
from triplea_gen.importer.stock import Plain, Stock, StockOptions, one_or_list, without_empty
from triplea_gen.importer.turns import LiftedTurns
from triplea_gen.importer.world import unit_line
from triplea_gen.language.tree.nodes import Text

_UNTESTED_ONCE = ["1", "false", "false", "false", "false"]


def rules(stock: Stock, conditions: Conditions, turns: LiftedTurns) -> Plain:
    lifted = {}
    for key in stock.free("TriggerAttachment", KEPT_TRIGGER):
        options = stock.options(key)
        try:
            if stock.times_defined[key.name] == 1:
                lifted[Text(key.name, options.at)] = _rule(stock, conditions, turns, key.holder, options)
                stock.say(key, "rules", key.name)
        except Unsayable:
            continue
    return lifted


def _rule(stock: Stock, conditions: Conditions, turns: LiftedTurns, holder: str, options: StockOptions) -> Plain:
    moments = [_moment(turns, holder, line) for line in options.take_lines("when")]
    condition = conditions.combination(options)
    if options.take_flag("invert") and condition:
        condition = {"not": condition}
    once = options.take("uses", ["1", "-1"]) == "1"
    options.take("chance", ["1:1"])
    whose = without_empty({"for": one_or_list(options.take_names("players", stock.players) or ())})
    effects = dict(_effects(stock, options, whose))
    if options.left or not (moments and condition and effects):
        raise Unsayable
    return without_empty({"who": holder, "at": one_or_list(moments), "when": condition, "once": once, "do": effects})


def _moment(turns: LiftedTurns, holder: str, fields: list[Text]) -> Plain:
    if len(fields) != 2 or fields[1] not in turns.moments:
        raise Unsayable
    what, player = turns.moments[fields[1]]
    return without_empty({fields[0]: what, "of": None if player == holder else player})


def _effects(stock: Stock, options: StockOptions, whose: Plain) -> Iterator[tuple[str, object]]:
    """In the order in which the engine carries them out."""

    def for_them(key: str, value: object) -> object:
        return whose | {key: value} if whose else value

    if key := options.take("notification"):
        yield "notify", for_them("text", key)
    if change := _change(stock, options):
        yield "change", change
    if lines := options.take_lines("relationshipChange"):
        yield "relationship", one_or_list(relationship_changes(lines))
    if technologies := [name for line in options.take_lines("tech") for name in line]:
        yield "grant", for_them("technology", one_or_list(technologies))
    if price_list := options.take("frontier"):
        yield "use_price_list", for_them("list", price_list)
    if lines := options.take_lines("changeOwnership"):
        yield "transfer", _transfer(stock, lines)
    if lines := options.take_lines("removeUnits"):
        yield "remove", whose | {"units": _garrisons(stock, lines)}
    if lines := options.take_lines("purchase"):
        yield "give", for_them("units", _units(stock, [_with_count(line) for line in lines], options.at))
    if lines := options.take_lines("placement"):
        yield "place", whose | {"units": _garrisons(stock, lines)}
    if resource := options.take("resource"):
        amount = int(options.take_number("resourceCount") or 0)
        payment = whose | {"amount": abs(amount)} | ({} if resource == MONEY else {"resource": resource})
        yield "pay" if amount >= 0 else "charge", payment if len(payment) > 1 else abs(amount)
    if lines := options.take_lines("activateTrigger"):
        yield "activate", activated(lines)


def activated(lines: list[list[Text]]) -> object:
    if any(line[1:] != _UNTESTED_ONCE for line in lines):
        raise Unsayable
    return one_or_list(line[0] for line in lines)


def _change(stock: Stock, options: StockOptions) -> Plain | None:
    """Only of units, or of territories that have their attachment already: lowering would add a missing one."""
    for key, kind, listing, setter, known in (
        ("territories", "TerritoryAttachment", "territories", "territoryProperty", stock.territories),
        ("units", "UnitAttachment", "unitType", "unitProperty", stock.units),
    ):
        if setter not in options.left or not (targets := options.take_names(listing, known)):
            continue
        if key == "territories" and any(
            ("territory", name, "territoryAttachment", 0) not in stock.attachments for name in targets
        ):
            raise Unsayable
        values: dict[str, list[str]] = {}
        adds = False
        for line in options.take_lines(setter):
            reset, value, name = split_change(":".join(line))
            spec = option_spec(kind, name)
            adds |= spec is not None and spec.appends and not reset and name not in values
            values.setdefault(Text(name, line[0].at), []).append(value)
        new = {name: one_or_list(each) for name, each in values.items()}
        return without_empty({key: one_or_list(targets), "options": new, "add": adds})
    return None


def relationship_changes(lines: list[list[Text]]) -> list[Plain]:
    changes: list[Plain] = []
    for line in lines:
        if len(line) != 4:
            raise Unsayable
        first, second, now, becomes = line
        change = without_empty({"become": becomes, "if_now": None if now == "any" else relationship_words(now)})
        if not changes or changes[-1] != {"between": first, "and": changes[-1]["and"]} | change:
            changes.append({"between": first, "and": []} | change)
        changes[-1]["and"].append(second)
    return [change | {"and": one_or_list(change["and"])} for change in changes]


def _transfer(stock: Stock, lines: list[list[Text]]) -> Plain:
    places = [line[0] for line in lines]
    if len({tuple(line[1:]) for line in lines}) > 1 or len(lines[0]) != 4:
        raise Unsayable
    if any(("territory", name, "territoryAttachment", 0) not in stock.attachments for name in places):
        raise Unsayable
    _, loser, winner, captured = lines[0]
    transfer = {"territories": one_or_list(places), "to": winner, "from": None if loser == "any" else loser}
    return without_empty(transfer | {"captured": captured == "true"})


def _with_count(line: list[Text]) -> tuple[int, list[Text]]:
    count = whole_number(line[0])
    return (1, line) if count is None else (count, line[1:])


def _garrisons(stock: Stock, lines: list[list[Text]]) -> Plain:
    by_place: dict[Text, list[tuple[int, list[Text]]]] = {}
    for count, fields in map(_with_count, lines):
        if not fields or fields[0] not in stock.territories:
            raise Unsayable
        by_place.setdefault(fields[0], []).append((count, fields[1:]))
    return {place: _units(stock, stacks, place.at) for place, stacks in by_place.items()}


def _units(stock: Stock, stacks: list[tuple[int, list[Text]]], at: Position) -> object:
    counts: Counter[Piece] = Counter()
    for count, units in stacks:
        if count < 1 or not units or not all(unit in stock.units for unit in units):
            raise Unsayable
        for unit in units:
            counts[Piece(unit)] += count
    return unit_line(counts.items(), at)
