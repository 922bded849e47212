"""The slips that a student can make in any subject, found from the shape of a piece of a formula."""

from collections.abc import Iterator
from fractions import Fraction

from quizapp.formula.nodes import (
    ONE,
    And,
    Arithmetic,
    Call,
    Cases,
    Comparison,
    Density,
    Index,
    List,
    Negative,
    Node,
    Number,
    Or,
    Power,
    Product,
    Quotient,
    Sum,
    call,
    difference,
    is_constant,
    product_of,
    sum_of,
)
from quizapp.formula.reading.lexer import literal_number
from quizapp.grader.mistakes.edits import (
    Context,
    Edit,
    Finder,
    but,
    complemented,
    factors_in,
    is_same,
    negated,
    plus,
    unsigned,
)
from quizapp.grader.working.chain import names_in

_TWO, _HALF = Number(2), Quotient(ONE, Number(2))
_MIXED_UP = {
    "sin": (("cos", 0.7), ("tan", 0.4)),
    "cos": (("sin", 0.7), ("tan", 0.3)),
    "tan": (("cot", 0.6), ("sin", 0.5), ("cos", 0.35)),
    "asin": (("acos", 0.7), ("atan", 0.4)),
    "acos": (("asin", 0.7), ("atan", 0.3)),
    "atan": (("asin", 0.4), ("acos", 0.3)),
    "log": (("log10", 0.45), ("log2", 0.2)),
    "ln": (("log10", 0.45),),
    "log2": (("ln", 0.55), ("log10", 0.4)),
    "log10": (("ln", 0.65),),
    "min": (("max", 0.7),),
    "max": (("min", 0.7),),
    "sum": (("product", 0.2),),
    "product": (("sum", 0.4),),
}
_NOT_APPLIED = {"sqrt": 0.9, "abs": 0.65, "sorted": 0.85, "exp": 0.3, "factorial": 0.3, "transpose": 0.6}
_NOT_APPLIED |= dict.fromkeys(("log", "ln", "log2", "log10", "asin", "acos", "atan"), 0.35)
_IN_WORDS = {"sqrt": "square root", "abs": "absolute value", "sorted": "sorting", "exp": "exponential"}
_IN_WORDS |= {
    "min": "minimum",
    "max": "maximum",
    "log": "ln",
    "asin": "arcsin",
    "acos": "arccos",
    "atan": "arctan",
}
_MISREMEMBERED: dict[object, list[str]] = {
    Fraction(right): wrong.split()
    for right, wrong in {
        "1.96": "1.645 2", "1.645": "1.96", "2.576": "1.96", "60": "100", "100": "10 1000", "180": "360 90",
        "360": "180", "1000": "100 10", "3600": "60",
    }.items()
}  # fmt: skip
_REVERSED = {"<": ">", "<=": ">=", ">": "<", ">=": "<=", "==": "==", "!=": "!="}
_OTHER_END = {"<": "<=", "<=": "<", ">": ">=", ">=": ">", "==": "==", "!=": "!="}


def in_sums(piece: Node, context: Context) -> Iterator[Edit]:
    if not isinstance(piece, Sum):
        return
    if (inner := complemented(piece)) and context.is_probability(inner):
        yield Edit(
            "{0}-for-its-complement",
            0.7,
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
    yield Edit("tops-and-bottoms-combined", 0.85, Quotient(tops, bottoms), story)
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
    if len(pairs) == 2:
        crossed = Sum((Product((pairs[0][0], pairs[1][1])), Product((pairs[1][0], pairs[0][1]))))
        story = "pairs {0} with {1}, and so each weight with the other case"
        yield Edit("weights-swapped", 0.5, crossed, story, (pairs[0][0], pairs[1][1]))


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
        yield Edit("not-multiplied-by-{0}", weight, rest, "does not multiply by {0}", (factor,))
        weight = 0.15 if context.is_about_chance or not is_numeric else 0.4 if index else 0.3
        yield Edit(
            "divided-by-{0}",
            weight,
            Quotient(rest, factor),
            "divides by {0} instead of multiplying",
            (factor,),
        )
        twice = Product(but(factors, index, Power(factor, _TWO)))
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
        weight = 0.45 if not context.is_about_chance else 0.25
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


def in_powers(piece: Node, context: Context) -> Iterator[Edit]:
    if not isinstance(piece, Power):
        return
    base, exponent = piece.args
    wrong: Node
    apart: Node
    is_square, is_numeric = exponent.number == 2, not context.has_symbols(piece)
    story = "does not square {0}" if is_square else "uses {0} just once, without its power"
    yield Edit("power-of-{0}-left-out", 0.7 if exponent.number else 0.4, base, story, (base,))
    story = "multiplies {0} by {1} instead of raising it to that power"
    yield Edit(
        "multiplied-by-the-exponent", 0.5 if is_numeric else 0.2, Product((exponent, base)), story, piece.args
    )
    for step, word in (-1, "low"), (1, "high"):
        weight = 0.35 if not exponent.number else 0.45 if exponent.number == 3 and step < 0 else 0.2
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
    if isinstance(exponent, Negative):
        story = "makes the result negative, but a negative power is a reciprocal"
        yield Edit(
            "negative-power-as-a-sign",
            0.65 if is_numeric else 0.2,
            Negative(Power(base, exponent.inner)),
            story,
        )
    match context.opened(base):
        case Sum((one, rate)) if one.number == 1 and is_numeric and not is_square:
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
                wrong = Sum((Power(terms[0], _TWO), Product(terms), Power(terms[1], _TWO)))
                if isinstance(terms[0], Product):
                    front, *others = terms[0].factors
                    unsquared = Product((front, Power(product_of(others), _TWO)))
                    mended = Sum((piece, Negative(Power(terms[0], _TWO)), unsquared))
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


def in_functions(piece: Node, context: Context) -> Iterator[Edit]:
    if not isinstance(piece, Call):
        return
    function, inner = piece.function, piece.arguments[0]
    name = _IN_WORDS.get(function, function)
    for other, weight in _MIXED_UP.get(function, ()):
        mistaken = _IN_WORDS.get(other, other)
        story = f"takes the {mistaken} where the {name} belongs"
        yield Edit(f"{mistaken}-for-{name}", weight, Call(other, piece.arguments), story)
    if function in _NOT_APPLIED:
        story = f"leaves out the {name}, and uses {{0}} as it is"
        yield Edit(f"{name.replace(' ', '-')}-left-out", _NOT_APPLIED[function], inner, story, (inner,))
    if function == "sqrt":
        yield Edit(
            "halved-for-square-root",
            0.25,
            Product((_HALF, inner)),
            "halves {0} in place of its root",
            (inner,),
        )
    if function in ("sqrt", "exp", "log", "ln", "log2", "log10", "sin", "cos") and isinstance(
        total := context.opened(inner), Sum
    ):
        terms = (call(function, unsigned(each)) for each in total.terms)
        apart = Sum(
            tuple(
                each if unsigned(old) is old else Negative(each)
                for each, old in zip(terms, total.terms, strict=True)
            )
        )
        story = f"takes the {name} of each term, which is not the {name} of the whole"
        yield Edit(f"{name.replace(' ', '-')}-term-by-term", 0.7 if function == "sqrt" else 0.3, apart, story)
    if function == "len":
        yield Edit("counted-too-few", 0.3, plus(piece, -1), "counts one item too few in {0}", (inner,))
    if function == "floor":
        yield Edit(
            "rounded-up",
            0.7,
            Negative(call("floor", Negative(inner))),
            "rounds {0} up instead of down",
            (inner,),
        )
    if function == "range":
        for step, word in (-1, "early"), (1, "late"):
            end = 0 if len(piece.arguments) == 1 else 1
            wrong = Call(function, but(piece.arguments, end, plus(piece.arguments[end], step)))
            yield Edit(f"stopped-{word}", 0.55, wrong, f"stops one case too {word}")


def in_choices(piece: Node, context: Context) -> Iterator[Edit]:
    match piece:
        case Cases(condition, then, otherwise):
            yield Edit(
                "the-other-case", 0.7, Cases(condition, otherwise, then), "is the working for the other case"
            )
        case Comparison(relations, operands) if context.has_symbols(piece):
            if len(relations) == 1 and relations != (turned := tuple(map(_REVERSED.__getitem__, relations))):
                story = "points the wrong way: an inequality turns when it is divided by a negative number"
                yield Edit("inequality-reversed", 0.9, Comparison(turned, operands), story)
            elif len(relations) == 2:
                yield Edit(
                    "outside-for-inside", 0.8, _outside(piece), "gives the values outside the interval"
                )
                for end in (0, 1):
                    wrong = Comparison(relations[end : end + 1], operands[end : end + 2])
                    yield Edit("a-bound-left-out", 0.6, wrong, "keeps just one of the two bounds")
            wrong = Comparison(tuple(map(_OTHER_END.__getitem__, relations)), operands)
            yield Edit("boundary-misplaced", 0.6, wrong, "puts the boundary itself on the wrong side")
        case Or(cases) | And(cases) if context.has_symbols(piece):
            for index, case in enumerate(cases):
                yield Edit("a-case-left-out", 0.65, case, "keeps just {0}", (cases[index],))
        case List((first, second)) if context.part.wording:
            yield Edit("order-swapped", 0.45, List((second, first)), "has the two values in the other order")
        case Index(items, position) if not context.is_matrix(items):
            for step, word in (-1, "early"), (1, "late"):
                yield Edit(
                    f"item-too-{word}",
                    0.4,
                    Index(items, plus(position, step)),
                    f"takes an item one place too {word}",
                )


def _outside(interval: Comparison) -> Node:
    low, middle, high = interval.operands
    first, second = interval.relations
    return Or((Comparison((first,), (middle, low)), Comparison((_REVERSED[second],), (middle, high))))


def in_signs(piece: Node, context: Context) -> Iterator[Edit]:
    """The minus of a term is among the slips in sums."""
    for index, arg in enumerate(piece.args if not isinstance(piece, Sum) else piece.args[:1]):
        if isinstance(arg, Negative) and not is_constant(arg.inner, "oo"):
            wrong = piece.with_args(but(piece.args, index, arg.inner))
            yield Edit("minus-of-{0}-lost", 0.65, wrong, "loses the minus in front of {0}", (arg.inner,))


def in_leaves(piece: Node, context: Context) -> Iterator[Edit]:
    """One name or number, in just this place."""
    if not isinstance(piece, Arithmetic | Density):
        return
    for index, arg in enumerate(piece.args):
        for other in _MISREMEMBERED.get(arg.number, ()):
            instead = literal_number(other)
            wrong = piece.with_args(but(piece.args, index, instead))
            yield Edit("wrong-constant-for-{1}", 0.45, wrong, "uses {0} where {1} belongs", (instead, arg))
        twins = [each for pair in context.twins for one, each in (pair, pair[::-1]) if is_same(one, arg)]
        for twin in twins[:2]:
            wrong = piece.with_args(but(piece.args, index, twin))
            yield Edit("{0}-for-{1}", 0.22, wrong, "uses {0} where {1} belongs", (twin, arg))


FINDERS: tuple[Finder, ...] = (
    in_sums,
    in_products,
    in_quotients,
    in_powers,
    in_functions,
    in_choices,
    in_signs,
    in_leaves,
)
