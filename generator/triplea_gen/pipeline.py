"""One way through: files, positioned trees, a merged variant, a game, and its checks."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from triplea_gen import checks
from triplea_gen.compiler import lower
from triplea_gen.compiler.compiled import CompiledVariant
from triplea_gen.diagnostics.findings import ENGINES, Engine, Failed, Finding, Findings, Impact, Position, UsageError
from triplea_gen.diagnostics.suggest import choice_hint
from triplea_gen.game.compiled import CompiledGame, Rulebook
from triplea_gen.game.model import Game
from triplea_gen.language.base_steps import note_base_steps
from triplea_gen.language.inherit import Merged, inherit
from triplea_gen.language.scope import make_scope
from triplea_gen.language.shapes import key_form
from triplea_gen.language.sources import Level, read_chain, shipped_variants
from triplea_gen.language.tree.nodes import Table, Text
from triplea_gen.system.file_names import id_from, is_yaml, variant_file

if TYPE_CHECKING:
    from triplea_gen.formats.maps import GameFile


def find_variants(arguments: Iterable[str | Path]) -> list[Path]:
    """The variant files that these name: files, variants' folders, folders of variants, or shipped variants."""
    found: dict[Path, Path] = {}
    for argument in arguments:
        for file in _variants_in(str(argument)):
            found.setdefault(file.resolve(), file)
    return list(found.values())


def one_variant(argument: str) -> Path:
    variants = find_variants([argument])
    if len(variants) > 1:
        raise UsageError(f"{argument} holds {len(variants)} variants. Name one of them, such as {variants[0].parent}.")
    return variants[0]


def _variants_in(argument: str) -> list[Path]:
    path = Path(argument)
    if path.is_file() and path.suffix.lower() == ".xml":
        raise UsageError(f"{path} is a game file, not a variant. Start one from it: triplea-gen new NAME --from {path}")
    if file := variant_file(path):
        return [file]
    inside = sorted(path.iterdir()) if path.is_dir() else []
    if files := [file for folder in inside if folder.is_dir() and (file := variant_file(folder))]:
        return files
    shipped = shipped_variants()
    if names := [name for name in shipped if key_form(name) == key_form(argument)]:
        return [shipped[names[0]]]
    if path.is_dir():
        loose = [file.name for file in inside if is_yaml(file)]
        advice = f"Name the file itself, such as {path / loose[0]}." if loose else "Start one with `triplea-gen new`."
        raise UsageError(f"there is no variant.yaml in {path}, or in a folder inside it. {advice}")
    raise UsageError(
        f"there is no file, folder or shipped variant '{argument}'; {choice_hint(argument, list(shipped))}"
    )


def merge_variant(path: Path, findings: Findings) -> tuple[Merged, list[Path], list[Finding] | None]:
    """A variant after inheritance, the files that were read, and what was found in the game XML under it, if any."""
    chain = read_chain(variant_file(path) or path, findings)
    base_findings = None
    if chain.base_game is not None:
        level, base_findings = _lifted(chain.base_game, findings)
        chain.levels.insert(0, level)
    sources = [file for level in reversed(chain.levels) for file in level.paths]
    merged = inherit(chain.levels, findings)
    note_base_steps(merged, chain.levels)
    return merged, sources, base_findings


def compile_variant(path: Path) -> CompiledVariant:
    """The checked game of one variant. Raises `Failed` with every error."""
    findings = Findings()
    try:
        merged, sources, base_findings = merge_variant(path, findings)
        scope = make_scope(merged)
        compiled = lower(scope)
    except RecursionError:
        at = Position(str(path))
        findings.invalid(at, "limit", "conditions, effects or regions are nested too deeply", "flatten the deepest")
        raise Failed(findings) from None
    findings.stop_on_errors()
    old_faults = scope.variant.imported_faults if base_findings is None else crashes_by_code(base_findings)
    findings.extend(checks.unsilenced(_without_inherited(check_compiled(compiled), merged, old_faults)))
    findings.stop_on_errors()
    compiled.sources, compiled.warnings = sources, list(findings)
    return compiled


def compile_trees(files: Sequence[Table]) -> CompiledGame:
    """The game of one variant that is in memory, unchecked. Raises `Failed` if it cannot be lowered."""
    findings = Findings()
    compiled = lower(make_scope(inherit([Level(list(files))], findings)))
    findings.stop_on_errors()
    return compiled


def check_compiled(compiled: CompiledGame) -> list[Finding]:
    findings = Findings(compiled.engine)
    checks.check_for_engines(compiled.game, findings, compiled.texts)
    return list(findings)


def crashes_by_code(findings: Iterable[Finding]) -> Counter[str]:
    return Counter(finding.code for finding in findings if finding.effect is Impact.CRASH)


def _without_inherited(found: list[Finding], merged: Merged, old_faults: Mapping[Any, int]) -> list[Finding]:
    """A base's warnings are not the variant's, and a crash that an imported or extended game had is only a warning."""
    own_level = max(level for level, _ in merged.files.values())
    in_old_files = crashes_by_code(finding for finding in found if merged.is_exact(finding.at))
    kept = []
    for finding in found:
        is_no_worse = in_old_files[finding.code] <= old_faults.get(finding.code, 0)
        if finding.effect is Impact.CRASH and merged.is_exact(finding.at) and is_no_worse:
            kept.append(replace(finding, inherited=True))
        elif finding.severity == "error" or merged.rank(finding.at)[0] == own_level:
            kept.append(finding)
    return kept


def _game_file(name: str) -> "GameFile":
    from triplea_gen.formats import maps

    return maps.installed_game(name) if name.startswith("installed:") else maps.game_file(Path(name))


def _read_game_file(file: "GameFile", engines: Sequence[Engine] = ENGINES) -> CompiledGame:
    """As the oldest of these engines reads it, of those from which on every one loads it. Raises `Failed` if none."""
    from triplea_gen.formats.xmlread import read_game

    content = file.read()
    loaded: tuple[Engine, Game] | None = None
    found = Findings()
    for engine in reversed(engines):
        findings = Findings(engine)
        if game := read_game(content, findings, file.label):
            checks.check_game(game, findings)
        if game is None or any(finding.effect in (Impact.REFUSED, Impact.INVALID) for finding in findings):
            if loaded is None:
                raise Failed(finding for finding in findings if finding.severity == "error")
            break
        loaded = engine, game
        found.extend(findings)
    assert loaded
    engine, game = loaded
    texts, notes = file.texts(game)
    game_id = id_from(game.name) or "game"
    map_name = game.setting("mapName") or file.map_name or game_id
    compiled = CompiledGame(game_id, map_name, game.version, engine, game, texts, Rulebook(authored_html=notes))
    compiled.art.source, compiled.warnings = file.map_name or game.setting("mapName"), list(found)
    compiled.sources = [Path(file.label)] if Path(file.label).is_file() else []
    return compiled


def _lifted(base: Text, findings: Findings) -> tuple[Level, list[Finding]]:
    from triplea_gen.importer import lift

    try:
        compiled = _read_game_file(_game_file(base))
    except UsageError as error:
        findings.invalid(base.at, "missing-file", str(error), "install that map, or extend the path of its game file")
        raise Failed(findings) from None
    except Failed as failure:
        findings.invalid(base.at, "bad-base", "TripleA would not load this base", "mend the faults found in it")
        raise Failed([*failure.findings, *findings]) from None
    lifted = lift(compiled.game, compiled.texts, compiled.rulebook.authored_html, compiled.engine, compiled.art.source)
    for lost in lifted.lost:
        message = f"part of this base cannot be carried over: {lost.message}"
        findings.add(base.at, "bad-base", Impact.IGNORED, message, "see what `triplea-gen check` finds in the base")
    return Level([lifted.tree], compiled.sources), compiled.warnings


def open_game(argument: str | Path, engines: Sequence[Engine] = ENGINES) -> CompiledGame:
    """One game: a variant, a shipped variant's name, a game XML, or installed:<map>/<game>.

    A game XML is read for the oldest of `engines` that it suits.
    """
    name = str(argument)
    if name.startswith("installed:") or name.lower().endswith(".xml"):
        if not name.startswith("installed:") and not Path(name).is_file():
            raise UsageError(f"there is no file {name}. Check the path.")
        return _read_game_file(_game_file(name), engines)
    return compile_variant(one_variant(name))
