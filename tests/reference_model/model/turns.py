"""The steps of a round, and the moments between them. A moment is `before` or `after`, and a step."""

from dataclasses import dataclass

from reference_model.model.values import listed, spelled_out

USUAL_TURN = ["purchase", "combat move", "battle", "noncombat move", "place", "collect income"]


@dataclass(eq=False)
class Step:
    phase: str
    player: str | None = None
    turn: str | None = None
    label: str | None = None
    name: str | None = None
    times: int | None = None

    def __str__(self):
        return " ".join(filter(None, (self.player, self.label, self.phase)))


class Turns:
    def __init__(self, variant, sets):
        self.sets, self.players, turns = sets, variant["players"], variant.get("turns", {})
        self.steps = [Step("start game", times=1)]
        self.steps += [
            Step(phase, each, times=1) for each in sets.players(turns.get("bids")) for phase in ("bid", "deploy")
        ]
        self.steps += self._written(turns.get("opening"), times=1)
        for item in listed(turns.get("order", [name for name in sets.powers if "part_of" not in self.players[name]])):
            if isinstance(item, dict):
                self.steps += self._written(item)
            else:
                own = self._written(turns.get("steps", {}).get(item, turns.get("phases", USUAL_TURN)), item)
                self.steps += self._with_second_economies(own, item)
        self.steps += [*self._written(turns.get("closing")), Step("end round")]

    def _with_second_economies(self, own, power):
        """One buys right after its power, and places and collects when its power has done."""
        steps, last = [], []
        economies = [name for name, player in self.players.items() if player.get("part_of") == power]
        for step in own:
            steps.append(step)
            if step.phase in ("purchase", "place", "collect income"):
                (steps if step.phase == "purchase" else last).extend(
                    Step(step.phase, name, power) for name in economies
                )
        return steps + last

    def open_the_round(self):
        """Where the first player can be switched off, the round's start is a moment of its own."""
        first = next(step for step in self.steps if step.times is None)
        if self.players[first.player].get("can_be_disabled"):
            self.steps.insert(self.steps.index(first), Step("start round"))

    def _written(self, specs, turn=None, times=None):
        return [
            Step(spec["phase"], player, turn, spec.get("label"), spec.get("name"), spec.get("times", times))
            for spec in (spelled_out(spec, "phase") for spec in listed(specs))
            for player in self.sets.players(spec.get("of", turn))
        ]

    def moments(self, at, who=None):
        return {moment for each in listed(at) for moment in self._moments(each, who)}

    def _moments(self, moment, who):
        edge = "before" if "before" in moment else "after"
        what, players = moment[edge], self.sets.players(moment.get("of", who or "everyone"))
        repeating = [step for step in self.steps if step.times is None]
        if what == "setup":
            return [("after", self.steps[0])]
        if what == "round":
            return [("before", repeating[0 if edge == "before" else -1])]
        if what == "turn":
            turns = [[step for step in repeating if (step.turn or step.player) == player] for player in players]
            return [(edge, turn[0 if edge == "before" else -1]) for turn in turns if turn]
        theirs = [step for step in self.steps if step.player in players]
        steps = [step for step in self.steps if step.name == what] or [step for step in theirs if step.label == what]
        plain = {step.player for step in theirs if step.phase == what and not step.label}
        steps = steps or [step for step in theirs if step.phase == what and not (step.label and step.player in plain)]
        return [(edge, step) for step in steps]

    def offering(self, phase, player, at):
        """The steps in which a player is offered something. They are added where the turns have none."""
        own = [step for step in self.steps if (step.phase, step.player, step.label) == (phase, player, None)]
        if own and not at:
            return own
        usual = {"before": "purchase" if phase == "actions" else "combat move"}
        moments = self._moments(at, player) if at else self._moments(usual, player)[:1]
        return [self._added(phase, player, edge, step, f"({edge} {step})" if at else None) for edge, step in moments]

    def _added(self, phase, player, edge, beside, label):
        for step in self.steps:
            if (step.phase, step.player) == (phase, player) and (step is beside or (label and step.label == label)):
                return step
        step = Step(phase, player, beside.turn, label, times=beside.times)
        self.steps.insert(self.steps.index(beside) + (edge == "after"), step)
        return step
