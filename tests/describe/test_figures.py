"""Every figure on a page and on a sheet, read from its HTML, against the position that the engine loads and plays."""

import io
import re
import zipfile
from collections import Counter
from types import SimpleNamespace

import lxml.html
import pytest
from PIL import Image

from triplea_gen import api
from triplea_gen.art import NamedBoard
from triplea_gen.commands.release.site import Listed, render_page
from triplea_gen.formats.render import map_files
from triplea_gen.language.nouns import plural, singular, spoken
from triplea_gen.language.sources import shipped_variants
from triplea_gen.system.writing import write_folder

COMMUNITY = "on the community's Global 1940"
ON_THE_COMMUNITYS = """
format: 1
name: Cheap Tanks
extends: {base}
units: {{armour: {{cost: 5}}}}
players: {{UK_Pacific: {{money: 21}}}}
setup: {{Italians: {{Albania: +2 infantry}}}}
objectives: {{Chinese: {{objectiveAttachment_Chinese_1_Burma_Road: {{pays: 3}}}}}}
"""


def pages_of(compiled):
    """The page and the sheet, around a blank board and an empty download."""
    archive, board = io.BytesIO(), io.BytesIO()
    zipfile.ZipFile(archive, "w").close()
    Image.new("RGB", (8, 8)).save(board, "PNG")
    package = SimpleNamespace(file_name="a.zip", map_name="a", sha256="", archive=archive.getvalue(), changes=None)
    game = Listed(package, compiled, NamedBoard(board.getvalue(), 8, 8, []), "a")
    return [
        lxml.html.fromstring(render_page(template, game=game, title="", is_alone=True))
        for template in ("game.html.j2", "sheet.html.j2")
    ]


@pytest.fixture(scope="module", params=[*shipped_variants(), COMMUNITY])
def played(request, engine, tmp_path_factory):
    """A game's pages, and what the engine holds at the start and does in a first round in which nobody acts."""
    folder, path = tmp_path_factory.mktemp("figures"), request.param
    if path == COMMUNITY:
        base = request.getfixturevalue("shared") / "corpus/maps/world_war_ii_global/map/games"
        path = folder / "variant.yaml"
        path.write_text(ON_THE_COMMUNITYS.format(base=base / "ww2global40_2nd_edition.xml"), encoding="utf-8")
    compiled = api.load(path)
    write_folder(folder / "built", map_files([compiled]))
    game = engine.open(folder / "built" / compiled.xml_path)
    start, loaded = game.snapshot(), game.dump()
    prices = {player: game.prices(player) for player in loaded["players"]}
    game.play_round()
    page, sheet = pages_of(compiled)
    hidden = {*compiled.art.hidden_units, "track_marker"}
    return SimpleNamespace(
        page=page,
        sheet=sheet,
        start=start,
        loaded=loaded,
        prices=prices,
        happenings=game.happenings(),
        hidden=hidden,
        boxes=compiled.art.helper_territories,
        orders=compiled.rulebook.orders,
    )


def words(element):
    return " ".join(element.text_content().split())


def player_called(played, title):
    """A heading is a player's name, or another name and then its own in brackets."""
    by_words = {spoken(name).lower(): name for name in played.loaded["players"]}
    return by_words.get(title.lower().rpartition("(")[2].rstrip(")"), None if title == "Neutral" else title)


def units_in(played, text):
    by_words = {form(name): name for name in played.loaded["unit_types"] for form in (plural, singular)}
    return Counter({by_words[name]: int(count) for count, name in re.findall(r"(\d+) ([^,]+)", text)})


def rows_of(played, page, kind):
    for power in page.find_class("power"):
        for row in power.find_class(kind):
            yield player_called(played, words(power.find_class("who")[0])), words(row[0]), words(row[1])


def means_of(played):
    """By player, from the page and from the sheet: what it starts with and what it earns."""
    cards = [(each.find("h3"), each) for each in played.page.xpath("//ol[@class='turns']/li")]
    boxes = [(each.find_class("who")[0], each.find("h3")) for each in played.sheet.find_class("power")]
    for places in (cards, boxes):
        found = ((title, re.search(r"Starts with (\d+) .*earns (\d+)", words(place))) for title, place in places)
        yield {player_called(played, words(title)): (int(hit[1]), int(hit[2])) for title, hit in found if hit}


def test_money_and_the_ledger(played):
    held = {player: purse["PUs"] for player, purse in played.start.resources.items() if purse.get("PUs")}
    for means in means_of(played):
        assert {player: money for player, (money, _) in means.items() if money} == held
    rows = played.sheet.find_class("ledger")[0][1:]
    assert {player_called(played, words(row[0])): int(words(row[1])) for row in rows if words(row[1])} == held


def test_income(played):
    """The history says what each collects, and what convoy raids took from that."""
    collected = {}
    for event in played.happenings:
        if found := re.match(r"(\S+) collect (\d+) PUs?\b(?: \((\d+) lost)?", event.text):
            collected[found[1]] = int(found[2]) + int(found[3] or 0)
    for means in means_of(played):
        assert {player: income for player, (_, income) in means.items() if income} == {
            player: income for player, income in collected.items() if income
        }


def test_set_up_and_land(played):
    on_the_board = {
        (owner, territory.replace("_", " "), unit): count
        for territory, stacks in played.start.units.items()
        for (owner, unit), count in stacks.items()
        if unit not in played.hidden and territory not in played.boxes
    }
    values = {key[1]: each["production"] for key, each in played.loaded["attachments"].items() if "production" in each}
    for page in (played.page, played.sheet):
        assert {
            (owner, place.partition(" (")[0], unit): count
            for owner, place, text in rows_of(played, page, "placed")
            for unit, count in units_in(played, text).items()
        } == on_the_board
        land = {
            (owner, name, int(value))
            for owner, _, text in rows_of(played, page, "land")
            for name, value in re.findall(r"(?:^|, )(.+?) \((\d+)\)", text)
        }
        owned = {(owner, name, values.get(name, 0)) for name, owner in played.start.owners.items() if owner}
        assert {each for each in owned if each[2]} <= land <= owned


def test_hands_with_what_opening_rules_add(played):
    hands = Counter({(player, unit): n for player, units in played.start.held.items() for unit, n in units.items()})
    once = {step["name"] for step in played.loaded["steps"] if step["max_run_count"] == 1}
    triggers = {name: (holder, each) for (_, holder, name), each in played.loaded["attachments"].items()}
    for name in {event.name for event in played.happenings if event.kind == "fired" and event.moment.step in once}:
        holder, trigger = triggers[name]
        for player in trigger.get("players") or [holder]:
            hands.update({(player, unit): n for unit, n in (trigger.get("purchase") or {}).items()})
    for page in (played.page, played.sheet):
        told = Counter()
        for player, _, text in rows_of(played, page, "hand"):
            told.update({(player, unit): count for unit, count in units_in(played, text).items()})
        assert told == hands


def test_other_resources_and_tracks(played):
    for page in (played.page, played.sheet):
        told = {player: text for player, _, text in rows_of(played, page, "extras")}
        for player, purse in played.start.resources.items():
            for resource, amount in purse.items():
                is_told_elsewhere = resource in ("PUs", "Victory points")  # The running score is only for the screen.
                assert is_told_elsewhere or not amount or f"{amount} {spoken(resource)}" in told[player]
        for box in (box for box in played.boxes if not box.startswith("Orders")):
            assert f"level {played.start.count(box)} on the track “{box}”" in told[played.start.owners[box]]


def test_prices_and_strengths(played):
    buyers = {step["player"] for step in played.loaded["steps"] if step["delegate"] == "purchase"}
    sold = {}
    for rule in (rule for player in buyers for rule in played.prices[player].values()):
        for unit in rule["results"]:
            sold.setdefault(played.orders.get(unit, unit), set()).add(rule["costs"]["PUs"])
    options = {key[1]: each for key, each in played.loaded["attachments"].items() if each["class"] == "UnitAttachment"}
    names = {spoken(name).lower(): name for name in options}
    for page in (played.page, played.sheet):
        rows = {names[words(row[0]).lower()]: list(map(words, row[1:])) for row in page.find_class("units")[0][1]}
        assert sold.keys() - played.hidden <= rows.keys()
        assert not rows.keys() & played.hidden
        for unit, (price, attack, defence, move, remarks) in rows.items():
            assert [int(attack), int(defence), int(move)] == [
                options[unit][key] for key in ("attack", "defense", "movement")
            ]
            figures = {int(figure) for figure in re.findall(r"(?:^|pays? )(\d+)", f"{price} {remarks}")}
            assert figures == sold.get(unit, set()), unit


def test_objectives(played):
    """The engine pays one for an `objectiveValue`, or by a trigger that gives money and has no moment of its own."""
    paid = Counter()
    for (_, holder, _), each in played.loaded["attachments"].items():
        by_trigger = each.get("resource") == "PUs" and not each.get("when") and each.get("uses") != 0
        if worth := each.get("objectiveValue") or (by_trigger and each.get("conditions") and each["resourceCount"]):
            paid[holder, worth] += 1
    for page in (played.page, played.sheet):
        told = Counter()
        for group in (group for chapter in page.find_class("objectives") for group in chapter.find_class("group")):
            title = words(group.find("h3"))
            for rule in (rule for rule in group.find_class("rule") if rule.find_class("worth")):
                worth = int(words(rule.find_class("worth")[0]).split()[0])
                told[player_called(played, title), worth] += 1
                quoted = re.match(r"(\d+) (?:IPC|PU)", words(rule.find_class("words")[0]))
                assert not quoted or int(quoted[1]) == worth, words(rule)
        assert told == paid
