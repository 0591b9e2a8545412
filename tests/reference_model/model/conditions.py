"""What each key of a condition means. Each function takes the game, the key's value, and `who` as it is written."""

from reference_model.model import raw
from reference_model.model.numbers import with_numbers
from reference_model.model.values import listed, span, spelled_out, within

BOUNDS = {"at_least", "at_most", "exactly"}


def holds(game, condition, who=None):
    """Keys side by side must all hold."""
    who = condition.get("who", who)
    return all(
        KEYS[key](game, with_numbers(game, key, value), who)
        for key, value in condition.items()
        if key not in ("who", "worth")
    )


def members(game, who):
    if not isinstance(who, dict) or not who.keys() & {"allies_of", "enemies_of"}:
        return game.sets.players(who)
    ((stance, named),) = who.items()
    named, wanted = game.sets.players(named), "allied" if stance == "allies_of" else "war"
    others = [other for other in game.variant["players"] if any(game.stance(one, other) == wanted for one in named)]
    return list(dict.fromkeys(others + named)) if stance == "allies_of" else others


def counted(game, per, who):
    """How many territories a `per` counts."""
    who = per.get("who", who)
    if "controls" in per:
        return len(_owned(game, per["controls"], who))
    bounds = per["has_units"] if per["has_units"].keys() & BOUNDS else {"at_least": 1}
    return sum(within(bounds, amount) for amount in _forces(game, per["has_units"], who))


def _owned(game, places, who):
    players = members(game, who)
    return [place for place in game.sets.places(places) if game.now.owners[place] in players]


def _forces(game, presence, who):
    """The number or strength of the units in each of the territories."""
    players, by = members(game, who), presence.get("by", "number")
    amounts = dict.fromkeys(game.sets.places(presence.get("in", "everywhere")), 0)
    units = game.sets.units(presence.get("of", "all units"))
    for (place, player, unit), count in game.now.units.items():
        if place in amounts and player in players and unit in units:
            amounts[place] += count * (1 if by == "number" else game.option("units", unit, by))
    return list(amounts.values())


def count(game, tally, who):
    return within(tally, sum(part.get("worth", 1) for part in listed(tally["of"]) if holds(game, part, who)))


def controls(game, written, who):
    if isinstance(written, dict) and "of" in written:
        return within(written, len(_owned(game, written["of"], who)))
    return len(_owned(game, written, who)) == len(game.sets.places(written))


def territory_value(game, total, who):
    places = _owned(game, total.get("in", "everywhere"), who)
    return within(total, sum(game.option("territories", place, "production") for place in places))


def has_units(game, presence, who):
    bounds = presence if presence.keys() & BOUNDS else {"at_least": 1}
    amounts, how = _forces(game, presence, who), presence.get("counted", "together")
    if how == "together":
        return within(bounds, sum(amounts))
    return (all if how == "in each" else any)(within(bounds, amount) for amount in amounts)


def relationship(game, relation, who):
    others = game.sets.players(relation["with"])
    return any(game.stands(one, other, relation["is"]) for one in members(game, who) for other in others)


def declared_war_on(game, others, who):
    now = game.now
    started = now.declarations | {pair for pair in now.at_peace if game.stance(*pair) == "war"}
    return any((one, other) in started for one in members(game, who) for other in game.sets.players(others))


def attacked(game, attack, who):
    players, places = members(game, who), game.sets.places(attack["in"])
    defenders = game.sets.players(attack["against"]) if "against" in attack else None
    battles = [battle for *battle, opposed in game.now.battles if opposed or attack.get("even_unopposed")]
    return any(
        round == game.now.round and attacker in players and place in places and (not defenders or defender in defenders)
        for round, attacker, defender, place in battles
    )


def round_(game, rounds, who):
    if isinstance(rounds, dict):
        return within(rounds, game.now.round)
    return any(game.now.round in span(each) for each in listed(rounds))


def season(game, names, who):
    seasons = game.variant["seasons"]
    return seasons[(game.now.round - game.first_round) % len(seasons)] in listed(names)


def has_tech(game, techs, who):
    return any(all((player, tech) in game.now.techs for tech in listed(techs)) for player in members(game, who))


def side_of(game, who):
    players = set(members(game, who))
    return next(side for side, its_own in game.sets.sides.items() if players <= set(its_own))


def score_of(game, side):
    points = sum(
        point.get("worth", 1)
        for its_side, _, point in game.points
        if its_side == side and holds(game, point["when"], side)
    )
    land = sum(game.variant["territories"][place].get("points", 0) for place in _owned(game, "everywhere", side))
    return points + land + sum(its_side == side for its_side, _ in game.now.tokens)


def supplied(game, written, who):
    written, kinds = spelled_out(written, "at"), game.variant["supply"]
    supply = kinds[written.get("by", next(iter(kinds)))]
    sources = [spelled_out(source, "at") for source in listed(supply["sources"])]
    open_sources = [source["at"] for source in sources if holds(game, source.get("when", {}), who)]
    reached, over = set(_owned(game, open_sources, who)), set(_owned(game, supply.get("over", "all land"), who))
    lines = set(reached)
    for _ in range(supply.get("range", len(game.now.owners))):
        reached |= {other for place in lines for other in game.sets.neighbours[place]}
        lines |= reached & over
    return reached.issuperset(game.sets.places(written["at"]))


KEYS = {
    "all": lambda game, parts, who: all(holds(game, part, who) for part in listed(parts)),
    "any": lambda game, parts, who: any(holds(game, part, who) for part in listed(parts)),
    "not": lambda game, parts, who: not any(holds(game, part, who) for part in listed(parts)),
    "count": count,
    "has_ever": lambda game, condition, who: holds(game, condition, who) or game.remembers(condition, who),
    "is": lambda game, names, who: all(holds(game, game.conditions[name], who) for name in listed(names)),
    "controls": controls,
    "territory_value": territory_value,
    "has_units": has_units,
    "at_war_with": lambda game, others, who: relationship(game, {"with": others, "is": "any war"}, who),
    "declared_war_on": declared_war_on,
    "allied_with": lambda game, others, who: relationship(game, {"with": others, "is": "any allied"}, who),
    "relationship": relationship,
    "attacked": attacked,
    "round": round_,
    "season": season,
    "has_tech": has_tech,
    "flag": lambda game, flags, who: game.now.flags.issuperset(listed(flags)),
    "track": lambda game, tracks, who: all(within(bounds, game.now.tracks[name]) for name, bounds in tracks.items()),
    "has_token": lambda game, labels, who: all(
        (side_of(game, who), each) in game.now.tokens for each in listed(labels)
    ),
    "score": lambda game, bounds, who: within(bounds, score_of(game, side_of(game, who))),
    "supplied": supplied,
    "option": lambda game, name, who: game.now.game_options.get(name, False),
    "raw": lambda game, names, who: all(holds(game, raw.as_condition(game, name)) for name in listed(names)),
}
