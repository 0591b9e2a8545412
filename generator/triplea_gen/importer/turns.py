"""The list of steps as an opening, a turn for each player, and a closing."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import groupby

from triplea_gen.game.model import DELEGATE_PACKAGE, Game, Step
from triplea_gen.importer.stock import Plain, without_empty
from triplea_gen.language.spec.turns import PHASES
from triplea_gen.language.steps import step_name, usual_display
from triplea_gen.language.tree.nodes import Text, from_plain

_MOST_SHARING_A_TURN = 3


class LiftedTurns:
    def __init__(self, game: Game) -> None:
        self.game, self.steps = game, game.steps
        self._players = {player.name for player in game.players}
        self._classes = {each.name: each.java_class.removeprefix(DELEGATE_PACKAGE) for each in game.delegates}
        self._times_named = Counter(step.name for step in game.steps)
        self._prefixes = self._usual_prefixes()
        phases = Counter((step.player, self._phase(step)) for step in game.steps)
        # How a rule names each step, as the value of `before` or `after` and its `of`.
        self.moments: dict[str, tuple[str, str | None]] = {
            step.name: (phase, step.player)
            if (phase := self._phase(step)) and phases[step.player, phase] == 1 and self._is_alone(step, phase, phases)
            else (step.name, None)
            for step in game.steps
        }

    def _usual_prefixes(self) -> dict[str | None, str]:
        """How most of a player's step names start, where that is not how ours would: "russian" for Russians."""
        starts: dict[str, Counter[str]] = defaultdict(Counter)
        for step in self.steps:
            phase = self._phase(step) if step.player in self._players else None
            if step.player and phase and step.name.endswith(ending := PHASES[phase].ending):
                starts[Text(step.player, step.at)][step.name.removesuffix(ending)] += 1
        usual = {player: counts.most_common(1)[0][0] for player, counts in starts.items()}
        return {
            player: start
            for player, start in usual.items()
            if step_name(player, "bid", prefix=start) != step_name(player, "bid")
        }

    @staticmethod
    def _is_alone(step: Step, phase: str, phases: Counter[tuple[str | None, str | None]]) -> bool:
        if step.player:
            return not phases[None, phase]
        return not any(player and other == phase for player, other in phases)

    def section(self) -> Plain:
        starts, end = self._turn_starts()
        bounds = [*starts.values(), end]
        turns = {
            player: [self._written(step, player) for step in self.steps[start:stop]]
            for player, start, stop in zip(starts, bounds, bounds[1:], strict=False)
        }
        guests = {
            step.player
            for player, start, stop in zip(starts, bounds, bounds[1:], strict=False)
            for step in self.steps[start:stop]
            if step.player != player
        }
        alike = Counter(repr(steps) for player, steps in turns.items() if player not in guests).most_common(1)
        shared = [player for player, steps in turns.items() if player not in guests and repr(steps) == alike[0][0]]
        shared = shared if len(shared) > 1 else []
        delegates = {
            Text(each.name, each.at): without_empty({"class": self._classes[each.name], "display": each.display})
            for each in self.game.delegates
        }
        others = {
            "first_round": self.game.round_offset + 1 if self.game.round_offset else None,
            "opening": [self._written(step, None, times=1) for step in self.steps[: bounds[0]]],
            "phases": turns[shared[0]] if shared else None,
            "steps": {player: steps for player, steps in turns.items() if player not in shared},
            "closing": [self._written(step, None) for step in self.steps[end:]],
            "prefixes": self._prefixes,
            "delegates": delegates,
        }
        return {"order": list(starts)} | without_empty(others)

    def _turn_starts(self) -> tuple[dict[Text, int], int]:
        """Where each turn starts, and where the last one ends. A stray step goes with the turn before it."""
        playing = [(index, step.player) for index, step in enumerate(self.steps) if step.player and not _times(step)]
        playing = [(index, player) for index, player in playing if player in self._players]
        runs = [(player, [index for index, _ in run]) for player, run in groupby(playing, lambda each: each[1])]
        last_run = {player: number for number, (player, _) in enumerate(runs)}
        longest: dict[str, list[int]] = {}
        number = 0
        while number < len(runs):
            sharing = self._sharing(runs, number, last_run)
            player, indexes = runs[number][0], [index for _, run in runs[number : number + sharing] for index in run]
            longest[player] = max(longest.get(player, []), indexes, key=len)
            number += sharing
        turns = sorted(longest.items(), key=lambda turn: turn[1][0])
        starts = {Text(player, self.steps[indexes[0]].at): indexes[0] for player, indexes in turns}
        return starts, turns[-1][1][-1] + 1 if turns else len(self.steps)

    @staticmethod
    def _sharing(runs: Sequence[tuple[str, list[int]]], first: int, last_run: dict[str, int]) -> int:
        """How many runs make one turn, as when a power and its second economy take their steps by turns."""
        players: set[str] = set()
        last = number = first
        while number <= last:
            players.add(runs[number][0])
            if len(players) > min(_MOST_SHARING_A_TURN, len(last_run) - 1):
                return 1
            last, number = max(last, last_run[runs[number][0]]), number + 1
        return last - first + 1

    def _phase(self, step: Step) -> str | None:
        """The phase, if the step runs that phase's usual delegate."""
        fitting = [
            name
            for name, phase in PHASES.items()
            if (phase.delegate, phase.java_class) == (step.delegate, self._classes.get(step.delegate))
        ]
        return (fitting[-1] if step.name.endswith("NonCombatMove") else fitting[0]) if fitting else None

    def _written(self, step: Step, turn_of: str | None, times: int | None = None) -> object:
        phase, player = self._phase(step), step.player if step.player in self._players else None
        has_usual_name = (
            phase is not None
            and (player is not None or phase in ("start game", "end round"))
            and step.name == step_name(player, phase, prefix=self._prefixes.get(player))
            and self._times_named[step.name] == 1
            and (step.display is not None or usual_display(phase) is None)
        )
        entry = without_empty(
            {
                "phase": phase,
                "name": None if has_usual_name else step.name,
                "delegate": None if phase else step.delegate,
                "of": None if player == turn_of else player,
                "times": None if _times(step) == times else _times(step) or -1,
                "display": None if has_usual_name and step.display == usual_display(str(phase)) else step.display,
                "properties": {Text(each.name, each.at): each.value for each in step.properties},
            }
        )
        if turn_of and not player:
            entry["of"] = []
        return from_plain(phase if entry.keys() == {"phase"} else entry, step.at)


def _times(step: Step) -> int | None:
    return step.max_run_count if step.max_run_count and step.max_run_count > 0 else None
