"""Integrals, sums and derivatives of forms. Their results are right, but not yet tidy enough to show."""

from functools import lru_cache
from itertools import pairwise

import sympy
from sympy import S

from quizapp.errors import QuizError
from quizapp.formula.calculus.kernels import X, has_x, integrate_kernels
from quizapp.formula.calculus.sympy_process import ask_sympy
from quizapp.formula.equality.breakpoints import boundaries, exact_zeros, in_order
from quizapp.formula.equality.compare import check_defined
from quizapp.formula.limits import MAX_SECONDS, PastLimit, Undefined, charge
from quizapp.formula.nodes import (
    INFINITY,
    ONE,
    ZERO,
    Cases,
    Density,
    Negative,
    Node,
    Number,
    Quotient,
    Sum,
    Symbol,
    check_length,
    has_matrix,
    is_call,
    kind_of,
)
from quizapp.formula.tidying.fold import fold, substitute, untouched
from quizapp.formula.tidying.textbook import to_form, worked_out
from quizapp.formula.value.arithmetic import Value, checked, rounded
from quizapp.formula.value.densities import spelt_out, with_supports
from quizapp.formula.value.evaluate import POINTS, Point, at, exact, is_true, limit, sympy_symbol

_K = Symbol("the whole variable", integer=True)


@lru_cache(5000)
def integrate(integrand: Node, x: Symbol, low: Node, high: Node) -> Node:
    symbols = _others(integrand, x) | low.symbols | high.symbols
    in_x = substitute(_scalar(integrand), x.name, X, untouched)
    start, end = limit(low), limit(high)
    backwards = bool((end - start).is_extended_negative)
    start, end = (end, start) if backwards else (start, end)
    areas: list[Node] = [ZERO]
    for piece, left, right in _pieces(in_x, start, end) if start != end else ():
        area = integrate_kernels(piece, left, right, symbols)
        areas.append(area or to_form(_by_sympy("integrate", exact(piece), (exact(X), left, right)), symbols))
    total = Sum(tuple(areas))
    return check_defined(Negative(total) if backwards else total)


@lru_cache(5000)
def summation(term: Node, k: Symbol, first: Node, last: Node) -> Node:
    start, stop = limit(first), limit(last)
    if any(end.is_Number and not (end.is_Integer or end.is_infinite) for end in (start, stop)):
        raise QuizError("a sum runs from one whole number to another")
    if start.is_Integer and stop.is_Integer:
        check_length(int(stop - start) + 1)
        terms = [substitute(term, k.name, Number(each)) for each in range(start, stop + 1)]
        return fold(Sum((ZERO, *terms)))
    general = exact(substitute(_scalar(term), k.name, _K, untouched))
    total = _by_sympy("summation", general, (exact(_K), start, stop))
    return to_form(total, _others(term, k) | first.symbols | last.symbols)


@lru_cache(5000)
def differentiate(form: Node, x: Symbol) -> Node:
    value = exact(_scalar(form))
    if value.has(sympy.Abs, sympy.Min, sympy.Max):
        value = value.rewrite(sympy.Piecewise)
    return to_form(checked(sympy.diff(value, sympy_symbol(x))), form.symbols)


@lru_cache(5000)
def normalize(form: Node, x: Symbol) -> Node:
    low, high = x.above or Negative(INFINITY), x.below or INFINITY
    if not x.integer:
        total = integrate(form, x, low, high)
    elif low.symbols or high.symbols:
        total = summation(form, x, fold(Sum((low, ONE))), fold(Sum((high, Number(-1)))))
    else:
        first, last = POINTS[0].bounds(x)
        total = summation(
            form, x, low if first is None else Number(first.p), high if last is None else Number(last.p)
        )
    return check_defined(Quotient(form, total))


def _others(form: Node, x: Symbol) -> frozenset[Symbol]:
    return frozenset(symbol for symbol in form.symbols if symbol.name != x.name)


def _scalar(form: Node) -> Node:
    if kind_of(form) != "number" or (has_matrix(form) and exact(form).is_Matrix):
        raise QuizError("calculus works on formulas for numbers, not on matrices, lists or conditions")
    return worked_out(form) if has_matrix(form) else form


def _pieces(integrand: Node, low: Value, high: Value) -> list[tuple[Node, Value, Value]]:
    """Smooth formulas with their intervals, or the whole if its breakpoints cannot be found.

    Inner cases are split first, since they decide where the outer ones change.
    """
    edges = [edge for edge in _edges(integrand) if not _edges(edge)]
    if not edges:
        return [(integrand, low, high)]
    found = [_zeros(edge) for edge in edges]
    if low.free_symbols or high.free_symbols or None in found:
        return [(with_supports(integrand), low, high)]
    inside = in_order([zero for zeros in found for zero in zeros or () if low < zero < high])
    return [
        piece
        for start, end in pairwise([low, *inside, high])
        for piece in _pieces(_innermost_cases_at(integrand, _point_in(start, end)), start, end)
    ]


def _edges(form: Node) -> list[Node]:
    return [edge for edge in boundaries(form) if has_x(edge)]


@lru_cache(5000)
def _zeros(edge: Node) -> list[Value] | None:
    return exact_zeros(exact(edge), exact(X)) if len(edge.symbols) == 1 else None


@lru_cache(500)
def _point_in(start: Value, end: Value) -> Point:
    finite = [each for each in (start, end) if not each.is_infinite] or [S.Zero]
    place: Value = sum(finite) / len(finite) + int(bool(end.is_infinite)) - int(bool(start.is_infinite))
    return Point(0, {X.name: place if place.is_Rational else rounded(place)})


def _innermost_cases_at(form: Node, point: Point) -> Node:
    form = form.meaning
    if not _edges(form):
        return form
    is_innermost = not any(map(_edges, _edges(form.args[0] if isinstance(form, Cases) else form)))
    if is_innermost and isinstance(form, Density) and has_x(support := spelt_out(form).support):
        return spelt_out(form).density if is_true(support, point) else ZERO
    if is_innermost and isinstance(form, Cases) and has_x(form.args[0]):
        return _innermost_cases_at(form.args[1 if is_true(form.args[0], point) else 2], point)
    if is_innermost and is_call(form, "min", "max"):
        return (min if is_call(form, "min") else max)(form.args, key=lambda arg: at(arg, point))
    if is_innermost and is_call(form, "abs"):
        return Negative(*form.args) if at(form.args[0], point) < 0 else form.args[0]
    return form.map(lambda arg: _innermost_cases_at(arg, point))


def _by_sympy(function: str, *arguments: Value) -> Value:
    result, seconds = ask_sympy(function, arguments, MAX_SECONDS)
    charge(seconds)
    if result is None or result.has(sympy.Integral, sympy.Sum):
        what = "integral" if function == "integrate" else "sum"
        raise PastLimit(
            f"SymPy finds no closed form for this {what} within the limit of {MAX_SECONDS} seconds; "
            "write the result yourself"
        )
    if result.has(sympy.AccumBounds):
        raise Undefined("it does not converge")
    return checked(result)
