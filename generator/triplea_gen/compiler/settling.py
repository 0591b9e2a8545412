"""The work that spans all rules: it fills the gaps that effects have left, and adds the jobs that they need."""

from triplea_gen.compiler.context import Lowering
from triplea_gen.compiler.declarations import note_declarations
from triplea_gen.compiler.effects.lasting import settle_changes
from triplea_gen.compiler.effects.planning import Planning
from triplea_gen.compiler.effects.pricing import settle_prices
from triplea_gen.compiler.effects.strengths import report_wiped_terrain, settle_strengths
from triplea_gen.compiler.fences import fence_neutral_land
from triplea_gen.compiler.prices import Prices
from triplea_gen.compiler.resets import report_resets_after_politics
from triplea_gen.compiler.truces import settle_relationships
from triplea_gen.game.compiled import Entry
from triplea_gen.language.readings import boxes_asked


def settle(lowering: Lowering, prices: Prices) -> None:
    """Runs once every effect is planned, and before any is written."""
    note_declarations(lowering)
    settle_changes(Planning(lowering, prices, "until", "until", None))
    settle_strengths(lowering)
    report_wiped_terrain(lowering)
    fence_neutral_land(lowering)
    report_resets_after_politics(lowering)
    settle_prices(prices)
    settle_relationships(lowering)
    for name, boxes in boxes_asked(lowering.scope.reader).items():
        at = next(each.at for each in lowering.variant.options if each == name)
        lowering.enter(Entry("rules", None, f"Choosing {name}", boxes.words(), at=at))
