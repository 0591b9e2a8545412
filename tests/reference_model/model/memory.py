"""`has_ever`: it holds, or held at set-up or after some step, rule or action."""

from reference_model.model.conditions import holds
from reference_model.model.values import listed


class Memory:
    def __init__(self, game):
        self.game = game
        self.asked = {}  # Inner ones come first.

    def find(self, written, who):
        """Note each `has_ever` in a condition or an effect, and whom it is about."""
        for part in listed(written):
            if isinstance(part, dict):
                inner = part.get("who", who)
                for key, value in part.items():
                    named = [self.game.conditions.get(name) for name in listed(value)] if key == "is" else []
                    self.find(named or value, inner)
                    if key == "has_ever":
                        self.asked.setdefault(repr((value, inner)), (value, inner))

    def note(self):
        memories = self.game.now.memories
        for key, (condition, who) in self.asked.items():
            if key not in memories and holds(self.game, condition, who):
                memories.add(key)

    def remembers(self, condition, who):
        return repr((condition, who)) in self.game.now.memories
