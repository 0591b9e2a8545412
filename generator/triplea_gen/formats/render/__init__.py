"""Lay a checked game out as the files that TripleA reads."""

from triplea_gen.formats.render.folder import map_files
from triplea_gen.formats.render.game_file import game_xml
from triplea_gen.formats.render.notes import notes_html

__all__ = ["game_xml", "map_files", "notes_html"]
