"""What a typed number stands for: the values that it could be a rounding of."""

import re
from decimal import Decimal
from enum import IntEnum
from fractions import Fraction
from functools import lru_cache

from quizapp.formula.nodes import Node, Shown
from quizapp.formula.tidying.decimals import ENOUGH_DIGITS, digits_of

# No one stops by hand after this many digits, so a last digit that was not rounded up is a calculator's.
_CALCULATOR_DIGITS = 6
_FLOAT_DIGITS = range(15, 18)  # as a program prints a float, whose last few digits are noise
_FLOAT_NOISE = Fraction(1, 10**13)
_JUST_UNDER_ONE = 1 - Fraction(1, 10**9)

Interval = tuple[Fraction, Fraction]


class Match(IntEnum):
    """How well an answer matches a form, from worst to best."""

    NONE = 0
    NEAR = 1  # it has digits enough, and still they leave doubt
    CUT_SHORT = 2  # a few digits, cut off and not rounded
    TOO_FEW_DIGITS = 3
    ROUNDED = 4
    AS_DISPLAYED = 5
    EXACT = 6


def significant(digits: Decimal) -> int:
    return len(digits.as_tuple().digits) if digits else 0


def last_place(digits: Decimal) -> int:
    """The power of ten that its last digit counts."""
    return int(digits.as_tuple().exponent)


def interval(digits: Decimal, cut_off: bool = False) -> Interval:
    """The values that round to it. With `cut_off`, or with many digits, also those that start with it."""
    return _interval(str(digits), cut_off)  # by its text, since 0.5 and 0.50 are equal as decimals


@lru_cache(1000)
def _interval(text: str, cut_off: bool) -> Interval:
    digits = Decimal(text)
    size, unit = abs(Fraction(digits)), Fraction(10) ** last_place(digits)
    below = above = unit / 2  # an exact half may be rounded either way
    is_plainly_whole = size.denominator == 1 and unit <= 1
    if cut_off or (significant(digits) >= _CALCULATOR_DIGITS and not is_plainly_whole):
        above = unit * _JUST_UNDER_ONE
    if significant(digits) in _FLOAT_DIGITS and not is_plainly_whole:
        below = above = size * _FLOAT_NOISE
    return (size - below, size + above) if digits >= 0 else (-size - above, -size + below)


def rounding_in(show: str | None) -> tuple[str, int] | None:
    """("decimal", 2) for `show: decimal(2)`."""
    rounding = re.match(r"(decimal|significant)\D*(\d*)", show or "")
    return (rounding[1], int(rounding[2] or ENOUGH_DIGITS)) if rounding else None


def place_asked(target: Node, show: str | None) -> int | None:
    """The power of ten that the part wants this number rounded to, if it says."""
    shown = digits_of(target)
    if shown is None:
        return None
    if rounding := rounding_in(show):
        function, count = rounding
        return -count if function == "decimal" else shown.adjusted() + 1 - count
    return last_place(shown) if isinstance(target, Shown) and target.meaning.number != shown else None


def number_match(digits: Decimal, value: Fraction, asked: int | None) -> Match:
    """For an answer that is one number, and is not exactly `value`."""
    place = last_place(digits)
    if place == 0 and int(digits) % 10 == 0:
        return _round_number_match(digits, value, asked)
    if _holds(interval(digits), value):
        if asked is None:
            enough = significant(digits) >= ENOUGH_DIGITS
        else:  # at the very place that was asked for, the rounding is the student's own work
            enough = place < asked or (place == asked and _rounds(digits, value, place))
        if enough:
            return Match.ROUNDED
        if not _rounds(digits, value, place):
            return Match.CUT_SHORT
        return Match.NONE if digits == 0 or (place == 0 and abs(digits) == 1) else Match.TOO_FEW_DIGITS
    is_cut_off = significant(digits) > 1 and _holds(interval(digits, cut_off=True), value)
    return Match.CUT_SHORT if is_cut_off else Match.NONE


def _round_number_match(digits: Decimal, value: Fraction, asked: int | None) -> Match:
    """The zeros that end 2860 may be digits, or may only hold their places."""
    zeros = len(str(digits)) - len(str(digits).rstrip("0")) if digits else 0
    place = next((place for place in range(zeros + 1) if _rounds(digits, value, place)), None)
    if place is None:
        return Match.CUT_SHORT if digits and _holds(interval(digits, cut_off=True), value) else Match.NONE
    count = significant(digits) - place
    if asked is not None and place <= asked:
        return Match.ROUNDED
    if value.denominator == 1 and asked is None:  # 2860 for 2857 may as well be a miscount
        return Match.NEAR if count >= ENOUGH_DIGITS else Match.NONE
    if asked is None and count >= ENOUGH_DIGITS:
        return Match.ROUNDED
    return Match.TOO_FEW_DIGITS if count > 1 else Match.NONE


def _rounds(digits: Decimal, value: Fraction, place: int) -> bool:
    return 2 * abs(value - Fraction(digits)) <= Fraction(10) ** place


def _holds(ends: Interval, value: Fraction) -> bool:
    return ends[0] <= value <= ends[1]
