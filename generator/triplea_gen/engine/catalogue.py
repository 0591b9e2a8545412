"""What a game's steps and rule attachments are, read once, so that play can be followed by name."""

import re
from dataclasses import dataclass, field

from triplea_gen.engine.dialects import dialect
from triplea_gen.engine.java import Java, class_of, each, engine_class, peek, saved_fields
from triplea_gen.engine.records import EventKind, StepInfo, StepKind
from triplea_gen.engine.snapshot import name_of

_STEP_KINDS: dict[str, StepKind] = {
    "InitializationDelegate": "start",
    "PurchaseDelegate": "purchase",
    "AbstractMoveDelegate": "move",
    "remote.IBattleDelegate": "battle",
    "AbstractPlaceDelegate": "place",
    "PoliticsDelegate": "politics",
    "UserActionDelegate": "actions",
    "TechnologyDelegate": "tech",
    "AbstractEndTurnDelegate": "end turn",
}
_ROLLED = re.compile(r"Trigger Rolling is a (Success|Failure)! \(Rolled at .*?  for (.*)\)", re.DOTALL)
_ACTION = re.compile(r"(?: takes (?:Political )?[Aa]ction| on (?:Political|User) Action): (.*)", re.DOTALL)
_ACTIVATES = " activates a trigger called: "


@dataclass(slots=True)
class Catalogue:
    steps: list[StepInfo] = field(default_factory=list)
    owners: dict[str, str] = field(default_factory=dict)  # Each condition, trigger and action, to its player.
    triggers: dict[str, set[tuple[str, str]]] = field(default_factory=dict)  # Each to its (edge, step) moments.
    switches: dict[str, str] = field(default_factory=dict)  # The part of `owners` that snapshots report.
    spoken: dict[str, str] = field(default_factory=dict)  # Attachments by the name that the history calls them.
    announcers: dict[str, list[str]] = field(default_factory=dict)  # A message, and the triggers that show it.
    activations: dict[tuple[str, str], tuple[bool, bool]] = field(default_factory=dict)  # Are uses, chance tested?

    @classmethod
    def of(cls, data: Java, loader: Java) -> "Catalogue":
        catalogue = cls(_steps_of(data))
        switched: set[str] = set()
        for player in each(data.getPlayerList().getPlayers()):
            for attachment in each(player.getAttachments().values()):
                if isinstance(attachment, engine_class("triplea.attachments.ICondition")):
                    catalogue._add(attachment, player.getName(), loader, switched)
        catalogue.switches = {name: player for name, player in catalogue.owners.items() if name in switched}
        return catalogue

    def _add(self, attachment: Java, player: str, loader: Java, switched: set[str]) -> None:
        name = attachment.getName()
        self.owners.setdefault(name, player)
        self.spoken[engine_class("triplea.formatter.MyFormatter").attachmentNameToText(name)] = name
        can_activate = "activateTrigger" in saved_fields(class_of(attachment))
        for call in each(peek(attachment, "activateTrigger")) if can_activate else ():
            _, _, tests_uses, _, tests_chance = str(call.getSecond()).lower().split(":")
            self.activations[name, str(call.getFirst())] = tests_uses == "true", tests_chance == "true"
        if isinstance(attachment, engine_class("triplea.attachments.RulesAttachment")):
            if not peek(attachment, "switch", "switched"):
                switched.add(name)
        elif isinstance(attachment, engine_class("triplea.attachments.TriggerAttachment")):
            moments = {(str(when.getFirst()), str(when.getSecond())) for when in each(peek(attachment, "when"))}
            self.triggers.setdefault(name, set()).update(moments)
            target = peek(attachment, "playerAttachmentName")
            changes = each(peek(attachment, "playerProperty"))
            if target is not None and any(change.getFirst() == "switch" for change in changes):
                switched.add(str(target.getSecond()))
            for key in (peek(attachment, "notification"), peek(attachment, "victory")):
                if key is not None and (message := dialect().notification(loader, str(key).strip())):
                    self.announcers.setdefault(message.strip(), []).append(name)

    def read_history(self, line: str, data: Java) -> list[tuple[EventKind, str]]:
        """What a line of the game's history says: the kind of each `Happening`, and its attachment."""
        if rolled := _ROLLED.fullmatch(line):
            name = self.spoken.get(rolled[2], "")
            return [("missed" if rolled[1] == "Failure" else "fired" if name in self.triggers else "history", name)]
        if _ACTIVATES in line:
            source, target = (self.spoken.get(part, "") for part in line.split(_ACTIVATES, 1))
            fired = [name for name in (source, target) if name in self.triggers]
            return [("fired", name) for name in fired if name == source or self._fires_for_sure(source, name, data)]
        if name := self.spoken.get(line.partition(": ")[0], ""):
            return [("fired" if name in self.triggers else "paid", name)]
        if (action := _ACTION.search(line)) and action[1] in self.spoken:
            return [("acted", self.spoken[action[1]])]
        return [("history", "")]

    def _fires_for_sure(self, source: str, target: str, data: Java) -> bool:
        """The engine announces an activation before it looks at uses and chance. What then happens is told too."""
        trigger = data.getPlayerList().getPlayerId(self.owners[target]).getAttachment(target)
        tests_uses, tests_chance = self.activations.get((source, target), (True, True))
        spent = tests_uses and trigger.getUses() == 0
        return not spent and not (tests_chance and trigger.getChanceToHit() < trigger.getChanceDiceSides())


def _steps_of(data: Java) -> list[StepInfo]:
    """The engine sets a game up once. A later step of that delegate is idle, and only gives rules a moment."""
    steps: list[StepInfo] = []
    for step in data.getSequence():
        info = _step_info(step)
        if info.kind == "start" and any(earlier.kind == "start" for earlier in steps):
            ends_set_up = steps[-1].kind == "start" and step.getMaxRunCount() == 1
            info = info if ends_set_up else info._replace(kind="other")
        steps.append(info)
    return steps


def _step_info(step: Java) -> StepInfo:
    delegate = step.getDelegate()
    kinds = (
        kind for name, kind in _STEP_KINDS.items() if isinstance(delegate, engine_class(f"triplea.delegate.{name}"))
    )
    return StepInfo(step.getName(), name_of(step.getPlayerId()), next(kinds, "other"))
