"""What each key of an effect does, as a plan."""

from collections.abc import Callable

from triplea_gen.compiler.effects import (
    damage,
    hand_over,
    lasting,
    money,
    news,
    politics,
    pricing,
    replacing,
    switches,
    units,
)
from triplea_gen.compiler.effects.planning import Planning
from triplea_gen.compiler.plan import Plan
from triplea_gen.language.records import for_every_key
from triplea_gen.language.spec.effects import Effect

Verb = Callable[[Planning, Effect], list[Plan]]

CONTROL_KEYS = ("if", "chance", "times", "per", "else", "until")  # These, `then` and `draw` are the planner's own.
VERBS: dict[str, Verb] = for_every_key(
    Effect,
    {
        "place": units.place,
        "remove": units.remove,
        "replace": replacing.replace,
        "hand_over": hand_over.hand_over,
        "give": units.give,
        "pay": money.pay,
        "charge": money.charge,
        "set_treasury": money.set_treasury,
        "relationship": politics.relationship,
        "transfer": politics.transfer,
        "grant": switches.grant,
        "sell": pricing.sell,
        "price": pricing.price,
        "stop_selling": pricing.stop_selling,
        "use_price_list": money.use_price_list,
        "enable": switches.enable,
        "change": lasting.change,
        "damage": damage.damage,
        "set": switches.set_,
        "clear": switches.clear,
        "move_track": units.move_track,
        "set_track": units.set_track,
        "message": news.message,
        "notify": news.notify,
        "win": news.win,
        "activate": switches.activate,
    },
    besides=(*CONTROL_KEYS, "then", "draw"),
)
