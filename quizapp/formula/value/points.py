"""Points at which formulas are worked out. They are the same on every machine."""

import random
from functools import cache
from typing import Any

from flint import fmpq, fmpq_mat

from quizapp.formula.nodes import Symbol

# A number from FLINT: an exact `fmpq`, an `arb`, which is an interval that holds the true value, or a matrix
# of either. They mix freely in arithmetic, which their type annotations cannot say.
Numeric = Any

_STRATA = 24
_REACH = 7  # how far points go where a domain has no end
_GRID = 1009  # a prime, so that points miss the round numbers where formulas cross


class Point:
    """A place for every symbol: the one in `fixed`, or else one of a series that covers its domain."""

    def __init__(self, index: int, fixed: dict[str, Numeric] | None = None) -> None:
        self.index, self.fixed = index, fixed or {}

    def moved(self, symbol: Symbol, place: Numeric) -> "Point":
        return Point(self.index, self.fixed | {symbol.name: place})

    def within(self, symbol: Symbol, low: Numeric, high: Numeric) -> Numeric:
        """The place of a symbol that is not fixed. A missing bound is None."""
        stratum, share = _series(symbol.name)[self.index]
        if not symbol.integer:
            start = low if low is not None else (-3 if high is None else high - _REACH)
            return start + share * (_REACH if high is None else high - start)
        if low is None:
            return (fmpq(_STRATA // 2) if high is None else high) - stratum
        if high is None:
            return low + stratum
        count = (high - low + 1).p
        return low + (stratum % count if count <= _STRATA else (share * count).floor())

    def matrix(self, symbol: Symbol, rows: int, columns: int) -> Numeric:
        entries = [_series(f"{symbol.name} {cell}")[self.index][1] * 4 - 1 for cell in range(rows * columns)]
        matrix: Numeric = fmpq_mat(rows, columns, entries)
        return matrix * matrix.transpose() if symbol.symmetric else matrix


POINTS = tuple(Point(index) for index in range(_STRATA))
FIRST = POINTS[0]


@cache
def _series(name: str) -> list[tuple[int, Numeric]]:
    """For each point, one of equal slices of the range from 0 to 1, and a place in that slice."""
    chance = random.Random(name).random
    strata = sorted(range(_STRATA), key=lambda _: chance())
    return [(each, fmpq(1 + int((each + chance()) * (_GRID - 1) / _STRATA), _GRID)) for each in strata]
