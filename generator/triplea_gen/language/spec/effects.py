"""What a rule or an action can do. Keys side by side, like items of a list, happen in the order written."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from triplea_gen.game.model import Option
from triplea_gen.language.counted import COUNTED_UNITS, Counted
from triplea_gen.language.names import Ref
from triplea_gen.language.records import NOTHING, Fields, Inline, Record, key
from triplea_gen.language.repeat import RepeatedList
from triplea_gen.language.selectors import OWNERS, PLACES, PLAYERS, UNITS, BySelection, Selection
from triplea_gen.language.shapes import (
    NUMBER,
    TEXT,
    YES_NO,
    Either,
    Later,
    ListOf,
    MapOf,
    Name,
    Number,
    Reader,
    Shape,
    Words,
)
from triplea_gen.language.spec.conditions import CONDITION, Condition
from triplea_gen.language.spec.goods import GOODS
from triplea_gen.language.spec.options import OPTIONS
from triplea_gen.language.spec.turns import MOMENTS, Moment
from triplea_gen.language.spec.world import PLAYER, RELATIONSHIP, Cost
from triplea_gen.language.tree.nodes import Node, Table, Text
from triplea_gen.language.unit_lines import Stack, UnitLine
from triplea_gen.language.varying import Amount

_EFFECTS: "Shape[list[Effect]]" = Later(lambda: EFFECTS, "effects")
CHANCE = Words("odds, such as 3 in 10", r"[0-9]{1,3} in [0-9]{1,3}")
Garrisons = Sequence[tuple[Selection, list[Stack]]]


class Targeted(Record):
    for_: Selection | None = key(PLAYERS, "The players that this is for. By default it is for the rule's `who`.")


class Timed(Record):
    until: Sequence[Moment] = key(MOMENTS, "It lasts only until this moment next comes.", ())


class _NewValue(Number):
    def _clean(self, node: Text, reader: Reader) -> Node:
        if node.strip().startswith(("+", "-")):
            return reader.wrong(node, f"no engine can add {node} to a value", "write the new value itself")
        return super()._clean(node, reader)


_NEW_VALUE = _NewValue(0)
_NEW_COST = Either(_NEW_VALUE, MapOf(_NEW_VALUE, Name("resource")))


class Place(Targeted):
    units: Garrisons = key(
        BySelection(PLACES, UnitLine()), "Territories or regions, and what each gets.", required=True
    )


class Remove(Targeted):
    units: Garrisons = key(
        BySelection(PLACES, UnitLine(may_say_all=True)),
        "Each territory, and the units that go from it. You may write `all infantry`.",
        required=True,
    )


class Replace(Targeted):
    in_: Selection = key(PLACES, "The territories in which it happens.", required=True)
    units: Selection = key(UNITS, "The unit types that are replaced.", required=True)
    with_: Ref | None = key(Name("unit"), "What each becomes. By default it keeps its type.")
    to: Ref | None = key(PLAYER, "Their new owner. By default they keep theirs.")
    into_hand: bool = key(YES_NO, "The new units wait in hand, to be placed.", False)
    up_to: int | None = key(
        Number(1, 1000), "The largest stack that must be replaced whole. A lower number makes a smaller game file."
    )


class HandOver(Targeted):
    to: Ref = key(PLAYER, "The ally that gets them.", required=True)
    in_: Selection = key(
        PLACES,
        "The territories in which units pass to the ally. The land passes too, if it is the giver's.",
        required=True,
    )
    units: Selection | None = key(UNITS, "The types that go. Every type by default, factories and bases too.")
    joining: Selection | None = key(UNITS, "Only where the ally has a unit of one of these types.")


class Give(Targeted):
    units: Sequence[Stack] = key(UnitLine(), "What they get, to place in their next place step.", required=True)


class Damage(Targeted):
    units: Sequence[tuple[Selection, Counted]] = key(
        BySelection(PLACES, COUNTED_UNITS),
        "Each territory, and the damage that each such unit takes there, as in `3 factory`.",
        required=True,
    )


class Pay(Targeted):
    amount: int = key(Amount(NUMBER), "How much. A treasury stops at 0.", required=True)
    resource: Ref | None = key(Name("resource"), "The resource that is meant. By default it is money.")


class Relate(Timed):
    between: Selection | None = key(
        PLAYERS, "The players on one side of the relationship. By default that is the rule's `who`."
    )
    and_: Selection = key(
        PLAYERS, "The players on the other side. Each is paired with each player of `between`.", required=True
    )
    become: Ref = key(RELATIONSHIP, "Their new relationship.", required=True)
    if_now: Ref | None = key(
        Name("relationship", "relationship kind"),
        "Change only pairs that have this relationship now. `any neutral` will do too.",
    )


class Transfer(Record):
    territories: Selection = key(PLACES, "What changes hands.", required=True)
    to: Ref = key(Name("player", "no player"), "The new owner, or Neutral.", required=True)
    from_: Selection | None = key(OWNERS, "Only what these players hold, or Neutral.")
    captured: bool = key(
        YES_NO, "It counts as a conquest, so capitals are looted, land is liberated, and factories go along.", False
    )


class Grant(Targeted):
    technology: Sequence[Ref] = key(ListOf(Name("technology")), "What they discover.", required=True)


class Sale(Timed, Targeted):
    items: Sequence[Ref] = key(GOODS, "Units, groups or offers.", required=True)


class Price(Timed, Targeted):
    items: Mapping[Text, Cost] = key(
        MapOf(_NEW_COST, Name("unit", "offer", "unit group")),
        "Units, groups or offers, and their new prices.",
        required=True,
    )


class UsePriceList(Targeted):
    list: Ref = key(Name("price list"), "What they buy from now.", required=True)


class Enable(Targeted):
    support: Ref = key(Name("support"), "The support that their units give from now on.", required=True)


class Notify(Targeted):
    text: Text = key(TEXT, "The key of an entry of `texts.notifications`.", required=True)


class Change(Timed):
    PLAIN: ClassVar[dict[str, str]] = {
        "attack": "attack",
        "defense": "defense",
        "move": "movement",
        "hit_points": "hitPoints",
        "value": "production",
    }

    units: Selection | None = key(UNITS, "Change these unit types.")
    for_: Selection | None = key(PLAYERS, "Only these players' units. Everyone's by default.")
    in_: Selection | None = key(PLACES, "Only their attack or defense in these territories.")
    attack: int | None = key(_NEW_VALUE, "The units' new attack.")
    defense: int | None = key(_NEW_VALUE, "The units' new defense.")
    move: int | None = key(_NEW_VALUE, "How far the units move now.")
    hit_points: int | None = key(_NewValue(1), "How many hits destroy the units now.")
    cost: Cost | None = key(_NEW_COST, "The units' new price.")
    value: int | None = key(_NEW_VALUE, "The territories' new income.")
    territories: Selection | None = key(PLACES, "Change these territories.")
    players: Selection | None = key(PLAYERS, "Change these players.")
    terrain: Sequence[Ref] = key(ListOf(Name("terrain")), "Change these terrains.", ())
    relationships: Sequence[Ref] = key(ListOf(RELATIONSHIP), "Change these kinds of relationship.", ())
    options: Sequence[Option] = key(OPTIONS, 'The new values. "" clears an option.', ())
    add: bool = key(YES_NO, "Add to an option that is a list, instead of replacing it.", False)


class _ChangeFields(Fields[Change]):
    """The plain keys join the options."""

    def _build(self, node: Table, reader: Reader) -> Change:
        change = super()._build(node, reader)
        plain = [
            (Change.PLAIN[name], value, change.where(name))
            for name, value in change.written().items()
            if name in Change.PLAIN
        ]
        for name, _, at in plain:
            if any(each.name == name for each in change.options):
                reader.wrong(at, f"{name} is given twice", "take it out of `options`", "repeated-key")
        change.options = [*(Option(name, str(value), at=at) for name, value, at in plain), *change.options]
        return change


class Draw(Record):
    one_of: "Sequence[Effect]" = key(_EFFECTS, "One of these happens, each as likely as the others.", ())
    deck: "Sequence[Effect]" = key(_EFFECTS, "One of these happens, as a card is drawn. No card comes twice.", ())
    reshuffle: bool = key(YES_NO, "A deck that is used up starts afresh.", False)


class Effect(Timed):
    if_: Condition | None = key(CONDITION, "The other keys happen only if this holds now.")
    chance: Text | None = key(CHANCE, "The other keys happen only at these odds. Players see the roll.")
    times: int = key(Amount(Number(0, 1000)), "All of this happens so many times.", 1)
    per: Condition | None = key(CONDITION, "The other keys happen once for each territory that this counts.")
    then: "Sequence[Effect]" = key(_EFFECTS, "Further effects.", ())
    else_: "Sequence[Effect]" = key(_EFFECTS, "What happens when `if` or `chance` fails.", ())
    draw: Draw | None = key(Fields(Draw, "a draw"), "One of several outcomes, by chance.")
    place: Place | None = key(Fields(Place, "units to place"), "Put new units on the board. They cannot move yet.")
    remove: Remove | None = key(Fields(Remove, "units to remove"), "Take units off the board.")
    replace: Replace | None = key(Fields(Replace, "units to replace"), "Swap units one for one. Damage is lost.")
    hand_over: HandOver | None = key(Fields(HandOver, "a hand-over"), "Land and units pass to an ally as they are.")
    damage: Damage | None = key(
        Inline(Damage, "damage to deal", short="units"), "Damage factories and bases. Not in engine 1.9."
    )
    give: Give | None = key(Fields(Give, "units to give", short="units"), "Put new units in a player's hand.")
    pay: Pay | None = key(Fields(Pay, "a payment", short="amount"), "The bank pays a player.")
    charge: Pay | None = key(Fields(Pay, "a payment", short="amount"), "A player pays the bank.")
    set_treasury: Pay | None = key(
        Fields(Pay, "a payment", short="amount"), "Leave a player with exactly this much money."
    )
    relationship: Sequence[Relate] = key(
        ListOf(Fields(Relate, "a change of relationship")),
        "Change how players stand with each other, such as by a war or an alliance.",
        (),
    )
    transfer: Transfer | None = key(Fields(Transfer, "a transfer"), "Territories change hands.")
    grant: Grant | None = key(Fields(Grant, "technologies", short="technology"), "A player gets a technology.")
    price: Price | None = key(Inline(Price, "new prices", short="items"), "Units cost something else from now on.")
    sell: Sale | None = key(Fields(Sale, "things to sell", short="items"), "Add to a player's price list.")
    stop_selling: Sale | None = key(Fields(Sale, "things to sell", short="items"), "Take off a player's price list.")
    use_price_list: UsePriceList | None = key(
        Fields(UsePriceList, "a price list", short="list"), "Make a player buy from another price list."
    )
    enable: Enable | None = key(Fields(Enable, "a support", short="support"), "Switch a support on for a player.")
    change: Change | None = key(
        _ChangeFields(Change, "a change"), "Give units, territories or engine options new values."
    )
    set: Sequence[Ref] = key(ListOf(Name("flag")), "Set these flags.", ())
    clear: Sequence[Ref] = key(ListOf(Name("flag")), "Clear these flags.", ())
    move_track: Mapping[Text, int] = key(
        MapOf(Amount(Number(-1000, 1000)), Name("track")),
        "Move a track up or down by this much. It stops at 0.",
        NOTHING,
    )
    set_track: Mapping[Text, int] = key(
        MapOf(Amount(Number(0, 1000)), Name("track")), "Put a track at this number.", NOTHING
    )
    message: Text | None = key(TEXT, "Tell every player this.")
    notify: Notify | None = key(Fields(Notify, "a raw text", short="text"), "Show some players a raw text.")
    win: Selection | None = key(PLAYERS, "These players win the game.")
    activate: Sequence[Text] = key(ListOf(TEXT), "Fire these trigger attachments, whatever their conditions.", ())


EFFECTS: RepeatedList[Effect] = RepeatedList(Fields(Effect, "an effect", whole=True))
