"""The real engine's side of a comparison: its game, and its position in the model's words. Runs beside the JVM."""

from collections import Counter

from reference_model.generator.effects import NEWS
from reference_model.model.game import die
from reference_model.model.sets import NOBODY
from triplea_gen.engine import dump
from triplea_gen.engine.dialects import dialect
from triplea_gen.engine.dice import Dice
from triplea_gen.engine.java import call_private, each, engine_class, peek, poke
from triplea_gen.engine.loading import parse
from triplea_gen.engine.session import Session
from triplea_gen.language.logic import token_flag

BATTLE_DIE = 6
KINDS = {
    "start game": "start",
    "bid": "purchase",
    "deploy": "place",
    "research": "tech",
    "activate research": "other",
    "combat move": "move",
    "airborne move": "move",
    "noncombat move": "move",
    "collect income": "end turn",
    "end round": "other",
}


class SharedDice(Dice):
    """Each chance is rolled with the model's dice."""

    def __init__(self, seed):
        super().__init__(seed)
        self.seed, self.rolled = seed, Counter()

    def roll(self, sides, roller):
        self.rolled[sides] += 1
        return die(self.seed, sides, self.rolled[sides])


class Table:
    def __init__(self, compiled, xml, seed):
        self.compiled = compiled
        self.game = Session(parse(xml), dialect().resource_loader(xml.parent.parent))
        self.game._bridge.dice = SharedDice(seed)

    def choose_in_lobby(self, lobby):
        bids = {f"{player} bid": amount for player, amount in lobby.get("bids", {}).items()}
        for name, value in (lobby.get("options", {}) | bids).items():
            if any(each.name == name for each in self.compiled.game.properties):
                self.game.set_property(name, value)
            boxes = [each.name for each in self.compiled.game.properties if each.name.startswith(f"{name}: {value} ")]
            for box in boxes:
                self.game.set_property(box, True)
        self.game.switch_off(lobby.get("switched_off", []))

    def match_steps(self, steps):
        """The engine's name for each of the model's steps. The compiler may have added others between them."""
        own, names = (each for each in self.game.steps() if not each.name.startswith("moment")), {}
        for step in steps:
            wanted = step.player, KINDS.get(step.phase, step.phase)
            names[step] = next((each.name for each in own if (each.player, each.kind) == wanted), None)
        return names

    def begin(self):
        """Start a step. A battle step stops once its rules have fired, since the engine fights as it begins."""
        game = self.game
        if game.step().kind != "battle":
            game.begin_step()
            return
        game._open_history()
        delegate, base = game._attach_step(), engine_class("triplea.delegate.BaseTripleADelegate")
        poke(delegate, "startBaseStepsFinished", True)
        call_private(base, "triggerWhenTriggerAttachments", delegate, "before")

    def fight(self):
        """Returns the attacker, defender and territory of each battle."""
        delegate = self.game._sequence.getStep().getDelegate()
        delegate.start()
        self.game.fight()
        records = peek(delegate.getBattleTracker(), "battleRecords")
        return [
            (
                peek(battle, "attacker").getName(),
                peek(battle, "defender").getName(),
                peek(battle, "battleSite").getName(),
            )
            for group in (each(peek(records, "records").values()) if records else [])
            for battle in each(group.values())
            if peek(battle, "defender") is not None  # A battle that was set up, and never fought.
        ]

    def position(self, model):
        """Some fields of the model's `Position`."""
        now, tracks = self.game.snapshot(), model.variant.get("tracks", {})
        units = {
            (place, owner or NOBODY, unit): count
            for place, stacks in now.units.items()
            for (owner, unit), count in stacks.items()
        }
        switches = self.compiled.scope.switches

        def is_on(flag):
            return flag in switches and self.game.switch(switches[flag][0][1])

        purses = {(who, kind): n for who, own in now.resources.items() for kind, n in own.items()}
        shown_score = self.compiled.rulebook.score_resource  # No rule reads it, and it lags until a turn ends.
        tokens = [rule.token for rule in model.watching if rule.token]
        forts = {place for place, _, unit in units if unit == "fort"} if self.compiled.engine != "1.9" else ()
        return {
            "damage": Counter({place: self.game.damage(place, "fort") for place in forts}),
            "owners": {place: now.owners[place] or NOBODY for place in model.now.owners},
            "units": Counter({stack: count for stack, count in units.items() if stack[0] not in tracks}),
            "tracks": Counter({track: now.count(track) for track in tracks}),
            "hands": Counter({(who, unit): n for who, hand in now.held.items() for unit, n in hand.items()}),
            "resources": Counter({held: n for held, n in purses.items() if held[1] != shown_score}),
            "relationships": now.relationships,
            "techs": {(who, tech) for who, techs in now.techs.items() for tech in techs},
            "flags": set(filter(is_on, model.variant.get("flags", {}))),
            "tokens": {token for token in tokens if is_on(token_flag(*token))},
            "winners": now.winners,
            "messages": [
                each.text for each in self.game.happenings() if each.kind == "message" and each.text.startswith(NEWS)
            ],
        }

    def prices(self, player):
        return [(offer["results"], offer["costs"]) for offer in self.game.prices(player).values()]

    def option(self, section, name, option):
        data = self.game.data
        holder, attachment = {
            "units": lambda: (self.game._unit_type(name), "unitAttachment"),
            "territories": lambda: (self.game._territory(name), "territoryAttachment"),
            "players": lambda: (self.game._player(name), "playerAttachment"),
            "terrain": lambda: (data.getTerritoryEffectList().get(name), "territoryEffectAttachment"),
            "relationships": lambda: (
                data.getRelationshipTypeList().getRelationshipType(name),
                "relationshipTypeAttachment",
            ),
        }[section]()
        found = holder.getAttachment(attachment)
        return 0 if found is None else dump.plain(peek(found, option))

    def supporters(self, unit, support):
        attachments = each(self.game._unit_type(unit).getAttachments().values())
        found = [each for each in attachments if support.lower() in each.getName().lower()]
        return {player.getName() for attachment in found for player in each(peek(attachment, "players"))}

    def buttons(self, player):
        """The attachment of each of the player's actions, by label."""
        entries = self.compiled.rulebook.entries
        return {entry.label: name for entry in entries for who, name in entry.actions if who == player}
