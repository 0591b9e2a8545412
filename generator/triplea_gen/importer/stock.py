"""The attachments of a game, for the plain sections to take from. What nobody takes stays raw."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator
from typing import Any

from triplea_gen.compiler.raw import ATTACHED_ON, class_of
from triplea_gen.game import vocabulary
from triplea_gen.game.engines import Engine
from triplea_gen.game.loaded import fields_of
from triplea_gen.game.loaded.survivors import AttachmentKey, named_attachments, surviving_attachments
from triplea_gen.game.model import ATTACHMENT_PACKAGE, Attachment, Game, Option
from triplea_gen.game.values import whole_number
from triplea_gen.language.tree.nodes import Text

Plain = dict[Any, Any]  # Part of a tree as dicts, lists and scalars. A `Text` among them keeps its position.

_SECTION_OF = {on: section for section, on in ATTACHED_ON.items()}
_HAS_SIDE_EFFECTS = ("artillery", "artillerySupportable", "unitSupportCount")


def one_or_list(items: Iterable[Any]) -> Any:
    listed = list(items)
    return listed[0] if len(listed) == 1 else listed


def without_empty(entry: Plain) -> Plain:
    return {
        key: value for key, value in entry.items() if value is not None and value is not False and value not in ({}, [])
    }


class StockOptions:
    """An attachment's options by name, without those that a later one overwrites."""

    def __init__(self, attachment: Attachment, engine: Engine) -> None:
        self.kind, self.at = attachment.kind, attachment.at
        self.left: dict[str, list[Option]] = {}
        self._specs = vocabulary.options(self.kind)
        for written in attachment.options:
            if option := vocabulary.canonical_option(written, engine):
                self._add(option)

    def _add(self, option: Option) -> None:
        name = "conditions" if option.name == "trigger" and self.kind == "TriggerAttachment" else option.name
        spec = self._specs.get(name)
        if spec and option.value and not spec.appends and name not in _HAS_SIDE_EFFECTS:
            for overwritten in (name, *spec.sets):
                self.left.pop(overwritten, None)
        self.left.setdefault(name, []).append(option)

    def peek(self, name: str) -> Text | None:
        """The option's one value, unless another option has a hand in it."""
        found = self.left.get(name, ())
        if len(found) != 1 or not found[0].value:
            return None
        if any(name in self._specs[other].sets for other in self.left if other in self._specs):
            return None
        return Text(found[0].text, found[0].at)

    def take(self, name: str, among: Collection[str] | None = None) -> Text | None:
        value = self.peek(name)
        if value is None or (among is not None and value not in among):
            return None
        del self.left[name]
        return value

    def take_number(self, name: str, least: int = 1 - 2**31) -> Text | None:
        value = self.peek(name)
        number = None if value is None else whole_number(value)
        if value is None or number is None or number < least:
            return None
        del self.left[name]
        return Text(str(number), value.at)

    def take_flag(self, name: str) -> bool:
        value = self.peek(name)
        return value is not None and value.lower() in ("true", "false") and str(self.take(name)).lower() == "true"

    def take_lines(self, name: str) -> list[list[Text]]:
        """The fields of each line of an option that may be repeated."""
        return [[Text(field, each.at) for field in fields_of(each.text)] for each in self.left.pop(name, ())]

    def take_names(self, name: str, among: Collection[str]) -> list[Text] | None:
        """Every name in an option's lines, if each is known and none is there twice."""
        names = [Text(field, each.at) for each in self.left.get(name, ()) for field in fields_of(each.text)]
        if not names or len(set(names)) < len(names) or not all(each in among for each in names):
            return None
        del self.left[name]
        return names

    def rest(self) -> Plain:
        """What has not been taken, as raw options."""
        return {Text(name, lines[0].at): one_or_list(map(_raw_value, lines)) for name, lines in self.left.items()}


def _raw_value(option: Option) -> object:
    # Later engines drop an option that has a count and no value, which "count:" would not be.
    return (
        {"count": Text(option.count, option.at)} if option.count and not option.value else Text(option.text, option.at)
    )


class Stock:
    def __init__(self, game: Game, engine: Engine) -> None:
        self.game, self.engine = game, engine
        self.attachments = surviving_attachments(game.attachments, engine)
        self.times_defined = Counter(key.name for key in self.attachments if key.type == "player")
        self.in_order = _order_matters(self.attachments, self.times_defined)
        self.not_plain: set[AttachmentKey] = set()  # The plain language turned out not to say the same.
        self.taken: set[AttachmentKey] = set()
        self.taken_raw: set[AttachmentKey] = set()  # Those of them that stand in a plain section in raw words.
        self.repeated: set[AttachmentKey] = set()  # Made by a loop that stays a loop.
        self.always_raw: set[AttachmentKey] = set()  # Those of them whose plain section has no `for_each`.
        self.said_as: dict[AttachmentKey, tuple[str, str]] = {}  # The section and label of each rule and action.
        self.territories = {each.name: each for each in game.territories}
        self.players = {each.name: each for each in game.players}
        self.units = {each.name: each for each in game.units}
        self._by_kind: dict[str, list[AttachmentKey]] = defaultdict(list)
        for key, attachment in self.attachments.items():
            if key not in self.in_order:
                self._by_kind[attachment.kind].append(key)

    def reject(self, keys: set[AttachmentKey]) -> None:
        """Start again, knowing that the plain words for these say something else."""
        self.not_plain, self.taken, self.taken_raw = keys, set(), set()
        self.said_as = {}

    def say(self, key: AttachmentKey, section: str, label: str) -> None:
        self.taken.add(key)
        self.said_as[key] = section, label

    def options(self, key: AttachmentKey) -> StockOptions:
        return StockOptions(self.attachments[key], self.engine)

    def free(self, kind: str, prefix: str = "", even_raw: bool = False) -> Iterator[AttachmentKey]:
        """The attachments of a class that are still to be had, on the usual kind of holder."""
        on = vocabulary.attachment_classes()[kind].on
        for key in self._by_kind[kind]:
            is_wanted = key.type == on and key.name.startswith(prefix) and (even_raw or key not in self.not_plain)
            if is_wanted and key not in self.taken and key not in self.always_raw:
                yield key

    def take_usual(self, kind: str, holder: str) -> StockOptions:
        """The options of the one attachment of this class that the engine looks for on a holder; maybe none."""
        spec = vocabulary.attachment_classes()[kind]
        key = AttachmentKey(spec.on, holder, spec.name or spec.prefixes[0])
        found = self.attachments.get(key)
        if found is None or found.kind != kind or key in self.not_plain or key in self.in_order:
            return StockOptions(Attachment("", "", kind), self.engine)
        self.taken.add(key)
        return self.options(key)

    def raw(self, key: AttachmentKey) -> Plain:
        attachment = self.attachments[key]
        java_class = attachment.java_class.removeprefix(ATTACHMENT_PACKAGE)
        return ({} if class_of(key.name) == java_class else {"class": java_class}) | self.options(key).rest()

    def raw_sections(self) -> Plain:
        sections: Plain = {}
        for key, attachment in self.attachments.items():
            name, holder = Text(key.name, attachment.at), Text(key.holder, attachment.at)
            if key in self.in_order:
                entry = {Text("name", attachment.at): name, "player": holder, "options": self.raw(key)}
                sections.setdefault("in_order", []).append(entry)
            elif key not in self.taken and key not in self.repeated:
                sections.setdefault(_SECTION_OF[key.type], {}).setdefault(holder, {})[name] = self.raw(key)
        return sections


def _order_matters(attachments: dict[AttachmentKey, Attachment], times_defined: Counter[str]) -> set[AttachmentKey]:
    """Where a name is used before its last definition, the place in the file decides which one is meant."""
    to_come = Counter({name: times for name, times in times_defined.items() if times > 1})
    users, names = set(), set()
    for key, attachment in attachments.items() if to_come else ():
        if early := [name for name in named_attachments(attachment) if to_come[name] > 0]:
            users.add(key)
            names.update(early)
        if key.type == "player":
            to_come[key.name] -= 1
    return users | {key for key in attachments if key.type == "player" and key.name in names}
