"""Any game as a variant's files, split by subject."""

from dataclasses import dataclass
from pathlib import Path

from triplea_gen.describe.compare import Difference, compare
from triplea_gen.diagnostics.findings import Findings
from triplea_gen.game.compiled import CompiledGame
from triplea_gen.importer import lift
from triplea_gen.importer.yaml_text import yaml_text
from triplea_gen.language.tree.load import parse_yaml
from triplea_gen.language.tree.nodes import from_plain, table_in
from triplea_gen.pipeline import check_compiled, compile_trees, crashes_by_code
from triplea_gen.system.file_names import id_from, is_file_name

# Each file, what it says of itself, and its sections.
_SUBJECTS = {
    "board.yaml": ("Territories, borders and canals.", ("terrain", "territories", "borders", "canals")),
    "players.yaml": ("Players, their money, and how they stand.", ("resources", "players", "teams", "relationships")),
    "units.yaml": ("Unit types. `options` are the engine's own.", ("units", "supports")),
    "prices.yaml": (
        "Who can buy what. A unit's own price is its `cost`.",
        ("price_lists", "offers", "repair_lists", "repairs"),
    ),
    "technology.yaml": ("Technologies, and who can research them.", ("technologies", "research")),
    "setup.yaml": ("The units on the board at the start.", ("setup",)),
    "turns.yaml": ("The turn order, and the steps of each turn.", ("turns",)),
    "options.yaml": ("The engine's game options.", ("options",)),
    "objectives.yaml": ("National objectives. Their words are in texts.yaml.", ("objectives",)),
    "rules.yaml": ("Ways to win, conditions, and the rules that they set off.", ("victory", "conditions", "rules")),
    "raw.yaml": (
        "Attachments that the plain language cannot say exactly, in the engine's own words.",
        ("attachments",),
    ),
    "texts.yaml": ("The entries of the map's text files, as HTML.", ("texts",)),
    "notes.yaml": ("The game notes, as their author wrote them.", ("texts",)),
}


@dataclass(frozen=True, slots=True)
class Imported:
    files: dict[str, bytes]  # variant.yaml first.
    attachments: int
    raw_attachments: int
    built: CompiledGame  # What these files give.
    differences: list[Difference]  # From the original to that. Empty, unless the language falls short.


def import_game(original: CompiledGame, file_name: str = "") -> Imported:
    """`file_name` is the name of the game's XML, for a game whose own name cannot be made into an id."""
    game = original.game
    lifted = lift(game, original.texts, original.rulebook.authored_html, original.engine, original.art.source)
    sections = dict(lifted.tree)
    texts = dict(table_in(sections.pop("texts", None)))
    notes = {"notes": texts.pop("notes")} if "notes" in texts else {}
    parts: dict[str, dict[str, object]] = {
        name: {section: sections.pop(section) for section in wanted if section in sections}
        for name, (_, wanted) in _SUBJECTS.items()
    }
    parts |= {"texts.yaml": {"texts": texts} if texts else {}, "notes.yaml": {"texts": notes} if notes else {}}
    files = {name: _file(_SUBJECTS[name][0], part) for name, part in parts.items() if part}
    ids = (id_from(game.name), id_from(Path(file_name).stem), "game")
    game_id = next(each for each in ids if each and is_file_name(each))
    header: dict[str, object] = {"format": sections.pop("format"), "name": sections.pop("name"), "id": game_id}
    header |= {"map": original.map_name} if is_file_name(original.map_name) else {}
    about = "An imported game. With `exact`, a build adds nothing to what these files say."
    header |= {**sections, "include": [f"./{name}" for name in files]}
    built = _built({"variant.yaml": _file(about, header)} | files)
    if faults := crashes_by_code(check_compiled(built)):
        header["imported_faults"] = dict(faults)
    files = {"variant.yaml": _file(about, header)} | files
    return Imported(files, lifted.attachments, len(lifted.raw), built, compare(original, built))


def _file(about: str, sections: object) -> bytes:
    return f"# {about}\n\n{yaml_text(table_in(from_plain(sections)))}".encode()


def _built(files: dict[str, bytes]) -> CompiledGame:
    """The game that these very bytes give. Raises `Failed` with faults at the files' bare names."""
    findings = Findings()
    own, *included = (table_in(parse_yaml(data.decode(), name, findings)) for name, data in files.items())
    findings.stop_on_errors()
    return compile_trees([*included, own])
