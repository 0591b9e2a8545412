"""Victory by score: the count when the last round ends, or after each round if sides have a score to reach."""

from typing import Literal, NamedTuple

from triplea_gen.compiler.context import Lowering, slug
from triplea_gen.compiler.effects.news import announce_victory
from triplea_gen.compiler.plan import Job
from triplea_gen.game.compiled import Entry
from triplea_gen.language import logic
from triplea_gen.language.logic import Predicate, Term
from triplea_gen.language.meaning import Who, sentence
from triplea_gen.language.selectors import Selection
from triplea_gen.language.spec.conditions import Condition, OpenBounds
from triplea_gen.language.spec.rules import Victory
from triplea_gen.language.tree.nodes import Text
from triplea_gen.language.varying import Read
from triplea_gen.language.wording import agreeing


class _Outcome(NamedTuple):
    winners: Selection
    label: Literal["Score", "Tie", "Time", "Draw"]
    test: Predicate
    reason: str  # Follows "the Axis win".


def plan_final_count(lowering: Lowering) -> list[Job]:
    victory = lowering.variant.victory
    if victory.after_round is None:
        for key in victory.given.keys() & {"tie", "otherwise"}:
            lowering.fail(victory.where(key), f"`{key}` decides a game that ends after some round", "add `after_round`")
        outcomes = _by_reaching_a_score(lowering)
    else:
        outcomes = _by_reaching_a_score(lowering) if victory.needs else _by_leading(lowering)
        outcomes.append(_undecided(lowering, outcomes))
    return [_job(lowering, outcome) for outcome in outcomes]


def _by_reaching_a_score(lowering: Lowering) -> list[_Outcome]:
    victory, outcomes = lowering.variant.victory, []
    for side, needed in victory.needs:
        terms = lowering.scope.meaning.score_terms(Who.of(side))
        if needed > (most := sum(term.weight for term in terms)):
            raise lowering.fail(side.at, f"{side.words} need {needed}, but can score only {most}", "ask for fewer")
        reason = f"with at least {needed} {_what_is_counted(victory)}"
        outcomes.append(_Outcome(side, "Score", logic.sum_of(terms, needed), reason))
    return outcomes


def _by_leading(lowering: Lowering) -> list[_Outcome]:
    scores = [(side, lowering.scope.meaning.score_terms(Who.of(side))) for side in _contenders(lowering)]
    reason = f"with the most {_what_is_counted(lowering.variant.victory)}"
    outcomes = []
    for side, terms in scores:
        if terms:
            leads = logic.all_of(_leads(terms, theirs) for other, theirs in scores if other is not side)
            outcomes.append(_Outcome(side, "Score", leads, reason))
    return outcomes


def _undecided(lowering: Lowering, decided: list[_Outcome]) -> _Outcome:
    """How the game ends when the score picks no winner."""
    victory = lowering.variant.victory
    test = logic.not_(logic.any_of(outcome.test for outcome in decided))
    if victory.needs:
        winners, reason = victory.otherwise or victory.tie, "if no side has the score that it needs"
    else:
        winners, reason = victory.tie or victory.otherwise, "if no side leads" if decided else "if nobody has won"
    if not winners:
        everyone = Selection.of([name for side in _contenders(lowering) for name in side], "all sides")
        return _Outcome(everyone, "Draw", test, reason)
    return _Outcome(winners, "Tie" if decided and not victory.needs else "Time", test, reason)


def _job(lowering: Lowering, outcome: _Outcome) -> Job:
    victory, winners = lowering.variant.victory, outcome.winners
    if (last := victory.after_round) is None:
        at, when, test = victory.where("needs"), "a round", outcome.test
    else:
        at, when = victory.where("after_round"), f"the round with {last}" if isinstance(last, Read) else f"round {last}"
        is_last = Condition(round=OpenBounds(exactly=last, given={"exactly": at}), given={"round": at}, position=at)
        test = logic.all_of([lowering.scope.meaning.of(is_last, None).test, outcome.test])
    who = Who.of(winners).words
    verb, headline = ("draw", "A draw") if outcome.label == "Draw" else ("win", f"Victory for {who}")
    text = sentence(f"{agreeing(who, verb)} {outcome.reason} when {when} ends")
    entry = lowering.enter(Entry("victory", winners.words, outcome.label, text, at=at))
    name = slug("victory", winners.words, outcome.label)
    ending = announce_victory(lowering, winners, f"{lowering.id}_{name}", f"{headline}. {text}", at)
    slots = lowering.scope.sequence.find("after", "round", None)
    return Job(f"triggerAttachment_{name}", at, test, [ending], slots, entry)


def _what_is_counted(victory: Victory) -> str:
    return "tokens" if victory.tokens and not victory.points else "victory points"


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
