"""The slips in a power, in any subject."""

from collections.abc import Iterator

from quizapp.formula.nodes import (
    Negative,
    Node,
    Power,
    Product,
    Sum,
    difference,
    product_of,
)
from quizapp.grader.mistakes.finders.context import Context
from quizapp.grader.mistakes.finders.edits import (
    TWO,
    Edit,
    complemented,
    plus,
)
from quizapp.grader.working.chain import names_in


def in_powers(piece: Node, context: Context) -> Iterator[Edit]:
    if not isinstance(piece, Power):
        return
    base, exponent = piece.args
    wrong: Node
    apart: Node
    is_square, is_numeric = exponent.number == 2, not context.has_symbols(piece)
    story = "does not square {0}" if is_square else "uses {0} just once, without its power"
    yield Edit(
        "power-of-{0}-left-out",
        0.7 if exponent.number or (is_numeric and not context.is_about_chance) else 0.4,
        base,
        story,
        (base,),
    )
    story = "multiplies {0} by {1} instead of raising it to that power"
    yield Edit(
        "multiplied-by-the-exponent", 0.5 if is_numeric else 0.2, Product((exponent, base)), story, piece.args
    )
    for step, word in (-1, "low"), (1, "high"):
        weight = 0.3 if not exponent.number else 0.45 if exponent.number == 3 and step < 0 else 0.2
        story = f"has a power of {{0}} that is one too {word}"
        yield Edit(f"power-of-{{0}}-too-{word}", weight, Power(base, plus(exponent, step)), story, (base,))
    if is_numeric and names_in(exponent) and context.is_whole(base):
        yield Edit(
            "base-and-exponent-swapped",
            0.45,
            Power(exponent, base),
            "raises {1} to the power {0}",
            piece.args,
        )
    if isinstance(exponent, Product) and not is_numeric:
        story = "adds the exponents, which multiply when a power is raised to a power"
        yield Edit("exponents-added", 0.85, Power(base, Sum(exponent.factors)), story)
    if isinstance(exponent, Negative):
        yield Edit(
            "negative-reciprocal", 0.35, Negative(piece), "takes the reciprocal, but also makes it negative"
        )
        story = "makes the result negative, but a negative power is a reciprocal"
        yield Edit(
            "negative-power-as-a-sign",
            0.9 if is_numeric else 0.2,
            Negative(Power(base, exponent.inner)),
            story,
        )
    match context.opened(base):
        case Sum((one, rate)) if (
            one.number == 1 and is_numeric and not (is_square or context.is_about_chance)
        ):
            wrong = Sum((one, Product((exponent, rate))))
            story = "changes the starting amount by the same step each time, but the changes compound"
            yield Edit("not-compounded", 0.85, wrong, story)
        case Sum(terms) if not (complemented(context.opened(base)) and context.is_about_chance):
            story = "raises each term of {0} by itself, and so misses the cross terms"
            apart = Sum(tuple(Power(term, exponent) for term in terms))
            yield Edit("terms-raised-separately", 0.45 if is_numeric else 0.9, apart, story, (base,))
            if isinstance(terms[-1], Negative) and len(terms) == 2:
                apart = difference(Power(terms[0], exponent), Power(terms[1].args[0], exponent))
                yield Edit("powers-subtracted", 0.45 if is_numeric else 0.8, apart, story, (base,))
            if is_square and len(terms) == 2 and not is_numeric:
                wrong = Sum((Power(terms[0], TWO), Product(terms), Power(terms[1], TWO)))
                if isinstance(terms[0], Product):
                    front, *others = terms[0].factors
                    unsquared = Product((front, Power(product_of(others), TWO)))
                    mended = Sum((piece, Negative(Power(terms[0], TWO)), unsquared))
                    yield Edit("{0}-not-raised", 0.6, mended, "leaves {0} outside the square", (front,))
                yield Edit(
                    "cross-term-not-doubled",
                    0.7,
                    wrong,
                    "counts the cross term of the square once, not twice",
                )
        case Product((first, *rest)):
            wrong = Product((first, Power(product_of(rest), exponent)))
            yield Edit(
                "{0}-not-raised",
                0.45 if is_numeric else 0.85,
                wrong,
                "leaves {0} outside the power",
                (first,),
            )
            wrong = Product((first, exponent, Power(product_of(rest), exponent)))
            story = "multiplies {0} by the exponent instead of raising it"
            yield Edit("{0}-times-the-exponent", 0.1 if is_numeric else 0.6, wrong, story, (first,))
        case Power(inner, first):
            story = "adds the exponents, which multiply when a power is raised to a power"
            yield Edit("exponents-added", 0.85, Power(inner, Sum((first, exponent))), story)
        case _ if is_square and (context.number(base) or 0) < 0:
            yield Edit(
                "square-kept-negative",
                0.6,
                Negative(piece),
                "keeps the minus of {0} when squaring it",
                (base,),
            )
