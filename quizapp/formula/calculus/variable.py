"""The variable of an integral or a sum."""

from quizapp.errors import QuizError
from quizapp.formula.equality.edges import holds_symbol
from quizapp.formula.nodes import Node, Symbol, has_matrix, kind_of
from quizapp.formula.tidying.fold import substitute, untouched
from quizapp.formula.tidying.textbook import worked_out
from quizapp.formula.value.evaluate import exact

# It stands in for the author's symbol. It has no bounds, since an integral may reach past that one's domain.
X = Symbol("the real variable")


def has_x(form: Node) -> bool:
    return holds_symbol(form, X)


def in_x(form: Node, symbol: Symbol) -> Node:
    return substitute(scalar(form), symbol.name, X, untouched)


def scalar(form: Node) -> Node:
    if kind_of(form) != "number" or (has_matrix(form) and exact(form).is_Matrix):
        raise QuizError("calculus works on formulas for numbers, not on matrices, lists or conditions")
    return worked_out(form) if has_matrix(form) else form


def other_symbols(*forms: Node) -> frozenset[Symbol]:
    return frozenset(symbol for form in forms for symbol in form.symbols if symbol.name != X.name)
