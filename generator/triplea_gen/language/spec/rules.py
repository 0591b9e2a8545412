"""Objectives, victory, rules, and the choices that players are offered."""

from collections.abc import Mapping, Sequence
from typing import TypeVar

from triplea_gen.game.model import Option
from triplea_gen.language.records import NOTHING, Fields, Record, key
from triplea_gen.language.repeat import Instance, Repeated, RepeatedList
from triplea_gen.language.selectors import PLAYERS, BySelection, Selection
from triplea_gen.language.shapes import COUNT, NUMBER, TEXT, YES_NO, Choice, MapOf, Name, Number, Words
from triplea_gen.language.spec.conditions import CONDITION, WEIGHT, Condition
from triplea_gen.language.spec.effects import CHANCE, EFFECTS, Effect
from triplea_gen.language.spec.options import OPTIONS
from triplea_gen.language.spec.turns import MOMENT, MOMENTS, Moment
from triplea_gen.language.spec.world import GameOption
from triplea_gen.language.tree.nodes import Text
from triplea_gen.language.varying import Amount


class Worded(Record):
    text: Text | None = key(TEXT, "The rule in a player's words. By default it is worded from its condition.")
    differs: Text | None = key(TEXT, "How play differs from the text, or how players apply a rule left to them.")
    optional: Text | None = key(
        Words("true, or the name of a box"),
        "It applies only if a box is ticked before the game. Write true to name the box after its label.",
    )
    box: str | None = None  # That box's game option.


class Objective(Worded):
    pays: int = key(Amount(NUMBER, dice=False), "What it adds to the player's income.", required=True)
    when: Condition | None = key(CONDITION, "What must hold when income is collected.")
    per: Condition | None = key(
        CONDITION, "It pays once for each territory that this `controls` or `has_units` counts."
    )
    times: int | None = key(COUNT, "It pays only so many times in a game.")
    name: Text | None = key(TEXT, "Its attachment's name. A label that starts with objectiveAttachment is that name.")
    options: Sequence[Option] = key(OPTIONS, "Engine options that must hold too. A later file's `when` drops them.", ())


class Goal(Worded):
    when: Condition = key(CONDITION, "What must hold.", required=True)


class Point(Goal):
    worth: int = key(WEIGHT, "How many points it is.", 1)


class Win(Goal):
    at: Sequence[Moment] = key(MOMENTS, "When it is judged. At the end of each round by default.", ())
    winners: Selection | None = key(PLAYERS, "Who wins, if not just the side that it stands under.")


G = TypeVar("G", bound=Goal)


def _by_side(goal: type[G], words: str) -> BySelection[dict[Text, list[Instance[G]]]]:
    return BySelection(PLAYERS, MapOf(Repeated(Fields(goal, words, short="when"))))


class Victory(Record):
    wins: Sequence[tuple[Selection, dict[Text, list[Instance[Win]]]]] = key(
        _by_side(Win, "a way to win"), "Ways to win. Name the side, and under it give each condition a label.", ()
    )
    tokens: Sequence[tuple[Selection, dict[Text, list[Instance[Goal]]]]] = key(
        _by_side(Goal, "a token"),
        "Goals that a side wins as soon as they hold, and never loses. Name the side, and then each label.",
        (),
    )
    points: Sequence[tuple[Selection, dict[Text, list[Instance[Point]]]]] = key(
        _by_side(Point, "a victory point"),
        "Goals that count for a side only while they hold. Name the side, and then each label.",
        (),
    )
    after_round: int | None = key(
        Amount(Number(1, 10_000), dice=False), "When this round ends, the side with the highest score wins."
    )
    needs: Sequence[tuple[Selection, int]] = key(
        BySelection(PLAYERS, COUNT),
        "The score that a side must reach to win. It is judged after `after_round`, or else after each round.",
        (),
    )
    tie: Selection | None = key(PLAYERS, "Who wins when no side leads. Without it, that is a draw.")
    otherwise: Selection | None = key(PLAYERS, "Who wins after `after_round` when no side has the score it `needs`.")
    options: Mapping[Text, GameOption] = key(
        MapOf(Fields(GameOption, "a game option", short="value"), Name("game option")),
        "The engine's own ways to win, such as Total Victory.",
        NOTHING,
    )
    triggers: Mapping[Text, dict[Text, list[Option]]] = key(
        MapOf(MapOf(OPTIONS), Name("player")), "By player and name: raw triggers that end the game.", NOTHING
    )


class Part(Record):
    who: Selection | None = key(PLAYERS, "Whom its conditions, moments and effects are about, unless they say.")
    at: Sequence[Moment] = key(
        MOMENTS, "The moments at which it is tried. Without `at`, it happens as soon as `when` holds.", ()
    )
    when: Condition | None = key(CONDITION, "What must hold.")
    do: Sequence[Effect] = key(EFFECTS, "What happens.", ())
    once: bool | None = key(YES_NO, "It happens only once in a game. That is the default for a rule with no `at`.")


class Rule(Worded, Part):
    parts: Sequence[Part] = key(
        RepeatedList(Fields(Part, "a part of a rule")),
        "Further pieces of the same rule, each with its own moment, condition and effects.",
        (),
    )
    status: str | None = key(
        Choice("enforced", "approximated", "players"),
        "For a rule with no `do`: whether options and units enforce it, or the players do (the default).",
    )
    name: Text | None = key(TEXT, "Its trigger's name. It then fires with the raw triggers, not in written order.")


class Action(Worded):
    by: Selection = key(
        PLAYERS,
        "The players who are offered the button. Its conditions are about the one who presses it.",
        required=True,
    )
    button: Text | None = key(TEXT, "The words on its button. Its label by default.")
    when: Condition | None = key(CONDITION, "It is offered only while this holds.")
    do: Sequence[Effect] = key(EFFECTS, "What happens.", required=True)
    cost: int = key(COUNT, "What it costs.", 0)
    chance: Text | None = key(CHANCE, "Its odds of success.")
    tries: int = key(Number(1, 1000), "How often it may be taken in one step.", 1)
    once: bool = key(YES_NO, "It works once in a game for each player. A failed try does not count.", False)
    accepted_by: Selection | None = key(PLAYERS, "Players who must agree.")
    text_key: Text | None = key(
        TEXT, "The key of its texts in the map's files. Its label is then its attachment's name."
    )
    name: Text | None = key(TEXT, "With `text_key`: its attachment's name, where the label is not.")


class PlayerAction(Action):
    at: Moment | None = key(MOMENT, "When it is offered. By default, before the player's purchases.")


OBJECTIVES = BySelection(PLAYERS, MapOf(Repeated(Fields(Objective, "an objective"))))
RULES = MapOf(Repeated(Fields(Rule, "a rule", short="text")))
ACTIONS = MapOf(Repeated(Fields(PlayerAction, "an action")))
POLITICS = MapOf(Repeated(Fields(Action, "a political action")))
