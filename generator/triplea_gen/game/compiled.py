"""A game with everything that goes beside its XML: texts, the rules in a player's words, board and art."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from triplea_gen.diagnostics.findings import NOWHERE, Finding, Position
from triplea_gen.game.account import Account
from triplea_gen.game.account import Section as Section
from triplea_gen.game.account import Status as Status
from triplea_gen.game.board import Board, UnreadBoard
from triplea_gen.game.engines import Engine
from triplea_gen.game.model import Game
from triplea_gen.game.texts import Texts
from triplea_gen.game.values import MONEY


@dataclass(slots=True)
class Button:
    """One action as one player sees it."""

    key: str  # What the keys of its texts start with.
    player: str
    values: tuple[str, ...]  # What the variables of its `for_each` stand for.
    follows_its_like: bool  # Another button of the same action is on show above it whenever it is.
    own_words: str = ""  # What it alone does, if it does not show the action's words.


@dataclass(slots=True)
class Entry:
    """One rule as a player reads it, tied to the attachments that enforce it. All text is plain."""

    section: Section
    owner: str | None  # The player or side that it stands under.
    label: str
    text: str
    status: Status = "enforced"
    differs: str = ""  # How an approximated rule differs, or how to play one that is left to the players.
    worth: int = 0  # An objective's pay, or a point's weight.
    territories: list[str] = field(default_factory=list)
    triggers: list[str] = field(default_factory=list)  # The rule applies when one of these fires.
    conditions: list[str] = field(default_factory=list)  # Objectives, tokens and points: true while it is met.
    actions: list[tuple[str, str]] = field(default_factory=list)  # (player, attachment) of each action it offers.
    steps: list[str] = field(default_factory=list)  # The steps in which they are offered.
    helpers: list[str] = field(default_factory=list)  # Every other attachment made for it.
    at: Position = NOWHERE
    is_inherited: bool = False  # It comes from the base as it is.
    pays_for_each: bool = False  # An objective that pays once for each territory.
    ends_the_game: bool = False  # A rule or an action by which somebody wins.
    tab_row: str = ""  # The holder and the attachment of its row on the objectives tab.
    buttons: list[Button] = field(default_factory=list)

    @property
    def title(self) -> str:
        return f"{self.section}: {self.owner}: {self.label}" if self.owner else f"{self.section}: {self.label}"


@dataclass(slots=True)
class Gift:
    """Units that a rule is sure to hand out as the game opens."""

    player: str
    territory: str | None  # None: they go into the player's hand.
    moment: str
    units: dict[str, int]


@dataclass(slots=True)
class Departure:
    """One thing that a variant changes in its base. A value is None where there is none, and empty if it has parts."""

    path: tuple[str, ...]  # Its section and keys, such as ("units", "tank", "cost").
    old: str | None
    new: str | None


@dataclass(slots=True)
class Rulebook:
    """What a variant says about its game that the game file does not. `CompiledGame.account` is written from both."""

    summary: str = ""
    credits: list[str] = field(default_factory=list)
    built_on: list[tuple[str, str]] = field(default_factory=list)  # (name, version) of each base, nearest first.
    notes: dict[str, str] = field(default_factory=dict)  # Heading to plain text; a blank line parts paragraphs.
    authored_html: str = ""  # The notes of an imported or extended game XML, as their author wrote them.
    turn_order: list[str] = field(default_factory=list)
    sides: dict[str, list[str]] = field(default_factory=dict)
    orders: dict[str, str] = field(default_factory=dict)  # Each order for a delayed unit, and that unit.
    currency: str = MONEY  # What the notes call money.
    entries: list[Entry] = field(default_factory=list)
    inherited_notes: list[str] = field(default_factory=list)  # The headings of the notes that a base wrote.
    called: dict[str, str] = field(default_factory=dict)  # A player, and what the notes call it.
    absorbed: dict[str, str] = field(default_factory=dict)  # A base's player, and its heir.
    tracks: dict[str, str] = field(default_factory=dict)  # A track, and its owner.
    land_points: dict[str, int] = field(default_factory=dict)  # A territory, and its victory points.
    other_names: dict[str, str] = field(default_factory=dict)  # Such as a city's, and its territory.
    regions: dict[str, list[str]] = field(default_factory=dict)  # Those that a text speaks of without listing them.
    last_round: int | None = None
    opening_gifts: list[Gift] = field(default_factory=list)
    departures: list[Departure] = field(default_factory=list)
    score_resource: str = ""  # The resource that shows the running score.
    score_keepers: list[str] = field(default_factory=list)  # The players who hold it, one for each side.
    roll_host: str = ""  # The hidden seat in whose steps timed rules roll.
    helper_canals: list[str] = field(default_factory=list)
    new_standings: list[tuple[str, str, str]] = field(default_factory=list)  # Who, with whom, and how, at the start.


@dataclass(frozen=True, slots=True)
class OwnFiles:
    """The files of a map that its maker has taken over."""

    folder: Path
    game_file: str | None = None  # From the games folder. None for a new game on top of an imported one.
    listed_as: str | None = None
    undrawn: tuple[str, ...] = ()
    listed: bool = True
    faults: dict[str, int] = field(default_factory=dict)  # By code: the crash findings that it was imported with.


@dataclass(slots=True)
class ArtWishes:
    """The `art` section, after inheritance."""

    source: str | None = None  # The name of the community map whose art fits.
    download: str | None = None  # The address of that map's zip, at a pinned commit.
    sha256: str | None = None
    folders: list[Path] = field(default_factory=list)  # The maker's own files; a later folder wins.
    player_like: dict[str, str] = field(default_factory=dict)  # A player, and whose borrowed art it takes.
    unit_like: dict[str, str] = field(default_factory=dict)
    colours: dict[str, str] = field(default_factory=dict)  # Player to RRGGBB.
    symbols: dict[str, str] = field(default_factory=dict)  # Unit to the drawn symbol that it asks for.
    labels: dict[str, str] = field(default_factory=dict)  # Territory to extra words printed on it: a city, a value.
    hidden_units: list[str] = field(default_factory=list)  # Helpers that a player need not see.
    hidden_terrain: list[str] = field(default_factory=list)
    helper_territories: list[str] = field(default_factory=list)  # Boxes beside the board.
    own_map: OwnFiles | None = None
    orders: dict[str, str] = field(default_factory=dict)  # An order, and the unit that it is drawn as.


@dataclass(slots=True)
class CompiledGame:
    id: str
    map_name: str
    version: str
    engine: Engine
    game: Game
    texts: Texts = field(default_factory=Texts)
    rulebook: Rulebook = field(default_factory=Rulebook)
    art: ArtWishes = field(default_factory=ArtWishes)
    board_source: Board | UnreadBoard | None = None
    sources: list[Path] = field(default_factory=list)  # Every file read; the variant's own first.
    warnings: list[Finding] = field(default_factory=list)
    # The pipeline gives it, since it lies in a room above those that lay an account out.
    describer: "Callable[[CompiledGame], Account] | None" = field(default=None, compare=False, repr=False)
    map_name_at: Position = field(default=NOWHERE, compare=False, repr=False)

    @property
    def account(self) -> Account:
        """What players are told. It is written on each call, so a `check` never pays for it."""
        assert self.describer, "only a game that came through the pipeline has an account"
        return self.describer(self)

    @property
    def board(self) -> Board | None:
        source = self.board_source
        return source.reader(source.source) if isinstance(source, UnreadBoard) else source

    @property
    def xml_path(self) -> str:
        """Inside its map's folder."""
        own = self.art.own_map
        return f"map/games/{own.game_file}" if own and own.game_file else f"map/games/{self.id}.xml"

    @property
    def notes_path(self) -> str:
        return self.xml_path[: -len(".xml")] + ".notes.html"

    @property
    def listed_name(self) -> str:
        """Its name in map.yml."""
        own = self.art.own_map
        return own.listed_as if own and own.listed_as else self.game.name
