import codecs

import pytest

from fixtures.checks import attachment, findings_for, is_refused, small_game
from triplea_gen.diagnostics.findings import Findings, Position
from triplea_gen.diagnostics.limits.game_xml import MAX_BYTES
from triplea_gen.formats.xmlread import read_game

DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n'
DOCTYPE = '<!DOCTYPE game SYSTEM "game.dtd">'


def read(xml, engine="current"):
    findings = Findings(engine)
    game = read_game(xml.encode() if isinstance(xml, str) else xml, findings, "game.xml")
    return game, [finding.code for finding in findings]


def named(name, declared):
    declaration = f'<?xml version="1.0" encoding="{declared}"?>\n' if declared else '<?xml version="1.0"?>\n'
    return small_game().replace("Midland", name).replace(DECLARATION, declaration)


ENCODED = {
    "utf-8": ("Zürich 東京", named("Zürich 東京", None).encode()),
    "utf-8 with a mark": ("Zürich", codecs.BOM_UTF8 + named("Zürich", "UTF-8").encode()),
    "utf-16 le": ("Zürich 東京", codecs.BOM_UTF16_LE + named("Zürich 東京", "UTF-16").encode("utf-16-le")),
    "utf-16 be": ("Zürich", codecs.BOM_UTF16_BE + named("Zürich", "UTF-16").encode("utf-16-be")),
    "utf-16 with no mark": ("Zürich", named("Zürich", "UTF-16LE").encode("utf-16-le")),
    "latin-1": ("Zürich", named("Zürich", "ISO-8859-1").encode("latin-1")),
    "windows-1252": ("Côte d’Or", named("Côte d’Or", "windows-1252").encode("cp1252")),
    "windows-1251": ("Москва", named("Москва", "windows-1251").encode("cp1251")),
    "shift_jis": ("東京", named("東京", "Shift_JIS").encode("shift_jis")),
    "crlf": ("Zürich", named("Zürich", "UTF-8").replace("\n", "\r\n").encode()),
}
ODD_FILES = {
    "latin-1 that says it is utf-8": named("Zürich", "UTF-8").encode("latin-1"),
    "latin-1 that says nothing": named("Zürich", None).encode("latin-1"),
    "utf-8 that says it is utf-16": named("Zürich", "UTF-16").encode(),
    "utf-16 that says it is utf-8": named("Zürich", "UTF-8").encode("utf-16"),
    "utf-8 that says it is ascii": named("Zürich", "US-ASCII").encode(),
    "utf8 with no hyphen": named("Zürich", "UTF8").encode(),
    "lower case": named("Zürich", "utf-8").encode(),
    "cp1252": named("Zürich", "Cp1252").encode("cp1252"),
    "latin1": named("Zürich", "latin1").encode("latin-1"),
    "a blank line first": b"\n" + small_game().encode(),
    "no declaration": small_game().replace(DECLARATION, "").encode(),
    "no doctype": small_game().replace(DOCTYPE, "").encode(),
    "xml 1.1": small_game().replace('version="1.0" e', 'version="1.1" e').encode(),
    "xml 2.0": small_game().replace('version="1.0" e', 'version="2.0" e').encode(),
    "text after the end": small_game().encode() + b"\nthe end",
    "two games": small_game().encode() + b"<game/>",
    "another root": small_game().replace("<game>", "<variant>").replace("</game>", "</variant>").encode(),
    "capitals in tags": small_game().replace("<unit ", "<Unit ").encode(),
    "a wrapper": small_game(replace=[("<map>", "<map><land>"), ("</map>", "</land></map>")]).encode(),
    "a namespace": small_game(replace=[("<game>", '<game xmlns="urn:x">')]).encode(),
    "an entity": small_game(replace=[(DOCTYPE, '<!DOCTYPE game [<!ENTITY r "Redland">]>'), ('t1="Redland', 't1="&r;')]),
    "an unknown entity": small_game(replace=[('name="Small"', 'name="Small&nbsp;"')]),
    "an unknown entity in text": small_game(replace=[('value="small"/>', "><value>a&nbsp;b</value></property>")]),
    "an unknown entity and no doctype": small_game(replace=[(DOCTYPE, ""), ('name="Small"', 'name="Small&nbsp;"')]),
    "a bare ampersand": small_game(replace=[('name="Small"', 'name="A & B"')]),
    "hyphens in a comment": small_game(replace=[("<map>", "<map><!-- a -- b -->")]),
    "a control character": small_game(replace=[("<map>", "<map>\x0b")]),
    "a comment in a property": small_game(replace=[("<boolean/>", "<boolean/><!-- on -->")]),
    "a space after a player's name": small_game(replace=[('owner="Red"', 'owner="Red "')]),
    "old spellings": small_game().replace("ttach", "ttatch").encode(),
}


@pytest.mark.parametrize("case", ENCODED)
def test_names_survive_each_encoding(case):
    name, data = ENCODED[case]
    game, codes = read(data)
    assert codes == []
    assert (game.territories[1].name, game.territories[1].at) == (name, Position("game.xml", 10, 1))


def test_the_engine_takes_the_same_odd_files(engine, game_file):
    files = ODD_FILES | {case: data for case, (_, data) in ENCODED.items()}
    verdicts = {case: engine.verdict(game_file(data)).loaded for case, data in files.items()}
    ours = {case: not is_refused(findings_for(data, engine.installation.engine)) for case, data in files.items()}
    assert {case for case in files if ours[case] != verdicts[case]} == set()


def test_a_bad_byte_is_placed_and_the_rest_is_still_checked():
    data = named("Zürich", "UTF-8").replace('name="attack"', 'name="atack"').encode("latin-1")
    encoding, option = findings_for(data)
    assert (encoding.code, encoding.at[1:], option.code) == ("xml-encoding", (10, 19), "unknown-option")


def test_columns_count_characters():
    game, _ = read(small_game(replace=[('<territory name="Midland"/>', '<!-- 東京 --><territory name="Midland"/>')]))
    assert game.territories[1].at[1:] == (10, 12)


def test_old_spellings_give_the_same_game():
    old = small_game().replace("attachment", "attatchment").replace("attachTo", "attatchTo")
    assert read(old.replace('name="unitAttachment"', 'name="unitAttatchment"')) == read(small_game())


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (b"", "not-a-game"),
        (b" \n", "not-a-game"),
        (b"\x89PNG\r\n\x1a\n\x00\x00", "not-a-game"),
        (b"PK\x03\x04\xff", "not-a-game"),
        (b"<svg/>", "not-a-game"),
        (small_game().encode()[:3000], "malformed-xml"),
        (b"<game/>", "missing-element"),
    ],
    ids=range(7),
)
def test_what_is_not_a_game_gets_one_refusal(data, code):
    assert [(finding.code, finding.effect) for finding in findings_for(data)] == [(code, "refused")]


def test_a_folder_is_unreadable(tmp_path):
    findings = Findings()
    assert read_game(tmp_path, findings) is None
    assert [finding.code for finding in findings] == ["unreadable-file"]


def test_nothing_outside_the_file_is_read(tmp_path):
    (tmp_path / "other.txt").write_text("from outside", encoding="utf-8")
    (tmp_path / "other.dtd").write_text('<!ENTITY b "from outside">', encoding="utf-8")
    dtd, text = ((tmp_path / name).as_uri() for name in ("other.dtd", "other.txt"))
    doctype = f'<!DOCTYPE game SYSTEM "{dtd}" [<!ENTITY a SYSTEM "{text}">]>'
    game, _ = read(small_game(replace=[(DOCTYPE, doctype), ('value="small"/>', "><value>&a;&b;</value></property>")]))
    assert game.setting("mapName") == ""


def with_variables(variables, *attachments):
    listed = "".join(
        f'<variable name="{name}">{"".join(f"<element name={element!r}/>" for element in elements)}</variable>'
        for name, elements in variables.items()
    )
    return small_game(*attachments, replace=[("<map>", f"<variableList>{listed}</variableList><map>")])


def repeated(foreach, name, target, *options):
    return attachment("Rules", name, target, *options).replace(" type=", f' foreach="{foreach}" type=')


def test_foreach_pairs_nests_and_skips_options_with_a_blank():
    variables = {"Who": ["Red", "Blue"], "Foe": ["Blue", ""], "Home": ["Redland"], "Land": ["$Home$", "Midland"]}
    options = ("atWarPlayers", "@Foe@", 1), ("directOwnershipTerritories", "$Land$")
    game, codes = read(with_variables(variables, repeated("$Who$:$Foe$^$Land$", "c@Who@@Land@", "@Who@", *options)))
    assert codes == []
    land = "Redland:Midland"
    assert [
        (each.name, each.attach_to, [option.text for option in each.options]) for each in game.attachments[-4:]
    ] == [
        ("cRedRedland", "Red", ["1:Blue", land]),
        ("cRedMidland", "Red", ["1:Blue", land]),
        ("cBlueRedland", "Blue", [land]),
        ("cBlueMidland", "Blue", [land]),
    ]


@pytest.mark.parametrize(
    ("foreach", "value", "code"),
    [
        ("$Whoo$", "@Who@", "bad-foreach"),
        ("$Who$:$One$", "@Who@", "bad-foreach"),
        ("$Who$^$Who$^$Who$", "@Who@", "bad-foreach"),
        ("$Who$", "@Who@ ", "unknown-name"),
        ("$Who$", "$Nobody$", "unknown-name"),
    ],
)
def test_one_slip_in_a_foreach_is_one_finding(foreach, value, code):
    user = attachment("Rules", "user", "Red", ("conditions", "cRed:cBlue"))
    xml = with_variables(
        {"Who": ["Red", "Blue"], "One": ["Red"]}, repeated(foreach, "c@Who@", "@Who@", ("players", value)), user
    )
    assert [finding.code for finding in findings_for(xml)] == [code]


def doubling(template, first):
    return first + "".join(template.format(this=level, last=level - 1) for level in range(1, 60))


BOMBS = {
    "depth": lambda: "<game>" + "<a>" * 100_000,
    "size": lambda: b"<game>" + b" " * MAX_BYTES,
    "entities": lambda: (
        "<!DOCTYPE game ["
        + doubling('<!ENTITY e{this} "&e{last};&e{last};">', '<!ENTITY e0 "ha">')
        + ']><game a="&e59;"/>'
    ),
    "variables": lambda: with_variables({"v0": ["a"]} | {f"v{n}": [f"$v{n - 1}$"] * 2 for n in range(1, 60)}),
    "foreach": lambda: with_variables(
        {"v": [str(n) for n in range(5000)]}, repeated("$v$^$v$", "c@v@", "Red", ("switch", "true"))
    ),
    "text": lambda: with_variables(
        {"v": ["x" * 100_000]}, attachment("Rules", "c", "Red", ("players", "$v$" * 100_000))
    ),
}


@pytest.mark.parametrize("bomb", BOMBS)
def test_a_file_past_a_limit_is_refused(bomb):
    assert read(BOMBS[bomb]()) == (None, ["xml-limit"])
