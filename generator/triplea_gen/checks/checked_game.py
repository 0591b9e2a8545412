"""The game under check, with what the engine would have made of its attachments."""

from collections.abc import Iterator
from pathlib import Path

from triplea_gen.checks.names import DeclaredNames
from triplea_gen.diagnostics.findings import Findings, Impact, Position
from triplea_gen.game.engines import traits
from triplea_gen.game.loaded import LoadedAttachment
from triplea_gen.game.model import Game, Property
from triplea_gen.game.vocabulary import canonical_property
from triplea_gen.system.file_names import is_yaml

_UNREADABLE = ("missing-attribute", "bad-attribute")


class CheckedAttachment(LoadedAttachment):
    """Its class, target and options are mended as far as they can be, so that one slip gets one finding."""

    faulty = False


class CheckedGame:
    def __init__(self, game: Game, findings: Findings) -> None:
        self.game = game
        self.engine = findings.engine
        self.traits = traits(self.engine)
        # An element that the reader could make little of gets no second finding.
        self._unreadable = {
            finding.at for finding in findings if finding.code in _UNREADABLE and finding.effect is Impact.REFUSED
        }
        self.names = DeclaredNames(findings, self._unreadable)
        self._findings = findings
        self._misspelt: dict[str, bool] = {}
        self._said: set[tuple[Position, str]] = set()
        # By the attachment's type and what it is attached to, then by name. A replaced attachment is gone.
        self.attached: dict[tuple[str, str], dict[str, CheckedAttachment]] = {}
        self.by_kind: dict[str, list[CheckedAttachment]] = {}
        # The options that some trigger sets, by the class and name of the attachment and what it is attached to.
        self.changed: dict[tuple[str, str, str], set[str]] = {}
        self.properties: dict[str, Property] = {}
        for each in sorted(game.properties, key=lambda each: each.editable):  # An editable one hides the others.
            self.properties[canonical_property(each.name, self.engine)] = each

    def add(self, at: Position, code: str, effect: Impact, message: str, hint: str) -> None:
        """One place gets one finding of a code, however many attachments `foreach` makes of it."""
        if (at, code) not in self._said and at not in self._unreadable:
            self._said.add((at, code))
            self._findings.add(at, code, effect, message, hint)

    def add_switched_off(self, at: Position, message: str, switch: str) -> None:
        """The hint says how to turn the property on, in the language of the file that needs it."""
        if is_yaml(Path(at.file)):
            hint = f"Write `{switch}: true` under `options:`."
        elif switch in self.properties:
            hint = f"Set that property to true, at line {self.properties[switch].at.line}."
        else:
            hint = f'Add <property name="{switch}" value="true"><boolean/></property> to the <propertyList>.'
        self.add(at, "switched-off", Impact.IGNORED, message, hint)

    def every(self, kind: str) -> list[CheckedAttachment]:
        return self.by_kind.get(kind, [])

    def sound(self, kind: str) -> Iterator[CheckedAttachment]:
        """The attachments of a class in which no fault has been found yet."""
        return (each for each in self.every(kind) if not each.faulty)

    def attachment(self, type: str, target: str, name: str) -> CheckedAttachment | None:
        on_target = self.attached.get((type, target))
        return on_target.get(name) if on_target else None

    def is_changed(self, loaded: CheckedAttachment, *options: str) -> bool:
        """Whether a trigger sets one of these options in play."""
        changed = self.changed.get((loaded.kind, loaded.name, loaded.target))
        return changed is not None and not changed.isdisjoint(options)

    def is_on(self, name: str) -> bool:
        return name in self.properties and self.properties[name].value.lower() == "true"

    def may_be_on(self, name: str) -> bool:
        """Whether the property is on, players can turn it on, or a slip that is reported elsewhere meant to."""
        setting = self.properties.get(name)
        if setting is not None:
            return setting.editable or setting.value.lower() not in ("false", "")
        if name not in self._misspelt:
            self._misspelt[name] = self.names.nearest(name, self.properties, 0.9) is not None
        return self._misspelt[name]
