"""Work out a condition from the engine's position, and say what was found.

This does not ask the game's own generated conditions, so that a fault in them cannot pass its own test.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from typing import TYPE_CHECKING, assert_never

from triplea_gen.diagnostics.prose import spoken_list
from triplea_gen.game.values import NOBODY
from triplea_gen.language import logic
from triplea_gen.language.printed import PRODUCTION
from triplea_gen.language.scope import Scope
from triplea_gen.language.tree.nodes import Text

if TYPE_CHECKING:
    from triplea_gen.engine.session import Session

_MOST_TOLD = 8

Evidence = tuple[bool, str]


def some_of(items: Iterable[str], joined_by: str = ", ") -> str:
    listed = list(dict.fromkeys(items))
    rest = [f"and {len(listed) - _MOST_TOLD} more"] if len(listed) > _MOST_TOLD else []
    return joined_by.join(listed[:_MOST_TOLD] + rest)


def unit_words(units: Mapping[str, int]) -> str:
    return ", ".join(f"{count} {unit}" for unit, count in sorted(units.items()) if count) or "none"


class Judge:
    """Judges one position."""

    def __init__(self, game: "Session", scope: Scope, remembered: Collection[str] = ()) -> None:
        self.game, self.scope, self.remembered = game, scope, remembered
        self.now = game.snapshot()
        self._known: dict[str, bool] = {}

    def holds(self, test: logic.Predicate) -> bool:
        if test.digest not in self._known:
            self._known[test.digest] = self._work_out(test)
        return self._known[test.digest]

    def _work_out(self, test: logic.Predicate) -> bool:
        match test:
            case logic.AllOf() | logic.BothPresent():
                return all(map(self.holds, test.parts))
            case logic.AnyOf():
                return any(map(self.holds, test.tests))
            case logic.Not():
                return not self.holds(test.test)
            case logic.Sum():
                return test.least <= self.total(test.terms) <= test.most
            case logic.Ever():
                return test.digest in self.remembered or self.holds(test.test)
        return self._answer(test)[0]

    def total(self, terms: Iterable[logic.Term]) -> int:
        return sum(term.weight for term in terms if self.holds(term.test))

    def found(self, test: logic.Predicate) -> str:
        """The facts that make a test true or false."""
        return some_of(self._reasons(test, set()), "; ")

    def _reasons(self, test: logic.Predicate, told: set[str]) -> list[str]:
        if test.digest in told:
            return []
        told.add(test.digest)
        match test:
            case logic.AllOf() | logic.AnyOf() | logic.BothPresent():
                deciding = [part for part in test.parts if self.holds(part) == self.holds(test)]
                return [reason for part in deciding for reason in self._reasons(part, told)]
            case logic.Not():
                return self._reasons(test.test, told)
            case logic.Sum():
                return [f"a total of {self.total(test.terms)}"]
            case logic.Ever():
                past = "it has been so" if self.holds(test) else "it has never been so"
                return [past, *self._reasons(test.test, told)]
        return [self._answer(test)[1]]

    def _answer(self, test: logic.Question) -> Evidence:
        match test:
            case logic.Constant():
                return self._constant(test)
            case logic.Controls():
                return self._controls(test)
            case logic.Present():
                return self._present(test)
            case logic.UnitTotal():
                return self._unit_total(test)
            case logic.AtWar():
                return self._at_war(test)
            case logic.Related():
                return self._related(test)
            case logic.Round():
                return self._round(test)
            case logic.HasTech():
                return self._has_tech(test)
            case logic.Flag():
                return self._flag(test)
            case logic.Attacked():
                return self._attacked(test)
            case logic.OptionOn():
                return self._option_on(test)
            case logic.Raw():
                return self._raw(test)
            case _:
                assert_never(test)

    def _counted(self, test: logic.Controls | logic.Present | logic.UnitTotal) -> set[str | None]:
        """The players whose land or units a test counts."""
        if test.stance == "direct":
            return set(test.players)
        pairs = self.now.alliances if test.stance == "allied" else self.now.wars
        others: set[str | None] = {second for first, second in pairs if first in test.players}
        # The engine has everyone at war with the owner of what nobody owns.
        return others | (set(test.players) if test.stance == "allied" else {None})

    def _units(self, territory: str, players: set[str | None]) -> Counter[str]:
        units: Counter[str] = Counter()
        for (owner, unit), count in self.now.units.get(territory, {}).items():
            units[unit] += count if owner in players else 0
        return units

    def _constant(self, test: logic.Constant) -> Evidence:
        return test.value, f"that is {'always' if test.value else 'never'} so in this game"

    def _controls(self, test: logic.Controls) -> Evidence:
        players = self._counted(test)
        theirs = [name for name in test.territories if self.now.owners[name] in players]
        met = len(theirs) >= test.at_least
        telling = theirs if met else [name for name in test.territories if name not in theirs]
        owners = some_of(f"{name} belongs to {self.now.owners[name] or NOBODY}" for name in telling)
        return met, f"{len(theirs)} of {len(test.territories)} ({owners})" if len(test.territories) > 1 else owners

    def _present(self, test: logic.Present) -> Evidence:
        players = self._counted(test)
        stacks = {name: self._units(name, players) for name in test.territories}
        counts = {name: sum(units[unit] for unit in test.units) for name, units in stacks.items()}
        met = sum(count >= test.count for count in counts.values()) >= test.at_least
        telling = sorted(counts, key=lambda name: ((counts[name] >= test.count) != met, -counts[name]))
        if met and any(counts.values()):
            telling = [name for name in telling if counts[name]]
        return met, some_of(f"{counts[name] or 'none'} in {name}" for name in telling)

    def _unit_total(self, test: logic.UnitTotal) -> Evidence:
        players = self._counted(test)
        stacks = [self._units(name, players) for name in test.territories]
        total = sum(units[unit] * weight for units in stacks for unit, weight in test.weights)
        return total >= test.at_least, f"a total of {total}"

    def _standing(self, first: str, second: str) -> str:
        return f"{first} and {second} stand at {self.now.relationships.get((first, second), 'one')}"

    def _at_war(self, test: logic.AtWar) -> Evidence:
        fighting = [enemy for enemy in test.enemies if (test.player, enemy) in self.now.wars]
        return bool(fighting), some_of(self._standing(test.player, other) for other in fighting or test.enemies)

    def _related(self, test: logic.Related) -> Evidence:
        pair = test.first, test.second
        kind = "war" if pair in self.now.wars else "allied" if pair in self.now.alliances else "neutral"
        return test.relationship in (self.now.relationships[pair], logic.ANY_RELATIONSHIP[kind]), self._standing(*pair)

    def _round(self, test: logic.Round) -> Evidence:
        now = self.now.round
        return any(first <= now and (last is None or now <= last) for first, last in test.spans), f"it is round {now}"

    def _has_tech(self, test: logic.HasTech) -> Evidence:
        known = self.now.techs[test.player]
        met = test.technology in self.game.advances(test.player)
        return met, f"{test.player} have {spoken_list(sorted(known)) or 'no technology'}"

    def _flag(self, test: logic.Flag) -> Evidence:
        if test.name in self.scope.meaning.contests:
            return self._attacked(self.scope.meaning.contests[test.name].recorded, only_fought=True)
        if test.name in self.scope.meaning.printed.flags:
            (name, option), value = self.scope.meaning.printed.flags[test.name]
            read = self.game.territory_option if option == PRODUCTION else self.game.unit_option
            now = read(name, option)
            return now == value, f"{name} has {option} {now}"
        switches = self.scope.switches.get(test.name)
        # A flag that no rule reads or sets is not in the game file, and keeps its first value.
        on = self.game.switch(switches[0][1]) if switches else self.scope.variant.flags.get(Text(test.name), False)
        return on, f"{test.name} is {'set' if on else 'not set'}"

    def _attacked(self, test: logic.Attacked, only_fought: bool = False) -> Evidence:
        there = [battle for battle in self.game.battles(only_fought, self.now.round) if battle[2] in test.territories]
        met = any(
            test.attacker in ("any", attacker) and test.defender in ("any", other) for attacker, other, _ in there
        )
        battles = some_of(f"{attacker} attacked {other or NOBODY} in {site}" for attacker, other, site in there)
        return met, battles or "no battle there this round"

    def _option_on(self, test: logic.OptionOn) -> Evidence:
        on = self.game.game_option(test.option) is True
        return on, f"{test.option} is {'on' if on else 'off'}"

    def _raw(self, test: logic.Raw) -> Evidence:
        met = self.game.holds([test.attachment])[test.attachment]
        return met, f"{test.attachment} is {str(met).lower()}"
