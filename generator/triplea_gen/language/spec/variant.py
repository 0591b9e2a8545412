"""A whole variant."""

from collections.abc import Mapping, Sequence

from triplea_gen.game.engines import ENGINES, OLDEST, Engine
from triplea_gen.game.model import Option
from triplea_gen.game.values import MONEY
from triplea_gen.language.board.section import BOARD
from triplea_gen.language.names import Ref
from triplea_gen.language.records import NOTHING, Fields, R, Record, key
from triplea_gen.language.repeat import Instance
from triplea_gen.language.selectors import PLACES, PLAYERS, UNITS, BySelection, Selection
from triplea_gen.language.shapes import COUNT, TEXT, YES_NO, Anything, Choice, ListOf, MapOf, Name, Number, Words
from triplea_gen.language.spec import world
from triplea_gen.language.spec.conditions import CONDITION, Condition, Supply
from triplea_gen.language.spec.effects import Garrisons
from triplea_gen.language.spec.goods import GOODS
from triplea_gen.language.spec.imported import OWN_MAP, REPEATED_ATTACHMENTS, OwnMap, RepeatedAttachment
from triplea_gen.language.spec.options import OPTIONS
from triplea_gen.language.spec.rules import (
    ACTIONS,
    OBJECTIVES,
    POLITICS,
    RULES,
    Action,
    Objective,
    PlayerAction,
    Rule,
    Victory,
)
from triplea_gen.language.spec.special import BORDERS, SETUP, ReadElsewhere
from triplea_gen.language.spec.turns import Turns
from triplea_gen.language.tree.nodes import Node, Text

FORMAT = "1"
RawAttachments = Mapping[Text, dict[Text, list[Option]]]


def _attached_to(kind: str) -> RawAttachments:
    shape = MapOf(MapOf(OPTIONS, Words("an attachment's name")), Name(kind))
    doc = f"By {kind} and name. The name tells the class; where it does not, give `class` among the options."
    return key(shape, doc, NOTHING)


class InOrder(Record):
    name: Text = key(TEXT, "The attachment's name.", required=True)
    player: Ref = key(Name("player"), "The player that it is attached to.", required=True)
    options: Sequence[Option] = key(OPTIONS, "Its options.", ())


class Attachments(Record):
    in_order: Sequence[InOrder] = key(
        ListOf(Fields(InOrder, "an attachment")),
        "Attachments that keep this order, because a name among them is used and then defined again.",
        (),
    )
    repeated: Mapping[Text, list[Instance[RepeatedAttachment]]] = key(
        REPEATED_ATTACHMENTS, "By name, with variables in it: attachments that have a `for_each`.", NOTHING
    )
    players: RawAttachments = _attached_to("player")
    units: RawAttachments = _attached_to("unit")
    territories: RawAttachments = _attached_to("territory")
    terrain: RawAttachments = _attached_to("terrain")
    relationships: RawAttachments = _attached_to("relationship")
    technologies: RawAttachments = _attached_to("technology")
    resources: RawAttachments = _attached_to("resource")


class RawTexts(Record):
    objectives: Mapping[Text, Text] = key(MapOf(TEXT), "The objectives tab; keys without the game's name.", NOTHING)
    notifications: Mapping[Text, Text] = key(MapOf(TEXT), "Messages of raw triggers.", NOTHING)
    politics: Mapping[Text, Text] = key(MapOf(TEXT), "Texts of raw political actions.", NOTHING)
    actions: Mapping[Text, Text] = key(MapOf(TEXT), "Texts of raw user actions.", NOTHING)
    tooltips: Mapping[Text, Text] = key(MapOf(TEXT), "Units' tooltips.", NOTHING)
    notes: str = key(TEXT, "Game notes as HTML, shown after the generated ones.", "")


def _entries(record: type[R], kind: str, doc: str, short: str | None = None) -> Mapping[Text, R]:
    fields = Fields(record, Name(kind).words, short=short, lenient=True)
    return key(MapOf(fields, Name(kind)), doc, NOTHING)


class Variant(Record):
    format: str = key(Choice(FORMAT), "The version of this language.", FORMAT)
    name: Text = key(TEXT, "The game's name in TripleA, which is not inherited.", required=True)
    id: Text | None = key(
        Words("a-z, 0-9 and _", r"[a-z0-9_]{1,100}"), "The name of the game's XML file. It is not inherited."
    )
    map: Text | None = key(TEXT, "The name of the map's folder, which is the `id` by default. It is not inherited.")
    version: Text | None = key(TEXT, "Its version, such as 1.0.0.")
    engine: Engine = key(Choice(*ENGINES), "The oldest TripleA that the game must run on.", OLDEST)
    extends: Text | None = key(TEXT, "A shipped variant, a path to a variant or game XML, or installed:<map>/<game>.")
    include: Sequence[Text] = key(ListOf(TEXT), "Further files, read in order before this one.", ())
    remove: Node | None = key(
        Anything(), "What to take out of the base. Name a section, and then list its entries or write `all`."
    )
    exact: bool = key(YES_NO, "The build adds nothing that these files do not ask for. `import` sets it.", False)
    imported_faults: Mapping[Text, int] = key(
        MapOf(COUNT), "For each code, how many such crashes the imported game already had. `import` sets it.", NOTHING
    )
    minimum_engine: str | None = key(TEXT, "The engine version that the game file itself asks for.")
    summary: str = key(TEXT, "A few sentences on the game. Not inherited.", "")
    credits: Sequence[Text] = key(ListOf(TEXT), "Who wrote the rules.", ())
    notes: Mapping[Text, Text] = key(MapOf(TEXT), "Further sections of the game notes, by heading.", NOTHING)
    currency: str = key(TEXT, "What the notes call money.", MONEY)
    dice: int = key(Number(1, 200), "How many sides the game's dice have.", 6)
    names: Mapping[Text, Text] = key(MapOf(TEXT), "Other names for territories, players, units and regions.", NOTHING)
    regions: Mapping[Text, Selection] = key(MapOf(PLACES, Name("region")), "Named sets of territories.", NOTHING)
    teams: Mapping[Text, Selection] = key(MapOf(PLAYERS, Name("player group")), "Named sets of players.", NOTHING)
    unit_groups: Mapping[Text, Selection] = key(MapOf(UNITS, Name("unit group")), "Named sets of units.", NOTHING)
    lists: Mapping[Text, list[Text]] = key(MapOf(ListOf(TEXT)), "Named lists of any words, for `for_each`.", NOTHING)
    board: Node | None = key(ReadElsewhere(BOARD), "Where territories lie, as hexes, dots or areas.")
    terrain: Mapping[Text, world.Terrain] = _entries(world.Terrain, "terrain", "Kinds of terrain.")
    territories: Mapping[Text, world.Territory] = _entries(
        world.Territory, "territory", "The land territories and the sea zones.", "value"
    )
    borders: Node | None = key(
        BORDERS, "Each territory's neighbours. A border runs both ways, and is added to those of the base."
    )
    canals: Mapping[Text, world.Canal] = key(MapOf(Fields(world.Canal, "a canal")), "Canals and straits.", NOTHING)
    resources: Mapping[Text, world.Resource] = _entries(world.Resource, "resource", "Resources besides money.")
    players: Mapping[Text, world.Player] = _entries(world.Player, "player", "Powers and neutrals.")
    units: Mapping[Text, world.Unit] = _entries(world.Unit, "unit", "Unit types.")
    supports: Mapping[Text, world.Support] = _entries(world.Support, "support", "Units that strengthen others.")
    offers: Mapping[Text, world.Offer] = _entries(
        world.Offer, "offer", "Further things to buy, such as a unit at a second price."
    )
    price_lists: Mapping[Text, list[Ref]] = key(
        MapOf(GOODS, Name("price list")),
        "Units and offers on sale together.",
        NOTHING,
    )
    budgets: Mapping[Text, Ref] = key(
        MapOf(Name("resource"), Name("player")),
        "Limits a player's spending. Whatever it buys or repairs costs as much of this resource as it costs money.",
        NOTHING,
    )
    repairs: Mapping[Text, world.Offer] = _entries(
        world.Offer, "repair", "Further repairs to buy, besides those at a unit's `repair_cost`."
    )
    repair_lists: Mapping[Text, list[Ref]] = key(
        MapOf(ListOf(Name("repair")), Name("repair list")), "Repairs on sale together.", NOTHING
    )
    technologies: Mapping[Text, world.Technology] = _entries(
        world.Technology, "technology", "Technologies. Without this section the engine has its own."
    )
    research: Sequence[tuple[Selection, dict[Text, list[Ref]]]] = key(
        BySelection(PLAYERS, MapOf(ListOf(Name("technology")))),
        "What can be researched. Name the player, and under it each chart and its technologies.",
        (),
    )
    relationships: world.Relationships = key(
        Fields(world.Relationships, "relationships", lenient=True), "War, peace and alliance.", world.Relationships()
    )
    options: Mapping[Text, world.GameOption] = _entries(
        world.GameOption, "game option", "The engine's game properties.", "value"
    )
    setup: Mapping[Text, Garrisons] = key(
        SETUP, "The units at the start. Name the player, and under it each territory and its units.", NOTHING
    )
    turns: Turns = key(
        Fields(Turns, "the turn sequence"), "The order of the players, and the steps of their turns.", Turns()
    )
    seasons: Sequence[Text] = key(
        ListOf(TEXT), "A name for each round, starting with the first. At its end the list starts over.", ()
    )
    flags: Mapping[Text, bool] = key(
        MapOf(YES_NO, Name("flag")),
        "Things that rules remember, and whether each is set when the game starts.",
        NOTHING,
    )
    tracks: Mapping[Text, world.Track] = _entries(world.Track, "track", "Numbers kept in boxes beside the board.")
    supply: Mapping[Text, Supply] = _entries(Supply, "supply", "Kinds of supply line, for `supplied`.")
    conditions: Mapping[Text, Condition] = key(
        MapOf(CONDITION, Name("condition")),
        "Conditions to use with `is`. One whose name starts with conditionAttachment is in the game file by that name.",
        NOTHING,
    )
    objectives: Sequence[tuple[Selection, dict[Text, list[Instance[Objective]]]]] = key(
        OBJECTIVES, "National objectives. Name the player, and under it give each objective a label.", ()
    )
    victory: Victory = key(Fields(Victory, "victory"), "How the game is won.", Victory())
    rules: Mapping[Text, list[Instance[Rule]]] = key(
        RULES, "Things that happen by themselves, each under a label of your choice.", NOTHING
    )
    actions: Mapping[Text, list[Instance[PlayerAction]]] = key(
        ACTIONS, "Buttons that players may press, each under a label of your choice.", NOTHING
    )
    politics: Mapping[Text, list[Instance[Action]]] = key(
        POLITICS, "Buttons that declare a war or make a pact, each under a label of your choice.", NOTHING
    )
    art: world.Art = key(
        Fields(world.Art, "art"), "Which map's pictures can be borrowed, and how new things are drawn.", world.Art()
    )
    own_map: OwnMap | None = key(OWN_MAP, "The files of a map that you have taken over. `import` sets it.")
    attachments: Attachments = key(
        Fields(Attachments, "raw attachments"),
        "Attachments in the engine's own words, as you would write them in XML.",
        Attachments(),
    )
    texts: RawTexts = key(Fields(RawTexts, "raw texts"), "Entries of the map's text files, as HTML.", RawTexts())


VARIANT = Fields(Variant, "a variant", lenient=True)
