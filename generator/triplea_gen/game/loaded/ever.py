"""Every value that an option has at the start, or that a trigger gives it later."""

from collections import defaultdict
from typing import NamedTuple

from triplea_gen.diagnostics.findings import Position
from triplea_gen.game.loaded.loaded_game import LoadedGame
from triplea_gen.game.loaded.option_values import fields_of
from triplea_gen.game.loaded.triggers import changes_by
from triplea_gen.game.values import whole_number


class Value(NamedTuple):
    text: str
    at: Position

    @property
    def fields(self) -> list[str]:
        return fields_of(self.text)


class Ever:
    """The options of one class of attachment, by what it is attached to."""

    def __init__(self, loaded: LoadedGame, kind: str) -> None:
        self._values: dict[tuple[str, str], list[Value]] = defaultdict(list)
        for attachment in loaded.every(kind):
            for name in attachment.given:
                self._values[attachment.target, name] += [
                    Value(value.text, option.at) for option, value in attachment.kept(name)
                ]
        for trigger in loaded.every_written("TriggerAttachment"):
            for change in (each for each in changes_by(trigger) if each.kind == kind):
                for edit in (each for each in change.edits if each.text):
                    for target in change.targets:
                        self._values[target, edit.option].append(Value(edit.text, trigger.at(change.option)))

    def values(self, target: str, *options: str) -> list[Value]:
        return [value for option in options for value in self._values.get((target, option), ())]

    def fields(self, target: str, *options: str) -> list[str]:
        return [field for value in self.values(target, *options) for field in value.fields]

    def switched_on(self, target: str, *options: str) -> Position | None:
        """The line that first makes one of the options true, or a number above nought."""
        values = self.values(target, *options)
        return next((at for text, at in values if text.lower() == "true" or (whole_number(text) or 0) > 0), None)


def may_be(loaded: LoadedGame, name: str, state: bool = True) -> bool:
    """Whether a property is in that state, or players can put it so. One that is not set is off."""
    setting = loaded.settings.get(name)
    if setting is None:
        return not state
    return setting.editable or (str(setting.value).lower() == "true") == state
