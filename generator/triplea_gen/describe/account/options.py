"""TripleA's game options, by what they mean in play."""

from triplea_gen.game import vocabulary
from triplea_gen.game.loaded.records import Setting
from triplea_gen.language.nouns import spoken

# What holds when each is on, and when it is off.
_SWITCHES = {
    "Tech Development": ("Technology can be researched", "There is no research"),
    "Selectable Tech Roll": ("You choose the technology that you research", "A die picks the technology that you get"),
    "National Objectives": ("National objectives pay", "National objectives do not pay"),
    "Use Politics": ("Powers can take political actions", "There are no political actions"),
    "Low Luck": ("Battles add strengths up, and roll only for the remainder", "Every unit rolls its own die"),
    "Use Fuel Cost": ("Moving a unit that needs fuel uses that up", "No move costs fuel"),
    "Use Shipyards": ("The technology Shipyards makes ships cheaper", "No technology makes ships cheaper"),
    "Use Kamikaze Suicide Attacks": ("Kamikaze attacks can be made", "There are no kamikaze attacks"),
    "Kamikaze Airplanes": ("Aircraft may attack with no way to land", "Aircraft must keep enough movement to land"),
    "Two hit battleship": ("Battleships take two hits", "Battleships take one hit"),
    "Submersible Subs": ("Submarines may submerge", "Submarines cannot submerge"),
    "Always on AA": ("AA guns fire at aircraft in every move", "AA guns do not fire in the non-combat move"),
    "Scramble Rules In Effect": ("Defenders may scramble to a battle", "Nothing scrambles"),
    "Neutrals Are Impassable": ("Neutral land cannot be entered", "Neutral land can be attacked"),
    "Neutrals Are Blitzable": ("Units may blitz through neutral land", "Units cannot blitz through neutral land"),
    "Neutral Flyover Allowed": ("Aircraft may fly over neutral land", "Aircraft cannot fly over neutral land"),
    "Unit Placement In Enemy Seas": ("New ships may be placed among enemy ships", "New ships need a sea with no enemy"),
    "Unplaced units live when not placed": ("Units that are not placed are kept", "Units that are not placed are lost"),
    "Raids May Be Preceeded By Air Battles": ("Fighters may intercept a bombing raid", "Raids are not intercepted"),
    "Paratroopers Can Attack Deep Into Enemy Territory": (
        "Paratroopers may fly past enemy land to attack",
        "Paratroopers stop in the first enemy land",
    ),
    "Paratroopers Can Move During Non Combat": (
        "Paratroopers may be flown in the non-combat move too",
        "Paratroopers are flown only in the combat move",
    ),
}
_ON_OR_OFF = {"true": "on", "false": "off"}
_NUMBERS = {
    "neutralCharge": "Entering neutral land costs {}",
    "Heavy Bomber Dice Rolls": "Dice for each heavy bomber: {}",
    "Land Battle Rounds": "Most rounds in a land battle: {}",
    "Sea Battle Rounds": "Most rounds in a sea battle: {}",
    "Multiply PUs": "Income is multiplied by {}",
}


def option_in_words(name: str, setting: Setting) -> str:
    value = setting.value
    if name in _SWITCHES and value in ("true", "false"):
        words = _SWITCHES[name][value == "false"]
    elif name in _NUMBERS and value.isdecimal():
        words = _NUMBERS[name].format(value)
    else:
        whose = "TripleA's setting" if vocabulary.property_spec(name) else "The option"
        words = f"{whose} “{spoken(name)}” is {_ON_OR_OFF.get(value, value[:80])}"
    return words + (f", unless you change “{name}” before the game." if setting.editable and "“" not in words else ".")
