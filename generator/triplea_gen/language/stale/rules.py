"""The inherited words of a rule that has changed: written anew where that is safe, and reported where it is not."""

import html
import re
from collections.abc import Iterator
from typing import NamedTuple

from triplea_gen.diagnostics.findings import Impact, Position
from triplea_gen.language.departures import KeyPath
from triplea_gen.language.inherit import Merged
from triplea_gen.language.names import Ref
from triplea_gen.language.nouns import sum_in
from triplea_gen.language.tree.nodes import Items, Node, Table, Text, table_in

WORDS = ("text", "differs", "button", "message")
_OWNED = (("objectives",), ("victory", "wins"), ("victory", "tokens"), ("victory", "points"))
_UNOWNED = ("rules", "actions", "politics")
_DEFINED_IN = {"condition": "conditions", "region": "regions"}
_SUMS = ("pays", "amount", "cost", "objectiveValue", "resourceCount")
_CAVEAT = "(These words were written before this game changed the rule.)"


class Worded(NamedTuple):
    path: KeyPath
    entry: Table

    @property
    def can_be_worded(self) -> bool:
        """The compiler words an objective or a goal that has no text from its condition."""
        return self.path[0] not in _UNOWNED


def worded_entries(tree: Table) -> Iterator[Worded]:
    tables = [((*path, str(owner)), table_in(tree, *path, owner)) for path in _OWNED for owner in table_in(tree, *path)]
    for path, table in (*tables, *(((section,), table_in(tree, section)) for section in _UNOWNED)):
        yield from (Worded((*path, str(label)), entry) for label, entry in table.items() if isinstance(entry, Table))


def report_stale(merged: Merged, cause: Position, message: str, hint: str) -> None:
    """A base answers for its own changes."""
    if merged.rank(cause)[0] == len(merged.earlier):
        merged.reader.findings.add(cause, "stale-text", Impact.SUSPECT, message, hint)


class ChangedRules:
    """Entries whose rule was changed by a later variant than the one that gave their words."""

    def __init__(self, merged: Merged) -> None:
        self.merged, self.tree = merged, merged.reader.tree
        self.currency = str(self.tree.get("currency", "PUs"))
        self._redefined: dict[int, dict[tuple[str, str], Position]] = {}

    def refresh(self) -> None:
        for worded in list(worded_entries(self.tree)):
            for key in ("text", "differs") if "text" in worded.entry else ("differs",):
                if type(text := worded.entry.get(key)) is Text:
                    self._refresh_words(worded, key, text)
        tab = table_in(self.tree, "texts", "objectives")
        for name, text in list(tab.items()):
            if type(text) is Text and ";" in name:
                self._refresh_tab(tab, name, text)

    def _refresh_words(self, worded: Worded, key: str, text: Text) -> None:
        level, entry = self.merged.rank(text.at)[0], worded.entry
        if level >= len(self.merged.earlier):
            return
        old = self._as_it_was(worded.path, level)
        if (cause := self._cause(old, entry, level)) is None:
            return
        if sum_change := _only_a_sum(old, entry):
            if key == "differs" and not re.search(rf"\b{sum_change[0]}\b", text):
                return
            if mended := self._with_sum(text, *sum_change):
                entry[key] = Text(mended, text.at)
                return
        if key == "text" and worded.can_be_worded:
            del entry[key]
            entry.at = cause
            return
        if key == "text":
            entry[key] = Text(f"{text.strip()} {_CAVEAT}", text.at)
        elif not worded.can_be_worded and self.merged.rank(entry.get("text", text).at)[0] > level:
            return  # Whoever wrote the rule's text anew has read this too.
        message = f"this changes '{worded.path[-1]}', but players are still told its old `{key}`, from {text.at}"
        report_stale(self.merged, cause, message, f"give '{worded.path[-1]}' a new `{key}`, or repeat it if it holds")

    def _refresh_tab(self, tab: Table, name: str, text: Text) -> None:
        """A game XML's objective has its words on the objectives tab, under its holder and its attachment's name."""
        level = self.merged.rank(text.at)[0]
        owner, _, label = name.partition(";")
        paths = (("objectives", owner, label), ("rules", label), ("attachments", "players", owner, label))
        paths_found = [path for path in (*paths, ("victory", "triggers", owner, label)) if table_in(self.tree, *path)]
        if level >= len(self.merged.earlier) or not paths_found:
            return
        path = paths_found[0]
        entry, old = table_in(self.tree, *path), self._as_it_was(path, level)
        if (cause := self._cause(old, entry, level)) is None:
            return
        sum_change = _only_a_sum(old, entry)
        own = entry.get("text")
        mended = (
            html.escape(own, quote=False) if isinstance(own, Text) else sum_change and self._with_sum(text, *sum_change)
        )
        if mended:
            tab[name] = Text(mended, cause)
            if path[0] in ("objectives", "rules") and own is None:
                entry[Text("text", cause)] = Text(html.unescape(re.sub("<[^<>]*>", " ", mended)), cause)
        elif path[0] != "objectives" or self.merged.is_exact(entry.at):
            tab[name] = Text(f"{text} {_CAVEAT}", text.at)
            message = f"this changes {label}, but the objectives tab still has the base's words for it"
            report_stale(self.merged, cause, message, f"give '{name}' new words under `texts: objectives`")

    def _as_it_was(self, path: KeyPath, level: int) -> Table:
        tree = self.merged.earlier[level]
        if old := table_in(tree, *path):
            return old
        former_owners = (gone for gone, heir in self.merged.heirs().items() if path[-2:-1] == (heir,))
        return next((old for gone in former_owners if (old := table_in(tree, *path[:-2], gone, path[-1]))), Table())

    def _cause(self, old: Table, entry: Table, level: int) -> Position | None:
        """The latest line that changes the entry, or a condition or a region that it uses."""
        causes = []
        for key in {**old, **entry}.keys() - set(WORDS) if old else ():
            if key not in entry:
                causes.append(self.merged.reader.removals.get(("", key), entry.at))
            elif entry[key] != old.get(key):
                causes.append(entry[key].at)
        if redefined := self._redefined_since(level):
            causes += [redefined[used] for used in self._definitions_used(entry) if used in redefined]
        later = [at for at in causes if self.merged.rank(at)[0] > level]
        return max(later, key=lambda at: (self.merged.rank(at), -at.line), default=None)

    def _redefined_since(self, level: int) -> dict[tuple[str, str], Position]:
        if level not in self._redefined:
            then = self.merged.earlier[level]
            self._redefined[level] = {
                (section, name): now.at
                for section in _DEFINED_IN.values()
                for name, now in table_in(self.tree, section).items()
                if table_in(then, section).get(name, now) != now and self.merged.rank(now.at)[0] > level
            }
        return self._redefined[level]

    def _definitions_used(self, entry: Table) -> set[tuple[str, str]]:
        used: set[tuple[str, str]] = set()
        waiting: list[Node] = [entry]
        while waiting:
            for _, name in scalars_in(waiting.pop()):
                section = _DEFINED_IN.get(name.kind, "") if isinstance(name, Ref) else ""
                if name in table_in(self.tree, section) and (section, name) not in used:
                    used.add((section, name))
                    waiting.append(table_in(self.tree, section)[name])
        return used

    def _with_sum(self, text: str, old: str, new: str) -> str | None:
        """Only where the old figure stands just once, and as a sum of money."""
        words = "|".join(re.escape(word.removesuffix("s")) for word in (self.currency, "PUs", "IPCs"))
        found = re.search(rf"(?<![\w.]){old} ?({words})s?\b", text)
        if not found or len(re.findall(rf"(?<![\w.]){old}(?!\w)|(?<![\w.]){old}(?={words})", text)) != 1:
            return None
        resource = self.currency if self.currency.startswith(found[1]) else f"{found[1]}s"
        return text[: found.start()] + sum_in(int(new), resource) + text[found.end() :]


def scalars_in(node: Node, key: str = "") -> Iterator[tuple[str, Text]]:
    """Each key and each single value under a node, with the key that it stands under."""
    if isinstance(node, Table):
        for name, value in node.items():
            if isinstance(name, Text) and name not in WORDS:
                yield "", name
                yield from scalars_in(value, name)
    elif isinstance(node, Items):
        for item in node:
            yield from scalars_in(item, key)
    else:
        yield key, node


def _only_a_sum(old: Table, new: Table) -> tuple[str, str] | None:
    """The old and the new figure, if one sum of money is all that differs."""
    before, after = list(scalars_in(old)), list(scalars_in(new))
    changed = [(was, now) for was, now in zip(before, after, strict=False) if was != now]
    if len(before) != len(after) or len(changed) != 1:
        return None
    (old_key, was), (key, now) = changed[0]
    are_figures = all(re.fullmatch("[0-9]{1,9}", figure) for figure in (was, now))
    return (was, now) if key == old_key and key in _SUMS and are_figures else None
