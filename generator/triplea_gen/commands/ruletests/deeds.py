"""What a player does in a test, whether the engine must allow it or must refuse it."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from triplea_gen.commands.ruletests.context import Context, counts_of
from triplea_gen.commands.ruletests.judge import some_of, unit_words
from triplea_gen.commands.ruletests.playing import reach_step
from triplea_gen.commands.ruletests.playthrough import Act, Mismatch, Playthrough, Unmet
from triplea_gen.commands.ruletests.spec import Deeds, Move, Refusal
from triplea_gen.compiler.client import without_number
from triplea_gen.compiler.context import slug
from triplea_gen.diagnostics.findings import Position
from triplea_gen.diagnostics.prose import spoken_list
from triplea_gen.engine.records import Impossible
from triplea_gen.language.records import for_every_key
from triplea_gen.language.shapes import key_form
from triplea_gen.language.tree.nodes import Text

if TYPE_CHECKING:
    from triplea_gen.engine.session import Session

Attempt = Callable[[Playthrough], str | None]  # Returns the engine's refusal.

_ACTION_STEPS = {"PoliticalActionAttachment": "politics", "UserActionAttachment": "actions"}


class Deed(NamedTuple):
    at: Position
    words: str
    attempt: Attempt


@dataclass
class ActionChoice:
    """A political or player action, and the attachments that offer it to the players in question."""

    label: Text
    rules: list[int]
    step_kind: str
    offers: list[tuple[str, str]]

    @classmethod
    def named(cls, context: Context, label: Text) -> "ActionChoice":
        entries = context.rules.entries
        offers = _offers(context, label)
        theirs = [(str(player), str(name)) for player, name in offers if context.who is None or player in context.who]
        if not theirs:
            takers = spoken_list(dict.fromkeys(player for player, _ in offers), "or")
            context.fail(label.at, f"'{label}' is an action of {takers}", "set `who` to the player who takes it")
        rules = [rule for rule, entry in enumerate(entries) if not set(theirs).isdisjoint(entry.actions)]
        return cls(label, rules, _ACTION_STEPS[context.rules.attachments[theirs[0][1]].kind], theirs)

    def on_offer(self, play: Playthrough, here: bool = False) -> list[str]:
        """Play on to a step that offers this action, or with `here` stay in any such step, and see what it offers."""
        own_steps = [step for rule in self.rules for step in play.rules.entries[rule].steps]
        if here and play.game.inside_step() and play.game.step().kind == self.step_kind:
            own_steps = []
        reach_step(play, self.step_kind, list(dict.fromkeys(player for player, _ in self.offers)), own_steps)
        player, offered = play.game.step().player, play.game.offered_actions()
        mine = [name for taker, name in self.offers if taker == player and name in offered]
        if not mine:
            play.seen.note(self.rules, applied=False)
        return mine

    def attempt(self, play: Playthrough) -> str | None:
        offered = self.on_offer(play)
        if not offered:
            return "the action is not offered"
        if len(offered) > 1:
            raise Impossible(f"'{self.label}' could be any of: {some_of(map(play.rules.button, offered))}. Name one")
        if refusal := play.game.act(offered[0]):
            play.seen.note(self.rules, applied=False)
        return refusal


def _offers(context: Context, label: Text) -> list[tuple[str, str]]:
    """An action goes by its label, the label of one repetition, the words on its button, or its attachment's name."""
    rules = context.rules
    every = [(each.attach_to, each.name) for each in context.game.attachments if each.kind in _ACTION_STEPS]
    labelled = [offer for rule in rules.named(label) for offer in rules.entries[rule].actions]
    found = labelled or [
        (player, name)
        for player, name in every
        if label in (name, without_number(name))
        or without_number(name).partition("_")[2].casefold() == slug(player, label).casefold()
        or key_form(rules.button(name)) == key_form(label)
    ]
    if not found:
        known = [entry.label for entry in rules.entries if entry.actions] + [rules.button(name) for _, name in every]
        context.unknown("action", label, known, "write its label, or the words on its button")
    return found


def _in_step(context: Context, kind: str, call: "Callable[[Session], str | None]") -> Attempt:
    who = context.who

    def attempt(play: Playthrough) -> str | None:
        reach_step(play, kind, who)
        return call(play.game)

    return attempt


def _move(context: Context, deeds: Deeds) -> list[Deed]:
    def one(move: Move) -> Deed:
        units, route = counts_of(move.units), [str(place) for place in (move.from_, *move.via, move.to)]
        owner = str(move.owner) if move.owner else None
        attempt = _in_step(context, "move", lambda game: game.move(units, route, move.airlift, owner))
        return Deed(move.position, f"moving {unit_words(units)} from {move.from_} to {move.to}", attempt)

    return [one(move) for move in deeds.move]


def _buy(context: Context, deeds: Deeds) -> list[Deed]:
    bought = deeds.buy
    assert bought is not None
    wanted = counts_of(bought) if isinstance(bought, list) else {str(name): count for name, count in bought.items()}
    order = {context.sold_as(name): count for name, count in wanted.items()}
    attempt = _in_step(context, "purchase", lambda game: game.buy(order))
    return [Deed(deeds.where("buy"), f"buying {unit_words(wanted)}", attempt)]


def _repair(context: Context, deeds: Deeds) -> list[Deed]:
    def one(place: Text, unit: Text, points: int) -> Deed:
        attempt = _in_step(context, "purchase", lambda game: game.repair(str(place), str(unit), points))
        return Deed(unit.at, f"repairing {points} on the {unit} in {place}", attempt)

    return [one(place, unit, points) for place, repairs in deeds.repair.items() for unit, points in repairs.items()]


def _place(context: Context, deeds: Deeds) -> list[Deed]:
    def one(place: Text, units: dict[str, int]) -> Deed:
        attempt = _in_step(context, "place", lambda game: game.place(str(place), units))
        return Deed(place.at, f"placing {unit_words(units)} in {place}", attempt)

    return [one(place, counts_of(stacks)) for place, stacks in deeds.place.items()]


def _act(context: Context, deeds: Deeds) -> list[Deed]:
    return [Deed(label.at, f"the action '{label}'", ActionChoice.named(context, label).attempt) for label in deeds.act]


def _research(context: Context, deeds: Deeds) -> list[Deed]:
    assert deeds.research
    dice, chart = deeds.research.dice, deeds.research.chart
    attempt = _in_step(context, "tech", lambda game: game.research(dice, None if chart is None else str(chart)))
    return [Deed(deeds.where("research"), f"research with {dice} dice", attempt)]


_DEEDS: dict[str, Callable[[Context, Deeds], list[Deed]]] = for_every_key(
    Deeds, {"move": _move, "buy": _buy, "repair": _repair, "place": _place, "act": _act, "research": _research}
)


def allowed(context: Context, deeds: Deeds, name: str) -> list[Act]:
    def do(deed: Deed, play: Playthrough) -> None:
        play.playing()
        if refusal := deed.attempt(play):
            raise Unmet(Mismatch(deed.at, f"{deed.words} is allowed", f"it was refused: {refusal}"))

    context.checks.append(deeds.where(name))
    return [Act(deed.at, partial(do, deed)) for deed in _DEEDS[name](context, deeds)]


def refused(context: Context, refusal: Refusal) -> list[Act]:
    def fail_to_do(deed: Deed, play: Playthrough) -> None:
        play.playing()
        reason = deed.attempt(play)
        if reason is None:
            raise Unmet(Mismatch(deed.at, f"{deed.words} is refused", "it was allowed"))
        if refusal.because and refusal.because.casefold() not in reason.casefold():
            raise Unmet(Mismatch(refusal.because.at, f"a refusal that says '{refusal.because}'", reason))

    deeds = [deed for name in refusal.given if name in Deeds.keys for deed in _DEEDS[name](context, refusal)]
    if not deeds:
        context.fail(refusal.position, "what is refused?", f"add one of: {', '.join(Deeds.keys)}", "missing-key")
    context.checks.append(refusal.position)
    return [Act(deed.at, partial(fail_to_do, deed)) for deed in deeds]


def tried(context: Context, deeds: Deeds) -> list[Act]:
    def attempt(deed: Deed, play: Playthrough) -> None:
        play.playing()
        with suppress(Impossible):  # An earlier deed may have been refused, and its units are then not there.
            deed.attempt(play)

    context.checks.append(deeds.position)  # The engine must not throw.
    return [Act(deed.at, partial(attempt, deed)) for name in deeds.given for deed in _DEEDS[name](context, deeds)]
