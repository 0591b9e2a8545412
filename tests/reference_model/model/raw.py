"""The few raw options that the generator writes, put into the language's own words."""

from reference_model.model.values import listed


def attachments(variant):
    """The holder and options of each raw attachment of a player, by name."""
    sections = (variant.get("attachments", {}).get("players", {}), variant.get("victory", {}).get("triggers", {}))
    found = {name: (who, each) for section in sections for who, own in section.items() for name, each in own.items()}
    in_order = listed(variant.get("attachments", {}).get("in_order"))
    return found | {each["name"]: (each["player"], each.get("options", {})) for each in in_order}


def as_condition(game, name):
    return condition_of(*attachments(game.variant)[name])


def condition_of(holder, options):
    words = {
        "rounds": lambda value: {"round": value.split(":")},
        "directOwnershipTerritories": lambda value: {"controls": value},
        "directPresenceTerritories": lambda value: {"has_units": {"in": value}},
        "conditions": lambda value: {"raw": value},
    }
    return {"who": holder, "all": [words[option](value) for option, value in options.items() if option in words]}


def as_effects(game, name):
    """They are listed in the engine's order."""
    holder, options = attachments(game.variant)[name]
    effects = []
    if "relationshipChange" in options:
        one, other, _, new = options["relationshipChange"].split(":")
        effects.append({"relationship": {"between": one, "and": other, "become": new, "is_raw": True}})
    if "tech" in options:
        effects.append({"grant": {"for": holder, "technology": options["tech"]}})
    if "changeOwnership" in options:
        place, _, heir, _ = options["changeOwnership"].split(":")
        effects.append({"transfer": {"territories": place, "to": heir}})
    if "placement" in options:
        place, unit = options["placement"].split(":")
        effects.append({"place": {"for": holder, "units": {place: f"1 {unit}"}}})
    if "resource" in options:
        effects.append({"pay": {"for": holder, "amount": options["resourceCount"], "resource": options["resource"]}})
    return effects


def timed_rules(game):
    """The triggers that fire by themselves."""
    for name, (holder, options) in attachments(game.variant).items():
        if "when" in options and "resource" in options:
            edge, step = options["when"].split(":")
            rule = {"at": {edge: step}, "when": condition_of(holder, options), "do": as_effects(game, name)}
            yield name, rule | {"once": options.get("uses") == 1}
