"""The typed model of one game file.

Lists keep file order and duplicates, because both matter to the engine. Names are plain text and may dangle: the
checks report that. `at` is where a value was written, and never counts in a comparison.

Each class has a docstring, since `dataclass` is slow to make one up and every command imports this.
"""

from dataclasses import dataclass, field

from triplea_gen.diagnostics.findings import NOWHERE, Position

ATTACHMENT_PACKAGE = "games.strategy.triplea.attachments."
DELEGATE_PACKAGE = "games.strategy.triplea.delegate."
LOADER = "games.strategy.triplea.TripleA"


@dataclass(slots=True)
class Placed:
    """Anything that stands at a place in a file."""

    at: Position = field(default=NOWHERE, kw_only=True, compare=False, repr=False)


@dataclass(slots=True)
class Named(Placed):
    """A bare name: a unit type, a relationship type, a territory effect, or an entry of a list."""

    name: str


@dataclass(slots=True)
class Territory(Placed):
    """A `<territory>`."""

    name: str
    water: bool = False


@dataclass(slots=True)
class Connection(Placed):
    """A border."""

    first: str
    second: str


@dataclass(slots=True)
class Resource(Placed):
    """A `<resource>`."""

    name: str
    displayed_for: str | None = None


@dataclass(slots=True)
class Player(Placed):
    """A `<player>`."""

    name: str
    optional: bool = False
    can_be_disabled: bool = False
    default_type: str | None = None
    hidden: bool = False


@dataclass(slots=True)
class Alliance(Placed):
    """One player's place in one alliance."""

    player: str
    alliance: str


@dataclass(slots=True)
class Delegate(Placed):
    """A `<delegate>`."""

    name: str
    java_class: str
    display: str | None = None


@dataclass(slots=True)
class Option(Placed):
    """An attachment option, or a step property (which has no count)."""

    name: str
    value: str
    count: str | None = None

    @property
    def text(self) -> str:
        """What the engine's setter receives."""
        return f"{self.count}:{self.value}" if self.count else self.value


@dataclass(slots=True)
class Step(Placed):
    """A `<step>` of the sequence."""

    name: str
    delegate: str
    player: str | None = None
    max_run_count: int | None = None
    display: str | None = None
    properties: list[Option] = field(default_factory=list)


@dataclass(slots=True)
class Amount(Placed):
    """So many of a resource or a unit."""

    name: str
    quantity: int


@dataclass(slots=True)
class BuyingRule(Placed):
    """A production rule or a repair rule."""

    name: str
    costs: list[Amount] = field(default_factory=list)
    results: list[Amount] = field(default_factory=list)


@dataclass(slots=True)
class Frontier(Placed):
    """A price list: the buying rules, or the repair rules, open to a player."""

    name: str
    rules: list[Named] = field(default_factory=list)


@dataclass(slots=True)
class PlayerFrontier(Placed):
    """The frontier that a player buys or repairs from."""

    player: str
    frontier: str


@dataclass(slots=True)
class Technology(Placed):
    """A `<techname>`."""

    name: str
    tech: str | None = None  # The built-in advance that this name stands for.


@dataclass(slots=True)
class TechCategory(Placed):
    """One chart of technologies."""

    name: str
    techs: list[Named] = field(default_factory=list)


@dataclass(slots=True)
class PlayerTech(Placed):
    """The charts that a player can research."""

    player: str
    categories: list[TechCategory] = field(default_factory=list)


@dataclass(slots=True)
class Attachment(Placed):
    """An `<attachment>`, with its options as written."""

    name: str
    attach_to: str
    java_class: str
    type: str = "unitType"
    options: list[Option] = field(default_factory=list)

    @property
    def kind(self) -> str:
        """The class without its package, such as `TriggerAttachment`."""
        return self.java_class.rpartition(".")[2]

    def value(self, option: str) -> str | None:
        """The text last given to an option."""
        return next((each.text for each in reversed(self.options) if each.name == option), None)


@dataclass(slots=True)
class Owner(Placed):
    """A territory's owner at the start."""

    territory: str
    player: str


@dataclass(slots=True)
class Placement(Placed):
    """A stack of units at the start."""

    unit: str
    territory: str
    quantity: int
    owner: str | None = None
    hits_taken: int = 0
    unit_damage: int = 0


@dataclass(slots=True)
class Holding(Placed):
    """Units or resources that a player starts with in hand."""

    player: str
    name: str
    quantity: int


@dataclass(slots=True)
class Relationship(Placed):
    """How two players stand at the start."""

    first: str
    second: str
    type: str
    round_value: int = 1


@dataclass(slots=True)
class Property(Placed):
    """A game `<property>`."""

    name: str
    value: str
    editable: bool = False
    kind: str | None = None  # The child element: "boolean", "number" or "string".
    minimum: int | None = None
    maximum: int | None = None


@dataclass(slots=True)
class Game(Placed):
    """One game file."""

    name: str
    version: str = "1.0"
    minimum_engine: str | None = None
    dice_sides: int = 6
    territories: list[Territory] = field(default_factory=list)
    connections: list[Connection] = field(default_factory=list)
    resources: list[Resource] = field(default_factory=list)
    players: list[Player] = field(default_factory=list)
    alliances: list[Alliance] = field(default_factory=list)
    units: list[Named] = field(default_factory=list)
    relationship_types: list[Named] = field(default_factory=list)
    territory_effects: list[Named] = field(default_factory=list)
    delegates: list[Delegate] = field(default_factory=list)
    steps: list[Step] = field(default_factory=list)
    round_offset: int = 0
    production_rules: list[BuyingRule] = field(default_factory=list)
    repair_rules: list[BuyingRule] = field(default_factory=list)
    production_frontiers: list[Frontier] = field(default_factory=list)
    repair_frontiers: list[Frontier] = field(default_factory=list)
    player_production: list[PlayerFrontier] = field(default_factory=list)
    player_repair: list[PlayerFrontier] = field(default_factory=list)
    declares_technology: bool = False  # Even an empty list switches the built-in technologies off.
    technologies: list[Technology] = field(default_factory=list)
    player_techs: list[PlayerTech] = field(default_factory=list)
    attachments: list[Attachment] = field(default_factory=list)
    owners: list[Owner] = field(default_factory=list)
    placements: list[Placement] = field(default_factory=list)
    held_units: list[Holding] = field(default_factory=list)
    given_resources: list[Holding] = field(default_factory=list)
    relationships: list[Relationship] = field(default_factory=list)
    properties: list[Property] = field(default_factory=list)

    def sides(self) -> dict[str, list[str]]:
        """Each alliance and its players."""
        sides: dict[str, list[str]] = {}
        for each in self.alliances:
            sides.setdefault(each.alliance, []).append(each.player)
        return sides

    def setting(self, name: str) -> str | None:
        """The value last given to a game property."""
        return next((each.value for each in reversed(self.properties) if each.name == name), None)
