"""What a variant changes in its base, apart from the rules that it adds, which speak for themselves."""

from collections import defaultdict
from collections.abc import Callable, Iterator

from triplea_gen.describe.account.options import option_in_words
from triplea_gen.describe.account.subject import Subject
from triplea_gen.diagnostics.prose import few, spoken_list
from triplea_gen.game.compiled import Departure
from triplea_gen.language.nouns import capitalised, label_of_attachment, plural, spoken
from triplea_gen.language.wording import agreeing

_UNIT_FIGURES = {"cost": "cost", "attack": "attack", "defense": "defence", "move": "move", "hit_points": "hits"}
_TERMS = {"war": "at war", "allied": "allied", "neutral": "at peace"}
_MOST_NAMED = 12


def changes_of(subject: Subject) -> list[str]:
    by_section: dict[str, list[Departure]] = defaultdict(list)
    for departure in subject.book.departures:
        by_section[departure.path[0]].append(departure)
    return [
        capitalised(line)
        for section, tell in _TELLERS.items()
        if section in by_section
        for line in tell(subject, by_section[section])
    ]


def _figure(words: str, departure: Departure) -> str:
    return f"{words} {departure.new}" + (f" instead of {departure.old}" if departure.old else "")


def _whole(departures: list[Departure], *, added: bool) -> list[str]:
    """The entries that are new, or those that are gone."""
    return [each.path[1] for each in departures if len(each.path) == 2 and (each.old if added else each.new) is None]


def _keys(departures: list[Departure]) -> dict[str, list[Departure]]:
    """By entry: the keys that changed."""
    keys: dict[str, list[Departure]] = defaultdict(list)
    for departure in departures:
        if len(departure.path) > 2:
            keys[departure.path[1]].append(departure)
    return keys


def _players(subject: Subject, departures: list[Departure]) -> Iterator[str]:
    if new := [name for name in _whole(departures, added=True) if name in subject.turn_order]:
        yield f"New to the game: {spoken_list(map(subject.title, new))}."
    for gone in _whole(departures, added=False):
        heir = subject.book.absorbed.get(gone)
        yield f"{spoken(gone)}: {f'now part of {subject.title(heir)}' if heir else 'not in this game'}."
    if any(each.path[2:] == ("side",) for each in departures):
        sides = (spoken_list(map(subject.title, members)) for members in subject.sides.values())
        is_free_for_all = all(len(members) == 1 for members in subject.sides.values())
        yield "Every power plays for itself." if is_free_for_all else f"The sides are: {'; '.join(sides)}."
    for player, keys in _keys(departures).items():
        words = {"money": "money at the start", "capital": "capital"}
        if told := [_figure(words[each.path[2]], each) for each in keys if each.path[2] in words and each.new]:
            yield f"{subject.title(player)}: {', '.join(told)}."


def _turns(subject: Subject, departures: list[Departure]) -> Iterator[str]:
    if any(each.path[1:2] == ("order",) for each in departures):
        yield "The order of play differs; see Turn order."


def _units(subject: Subject, departures: list[Departure]) -> Iterator[str]:
    if new := [name for name in _whole(departures, added=True) if name not in subject.hidden_units]:
        yield f"New units: {few(map(plural, new), _MOST_NAMED)}."
    if gone := _whole(departures, added=False):
        yield f"There are no {few(map(plural, gone), _MOST_NAMED, 'or')}."
    others = []
    for unit, keys in _keys(departures).items():
        figures = [each for each in keys if len(each.path) == 3 and each.path[2] in _UNIT_FIGURES and each.new]
        if figures:
            yield f"{spoken(unit)}: {', '.join(_figure(_UNIT_FIGURES[each.path[2]], each) for each in figures)}."
        elif any(each.path[2] != "options" or len(each.path) > 3 and each.old is not None for each in keys):
            others.append(unit)
    if others:
        yield f"The table of units has new abilities or prices for {few(map(plural, others), _MOST_NAMED)}."


def _prices(subject: Subject, departures: list[Departure]) -> Iterator[str]:
    if any(each.old is not None and each.new is not None for each in departures):
        yield "Some prices differ; see the table of units."


def _territories(subject: Subject, departures: list[Departure]) -> Iterator[str]:
    for added, words in ((True, "New territories"), (False, "Not on this board")):
        if names := _whole(departures, added=added):
            yield f"{words}: {few(names, _MOST_NAMED)}."
    told = []
    cities: dict[str, list[str]] = defaultdict(list)
    for territory, keys in _keys(departures).items():
        for each in keys:
            if each.path[2] == "value" and each.new:
                told.append(_figure(f"{territory} is worth", each))
            elif each.path[2] == "owner":
                told.append(f"{territory} starts as land of {subject.title(each.new) if each.new else 'nobody'}")
            elif each.path[2] == "city":
                cities["New victory cities" if each.new == "true" else "No longer victory cities"].append(territory)
    for words, names in cities.items():
        yield f"{words}: {few(names, _MOST_NAMED)}."
    if told:
        yield f"{few(told, _MOST_NAMED)}."


def _borders(subject: Subject, departures: list[Departure]) -> Iterator[str]:
    for added, words in ((True, "New borders"), (False, "Borders that are gone")):
        pairs = [each.path[1:] for each in departures if len(each.path) == 3 and (each.old is None) == added]
        if pairs:
            yield f"{words}: {few((' to '.join(sorted(pair)) for pair in pairs), _MOST_NAMED)}."


def _setup(subject: Subject, departures: list[Departure]) -> Iterator[str]:
    players = [each.path[1] for each in departures if each.path[1:] and each.path[1] in subject.loaded.players]
    whose = f" for {few(map(subject.title, players), _MOST_NAMED)}" if players else ""
    places = dict.fromkeys("".join(each.path[2:3]) for each in departures)
    can_name_all = len(places) <= _MOST_NAMED and all(place in subject.loaded.water for place in places)
    yield f"The set-up differs{whose}{f', in {spoken_list(places)}' if can_name_all else ''}."


def _objectives(subject: Subject, departures: list[Departure]) -> Iterator[str]:
    gone = [each.path[1:] for each in departures if each.new is None and len(each.path) <= 3]
    if () in gone:
        yield f"None of the national objectives of {subject.base} applies."
    if players := [path[0] for path in gone if len(path) == 1 and path[0] in subject.loaded.players]:
        yield f"The objectives that {subject.base} gives {spoken_list(map(subject.title, players))} do not apply."
    if labels := [f"{label_of_attachment(path[1])} ({subject.title(path[0])})" for path in gone if len(path) == 2]:
        yield f"These objectives of {subject.base} do not apply: {few(labels, _MOST_NAMED)}."


def _victory(subject: Subject, departures: list[Departure]) -> Iterator[str]:
    if any(each.path[-1] != "text" for each in departures):
        yield "The game is won in another way; see How to win."


def _rules(subject: Subject, departures: list[Departure]) -> Iterator[str]:
    section = {"rules": "rules", "actions": "actions", "politics": "political actions"}[departures[0].path[0]]
    if any(len(each.path) == 1 and each.new is None for each in departures):
        yield f"None of the {section} of {subject.base} applies."
    if gone := _whole(departures, added=False):
        yield f"These {section} of {subject.base} do not apply: {few(map(label_of_attachment, gone), _MOST_NAMED)}."


def _options(subject: Subject, departures: list[Departure]) -> Iterator[str]:
    changed = (each.path[1] for each in departures if each.path[2:] in ((), ("value",)) and each.path[1:])
    settings = subject.loaded.settings
    yield from (option_in_words(name, settings[name]) for name in dict.fromkeys(changed) if name in settings)


def _relationships(subject: Subject, departures: list[Departure]) -> Iterator[str]:
    kinds = subject.loaded.archetypes()

    def terms(relationship: str) -> str:
        kind = kinds.get(relationship, "war")
        return _TERMS.get(kind, kind) + ("" if relationship.lower() == kind else f" (“{spoken(relationship)}”)")

    standings = [
        f"{agreeing(first, 'start')} {terms(how)} with {'each other' if second == first else second}"
        for first, second, how in subject.book.new_standings
    ]
    yield from (f"{each}." for each in standings[:_MOST_NAMED])
    if len(standings) > _MOST_NAMED:
        yield "More players start on new terms; see At war at the start."
    for default in (each.new for each in departures if each.path[1:] == ("default",) and each.new):
        yield f"{'All other' if standings else 'All'} players start {terms(default)} with each other."


def _dice(subject: Subject, departures: list[Departure]) -> Iterator[str]:
    yield f"Dice have {subject.game.dice_sides} sides."


_TELLERS: dict[str, Callable[[Subject, list[Departure]], Iterator[str]]] = {
    "victory": _victory,
    "players": _players,
    "turns": _turns,
    "setup": _setup,
    "units": _units,
    "offers": _prices,
    "territories": _territories,
    "borders": _borders,
    "relationships": _relationships,
    "objectives": _objectives,
    "rules": _rules,
    "actions": _rules,
    "politics": _rules,
    "options": _options,
    "dice": _dice,
}
