"""Lower a typed variant into a `Game`, with its texts and its rules in a player's words."""

from contextlib import suppress

from triplea_gen.compiler import actions, helpers, raw, rules, settings, unit_limits, victory, world
from triplea_gen.compiler.arrivals import Arrivals, queue_name
from triplea_gen.compiler.budgets import lower_budgets
from triplea_gen.compiler.captures import report_captures
from triplea_gen.compiler.cargo import lower_cargo
from triplea_gen.compiler.compiled import CompiledVariant
from triplea_gen.compiler.conditions import ConditionWriter
from triplea_gen.compiler.context import Lowering, slug
from triplea_gen.compiler.cost import report_slow_rules
from triplea_gen.compiler.effects.pricing import find_buyers
from triplea_gen.compiler.fleeting import report_fleeting_politics
from triplea_gen.compiler.identity import art_wishes, identify
from triplea_gen.compiler.kept_actions import lower_kept_actions
from triplea_gen.compiler.like_players import lower_like_players, open_land_with_the_model
from triplea_gen.compiler.likes import follow_likes
from triplea_gen.compiler.needs import note_needed_options
from triplea_gen.compiler.plan import tests_in, writes_of
from triplea_gen.compiler.price_switches import settle_switches
from triplea_gen.compiler.prices import Prices
from triplea_gen.compiler.rulebook import note_jobs
from triplea_gen.compiler.schedule import latches, latches_after, schedule
from triplea_gen.compiler.settling import settle
from triplea_gen.compiler.sharing import share_triggers
from triplea_gen.compiler.sites import lower_sites
from triplea_gen.compiler.slips import report_slips
from triplea_gen.compiler.spread import spread
from triplea_gen.compiler.stand_ins import plan_contests, report_raw_changes
from triplea_gen.compiler.triggers import TriggerWriter
from triplea_gen.diagnostics.findings import Failed
from triplea_gen.game import vocabulary
from triplea_gen.game.compiled import CompiledGame as CompiledGame
from triplea_gen.game.compiled import Rulebook
from triplea_gen.game.engines import traits
from triplea_gen.game.model import Attachment, Game
from triplea_gen.language.names import VARIABLE
from triplea_gen.language.scope import Scope
from triplea_gen.language.shapes import Skip
from triplea_gen.language.steps import Slot
from triplea_gen.language.tree.nodes import Text


def lower(scope: Scope) -> CompiledVariant:
    """Faults go to the scope's findings; the game is whole only if they hold no error."""
    variant = scope.variant
    game_id, map_name = identify(scope)
    version = str(variant.version or "1.0")
    minimum = variant.minimum_engine or (
        traits(variant.engine).minimum_version if scope.merged.exact_level < 0 else None
    )
    game = Game(str(variant.name), version, minimum, variant.dice, at=variant.where("name"))
    lowering = Lowering(scope, game_id, game, rulebook=_rulebook(scope), after_errors=scope.reader.findings.has_errors)
    world.lower_players(lowering)
    world.lower_units(lowering)
    settings.lower_relationships(lowering)
    world.lower_technology(lowering)
    world.lower_board(lowering)
    world.lower_second_economies(lowering)
    world.lower_setup(lowering)
    world.lower_tracks(lowering)
    arrivals = Arrivals(lowering)
    report_slips(lowering)
    raw.lower_raw_attachments(lowering)
    lower_like_players(lowering)
    lower_cargo(lowering)
    lower_sites(lowering)
    prices = Prices(lowering)
    for player in variant.budgets:
        prices.own_lists([player], player.at)
    conditions = ConditionWriter(lowering)
    try:
        triggers = _lower_rules(lowering, conditions, prices, arrivals)
    except Skip:
        raise Failed(scope.reader.findings) from None
    open_land_with_the_model(lowering)
    lower_budgets(lowering, prices)
    arrivals.sell_orders(prices)
    prices.finish()
    settings.lower_turns(lowering)
    note_needed_options(lowering)
    helpers.tame_helper_units(lowering)
    helpers.close_boxes(lowering, [*map(str, variant.tracks), *map(queue_name, arrivals.buyers)])
    unit_limits.move_stacking_limits(lowering)
    unit_limits.keep_factory_sizes(lowering)
    settings.lower_game_options(lowering)
    raw.follow_changes(lowering)
    raw.lower_texts(lowering)
    triggers = share_triggers(lowering, triggers)
    game.attachments = raw.in_dependency_order(lowering)
    spread(lowering, triggers, conditions.unnamed())
    report_slow_rules(game, lowering.rulebook.entries, scope.reader.findings)
    for attachment in game.attachments:
        kind = attachment.kind
        attachment.options = [vocabulary.spell_option(kind, each, variant.engine) for each in attachment.options]
    art, board = art_wishes(scope), scope.merged.board
    art.hidden_terrain += lowering.pending.terrains
    art.helper_territories += map(queue_name, arrivals.buyers)
    art.symbols |= {order: art.symbols[unit] for order, unit in lowering.rulebook.orders.items() if unit in art.symbols}
    return CompiledVariant(
        game_id, map_name, version, variant.engine, game, lowering.texts, lowering.rulebook, art, board, scope=scope
    )


def _rulebook(scope: Scope) -> Rulebook:
    variant = scope.variant
    sides = {
        side: members
        for side, members in scope.sides.items()
        if not all(variant.players[Text(name)].optional for name in members)
    }
    return Rulebook(
        summary=str(variant.summary),
        credits=scope.merged.credits,
        built_on=scope.merged.built_on,
        notes={str(heading): str(text) for heading, text in variant.notes.items()},
        authored_html=str(variant.texts.notes),
        turn_order=scope.sequence.turn_order,
        sides=sides,
        currency=str(variant.currency),
    )


def _lower_rules(
    lowering: Lowering, conditions: ConditionWriter, prices: Prices, arrivals: Arrivals
) -> list[Attachment]:
    declared, families = lowering.variant.flags, lowering.scope.reader.names.family_of
    entries = {str(flag): flag for flag in declared}
    for flag in [flag for flag in entries if not VARIABLE.search(flag)] + list(families):
        if (entry := entries.get(flag) or entries.get(families[flag])) is None:
            continue
        conditions.flags[flag] = (f"conditionAttachment_flag_{slug(flag)}", declared[entry])
        conditions.at = entry.at
        with suppress(Skip):
            conditions.switch(str(flag))
    offers = actions.find_offers(lowering)
    lowering.scope.sequence.may_grow = True
    tested = rules.lower_named_conditions(lowering, conditions) + rules.lower_objectives(lowering, conditions)
    tested += lower_kept_actions(lowering, conditions)
    tested += victory.lower_points(lowering, conditions)
    tokens, wins = victory.plan_tokens(lowering, conditions), victory.plan_wins(lowering)
    rule_jobs = rules.plan_rules(lowering, prices) + arrivals.plan(prices)
    offers, step_marks = actions.plan_offers(lowering, prices, offers)
    tested += [(test, job.at) for job in (*rule_jobs, *tokens, *wins) for test in (job.test, *tests_in(job.body))]
    tested += [(test, offer.action.position) for offer in offers for test in (offer.test, *tests_in(offer.body))]
    note_jobs(lowering, rule_jobs)
    timed = [job for job in rule_jobs if job.slots is not None]
    watching = [job for job in rule_jobs if job.slots is None]
    find_buyers(prices)
    settle_switches(prices)
    settle(lowering, prices)
    first, last = lowering.pending.first, lowering.pending.last
    noting = latches(tested)
    for job in (*first, *rule_jobs, *tokens):
        job.body += latches_after(job.body, noting)
    for offer in offers:
        offer.body = [*offer.body, *latches_after(offer.body, noting)]
    chosen = [(writes_of(offer.body), [Slot("after", step) for step in offer.steps]) for offer in offers]
    writer = TriggerWriter(lowering, conditions)
    report_raw_changes(lowering)
    contests = plan_contests(lowering)
    schedule([*step_marks, *noting, *first, *timed, *watching, *tokens, *wins, *last, *contests], chosen, writer)
    lowering.scope.sequence.may_grow = False
    for offer in offers:
        with suppress(Skip):
            actions.write_offer(offer, writer)
    writer.finish()
    offered = [(offer.body, [Slot("before", step) for step in offer.steps]) for offer in offers]
    report_captures(lowering, [*((job.body, job.slots) for job in rule_jobs), *offered])
    report_fleeting_politics(lowering, tested, offers)
    follow_likes(lowering, ({trigger.name for trigger in writer.made} - writer.kept) | lowering.pending.supports)
    return [trigger for trigger in writer.made if trigger.name not in writer.kept]
