"""Inherited words that name something which is gone, or quote a figure that has changed elsewhere in the variant."""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from triplea_gen.diagnostics.findings import Position
from triplea_gen.diagnostics.prose import few
from triplea_gen.language.departures import differences
from triplea_gen.language.inherit import Merged
from triplea_gen.language.nouns import plural, spoken
from triplea_gen.language.stale.rules import WORDS, report_stale, worded_entries
from triplea_gen.language.tree.nodes import Items, Node, Table, Text, table_in

# By section and key: how a sentence about that thing would quote the figure.
_SUM = r"(?:costs?|price \w+) {0}\b|\b{0} (?:IPC|PU|{1})"
_QUOTED = {
    ("units", "cost"): _SUM,
    ("units", "attack"): r"attacks?(?: and defends?)? at {0}\b",
    ("units", "defense"): r"defends? at {0}\b",
    ("units", "move"): r"moves? {0}\b",
    ("offers", "cost"): _SUM,
    ("players", "money"): r"(?:starts?|begins?) with {0}\b",
    ("territories", "value"): r"(?:worth|instead of) {0}\b",
    ("tracks", "start"): r"starts? at (?:\w+ )?{0}\b",
}
_SENTENCE_END = re.compile(r"(?<=[.;])\s")


class _Passage(NamedTuple):
    title: str  # As a finding names it.
    table: Table
    key: str
    can_be_worded: bool = False

    @property
    def text(self) -> Text:
        text = self.table.get(self.key)
        return text if isinstance(text, Text) else Text()


class Mentions:
    def __init__(self, merged: Merged) -> None:
        self.merged, self.tree, self.names = merged, merged.reader.tree, merged.reader.names

    def refresh(self) -> None:
        heirs = self.merged.heirs()
        for (kind, name), at in self.names.removed.items():
            if kind in ("player", "unit", "territory") and not self.names.has(kind, name):
                self._follow_removal(kind, name, at, heirs.get(name) if kind == "player" else None)
        for path, old, new in differences(self.merged.earlier[-1], self.tree):
            if isinstance(old, Text) and isinstance(new, Text) and old.isdecimal():
                self._follow_figure(path, old, new)

    @cached_property
    def _passages(self) -> list[_Passage]:
        notes, raw = table_in(self.tree, "notes"), table_in(self.tree, "texts")
        passages = [_Passage(f"the note '{heading}'", notes, heading) for heading in notes]
        for worded in worded_entries(self.tree):
            for table, key in _words_in(worded.entry):
                is_its_text = worded.can_be_worded and key == "text"
                passages.append(_Passage(f"the `{key}` of '{worded.path[-1]}'", table, key, is_its_text))
        for file in raw:
            passages += [_Passage(f"`texts: {file}`", table_in(raw, file), key) for key in table_in(raw, file)]
        return passages

    def _written_before(self, cause: Position) -> list[_Passage]:
        level = self.merged.rank(cause)[0]
        return [each for each in self._passages if each.text and self.merged.rank(each.text.at)[0] < level]

    def _follow_removal(self, kind: str, name: str, at: Position, heir: str | None) -> None:
        own_name = _any_of([name, spoken(name), *([plural(name)] if kind == "unit" else [])])
        any_name = _any_of([name, spoken(name), *self._other_names(kind, name)]) if kind == "player" else own_name
        stale = []
        for passage in self._written_before(at):
            if not self._names(any_name, passage.text):
                continue
            if heir and not self._is_shared(name) and not passage.title.startswith("`texts"):
                passage.table[passage.key] = self._with_heir(passage.text, own_name, heir)
            if not self._names(any_name, passage.text):
                continue
            if passage.can_be_worded:
                del passage.table[passage.key]
            else:
                stale.append(passage)
        if stale:
            self._report(at, f"the {kind} {name} is gone, but players still read of it in", stale)

    def _names(self, pattern: re.Pattern[str], text: str) -> bool:
        """Not as a part of a longer name that still stands, as British is of British Guiana."""
        if not pattern.search(text):
            return False
        for longer in self.names.declared("territory"):
            if longer in text and pattern.search(longer):
                text = text.replace(longer, "")
        return bool(pattern.search(text))

    def _other_names(self, kind: str, name: str) -> list[str]:
        written = [
            (spelling, meant) for tree in self.merged.earlier for spelling, meant in table_in(tree, "names").items()
        ]
        return [spelling for spelling, meant in written if meant == name and not self._is_shared(spelling)]

    def _is_shared(self, spelling: str) -> bool:
        return any(spelling in name for kind in ("territory", "region") for name in self.names.declared(kind))

    def _with_heir(self, text: Text, name: re.Pattern[str], heir: str) -> Text:
        """A text that names both would say the heir's name twice, and is left to be reported."""
        called = str(table_in(self.tree, "players", heir).get("called") or spoken(heir))
        spellings = [spelling for spelling, meant in self.names.spellings("player").items() if meant == heir]
        heir_named = _any_of([called, *(each for each in map(spoken, spellings) if not name.fullmatch(each))])
        return text if heir_named.search(text) else Text(name.sub(lambda _: called, text), text.at)

    def _follow_figure(self, path: tuple[str, ...], old: Text, new: Text) -> None:
        if path == ("victory", "after_round"):
            thing, figure = re.compile(""), re.compile(rf"\b(?:round|turn) {old} ends|\b{old} rounds")
        elif len(path) == 3 and (quoted := _QUOTED.get((path[0], path[2]))):
            spellings = [spoken(path[1]), plural(path[1]), *self._other_names("", path[1])]
            thing = re.compile(_any_of(spellings).pattern, re.IGNORECASE)
            figure = re.compile(quoted.format(old, re.escape(str(self.tree.get("currency", "PU")))))
        else:
            return
        stale = [
            passage
            for passage in self._written_before(new.at)
            if any(figure.search(part) and thing.search(part) for part in _SENTENCE_END.split(passage.text))
        ]
        if stale:
            self._report(new.at, f"this changes {old} to {new}, but players still read {old} in", stale)

    def _report(self, cause: Position, opening: str, stale: list[_Passage]) -> None:
        message = f"{opening} {few((passage.title for passage in stale), 6)}"
        report_stale(self.merged, cause, message, "write those words anew in this variant")


def _words_in(node: Node) -> Iterator[tuple[Table, str]]:
    if isinstance(node, Table):
        for key, value in node.items():
            if key in WORDS and type(value) is Text:
                yield node, key
            elif key not in ("when", "if", "notify"):
                yield from _words_in(value)
    elif isinstance(node, Items):
        for item in node:
            yield from _words_in(item)


def _any_of(names: Iterable[str]) -> re.Pattern[str]:
    longest_first = sorted(set(names), key=lambda name: (-len(name), name))
    return re.compile(rf"(?<![\w$])(?:{'|'.join(map(re.escape, longest_first))})(?!\w)")
