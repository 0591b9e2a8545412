"""What only a player in TripleA needs: the tooltips of units, and where to find the score and the rolls."""

import re
from collections.abc import Iterator, Sequence

from triplea_gen.describe.account.subject import Subject
from triplea_gen.diagnostics.prose import counted, spoken_list
from triplea_gen.game.account import Told, UnitCard
from triplea_gen.language.meaning import MARKER
from triplea_gen.language.nouns import capitalised, plural, so_many, spoken

_MOST_QUOTED = 2
_MOST_NAMED = 6


def tooltips_of(subject: Subject, cards: Sequence[UnitCard], rules: Sequence[Told]) -> dict[str, list[str]]:
    """The engine lists a unit's strengths and options itself. These add its limits, and the rules that name it."""
    by_name, tips = {card.name: card for card in cards}, {}
    texts = [(rule, f"{rule.label} {rule.text}".lower()) for rule in rules]
    for name in subject.loaded.units:
        if name == MARKER:
            tips[name] = ["The number of markers in this box is the level of its track."]
        elif (unit := subject.book.orders.get(name)) in by_name:
            tips[name] = list(_order(name, by_name[unit]))
        else:
            limits = by_name[name].limits if name in by_name else []
            tips[name] = [*([f"{capitalised('; '.join(limits))}."] if limits else []), *_rules_about(name, texts)]
    return {name: lines for name, lines in tips.items() if lines}


def _order(name: str, card: UnitCard) -> Iterator[str]:
    turns = counted(int(name.rpartition("_")[2]), "turn")
    yield f"An order for {so_many(1, card.name)}, due in {turns}. Place it in your box of orders beside the board."
    yield f"{card.title}: attack {card.attack}, defence {card.defense}, move {card.movement}. {card.remarks}".strip()


def _rules_about(unit: str, texts: Sequence[tuple[Told, str]]) -> Iterator[str]:
    forms = (spoken(unit).lower(), plural(unit).lower())
    naming = re.compile(rf"\b(?:{'|'.join(map(re.escape, forms))})\b")
    found = {rule.label: rule for rule, text in texts if (forms[0] in text or forms[1] in text) and naming.search(text)}
    its_own = [rule for rule in found.values() if naming.search(rule.label.lower())]
    quoted = (its_own if len(found) > _MOST_QUOTED else list(found.values()))[:_MOST_QUOTED]
    yield from (f"{rule.label}: {rule.words}" for rule in quoted)
    if 0 < len(others := [label for label, rule in found.items() if rule not in quoted]) <= _MOST_NAMED:
        yield f"In the game notes: {'; '.join(others)}."


def screen_notes_of(subject: Subject) -> dict[str, str]:
    notes = {"The score": _score(subject), "Rolls": _rolls(subject)}
    return {heading: text for heading, text in notes.items() if text}


def _score(subject: Subject) -> str:
    book = subject.book
    if not book.score_resource:
        return ""
    return (
        f"The Resources tab shows it under the trophy ({book.score_resource}), counted afresh after every turn. "
        f"A side's score stands in the row of one player: {spoken_list(map(spoken, book.score_keepers))}."
    )


def _rolls(subject: Subject) -> str:
    triggers = (each for each in subject.game.attachments if each.kind in ("TriggerAttachment", "RulesAttachment"))
    if not any(line.name == "chance" for each in triggers for line in each.options):
        return ""
    where = (
        "Rolls that rules make by themselves are in the history (Game, Show History). Any other roll for a rule"
        if subject.book.roll_host
        else "Each roll for a rule"
    )
    return (
        f"{where} opens a dialog. To stop those, open Game, User Notifications, and untick both Chance Roll lines. "
        "In a game by forum or e-mail every such roll is a separate request to the dice server, so a turn with many "
        "is slow and sends many e-mails."
    )
