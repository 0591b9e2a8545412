"""What players may choose to do: player actions and political actions."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass

from triplea_gen.compiler.context import Lowering, as_html, option, slug
from triplea_gen.compiler.declarations import watch_politics
from triplea_gen.compiler.effects.politics import pairs
from triplea_gen.compiler.plan import Job, Plan, SetFlag
from triplea_gen.compiler.planner import Planner, odds
from triplea_gen.compiler.prices import Prices
from triplea_gen.compiler.rulebook import wins
from triplea_gen.compiler.rules import Entries, add_territories
from triplea_gen.compiler.triggers import TriggerWriter
from triplea_gen.diagnostics import limits
from triplea_gen.game.compiled import Button, Entry
from triplea_gen.game.model import Option
from triplea_gen.language import logic
from triplea_gen.language.logic import Predicate
from triplea_gen.language.meaning import Who, label_of, readable, sentence
from triplea_gen.language.nouns import spoken
from triplea_gen.language.repeat import Instance
from triplea_gen.language.selectors import Selection
from triplea_gen.language.shapes import Skip
from triplea_gen.language.spec.rules import Action, PlayerAction
from triplea_gen.language.steps import Slot, TurnStep
from triplea_gen.language.tree.nodes import Text


@dataclass
class OfferedAction:
    """One action as one player is offered it."""

    phase: str  # "actions" or "politics".
    name: str
    player: str
    button: str
    action: Action
    entry: Entry
    steps: list[TurnStep]
    values: tuple[str, ...]
    test: Predicate = logic.TRUE
    body: Sequence[Plan] = ()
    changes: Sequence[Option] = ()
    follows_its_like: bool = False


def find_offers(lowering: Lowering) -> list[OfferedAction]:
    """Every action for every player. This adds the steps that they need, so it comes before any moment is read."""
    variant, sequence = lowering.variant, lowering.scope.sequence
    offers = []
    sections: dict[str, Mapping[Text, Sequence[Instance[Action]]]] = {
        "politics": variant.politics,
        "actions": variant.actions,
    }
    for phase, section in sections.items():
        for label, written in section.items():
            instances = [each for each in written if not each.record.text_key]
            entries = Entries(
                lowering, "politics" if phase == "politics" else "actions", label, [each.record for each in instances]
            )
            for instance in instances:
                action, full_label = instance.record, label_of(label, instance.values)
                entry = entries.of(action, instance.values, sentence(label))
                for player in _choosers(lowering, phase, action):
                    lowering.spend(limits.NAMES, len(sequence.steps), action.position)
                    with suppress(Skip):
                        moment = action.at if isinstance(action, PlayerAction) else None
                        steps = sequence.choosing_steps(phase, player, moment, action.where("by"))
                        button = _with_spoken(action.button or readable(full_label), instance.values)
                        name = slug(phase, player, full_label)
                        offers.append(OfferedAction(phase, name, player, button, action, entry, steps, instance.values))
    return offers


def _with_spoken(words: str, names: Sequence[str]) -> str:
    """What a variable stands for is a name of the game file, such as `air_wing`."""
    for name in names:
        words = words.replace(name, spoken(name))
    return words


def _choosers(lowering: Lowering, phase: str, action: Action) -> list[str]:
    """A second economy has no politics of its own, and a player whose turn a later variant took away has no choices."""
    sequence, rank = lowering.scope.sequence, lowering.scope.merged.rank
    playing = {step.player for step in sequence.repeating()}
    is_inherited = rank(action.where("by"))[0] < rank(lowering.variant.turns.where("order"))[0]
    players = [player for player in action.by if player in playing or not is_inherited]
    return [player for player in players if phase == "actions" or player not in sequence.second_economies]


def plan_offers(
    lowering: Lowering, prices: Prices, offers: list[OfferedAction]
) -> tuple[list[OfferedAction], list[Job]]:
    """The offers that are sound, and the jobs that tell a player's steps apart where it has several."""
    sound, jobs = [], {}
    shown: set[tuple[int, str, Predicate]] = set()
    for offer in offers:
        who = Selection.of([offer.player])
        planner = Planner(lowering, prices, offer.name, offer.entry.label, who, offer.entry)
        planner.fires_at = [Slot("before", step) for step in offer.steps]
        with suppress(Skip):
            offer.test = lowering.scope.meaning.of(offer.action.when, Who.of(who)).test
            add_territories(lowering, offer.entry, [offer.test])
            # The engine puts political buttons in an order of its own.
            offer.follows_its_like = offer.phase == "actions" and (id(offer.entry), offer.player, offer.test) in shown
            shown.add((id(offer.entry), offer.player, offer.test))
            if offer.phase == "politics":
                offer.changes = _political_changes(planner, offer.action)
            else:
                offer.body = planner.plan(offer.action.do)
            if offer.action.once:
                _only_once(lowering, offer)
            own = [step for step in lowering.scope.sequence.of_phase(offer.phase) if step.player == offer.player]
            if len(own) > len(offer.steps):
                offer.test = logic.all_of(
                    [logic.any_of(logic.Flag(f"in {step.name}") for step in offer.steps), offer.test]
                )
                for step, side in [(step, side) for step in offer.steps for side in ("before", "after")]:
                    name, marks = f"triggerAttachment_{side}_{step.name}", SetFlag(f"in {step.name}", side == "before")
                    jobs[name] = Job(name, offer.action.position, logic.TRUE, [marks], [Slot(side, step)])
            sound.append(offer)
    return sound, list(jobs.values())


def _only_once(lowering: Lowering, offer: OfferedAction) -> None:
    flag = f"done {offer.name}"
    if offer.phase == "politics":
        result = logic.all_of(logic.Related(*each.value.split(":")) for each in offer.changes)
        taken = logic.Brought(flag, result)
        watch_politics(lowering, offer.player, taken, offer.action.where("once"))
        offer.test = logic.all_of([logic.not_(taken.test), offer.test])
    else:
        offer.test = logic.all_of([logic.not_(logic.Flag(flag)), offer.test])
        offer.body = [SetFlag(flag, True), *offer.body]
    if "once" not in offer.entry.text.lower():
        offer.entry.text += " It works once in a game."


def _political_changes(planner: Planner, action: Action) -> list[Option]:
    lines = {}
    for effect in action.do:
        if effect.until or any(change.until for change in effect.relationship):
            hint = "put it under `actions`, which can do all that a rule can"
            raise planner.lowering.fail(effect.position, "no engine lets a political action last for a while", hint)
        if list(effect.given) != ["relationship"] or any(change.if_now for change in effect.relationship):
            hint = "put other effects, and `if_now`, in a rule whose `when` is the new relationship"
            raise planner.lowering.fail(effect.position, "a political action can only set relationships", hint)
        for change in effect.relationship:
            for pair in pairs(planner, change):
                lines[frozenset(pair)] = option("relationshipChange", [*pair, change.become], change.position)
    return list(lines.values())


def write_offer(offer: OfferedAction, writer: TriggerWriter) -> None:
    lowering, conditions, action = writer.lowering, writer.conditions, offer.action
    at, is_political = action.position, offer.phase == "politics"
    conditions.at, conditions.moments = at, frozenset([offer.name])
    key = f"{lowering.id}_{offer.name}"
    options = [*conditions.options_for(offer.test), *offer.changes, option("text", key, at)]
    options += [option("costPU", action.cost, action.where("cost"))] if action.cost else []
    options += [option("chance", odds(lowering, action.chance), action.chance.at)] if action.chance else []
    options += [option("attemptsPerTurn", action.tries, action.where("tries"))] if action.tries > 1 else []
    options += [option("actionAccept", action.accepted_by, action.where("accepted_by"))] if action.accepted_by else []
    if is_political:
        lowering.need("Use Politics", at)
    else:
        job = Job(f"triggerAttachment_{offer.name}", at, logic.TRUE, list(offer.body), [], offer.entry, offer.player)
        writer.write(job, [])
        options.append(writer.call(job.name, tested=False))
    kind = "PoliticalActionAttachment" if is_political else "UserActionAttachment"
    name = lowering.claim(f"{kind[0].lower()}{kind[1:]}_{offer.name.partition('_')[2]}", at)
    lowering.attach(kind, offer.player, at, options, name)
    offer.entry.ends_the_game |= wins(offer.body)
    offer.entry.actions.append((offer.player, name))
    offer.entry.steps += [step.name for step in offer.steps]
    offer.entry.buttons.append(Button(key, offer.player, offer.values, offer.follows_its_like))
    player, button = as_html(readable(offer.player)), as_html(offer.button)
    can_fail = bool(action.chance or action.accepted_by)
    texts = {
        # Swing shows a button's words as they are, unless they start with this tag.
        "BUTTON": offer.button if button == offer.button else f"<html>{button}</html>",
        "DESCRIPTION": "",  # See describe/client_texts.
        "ACCEPT_QUESTION": f"{player}: {button}. Do you agree?",
        "NOTIFICATION_SUCCESS": f"Done: {button}." if is_political or can_fail else "NONE",
        "OTHER_NOTIFICATION_SUCCESS": f"{player}: {button}." if is_political or can_fail else "NONE",
        "NOTIFICATION_FAILURE": f"Failed: {button}.",
        "OTHER_NOTIFICATION_FAILURE": "NONE",
    }
    lowering.spend(limits.OPTION_LETTERS, sum(map(len, texts.values())) + len(offer.entry.text), at)
    file = lowering.texts.politics if is_political else lowering.texts.actions
    file.update((f"{key}.{part}", text) for part, text in texts.items())
