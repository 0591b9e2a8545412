"""Every way to win: the variant's own, those of a game XML's triggers, and those that are built into the engine."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from triplea_gen.describe.account.chapters import chapter
from triplea_gen.describe.account.subject import Subject
from triplea_gen.describe.overview.plain_text import plain_paragraphs
from triplea_gen.diagnostics.prose import spoken_list
from triplea_gen.game.account import Chapter
from triplea_gen.game.compiled import Entry
from triplea_gen.game.loaded.triggers import players_of
from triplea_gen.game.texts import objectives_prefix
from triplea_gen.game.values import whole_number
from triplea_gen.language.nouns import capitalised, label_of_attachment, sum_in

# The option that switches each on, and how the option with a side's target ends.
_BY_CITIES = {
    "Projection of Power": "Projection of Power VCs",
    "Honorable Surrender": "Honorable Victory VCs",
    "Total Victory": "Total Victory VCs",
}
_BY_LAND = "Economic Victory"
_CLASSIC_AXIS, _CLASSIC_ALLIES = ("Germans", "Japanese"), ("Russians", "British", "Americans")
_TOKENS = (
    "A side wins a token at the very moment that it meets the condition, in anybody's turn. "
    "It wins each token only once, and never loses it."
)


def victory_of(subject: Subject) -> list[Chapter]:
    entries = subject.book.entries
    ways = [entry for entry in entries if entry.section == "victory" or entry.ends_the_game]
    ways = _under_one_name(subject, ways)
    ways = _said_once(subject, [*ways, *_by_raw_triggers(subject), *_by_capitals(subject), *_by_options(subject)])
    unless = ", unless the notes below say how to win" if subject.book.authored_html or subject.book.notes else ""
    lead = "" if ways else f"TripleA declares no winner in this game. Play until one side concedes{unless}."
    tokens = chapter(subject, "tokens", [entry for entry in entries if entry.section == "tokens"], _TOKENS)
    points = [*_points_of_land(subject), *(entry for entry in entries if entry.section == "points")]
    scores = (tokens, chapter(subject, "points", points, "A point counts only while its condition holds."))
    return [chapter(subject, "victory", ways, lead), *(each for each in scores if each.groups)]


def _said_once(subject: Subject, ways: list[Entry]) -> list[Entry]:
    """What is worded alike for several players stands under all their names."""
    alike: dict[tuple[str, str, str], list[Entry]] = defaultdict(list)
    for way in ways:
        alike[way.label, way.text, way.differs].append(way)
    return [
        replace(
            same[0],
            owner=subject.titles((way.owner for way in same if way.owner), "or") or None,
            triggers=[name for way in same for name in way.triggers],
        )
        if len(same) > 1
        else same[0]
        for same in alike.values()
    ]


def _under_one_name(subject: Subject, ways: list[Entry]) -> list[Entry]:
    """A side of one power, such as Japan, shares a heading with that power, the Japanese."""
    owners = {way.owner for way in ways}
    alone: dict[str | None, str] = {
        side: members[0] for side, members in subject.sides.items() if len(members) == 1 and members[0] in owners
    }
    return [replace(way, owner=alone.get(way.owner, way.owner)) for way in ways]


def _points_of_land(subject: Subject) -> Iterator[Entry]:
    by_points: dict[int, list[str]] = defaultdict(list)
    for territory, points in subject.book.land_points.items():
        by_points[points].append(subject.place(territory))
    for points, places in sorted(by_points.items(), reverse=True):
        label = f"{sum_in(points, 'points')}{' each' if len(places) > 1 else ''}"
        yield Entry("points", None, label, f"{spoken_list(places)}, for the side that holds it.")


def _by_raw_triggers(subject: Subject) -> Iterator[Entry]:
    texts, prefix = subject.compiled.texts, objectives_prefix(subject.game.name)
    told = {name for entry in subject.book.entries for name in (*entry.triggers, *entry.helpers)}
    for trigger in subject.loaded.every("TriggerAttachment"):
        is_tried = "when" in trigger or subject.is_on("Triggered Victory")
        if "victory" in trigger and trigger.name not in told and is_tried:
            on_the_tab = texts.objectives.get(f"{prefix}{trigger.target};{trigger.name}")
            text = " ".join(plain_paragraphs(on_the_tab or texts.notifications.get(trigger.text("victory"), "")))
            winners = subject.titles(name for name in players_of(trigger) if _has_a_side(subject, name))
            text = text or "The game's author has not put this way to win into words."
            yield Entry("victory", winners or None, label_of_attachment(trigger.name), text, triggers=[trigger.name])


def _has_a_side(subject: Subject, player: str) -> bool:
    return any(player in members for members in subject.sides.values())


def _by_capitals(subject: Subject) -> Iterator[Entry]:
    """The engine applies the classic game's rule to any game of just these five players."""
    is_later_edition = subject.is_on("WW2V2") or subject.is_on("WW2V3")
    five = {*_CLASSIC_AXIS, *_CLASSIC_ALLIES}
    if is_later_edition or subject.loaded.players.keys() != five or not five <= subject.capitals.keys():
        return
    axis, allies = (
        spoken_list(subject.place(subject.capitals[player][0]) for player in side)
        for side in (_CLASSIC_AXIS, _CLASSIC_ALLIES)
    )
    yield Entry("victory", "Axis", "Capitals", f"Hold {axis} at the end of a round, when two of {allies} have fallen.")
    yield Entry("victory", "Allies", "Capitals", f"Hold {allies} at the end of a round, when {axis} have fallen.")


def _by_options(subject: Subject) -> Iterator[Entry]:
    for option, ending in (*_BY_CITIES.items(), (_BY_LAND, _BY_LAND)):
        for side in subject.game.sides() if subject.is_on(option) else ():
            if (amount := whole_number(subject.game.setting(f"{side} {ending}") or "")) is not None:
                goal = f"land worth {subject.sum(amount)}" if option == _BY_LAND else f"{amount} victory cities"
                yield Entry("victory", side, capitalised(option.lower()), f"Hold {goal} at the end of a round.")
    if subject.is_on("Pacific Theater"):
        text = "Japan scores a point for every 10 of its income, and wins when it has 22."
        yield Entry("victory", "Japanese", "Victory points", text)
