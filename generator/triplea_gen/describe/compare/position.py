"""Differences in the board, the players and where everything starts."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from triplea_gen.describe.compare.difference import Difference, DiffSection, amount, change_of, moved, shown, unequal
from triplea_gen.diagnostics.prose import spoken_list
from triplea_gen.game.loaded import LoadedGame
from triplea_gen.game.loaded.records import Piece
from triplea_gen.language.nouns import plural, singular

# A field of `Player`, and what is said when it becomes true and false.
_PLAYER_FLAGS = {
    "optional": ("may now be left out of the game", "may no longer be left out of the game"),
    "can_be_disabled": ("can now be switched off", "can no longer be switched off"),
    "hidden": ("is now hidden from the list of seats", "is now shown in the list of seats"),
}


def board(old: LoadedGame, new: LoadedGame) -> Iterator[Difference]:
    neighbours = defaultdict(list)
    for first, second in new.borders:
        neighbours[first].append(second)
        neighbours[second].append(first)
    for name, was_water, is_water in unequal(old.water, new.water):
        if is_water is None:
            yield Difference("Board", name, f"{shown(name)} is removed from the board", "removed")
        elif was_water is None:
            borders = f"next to {spoken_list(neighbours[name])}" if neighbours[name] else "with no neighbours"
            kind = "sea zone" if is_water else "territory"
            yield Difference("Board", name, f"{shown(name)} is a new {kind}, {borders}", "added")
        else:
            yield Difference("Board", name, f"{name} is now {'sea' if is_water else 'land'}")
    for first, second in sorted(old.borders.keys() ^ new.borders.keys()):
        if all(name in held.water for name in (first, second) for held in (old, new)):
            if (first, second) in new.borders:
                yield Difference("Board", first, f"{first} now borders {second}", "added")
            else:
                yield Difference("Board", first, f"{first} no longer borders {second}", "removed")
    for name, was, now in unequal(old.owners, new.owners):
        if name in new.water:
            earlier = f" (was {was or 'nobody'})" if name in old.water else ""
            yield Difference("Set-up", name, f"{name} now belongs to {now or 'nobody'}{earlier}")


def declarations(old: LoadedGame, new: LoadedGame) -> Iterator[Difference]:
    lists: list[tuple[DiffSection, str, dict[str, None], dict[str, None]]] = [
        ("Players", "player", dict.fromkeys(old.players), dict.fromkeys(new.players)),
        ("Units", "unit", old.units, new.units),
        ("Prices", "resource", dict.fromkeys(old.resources), dict.fromkeys(new.resources)),
        ("Politics", "relationship", old.relationship_types, new.relationship_types),
        ("Board", "terrain", old.territory_effects, new.territory_effects),
    ]
    for section, noun, before, after in lists:
        for name, _, _ in unequal(before, after):
            if name in after:
                yield Difference(section, name, f"{shown(name)} is a new {noun}", "added")
            else:
                yield Difference(section, name, f"The {noun} {shown(name)} is removed", "removed")
    for name, was, now in unequal(_viewers(old), _viewers(new)):
        if was and now:
            yield Difference("Prices", name, f"{name} is now shown to {now} (was {was})")


def _viewers(loaded: LoadedGame) -> dict[str, str]:
    return {
        name: "everyone" if players is None else ", ".join(sorted(players)) or "nobody"
        for name, players in loaded.resources.items()
    }


def players(old: LoadedGame, new: LoadedGame) -> Iterator[Difference]:
    for name, player in new.players.items():
        earlier = old.players.get(name)
        if old.sides[name] != new.sides[name]:
            was, now = (spoken_list(map(shown, sorted(held.sides[name]))) or "no side" for held in (old, new))
            yield Difference("Players", name, f"{name} now sides with {now}" + (f" (was {was})" if earlier else ""))
        if earlier is None:
            continue
        for flag, (on, off) in _PLAYER_FLAGS.items():
            if getattr(earlier, flag) != getattr(player, flag):
                yield Difference("Players", name, f"{name} {on if getattr(player, flag) else off}")
        was, now = (shown(each.default_type or "Human") for each in (earlier, player))
        if was != now:
            yield Difference("Players", name, f"{name} is now played by {now} unless you choose otherwise (was {was})")
    if moved(old.players, new.players):
        yield Difference("Players", "players", f"Players are now listed as {spoken_list(new.players)}")


def relationships(old: LoadedGame, new: LoadedGame) -> Iterator[Difference]:
    for (first, second), was, now in unequal(old.relationships, new.relationships):
        if first not in new.players or second not in new.players:
            continue
        if was and now and was[0] == now[0]:
            message = f"{now[0]} between {first} and {second} now dates from round {now[1]} (was {was[1]})"
        else:
            after, before = (each[0] if each else "as their sides decide" for each in (now, was))
            is_new = first not in old.players or second not in old.players
            message = f"{first} and {second} start with the relationship {after}" + (
                "" if is_new else f" (was {before})"
            )
        yield Difference("Politics", first, message, change_of(was, now))


def set_up(old: LoadedGame, new: LoadedGame) -> Iterator[Difference]:
    for (territory, owner), was, now in sorted(unequal(old.stacks, new.stacks), key=lambda found: found[0]):
        if territory in new.water:
            changes = _stack_changes(was or Counter(), now or Counter())
            message = f"{territory}: {changes} ({shown(owner)})"
            yield Difference("Set-up", territory, message, change_of(was, now))
    for where, before, after in (("", old.money, new.money), (" in hand", old.in_hand, new.in_hand)):
        for (player, name), had, has in unequal(before, after):
            if player in new.players:
                yield Difference(
                    "Set-up", player, f"{player} now starts with {amount(has or 0, name)}{where} (was {had or 0})"
                )


def _stack_changes(before: Counter[Piece], after: Counter[Piece]) -> str:
    gone, come = before - after, after - before
    if len(gone) == len(come) == 1 and gone.total() == come.total():
        (was,), (now,), count = gone, come, gone.total()
        was_words, now_words = _piece(was, count), _piece(now, count)
        return f"{was_words} becomes {now_words}" if count == 1 else f"{count} {was_words} become {now_words}"
    return ", ".join(
        f"{has} {_piece(piece, has)} instead of {had}"
        if had and has
        else f"{has or had} {_piece(piece, has or had or 0)} {'added' if has else 'removed'}"
        for piece, had, has in unequal(before, after)
    )


def _piece(piece: Piece, count: int) -> str:
    harm = [f"{piece.hits} hit{'' if piece.hits == 1 else 's'}"] if piece.hits else []
    harm += [f"{piece.damage} damage"] if piece.damage else []
    name = singular(piece.unit) if count == 1 else plural(piece.unit)
    return f"{name} with {spoken_list(harm)}" if harm else name
