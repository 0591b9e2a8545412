"""Read a variant's test files into tests that are ready to play. Every fault in them is reported in one run."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from triplea_gen.commands.ruletests import arranging, deeds, lobby, playing
from triplea_gen.commands.ruletests.always import files_beside, refuse_misnamed_files, take_always
from triplea_gen.commands.ruletests.context import Context
from triplea_gen.commands.ruletests.expecting import checks_of, mismatches
from triplea_gen.commands.ruletests.odds import odds
from triplea_gen.commands.ruletests.playthrough import Act, Mismatch, Playthrough, Unmet
from triplea_gen.commands.ruletests.rules import Rules, shows_itself
from triplea_gen.commands.ruletests.spec import TESTS, Deeds, Stage
from triplea_gen.commands.ruletests.watching import Broken, Watch, Watchlist
from triplea_gen.compiler.compiled import CompiledVariant
from triplea_gen.diagnostics.findings import Failed, Impact, Position
from triplea_gen.language import logic
from triplea_gen.language.meaning import label_of
from triplea_gen.language.records import for_every_key
from triplea_gen.language.repeat import report_empty_loops
from triplea_gen.language.scope import Scope
from triplea_gen.language.shapes import Skip, key_form
from triplea_gen.language.tree.load import load_yaml
from triplea_gen.language.tree.nodes import Text

FIRST_ROUND = "The game loads and plays a round"


@dataclass(frozen=True, eq=False)
class RuleTest:
    name: str
    at: Position
    acts: Sequence[Act]
    memories: Sequence[logic.Ever] = ()


@dataclass(frozen=True, eq=False)
class Suite:
    compiled: CompiledVariant
    scope: Scope
    rules: Rules
    tests: Sequence[RuleTest]


def files_of(compiled: CompiledVariant) -> list[Path]:
    return files_beside(compiled.sources[0])


def read_suite(compiled: CompiledVariant, files: Sequence[Path] | None = None) -> Suite:
    """Raises `Failed`. A variant with no tests gets one, which plays its first round."""
    context = Context(compiled.game, compiled.scope, Rules(compiled), cache(lambda: Watchlist.of(compiled)))
    findings = compiled.scope.reader.findings
    refuse_misnamed_files(compiled, findings)
    files = files_of(compiled) if files is None else files
    tests = [test for file in files for test in _tests_in(file, context)]
    report_empty_loops(compiled.scope.reader, Impact.INVALID)
    if errors := [each for each in findings if each.severity == "error" and Path(each.at.file) in files]:
        raise Failed(errors)
    findings.stop_on_errors()
    if not tests:
        at = Position(str(compiled.sources[0]))
        tests = [RuleTest(FIRST_ROUND, at, [Act(at, lambda play: play.play_rounds(1))])]
    return Suite(compiled, compiled.scope, context.rules, tests)


def _tests_in(file: Path, shared: Context) -> Iterator[RuleTest]:
    reader = shared.scope.reader
    node = load_yaml(file, reader.findings)
    if take_always(node) is not None and shared.watchlist:
        shared.watchlist()  # So that its faults are reported with those of the tests.
    for label, instances in ({} if node is None else TESTS.read(node, reader) or {}).items():
        names = [label_of(label, instance.values) for instance in instances]
        for number, (name, instance) in enumerate(zip(names, instances, strict=True), 1):
            context = replace(shared, memories=[], checks=[])
            acts = _acts(context, [instance.record])
            if not context.checks:
                reader.wrong(label, "this test checks nothing", "add `expect`, `refused` or `odds`", "missing-key")
            yield RuleTest(name if names.count(name) == 1 else f"{name} [{number}]", label.at, acts, context.memories)


def _acts(context: Context, stages: Sequence[Stage]) -> list[Act]:
    acts: list[Act] = []
    for stage in stages:
        context.who = context.who if stage.who is None else stage.who
        for name in (name for name in stage.given if name != "who"):
            try:
                acts += lobby.leave(context, name, stage.where(name))
                acts += _key(context, stage, name)
            except Skip:
                context.checks.append(stage.where(name))  # It is reported, and may have been the test's only check.
    return acts


def _key(context: Context, stage: Stage, name: str) -> list[Act]:
    return deeds.allowed(context, stage, name) if name in Deeds.keys else _KEYS[name](context, stage)


def _refused(context: Context, stage: Stage) -> list[Act]:
    return [act for refusal in stage.refused for act in deeds.refused(context, refusal)]


def _try(context: Context, stage: Stage) -> list[Act]:
    return [act for attempt in stage.try_ for act in deeds.tried(context, attempt)]


def _watch(context: Context, stage: Stage) -> Act:
    assert context.watchlist
    at, watchlist = stage.where("watch"), context.watchlist()
    spelled = {"all": watchlist.labels} | {key_form(label): [label] for label in watchlist.labels}
    for label in stage.watch:
        if key_form(label) not in spelled:
            context.unknown("entry of `always` called", label, watchlist.labels, "write its label, or `all`")
    labels = [each for label in stage.watch for each in spelled[key_form(label)]]
    context.checks.append(at)

    def fail(broken: Broken) -> None:
        raise Unmet(Mismatch(at, f"'{broken.label}' holds: {broken.expected}", broken.found))

    def begin(play: Playthrough) -> None:
        watch = Watch(play.game, watchlist, labels, fail)
        play.game = watch.game
        watch.look()

    return Act(at, begin)


def _odds(context: Context, stage: Stage) -> list[Act]:
    return [odds(inner := replace(context), each, _acts(inner, each.of)) for each in stage.odds]


def _expect(context: Context, stage: Stage) -> Act:
    checks = checks_of(context, stage.expect)
    entries = enumerate(context.rules.entries)
    standing = [(rule, name) for rule, entry in entries if entry.section != "objectives" for name in entry.conditions]

    def expect(play: Playthrough) -> None:
        play.in_stretch = False
        # A point fires nothing and pays nothing, so it is seen wherever a test looks at the game.
        met = play.game.holds([str(name) for _, name in standing]) if standing else {}
        for rule, name in standing:
            play.seen.note([rule], met[name])
        if unmet := mismatches(checks, play):
            raise Unmet(*unmet)

    return Act(stage.where("expect"), expect)


def _shows(context: Context, labels: Sequence[Text], at: Position, *, applied: bool) -> Act:
    rules = []
    for label in labels:
        named = context.rules_named(label)
        if all(shows_itself(context.rules.entries[rule]) for rule in named):
            hint = "take it out here; to be sure, expect it under `applied` or `not_applied`"
            context.fail(label.at, f"play itself shows when '{label}' applies", hint)
        rules += named
    return Act(at, lambda play: play.seen.note(rules, applied=applied))


_Key = Callable[[Context, Stage], list[Act]]


def _one(act: Callable[[Context, Stage], Act]) -> _Key:
    return lambda context, stage: [act(context, stage)]


_KEYS: dict[str, _Key] = for_every_key(
    Stage,
    {
        "owners": _one(arranging.owners),
        "clear": _one(arranging.clear),
        "units": _one(arranging.units),
        "hand": _one(arranging.hand),
        "money": _one(arranging.money),
        "resources": _one(arranging.resources),
        "war": _one(arranging.war),
        "relationships": _one(arranging.relationships),
        "techs": _one(arranging.techs),
        "flags": _one(arranging.flags),
        "tracks": _one(arranging.tracks),
        "tokens": _one(arranging.tokens),
        "options": _one(arranging.options),
        "bids": _one(lobby.bids),
        "switched_off": _one(lobby.switched_off),
        "start": _one(playing.start),
        "play": _one(playing.play),
        "capture": _one(playing.capture),
        "fight": _one(playing.fight),
        "dice": _one(playing.dice),
        "choose": _one(playing.choose),
        "refused": _refused,
        "try": _try,
        "watch": _one(_watch),
        "expect": _one(_expect),
        "odds": _odds,
        "shows": lambda context, stage: [_shows(context, stage.shows, stage.where("shows"), applied=True)],
        "shows_not": lambda context, stage: [_shows(context, stage.shows_not, stage.where("shows_not"), applied=False)],
        "then": lambda context, stage: _acts(context, stage.then),
    },
    besides=("who", *Deeds.keys),
)
