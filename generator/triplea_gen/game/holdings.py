"""Who acts in a game, and what each player can buy."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from triplea_gen.game.model import Attachment, BuyingRule, Game
from triplea_gen.game.values import MONEY


def players_in_turn(game: Game) -> list[str]:
    """Those who buy or move in every round, in order."""
    acting = {each.name for each in game.delegates if each.java_class.endswith(("MoveDelegate", "PurchaseDelegate"))}
    steps = (step for step in game.steps if step.delegate in acting and step.max_run_count is None)
    return list(dict.fromkeys(step.player for step in steps if step.player))


def stacks_at_start(game: Game) -> Counter[str]:
    """How many stacks each territory shows: one for each owner and type of unit."""
    return Counter(territory for territory, *_ in {(each.territory, each.owner, each.unit) for each in game.placements})


def buying_rules(game: Game, at_start: bool = False) -> dict[str, list[BuyingRule]]:
    """The rules that each player has at the start and, unless `at_start`, those that a trigger gives it."""
    rules = {rule.name: rule for rule in game.production_rules}
    frontiers = {frontier.name: [rule.name for rule in frontier.rules] for frontier in game.production_frontiers}
    chosen = defaultdict(list, {each.player: [each.frontier] for each in game.player_production})
    for trigger in () if at_start else of_kind(game, "TriggerAttachment"):
        for option in trigger.options:
            parts = option.text.split(":")
            if option.name == "productionRule" and len(parts) == 2 and parts[0] in frontiers:
                frontiers[parts[0]].append(parts[1])
            elif option.name == "frontier":
                for player in players_of(trigger):
                    chosen[player].append(option.value)
    return {
        player: [rules[name] for each in names for name in frontiers.get(each, ()) if name in rules]
        for player, names in chosen.items()
    }


def of_kind(game: Game, kind: str) -> Iterator[Attachment]:
    return (attachment for attachment in game.attachments if attachment.java_class.endswith("." + kind))


def players_of(trigger: Attachment) -> list[str]:
    named = [name for option in trigger.options if option.name == "players" for name in option.value.split(":")]
    return named or [trigger.attach_to]


class UnitPrices:
    """What a unit is worth in money: its owner's lowest price at the start, or else the lowest in the game."""

    def __init__(self, game: Game) -> None:
        self._lowest: dict[tuple[str | None, str], float] = {}
        for buyer, rules in [(None, game.production_rules), *buying_rules(game, at_start=True).items()]:
            for rule in (rule for rule in rules if len(rule.results) == 1 and rule.results[0].quantity > 0):
                price = sum(cost.quantity for cost in rule.costs if cost.name == MONEY) / rule.results[0].quantity
                key = buyer, rule.results[0].name
                self._lowest[key] = min(price, self._lowest.get(key, price))

    def of(self, owner: str, unit: str) -> float:
        return self._lowest.get((owner, unit), self._lowest.get((None, unit), 0))
