"""Hold the engine's answer to each named condition, and that of the judge of rule tests, against the model's."""

from reference_model.comparison import Comparison, Stop
from reference_model.model.conditions import holds
from triplea_gen.commands.ruletests.playthrough import Playthrough
from triplea_gen.commands.ruletests.rules import Rules
from triplea_gen.language import logic


class Judging(Comparison):
    def play(self):
        compiled = self.table.compiled
        scope = compiled.scope
        names = [name for name in self.model.conditions if name.startswith("conditionAttachment")]
        self.tests = {name: scope.meaning.of(scope.variant.conditions[name], None).test for name in names}
        memories = [part for test in self.tests.values() for part in logic.walk(test) if isinstance(part, logic.Ever)]
        self.playthrough = Playthrough(self.table.game, scope, Rules(compiled), memories)
        self.answers = set()
        super().play()
        if len(self.answers) < len(names) * 1.5:
            raise Stop("undecided", "fewer than half of the conditions were seen both true and false")

    def play_step(self, step, name, round):
        super().play_step(step, name, round)
        self.playthrough.look_back()

    def compare_position(self):
        super().compare_position()
        self.playthrough.look_back()
        model, judge = self.model, self.playthrough.judge()
        in_engine = self.table.game.holds(list(self.tests))
        self.expect("conditions", lambda: {name: holds(model, model.conditions[name]) for name in in_engine}, in_engine)
        self.expect("judge", lambda: in_engine, {name: judge.holds(test) for name, test in self.tests.items()})
        assert all(judge.found(test) for test in self.tests.values())
        self.answers.update(in_engine.items())
