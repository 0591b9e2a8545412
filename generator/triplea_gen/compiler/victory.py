"""Tokens, victory points, and ways to win."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Generic, NamedTuple, TypeVar

from triplea_gen.compiler.conditions import ConditionWriter
from triplea_gen.compiler.context import Lowering, slug
from triplea_gen.compiler.effects.news import announce, announce_victory
from triplea_gen.compiler.final_count import plan_final_count
from triplea_gen.compiler.plan import Job
from triplea_gen.compiler.rules import Tested, add_to_tab, entry_for
from triplea_gen.compiler.scoreboard import plan_scoreboard
from triplea_gen.game.compiled import Entry, Section
from triplea_gen.language import logic
from triplea_gen.language.meaning import Said, Who, label_of, sentence
from triplea_gen.language.repeat import Instance
from triplea_gen.language.selectors import Selection
from triplea_gen.language.shapes import Skip
from triplea_gen.language.spec.rules import Goal, Win
from triplea_gen.language.tree.nodes import Text

G = TypeVar("G", bound=Goal)


class _Goal(NamedTuple, Generic[G]):
    side: Selection
    written: G
    said: Said
    entry: Entry


def _goals(
    lowering: Lowering, section: Section, by_side: Sequence[tuple[Selection, dict[Text, list[Instance[G]]]]]
) -> Iterator[_Goal[G]]:
    """Each goal that can be read, once it is in the rulebook."""
    for side, goals in by_side:
        for label, instances in goals.items():
            for each in instances:
                with suppress(Skip):
                    yield _enter(lowering, section, side, label_of(label, each.values), each.record)


def _enter(lowering: Lowering, section: Section, side: Selection, label: str, goal: G) -> _Goal[G]:
    meaning = lowering.scope.meaning
    said = meaning.of(goal.when, Who.of(meaning.some(side)))
    entry = entry_for(lowering, section, side.words, label, goal, sentence(said.words), said.test)
    return _Goal(side, goal, said, entry)


def _show(lowering: Lowering, heading: str, holder: str, entry: Entry, attachment: str) -> None:
    entry.conditions = [attachment]
    add_to_tab(lowering, heading, holder, attachment, entry)


def plan_tokens(lowering: Lowering, conditions: ConditionWriter) -> list[Job]:
    jobs = []
    for side, goal, said, entry in _goals(lowering, "tokens", lowering.variant.victory.tokens):
        with suppress(Skip):
            at, flag, who = goal.position, logic.token_flag(side.words, entry.label), Who.of(side).words
            conditions.at, entry.worth = at, 1
            _show(lowering, f"{who} tokens", lowering.host, entry, conditions.switch(flag))
            news = f"Victory token for {who}: {entry.label}. {entry.text}"
            message = announce(lowering, f"{lowering.id}_{slug(flag)}", news, at)
            jobs.append(Job(f"triggerAttachment_{slug(flag)}", at, said.test, [message], entry=entry).only_once(flag))
    return jobs


def lower_points(lowering: Lowering, conditions: ConditionWriter) -> Tested:
    tested = []
    for side, point, said, entry in _goals(lowering, "points", lowering.variant.victory.points):
        with suppress(Skip):
            name = lowering.claim(f"conditionAttachment_{slug('point', side.words, entry.label)}", point.position)
            conditions.at, entry.worth = point.position, point.worth
            conditions.write(name, side[0], said.test)
            _show(lowering, f"{Who.of(side).words} victory points", side[0], entry, name)
            tested.append((said.test, point.position))
    return tested


def plan_wins(lowering: Lowering) -> list[Job]:
    jobs = []
    with suppress(Skip):
        jobs += plan_scoreboard(lowering)  # First, so that the last score is on show when the game ends.
    for goal in _goals(lowering, "victory", lowering.variant.victory.wins):
        with suppress(Skip):
            jobs.append(_win(lowering, goal))
    with suppress(Skip):
        jobs += plan_final_count(lowering)
    return jobs


def _win(lowering: Lowering, goal: _Goal[Win]) -> Job:
    side, win, said, entry = goal
    sequence = lowering.scope.sequence
    chosen_slots = [slot for moment in win.at for slot in sequence.slots(moment)]
    slots = chosen_slots or sequence.find("after", "round", None)
    if not win.text and not win.at:
        entry.text = sentence(f"at the end of a round, {said.words}")
    name = slug("victory", side.words, entry.label)
    news = f"Victory for {Who.of(side).words}: {entry.label}. {entry.text}"
    ending = announce_victory(lowering, win.winners or side, f"{lowering.id}_{name}", news, win.position)
    return Job(f"triggerAttachment_{name}", win.position, said.test, [ending], slots, entry)
