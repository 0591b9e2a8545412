"""`has_ever`: it holds, or held at some earlier step."""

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

    def note(self, in_passing=False):
        """What holds only `in_passing`, between two rules of one moment, may or may not be remembered."""
        memories = self.game.now.memories
        for key, (condition, who) in self.asked.items():
            if not memories.get(key) and holds(self.game, condition, who):
                memories[key] = None if in_passing else True

    def remembers(self, condition, who):
        memories, key = self.game.now.memories, repr((condition, who))
        if memories.get(key, False) is None:
            memories[key] = self.game.either()
        return memories.get(key, False)
