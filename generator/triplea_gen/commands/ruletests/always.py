"""What a variant's tests say must `always` hold, with what it inherits of its bases'."""

from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from triplea_gen.commands.ruletests.helpers import THROWS, UNASKED
from triplea_gen.compiler.compiled import CompiledVariant
from triplea_gen.diagnostics.findings import Findings, Position
from triplea_gen.diagnostics.prose import spoken_list
from triplea_gen.diagnostics.suggest import choice_hint, near_matches
from triplea_gen.game.compiled import CompiledGame
from triplea_gen.language import logic
from triplea_gen.language.clauses import CLAUSES
from triplea_gen.language.meaning import Meaning, Who
from triplea_gen.language.records import Fields, key
from triplea_gen.language.repeat import RepeatedList
from triplea_gen.language.scope import Scope
from triplea_gen.language.selectors import PLAYERS, Selection
from triplea_gen.language.sequence import TurnSequence
from triplea_gen.language.shapes import TEXT, ListOf, Skip, key_form
from triplea_gen.language.spec.conditions import CONDITION, Condition
from triplea_gen.language.spec.turns import Moment
from triplea_gen.language.tree.load import load_yaml
from triplea_gen.language.tree.nodes import Items, Node, Table, Text, items_of, key_position, position_of, table_in
from triplea_gen.system.file_names import is_yaml, is_yaml_saved_as_text, rename_advice

FOLDER = "tests"
KEY = "always"
_SECTIONS = ("rules", "actions", "politics", "units")
# A test has at least one of these, so one that is named "always" is still a test.
_MARKS_OF_A_TEST = {"expect", "refused", "odds", "then", "move", "buy", "repair", "place", "act", "research"}


class Always(Condition):
    if_: Condition | None = key(CONDITION, "It need only hold while this does.")
    after: Sequence[Text] = key(ListOf(TEXT), "It need only hold after these steps, `turn` or `round`.", ())
    of: Selection | None = key(PLAYERS, "Whose steps those are. Anyone's by default.")
    rests_on: Sequence[Text] = key(ListOf(TEXT), "Rules, units or sections. It binds no variant that changes one.", ())


_CASES = RepeatedList(Fields(Always, "a condition that always holds"))
_OWN_KEYS = Always.keys.keys() - Condition.keys.keys()


class Case(NamedTuple):
    """One repetition of an invariant."""

    premise: logic.Predicate
    test: logic.Predicate
    words: str
    steps: frozenset[str] | None  # After which it must hold. None for all.
    at_set_up: bool  # Whether `after` names the set-up, which is over before any step is watched.


@dataclass(frozen=True)
class Invariant:
    label: str
    at: Position
    cases: Sequence[Case]
    is_inherited: bool


@dataclass
class Invariants:
    held: list[Invariant] = field(default_factory=list)
    left_out: dict[str, str] = field(default_factory=dict)  # Inherited ones that do not fit this variant, and why.
    unasked: list[str] = field(default_factory=list)  # The labels of the built-in checks that it keeps.


def files_beside(variant_file: Path) -> list[Path]:
    return sorted(path for path in (variant_file.parent / FOLDER).rglob("*") if is_yaml(path) and path.is_file())


def refuse_misnamed_files(compiled: CompiledGame, findings: Findings) -> None:
    for file in sorted((compiled.sources[0].parent / FOLDER).rglob("*")):
        if is_yaml_saved_as_text(file) and not file.with_suffix("").exists():
            message = "these tests would not be run, since the file's name ends in .txt"
            findings.invalid(Position(str(file)), "bad-value", message, rename_advice(file))


def take_always(file: Node | None) -> Node | None:
    """Take a test file's `always` out of it, which leaves its tests."""
    if not isinstance(file, Table) or KEY not in file:
        return None
    return None if _keys_of(file[KEY]) & _MARKS_OF_A_TEST else file.pop(KEY)


def _keys_of(test: Node) -> set[str]:
    return {key_form(name) for stage in items_of(test) for name in table_in(stage)}


def read_invariants(compiled: CompiledVariant) -> Invariants:
    """Faults in the variant's own go to its findings. A label replaces the same label of a base."""
    scope, found = compiled.scope, Invariants()
    written: dict[str, tuple[Text, Node, bool]] = {}
    built_in = {key_form(label): label for label in UNASKED}
    for files, is_inherited in _files_by_level(compiled):
        findings = Findings() if is_inherited else scope.reader.findings
        own: dict[str, Position] = {}
        for label, node in (entry for file in files for entry in _entries(file, findings)):
            name = key_form(label)
            if name in own:
                hint = "give each its own label"
                findings.invalid(label.at, "repeated-key", f"'{label}' stands at {own[name]} already", hint)
            elif name == key_form(THROWS):
                message = f"'{THROWS}' is always checked, and cannot be replaced or dropped"
                findings.invalid(label.at, "bad-value", message, "take this entry out, or give it another label")
            elif _is_none(node) and name not in written and name not in built_in:
                hint = choice_hint(label, [*(each for each, _, inherited in written.values() if inherited), *UNASKED])
                findings.invalid(label.at, "unknown-name", f"no base says '{label}'", hint)
            elif isinstance(node, Items) and not node:
                hint = "give it a condition, or write `none` to drop an inherited entry"
                findings.invalid(label.at, "missing-value", f"'{label}' promises nothing", hint)
            own[name], written[name] = label.at, (label, node, is_inherited)
    found.unasked = [label for name, label in built_in.items() if name not in written]
    for label, node, is_inherited in written.values():
        if _is_none(node):
            continue
        against = with_own_findings(scope) if is_inherited else scope
        cases = _cases(node, against)
        if is_inherited and (faults := [each for each in against.reader.findings if each.severity == "error"]):
            found.left_out[str(label)] = faults[0].message
        else:
            found.held.append(Invariant(str(label), label.at, cases, is_inherited))
    return found


def _is_none(node: Node) -> bool:
    return isinstance(node, Text) and node.lower() == "none"


def _files_by_level(compiled: CompiledVariant) -> list[tuple[list[Path], bool]]:
    """The test files of each variant of the chain, the furthest base first, and whether it is a base."""
    levels = {Path(file).resolve(): level for file, (level, _) in compiled.scope.merged.files.items()}
    variants: dict[int, Path] = {}
    for source in filter(is_yaml, compiled.sources):
        if source.resolve() in levels:
            variants.setdefault(levels[source.resolve()], source)
    own = compiled.sources[0]
    bases = {file.parent.resolve(): file for _, file in sorted(variants.items())}
    bases.pop(own.parent.resolve(), None)
    return [*((files_beside(file), True) for file in bases.values()), (files_beside(own), False)]


def _entries(file: Path, findings: Findings) -> Iterator[tuple[Text, Node]]:
    content = load_yaml(file, findings)
    section, tests = take_always(content), table_in(content)
    for name, test in tests.items():
        if near_matches(name, [KEY], 0.8) and not _keys_of(test) & {*_MARKS_OF_A_TEST, "watch", "try"}:
            message = f"'{name}' is no test, and what stands under it would not be checked"
            findings.invalid(key_position(tests, name), "unknown-key", message, f"did you mean {KEY}?")
    if section is None:
        return
    if not isinstance(section, Table) or any(name in Always.keys or name == "for_each" for name in section):
        hint = "put each condition under a label, such as `Berlin stands: {who: Germans, controls: Berlin}`"
        findings.invalid(position_of(section), "bad-value", "`always` is a mapping from labels to conditions", hint)
        return
    for label, node in section.items():
        yield Text(label, key_position(section, label)), node


def with_own_findings(scope: Scope) -> Scope:
    """For reading what may be faulty without spoiling the variant."""
    reader = replace(scope.reader, findings=Findings(), memo={})
    sequence: TurnSequence = copy(scope.sequence)
    sequence.reader = reader
    meaning = Meaning(scope.variant, reader, CLAUSES)
    return replace(scope, merged=replace(scope.merged, reader=reader), meaning=meaning, sequence=sequence)


def _cases(node: Node, scope: Scope) -> list[Case]:
    try:
        return [_case(each, scope) for each in _CASES.read(node, scope.reader) or ()]
    except Skip:
        return []


def _case(written: Always, scope: Scope) -> Case:
    meaning, condition = scope.meaning, copy(written)
    for label in written.rests_on:
        _require_unchanged(label, scope)
    condition.given = {name: at for name, at in written.given.items() if name not in _OWN_KEYS}
    who: Who | None = meaning.who_of(written, None)
    test, words = meaning.of(condition, who)
    premise, given = meaning.of(written.if_, who)
    if written.of is not None and not written.after:
        meaning.fail(written.where("of"), "`of` says whose step `after` means", "add `after`, or write `who`")
    moments = [Moment(position=what.at, of=written.of, after=what) for what in written.after]
    steps = frozenset(slot.step.name for moment in moments for slot in scope.sequence.slots(moment))
    set_up = {step.name for step in scope.sequence.of_phase("start game")[:1]}
    words = f"{words}, if {given}" if written.if_ else words
    return Case(premise, test, words, steps - set_up if moments else None, bool(steps & set_up))


def _require_unchanged(label: Text, scope: Scope) -> None:
    """That part of the variant must stand as it did for the variant whose tests name it."""
    tables = [scope.reader.tree, *(table_in(scope.reader.tree, section) for section in _SECTIONS)]
    parts = [part for table in tables for name, part in table.items() if key_form(name) == key_form(label)]
    if not parts:
        close = near_matches(label, [name for table in tables for name in table], 0.5)
        hint = f"did you mean {spoken_list(close, 'or')}?" if close else "name a rule, action, unit or section"
        scope.meaning.fail(label.at, f"the variant has no '{label}'", hint, "unknown-name")
    level = _level_of(label.at, scope)
    for at in (at for part in parts for at in _positions(part)):
        if scope.merged.rank(at)[0] > level:
            scope.meaning.fail(label.at, f"{Path(at.file).name} changes '{label}'", "state it anew")


def _positions(node: Node) -> Iterator[Position]:
    yield node.at
    for part in node.values() if isinstance(node, Table) else node if isinstance(node, Items) else ():
        yield from _positions(part)


def _level_of(at: Position, scope: Scope) -> int:
    """Which variant of the chain a test file belongs to."""
    folders = Path(at.file).resolve().parents
    owners = [
        level for file, (level, _) in scope.merged.files.items() if Path(file).resolve().parent / FOLDER in folders
    ]
    return max(owners, default=len(scope.merged.files))
