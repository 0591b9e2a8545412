"""A capture: capitals are looted, land is liberated, factories go along."""

from reference_model.model.position import MONEY
from reference_model.model.sets import NOBODY


def capture(game, place, captor):
    now, sets = game.now, game.sets
    loser, rightful = now.owners[place], sets.original_owner(place)
    is_hostile = loser == NOBODY or game.stance(captor, loser) == "war"
    is_freed = is_hostile and (rightful == captor or game.stance(captor, rightful) == "allied")
    if is_hostile and loser != NOBODY and _capitals_held(game, loser) == [place]:
        now.pay(captor, now.resources.pop((loser, MONEY), 0))
    goes_back = is_freed and rightful != loser and _can_take_back(game, rightful, place)
    heir = rightful if goes_back else captor
    if is_hostile:
        now.owners[place] = heir
    _pass_buildings(game, place, heir, lambda owner: game.stance(captor, owner) == "war")
    if is_freed and place in sets.capitals(rightful):
        for other, holder in now.owners.items():
            if sets.original_owner(other) == rightful and game.stance(rightful, holder) == "allied":
                now.owners[other] = rightful
                _pass_buildings(game, other, rightful, lambda owner: True)


def _capitals_held(game, player):
    return [place for place in game.sets.capitals(player) if game.now.owners[place] == player]


def _can_take_back(game, player, place):
    capitals = game.sets.capitals(player)
    return place in capitals or any(game.now.owners[capital] in (player, NOBODY) for capital in capitals)


def _pass_buildings(game, place, heir, loses):
    for site, owner, unit in list(game.now.units):
        if site == place and owner != heir and game.sets.is_building(unit) and loses(owner):
            game.now.units[place, heir, unit] += game.now.units.pop((site, owner, unit))
