"""Keys that must not change how the rules play, or that the model reads like any other. A variant gets a few."""

from reference_model.generator.world import LAND, SEA

SQUARES = {
    place: f"{x},0 {x + 200},0 {x + 200},200 {x},200" for x, place in zip(range(0, 2000, 200), LAND + SEA, strict=False)
}
WORDS = {"text": "It is so.", "differs": "Not quite."}
RELICS = {"pay": {"for": "Gold", "amount": 2, "resource": "relics"}}  # Nothing else takes any, so order is no matter.
NEVER = {"round": 99}

TRIMMINGS = [
    {  # Moving and placing are the engine's own business.
        "units": {
            "boat": {"carries": "1 pike"},
            "camp": {"new": True, "produces": "pike", "options": {"isInfrastructure": True}},
        },
    },
    {
        "regions": {"Poor": {"worth": {"at_most": 1}}, "Middling": {"worth": {"exactly": 2}}},
        "territories": {f"Reef {number}": {"sea": True} for number in (1, 2, 4, 5)},
        "rules": {
            "Flotsam": {"at": {"after": "round"}, "do": {"place": {"for": "Red", "units": {"Reef 1 to 4": "1 boat"}}}}
        },
    },
    {"id": "trimmed", "map": "trimmings", "version": "1.10", "engine": "1.9", "exact": False, "minimum_engine": "1.9"},
    {  # Nobody is offered these: such an action adds no step, which the model would.
        "actions": {"Old": {"by": [], "name": "userActionAttachment_old", "text_key": "old", "do": {"activate": []}}},
        "politics": {
            "Older": {"by": [], "name": "politicalActionAttachment_old", "text_key": "old"}
            | {"do": {"relationship": {"between": "Red", "and": "Blue", "become": "War"}}}
        },
        "lists": {"Colours": ["red", "tan"]},
    },
    {"summary": "A game.", "credits": "Nobody", "notes": {"Lore": "None."}, "currency": "crowns", "dice": 6},
    {"imported_faults": {"bad-value": 0}, "names": {"Old Cedar": "Cedar"}, "resources": {"ore": {"shown_to": "Red"}}},
    {
        "art": {"source": "elsewhere", "download": "https://example.org/map.zip", "sha256": "0" * 64, "folder": "."}
        | {
            "players": {"Red": "Blue"},
            "units": {"ram": "pike"},
            "colours": {"Red": "AA0000"},
            "symbols": {"ram": "tank"},
        }
    },
    {
        "board": {
            "positions_only": True,
            "areas": {place: SQUARES[place] for place in LAND[1:]}
            | {"Ash": {"outline": SQUARES["Ash"], "name_at": [90, 90], "sea": False}},
            "seas": {place: SQUARES[place] for place in SEA},
            "scenery": {kind: f"0,{y} 99,{y} 99,{y + 50}" for kind, y in (("ice", 300), ("land", 400), ("water", 500))},
            "size": [1800, 600],
            "scale": 1,
            "wrap": "none",
            "background": "water",
        }
    },
    {
        "board": {
            "dots": {"Ash": {"at": [100, 100], "width": 100, "name_at": [100, 90], "sea": False}, "Birch": [400, 100]},
            "links": {"Ash": "Birch"},
            "dot_width": 120,
        }
    },
    {
        "board": {
            "hexes": {
                "grid": ["a b i"],
                "legend": {"a": {"name": "Bay", "sea": True}, "b": {"name": "Birch"}, "i": {"scenery": "ice"}},
                "details": {"0301": {"scenery": "land"}},
                "top": "pointed",
                "shifted": "even",
                "number": "{column}{row}",
                "digits": 2,
                "width": 180,
                "first_column": 1,
                "first_row": 1,
                "rows_run": "south",
            },
            "walls": {"Bay": "Birch"},
        }
    },
    {
        "terrain": {"marsh": {"new": True, "helper": True, "options": {"noBlitz": {"units": "horse"}}}},
        "territories": {
            "Peak": {
                "new": True,
                "impassable": True,
                "label": "High",
                "terrain": "marsh",
                "options": {"unitProduction": 1},
            },
            "Bay": {"convoy": False},
        },
        "canals": {
            "Sound": {"joins": SEA, "held_from": "Ash", "open_to": "boat", "name": "canalAttachmentSound"}
            | {"helper": True, "options": {"excludedUnits": {"units": "boat"}}}
        },
    },
    {
        "territories": {"Gum": {"first_owner": "Blue"}},
        "players": {"Grey": {"hidden": True, "called": "the Greys", "played_by": "DoesNothing"}},
    },
    {
        "players": {
            "Gray": {"new": True, "optional": True, "repair_list": "mending", "options": {"destroysPUs": False}},
        },
        "units": {
            "wall": {
                "new": True,
                "helper": True,
                "repair_cost": 1,
                "options": {"isInfrastructure": True, "canBeDamaged": True, "maxDamage": 4},
            },
            "pike": {"hit_points": 1, "offer_name": "hirePike"},
        },
        "repairs": {"patch": {"gives": {"wall": 2}, "cost": 1}},
        "repair_lists": {"mending": ["patch"]},
    },
    {
        "supports": {
            "horns": {
                "from": "horse",
                "to": "pike",
                "bonus": 1,
                "number": 2,
                "type": "noise",
                "options": {"impArtTech": False},
            }
        }
    },
    {
        "technologies": {
            "range": {"is": "longRangeAir"},
            "wings": {
                "new": True,
                "options": {"movementBonus": {"count": 1, "units": "boat", "each": True}},
            },
        },
        "research": {"all powers": {"Chart": ["wings", "rocket"]}},
    },
    {
        "relationships": {
            "types": {"Truce": {"new": True, "is": "neutral", "options": {"canMoveThroughCanals": True}}},
            "start": {"Gold": {"Grey": {"type": "Truce", "since": 1}}},
        },
        "options": {"Mood": {"value": 2, "editable": True, "min": 0, "max": 5, "type": "number"}},
    },
    {
        "turns": {
            "prefixes": {"Red": "crimson"},
            "delegates": {"spending": {"class": "PurchaseDelegate", "display": "Spend"}},
            "opening": [
                {
                    "phase": "purchase",
                    "of": "Gold",
                    "delegate": "spending",
                    "display": "Spend",
                    "properties": {"bid": "false"},
                }
            ],
        }
    },
    {
        "rules": {
            "Manners": WORDS | {"status": "players"},
            "Offering": WORDS | {"name": "triggerAttachment_offering", "at": {"after": "round"}, "do": RELICS},
        },
        "objectives": {
            "Red": {"Odd": WORDS | {"pays": 2, "name": "objectiveAttachment_odd", "options": {"rounds": "1:3"}}}
        },
        "actions": {"Pray": WORDS | {"by": "Red", "button": "Kneel", "do": RELICS}},
        "politics": {
            "Defy": WORDS | {"by": "Red", "button": "War!", "do": {"relationship": {"and": "Blue", "become": "War"}}}
        },
    },
    {
        "victory": {
            "wins": {"North": {"Age": WORDS | {"when": NEVER}}},
            "tokens": {"North": {"Patience": WORDS | {"when": NEVER}}},
            "points": {"North": {"Patience": WORDS | {"when": NEVER}}},
            "options": {"Total Victory": False},
            "triggers": {
                "Red": {
                    "triggerAttachment_end": {"conditions": "conditionAttachment_odd", "victory": "herald", "uses": 0}
                }
            },
        },
    },
    {
        "attachments": {
            "in_order": [{"name": "conditionAttachment_late", "player": "Blue", "options": {"rounds": "9"}}],
            "players": {"Blue": {"conditionAttachment_wars": {"atWarPlayers": {"count": 1, "players": "North"}}}},
            "units": {"boat": {"unitAttachment": {"unitPlacementRestrictions": {"territories": "Deal"}}}},
            "territories": {"Deal": {"territoryAttachment": {"unitProduction": 1}}},
            "terrain": {"hills": {"territoryEffectAttachment": {"noBlitz": "ram"}}},
            "relationships": {"Peace": {"relationshipTypeAttachment": {"canMoveThroughCanals": True}}},
            "technologies": {"rocket": {"techAbilityAttachment": {"rocketDistance": 2}}},
            "resources": {},
            "repeated": {
                "Eras": {"for_each": {"era": "1 to 2"}, "name": "conditionAttachment_era_$era", "player": "Gold"}
                | {"options": {"rounds": "$era"}},
                "Holds": {"name": "unitAttachment", "unit": "boat", "options": {"transportCapacity": 2}},
                "Works": {"name": "territoryAttachment", "territory": "Fir", "options": {"unitProduction": 2}},
            },
        },
        "texts": {"objectives": {"Red;conditionAttachment_odd": "Odd."}, "politics": {"spare.BUTTON": "None"}}
        | {"actions": {"spare.BUTTON": "None"}, "tooltips": {"tooltip.unit.pike": "Long."}, "notes": "<p>More.</p>"},
    },
]
