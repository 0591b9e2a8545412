"""Parts of the board that nothing can reach."""

from triplea_gen.checks.checked_game import CheckedGame
from triplea_gen.checks.units import sound_units
from triplea_gen.diagnostics.findings import Impact


def check(subject: CheckedGame) -> None:
    """Makers keep markers and dummy capitals in boxes beside the board, so a border is expected only where play is."""
    game, meant = subject.game, subject.names.meant
    connected = {meant("territory", name) for each in game.connections for name in (each.first, each.second)}
    isolated = [each for each in game.territories if each.name not in connected]
    if not isolated:
        return
    units = sound_units(subject)
    mobile = {name for name, unit in units.items() if unit.effective.number("movement") > 0}
    manned = {each.territory for each in game.placements if each.unit in mobile}
    players = {player.name for player in game.players if not player.optional and not player.hidden}
    in_rules = {
        name.text
        for kind in ("RulesAttachment", "TriggerAttachment")
        for loaded in subject.every(kind)
        for option in ("placement", "removeUnits", "changeOwnership", "territories", "directPresenceTerritories")
        for _, value in loaded.given.get(option, ())
        for name in value.reading.names
    }
    attachments = {each.name: subject.attachment("territory", each.name, "territoryAttachment") for each in isolated}
    capitals = {name for name, loaded in attachments.items() if loaded and loaded.text("capital") in players}
    for territory in isolated:
        loaded = attachments[territory.name]
        if loaded and (loaded.faulty or loaded.flag("isImpassable")):
            continue
        if loaded and "capital" in loaded:
            is_in_play = territory.name in capitals and len(capitals) <= (2 if territory.name in manned else 1)
        else:
            is_valued = loaded is not None and (loaded.number("production") > 0 or loaded.number("victoryCity") > 0)
            is_in_play = territory.name not in in_rules and (is_valued or territory.name in manned)
        if is_in_play:
            message = f"{territory.name} has no border, so no unit can enter or leave it."
            subject.add(territory.at, "cut-off-territory", Impact.SUSPECT, message, "Connect it to its neighbours.")
