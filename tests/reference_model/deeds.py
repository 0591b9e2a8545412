"""What the players of a comparison do in each step, at random."""

from reference_model.model import prices
from triplea_gen.engine.records import Choices


def take(comparison, step, random):
    if step.phase == "battle":
        _fight(comparison)
    elif (deed := DEEDS.get(step.phase)) and deed.__name__ in comparison.case["deeds"]:
        deed(comparison, step, random)


def _fight(comparison):
    model = comparison.model
    forces = [(place, owner) for place, owner, unit in +model.now.units if not model.sets.is_building(unit)]

    def is_opposed(attacker, _, site):
        there = [owner for place, owner in forces if place == site]  # A rule may have taken the attackers away.
        return attacker in there and any(model.stance(attacker, owner) == "war" for owner in there)

    battles = {(model.now.round, *battle, is_opposed(*battle)) for battle in comparison.table.fight()}
    comparison.adopt("owners", "units", "resources", "hands")
    comparison.in_model(lambda: model.now.battles.update(battles))


def move(comparison, step, random):
    model, game = comparison.model, comparison.table.game
    for _ in range(random.randint(0, 2)):
        stacks = sorted(
            stack
            for stack in +model.now.units
            if stack[1] == step.player and stack[2] in model.sets.units("land units")
        )
        if not stacks:
            return
        place, _, unit = stack = random.choice(stacks)
        near = sorted(other for other in model.sets.neighbours[place] if not model.sets.is_sea(other))
        hostile = [other for other in near if model.stance(step.player, model.now.owners[other]) == "war"]
        if not near:
            continue
        target, count = random.choice((step.phase == "combat move" and hostile) or near), model.now.units[stack]
        if game.move({unit: count}, [place, target]) is None:
            comparison.story.append(f"move {count} {unit} from {place} to {target}")
            comparison.adopt("owners", "units", "resources", "hands")


def buy(comparison, step, random):
    model, player = comparison.model, step.player
    offers = prices.price_list(model, player)
    affordable = [
        item
        for item, (_, cost) in offers.items()
        if all(model.now.resources[player, resource] >= amount for resource, amount in cost.items())
    ]
    if affordable and model.has_capital(player) and random.random() < 0.6:
        item, rules = random.choice(affordable), comparison.table.game.prices(player)
        rule = next(name for name, each in rules.items() if (each["results"], each["costs"]) == offers[item])
        comparison.story.append(f"buy {item}")
        comparison.expect("purchase", lambda: None, comparison.table.game.buy({rule: 1}))
        comparison.in_model(lambda: prices.buy(model, player, item))


def place(comparison, step, random):
    model, player = comparison.model, step.player
    for (_, unit), count in sorted(each for each in (+model.now.hands).items() if each[0][0] == player):
        site = f"Orders of {player}" if "_due_in_" in unit else next(iter(model.sets.capitals(player)), None)
        if site and random.random() < 0.8 and comparison.table.game.place(site, {unit: count}) is None:
            comparison.story.append(f"place {count} {unit}")
            comparison.adopt("units", "hands")


def act(comparison, step, random):
    model, table = comparison.model, comparison.table
    buttons = table.buttons(step.player)
    for _ in range(3):
        offered = table.game.offered_actions()
        comparison.expect("offered", lambda: sorted(buttons[each.label] for each in model.offered(step)), offered)
        if not offered or random.random() < 0.25:
            return
        name, accepted = random.choice(offered), random.random() < 0.7
        action = next(each for each in model.actions if step in each.steps and buttons[each.label] == name)
        comparison.story.append(f"take {action.label}" + ("" if accepted else ", which nobody agrees to"))
        table.game.choose(Choices(accept=accepted))
        table.game.act(name)
        comparison.in_model(lambda action=action, accepted=accepted: model.act(action, accepted))
        if step.phase == "politics" and table.position(model)["owners"] != model.now.owners:
            # Today's engine lets a new war's armies take what they stand on.
            comparison.adopt("owners", "units", "resources")
            comparison.in_model(lambda: model.now.overlooked.update(rule.key for rule in model.watching))
        comparison.compare_position()


def edit(comparison, step, name, random):
    """A new position, as edit mode makes one between two turns. Positions vary more so than by play alone."""
    model, game = comparison.model, comparison.table.game
    if game.step().name != name:
        return  # Some rules have a step of their own here.
    players, troops = model.sets.powers, model.sets.units("land units")
    land = [place for place in model.sets.places("all land") if model.sets.neighbours[place]]
    for place in random.sample(land, min(len(land), random.choice([0, 0, 1, 4]))):
        game.clear(place)
        game.set_owner(place, owner := random.choice(players))
        for unit in random.choices(troops, k=random.randint(0, 3)):
            game.add_units(place, random.choice([owner, owner, *players]), {unit: random.randint(1, 2)})
    game.set_relationship(*random.sample(players, 2), random.choice(list(model.variant["relationships"]["types"])))
    for tech in model.variant.get("technologies", {}):
        game.set_tech(random.choice(players), tech, random.random() < 0.5)
    for flag in model.variant.get("flags", {}):
        on = random.random() < 0.5
        for _, attachment in comparison.table.compiled.scope.switches[flag]:
            game.set_switch(attachment, on)
    for track, entry in model.variant.get("tracks", {}).items():
        game.set_units(track, model.sets.name(entry["owner"]), {"track_marker": random.randint(0, 5)})
    comparison.story.append("edit the position")
    comparison.adopt("owners", "units", "damage", "relationships", "techs", "flags", "tracks")


DEEDS = {
    "combat move": move,
    "noncombat move": move,
    "purchase": buy,
    "place": place,
    "deploy": place,
    "actions": act,
    "politics": act,
}
