"""production_tabs.properties against what each player can buy."""

from triplea_gen.checks.map_folder.checked_map import CheckedMap, some
from triplea_gen.diagnostics.findings import Impact, Position
from triplea_gen.diagnostics.suggest import near_matches
from triplea_gen.game.loaded.holdings import buying_rules
from triplea_gen.game.values import whole_number

_SHARED = "production_tabs.properties"

Tabs = dict[str, tuple[str, Position]]


def check_purchase_tabs(subject: CheckedMap) -> None:
    if not any(name.lower().startswith("production_tabs.") for name in subject.art):
        return
    bought: dict[str, dict[str, None]] = {}
    for loaded in subject.loaded:
        for player, rules in buying_rules(loaded).items():
            # A rule with several results is filed under any one of them, so only plain rules can be judged.
            names = (rule.results[0].name for rule in rules if len(rule.results) == 1)
            bought.setdefault(player, {}).update(dict.fromkeys(names))
    known = {unit.name for _, game in subject.games for unit in game.units}
    shared = _read(subject, _SHARED)
    left_out: dict[tuple[Position, str], dict[str, None]] = {}
    for player, units in bought.items():
        own = _read(subject, f"production_tabs.{player}.properties")
        # An engine that does not merge them loads nothing at all for a player who has a file of its own.
        tabs = own | shared if subject.traits.merges_purchase_tabs else ({} if own else shared)
        if (listed := _listed(subject, tabs)) is not None:
            spare = [name for name in listed if name not in known]
            for unit in (unit for unit in units if unit not in listed):
                slip = near_matches(unit, spare)
                place = (listed[slip[0]], f'"{slip[0]}" here may be meant for it') if slip else None
                place = place or (tabs["use_default_tabs"][1], "add each to a production_tabs.tab_units line")
                left_out.setdefault(place, {})[unit] = None
    for (at, hint), units in left_out.items():
        message = f"no tab has {some(units)}, and the purchase screen throws when a player can buy what no tab has"
        subject.findings.add(at, "purchase-tab-lacks-unit", Impact.CRASH, message, hint)


def _read(subject: CheckedMap, file: str) -> Tabs:
    entries = subject.properties(file).values()
    return {
        each.key.removeprefix("production_tabs."): (each.value, subject.art_at(file, each.line)) for each in entries
    }


def _listed(subject: CheckedMap, tabs: Tabs) -> dict[str, Position] | None:
    """Where each unit is listed; None when the engine's own tabs are used, or these are too broken to judge."""

    def broken(at: Position, message: str, hint: str) -> None:
        subject.findings.add(
            at, "purchase-tabs-broken", Impact.CRASH, f"{message}, so the purchase screen throws", hint
        )

    uses_own = "use_default_tabs" in tabs and tabs["use_default_tabs"][0].lower() != "true"
    for key in ("rows", "columns", "number_of_tabs")[: 3 if uses_own else 2]:
        if key in tabs and whole_number(tabs[key][0]) is None:
            broken(tabs[key][1], f'{key} is "{tabs[key][0]}"', "write a whole number, with no space after it")
            return None
    if not uses_own:
        return None
    count, count_at = tabs.get("number_of_tabs", ("0", tabs["use_default_tabs"][1]))
    listed: dict[str, Position] = {}
    for number in range(1, int(count) + 1):
        if f"tab_units.{number}" not in tabs:
            broken(count_at, f"tab {number} lists no units", f"add production_tabs.tab_units.{number}, or lower this")
            return None
        units, at = tabs[f"tab_units.{number}"]
        listed |= dict.fromkeys(units.split(":"), at)
    return listed
