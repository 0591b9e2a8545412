"""Rule tests: read a variant's `tests` folder, play each test in the real engine, and say which rules were seen."""
