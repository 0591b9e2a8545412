"""What each key of a condition means, and the words for it."""

from triplea_gen.language.clauses import calendar, combining, land, politics, scores, state, supply, units
from triplea_gen.language.meaning import QUALIFIERS, Clause
from triplea_gen.language.records import for_every_key
from triplea_gen.language.spec.conditions import Condition

CLAUSES: dict[str, Clause] = for_every_key(
    Condition,
    {
        "all": combining.all_hold,
        "any": combining.any_holds,
        "not": combining.none_holds,
        "count": combining.count,
        "has_ever": combining.has_ever,
        "is": combining.named,
        "controls": land.controls,
        "territory_value": land.territory_value,
        "has_units": units.has_units,
        "at_war_with": politics.at_war_with,
        "declared_war_on": politics.declared_war_on,
        "allied_with": politics.allied_with,
        "relationship": politics.relationship,
        "attacked": units.attacked,
        "round": calendar.round_,
        "season": calendar.season,
        "has_tech": state.has_tech,
        "flag": state.flag,
        "track": state.track,
        "has_token": scores.has_token,
        "score": scores.score,
        "supplied": supply.supplied,
        "option": state.option,
        "raw": combining.raw,
    },
    besides=QUALIFIERS,
)
