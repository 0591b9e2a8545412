"""What each key of an effect does. Each function takes the game, the key's value, and the rule's `who`."""

from itertools import product

from reference_model.model import captures, raw
from reference_model.model.conditions import counted, holds
from reference_model.model.lasting import ending, put
from reference_model.model.numbers import drawn, number
from reference_model.model.position import MONEY, PLAIN_KEYS
from reference_model.model.sets import NOBODY
from reference_model.model.values import Undecided, listed, spelled_out, unit_line

CONTROL_KEYS = ("if", "chance", "times", "per", "else", "until")


def carry_out(game, effects, who):
    for effect in listed(effects):
        outer, game.until = game.until, ending(game, effect, who)
        for _ in range(number(game, effect.get("times", 1))):
            if holds(game, effect.get("if", {}), who):
                for _ in range(counted(game, effect["per"], who) if "per" in effect else 1):
                    _roll_and_do(game, effect, who)
            else:
                carry_out(game, effect.get("else"), who)
        game.until = outer


def _places_nothing(effect):
    lines = effect["place"]["units"].values() if effect.keys() - {"if", "chance", "times", "per"} == {"place"} else None
    return lines is not None and not any(count for line in lines for count in unit_line(line).values())


def _roll_and_do(game, effect, who):
    if _places_nothing(effect):  # No die is rolled for nothing.
        return
    if "chance" in effect and not game.comes_off(effect["chance"]):
        carry_out(game, effect.get("else"), who)
        return
    for key, value in effect.items():
        if key not in CONTROL_KEYS:
            KEYS[key](game, value, who)


def for_each_player(short):
    """The effect happens for each player of `for`. Its value may be written as just that of the key `short`."""

    def decorate(function):
        def effect(game, written, who):
            written = spelled_out(written, short) if short else written
            written = written | ({"amount": number(game, written["amount"])} if "amount" in written else {})
            written = written | {"ends": ending(game, written, who)}
            for player in game.sets.players(written.get("for", who)):
                function(game, written, player)

        return effect

    return decorate


def _stacks(game, lines, player):
    for places, line in lines.items():
        for place in game.sets.places(places):
            for units, count in unit_line(line).items():
                yield from (((place, player, unit), count) for unit in game.sets.units(units))


@for_each_player(None)
def place(game, written, player):
    for stack, count in _stacks(game, written["units"], player):
        game.now.units[stack] += count


@for_each_player(None)
def remove(game, written, player):
    for stack, count in _stacks(game, written["units"], player):
        game.now.units[stack] = max(0, game.now.units[stack] - count)


def replace(game, swap, who):
    """One for one: a unit that has just arrived is not replaced again."""
    now, players = game.now, game.sets.players(swap.get("for", who))
    places, units = game.sets.places(swap["in"]), game.sets.units(swap["units"])
    going = [stack for stack in now.units if stack[0] in places and stack[1] in players and stack[2] in units]
    for (place, player, unit), count in [(stack, now.units.pop(stack)) for stack in going]:
        if count > swap.get("up_to", 1023):
            raise Undecided("a stack beyond `up_to`")
        heir, new = game.sets.name(swap.get("to", player)), game.sets.name(swap.get("with", unit))
        if swap.get("into_hand"):
            now.hands[heir, new] += count
        else:
            now.units[place, heir, new] += count


@for_each_player(None)
def hand_over(game, written, player):
    now, heir = game.now, game.sets.name(written["to"])
    for place in game.sets.places(written["in"]):
        if "joining" in written and not any(
            now.units[place, heir, unit] for unit in game.sets.units(written["joining"])
        ):
            continue
        friends = [player, *(name for side in game.sets.sides.values() if heir in side for name in side)]
        if game.sets.is_sea(place) or now.owners[place] in friends:
            present = [
                (owner, unit) for site, owner, unit in +now.units if site == place and game.sets.is_building(unit)
            ]
            if any(game.stance(heir, owner) == "war" for owner in (now.owners[place], *dict(present))):
                raise Undecided("a hand-over among the ally's enemies")
            passing = game.sets.units(written.get("units", "all units"))
            is_tried = "joining" in written or any(now.units[place, player, unit] for unit in passing)
            if game.sets.is_sea(place) and is_tried:
                now.owners[place] = NOBODY  # The generator's seas are all open water.
            for unit in passing:
                now.units[place, heir, unit] += now.units.pop((place, player, unit), 0)
        if now.owners[place] == player and not game.sets.is_sea(place):
            now.owners[place] = heir


def damage(game, written, who):
    """Only the territory's owner is harmed, and `for` does not default to the rule's `who`."""
    written, now = written if "units" in written else {"units": written}, game.now
    for player in game.sets.players(written.get("for", "everyone")):
        for stack, points in _stacks(game, written["units"], player):
            now.damage[stack[0]] += points * now.units[stack] if now.owners[stack[0]] == player else 0


@for_each_player("units")
def give(game, written, player):
    game.now.hands.update({(player, game.sets.name(unit)): n for unit, n in unit_line(written["units"]).items()})


@for_each_player("amount")
def pay(game, payment, player):
    game.now.pay(player, int(payment["amount"]), payment.get("resource", MONEY))


@for_each_player("amount")
def charge(game, payment, player):
    game.now.pay(player, -int(payment["amount"]), payment.get("resource", MONEY))


@for_each_player("amount")
def set_treasury(game, payment, player):
    game.now.resources[player, payment.get("resource", MONEY)] = int(payment["amount"])


def pairs_of(game, change, who):
    """A neutral that is like another changes sides with it."""
    firsts, seconds = (game.sets.with_copies(change.get(key, who)) for key in ("between", "and"))
    return [(one, other) for one in firsts for other in seconds if one != other]


def relationship(game, changes, who):
    about = game.sets.players(who)
    for change in listed(changes):
        pairs = {frozenset(pair): pair for pair in pairs_of(game, change, who)}
        for one, other in pairs.values():
            if "if_now" not in change or game.stands(one, other, change["if_now"]):
                was_war = game.stance(one, other) == "war"
                # No rule is told of these, so one that changes nothing does not outlast an `until`.
                if game.in_politics or "is_raw" in change:
                    game.now.relate(one, other, change["become"])
                else:
                    put(game, "relationships", tuple(sorted((one, other))), change["become"], ending(game, change, who))
                if game.stance(one, other) == "war" and not was_war and not game.in_politics:
                    turned = [(other, one)] if (other, one) in pairs_of(game, change, who) else []
                    by_who = [
                        pair for pair in ((one, other), (other, one)) if pair[0] in about and pair[1] not in about
                    ]
                    game.now.declarations.update(by_who or [(one, other), *turned])


def transfer(game, written, who):
    heir = game.sets.name(written["to"])
    for place in game.sets.places(written["territories"]):
        if "from" not in written or game.now.owners[place] in game.sets.players(written["from"]):
            if written.get("captured"):
                captures.capture(game, place, heir)
            else:
                game.now.owners[place] = heir


@for_each_player("technology")
def grant(game, written, player):
    game.now.techs |= {(player, tech) for tech in listed(written["technology"])}


@for_each_player("items")
def sell(game, sale, player):
    for item in listed(sale["items"]):
        put(game, "on_sale", (player, game.sets.name(item)), True, sale["ends"])


@for_each_player("items")
def stop_selling(game, sale, player):
    for item in listed(sale["items"]):
        put(game, "on_sale", (player, game.sets.name(item)), False, sale["ends"])


@for_each_player("list")
def use_price_list(game, written, player):
    game.now.price_lists[player] = written["list"]


@for_each_player("support")
def enable(game, written, player):
    game.now.supports.add((player, written["support"]))


def price(game, written, who):
    prices = written.get("items", {key: cost for key, cost in written.items() if key not in ("for", "until")})
    for player in game.sets.players(written.get("for", who or "everyone")):
        for item, cost in prices.items():
            put(game, "new_prices", (player, game.sets.name(item)), cost, ending(game, written, who))


def change(game, written, who):
    sets, until = game.sets, ending(game, written, who)
    options = {option: written[key] for key, option in PLAIN_KEYS.items() if key in written} | written.get(
        "options", {}
    )
    whose = sets.players(written.get("for", "everyone"))
    for unit in sets.units(written.get("units")):
        for player in whose if "cost" in written and unit not in written.get("keep_their_cost", ()) else ():
            put(game, "new_prices", (player, unit), written["cost"], until)
        for option in [option for option in options if (unit, option) in game.narrowed]:
            for key in product([unit], [option], whose, sets.places(written.get("in", "everywhere"))):
                put(game, "strengths", key, options[option], until)
    selectors = {"units": sets.units, "territories": sets.places, "players": sets.players}
    for section in () if written.keys() & {"for", "in"} else (*selectors, "terrain", "relationships"):
        for name in selectors.get(section, listed)(written.get(section)):
            for option, value in options.items():
                put(game, "options", (section, name, option), value, until, written.get("add", False))


def move_track(game, steps, who):
    for track, step in steps.items():
        game.now.tracks[track] = max(0, game.now.tracks[track] + number(game, step))


def set_track(game, numbers, who):
    for track, written in numbers.items():
        game.now.tracks[track] = number(game, written)


def notify(game, notice, who):
    game.now.messages.append(game.variant["texts"]["notifications"][spelled_out(notice, "text")["text"]])


def win(game, winners, who):
    """Play may go on, but the first victory stands."""
    game.now.winners = game.now.winners or sorted(game.sets.players(winners))


def activate(game, names, who):
    for name in listed(names):
        carry_out(game, raw.as_effects(game, name), None)


KEYS = {
    "then": carry_out,
    "place": place,
    "remove": remove,
    "replace": replace,
    "hand_over": hand_over,
    "damage": damage,
    "give": give,
    "pay": pay,
    "price": price,
    "draw": lambda game, draw, who: carry_out(game, drawn(game, draw), who),
    "charge": charge,
    "set_treasury": set_treasury,
    "relationship": relationship,
    "transfer": transfer,
    "grant": grant,
    "sell": sell,
    "stop_selling": stop_selling,
    "use_price_list": use_price_list,
    "enable": enable,
    "change": change,
    "set": lambda game, flags, who: game.now.flags.update(listed(flags)),
    "clear": lambda game, flags, who: game.now.flags.difference_update(listed(flags)),
    "move_track": move_track,
    "set_track": set_track,
    "message": lambda game, text, who: game.now.messages.append(text),
    "notify": notify,
    "win": win,
    "activate": activate,
}
