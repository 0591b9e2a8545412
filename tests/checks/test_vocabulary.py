"""The vocabulary's services, and its reference page. UPDATE_DOCS=1 rewrites the page's tables."""

import os
from pathlib import Path

import pytest

from triplea_gen.game import vocabulary
from triplea_gen.game.engines import ENGINES
from triplea_gen.game.model import Option
from triplea_gen.game.vocabulary.built_in import technologies
from triplea_gen.game.vocabulary.specs import vocabulary_data

PAGE = Path(__file__).resolve().parents[2] / "docs" / "vocabulary.md"
MARK = "<!-- What follows is generated from schemas/vocabulary.json by tests/checks/test_vocabulary.py. -->\n"
TRIGGER = "TriggerAttachment"


@pytest.mark.parametrize(
    ("kind", "option", "expected"),
    [
        (TRIGGER, Option("placement", "Egypt:tank:tank", "2"), "territory Egypt, unit tank, unit tank"),
        (TRIGGER, Option("removeUnits", "ALL:all"), ""),
        (TRIGGER, Option("productionRule", "prices:-buyTank"), "frontier prices, rule buyTank"),
        (TRIGGER, Option("when", "after:redPlace"), "step redPlace"),
        (TRIGGER, Option("territoryProperty", "originalOwner", "-reset-Red"), "player Red"),
        (TRIGGER, Option("playerProperty", "relationshipChange", "A:B:War"), "player A, player B, relationship War"),
        ("RulesAttachment", Option("directOwnershipTerritories", "controlled", "each"), ""),
        ("TerritoryAttachment", Option("occupiedTerrOf", "Red"), "player Red"),
        (vocabulary.STEP, Option("combinedTurns", "Red:Blue"), "player Red, player Blue"),
        ("UnitAttachment", Option("noSuchOption", "Red"), ""),
    ],
)
def test_references(kind, option, expected):
    assert ", ".join(map(" ".join, vocabulary.references(kind, option))) == expected


@pytest.mark.parametrize(
    ("option", "expected"),
    [
        (Option("players", "Old:Blue"), Option("players", "New:Blue")),
        (Option("players", "Gone:Blue"), Option("players", "Blue")),
        (Option("players", "Gone"), None),
        (Option("relationshipChange", "Gone:Blue:any:War"), None),
        (Option("placement", "Old:Gone:tank", "2"), Option("placement", "New:tank", "2")),
        (Option("support", "-Old"), Option("support", "-New")),
        (Option("playerProperty", "players", "-reset-Gone:Old"), Option("playerProperty", "players", "-reset-New")),
        (Option("resourceCount", "Old"), Option("resourceCount", "Old")),
    ],
)
def test_rewrite(option, expected):
    assert vocabulary.rewrite(TRIGGER, option, lambda _, name: {"Old": "New", "Gone": None}.get(name, name)) == expected


@pytest.mark.parametrize(
    ("kind", "written", "engine", "spelt"),
    [
        ("UnitAttachment", ("isLandTransportable", "true"), "1.9", ("isInfantry", "true")),
        ("UnitAttachment", ("isInfantry", "true"), "2.5", ("isLandTransportable", "true")),
        ("UnitAttachment", ("isParatroop", "true"), "1.9", ("isParatroop", "true")),
        ("RulesAttachment", ("turns", "1"), "1.9", ("rounds", "1")),
        ("TerritoryAttachment", ("victoryCity", "true"), "1.9", ("victoryCity", "1")),
    ],
)
def test_spelling(kind, written, engine, spelt):
    assert vocabulary.spell_option(kind, Option(*written), engine) == Option(*spelt)


def cell(*texts):
    return " or ".join("`" + text.replace("|", "\\|") + "`" for text in texts if text)


def table(heading, columns, rows):
    lines = ["| " + " | ".join(row) + " |" for row in (columns, ["---"] * len(columns), *rows)]
    return f"\n{heading}\n\n" + "\n".join(lines) + "\n"


def engines(spec):
    return "" if spec.engines == ENGINES else ", ".join(spec.engines)


def option_row(kind, spec):
    by_engine = {engine: vocabulary.options(kind, engine)[spec.name] for engine in spec.engines}
    notes = [f"{engine} takes {cell(*each.takes)}." for engine, each in by_engine.items() if each.takes != spec.takes]
    notes += [f"Also sets {', '.join(spec.sets)}."] if spec.sets else []
    fixed = [engine for engine, each in by_engine.items() if not each.triggers_can_change]
    notes += [f"No trigger can change it in {', '.join(fixed)}."] if fixed else []
    adds = "adds" if spec.appends else ""
    return [spec.name, cell(*spec.takes), adds, spec.default or "", engines(spec), " ".join(notes)]


def generated():
    data, columns = vocabulary_data(), ["Option", "Takes", "A repeat", "Default", "Only in", "Notes"]
    for kind, spec in vocabulary.attachment_classes().items():
        name = f"is {cell(spec.name)}" if spec.name else f"starts with {cell(*spec.prefixes)}"
        heading = f"## {kind}\n\nIts `type` is `{spec.on}`, and its name {name}."
        yield table(heading, columns, [option_row(kind, each) for each in vocabulary.options(kind).values()])
    rows = [[each.name, cell(*each.takes), engines(each)] for each in vocabulary.options(vocabulary.STEP).values()]
    yield table("## Step properties", ["Property", "Takes", "Only in"], rows)
    rows = [
        [cell(each.name), each.type, each.default or "", engines(each)] for each in vocabulary.properties().values()
    ]
    yield table("## Game properties", ["Property", "Type", "Default", "Only in"], rows)
    rows = [[cell(name), cell(*endings)] for name, endings in vocabulary.delegates().items()]
    yield table("## Delegates", ["Class", "A step's name ends in"], rows)
    rows = [[key, each.name, ", ".join(each.default_in)] for key, each in technologies().items()]
    yield table("## Built-in technologies", ["Name", "Shown as", "Default in"], rows)
    rows = [[cell(old), cell(new)] for old, new in (data["old_option_names"] | data["old_property_names"]).items()]
    yield table(
        "## Old names\n\nEngines from 2.5 on translate these, except in what a trigger sets.", ["Old", "New"], rows
    )


def test_the_reference_page_matches_the_data():
    text = PAGE.read_text(encoding="utf-8")
    expected = text.partition(MARK)[0] + MARK + "".join(generated())
    if os.environ.get("UPDATE_DOCS"):
        PAGE.write_text(expected, encoding="utf-8", newline="\n")
    else:
        assert text == expected
