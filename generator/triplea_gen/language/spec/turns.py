"""The turn sequence, and moments in it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from triplea_gen.language.records import NOTHING, Fields, Record, key
from triplea_gen.language.selectors import PLAYERS, Selection
from triplea_gen.language.shapes import NUMBER, TEXT, ByKey, Choice, ListOf, MapOf, Name
from triplea_gen.language.tree.nodes import Text


class Phase(NamedTuple):
    delegate: str
    java_class: str
    ending: str  # The engine tells what a step is for by how its name ends.
    display: str


PHASES = {
    "start game": Phase("initDelegate", "InitializationDelegate", "InitDelegate", "Setting Up"),
    "bid": Phase("bid", "BidPurchaseDelegate", "Bid", "Bid Purchase"),
    "deploy": Phase("placeBid", "BidPlaceDelegate", "BidPlace", "Deploy Units"),
    "research": Phase("tech", "TechnologyDelegate", "Tech", "Research Technology"),
    "activate research": Phase("tech_activation", "TechActivationDelegate", "TechActivation", "Activate Technology"),
    "actions": Phase("userActions", "UserActionDelegate", "UserActions", "Actions"),
    "purchase": Phase("purchase", "PurchaseDelegate", "Purchase", "Purchase Units"),
    "politics": Phase("politics", "PoliticsDelegate", "Politics", "Politics"),
    "combat move": Phase("move", "MoveDelegate", "CombatMove", "Combat Move"),
    "airborne move": Phase("specialCombatMove", "SpecialMoveDelegate", "AirborneCombatMove", "Airborne Attack Move"),
    "battle": Phase("battle", "BattleDelegate", "Battle", "Combat"),
    "noncombat move": Phase("move", "MoveDelegate", "NonCombatMove", "Non Combat Move"),
    "place": Phase("place", "PlaceDelegate", "Place", "Place Units"),
    "collect income": Phase("endTurn", "EndTurnDelegate", "EndTurn", "Turn Complete"),
    "end round": Phase("endRound", "EndRoundDelegate", "EndRoundStep", "Round Complete"),
}


class Step(Record):
    phase: str | None = key(Choice(*PHASES), "What happens in it. A step that names its `delegate` needs none.")
    of: Selection | None = key(
        PLAYERS, "Whose step it is. Several players get one each. Inside a turn, it is that player's by default."
    )
    label: str | None = key(
        TEXT, "A name that tells it from the player's other steps of this phase. Players see it, and `at` can use it."
    )
    times: int | None = key(
        NUMBER, "It runs only this many times in a game. Once by default in `opening`; -1 is every round."
    )
    name: str | None = key(TEXT, "Its name in the game file.")
    delegate: str | None = key(TEXT, "The delegate that runs it.")
    display: str | None = key(TEXT, "Its title on the screen.")
    properties: Mapping[Text, Text] = key(MapOf(TEXT), "The engine's step properties.", NOTHING)


STEP = Fields(Step, "a step", short="phase", whole=True)
STEPS = ListOf(STEP)


class Delegate(Record):
    class_: str = key(TEXT, "Its Java class; the engine's own package may be left off.", required=True)
    display: str | None = key(TEXT, "The title of its steps.")


class Turns(Record):
    order: Sequence[Selection | Step] | None = key(
        ListOf(ByKey(list(Step.keys), STEP, PLAYERS)),
        "The players in turn order, with any single steps between them. By default, the powers as declared.",
    )
    phases: Sequence[Step] | None = key(STEPS, "The steps of a turn.")
    steps: Mapping[Text, list[Step]] = key(
        MapOf(STEPS, Name("player")), "The steps of each player whose turn differs from `phases`.", NOTHING
    )
    prefixes: Mapping[Text, Text] = key(
        MapOf(TEXT, Name("player")), "How a player's step names start, if not with its own name.", NOTHING
    )
    bids: Selection | None = key(PLAYERS, "Players who may be given a bid before the game.")
    opening: Sequence[Step] = key(STEPS, "Steps that run once, before the first round.", ())
    closing: Sequence[Step] = key(STEPS, "Steps after the last turn of each round.", ())
    first_round: int = key(NUMBER, "The number of the first round.", 1)
    delegates: Mapping[Text, Delegate] = key(
        MapOf(Fields(Delegate, "a delegate", short="class")),
        "Further delegates, as in the XML. Those that the phases need are added for you.",
        NOTHING,
    )


class Moment(Record):
    before: Text | None = key(TEXT, "Just before this phase, this step (by its label or name), a `turn` or a `round`.")
    after: Text | None = key(TEXT, "Just after this phase, step, `turn` or `round`, or after `setup`.")
    of: Selection | None = key(
        PLAYERS, "Whose step or turn is meant. By default it is that of the rule's `who`, or else everyone's."
    )


MOMENT = Fields(
    Moment,
    "a moment, such as {after: place, of: British}",
    whole=True,
    examples="{before: turn}, {after: turn}, {before: purchase} or {after: round}",
)
MOMENTS = ListOf(MOMENT)
