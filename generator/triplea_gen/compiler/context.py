"""What every part of lowering writes into."""

import html
import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from hashlib import blake2b

from triplea_gen.compiler.pending import Pending
from triplea_gen.diagnostics import limits
from triplea_gen.diagnostics.findings import Impact, Limit, Position
from triplea_gen.game import vocabulary
from triplea_gen.game.compiled import Entry, Rulebook
from triplea_gen.game.model import ATTACHMENT_PACKAGE, Attachment, Game, Option
from triplea_gen.game.texts import Texts
from triplea_gen.game.values import NOBODY
from triplea_gen.language.declare import DEFAULT_RELATIONSHIPS
from triplea_gen.language.scope import Scope
from triplea_gen.language.shapes import Skip
from triplea_gen.language.spec.variant import Variant


def slug(*parts: str | None) -> str:
    """Words as part of an attachment's name or a text key."""
    words = " ".join(part for part in parts if part)
    return (
        "_".join(re.findall(r"[^\W_]+", words.replace("'", ""))) or blake2b(words.encode(), digest_size=4).hexdigest()
    )


def as_html(text: str) -> str:
    return html.escape(" ".join(text.split()), quote=False)


def option(name: str, value: object, at: Position, count: object = None) -> Option:
    """An option whose value may be a number, true or false, or a list of names."""
    if isinstance(value, bool):
        value = str(value).lower()
    elif not isinstance(value, str | int) and isinstance(value, Iterable):
        value = ":".join(map(str, value))
    return Option(name, str(value), None if count is None else str(count), at=at)


@dataclass
class Lowering:
    scope: Scope
    id: str
    game: Game
    texts: Texts = field(default_factory=Texts)
    rulebook: Rulebook = field(default_factory=Rulebook)
    needed_options: dict[str, Position] = field(default_factory=dict)  # Game options that a rule here relies on.
    tab: dict[str, list[tuple[str, str, str]]] = field(default_factory=dict)  # By heading: player, attachment, text.
    pending: Pending = field(default_factory=Pending)
    after_errors: bool = False  # Some value could not be read.
    stacks_replaced_whole: int = 0  # By `replace` effects that give no `up_to`.
    _attachments: dict[tuple[str, str, str], Attachment] = field(default_factory=dict)
    _claimed: dict[str, Position] = field(default_factory=dict)

    @property
    def variant(self) -> Variant:
        return self.scope.variant

    @property
    def host(self) -> str:
        """The player that holds the attachments which belong to nobody."""
        if not self.variant.players:
            raise self.fail(
                self.variant.position, "this game has no players", "add the section `players`", "missing-key"
            )
        return next((str(player) for player in self.variant.players if player != NOBODY), NOBODY)

    def is_exact(self, at: Position) -> bool:
        return self.scope.merged.is_exact(at)

    def fail(self, at: Position, message: str, hint: str, code: str = "bad-value") -> Skip:
        """Report a fault. Raise the result to give up on the entry."""
        merged = self.scope.merged
        # A base that was sound fails here only for want of a value that has been reported.
        if not (self.after_errors and merged.rank(at)[0] < merged.rank(self.variant.where("name"))[0]):
            self.scope.reader.wrong(at, message, hint, code)
        return Skip()

    def warn(self, at: Position, message: str, hint: str) -> None:
        """The game builds, but the engine cannot do all that is written there."""
        self.scope.reader.findings.add(at, "rule-limit", Impact.SUSPECT, message, hint)

    def spend(self, limit: Limit, amount: int, at: Position) -> None:
        self.scope.reader.spend(limit, amount, at)

    def need(self, game_option: str, at: Position) -> None:
        rank = self.scope.merged.rank
        self.needed_options[game_option] = max(self.needed_options.get(game_option, at), at, key=rank)

    def claim(self, name: str, at: Position) -> str:
        """Reserve a generated name. Saved games rely on these, so a clash is never mended by a counter."""
        if name in self._claimed:
            message = f"this entry and the one at {self._claimed[name]} would both be called {name} in the game file"
            raise self.fail(at, message, "give one of them another label", "name-clash")
        self._claimed[name] = at
        return name

    def find(self, kind: str, to: str, name: str | None = None) -> Attachment | None:
        spec = vocabulary.attachment_classes()[kind]
        return self._attachments.get((spec.on, to, name or spec.name or spec.prefixes[0]))

    def written(self, kind: str, to: str, *names: str) -> list[str]:
        """The values that an attachment has so far for these options."""
        attachment = self.find(kind, to)
        return [each.text for each in attachment.options if each.name in names] if attachment else []

    def unit_is(self, unit: str, *qualities: str) -> bool:
        """Any of these options of a unit type is true."""
        return "true" in self.written("UnitAttachment", unit, *qualities)

    def archetype(self, relationship: str) -> str:
        """Whether a relationship counts as "war", "allied" or "neutral" at set-up."""
        usual = [kind for kind, name in DEFAULT_RELATIONSHIPS.items() if name == relationship] or ["war"]
        return (self.written("RelationshipTypeAttachment", relationship, "archeType") or usual)[-1].lower()

    def attach(
        self,
        kind: str,
        to: str,
        at: Position,
        options: Iterable[Option],
        name: str | None = None,
        on: str | None = None,
    ) -> Attachment:
        """Add options to an attachment. A second one of a name would replace the first, so there is only one."""
        spec = vocabulary.attachment_classes().get(kind.rpartition(".")[2])
        if spec:
            name, on = name or spec.name or spec.prefixes[0], on or spec.on
        place, options = (str(on), str(to), str(name)), list(options)
        self.spend(limits.OPTIONS, len(options) + (place not in self._attachments), at)
        self.spend(limits.OPTION_LETTERS, len(place[2]) + sum([len(each.value) for each in options]), at)
        if place not in self._attachments:
            java_class = kind if "." in kind else ATTACHMENT_PACKAGE + kind
            self._attachments[place] = Attachment(place[2], place[1], java_class, place[0], at=at)
            self.game.attachments.append(self._attachments[place])
        self._attachments[place].options.extend(options)
        return self._attachments[place]

    def forget(self, on: str, to: str, name: str) -> None:
        """Let the next attachment of this name be a second one, which replaces the first in the engine."""
        self._attachments.pop((on, to, name), None)

    def enter(self, entry: Entry) -> Entry:
        self.spend(limits.OPTION_LETTERS, len(entry.text) + len(entry.differs), entry.at)
        self.rulebook.entries.append(entry)
        return entry
