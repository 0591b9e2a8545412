"""One attachment, with its options under their proper names."""

from triplea_gen.diagnostics.findings import Position
from triplea_gen.game.engines import NEWEST, Engine
from triplea_gen.game.loaded.effective import EffectiveOptions
from triplea_gen.game.loaded.option_values import OptionValue, received_value
from triplea_gen.game.model import Attachment, Option
from triplea_gen.game.values import whole_number


class LoadedAttachment:
    """Its own accessors answer for the options that the file gives; `effective` adds shorthands and defaults."""

    def __init__(self, source: Attachment, kind: str, engine: Engine) -> None:
        """One that has been given no option yet. See `load`."""
        self.source = source
        self.kind = kind
        self.engine = engine
        self.name = source.name
        self.target = source.attach_to
        self.given: dict[str, list[tuple[Option, OptionValue]]] = {}
        self.in_order: list[tuple[Option, OptionValue]] = []
        self._effective: EffectiveOptions | None = None

    @staticmethod
    def load(source: Attachment, engine: Engine = NEWEST) -> "LoadedAttachment":
        loaded = LoadedAttachment(source, source.kind, engine)
        for option in source.options:
            if value := received_value(loaded.kind, option, engine):
                loaded.give(option, value)
        return loaded

    def give(self, option: Option, value: OptionValue) -> None:
        """Set the next option. One whose text does not fit counts as given, but has no value."""
        name = value.spec.name
        if value.reading.fault:
            self.given.setdefault(name, [])
            return
        entry = option, value
        self.given.setdefault("conditions" if name == "trigger" else name, []).append(entry)
        self.in_order.append(entry)
        self._effective = None

    @property
    def effective(self) -> EffectiveOptions:
        if self._effective is None:
            self._effective = EffectiveOptions(self.kind, self.engine, self.source.at)
            for option, value in self.in_order:
                self._effective.set(value.spec.name, value.text, option.at)
        return self._effective

    def __contains__(self, option: str) -> bool:
        return option in self.given

    def text(self, option: str, default: str = "") -> str:
        """The text last given to the option."""
        values = self.given.get(option)
        return values[-1][1].text if values else default

    def flag(self, option: str) -> bool:
        return self.text(option).lower() == "true"

    def number(self, option: str, default: int = 0) -> int:
        number = whole_number(self.text(option))
        return default if number is None else number

    def fields(self, option: str) -> list[str]:
        """The fields of the text last given to the option."""
        values = self.given.get(option)
        return values[-1][1].fields if values else []

    def at(self, option: str) -> Position:
        values = self.given.get(option)
        return values[-1][0].at if values else self.source.at

    def kept(self, option: str) -> list[tuple[Option, OptionValue]]:
        """What the option holds in the end: every value if repeats add up, or else the last."""
        values = self.given.get(option)
        if not values:
            return []
        return values if values[0][1].spec.appends else values[-1:]

    def names(self, option: str) -> list[str]:
        """The names that the option holds in the end."""
        return [name.text for _, value in self.kept(option) for name in value.reading.names]
