"""The keys that a game looks up in its map's text files."""

from typing import TYPE_CHECKING

from triplea_gen.checks.checked_game import CheckedAttachment, CheckedGame
from triplea_gen.diagnostics.findings import Impact
from triplea_gen.diagnostics.prose import spoken_list

if TYPE_CHECKING:
    from triplea_gen.game.texts import Texts


def check(subject: CheckedGame, texts: "Texts") -> None:
    reported: set[tuple[str, str]] = set()
    for trigger in subject.every("TriggerAttachment"):
        for option, outcome in (("victory", "this victory never happens"), ("notification", "nobody is told")):
            key = trigger.text(option).strip()
            if key and key not in texts.notifications and (option, key) not in reported:
                reported.add((option, key))
                near = subject.names.nearest(key, texts.notifications, 0.85)
                message = f'notifications.properties has no key "{key}", so {outcome}.'
                hint = f'Did you mean "{near}"?' if near else f"Add a line {key}=... to that file."
                subject.add(trigger.at(option), "missing-text", Impact.IGNORED, message, hint)
    for kind, file, entries in (
        ("PoliticalActionAttachment", "politicstext.properties", texts.politics),
        ("UserActionAttachment", "actionstext.properties", texts.actions),
    ):
        keys = dict.fromkeys(each.rpartition(".")[0] for each in entries)
        for action in subject.sound(kind):
            key = action.text("text")
            missing = [f"{key}.{part}" for part in _parts_shown(action) if f"{key}.{part}" not in entries]
            if missing and (file, key) not in reported:
                reported.add((file, key))
                near = subject.names.nearest(key, (each for each in keys if each != key), 0.9)
                is_slip = near and f"{key}.BUTTON" in missing
                message = f"{file} has no {spoken_list(missing, 'or')}, so players see a placeholder."
                hint = f'Did you mean "{near}"?' if is_slip else "Add the lines. NONE suppresses a notification."
                subject.add(action.at("text"), "missing-text", Impact.SUSPECT, message, hint)


def _parts_shown(action: CheckedAttachment) -> list[str]:
    parts = ["BUTTON", "DESCRIPTION", "NOTIFICATION_SUCCESS", "OTHER_NOTIFICATION_SUCCESS"]
    hits, *sides = action.fields("chance") or ["1", "1"]
    if "actionAccept" in action:
        parts.append("ACCEPT_QUESTION")
    if "actionAccept" in action or [hits] != sides:
        parts += ["NOTIFICATION_FAILURE", "OTHER_NOTIFICATION_FAILURE"]
    return parts
