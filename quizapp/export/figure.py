"""A plot as SVG, the one drawing that every format shows."""

from itertools import groupby
from typing import NamedTuple
from xml.etree.ElementTree import Element

from quizapp.export.xml_tree import add, to_bytes
from quizapp.prose import Curve, Plot
from quizapp.typeset.plain import plain_line
from quizapp.typeset.ticks import round_ticks

# Colours and dashes, for the last curve first, as in the terminal. Dashes tell curves apart in a grey print.
_PENS = (
    ("#1b3a6b", "none"),
    ("#b3541e", "7 4"),
    ("#2b7a4b", "1.5 3"),
    ("#7a3b8f", "9 3 1.5 3"),
    ("#555555", "3 3"),
    ("#a01c3c", "14 4"),
)
_FONT_SIZE = 14
_LETTER_WIDTH = 7.5  # a generous guess: the viewer chooses the font
_LINE_HEIGHT = 20
_MARGIN = 12
_SAMPLE_WIDTH = 30


class Size(NamedTuple):
    """The size of the area between the axes, in pixels."""

    width: int
    height: int


FULL = Size(340, 160)
OPTION = Size(170, 90)


class _Axis(NamedTuple):
    low: float
    high: float
    start: float  # the pixel of `low`
    length: float

    def pixel(self, value: float) -> float:
        share = (value - self.low) / (self.high - self.low) if self.high > self.low else 0.0
        # Clamped, as SVG viewers drop a whole line if one of its coordinates is huge.
        return round(self.start + min(max(share, -50), 50) * self.length, 1)


def svg(plot: Plot, size: Size) -> bytes:
    y_ticks = round_ticks(*plot.y_range, size.height // 30 + 1)
    left = _MARGIN + _LETTER_WIDTH * max((len(label) for _, label in y_ticks), default=0)
    right, bottom = left + size.width, _MARGIN + size.height
    x = _Axis(plot.xs[0], plot.xs[-1], left, size.width)
    y = _Axis(*plot.y_range, bottom, -size.height)
    x_label = plain_line(plot.x_label)
    legend = [(plain_line(curve.label), at) for at, curve in enumerate(plot.curves) if curve.label]
    beside = max((_SAMPLE_WIDTH + 6 + _LETTER_WIDTH * len(label) for label, _ in legend), default=0)

    width = right + 2 * _MARGIN + beside
    height = max(bottom + _LINE_HEIGHT * (2 if x_label else 1), _MARGIN + _LINE_HEIGHT * len(legend)) + 6
    root = Element("svg", xmlns="http://www.w3.org/2000/svg", viewBox=f"0 0 {width} {height}")
    root.attrib |= {"width": str(width), "height": str(height), "font-size": str(_FONT_SIZE)}
    root.set("font-family", "'Libertinus Serif', 'Times New Roman', serif")
    add(root, "rect", width="100%", height="100%", fill="white")  # for dark themes

    axes = f"M{left} {_MARGIN}V{bottom}H{right}"
    for value, label in round_ticks(x.low, x.high, size.width // 34 + 1):
        axes += f"M{x.pixel(value)} {bottom}v4"
        _write(root, label, x.pixel(value), bottom + 14, "middle")
    for value, label in y_ticks:
        axes += f"M{left} {y.pixel(value)}h-4"
        _write(root, label, left - 7, y.pixel(value), "end")
    add(root, "path", d=axes, fill="none", stroke="black")
    _write(root, x_label, (left + right) / 2, bottom + 12 + _LINE_HEIGHT, "middle")

    frame = add(add(root, "clipPath", id="frame"), "path")
    frame.set("d", f"M0 {_MARGIN - 2}H{width}V{bottom + 2}H0Z")
    for at, curve in enumerate(plot.curves):
        _stroke(root, _trace(plot, curve, x, y), len(plot.curves) - 1 - at).set("clip-path", "url(#frame)")
    for row, (label, at) in enumerate(legend):
        level = _MARGIN + 6 + _LINE_HEIGHT * row
        _stroke(root, f"M{right + _MARGIN} {level}h{_SAMPLE_WIDTH}", len(plot.curves) - 1 - at)
        _write(root, label, right + _MARGIN + _SAMPLE_WIDTH + 6, level, "start")
    return to_bytes(root)


def description(plot: Plot) -> str:
    """The alt text, for those who cannot see the drawing."""
    curves = ", ".join(plain_line(curve.label) for curve in plot.curves if curve.label)
    against = plain_line(plot.x_label)
    return "Plot" + (curves and f" of {curves}") + (against and f" against {against}")


def _trace(plot: Plot, curve: Curve, x: _Axis, y: _Axis) -> str:
    points = [
        "" if height is None else f"{x.pixel(along)},{y.pixel(height)}"
        for along, height in zip(plot.xs, curve.ys, strict=True)
    ]
    return "".join("M" + " ".join(stretch) for defined, stretch in groupby(points, bool) if defined)


def _stroke(root: Element, path: str, rank: int) -> Element:
    colour, dashes = _PENS[rank % len(_PENS)]
    line = add(root, "path", d=path, fill="none", stroke=colour)
    line.attrib |= {"stroke-width": "1.8", "stroke-dasharray": dashes, "stroke-linejoin": "round"}
    return line


def _write(root: Element, text: str, x: float, middle: float, anchor: str) -> None:
    add(root, "text", text, x=str(x), y=f"{middle + _FONT_SIZE / 3:.1f}").set("text-anchor", anchor)
