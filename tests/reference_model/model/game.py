"""A plain interpreter of docs/language.md. It imports nothing of the product."""

from random import Random
from typing import NamedTuple

from reference_model.model import prices, raw
from reference_model.model.conditions import counted, holds
from reference_model.model.effects import carry_out, pairs_of
from reference_model.model.inheritance import merged
from reference_model.model.lasting import end_what_is_due
from reference_model.model.memory import Memory
from reference_model.model.numbers import number
from reference_model.model.position import MONEY, PLAIN_KEYS, at_set_up
from reference_model.model.repetition import repetitions
from reference_model.model.sets import Sets
from reference_model.model.turns import Turns
from reference_model.model.values import listed, spelled_out
from reference_model.model.victory import count_scores


class Rule(NamedTuple):
    key: tuple
    who: object
    moments: set | None  # None: as soon as it holds.
    when: dict
    do: list
    once: bool
    token: tuple | None = None


class Action(NamedTuple):
    label: str
    player: str
    steps: list
    written: dict


def die(seed, sides, number):
    """The dice of each size are a series of their own, so a roll that one side skips upsets no other."""
    return Random(f"{seed} {sides} {number}").randint(1, sides)


def _if_ticked(label, entry):
    if not isinstance(entry, dict) or not entry.get("optional"):
        return entry
    box = label if entry["optional"] is True else entry["optional"]
    entry, *parts = [
        each | {"when": {"option": box, "all": each.get("when", {})}} for each in (entry, *listed(entry.get("parts")))
    ]
    return entry | ({"parts": parts} if parts else {})


class Game:
    def __init__(self, files, seed, lobby):
        self.variant = variant = merged(files)
        self.seed, self.sets = seed, Sets(variant)
        self.now = at_set_up(variant, self.sets)
        self.first_round, self.options_at_set_up = self.now.round, dict(self.now.options)
        self.turns = Turns(variant, self.sets)
        self.either = lambda: False  # Asked where the manual allows both answers.
        self.until, self.in_politics = None, False  # Of the effect that is being carried out.
        self.narrowed = set(self._narrowed(variant))
        self.conditions = {name: each for name, _, each in self._entries(variant.get("conditions", {}))}
        self.actions = [*self._actions("politics"), *self._actions("actions")]
        self.turns.open_the_round()
        self.bids = lobby.get("bids", {})
        self.steps = [step for step in self.turns.steps if self._is_played(step, lobby)]
        self.now.game_options |= lobby.get("options", {})
        self.objectives = self._by_owner(variant.get("objectives", {}), "pays")
        victory = variant.get("victory", {})
        self.points = self._by_owner(victory.get("points", {}), "when")
        rules = list(self._rules())
        self.timed = [rule for rule in rules if rule.moments is not None]
        self.watching = [rule for rule in rules if rule.moments is None] + [
            Rule(("token", side, label), side, None, token["when"], [], True, (side, label))
            for side, label, token in self._by_owner(victory.get("tokens", {}), "when")
        ]
        self.wins = [self._win(*each) for each in self._by_owner(victory.get("wins", {}), "when")]
        self.round_end = self.turns.moments({"after": "round"})
        self.sure_looks = self.turns.moments({"before": "turn"}) | self.round_end
        self.memory = self._memory()
        self.remembers = self.memory.remembers

    def _is_played(self, step, lobby):
        could_bid = step.player in self.sets.players(self.variant.get("turns", {}).get("bids"))
        bid_nothing = could_bid and not self.bids.get(step.player) and step.phase in ("bid", "deploy")
        return step.player not in lobby.get("switched_off", []) and not bid_nothing

    def _entries(self, section):
        for label, entry in section.items():
            for values, each in repetitions(entry, self.sets):
                yield f"{label} ({', '.join(values)})" if values else label, values, _if_ticked(label, each)

    def _narrowed(self, written):
        """Each unit and option that some change gives only to some players, or in some territories."""
        for part in listed(written):
            if isinstance(part, dict):
                change = part.get("change", {})
                for key in change.keys() & PLAIN_KEYS.keys() if change.keys() & {"for", "in"} else ():
                    yield from ((unit, PLAIN_KEYS[key]) for unit in self.sets.units(change["units"]))
                for inner in part.values():
                    yield from self._narrowed(inner)

    def _by_owner(self, section, short):
        return [
            (owner, label, spelled_out(entry, short))
            for owner, entries in section.items()
            for label, _, entry in self._entries(entries)
        ]

    def _actions(self, phase):
        for label, _, action in self._entries(self.variant.get(phase, {})):
            for player in self.sets.players(action["by"]):
                yield Action(label, player, self.turns.offering(phase, player, action.get("at")), action)

    def _rules(self):
        written = [(label, rule) for label, _, rule in self._entries(self.variant.get("rules", {}))]
        for label, rule in [*written, *raw.timed_rules(self)]:
            for index, part in enumerate([rule, *listed(rule.get("parts"))] if isinstance(rule, dict) else []):
                if "do" in part:
                    who = part.get("who", rule.get("who"))
                    moments = self.turns.moments(part["at"], who) if "at" in part else None
                    once = part.get("once", moments is None)
                    yield Rule(("rule", label, index), who, moments, part.get("when", {}), part["do"], once)

    def _win(self, side, label, win):
        moments = self.turns.moments(win.get("at", {"after": "round"}))
        return Rule(("win", side, label), side, moments, win["when"], [{"win": win.get("winners", side)}], False)

    def _memory(self):
        memory = Memory(self)
        for rule in (*self.timed, *self.watching, *self.wins):
            memory.find([rule.when, *listed(rule.do)], rule.who)
        for action in self.actions:
            memory.find(action.written, action.player)
        for owners, _, objective in self.objectives:
            for player in self.sets.players(owners):
                memory.find(objective, player)
        for side, _, point in self.points:
            memory.find(point, side)
        memory.find([each for name, each in self.conditions.items() if name.startswith("conditionAttachment")], None)
        return memory

    def option(self, section, name, option):
        return int(self.now.options.get((section, name, option), 0))

    def stance(self, one, other):
        """`war`, `allied` or `neutral`, and None of a player and itself."""
        name = self.now.relationships.get((one, other))
        return name and spelled_out(self.variant["relationships"]["types"][name], "is")["is"]

    def stands(self, one, other, wanted):
        return wanted in (self.now.relationships.get((one, other)), f"any {self.stance(one, other)}")

    def comes_off(self, chance):
        hits, sides = map(int, chance.split(" in "))
        self.now.counts["die", sides] += 1
        return die(self.seed, sides, self.now.counts["die", sides]) <= hits

    def has_capital(self, player):
        capitals = self.sets.capitals(player)
        return not capitals or any(self.now.owners[place] == player for place in capitals)

    def moment(self, edge, step):
        """Rules with `at`, rules without, tokens, victory."""
        moment = edge, step
        if (edge, step.phase) == ("after", "politics"):
            self._close_politics()
        end_what_is_due(self, edge, step)
        self.memory.note()
        self._try([rule for rule in self.timed if moment in rule.moments])
        if edge == "before" and step.phase == "place":
            prices.deliver_orders(self, step.player)
        for rule in self.watching:
            # One that was left holding is looked at again by the start of the next turn, and perhaps sooner.
            may_wait = (
                rule.key in self.now.overlooked or step.phase == "start round"
            ) and moment not in self.sure_looks
            if self._is_due(rule) and (not may_wait or self.either()):
                self._apply(rule)
        self.now.overlooked = {rule.key for rule in self.watching if self._is_due(rule)}
        self._try([win for win in self.wins if moment in win.moments])
        if moment in self.round_end:
            count_scores(self)

    def _open_politics(self, step):
        others = [
            other for other in self.sets.players("everyone") if self.stance(step.player, other) in ("allied", "neutral")
        ]
        self.now.at_peace = {(step.player, other) for other in others}
        own = [action for action in self.actions if step in action.steps and action.written.get("once")]
        self.now.undone = {(action.label, action.player) for action in own if not self._has_come_about(action)}

    def _close_politics(self):
        now = self.now
        now.declarations |= {pair for pair in now.at_peace if self.stance(*pair) == "war"}
        now.counts.update(("done", each.label, each.player) for each in self.actions if self._is_spent(each))
        now.at_peace, now.undone = set(), set()

    def _has_come_about(self, action):
        changes = [change for effect in listed(action.written["do"]) for change in listed(effect["relationship"])]
        return all(
            self.stands(*pair, each["become"]) for each in changes for pair in pairs_of(self, each, action.player)
        )

    def _is_spent(self, action):
        key = action.label, action.player
        return self.now.counts["done", *key] or (key in self.now.undone and self._has_come_about(action))

    def _is_due(self, rule):
        return not (rule.once and self.now.counts[rule.key]) and holds(self, rule.when, rule.who)

    def _try(self, rules):
        for rule in rules:
            if self._is_due(rule):
                self._apply(rule)

    def _apply(self, rule):
        self.now.counts[rule.key] += 1
        if rule.token:
            self.now.tokens.add(rule.token)
        carry_out(self, rule.do, rule.who)
        self.memory.note()

    def begin(self, step):
        if step.phase != "start game":
            self.moment("before", step)
        if step.phase == "politics":
            self._open_politics(step)
        if step.phase == "collect income" and self.has_capital(step.player):
            self._collect_income(step.player)

    def end(self, step):
        if step.phase == "bid":  # What is not spent is kept.
            self.now.pay(step.player, self.bids.get(step.player, 0))
        if step.phase in ("place", "deploy") and not self.now.game_options.get("Unplaced units live when not placed"):
            for stack in [stack for stack in self.now.hands if stack[0] == step.player]:
                del self.now.hands[stack]
        for key in [key for key in self.now.counts if key[0] == "tries"]:
            del self.now.counts[key]
        self.moment("after", step)

    def _collect_income(self, player):
        now = self.now
        land = [place for place, owner in now.owners.items() if owner == player]
        now.pay(player, sum(self.option("territories", place, "production") for place in land))
        for owners, label, objective in self.objectives:
            key = "objective", owners, player, label
            if player not in self.sets.players(owners) or now.counts[key] == objective.get("times", -1):
                continue
            times = counted(self, objective["per"], player) if "per" in objective else 1
            besides = raw.condition_of(player, objective.get("options", {}))
            if times and holds(self, objective.get("when", {}), player) and holds(self, besides):
                now.counts[key] += 1
                now.pay(player, times * number(self, objective["pays"]))

    def offered(self, step):
        return [
            action
            for action in self.actions
            if step in action.steps
            and not self._is_spent(action)
            and (step.phase == "actions" or self._concerns_the_living(action))
            and self.now.counts["tries", action.label] < action.written.get("tries", 1)
            and holds(self, action.written.get("when", {}), action.player)
        ]

    def _concerns_the_living(self, action):
        """Politics needs the player, and one other whom it concerns, to have an army or a factory left."""
        changes = [change for effect in listed(action.written["do"]) for change in listed(effect["relationship"])]
        named = [change.get(key, action.player) for change in changes for key in ("between", "and")]
        living = {
            player
            for place, player, unit in +self.now.units
            if unit in self.sets.units("land units")
            # The engines differ over a factory abroad.
            or (self.sets.is_building(unit) and (self.now.owners[place] == player or self.either()))
        }
        return action.player in living and bool(living.intersection(self.sets.players(named)) - {action.player})

    def act(self, action, accepted):
        """One that cannot be paid for is not tried. The cost is lost with the roll, or if it is turned down."""
        written, player = action.written, action.player
        if self.now.resources[player, MONEY] < written.get("cost", 0):
            return
        self.now.pay(player, -written.get("cost", 0))
        self.now.counts["tries", action.label] += 1
        comes_off = "chance" not in written or self.comes_off(written["chance"])
        if comes_off and (accepted or "accepted_by" not in written):
            self.in_politics = action.steps[0].phase == "politics"
            if written.get("once") and not self.in_politics:
                self.now.counts["done", action.label, player] += 1
            carry_out(self, written["do"], player)
            self.in_politics = False
        if action.steps[0].phase == "actions":
            self.memory.note()
