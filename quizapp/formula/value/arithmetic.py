"""One operation on SymPy values, refused before it starts if the result would be too large.

With `numeric`, every operand is a number: results stay exact while they are small rationals, and are
otherwise worked to DIGITS digits. Without it, results are exact and may hold symbols.
"""

import math
from collections.abc import Sequence
from fractions import Fraction
from typing import Any

import sympy
from sympy import Float, Integer, S
from sympy.ntheory import primetest

from quizapp.formula.limits import MAX_DIGITS, PastLimit, Undefined

Value = Any  # SymPy has no type annotations

DIGITS = 60
TOLERANCE = Float("1e-45")
_MAX_BITS = int(MAX_DIGITS * math.log2(10))
_EXACT_BITS = 12_000  # above this, a numeric result is rounded
_MAX_ARGUMENT = 10**12  # of a power or function that is worked out approximately
_BITS_TO_FACTOR = 1000
_MAX_ROOT = 12  # SymPy's exact higher roots can take unbounded time


def _is_small_prime(number: Value) -> bool:
    return int(number).bit_length() <= _BITS_TO_FACTOR and bool(sympy.isprime(int(number)))


# To learn the sign of an integer SymPy may ask if it is prime, which for a huge one takes minutes in one
# step that cannot be interrupted. It cannot take "unknown" for an answer, and no formula can ask itself.
primetest.isprime = _is_small_prime


def rounded(value: Value) -> Value:
    if value.is_Rational:
        return Float(value, DIGITS)
    return value if value.is_Float else value.evalf(DIGITS)


def add(values: Sequence[Value], numeric: bool) -> Value:
    if any(value.is_Matrix for value in values):
        if len({getattr(value, "shape", None) for value in values}) > 1:
            raise Undefined("only matrices of one shape can be added")
        return sum(values[1:], values[0])
    if not numeric:
        return checked(sympy.Add(*values))
    total = values[0]
    for value in values[1:]:
        total = checked(total + value)
    # What is left when rounded terms cancel is noise.
    return S.Zero if total.is_Float and abs(total) <= TOLERANCE * max(map(abs, values)) else total


def multiply(values: Sequence[Value]) -> Value:
    result = values[0]
    for value in values[1:]:
        if result.is_Matrix and value.is_Matrix and result.cols != value.rows:
            raise Undefined("the shapes of these matrices do not fit")
        result = checked(result * value)
    return result


def divide(top: Value, bottom: Value) -> Value:
    if bottom.is_Matrix:
        raise Undefined("there is no dividing by a matrix; multiply by its `inverse`")
    if _is_zero(bottom):
        raise Undefined("it divides by zero")
    return checked(top / bottom)


def power(base: Value, exponent: Value, numeric: bool) -> Value:
    if base.is_Matrix or exponent.is_Matrix:
        return _matrix_power(base, exponent)
    if base.is_Number and exponent.is_Number:
        if _is_zero(base) and sign(exponent) < 0:
            raise Undefined("it divides by zero")
        if not exponent.is_Integer and sign(base) < 0:
            raise Undefined("it takes a root of a negative number")
    if base is S.Exp1:
        return function("exp", [exponent], numeric)
    if numeric:
        if (
            exponent.is_Integer
            and base.is_Rational
            and abs(exponent.p) * max(abs(base.p), base.q).bit_length() <= _EXACT_BITS
        ):
            return base**exponent
        return checked(rounded(base) ** _moderate(exponent)) if not _is_zero(base) else S.Zero
    if base not in (S.Zero, S.One, S.NegativeOne) and _magnitude(exponent) * _bits(base) > _MAX_BITS:
        raise _too_large()
    is_root = exponent.is_Rational and not exponent.is_Integer
    if is_root and (is_hard_to_factor(base) or (base.is_number and exponent.q > _MAX_ROOT)):
        return checked(rounded(base) ** exponent)
    return checked(base**exponent)


def is_hard_to_factor(value: Value) -> bool:
    """SymPy tests the numbers under a root for primality, in one step that cannot be interrupted."""
    return _bits(value) > _BITS_TO_FACTOR


def function(name: str, values: Sequence[Value], numeric: bool) -> Value:
    if name in _OF_A_MATRIX:
        return _of_a_matrix(name, values[0])
    if any(value.is_Matrix for value in values):
        raise Undefined(f"`{name}` takes a number, not a matrix")
    first = values[0]
    match name:
        case "sqrt":
            return power(first, S.Half, numeric)
        case "factorial":
            return _gamma(first + 1, numeric) if first.is_number else sympy.factorial(first)
        case "Gamma":
            return _gamma(first, numeric)
        case "B":
            gammas = [_gamma(value, numeric) for value in (*values, first + values[1])]
            return divide(gammas[0] * gammas[1], gammas[2])
        case "binomial":
            return _binomial(first, values[1], numeric)
        case "ln":
            return function("log", values, numeric)
        case "log2" | "log10":
            base = Integer(name.removeprefix("log"))
            if numeric:
                return function("log", values, numeric) / rounded(sympy.log(base))
            return checked(sympy.log(first, base))
        case "abs" | "min" | "max":
            return getattr(sympy, name.title())(*values)
    if numeric:
        result = checked(getattr(sympy, name)(rounded(first if name == "log" else _moderate(first))))
        vanishes = name in ("sin", "cos", "tan", "cot", "log") and abs(result) < TOLERANCE * min(
            1, abs(first)
        )
        return S.Zero if vanishes else result
    if name == "exp" and first.has(sympy.log) and _magnitude(first) * _bits(first) > _MAX_BITS:
        raise _too_large()
    return checked(getattr(sympy, name)(first))


def sign_of_difference(left: Value, right: Value) -> int:
    if left.is_Rational and right.is_Rational:
        difference = left.p * right.q - right.p * left.q
        return int(difference > 0) - int(difference < 0)
    return sign(add([left, -right], numeric=True))


def sign(number: Value) -> int:
    """Much quicker than SymPy's `is_positive`, which reasons about it."""
    size = number.p if number.is_Rational else number.num
    return int(size > 0) - int(size < 0)


def checked(value: Value) -> Value:
    if value.is_Rational:
        if max(value.p.bit_length(), value.q.bit_length()) > _MAX_BITS:
            raise _too_large()
    elif value.is_Matrix:
        for entry in value.flat():
            checked(entry)
        return value[0] if value.shape == (1, 1) else value
    elif not value.is_Float:
        if value.has(S.NaN, S.ComplexInfinity, S.Infinity, S.NegativeInfinity, S.ImaginaryUnit):
            raise Undefined("it is not a finite real number")
        checked(value.as_coeff_Mul()[0])
        for root in sympy.Mul.make_args(value):
            is_root = root.is_Pow and root.base.is_Rational and root.exp.is_Rational
            if is_root and (root.exp.q > _MAX_ROOT or is_hard_to_factor(root.base)):
                return rounded(value)
    return value


def _gamma(value: Value, numeric: bool) -> Value:
    if value.is_Number and value <= 0 and value % 1 == 0:
        raise Undefined("Gamma is undefined at 0, −1, −2, …, and a factorial below 0")
    if value.is_Rational:
        size = abs(value.p) // value.q
        bits = size * max(1, size.bit_length() - 2)
        if not numeric and bits > _MAX_BITS:
            raise _too_large()
        if value.is_Integer and (bits <= _EXACT_BITS or not numeric):
            return checked(sympy.factorial(value - 1))
    return checked(sympy.gamma(rounded(_moderate(value)) if numeric else value))


def _binomial(n: Value, k: Value, numeric: bool) -> Value:
    if n.is_Integer and k.is_Integer and n.p >= 0:
        if min(n.p, min(k.p, n.p - k.p) * n.p.bit_length()) > _MAX_BITS:
            raise _too_large()
        return checked(Integer(math.comb(n.p, k.p) if k.p >= 0 else 0))
    if k.is_Integer and k.p * _bits(n) > _EXACT_BITS:
        raise _too_large()
    if k.is_Integer or not (numeric or (n.is_number and k.is_number)):
        return checked(sympy.binomial(n, k))
    return divide(_gamma(n + 1, numeric), _gamma(k + 1, numeric) * _gamma(n - k + 1, numeric))


_OF_A_MATRIX = ("transpose", "inverse", "det", "trace")


def _of_a_matrix(name: str, value: Value) -> Value:
    matrix = value if value.is_Matrix else sympy.ImmutableMatrix([value])
    if name == "transpose":
        return checked(matrix.T)
    if not matrix.is_square:
        raise Undefined(f"`{name}` needs a square matrix")
    if name == "inverse" and _is_zero(matrix.det()):
        raise Undefined("the matrix has no inverse")
    return checked(getattr(matrix, "inv" if name == "inverse" else name)())


def _matrix_power(base: Value, exponent: Value) -> Value:
    if exponent.is_Matrix or not exponent.is_Integer or not 0 < abs(exponent) <= 100:
        raise Undefined("a matrix takes only whole powers from −100 to 100, other than 0")
    return multiply([base if exponent > 0 else _of_a_matrix("inverse", base)] * abs(exponent.p))


def _is_zero(value: Value) -> bool:
    return bool(value.is_Rational or value.is_Float) and sign(value) == 0


def _bits(value: Value) -> Fraction:
    """About log₂ of its size. Exact, since it is multiplied by numbers too large for a float."""
    if value.is_Rational:
        return Fraction(max(1, math.log2(max(abs(value.p), value.q))))
    return max(Fraction(1), sum(map(_bits, value.atoms(sympy.Rational)), Fraction()))


def _magnitude(value: Value) -> int:
    return int(max((abs(each.p) // each.q for each in value.atoms(sympy.Rational)), default=1))


def _moderate(value: Value) -> Value:
    if abs(value.p // value.q if value.is_Rational else value.num) > _MAX_ARGUMENT:
        raise _too_large()
    return value


def _too_large() -> PastLimit:
    return PastLimit(f"a number here would pass the limit of {MAX_DIGITS:,} digits")
