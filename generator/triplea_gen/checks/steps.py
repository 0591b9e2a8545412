"""Delegates and the turn sequence, in which the ending of a step's name decides what a player does."""

from collections import Counter

from triplea_gen.checks import values
from triplea_gen.checks.checked_game import CheckedGame
from triplea_gen.diagnostics.findings import Impact
from triplea_gen.game.loaded.option_values import read_option
from triplea_gen.game.model import Step
from triplea_gen.game.vocabulary import STEP, delegates, option_spec, options, spell_class

_OF_EVERY_TURN = ("PurchaseDelegate", "BattleDelegate", "PlaceDelegate", "EndTurnDelegate")
_ACTIONS = {"UserActionDelegate": "userActionAttachment", "PoliticsDelegate": "politicalActionAttachment"}


def check_references(subject: CheckedGame) -> None:
    game, names = subject.game, subject.names
    for delegate in game.delegates:
        java_class = delegate.java_class if subject.traits.needs_full_class_names else spell_class(delegate.java_class)
        if java_class not in delegates():
            by_short_name = {name.rpartition(".")[2]: name for name in reversed(delegates())}
            near = names.nearest(java_class.rpartition(".")[2], by_short_name)
            hint = f'Did you mean "{by_short_name[near]}"?' if near else "Name one of the engine's delegates."
            message = f'There is no delegate class "{delegate.java_class}".'
            subject.add(delegate.at, "unknown-class", Impact.REFUSED, message, hint)
    for step in game.steps:
        names.need("delegate", step.delegate, step.at)
        if step.player:
            effect = Impact.REFUSED if subject.traits.checks_step_players else Impact.CRASH
            names.need("player", step.player, step.at, effect)
        if step.max_run_count is not None and step.max_run_count < 1:
            effect = Impact.REFUSED if subject.traits.refuses_zero_run_count else Impact.IGNORED
            message = f"A maxRunCount of {step.max_run_count} does not switch a step off."
            subject.add(step.at, "odd-number", effect, message, "Make it 1 or more, or remove the step.")
        _check_properties(subject, step)


def _check_properties(subject: CheckedGame, step: Step) -> None:
    for each in step.properties:
        if spec := option_spec(STEP, each.name, subject.engine):
            values.check_value(subject, read_option(spec, each.value, subject.engine), each.at, Impact.IGNORED)
        else:
            near = subject.names.nearest(each.name, options(STEP))
            hint = (
                "It needs a later engine." if near == each.name else f"Did you mean {near}?" if near else "Remove it."
            )
            message = f'{subject.traits.title} has no step property "{each.name}".'
            subject.add(each.at, "unknown-step-property", Impact.IGNORED, message, hint)


def delegate_kinds(subject: CheckedGame) -> dict[str, str]:
    """Each delegate's class, without its package."""
    return {each.name: each.java_class.rpartition(".")[2] for each in subject.game.delegates}


def check_kinds(subject: CheckedGame) -> None:
    game = subject.game
    if not game.steps:
        subject.add(game.at, "no-steps", Impact.CRASH, "The game has no steps.", "Add a turn for each player.")
    classes = {each.name: spell_class(each.java_class) for each in game.delegates}
    kinds = delegate_kinds(subject)
    for step in game.steps:
        endings, kind = delegates().get(classes.get(step.delegate, "")) or (), kinds.get(step.delegate, "")
        if not endings and (step.player or kind != "TechActivationDelegate"):
            continue
        if not step.player:
            message = f'The step "{step.name}" has no player, which its {kind} needs.'
            subject.add(step.at, "step-without-player", Impact.CRASH, message, 'Add player="...".')
        elif kind == "MoveDelegate" and step.name.endswith("Move"):
            _check_move(subject, step)
        elif not step.name.endswith(endings) and (effect := _effect_of_odd_name(subject, kind, step.player)):
            wanted = "CombatMove or NonCombatMove" if kind == "MoveDelegate" else endings[0]
            message = f'A player cannot take the step "{step.name}": its name must end in {wanted}.'
            subject.add(step.at, "step-name", effect, message, "Rename it, and each trigger's when with it.")
    _check_copied_steps(subject, kinds)
    mover = next((step for step in game.steps if kinds.get(step.delegate) == "MoveDelegate"), None)
    if mover and "battle" not in kinds and not subject.names.guesses("delegate"):
        message = 'Moves need a delegate named "battle", which this game lacks.'
        subject.add(mover.at, "missing-delegate", Impact.CRASH, message, 'Name the BattleDelegate "battle".')


def _check_copied_steps(subject: CheckedGame, kinds: dict[str, str]) -> None:
    """A turn is copied for a new player, and one of its steps keeps the old player."""
    steps = subject.game.steps
    taken = Counter((step.player, kinds.get(step.delegate)) for step in steps)
    for before, step, after in zip(steps, steps[1:], steps[2:], strict=False):
        host, kind = before.player, kinds.get(step.delegate)
        is_among_others = host and step.player and host == after.player != step.player
        if is_among_others and kind in _OF_EVERY_TURN and not taken[host, kind] and taken[step.player, kind] > 1:
            message = f'The step "{step.name}" is the second of its kind for {step.player}, and {host} has none.'
            subject.add(
                step.at, "stray-step", Impact.SUSPECT, message, f"It stands among the steps of {host}. Is it theirs?"
            )


def _effect_of_odd_name(subject: CheckedGame, kind: str, player: str) -> Impact | None:
    """The name matters only when the step asks its player for something. Makers use idle steps to time triggers."""
    seat = next((each for each in subject.game.players if each.name == player), None)
    if seat and seat.hidden and seat.default_type not in (None, "Human"):
        return None  # No human can take that seat, and the AI skips a step that it does not know.
    if kind in _ACTIONS:
        has_actions = any(name.startswith(_ACTIONS[kind]) for name in subject.attached.get(("player", player), ()))
        is_human = seat is not None and seat.default_type in (None, "Human")
        return Impact.CRASH if has_actions and is_human else None
    if kind.startswith("Bid"):
        bid = subject.properties.get(f"{player} bid")
        return None if bid is None else Impact.SUSPECT if bid.value == "0" else Impact.CRASH
    if kind == "TechnologyDelegate" and not subject.is_on("Tech Development"):
        return Impact.SUSPECT if subject.may_be_on("Tech Development") else None
    return None if kind == "NoPUPurchaseDelegate" else Impact.CRASH


def _check_move(subject: CheckedGame, step: Step) -> None:
    if not step.name.endswith("CombatMove") and not any("ombatMove" in each.name for each in step.properties):
        message = f'The engine cannot tell whether "{step.name}" is a combat move.'
        subject.add(step.at, "step-name", Impact.CRASH, message, "End its name in CombatMove or NonCombatMove.")
