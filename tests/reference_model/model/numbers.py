"""Draws, and numbers from dice, tracks and options. Any outcome of a roll will do: the model follows them all."""

import re

from reference_model.model.values import EVERY

DICE = re.compile(r"(-?)([0-9]*)d([0-9]+)(?:\+([0-9]+))?")
BOUNDS = ("at_least", "at_most", "exactly")


def any_of(game, choices):
    return next((choice for choice in choices[:-1] if game.either()), choices[-1])


def is_read(written):
    return isinstance(written, dict) and isinstance(written.get("track", written.get("option")), str)


def number(game, written):
    if is_read(written):
        if "option" in written:
            return int(game.now.game_options[written["option"]])
        return min(game.now.tracks[written["track"]], written.get("up_to", EVERY))
    if dice := DICE.fullmatch(str(written)):
        count, sides = int(dice[2] or 1), int(dice[3])
        return any_of(game, range(count, count * sides + 1)) * (-1 if dice[1] else 1) + int(dice[4] or 0)
    return int(written)


def with_numbers(game, key, value):
    """The value of a condition's key, with the numbers of this moment in its bounds."""
    if key == "track":
        return {name: with_numbers(game, "score", bounds) for name, bounds in value.items()}
    if key in ("round", "score") and is_read(value):
        return {"exactly": number(game, value)}
    if isinstance(value, dict):
        return {name: number(game, inner) if name in BOUNDS else inner for name, inner in value.items()}
    return value


def drawn(game, draw):
    """The item that comes up, in a list that is empty if a deck is used up."""
    if "one_of" in draw:
        return [any_of(game, draw["one_of"])]
    cards, counts = draw["deck"], game.now.counts
    keys = [("card", repr(cards), index) for index in range(len(cards))]
    for key in keys if draw.get("reshuffle") and all(counts[key] for key in keys) else ():
        del counts[key]
    if not (left := [key for key in keys if not counts[key]]):
        return []
    counts[key := any_of(game, left)] += 1
    return [cards[key[2]]]
