"""What pages and listings say about a game, as plain text and numbers."""
