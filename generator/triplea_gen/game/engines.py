"""The engines that we know, and all that tells them apart.

No other file decides anything by an engine's name: it asks for a trait. A new release is a new row, which states
what has changed since the row before it. The last row is always called `NEWEST`, and follows the rolling releases.
"""

from collections.abc import Callable
from typing import Literal, NamedTuple

from triplea_gen.diagnostics.findings import NEWEST, Engine

__all__ = [
    "ENGINES",
    "NEWEST",
    "OLDEST",
    "DialectName",
    "Engine",
    "Traits",
    "first_later",
    "later_than",
    "newest_of",
    "oldest_of",
    "traits",
]

DialectName = Literal["player-id", "game-player"]  # After the Java class that stands for a player.


class Driving(NamedTuple):
    telltale: str  # A file in its jar. A jar is taken for the newest engine whose telltale it holds.
    dialect: DialectName
    releases: str  # Those that can be driven, in a user's words.
    first_release: tuple[int, ...] = ()  # A jar that states its release is judged by this, and not by `telltale`.
    last_known: str = ""  # The newest release that the tests have run on, of an engine whose releases roll on.


class Traits(NamedTuple):
    name: Engine
    vocabulary: str  # Its label in schemas/vocabulary.json. Engines that know the same words share one.
    own_version: tuple[int, ...] | None  # What it holds minimumVersion against. None if it reads no versions.
    minimum_version: str  # The minimumVersion of a game that is built for it.
    driving: Driving | None  # None if we cannot drive it.

    # Reading a game file
    parses_strictly: bool  # Tags and attributes must be as its DTD has them. Later parsers skip what they don't know.
    takes_java_encoding_names: bool
    reads_past_root: bool
    needs_info: bool
    needs_loader: bool
    needs_attachment_list: bool  # Even in a game with no units.
    needs_full_class_names: bool
    expands_variables: bool
    renames_old_spellings: bool  # Of attachments, options, values and properties.
    types_properties_by_tag: bool  # Or else by their value.
    keeps_empty_values: bool  # Of options and properties.
    drops_trailing_colons: bool
    reads_loose_versions: bool  # Four parts, skipping empty ones. Or else three.
    needs_numeric_version: bool  # A build stops at any other.

    # Loading and playing
    first_owner_is_original: bool
    restricts_unit_options: bool  # Bars more of them together, and bounds those for bombing.
    validates_canals: bool
    checks_resource_viewers: bool
    checks_step_players: bool
    refuses_zero_run_count: bool
    refuses_repeated_buying_rules: bool  # Throws when triggers add one rule to a frontier twice at once.
    makes_up_tech_attachments: bool
    transfers_bare_territories: bool  # changeOwnership works where there is no territoryAttachment.
    recaptures_blitzed_land: bool  # Or else a trigger throws when it captures land that was walked into in this turn.

    # Reading a map
    lists_games_by_map_yml: bool
    finds_art_by_map_name: bool
    unpacks_zips: bool
    reads_notes_files: bool
    reads_board_in_system_encoding: bool
    reads_place_options: bool
    merges_purchase_tabs: bool
    picks_missing_colours: bool
    shows_placeholder_pictures: bool  # For units and resources, but not for flags.
    shows_resource_icons: bool  # The small ones, beside amounts.
    reads_unit_icons: bool
    keeps_folders_of_linked_pictures: bool  # Or else only the last part of an <img> link counts.
    shares_unit_pictures: bool  # units/x.png serves every owner.
    hides_listed_units: bool  # Those in map.properties' dont_draw_units.
    small_map_names: tuple[str, ...]
    bundled_art: Literal["debian-package", "assets-47"]

    @property
    def title(self) -> str:
        """As the start of a sentence."""
        return "The current engine" if self.name == NEWEST else f"Engine {self.name}"

    @property
    def requirement(self) -> str:
        """What a player must install."""
        return "latest release" if self.name == NEWEST else f"{self.name} or later"


_1_9 = Traits(
    name="1.9",
    vocabulary="1.9",
    own_version=(1, 9, 0),
    minimum_version="1.9",
    driving=Driving("games/strategy/util/Match.class", "player-id", "1.9.0.0.7062"),
    parses_strictly=True,
    takes_java_encoding_names=True,
    reads_past_root=True,
    needs_info=True,
    needs_loader=True,
    needs_attachment_list=False,
    needs_full_class_names=True,
    expands_variables=False,
    renames_old_spellings=False,
    types_properties_by_tag=True,
    keeps_empty_values=True,
    drops_trailing_colons=True,
    reads_loose_versions=True,
    needs_numeric_version=True,
    first_owner_is_original=True,
    restricts_unit_options=True,
    validates_canals=False,
    checks_resource_viewers=False,
    checks_step_players=False,
    refuses_zero_run_count=True,
    refuses_repeated_buying_rules=False,
    makes_up_tech_attachments=False,
    transfers_bare_territories=False,
    recaptures_blitzed_land=False,
    lists_games_by_map_yml=False,
    finds_art_by_map_name=True,
    unpacks_zips=False,
    reads_notes_files=False,
    reads_board_in_system_encoding=True,
    reads_place_options=False,
    merges_purchase_tabs=False,
    picks_missing_colours=False,
    shows_placeholder_pictures=False,
    shows_resource_icons=False,
    reads_unit_icons=False,
    keeps_folders_of_linked_pictures=False,
    shares_unit_pictures=False,
    hides_listed_units=False,
    small_map_names=("smallMap.jpeg",),
    bundled_art="debian-package",
)
_2_5 = _1_9._replace(
    name="2.5",
    vocabulary="2.5",
    own_version=(2, 5),
    minimum_version="2.5",
    driving=None,
    parses_strictly=False,
    takes_java_encoding_names=False,
    reads_past_root=False,
    needs_loader=False,
    needs_full_class_names=False,
    expands_variables=True,
    renames_old_spellings=True,
    types_properties_by_tag=False,
    keeps_empty_values=False,
    drops_trailing_colons=False,
    reads_loose_versions=False,
    needs_numeric_version=False,
    first_owner_is_original=False,
    restricts_unit_options=False,
    validates_canals=True,
    checks_resource_viewers=True,
    refuses_zero_run_count=False,
    reads_board_in_system_encoding=False,
    reads_place_options=True,
    merges_purchase_tabs=True,
    picks_missing_colours=True,
    shows_resource_icons=True,
    reads_unit_icons=True,
    shares_unit_pictures=True,
    hides_listed_units=True,
    small_map_names=("smallMap.jpeg", "smallMap.jpg", "smallMap.png"),
    bundled_art="assets-47",
)
_CURRENT = _2_5._replace(
    name=NEWEST,
    refuses_repeated_buying_rules=True,
    vocabulary="current",
    own_version=None,
    driving=Driving(
        "org/triplea/map/description/file/MapDescriptionYaml.class",
        "game-player",
        "2.7.15500 and later",
        first_release=(2, 7, 15500),
        last_known="2026-08.16.15726",
    ),
    needs_info=False,
    needs_attachment_list=True,
    checks_step_players=True,
    makes_up_tech_attachments=True,
    transfers_bare_territories=True,
    recaptures_blitzed_land=True,
    lists_games_by_map_yml=True,
    finds_art_by_map_name=False,
    unpacks_zips=True,
    reads_notes_files=True,
    shows_placeholder_pictures=True,
    keeps_folders_of_linked_pictures=True,
)
_TABLE = {row.name: row for row in (_1_9, _2_5, _CURRENT)}

ENGINES: tuple[Engine, ...] = tuple(_TABLE)  # Oldest first.
OLDEST = ENGINES[0]


def traits(engine: Engine) -> Traits:
    return _TABLE[engine]


def later_than(engine: Engine) -> tuple[Engine, ...]:
    """Oldest first."""
    return ENGINES[ENGINES.index(engine) + 1 :]


def first_later(engine: Engine, suits: Callable[[Engine], object]) -> Engine | None:
    """The oldest engine after this one that suits."""
    return next(filter(suits, later_than(engine)), None)


def oldest_of(*engines: Engine) -> Engine:
    return min(engines, key=ENGINES.index)


def newest_of(*engines: Engine) -> Engine:
    return max(engines, key=ENGINES.index)
