"""Every small picture that a map needs and does not have yet."""

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING

from triplea_gen.art.cast import Cast, DrawnOwner, Piece
from triplea_gen.art.positions import whole_setting
from triplea_gen.board.model import UNIT
from triplea_gen.diagnostics.limits.art import MAX_COUNTER_SIDE
from triplea_gen.game.loaded.unit_states import State
from triplea_gen.game.values import FLAG_SUFFIXES
from triplea_gen.system.cache import Files, cached, digest_of, files_digest

if TYPE_CHECKING:
    from PIL.Image import Image


def unit_path(owner: str, file: str) -> str:
    return f"units/{owner}/{file}.png"


def counter_size(settings: dict[str, str]) -> tuple[int, int]:
    width, height = (
        min(whole_setting(settings, f"units.{side}", UNIT), MAX_COUNTER_SIDE) for side in ("width", "height")
    )
    return width, height


def missing_pieces(cast: Cast, present: Files, counter_size: tuple[int, int], board_marks: bool) -> Files:
    """`board_marks` adds the incomes and stars, which a borrowed board has in its own style or not at all."""
    incomes = sorted({income for ground in cast.grounds.values() for income in ground.incomes if income})
    folders = ("units/", "flags/", "resources/", "territoryEffects/")
    present = {name: data for name, data in present.items() if name.startswith(folders)}
    inputs = (replace(cast, grounds={}), counter_size, board_marks and incomes, files_digest(present))

    def draw() -> Files:
        files = _icons(cast, incomes if board_marks else None, present)
        for name, owner in cast.owners.items():
            for piece in cast.pieces.values():
                files |= _counters(name, owner, piece, present, counter_size)
        return files

    return cached(digest_of("pieces", *inputs), draw)


def _icons(cast: Cast, incomes: list[int] | None, present: Files) -> Files:
    from functools import partial

    from triplea_gen.art import icons
    from triplea_gen.art.marks import MARK
    from triplea_gen.art.pen import png

    wanted: dict[str, Callable[[], Image]] = {}
    for name, owner in cast.owners.items():
        for suffix in FLAG_SUFFIXES:
            if f"flags/{name}{suffix}.gif" not in present or suffix == "_large":
                wanted[f"flags/{name}{suffix}.png"] = partial(icons.flag, owner, suffix)
    for name in cast.effects:
        wanted[f"territoryEffects/{name}.png"] = partial(icons.effect, name, MARK, name in cast.hidden_effects)
    for name in cast.resources:
        wanted[f"resources/{name}.png"] = partial(icons.resource, name, MARK)
        wanted[f"resources/{name}_large.png"] = partial(icons.resource, name, 2 * MARK)
    if incomes is not None:
        wanted |= {f"PUs/{income}.png": partial(icons.coin, income) for income in incomes}
        wanted |= {"misc/vc.png": icons.victory_star, "misc/blockade.png": icons.blockade}
    return {name: png(draw()) for name, draw in wanted.items() if name not in present}


def _counters(name: str, owner: DrawnOwner, piece: Piece, present: Files, size: tuple[int, int]) -> Files:
    from PIL.Image import Resampling

    from triplea_gen.art.counters import counter, in_state
    from triplea_gen.art.pen import opened, png

    borrowed = {state: path for state in piece.states if (path := unit_path(name, state.file)) in present}
    missing = [state for state in piece.states if piece.hidden or state not in borrowed]
    if not missing:
        return {}
    plain = counter(owner, piece).resize(size, Resampling.LANCZOS)
    if piece.hidden:
        return dict.fromkeys((unit_path(name, state.file) for state in missing), png(plain))
    files = {}
    for state in missing:
        # A state that borrowed art lacks is its nearest picture, with our marks for the rest.
        near = [
            each for each in borrowed if set(each.techs) <= set(state.techs) and each.condition in ("", state.condition)
        ]
        if start := max(near, key=lambda each: (each.condition, len(each.techs)), default=None):
            techs = tuple(tech for tech in state.techs if tech not in start.techs)
            rest = State(state.file, techs, "" if start.condition else state.condition)
            image = in_state(opened(present[borrowed[start]], borrowed[start]), rest)
        else:
            image = in_state(plain, state)
        files[unit_path(name, state.file)] = png(image, effort=3)
    return files
