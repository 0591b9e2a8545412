"""What an attachment asks and does, in words that hold no name of another: its conditions are spelt out in it."""

import re
from collections.abc import Iterator
from hashlib import blake2b

from triplea_gen.describe.compare import phrases
from triplea_gen.game.loaded import fields_of
from triplea_gen.game.loaded.comparable import held_options
from triplea_gen.game.loaded.effective import HeldValue
from triplea_gen.game.model import Attachment, Game

Gist = dict[str, None]  # Statements that all hold, in order.

# The compiler's own attachments, whose names end in a digest or a count, mean nothing to a player.
MACHINERY = re.compile(r"(_[0-9a-f]{10}|_[0-9a-f]{16})(_on|_off)?$|__[0-9]+$")
_LONGEST = 600  # Conditions can nest so that their words double at each level.
_DEEPEST = 40
_ABOUT_NOBODY = frozenset(
    [
        "relationship",
        "rounds",
        "gameProperty",
        "switch",
        "battle",
        "chance",
        "uses",
        "when",
        "objectiveValue",
        "unitPresence",
        "relationshipChange",
        "changeOwnership",
        "activateTrigger",
        "costPU",
        "costResources",
        "actionAccept",
        "attemptsPerTurn",
    ]
)
_TEXT_KEYS = {"text": "", "notification": "shows a message", "victory": "wins the game"}


def is_generated_state(name: str) -> bool:
    """A condition in which the compiler remembers something, such as that a passing change is in force."""
    return bool(MACHINERY.search(name)) or name.startswith("conditionAttachment_change_")


class Gists:
    def __init__(self, game: Game) -> None:
        self._named = {each.name: each for each in game.attachments if each.type == "player"}
        options = (option for each in game.attachments for option in each.options)
        # What a trigger changes has a state of its own, so no other can stand for it.
        self._changed = {
            name for each in options if each.name == "playerAttachmentName" for name in fields_of(each.text)
        }
        self._known: dict[str, Gist] = {}

    def of(self, attachment: Attachment, depth: int = 0) -> Gist:
        held = held_options(attachment)
        is_rule = attachment.type == "player"
        players = _listed(held.pop("players", attachment.attach_to)) if is_rule else []
        whose = f" ({', '.join(sorted(players))})" if players else ""
        tests = self._conditions(held, depth)
        is_negated = held.pop("invert", None) == "true"
        own: Gist = {}
        for option, value in held.items():
            for words in self._statements(option, value, depth):
                own[words if option in _ABOUT_NOBODY else words + whose] = None
        if depth and attachment.kind == "RulesAttachment":  # What an objective pays is no part of its test.
            own = {words: None for words in own if not words.startswith("pay ")}
        if attachment.name in self._changed:
            is_generated = is_generated_state(attachment.name)
            state = "a remembered event" if is_generated else f"'{phrases.title(attachment.name)}' as rules leave it"
            own[state] = None
        if not is_negated:
            return own | tests
        if attachment.kind != "RulesAttachment":
            return own | {_joined("not", tests): None}
        pay = {words: None for words in own if words.startswith(("pay ", "uses "))}
        return pay | {_joined("not", {words: None for words in own | tests if words not in pay}): None}

    def _by_name(self, name: str, depth: int) -> Gist:
        if name not in self._known:
            self._known[name] = {f"'{phrases.title(name)}'": None}
            if name in self._named and depth < _DEEPEST:
                self._known[name] = self.of(self._named[name], depth + 1)
        return self._known[name]

    def _conditions(self, held: dict[str, HeldValue], depth: int) -> Gist:
        parts = [self._by_name(name, depth) for name in _listed(held.pop("conditions", []))]
        how = str(held.pop("conditionType", "AND")).upper()
        if how == "AND" or (how == "OR" and len(parts) == 1):
            return {words: None for part in parts for words in part}
        if how == "0":
            return {_joined("not", part): None for part in parts}
        choices = sorted(" and ".join(sorted(part)) or "always" for part in parts)
        return {_short(f"{'any' if how == 'OR' else how} of ({' | '.join(choices)})"): None} if parts else {}

    def _statements(self, option: str, value: HeldValue, depth: int) -> Iterator[str]:
        if option in _TEXT_KEYS:
            yield from filter(None, [_TEXT_KEYS[option]])
        elif option == "activateTrigger":
            for name, *how in map(fields_of, value if isinstance(value, list) else [str(value)]):
                yield _joined(f"sets off [{', '.join(how)}]", self._by_name(name, depth))
        elif option.endswith("OwnershipTerritories") and (places := _all_of(value)):
            yield from (f"{phrases.label(option)} {place}" for place in places)
        elif option in ("relationship", "relationshipChange") and isinstance(value, list):
            lines = ([*sorted(fields[:2]), *fields[2:]] for fields in map(fields_of, value))
            yield from (phrases.statement(option, ":".join(line)) for line in lines)
        elif option == "playerAttachmentName" and any(map(is_generated_state, _listed(value))):
            yield "remembers an event"
        elif option == "players":
            yield phrases.statement(option, sorted(set(_listed(value))))
        elif isinstance(value, list) and not option.endswith("Property"):
            yield from (phrases.statement(option, each) + _times(value.count(each)) for each in dict.fromkeys(value))
        else:
            yield phrases.statement(option, value)


def _times(count: int) -> str:
    return f", {count} times" if count > 1 else ""


def _listed(value: HeldValue) -> list[str]:
    return [name for each in ([value] if isinstance(value, str) else value) for name in fields_of(each)]


def _all_of(value: HeldValue) -> list[str]:
    """The territories, if every one of them is asked for."""
    count, *places = _listed(value)
    return places if count == str(len(places)) else []


def _joined(word: str, gist: Gist) -> str:
    return _short(f"{word} ({' and '.join(sorted(gist)) or 'always'})")


def _short(words: str) -> str:
    """Cut short, but still unlike every other."""
    if len(words) <= _LONGEST:
        return words
    return f"{words[: _LONGEST // 2]}... #{blake2b(words.encode(errors='replace'), digest_size=4).hexdigest()})"
