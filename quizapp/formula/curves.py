"""A form's values along an axis, as floats for drawing."""

import math
from collections.abc import Callable, Sequence
from functools import lru_cache

import sympy

from quizapp.errors import QuizError
from quizapp.formula.equality.compare import check_defined
from quizapp.formula.limits import Undefined
from quizapp.formula.nodes import Density, Node, Symbol, kind_of
from quizapp.formula.tidying.fold import substitute, untouched
from quizapp.formula.value.densities import spelt_out, with_supports
from quizapp.formula.value.evaluate import Point, exact, is_true

_X = Symbol("the horizontal")  # unbounded, as an axis may pass the symbol's domain
_FLOAT_SAFE = 10**100


def heights(form: Node, symbol: str, xs: Sequence[float]) -> tuple[float | None, ...]:
    """None where the form is undefined or infinite."""
    function = _compiled(form, symbol, xs[0], xs[-1])

    def height(x: float) -> float | None:
        try:
            y = float(function(x))
        except (ArithmeticError, TypeError, ValueError):
            return None
        return y if math.isfinite(y) else None

    return tuple(map(height, xs))


@lru_cache(2000)
def _compiled(form: Node, symbol: str, start: float, end: float) -> Callable[[float], float]:
    curve = substitute(check_defined(form), symbol, _X, untouched)
    if (
        kind_of(curve) != "number"
        or any(each.name != _X.name for each in curve.symbols)
        or exact(curve).is_Matrix
    ):
        raise QuizError(f"a curve must be a formula in `{symbol}` alone")
    value = exact(curve if _within_supports(curve, start, end) else with_supports(curve))
    large = any(max(abs(each.p), each.q) > _FLOAT_SAFE for each in value.atoms(sympy.Rational))
    # The code that SymPy generates holds numbers and a dummy name, and no text from a file.
    module = "mpmath" if large else "math"
    compiled: Callable[[float], float] = sympy.lambdify(
        exact(_X), value, module, dummify=True, docstring_limit=0
    )
    return (lambda x: compiled(sympy.Float(x).num)) if large else compiled


def _within_supports(curve: Node, *ends: float) -> bool:
    points = [Point(0, {_X.name: sympy.Rational(end)}) for end in ends]
    supports = [spelt_out(piece).support for piece in curve.walk() if isinstance(piece, Density)]
    try:
        return all(is_true(support, point) for support in supports for point in points)
    except Undefined:
        return False
