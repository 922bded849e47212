"""What an explorer shows for one setting of its sliders."""

import math
from bisect import bisect_left
from itertools import accumulate, pairwise

from quizapp.bank.explorer import Explorer
from quizapp.errors import blaming
from quizapp.formula.curves import heights
from quizapp.formula.nodes import Node
from quizapp.grader.build import working_on
from quizapp.grader.variants.drawing import Drawer
from quizapp.grader.variants.plots import Interval, interval_of, plot_of
from quizapp.grader.variants.text import write
from quizapp.prose import Paragraph, Plot, Span, sentence
from quizapp.typeset.plot import IntervalPlot
from quizapp.variant import Pick
from quizapp.views import Scene

_SLICES = 400
_TAIL = 0.025
_AREA_TOLERANCE = 2e-4


def scene(explorer: Explorer, values: dict[str, str]) -> Scene:
    template = explorer.template
    assert template.plot
    with working_on(template):
        scope = Drawer(template, Pick(0, pins=tuple(values.items()))).draw()
        (plot,), text = plot_of(template.plot, scope), write(scope.edition.stem, scope)
        assert isinstance(plot, Plot)
        if explorer.interval_of is None:
            return Scene(plot, text)
        _, formula = template.plot.curves[explorer.interval_of]
        with blaming(formula.place):
            summary = _summary(scope.form(formula), interval_of(template.plot.axis, scope))
    if summary is None:
        return Scene(plot, text + sentence("No mean or interval: the area in view is not 1."))
    places = max(0, 3 - round(math.log10(plot.xs[-1] - plot.xs[0])))
    low, mean, high = (f"{x:z.{places}f}".replace("-", "−") for x in summary)
    line = (
        Span("Mean "),
        Span(mean, bold=True),
        Span(", 95% in "),
        Span(f"[{low}, {high}]", bold=True),
    )
    marked = IntervalPlot(plot.x_label, plot.xs, plot.y_range, plot.curves, summary, (Span("mean, 95%"),))
    return Scene(marked, (*text, Paragraph(line)))


def _summary(density: Node, axis: Interval) -> tuple[float, float, float] | None:
    """The start of the central 95% interval, the mean, and the interval's end, by the midpoint rule."""
    symbol, start, end = axis

    # Slices get thinner towards both ends, where a density may be infinite.
    def x_at(position: float) -> float:
        return start + (end - start) * math.sin(math.pi / 2 * position / _SLICES) ** 2

    xs = tuple(x_at(at + 0.5) for at in range(_SLICES))
    widths = (right - left for left, right in pairwise(map(x_at, range(_SLICES + 1))))
    areas = [(y or 0) * width for y, width in zip(heights(density, symbol.name, xs), widths, strict=True)]
    so_far = list(accumulate(areas))
    if min(areas) < 0 or abs(so_far[-1] - 1) > _AREA_TOLERANCE:
        return None

    def quantile(share: float) -> float:
        at = bisect_left(so_far, share)
        return x_at(at + 1 - (so_far[at] - share) / areas[at])

    return quantile(_TAIL), sum(x * area for x, area in zip(xs, areas, strict=True)), quantile(1 - _TAIL)
