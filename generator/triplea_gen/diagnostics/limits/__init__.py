"""How much a variant may come to, with all its includes and bases. `Findings.spend` keeps the count.

A few lines can multiply into billions of anything, so whatever multiplies is counted before it is made.
The modules beside this one have the limits on boards, art, game XML and map folders.
"""

from triplea_gen.diagnostics.findings import Limit

_SMALLER = "make the variant smaller"
_FEWER = "repeat it fewer times, or over fewer territories, players or units"

# What is read.
INCLUDES = Limit(1_000, "includes", "include fewer files")
SECTIONS = Limit(10_000, "sections", "indent what belongs inside one")
BYTES = Limit(25_000_000, "bytes of files", _SMALLER)
LINES = Limit(700_000, "lines", _SMALLER)
VALUES = Limit(700_000, "values, written or repeated", "write fewer, or repeat them fewer times")
COPIES = Limit(200_000, "values that aliases stand for", "use fewer aliases")
REPEATS = Limit(50_000, "repeats by for_each", "repeat over fewer values")
LETTERS_IN_A_VALUE = 100  # A longer text counts as several values.

# What is declared, by kind of name.
DECLARED = {
    "territory": Limit(10_000, "territories", _SMALLER),
    "player": Limit(250, "players", _SMALLER),
    "unit": Limit(3_000, "unit types", _SMALLER),
}
STEPS = Limit(5_000, "steps", "give the players fewer steps")

# What rules, set-ups and prices expand to.
NAMES = Limit(5_000_000, "names in regions, rules and lists, once written out", _FEWER)
TESTS = Limit(200_000, "simple tests in conditions", _FEWER)
EFFECTS = Limit(200_000, "simple effects and stacks of units", _FEWER)
CONDITIONS = Limit(50_000, "generated conditions", "use smaller numbers, or fewer territories")
TRIGGERS = Limit(30_000, "generated triggers", _FEWER)
OPTIONS = Limit(350_000, "attachments and options", _FEWER)
OPTION_LETTERS = Limit(16_000_000, "letters in options and texts", _FEWER)
