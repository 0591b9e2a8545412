"""What today's engine holds once it has read a game: repeats resolved, and no order or spelling that it ignores."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from triplea_gen.game import vocabulary
from triplea_gen.game.engines import NEWEST, Engine, traits
from triplea_gen.game.model import Attachment, BuyingRule, Frontier, Game, Holding, Property, Step, TechCategory
from triplea_gen.game.values import NOBODY, whole_number
from triplea_gen.game.vocabulary.built_in import technologies

_REFERRING_OPTIONS = ("conditions", "trigger", "activatetrigger")


class Piece(NamedTuple):
    unit: str
    hits: int = 0
    damage: int = 0


class Price(NamedTuple):
    costs: dict[str, int]
    results: dict[str, int]


class AttachmentKey(NamedTuple):
    type: str
    holder: str
    name: str
    replaced: int = 0  # Above 0 for one that a namesake replaced, but that lives on in whatever named it before.


class HeldStep(NamedTuple):
    player: str | None
    delegate: str
    runs: int | None
    display: str | None
    properties: dict[str, str]


class Setting(NamedTuple):
    value: str
    editable: bool
    minimum: int | None = None
    maximum: int | None = None


class Market(NamedTuple):
    """Buying, or repairing."""

    prices: dict[str, Price]
    lists: dict[str, list[str]]
    list_of: dict[str, str]


class Held:
    def __init__(self, game: Game) -> None:
        self.game = game = with_technology_keys(game)
        self.water = {territory.name: territory.water for territory in game.territories}
        self.borders = dict.fromkeys(_pair(border.first, border.second) for border in game.connections)
        self.owners = {owner.territory: owner.player for owner in game.owners}
        self.owners = {territory: player for territory, player in self.owners.items() if player != NOBODY}
        self.players = {player.name: player for player in game.players}
        self.sides: dict[str, set[str]] = defaultdict(set)
        for member in game.alliances:
            self.sides[member.player].add(member.alliance)
        self.relationships = {
            _pair(each.first, each.second): (each.type, each.round_value)
            for each in game.relationships
            if each.first != each.second
        }
        self.resources = {resource.name: _shown_to(resource.displayed_for) for resource in game.resources}
        self.units = dict.fromkeys(unit.name for unit in game.units)
        self.relationship_types = dict.fromkeys(each.name for each in game.relationship_types)
        self.territory_effects = dict.fromkeys(each.name for each in game.territory_effects)
        self.stacks: dict[tuple[str, str], Counter[Piece]] = defaultdict(Counter)
        for placed in game.placements:
            if placed.quantity > 0:
                piece = Piece(placed.unit, placed.hits_taken, placed.unit_damage)
                self.stacks[placed.territory, placed.owner or NOBODY][piece] += placed.quantity
        self.in_hand = _added_up(each for each in game.held_units if each.quantity > 0)
        self.money = _added_up(game.given_resources)
        self.delegates = {
            each.name: (each.java_class.rpartition(".")[2], each.display or each.name) for each in game.delegates
        }
        self.steps = held_steps(game.steps)
        self.buying = Market(
            _prices(game.production_rules),
            _lists(game.production_frontiers),
            {each.player: each.frontier for each in game.player_production},
        )
        self.repairing = Market(
            _prices(game.repair_rules),
            _lists(game.repair_frontiers),
            {each.player: each.frontier for each in game.player_repair},
        )
        self.has_built_in_technologies = not (game.declares_technology or game.technologies or game.player_techs)
        self.technologies = {each.name: each.tech for each in game.technologies}
        self.research: dict[str, list[tuple[str, list[str]]]] = defaultdict(list)
        for chart in game.player_techs:
            for category in chart.categories:
                self.research[chart.player].append((category.name, [tech.name for tech in category.techs]))
        self.attachments = surviving_attachments(game.attachments)
        self.settings = {name: _setting(each) for name, each in surviving_properties(game.properties).items()}


def with_technology_keys(game: Game) -> Game:
    """The game with `jetPower` wherever it says "Jet Power" of a built-in technology: the engine takes either."""
    own = {each.name for each in game.technologies}
    keys = {each.name: key for key, each in technologies().items() if each.name not in own}

    def category(written: TechCategory) -> TechCategory:
        return replace(written, techs=[replace(each, name=keys.get(each.name, each.name)) for each in written.techs])

    return replace(
        game,
        player_techs=[replace(each, categories=list(map(category, each.categories))) for each in game.player_techs],
        attachments=[
            replace(each, attach_to=keys.get(each.attach_to, each.attach_to)) if each.type == "technology" else each
            for each in game.attachments
        ],
    )


def surviving_attachments(
    attachments: Iterable[Attachment], engine: Engine = NEWEST
) -> dict[AttachmentKey, Attachment]:
    """In file order, without those that a later one of the same name replaces before anything has named them."""
    written: dict[int, tuple[AttachmentKey, Attachment]] = {}
    place_of: dict[AttachmentKey, int] = {}
    last_named: dict[str, int] = {}
    replaced: Counter[AttachmentKey] = Counter()
    renames = traits(engine).renames_old_spellings
    for place, attachment in enumerate(attachments):
        name = attachment.name.replace("ttatchment", "ttachment") if renames else attachment.name
        key = AttachmentKey(attachment.type, attachment.attach_to, name)
        if (earlier := place_of.get(key)) is not None:
            if last_named.get(key.name, -1) > earlier:
                replaced[key] += 1
                written[earlier] = key._replace(replaced=replaced[key]), written[earlier][1]
            else:
                del written[earlier]
        place_of[key], written[place] = place, (key, attachment)
        last_named.update(dict.fromkeys(named_attachments(attachment), place))
    return dict(written.values())


def named_attachments(attachment: Attachment) -> list[str]:
    """The conditions and triggers that the engine looks up as it reads this one."""
    options = attachment.options if attachment.type == "player" else ()
    return [name for each in options if each.name.lower() in _REFERRING_OPTIONS for name in each.text.split(":")]


def surviving_properties(properties: Iterable[Property], engine: Engine = NEWEST) -> dict[str, Property]:
    """The last of each name, except that one which players can edit hides one which they cannot."""
    found: dict[str, Property] = {}
    for each in properties:
        name = vocabulary.canonical_property(each.name, engine)
        if each.editable or name not in found or not found[name].editable:
            found.pop(name, None)
            found[name] = each
    keeps_empty = traits(engine).keeps_empty_values
    return {name: each for name, each in found.items() if each.value or each.editable or keeps_empty}


def held_steps(steps: Iterable[Step]) -> dict[tuple[str, int], HeldStep]:
    """In order, by name and by how many of that name came before."""
    seen: Counter[str] = Counter()
    held = {}
    for step in steps:
        runs = step.max_run_count if step.max_run_count and step.max_run_count > 0 else None
        properties = {each.name: each.value for each in step.properties}
        held[step.name, seen[step.name]] = HeldStep(step.player, step.delegate, runs, step.display, properties)
        seen[step.name] += 1
    return held


def _setting(written: Property) -> Setting:
    value = written.value.strip(" \t\r\n") if written.name == "notes" else written.value
    number = None if value.startswith("+") else whole_number(value)
    if number is None:
        return Setting(value.lower() if value.lower() in ("true", "false") else value, written.editable)
    if not written.editable:
        return Setting(str(number), False)
    minimum, maximum = (
        None if bound in (-(2**31), 2**31 - 1) else bound for bound in (written.minimum, written.maximum)
    )
    return Setting(str(number), True, minimum, maximum)


def _pair(first: str, second: str) -> tuple[str, str]:
    return (first, second) if first <= second else (second, first)


def _shown_to(players: str | None) -> str:
    return (
        "everyone" if not players else "nobody" if players.upper() == "NONE" else ", ".join(sorted(players.split(":")))
    )


def _added_up(holdings: Iterable[Holding]) -> dict[tuple[str, str], int]:
    sums: Counter[tuple[str, str]] = Counter()
    for holding in holdings:
        sums[holding.player, holding.name] += holding.quantity
    return {key: amount for key, amount in sums.items() if amount}


def _prices(rules: Iterable[BuyingRule]) -> dict[str, Price]:
    return {
        rule.name: Price(*({each.name: each.quantity for each in amounts} for amounts in (rule.costs, rule.results)))
        for rule in rules
    }


def _lists(frontiers: Iterable[Frontier]) -> dict[str, list[str]]:
    return {frontier.name: [rule.name for rule in frontier.rules] for frontier in frontiers}
