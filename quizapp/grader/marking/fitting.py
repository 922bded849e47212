"""Whether some values of the rounded numbers in a formula make it equal to another formula.

Each rounded number may move within its interval. The other formula's own numbers are tried first. If it is
arranged differently, Newton's method finds the values that fit at some of the points where formulas are
compared. They must then fit at all the points, some twenty digits more closely than the rounding alone would:
that tells a formula that is equal from one that is merely near.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import islice
from typing import NamedTuple

from quizapp.formula.equality.compare import Compare, covers
from quizapp.formula.equality.sampling import points_for
from quizapp.formula.nodes import Node
from quizapp.formula.value.points import Point
from quizapp.grader.marking.precision import Interval
from quizapp.grader.marking.values import REALS, Real, sizes_in, value_at

_NOISE = REALS.mpf("1e-42")  # in a value, as a share of it
_CLOSE = REALS.mpf("1e-20")  # as a share of what the rounding can change
_NUDGE = Fraction(1, 10**15)  # for a slope, as a share of an interval
_ROUNDS = 4  # of fitting again, to the points that were missed
_SPREAD = 24  # points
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
    is_straight: bool  # the value follows the numbers almost linearly, unlike far out in a tail or a wave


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
        self.nudged, self.lows, self.highs = (
            [self.moved(self.centre, index, Fraction(by)) for index in range(len(self.centre))]
            for by in (_NUDGE, -1, 1)
        )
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
            values = [value_at(form, point) for form in (self.target, self.middle, *self.highs)]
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

    def sample(self, point: Point) -> _Sample | None:
        """Gives up if the target is out of reach here, as it is at the first point for most wrong answers."""
        if (wanted := self.value(self.target, point)) is None:
            return None
        middle = self.value(self.middle, point)
        highs, nudged = ([self.value(form, point) for form in forms] for forms in (self.highs, self.nudged))
        if any(each is None for each in (middle, *highs, *nudged)):
            is_gap = all(self.value(form, point) is None for form in (self.middle, *self.lows, *self.highs))
            if is_gap and not covers(self.formula.typed, self.target):
                raise _Misfit
            return None
        slopes = [(each - middle) * _NUDGE.denominator for each in nudged]
        changes = [each - middle for each in highs]
        swings = [max(abs(slope), abs(change)) for slope, change in zip(slopes, changes, strict=True)]
        noise = _NOISE * abs(middle)
        if self.anchor and self.compare == "plus-constant":
            noise += _NOISE * sum(abs(value_at(form, self.anchor)) for form in (self.middle, self.target))
        bend = sum(abs(change - slope) for slope, change in zip(slopes, changes, strict=True))
        is_straight = bend <= sum(swings) / 4 + noise
        if is_straight and abs(wanted - middle) > 2 * sum(swings) + noise:
            raise _Misfit
        # In a tail the slopes grow with the value, so take them at the target's.
        if middle and not is_straight:
            growth = max(1, abs(wanted / middle))
            swings, noise = [growth * abs(slope) for slope in slopes], growth * noise
        return _Sample(point, wanted, swings, noise, is_straight)

    def samples(self, points: Iterable[Point]) -> list[_Sample]:
        return [each for each in map(self.sample, points) if each]

    def solve(self) -> Node:
        guess = self.formula.with_values([_own_number(self.target, ends) for ends in self.formula.intervals])
        return guess if all(self.plainly_fits(guess, point) for point in self.points()) else self.search()

    def search(self) -> Node:
        samples = self.samples(islice(self.points(), _FIRST_POINTS))
        points = list(self.points())
        # Samples are slow to take, so a spread of them comes first, and others only where that falls short.
        samples += self.samples(points[_FIRST_POINTS :: 1 + len(points) // _SPREAD])
        if not any(each.is_straight for each in samples):
            samples = self.samples(points)
        if not any(each.is_straight for each in samples):
            raise _Misfit
        guides, positions = _guides(samples), self.centre
        for _ in range(_ROUNDS):
            positions = self.settled(positions, guides)
            form = self.placed(positions)
            unsure = self.samples(point for point in points if not self.plainly_fits(form, point))
            if not (missed := [each for each in unsure if not self.fits(form, each)]):
                return form
            if not all(sum(each.swings) for each in missed):
                break
            guides += _guides(missed)[:_SPREAD] or missed[:1]
        raise _Misfit

    def settled(self, positions: list[Fraction], guides: list[_Sample]) -> list[Fraction]:
        """Positions that fit all the guides. Gives up when two steps do not halve what is left."""
        history = [REALS.inf, REALS.inf]
        while True:
            form = self.placed(positions)
            if all(self.fits(form, each) for each in guides):
                return positions
            history.append(REALS.norm(self.gaps(form, guides)))
            if history[-1] > history[-3] / 2:
                raise _Misfit
            positions = self.improved(positions, guides)

    def plainly_fits(self, form: Node, point: Point) -> bool:
        wanted, value = self.value(self.target, point), self.value(form, point)
        return wanted is None or (value is not None and bool(abs(wanted - value) <= _CLOSE * abs(wanted)))

    def gap(self, form: Node, sample: _Sample) -> Real:
        if (value := self.value(form, sample.point)) is None:
            raise _Misfit
        return sample.wanted - value

    def gaps(self, form: Node, guides: list[_Sample]) -> Real:
        return REALS.matrix([self.gap(form, each) / sum(each.swings) for each in guides])

    def fits(self, form: Node, sample: _Sample) -> bool:
        return bool(abs(self.gap(form, sample)) <= _CLOSE * sum(sample.swings) + sample.noise)

    def improved(self, positions: list[Fraction], guides: list[_Sample]) -> list[Fraction]:
        """One step of Newton's method, in which a number that would leave its interval stays at the end."""
        left = self.gaps(self.placed(positions), guides)
        slopes = {
            index: (left - self.gaps(self.moved(positions, index, _NUDGE), guides)) * _NUDGE.denominator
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
        return result


def _own_number(target: Node, interval: Interval) -> Fraction:
    """A number of the target that lies in the interval, or else its middle."""
    low, high = interval
    return next((size for size in sizes_in(target) if low <= size <= high), (low + high) / 2)


def _guides(samples: list[_Sample]) -> list[_Sample]:
    """Those that Newton's method can steer by."""
    return [each for each in samples if each.is_straight and sum(each.swings) > each.noise]


def _least_squares(columns: list[Real], wanted: Real) -> list[Fraction]:
    """The mix of the columns that comes nearest. Of several, as for `0.50 * 0.667 x`, the smallest."""
    rows = REALS.matrix([list(column) for column in columns])
    damped = rows * rows.T + REALS.eye(len(columns)) * REALS.mpf("1e-26")
    scale = 10**40
    return [Fraction(int(each * scale), scale) for each in REALS.lu_solve(damped, rows * wanted)]
