import re

import pytest
from lxml import etree

from triplea_gen.diagnostics.findings import Failed, Findings, Position
from triplea_gen.formats.render import game_xml
from triplea_gen.formats.render.schema import GAME_SCHEMA
from triplea_gen.formats.xmlread import read_game
from triplea_gen.game.model import Connection, Property, Territory

# A pattern in a sound file, and what replaces its first match.
STRUCTURAL_FAULTS = {
    "no info": (r"<info [^>]*>", ""),
    "no version": (r' version="1.0"/>', "/>"),
    "unknown element": (r"<map>", "<map><province name='X'/>"),
    "unknown attribute": (r'water="true"', 'wet="true"'),
    "text among elements": (r"<map>", "<map>North"),
    "sections out of order": (r"(<resourceList>.*?</resourceList>)(.*?</playerList>)", r"\2\1"),
    "a section twice": (r"(<unitList>.*?</unitList>)", r"\1\1"),
    "quantity in words": (r'quantity="3"', 'quantity="three"'),
    "quantity past a Java int": (r'quantity="3"', 'quantity="3000000000"'),
    "flag as a number": (r'water="true"', 'water="1"'),
    "empty name": (r'<step name="\w+"', '<step name=""'),
    "rule without a cost": (r"<cost [^>]*>", ""),
    "option without a value": (r'<option name="movement" value="1"', '<option name="movement"'),
    "no steps": (r"<sequence>.*</sequence>", "<sequence/>"),
    "attached to an unknown kind": (r'type="unitType"', 'type="unit"'),
    "territory twice": (r'<territory name="North"/>', r"\g<0>\g<0>"),
    "border to nowhere": (r't2="South"', 't2="Sooth"'),
    "unknown owner": (r'territory="North" owner="Red"', 'territory="North" owner="Rad"'),
    "unknown unit placed": (r'unitType="infantry"', 'unitType="infantri"'),
    "unknown delegate": (r'delegate="Place"', 'delegate="place"'),
    "unknown rule on offer": (r'<frontierRules name="\w+"', '<frontierRules name="buyTank"'),
    "two types for a property": (r"<boolean/>", "<boolean/><string/>"),
}


@pytest.fixture(scope="module", params=["lxml", "xmlschema"])
def is_valid(request):
    if request.param == "lxml":
        return etree.XMLSchema(etree.parse(GAME_SCHEMA)).validate
    import xmlschema

    return xmlschema.XMLSchema(str(GAME_SCHEMA)).is_valid


def test_the_schema_accepts_a_rendered_game(is_valid, small_game):
    assert is_valid(etree.fromstring(game_xml(small_game())))


@pytest.mark.parametrize("name", ["minimap.xml", "capture_the_flag.xml"])
def test_the_schema_accepts_a_community_game_as_we_write_it(is_valid, shared, name):
    assert is_valid(etree.fromstring(game_xml(read_game(shared / "corpus/games" / name, Findings()))))


@pytest.mark.parametrize("fault", STRUCTURAL_FAULTS)
def test_the_schema_rejects(fault, is_valid, small_game):
    faulty, count = re.subn(*STRUCTURAL_FAULTS[fault], game_xml(small_game()).decode(), count=1, flags=re.DOTALL)
    assert count == 1
    assert not is_valid(etree.fromstring(faulty.encode()))


def test_a_game_that_does_not_fit_the_schema_is_explained(small_game):
    game = small_game()
    game.connections.append(Connection("North", "Atlantis"))
    with pytest.raises(Failed, match="game.xsd.*Atlantis"):
        game_xml(game)


def test_a_character_that_xml_cannot_hold_is_reported_where_it_was_written(small_game):
    game = small_game()
    game.territories.append(Territory("Bell\a", at=Position("board.yaml", 7, 3)))
    with pytest.raises(Failed, match=r"board.yaml:7:3: .*U\+0007"):
        game_xml(game)


@pytest.mark.parametrize(("value", "child"), [("true", "boolean"), ("12", "number"), ("twelve", "string")])
def test_an_editable_property_says_its_type_for_the_old_engine(value, child, small_game):
    game = small_game()
    game.properties = [Property("Setting", value, editable=True)]
    (written,) = etree.fromstring(game_xml(game, "1.9")).find(".//property")
    assert written.tag == child
    assert set(written.attrib) == ({"min", "max"} if child == "number" else set())


def test_an_empty_technology_list_is_written_because_it_switches_the_built_in_ones_off(small_game):
    game = small_game()
    assert b"<technology>" not in game_xml(game)
    game.declares_technology = True
    assert b"<technology>" in game_xml(game)
