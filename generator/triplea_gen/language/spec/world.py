"""What a game is played with: territories, players, units, prices, technology, relationships and game options."""

from collections.abc import Mapping, Sequence

from triplea_gen.game.model import Option
from triplea_gen.language.counted import COUNTED_UNITS, Counted
from triplea_gen.language.names import Ref
from triplea_gen.language.records import NOTHING, Fields, Record, key
from triplea_gen.language.selectors import PLACES, PLAYERS, UNITS, BySelection, Selection
from triplea_gen.language.shapes import COUNT, NUMBER, TEXT, YES_NO, Choice, Either, ListOf, MapOf, Name, Number
from triplea_gen.language.spec.options import OPTIONS
from triplea_gen.language.tree.nodes import Text
from triplea_gen.language.unit_lines import Stack, UnitLine

PLAYER = Name("player")
RELATIONSHIP = Name("relationship")
AMOUNTS = MapOf(NUMBER, Name("resource"))
COST = Either(NUMBER, AMOUNTS)
Cost = int | Mapping[Text, int]


class Declared(Record):
    new: bool = key(
        YES_NO, "Write true if this is a new thing, and no slip for a name of the base that is much like it.", False
    )
    options: Sequence[Option] = key(OPTIONS, "Engine options of its attachment. A list repeats an option.", ())


class Terrain(Declared):
    helper: bool = key(YES_NO, "It only serves a rule, and has no mark on the board.", False)


class Territory(Declared):
    sea: bool = key(YES_NO, "It is a sea zone.", False)
    value: int | None = key(NUMBER, "The income that it gives.")
    owner: Ref | None = key(PLAYER, "Who holds it at set-up.")
    originally: Ref | None = key(
        PLAYER, "Who gets it back when it is liberated. By default that is its owner at set-up."
    )
    first_owner: Ref | None = key(PLAYER, "An owner named before `owner`, whom TripleA 1.9 takes for the original one.")
    city: bool = key(YES_NO, "It has a victory city.", False)
    points: int = key(Number(0, 1000), "Victory points for whoever holds it, printed on the board.", 0)
    impassable: bool = key(YES_NO, "No unit may enter it.", False)
    convoy: bool = key(YES_NO, "Enemy warships here cut the income of the coast.", False)
    terrain: Sequence[Ref] = key(ListOf(Name("terrain")), "Its terrain.", ())
    label: str | None = key(TEXT, "Words printed on it, such as the name of a city.")


class Canal(Record):
    joins: Selection = key(PLACES, "The sea zones at its ends.", required=True)
    held_from: Selection = key(PLACES, "The land that must be friendly.", required=True)
    open_to: Selection | None = key(UNITS, "Units that pass whoever holds it. Aircraft by default.")
    helper: bool = key(YES_NO, "It only keeps other units out, and players are told of no canal.", False)
    name: Text | None = key(TEXT, "Its attachments' name in the game file.")
    options: Sequence[Option] = key(OPTIONS, "Further engine options.", ())


class Player(Declared):
    like: Ref | None = key(PLAYER, "Start from a copy of this player, without its capital, money, land and units.")
    called: Text | None = key(TEXT, "What notes, pages and sheets call it. TripleA keeps its name.")
    side: Sequence[Ref] | None = key(
        ListOf(Name("side")), "The side or sides that it is on. By default it is on a side of its own."
    )
    capital: Sequence[Ref] = key(ListOf(Name("territory")), "Its capital or capitals.", ())
    money: int | None = key(NUMBER, "Its money at set-up.")
    resources: Mapping[Text, int] = key(AMOUNTS, "Its other resources at set-up.", NOTHING)
    in_hand: Sequence[Stack] = key(UnitLine(may_add=True), "Units that it places at its first chance.", ())
    price_list: Sequence[Ref] | None = key(
        ListOf(Name("price list")), "The price list that it buys from. Write [] if it buys nothing."
    )
    repair_list: Sequence[Ref] | None = key(
        ListOf(Name("repair list")), "The list that it buys repairs from. Write [] if it repairs nothing."
    )
    optional: bool = key(YES_NO, "It is no power: it needs no capital, and takes no turn unless given one.", False)
    hidden: bool = key(YES_NO, "Leave it off the screen where seats are chosen.", False)
    can_be_disabled: bool = key(YES_NO, "It can be switched off before the game.", False)
    played_by: str | None = key(Choice("Human", "AI", "DoesNothing"), "Who plays it by default.")
    absorbs: Sequence[Ref] = key(ListOf(PLAYER), "Inherited players whose land, units and rules become its own.", ())
    part_of: Ref | None = key(PLAYER, "It is that player's second economy, while `turns.order` does not list it.")
    covers: Selection | None = key(
        PLACES, "For a second economy: the territories whose income goes to it when its power captures them."
    )


class Unit(Declared):
    like: Ref | None = key(Name("unit"), "Start from a copy of this unit, without its price.")
    kind: str = key(Choice("land", "sea", "air"), "Whether it is a land, sea or air unit.", "land")
    attack: int | None = key(COUNT, "It hits on this or less when attacking.")
    defense: int | None = key(COUNT, "It hits on this or less when defending.")
    move: int | None = key(COUNT, "How far it moves.")
    hit_points: int | None = key(COUNT, "How many hits destroy it.")
    carries: Sequence[Stack] | None = key(UnitLine(), "The load that this ship or aircraft has room for.")
    produces: Counted | None = key(COUNTED_UNITS, "It builds only these types, and at most so many in a turn.")
    cost: Cost | None = key(COST, "Its price. If no price list names the unit, it is sold on all of them.")
    bought_by: Selection | None = key(PLAYERS, "Only these players can buy it.")
    offer_name: str | None = key(TEXT, "The name of its buying rule in the game file.")
    arrives_after: int = key(Number(0, 12), "It is placed so many of its buyer's turns after it is bought.", 0)
    repair_cost: int | None = key(COUNT, "The price of mending one point of damage.")
    helper: bool = key(YES_NO, "It only serves a rule: it is in no unit group, and is drawn out of the way.", False)


class Support(Record):
    from_: Selection = key(UNITS, "The units that give it.", required=True)
    to: Selection = key(UNITS, "The units that get it.", required=True)
    when: str = key(Choice("attacking", "defending", "always"), "When it counts.", "attacking")
    bonus: int = key(NUMBER, "What it adds to a unit's strength.", 1)
    number: int = key(COUNT, "How many units each giver supports.", 1)
    type: str | None = key(
        TEXT, "Supports of the same type do not add up on one unit. By default each has a type of its own."
    )
    for_: Selection | None = key(PLAYERS, "Whose units give it. Everyone's by default.")
    options: Sequence[Option] = key(OPTIONS, "Further engine options.", ())


class Offer(Record):
    gives: Mapping[Text, int] = key(MapOf(NUMBER, Name("unit", "resource")), "What is bought.", required=True)
    cost: Cost | None = key(COST, "Its price. By default, that of the units.")


class Resource(Record):
    shown_to: str | None = key(TEXT, "The players who can see it, with colons between them, or NONE.")


class Technology(Declared):
    is_: str | None = key(TEXT, "The engine's own advance that this name stands for.")


class RelationshipType(Declared):
    is_: str | None = key(Choice("war", "allied", "neutral"), "What the engine treats it as.")


class Standing(Record):
    type: Ref = key(RELATIONSHIP, "The relationship.", required=True)
    since: int = key(NUMBER, "The round in which it counts as having begun.", 1)


class Relationships(Record):
    types: Mapping[Text, RelationshipType] = key(
        MapOf(Fields(RelationshipType, "a relationship", short="is", lenient=True), RELATIONSHIP),
        "The kinds of relationship.",
        NOTHING,
    )
    start: Sequence[tuple[Selection, list[tuple[Selection, Standing]]]] = key(
        BySelection(PLAYERS, BySelection(PLAYERS, Fields(Standing, "a relationship", short="type", whole=True))),
        "The relationships at set-up. Where entries overlap, the later file wins, and then the one "
        "about fewer players.",
        (),
    )
    default: Ref | None = key(
        RELATIONSHIP,
        "The relationship of all other pairs. Without it, players of one side are allied, and the rest are at war.",
    )


class GameOption(Record):
    value: str = key(TEXT, "Its value.", required=True)
    editable: bool = key(YES_NO, "Players may change it before the game.", False)
    min: int | None = key(NUMBER, "The lowest number that players may choose.")
    max: int | None = key(NUMBER, "The highest number that players may choose.")
    type: str | None = key(Choice("boolean", "number", "string", "none"), "Its type, if the value does not show it.")


class Track(Record):
    owner: Ref = key(PLAYER, "Whose markers show it.", required=True)
    start: int = key(Number(0, 1000), "Its number at set-up.", 0)


class Art(Record):
    source: str | None = key(TEXT, "The community map whose art fits, for `--art installed`.")
    download: str | None = key(TEXT, "The address of that map's zip at a pinned commit, for `--art download`.")
    sha256: str | None = key(TEXT, "The checksum of that download.")
    folder: Text | None = key(TEXT, "A folder of this variant whose files replace drawn or borrowed ones.")
    players: Mapping[Text, Text] = key(MapOf(TEXT, PLAYER), "A player, and whose borrowed art it takes.", NOTHING)
    units: Mapping[Text, Text] = key(MapOf(TEXT, Name("unit")), "A unit, and whose borrowed art it takes.", NOTHING)
    colours: Mapping[Text, Text] = key(MapOf(TEXT, PLAYER), "A player, and its colour as RRGGBB.", NOTHING)
    symbols: Mapping[Text, Text] = key(MapOf(TEXT, Name("unit")), "A unit, and the symbol drawn for it.", NOTHING)
