"""A variant is a difference: its files, merged into one."""

from copy import deepcopy

from reference_model.model.values import listed, unit_line

WHOLE = {"when", "per", "at", "do", "by", "who", "for_each", "over", "bought_by", "covers", "cost"}
OWN_TO_A_UNIT = {"cost", "bought_by", "arrives_after"}
SECTIONS_OF_WHOLES = {"conditions", "regions", "teams", "unit_groups"}


def merged(files, name="variant.yaml"):
    """The base, every file's `remove`, the includes in order, then this file. A game XML is read from its source."""
    own = deepcopy(files[name])
    base = own.get("extends", "").removeprefix("./").replace(".xml", ".yaml")
    variant = merged(files, base) if base else {}
    if own.get("extends", "").endswith(".xml"):
        _forget_labels(variant["turns"])
        variant["over_game_file"] = True
    layers = [*(deepcopy(files[path.removeprefix("./")]) for path in listed(own.get("include"))), own]
    for layer in layers:
        _remove(variant, layer.pop("remove", {}))
        for unit, entry in layer.get("units", {}).items():
            if "like" in entry:
                _join(variant, unit, entry["like"])
    for layer in layers:
        for heir, player in layer.get("players", {}).items():
            for gone in listed(player.pop("absorbs", None)):
                _absorb(variant, heir, gone)
        _set_up(variant, layer.pop("setup", {}))
        for place, others in layer.pop("borders", {}).items():
            variant.setdefault("borders", {}).setdefault(place, []).extend(listed(others))
        if variant.get("over_game_file") and "opening" in layer.get("turns", {}):
            variant["turns"].pop("bids", None)  # In a game file they are opening steps like any other.
        _merge(variant, layer)
    for unit in [name for name, entry in variant["units"].items() if "like" in entry]:
        _copy_unit(variant, unit)
    for name, player in variant["players"].items():
        if "like" in player:
            shared = {
                key: value for key, value in variant["players"][player["like"]].items() if key in ("optional", "side")
            }
            variant["players"][name] = shared | player
    return variant


def _merge(old, new, wholes=False):
    for key, value in new.items():
        if isinstance(value, dict) and isinstance(old.get(key), dict) and key not in WHOLE and not wholes:
            _merge(old[key], value, key in SECTIONS_OF_WHOLES)
        else:
            old[key] = value


def _set_up(variant, setup):
    for player, lines in setup.items():
        stacks = variant.setdefault("setup", {}).setdefault(player, {})
        for place, line in lines.items():
            stacks[place] = unit_line(line) + (stacks[place] if line[0] == "+" and place in stacks else unit_line(""))


def _remove(variant, removals):
    for place, others in removals.pop("borders", {}).items():
        for other in listed(others):
            for one, two in ((place, other), (other, place)):
                variant["borders"][one] = [name for name in variant["borders"].get(one, []) if name != two]
    _take_out(variant, removals)
    units, places = variant.get("units", {}), variant.get("territories", {})
    variant["setup"] = {
        player: {
            place: unit_line(", ".join(f"{count} {unit}" for unit, count in stack.items() if unit in units))
            for place, stack in stacks.items()
            if place in places
        }
        for player, stacks in variant.get("setup", {}).items()
    }


def _take_out(section, removals):
    if removals == "all":
        section.clear()
    elif isinstance(removals, dict):
        for key, inner in removals.items():
            _take_out(section[key], inner)
    else:
        for key in listed(removals):
            del section[key]


def _absorb(variant, heir, gone):
    """The name of the one that has gone means its heir from now on."""
    theirs, own = variant["players"].pop(gone), variant["players"][heir]
    variant.setdefault("names", {})[gone] = heir
    own["money"] = own.get("money", 0) + theirs.get("money", 0)
    own["in_hand"] = ", ".join(each["in_hand"] for each in (own, theirs) if each.get("in_hand"))
    for resource, amount in theirs.get("resources", {}).items():
        own.setdefault("resources", {})[resource] = own.get("resources", {}).get(resource, 0) + amount
    for place, stack in variant["setup"].pop(gone, {}).items():
        stacks = variant["setup"].setdefault(heir, {})
        stacks[place] = stack + stacks.get(place, unit_line(""))
    turns = variant.get("turns", {})
    if "order" in turns:
        turns["order"] = [turn for turn in turns["order"] if turn != gone]
    starts = variant["relationships"].get("start", {})
    for row in (starts, *starts.values()):
        row.pop(gone, None)


def _join(inherited, copy, pattern, key=None):
    """A unit that is `like` another joins its inherited groups and `change` effects."""
    if isinstance(inherited, list):
        for item in inherited:
            _join(item, copy, pattern)
    elif isinstance(inherited, dict):
        for name, value in list(inherited.items()):
            if (key == "unit_groups" or (key, name) == ("change", "units")) and pattern in listed(value):
                inherited[name] = [*listed(value), copy]
                if key == "change" and copy not in listed(value):
                    inherited["keep_their_cost"] = [*inherited.get("keep_their_cost", []), copy]
            else:
                _join(value, copy, pattern, name)


def _copy_unit(variant, unit):
    own = variant["units"][unit]
    pattern = own.pop("like")
    shared = {key: value for key, value in variant["units"][pattern].items() if key not in OWN_TO_A_UNIT}
    variant["units"][unit] = deepcopy(shared) | own


def _forget_labels(turns):
    """A game file names its steps, and has no labels for them."""
    for step in (*turns.get("closing", []), *(step for turn in turns.get("steps", {}).values() for step in turn)):
        if isinstance(step, dict):
            step.pop("label", None)
