"""The set-up screen: what a test chooses before anything runs."""

from triplea_gen.commands.ruletests.context import Context
from triplea_gen.commands.ruletests.playthrough import Act, Playthrough
from triplea_gen.commands.ruletests.spec import Stage
from triplea_gen.diagnostics.findings import Position

_KEYS = ("options", "bids", "switched_off", "dice", "choose", "then")  # None of these starts the game.


def leave(context: Context, name: str, at: Position) -> list[Act]:
    """The act that starts the game, if this key is the first to need it."""
    if context.is_set_up or name in _KEYS or (name == "odds" and _rolls_at_set_up(context)):
        return []
    context.is_set_up = True
    return [Act(at, lambda play: play.game.set_up())]


def _rolls_at_set_up(context: Context) -> bool:
    """Each try of `odds` must then set the game up afresh."""
    return any(step.is_idle and step.player and step.times == 1 for step in context.scope.sequence.steps)


def _require_screen(context: Context, name: str, at: Position) -> None:
    if context.is_set_up:
        context.fail(at, f"`{name}` is chosen before the game starts", "put it at the top of the test")


def bids(context: Context, stage: Stage) -> Act:
    at = stage.where("bids")
    _require_screen(context, "bids", at)
    chosen = {f"{player} bid": amount for player, amount in context.each_player(stage.bids, at)}
    offered = {each.name for each in context.game.properties if each.editable}
    for name in sorted(chosen.keys() - offered):
        context.fail(at, f"the set-up screen has no '{name}'", "list that player in the variant's `turns.bids`")

    def bid(play: Playthrough) -> None:
        for name, amount in chosen.items():
            play.game.set_property(name, amount)

    return Act(at, bid)


def switched_off(context: Context, stage: Stage) -> Act:
    at, players = stage.where("switched_off"), [str(name) for name in stage.switched_off or ()]
    _require_screen(context, "switched_off", at)
    for player in context.game.players:
        if player.name in players and not player.can_be_disabled:
            context.fail(at, f"{player.name} cannot be switched off", "give that player `can_be_disabled: true`")
    context.switched_off += tuple(players)
    return Act(at, lambda play: play.game.switch_off(players))
