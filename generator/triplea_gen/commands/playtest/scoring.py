"""Each side's score in a position: the game's own, or else its victory cities, or else the value of its land."""

from dataclasses import dataclass, field

from triplea_gen.engine.records import Snapshot
from triplea_gen.game.compiled import Rulebook
from triplea_gen.game.loaded import LoadedGame


@dataclass
class Scoring:
    title: str
    sides: dict[str, list[str]]  # The players whose holdings count for each.
    resource: str = ""
    worth: dict[str, int] = field(default_factory=dict)  # By territory, where no resource holds the score.

    @staticmethod
    def of_game(book: Rulebook, loaded: LoadedGame, sides: dict[str, list[str]]) -> "Scoring":
        if book.score_resource:
            keepers = {}
            for keeper in book.score_keepers:
                side = next((side for side, members in sides.items() if keeper in members), keeper)
                keepers[keeper if side in keepers else side] = [keeper]
            return Scoring(book.score_resource, keepers, book.score_resource)
        territories = list(loaded.every("TerritoryAttachment"))
        if cities := [each for each in territories if each.text("victoryCity").lower() not in ("", "0", "false")]:
            return Scoring(
                "Victory cities", sides, worth={each.target: each.number("victoryCity", 1) for each in cities}
            )
        return Scoring("Value of land", sides, worth={each.target: each.number("production") for each in territories})

    def of(self, position: Snapshot) -> dict[str, int]:
        if self.resource:
            return {side: position.resources[keeper].get(self.resource, 0) for side, (keeper,) in self.sides.items()}
        return {
            side: sum(worth for place, worth in self.worth.items() if position.owners.get(place) in members)
            for side, members in self.sides.items()
        }
