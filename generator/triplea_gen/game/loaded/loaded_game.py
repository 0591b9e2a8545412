"""A whole game as an engine holds it: repeats resolved, and no order or spelling that the engine ignores."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property

from triplea_gen.game.engines import NEWEST, Engine
from triplea_gen.game.loaded.attachment import LoadedAttachment
from triplea_gen.game.loaded.option_values import fields_of
from triplea_gen.game.loaded.records import HeldStep, Market, Piece, Setting, held_steps, market_of, setting_of
from triplea_gen.game.loaded.survivors import (
    AttachmentKey,
    surviving_attachments,
    surviving_properties,
    with_technology_keys,
)
from triplea_gen.game.loaded.triggers import Edit, changes_by
from triplea_gen.game.model import Attachment, Game, Holding, Player
from triplea_gen.game.values import NOBODY


class LoadedGame:
    """Each part is worked out when it is first asked for, and kept: make a new one once the game has changed."""

    def __init__(self, game: Game, engine: Engine = NEWEST) -> None:
        self.game = game
        self.engine = engine
        self._by_kinds: dict[tuple[str, ...], list[LoadedAttachment]] = {}
        self._by_target: dict[str, dict[str, LoadedAttachment]] = {}

    @cached_property
    def _keyed(self) -> Game:
        return with_technology_keys(self.game)

    @cached_property
    def attachments(self) -> dict[AttachmentKey, Attachment]:
        return surviving_attachments(self._keyed.attachments, self.engine)

    def archetypes(self) -> dict[str, str]:
        """Whether each relationship that has an attachment is `war`, `allied` or `neutral`."""
        return {each.target: each.text("archeType", "war").lower() for each in self.every("RelationshipTypeAttachment")}

    def every(self, kind: str) -> list[LoadedAttachment]:
        """The attachments of a class that the engine keeps, in file order."""
        return [each for each in self.every_written(kind) if id(each.source) in self._surviving]

    def every_written(self, *kinds: str) -> list[LoadedAttachment]:
        """The attachments of these classes in file order, with those that a later namesake replaces."""
        if kinds not in self._by_kinds:
            sources = (each for each in self._keyed.attachments if each.kind in kinds)
            self._by_kinds[kinds] = [LoadedAttachment.load(each, self.engine) for each in sources]
        return self._by_kinds[kinds]

    @cached_property
    def _surviving(self) -> set[int]:
        return set(map(id, self.attachments.values()))

    def unit(self, name: str) -> LoadedAttachment:
        """A unit's options. They are all at their defaults if it has no attachment."""
        return self._only("UnitAttachment", name)

    def territory(self, name: str) -> LoadedAttachment:
        """A territory's options. They are all at their defaults if it has no attachment."""
        return self._only("TerritoryAttachment", name)

    def _only(self, kind: str, target: str) -> LoadedAttachment:
        if kind not in self._by_target:
            self._by_target[kind] = {each.target: each for each in self.every_written(kind)}
        return self._by_target[kind].get(target) or LoadedAttachment(Attachment("", target, kind), kind, self.engine)

    def edits(self, kind: str) -> Iterator[tuple[str, Edit]]:
        """Each option that a trigger sets in an attachment of this class, with what that is attached to."""
        for trigger in self.every_written("TriggerAttachment"):
            for change in changes_by(trigger):
                if change.kind == kind:
                    yield from ((target, edit) for edit in change.edits for target in change.targets)

    @cached_property
    def water(self) -> dict[str, bool]:
        return {territory.name: territory.water for territory in self.game.territories}

    @cached_property
    def borders(self) -> dict[tuple[str, str], None]:
        return dict.fromkeys(_pair(border.first, border.second) for border in self.game.connections)

    @cached_property
    def owners(self) -> dict[str, str]:
        last = {owner.territory: owner.player for owner in self.game.owners}
        return {territory: player for territory, player in last.items() if player != NOBODY}

    @cached_property
    def players(self) -> dict[str, Player]:
        return {player.name: player for player in self.game.players}

    @cached_property
    def sides(self) -> dict[str, set[str]]:
        """The alliances of each player."""
        sides = defaultdict(set)
        for member in self.game.alliances:
            sides[member.player].add(member.alliance)
        return sides

    @cached_property
    def relationships(self) -> dict[tuple[str, str], tuple[str, int]]:
        return {
            _pair(each.first, each.second): (each.type, each.round_value)
            for each in self.game.relationships
            if each.first != each.second
        }

    @cached_property
    def resources(self) -> dict[str, list[str] | None]:
        """The players to whom each is shown, or None for everyone."""
        return {resource.name: shown_to(resource.displayed_for) for resource in self.game.resources}

    @cached_property
    def units(self) -> dict[str, None]:
        return dict.fromkeys(unit.name for unit in self.game.units)

    @cached_property
    def relationship_types(self) -> dict[str, None]:
        return dict.fromkeys(each.name for each in self.game.relationship_types)

    @cached_property
    def territory_effects(self) -> dict[str, None]:
        return dict.fromkeys(each.name for each in self.game.territory_effects)

    @cached_property
    def stacks(self) -> dict[tuple[str, str], Counter[Piece]]:
        """The starting units, by territory and owner."""
        stacks: dict[tuple[str, str], Counter[Piece]] = defaultdict(Counter)
        for placed in self.game.placements:
            if placed.quantity > 0:
                piece = Piece(placed.unit, placed.hits_taken, placed.unit_damage)
                stacks[placed.territory, placed.owner or NOBODY][piece] += placed.quantity
        return stacks

    @cached_property
    def stacks_shown(self) -> Counter[str]:
        """How many stacks each territory shows at the start: one for each owner and type of unit."""
        distinct = {(each.territory, each.owner, each.unit) for each in self.game.placements}
        return Counter(territory for territory, _, _ in distinct)

    @cached_property
    def in_hand(self) -> dict[tuple[str, str], int]:
        return _added_up(each for each in self.game.held_units if each.quantity > 0)

    @cached_property
    def money(self) -> dict[tuple[str, str], int]:
        return _added_up(self.game.given_resources)

    @cached_property
    def delegates(self) -> dict[str, tuple[str, str]]:
        """The class of each, and what players see it called."""
        return {
            each.name: (each.java_class.rpartition(".")[2], each.display or each.name) for each in self.game.delegates
        }

    @cached_property
    def steps(self) -> dict[tuple[str, int], HeldStep]:
        return held_steps(self.game.steps)

    @cached_property
    def players_in_turn(self) -> list[str]:
        """Those who buy or move in every round, in order."""
        acting = self._delegates_of("MoveDelegate", "PurchaseDelegate")
        steps = (step for step in self.game.steps if step.delegate in acting and step.max_run_count is None)
        return list(dict.fromkeys(step.player for step in steps if step.player))

    def players_with(self, delegate_class: str) -> set[str]:
        """Those who have a step whose delegate's class ends so."""
        delegates = self._delegates_of(delegate_class)
        return {step.player for step in self.game.steps if step.player and step.delegate in delegates}

    def _delegates_of(self, *endings: str) -> set[str]:
        return {each.name for each in self.game.delegates if each.java_class.endswith(endings)}

    @cached_property
    def buying(self) -> Market:
        return market_of(self.game.production_rules, self.game.production_frontiers, self.game.player_production)

    @cached_property
    def repairing(self) -> Market:
        return market_of(self.game.repair_rules, self.game.repair_frontiers, self.game.player_repair)

    @property
    def has_built_in_technologies(self) -> bool:
        return not (self.game.declares_technology or self.game.technologies or self.game.player_techs)

    @cached_property
    def technologies(self) -> dict[str, str | None]:
        """The game's own, each with the built-in advance that it stands for."""
        return {each.name: each.tech for each in self.game.technologies}

    @cached_property
    def research(self) -> dict[str, list[tuple[str, list[str]]]]:
        """Each player's categories, with their technologies."""
        research = defaultdict(list)
        for chart in self._keyed.player_techs:
            for category in chart.categories:
                research[chart.player].append((category.name, [tech.name for tech in category.techs]))
        return research

    @cached_property
    def settings(self) -> dict[str, Setting]:
        properties = surviving_properties(self.game.properties, self.engine)
        return {name: setting_of(each) for name, each in properties.items()}


def shown_to(displayed_for: str | None) -> list[str] | None:
    """The players who see a resource, or None for everyone."""
    if not displayed_for:
        return None
    return [] if displayed_for.upper() == "NONE" else fields_of(displayed_for)


def _pair(first: str, second: str) -> tuple[str, str]:
    return (first, second) if first <= second else (second, first)


def _added_up(holdings: Iterable[Holding]) -> dict[tuple[str, str], int]:
    sums: Counter[tuple[str, str]] = Counter()
    for holding in holdings:
        sums[holding.player, holding.name] += holding.quantity
    return {key: amount for key, amount in sums.items() if amount}
