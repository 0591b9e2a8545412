"""The one condition language of objectives, victory, rules, actions and tests."""

from collections.abc import Mapping, Sequence
from typing import Literal

from triplea_gen.language.names import Ref
from triplea_gen.language.records import NOTHING, Fields, Record, key
from triplea_gen.language.repeat import RepeatedList
from triplea_gen.language.selectors import PLACES, PLAYERS, UNITS, Bounds, Selection
from triplea_gen.language.shapes import (
    TEXT,
    YES_NO,
    ByKey,
    Choice,
    Either,
    Later,
    ListOf,
    MapOf,
    Name,
    Number,
    Shape,
    Words,
)
from triplea_gen.language.tree.nodes import Node, Table, Text
from triplea_gen.language.varying import Amount

_ONE: "Shape[Condition]" = Later(lambda: CONDITION, "a condition")
_MANY: "Shape[list[Condition]]" = Later(lambda: CONDITIONS, "conditions")
WEIGHT = Number(0, 1000)
Measure = Literal["number", "attack", "defense"]


class Bloc(Record):
    allies_of: Selection | None = key(PLAYERS, "These players and whoever is allied with them at that moment.")
    enemies_of: Selection | None = key(PLAYERS, "Whoever is at war with them at that moment.")


WHO = ByKey(list(Bloc.keys), Fields(Bloc, "allies or enemies", whole=True), PLAYERS)


_BOUND = Amount(Number(0, 100_000), dice=False)


class OpenBounds(Bounds):
    """Bounds that a track or an option may give. Only `Meaning.bounds` can read them."""

    at_least: int | None = key(_BOUND, "This many or more.")
    at_most: int | None = key(_BOUND, "This many or fewer.")
    exactly: int | None = key(_BOUND, "Just this many.")


class _BoundsFields(Fields[OpenBounds]):
    def _is_short(self, node: Node) -> bool:
        return not isinstance(node, Table) or not node.keys().isdisjoint(("track", "option"))


_BOUNDS = _BoundsFields(OpenBounds, "a number, or bounds", short="exactly", whole=True)
_ROUND_BOUNDS = _BoundsFields(OpenBounds, "bounds", short="exactly", whole=True)
_ROUND_BOUNDS.takes = (Table,)


class Tally(OpenBounds):
    of: Selection = key(PLACES, "The territories that are counted.", required=True)


class Total(OpenBounds):
    in_: Selection | None = key(PLACES, "Count only these territories.")


class Count(OpenBounds):
    of: "Sequence[Condition]" = key(_MANY, "Conditions; each that holds counts as its `worth`.", required=True)


class Presence(OpenBounds):
    of: Selection | None = key(UNITS, "The unit types. Every type by default, factories and bases too.")
    in_: Selection | None = key(PLACES, "The territories in which units count. By default they count anywhere.")
    counted: str = key(
        Choice("together", "in each", "in one"),
        "Whether the number is needed in all those territories together, in each of them, or in any one.",
        "together",
    )
    by: Measure = key(Choice("number", "attack", "defense"), "Count units, or add up their strengths.", "number")


class Relation(Record):
    with_: Selection = key(PLAYERS, "Any of these players.", required=True)
    is_: Ref = key(Name("relationship", "relationship kind"), "A relationship, or `any war` and so on.", required=True)


class Attack(Record):
    in_: Selection = key(PLACES, "Any of these territories.", required=True)
    against: Selection | None = key(PLAYERS, "The defender. Anyone by default.")
    even_unopposed: bool = key(YES_NO, "Walking into empty enemy land counts too.", False)


class InSupply(Record):
    at: Selection = key(PLACES, "The territories that must all be in supply.", required=True)
    by: Ref | None = key(Name("supply"), "Which kind of supply, if the game has several.")


class Condition(Record):
    who: Selection | Bloc | None = key(WHO, "Whom it is about. By default, whoever the entry stands under.")
    all: "Sequence[Condition]" = key(_MANY, "Every one of these holds.", ())
    any: "Sequence[Condition]" = key(_MANY, "At least one of these holds.", ())
    not_: "Sequence[Condition]" = key(_MANY, "This does not hold. If it is a list, none of its items holds.", ())
    count: Count | None = key(Fields(Count, "a count", whole=True), "A certain number of the listed conditions hold.")
    worth: int = key(WEIGHT, "What this condition counts as inside `count`.", 1)
    has_ever: "Condition | None" = key(_ONE, "This holds, or has held at some time in the game.")
    is_: Sequence[Ref] = key(ListOf(Name("condition")), "These entries of `conditions` hold.", ())
    controls: Selection | Tally | None = key(
        ByKey(["of", *Bounds.keys], Fields(Tally, "so many of some territories", whole=True), PLACES),
        "The players own all of these territories between them, or the number of them that you give.",
    )
    territory_value: Total | None = key(
        Fields(Total, "bounds", whole=True), "The income of the players' land is within these bounds."
    )
    has_units: Presence | None = key(
        Fields(Presence, "a count of units", whole=True),
        "The players have such units on the board. One is enough, unless you give a number.",
    )
    at_war_with: Selection | None = key(PLAYERS, "One of them is at war with any of these.")
    declared_war_on: Selection | None = key(PLAYERS, "One of them has started a war with any of these.")
    allied_with: Selection | None = key(PLAYERS, "One of them is allied with any of these.")
    relationship: Relation | None = key(
        Fields(Relation, "a relationship", whole=True), "One of them has this relationship with another player."
    )
    attacked: Attack | None = key(Fields(Attack, "an attack", whole=True), "They fought a battle there this round.")
    round: Bounds | Sequence[Text] | None = key(
        Either(
            _ROUND_BOUNDS,
            ListOf(Words("a round, or a range such as 1 to 3", r"[0-9]{1,6}( *(to|-) *[0-9]{1,6})?")),
        ),
        "The game is in this round, or in one of these rounds.",
    )
    season: Sequence[Text] = key(ListOf(TEXT), "This round falls in one of these `seasons`.", ())
    has_tech: Sequence[Ref] = key(ListOf(Name("technology")), "One of them has all these technologies.", ())
    flag: Sequence[Ref] = key(ListOf(Name("flag")), "These flags are set.", ())
    track: Mapping[Text, Bounds] = key(MapOf(_BOUNDS, Name("track")), "Tracks stand at these numbers.", NOTHING)
    has_token: Sequence[Text] = key(ListOf(TEXT), "Their side has won these tokens.", ())
    score: Bounds | None = key(_BOUNDS, "Their side has this score, which is its tokens and victory points added up.")
    supplied: InSupply | None = key(
        Fields(InSupply, "territories", short="at", whole=True), "They can trace supply from these territories."
    )
    option: Ref | None = key(Name("game option"), "This true-or-false game option is on.")
    raw: Sequence[Text] = key(ListOf(TEXT), "These condition attachments are true.", ())


CONDITION: Fields[Condition] = Fields(Condition, "a condition", whole=True)
CONDITIONS: RepeatedList[Condition] = RepeatedList(CONDITION)


class Source(Record):
    at: Selection = key(PLACES, "Territories that give supply while the player owns them.", required=True)
    when: Condition | None = key(CONDITION, "A condition that must hold too, for this source to give supply.")


class Supply(Record):
    sources: Sequence[Source] = key(
        RepeatedList(Fields(Source, "a source", short="at", whole=True)),
        "The territories that supply comes from.",
        required=True,
    )
    range: int | None = key(Number(0, 100), "The longest line, in borders crossed. Any length by default.")
    over: Selection | None = key(PLACES, "Where a line may run, if the player owns it. All land by default.")
