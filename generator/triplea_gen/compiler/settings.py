"""Relationships at set-up, the steps and their delegates, and game options."""

import re
from copy import copy
from itertools import combinations

from triplea_gen.compiler.context import Lowering, option
from triplea_gen.compiler.like_players import models_of
from triplea_gen.diagnostics import limits
from triplea_gen.game import model, vocabulary
from triplea_gen.language.declare import DEFAULT_RELATIONSHIPS
from triplea_gen.language.readings import boxes_asked
from triplea_gen.language.spec.turns import PHASES
from triplea_gen.language.spec.world import GameOption, Standing
from triplea_gen.language.tree.nodes import Text

_LARGEST_BID = 1000
_NUMBER = re.compile(r"[+-]?[0-9]{1,10}")


def lower_relationships(lowering: Lowering) -> None:
    relationships, game = lowering.variant.relationships, lowering.game
    for name, kind in relationships.types.items():
        game.relationship_types.append(model.Named(str(name), at=name.at))
        options = [*([option("archeType", kind.is_, kind.where("is"))] if kind.is_ else []), *kind.options]
        if options:
            lowering.attach("RelationshipTypeAttachment", name, name.at, options)
        elif not lowering.is_exact(name.at):
            lowering.fail(name.at, f"is {name} war, allied or neutral?", "say which with `is`", "missing-key")
    written = [(firsts, seconds, standing) for firsts, others in relationships.start for seconds, standing in others]
    written.sort(key=lambda each: (lowering.scope.merged.rank(each[2].position), -len(each[0]) * len(each[1])))
    standings: dict[frozenset[str], Standing] = {}
    for firsts, seconds, standing in written:
        lowering.spend(limits.NAMES, len(firsts) * len(seconds), standing.position)
        standings.update((frozenset((first, second)), standing) for first in firsts for second in seconds)
    if not relationships.types and not standings:
        return
    usual = {kind.is_: str(name) for name, kind in reversed(list(relationships.types.items()))}
    sides = [set(members) for members in lowering.scope.sides.values()]
    for first, second in combinations(lowering.variant.players, 2):
        pair = (str(first), str(second))
        if given := _standing(lowering, standings, *pair):
            game.relationships.append(model.Relationship(*pair, str(given.type), given.since, at=given.position))
        elif relationships.default:
            game.relationships.append(
                model.Relationship(*pair, str(relationships.default), at=relationships.default.at)
            )
        elif not lowering.is_exact(second.at):
            kind_of_pair = "allied" if any(side >= set(pair) for side in sides) else "war"
            by_sides = usual.get(kind_of_pair, DEFAULT_RELATIONSHIPS[kind_of_pair])
            game.relationships.append(model.Relationship(*pair, by_sides, at=second.at))


def _standing(
    lowering: Lowering, standings: dict[frozenset[str], Standing], first: str, second: str
) -> Standing | None:
    """A player that is like another stands as that one does, unless its own file or a later one says otherwise."""
    given, rank = standings.get(frozenset((first, second))), lowering.scope.merged.rank
    for player, other in ((first, second), (second, first)):
        like = lowering.variant.players[Text(player)].like
        if (
            like
            and other not in models_of(lowering, player)
            and not (given and rank(given.position)[0] >= rank(like.at)[0])
        ):
            return _standing(lowering, standings, like, other)
    return given


def lower_turns(lowering: Lowering) -> None:
    turns, game, sequence = lowering.variant.turns, lowering.game, lowering.scope.sequence
    game.round_offset = turns.first_round - 1
    for name, delegate in turns.delegates.items():
        java_class = str(delegate.class_) if "." in delegate.class_ else model.DELEGATE_PACKAGE + delegate.class_
        game.delegates.append(model.Delegate(str(name), java_class, delegate.display, at=name.at))
    wanted = {step.delegate for step in sequence.steps}
    if lowering.scope.merged.exact_level < 0:
        wanted |= {"battle", "move", "place", "tech", "endRound"}  # The engine looks these up by name.
    for phase in PHASES.values():
        if phase.delegate in wanted and all(phase.delegate != each.name for each in game.delegates):
            java_class = model.DELEGATE_PACKAGE + phase.java_class
            game.delegates.append(model.Delegate(phase.delegate, java_class, phase.display, at=game.at))
    for step in sequence.steps:
        properties = [option(name, value, step.at) for name, value in step.properties.items()]
        game.steps.append(
            model.Step(step.name, step.delegate, step.player, step.times, step.display, properties, at=step.at)
        )


def _bids(lowering: Lowering) -> dict[Text, GameOption]:
    sequence, at = lowering.scope.sequence, lowering.variant.turns.where("bids")
    bids = {
        Text(f"{player} bid", at): GameOption(value="0", editable=True, min=0, max=_LARGEST_BID, position=at)
        for player in sequence.bidders
    }
    bidders = {step.player for step in sequence.of_phase("bid")}
    bidding = sequence.of_phase("bid", "deploy")
    placing_a_bid = set()
    for bid in sequence.of_phase("bid"):
        placing_a_bid.add(next((step for step in bidding[bidding.index(bid) + 1 :] if step.player == bid.player), None))
    for step in sequence.of_phase("deploy"):
        skipped = f"the engine skips this step whenever {step.player} bid nothing"
        hint = f"take {step.player} out of `turns.bids`"
        if step.player not in bidders and not lowering.is_exact(step.at):
            # The engine skips this step for a player whose bid is 0. With no step to spend it in, a bid is never paid.
            bids[Text(f"{step.player} bid", step.at)] = GameOption(value="1", position=step.at)
        elif step.label:
            lowering.fail(step.at, skipped, hint)
        elif step not in placing_a_bid and not lowering.is_exact(step.at):
            lowering.warn(step.at, skipped, hint)
    return bids


def lower_game_options(lowering: Lowering) -> None:
    options = _bids(lowering) | dict(lowering.variant.victory.options) | dict(lowering.variant.options)
    rank = lowering.scope.merged.rank
    for name, at in lowering.needed_options.items():
        given = options.get(Text(name))
        if given is None and not lowering.is_exact(at):
            options[Text(name, at)] = GameOption(value="true", position=at)
        elif given is not None and rank(given.where("value"))[0] < rank(at)[0]:
            options[Text(name)] = switched_on = copy(given)
            switched_on.value = "true"
    for name, setting in options.items():
        if boxes := boxes_asked(lowering.scope.reader).get(name):
            for box, is_ticked in boxes.ticked_for(boxes.usual).items():
                ticking = GameOption(value=str(is_ticked).lower(), editable=True, position=setting.position)
                lowering.game.properties.append(_property(lowering, Text(box, name.at), ticking))
        else:
            lowering.game.properties.append(_property(lowering, name, setting))


def property_kind(name: str, value: str) -> str:
    if spec := vocabulary.property_spec(name):
        return spec.type
    return "boolean" if value.lower() in ("true", "false") else "number" if _NUMBER.fullmatch(value) else "string"


def _property(lowering: Lowering, name: Text, setting: GameOption) -> model.Property:
    value, at = str(setting.value), setting.where("value")
    is_number = _NUMBER.fullmatch(value) is not None
    kind = setting.type or property_kind(name, value)
    if kind == "boolean" and not lowering.is_exact(at):
        value = {"yes": "true", "on": "true", "no": "false", "off": "false"}.get(value.lower(), value.lower())
        if value not in ("true", "false"):
            lowering.fail(at, f"{name} is true or false, not '{value}'", "write true or false here")
    least, most = setting.min, setting.max
    if kind == "number" and not is_number:
        lowering.fail(at, f"{name} is a whole number, not '{value}'", "write a number here")
    elif kind == "number" and not (setting.editable and lowering.is_exact(at)):
        least = min(0, int(value)) if least is None else least
        most = max(_LARGEST_BID, int(value)) if most is None else most
    return model.Property(str(name), value, setting.editable, None if kind == "none" else kind, least, most, at=at)
