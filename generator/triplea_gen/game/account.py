"""The one account of a finished game, from which its notes, its page and its sheet are laid out.

`describe.account` writes it, and `CompiledGame.account` gives it. All text is plain. A `name` is the game file's, and a
`title` is what a player reads.
"""

from dataclasses import dataclass, field
from typing import Literal

Status = Literal["enforced", "approximated", "players"]
Section = Literal["objectives", "tokens", "points", "victory", "rules", "actions", "politics"]


@dataclass(slots=True)
class Told:
    """One rule, objective or way to win."""

    label: str
    text: str
    status: Status = "enforced"
    differs: str = ""
    worth: str = ""  # Such as "5 IPCs" or "2 points".
    is_inherited: bool = False
    attachments: list[str] = field(default_factory=list)  # Its triggers and conditions.

    @property
    def words(self) -> str:
        """All of it, for where there is room for only one paragraph."""
        lead = "In TripleA: " if self.differs and not self.differs.startswith("TripleA") else ""
        if self.status == "players" and not self.differs:
            return f"{self.text} Left to the players."
        return f"{self.text} {lead}{self.differs}".strip()

    @property
    def worth_and_rest(self) -> tuple[str, str]:
        """For showing the two side by side without saying the sum twice."""
        paid = self.worth.removesuffix(" each")
        return (
            (paid, self.text.removeprefix(paid))
            if paid and self.text.startswith(f"{paid} ")
            else (self.worth, self.text)
        )


@dataclass(slots=True)
class Group:
    """What stands under one player or side, or under nobody."""

    name: str | None
    title: str
    rules: list[Told] = field(default_factory=list)


@dataclass(slots=True)
class Chapter:
    section: Section
    title: str
    groups: list[Group]
    lead: str = ""  # What holds for all of its rules.

    @property
    def rules(self) -> list[Told]:
        return [rule for group in self.groups for rule in group.rules]

    def only(self, *, inherited: bool) -> "Chapter":
        groups = [
            Group(group.name, group.title, [rule for rule in group.rules if rule.is_inherited == inherited])
            for group in self.groups
        ]
        return Chapter(self.section, self.title, [group for group in groups if group.rules], self.lead)


@dataclass(slots=True)
class Forces:
    """The units in one place, or those that a player is handed to place."""

    name: str | None  # None for units in hand.
    title: str
    units: dict[str, int]
    words: str


@dataclass(slots=True)
class Power:
    name: str
    title: str
    side: str = ""
    capital: str = ""
    turn: int | None = None  # Its place in the order of play.
    role: str = ""  # Why it has no place there, though it has steps or money.
    money: int = 0
    income: int = 0  # What its land pays it. Land that only scores pays nothing.
    land_value: int = 0
    has_purse: bool = False  # It starts with money, earns some, or can come to spend some.
    means: str = ""  # Its money and income in words.
    extras: list[str] = field(default_factory=list)  # Other resources, tracks and technologies at the start.
    land: dict[str, int] = field(default_factory=dict)  # Each territory that it holds, and its value.
    forces: list[Forces] = field(default_factory=list)

    @property
    def standing(self) -> str:
        """Its side, its capital and its role, in one line."""
        return " · ".join(filter(None, (self.side, self.capital and f"capital {self.capital}", self.role)))

    @property
    def pieces(self) -> int:
        return sum(sum(each.units.values()) for each in self.forces)


@dataclass(slots=True)
class UnitCard:
    name: str
    title: str
    holder: str  # A player who has it, whose counter stands for it.
    price: str  # What most buyers pay, or nothing if it is not sold. `limits` has the exceptions.
    attack: int
    defense: int
    movement: int
    abilities: list[str] = field(default_factory=list)
    limits: list[str] = field(default_factory=list)  # Who may buy it, how many, and where it may be built.

    @property
    def remarks(self) -> str:
        words = "; ".join([*self.abilities, *self.limits])
        return words and f"{words[0].upper()}{words[1:]}."


@dataclass(slots=True)
class Track:
    title: str
    owner: str
    start: int
    highest: int  # The last level to print.


@dataclass(slots=True)
class Account:
    currency: str
    base: str  # The name of the game that this one extends, if any.
    first_round: int
    last_round: int | None  # The round with which the game ends at the latest.
    victory: list[Chapter]  # Every way to win, then the tokens and the points that they count.
    changes: list[str]  # What differs from the base, apart from new rules.
    chapters: list[Chapter]  # Objectives, rules, actions and politics, own and inherited.
    notes: dict[str, str]
    inherited_notes: dict[str, str]
    powers: list[Power]  # In turn order, and then whoever else has units or land.
    basics: dict[str, str]  # By subject: turns, dice, wars at the start, canals, terrain.
    units: list[UnitCard]
    build_limits: list[str]  # Those that are not about one unit.
    tooltips: dict[str, list[str]] = field(default_factory=dict)  # By unit type: paragraphs.
    on_screen: dict[str, str] = field(default_factory=dict)  # By subject: what only a player in TripleA needs.
    tracks: list[Track] = field(default_factory=list)
    outdated: list[str] = field(default_factory=list)  # What no longer holds in the notes of a game XML's author.

    @property
    def movers(self) -> list[Power]:
        return [power for power in self.powers if power.turn]

    @property
    def seats(self) -> list[Power]:
        """The movers, with second purses and those who join later in their places."""
        return [power for power in self.powers if power.turn or power.role]

    @property
    def rules_heading(self) -> str:
        """Over the changes, and this game's own rules and notes."""
        differs = self.base and (self.changes or self.own_chapters or self.notes)
        return f"What differs from {self.base}" if differs else "Rules"

    @property
    def own_chapters(self) -> list[Chapter]:
        return [part for chapter in self.chapters if (part := chapter.only(inherited=False)).groups]

    @property
    def inherited_chapters(self) -> list[Chapter]:
        return [part for chapter in self.chapters if (part := chapter.only(inherited=True)).groups]

    @property
    def rounds(self) -> range:
        """Those of the whole game, or the first twelve of one with no fixed end."""
        return range(self.first_round, (self.last_round or self.first_round + 11) + 1)

    @property
    def rules(self) -> list[Told]:
        return [rule for chapter in (*self.victory, *self.chapters) for rule in chapter.rules]
