"""Outcomes in words for people, and as JUnit XML for CI."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path

from lxml import etree

from triplea_gen.commands.ruletests.always import FOLDER
from triplea_gen.commands.ruletests.coverage import Coverage
from triplea_gen.commands.ruletests.reading import FIRST_ROUND, Suite
from triplea_gen.commands.ruletests.running import Outcome
from triplea_gen.diagnostics.prose import counted, printable

_MOST_STORY = 20
_MOST_FRAMES = 6
_NOT_XML = re.compile("[^\t\n\r\x20-\ud7ff\ue000-\ufffd\U00010000-\U0010ffff]")


def failure_text(outcome: Outcome) -> str:
    lines = [f"FAILED {outcome.test.name}"]
    for mismatch in outcome.mismatches:
        lines += [f"  {mismatch.at}:", f"    expected: {mismatch.expected}", f"    found:    {mismatch.found}"]
    if outcome.error:
        frames = [line.strip() for line in outcome.stack.splitlines() if line.startswith("\tat ")]
        lines += [f"  {outcome.error_at}:", f"    {outcome.error}", *(f"      {at}" for at in frames[:_MOST_FRAMES])]
    if outcome.moment:
        lines.append(f"  The game stood at {outcome.moment}.")
        lines.append("  Rules that fired:" if outcome.story else "  No rule fired.")
        if len(outcome.story) > _MOST_STORY:
            lines.append(f"    ({len(outcome.story) - _MOST_STORY} earlier)")
        lines += [f"    {line}" for line in outcome.story[-_MOST_STORY:]]
    return "\n".join(map(printable, lines))


def coverage_text(suite: Suite, seen: Coverage) -> str:
    if [test.name for test in suite.tests] == [FIRST_ROUND]:
        folder = suite.compiled.sources[0].parent / FOLDER
        untested = f"{suite.compiled.game.name}: no tests in {folder} for its {counted(seen.counted, 'rule')}"
        return printable(f"{untested}, so one round was played instead")
    covered = f"{seen.counted - len(seen.gaps)} of {counted(seen.counted, 'rule')} seen both to apply and not to apply"
    inherited = f" ({seen.inherited} inherited not counted)" if seen.inherited else ""
    lines = [f"{suite.compiled.game.name}: {covered}{inherited}"]
    lines += [f"  {gap.at}: {gap.title}: {gap.lacks}" for gap in seen.gaps]
    return "\n".join(map(printable, lines))


def junit_xml(outcomes: Sequence[Outcome], required: Mapping[Suite, Coverage]) -> bytes:
    """One suite for each variant. Coverage that is required is one more case of its suite."""
    root = etree.Element("testsuites")
    for suite in dict.fromkeys(outcome.suite for outcome in outcomes):
        group = _element(root, "testsuite", name=suite.compiled.game.name)
        own = [outcome for outcome in outcomes if outcome.suite is suite]
        for outcome in own:
            _case(group, outcome)
        if suite in required:
            case = _element(group, "testcase", classname=suite.compiled.id, name="Rule coverage", time="0")
            if gaps := required[suite].gaps:
                message = f"{counted(len(gaps), 'rule')} not covered"
                _element(case, "failure", coverage_text(suite, required[suite]), message=message)
        group.set("time", f"{sum(outcome.seconds for outcome in own):.3f}")
    for element in (root, *root):
        for total, tag in (("tests", "testcase"), ("failures", "failure"), ("errors", "error")):
            element.set(total, str(len(element.findall(f".//{tag}"))))
    return etree.tostring(root, encoding="utf-8", xml_declaration=True, pretty_print=True)


def _case(group: etree._Element, outcome: Outcome) -> None:
    at = outcome.test.at
    names = {"classname": f"{outcome.suite.compiled.id}.{Path(at.file).stem}", "name": outcome.test.name}
    case = _element(group, "testcase", **names, file=at.file, line=str(at.line), time=f"{outcome.seconds:.3f}")
    if outcome.error:
        _element(case, "error", f"{failure_text(outcome)}\n{outcome.stack}", message=outcome.error)
    elif outcome.mismatches:
        first = outcome.mismatches[0]
        _element(case, "failure", failure_text(outcome), message=f"expected: {first.expected}; found: {first.found}")


def _element(parent: etree._Element, tag: str, text: str = "", **attributes: str) -> etree._Element:
    element = etree.SubElement(parent, tag, {name: _NOT_XML.sub("?", value) for name, value in attributes.items()})
    element.text = _NOT_XML.sub("?", text) or None
    return element
