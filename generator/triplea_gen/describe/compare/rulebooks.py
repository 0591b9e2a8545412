"""Differences between two variants in their makers' own words."""

import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace

from triplea_gen.compiler.spread import needs_a_player
from triplea_gen.describe.compare.difference import Difference, DiffSection, change_of
from triplea_gen.describe.compare.games import compare_games
from triplea_gen.describe.compare.gist import Gists, is_generated_state
from triplea_gen.describe.compare.relabelling import Relabelled, Worded, relabelled
from triplea_gen.game.compiled import CompiledGame, Entry
from triplea_gen.game.loaded.comparable import held_options
from triplea_gen.game.loaded.survivors import named_attachments
from triplea_gen.game.model import Attachment, Game, Option

_KINDS: dict[str, tuple[DiffSection, str]] = {
    "objectives": ("Objectives", "objective"),
    "tokens": ("Victory", "victory token"),
    "points": ("Victory", "victory point"),
    "victory": ("Victory", "way to win"),
    "rules": ("Rules", "rule"),
    "actions": ("Rules", "action"),
    "politics": ("Politics", "political action"),
}
_STATUS = {"enforced": "", "approximated": "Approximated.", "players": "Left to the players."}
_DONE = "conditionAttachment_done_"  # It remembers that a rule has applied.
_DISPATCHER = "triggerAttachment_at_"


def told_by_rule(old: CompiledGame, new: CompiledGame, titles: Mapping[str, str], by_name: bool) -> list[Difference]:
    """One sentence for a rule, in place of those about each attachment that was made for it."""
    before, after = ({entry.title: entry for entry in each.rulebook.entries} for each in (old, new))
    old_game, new_game = without_dispatchers(old.game), without_dispatchers(new.game)
    old_parts, new_parts = parts_of(old_game, before), parts_of(new_game, after)
    old_game, new_game = _with_one_holder(old_game, new_game, set().union(*new_parts.values()))
    same = Relabelled()
    if not by_name:
        same = relabelled(Worded(old_game, before, old_parts), Worded(new_game, after, new_parts))
    differences = [each for each in compare_games(old_game, new_game, titles) if each.subject not in same.parts]
    mechanical = {each.subject for each in differences if _is_machinery(each.subject)}
    mechanical |= _rewired(old_game, new_game)
    told = list(same.told)
    for title, entry in (before | after).items():
        if title in same.titles:
            continue
        was, now = (words_of(each[title]) if title in each else None for each in (before, after))
        section, what = _KINDS[entry.section][0], _what(entry)
        if was != now:
            told.append(entry_news(before.get(title), after.get(title)))
        elif (old_parts[title] | new_parts[title]) & mechanical and _tests(old_game, old_parts[title]) != _tests(
            new_game, new_parts[title]
        ):
            told.append(Difference(section, title, f"The {what} works differently"))
    made_for = {
        "removed": set().union(*(parts for title, parts in old_parts.items() if title not in after)),
        "added": set().union(*(parts for title, parts in new_parts.items() if title not in before)),
    }
    told += [
        each
        for each in differences
        if each.subject not in mechanical and each.subject not in made_for.get(each.change, ())
    ]
    if not told and (differences or _dispatchers(old.game, same) != _dispatchers(new.game, same)):
        told.append(Difference("Rules", "rules", "The rules are tried in a different order"))
    return told


def _is_machinery(name: str) -> bool:
    return is_generated_state(name) or name.startswith(_DONE)


def entry_news(was: Entry | None, now: Entry | None) -> Difference:
    entry = now or was
    assert entry
    what, words = _what(entry), words_of(entry)
    message = f"The {what} {f'now reads: {words}' if now else 'is removed'}" if was else f"New {what}: {words}"
    return Difference(_KINDS[entry.section][0], entry.title, message, change_of(was, now))


def _what(entry: Entry) -> str:
    return f"{_KINDS[entry.section][1]} '{entry.label}'" + (f" of {entry.owner}" if entry.owner else "")


def words_of(entry: Entry) -> str:
    return " ".join(filter(None, (entry.text or entry.label, _STATUS[entry.status], entry.differs)))


def _dispatchers(game: Game, same: Relabelled) -> list[object]:
    """Each moment's rules in order: by what they do where some have other names."""
    dispatchers = [each for each in game.attachments if each.name.startswith(_DISPATCHER)]
    if same.parts:
        gists = Gists(game)
        return [list(gists.of(each)) for each in dispatchers]
    return [(each.name, held_options(each)) for each in dispatchers]


def without_dispatchers(game: Game) -> Game:
    """Rules of one moment are called by one trigger. Here each has the moment itself, as it does when it is alone."""
    moments: dict[str, list[Option]] = defaultdict(list)
    for each in game.attachments:
        for name in named_attachments(each) if each.name.startswith(_DISPATCHER) else ():
            moments[name] += [option for option in each.options if option.name == "when"]

    def timed(attachment: Attachment) -> Attachment:
        if attachment.kind != "TriggerAttachment" or attachment.name not in moments:
            return attachment
        own = [option for option in attachment.options if (option.name, option.text) != ("uses", "0")]
        return replace(attachment, options=own + moments[attachment.name])

    return replace(
        game, attachments=[timed(each) for each in game.attachments if not each.name.startswith(_DISPATCHER)]
    )


def _rewired(old: Game, new: Game) -> set[str]:
    """The attachments that name other machinery than they did, or that name some and come or go."""
    before, after = (
        {
            (each.attach_to, each.name): set(filter(is_generated_state, named_attachments(each)))
            for each in game.attachments
        }
        for game in (old, new)
    )
    return {key[1] for key in before | after if before.get(key, set()) != after.get(key, set())}


def _with_one_holder(old: Game, new: Game, generated: set[str]) -> tuple[Game, Game]:
    """The compiler shares a large game's triggers out among the players, which changes nothing in play."""
    holders, new_holders = (
        {each.name: each.attach_to for each in game.attachments if each.kind == "TriggerAttachment"}
        for game in (old, new)
    )
    players = {each.name for each in new.players}
    shared = generated & holders.keys() & new_holders.keys()

    def settled(trigger: Attachment, other: Attachment | None) -> Attachment:
        if trigger.name not in shared or other is None:
            return trigger
        is_moved = trigger.attach_to != other.attach_to or needs_a_player(trigger) != needs_a_player(other)
        acting = [Option("players", trigger.attach_to)] if is_moved and needs_a_player(trigger) else []
        holder = holders[trigger.name] if holders[trigger.name] in players else new_holders[trigger.name]
        return replace(trigger, attach_to=holder, options=[*trigger.options, *acting])

    before, after = ({each.name: each for each in game.attachments} for game in (old, new))
    return (
        replace(old, attachments=[settled(each, after.get(each.name)) for each in old.attachments]),
        replace(new, attachments=[settled(each, before.get(each.name)) for each in new.attachments]),
    )


def _tests(game: Game, parts: set[str]) -> set[str]:
    """What these attachments say, whatever the compiler called them."""
    said = (sorted(held_options(each, in_order=True).items()) for each in game.attachments if each.name in parts)
    return {re.sub("_[0-9a-f]{10}(?![0-9a-f])", "", repr(options)) for options in said}


def parts_of(game: Game, entries: dict[str, Entry]) -> dict[str, set[str]]:
    """Each entry's attachments, and all that those name in turn."""
    named = {attachment.name: named_attachments(attachment) for attachment in game.attachments}
    parts: dict[str, set[str]] = {title: set() for title in entries}
    for title, entry in entries.items():
        waiting = [*entry.conditions, *entry.triggers, *entry.helpers, *(name for _, name in entry.actions)]
        while waiting:
            if (name := waiting.pop()) in named and name not in parts[title]:
                parts[title].add(name)
                waiting += named[name]
    return parts
