"""What a player does in a test, whether the engine must allow it or must refuse it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

from triplea_gen.commands.ruletests.context import Context, counts_of
from triplea_gen.commands.ruletests.judge import some_of, unit_words
from triplea_gen.commands.ruletests.playing import reach_step
from triplea_gen.commands.ruletests.playthrough import Act, Mismatch, Playthrough, Unmet
from triplea_gen.commands.ruletests.spec import Deeds, Refusal
from triplea_gen.compiler.context import slug
from triplea_gen.diagnostics.findings import Position
from triplea_gen.diagnostics.prose import spoken_list
from triplea_gen.engine.records import Impossible
from triplea_gen.language.shapes import key_form
from triplea_gen.language.tree.nodes import Text

_ACTION_STEPS = {"PoliticalActionAttachment": "politics", "UserActionAttachment": "actions"}


class Deed(NamedTuple):
    at: Position
    words: str
    attempt: Callable[[Playthrough], str | None]  # Returns the engine's refusal.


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
        if name == label
        or name.partition("_")[2].casefold() == slug(player, label).casefold()
        or key_form(rules.button(name)) == key_form(label)
    ]
    if not found:
        known = [entry.label for entry in rules.entries if entry.actions] + [rules.button(name) for _, name in every]
        context.unknown("action", label, known, "write its label, or the words on its button")
    return found


def _in_step(kind: str, who: Sequence[str] | None, method: str, arguments: tuple[Any, ...], play: Playthrough) -> Any:
    reach_step(play, kind, who)
    return getattr(play.game, method)(*arguments)


def _deeds(context: Context, deeds: Deeds, name: str) -> Iterator[Deed]:
    def deed(at: Position, words: str, kind: str, method: str, *arguments: object) -> Deed:
        return Deed(at, words, partial(_in_step, kind, context.who, method, arguments))

    at = deeds.where(name)
    if name == "move":
        for move in deeds.move:
            units, route = counts_of(move.units), [str(place) for place in (move.from_, *move.via, move.to)]
            words = f"moving {unit_words(units)} from {move.from_} to {move.to}"
            yield deed(move.position, words, "move", "move", units, route, move.airlift, move.owner and str(move.owner))
    elif name == "buy":
        order = counts_of(deeds.buy) if isinstance(deeds.buy, list) else {str(k): n for k, n in deeds.buy.items()}
        yield deed(
            at, f"buying {unit_words(order)}", "purchase", "buy", {context.sold_as(k): n for k, n in order.items()}
        )
    elif name == "repair":
        for place, repairs in deeds.repair.items():
            for unit, points in repairs.items():
                words = f"repairing {points} on the {unit} in {place}"
                yield deed(unit.at, words, "purchase", "repair", str(place), str(unit), points)
    elif name == "place":
        for place, stacks in deeds.place.items():
            words = f"placing {unit_words(counts_of(stacks))} in {place}"
            yield deed(place.at, words, "place", "place", str(place), counts_of(stacks))
    elif name == "act":
        for label in deeds.act:
            yield Deed(label.at, f"the action '{label}'", ActionChoice.named(context, label).attempt)
    elif deeds.research:
        dice, chart = deeds.research.dice, deeds.research.chart
        yield deed(at, f"research with {dice} dice", "tech", "research", dice, chart and str(chart))


def allowed(context: Context, deeds: Deeds, name: str) -> list[Act]:
    def do(deed: Deed, play: Playthrough) -> None:
        play.playing()
        if refusal := deed.attempt(play):
            raise Unmet(Mismatch(deed.at, f"{deed.words} is allowed", f"it was refused: {refusal}"))

    context.checks.append(deeds.where(name))
    return [Act(deed.at, partial(do, deed)) for deed in _deeds(context, deeds, name)]


def refused(context: Context, refusal: Refusal) -> list[Act]:
    def fail_to_do(deed: Deed, play: Playthrough) -> None:
        play.playing()
        reason = deed.attempt(play)
        if reason is None:
            raise Unmet(Mismatch(deed.at, f"{deed.words} is refused", "it was allowed"))
        if refusal.because and refusal.because.casefold() not in reason.casefold():
            raise Unmet(Mismatch(refusal.because.at, f"a refusal that says '{refusal.because}'", reason))

    deeds = [deed for name in refusal.given if name in Deeds.keys for deed in _deeds(context, refusal, name)]
    if not deeds:
        context.fail(refusal.position, "what is refused?", f"add one of: {', '.join(Deeds.keys)}", "missing-key")
    context.checks.append(refusal.position)
    return [Act(deed.at, partial(fail_to_do, deed)) for deed in deeds]
