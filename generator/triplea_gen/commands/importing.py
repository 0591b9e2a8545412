"""Any game as a variant's files, split by subject."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from triplea_gen.describe.compare import Difference, compare
from triplea_gen.diagnostics.findings import Failed, Findings
from triplea_gen.formats.xmlread.authored import Authored, read_authored
from triplea_gen.game.compiled import CompiledGame
from triplea_gen.importer import Lifted, lift
from triplea_gen.importer.yaml_text import yaml_text
from triplea_gen.language.tree.load import parse_yaml
from triplea_gen.language.tree.nodes import Table, from_plain, table_in
from triplea_gen.pipeline import check_compiled, compile_trees, crashes_by_code
from triplea_gen.system.file_names import id_from, is_file_name

ABOUT = "An imported game. With `exact`, a build adds nothing to what these files say."
# Each file, what it says of itself, and its sections.
_SUBJECTS = {
    "sets.yaml": ("Named sets, for rules and `for_each`.", ("regions", "teams", "unit_groups", "lists")),
    "board.yaml": ("Territories, borders and canals.", ("terrain", "territories", "borders", "canals")),
    "players.yaml": ("Players, their money, and how they stand.", ("resources", "players", "relationships")),
    "units.yaml": ("Unit types. `options` are the engine's own.", ("units", "supports")),
    "prices.yaml": (
        "Who can buy what. A unit's own price is its `cost`.",
        ("price_lists", "offers", "repair_lists", "repairs"),
    ),
    "technology.yaml": ("Technologies, and who can research them.", ("technologies", "research")),
    "setup.yaml": ("The units on the board at the start.", ("setup",)),
    "turns.yaml": ("The turn order, and the steps of each turn.", ("turns",)),
    "options.yaml": ("The engine's game options.", ("options",)),
    "objectives.yaml": ("National objectives. Their words are among the map's texts.", ("objectives",)),
    "rules.yaml": ("Ways to win, conditions, and the rules that they set off.", ("victory", "conditions", "rules")),
    "actions.yaml": ("What players may choose. Their words are among the map's texts.", ("politics", "actions")),
    "raw.yaml": (
        "Attachments that the plain language cannot say exactly, in the engine's own words.",
        ("attachments",),
    ),
    "texts.yaml": ("The entries of the map's text files, as HTML.", ()),
    "notes.yaml": ("The game notes, as their author wrote them.", ()),
}
_IN_SUBJECT_FILES = {"texts", *(section for _, sections in _SUBJECTS.values() for section in sections)}


@dataclass(frozen=True, slots=True)
class Imported:
    files: dict[str, bytes]  # variant.yaml first.
    attachments: int
    raw_attachments: int
    built: CompiledGame  # What these files give.
    differences: list[Difference]  # From the original to that. Empty, unless the language falls short.
    comments: int = 0
    written_out: bool = False  # The author's variables and loops could not be kept.


def import_game(original: CompiledGame, file_name: str = "", xml: bytes | None = None) -> Imported:
    """`file_name` is the name of the game's XML, for a game whose own name cannot be made into an id."""
    xml = xml or (original.sources[0].read_bytes() if original.sources else None)
    authored = read_authored(xml, original.game.at.file) if xml else Authored()
    if not authored.variables:
        return _imported(original, file_name, authored)
    try:
        kept = _imported(original, file_name, authored)
    except Failed:
        kept = None
    if kept and not kept.differences:
        return kept
    plain = replace(_imported(original, file_name, Authored(comments=authored.comments)), written_out=True)
    return kept if kept and len(kept.differences) <= len(plain.differences) else plain


def lifted_as_written(original: CompiledGame, authored: Authored) -> Lifted:
    notes = original.rulebook.authored_html
    return lift(original.game, original.texts, notes, original.engine, original.art.source, authored)


def _imported(original: CompiledGame, file_name: str, authored: Authored) -> Imported:
    lifted = lifted_as_written(original, authored)
    own, sections = apart(lifted.tree)
    files = subject_files(sections)
    ids = (id_from(original.game.name), id_from(Path(file_name).stem), "game")
    game_id = next(each for each in ids if each and is_file_name(each))
    header = header_of(own, game_id, original.map_name, [f"./{name}" for name in files])
    built = built_from(header, files)
    if faults := crashes_by_code(check_compiled(built)):
        header["imported_faults"] = dict(faults)
    files = {"variant.yaml": yaml_file(ABOUT, header)} | files
    return Imported(
        files,
        lifted.attachments,
        len(lifted.raw),
        built,
        compare(original, built, by_name=True),
        len(authored.comments),
    )


def apart(tree: Table) -> tuple[Table, Table]:
    """What stands in variant.yaml itself, and what goes to the files of its subjects."""
    own = Table((key, value) for key, value in tree.items() if key not in _IN_SUBJECT_FILES)
    return own, Table((key, value) for key, value in tree.items() if key in _IN_SUBJECT_FILES)


def header_of(own: Table, game_id: str, map_name: str, includes: Iterable[str]) -> dict[str, object]:
    first: dict[str, object] = {key: value for key, value in own.items() if key in ("format", "name")}
    first |= {"id": game_id} | ({"map": map_name} if is_file_name(map_name) else {})
    return first | own | {"include": list(includes)}


def subject_files(sections: Table) -> dict[str, bytes]:
    parts: dict[str, dict[str, object]] = {
        name: {key: value for key, value in sections.items() if key in wanted}
        for name, (_, wanted) in _SUBJECTS.items()
    }
    texts = dict(table_in(sections, "texts"))
    notes = {"notes": texts.pop("notes")} if "notes" in texts else {}
    parts |= {"texts.yaml": {"texts": texts} if texts else {}, "notes.yaml": {"texts": notes} if notes else {}}
    return {name: yaml_file(_SUBJECTS[name][0], part) for name, part in parts.items() if part}


def yaml_file(about: str, sections: object) -> bytes:
    return f"# {about}\n\n{yaml_text(table_in(from_plain(sections)))}".encode()


def built_from(header: Mapping[str, object], included: Mapping[str, bytes]) -> CompiledGame:
    """The game that these very bytes give. Raises `Failed` with faults at the files' bare names."""
    findings = Findings()
    files = {**included, "variant.yaml": yaml_file(ABOUT, header)}
    trees = [table_in(parse_yaml(data.decode(), name, findings)) for name, data in files.items()]
    findings.stop_on_errors()
    return compile_trees(trees)
