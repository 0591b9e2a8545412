"""A page that shows a game: served live while its maker edits, or written as one file."""
