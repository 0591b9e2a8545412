"""What each rule costs the engine, and a warning where that will be felt.

Engine 1.9 spends its time hashing attachments by name. To find a called trigger it hashes the triggers of each player
in turn, both in play and while loading. For each new part of a condition it hashes all that it has met at that moment.
Before and after each step it also looks at every trigger, which takes about as long as a hash.
"""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from triplea_gen.diagnostics.findings import Findings, Impact
from triplea_gen.game.compiled import Entry
from triplea_gen.game.model import Attachment, Game

_A_HASH_IN_LOADING, _A_HASH_IN_PLAY = 2e-6, 3e-7  # Seconds, on the machine of docs/figures.md. Java starts cold.
_SLOW_LOAD, _SLOW_ROUND = 10, 2  # In seconds, for one rule. A whole idle round of Global 1940 takes about 0.2.
_SMALL_GAME = 400  # Of rule attachments. No rule of such a game can be slow.


class Cost(NamedTuple):
    entry: Entry
    attachments: int  # With the conditions that it shares with other rules.
    tries: int  # In a round.
    largest_test: int  # In conditions.
    load_seconds: float
    round_seconds: float  # If it is always tested in full.


@dataclass
class _Rules:
    """A game's conditions, triggers and actions, and which of them each one names."""

    by_name: dict[str, Attachment]
    conditions: dict[str, list[str]]
    calls: dict[str, list[str]]

    @classmethod
    def of(cls, game: Game) -> "_Rules":
        by_name = {each.name: each for each in game.attachments if each.type == "player"}
        conditions, calls = {}, {}
        for name, attachment in by_name.items():
            lines = attachment.options
            listed = (part for each in lines if each.name == "conditions" for part in each.text.split(":"))
            conditions[name] = [part for part in dict.fromkeys(listed) if part in by_name]
            calls[name] = [each.text.partition(":")[0] for each in lines if each.name == "activateTrigger"]
        return cls(by_name, conditions, calls)

    def tries(self) -> Counter[str]:
        """In a round, as if every condition held. A caller stands after the triggers that it calls."""
        tries: Counter[str] = Counter()
        for name in reversed(self.by_name):
            tries[name] += sum(each.name == "when" for each in self.by_name[name].options)
            for called in self.calls[name]:
                tries[called] += tries[name]
        return tries

    def bulk(self) -> Counter[str]:
        """Enough to tell the largest test from the rest: a part that stands twice counts twice."""
        bulk: Counter[str] = Counter()
        for name, parts in self.conditions.items():
            bulk[name] = 1 + sum(bulk[part] for part in parts)
        return bulk

    def with_their_parts(self, names: list[str]) -> set[str]:
        found, waiting = set(names), list(names)
        while waiting:
            parts = [part for part in self.conditions[waiting.pop()] if part not in found]
            found.update(parts)
            waiting += parts
        return found


def costs_of(game: Game, entries: list[Entry]) -> list[Cost]:
    """Of each entry that has attachments, the costliest first."""
    rules = _Rules.of(game)
    tries, bulk = rules.tries(), rules.bulk()
    search = sum(each.kind == "TriggerAttachment" for each in rules.by_name.values()) / max(len(game.players), 1)
    looks = 2 * sum(step.max_run_count is None for step in game.steps)
    costs = []
    for entry in entries:
        actions = [name for _, name in entry.actions]
        own = [name for name in (*entry.triggers, *entry.conditions, *actions, *entry.helpers) if name in rules.by_name]
        if not own:
            continue
        largest = len(rules.with_their_parts([max(own, key=bulk.__getitem__)])) - 1
        # An action is looked at in its player's turn, and an objective as income is collected.
        times = sum(tries[name] for name in entry.triggers) or 1
        calls = sum(len(rules.calls[name]) for name in own)
        first_calls = sum(tries[name] * len(rules.calls.get(name, ())) for name in entry.triggers)
        load, play = calls * search, times * largest**2 / 2 + first_calls * (search + largest)
        play += looks * sum(rules.by_name[name].kind == "TriggerAttachment" for name in own)
        size = len(rules.with_their_parts(own))
        costs.append(Cost(entry, size, times, largest, load * _A_HASH_IN_LOADING, play * _A_HASH_IN_PLAY))
    return sorted(costs, key=lambda cost: (-round(cost.load_seconds + cost.round_seconds, 1), -cost.attachments))


def report_slow_rules(game: Game, entries: list[Entry], findings: Findings) -> None:
    if sum(each.kind in ("RulesAttachment", "TriggerAttachment") for each in game.attachments) <= _SMALL_GAME:
        return
    for cost in costs_of(game, entries):
        if cost.round_seconds > _SLOW_ROUND:
            often = "once" if cost.tries == 1 else f"{cost.tries:,} times"
            message = (
                f"this rule may cost TripleA 1.9 about {cost.round_seconds:,.0f} seconds a round: "
                f"it has {cost.attachments:,} attachments, and is tried {often} a round"
            )
            hint = "use a shorter `range`, smaller numbers or fewer territories, or try it `at` fewer moments"
        elif cost.load_seconds > _SLOW_LOAD:
            message = (
                f"this rule adds about {cost.load_seconds:,.0f} seconds to loading the game in TripleA 1.9: "
                f"it has {cost.attachments:,} attachments"
            )
            hint = "repeat it over fewer territories, players or units, or give `replace` a smaller `up_to`"
        else:
            continue
        findings.add(cost.entry.at, "slow-rule", Impact.SUSPECT, message, hint)
