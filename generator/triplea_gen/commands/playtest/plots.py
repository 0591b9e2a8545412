"""Line plots, laid out in the units of their SVG."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

WIDTH, HEIGHT = 560, 300
LEFT, RIGHT, TOP, BOTTOM = 48, 430, 12, 262
_LABEL_HEIGHT = 14
_MOST_TICKS = 10


@dataclass
class Curve:
    name: str
    colour: str
    points: list[tuple[float, float, str]]  # With the words that a pointer over each shows.
    label_y: float = 0


@dataclass
class Plot:
    title: str
    lines: list[Curve]
    x_ticks: list[tuple[float, str]]
    y_ticks: list[tuple[float, int]]


def _round_step(span: float, ticks: int) -> int:
    power = 10 ** math.floor(math.log10(max(span / ticks, 1)))
    return next(int(power * factor) for factor in (1, 2, 5, 10) if power * factor * ticks >= span)


def plot(
    title: str, series: Mapping[str, Sequence[float]], colours: Mapping[str, str], rounds: Sequence[str]
) -> Plot | None:
    """None if there is nothing but zeros to show. `rounds` names the places along the bottom."""
    series = {name: values for name, values in series.items() if any(values)}
    if not series:
        return None
    values = [value for each in series.values() for value in each]
    step = _round_step(max(*values, 0) - min(*values, 0), 5)
    low, high = math.floor(min(*values, 0) / step) * step, math.ceil(max(*values, 0) / step) * step
    count = max(map(len, series.values()))

    def x(index: int) -> float:
        return round(LEFT + (RIGHT - LEFT) * (index / (count - 1) if count > 1 else 0.5), 1)

    def y(value: float) -> float:
        return round(BOTTOM - (BOTTOM - TOP) * (value - low) / (high - low), 1)

    lines = [
        Curve(
            name,
            colours[name],
            [(x(at), y(value), f"{name}, {rounds[at]}: {value:g}") for at, value in enumerate(each)],
        )
        for name, each in series.items()
    ]
    _spread_labels(lines)
    x_ticks = [(x(index), rounds[index]) for index in range(0, count, _round_step(count - 1, _MOST_TICKS))]
    return Plot(title, lines, x_ticks, [(y(value), value) for value in range(low, high + 1, step)])


def _spread_labels(lines: list[Curve]) -> None:
    """Each label stands at the end of its line, as nearly as the others let it."""
    gap = min(_LABEL_HEIGHT, (HEIGHT - TOP) / len(lines))
    lines.sort(key=lambda line: line.points[-1][1])
    floor = TOP - gap
    for line in lines:
        floor = line.label_y = max(line.points[-1][1], floor + gap)
    ceiling = HEIGHT - gap / 2 + gap
    for line in reversed(lines):
        ceiling = line.label_y = round(min(line.label_y, ceiling - gap), 1)
