"""A run of numbered territories, such as "SZ 71 to 81"."""

import re

LONGEST_RUN = 2000
_RUN = re.compile(
    r"(?P<before>.*?)(?P<first>[0-9]{1,6})(?P<between>[^0-9]*?)(?: to |(?: ?(?:[-\u2013]|\.\.) ?))"
    r"[^0-9]*(?P<last>[0-9]{1,6})(?P<after>[^0-9]*)",
    re.IGNORECASE,
)


def spelled_out(text: str) -> list[str]:
    """Each name from the first to the last. Empty if the text is no run."""
    found = _RUN.fullmatch(text) if len(text) < 100 else None
    if found is None:
        return []
    first, last = int(found["first"]), int(found["last"])
    if abs(last - first) >= LONGEST_RUN:
        return []
    step, width = 1 if first <= last else -1, len(found["first"]) if found["first"].startswith("0") else 1
    ending = found["between"] or found["after"]
    return [f"{found['before']}{number:0{width}}{ending}" for number in range(first, last + step, step)]
