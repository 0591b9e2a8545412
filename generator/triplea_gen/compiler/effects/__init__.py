"""What each key of an effect does, as a plan."""

from collections.abc import Callable

from triplea_gen.compiler.effects import changes, hand_over, money, news, politics, switches, units
from triplea_gen.compiler.effects.planning import Planning
from triplea_gen.compiler.plan import Plan
from triplea_gen.language.records import for_every_key
from triplea_gen.language.spec.effects import Effect

Verb = Callable[[Planning, Effect], list[Plan]]

CONTROL_KEYS = ("if", "chance", "times", "per", "else")  # These, and `then`, are the planner's own.
VERBS: dict[str, Verb] = for_every_key(
    Effect,
    {
        "place": units.place,
        "remove": units.remove,
        "replace": units.replace,
        "hand_over": hand_over.hand_over,
        "give": units.give,
        "pay": money.pay,
        "charge": money.charge,
        "set_treasury": money.set_treasury,
        "relationship": politics.relationship,
        "transfer": politics.transfer,
        "grant": switches.grant,
        "sell": money.sell,
        "stop_selling": money.stop_selling,
        "use_price_list": money.use_price_list,
        "enable": switches.enable,
        "change": changes.change,
        "set": switches.set_,
        "clear": switches.clear,
        "move_track": units.move_track,
        "set_track": units.set_track,
        "message": news.message,
        "notify": news.notify,
        "win": news.win,
        "activate": switches.activate,
    },
    besides=(*CONTROL_KEYS, "then"),
)
