"""The steps of a round, and the moments between them at which rules fire."""

from collections.abc import Iterable, Sequence
from itertools import takewhile

from triplea_gen.diagnostics import limits
from triplea_gen.diagnostics.findings import Impact, Position
from triplea_gen.diagnostics.prose import spoken_list
from triplea_gen.diagnostics.suggest import choice_hint
from triplea_gen.language.joined_turns import without_doubles
from triplea_gen.language.shapes import Reader, Skip, key_form
from triplea_gen.language.spec.turns import PHASES, Moment, Step
from triplea_gen.language.spec.variant import Variant
from triplea_gen.language.steps import Slot, TurnStep, camel, step_name, usual_display
from triplea_gen.language.tree.nodes import Text

BASE_STEPS = "base steps"  # In a reader's memo: those of the game XML that a variant extends.
_USUAL_TURN = ("purchase", "combat move", "battle", "noncombat move", "place", "collect income")
_OTHER_WORDS = {
    "buy": "purchase",
    "combat": "battle",
    "non_combat_move": "noncombat move",
    "noncombat": "noncombat move",
    "placement": "place",
    "income": "collect income",
    "end_turn": "collect income",
    "tech": "research",
    "setup": "start game",
    "set_up": "start game",
}


class TurnSequence:
    def __init__(self, variant: Variant, reader: Reader, exact: bool) -> None:
        self.variant, self.reader = variant, reader
        turns = variant.turns
        powers = [name for name, player in variant.players.items() if not player.optional and not player.part_of]
        order: list[str | Step] = list(powers) if turns.order is None else []
        for item in turns.order or ():
            order.extend([item] if isinstance(item, Step) else item)
        self.turn_order = [str(item) for item in order if isinstance(item, str)]
        self.second_economies = {
            str(name): str(player.part_of)
            for name, player in variant.players.items()
            if player.part_of and name not in self.turn_order
        }
        self.bidders = [player for player in turns.bids or () if player not in self.second_economies]
        at = turns.position if turns.given else variant.position
        self.steps = [self._step(phase, player, at, times=1) for player in self.bidders for phase in ("bid", "deploy")]
        self.steps += [step for spec in turns.opening for step in self._written(spec, None, times=1)]
        self.may_grow = False  # While rules are planned, a moment that has no lasting step is given one.
        names = reader.names
        self._heirs = {
            found[1] for kind, name in names.removed if kind == "player" and (found := names.exactly([kind], name))
        }
        self._is_exact = exact
        self._hosts = self._hosts_of_guests() if exact else {}
        for turn in order:
            self.steps += self._written(turn, None) if isinstance(turn, Step) else self._turn(turn, at)
        self.steps += [step for spec in turns.closing for step in self._written(spec, None)]
        self.steps = without_doubles(self.steps, reader)
        if not exact:
            if not self.of_phase("start game"):
                self.steps.insert(0, self._step("start game", None, at, times=1))
            if not self.of_phase("end round"):
                self.steps.append(self._step("end round", None, at))
        self._number_twins()

    def keep_start_of(self, base: Sequence[TurnStep]) -> None:
        """A game XML's first steps all stand in `turns.opening`, which a variant replaces whole."""
        removed = [path for path, _ in self.reader.removals if path.startswith("turns")]
        starts = [step for step in base if step.phase == "start game"]
        if starts and not self.of_phase("start game") and "turns: opening" not in removed:
            self.steps.insert(0, starts[0])
        bidding = {step.player for step in self.of_phase("bid")}
        bidders = dict.fromkeys(step.player for step in base if step.phase == "bid" and step.player not in bidding)
        lost = [player for player in bidders if player and player in self.variant.players]
        turns = self.variant.turns
        if (
            lost
            and not removed
            and "opening" in turns.given
            and turns.opening
            and turns.opening[0].position.file != base[0].at.file
        ):
            message = f"this replaces the opening steps of the base, so {spoken_list(lost)} can no longer bid"
            hint = f"keep the bids with `bids: [{', '.join(lost)}]` beside it, or drop them with `bids: []`"
            if "bids" not in turns.given:
                self.reader.findings.add(turns.opening[0].position, "stranded", Impact.SUSPECT, message, hint)

    def _step(
        self, phase: str, player: str | None, at: Position, label: str | None = None, times: int | None = None
    ) -> TurnStep:
        self.reader.spend(limits.STEPS, 1, at)
        name = step_name(player, phase, label, self.variant.turns.prefixes.get(Text(player or "")))
        step = TurnStep(name, phase, player, PHASES[phase].delegate, at, label, times)
        step.display = label[0].upper() + label[1:] if label else usual_display(phase)
        return step

    def _written(self, spec: Step, turn_of: str | None, times: int | None = None) -> list[TurnStep]:
        phase = spec.phase or self.phase_of(spec)
        if not spec.phase and not (spec.delegate and spec.name):
            self.reader.wrong(spec.position, "a step needs a `phase`", "give one, or give its `delegate` and `name`")
            return []
        players: Sequence[str | None] = [turn_of] if spec.of is None else spec.of or [None]
        if players == [None] and not spec.name and phase not in ("start game", "end round"):
            self.reader.wrong(spec.position, f"whose {phase} step is this?", "add `of` and a player", "missing-key")
            return []
        steps = []
        for player in players:
            step = self._step(phase or "end round", player, spec.position, spec.label, times)
            if spec.name:
                step.name, step.display = str(spec.name), None
            step.phase, step.turn_of = phase, turn_of
            step.delegate = str(spec.delegate or step.delegate)
            step.display = spec.display if "display" in spec.given else step.display
            step.times = (None if spec.times == -1 else spec.times) if "times" in spec.given else step.times
            step.properties = {str(name): str(value) for name, value in spec.properties.items()}
            steps.append(step)
        return steps

    def phase_of(self, spec: Step) -> str | None:
        """What a step that names its delegate is for."""
        declared = self.variant.turns.delegates.get(Text(spec.delegate or ""))
        kind = declared.class_.rpartition(".")[2] if declared else ""
        kind = {"NoAirCheckPlaceDelegate": "PlaceDelegate", "NoPUPurchaseDelegate": "PurchaseDelegate"}.get(kind, kind)
        kind = "InitializationDelegate" if kind == "InitDelegate" else kind
        kind = "EndTurnDelegate" if kind.endswith("EndTurnDelegate") else kind
        fitting = [
            name
            for name, phase in PHASES.items()
            if (phase.java_class == kind if declared else phase.delegate == spec.delegate)
        ]
        return (fitting[-1] if (spec.name or "").endswith("NonCombatMove") else fitting[0]) if fitting else None

    def _hosts_of_guests(self) -> dict[str, str]:
        """The players that `order` lists though their only steps stand in another's turn, as in an imported game."""
        steps, order = self.variant.turns.steps, set(self.turn_order)
        guests = (
            (spec.of[0], host) for host, specs in steps.items() for spec in specs if spec.of and len(spec.of) == 1
        )
        return {
            guest: str(host)
            for guest, host in guests
            if guest in order and (guest not in steps or guest in self._heirs)
        }

    def _specs_of(self, player: str) -> Sequence[Step] | None:
        """A guest that is listed right after its host stays in that turn. Elsewhere it takes its steps along.

        One that has absorbed another player takes a whole turn instead.
        """
        turns, host = self.variant.turns, player if player in self._heirs else self._hosts.get(player, player)
        specs = turns.steps.get(Text(host), turns.phases)
        if specs is None or host not in self._hosts.values():
            return specs
        after_host = self.turn_order[self.turn_order.index(host) + 1 :] if host in self.turn_order else []
        staying = set(takewhile(lambda other: self._hosts.get(other) == host and other not in self._heirs, after_host))

        def turn_of(spec: Step) -> str:
            return spec.of[0] if spec.of and self._hosts.get(spec.of[0]) == host and spec.of[0] not in staying else host

        return [spec for spec in specs if turn_of(spec) == player]

    def _turn(self, player: str, at: Position) -> list[TurnStep]:
        specs = self._specs_of(player)
        if specs is None:
            specs = [Step(phase=phase, position=at) for phase in _USUAL_TURN]
        steps = [step for spec in specs for step in self._written(spec, player)]
        # In a game file, a power may have its whole turn amid another's steps.
        movers = {step.player for step in steps if self._is_exact and step.phase == "combat move"}
        for economy, power in self.second_economies.items():
            if power == player or power in movers:
                steps = self._with_second_economy(steps, power, economy)
        for step in steps:
            step.turn_of = player
        return steps

    def _with_second_economy(self, turn: list[TurnStep], power: str, economy: str) -> list[TurnStep]:
        """It buys with its power, moves as one with it, and then places and collects for itself."""
        both = f"{power}:{economy}"
        own = [step for step in turn if step.player == power]
        end = turn.index(own[-1]) + 1 if own and self._is_exact else len(turn)
        steps, last = [], []
        for step in turn[:end]:
            steps.append(step)
            if step.player != power:
                continue
            if step.phase == "purchase":
                researches = any(each.phase == "activate research" for each in own)
                phases = ["activate research", "purchase"] if researches else ["purchase"]
                steps += [self._step(phase, economy, step.at) for phase in phases]
            elif step.phase in ("combat move", "noncombat move"):
                step.properties["combinedTurns"] = both
            elif step.phase == "place":
                # Aircraft may be waiting for a carrier that the second economy has yet to place.
                step.properties["removeAirThatCanNotLand"] = "false"
                last.append(self._step("place", economy, step.at))
                last[-1].properties["combinedTurns"] = both
            elif step.phase == "collect income":
                step.properties["skipPosting"] = "true"
                last.append(self._step("collect income", economy, step.at))
                last[-1].properties["turnSummaryPlayers"] = both
        return steps + last + turn[end:]

    def _number_twins(self) -> None:
        """Steps that would share a made-up name are told apart, ahead of the ending that the engine reads."""
        count: dict[str, int] = {}
        written = {spec.name for spec in self._all_specs()}
        for step in self.steps:
            count[step.name] = count.get(step.name, 0) + 1
            if count[step.name] > 1 and step.phase and step.name not in written:
                step.name = step_name(step.player, step.phase, f"{step.label or ''} {count[step.name]}")

    def _all_specs(self) -> list[Step]:
        turns = self.variant.turns
        lists = [turns.order or (), turns.phases or (), turns.opening, turns.closing, *turns.steps.values()]
        return [spec for specs in lists for spec in specs if isinstance(spec, Step)]

    def of_phase(self, *phases: str) -> list[TurnStep]:
        return [step for step in self.steps if step.phase in phases]

    def repeating(self) -> list[TurnStep]:
        return [step for step in self.steps if step.times is None or step.times < 0]

    def in_order(self, slots: Iterable[Slot]) -> list[Slot]:
        place = {step: index for index, step in enumerate(self.steps)}
        return sorted(set(slots), key=lambda slot: (place[slot.step], slot.side == "after"))

    def slots(self, moment: Moment, who: Sequence[str] | None = None) -> list[Slot]:
        """Every point of a round that the moment names. Raises `Skip` once it has reported that there is none."""
        if (moment.before is None) == (moment.after is None):
            self.reader.wrong(moment.position, "a moment has either `before` or `after`", "write just one of the two")
            raise Skip
        side, what = ("before", moment.before) if moment.before is not None else ("after", moment.after)
        assert what is not None
        players = moment.of if moment.of is not None else who
        self.reader.spend(limits.NAMES, len(self.steps), what.at)
        found = self.find(side, what, players)
        if found:
            if key_form(what) == "turn" and players is not None:
                self._report_lost_turns(what, players)
            return found
        if _OTHER_WORDS.get(key_form(what)) == "start game":
            hint = "add one with turns: {opening: [start game]}, or use {before: round} with `once: true`"
            self.reader.wrong(what, "this game has no set-up step", hint, "stranded")
        elif players is not None and self.find(side, what, None):
            listed = self.variant.turns.where("order")
            message = f"{', '.join(players) or 'nobody'} has no '{what}' in the turns given at {listed}"
            self.reader.wrong(what, message, "name another moment, or give them that step", "stranded")
        else:
            known = [
                "turn",
                "round",
                "setup",
                *(word for step in self.steps for word in (step.label, step.phase) if word),
            ]
            self.reader.wrong(what, f"no step '{what}'", choice_hint(what, list(dict.fromkeys(known))), "unknown-name")
        raise Skip

    def find(self, side: str, what: str, players: Sequence[str] | None) -> list[Slot]:
        word = key_form(what)
        repeating = self.repeating()
        if named := [step for step in self.steps if step.name == what]:
            return [Slot(side, named[0])]
        if word == "round" and repeating:
            if side == "before":
                first = next((step for step in repeating if step.phase != "start game"), repeating[0])
                return [self._lasting(Slot(side, first), None)]
            # The round's number has not risen yet, and a victory there ends the game at once.
            ends = self.of_phase("end round")
            return [Slot("before", ends[-1]) if ends else self._lasting(Slot(side, repeating[-1]), None)]
        if word == "turn":
            turns = {player: steps for player, steps in self._turns().items() if players is None or player in players}
            edge = 0 if side == "before" else -1
            return [self._lasting(Slot(side, steps[edge]), player) for player, steps in turns.items()]
        theirs = [step for step in self.steps if players is None or step.player is None or step.player in players]
        if labelled := [step for step in theirs if step.label and key_form(step.label) == word]:
            return [Slot(side, step) for step in labelled]
        if _OTHER_WORDS.get(word) == "start game":
            return [self._only_once(Slot(side, step)) for step in self.of_phase("start game")[:1]]
        fitting = [step for step in theirs if key_form(step.phase or "") == key_form(_OTHER_WORDS.get(word, word))]
        plain = {step.player for step in fitting if not step.label}
        return [Slot(side, step) for step in fitting if not step.label or step.player not in plain]

    def _turns(self) -> dict[str, list[TurnStep]]:
        """A game file has only steps. Whoever has a combat move in it has a turn, even amid another's steps."""
        repeating = self.repeating()
        movers = {step.player for step in repeating if self._is_exact and step.phase == "combat move"}
        powers = {economy: power for economy, power in self.second_economies.items() if power in movers}
        turns: dict[str, list[TurnStep]] = {}
        for step in repeating:
            whose = powers.get(step.player or "", step.player)
            is_own = not step.is_idle and whose is not None and (whose in movers or not step.turn_of)
            if player := whose if is_own else step.turn_of:
                turns.setdefault(player, []).append(step)
        return turns

    def _report_lost_turns(self, what: Text, players: Sequence[str]) -> None:
        turns = self._turns()
        hosts = {
            step.player: host
            for host, steps in turns.items()
            for step in steps
            if step.player in players and step.player not in turns and host not in players
        }
        for guest, host in hosts.items():
            message = f"{guest} plays within the turn of {host}, so this moment never comes for it"
            hint = f"say whose turns you mean with `of`, and name {host} if that turn is one"
            self.reader.findings.add(what.at, "rule-limit", Impact.SUSPECT, message, hint)

    def can_be_switched_off(self, player: str | None) -> bool:
        entry = self.variant.players.get(Text(player or ""))
        return entry is not None and entry.can_be_disabled

    def _lasting(self, slot: Slot, player: str | None) -> Slot:
        """The edge of a round, or of this player's turn, on a step that stays when another player is switched off."""
        if not self.may_grow or slot.step.player == player or not self.can_be_switched_off(slot.step.player):
            return slot
        words = f"{player or ''} {slot.side} {'turn' if player else 'round'}"
        return Slot(slot.side, self.idle_step(words, slot, player, slot.step.times, turn_of=player) or slot.step)

    def _only_once(self, slot: Slot) -> Slot:
        """Many game files run their start step in every round. It does nothing after the first."""
        if slot.step.times == 1 or not self.may_grow:
            return slot
        return Slot(slot.side, self.idle_step(f"{slot.side} set up", slot, None, 1) or slot.step)

    def idle_step(
        self, words: str, beside: Slot, player: str | None, times: int | None, turn_of: str | None = None
    ) -> TurnStep | None:
        """A step in which nothing happens, at that slot. It runs the start step's delegate, which works only once."""
        name, starts = f"moment{camel(words)}", self.of_phase("start game")
        if twin := next((step for step in self.steps if step.name == name), None):
            return twin
        if not starts:
            message = f"a rule '{words.strip()}' needs a step of its own, and this game has no start step to copy"
            hint = "add one with turns: {opening: [start game]}"
            self.reader.findings.add(beside.step.at, "rule-limit", Impact.SUSPECT, message, hint)
            return None
        self.reader.spend(limits.STEPS, 1, beside.step.at)
        step = TurnStep(name, None, player, starts[0].delegate, beside.step.at, None, times, "Rules")
        step.turn_of, step.is_idle = turn_of, True
        self.steps.insert(self.steps.index(beside.step) + (beside.side == "after"), step)
        return step

    def choosing_steps(self, phase: str, player: str, moment: Moment | None, at: Position) -> list[TurnStep]:
        """The steps in which a player is offered something. They are added where the sequence has none."""
        if moment is None:
            if own := [step for step in self.of_phase(phase) if step.player == player and not step.label]:
                return own
            first = "purchase" if phase == "actions" else "combat move"
            slots = self.find("before", first, [player]) or self.find("before", "turn", [player])
            if not slots:
                message = f"{player} has no turn in the order given at {self.variant.turns.where('order')}"
                self.reader.wrong(at, message, "give them a turn, or offer this to another player", "stranded")
                raise Skip
            return [self._inserted(phase, player, slots[0], None, at)]
        slots = self.slots(moment, [player])
        return [self._inserted(phase, player, slot, f"{slot.side} {slot.step.name}", at) for slot in slots]

    def _inserted(self, phase: str, player: str, slot: Slot, label: str | None, at: Position) -> TurnStep:
        if slot.step.phase == phase and slot.step.player == player:
            return slot.step
        step = self._step(phase, player, at, label, slot.step.times)
        step.display, step.turn_of = None, slot.step.turn_of
        if twin := next((other for other in self.steps if other.name == step.name), None):
            return twin
        self.steps.insert(self.steps.index(slot.step) + (slot.side == "after"), step)
        return step
