"""A terrain's name means the territories that have it so far in the file."""

from triplea_gen.checks.checked_game import CheckedGame
from triplea_gen.diagnostics.findings import Impact
from triplea_gen.game.loaded.terrain_reads import terrain_reads
from triplea_gen.game.vocabulary import option_spec
from triplea_gen.game.vocabulary.forms import read_value

_HINT = "Move every territoryAttachment above the units' attachments."


def check(subject: CheckedGame) -> None:
    for read in terrain_reads(subject.game):
        spec = option_spec("UnitAttachment", read.option.name, subject.engine)
        if not spec or not any("effect" in name.kinds for name in read_value(spec.takes, read.terrain).names):
            continue  # This engine takes no terrain here, which is reported with the option.
        if read.unready:
            message = f'The terrain "{read.terrain}" is used before {read.unready[0]} has its territoryAttachment.'
            subject.add(read.option.at, "used-too-early", Impact.REFUSED, message, _HINT)
        elif read.missed:
            message = f'The terrain "{read.terrain}" is used before {read.missed[0]} has it, so that is left out.'
            subject.add(read.option.at, "used-too-early", Impact.IGNORED, message, _HINT)
