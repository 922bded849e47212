"""A plot drawn in Braille dots, eight to a character."""

from collections import Counter
from itertools import pairwise
from typing import NamedTuple

from rich.cells import cell_len

from quizapp.prose import Curve, Line, Plot
from quizapp.typeset.ticks import round_ticks
from quizapp.typeset.wrapping import Appearance, Run, Runs

_DOT_BITS = ((0x40, 0x04, 0x02, 0x01), (0x80, 0x20, 0x10, 0x08))  # by column, then from the bottom up
_RULE = Appearance("rule")
_INTERVAL = Appearance("curve-0", bold=True)
_SMALLEST_CANVAS = 4


class _Pen(NamedTuple):
    """Curves differ in dashes and in the mark they carry, so colour is never needed."""

    dashes: str
    mark: str
    sample: str


# The first pen is for the last curve, which is drawn on top and is usually the result.
_PENS = (
    _Pen("#", "●", "⠒⠒●⠒⠒"),
    _Pen("###  ", "×", "⠒⠂×⠐⠒"),
    _Pen("# ", "○", "⠂⠂○⠂⠂"),
    _Pen("##   ", "+", "⠒ + ⠒"),
    _Pen("#", "□", "⠒⠒□⠒⠒"),
    _Pen("# ", "◇", "⠂⠂◇⠂⠂"),
)


class IntervalPlot(Plot, frozen=True):
    """A plot with an interval marked on its horizontal axis, and a point in that interval."""

    interval: tuple[float, float, float]  # its start, the point and its end
    interval_label: Line


def legend(plot: Plot) -> list[tuple[Run, Line]]:
    """A sample and a label for each labelled curve, and for the interval."""
    several = len(plot.curves) > 1
    entries = [
        (Run(pen.sample if several else "⠒⠒⠒", appearance), curve.label)
        for curve, (pen, appearance) in zip(plot.curves, _styles(plot), strict=True)
        if curve.label
    ]
    if isinstance(plot, IntervalPlot):
        entries.append((Run("━▲━", _INTERVAL), plot.interval_label))
    return entries


def draw(plot: Plot, x_label: str, width: int, height: int) -> list[Runs]:
    """The curves and axes, in at most that width and exactly that height."""
    rows = max(height - 2, 2)
    low, high = plot.y_range
    y_ticks = round_ticks(low, high, min((rows + 1) // 2, 6))
    labels = {_cell(value, low, high, rows, 4): label for value, label in y_ticks}
    margin = max(map(len, labels.values()), default=0)
    tail = f" {x_label}" if x_label else ""
    columns = width - margin - 1 - cell_len(tail)
    if columns < _SMALLEST_CANVAS:
        return [(Run("…", _RULE),)]
    lines: list[Runs] = [
        (Run(f"{labels.get(row, ''):>{margin}}{'┤' if row in labels else '│'}", _RULE), *runs)
        for row, runs in enumerate(_canvas(plot, columns, rows))
    ]
    axis, numbers = _x_axis(plot, columns)
    lines.reverse()
    lines.append((Run(f"{' ' * margin}└", _RULE), *_with_interval(axis, plot), Run(tail, Appearance("math"))))
    lines.append((Run(" " * (margin + 1) + numbers, _RULE),))
    return lines


def _styles(plot: Plot) -> list[tuple[_Pen, Appearance]]:
    ranks = [rank % len(_PENS) for rank in reversed(range(len(plot.curves)))]
    return [(_PENS[rank], Appearance(f"curve-{rank}")) for rank in ranks]


def _share(value: float, low: float, high: float) -> float:
    return (value - low) / (high - low) if high > low else 0.0


def _cell(value: float, low: float, high: float, cells: int, dots: int) -> int:
    return round(min(max(_share(value, low, high), 0), 1) * (cells * dots - 1)) // dots


def _x_axis(plot: Plot, columns: int) -> tuple[str, str]:
    low, high = plot.xs[0], plot.xs[-1]
    for most in range(min(columns // 6 + 1, 11), 0, -1):
        ticks = round_ticks(low, high, most)
        if sum(len(label) + 2 for _, label in ticks) <= columns:
            break
    axis, numbers = ["─"] * columns, ""
    for value, label in ticks:
        column = _cell(value, low, high, columns, 2)
        start = min(max(column - len(label) // 2, 0), columns - len(label))
        if start >= len(numbers) + bool(numbers):
            axis[column] = "┬"
            numbers = numbers.ljust(start) + label
    return "".join(axis), numbers


def _with_interval(axis: str, plot: Plot) -> Runs:
    if not isinstance(plot, IntervalPlot):
        return (Run(axis, _RULE),)
    start, point, end = (_cell(x, plot.xs[0], plot.xs[-1], len(axis), 2) for x in plot.interval)
    start, end = min(start, point), max(end, point)  # a long tail can pull a mean out of its interval
    heavy = axis.replace("─", "━").replace("┬", "┯")
    marked = heavy[start:point] + "▲" + heavy[point + 1 : end + 1]
    return Run(axis[:start], _RULE), Run(marked, _INTERVAL), Run(axis[end + 1 :], _RULE)


def _canvas(plot: Plot, columns: int, rows: int) -> list[Runs]:
    """The curves as rows of Braille characters, from the bottom row up."""
    bits: dict[tuple[int, int], int] = {}
    appearances: dict[tuple[int, int], Appearance] = {}
    styles = _styles(plot)
    paths = [_path(curve, plot.y_range, 2 * columns, 4 * rows) for curve in plot.curves]
    for path, (pen, appearance) in zip(paths, styles, strict=True):
        for step, (x, y) in enumerate(path):
            if pen.dashes[step % len(pen.dashes)] == "#":
                cell = (x // 2, y // 4)
                bits[cell] = bits.get(cell, 0) | _DOT_BITS[x % 2][y % 4]
                appearances[cell] = appearance
    glyphs = {cell: chr(0x2800 + dots) for cell, dots in bits.items()}
    if len(paths) > 1:
        for cell, curve in _marks(paths).items():
            glyphs[cell], appearances[cell] = styles[curve][0].mark, styles[curve][1]
    return [_runs(glyphs, appearances, row, columns) for row in range(rows)]


def _path(curve: Curve, y_range: tuple[float, float], across: int, up: int) -> list[tuple[int, int]]:
    """The dots of a curve in the order a pen would make them, without those outside the plot."""
    scale = (across - 1) / max(len(curve.ys) - 1, 1)
    # Values far outside the plot are clamped, or the line to one of them would take millions of steps.
    heights = [None if y is None else min(max(_share(y, *y_range), -1), 2) * (up - 1) for y in curve.ys]
    dots: list[tuple[int, int]] = []
    for at, (start, end) in enumerate(pairwise([*heights, None])):
        if start is None:
            continue
        run, rise = (0, 0) if end is None else (scale, end - start)
        steps = int(max(run, abs(rise))) + 1
        for step in range(steps):
            dot = (round(at * scale + run * step / steps), round(start + rise * step / steps))
            # A dot between two that touch already would only thicken the line.
            if len(dots) > 1 and _touch(dots[-2], dot):
                dots.pop()
            if not dots or dot != dots[-1]:
                dots.append(dot)
    return [dot for dot in dots if 0 <= dot[1] < up]


def _touch(first: tuple[int, int], second: tuple[int, int]) -> bool:
    return abs(first[0] - second[0]) <= 1 and abs(first[1] - second[1]) <= 1


def _marks(paths: list[list[tuple[int, int]]]) -> dict[tuple[int, int], int]:
    """Cells for each curve's marks, at best where it crosses mid-cell, clear of the axis and other curves."""
    crowds = Counter(cell for path in paths for cell in {(x // 2, y // 4) for x, y in path})
    marks: dict[tuple[int, int], int] = {}
    for curve, path in enumerate(paths):
        free = [(cell, y) for x, y in path if (cell := (x // 2, y // 4)) not in marks]
        best = [cell for cell, y in free if crowds[cell] == 1 and y > 3 and y % 4 in (1, 2)]
        places = list(dict.fromkeys(best or (cell for cell, _ in free)))
        count = min(len(places) // 8 + 1, 4, len(places))
        # Each curve starts at another offset, so curves that coincide still show all their marks.
        phase = (curve + 1) / (len(paths) + 1)
        marks |= {places[int((at + phase) * len(places) / count)]: curve for at in range(count)}
    return marks


def _runs(
    glyphs: dict[tuple[int, int], str], appearances: dict[tuple[int, int], Appearance], row: int, columns: int
) -> Runs:
    runs: list[Run] = []
    blanks = 0
    for column in range(columns):
        if (cell := (column, row)) not in glyphs:
            blanks += 1
            continue
        text, blanks = " " * blanks + glyphs[cell], 0
        if runs and runs[-1].appearance == appearances[cell]:
            text = runs.pop().text + text
        runs.append(Run(text, appearances[cell]))
    return tuple(runs)
