"""Say a game in the variant language: in plain words wherever they lower to exactly the same, and raw elsewhere."""

from dataclasses import dataclass

from triplea_gen.compare.held import AttachmentKey, surviving_attachments
from triplea_gen.compare.options import held_options
from triplea_gen.findings import Engine, Failed, Findings
from triplea_gen.game.compiled import Texts
from triplea_gen.game.model import Attachment, Game
from triplea_gen.language.inherit import inherit
from triplea_gen.language.scope import make_scope
from triplea_gen.language.sources import Level
from triplea_gen.language.spec.variant import FORMAT
from triplea_gen.lift import settings, triggers, world
from triplea_gen.lift.conditions import Conditions
from triplea_gen.lift.prices import Prices
from triplea_gen.lift.stock import Plain, Stock, without_empty
from triplea_gen.lift.turns import Turns
from triplea_gen.lower import lower
from triplea_gen.lower.rules import KEPT_OBJECTIVE
from triplea_gen.tree.nodes import Table, Text, from_plain, table_in


@dataclass(frozen=True, slots=True)
class Lifted:
    tree: Table  # As one file of a variant, with positions in the XML.
    attachments: int
    raw: list[Attachment]  # Those that the plain language could not say.


def lift_game(
    game: Game, texts: Texts, notes_html: str, engine: Engine = "1.9", source_map: str | None = None
) -> Table:
    """The tree of a game that `engine` loads."""
    return lift(game, texts, notes_html, engine, source_map).tree


def lift(game: Game, texts: Texts, notes_html: str, engine: Engine, source_map: str | None) -> Lifted:
    """Propose plain words for everything, lower them once, and fall back to raw for each attachment that differs."""
    stock = Stock(game, engine)
    if (in_game_file := game.setting("notes")) and in_game_file.split() == notes_html.split():
        notes_html = in_game_file
    header = {
        "format": FORMAT,
        "name": Text(game.name or "Unnamed game", game.at),
        "id": "trial",
        "version": game.version,
        "engine": engine,
        "exact": True,
        "minimum_engine": game.minimum_engine,
        "dice": None if game.dice_sides == 6 else game.dice_sides,
        "art": without_empty({"source": source_map}),
    }
    header = without_empty(header)
    sections = _sections(stock, notes_html, set())
    differing = _differing(stock, header | {name: part for name, part in sections.items() if name != "attachments"})
    objectives = {key for key in differing if key.name.startswith(KEPT_OBJECTIVE)}
    if differing:
        stock.not_plain, stock.taken = differing - objectives, set()
        sections = _sections(stock, notes_html, objectives)
    del header["id"]
    sections |= without_empty({"texts": settings.texts(game.name, texts, notes_html)})
    partly_raw = {
        AttachmentKey("player", player, name)
        for player, entries in sections.get("objectives", {}).items()
        for name, entry in entries.items()
        if "options" in entry
    }
    partly_raw |= {
        AttachmentKey("player", player, name)
        for player, entries in sections.get("victory", {}).get("triggers", {}).items()
        for name in entries
    }
    raw = [attachment for key, attachment in stock.attachments.items() if key not in stock.taken or key in partly_raw]
    return Lifted(table_in(from_plain(header | sections, game.at)), len(stock.attachments), raw)


def _sections(stock: Stock, notes_html: str, raw_objectives: set[AttachmentKey]) -> Plain:
    prices, turns, conditions = Prices(stock.game), Turns(stock.game), Conditions(stock)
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
        "objectives": conditions.objectives(raw_objectives),
        "rules": triggers.rules(stock, conditions, turns),
    }
    return without_empty(sections) | world.technology(stock) | without_empty({"attachments": stock.raw_sections()})


def _differing(stock: Stock, proposal: Plain) -> set[AttachmentKey]:
    """The attachments that were said plainly, and that do not come back as they were."""
    tree = table_in(from_plain(proposal, stock.game.at))
    try:
        # An entry with a fault is left out of the game, so the findings need not be read.
        lowered = surviving_attachments(lower(make_scope(inherit([Level([tree])], Findings()))).game.attachments)
    except Failed:  # Past a limit of the compiler's: only the world can still be plain.
        return {key for key in stock.taken if key.type == "player"}

    def comes_back(key: AttachmentKey) -> bool:
        return key in lowered and held_options(lowered[key], in_order=True) == held_options(
            stock.attachments[key], in_order=True
        )

    return {key for key in stock.taken if not comes_back(key)}
