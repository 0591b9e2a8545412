"""An heir takes one turn, and buys, bids and collects once, wherever the steps of the player that it absorbs stood."""

from typing import cast

from triplea_gen.diagnostics.findings import Position
from triplea_gen.language.names import Ref
from triplea_gen.language.shapes import Reader
from triplea_gen.language.steps import TurnStep
from triplea_gen.language.tree.nodes import Items, Node, Table, items_of, position_of, table_in

_ABSORBED_STEPS = "absorbed steps"  # In a reader's memo: where those are written that the heir may have already.


def join_turns(turns: Table, heir: Ref, absorbed: Ref, reader: Reader) -> None:
    """Runs before the absorbed player's name becomes the heir's. In a game XML, players may share a turn."""
    order, steps = items_of(turns.get("order")), table_in(turns, "steps")
    in_turns = [step for turn in steps.values() for step in items_of(turn)]
    own_turn = items_of(steps.get(absorbed))
    moves_as_a_guest = any(
        _player_of(step) == heir and table_in(step).get("phase") == "combat move" for step in in_turns
    )
    if (heir in order or moves_as_a_guest) and absorbed in order:
        guests = [step for step in own_turn if _player_of(step) not in (None, absorbed, *order)]
        kept = (step for item in order for step in (guests if item == absorbed else [item]))
        turns["order"] = Items(kept, turns["order"].at)
    table_in(turns, "prefixes").pop(absorbed, None)
    if heir in steps or heir in order or moves_as_a_guest:
        steps.pop(absorbed, None)
    elsewhere = [*in_turns, *order, *items_of(turns.get("opening")), *items_of(turns.get("closing"))]
    spare = [step for step in elsewhere if _player_of(step) == absorbed]
    if any(_player_of(step) == heir for step in own_turn):
        spare += [step for step in own_turn if "of" not in table_in(step)]
    _absorbed_steps(reader).update(map(position_of, spare))


def _player_of(step: Node) -> Node | None:
    """The one player that a step names under `of`."""
    players = items_of(table_in(step).get("of"))
    return players[0] if len(players) == 1 else None


def _absorbed_steps(reader: Reader) -> set[Position]:
    return cast(set[Position], reader.memo.setdefault(_ABSORBED_STEPS, set()))


def without_doubles(steps: list[TurnStep], reader: Reader) -> list[TurnStep]:
    """Without each step of an absorbed player for which the heir has one of its own."""
    absorbed, kept = _absorbed_steps(reader), list(steps)
    for step in [each for each in steps if each.at in absorbed]:
        alike = [each for each in kept if each is not step and _purpose(each) == _purpose(step)]
        if own := next((each for each in alike if each.at not in absorbed), next(iter(alike), None)):
            if own.turn_of and own.turn_of == step.turn_of and steps.index(own) < steps.index(step):
                # The earlier of two such steps leaves work to the later, such as removing aircraft that cannot land.
                own.delegate, own.properties = step.delegate, step.properties
            kept.remove(step)
    return kept


def _purpose(step: TurnStep) -> tuple[object, ...]:
    return step.player, step.phase or step.delegate, step.label, step.times
