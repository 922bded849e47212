"""Turns a template's plots into plain numbers."""

from functools import lru_cache

from quizapp.bank.template import Axis, PlotTemplate
from quizapp.errors import QuizError, blaming
from quizapp.formula.curves import heights
from quizapp.formula.nodes import Node, Symbol
from quizapp.formula.printing import as_text, latex
from quizapp.formula.value.numeric import value
from quizapp.grader.variants.scope import Scope
from quizapp.grader.variants.text import write_line
from quizapp.prose import Curve, Line, Plot, Prose, Span

_STEPS = 100
_BARS = "▁▂▃▄▅▆▇█"
_VISIBLE = 0.2  # of a sketch's height: curves that are nowhere further apart look the same

Interval = tuple[Symbol, float, float]  # the symbol, and the ends of its axis


def plot_of(template: PlotTemplate | None, scope: Scope) -> Prose:
    if template is None:
        return ()
    interval = interval_of(template.axis, scope)
    curves = []
    for label, formula in template.curves:
        with blaming(formula.place):
            curves.append(_curve(scope.form(formula), interval, write_line(label, scope)))
    return (_plot(interval, curves),)


def sketch_of(form: Node, axis: Axis, scope: Scope) -> tuple[Plot, str]:
    """An option as a plot, and as one line of text."""
    interval = interval_of(axis, scope)
    with blaming(axis.place):
        plot = _plot(interval, [_curve(form, interval, ())])
    shape = _scaled(plot)
    bars = "".join(_BARS[round(height * (len(_BARS) - 1))] for height in shape[:: _STEPS // 25])
    peak = plot.xs[shape.index(max(shape))]
    return plot, f"{bars} (highest at {as_text(interval[0])} = {peak:.2f})"


def look_alike(first: Plot, second: Plot) -> bool:
    return all(
        abs(left - right) < _VISIBLE for left, right in zip(_scaled(first), _scaled(second), strict=True)
    )


def interval_of(axis: Axis, scope: Scope) -> Interval:
    symbol = scope.symbol(axis.x)
    ends = [scope.bound(axis.above) or symbol.above, scope.bound(axis.below) or symbol.below]
    with blaming(axis.place):
        if symbol.integer or symbol.shape:
            raise QuizError(f"a plot needs a continuous symbol, which `{axis.x}` is not")
        if any(end is None or end.symbols for end in ends):
            raise QuizError(f"`{axis.x}` has no fixed bounds, so the plot needs `from` and `to`")
        start, end = (float(value(end)) for end in ends if end)
        if not -1e100 < start < end < 1e100:
            raise QuizError("`from` must be less than `to`")
    return symbol, start, end


def _xs(start: float, end: float) -> tuple[float, ...]:
    return tuple(float(f"{start + (end - start) * step / _STEPS:.12g}") for step in range(_STEPS + 1))


@lru_cache(2000)
def _curve(form: Node, interval: Interval, label: Line) -> Curve:
    symbol, start, end = interval
    ys = heights(form, symbol.name, _xs(start, end))
    return Curve(label, tuple(y and float(f"{y:.4g}") for y in ys))  # short, as the history stores them


def _plot(interval: Interval, curves: list[Curve]) -> Plot:
    symbol, start, end = interval
    ys = [0.0, *(y for curve in curves for y in curve.ys if y)]
    y_range = (min(ys), max(ys)) if len(ys) > 1 else (0.0, 1.0)
    return Plot((Span(latex(symbol), "math"),), _xs(start, end), y_range, tuple(curves))


def _scaled(plot: Plot) -> list[float]:
    low, high = plot.y_range
    return [((y or 0) - low) / (high - low) for y in plot.curves[0].ys]
