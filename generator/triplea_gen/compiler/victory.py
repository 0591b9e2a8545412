"""Tokens, victory points, ways to win, and the count when the last round ends."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import TypeVar

from triplea_gen.compiler.conditions import ConditionWriter
from triplea_gen.compiler.context import Lowering, as_html, slug
from triplea_gen.compiler.effects import message_deed, victory_deed
from triplea_gen.compiler.plan import Job
from triplea_gen.compiler.rules import Tested, entry_for
from triplea_gen.game.compiled import Entry, Section
from triplea_gen.language import logic
from triplea_gen.language.logic import Predicate, Term
from triplea_gen.language.meaning import Said, Who, label_of, sentence
from triplea_gen.language.repeat import Instance
from triplea_gen.language.selectors import Selection
from triplea_gen.language.shapes import Skip
from triplea_gen.language.spec.rules import Goal
from triplea_gen.language.tree.nodes import Text
from triplea_gen.language.wording import agreeing

G = TypeVar("G", bound=Goal)


def _goals(
    lowering: Lowering, section: Section, by_side: Sequence[tuple[Selection, dict[Text, list[Instance[G]]]]]
) -> Iterator[tuple[Selection, G, Said, Entry]]:
    for side, goals in by_side:
        for label, instances in goals.items():
            for each in instances:
                with suppress(Skip):
                    goal, meaning = each.record, lowering.scope.meaning
                    said = meaning.of(goal.when, Who.of(meaning.some(side)))
                    words = sentence(said.words)
                    yield (
                        side,
                        goal,
                        said,
                        entry_for(lowering, section, side.words, label_of(label, each.values), goal, words, said.test),
                    )


def _show(lowering: Lowering, heading: str, holder: str, entry: Entry, attachment: str) -> None:
    entry.conditions = [attachment]
    worth = f" ({entry.worth} points)" if entry.worth > 1 else ""
    text = f"<b>{as_html(entry.label)}</b>{worth}: {as_html(entry.text)}"
    lowering.tab.setdefault(heading, []).append((holder, attachment, text))


def plan_tokens(lowering: Lowering, conditions: ConditionWriter) -> list[Job]:
    jobs = []
    for side, goal, said, entry in _goals(lowering, "tokens", lowering.variant.victory.tokens):
        with suppress(Skip):
            at, flag, who = goal.position, logic.token_flag(side.words, entry.label), Who.of(side).words
            conditions.at, entry.worth = at, 1
            _show(lowering, f"{who} tokens", lowering.host, entry, conditions.switch(flag))
            news = f"Victory token for {who}: {entry.label}. {entry.text}"
            message = message_deed(lowering, f"{lowering.id}_{slug(flag)}", news, at)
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
    jobs, sequence = [], lowering.scope.sequence
    for side, win, said, entry in _goals(lowering, "victory", lowering.variant.victory.wins):
        with suppress(Skip):
            slots = [slot for moment in win.at for slot in sequence.slots(moment)] or sequence.find(
                "after", "round", None
            )
            if not win.text and not win.at:
                entry.text = sentence(f"at the end of a round, {said.words}")
            name = slug("victory", side.words, entry.label)
            text = f"Victory for {Who.of(side).words}: {entry.label}. {entry.text}"
            deed = victory_deed(lowering, win.winners or side, f"{lowering.id}_{name}", text, win.position)
            jobs.append(Job(f"triggerAttachment_{name}", win.position, said.test, [deed], slots, entry))
    with suppress(Skip):
        jobs += _final_count(lowering)
    return jobs


def _contenders(lowering: Lowering) -> list[Selection]:
    """The sides that score, and any other side that has a power."""
    victory, players = lowering.variant.victory, lowering.variant.players
    sides = {frozenset(side): side for side, _ in (*victory.tokens, *victory.points)}
    for name, members in lowering.scope.sides.items():
        plays = any(not players[Text(member)].optional for member in members)
        if plays and not any(known.intersection(members) for known in sides):
            sides[frozenset(members)] = Selection.of(members, name)
    return list(sides.values())


def _leads(own: list[Term], other: list[Term]) -> Predicate:
    """Own points plus those that the other side lacks come to more than all that the other side could have."""
    lacking = [Term(logic.not_(term.test), term.weight) for term in other]
    return logic.sum_of([*own, *lacking], sum(term.weight for term in other) + 1)


def _final_count(lowering: Lowering) -> list[Job]:
    victory, meaning = lowering.variant.victory, lowering.scope.meaning
    last = victory.after_round
    if last is None:
        for key in victory.given.keys() & {"tie", "otherwise"}:
            lowering.fail(victory.where(key), f"`{key}` decides a game that ends after some round", "add `after_round`")
        if not victory.needs:
            return []
    at = victory.where("needs" if last is None else "after_round")
    unit = "tokens" if victory.tokens and not victory.points else "victory points"
    when = "a round" if last is None else f"round {last}"
    outcomes: list[tuple[Selection, str, Predicate, str]] = []
    for side, needed in victory.needs:
        terms = meaning.score_terms(Who.of(side))
        if needed > (most := sum(term.weight for term in terms)):
            raise lowering.fail(side.at, f"{side.words} need {needed}, but can score only {most}", "ask for fewer")
        outcomes.append((side, "Score", logic.sum_of(terms, needed), f"with at least {needed} {unit} when {when} ends"))
    scores = [] if victory.needs else [(side, meaning.score_terms(Who.of(side))) for side in _contenders(lowering)]
    for side, terms in scores:
        if terms:
            leads = logic.all_of(_leads(terms, theirs) for other, theirs in scores if other is not side)
            outcomes.append((side, "Score", leads, f"with the most {unit} when {when} ends"))
    if last is not None:
        fallback = (victory.otherwise or victory.tie) if victory.needs else (victory.tie or victory.otherwise)
        everyone = Selection.of([name for side in _contenders(lowering) for name in side], "all sides")
        reason = (
            "no side has the score that it needs"
            if victory.needs
            else "no side leads"
            if outcomes
            else "nobody has won"
        )
        undecided = logic.not_(logic.any_of(test for _, _, test, _ in outcomes))
        label = "Draw" if not fallback else "Tie" if scores and outcomes else "Time"
        outcomes.append((fallback or everyone, label, undecided, f"if {reason} when {when} ends"))
    jobs = []
    for side, label, test, words in outcomes:
        who = Who.of(side).words
        text = sentence(f"{agreeing(who, 'draw' if label == 'Draw' else 'win')} {words}")
        entry = lowering.enter(Entry("victory", side.words, label, text, at=at))
        name = slug("victory", side.words, label)
        news = f"{'A draw' if label == 'Draw' else f'Victory for {who}'}. {text}"
        timely = logic.all_of([logic.TRUE if last is None else logic.Round(((last, last),)), test])
        deed = victory_deed(lowering, side, f"{lowering.id}_{name}", news, at)
        jobs.append(
            Job(
                f"triggerAttachment_{name}",
                at,
                timely,
                [deed],
                lowering.scope.sequence.find("after", "round", None),
                entry,
            )
        )
    return jobs
