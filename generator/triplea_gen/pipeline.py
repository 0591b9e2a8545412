"""One way through: files, positioned trees, a merged variant, a game, and its checks."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from triplea_gen import checks
from triplea_gen.findings import Effect, Failed, Finding, Findings, Position, UsageError
from triplea_gen.game.compiled import CompiledGame, Rulebook
from triplea_gen.language.inherit import Merged, inherit
from triplea_gen.language.scope import make_scope
from triplea_gen.language.shapes import choice_hint, key_form
from triplea_gen.language.sources import Level, read_chain, shipped_variants, variant_file
from triplea_gen.lower import lower
from triplea_gen.lower.identity import id_from
from triplea_gen.tree.nodes import Table, Text

if TYPE_CHECKING:
    from triplea_gen.maps import GameFile

_YAML = (".yaml", ".yml")


def find_variants(arguments: Iterable[str | Path]) -> list[Path]:
    """The variant files that these name: files, variants' folders, folders of variants, or shipped variants."""
    found: dict[Path, Path] = {}
    for argument in arguments:
        for file in _variants_in(str(argument)):
            found.setdefault(file.resolve(), file)
    return list(found.values())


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
        loose = [file.name for file in inside if file.suffix.lower() in _YAML]
        advice = f"Name the file itself, such as {path / loose[0]}." if loose else "Start one with `triplea-gen new`."
        raise UsageError(f"there is no variant.yaml in {path}, or in a folder inside it. {advice}")
    raise UsageError(
        f"there is no file, folder or shipped variant '{argument}'; {choice_hint(argument, list(shipped))}"
    )


def merge_variant(path: Path, findings: Findings) -> tuple[Merged, list[Path], list[Finding]]:
    """A variant after inheritance, the files that were read, and what its base game's own checks found."""
    chain = read_chain(variant_file(path) or path, findings)
    base_findings: list[Finding] = []
    if chain.base_game is not None:
        level, base_findings = _lifted(chain.base_game, findings)
        chain.levels.insert(0, level)
    sources = [file for level in reversed(chain.levels) for file in level.paths]
    return inherit(chain.levels, findings), sources, base_findings


def compile_variant(path: Path) -> CompiledGame:
    """The checked game of one variant. Raises `Failed` with every error."""
    findings = Findings()
    try:
        merged, sources, base_findings = merge_variant(path, findings)
        compiled = lower(make_scope(merged))
    except RecursionError:
        at = Position(str(path))
        findings.invalid(at, "limit", "conditions, effects or regions are nested too deeply", "flatten the deepest")
        raise Failed(findings) from None
    findings.stop_on_errors()
    checked = Findings(compiled.engine)
    checks.check_for_engines(compiled.game, checked, compiled.texts)
    findings.extend(checks.unsilenced(_without_inherited(checked, merged, base_findings)))
    findings.stop_on_errors()
    compiled.sources, compiled.warnings = sources, list(findings)
    return compiled


def compile_trees(files: Sequence[Table]) -> CompiledGame:
    """The game of one variant that is in memory, unchecked. Raises `Failed` if it cannot be lowered."""
    findings = Findings()
    compiled = lower(make_scope(inherit([Level(list(files))], findings)))
    findings.stop_on_errors()
    return compiled


def _without_inherited(found: Iterable[Finding], merged: Merged, base_findings: list[Finding]) -> list[Finding]:
    """A base's warnings are not the variant's, and a crash that an imported or extended game had is only a warning."""
    own_level = max(level for level, _ in merged.files.values())
    known = {(finding.code, finding.message) for finding in base_findings}
    kept = []
    for finding in found:
        is_old = merged.is_exact(finding.at) and (not base_findings or (finding.code, finding.message) in known)
        if finding.effect is Effect.CRASH and merged.exact_level >= 0 and is_old:
            kept.append(replace(finding, inherited=True))
        elif finding.severity == "error" or merged.rank(finding.at)[0] == own_level:
            kept.append(finding)
    return kept


def _game_file(name: str) -> "GameFile":
    from triplea_gen import maps

    return maps.installed_game(name) if name.startswith("installed:") else maps.game_file(Path(name))


def _read_game_file(file: "GameFile") -> CompiledGame:
    """Raises `Failed` if no engine loads it."""
    from triplea_gen.xmlread import read_game

    content = file.read()
    engine = checks.oldest_engine(content)
    findings = Findings(engine or "current")
    game = read_game(content, findings, file.label)
    if game is None:
        raise Failed(findings)
    texts, notes = file.texts(game)
    checks.check_for_engines(game, findings, texts)
    if engine is None:
        raise Failed(finding for finding in findings if finding.severity == "error")
    game_id = id_from(game.name) or "game"
    map_name = game.setting("mapName") or file.map_name or game_id
    compiled = CompiledGame(game_id, map_name, game.version, engine, game, texts, Rulebook(authored_html=notes))
    compiled.art.source, compiled.warnings = file.map_name or game.setting("mapName"), list(findings)
    compiled.sources = [Path(file.label)] if Path(file.label).is_file() else []
    return compiled


def _lifted(base: Text, findings: Findings) -> tuple[Level, list[Finding]]:
    from triplea_gen.lift import lift_game

    try:
        compiled = _read_game_file(_game_file(base))
    except UsageError as error:
        findings.invalid(base.at, "missing-file", str(error), "install that map, or extend the path of its game file")
        raise Failed(findings) from None
    except Failed as failure:
        findings.invalid(base.at, "bad-base", "TripleA would not load this base", "mend the faults found in it")
        raise Failed([*failure.findings, *findings]) from None
    tree = lift_game(
        compiled.game, compiled.texts, compiled.rulebook.authored_html, compiled.engine, compiled.art.source
    )
    return Level([tree], compiled.sources), compiled.warnings


def open_game(argument: str | Path) -> CompiledGame:
    """One game: a variant, a shipped variant's name, a game XML, or installed:<map>/<game>."""
    name = str(argument)
    if name.startswith("installed:") or name.lower().endswith(".xml"):
        if not name.startswith("installed:") and not Path(name).is_file():
            raise UsageError(f"there is no file {name}. Check the path.")
        return _read_game_file(_game_file(name))
    variants = find_variants([name])
    if len(variants) > 1:
        raise UsageError(f"{name} holds {len(variants)} variants. Name one of them, such as {variants[0].parent}.")
    return compile_variant(variants[0])
