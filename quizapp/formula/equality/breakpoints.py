"""Where a piecewise form or an inequality changes, and points that fall between all those places."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cmp_to_key, lru_cache
from itertools import combinations, pairwise

import sympy
from sympy import Rational

from quizapp.formula.limits import Undefined
from quizapp.formula.nodes import CACHE_SIZE, Comparison, Density, Node, Symbol, difference, is_call, kind_of
from quizapp.formula.value.arithmetic import Value, is_hard_to_factor, rounded, sign_of_difference
from quizapp.formula.value.densities import spelt_out
from quizapp.formula.value.evaluate import POINTS, Point, at, exact, sympy_symbol

_ENOUGH = 6  # points, for smooth formulas
_BETWEEN = (Rational(13, 101), Rational(47, 103), Rational(89, 107))
_FAR = 40  # how far breakpoints are sought numerically where a domain has no end
_SCAN = 80
_SAME_PLACE = Rational(1, 10**12)


def points_for(*forms: Node, on_edges: bool = False) -> Iterator[Point]:
    symbols = sorted(frozenset().union(*(form.symbols for form in forms)), key=lambda each: each.name)
    edges = tuple(dict.fromkeys(edge for form in forms for edge in boundaries(form)))
    many = any(symbol.integer for symbol in symbols) or (edges and len(symbols) > 1)
    yield from POINTS if many else POINTS[: _ENOUGH if symbols else 1]
    # An equation holds only at its breakpoints; elsewhere a single point makes no difference.
    on_edges = on_edges or any(
        isinstance(piece, Comparison) and {"==", "!="} & set(piece.relations)
        for form in forms
        for piece in form.walk()
    )
    for symbol in symbols if edges else ():
        for base in POINTS[: 2 if len(symbols) > 1 else 1] if not symbol.shape else ():
            yield from _between(edges, symbol, base, on_edges)


def has_exact_breakpoints(form: Node) -> bool:
    """Whether `points_for` is sure to reach every stretch between them."""
    symbol, *others = form.symbols
    if others or symbol.shape:
        return False
    return all(exact_zeros(exact(edge), exact(symbol)) is not None for edge in boundaries(form))


@lru_cache(CACHE_SIZE)
def boundaries(form: Node) -> tuple[Node, ...]:
    """Forms that are zero wherever `form` passes from one case to another."""
    form = form.meaning
    if not form.symbols:
        return ()
    inner = (*form.args, spelt_out(form).support) if isinstance(form, Density) else form.args
    found = [edge for arg in inner for edge in boundaries(arg)]
    if isinstance(form, Comparison):
        found += [difference(*pair) for pair in pairwise(form.args)]
    elif is_call(form, "min", "max"):
        found += [difference(*pair) for pair in combinations(form.args, 2)]
    elif is_call(form, "abs"):
        found.append(form.args[0])
    return tuple(dict.fromkeys(edge for edge in found if edge.symbols and kind_of(edge) != "condition"))


def exact_zeros(edge: Value, x: Value) -> list[Value] | None:
    """Where a ratio of polynomials can change sign. None for any other kind of formula."""
    if edge.is_Matrix or not edge.is_rational_function(x):
        return None
    zeros = []
    for side in edge.as_numer_denom():
        polynomial = sympy.Poly(side, x)
        if polynomial.degree() == 1:
            zeros.append(-polynomial.nth(0) / polynomial.nth(1))
        elif polynomial.degree() > 1:
            if not (polynomial.domain.is_ZZ or polynomial.domain.is_QQ) or is_hard_to_factor(side):
                return None
            zeros += polynomial.real_roots()
    return zeros


def in_order(places: list[Value]) -> list[Value]:
    def order(left: Value, right: Value) -> int:
        return sign_of_difference(*(each if each.is_Rational else rounded(each) for each in (left, right)))

    return sorted(set(places), key=cmp_to_key(order))


@lru_cache(2000)
def _between(edges: tuple[Node, ...], symbol: Symbol, base: Point, on_edges: bool) -> list[Point]:
    low, high = base.bounds(symbol)
    zeros = [zero for edge in edges for zero in _zeros(edge, symbol, base)]
    if symbol.integer:
        zeros = [sympy.floor(zero) + step for zero in zeros for step in (-1, 0, 1)]
    places = in_order([z for z in zeros if (low is None or z >= low) and (high is None or z <= high)])
    if places and not symbol.integer:
        ends = [places[0] - 2 if low is None else low, *places, places[-1] + 2 if high is None else high]
        gaps = [
            (left, right - left) for left, right in pairwise(ends) if right - left > _least_gap(left, right)
        ]
        inside = [left + share * width for left, width in gaps for share in _BETWEEN]
        places = inside + [place for place in places if on_edges and ends[0] < place < ends[-1]]
    return [Point(base.index, {symbol.name: place}) for place in places]


def _least_gap(left: Value, right: Value) -> Value:
    """Two routes to one irrational breakpoint differ by rounding, and leave no gap to sample."""
    return 0 if left.is_Rational and right.is_Rational else _SAME_PLACE


@lru_cache(2000)
def _zeros(edge: Node, symbol: Symbol, base: Point) -> list[Value]:
    if symbol.name not in {each.name for each in edge.symbols}:
        return []
    if not any(each.shape for each in edge.symbols):
        others = {sympy_symbol(each): at(each, base) for each in edge.symbols if each.name != symbol.name}
        zeros = exact_zeros(exact(edge).xreplace(others), sympy_symbol(symbol))
        if zeros is not None:
            return [zero if zero.is_Rational else rounded(zero) for zero in zeros]
    return list(_scanned_zeros(edge, symbol, base))


def _scanned_zeros(edge: Node, symbol: Symbol, base: Point) -> Iterator[Value]:
    def positive(place: Value) -> bool | None:
        with suppress(Undefined):
            found = at(edge, Point(base.index, {symbol.name: place}))
            return None if found.is_Matrix else bool(found > 0)
        return None

    low, high = base.bounds(symbol)
    start = low if low is not None else (0 if high is None else high) - _FAR
    width = (high if high is not None else max(start, 0) + _FAR) - start
    grid = [rounded(start + width * Rational(step, _SCAN)) for step in range(_SCAN + 1)]
    for (left, before), (right, after) in pairwise(zip(grid, map(positive, grid), strict=True)):
        if before != after:
            while right - left > _SAME_PLACE / 100:
                middle = (left + right) / 2
                left, right = (middle, right) if positive(middle) == before else (left, middle)
            yield left
