"""Expect any option of a unit type, written as the variant would write it."""

from collections.abc import Callable, Sequence

from triplea_gen.commands.ruletests.context import Context
from triplea_gen.commands.ruletests.judge import Judge
from triplea_gen.commands.ruletests.playthrough import Playthrough
from triplea_gen.compiler.world import UNIT_KEYS
from triplea_gen.game import vocabulary
from triplea_gen.language.shapes import key_form
from triplea_gen.language.tree.nodes import Text


def look_at(
    context: Context, unit: str, name: Text, values: Sequence[Text]
) -> Callable[[Playthrough, Judge], str | None]:
    option = UNIT_KEYS.get(key_form(name), str(name))
    if vocabulary.option_spec("UnitAttachment", option) is None:
        known = [*UNIT_KEYS, *vocabulary.options("UnitAttachment")]
        context.unknown("unit option", name, known, "write it as under the unit's `options`")

    def look(play: Playthrough, judge: Judge) -> str | None:
        found, wanted = play.game.unit_option_and_rival(str(unit), option, [str(each) for each in values if each])
        if found == wanted or (found in _UNSET and wanted in _UNSET):
            return None
        return "none" if found in _UNSET else str(found).lower() if isinstance(found, bool) else str(found)

    return look


_UNSET: tuple[object, ...] = (None, [], {})
