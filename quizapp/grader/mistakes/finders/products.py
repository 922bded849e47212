"""The slips in a product or a quotient, in any subject."""

from collections.abc import Iterator

from quizapp.formula.nodes import (
    Name,
    Negative,
    Node,
    Number,
    Power,
    Product,
    Quotient,
    Sum,
    difference,
    is_constant,
    product_of,
)
from quizapp.grader.mistakes.finders.context import Context
from quizapp.grader.mistakes.finders.edits import (
    TWO,
    Edit,
    but,
    complemented,
    factors_in,
    is_same,
    negated,
    unsigned,
)
from quizapp.grader.working.chain import names_in


def in_products(piece: Node, context: Context) -> Iterator[Edit]:
    wrong: Node
    if isinstance(piece, Negative) and isinstance(inner := context.opened(piece.inner), Sum):
        wrong = Sum((negated(inner.terms[0]), *inner.terms[1:]))
        yield Edit(
            "minus-on-first-term-only",
            0.75,
            wrong,
            "applies the minus to just the first term of {0}",
            (inner,),
        )
    if isinstance(piece, Negative) and isinstance(piece.inner, Product):
        *front, last = piece.inner.factors
        if isinstance(last, Sum) and context.has_symbols(last):
            wrong = Product((*front, Sum((negated(last.terms[0]), *last.terms[1:]))))
            story = "applies the minus to just the first term of {0}"
            yield Edit("minus-on-first-term-only", 0.85, wrong, story, (last,))
    if not isinstance(piece, Product):
        return
    factors, is_numeric = piece.factors, not context.has_symbols(piece)
    for index, factor in enumerate(factors):
        rest = product_of(but(factors, index))
        weight = (
            0.65
            if not names_in(factor)
            else 0.45
            if is_numeric
            else 0.55
            if not context.has_symbols(factor)
            else 0.25
        )
        yield Edit("not-multiplied-by-{0}", weight, rest, "does not multiply {1} by {0}", (factor, rest))
        weight = 0.15 if context.is_about_chance or not is_numeric or factors[2:] else 0.35 if index else 0.25
        yield Edit(
            "divided-by-{0}",
            weight,
            Quotient(rest, factor),
            "divides by {0} instead of multiplying",
            (factor,),
        )
        twice = Product(but(factors, index, Power(factor, TWO)))
        yield Edit("{0}-counted-twice", 0.12, twice, "multiplies by {0} twice", (factor,))
        if isinstance(factor, Sum) and not (complemented(factor) and context.is_about_chance):
            wrong = Sum((Product((rest, factor.terms[0])), *factor.terms[1:]))
            story = "multiplies just the first term of {0} by {1}"
            yield Edit(
                "bracket-half-multiplied",
                0.65 if context.has_symbols(factor) else 0.25,
                wrong,
                story,
                (factor, rest),
            )
    if is_numeric:
        weight = 0.6 if len(factors) == 2 and all(map(context.is_probability, factors)) else 0.3
        yield Edit(
            "added-instead-of-multiplied", weight, Sum(factors), "adds factors that must be multiplied"
        )
    match factors:
        case (Sum((a, b)), Sum((c, d))) if not is_numeric:
            story = "multiplies first by first and last by last, and misses the two cross terms"
            yield Edit("cross-terms-missed", 0.85, Sum((Product((a, c)), Product((b, d)))), story)
        case (Power(base, first), Power(other, second)) if is_same(base, other):
            story = "multiplies the exponents, which add when powers are multiplied"
            yield Edit("exponents-multiplied", 0.85, Power(base, Product((first, second))), story)


def in_quotients(piece: Node, context: Context) -> Iterator[Edit]:
    if not isinstance(piece, Quotient):
        return
    top, bottom = piece.args
    wrong: Node
    if bottom.number == 180 and any(is_constant(each, "pi") for each in factors_in(top)):
        degrees = product_of([each for each in factors_in(top) if not is_constant(each, "pi")])
        yield Edit(
            "degrees-taken-as-radians",
            0.8,
            degrees,
            "has the calculator in radians, but the angle is in degrees",
        )
        return
    if bottom.number in (60, 1000, 3600, 10**6) and isinstance(top, Name):
        yield Edit("{0}-not-converted", 1, top, "leaves {0} in the units that it was given in", (top,))
    match context.opened(bottom):
        case Sum((one, change)) if one.number == 1 and not (
            context.is_about_chance or context.has_symbols(piece)
        ):
            story = "undoes the change by the same share of the new amount, but it was a share of the old one"
            yield Edit(
                "change-undone-on-new-amount", 0.95, Product((top, Sum((one, negated(change))))), story
            )
    if not names_in(piece):
        if top.number != 1 or bottom.number != 2:
            yield Edit("constant-upside-down", 0.35, Quotient(bottom, top), "has {0} upside down", (piece,))
        return
    yield Edit(
        "not-divided-by-{0}", 0.7 if top.number != 1 else 0.05, top, "does not divide by {0}", (bottom,)
    )
    if top.number == 1:
        yield Edit("reciprocal-not-taken", 0.8, bottom, "uses {0} where its reciprocal belongs", (bottom,))
    else:
        story = "is upside down: it divides {1} by {0}"
        yield Edit(
            "upside-down",
            0.55 if names_in(bottom) and not context.is_probability(piece) else 0.15,
            Quotient(bottom, top),
            story,
            (top, bottom),
        )
        weight = 0.25 if context.is_about_chance or not names_in(bottom) else 0.5
        story = "multiplies by {0} instead of dividing"
        yield Edit("multiplied-by-{0}", weight, Product((top, bottom)), story, (bottom,))
        story = "subtracts {0} instead of dividing by it"
        yield Edit("{0}-subtracted", 0.2, difference(top, bottom), story, (bottom,))
    if isinstance(top, Product) and len(top.factors) == 2 and names_in(bottom):
        for index in 0, 1:
            kept, moved = top.factors[index], top.factors[1 - index]
            if context.are_alike(moved, bottom):
                wrong = Quotient(Product((kept, bottom)), moved)
                yield Edit(
                    "ratio-upside-down",
                    0.75,
                    wrong,
                    "has the ratio of {0} to {1} upside down",
                    (moved, bottom),
                )
    if isinstance(top, Sum):
        for index in (0, len(top.terms) - 1):
            wrong = Sum(but(top.terms, index, Quotient(top.terms[index], bottom)))
            story = "divides just {0}, and not the whole numerator"
            yield Edit("only-{0}-divided", 0.35, wrong, story, (unsigned(top.terms[index]),))
    for change in (each for factor in factors_in(top) if isinstance(each := context.opened(factor), Sum)):
        terms = list(map(unsigned, change.terms))
        if len(terms) == 2 and is_same(terms[1], bottom):  # a relative change
            yield Edit(
                "divided-by-{0}", 0.9, Quotient(top, terms[0]), "divides by {0}, and not by {1}", tuple(terms)
            )
    if isinstance(total := context.opened(bottom), Sum):
        yield from _shares(context.opened(top), total, bottom)
    if isinstance(bottom, Product):
        *first, last = bottom.factors
        wrong = Product((Quotient(top, product_of(first)), last))
        yield Edit("multiplied-by-{0}", 0.3, wrong, "multiplies by {0}, which belongs below the bar", (last,))


def _shares(top: Node, total: Sum, bottom: Node) -> Iterator[Edit]:
    if isinstance(top, Sum) and len(top.terms) == len(total.terms):
        values = [
            product_of(rest)
            for term, weight in zip(top.terms, total.terms, strict=True)
            if 0
            < len(rest := [each for each in factors_in(term) if not is_same(each, weight)])
            < len(factors_in(term))
        ]
        if len(values) == len(top.terms):
            story = "takes the plain average, as if the cases had equal weight"
            yield Edit("weights-ignored", 0.9, Quotient(Sum(tuple(values)), Number(len(values))), story)
    count = Number(len(total.terms))
    yield Edit(
        "divided-by-the-count", 0.2, Quotient(top, count), "divides by {0}, and not by {1}", (count, bottom)
    )
