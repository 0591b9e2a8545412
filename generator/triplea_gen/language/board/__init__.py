"""The `board` section: positions, and the territories and borders that follow from them."""
