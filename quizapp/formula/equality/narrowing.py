"""Narrows a change of sign down to the place where it happens."""

import math
from collections.abc import Callable

from flint import arb, ctx

from quizapp.formula.value import intervals
from quizapp.formula.value.points import Numeric

Curve = Callable[[Numeric], Numeric]  # None where it has no value


def blurred(place: Numeric, bits: int) -> Numeric:
    """An interval around a place that is known to this many bits."""
    with ctx.workprec(3 * bits):
        return arb(place, abs(arb(place)) * arb(2) ** -bits) if place else place


def sign_change(curve: Curve, left: Numeric, right: Numeric, bits: int) -> list[Numeric]:
    """The place as a list, which is empty if the signs at the two ends do not differ.

    The secant picks one of some equal slices. While it picks well, the number of slices is squared.
    """
    first, last, slices = curve(left), curve(right), 4
    if first is None or last is None or not first * last < 0:
        return []
    for _ in range(4 * bits):
        if (right - left) * 2**bits < abs(left):
            break
        with ctx.workprec(3 * bits):
            share = arb(first) / (first - last)
        index = 0 if intervals.magnitude(share) < -4 * bits else (intervals.middle(share) * slices).floor()
        width = (right - left) / slices
        start = left + max(0, min(index, slices - 1)) * width
        for place in (start, start + width):
            if left < place < right:
                if (height := curve(place)) is None or height == 0:
                    return [] if height is None else [blurred(place, bits)]
                if (height > 0) == (first > 0):
                    left, first = place, height
                else:
                    right, last = place, height
        slices = min(slices**2, 2**bits) if right - left == width else max(2, math.isqrt(slices))
    return [blurred(left, bits)]
