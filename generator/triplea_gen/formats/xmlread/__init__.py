"""Read a game XML into a `Game`, as the engine that `findings.engine` names would read it.

Tags and attributes are judged here. Names and values are left to `checks`, which judges generated games too.
Options and properties keep the spelling of the file: `vocabulary` knows what each engine makes of it.
"""

from pathlib import Path

from triplea_gen.diagnostics.findings import Findings
from triplea_gen.formats.xmlread.assemble import assemble
from triplea_gen.formats.xmlread.document import parse_document
from triplea_gen.game.model import Game

__all__ = ["read_game"]


def read_game(source: Path | bytes, findings: Findings, file: str | None = None) -> Game | None:
    """The game in a file, or None if there is too little of one to check. `file` is its name in findings."""
    document = parse_document(source, findings, file)
    return assemble(document, findings) if document else None
