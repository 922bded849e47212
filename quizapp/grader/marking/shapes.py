"""How a formula is written, apart from the order of its terms and factors and the place of its signs."""

from fractions import Fraction
from typing import NamedTuple

from quizapp.formula.nodes import (
    Call,
    Comparison,
    Constant,
    Density,
    Digits,
    E,
    Name,
    Negative,
    Node,
    Number,
    Power,
    Product,
    Quotient,
    Shown,
    Sum,
    Symbol,
)


class Shape(NamedTuple):
    label: str
    parts: tuple["Shape", ...] = ()

    @property
    def size(self) -> int:
        """How many numbers, names and functions it has."""
        return (self.label not in ("sum", "term", "-term", "over")) + sum(part.size for part in self.parts)


class Term(NamedTuple):
    is_negative: bool
    above: list[Node]  # its factors
    below: list[Node]


def terms_of(form: Node) -> list[Node]:
    if isinstance(form, Shown):
        return terms_of(form.appearance)
    return [term for each in form.terms for term in terms_of(each)] if isinstance(form, Sum) else [form]


def factors_of(form: Node) -> Term:
    match form:
        case Shown(appearance):
            return factors_of(appearance)
        case Number(value):
            top, bottom = abs(value.numerator), value.denominator
            return Term(value < 0, [Number(top)] if top != 1 else [], [Number(bottom)] if bottom != 1 else [])
        case Digits(text) if text.startswith("-"):
            return Term(True, [Digits(text[1:])], [])
        case Negative(inner):
            term = factors_of(inner)
            return term._replace(is_negative=not term.is_negative)
        case Quotient(over, under):
            first, second = factors_of(over), factors_of(under)
            if first.below or second.below:  # a fraction of fractions is not yet one fraction
                return Term(False, [over], [under])
            return Term(first.is_negative != second.is_negative, first.above, second.above)
        case Product(factors):
            terms = list(map(factors_of, factors))
            above = [each for term in terms for each in term.above]
            below = [each for term in terms for each in term.below]
            return Term(sum(term.is_negative for term in terms) % 2 == 1, above, below)
    return Term(False, [form], [])


def shape_of(form: Node) -> Shape:
    if len(terms := terms_of(form)) > 1:
        return Shape("sum", _in_order(terms))
    is_negative, above, below = factors_of(form)
    if is_negative or below or len(above) != 1:
        divisor = (Shape("over", _in_order(below)),) if below else ()
        return Shape("-term" if is_negative else "term", (_in_order(above) or (Shape("1"),)) + divisor)
    match piece := above[0]:
        case Sum():
            return shape_of(piece)
        case Number() | Digits():
            return Shape(str(Fraction(piece.number or 0)))
        case Name(name) | Symbol(name) | Constant(name):
            return Shape(name)
        case Call("exp", (exponent,)):
            return shape_of(Power(E, exponent))
        case Call(label) | Density(label):
            label = {"ln": "log"}.get(label, label)
        case Comparison(relations):
            label = " ".join(relations)
        case _:
            label = type(piece).__name__
    return Shape(label, tuple(map(shape_of, piece.args)))


def _in_order(forms: list[Node]) -> tuple[Shape, ...]:
    return tuple(sorted(map(shape_of, forms)))
