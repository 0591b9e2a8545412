"""Differences as a player would put them: each change once, in the names and the money of the notes."""

import re
from collections import defaultdict
from dataclasses import replace

from triplea_gen.describe.compare.difference import Difference
from triplea_gen.describe.compare.rulebooks import words_of
from triplea_gen.describe.told import Teller
from triplea_gen.game.compiled import CompiledGame, Entry
from triplea_gen.game.values import MONEY
from triplea_gen.language.nouns import spoken, sum_in

_QUOTATION = re.compile(r"(?:now reads|^New [a-z ]+ '.*?'(?: of [^:]+)?): ")  # What follows is its maker's own.


def as_told(compiled: CompiledGame) -> CompiledGame:
    """With each rule in the words of the account."""
    teller, entries = Teller(compiled), []
    for entry in compiled.rulebook.entries:
        told = teller.tell(entry)
        entries.append(replace(entry, text=told.text, status=told.status, differs=told.differs))
    return replace(compiled, rulebook=replace(compiled.rulebook, entries=entries))


def each_once(differences: list[Difference], new: CompiledGame) -> list[Difference]:
    """A changed rule has new figures, new words, and those words again on the tab or on its buttons."""
    by_subject: dict[str, list[Difference]] = defaultdict(list)
    for each in differences:
        by_subject[each.subject].append(each)
    dropped: set[Difference] = set()
    reworded: dict[Difference, Difference] = {}
    for entry in new.rulebook.entries:
        copies = [each for key in _text_keys(entry, new.id) for each in by_subject[key] if each.section == "Texts"]
        news = by_subject[entry.title]
        figures = [each for name in entry.conditions for each in by_subject[name] if each.change == "changed"]
        if figures and (copies or news):
            reworded[figures[0]] = figures[0]._replace(message=f"{figures[0].message}. It now reads: {words_of(entry)}")
            dropped.update(copies, news)
        elif news:
            dropped.update(copies)
    return [reworded.get(each, each) for each in differences if each not in dropped]


def _text_keys(entry: Entry, game_id: str) -> list[str]:
    descriptions = [f"{button.key}.DESCRIPTION" for button in entry.buttons]
    return [entry.tab_row, *descriptions, *(key.removeprefix(f"{game_id}_") for key in descriptions)]


def in_plain_names(differences: list[Difference], old: CompiledGame, new: CompiledGame) -> list[Difference]:
    """Only messages change. A name stays as it is where another would read the same."""
    alike: dict[str, set[str]] = defaultdict(set)
    for game in (old.game, new.game):
        groups = (game.players, game.units, game.resources, game.relationship_types, game.technologies)
        for name in (each.name for group in groups for each in group):
            alike[spoken(name)].add(name)
    plain = {name: words for words, names in alike.items() if len(names) == 1 for name in names}
    currency = next((each.rulebook.currency for each in (new, old) if each.rulebook.currency != MONEY), MONEY)

    def reworded(message: str) -> str:
        found = _QUOTATION.search(message)
        ours, quoted = (message[: found.end()], message[found.end() :]) if found else (message, "")
        ours = re.sub(r"\w+", lambda word: plain.get(word[0], word[0]), ours)
        ours = re.sub(r"(?<!\w)(-?\d{1,9}) PUs?\b", lambda paid: sum_in(int(paid[1]), currency), ours)
        return re.sub(r"(?<!Multiply )\bPUs\b", lambda _: spoken(currency), ours) + quoted

    return [each._replace(message=reworded(each.message)) for each in differences]
