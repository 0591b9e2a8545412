"""What the variant's own rule tests cannot show."""

import random

from fixtures.engine import play_through
from triplea_gen import pipeline
from triplea_gen.commands import building
from triplea_gen.formats import render
from triplea_gen.system import writing

ATTACK = {"infantry": 1, "armour": 3, "fighter": 3, "bomber": 4}
LEFT_AT = {24: {"factory": 1}, 25: {"damaged_factory": 1}, 49: {"damaged_factory": 1}, 50: {}}
DEFENDERS = ["Russians", "Germans", "British", "Americans"]


def force_of(total, chance):
    """A mix of units with just that attack, from all infantry to next to none."""
    force = dict.fromkeys(ATTACK, 0)
    kinds = chance.sample(sorted(ATTACK), chance.randint(1, len(ATTACK)))
    while total:
        kind = chance.choice([kind for kind in kinds if ATTACK[kind] <= total] or ["infantry"])
        force[kind] += 1
        total -= ATTACK[kind]
    return force


def test_any_mix_of_units_is_counted_exactly_in_any_territory(engine, tmp_path):
    writing.write_folder(tmp_path / "map", render.map_files([pipeline.open_game("every-man-for-himself")]))
    [xml] = tmp_path.rglob("*.xml")
    game, chance = engine.open(xml), random.Random(1)
    game.jump(2, "japaneseBattle")
    game.set_relationship("Japanese", "Russians", "War")
    land = [name for name in game.snapshot().owners if not name.endswith("Sea Zone")]
    expected = {}
    for index, name in enumerate(sorted(land)):
        total, defender = sorted(LEFT_AT)[index % 4], chance.choice(DEFENDERS)
        game.clear(name)
        game.set_owner(name, defender)
        game.add_units(name, defender, {"infantry": 1, "factory": 1})
        game.add_units(name, "Japanese", force_of(total, chance))
        expected[name] = LEFT_AT[total]
    play_through(game, "japaneseBattle")  # The harm is done once it is known that the attack was not stopped at sea.
    units = game.snapshot().units
    assert len(land) == 70
    assert {name: {kind: n for (_, kind), n in units[name].items() if "factory" in kind} for name in land} == expected


def test_it_opens_in_the_client_with_the_communitys_art(client, shared, tmp_path):
    compiled = pipeline.open_game("every-man-for-himself")
    art = shared / "corpus" / "maps" / "world_war_ii_classic"
    writing.write_folder(tmp_path / compiled.map_name, building.build_files([compiled], str(art))[0])

    visit = client(tmp_path / compiled.map_name)
    assert (visit.exceptions, visit.missing_images) == ([], [])
    assert visit.step == "russiansFreeSetUpBidPlace"
    assert "Matt Smith" in visit.tab_texts["notes"]
