"""What a variant changes in the base that it extends."""

from reference_model.generator.rules import Rules
from reference_model.generator.world import LAND, PLAYERS, SIDES

ABSORBED = "Teal"


class Layers(Rules):
    def removals(self, base):
        """Things that nothing else names."""
        owner = self.pick(*base["setup"])
        place = self.pick(*LAND[:-1])
        choices = {"setup": {owner: self.few(base["setup"][owner])}, "borders": {place: base["borders"][place][:1]}}
        choices |= {name: self.pick(self.few(base[name], 1), "all") for name in ("rules", "actions") if name in base}
        if "rules" in base and "objectives" in base:  # In a game file they have other labels.
            owner = self.pick(*base["objectives"])
            choices["objectives"] = self.pick([owner], {owner: list(base["objectives"][owner])})
        return {key: choices[key] for key in self.some(choices, 2)}

    def rewrites(self, base):
        """One key each of some inherited entries."""
        unit, place = self.pick("pike", "horse"), self.pick(*LAND)
        changes = self.maybe(
            0.25,
            setup={self.pick(*PLAYERS): {self.pick(*LAND): self.pick("", "+") + self.line()}},
            territories={place: {"value": self.number(3, 4)}} | self.points_on_the_board(),
            units={unit: self.pick({"attack": self.number(1, 4)}, {"cost": self.number(1, 6)})},
            borders={"Ash": self.pick("Elm", "Gum")},
            budgets={self.pick(*PLAYERS): "allowance"},
        )
        if "rules" in base and self.often(0.3):
            label = self.pick(*base["rules"])
            with self.about("who" in base["rules"][label]):
                changes["rules"] = {label: self.pick({"do": self.effects()}, {"at": self.moment()})}
        return changes

    def newcomers(self):
        """Sections that bring a unit or a player. What is written afterwards may name the unit."""
        sections = {"units": {}, "players": {}}
        if self.often(0.2):
            sections["units"]["guard"] = {"like": "horse", "defense": 4, "cost": 5}
            self.troops.append("guard")
        if self.often(0.15):
            sections["units"]["ram"] = {"arrives_after": self.number(1, 2)}
        if ABSORBED in self.players and self.often(0.8):
            sections["players"][self.pick(*SIDES["North"])] = {"absorbs": ABSORBED}
            self.players.remove(ABSORBED)
        if self.often(0.1):
            sections["territories"] = {"Isle": {"new": True, "value": 4, "owner": "Pink"}}
            sections["players"]["Pink"] = {"side": "South", "capital": "Isle", "part_of": "Gold", "covers": "Isle"}
        if self.often(0.12):
            sections["players"]["Ashen"] = {"like": "Grey"}
        return {name: section for name, section in sections.items() if section}

    def lobby(self, files):
        """What the players choose before the game starts."""
        base = files["base.yaml"]
        able = [name for name, player in base["players"].items() if player.get("can_be_disabled")]
        options = [name for name, option in base["options"].items() if isinstance(option, dict)]
        return {
            "switched_off": self.some(able, 2) if able and self.often(0.7) else [],
            "options": {name: self.often(0.5) for name in options} | {"Length": self.number(1, 3)},
            "bids": {player: self.number(0, 6) for player in base["turns"].get("bids", [])},
        }
