"""What a player at a table must know, and TripleA does unasked: the steps of a turn, dice, wars, canals and terrain."""

from collections import defaultdict
from collections.abc import Iterator

from triplea_gen.describe.account.subject import Subject
from triplea_gen.describe.account.technologies import technologies_of
from triplea_gen.diagnostics.prose import spoken_list
from triplea_gen.game.account import Power
from triplea_gen.game.model import Step
from triplea_gen.language.nouns import capitalised, plural, spoken

# Steps that are upkeep, or that only offer what the rules list.
_UNSPOKEN = ("TechActivationDelegate", "UserActionDelegate", "SpecialMoveDelegate")


def basics_of(subject: Subject, powers: list[Power]) -> dict[str, str]:
    movers = [power.name for power in powers if power.turn]
    basics = {
        "A turn": " ".join(_turns(subject, movers)),
        "Outside the turns": " ".join(_turns(subject, list(subject.movers_between_turns), is_named=True)),
        "Battles": _battles(subject),
        "Capitals": _capitals(subject, powers),
        "At war at the start": "; ".join(_wars(subject, movers)),
        "Technologies": " ".join(technologies_of(subject)),
        "Victory cities": _cities(subject),
        "Other names": "; ".join(_other_names(subject)),
        "Regions": " ".join(
            f"{capitalised(name)}: {spoken_list(places)}." for name, places in subject.book.regions.items()
        ),
        "Canals and straits": " ".join(_canals(subject, helpers=False)),
        "Barriers": " ".join(_canals(subject, helpers=True)),
        "Terrain": " ".join(_terrain(subject)),
        "Impassable at the start": spoken_list(_impassable(subject)),
    }
    return {heading: text for heading, text in basics.items() if text}


def _turns(subject: Subject, movers: list[str], *, is_named: bool = False) -> Iterator[str]:
    steps: dict[str, list[str]] = defaultdict(list)
    for step in subject.game.steps:
        if step.player in movers and step.max_run_count is None and (title := _step_title(subject, step)):
            steps[step.player].append(title)
    alike: dict[str, list[str]] = defaultdict(list)
    for player, titles in steps.items():
        alike[", ".join(titles)].append(player)
    for turn, players in alike.items():
        yield f"{turn}." if len(alike) == 1 and not is_named else f"{subject.titles(players)}: {turn}."


def _step_title(subject: Subject, step: Step) -> str:
    kind, display = subject.loaded.delegates.get(step.delegate, ("", step.delegate))
    if kind in _UNSPOKEN or (kind == "TechnologyDelegate" and not subject.is_on("Tech Development")):
        return ""
    if kind == "EndTurnDelegate" and not step.display:
        return "Collect Income"
    return spoken(step.display or display)


def _battles(subject: Subject) -> str:
    return (
        f"In each round of a battle every unit rolls a die of {subject.game.dice_sides} sides, and hits on its attack "
        "or defence or less. Each side chooses its own losses, and these still fire in that round."
    )


def _capitals(subject: Subject, powers: list[Power]) -> str:
    options = (subject.player_options("PlayerAttachment", power.name) for power in powers)
    special = ("retainCapitalNumber", "retainCapitalProduceNumber")
    if not any(power.capital and power.income for power in powers):
        return ""
    but = (
        ", unless a rule says otherwise"
        if any(each and option in each for each in options for option in special)
        else ""
    )
    return f"A power that has lost its capital loses its money, and neither collects nor buys until it is freed{but}."


def _wars(subject: Subject, movers: list[str]) -> Iterator[str]:
    loaded = subject.loaded
    kinds = loaded.archetypes()

    def at_war(first: str, second: str) -> bool:
        if standing := loaded.relationships.get((min(first, second), max(first, second))):
            return kinds.get(standing[0], "war") == "war"
        return not loaded.sides[first] & loaded.sides[second]

    fronts: dict[tuple[str, ...], list[str]] = defaultdict(list)
    told: set[str] = set()
    for player in sorted(movers, key=lambda name: -sum(at_war(name, other) for other in movers if other != name)):
        told.add(player)
        if foes := tuple(other for other in movers if other not in told and at_war(player, other)):
            fronts[foes].append(player)
    for foes, players in fronts.items():
        yield f"{subject.titles(players)} against {subject.titles(foes)}"


def _cities(subject: Subject) -> str:
    every = subject.loaded.every("TerritoryAttachment")
    cities = (each.target for each in every if each.text("victoryCity").lower() not in ("", "0", "false"))
    return spoken_list(map(subject.place, cities))


def _other_names(subject: Subject) -> Iterator[str]:
    """Those that players will meet. A city that the board prints stands beside its territory already."""
    written = " ".join(
        (*(f"{each.text} {each.differs}" for each in subject.book.entries), *subject.book.notes.values())
    )
    capitals = {place for places in subject.capitals.values() for place in places}
    for name, territory in subject.book.other_names.items():
        is_met = name in written or (territory in capitals and not set(name.split()) & set(territory.split()))
        if is_met and name not in subject.place(territory):
            yield f"{name} is {territory}"


def _impassable(subject: Subject) -> Iterator[str]:
    every = subject.loaded.every("TerritoryAttachment")
    unnamed = {*subject.boxes, *(place for places in subject.capitals.values() for place in places)}
    return (each.target for each in every if each.flag("isImpassable") and each.target not in unnamed)


def _canals(subject: Subject, *, helpers: bool) -> Iterator[str]:
    zones: dict[str, list[str]] = defaultdict(list)
    canals = {each.text("canalName"): each for each in subject.loaded.every("CanalAttachment")}
    for end in subject.loaded.every("CanalAttachment"):
        zones[end.text("canalName")].append(end.target)
    for name, canal in canals.items():
        free = spoken_list(plural(unit) for unit in canal.names("excludedUnits") if unit in subject.loaded.units)
        between, is_helper = f"between {spoken_list(zones[name])}", name in subject.book.helper_canals
        if helpers and is_helper:
            yield f"Only {free} can pass {between}." if free else f"No ship can pass {between}."
        elif not helpers and not is_helper:
            holder = f"the side that holds {spoken_list(canal.names('landTerritories'))}"
            yield f"{spoken(name)}, {between}, is open to {holder}{f', and always to {free}' if free else ''}."


def _terrain(subject: Subject) -> Iterator[str]:
    places: dict[str, list[str]] = defaultdict(list)
    for territory in subject.loaded.every("TerritoryAttachment"):
        for terrain in territory.names("territoryEffect"):
            if terrain not in subject.compiled.art.hidden_terrain:
                places[terrain].append(territory.target)
    for terrain, names in places.items():
        where = spoken_list(names) if len(names) <= 40 else f"{len(names)} territories, as the board shows"
        yield f"{capitalised(spoken(terrain))}: {where}."
