"""Cut a case down for as long as it shows the same kind of difference."""

import json
from copy import deepcopy
from functools import reduce
from operator import getitem

import yaml

KEPT = {"format", "name", "extends", "include"}
# The world is cut last and only by whole entries, since most cuts inside it stop the build.
WORLD = {"terrain", "territories", "borders", "resources", "players", "units", "price_lists", "relationships"}
WORLD |= {"technologies", "offers", "supports"}


def shrink(case, compare, world=True):
    """The smaller case and its outcome. Without `world` it is quicker, and leaves the board and units alone."""
    outcome = compare(case)
    case = json.loads(json.dumps(case)) | {"rounds": outcome.round}  # So that no two parts are one object.

    def keeps_differing(smaller):
        nonlocal outcome
        try:
            found = compare(smaller)
        except (KeyError, StopIteration, IndexError):  # The cut took something that the model relies on.
            return False
        if found.kind == outcome.kind:
            outcome = found
        return found is outcome

    def cut_inside(path, depth):
        nonlocal case
        holder = reduce(getitem, path, case)
        for key in reversed(list(holder) if isinstance(holder, dict) else range(len(holder))):
            is_section = len(path) == 2 and path[0] == "files"
            if is_section and (key in KEPT or (key in WORLD and not world)):
                continue
            smaller = deepcopy(case)
            del (left := reduce(getitem, path, smaller))[key]
            if (left or len(path) <= 2) and keeps_differing(smaller):  # An empty mapping would mean everything.
                case = smaller
            elif depth and isinstance(holder[key], dict | list):
                cut_inside([*path, key], min(depth - 1, 0) if is_section and key in WORLD else depth - 1)

    for depth in (1, 99):
        for name in reversed(case["files"]):
            cut_inside(["files", name], depth)
        cut_inside(["deeds"], 0)
        cut_inside(["lobby"], 0)
    return case, outcome


def report(case, outcome, world=True):
    files = {
        name: {
            key: value for key, value in file.items() if key not in ("format", "name") and (world or key not in WORLD)
        }
        for name, file in case["files"].items()
    }
    written = yaml.safe_dump(deepcopy(case) | {"files": files}, sort_keys=False, default_flow_style=None, width=120)
    return f"{written}{outcome.kind}: {outcome.detail}"
