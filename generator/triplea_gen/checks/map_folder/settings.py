"""map.properties: the board's size, and colours and numbers that the engine parses without a net."""

import re

from triplea_gen.checks.map_folder.checked_map import CheckedMap, some
from triplea_gen.diagnostics.findings import Impact
from triplea_gen.diagnostics.prose import spoken_list
from triplea_gen.diagnostics.suggest import near_matches
from triplea_gen.formats.maps.properties import PropertyLine
from triplea_gen.game.values import NOBODY, whole_number

_FILE = "map.properties"
_COLOUR = re.compile("[0-9a-fA-F]{6}")
_WHOLE_NUMBERS = ("units.stack.size", "map.cursor.hotspot.x", "map.cursor.hotspot.y", "smallMap.unit.size")
_WITH_FALLBACK = ("units.width", "units.height", "units.counter.offset.width", "units.counter.offset.height")
_COLOURS = ("smallMap.viewer.borderColor", "smallMap.viewer.fillColor")
# As Java reads them.
_DECIMAL = re.compile(r"\s*[-+]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]+)?[fFdD]?\s*")
_DECIMALS = {
    "smallMap.territory.saturation": Impact.CRASH,
    "smallMap.viewer.fillAlpha": Impact.CRASH,
    "units.scale": Impact.IGNORED,
    "map.mapBlendAlpha": Impact.SUSPECT,  # Read once a player turns blending on.
}
_BLEND_MODES = ("NORMAL", "OVERLAY", "MULTIPLY", "DIFFERENCE", "LINEAR_LIGHT")
_BRIGHTEST = 100


def check_settings(subject: CheckedMap) -> None:
    add = subject.findings.add
    if _FILE not in subject.art:
        if not subject.in_wrong_case(_FILE, Impact.CRASH):
            message = f"there is no {_FILE}, and the engine throws when it asks for the board's size"
            add(
                subject.art_at(_FILE),
                "board-file-missing",
                Impact.CRASH,
                message,
                "add it, with map.width and map.height",
            )
        return
    players = dict.fromkeys([NOBODY, *(player.name for _, game in subject.games for player in game.players)])
    settings = subject.properties(_FILE, lambda key: not key.startswith("color.") or key.partition(".")[2] in players)

    def bad(entry: PropertyLine, wanted: str, effect: Impact = Impact.CRASH) -> None:
        hint = "remove the space at the end of the line" if entry.value != entry.value.strip() else f"write {wanted}"
        message = f'{entry.key} must be {wanted}, and is "{entry.value}"'
        add(subject.art_at(_FILE, entry.line), "setting-bad-value", effect, message, hint)

    for key in ("map.width", "map.height"):
        if key not in settings:
            message = f"{key} is not set, and the engine throws when it asks for the board's size"
            add(subject.art_at(_FILE), "setting-missing", Impact.CRASH, message, f"add {key}=<pixels>")
        elif (whole_number(settings[key].value.strip()) or 0) <= 0:
            bad(settings[key], "a whole number of pixels")
    for key in (*_WHOLE_NUMBERS, *_WITH_FALLBACK):
        if key in settings and whole_number(settings[key].value) is None:
            bad(settings[key], "a whole number", Impact.IGNORED if key in _WITH_FALLBACK else Impact.CRASH)
    for key, effect in _DECIMALS.items():
        if key in settings and not _DECIMAL.fullmatch(settings[key].value):
            bad(settings[key], "a number with a point, such as 0.75", effect)
    alpha = settings.get("map.mapBlendAlpha")
    if alpha and _DECIMAL.fullmatch(alpha.value) and not 0 <= float(alpha.value.strip().rstrip("fFdD")) <= 1:
        bad(alpha, "a number from 0 to 1", Impact.SUSPECT)
    if (mode := settings.get("map.mapBlendMode")) and mode.value.upper() not in _BLEND_MODES:
        bad(mode, spoken_list(_BLEND_MODES, "or"), Impact.SUSPECT)

    tints = [f"{start}.{player}" for player in (*players, "Impassable") for start in ("color", "units.transform.color")]
    for key in (*tints, *_COLOURS):
        if key in settings and not _COLOUR.fullmatch(settings[key].value):
            bad(settings[key], "six hexadecimal digits, such as 3366CC")
    for player in (each for each in players if f"units.transform.color.{each}" in settings):
        if entry := settings.get(f"units.transform.brightness.{player}"):
            brightness = whole_number(entry.value)
            if brightness is None or abs(brightness) > _BRIGHTEST:
                bad(entry, f"a whole number from -{_BRIGHTEST} to {_BRIGHTEST}")
    for player_entry in (each for _, game in subject.games for each in game.players):
        if player_entry.name in ("Impassable", "Impassible") and subject.traits.picks_missing_colours:
            message = (
                f'the engine keeps the name "{player_entry.name}" for a colour, and throws as it paints this player'
            )
            add(player_entry.at, "unusable-name", Impact.CRASH, message, "rename the player")
    _check_colours_given(subject, settings, list(players))


def _check_colours_given(subject: CheckedMap, settings: dict[str, PropertyLine], players: list[str]) -> None:
    painted = set()
    for _, game in subject.games:
        owned = {owner.territory for owner in game.owners}
        painted |= {owner.player for owner in game.owners} | {each.owner for each in game.placements if each.owner}
        if any(not each.water and each.name not in owned for each in game.territories):
            painted.add(NOBODY)
    is_strict = not subject.traits.picks_missing_colours
    spare = [key for key in settings if key.startswith("color.") and key.removeprefix("color.") not in players]
    lacking = [each for each in players if each in painted and f"color.{each}" not in settings]
    if lacking:
        key = "color." + lacking[0].replace(" ", "\\ ")
        slip = near_matches(f"color.{lacking[0]}", spare, 0.85)
        at = subject.art_at(_FILE, settings[slip[0]].line if slip else 1)
        result = f"{subject.traits.name} throws as it paints" if is_strict else "the engine picks one"
        hint = f'did you mean "{key}"?' if slip else f"add a line such as {key}=3366CC"
        effect = Impact.CRASH if is_strict else Impact.SUSPECT
        subject.findings.add(at, "colour-missing", effect, f"there is no colour for {some(lacking)}, so {result}", hint)
