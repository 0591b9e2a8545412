"""Differences in attachments: the values of territories and units, objectives, conditions, triggers and actions."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from triplea_gen.describe.compare import phrases
from triplea_gen.describe.compare.difference import ChangeKind, Difference, DiffSection, change_of, shown, unequal
from triplea_gen.diagnostics.prose import spoken_list
from triplea_gen.game.loaded import LoadedGame
from triplea_gen.game.loaded.comparable import default_of, held_options
from triplea_gen.game.loaded.effective import HeldValue
from triplea_gen.game.loaded.survivors import AttachmentKey
from triplea_gen.game.vocabulary import attachment_classes
from triplea_gen.language.nouns import spoken

_MOST_TOLD_APART = 5  # More holders than this with the very same change share one sentence.
_LIMITS = re.compile("uses|placementPerTerritory|max(BuiltPerPlayer|PlacePerTerritory|AAattacks|ScrambleCount)")
_KINDS: dict[str, tuple[DiffSection, str]] = {
    "TerritoryAttachment": ("Board", "values"),
    "CanalAttachment": ("Board", "canal"),
    "TerritoryEffectAttachment": ("Board", "effects"),
    "PlayerAttachment": ("Players", "settings"),
    "UnitAttachment": ("Units", "values"),
    "UnitSupportAttachment": ("Units", "support"),
    "TechAttachment": ("Technology", "starting technology"),
    "TechAbilityAttachment": ("Technology", "abilities"),
    "RelationshipTypeAttachment": ("Politics", "terms"),
    "PoliticalActionAttachment": ("Politics", "political action"),
    "UserActionAttachment": ("Rules", "action"),
    "TriggerAttachment": ("Rules", "rule"),
    "RulesAttachment": ("Rules", "condition"),
}


class _Values(NamedTuple):
    kind: str
    options: dict[str, HeldValue]


def attachments(old: LoadedGame, new: LoadedGame, titles: Mapping[str, str]) -> Iterator[Difference]:
    """`titles` has a maker's own words for some attachments, by name."""
    gone = _holders(old) - _holders(new)
    alike: dict[tuple[DiffSection, str, ChangeKind], list[str]] = {}
    for key, was, now in unequal(_unlike(old, new), _unlike(new, old)):
        held = now or was
        if held is None or (key.type, key.holder) in gone:
            continue
        section, noun = section_and_noun(key, held.kind)
        spec = attachment_classes().get(held.kind)
        is_usual = key.name == "rulesAttachment" or (spec is not None and key.name == spec.name)
        what = f"{noun} '{_title(key, titles, spec is not None and key.name.startswith(spec.prefixes))}'"
        change, options = change_of(was, now), ""
        if was and now:
            options = "; ".join(_changes(was, now))
        elif now:
            options = "; ".join(phrases.statement(*option) for option in now.options.items())
        if is_usual:
            words = options or f"{'gains' if now else 'loses'} its own {noun}"
            alike.setdefault((section, words, change), []).append(key.holder)
        elif was and now:
            yield Difference(section, key.name, f"{key.holder}, {what}: {options}")
        else:
            message = f"{key.holder}: new {what}: {options or 'empty'}" if now else f"{key.holder} loses the {what}"
            yield Difference(section, key.name, message, change)
    for (section, words, change), holders in alike.items():
        for group in [holders] if len(holders) > _MOST_TOLD_APART else ([holder] for holder in holders):
            names = map(spoken, group) if section == "Units" else group
            yield Difference(section, ", ".join(group), f"{spoken_list(names)}: {words}", change)


def section_and_noun(key: AttachmentKey, kind: str) -> tuple[DiffSection, str]:
    if key.name.startswith("objectiveAttachment"):
        return "Objectives", "objective"
    return _KINDS.get(kind, ("Rules", kind))


def _unlike(one: LoadedGame, other: LoadedGame) -> dict[AttachmentKey, _Values]:
    """What the attachments of `one` hold, but for those that `other` has word for word: most, and slow to work out."""
    return {
        key: _Values(attachment.kind, held_options(attachment))
        for key, attachment in one.attachments.items()
        if attachment != other.attachments.get(key)
    }


def _title(key: AttachmentKey, titles: Mapping[str, str], has_prefix: bool) -> str:
    words = titles.get(key.name) or (phrases.title(key.name) if has_prefix else shown(key.name))
    return f"{words} (as first defined)" if key.replaced else words


def _changes(was: _Values, now: _Values) -> Iterator[str]:
    if was.kind != now.kind:
        yield f"is now a {now.kind} (was {was.kind})"
    for option, before, after in unequal(was.options, now.options):
        if option == "unitProduction":
            before, after = (each.options.get(option, "as its income") for each in (was, now))
        default = default_of(now.kind, option)
        if default in ("-1", option):
            default = "unlimited" if _LIMITS.fullmatch(option) else None
        yield phrases.change(option, before or default, after or default)


def _holders(held: LoadedGame) -> set[tuple[str, str]]:
    groups = {
        "territory": held.water.keys(),
        "player": held.players.keys(),
        "unitType": held.units.keys(),
        "relationship": held.relationship_types.keys(),
        "territoryEffect": held.territory_effects.keys(),
    }
    return {(kind, name) for kind, names in groups.items() for name in names}
