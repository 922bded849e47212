"""From a SymPy value back to a form, arranged as a textbook would: 12μ²(1 − μ), not −12μ²(μ − 1)."""

from fractions import Fraction
from functools import lru_cache

import sympy

from quizapp.errors import QuizError
from quizapp.formula.equality.compare import check_defined
from quizapp.formula.nodes import (
    CACHE_SIZE,
    ONE,
    PI,
    And,
    Call,
    Cases,
    Comparison,
    Density,
    Digits,
    E,
    List,
    Matrix,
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
    call,
    kind_of,
)
from quizapp.formula.tidying.fold import fold
from quizapp.formula.value.arithmetic import Value, sign
from quizapp.formula.value.evaluate import POINTS, at, exact
from quizapp.formula.vocabulary import ELEMENTARY

_FUNCTIONS = {name: name for name in ELEMENTARY} | {
    "gamma": "Gamma",
    "binomial": "binomial",
    "Abs": "abs",
    "Min": "min",
    "Max": "max",
}
_MAX_DEGREE_TO_FACTOR = 40


@lru_cache(CACHE_SIZE)
def worked_out(form: Node) -> Node:
    """What `value(f)` shows."""
    form = check_defined(form.meaning)
    if kind_of(form) == "list":
        return form.map(worked_out)
    return form if kind_of(form) == "word" else to_form(exact(form), form.symbols, form)


@lru_cache(5000)
def tidied(result: Node, source: Node) -> Node:
    """A result of calculus. A polynomial on a bounded domain, such as a density, is shown factored."""
    value, symbols = exact(result), result.symbols
    bounded = all(symbol.above and symbol.below for symbol in symbols)
    if bounded and symbols and not value.is_Matrix and _has_sum_to_factor(value):
        short = value.is_polynomial() and max(sympy.poly(value).degree_list()) <= _MAX_DEGREE_TO_FACTOR
        value = sympy.factor(value) if short else value
    return to_form(value, symbols, source)


def rearranged(function: str, form: Node) -> Node:
    """What `expanded(f)` and `factored(f)` show."""
    if kind_of(form) != "number":
        raise QuizError(f"`{function}` takes a formula")
    rearrange = sympy.expand if function == "expanded" else sympy.factor
    return to_form(rearrange(exact(check_defined(form))), form.symbols, form)


def _has_sum_to_factor(value: Value) -> bool:
    bases = (factor.as_base_exp()[0] for factor in sympy.Mul.make_args(value))
    return any(base.is_Add and any(term.has(sympy.Pow) for term in base.args) for base in bases)


def to_form(value: Value, symbols: frozenset[Symbol], source: Node = ONE) -> Node:
    """It writes `exp` or a power of e, and `ln` or `log`, as `source` does."""
    spellings = {piece.function for piece in source.walk() if isinstance(piece, Call)}
    spellings |= {piece.distribution for piece in source.walk() if isinstance(piece, Density)}
    return _Reader({symbol.name: symbol for symbol in symbols}, spellings).form(value)


class _Reader:
    def __init__(self, symbols: dict[str, Symbol], spellings: set[str]) -> None:
        self.symbols, self.spellings = symbols, spellings

    def form(self, value: Value) -> Node:
        if value.is_Matrix:
            return Matrix(tuple(List(tuple(map(self.form, row))) for row in value.tolist()))
        if value in (sympy.true, sympy.false):
            return Truth(bool(value))
        if value.is_Rational:
            return Number(Fraction(value.p, value.q))
        if value.is_Float:
            return Shown(Digits(str(value.evalf(6))), Digits(str(value)))
        if value.is_Symbol:
            return self.symbols[value.name]
        if value in (sympy.pi, sympy.E):
            return PI if value == sympy.pi else E
        if value.is_Add:
            terms = value.as_ordered_terms()
            first = next((term for term in terms if not term.could_extract_minus_sign()), terms[0])
            return fold(Sum(tuple(map(self.form, [first, *(term for term in terms if term is not first)]))))
        if value.is_Mul or value.is_Pow:
            return self.product(value)
        if value.is_Piecewise:
            return self.cases(value.args)
        args = tuple(map(self.form, value.args))
        name = type(value).__name__
        if value.is_Relational:
            return Comparison((value.rel_op,), args)
        if name in ("And", "Or", "Not"):
            return Not(*args) if name == "Not" else And(args) if name == "And" else Or(args)
        if name == "log" and "ln" in self.spellings:
            return call("ln", *args)
        if name == "exp" and not self.spellings & {"exp", "Normal"}:
            return Power(E, *args)
        if name in _FUNCTIONS:
            return call(_FUNCTIONS[name], *args)
        raise QuizError(
            f"the result needs the function `{name}`, which formulas do not have; write it another way"
        )

    def cases(self, cases: tuple[Value, ...]) -> Node:
        (value, condition), *rest = cases
        if condition == sympy.true:
            return self.form(value)
        if not rest:
            raise QuizError("the result exists only for some values of its symbols; narrow their domains")
        return Cases(self.form(condition), self.form(value), self.cases(tuple(rest)))

    def product(self, value: Value) -> Node:
        coefficient, powers = self.right_way_round(value)
        above: list[Node] = []
        below: list[Node] = []
        for base, exponent in powers:
            side = above
            if exponent.is_Rational and exponent < 0:
                side, exponent = below, -exponent
            inner = self.form(base)
            side.append(
                call("sqrt", inner) if exponent == sympy.S.Half else fold(Power(inner, self.form(exponent)))
            )
        top = fold(Product((Number(coefficient.p), *above)))
        return fold(Quotient(top, fold(Product((ONE, Number(coefficient.q), *below)))))

    def right_way_round(self, product: Value) -> tuple[Value, list[tuple[Value, Value]]]:
        """Its coefficient and powers, with positive brackets and no leading minus that can be avoided."""
        coefficient, rest = product.as_coeff_Mul(rational=True)
        powers: list[tuple[Value, Value]] = []
        either_way = None
        for factor in sorted(rest.as_ordered_factors(), key=_place_in_product):
            base, exponent = factor.args if factor.is_Pow else (factor, sympy.S.One)
            if base.is_Add and exponent.is_Integer and base.is_polynomial():
                bracket = self.form(base)
                negative = [sign(at(bracket, point)) < 0 for point in POINTS[::2]]
                if all(negative):
                    base, coefficient = -base, -coefficient if exponent % 2 else coefficient
                elif (
                    any(negative)
                    and exponent == 1
                    and any(each.could_extract_minus_sign() for each in base.args)
                ):
                    either_way = len(powers)
            powers.append((base, exponent))
        if coefficient < 0 and either_way is not None:
            coefficient, powers[either_way] = -coefficient, (-powers[either_way][0], sympy.S.One)
        return coefficient, powers


def _place_in_product(factor: Value) -> int:
    base = factor.args[0] if factor.is_Pow else factor
    return 0 if factor.is_number else 1 if base.is_Symbol else 2 if base.is_Add else 3
