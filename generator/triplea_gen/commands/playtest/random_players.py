"""Players who do whatever the engine allows, by chance. All that they choose comes from the game's seed."""

from collections import Counter, defaultdict
from collections.abc import Callable
from random import Random

from triplea_gen.commands.playtest.deeds import (
    Buy,
    Choose,
    Deed,
    Done,
    Place,
    Press,
    Repair,
    Research,
    Roll,
    When,
    succeeds,
)
from triplea_gen.commands.playtest.random_moves import Geography, Mover
from triplea_gen.commands.playtest.watched_game import WatchedGame
from triplea_gen.commands.ruletests.watching import Watch
from triplea_gen.engine.records import Choices, StepInfo, StepKind

_MOST_BUTTONS = 6
_MOST_PURCHASES = 12
_SITES_TRIED = 12  # For one kind of unit, before it is given up.


class RandomPlayers:
    """Every seat of one game. `record` is all that they have done, with the dice, and plays the same game again."""

    def __init__(self, subject: WatchedGame, watch: Watch, seed: int) -> None:
        self.record: list[Done] = []
        self._subject, self._watch, self._game = subject, watch, watch.game
        self._random = random = Random(f"players {seed}")
        # Games differ in temper, since some holes need a long peace and others a busy war.
        self._pressing = {"politics": random.choice((0.1, 0.3, 0.7)), "actions": random.choice((0.3, 0.6, 0.9))}
        self._moves = random.choice((6, 10, 16))
        self._tried: Counter[str] = Counter()  # Buttons and offers, so that those left out so far come first.
        self._sites: dict[tuple[str, str], list[str]] = defaultdict(list)  # Where a player has placed a kind of unit.
        self._geography = Geography.of(subject.compiled.game)
        self._when = When(subject.setting.first_round, -1, "", None)
        self._step_began = 0  # Its place in the record.

    def act(self, step: StepInfo, when: When) -> None:
        """Begin a step and act in it."""
        self._when, self._step_began = when, len(self.record)
        if step.kind in ("battle", "politics", "actions"):
            self._choose(step.kind)
        verbs: dict[StepKind, Callable[[str], None]] = {
            "purchase": self._buy,
            "move": self._move,
            "place": self._place,
            "politics": self._press,
            "actions": self._press,
            "tech": self._research,
        }
        if step.player and step.player not in self._subject.idle and step.kind in verbs:
            self._game.begin_step()
            if self._game.has_say():
                verbs[step.kind](step.player)

    def note_dice(self) -> None:
        """Call once the step has ended, or has thrown."""
        if faces := self._game.rolled():
            self.record.insert(self._step_began, Done(self._when, Roll(tuple(faces))))

    def _do(self, deed: Deed) -> bool:
        self.record.append(Done(self._when, deed))  # Beforehand, since it may throw.
        unbroken = self._watch.unbroken()
        allowed = succeeds(deed, self._game)
        if not allowed and self._watch.unbroken() == unbroken:  # The refusal may itself be the breach.
            self.record.pop()
        return allowed

    def _chance(self, odds: float) -> bool:
        return self._random.random() < odds

    def _least_tried(self, names: list[str]) -> str:
        (name,) = self._random.choices(names, [1 / (1 + self._tried[name]) ** 2 for name in names])
        self._tried[name] += 1
        return name

    def _choose(self, kind: StepKind) -> None:
        units = [str(unit.name) for unit in self._subject.compiled.game.units]
        choices = Choices(accept=self._chance(0.8))
        if kind == "battle":
            choices = Choices(
                bomb=self._chance(0.5),
                retreat_after=self._random.choice((None, None, None, 1, 1, 2)),
                submerge=self._chance(0.3),
                scramble=self._chance(0.5),
                intercept=self._chance(0.5),
                kamikaze=int(self._chance(0.3)),
                lose_first=tuple(self._random.sample(units, 1)) if units and self._chance(0.3) else (),
            )
        self._do(Choose(choices))

    def _press(self, player: str) -> None:
        for _ in range(_MOST_BUTTONS):
            if not self._chance(self._pressing[self._game.step().kind]):
                return
            if not (offered := self._game.offered_actions()):
                return
            action = self._least_tried(offered)
            self._do(Press(action, self._subject.label_of_action(player, action)))

    def _research(self, player: str) -> None:
        if self._chance(0.4):
            charts = self._game.research_charts()
            self._do(Research(self._random.randint(1, 3), self._random.choice(charts) if len(charts) > 1 else None))

    def _buy(self, player: str) -> None:
        owned = [place for place, owner in sorted(self._watch.position.owners.items()) if owner == player]
        for territory, unit, damage in sorted(self._game.damaged(owned)):
            if self._chance(0.5):
                self._do(Repair(territory, unit, self._random.randint(1, damage)))
        offers, purse = self._game.prices(player), Counter(self._game.snapshot().resources[player])
        order: Counter[str] = Counter()
        for _ in range(0 if self._chance(0.1) else _MOST_PURCHASES):
            affordable = [name for name, offer in sorted(offers.items()) if Counter(offer["costs"]) <= purse]
            if not affordable:
                break
            name = self._least_tried(affordable)
            for _ in range(self._random.choice((1, 1, 2, 5))):
                if Counter(offers[name]["costs"]) <= purse:
                    purse.subtract(offers[name]["costs"])
                    order[name] += 1
        # One order, as in the client. What is capped spoils it, so it is cut until it passes.
        while order and not self._do(Buy(_by_unit(order, offers))):
            del order[self._random.choice(sorted(order))]

    def _place(self, player: str) -> None:
        position, kinds = self._game.snapshot(), self._game.unit_kinds()
        geography = self._geography
        everywhere = list(geography.neighbours)
        owned = [place for place in everywhere if position.owners[place] == player]
        works = [
            place
            for place in everywhere
            if any(owner == player and kinds[kind].produces for owner, kind in position.units.get(place, {}))
        ]
        boxes = self._subject.compiled.art.helper_territories
        hand = sorted(position.held[player].items())
        for kind, left in self._random.sample(hand, len(hand)):
            likely = [*works, *self._sites[player, kind]]
            if kinds[kind].element == "sea":
                likely += [zone for place in works for zone in geography.neighbours[place] if zone in geography.seas]
                likely = [place for place in likely if place in geography.seas]
            odd = [self._random.choice(places) for places in (boxes, everywhere, owned) if places]
            sites = [*odd, *self._shuffled(likely), *self._shuffled([*boxes, *owned]), *self._shuffled(everywhere)]
            failures = 0
            for site in dict.fromkeys(sites):
                for count in dict.fromkeys((self._random.choice((left, self._random.randint(1, left))), 1)):
                    if self._do(Place(site, {kind: count})):
                        left -= count
                        self._sites[player, kind].append(site)
                        break
                else:
                    failures += 1
                if not left or failures == _SITES_TRIED:
                    break

    def _shuffled(self, places: list[str]) -> list[str]:
        return self._random.sample(places, len(places))

    def _move(self, player: str) -> None:
        game, unusual = self._game, self._subject.watchlist.helpers.inert
        mover = Mover(self._random, self._geography, game.snapshot(), player, game.unit_kinds(), unusual, self._do)
        for _ in range(min(self._moves, 3 * mover.stacks())):
            if self._chance(0.15):
                mover.gather()
            else:
                mover.try_something()


def _by_unit(order: Counter[str], offers: dict[str, dict[str, dict[str, int]]]) -> dict[str, int]:
    """An order as a maker would write it: by unit, wherever just one offer gives that unit."""
    givers = Counter(kind for offer in offers.values() for kind in offer["results"])
    named = {}
    for name, count in order.items():
        results = offers[name]["results"]
        kind = next(iter(results), "")
        if len(results) == 1 and givers[kind] == 1 and results[kind] > 0:
            named[kind] = count * results[kind]
        else:
            named[name] = count
    return named
