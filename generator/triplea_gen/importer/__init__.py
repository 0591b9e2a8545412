"""Say a game in the variant language: in plain words wherever they lower to exactly the same, and raw elsewhere."""

from dataclasses import dataclass, replace

from triplea_gen.compiler import lower
from triplea_gen.compiler.rules import KEPT_OBJECTIVE as KEPT_OBJECTIVE
from triplea_gen.describe.compare import Difference, compare_games
from triplea_gen.diagnostics import limits
from triplea_gen.diagnostics.findings import Failed, Findings
from triplea_gen.formats.xmlread.authored import Authored
from triplea_gen.game.engines import Engine
from triplea_gen.game.loaded.comparable import held_options
from triplea_gen.game.loaded.survivors import AttachmentKey, surviving_attachments, with_technology_keys
from triplea_gen.game.model import Attachment, Game
from triplea_gen.game.texts import Texts
from triplea_gen.importer import settings, triggers, world
from triplea_gen.importer.actions import actions
from triplea_gen.importer.comments import add_comments
from triplea_gen.importer.conditions import Conditions
from triplea_gen.importer.loops import Loops
from triplea_gen.importer.prices import LiftedPrices
from triplea_gen.importer.sets import Sets
from triplea_gen.importer.stock import Plain, Stock, without_empty
from triplea_gen.importer.turns import LiftedTurns
from triplea_gen.language.inherit import inherit
from triplea_gen.language.scope import make_scope
from triplea_gen.language.sources import Level
from triplea_gen.language.spec.variant import FORMAT
from triplea_gen.language.tree.nodes import Table, Text, from_plain, table_in


@dataclass(frozen=True, slots=True)
class Lifted:
    tree: Table  # As one file of a variant, with positions in the XML.
    attachments: int
    raw: list[Attachment]  # Those that the plain language could not say.
    lost: list[Difference]  # Where even raw words fall short, such as units of a misspelt owner.


def lift(
    game: Game, texts: Texts, notes_html: str, engine: Engine, source_map: str | None, authored: Authored | None = None
) -> Lifted:
    """Propose plain words for everything, lower them once, and fall back to raw for each attachment that differs.

    `authored` asks for YAML to keep: sets, loops, comments and plain actions. A game that is only extended goes
    without, because variants name its attachments by the sections that they have always stood in.
    """
    _refuse_past_limits(game)
    if (in_game_file := game.setting("notes")) and in_game_file.split() == notes_html.split():
        notes_html = in_game_file
    stock = Stock(with_technology_keys(game), engine)
    sets = Sets(game, authored or Authored())
    loops = Loops(stock, authored or Authored(), sets)
    header, sections = _header(game, engine, source_map), _sections(stock, notes_html, bool(authored))
    lowered = _lowered(game, header | sections)
    if differing := _differing(stock, lowered):
        stock.reject(differing)
        sections = _sections(stock, notes_html, bool(authored))
    if authored and authored.variables:
        loops.fold(sections)
        sections = {
            name: sets.named_in(section, name)
            for name, section in sections.items()
            if section or name == "technologies"
        }
        sections |= {name: entries | sections.get(name, {}) for name, entries in sets.sections().items()}
    sections |= without_empty({"texts": settings.texts(game.name, texts, notes_html)})
    raw = [each for key, each in stock.attachments.items() if key not in stock.taken or key in stock.taken_raw]
    lost = compare_games(_world_of(game), _world_of(lowered)) if lowered else []
    tree = table_in(from_plain(header | sections, game.at))
    add_comments(tree, authored.comments if authored else [])
    return Lifted(tree, len(stock.attachments), raw, lost)


def _refuse_past_limits(game: Game) -> None:
    """No build would take the variant of such a game, and it is slow to make."""
    findings = Findings()
    for kind, declared in (("territory", game.territories), ("player", game.players), ("unit", game.units)):
        findings.spend(limits.DECLARED[kind], len(declared), game.at)
    findings.spend(limits.EFFECTS, len(game.placements), game.at)
    for attachment in game.attachments:
        values = 3 + sum(2 + each.text.count(":") for each in attachment.options)
        findings.spend(limits.VALUES, values, attachment.at)


def _header(game: Game, engine: Engine, source_map: str | None) -> Plain:
    header = {
        "format": FORMAT,
        "name": Text(game.name or "Unnamed game", game.at),
        "version": game.version,
        "engine": engine,
        "exact": True,
        "minimum_engine": game.minimum_engine,
        "dice": None if game.dice_sides == 6 else game.dice_sides,
        "art": without_empty({"source": source_map}),
    }
    return without_empty(header)


def _sections(stock: Stock, notes_html: str, with_actions: bool) -> Plain:
    prices, turns, conditions = LiftedPrices(stock.game), LiftedTurns(stock.game), Conditions(stock)
    capitals: dict[str, list[Text]] = {}
    options = settings.options(stock, notes_html)
    sections = {
        **world.board(stock, capitals),
        **world.players(stock, capitals, prices.of_player),
        "relationships": world.relationships(stock),
        **world.units(stock, prices.of_unit),
        **prices.sections,
        "setup": world.setup(stock),
        "turns": turns.section(),
        "victory": settings.victory(stock, options),
        "options": options,
        "conditions": conditions.named(),
        "objectives": conditions.objectives(),
        "rules": triggers.rules(stock, conditions, turns),
        **(actions(stock, conditions) if with_actions else {}),
    }
    return without_empty(sections) | world.technology(stock) | without_empty({"attachments": stock.raw_sections()})


def _lowered(game: Game, proposal: Plain) -> Game | None:
    """The game of the plain sections alone. None if they are past one of the compiler's limits."""
    tree = table_in(from_plain({**proposal, "id": "trial", "attachments": {}}, game.at))
    try:
        # An entry with a fault is left out of the game, so the findings need not be read.
        return lower(make_scope(inherit([Level([tree])], Findings()))).game
    except Failed:
        return None


def _differing(stock: Stock, lowered: Game | None) -> set[AttachmentKey]:
    """The attachments that were said plainly, and that do not come back as they were."""
    if lowered is None:
        return {key for key in stock.taken if key.type == "player"}
    back = surviving_attachments(lowered.attachments, stock.engine)
    return {
        key
        for key in stock.taken - stock.taken_raw
        if key not in back
        or held_options(back[key], in_order=True) != held_options(stock.attachments[key], in_order=True)
    }


def _world_of(game: Game) -> Game:
    """Without the parts that are proved one by one, or that only a build fills in."""
    return replace(game, name="", attachments=[], properties=[each for each in game.properties if each.name != "notes"])
