"""What a file of rule tests may say."""

from collections.abc import Mapping, Sequence

from triplea_gen.commands.ruletests.shapes import (
    ByOwner,
    ByPlayer,
    Garrison,
    GarrisonLine,
    Whose,
    WhoseMapping,
    Winners,
)
from triplea_gen.language.names import Ref
from triplea_gen.language.records import NOTHING, Fields, Record, key
from triplea_gen.language.repeat import Repeated, RepeatedList
from triplea_gen.language.selectors import PLACES, PLAYERS, UNITS, BySelection, PlaceFilter, PlayerFilter, Selection
from triplea_gen.language.shapes import (
    COUNT,
    NUMBER,
    TEXT,
    YES_NO,
    Either,
    Later,
    ListOf,
    MapOf,
    Name,
    Number,
    Shape,
    Words,
)
from triplea_gen.language.spec.conditions import Condition
from triplea_gen.language.tree.nodes import Text
from triplea_gen.language.unit_lines import Stack, UnitLine

MOST_TRIES = 100_000
LAST_ROUND = 10_000

Garrisons = Sequence[tuple[Selection, Garrison]]
Faces = Text | list[int]


class Amount(Record):
    exactly: int | None = key(NUMBER, "Just this much.")
    at_least: int | None = key(NUMBER, "This much or more.")
    at_most: int | None = key(NUMBER, "This much or less.")

    def allows(self, number: int) -> bool:
        too_few = self.at_least is not None and number < self.at_least
        too_many = self.at_most is not None and number > self.at_most
        return self.exactly in (None, number) and not too_few and not too_many

    def __str__(self) -> str:
        words = {"exactly": "", "at_least": "at least ", "at_most": "at most "}
        return " and ".join(f"{words[name]}{number}" for name, number in self.written().items())


AMOUNT = Fields(Amount, "a number, or bounds", short="exactly")
LABELS = ListOf(TEXT)
ROUND = Number(0, LAST_ROUND)
OWNERS = Whose(PLACES, list(PlaceFilter.keys), ByOwner(PLACES))
_LINES = BySelection(PLACES, GarrisonLine())
GARRISONS = WhoseMapping(_LINES, by_player=ByOwner(_LINES))
_FACES = Either(Words("a die's face, or random", r"[0-9]{1,3}|random"), ListOf(Number(1, 200)))


class Point(Record):
    """A moment of the game."""

    round: int | None = key(ROUND, "In this round.")
    before: Text | None = key(TEXT, "A phase, a step's label or name, `turn` or `round`. It has not begun.")
    after: Text | None = key(TEXT, "The same, once it has ended.")
    of: Selection | None = key(PLAYERS, "Whose. By default the test's `who`, or else anyone's.")


class Stop(Point):
    into: Text | None = key(TEXT, "The same, once it has begun: rules timed before it have fired.")
    rounds: int | None = key(Number(1, 1000), "To the end of this round, and of one fewer after it.")


class Move(Record):
    units: Sequence[Stack] = key(UnitLine(), "What moves. Cargo goes with its ships.", required=True)
    from_: Ref = key(Name("territory"), "Where it stands.", required=True)
    to: Ref = key(Name("territory"), "Where it goes.", required=True)
    via: Sequence[Ref] = key(ListOf(Name("territory")), "Territories on the way. By default the engine's route.", ())
    airlift: bool = key(YES_NO, "The land units ride in the aircraft that move with them.", False)
    owner: Ref | None = key(Name("player"), "Whose units they are, if not the moving player's.")


class Research(Record):
    dice: int = key(Number(1, 1000), "How many dice are bought.", required=True)
    chart: Text | None = key(TEXT, "Which chart. The first by default.")


class Choose(Record):
    accept: bool = key(YES_NO, "Players agree to actions that need their consent.", True)
    bomb: bool = key(YES_NO, "Bombers that could raid a factory do so.", False)
    retreat_after: int | None = key(Number(1, 1000), "The attacker retreats after so many rounds of battle.")
    submerge: bool = key(YES_NO, "Submarines submerge.", False)
    scramble: bool = key(YES_NO, "Every unit that may scramble does.", False)
    intercept: bool = key(YES_NO, "Every fighter that may intercept does.", False)
    kamikaze: int = key(COUNT, "Kamikaze tokens spent in each sea zone.", 0)
    lose_first: tuple[str, ...] = key(UNITS, "Unit types taken as casualties first.", ())


class Deeds(Record):
    """What a player does. Each plays on to that player's next step of the right kind, unless the game is at one."""

    move: Sequence[Move] = key(RepeatedList(Fields(Move, "a move")), "Move units.", ())
    buy: list[Stack] | dict[Text, int] | None = key(
        Either(UnitLine(), MapOf(COUNT, Name("unit", "offer", "resource"))), "Buy units, or so many of some offers."
    )
    repair: Mapping[Text, Mapping[Text, int]] = key(
        MapOf(MapOf(COUNT, Name("unit")), Name("territory")), "By territory and unit: damage to pay for.", NOTHING
    )
    place: Mapping[Text, list[Stack]] = key(
        MapOf(UnitLine(), Name("territory", "track")), "Place units from the hand.", NOTHING
    )
    act: Sequence[Text] = key(LABELS, "Take these political or player actions.", ())
    research: Research | None = key(Fields(Research, "research", short="dice"), "Buy and roll technology dice.")


class Refusal(Deeds):
    because: Text | None = key(TEXT, "Words that the engine's reason must hold. They may differ between engines.")


class Expectation(Condition):
    money: ByPlayer[Amount] = key(Whose(AMOUNT, list(Amount.keys)), "Money in the treasury.", ())
    gained: ByPlayer[Amount] = key(Whose(AMOUNT, list(Amount.keys)), "Money won, or lost, in the play just before.", ())
    paid: Mapping[Text, Amount] = key(MapOf(AMOUNT), "What objectives or rules paid in that play.", NOTHING)
    resources: ByPlayer[Mapping[Text, Amount]] = key(
        WhoseMapping(MapOf(AMOUNT, Name("resource"))), "Other resources.", ()
    )
    owners: ByPlayer[Selection] = key(OWNERS, "By player: territories that it owns.", ())
    units: ByPlayer[Garrisons] = key(
        GARRISONS, "All of a player's units there; after a +, those gained in that play.", ()
    )
    hand: ByPlayer[Garrison] = key(
        Whose(GarrisonLine()), "All the units that wait to be placed; after a +, those gained.", ()
    )
    damage: Mapping[Text, Mapping[Text, Amount]] = key(
        MapOf(MapOf(AMOUNT, Name("unit")), Name("territory")), "By territory and unit: hits or damage.", NOTHING
    )
    tokens: ByPlayer[Sequence[Text]] = key(Whose(LABELS), "All the tokens that a side holds; [] for none.", ())
    winner: Selection | None = key(Winners(), "Who has won, or none.")
    message: Sequence[Text] = key(LABELS, "Words that a message in that play held.", ())
    no_message: Sequence[Text] = key(LABELS, "Words that none held.", ())
    applied: Sequence[Text] = key(LABELS, "Rules that took effect in that play.", ())
    not_applied: Sequence[Text] = key(LABELS, "Rules that did not.", ())
    offered: Sequence[Text] = key(LABELS, "Actions that the player is offered. Plays on to their step.", ())
    not_offered: Sequence[Text] = key(LABELS, "Actions that the player is not offered.", ())
    prices: Mapping[Text, Text] = key(
        MapOf(Words("a price, or none", r"[0-9]{1,9}|none"), Name("unit")), "What `who` pays for units.", NOTHING
    )
    abilities: Mapping[Text, Mapping[Text, Sequence[Text]]] = key(
        MapOf(MapOf(LABELS, Words("a unit's value or option")), Name("unit")), "Units' values and options now.", NOTHING
    )


EXPECTATIONS = RepeatedList(Fields(Expectation, "an expectation"))
_STAGES: "Shape[list[Stage]]" = Later(lambda: STAGES, "stages of a test")


class Odds(Record):
    of: "Sequence[Stage]" = key(_STAGES, "What is played, again and again from the same position.", required=True)
    that: Sequence[Expectation] = key(EXPECTATIONS, "The outcome that is counted.", required=True)
    are: Text = key(
        Words("odds, such as 3 in 10 or 70.4%", r"[0-9]{1,9} in [1-9][0-9]{0,8}|[0-9]{1,3}(\.[0-9]{1,6})? ?%"),
        "Its chance.",
        required=True,
    )
    tries: int = key(Number(1, MOST_TRIES), "How often it is played.", 200)


class Stage(Deeds):
    """Keys happen in the order written."""

    who: Selection | None = key(PLAYERS, "Whom the test is about from here on.")
    start: Point | None = key(Fields(Point, "a moment", short="before"), "Go to a moment without playing up to it.")
    owners: ByPlayer[Selection] = key(OWNERS, "By player: territories that become its own.", ())
    clear: Selection | None = key(PLACES, "Remove everyone's units here.")
    units: ByPlayer[Garrisons] = key(
        GARRISONS, "As in `setup`: a line replaces that player's units there, a + adds.", ()
    )
    hand: ByPlayer[Sequence[Stack]] = key(Whose(UnitLine()), "Replace the units that wait to be placed.", ())
    money: ByPlayer[int] = key(Whose(COUNT), "Set the treasury.", ())
    resources: ByPlayer[Mapping[Text, int]] = key(
        WhoseMapping(MapOf(COUNT, Name("resource"))), "Set other resources.", ()
    )
    war: ByPlayer[Selection] = key(Whose(PLAYERS, list(PlayerFilter.keys)), "Be at war with each of these players.", ())
    relationships: ByPlayer[Sequence[tuple[Selection, Ref]]] = key(
        WhoseMapping(BySelection(PLAYERS, Name("relationship"))), "By player and player: how they stand.", ()
    )
    techs: ByPlayer[Sequence[Ref]] = key(Whose(ListOf(Name("technology"))), "Grant technologies.", ())
    flags: Mapping[Text, bool] = key(MapOf(YES_NO, Name("flag")), "Set or clear flags.", NOTHING)
    tracks: Mapping[Text, int] = key(MapOf(Number(0, 1000), Name("track")), "Put tracks at these numbers.", NOTHING)
    tokens: ByPlayer[Sequence[Text]] = key(Whose(LABELS), "Give a side these tokens.", ())
    options: Mapping[Text, Text] = key(MapOf(TEXT, Name("game option")), "Set game options.", NOTHING)
    bids: ByPlayer[int] = key(Whose(COUNT), "Bids, as chosen in the set-up screen.", ())
    switched_off: Selection | None = key(PLAYERS, "Players who are unticked in the set-up screen.")
    dice: dict[Text, Faces] | Faces | None = key(
        Either(MapOf(_FACES), _FACES),
        "One face for every die, or a list to use in order; or either, by player or rule.",
    )
    choose: Choose | None = key(Fields(Choose, "choices"), "How players answer the engine from here on.")
    play: Stop | None = key(Fields(Stop, "a moment", short="after"), "Play to a moment, with nobody acting.")
    capture: ByPlayer[Selection] = key(
        Whose(PLACES, list(PlaceFilter.keys)), "Take territories by the engine's rules, without a battle.", ()
    )
    fight: Selection | None = key(PLACES, "Fight the battles here, in this order. Others are fought as the step ends.")
    refused: Sequence[Refusal] = key(RepeatedList(Fields(Refusal, "a refusal")), "Deeds that must be refused.", ())
    try_: Sequence[Deeds] = key(RepeatedList(Fields(Deeds, "a deed")), "Deeds that the engine may refuse.", ())
    watch: Sequence[Text] = key(LABELS, "Entries of `always`, or `all`: they must hold after every step from here.", ())
    expect: Sequence[Expectation] = key(EXPECTATIONS, "What must hold now.", ())
    odds: Sequence[Odds] = key(RepeatedList(Fields(Odds, "odds")), "How often something comes about.", ())
    shows: Sequence[Text] = key(LABELS, "Rules that units or options enforce, which this test sees apply.", ())
    shows_not: Sequence[Text] = key(LABELS, "Such rules that it sees not apply.", ())
    then: "Sequence[Stage]" = key(_STAGES, "Further stages.", ())


STAGES: RepeatedList[Stage] = RepeatedList(Fields(Stage, "a stage of a test"))
TESTS = MapOf(Repeated(Fields(Stage, "a test", short="then")), Words("a test's name"))
