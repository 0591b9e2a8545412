"""Random turns, rules, objectives, victory and choices."""

from contextlib import contextmanager

from reference_model.generator.advantages import Advantages
from reference_model.generator.conditions import TOKENS
from reference_model.generator.world import FLAGS, LAND, PLAYERS, SIDES

NAMED_STEP = "lastOrdersPurchase"


class Rules(Advantages):
    def __init__(self, random):
        super().__init__(random)
        self.phases = ["purchase", "combat move", "battle", "place", "collect income"]  # Every power has these.
        self.action_moment = {self.pick("before", "after"): self.pick("battle", "place", "collect income")}
        self.busy_moments = []

    @contextmanager
    def about(self, somebody, scoring=True):
        self.has_who, self.scoring = bool(somebody), scoring
        yield
        self.has_who, self.scoring = False, True

    def turns(self):
        if self.often(0.3):
            self.phases.insert(3, "noncombat move")
        if self.often(0.2):
            self.phases.insert(0, self.phases.pop())
        turns = {"order": self.random.sample(self.players, len(self.players)), "phases": list(self.phases)}
        if self.often(0.25):
            turns["phases"].insert(self.number(0, 2), self.pick("politics", "actions"))
        if self.often(0.25):
            late = {"phase": "purchase", "label": "late"} | self.maybe(0.4, times=2)
            turns["steps"] = {self.pick(*PLAYERS): [*turns["phases"], late]}
        turns["closing"] = [{"phase": "purchase", "of": "Blue", "label": "last orders", "name": NAMED_STEP}]
        opening = [{"phase": "deploy", "of": self.few(PLAYERS)}]
        return turns | self.maybe(0.15, opening=opening, first_round=2)

    def moment(self):
        """Rules crowd at a few moments, since that is where their order shows."""
        if self.busy_moments and self.often(0.5):
            return self.pick(*self.busy_moments)
        edge = self.pick("before", "after")
        if self.often(0.3):
            moment = self.pick({"after": "setup"}, {edge: "round"}, {edge: "round"}, {edge: NAMED_STEP})
        else:
            moment = {edge: self.pick(*self.phases, "turn", "turn")} | self.maybe(0.5, of=self.few(PLAYERS))
        self.busy_moments.append(moment)
        return moment

    def part(self):
        if self.often(0.3):
            return self.watcher()
        if self.often(0.03):  # The engine empties the hand just then.
            return {"at": {"after": "place"}, "do": [self.give()]}
        at = self.moment() if self.often(0.8) else [self.moment(), self.moment()]
        when = self.maybe(0.6, when=lambda: self.condition(self.number(0, 2)))
        return {"at": at, **when, "do": self.effects()} | self.maybe(0.2, once=True)

    def watcher(self):
        if self.often(0.2):
            flag = self.pick(*FLAGS)
            return {"when": {"flag": flag}, "once": False, "do": [*self.effects(), {"clear": flag}]}
        return {"when": self.condition(self.number(0, 2)), "do": self.effects()}

    def rule(self):
        head = self.maybe(0.7, who=self.whom)
        if self.often(0.15):
            powers = self.pick(self.some(self.players, 2), {"players": self.pick(*SIDES)})
            rows = [{"power": player} for player in self.some(PLAYERS, 2)]
            head = {"for_each": self.pick({"power": powers}, rows), "who": "$power"}
        with self.about(head):
            return (
                head
                | self.optional()
                | self.part()
                | self.maybe(0.15, parts=lambda: [self.maybe(0.5, who=self.whom) | self.part()])
            )

    def optional(self):
        return self.maybe(0.12, optional=self.pick(True, "House rules", "House rules"))

    def rules(self, least, most):
        return {f"Rule {next(self.numbers)}": self.rule() for _ in range(self.number(least, most))}

    def objective(self):
        with self.about(True):
            terms = self.maybe(0.8, when=self.condition) | self.maybe(0.3, per=self.per, times=self.number(1, 2))
        pays = self.reading() if "times" not in terms and self.often(0.15) else self.number(1, 9)
        return {"pays": pays} | terms | self.optional()

    def objectives(self):
        owners = self.some([*self.players, *SIDES], 2)
        return {owner: {f"Aim {next(self.numbers)}": self.objective()} for owner in owners}

    def goal(self, scoring):
        with self.about(True, scoring):
            return {"when": self.condition()} | self.optional()

    def victory(self):
        victory = {
            "tokens": {side: {label: self.goal(scoring=False) for label in TOKENS} for side in SIDES},
            "points": {
                side: {"Fame": self.goal(scoring=False) | self.maybe(0.5, worth=2)} for side in self.some(SIDES)
            },
        }
        if self.often(0.3):
            win = self.goal(scoring=True) | self.maybe(0.4, at=self.moment, winners=self.whom)
            victory["wins"] = {self.pick(*SIDES): {"Triumph": win}}
        if self.often(0.25):
            victory["needs"] = {side: self.number(1, 2) for side in self.some(SIDES)}
        if self.often(0.5):
            undecided = "otherwise" if "needs" in victory else "tie"
            victory |= {"after_round": self.pick(2, 2, {"option": "Length"})} | self.maybe(
                0.6, **{undecided: self.pick(*SIDES)}
            )
        return victory

    def choice(self, do):
        with self.about(True):
            terms = self.maybe(0.5, when=self.condition) | {"do": do()}
        more = self.maybe(0.3, cost=self.number(1, 5), chance=self.chance, tries=2, accepted_by=self.player)
        return {"by": self.whom()} | terms | more | self.maybe(0.3, once=True) | self.optional()

    def actions(self):
        actions = [self.choice(self.effects) | self.maybe(0.3, at=self.action_moment) for _ in range(self.number(1, 2))]
        return {f"Deed {next(self.numbers)}": action for action in actions}

    def politics(self):
        pact = self.choice(lambda: {"relationship": self.relationship_change() | {"and": self.some(SIDES)}})
        return {f"Pact {next(self.numbers)}": pact}

    def play_sections(self, least, most):
        sections = {"rules": self.rules(least, most)} | self.maybe(
            0.5, objectives=self.objectives, actions=self.actions
        )
        return sections | self.maybe(0.25, politics=self.politics)

    def points_on_the_board(self):
        return {place: {"points": self.number(1, 2)} for place in self.some(LAND, 2)}
