"""Whether rounding has changed a formula by far more than its digits suggest.

Some values that round to 10.0 and 9.70 make 10.0x - 9.70x equal to x/3, yet what was typed is 0.3x.
So the formula as typed is compared, piece by piece, with the same formula after its numbers have been fitted.
"""

from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import cache, partial
from itertools import combinations
from typing import NamedTuple

from flint import fmpq

from quizapp.formula.equality.sampling import points_for
from quizapp.formula.nodes import Density, Negative, Node, Power, Product, Quotient, Sum, Symbol, kind_of
from quizapp.formula.value.numeric import value
from quizapp.formula.value.points import Point
from quizapp.grader.marking.values import REALS, Real, plain_value, value_at

_MOST_DRIFT = Fraction(1, 100)  # of a result, from the rounding of what it was worked out from
_MOST_SLOPE_DRIFT = Fraction(1, 20)  # three digits leave that of (x + 1.33)/(x + 1.67) out by 2%
_NOISE = REALS.mpf("1e-15")  # that fitting leaves, as a share of the parts that cancel
_STEP = fmpq(1, 10**12)
_WITH_A_CHANCE = ("Bernoulli", "Binomial")  # as their last parameter

Measure = Callable[[Node, Point], Real]  # None where it is undefined


class _Part(NamedTuple):
    """A term or a factor. Its sign is -1 if it is subtracted or divides."""

    sign: int
    typed: Node
    fitted: Node


def drifts(typed: Node, fitted: Node, asked: int | None = None) -> bool:
    """`asked` is the power of ten that a plain number is wanted to."""
    typed, fitted = typed.meaning, fitted.meaning
    if typed == fitted:
        return False
    if typed.symbols or kind_of(typed) != "number":
        return (
            any(drifts(*pair) for pair in zip(typed.args, fitted.args, strict=True))
            or _growth_drifts(typed, fitted)
            or _cancels(typed, fitted)
        )
    if (before := plain_value(typed)) is None or (after := plain_value(fitted)) is None:
        return False
    return abs(after - before) > (_MOST_DRIFT * abs(after) if asked is None else Fraction(10) ** asked / 2)


def _growth_drifts(typed: Node, fitted: Node) -> bool:
    """A base counts by its distance from 1: 1.01^n grows twice as fast as 1.005^n. So does a chance."""
    if isinstance(typed, Power) and typed.exponent.symbols:
        index = 0
    elif isinstance(typed, Density) and typed.distribution in _WITH_A_CHANCE:
        index = -1
    else:
        return False
    before, after = (plain_value(form.args[index]) for form in (typed, fitted))
    if before is None or after is None:
        return False
    return abs(after - before) > _MOST_DRIFT * abs(abs(after) - 1)


def _cancels(typed: Node, fitted: Node) -> bool:
    """Whether terms cancel, or the ways in which terms or factors follow a symbol do, as in x^1.00/x."""
    symbols = typed.symbols
    checks: list[tuple[Measure, Fraction]]
    if isinstance(typed, Sum):
        parts = list(_parts(typed, fitted, (Sum,)))
        checks = [(value_at, _MOST_DRIFT), *((partial(_rise, each), _MOST_SLOPE_DRIFT) for each in symbols)]
    elif isinstance(typed, Product | Quotient):
        parts = [each for each in _parts(typed, fitted, (Product, Quotient)) if each.typed.symbols]
        checks = [(partial(_growth, each), _MOST_SLOPE_DRIFT) for each in symbols]
    else:
        return False
    # Other terms would hide those that cancel, so small groups are tried as well as the whole.
    groups = [group for size in {2, 3, len(parts)} if size > 1 for group in combinations(parts, size)]
    groups = [group for group in groups if any(each.typed != each.fitted for each in group)]
    return any(
        _cancels_everywhere(group, measure, most, fitted)
        for measure, most in ((cache(measure), most) for measure, most in checks)
        for group in groups
    )


def _parts(typed: Node, fitted: Node, joins: tuple[type[Node], ...], sign: int = 1) -> Iterator[_Part]:
    typed, fitted = typed.meaning, fitted.meaning
    if not isinstance(typed, (Negative, *joins)):
        yield _Part(sign, typed, fitted)
        return
    for index, pair in enumerate(zip(typed.args, fitted.args, strict=True)):
        flips = isinstance(typed, Negative) if Sum in joins else isinstance(typed, Quotient) and index == 1
        yield from _parts(*pair, joins, -sign if flips else sign)


def _cancels_everywhere(group: tuple[_Part, ...], measure: Measure, most: Fraction, whole: Node) -> bool:
    """Any sum may cancel near a zero of its own, as x - 0.333 does, and that is no fault."""
    was_seen = False
    for point in points_for(whole):
        pairs = [(measure(each.typed, point), measure(each.fitted, point)) for each in group]
        if any(None in pair for pair in pairs) or not (size := sum(abs(after) for _, after in pairs)):
            continue
        before, after = (
            sum(each.sign * amount for each, amount in zip(group, amounts, strict=True))
            for amounts in zip(*pairs, strict=True)
        )
        if 2 * abs(after) > size or abs(after - before) <= REALS.convert(most) * abs(after) + _NOISE * size:
            return False
        was_seen = True
    return was_seen


def _rise(symbol: Symbol, form: Node, point: Point) -> Real:
    """How much the value changes with a small step of the symbol."""
    if (here := value_at(form, point)) is None or value_at(symbol, point) is None:
        return None
    there = value_at(form, point.moved(symbol, value(symbol, point) + (1 if symbol.integer else _STEP)))
    return None if there is None else there - here


def _growth(symbol: Symbol, form: Node, point: Point) -> Real:
    """The rise of its logarithm, which for a product is the sum of those of the factors."""
    here, rise = value_at(form, point), _rise(symbol, form, point)
    return REALS.log(abs(1 + rise / here)) if here and rise is not None and rise != -here else None
