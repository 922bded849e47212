"""Equality over twelve orders of magnitude. The oracle is mpmath, on the shape before it is moved."""

from fractions import Fraction
from random import Random

import mpmath
import pytest

from quizapp.formula.equality.compare import equal
from tests.support import form

# Each shape in u, written twice, with a number A that alters one piece of it.
SHAPES = [
    (
        "exp(-U**2/2)/sqrt(2*pi) + A*exp(-(U - 40)**2)",
        "(A*sqrt(2*pi)*exp(-(40 - U)**2) + exp(-U*U/2))/sqrt(2*pi)",
    ),
    ("3 + exp(-(U - A)**2)", "(3*exp((U - A)**2) + 1)*exp(-(A - U)**2)"),
    ("5*(1 - exp(-abs(U)/A))", "5 - 5/exp(sqrt(U**2)/A)"),
    ("1/(1 + exp(-A*U))", "(1 + tanh(A*U/2))/2"),
    ("sqrt((U - A)**2)", "max(U - A, A - U)"),
    ("sqrt(A - U**2)", "sqrt(sqrt(A) - U)*sqrt(sqrt(A) + U)"),
    ("log(U - A)", "2*log(sqrt(U - A))"),
    ("max(0, A - abs(U))", "(A - abs(U) + abs(A - abs(U)))/2"),
    ("min(1, A*exp(-U**2))", "1 - max(0, 1 - A/exp(U**2))"),
    ("abs(sin(A*U))", "sqrt(1 - cos(A*U)**2)"),
    ("U + 1/(A + U**2)", "(U**3 + A*U + 1)/(U**2 + A)"),
    ("U**2 < A", "abs(U) < sqrt(A)"),
    ("exp(U) > A", "U > log(A)"),
    ("exp(-U**2) == 1/A", "U**2 == log(A)"),
    ("U**2 + V**2 == A", "(U + V)**2 == A + 2*U*V"),
    ("1 + exp(-U**2 - A*V**2)", "1 + exp(-U**2)/exp(A*V**2)"),
]
NAMES = {name: getattr(mpmath, name) for name in ("exp", "sqrt", "log", "tanh", "sin", "cos", "pi")}


def moved(random, symbol):
    shift, scale = (random.choice([1, 2, 7]) * Fraction(10) ** random.randint(-6, 6) for _ in range(2))
    return f"(({symbol} - ({random.choice([-1, 1]) * shift}))/({scale}))"


def oracle(first, second, numbers):
    """Whether the two agree on a grid in u. A condition is compared at its borders, as well."""
    with mpmath.workdps(1200):
        numbers = [mpmath.mpf(each.numerator) / each.denominator for each in numbers]
        borders = [
            border(a) for a in numbers for border in (mpmath.sqrt, mpmath.log, lambda a: mpmath.log(a) ** 0.5)
        ]
        nudged = [each + side * mpmath.mpf(10) ** -100 for each in borders for side in (-1, 1)]
        for u in [
            *(borders if "==" in first else nudged),
            *(mpmath.mpf(step) / 7 + 0.01 for step in (-25, -9, 1, 6, 11, 30, 280)),
        ]:
            values = []
            for text, a in zip((first, second), numbers, strict=True):
                sides = [
                    eval(side, NAMES | {"U": u, "V": 0 if "==" in text else 1, "A": a})
                    for side in text.split("==")
                ]
                values.append(sides[0] if len(sides) == 1 else mpmath.almosteq(*sides, 1e-300))
            if not any(isinstance(each, mpmath.mpc) for each in values) and not mpmath.almosteq(
                *values, 1e-300
            ):
                return False
    return True


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize(("first", "second"), SHAPES, ids=[shape[0] for shape in SHAPES])
def test_one_altered_piece_is_seen_wherever_it_lies(first, second, seed):
    random = Random(f"{first} {seed}")
    u, v, a = moved(random, "x"), moved(random, "z"), Fraction(random.randint(11, 39), 10)

    def placed(text, number):
        return form(text.replace("U", u).replace("V", v).replace("A", f"({number})"))

    altered = a + random.choice([1, Fraction(1, 1000), Fraction(1, 10**60)])
    for other, same in (a, True), (altered, False):
        assert equal(placed(first, a), placed(second, other)) == oracle(first, second, (a, other)) == same, (
            u,
            v,
        )
