"""Rounded numbers inside a formula: which they are, and whether they have enough digits."""

from collections.abc import Callable, Sequence
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache, partial
from itertools import product

from quizapp.formula.equality.compare import Compare, covers, equal
from quizapp.formula.limits import PastLimit
from quizapp.formula.nodes import Digits, Node, Number, Power, Quotient, has_matrix, kind_of
from quizapp.formula.tidying.decimals import ENOUGH_DIGITS, digits_of
from quizapp.grader.marking.conditions import (
    has_loose_edge,
    is_inequality_in_one_unknown,
    is_within_rounding,
    with_edges_of,
)
from quizapp.grader.marking.drift import drifts
from quizapp.grader.marking.fitting import Adjustable, fitted
from quizapp.grader.marking.precision import Match, interval, significant
from quizapp.grader.marking.shapes import factors_of
from quizapp.grader.marking.values import sizes_in

_MOST_ROUNDED = 16  # numbers in one formula
# From the strictest: the fewest digits of a number that is taken as rounded, and whether it may be cut off.
_ATTEMPTS = (
    (Match.ROUNDED, ENOUGH_DIGITS, False),
    (Match.TOO_FEW_DIGITS, 1, False),
    (Match.CUT_SHORT, 2, True),
)


@lru_cache(5000)
def may_be_rounded(form: Node, fewest: int = 2) -> bool:
    """Whether it has a decimal, or a whole number of at least so many digits."""
    return any(isinstance(each, Digits) or _is_whole(each, fewest) for each in form.walk())


def formula_match(form: Node, target: Node, compare: Compare, asked: int | None, least: Match) -> Match:
    """For an answer that is not exactly the target."""
    if not may_be_rounded(form) or has_matrix(form) or has_matrix(target):
        return Match.NONE
    # In 2857 x the whole number may be a rounding too, but only of a number that is not whole.
    may_round_wholes = bool(form.symbols) and compare != "proportional" and _has_fractions(target)
    tried: list[object] = [[]]
    for (quality, fewest, cut_off), wholes in product(_ATTEMPTS, (False, may_round_wholes)):
        adjustable = partial(_adjustable, fewest=fewest, cut_off=cut_off, wholes=wholes)
        if quality < least or (intervals := adjustable(form).intervals) in tried:
            continue
        tried.append(intervals)
        if len(intervals) > _MOST_ROUNDED:
            raise PastLimit(f"an answer may have at most {_MOST_ROUNDED} rounded numbers; give exact ones")
        aligned, has_drifted = with_edges_of(form.meaning, target, adjustable)
        if aligned is not form.meaning and equal(aligned, target, compare) and covers(aligned, target):
            return Match.NEAR if has_drifted else quality
        if kind_of(form) == "condition":
            if is_within_rounding(_pinned(adjustable(form), adjustable(form, wholes=False), target), target):
                is_loose = quality == Match.ROUNDED and has_loose_edge(form, adjustable)
                return quality if is_inequality_in_one_unknown(form, target) and not is_loose else Match.NEAR
        elif (free := adjustable(aligned)).intervals and (result := fitted(free, target, compare)):
            return Match.NEAR if has_drifted or drifts(aligned, result, asked) else quality
    return Match.NONE


def _is_whole(piece: Node, fewest: int) -> bool:
    return isinstance(piece, Number) and isinstance(piece.value, int) and piece.value >= 10 ** (fewest - 1)


@lru_cache(500)
def _adjustable(form: Node, fewest: int, cut_off: bool, wholes: bool) -> Adjustable:
    def rebuilt(piece: Node, change: Callable[[Node, Decimal], Node], wholes: bool) -> Node:
        piece = piece.meaning
        if isinstance(piece, Digits) or (wholes and _is_whole(piece, 2)):
            digits = digits_of(piece)
            return change(piece, digits) if digits and significant(digits) >= fewest else piece
        power = digits_of(piece.exponent) if isinstance(piece, Power) else None
        if power is not None and power == int(power):  # a whole exponent is exact, as is the 10 of 10^6
            base, exponent = piece.args
            return Power(rebuilt(base, change, wholes and bool(base.symbols)), exponent)
        wholes = wholes and not _has_ratio(piece)
        return piece.map(lambda arg: rebuilt(arg, change, wholes)) if piece.args else piece

    intervals = []

    def note(piece: Node, digits: Decimal) -> Node:
        intervals.append(interval(digits, cut_off))
        return piece

    def with_values(values: Sequence[Fraction]) -> Node:
        remaining = iter(values)
        return rebuilt(form, lambda *_: Number(next(remaining)), wholes)

    rebuilt(form, note, wholes)
    return Adjustable(form, intervals, with_values)


def _pinned(formula: Adjustable, decimals: Adjustable, target: Node) -> Adjustable:
    """Holds whole numbers that the target has too. Moving them would hide a difference in the others."""
    intervals = []
    for ends in formula.intervals:
        middle = (ends[0] + ends[1]) / 2
        is_exact = ends not in decimals.intervals and abs(int(middle)) in sizes_in(target)
        intervals.append((Fraction(int(middle)),) * 2 if is_exact else ends)
    return formula._replace(intervals=intervals)


def _has_ratio(piece: Node) -> bool:
    """Whether one whole number is divided by another, as in 100x/301. That is exact, and no rounding."""
    if not isinstance(piece, Quotient):
        return False
    return all(any(isinstance(each, Number) for each in factors_of(side).above) for side in piece.args)


@lru_cache(5000)
def _has_fractions(form: Node) -> bool:
    """Whether any of its numbers is not whole, or divides an unknown."""
    divisors = (piece.bottom for piece in form.walk() if isinstance(piece, Quotient))
    return any(size.denominator > 1 for size in sizes_in(form)) or any(not each.symbols for each in divisors)
