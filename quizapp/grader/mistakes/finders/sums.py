"""The slips in a sum or a difference, in any subject."""

from collections.abc import Iterator

from quizapp.formula.nodes import (
    ONE,
    Negative,
    Node,
    Number,
    Product,
    Quotient,
    Sum,
    difference,
    sum_of,
)
from quizapp.grader.mistakes.finders.context import Context
from quizapp.grader.mistakes.finders.edits import (
    Edit,
    but,
    complemented,
    is_same,
    negated,
    unsigned,
)


def in_sums(piece: Node, context: Context) -> Iterator[Edit]:
    if not isinstance(piece, Sum):
        return
    if (inner := complemented(piece)) and context.is_probability(inner):
        yield Edit(
            "{0}-for-its-complement",
            0.35 if context.has_symbols(inner) else 0.7,
            inner,
            "uses {0} where its complement, {1}, belongs",
            (inner, piece),
        )
        return
    terms = piece.terms
    has_signs = (
        context.has_symbols(piece)
        or context.asks("solve")
        or any((context.number(unsigned(each)) or 0) < 0 for each in terms)
    )
    for index, term in enumerate(terms):
        bare, rest = unsigned(term), but(terms, index)
        weight = (
            0.7
            if bare.number is not None
            else 0.25
            if all(each.number for each in rest)
            else 0.65
            if bare is not term and not context.has_symbols(piece)
            else 0.3
            if isinstance(rest[0], Negative)
            else 0.5
        )
        verb, word = ("subtract", "from") if bare is not term else ("add", "to")
        story = f"does not {verb} {{0}} {word} {{1}}"
        yield Edit(f"{{0}}-not-{verb}ed", weight, sum_of(rest), story, (bare, sum_of(rest)))
        flipped = Sum(but(terms, index, negated(term)))
        if bare is not term:
            yield Edit(
                "{0}-added",
                0.3 if bare.number else 0.75 if has_signs else 0.4,
                flipped,
                "adds {0} instead of subtracting it",
                (bare,),
            )
        elif index:
            weight = 0.1 if context.is_about_chance else 0.2 if terms[0].number == 1 else 0.45
            yield Edit("{0}-subtracted", weight, flipped, "subtracts {0} instead of adding it", (bare,))
        twice = Sum(but(terms, index, term, term))
        yield Edit(
            "{0}-counted-twice", 0.25 if bare is not term else 0.12, twice, "counts {0} twice", (bare,)
        )
        if isinstance(bare, Product) and index and len(terms) == 2 and not context.has_symbols(piece):
            first, *others = bare.factors
            left_first = Product((Sum((terms[0], first if bare is term else Negative(first))), *others))
            yield Edit(
                "worked-left-to-right",
                0.2,
                left_first,
                "works from left to right, but multiplying comes first",
            )
    match terms:
        case (first, Negative(second)):
            wrong = difference(second, first)
            story = "subtracts the wrong way round: it takes {0} from {1}"
            yield Edit(
                "subtracted-the-wrong-way-round",
                0.15 if first.number or second.number else 0.6,
                wrong,
                story,
                (first, second),
            )
        case _ if not any(isinstance(term, Negative) or term.number for term in terms):
            weight = 0.4 if all(map(context.is_probability, terms)) else 0.2
            yield Edit(
                "multiplied-instead-of-added", weight, Product(terms), "multiplies terms that must be added"
            )
    for first, second in context.twins if len(terms) > 2 else ():
        rest = tuple(term for term in terms if not (is_same(term, first) or is_same(term, second)))
        if len(rest) == len(terms) - 2:
            yield Edit(
                "{0}-and-{1}-left-out", 0.4, sum_of(rest), "adds neither {0} nor {1} here", (first, second)
            )
    yield from _fractions_added(terms, context)
    yield from _weights(terms, context)


def _fractions_added(terms: tuple[Node, ...], context: Context) -> Iterator[Edit]:
    fractions = [each for term in terms if isinstance(each := context.opened(unsigned(term)), Quotient)]
    if len(fractions) != len(terms):
        return
    tops, bottoms = (
        Sum(
            tuple(
                each.args[side] if unsigned(term) is term else Negative(each.args[side])
                for each, term in zip(fractions, terms, strict=True)
            )
        )
        for side in (0, 1)
    )
    story = "combines the tops and the bottoms separately, but fractions need a common denominator first"
    if len(terms) == 2 and not all(each.top.number == 1 for each in fractions):
        first, second = fractions
        scaled = Product(first.args), Product(second.args)
        top = Sum((scaled[0], scaled[1] if unsigned(terms[1]) is terms[1] else Negative(scaled[1])))
        wrong = Quotient(top, Product((first.bottom, second.bottom)))
        yield Edit(
            "numerators-scaled-wrongly",
            0.5,
            wrong,
            "scales each numerator by its own denominator, and not by the other",
        )
    yield Edit(
        "tops-and-bottoms-combined",
        0.85 if context.asks("fraction|sum|simplif|add") else 0.4,
        Quotient(tops, bottoms),
        story,
    )
    story = "takes a common denominator, but leaves the numerators as they were"
    yield Edit(
        "numerators-not-scaled", 0.6, Quotient(tops, Product(tuple(each.bottom for each in fractions))), story
    )
    if all(each.top.number == 1 for each in fractions):
        story = "takes the reciprocal of the sum, which is not the sum of the reciprocals"
        yield Edit("reciprocal-of-the-sum", 0.5, Quotient(ONE, bottoms), story)


def _weights(terms: tuple[Node, ...], context: Context) -> Iterator[Edit]:
    """For a sum of weights times values."""
    pairs = [each.factors for term in terms if isinstance(each := context.opened(term), Product)]
    if len(pairs) != len(terms) or any(len(pair) != 2 for pair in pairs):
        return
    for side in (0, 1):
        weights, values = (tuple(pair[each] for pair in pairs) for each in (side, 1 - side))
        if abs(sum(context.number(weight) or 0 for weight in weights) - 1) < 1e-9:
            story = "takes the plain average, as if the cases had equal weight"
            yield Edit("weights-ignored", 0.7, Quotient(Sum(values), Number(len(terms))), story)
            yield Edit("added-without-weights", 0.5, Sum(values), "adds the cases without their weights")
    is_weighted = context.is_about_chance or context.asks("mean|average")
    if len(pairs) == 2 and is_weighted and context.are_alike(pairs[0][1], pairs[1][1]):
        crossed = Sum((Product((pairs[0][0], pairs[1][1])), Product((pairs[1][0], pairs[0][1]))))
        story = "multiplies {0} by {1}, so that each weight goes with the wrong value"
        yield Edit("weights-swapped", 0.5, crossed, story, (pairs[0][0], pairs[1][1]))
