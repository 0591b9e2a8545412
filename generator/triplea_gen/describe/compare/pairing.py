"""Two authors name the same rule differently. Pair such rules by what they do, and fold helpers into their rule."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from triplea_gen.describe.compare import phrases
from triplea_gen.describe.compare.attachments import section_and_noun
from triplea_gen.describe.compare.difference import Difference
from triplea_gen.describe.compare.gist import MACHINERY, Gist, Gists
from triplea_gen.describe.compare.likeness import gist_changes, likest, names_in, spoken
from triplea_gen.describe.compare.rulebooks import entry_news, parts_of, without_dispatchers
from triplea_gen.diagnostics.prose import spoken_list
from triplea_gen.game.compiled import Entry
from triplea_gen.game.loaded.comparable import held_options
from triplea_gen.game.loaded.survivors import AttachmentKey, named_attachments, surviving_attachments
from triplea_gen.game.model import Attachment, Game

_PAIRED_KINDS = ("Rules", "Trigger", "PoliticalAction", "UserAction", "UnitSupport", "Canal")
_MOST_TOLD_APART = 5


@dataclass
class _Rule:
    """An attachment that only one game has, and that no other of them names."""

    key: AttachmentKey
    attachment: Attachment
    gist: Gist
    entry: Entry | None
    title: str

    @property
    def family(self) -> tuple[str, str]:
        """Only these can be the same rule. A trigger does the same whoever holds it."""
        noun = section_and_noun(self.key, self.attachment.kind)[1]
        return noun, "" if noun == "rule" else self.key.holder


class _Side:
    def __init__(self, game: Game, entries: list[Entry]) -> None:
        self.game = without_dispatchers(game) if entries else game
        self.attachments = surviving_attachments(self.game.attachments)
        self.gists = Gists(self.game)
        by_title = {entry.title: entry for entry in entries}
        self.entry_of = {
            name: by_title[title] for title, names in parts_of(self.game, by_title).items() for name in names
        }
        self.entry_of |= {name: entry for entry in entries for name in (*entry.conditions, *entry.triggers)}

    def only_here(self, other: "_Side") -> dict[AttachmentKey, Attachment]:
        return {
            key: each
            for key, each in self.attachments.items()
            if key not in other.attachments
            and each.kind.removesuffix("Attachment") in _PAIRED_KINDS
            and key.name != "rulesAttachment"
            and not key.replaced
        }

    def rules(self, own: dict[AttachmentKey, Attachment], titles: Mapping[str, str]) -> list[_Rule]:
        named = {name for each in self.attachments.values() for name in named_attachments(each)}
        rules = []
        for key, each in own.items():
            entry = self.entry_of.get(key.name)
            acts_by_itself = key.name.startswith("objectiveAttachment") or each.value("when") is not None
            is_helper = (key.name in named and not acts_by_itself) or (self.entry_of and MACHINERY.search(key.name))
            if not is_helper:
                title = titles.get(key.name) or (entry.label if entry else phrases.title(key.name))
                rules.append(_Rule(key, each, self.gists.of(each), entry, title))
        return rules

    def without(self, keys: set[AttachmentKey]) -> Game:
        gone = {id(self.attachments[key]) for key in keys}
        return replace(self.game, attachments=[each for each in self.game.attachments if id(each) not in gone])


def paired(
    old: Game, new: Game, entries: tuple[list[Entry], list[Entry]], titles: Mapping[str, str]
) -> tuple[Game, Game, list[Difference]]:
    """Both games without the rules that only one of them has by name, and what differs in those."""
    before, after = _Side(old, entries[0]), _Side(new, entries[1])
    gone, come = before.only_here(after), after.only_here(before)
    if not (gone or come):
        return old, new, []
    told, settled = [], set()
    renamed = {key.name for key in (*gone, *come)}
    for key in (key for key in after.attachments if key in before.attachments):
        was, now = before.attachments[key], after.attachments[key]
        if _leads_to(was, renamed) or _leads_to(now, renamed):
            settled.add(key)
            if words := gist_changes(before.gists.of(was), after.gists.of(now), key.holder):
                section, noun = section_and_noun(key, now.kind)
                title = titles.get(key.name) or phrases.title(key.name)
                told.append(Difference(section, key.name, f"{key.holder}, {noun} '{title}': {words}"))
    removed, added = _without_equals(before.rules(gone, titles), after.rules(come, titles))
    changed = _likest(removed, added)
    matched = {id(rule) for pair in changed for rule in pair}
    told += (_changed(was, now) for was, now in changed)
    told += _added([rule for rule in added if id(rule) not in matched])
    told += _removed([rule for rule in removed if id(rule) not in matched], after)
    return before.without({*gone, *settled}), after.without({*come, *settled}), told


def _leads_to(attachment: Attachment, names: set[str]) -> bool:
    return not names.isdisjoint(named_attachments(attachment))


def _without_equals(old: list[_Rule], new: list[_Rule]) -> tuple[list[_Rule], list[_Rule]]:
    free = defaultdict(list)
    for rule in old:
        free[rule.family, frozenset(rule.gist)].append(rule)
    same = [(rule, twins.pop(0)) for rule in new if (twins := free[rule.family, frozenset(rule.gist)])]
    matched = {id(rule) for pair in same for rule in pair}
    return [rule for rule in old if id(rule) not in matched], [rule for rule in new if id(rule) not in matched]


def _likest(old: list[_Rule], new: list[_Rule]) -> list[tuple[_Rule, _Rule]]:
    pairs = likest(*([(rule.family, _words(rule)) for rule in rules] for rules in (old, new)))
    return [(old[was], new[now]) for was, now in pairs]


def _words(rule: _Rule) -> set[str]:
    return names_in(rule.gist) - {rule.key.holder} if rule.family[0] == "objective" else set(rule.gist)


def _changed(was: _Rule, now: _Rule) -> Difference:
    section, noun = section_and_noun(now.key, now.attachment.kind)
    what = f"{now.key.holder}, {noun} '{now.title}' (was '{was.title}')"
    return Difference(section, now.key.name, f"{what}: {gist_changes(was.gist, now.gist, now.key.holder)}")


def _added(rules: list[_Rule]) -> Iterator[Difference]:
    for rule in rules:
        section, noun = section_and_noun(rule.key, rule.attachment.kind)
        has_helpers = bool(named_attachments(rule.attachment))
        if rule.entry and (has_helpers or noun != "objective"):
            yield entry_news(None, rule.entry)
        else:
            words = spoken(rule.gist, rule.key.holder) if has_helpers else _options(rule.attachment)
            yield Difference(section, rule.key.name, f"{rule.key.holder}: new {noun} '{rule.title}': {words}", "added")


def _options(attachment: Attachment) -> str:
    return "; ".join(phrases.statement(*option) for option in held_options(attachment).items()) or "empty"


def _removed(rules: list[_Rule], after: _Side) -> Iterator[Difference]:
    """Nothing is said of what a removed player, unit or territory held."""
    game = after.game
    holders = {each.name for group in (game.players, game.units, game.territories) for each in group}
    groups = defaultdict(list)
    for rule in (rule for rule in rules if rule.key.holder in holders):
        if rule.entry:
            yield entry_news(rule.entry, None)
        else:
            groups[rule.key.holder, section_and_noun(rule.key, rule.attachment.kind)].append(rule)
    for (holder, (section, noun)), lost in groups.items():
        for group in [lost] if len(lost) > _MOST_TOLD_APART and noun != "objective" else ([rule] for rule in lost):
            what = f"the {noun}" if len(group) == 1 else f"{len(group)} {noun}s:"
            titles = spoken_list(f"'{rule.title}'" for rule in group)
            yield Difference(
                section, ", ".join(rule.key.name for rule in group), f"{holder} loses {what} {titles}", "removed"
            )
