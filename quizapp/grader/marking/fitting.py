"""Whether some values of the rounded numbers in a formula make it equal to another formula.

Each rounded number may move within its interval. Newton's method finds the values that fit best at some of
the points where formulas are compared. They must then fit at all the points, some twenty digits more closely
than the rounding alone would: that tells a formula that is equal from one that is merely near.
"""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from itertools import chain, islice
from typing import NamedTuple

from quizapp.formula.equality.breakpoints import points_for
from quizapp.formula.equality.compare import Compare, covers
from quizapp.formula.nodes import Node
from quizapp.formula.value.evaluate import Point
from quizapp.grader.marking.precision import Interval
from quizapp.grader.marking.values import REALS, Real, value_at

_NOISE = REALS.mpf("1e-42")  # in a value, as a share of it
_CLOSE = REALS.mpf("1e-20")  # as a share of what the rounding can change
_NUDGE = Fraction(1, 10**15)  # for a slope, as a share of an interval
_STEPS = 12
_FIRST_POINTS = 6  # tried before the target's own, which take longer to find


class Adjustable(NamedTuple):
    """A formula whose rounded numbers can be given other values."""

    typed: Node
    intervals: Sequence[Interval]
    with_values: Callable[[Sequence[Fraction]], Node]


class _Sample(NamedTuple):
    point: Point
    wanted: Real
    swings: list[Real]  # how far each number can move the formula's value here
    noise: Real
    is_straight: bool  # the value follows the numbers almost linearly, as it does not far out in a tail


class _Misfit(Exception):
    pass


def fitted(formula: Adjustable, target: Node, compare: Compare) -> Node | None:
    """The formula with the values that make it equal to the target, if there are any."""
    try:
        return _Fit(formula, target, compare).solve()
    except _Misfit:
        return None


class _Fit:
    """A number's position runs from -1 at the low end of its interval to 1 at the high end."""

    def __init__(self, formula: Adjustable, target: Node, compare: Compare) -> None:
        self.formula, self.target, self.compare = formula, target, compare
        self.centre = [Fraction(0)] * len(formula.intervals)
        self.middle = self.placed(self.centre)
        self.ends = [
            [self.moved(self.centre, index, Fraction(way)) for way in (-1, 1)]
            for index in range(len(self.centre))
        ]
        self.anchor = None if compare == "equal" else self.steadiest_point()

    def placed(self, positions: Sequence[Fraction]) -> Node:
        pairs = zip(self.formula.intervals, positions, strict=True)
        return self.formula.with_values(
            [(low + high + (high - low) * each) / 2 for (low, high), each in pairs]
        )

    def moved(self, positions: Sequence[Fraction], index: int, by: Fraction) -> Node:
        return self.placed([each + by * (at == index) for at, each in enumerate(positions)])

    def points(self) -> Iterator[Point]:
        yield from islice(points_for(self.formula.typed), _FIRST_POINTS)
        yield from points_for(self.formula.typed, self.target)

    def steadiest_point(self) -> Point:
        """Where the rounding matters least. Values are taken relative to the one there."""
        found = []
        for point in self.points():
            values = [value_at(form, point) for form in (self.target, self.middle, *chain(*self.ends))]
            if all(values):
                swing = max(values[1:]) - min(values[1:])
                found.append(
                    (swing / abs(values[1]) if self.compare == "proportional" else abs(values[1]), point)
                )
            if len(found) == _FIRST_POINTS:
                break
        if not found:
            raise _Misfit
        return min(found, key=lambda each: each[0])[1]

    def value(self, form: Node, point: Point) -> Real:
        """With the constant factor or term, if `compare` leaves one free, taken out. None if undefined."""
        value = value_at(form, point)
        if value is None or self.anchor is None:
            return value
        if not (anchor := value_at(form, self.anchor)):
            return None
        return value / anchor if self.compare == "proportional" else value - anchor

    def samples(self) -> Iterator[_Sample]:
        """Gives up at the first point where the target is out of reach, as it is for most wrong answers."""
        for point in self.points():
            if (wanted := self.value(self.target, point)) is None:
                continue
            middle = self.value(self.middle, point)
            ends = [[self.value(form, point) for form in pair] for pair in self.ends]
            defined = [each is not None for each in (middle, *chain(*ends))]
            if not any(defined) and not covers(self.formula.typed, self.target):
                raise _Misfit
            if not all(defined):
                continue
            swings = [max(abs(low - middle), abs(high - middle)) for low, high in ends]
            noise = _NOISE * abs(wanted)
            if self.anchor and self.compare == "plus-constant":
                noise += _NOISE * sum(
                    abs(value_at(form, self.anchor) or 0) for form in (self.middle, self.target)
                )
            bend = sum(abs(low + high - 2 * middle) for low, high in ends)
            is_straight = bend <= sum(swings) / 2 + noise
            if is_straight and abs(wanted - middle) > 2 * sum(swings) + noise:
                raise _Misfit
            yield _Sample(point, wanted, swings, noise, is_straight)

    def solve(self) -> Node:
        samples = list(self.samples())
        if not any(each.is_straight for each in samples):
            raise _Misfit
        guides = _guides(samples)
        positions = self.centre
        for _ in range(_STEPS):
            form = self.placed(positions)
            if all(self.fits(form, sample) for sample in guides):
                missed = next((each for each in samples if not self.fits(form, each)), None)
                if missed is None:
                    return form
                if not sum(missed.swings):
                    break
                guides.append(missed)
            positions = self.improved(positions, guides)
        raise _Misfit

    def gap(self, form: Node, sample: _Sample) -> Real:
        if (value := self.value(form, sample.point)) is None:
            raise _Misfit
        return sample.wanted - value

    def fits(self, form: Node, sample: _Sample) -> bool:
        return bool(abs(self.gap(form, sample)) <= _CLOSE * sum(sample.swings) + sample.noise)

    def improved(self, positions: list[Fraction], guides: list[_Sample]) -> list[Fraction]:
        """One step of Newton's method, in which a number that would leave its interval stays at the end."""

        def gaps(form: Node) -> Real:
            return REALS.matrix([self.gap(form, each) / sum(each.swings) for each in guides])

        left = gaps(self.placed(positions))
        slopes = {
            index: (left - gaps(self.moved(positions, index, _NUDGE))) * _NUDGE.denominator
            for index in range(len(positions))
        }
        result = list(positions)
        while slopes:
            steps = dict(zip(slopes, _least_squares(list(slopes.values()), left), strict=True))
            furthest = max(steps, key=lambda index: abs(positions[index] + steps[index]))
            if abs(end := positions[furthest] + steps[furthest]) <= 1:
                result = [each + steps.get(index, 0) for index, each in enumerate(result)]
                break
            result[furthest] = Fraction(1 if end > 0 else -1)
            left -= slopes.pop(furthest) * REALS.convert(result[furthest] - positions[furthest])
        if all(abs(new - old) < 1e-25 for new, old in zip(result, positions, strict=True)):
            raise _Misfit
        return result


def _guides(samples: list[_Sample]) -> list[_Sample]:
    """A few samples to fit to: some spread over all, and those where each number matters most."""
    usable = [each for each in samples if each.is_straight and sum(each.swings) > each.noise]
    count = len(usable[0].swings) if usable else 0
    chosen = usable[:: 1 + len(usable) // (count + 4)]
    for index in range(count):
        best = max(usable, key=lambda each: each.swings[index] / sum(each.swings))
        chosen += [] if best in chosen else [best]
    return chosen


def _least_squares(columns: list[Real], wanted: Real) -> list[Fraction]:
    """The mix of the columns that comes nearest. Of several, as for `0.50 * 0.667 x`, the smallest."""
    rows = REALS.matrix([list(column) for column in columns])
    damped = rows * rows.T + REALS.eye(len(columns)) * REALS.mpf("1e-26")
    scale = 10**40
    return [Fraction(int(each * scale), scale) for each in REALS.lu_solve(damped, rows * wanted)]
