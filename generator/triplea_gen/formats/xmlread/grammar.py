"""The tags and attributes of a game file."""

from dataclasses import dataclass

# tag: (attributes, children). An attribute marked ! must be given, # is a whole number, ? is true or false, and
# ~ has its spaces trimmed by the DTD of 1.9. A child marked * may repeat.
_GRAMMAR = {
    "game": (
        "",
        "info loader triplea diceSides variableList map resourceList playerList unitList relationshipTypes "
        "territoryEffectList gamePlay production technology attachmentList initialize propertyList",
    ),
    "info": ("name version", ""),
    "loader": ("javaClass", ""),
    "triplea": ("minimumVersion", ""),
    "diceSides": ("value!#", ""),
    "variableList": ("", "variable*"),
    "variable": ("name", "element*"),
    "element": ("name", ""),
    "map": ("", "territory* connection*"),
    "territory": ("name! water?", ""),
    "connection": ("t1! t2!", ""),
    "resourceList": ("", "resource*"),
    "resource": ("name!~ isDisplayedFor", ""),
    "playerList": ("", "player* alliance*"),
    "player": ("name!~ optional? canBeDisabled? defaultType~ isHidden?", ""),
    "alliance": ("player!~ alliance!", ""),
    "unitList": ("", "unit*"),
    "unit": ("name!~", ""),
    "relationshipTypes": ("", "relationshipType*"),
    "relationshipType": ("name!~", ""),
    "territoryEffectList": ("", "territoryEffect*"),
    "territoryEffect": ("name!~", ""),
    "gamePlay": ("", "delegate* sequence offset"),
    "delegate": ("name~ javaClass! display", ""),
    "sequence": ("", "step*"),
    "step": ("name~ delegate!~ player~ maxRunCount# display", "stepProperty*"),
    "stepProperty": ("name! value!", ""),
    "offset": ("round#", ""),
    "production": (
        "",
        "productionRule* repairRule* repairFrontier* productionFrontier* playerProduction* playerRepair*",
    ),
    "productionRule": ("name!~", "cost* result*"),
    "repairRule": ("name!~", "cost* result*"),
    "cost": ("resource!~ quantity#", ""),
    "result": ("resourceOrUnit!~ quantity#", ""),
    "productionFrontier": ("name!~", "frontierRules*"),
    "frontierRules": ("name!~", ""),
    "repairFrontier": ("name!~", "repairRules*"),
    "repairRules": ("name!~", ""),
    "playerProduction": ("player!~ frontier!~", ""),
    "playerRepair": ("player!~ frontier!~", ""),
    "technology": ("", "technologies playerTech*"),
    "technologies": ("", "techname*"),
    "techname": ("name!~ tech", ""),
    "playerTech": ("player!~", "category*"),
    "category": ("name", "tech*"),
    "tech": ("name!~", ""),
    "attachmentList": ("", "attachment*"),
    "attachment": ("name! attachTo! javaClass! type~ foreach", "option*"),
    "option": ("name value count", ""),
    "initialize": ("", "ownerInitialize unitInitialize resourceInitialize relationshipInitialize"),
    "ownerInitialize": ("", "territoryOwner*"),
    "territoryOwner": ("territory! owner!~", ""),
    "unitInitialize": ("", "unitPlacement* heldUnits*"),
    "unitPlacement": ("unitType!~ territory! quantity# owner~ hitsTaken# unitDamage#", ""),
    "heldUnits": ("unitType!~ player!~ quantity#", ""),
    "resourceInitialize": ("", "resourceGiven*"),
    "resourceGiven": ("player!~ resource!~ quantity#", ""),
    "relationshipInitialize": ("", "relationship*"),
    "relationship": ("type!~ player1!~ player2!~ roundValue#", ""),
    "propertyList": ("", "property*"),
    "property": ("name value editable? player min# max#", "value number boolean string file color list combo"),
    "value": ("", ""),
    "number": ("min# max#", ""),
    "boolean": ("", ""),
    "string": ("", ""),
    "file": ("", ""),
    "color": ("", ""),
    "list": ("values", ""),
    "combo": ("values", ""),
}
OLD_TAGS = {"attatchmentlist": "attachmentList", "attatchment": "attachment"}
OLD_ATTRIBUTES = {"attatchTo": "attachTo"}
_MARKS = "!#?~*"


@dataclass(frozen=True, slots=True)
class Tag:
    attributes: frozenset[str]
    required: tuple[str, ...]
    numbers: tuple[str, ...]
    flags: tuple[str, ...]
    trimmed: tuple[str, ...]
    children: frozenset[str]
    repeated_children: tuple[str, ...]


def _marked(words: str, mark: str = "") -> tuple[str, ...]:
    return tuple(word.rstrip(_MARKS) for word in words.split() if mark in word)


SHAPES = {
    tag: Tag(
        frozenset(_marked(attributes)),
        _marked(attributes, "!"),
        _marked(attributes, "#"),
        _marked(attributes, "?"),
        _marked(attributes, "~"),
        frozenset(_marked(children)),
        _marked(children, "*"),
    )
    for tag, (attributes, children) in _GRAMMAR.items()
}
