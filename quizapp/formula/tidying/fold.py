"""Builds forms the way a person would write them: plain arithmetic worked out, and no `1·` or `+ 0`."""

from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache

from quizapp.errors import QuizError
from quizapp.formula.equality.compare import check_defined, equal
from quizapp.formula.nodes import (
    CACHE_SIZE,
    ONE,
    ZERO,
    And,
    Cases,
    Comparison,
    Constant,
    Density,
    Digits,
    List,
    Matrix,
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
    call,
    has_matrix,
    is_call,
    kind_of,
    product_of,
    sum_of,
)
from quizapp.formula.tidying.decimals import as_decimal
from quizapp.formula.value.evaluate import exact, is_true, rational
from quizapp.formula.vocabulary import UNEVALUATED

Tidy = Callable[[Node], Node]


@lru_cache(CACHE_SIZE)
def fold(form: Node) -> Node:
    """Tidies the top of a form whose arguments are tidy already."""
    match form:
        case Comparison():
            return _compare(form)
        case And() | Or() | Not():
            return form if form.symbols else Truth(is_true(form))
        case List() | Matrix() | Cases() | Negative(Constant()):
            return form
        case Negative(Digits(text)) if form.inner.number:
            return Digits(f"-{text}".removeprefix("--"))
    if isinstance(form, Density) or is_call(form, *UNEVALUATED):
        return check_defined(form)
    if all(arg.number is not None or _is_plain_matrix(arg) for arg in form.args):
        return _worked_out(form) or form
    match form:
        case Sum():
            return _sum(form)
        case Negative(Negative(inner)):
            return inner
        case Product():
            return _product(form)
        case Quotient():
            return _quotient(form)
        case Power():
            return _power(form)
    return form


def untouched(form: Node) -> Node:
    """In place of `fold`, where no arithmetic is to be worked out."""
    return form


def substitute(form: Node, name: str, replacement: Node, tidy: Tidy = fold) -> Node:
    """Puts `replacement` where the symbol `name` stands."""
    if all(symbol.name != name for symbol in form.symbols):
        return form
    form = form.meaning
    if isinstance(form, Symbol):
        return replacement
    if isinstance(form, Cases):
        condition = substitute(form.condition, name, replacement)
        if not condition.symbols:
            return substitute(form.then if is_true(condition) else form.otherwise, name, replacement, tidy)
    return tidy(form.map(lambda arg: substitute(arg, name, replacement, tidy)))


def refolded(form: Node) -> Node:
    """Works out the plain arithmetic throughout a form."""
    return fold(form.map(refolded)) if form.args and not isinstance(form, Shown) else form


def _is_plain_matrix(form: Node) -> bool:
    return isinstance(form, Matrix) and all(
        entry.number is not None for row in form.args for entry in row.args
    )


def _worked_out(plain: Node) -> Node | None:
    value = exact(plain)
    entries = value.flat() if value.is_Matrix else [value]
    if not all(entry.is_Rational for entry in entries):
        return None
    style = as_decimal if any(isinstance(piece, Digits) for piece in plain.walk()) else Number
    forms = [style(Fraction(entry.p, entry.q)) for entry in entries]
    if not value.is_Matrix:
        return forms[0]
    return Matrix(tuple(List(tuple(forms[row * value.cols :][: value.cols])) for row in range(value.rows)))


def _compare(plain: Comparison) -> Node:
    if all(kind_of(arg) == "number" for arg in plain.args):
        return plain if plain.symbols else Truth(is_true(plain))
    if set(plain.relations) - {"==", "!="}:
        raise QuizError("words, lists and conditions can be compared with `==` and `!=` only")
    pairs = zip(plain.args, plain.relations, plain.args[1:], strict=False)
    return Truth(all(equal(left, right) == (relation == "==") for left, relation, right in pairs))


def _sum(plain: Sum) -> Node:
    terms = [term for arg in plain.terms for term in (arg.terms if isinstance(arg, Sum) else (arg,))]
    numbers = [term for term in terms if term.number is not None]
    total = fold(Sum(tuple(numbers))) if len(numbers) > 1 else sum_of(numbers)
    first = terms.index(numbers[0]) if numbers else 0
    rest = [term for term in terms if term.number is None]
    return sum_of(rest[:first] + ([total] if total.number else []) + rest[first:])


def _coefficient(*forms: Node) -> tuple[Node, list[Node]]:
    """The number in front of a product, with its sign, and the other factors."""
    numbers: list[Node] = []
    rest: list[Node] = []
    for form in forms:
        if isinstance(form, Negative):
            numbers.append(Number(-1))
            form = form.inner
        for factor in form.factors if isinstance(form, Product) else (form,):
            (rest if factor.number is None else numbers).append(factor)
    return fold(Product(tuple(numbers))) if len(numbers) > 1 else product_of(numbers), rest


def _times(coefficient: Node, factors: list[Node]) -> Node:
    if coefficient.number is not None and coefficient.number < 0 and factors:
        return Negative(_times(fold(Negative(coefficient)), factors))
    return product_of(factors if coefficient.number == 1 else [coefficient, *factors])


def _product(plain: Product) -> Node:
    coefficient, rest = _coefficient(*plain.factors)
    if coefficient.number == 0 and not has_matrix(check_defined(plain)):
        return ZERO
    match rest:
        case [Quotient(top, bottom)] if coefficient.number != 1:  # 2 beside π/3 would read as a sum
            return fold(Quotient(fold(Product((coefficient, top))), bottom))
    return _times(coefficient, rest)


def _quotient(plain: Quotient) -> Node:
    (top, above), (bottom, below) = map(_coefficient, plain.args)
    if bottom.number == 0 or top.number == 0:
        check_defined(plain)
        return ZERO
    ratio = Fraction(rational(Quotient(top, bottom)) or 0)
    if isinstance(top, Digits) or isinstance(bottom, Digits):
        top, bottom = (fold(call("abs", each)) for each in (top, bottom))
    else:
        top, bottom = Number(abs(ratio.numerator)), Number(ratio.denominator)
    result = _times(top, above)
    if below or bottom.number != 1:
        result = Quotient(result, _times(bottom, below))
    return Negative(result) if ratio < 0 else result


def _power(plain: Power) -> Node:
    if plain.exponent.number == 1:
        return plain.base
    if plain.exponent.number == 0 or plain.base.number == 1:
        check_defined(plain)
        return ONE
    return plain
