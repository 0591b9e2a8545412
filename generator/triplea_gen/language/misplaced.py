"""Hints for a key that is spelt well, but stands where it means nothing."""

from collections.abc import Sequence

from triplea_gen.diagnostics.suggest import near_matches

_FOR_A_WHILE = "`until` goes with the effects change, price, relationship, sell and stop_selling"
_NO_CONDITION = "no engine has a condition for {}; {}"
# By record and key. The record "" is any other.
_ADVICE = {
    ("", "until"): f"{_FOR_A_WHILE}; undo anything else in a further part of the rule",
    ("Rule", "until"): f"{_FOR_A_WHILE}: put it beside one of them under `do`",
    ("PlayerAction", "until"): f"{_FOR_A_WHILE}: put it beside one of them under `do`",
    ("Objective", "until"): "say how long it pays in `when`, as in round: 1 to 4",
    ("Moment", "round"): "a moment comes every round; put `round` in the rule's `when`",
    ("", "once"): "`once` goes on a rule, a part of one, or an action",
    ("Objective", "once"): "write times: 1",
    ("", "optional"): "`optional` goes on a whole rule, action, objective, token, point or way to win",
    ("Unit", "optional"): "write bought_by: [], and `sell` it in a rule with optional: true",
    ("Unit", "for"): "give one player other values with `change` in a rule, or add a unit with `like` and `bought_by`",
    ("Unit", "price"): "a unit has a `cost`; `price` is the effect that changes it during play",
    ("Effect", "cost"): "write price: {infantry: 2} for a new price, or `charge` to take money",
    ("Effect", "one_of"): "write draw: {one_of: [...]}",
    ("Effect", "deck"): "write draw: {deck: [...]}",
    ("Change", "kind"): "no engine can safely turn a unit into another kind; `replace` it with another type",
    ("Change", "carries"): "change the option transportCapacity, or `replace` the unit with a type that `carries` more",
    ("Change", "produces"): "`replace` the unit with a type that `produces` something else",
    ("Change", "bought_by"): "use the effects `sell` and `stop_selling`",
    ("Change", "owner"): "use the effect `transfer`",
    ("Condition", "money"): _NO_CONDITION.format("money", "an action with a `cost` is open only to who can pay"),
    ("Condition", "damage"): _NO_CONDITION.format("damage", "`attacked` holds where there was a battle"),
}
# Elsewhere territories are keys by themselves, so makers leave `units` out.
_NESTED = {
    record: f"it takes `for` and `units`, and territories go under `units`: {key}: {{units: {{Libya: 1 tank}}}}"
    for record, key in (("Place", "place"), ("Remove", "remove"))
}


def key_hint(record: str, word: str, keys: Sequence[str]) -> str:
    if advice := _ADVICE.get((record, word)) or _ADVICE.get(("", word)):
        return advice
    close = near_matches(word, keys)
    return f"did you mean {close[0]}?" if close else _NESTED.get(record) or f"use one of: {', '.join(keys)}"
