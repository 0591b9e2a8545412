"""The parser says only that a character is unexpected. What stands before it often tells why."""

import re

_CURLY = "[\u201c\u201d\u201e\u2018\u2019]"
_CURLY_AS_QUOTE = re.compile(rf"=\s*{_CURLY}|{_CURLY}(?:\s*/?>|\s+\w+=)")


def why_unexpected(data: bytes, index: int) -> str | None:
    """A hint for the fault at this byte of a UTF-8 document, if it is of a usual kind."""
    before = data[:index].decode("utf-8", "replace")
    comment = before.rfind("<!--", 0, -len("--"))
    if before.endswith("--") and comment >= 0 and "-->" not in before[comment:]:
        if before.endswith("<!--"):
            line = before.count("\n", 0, comment) + 1
            return f"The comment of line {line} is still open. End it with -->. A comment cannot hold another."
        return "A comment cannot hold two hyphens in a row. Take one out."
    tag = before[max(before.rfind("<"), len(before) - 1000) :]
    if re.search(r"&[\w#.-]*\Z", tag):
        return "Write & as &amp;."
    if _CURLY_AS_QUOTE.search(tag + data[index : index + 4].decode("utf-8", "ignore")[:1]):
        return 'This tag has a curly quote, as word processors make them. Type a straight " in its place.'
    return None
