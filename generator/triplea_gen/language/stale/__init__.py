"""Inherited words must not outlive what they describe."""

from triplea_gen.language.inherit import Merged
from triplea_gen.language.stale.mentions import Mentions
from triplea_gen.language.stale.rules import ChangedRules


def refresh_texts(merged: Merged) -> None:
    """Changes the merged tree, so it runs before that is typed."""
    if merged.earlier and not merged.reader.findings.has_errors:
        ChangedRules(merged).refresh()
        Mentions(merged).refresh()
