"""A merged, typed variant, with all that its conditions and moments are read against."""

from dataclasses import dataclass, field

from triplea_gen.diagnostics.findings import Failed
from triplea_gen.language.clauses import CLAUSES
from triplea_gen.language.inherit import Merged
from triplea_gen.language.like_players import copy_players
from triplea_gen.language.likes import join_inherited_lists
from triplea_gen.language.meaning import Meaning
from triplea_gen.language.optional import add_boxes
from triplea_gen.language.repeat import report_empty_loops
from triplea_gen.language.sequence import BASE_STEPS, TurnSequence
from triplea_gen.language.shapes import Reader, Skip
from triplea_gen.language.spec.variant import VARIANT, Variant


@dataclass
class Scope:
    """Rule tests read their own YAML with `SHAPE.read(node, scope.reader)`, then ask `meaning` and `sequence`."""

    variant: Variant
    merged: Merged
    meaning: Meaning
    sequence: TurnSequence
    # Filled in by lowering. Each flag's switches as (player, attachment): all are set together, the first is shown.
    switches: dict[str, list[tuple[str, str]]] = field(default_factory=dict)
    # By edge and step: the hidden seat's step to which the rules that roll there have moved.
    roll_steps: dict[tuple[str, str], str] = field(default_factory=dict)

    @property
    def reader(self) -> Reader:
        return self.merged.reader

    @property
    def sides(self) -> dict[str, list[str]]:
        sides: dict[str, list[str]] = {}
        for name, player in self.variant.players.items():
            alone = [] if self.merged.is_exact(player.position) else [name]
            for side in alone if player.side is None else player.side:
                sides.setdefault(str(side), []).append(str(name))
        return sides


def make_scope(merged: Merged) -> Scope:
    reader = merged.reader
    copy_players(reader)
    join_inherited_lists(merged)
    try:
        variant = VARIANT.build(reader.tree, reader)
    except Skip:
        raise Failed(reader.findings) from None
    for kind, entries in (("territory", variant.territories), ("player", variant.players), ("unit", variant.units)):
        if any(name not in entries for name in reader.names.declared(kind)):
            reader.findings.stop_on_errors()  # Everything else would be read against a world with a hole in it.
    report_empty_loops(reader)
    add_boxes(variant, reader)
    sequence = TurnSequence(variant, reader, exact=merged.exact_level >= 0)
    sequence.keep_start_of(reader.memo.get(BASE_STEPS, ()))
    return Scope(variant, merged, Meaning(variant, reader, CLAUSES), sequence)
