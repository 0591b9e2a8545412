"""An author's `foreach` as `for_each`: in the plain language where every turn of the loop has the same words."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product
from typing import Any

from triplea_gen.compiler.raw import class_of
from triplea_gen.diagnostics.findings import Position
from triplea_gen.formats.xmlread.authored import Authored, Loop
from triplea_gen.game import vocabulary
from triplea_gen.game.loaded.survivors import AttachmentKey
from triplea_gen.game.model import ATTACHMENT_PACKAGE
from triplea_gen.importer.conditions import Unsayable
from triplea_gen.importer.sets import Sets
from triplea_gen.importer.stock import Plain, Stock, StockOptions
from triplea_gen.language.names import VARIABLE
from triplea_gen.language.tree.nodes import Text, position_of

_HOLDERS = {"player": "player", "unitType": "unit", "territory": "territory"}
_ONE_OF = {"players": "player", "territories": "place", "units": "unit"}
_PLAIN_SECTIONS = {
    "triggerAttachment": "rules",
    "politicalActionAttachment": "politics",
    "userActionAttachment": "actions",
}


@dataclass
class _KeptLoop:
    at: Position
    written: Loop
    keys: list[AttachmentKey]
    words: dict[str, str]  # Each of the author's variables, and what `for_each` calls one of its values.
    rows: list[dict[str, str]]  # For each key, the value of each of those words.

    @property
    def section(self) -> str | None:
        return next((name for start, name in _PLAIN_SECTIONS.items() if self.written.name.startswith(start)), None)


class Loops:
    def __init__(self, stock: Stock, authored: Authored, sets: Sets) -> None:
        self._stock, self._sets = stock, sets
        made = defaultdict(list)
        for key, attachment in stock.attachments.items():
            if attachment.at in authored.loops:
                made[attachment.at].append(key)
        self._loops = [loop for at, keys in made.items() if (loop := self._kept(at, authored.loops[at], keys))]
        for loop in self._loops:
            stock.repeated.update(loop.keys)
            if loop.section is None:
                stock.always_raw.update(loop.keys)

    def _kept(self, at: Position, written: Loop, keys: list[AttachmentKey]) -> _KeptLoop | None:
        """None for a loop that is written out: its values belong to units or territories, or not all of it lasts."""
        stock, sets = self._stock, self._sets.of
        names = [name for level in written.levels for name in level]
        first = stock.attachments[keys[0]]
        spec = vocabulary.attachment_classes().get(first.kind)
        if len(set(names)) < len(names) or not all(name in sets and all(sets[name].members) for name in names):
            return None
        if spec is None or keys[0].name in (spec.name, "rulesAttachment") or first.type not in _HOLDERS:
            return None
        if first.value("victory") is not None or any(key in stock.in_order or key.replaced for key in keys):
            return None
        words: dict[str, str] = {}
        for name in names:
            word = _ONE_OF.get(sets[name].kind) or re.sub(r"\W|^(?=\d)|^$", "_", name)
            words[name] = f"{word}{len(words) + 1}" if word in words.values() else word
        turns = product(*(range(len(sets[level[0]].members)) for level in written.levels))
        rows = [
            {
                words[name]: sets[name].members[index]
                for level, index in zip(written.levels, turn, strict=True)
                for name in level
            }
            for turn in turns
        ]
        return _KeptLoop(at, written, keys, words, rows) if len(rows) == len(keys) else None

    def fold(self, sections: Plain) -> None:
        """Put one entry in the place of those that each loop made."""
        labels: Counter[str] = Counter()
        folded: dict[tuple[str, str], tuple[Text, Plain] | None] = {}
        for loop in self._loops:
            name = self._template(loop, loop.written.name.replace("ttatchment", "ttachment"))
            made = [self._stock.said_as.get(key) for key in loop.keys]
            folded |= {place: None for place in made if place}
            labels[name] += 1
            label = Text(name if labels[name] == 1 else f"{name} ({labels[name]})", loop.at)
            if made[0] and (plain := _plain(loop, [sections[each[0]][each[1]] for each in made if each])):
                short = Text(re.sub(r"^[a-zA-Z]+?Attachment[-_]?|[${}]", "", label), loop.at)
                labels[f"plain {short}"] += 1
                label = short if short and labels[f"plain {short}"] == 1 else label
                folded[made[0]] = label, {"for_each": self._for_each(loop), "name": name} | plain
            else:
                self._stock.taken.difference_update(loop.keys)
                entry = {"for_each": self._for_each(loop)} | ({} if label == name else {"name": name})
                sections.setdefault("attachments", {}).setdefault("repeated", {})[label] = entry | self._raw(loop)
        for section in {section for section, _ in folded}:
            entries = (folded.get((section, label), (label, entry)) for label, entry in sections[section].items())
            sections[section] = dict(filter(None, entries))

    def _for_each(self, loop: _KeptLoop) -> Plain:
        variables = {}
        for leader, *others in loop.written.levels:
            for name in (leader, *others):
                source = {self._sets.of[name].kind: str(self._sets.of[name].name)}
                variables[loop.words[name]] = source | ({} if name == leader else {"in_step_with": loop.words[leader]})
        return variables

    def _template(self, loop: _KeptLoop, text: str, is_option: bool = False) -> str:
        for name in re.findall(r"(?=\$([^$]*)\$)", text) if is_option else ():
            if name in self._sets.of:
                text = text.replace(f"${name}$", ":".join(self._sets.of[name].members))
        for name, word in loop.words.items():
            text = text.replace(f"@{name}@", f"${{{word}}}")
        return _without_braces(text)

    def _raw(self, loop: _KeptLoop) -> Plain:
        first = self._stock.attachments[loop.keys[0]]
        options = [
            replace(each, value=self._template(loop, each.text, is_option=True), count=None) if each.value else each
            for each in loop.written.options
        ]
        java_class = first.java_class.removeprefix(ATTACHMENT_PACKAGE)
        is_told = all(class_of(key.name) == java_class for key in loop.keys)
        raw = StockOptions(replace(first, options=options), self._stock.engine).rest()
        holder = self._template(loop, loop.written.holder)
        return {_HOLDERS[first.type]: holder, "options": ({} if is_told else {"class": java_class}) | raw}


def _without_braces(text: str) -> str:
    return re.sub(r"^\$\{(\w+)\}$", r"$\1", text)


def _plain(loop: _KeptLoop, entries: list[Plain]) -> Plain | None:
    if len(entries) < len(loop.rows):
        return None
    try:
        general: Plain = _general([{key: each[key] for key in each if key != "name"} for each in entries], loop.rows)
    except Unsayable:
        return None
    return general


def _general(values: Sequence[Any], rows: list[dict[str, str]]) -> Any:
    """The one value that gives each of these, once its row is filled in."""
    first = values[0]
    if isinstance(first, dict | list):
        if not all(type(each) is type(first) and len(each) == len(first) for each in values):
            raise Unsayable
        firsts = [_general(parts, rows) for parts in zip(*values, strict=True)]
        if isinstance(first, list):
            return firsts
        seconds = [_general(parts, rows) for parts in zip(*(each.values() for each in values), strict=True)]
        return dict(zip(firsts, seconds, strict=True))
    if all(each == first for each in values) and "$" not in str(first):
        return first
    for guess in _guesses(values, rows):
        if all(_filled(guess, row) == str(each) for each, row in zip(values, rows, strict=True)):
            return Text(_without_braces(guess), position_of(first))
    raise Unsayable


def _guesses(values: Sequence[object], rows: list[dict[str, str]]) -> Iterator[str]:
    for place in (0, len(rows) // 2, -1):
        for words in (list(rows[place]), *([word] for word in rows[place])):
            variable_of = {rows[place][word]: f"${{{word}}}" for word in words}
            pattern = "|".join(map(re.escape, sorted(variable_of, key=len, reverse=True)))
            parts = re.split(f"({pattern})", str(values[place]))
            yield "".join(variable_of.get(part, part) for part in parts)


def _filled(template: str, row: dict[str, str]) -> str:
    return VARIABLE.sub(lambda found: row.get(found[1] or found[3], found[0]), template)
