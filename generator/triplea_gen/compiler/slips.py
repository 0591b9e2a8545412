"""What the engine would load without a word, though no variant's author means it. Imports are not judged here."""

from triplea_gen.compiler.context import Lowering
from triplea_gen.diagnostics.findings import Impact
from triplea_gen.language.selectors import Selection
from triplea_gen.language.tree.nodes import Text


def report_slips(lowering: Lowering) -> None:
    variant = lowering.variant
    if not lowering.after_errors and not lowering.is_exact(variant.where("name")):
        for section, entries in (("territories", variant.territories), ("players", variant.players)):
            if not entries:
                hint = f"add the section `{section}`, or start from a game with `extends`"
                lowering.fail(variant.where("name"), f"this game has no {section}", hint, "missing-key")
    _report_turns(lowering)
    _report_blank_labels(lowering)
    for placement in lowering.game.placements:
        unit, place = variant.units.get(Text(placement.unit)), variant.territories.get(Text(placement.territory))
        if unit and place and unit.kind == "sea" and not place.sea and not lowering.is_exact(placement.at):
            message = f"{placement.unit} is a ship, and {placement.territory} is land"
            lowering.fail(placement.at, message, "set it up in a sea zone")


def _report_turns(lowering: Lowering) -> None:
    turns, seen = lowering.variant.turns, set()
    for players in [item for item in turns.order or () if isinstance(item, Selection)]:
        for player in players:
            if player in seen and not lowering.is_exact(players.at):
                hint = "list each player once; for a second move, add steps to its turn"
                lowering.fail(players.at, f"{player} is in the turn order twice", hint, "repeated-key")
            seen.add(player)
    playing = {step.player for step in lowering.scope.sequence.repeating()}
    for name, entry in lowering.variant.players.items():
        at = max(name.at, turns.given.get("order", name.at), key=lowering.scope.merged.rank)
        if not (entry.optional or name in playing or lowering.is_exact(at) or lowering.after_errors):
            hint = "add it to `turns.order`, or say `optional: true` for a player that only holds land"
            lowering.scope.reader.findings.add(at, "no-turn", Impact.SUSPECT, f"{name} never gets a turn", hint)


def _report_blank_labels(lowering: Lowering) -> None:
    variant, victory = lowering.variant, lowering.variant.victory
    labels = [*variant.rules, *variant.actions, *variant.politics]
    labels += [label for _, own in variant.objectives for label in own]
    labels += [label for goals in (victory.wins, victory.tokens, victory.points) for _, own in goals for label in own]
    for label in labels:
        if not label.strip():
            # A warning, since saved games of such a variant rely on the name that it was given.
            hint = "give it a few words; players see them in the notes"
            lowering.scope.reader.findings.add(label.at, "missing-value", Impact.SUSPECT, "this label is blank", hint)
