"""Play one case in the model and in the real engine, and compare whenever a player could look. Runs beside the JVM."""

import pickle
import tempfile
from collections import Counter
from pathlib import Path
from random import Random
from typing import NamedTuple

from reference_model import deeds
from reference_model.building import build
from reference_model.model import prices
from reference_model.model.game import Game
from reference_model.model.values import Undecided
from reference_model.strengths import compare_strengths
from reference_model.table import Table
from triplea_gen.diagnostics.findings import Failed
from triplea_gen.engine.records import EngineError

MOST_WAYS = 60  # Telling them apart costs the square of their number at every step.


class Outcome(NamedTuple):
    kind: str  # `agreed`, `refused` by the build, `undecided` by the manual, or what differs.
    detail: str = ""
    round: int = 0

    @property
    def differs(self):
        return self.kind not in ("agreed", "refused", "undecided")


class Stop(Exception):
    """Carries the kind and detail of an outcome."""


def compare(case, kind):
    """`kind` is `Comparison`, or a subclass that compares more."""
    with tempfile.TemporaryDirectory() as folder:
        try:
            compiled, xml = build(case["files"], Path(folder))
        except Failed as failure:
            return Outcome("refused", "; ".join(each.message for each in failure.findings if each.severity == "error"))
        model = Game(case["files"], case["seed"], case.get("lobby", {}))
        try:
            table = Table(compiled, xml, case["seed"])
            with table.game.running():
                table.choose_in_lobby(case.get("lobby", {}))
                kind(case, model, table).play()
        except Stop as stop:
            return Outcome(*stop.args, model.now.round - model.first_round + 1)
        except Undecided as reason:
            return Outcome("undecided", str(reason))
        except EngineError as error:
            return Outcome("crash", f"{error}\n{error.stack[:900]}", case["rounds"])
    return Outcome("agreed")


class Comparison:
    """Where the manual allows several outcomes, the model follows them all, and keeps those that the engine shows."""

    def __init__(self, case, model, table):
        self.case, self.model, self.table = case, model, table
        self.positions = [model.now]
        self.story = []

    def play(self):
        model, table = self.model, self.table
        gone = self.case.get("lobby", {}).get("switched_off", [])
        listed = [step for step in model.turns.steps if step.phase != "start round" and step.player not in gone]
        names = table.match_steps(listed)
        if missing := [str(step) for step, name in names.items() if name is None]:
            raise Stop("steps", f"the engine has no {missing[0]} at its place in {table.game.steps()}")
        for played in range(self.case["rounds"]):
            round = model.first_round + played
            self.in_model(lambda round=round: setattr(model.now, "round", round))
            for step in model.steps:
                if step.phase == "start round":
                    self.in_model(lambda step=step: model.begin(step))
                elif step.times is None or played < step.times:
                    self.play_step(step, names[step], round)
        self.compare_settings()

    def play_step(self, step, name, round):
        self.story.append(f"round {round}, {step}")
        random = Random(f"{self.case['seed']} {round} {step.player} {step.phase}")
        if step.turn and ("before", step) in self.model.sure_looks and "edit" in self.case["deeds"]:
            deeds.edit(self, step, name, random)
        self.table.game.play_to(name, round)
        self.table.begin()
        self.in_model(lambda: self.model.begin(step))
        if step.phase != "start game":
            self.compare_position()
        if step.phase == "purchase":
            self.compare_prices(step.player)
        if step.phase in ("battle", "end round"):
            self.compare_settings()
        if step.phase == "battle":
            compare_strengths(self, step.player)
        deeds.take(self, step, random)
        self.table.game.play_step()
        self.in_model(lambda: self.model.end(step))

    def in_model(self, deed):
        """Do something to each position that is still possible, once for each series of answers to `either`."""
        model, found = self.model, []
        for position in self.positions:
            saved, series = pickle.dumps(position), [[]]
            for answers in series:
                model.now = position if not answers else pickle.loads(saved)
                model.either = _answering(answers, series)
                deed()
                found += [] if model.now in found else [model.now]
                if len(series) + len(found) > MOST_WAYS:
                    raise Undecided("too many ways to go on")
        self.positions, model.now = found, found[0]

    def expect(self, kind, of_model, in_engine):
        """Keep the positions in which `of_model()` gives what the engine has."""
        kept = []

        def check():
            if of_model() == in_engine:
                kept.append(self.model.now)

        self.in_model(check)
        if not kept:
            raise Stop(kind, f"{' > '.join(self.story[-4:])}\n{_difference(of_model(), in_engine)}")
        self.positions, self.model.now = kept, kept[0]

    def compare_position(self):
        for field, value in (seen := self.table.position(self.model)).items():
            kept = [position for position in self.positions if getattr(position, field) == value]
            if not kept:
                self.expect(field, lambda field=field: getattr(self.model.now, field), seen[field])
            self.positions, self.model.now = kept, kept[0]

    def adopt(self, *fields):
        """Moving, fighting and placing are the engine's own business, so the model is told what came of them."""
        seen = self.table.position(self.model)
        for position in self.positions:
            vars(position).update({field: seen[field].copy() for field in fields})

    def compare_prices(self, player):
        def in_order(offers):
            return sorted((sorted(gives.items()), sorted(costs.items())) for gives, costs in offers)

        in_engine = in_order(self.table.prices(player))
        self.expect("prices", lambda: in_order(prices.price_list(self.model, player).values()), in_engine)

    def compare_settings(self):
        model, table = self.model, self.table
        start = model.options_at_set_up
        changed = {key for now in self.positions for key, value in now.options.items() if start.get(key) != value}
        if self.story[-1].endswith("end round"):
            changed |= {key for key in start if key[2] in ("attack", "defense", "movement", "production")}
        changed = {key for key in changed if key[1:] not in model.narrowed}
        in_engine = {key: _as_set(table.option(*key)) for key in changed}
        self.expect("options", lambda: {key: _as_set(model.now.options.get(key)) for key in changed}, in_engine)
        supports = model.variant.get("supports", {})
        givers = {(who, name) for name, each in supports.items() for who in table.supporters(each["from"], name)}
        self.expect("supports", lambda: model.now.supports, givers)


def _answering(answers, series):
    """Gives these answers, and then no. For each no, a series that says yes there is added."""
    given = []

    def either():
        if len(given) >= len(answers):
            series.append([*given, True])
        given.append(len(given) < len(answers) and answers[len(given)])
        return given[-1]

    return either


def _as_set(value):
    return set(value) if isinstance(value, list) else str(value).lower()


def _difference(of_model, in_engine):
    if isinstance(of_model, dict):
        default = 0 if isinstance(of_model, Counter) else None
        keys = [key for key in {**of_model, **in_engine} if of_model.get(key, default) != in_engine.get(key, default)]
        of_model, in_engine = ({key: side.get(key, default) for key in keys} for side in (of_model, in_engine))
    return f"model:  {of_model}\nengine: {in_engine}"
