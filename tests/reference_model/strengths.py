"""A change for some players or in some territories, held against what the engine would use in a battle just now."""

from triplea_gen.engine.java import each, peek


def compare_strengths(comparison, mover):
    model, game = comparison.model, comparison.table.game
    for unit, option in model.narrowed:
        players = [mover] if option != "defense" else [p for p in model.sets.powers if model.stance(p, mover) == "war"]
        places = model.sets.places("all land")
        asked = [
            (player, place)
            for player in players
            for place in places
            if _counts(model, unit, option, player, place, players)
        ]
        in_engine = {(unit, option, *each): _in_engine(game, unit, option, *each) for each in asked}
        first = model.options_at_set_up["units", unit, option]
        comparison.expect(
            "strengths",
            lambda keys=in_engine, first=first: {key: model.now.strengths.get(key, first) for key in keys},
            in_engine,
        )


def _counts(model, unit, option, player, place, defenders):
    """A defence is promised where the player's units stand with no ally's of their type."""
    return option != "defense" or [each for each in defenders if model.now.units[place, each, unit]] == [player]


def _in_engine(game, unit, option, player, place):
    kind = game._unit_type(unit)
    value = int(peek(kind.getAttachment("unitAttachment"), option))
    for terrain in each(peek(game._territory(place).getAttachment("territoryAttachment"), "territoryEffect")):
        effect = terrain.getAttachment("territoryEffectAttachment")
        value += 0 if option == "movement" else int(effect.getCombatEffect(kind, option == "defense"))
    supports = [support for support in each(kind.getAttachments().values()) if "own_defence" in support.getName()]
    for support in supports if option == "defense" else ():
        value += int(support.getBonus()) if any(one.getName() == player for one in each(support.getPlayers())) else 0
    return value
