"""The keys of a test that move the game on: `start`, `play`, `capture`, `fight`, `dice` and `choose`."""

from collections.abc import Sequence
from typing import Any

from triplea_gen.commands.ruletests.context import Context
from triplea_gen.commands.ruletests.playthrough import Act, Mismatch, Playthrough, Unmet
from triplea_gen.commands.ruletests.rules import attachments_of
from triplea_gen.commands.ruletests.spec import Choose, Point, Stage, Stop
from triplea_gen.engine.records import Choices, Impossible
from triplea_gen.language.selectors import PLAYERS
from triplea_gen.language.shapes import key_form
from triplea_gen.language.spec.turns import Moment
from triplea_gen.language.tree.nodes import Text


def _edge(context: Context, point: Point) -> tuple[str, list[str]] | None:
    """Which edge a moment names, and of which steps. The end of a round is the edge "round", of no step."""
    written = {"before": point.before, "into": point.into if isinstance(point, Stop) else None, "after": point.after}
    edges = [(edge, what) for edge, what in written.items() if what is not None]
    if len(edges) > 1:
        message = f"a moment has `{edges[0][0]}` or `{edges[1][0]}`, not both"
        context.fail(point.position, message, "keep one of the two")
    if not edges:
        return None
    edge, what = edges[0]
    if edge == "after" and key_form(what) == "round":
        return "round", []
    before, after = (None, what) if edge == "after" else (what, None)
    moment = Moment(position=point.position, of=point.of, before=before, after=after)
    steps = [slot.step for slot in context.scope.sequence.slots(moment, context.who)]
    if key_form(what) == "round":
        every = context.scope.sequence.repeating()
        steps = [step for step in every if step.phase != "start game"] or every
    playing = [step.name for step in steps if step.player not in context.switched_off]
    if not playing:
        context.fail(
            point.position, f"{steps[0].player} is switched off, and has no '{what}'", "name another with `of`"
        )
    if key_form(what) == "round":
        return edge, playing[:1]
    # Rules that roll at a step's edge may have moved to a hidden seat's step beside it, which then is that edge.
    return edge, [context.scope.roll_steps.get((edge, step), step) for step in playing]


def start(context: Context, stage: Stage) -> Act:
    point = stage.start
    assert point
    edge, steps = _edge(context, point) or ("before", [])
    order = [step.name for step in context.game.steps if step.player not in context.switched_off]
    first = min((order.index(step) for step in steps), default=len(order) if edge == "round" else 0)
    rounds_on, index = divmod(first + (edge == "after"), len(order))

    def jump(play: Playthrough) -> None:
        play.in_stretch = False
        play.game.jump((play.game.round() if point.round is None else point.round) + rounds_on, order[index])

    return Act(point.position, jump)


def play(context: Context, stage: Stage) -> Act:
    stop = stage.play
    assert stop
    if stop.rounds and len(stop.given) > 1:
        context.fail(stop.position, "`rounds` stands alone", "play the rounds in one stage, and go on in another")
    if not stop.given.keys() - {"of"}:
        context.fail(stop.position, "play until when?", "add after, before, into, round or rounds", "missing-key")
    edge, steps = _edge(context, stop) or ("round", [])

    def play_on(play: Playthrough) -> None:
        play.playing()
        if edge == "round":
            rounds = stop.rounds or 1 if stop.round is None else stop.round + 1 - play.game.round()
            if rounds < 1:
                raise Impossible(f"round {stop.round} is over")
            play.play_rounds(rounds)
            return
        if edge != "after" and play.game.inside_step():
            play.game.play_step()  # This one has begun, so the next is meant.
        play.play_to(steps, stop.round)
        if edge == "into":
            play.game.begin_step()
        elif edge == "after":
            play.game.play_step()

    return Act(stop.position, play_on)


def reach_step(play: Playthrough, kind: str, who: Sequence[str] | None, among: Sequence[str] = ()) -> None:
    """Play on to the next step of this kind that is theirs, unless the game is at one."""
    steps = [step.name for step in play.game.steps() if step.kind == kind and (who is None or step.player in who)]
    if not steps:
        raise Impossible(f"there is no {kind} step{' for ' + ', '.join(who) if who else ''}")
    play.play_to([step for step in steps if step in among] or steps)


def capture(context: Context, stage: Stage) -> Act:
    at = stage.where("capture")
    captures = list(context.each_owner(stage.capture, at))

    def take(play: Playthrough) -> None:
        play.playing()
        for player, places in captures:
            for place in places:
                play.game.capture(place, str(player))

    return Act(at, take)


def fight(context: Context, stage: Stage) -> Act:
    at, who, places = stage.where("fight"), context.who, stage.fight or ()

    def fight_there(play: Playthrough) -> None:
        play.playing()
        reach_step(play, "battle", who)
        for place in places:
            if refusal := play.game.fight(place):
                raise Unmet(Mismatch(at, f"the battle in {place} is fought", f"the engine refused: {refusal}"))

    return Act(at, fight_there)


def dice(context: Context, stage: Stage) -> Act:
    assert stage.dice is not None
    by_roller = list(stage.dice.items()) if isinstance(stage.dice, dict) else [(None, stage.dice)]
    # The game prefers the latest choice, and a named roller must come before "others".
    loads = sorted(((_rollers(context, name), faces) for name, faces in by_roller), key=lambda load: load[0])

    def load(play: Playthrough) -> None:
        play.game.unload_dice()
        for rollers, faces in loads:
            play.game.load_dice(
                faces if isinstance(faces, list) else None if faces == "random" else int(faces), rollers
            )

    return Act(stage.where("dice"), load)


def _rollers(context: Context, name: Text | None) -> list[str]:
    if name is None or key_form(name) == "others":
        return []
    if name in context.rules.attachments:
        return [str(name)]
    if context.scope.reader.names.matches(PLAYERS.kinds, name) and (
        players := PLAYERS.read(name, context.scope.reader)
    ):
        return list(players)
    entries = [context.rules.entries[rule] for rule in context.rules_named(name)]
    rollers = [str(attachment) for entry in entries for attachment in attachments_of(entry)]
    if not rollers:
        context.fail(name.at, f"'{name}' rolls no dice of its own", "name the player who rolls")
    return rollers


def choose(context: Context, stage: Stage) -> Act:
    assert stage.choose
    # `Choices` has a field for each key, and refuses one that it lacks.
    usual: dict[str, Any] = {name: declared.default for name, declared in Choose.keys.items()}
    answers: dict[str, Any] = usual | stage.choose.written()
    choices = Choices(**answers)
    return Act(stage.where("choose"), lambda play: play.game.choose(choices))
