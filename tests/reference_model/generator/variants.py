"""Whole random variants, in layers, and how each is to be played."""

from random import Random

from reference_model.generator.conditions import RAW_CONDITIONS
from reference_model.generator.effects import NEWS, RAW_TRIGGERS
from reference_model.generator.rules import NAMED_STEP, Rules
from reference_model.generator.world import LAND, PLAYERS

DEEDS = ["move", "buy", "place", "act"]


def random_case(seed):
    """Plain data, all of which the shrinker may cut down."""
    maker = Variants(Random(seed))
    deeds = DEEDS + (["edit"] if maker.often(0.3) else [])
    return {"seed": seed, "rounds": maker.pick(2, 2, 3), "deeds": deeds, "files": maker.files()}


def case_of_conditions(seed, count):
    """No rules, and many conditions that the engine can be asked about by name."""
    maker = Variants(Random(seed))
    file = {"format": 1, "name": "Conditions"} | maker.world() | maker.vocabulary() | maker.raw_sections()
    turns = {"phases": ["combat move", "battle"], "closing": maker.turns()["closing"], "first_round": 1}
    asked = {f"conditionAttachment_{number}": maker.condition(depth=number % 3) for number in range(count)}
    file |= {"turns": turns, "victory": maker.victory(), "conditions": maker.named | asked}
    return {"seed": seed, "rounds": 4, "deeds": ["move", "edit"], "files": {"variant.yaml": file}}


class Variants(Rules):
    def files(self):
        base = {"format": 1, "name": "Base"} | self.world() | {"turns": self.turns()}
        top = {"format": 1, "name": "Random", "extends": "./base.yaml"}
        base |= self.vocabulary() | self.raw_sections() | {"victory": self.victory()} | self.play_sections(1, 3)
        base["conditions"] = dict(self.named)
        top |= self.play_sections(1, 3) | self.differences(base)
        top["conditions"] = {name: each for name, each in self.named.items() if name not in base["conditions"]}
        return {"base.yaml": base, "variant.yaml": top}

    def raw_sections(self):
        """A trigger that fires by itself has no place in the written order, so it pays what no rule touches."""
        called = {
            name: {"conditions": "conditionAttachment_odd", "uses": 0, **each} for name, each in RAW_TRIGGERS.items()
        }
        tithe = {"conditions": "conditionAttachment_odd", "resource": "relics", "resourceCount": 1}
        tithe |= {"when": f"{self.pick('before', 'after')}:{NAMED_STEP}"} | self.maybe(0.5, uses=1)
        return {
            "attachments": {"players": {"Red": RAW_CONDITIONS | called | {"triggerAttachment_tithe": tithe}}},
            "texts": {"notifications": {"herald": f"{NEWS} from the herald."}},
        }

    def differences(self, base):
        """Changes to what the base brought."""
        lines = {self.pick(*LAND): self.pick("", "+") + self.line()}
        changes = self.maybe(0.4, setup={self.pick(*PLAYERS): lines}, territories=self.points_on_the_board)
        changes |= self.maybe(0.2, budgets={self.pick(*PLAYERS): "allowance"})
        return changes | self.maybe(0.3, remove={"rules": [self.pick(*base["rules"])]})
