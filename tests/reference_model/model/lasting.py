"""`until`: when it comes, a value is what it would be had the effect never happened."""

from reference_model.model.values import listed


def ending(game, written, who):
    """The moments at which an effect ends: its own, or those that it stands under. None for never."""
    if not isinstance(written, dict) or "until" not in written:
        return game.until
    return frozenset((edge, game.turns.steps.index(step)) for edge, step in game.turns.moments(written["until"], who))


def put(game, field, key, value, until, adds=False):
    """Give a key of one of the position's mappings a new value."""
    now = game.now
    _forget_if_changed_by_players(now, field, key)
    if until or (field, key) in now.pasts:
        first, since = now.pasts.get((field, key), (getattr(now, field).get(key), []))
        since = [each for each in since if adds or each[0] != until]  # These could never count again.
        now.pasts[field, key] = first, [*since, (until, value, adds)]
    _store(now, field, key, listed(getattr(now, field).get(key)) + value if adds else value)


def end_what_is_due(game, edge, step):
    now, moment = game.now, (edge, game.turns.steps.index(step))
    for field, key in [
        place for place, (_, since) in now.pasts.items() if any(moment in (each[0] or ()) for each in since)
    ]:
        _forget_if_changed_by_players(now, field, key)
        if past := now.pasts.get((field, key)):
            now.pasts[field, key] = past = past[0], [each for each in past[1] if moment not in (each[0] or ())]
            _store(now, field, key, _outcome(*past))


def _outcome(value, since):
    for _, new, adds in since:
        value = listed(value) + new if adds else new
    return value


def _forget_if_changed_by_players(now, field, key):
    if (field, key) in now.pasts and getattr(now, field).get(key) != _outcome(*now.pasts[field, key]):
        del now.pasts[field, key]


def _store(now, field, key, value):
    if field == "relationships":
        now.relate(*key, value)
    elif value is None:
        getattr(now, field).pop(key, None)
    else:
        getattr(now, field)[key] = value
