"""Whole random variants, in layers, and how each is to be played."""

from copy import deepcopy
from random import Random

from reference_model.generator.conditions import RAW_CONDITIONS
from reference_model.generator.effects import NEWS, RAW_TRIGGERS
from reference_model.generator.layers import ABSORBED, Layers
from reference_model.generator.rules import NAMED_STEP
from reference_model.generator.trimmings import TRIMMINGS
from reference_model.generator.world import LAND

DEEDS = ["move", "buy", "place", "act"]


def random_case(seed, engine="1.9"):
    """Plain data, all of which the shrinker may cut down. Every fifth may need `engine`, which is to play it."""
    maker = Variants(Random(seed))
    maker.can_damage = engine != "1.9" and seed % 5 == 4
    deeds = DEEDS + (["edit"] if maker.often(0.3) else [])
    files = maker.files(TRIMMINGS[seed % len(TRIMMINGS)])
    return {"seed": seed, "rounds": maker.pick(2, 2, 3), "deeds": deeds, "lobby": maker.lobby(files), "files": files}


def case_of_conditions(seed, count):
    """No rules, and many conditions that the engine can be asked about by name."""
    maker = Variants(Random(seed))
    file = {"format": 1, "name": "Conditions"} | maker.world() | maker.vocabulary() | maker.raw_sections()
    turns = {"phases": ["combat move", "battle"], "closing": maker.turns()["closing"], "first_round": 1}
    asked = {f"conditionAttachment_{number}": maker.condition(depth=number % 3) for number in range(count)}
    scoring = {key: section for key, section in maker.victory().items() if key in ("tokens", "points")}
    file |= {"turns": turns, "victory": scoring, "conditions": maker.named | asked}
    return {"seed": seed, "rounds": 4, "deeds": ["move", "edit"], "lobby": {}, "files": {"variant.yaml": file}}


class Variants(Layers):
    def turns(self):
        return super().turns() | self.maybe(0.1, bids=self.some(["Red", "Gold"]))

    def files(self, trimmings):
        """A base, and a variant that extends it and includes further files."""
        self.players += [ABSORBED] if self.often(0.2) else []
        base = {"format": 1, "name": "Base"} | self.world() | {"turns": self.turns()} | self.raw_sections()
        top = {"format": 1, "name": "Random", "extends": "./base.xml" if self.often(0.15) else "./base.yaml"}
        top |= {"engine": self.pick("2.5", "current")} if self.can_damage else {}
        if top["extends"] == "./base.xml":
            # A game file holds no texts and no labels of supports. Of prices and `bought_by` it holds only the results.
            base["units"]["ram"].pop("bought_by", None)
            base["offers"]["levy"]["cost"] = 3
            base["objectives"] = {self.player(): {"Realm": {"pays": 3, "when": {"controls": self.few(LAND)}}}}
            included = {name: base.pop(name) for name in ("supports", "texts")} | self.newcomers() | self.whole_rules()
        else:
            base |= self.whole_rules()
            included = self.newcomers()
        top |= self.maybe(0.3, remove=lambda: self.removals(base))
        files = {"base.yaml": base, "first.yaml": included, "second.yaml": self.play_sections(1, 3)}
        top |= self.rewrites({key: value for key, value in base.items() if key not in top.get("remove", {})})
        top |= {
            "conditions": {name: each for name, each in self.named.items() if name not in base.get("conditions", {})}
        }
        files |= {"third.yaml": deepcopy(trimmings)} if self.often(0.5) else {}
        files = {name: file for name, file in files.items() if file}
        return files | {"variant.yaml": top | {"include": [f"./{name}" for name in files if name != "base.yaml"]}}

    def whole_rules(self):
        sections = self.vocabulary() | {"victory": self.victory()} | self.play_sections(1, 3)
        return sections | {"conditions": dict(self.named)}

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
