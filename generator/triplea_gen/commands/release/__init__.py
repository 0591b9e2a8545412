"""From a built map to a player: packages, the download page, publishing and installing."""
