"""A set-up as a rules sheet or a forum post prints it: a player's name, then lines such as "India: 6 Infantry"."""

import re
from collections.abc import Iterator

from triplea_gen.diagnostics import limits
from triplea_gen.diagnostics.findings import Position
from triplea_gen.diagnostics.suggest import near_matches
from triplea_gen.language.shapes import Reader
from triplea_gen.language.sheets.rows import PLACE, PLAYER, Row, counts_units, names_units, pass_over
from triplea_gen.language.tree.nodes import Text

_SHEET_LINE = re.compile(r"(?P<place>.{1,300}?) {0,300}(?::|\t| [-‐-―] )[ \t]*+(?P<units>.*)")
_INCOME = re.compile(r"(starting )?(income|money|ipcs?|pus)\b|[0-9]+ (ipcs?|pus)$", re.I)
_WITH_INCOME = re.compile(r"(?P<player>.{1,100}) \([0-9]+ (?:ipcs?|pus)\):?", re.I)
_DECORATION = "-*•–—#=_> \t"
_BOLD = re.compile(r"\*\*|\[/?[biu]\]", re.I)  # Markdown's, and a forum's.
_LONGEST_HEADING = 6  # In words. A longer line after a # is a comment.


def pasted_rows(text: Text, first_line: int, reader: Reader) -> Iterator[Row]:
    player: Text | None = None
    has_begun = False  # Titles stand above the first player and the first units.
    has_marked_headings = False
    doubtful: Text | None = None  # A comment that may have been meant as a player's heading.
    open_place: Text | None = None  # One whose line ends in a colon or a comma, so that its units may go on below.
    bare_place: Text | None = None  # One that has had no units yet.
    reader.spend(limits.VALUES, 3 * text.count("\n"), text.at)
    for number, written in enumerate(text.split("\n"), first_line):
        line = _BOLD.sub(lambda mark: " " * len(mark[0]), written)
        stripped = line.strip(_DECORATION)
        if not stripped:
            continue
        words = Text(stripped, Position(text.at.file, number, line.find(stripped) + 1))
        is_marked = line.lstrip().startswith("#")
        place, units = _place_and_units(words, reader)
        if open_place and not is_marked and _is_only_units(words, reader):
            place, units, bare_place = open_place, words, None
        elif bare_place and not is_marked:
            break
        elif not is_marked:
            open_place = None
        if units is None and reader.names.matches(PLAYER, place):
            player, has_begun, doubtful, open_place = place, True, None, None
            has_marked_headings = has_marked_headings or is_marked
        elif is_marked:
            if units is None and player and _may_be_a_heading(place, player, has_marked_headings, reader):
                doubtful = place
        elif _is_about_income(words, place, units, reader):
            continue
        elif units is not None:
            if doubtful:
                message = f"'{doubtful}' is no player's name, so the units under it go to {player}"
                pass_over(doubtful, message, "if they are another player's, write that name alone here", reader)
            has_begun, doubtful = True, None
            open_place = open_place or (place if units.endswith(",") else None)
            yield Row(player, place, units)
        elif words.endswith(":") and reader.names.matches(PLACE, place):
            open_place = bare_place = place
        elif has_begun or re.search(r"[0-9] [^\W\d]", words) or _has_lost_its_colon(words, reader):
            reader.wrong(place, f"cannot read '{words[:60]}'", "write a player alone, or Territory: units")
            return
    if bare_place:
        reader.wrong(bare_place, f"'{bare_place}' has no units", "write them after the colon, or write none")


def _is_only_units(words: Text, reader: Reader) -> bool:
    is_place = _SHEET_LINE.fullmatch(words) or reader.names.matches((*PLACE, *PLAYER), words)
    return not is_place and names_units(re.split("[,;]", words)[0], reader)


def _place_and_units(words: Text, reader: Reader) -> tuple[Text, Text | None]:
    if heading := _WITH_INCOME.fullmatch(words):
        return Text(heading["player"], words.at), None
    found = _SHEET_LINE.fullmatch(words)
    if not found:
        return words, None
    place, units = Text(found["place"].strip(), words.at), found["units"].rstrip(".")
    if not units or (_INCOME.match(units) and not names_units(units, reader)):
        return place, None
    return place, Text(units, words.at._replace(column=words.at.column + found.start("units")))


def _is_about_income(words: Text, place: Text, units: Text | None, reader: Reader) -> bool:
    if units is not None and (reader.names.matches(PLACE, place) or names_units(units, reader)):
        return False
    return bool(_INCOME.match(words)) and not counts_units(words, reader)


def _may_be_a_heading(words: Text, player: Text, has_marked_headings: bool, reader: Reader) -> bool:
    parts = re.findall(r"\w+", words)
    if len(parts) > _LONGEST_HEADING:
        return False
    current = {name for _, name in reader.names.matches(PLAYER, player)}
    players = reader.names.declared("player")
    named = {name for part in (words, *parts) for name in near_matches(part, players)}
    return bool(named - current) or (has_marked_headings and not named)


def _has_lost_its_colon(words: Text, reader: Reader) -> bool:
    """Whether this is a territory and then units, such as "Malta airbase"."""
    parts = words.split()[:20]
    return any(
        reader.names.matches(PLACE, " ".join(parts[:cut])) and names_units(" ".join(parts[cut:]), reader)
        for cut in range(1, len(parts))
    )
