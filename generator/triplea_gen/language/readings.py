"""Each number that a track or an option may stand at, with the test for it.

No engine has a condition for a number chosen before the game, only for a ticked box. So the option is shown as boxes.
"""

from typing import NamedTuple

from triplea_gen.game import vocabulary
from triplea_gen.language import logic
from triplea_gen.language.logic import OptionOn, Predicate, Term, all_of, any_of, not_
from triplea_gen.language.shapes import Reader, Skip
from triplea_gen.language.spec.variant import Variant
from triplea_gen.language.varying import Read

MARKER = "track_marker"
_ONE_BOX_EACH, _MOST_CHOICES = 21, 201
Cases = list[tuple[Predicate, int]]


class Boxes(NamedTuple):
    """A number as boxes to tick: one for each other value, or where those are too many, one for each power of two."""

    option: str
    usual: int
    least: int
    most: int

    @property
    def adds(self) -> bool:
        return self.most - self.least >= _ONE_BOX_EACH

    def names(self) -> dict[int, str]:
        if self.adds:
            powers = [1 << power for power in range((self.most - self.least).bit_length())]
            return {part: f"{self.option}: add {part}" for part in powers}
        others = [number for number in range(self.least, self.most + 1) if number != self.usual]
        return {number: f"{self.option}: {number} instead of {self.usual}" for number in others}

    def ticked_for(self, number: int) -> dict[str, bool]:
        return {
            name: bool((number - self.least) & part) if self.adds else part == number
            for part, name in self.names().items()
        }

    def cases(self) -> Cases:
        boxes = {number: OptionOn(name) for number, name in self.names().items()}
        if self.adds:
            terms = [Term(box, part) for part, box in boxes.items()]
            return [
                (logic.sum_of(terms, number - self.least, None if number == self.most else number - self.least), number)
                for number in range(self.least, self.most + 1)
            ]
        higher = {number: any_of(box for other, box in boxes.items() if other > number) for number in boxes}
        chosen: Cases = [(all_of([box, not_(higher[number])]), number) for number, box in boxes.items()]
        return [(not_(any_of(boxes.values())), self.usual), *chosen]

    def words(self) -> str:
        if self.adds:
            return f"{self.option} is {self.least} plus the boxes ticked before the game, up to {self.most}."
        return f"{self.option} is {self.usual}, or the highest number that is ticked before the game."


def boxes_asked(reader: Reader) -> dict[str, Boxes]:
    """By option: those whose number some rule reads."""
    asked: dict[str, Boxes] = reader.memo.setdefault("options as boxes", {})
    return asked


def stands_at_least(variant: Variant, read: Read, number: int) -> Predicate:
    if read.source not in variant.tracks:
        raise Skip
    owner = str(variant.tracks[read.source].owner)
    return logic.Present((owner,), "direct", (str(read.source),), (MARKER,), number, 1) if number else logic.TRUE


def cases(variant: Variant, reader: Reader, read: Read) -> Cases:
    """Just one of the tests holds at any time. Raises `Skip` once a fault has been reported."""
    if read.source.kind != "track":
        return _option_cases(variant, reader, read)
    if read.up_to is None:
        hint = f"say how high it counts, as in {{track: {read.source}, up_to: 20}}"
        reader.wrong(read.at, "the engine must try each number of the track here", hint, "missing-key")
        raise Skip
    reached = [stands_at_least(variant, read, number) for number in range(read.up_to + 1)] + [logic.FALSE]
    return [(all_of([reached[number], not_(reached[number + 1])]), number) for number in range(read.up_to + 1)]


def _option_cases(variant: Variant, reader: Reader, read: Read) -> Cases:
    name, setting = str(read.source), variant.options.get(read.source)
    declare = f"write options: {{{name}: {{value: 8, min: 6, max: 12, editable: true}}}}"
    if setting is None or not setting.value.isdecimal():
        reader.wrong(read.at, f"the option '{name}' is no whole number from 0 up", declare)
    elif not setting.editable:
        return [(logic.TRUE, int(setting.value))]
    elif vocabulary.property_spec(name) or name.removesuffix(" bid") in variant.players:
        hint = "declare an option of your own, which is then offered as boxes to tick"
        reader.wrong(read.at, f"no engine lets a rule read the number that players type for '{name}'", hint)
    elif setting.min is None or setting.max is None or not 0 <= setting.min <= int(setting.value) <= setting.max:
        reader.wrong(setting.position, f"'{name}' needs a `min` and a `max` around its value, from 0 up", declare)
    elif setting.max - setting.min >= _MOST_CHOICES:
        reader.wrong(setting.where("max"), f"a rule can read an option of up to {_MOST_CHOICES} values", "narrow it")
    else:
        return boxes_asked(reader).setdefault(name, Boxes(name, int(setting.value), setting.min, setting.max)).cases()
    raise Skip
