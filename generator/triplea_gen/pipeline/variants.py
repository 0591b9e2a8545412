"""Compile a variant: files, positioned trees, a merged variant, a game, and its checks."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from triplea_gen import checks
from triplea_gen.compiler import lower
from triplea_gen.compiler.client import fit_to_client
from triplea_gen.compiler.compiled import CompiledVariant
from triplea_gen.compiler.rulebook import finish_rulebook
from triplea_gen.describe.client_texts import write_client_texts
from triplea_gen.diagnostics.findings import Failed, Finding, Findings, Impact, Position, UsageError
from triplea_gen.game.compiled import CompiledGame
from triplea_gen.language.base_steps import note_base_steps
from triplea_gen.language.inherit import Merged, inherit
from triplea_gen.language.scope import make_scope
from triplea_gen.language.sources import Level, read_chain
from triplea_gen.language.stale import refresh_texts
from triplea_gen.language.tree.nodes import Table, Text
from triplea_gen.pipeline.describing import describer
from triplea_gen.pipeline.game_files import find_game_file, open_checked
from triplea_gen.pipeline.own_map import read_own_texts
from triplea_gen.system.file_names import variant_file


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
    return merged, sources + merged.board_files + read_own_texts(merged), base_findings


def compile_variant(path: Path) -> CompiledVariant:
    """The checked game of one variant. Raises `Failed` with every error."""
    findings = Findings()
    try:
        merged, sources, base_findings = merge_variant(path, findings)
        refresh_texts(merged)
        scope = make_scope(merged)
        compiled = lower(scope)
    except RecursionError:
        at = Position(str(path))
        findings.invalid(at, "limit", "conditions, effects or regions are nested too deeply", "flatten the deepest")
        raise Failed(findings) from None
    findings.stop_on_errors()
    fit_to_client(compiled)
    old_faults = scope.variant.imported_faults if base_findings is None else crashes_by_code(base_findings)
    findings.extend(checks.unsilenced(_without_inherited(check_compiled(compiled), merged, old_faults)))
    findings.stop_on_errors()
    _tell(compiled)
    compiled.sources, compiled.warnings = sources, list(findings)
    return compiled


def compile_trees(files: Sequence[Table]) -> CompiledGame:
    """The game of one variant that is in memory, unchecked. Raises `Failed` if it cannot be lowered."""
    findings = Findings()
    compiled = lower(make_scope(inherit([Level(list(files))], findings)))
    findings.stop_on_errors()
    _tell(compiled)
    return compiled


def _tell(compiled: CompiledVariant) -> None:
    finish_rulebook(compiled.rulebook, compiled.scope)
    write_client_texts(compiled)
    compiled.describer = describer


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


def _lifted(base: Text, findings: Findings) -> tuple[Level, list[Finding]]:
    from triplea_gen.importer import lift

    try:
        compiled = open_checked(find_game_file(base))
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
