"""Our two base games against the community's, side by side in the real engine.

Set AGREEMENT_GAMES to play more seeded games than CI has time for.
"""

import os
import random
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import pytest

from triplea_gen import pipeline
from triplea_gen.engine.dump import differences
from triplea_gen.formats import render
from triplea_gen.system import writing

ORIGINALS = {
    "classic": "world_war_ii_classic/map/games/classic.xml",
    "global-1940": "world_war_ii_global/map/games/ww2global40_2nd_edition.xml",
}
SEEDS = range(int(os.environ.get("AGREEMENT_GAMES", "2")))
# The seeded games avoid three gaps in the community's Global 1940. It does not notice that Japan has taken these:
OVERLOOKED = {("Japanese", "United Kingdom"), ("Japanese", "France")}
# It gives ANZAC no army from neutrals that Italy has just provoked:
NO_ARMY = {("ANZAC", "Neutral_True"), ("ANZAC", "Mongolians")}
# With both of these wars, two of its triggers race to decide how America stands with Mongolia:
CROSSED_WARS = {("Mongolians", "Russians"), ("Germans", "Neutral_True")}


@dataclass
class Game:
    xml: Path
    dump: dict

    def attachments(self, kind):
        return {key[1:]: fields for key, fields in self.dump["attachments"].items() if fields["class"] == kind}

    def options(self, kind, *ignored):
        """By holder, with lists in one order."""
        return {holder: _unordered(fields, ignored) for (holder, _), fields in self.attachments(kind).items()}

    def results(self, player, action):
        """What a political action does. That, not its name, is what two games can share."""
        fields = self.dump["attachments"]["player", player, action]
        changes = (change.split(":") for change in fields["relationshipChange"])
        return tuple(sorted((*sorted(change[:2]), change[2]) for change in changes))


def _unordered(fields, ignored=()):
    return {
        name: sorted(set(map(str, value))) if isinstance(value, list) else value
        for name, value in fields.items()
        if name not in ignored
    }


@pytest.fixture(scope="module")
def games(engine, shared, tmp_path_factory):
    """Call with a base's name for the community's game and ours."""

    @cache
    def both(name):
        folder = tmp_path_factory.mktemp("agreement") / "ours"
        writing.write_folder(folder, render.map_files([pipeline.open_game(name)]))
        files = shared / "corpus" / "maps" / ORIGINALS[name], *folder.rglob("*.xml")
        return [Game(xml, engine.dump(xml)) for xml in files]

    return both


def assert_same(theirs, ours, where=""):
    found = differences(theirs, ours)
    assert not found, "\n".join([f"theirs != ours {where}", *found])


def _price_tags(rules):
    return sorted((sorted(rule["results"].items()), sorted(rule["costs"].items())) for rule in rules)


def _listed(game, kind, name):
    return _price_tags(game.dump[f"{kind}_rules"][rule] for rule in game.dump[f"{kind}_frontiers"].get(name, []))


def _players(game):
    return {
        name: {
            **{key: player[key] for key in ("optional", "alliances", "resources", "held", "tech_categories")},
            "buys": _listed(game, "production", player["frontiers"][0]),
            "repairs": _listed(game, "repair", player["frontiers"][1]),
        }
        for name, player in game.dump["players"].items()
    }


def _steps(game):
    def kind(step):
        delegate = game.dump["delegates"][step["delegate"]][0]
        spares_aircraft = step["properties"].get("removeAirThatCanNotLand") == "false"
        return f"NoAirCheck{delegate}" if spares_aircraft else delegate

    return {n: (step["player"], kind(step), step["max_run_count"]) for n, step in enumerate(game.dump["steps"])}


def _canals(game):
    return {
        (zone, fields["canalName"]): _unordered(fields)
        for (zone, _), fields in game.attachments("CanalAttachment").items()
    }


def _supports(game):
    rules = game.attachments("UnitSupportAttachment").items()
    powers = {name for name, player in game.dump["players"].items() if not player["optional"]}
    return {
        (giver, *sorted(fields["unitType"])): _unordered(fields, ["bonusType"])
        | {"players": powers.intersection(fields.get("players", ()))}
        for (giver, _), fields in rules
    }


# Theirs sets kamikaze zones in the first step. Factories have their own output, so `unitProduction` is never read.
# Our lists of who takes over a neutral's army also name powers that cannot get there; the games below try the rest.
_WITHOUT_EFFECT = ("kamikazeZone", "unitProduction", "captureUnitOnEnteringBy", "canBeCapturedOnEnteringBy")
_OFF_THE_PEAKS = ("unitPlacementRestrictions", ["Himalayas"])


def _unit_values(game):
    """Theirs lets China place units in the Himalayas, and anyone build a second factory."""
    units = game.options("UnitAttachment", *_WITHOUT_EFFECT)
    for fields in units.values():
        if fields.get("constructionType") in ("factory", "factory_structure"):
            del fields["constructionType"], fields["maxConstructionsPerTypePerTerr"]
    return {
        unit: {name: value for name, value in fields.items() if (name, value) != _OFF_THE_PEAKS}
        for unit, fields in units.items()
    }


FACTS = {
    "board, owners and units": lambda game: game.dump["territories"],
    "territory values": lambda game: game.options("TerritoryAttachment", *_WITHOUT_EFFECT),
    "canals": _canals,
    "unit values": _unit_values,
    "supports": _supports,
    "money and prices": _players,
    "prices with technology": lambda game: {
        name: _listed(game, "production", name) for name in ("productionIndustrialTechnology", "productionShipyards")
    },
    "technologies": lambda game: game.options("TechAbilityAttachment"),
    "relationships": lambda game: game.dump["relationships"],
    "kinds of relationship": lambda game: game.options("RelationshipTypeAttachment"),
    "order of play": _steps,
    "options": lambda game: {k: v for k, v in game.dump["properties"].items() if k not in ("notes", "mapName")},
}


@pytest.mark.parametrize("fact", FACTS)
@pytest.mark.parametrize("base", ORIGINALS)
def test_the_same_at_the_start(games, base, fact):
    assert_same(*map(FACTS[fact], games(base)))


def test_the_same_kamikaze_zones_once_the_game_has_begun(engine, games):
    zones = []
    for game in games("global-1940"):
        session = engine.open(game.xml)
        session.set_up()
        begun = Game(game.xml, session.dump()).options("TerritoryAttachment")
        zones.append({name for name, options in begun.items() if options["kamikazeZone"]})
    assert zones[0] == zones[1] != set()


class Duel:
    """Both games, played with the same deeds and dice, and compared after every step that a deed can change."""

    def __init__(self, engine, games, seed):
        self.games = games
        self.sessions = [engine.open(game.xml) for game in games]
        self.chance = random.Random(seed)
        self.deeds = []
        self.board = games[0].dump["territories"]
        self.values = games[0].options("TerritoryAttachment")
        chinese = games[0].attachments("RulesAttachment").get(("Chinese", "rulesAttachment"))
        self.china = chinese["movementRestrictionTerritories"] if chinese else []
        self.overlooked = OVERLOOKED if chinese else set()
        self.each("set_up")
        self.each("load_dice", 2)
        self.compare()

    def each(self, verb, *arguments):
        return [getattr(session, verb)(*arguments) for session in self.sessions]

    def compare(self):
        seen = []
        for session in self.sessions:
            self.now = now = session.snapshot()
            facts = {key: getattr(now, key) for key in ("round", "owners", "units", "held", "resources", "winners")}
            facts["relationships"] = {pair: kind for pair, kind in now.relationships.items() if pair[0] < pair[1]}
            seen.append(facts)
        assert_same(*seen, f"in round {now.round} before {now.step}, after {self.deeds}")

    def turns(self):
        return [step.player for step in self.sessions[0].steps() if step.kind == "battle"]

    def go_to(self, player, kind):
        """False if the player has no such step."""
        for session in self.sessions:
            names = [s.name for s in session.steps() if (s.player, s.kind) == (player, kind) and "Bid" not in s.name]
            if not names:
                return False
            session.play_to(names[0])
        return True

    def shop(self, player):
        self.go_to(player, "purchase")
        self.each("begin_step")
        assert_same(*(_price_tags(prices.values()) for prices in self.each("prices", player)), f"after {self.deeds}")

    def politics(self, player, odds):
        if not self.go_to(player, "politics"):
            return
        while True:
            offers = [
                {game.results(player, action): action for action in actions}
                for game, actions in zip(self.games, self.each("offered_actions"), strict=True)
            ]
            odd = [offer[key] for offer in offers for key in offers[0].keys() ^ offers[1].keys() if key in offer]
            assert not odd, f"only one game offers {odd} in round {self.now.round}, after {self.deeds}"
            choices = [changes for changes in sorted(offers[0]) if not self.wars_after(changes) >= CROSSED_WARS]
            if not choices or self.chance.random() >= odds:
                return
            chosen = self.chance.choice(choices)
            self.deeds.append(offers[1][chosen])
            for session, offer in zip(self.sessions, offers, strict=True):
                assert session.act(offer[chosen]) is None
            self.compare()

    def wars_after(self, changes):
        return self.now.wars | {(first, second) for first, second, kind in changes if kind == "War"}

    def may_enter(self, player, name):
        """Land of the player's enemies, and of those who let it take over."""
        if self.board[name]["water"] or self.values[name]["isImpassable"] or (player, name) in self.overlooked:
            return False
        if player == "Chinese" and name not in self.china:
            return False
        pair = player, self.now.owners[name]
        if pair[1] is None:
            return self.now.money(player) >= 24  # Enough to pay for every neutral of one raid.
        welcome = self.now.relationships.get(pair) in ("Friendly_Neutral", "Custodianship") and pair not in NO_ARMY
        return pair in self.now.wars or welcome

    def invade(self, player, territories):
        """Tanks appear there, and win the battle without loss. Friends are walked into."""
        self.each("load_dice", 6)
        self.each("load_dice", 1, [player])
        for name in territories:
            self.deeds.append(f"{player} take {name}")
            self.each("add_units", name, player, {"armour": 3})
            if (player, self.now.owners[name]) not in self.now.wars:
                self.each("capture", name, player)
        self.each("play_step")
        self.each("unload_dice")
        self.each("load_dice", 2)
        self.compare()

    def play_round(self, declaring, choose):
        for player in self.turns():
            self.shop(player)
            self.politics(player, declaring)
            self.go_to(player, "battle")
            self.compare()
            self.invade(player, choose(player))
            self.go_to(player, "end turn")
            self.each("play_step")
            self.compare()
        self.each("play_round")
        self.compare()

    def some(self, among, most):
        return self.chance.sample(sorted(among), self.chance.randint(0, min(most, len(among))))

    def raid(self, player):
        """Ships appear in empty seas. Returns a few targets: anywhere, among land that has fallen, and a city."""
        empty = [name for name, zone in self.board.items() if zone["water"] and not self.now.count(name)]
        for zone in [] if player == "Chinese" else self.some(empty, 4):
            fleet = self.chance.choice([{"submarine": 1}, {"battleship": 1}, {"transport": 1, "infantry": 1}])
            self.deeds.append(f"{player} put {fleet} in {zone}")
            self.each("add_units", zone, player, fleet)
        targets = [name for name in self.board if self.may_enter(player, name)]
        fallen = [name for name in targets if self.now.owners[name] != self.board[name]["owner"]]
        cities = [name for name in targets if self.values[name].get("capital") or self.values[name]["victoryCity"]]
        return sorted({*self.some(targets, 5), *self.some(fallen, 2), *self.some(cities, 1)})


@pytest.mark.parametrize(("base", "rounds"), [("classic", 2), ("global-1940", 4)])
def test_the_same_when_nobody_acts(engine, games, base, rounds):
    duel = Duel(engine, games(base), 0)
    for _ in range(rounds):
        duel.play_round(0, lambda player: [])
    assert (duel.now.round, duel.now.winners) == (rounds + 1, None)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("base", ORIGINALS)
def test_the_same_through_wars_and_captures(engine, games, base, seed):
    duel = Duel(engine, games(base), seed)
    for _ in range(4):
        duel.play_round([0.2, 0.5, 0.1][seed % 3], duel.raid)
    assert any(owner != duel.board[name]["owner"] for name, owner in duel.now.owners.items())


EUROPE = ["France", "United Kingdom", "Egypt", "Ontario"]
PACIFIC = ["India", "Kwangtung", "New South Wales"]


@pytest.mark.parametrize(
    ("base", "player", "almost", "last"),
    [
        ("classic", "Germans", ["Russia"], "United Kingdom"),
        ("classic", "Americans", ["Germany"], "Japan"),
        ("classic", "Japanese", ["West US", "East US", "India", "Hawaiian Islands"], "Persia"),
        ("global-1940", "Germans", EUROPE, "Russia"),
        ("global-1940", "Japanese", PACIFIC, "Philippines"),
        ("global-1940", "British", ["Germany", "Southern Italy"], "Japan"),
    ],
)
def test_the_same_winner_at_the_same_time(engine, games, base, player, almost, last):
    duel = Duel(engine, games(base), 0)
    for number, taken in enumerate([almost, [last]], 1):
        assert duel.now.winners is None
        for session in duel.sessions:
            session.jump(number, session.steps()[-1].name)
            for name in taken:
                session.hand_over(name, player)
            session.play_step()
        duel.compare()
    assert player in duel.now.winners
