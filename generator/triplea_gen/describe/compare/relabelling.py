"""Two variants give the same rule different labels. Pair their rules by what they do."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field

from triplea_gen.describe.compare import phrases
from triplea_gen.describe.compare.attachments import section_and_noun
from triplea_gen.describe.compare.difference import Difference, DiffSection
from triplea_gen.describe.compare.games import NOTES_CHANGE
from triplea_gen.describe.compare.gist import Gist, Gists, is_generated_state
from triplea_gen.describe.compare.likeness import gist_changes, likest, names_in
from triplea_gen.game.compiled import Entry
from triplea_gen.game.loaded import fields_of
from triplea_gen.game.loaded.survivors import named_attachments, surviving_attachments
from triplea_gen.game.model import Attachment, Game

_ACTING_KINDS = ("TriggerAttachment", "PoliticalActionAttachment", "UserActionAttachment")
_Family = tuple[str, str]  # What kind of rule it is, and whose where that matters.


@dataclass
class Worded:
    """A game, its rules in words by title, and the attachments of each."""

    game: Game
    entries: Mapping[str, Entry]
    parts: Mapping[str, set[str]]


@dataclass
class Relabelled:
    titles: set[str] = field(default_factory=set)  # Of the entries that found their match, on both sides.
    parts: set[str] = field(default_factory=set)  # Their attachments, of which nothing more need be said.
    told: list[Difference] = field(default_factory=list)


@dataclass
class _Rule:
    """An entry, or an attachment that acts and that no entry words."""

    title: str
    label: str
    holder: str
    section: DiffSection
    family: _Family
    parts: set[str]
    gists: list[Gist]
    entry: Entry | None

    @property
    def meaning(self) -> object:
        """What the engine does not enforce is only in the words."""
        deeds = frozenset(Counter(map(frozenset, self.gists)).items())
        entry = self.entry
        if entry and (entry.status != "enforced" or not self.gists):
            return self.family, deeds, entry.status, entry.differs, entry.worth, entry.text or entry.label
        return self.family, deeds, entry.worth if entry and entry.section in ("points", "tokens") else 0

    @property
    def gist(self) -> Gist:
        return {words: None for gist in self.gists for words in gist}

    @property
    def words(self) -> set[str]:
        return names_in(self.gist) - {self.holder} if self.family[0] == "objective" else set(self.gist)


def relabelled(old: Worded, new: Worded) -> Relabelled:
    before, after = ({rule.title: rule for rule in _rules(side)} for side in (old, new))
    result = Relabelled()
    for title in before.keys() & after.keys():
        was, now = before.pop(title), after.pop(title)
        if was.parts != now.parts and was.meaning == now.meaning:  # Only its conditions have other names.
            result.parts |= was.parts ^ now.parts | {name for name in was.parts if _names_any(old.game, name, now)}
    free = defaultdict(list)
    for rule in before.values():
        free[rule.meaning].append(rule)
    for now in list(after.values()):
        if twins := free[now.meaning]:
            was = twins.pop(0)
            _settle(result, before.pop(was.title), after.pop(now.title))
            if was.entry and now.entry and was.entry.text != now.entry.text:
                result.told.append(NOTES_CHANGE)
    gone, come = ([rule for rule in side.values() if _is_enforced(rule)] for side in (before, after))
    for theirs, ours in likest(*([(rule.family, rule.words) for rule in side] for side in (gone, come))):
        was, now = gone[theirs], come[ours]
        _settle(result, was, now)
        changes = gist_changes(was.gist, now.gist, now.holder) or "works differently"
        what = f"{now.holder}, {now.family[0]} '{now.label}' (was '{was.label}')"
        result.told.append(Difference(now.section, now.title, f"{what}: {changes}"))
    return result


def _is_enforced(rule: _Rule) -> bool:
    return bool(rule.gists) and (rule.entry is None or rule.entry.status == "enforced")


def _names_any(game: Game, name: str, other: _Rule) -> bool:
    """Whether this attachment names one that the other rule lacks."""
    return any(not other.parts.issuperset(named_attachments(each)) for each in game.attachments if each.name == name)


def _settle(result: Relabelled, was: _Rule, now: _Rule) -> None:
    result.titles |= {was.title, now.title}
    result.parts |= was.parts ^ now.parts


def _rules(side: Worded) -> Iterator[_Rule]:
    gists = Gists(side.game)
    held = [(key, each) for key, each in surviving_attachments(side.game.attachments).items() if each.type == "player"]
    acting = defaultdict(list)
    for key, each in held:
        if each.kind in _ACTING_KINDS or key.name.startswith("objectiveAttachment"):
            acting[key.name].append((key, each))
    named = {key.name: list(named_attachments(each)) for key, each in held}
    by_name = {key.name: (key, each) for key, each in held}

    def rule(title: str, label: str, heads: list[str], parts: set[str], entry: Entry | None) -> _Rule:
        # Tokens and points have conditions and nothing that acts.
        doers = [pair for name in sorted(parts) for pair in acting.get(name, ())] or [by_name[name] for name in heads]
        section: DiffSection = "Rules"
        holder, noun = (entry.owner or "") if entry else "", "rule"
        if heads:
            key, each = by_name[heads[0]]
            (section, noun), holder = section_and_noun(key, each.kind), key.holder
        family = noun, "" if noun == "rule" else holder
        return _Rule(title, label, holder, section, family, parts, [gists.of(each) for _, each in doers], entry)

    # No entry lists the triggers that end a passing change or note an event. They belong to the rules that they serve.
    spoken_for = set().union(*side.parts.values())
    keepers = defaultdict(set)
    for key, each in held:
        if key.name not in spoken_for:
            for state in filter(is_generated_state, _switched(each)):
                keepers[state].add(key.name)
    for state, names in keepers.items():
        named[state] = [*named.get(state, ()), *names]
    for key, each in held:
        named[key.name] = [*named[key.name], *filter(keepers.__contains__, _switched(each))]

    for title, entry in side.entries.items():
        heads = [*(name for _, name in entry.actions), *entry.conditions, *entry.triggers]
        parts = _reached(side.parts[title], named)
        yield rule(title, entry.label, [name for name in heads if name in by_name], parts, entry)
    spoken_for = spoken_for.union(*named.values())
    for name in (name for name in acting if name not in spoken_for):
        yield rule(name, phrases.title(name), [name], _reached([name], named), None)


def _switched(attachment: Attachment) -> list[str]:
    return [name for each in attachment.options if each.name == "playerAttachmentName" for name in fields_of(each.text)]


def _reached(names: Iterable[str], named: Mapping[str, list[str]]) -> set[str]:
    parts, waiting = set(), list(names)
    while waiting:
        if (part := waiting.pop()) in named and part not in parts:
            parts.add(part)
            waiting += named[part]
    return parts
