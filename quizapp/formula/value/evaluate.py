"""The value of a form: exact, or as a number at a point. It is undefined if any piece of it is."""

import random
from fractions import Fraction
from functools import cache, lru_cache
from typing import assert_never

import sympy
from sympy import Rational, S

from quizapp.errors import QuizError
from quizapp.formula.limits import Undefined, charge_bytes
from quizapp.formula.nodes import (
    CACHE_SIZE,
    And,
    Call,
    Cases,
    Comparison,
    Condition,
    Constant,
    Density,
    Digits,
    Index,
    List,
    Loop,
    Matrix,
    Name,
    Negative,
    Node,
    Not,
    Number,
    Or,
    Power,
    Product,
    Quotient,
    Shown,
    Sum,
    Symbol,
    Truth,
    Unreadable,
    Word,
    is_constant,
)
from quizapp.formula.value import arithmetic
from quizapp.formula.value.arithmetic import Value
from quizapp.formula.value.densities import spelt_out

_CONSTANTS = {"pi": S.Pi, "e": S.Exp1}
_SIGNS = {"<": (-1,), "<=": (-1, 0), ">": (1,), ">=": (0, 1), "==": (0,), "!=": (-1, 1)}
_STRATA = 24
_REACH = 7  # how far points go where a domain has no end
_GRID = 1009  # a prime, so that points miss the round numbers where formulas cross


class Point:
    """A place for every symbol, spread over its domain and the same on every machine."""

    def __init__(self, index: int, fixed: dict[str, Value] | None = None) -> None:
        self.index, self.fixed = index, fixed or {}

    def coordinate(self, symbol: Symbol) -> Value:
        if symbol.name in self.fixed:
            return self.fixed[symbol.name]
        if symbol.shape:
            return self._matrix(symbol, *symbol.shape)
        stratum, fraction = _spread(symbol.name)[self.index]
        low, high = self.bounds(symbol)
        if not symbol.integer:
            start = low if low is not None else (-3 if high is None else high - _REACH)
            return start + fraction * (_REACH if high is None else high - start)
        if low is None or high is None:
            return (
                low + stratum
                if low is not None
                else Rational(_STRATA // 2 if high is None else high) - stratum
            )
        count = high - low + 1
        return low + (stratum % count if count <= _STRATA else sympy.floor(fraction * count))

    def bounds(self, symbol: Symbol) -> tuple[Value, Value]:
        """None where there is no bound. Those of an integer are its first and last value."""
        low, high = (at(bound, self) if bound else None for bound in (symbol.above, symbol.below))
        if symbol.integer:
            low = None if low is None else sympy.floor(low) + 1
            high = None if high is None else sympy.ceiling(high) - 1
        if low is not None and high is not None and (low > high if symbol.integer else low >= high):
            raise Undefined(f"the bounds of `{symbol.name}` leave it no values")
        return low, high

    def _matrix(self, symbol: Symbol, rows: int, columns: int) -> Value:
        columns = rows if symbol.symmetric else columns
        entries = [_spread(f"{symbol.name} {cell}")[self.index][1] * 4 - 1 for cell in range(rows * columns)]
        matrix = sympy.ImmutableMatrix(rows, columns, entries)
        return arithmetic.checked(matrix * matrix.T if symbol.symmetric else matrix)


POINTS = tuple(Point(index) for index in range(_STRATA))


@cache
def _spread(name: str) -> list[tuple[int, Value]]:
    chance = random.Random(name).random
    strata = sorted(range(_STRATA), key=lambda _: chance())
    return [(each, Rational(1 + int((each + chance()) * (_GRID - 1) / _STRATA), _GRID)) for each in strata]


@lru_cache(CACHE_SIZE)
def exact(form: Node) -> Value:
    if not form.symbols and isinstance(form, Condition):
        return S(is_true(form))
    value = _evaluate(form, None)
    if value.is_Rational:
        charge_bytes((value.p.bit_length() + value.q.bit_length()) // 8)
    return value


@lru_cache(CACHE_SIZE)
def at(form: Node, point: Point = POINTS[0]) -> Value:
    """A rational where the result is one, else a number of many digits (or a matrix of these)."""
    if not form.symbols and point is not POINTS[0]:
        return at(form, POINTS[0])
    if not form.symbols and isinstance(form, Call | Power | Cases) and (value := exact(form)).is_Rational:
        return value
    return _evaluate(form, point)


def is_true(condition: Node, point: Point = POINTS[0]) -> bool:
    match condition.meaning:
        case Comparison(relations, operands):
            values = [_operand(each, point) for each in operands]
            return all(map(_related, values, relations, values[1:]))
        case Truth(value):
            return value
        case And(conditions):
            return all(is_true(each, point) for each in conditions)
        case Or(conditions):
            return any(is_true(each, point) for each in conditions)
        case Not(inner):
            return not is_true(inner, point)
    raise QuizError("a condition belongs here, such as `a > 1`, `true` or `false`")


def same_number(left: Value, right: Value) -> bool:
    if left.is_Matrix or right.is_Matrix:
        fits = left.is_Matrix and right.is_Matrix and left.shape == right.shape
        return fits and all(map(same_number, left.flat(), right.flat()))
    return arithmetic.sign_of_difference(left, right) == 0


def rational(form: Node) -> int | Fraction | None:
    if form.number is not None:
        return form.number
    if form.symbols or not (value := _operand(form, None)).is_Rational:
        return None
    return int(value.p) if value.q == 1 else Fraction(value.p, value.q)


def limit(form: Node) -> Value:
    """The exact value of an end of an interval, which may be infinite."""
    if isinstance(form.meaning, Negative):
        return -limit(form.meaning.args[0])
    if is_constant(form, "oo"):
        return S.Infinity
    if (value := _operand(form, None)).is_Matrix:
        raise QuizError("the end of an integral or a sum is a number, not a matrix")
    return value


@lru_cache(CACHE_SIZE)
def sympy_symbol(symbol: Symbol) -> Value:
    if symbol.shape:
        raise QuizError(
            f"`{symbol.name}` is a matrix symbol, which can be shown and compared but not worked out"
        )
    low = symbol.above.number if symbol.above else None
    sign = {"positive": True} if low is not None and low >= 0 else {}
    return sympy.Symbol(symbol.name, **sign, **{"integer" if symbol.integer else "real": True})


def _related(left: Value, relation: str, right: Value) -> bool:
    if relation in ("==", "!="):
        return same_number(left, right) == (relation == "==")
    if left.is_Matrix or right.is_Matrix:
        raise QuizError("matrices can be compared with `==` and `!=` only")
    return arithmetic.sign_of_difference(left, right) in _SIGNS[relation]


def _operand(form: Node, point: Point | None) -> Value:
    if isinstance(form, Condition):
        raise QuizError("a condition stands where a number belongs; `if(condition, 1, 0)` makes it one")
    return at(form, point) if point else exact(form)


def _evaluate(form: Node, point: Point | None) -> Value:
    """Exactly, if there is no point."""
    numeric = point is not None
    match form:
        case Number() | Digits():
            return Rational(*(form.number or 0).as_integer_ratio())
        case Power(base, exponent):
            return arithmetic.power(_operand(base, point), _operand(exponent, point), numeric)
        case Product(factors):
            return arithmetic.multiply([_operand(factor, point) for factor in factors])
        case Sum(terms):
            values = [_operand(term, point) for term in terms]
            return arithmetic.add(values, numeric or all(value.is_Number for value in values))
        case Quotient(top, bottom):
            return arithmetic.divide(_operand(top, point), _operand(bottom, point))
        case Negative(inner):
            return -_operand(inner, point)
        case Call(function, arguments):
            return arithmetic.function(function, [_operand(each, point) for each in arguments], numeric)
        case Symbol():
            return point.coordinate(form) if point else sympy_symbol(form)
        case Shown(_, value):
            return _operand(value, point)
        case Constant("oo"):
            raise Undefined("`oo` can only be an end of an integral or a sum")
        case Constant(name):
            return arithmetic.rounded(_CONSTANTS[name]) if point else _CONSTANTS[name]
        case Density():
            return _density(form, point)
        case Matrix():
            return _matrix(form, point)
        case Cases():
            return _piecewise(form, point)
        case Truth() | Comparison() | And() | Or() | Not():
            return S(is_true(form, point)) if point else _condition(form)
        case Word(text):
            raise QuizError(f"`{text[:40]}` is a word, but a number belongs here")
        case List():
            raise QuizError(
                "a list stands where a number belongs; use `sum`, `len`, `matrix` or an index, `[0]`"
            )
        case Name() | Index() | Loop() | Unreadable():
            raise AssertionError("only a filled-in formula has a value")
    assert_never(form)


def _density(form: Density, point: Point | None) -> Value:
    density, valid, support, discrete = spelt_out(form)
    if (point or not valid.symbols) and not is_true(valid, point or POINTS[0]):
        raise Undefined(f"a parameter of the {form.distribution} distribution is out of its range")
    variable = form.args[0]
    if point or not (support.symbols or variable.symbols):
        between_counts = discrete and not variable.symbols and not at(variable).is_Integer
        if between_counts or not is_true(support, point or POINTS[0]):
            return S.Zero
    return _operand(density, point)


def _matrix(form: Matrix, point: Point | None) -> Value:
    rows = [[_operand(entry, point) for entry in row.args] for row in form.args]
    if any(entry.is_Matrix for row in rows for entry in row):
        raise QuizError("the entries of a matrix are numbers, not matrices")
    return arithmetic.checked(sympy.ImmutableMatrix(rows))


def _piecewise(form: Cases, point: Point | None) -> Value:
    condition, then, otherwise = form.args
    if point or not condition.symbols:
        return _operand(then if is_true(condition, point or POINTS[0]) else otherwise, point)
    return sympy.Piecewise((_operand(then, None), _condition(condition)), (_operand(otherwise, None), True))


def _condition(form: Node) -> Value:
    form = form.meaning
    if not isinstance(form, Condition) or not form.symbols:
        return S(is_true(form))
    if not isinstance(form, Comparison):
        return getattr(sympy, type(form).__name__)(*map(_condition, form.args))
    values = [_operand(each, None) for each in form.args]
    if any(value.is_Matrix for value in values):
        raise QuizError("matrices with symbols in them cannot be compared here")
    return sympy.And(*map(sympy.Rel, values, values[1:], form.relations))
