"""One option's text, as an engine reads it."""

from functools import lru_cache
from typing import NamedTuple

from triplea_gen.game.engines import Engine, traits
from triplea_gen.game.model import Option
from triplea_gen.game.values import MONEY
from triplea_gen.game.vocabulary import OptionSpec, attachment_classes, canonical_option, option_spec
from triplea_gen.game.vocabulary.forms import Reading, read_value

_read = lru_cache(maxsize=20_000)(read_value)


class OptionValue(NamedTuple):
    """A text, matched against the form that its option takes. Equal options share one."""

    spec: OptionSpec
    text: str
    reading: Reading

    @property
    def fields(self) -> list[str]:
        return self.reading.items

    def names(self, kind: str) -> list[str]:
        """The names of one kind in it, such as "unit"."""
        return [name.text for name in self.reading.names if name.kinds[0] == kind]


def fields_of(text: str) -> list[str]:
    """The fields of a text that has no form to be matched against."""
    return text.split(":")


def received_value(kind: str, option: Option, engine: Engine) -> OptionValue | None:
    """What the engine's setter receives, under its proper name. None if the engine drops it or has no such option."""
    return _received(kind, option.name, option.value, option.count, engine)


@lru_cache(maxsize=20_000)
def _received(kind: str, name: str, value: str, count: str | None, engine: Engine) -> OptionValue | None:
    received = canonical_option(Option(name, value, count), engine)
    if received is None or (spec := option_spec(kind, received.name, engine)) is None:
        return None
    return read_option(spec, received.text, engine)


def read_option(spec: OptionSpec, text: str, engine: Engine) -> OptionValue:
    if spec.name == "playerAttachmentName" and traits(engine).renames_old_spellings:
        text = text.replace("ttatch", "ttach")
    reading = _read(spec.takes, text, text.endswith(":") and traits(engine).drops_trailing_colons)
    if reading.fault is None and (fault := _fault_between_fields(spec.name, reading.items)):
        reading = reading._replace(fault=fault)
    return OptionValue(spec, text, reading)


def _fault_between_fields(option: str, items: list[str]) -> str | None:
    if option in ("chance", "whenCombatDamaged") and int(items[0]) > int(items[1]):
        return f"needs its first number to be at most its second, but has {items[0]}:{items[1]}"
    if option in ("atWarPlayers", "techs") and items[0] == "-1":
        return "cannot have a count of -1"
    if option == "resources" and items[1] == MONEY:
        return "cannot give PUs, which production does"
    if option.endswith("AttachmentName"):
        spec = attachment_classes()[items[1]]
        starts = (spec.name,) if spec.name else spec.prefixes
        if not items[0].startswith(starts):
            return f'needs the name of a {spec.kind} to start with {" or ".join(starts)}, but has "{items[0]}"'
    return None
