"""A guess at how often the engine looks for each trigger. It decides where triggers stand, and never what they do.

Most of a board stays as it was set up, so a condition will mostly give the answer that it gives at set-up.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from math import prod

from triplea_gen.game.model import Attachment, Game, Option

_USUALLY, _MAYBE, _SELDOM, _ONCE_IN_A_GAME = 0.95, 0.5, 0.01, 0.001
_STRUCTURE = ("conditions", "conditionType", "invert", "players", "unitPresence", "objectiveValue", "uses")


def called_by(attachment: Attachment) -> list[str]:
    return [each.text.partition(":")[0] for each in attachment.options if each.name == "activateTrigger"]


def searches_in_a_round(game: Game) -> dict[str, float]:
    """By trigger. The game's attachments are in dependency order."""
    _, firings = _traffic(game, _Odds(game, {}))
    # A switch that a busy trigger sets, such as the mark of a change that lasts for a while, is not as it was set up.
    raised: dict[str, float] = defaultdict(float)
    for each in game.attachments:
        if each.value("playerProperty") == "true:switch":
            raised[(each.value("playerAttachmentName") or "").partition(":")[0]] += firings[each.name]
    return _traffic(game, _Odds(game, raised))[0]


def _traffic(game: Game, odds: "_Odds") -> tuple[dict[str, float], dict[str, float]]:
    """How often in a round each trigger is looked for, and how often it fires."""
    passing = {step.name for step in game.steps if step.max_run_count is not None}  # Set-up, bids and the like.
    searches: dict[str, float] = defaultdict(float)
    fired_untested: dict[str, float] = defaultdict(float)
    firings: dict[str, float] = defaultdict(float)
    for attachment in reversed(game.attachments):
        if attachment.kind != "TriggerAttachment":
            continue
        calls = [each.text.split(":") for each in attachment.options if each.name == "activateTrigger"]
        name = attachment.name
        moments = sum(each.name == "when" and each.text.partition(":")[2] not in passing for each in attachment.options)
        tested = moments + searches[name] - fired_untested[name]
        fired = firings[name] = fired_untested[name] + tested * odds.of_firing(attachment)
        for called, *fields in calls:
            searches[called] += fired
            fired_untested[called] += fired if fields[3:4] == ["false"] else 0
    return searches, firings


class _Odds:
    def __init__(self, game: Game, raised: Mapping[str, float]) -> None:
        self._raised = raised  # How often in a round each switch is turned on.
        self._owners = {each.territory: each.player for each in game.owners}
        self._units: dict[str, Counter[tuple[str | None, str]]] = defaultdict(Counter)
        for each in game.placements:
            self._units[each.territory][each.owner, each.unit] += each.quantity
        self._known: dict[str, float] = {}
        for condition in game.attachments:
            if condition.kind == "RulesAttachment":
                self._known[condition.name] = self._of(condition)

    def of_firing(self, trigger: Attachment) -> float:
        if (trigger.value("playerAttachmentName") or "").startswith("conditionAttachment_done_"):
            return _ONCE_IN_A_GAME
        return self._of(trigger)

    def _of(self, attachment: Attachment) -> float:
        lines = attachment.options
        listed = [name for each in lines if each.name == "conditions" for name in each.text.split(":")]
        odds = _combined([self._known.get(name, _MAYBE) for name in listed], attachment.value("conditionType"))
        if attachment.kind == "RulesAttachment":
            odds *= prod(self._of_line(attachment, each) for each in lines if each.name not in _STRUCTURE)
        return 1 - odds if attachment.value("invert") == "true" else odds

    def _of_line(self, condition: Attachment, line: Option) -> float:
        if line.name == "switch":
            return 1 if line.text == "true" else min(max(self._raised.get(condition.name, 0), _SELDOM), _MAYBE)
        if line.name == "battle":
            return _SELDOM
        players = (condition.value("players") or condition.attach_to).split(":")
        places = list(self._units) if line.value == "map" else line.value.split(":")
        needed = int(line.count) if line.count and line.count.isdecimal() else 1
        if line.name == "directOwnershipTerritories":
            return _USUALLY if sum(self._owners.get(place) in players for place in places) >= needed else _SELDOM
        if line.name.endswith("PresenceTerritories"):
            # Friends and enemies change, so for those anybody's units count.
            whose = players if line.name.startswith("direct") else None
            wanted = [each for each in condition.options if each.name == "unitPresence"]
            if sum(all(self._holds(place, whose, each) for each in wanted) for place in places) < needed:
                return _SELDOM
            return _USUALLY if whose else _MAYBE
        return _MAYBE

    def _holds(self, place: str, players: list[str] | None, wanted: Option) -> bool:
        units = wanted.value.split(":")
        found = sum(
            count
            for (owner, unit), count in self._units.get(place, Counter()).items()
            if (players is None or owner in players) and (unit in units or units == ["ANY"])
        )
        return found >= (int(wanted.count) if wanted.count and wanted.count.isdecimal() else 1)


def _combined(parts: Iterable[float], kind: str | None) -> float:
    if kind in (None, "AND"):
        return prod(parts)
    if kind == "OR":
        return 1 - prod(1 - part for part in parts)
    if kind == "0":
        return prod(1 - part for part in parts)
    least = (kind or "").partition("-")[0]
    if not least.isdecimal():
        return _MAYBE
    return _MAYBE if sum(parts) >= _USUALLY * int(least) else _SELDOM
