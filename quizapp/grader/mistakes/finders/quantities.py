"""Slips in a whole quantity: a given that is misread, and a step or an answer that is something else."""

import re
from collections.abc import Iterator
from itertools import combinations

from quizapp.formula.nodes import (
    ONE,
    ZERO,
    Arithmetic,
    Call,
    List,
    Loop,
    Name,
    Negative,
    Node,
    Number,
    Power,
    Product,
    Quotient,
    Sum,
    call,
    difference,
)
from quizapp.grader.mistakes.finders.context import Context
from quizapp.grader.mistakes.finders.edits import HALF, TWO, Edit, complemented, factors_in, is_same, plus
from quizapp.grader.working.chain import ANSWER

_VARIANCE, _DEVIATION = r"variance|^var\b|^v\d? \|", r"deviation|^(sd|sigma|std)|standard error"

Misreading = tuple[
    dict[str, Node], Edit
]  # the values that names get instead; the edit's own `wrong` is unused


def in_result(piece: Node, context: Context, name: str) -> Iterator[Edit]:
    """`piece` is the whole formula of the quantity `name`."""
    is_answer = name == ANSWER

    def is_a(pattern: str) -> bool:
        return context.asks(pattern) if is_answer else context.says(Name(name), pattern)

    if isinstance(piece, Negative):
        yield Edit("minus-lost", 0.75, piece.inner, "loses the minus in front")
    if isinstance(context.value(piece), List) and isinstance(piece, List):
        yield Edit(
            "signs-reversed",
            0.1 if context.is_about_chance else 0.6,
            piece.map(Negative),
            "has every sign reversed",
        )
    if not context.is_formula(piece):
        return
    if is_answer:
        yield from _earlier_results(piece, context)
    if context.is_probability(piece) and not complemented(piece):
        story = "is the chance of the opposite event"
        yield Edit("the-opposite-event", 0.55 if is_answer else 0.3, difference(ONE, piece), story)
        odds = Quotient(piece, difference(ONE, piece))
        yield Edit("odds-given", 0.2, odds, "gives the odds, which compare an event with its opposite")
    elif is_answer:
        yield Edit(
            "sign-reversed",
            0.1 if context.is_about_chance else 0.45 if (context.number(piece) or 0) < 0 else 0.25,
            Negative(piece),
            "has the wrong sign",
        )
    if is_a("odds|bayes factor"):
        share = Quotient(piece, Sum((ONE, piece)))
        yield Edit(
            "probability-for-odds",
            0.55,
            share,
            "gives a probability, but odds compare one case with the other",
        )
    for total, pattern in (100, "percent"), (180, "angle"), (360, "angle"), (90, "angle"):
        if is_a(pattern) and 1 < (context.number(piece) or 0) < total:
            rest = difference(Number(total), piece)
            yield Edit(
                f"rest-of-{total}", 0.55 if total == 180 else 0.3, rest, f"gives what is left of {total}"
            )
    if is_a(_DEVIATION):
        yield Edit(
            "variance-given",
            0.7 if is_answer else 0.3,
            Power(piece, TWO),
            "gives the variance, which is the square of what is asked",
        )
    elif is_a("variance"):
        yield Edit(
            "root-of-variance",
            0.6,
            call("sqrt", piece),
            "gives the standard deviation, the root of the variance",
        )
        yield Edit(
            "precision-given",
            0.25,
            Quotient(ONE, piece),
            "gives the precision, which is one over the variance",
        )
    yield Edit("reciprocal-given", 0.1, Quotient(ONE, piece), "is the reciprocal of what is needed")
    yield Edit("doubled", 0.14, Product((TWO, piece)), "counts everything twice")
    yield Edit("halved", 0.14, Quotient(piece, TWO), "halves a result that is not to be halved")
    if context.is_whole(piece):
        for step, word in (-1, "few"), (1, "many"):
            yield Edit(
                f"count-too-{'low' if step < 0 else 'high'}",
                0.15,
                plus(piece, step),
                f"counts one too {word}",
            )


def _earlier_results(answer: Node, context: Context) -> Iterator[Edit]:
    chain = context.chain
    for inner in [each for each in answer.walk() if each.args and each is not answer and context.value(each)][
        :12
    ]:
        if isinstance(inner, Arithmetic | Call) and context.is_formula(inner):
            yield Edit(
                "stopped-at-{0}", 0.22, inner, "stops at {0}, which is only a step on the way", (inner,)
            )
    givens = [Name(each) for each in chain.givens if context.number(Name(each)) is not None]
    if 2 <= len(givens) <= 3 and not context.has_symbols(answer):
        yield Edit("numbers-added", 0.25, Sum(tuple(givens)), "just adds the numbers in the question")
        yield Edit(
            "numbers-multiplied", 0.2, Product(tuple(givens)), "just multiplies the numbers in the question"
        )
        for pair in combinations(givens, 2):
            gap = call("abs", difference(*pair))
            yield Edit(
                "difference-of-{0}-and-{1}", 0.2, gap, "just takes the difference of {0} and {1}", pair
            )
    for other in context.unneeded if not context.has_symbols(answer) else ():
        weight = 0.2 if context.is_probability(answer) else 0.6
        yield Edit(
            "{0}-added", weight, Sum((answer, other)), "adds {0}, which makes no difference here", (other,)
        )
    if context.asks("mean|average") and (size := context.number(answer)) is not None:
        around = [
            pair
            for pair in combinations(givens, 2)
            if ((context.number(pair[0]) or 0) - size) * ((context.number(pair[1]) or 0) - size) < 0
        ]
        around.sort(key=lambda pair: (pair not in context.twins, not context.are_alike(*pair)))
        for pair in around[:1]:
            story = "takes the plain average of {0} and {1}, which do not have equal weight"
            yield Edit("plain-average", 0.85, Quotient(Sum(pair), TWO), story, pair)
            for each in pair:
                yield Edit("only-{0}", 0.55, each, "gives all the weight to {0}", (each,))
    for given in givens:
        if any(is_same(given, each) for each in factors_in(context.opened(answer))) and context.is_whole(
            given
        ):
            story = "gives the change from {0}, and not the new amount"
            yield Edit("change-from-{0}", 0.3, difference(answer, given), story, (given,))
    for name in (*chain.formulas, *chain.givens):
        if name == ANSWER or not context.is_formula(Name(name)):
            continue
        if name in chain.givens:
            weight = 0.35 if context.is_probability(Name(name)) and context.is_probability(answer) else 0.1
            yield Edit("{0}-as-the-answer", weight, Name(name), "just repeats {0}", (Name(name),))
            if context.is_probability(Name(name)):
                wrong = difference(ONE, Name(name))
                yield Edit(
                    "complement-of-{0}", weight * 0.8, wrong, "is just the complement of {0}", (Name(name),)
                )
                wrong = Product((Name(name), answer))
                yield Edit("multiplied-by-{0}", 0.2, wrong, "multiplies by {0} once too often", (Name(name),))
        else:
            weight = (0.6 if name in chain.steps else 0.35) * 0.7 ** (chain.distance[name] - 1)
            yield Edit(
                "stopped-at-{0}",
                weight,
                Name(name),
                "stops at {0}, which is only a step on the way",
                (Name(name),),
            )


def in_givens(context: Context, partners: set[tuple[str, str]]) -> Iterator[Misreading]:
    """`partners` are pairs of names that play the same role in two like pieces of the working."""
    chain = context.chain
    givens = [name for name in chain.givens if context.is_formula(Name(name))]
    for name in givens:
        for edit in _misread(Name(name), context):
            yield {name: edit.wrong}, edit._replace(about=(Name(name),))
    for name in (*chain.givens, *chain.formulas):
        if (
            name != ANSWER
            and isinstance(items := context.value(Name(name)), List)
            and all(each.number is not None for each in items.items)
        ):
            for edit in _misread_list(Name(name)):
                yield {name: edit.wrong}, edit._replace(about=(Name(name),))
    names = [name for name in (*givens, *chain.formulas) if name != ANSWER and context.is_formula(Name(name))]
    for first, second in combinations(names[:20], 2):
        pair = Name(first), Name(second)
        is_twin = any(is_same(one, pair[0]) and is_same(other, pair[1]) for one, other in context.twins)
        are_partners, alike = (
            not partners.isdisjoint([(first, second), (second, first)]),
            context.are_alike(*pair),
        )
        are_counts = are_partners and context.has_prior and all(map(context.is_whole, pair))
        if not (alike or are_counts or (first in givens and second in givens)):
            continue
        is_known_swap = are_counts or (are_partners and alike and context.is_about_chance)
        weight = 0.6 if is_known_swap else 0.35 if is_twin else 0.2 if alike else 0.08
        yield (
            {first: pair[1], second: pair[0]},
            Edit("{0}-and-{1}-swapped", weight, ONE, "swaps {0} with {1}", pair),
        )
        for used, meant in pair, pair[::-1]:
            edit = Edit("{0}-for-{1}", weight / 2, ONE, "uses {0} in place of {1}", (used, meant))
            yield {meant.name: used}, edit
            if is_twin and context.is_whole(meant):
                edit = Edit(
                    "total-for-{0}",
                    0.25,
                    ONE,
                    "uses the total of {0} and {1} in place of the first",
                    (meant, used),
                )
                yield {meant.name: Sum(pair)}, edit
        if not alike:
            continue
        share = 1 if is_twin or are_partners else 0.6
        for name, weight, values, story in (
            (
                "both-taken-as-0",
                0.65 if context.has_prior else 0.2,
                (ZERO, ZERO),
                "ignores both {0} and {1}",
            ),
            (
                "both-taken-as-1",
                0.35 if context.has_prior else 0.1,
                (ONE, ONE),
                "takes both {0} and {1} to be 1",
            ),
            (
                "both-too-low",
                0.4 if context.has_prior else 0.15,
                [plus(each, -1) for each in pair],
                "takes 1 from both {0} and {1}",
            ),
            (
                "both-too-high",
                0.25 if context.has_prior else 0.1,
                [plus(each, 1) for each in pair],
                "adds 1 to both {0} and {1}",
            ),
        ):
            if all(map(context.is_whole, pair)):
                yield (
                    dict(zip((first, second), values, strict=True)),
                    Edit(f"{{0}}-and-{{1}}-{name}", weight * share, ONE, story, pair),
                )


def _misread(given: Name, context: Context) -> Iterator[Edit]:
    if context.is_matrix(given):
        yield Edit("{0}-transposed", 0.4, call("transpose", given), "reads the columns of {0} as its rows")
        return
    if context.is_probability(given):
        yield Edit("complement-of-{0}", 0.35, difference(ONE, given), "takes the complement of {0}")
        yield Edit("{0}-taken-as-even", 0.3, HALF, "takes an even chance in place of {0}")
    if context.says(given, _DEVIATION):
        yield Edit("{0}-taken-as-a-variance", 0.45, call("sqrt", given), "treats {0} as a variance")
        yield Edit("{0}-squared", 0.45, Power(given, TWO), "uses the square of {0}, which is the variance")
    elif context.says(given, _VARIANCE):
        yield Edit("{0}-taken-as-a-deviation", 0.45, Power(given, TWO), "treats {0} as a standard deviation")
        yield Edit(
            "root-of-{0}", 0.45, call("sqrt", given), "uses the root of {0}, which is the standard deviation"
        )
        yield Edit("{0}-inverted", 0.35, Quotient(ONE, given), "confuses {0} with a precision")
    if context.says(given, r"radius|^r \|") and re.search("radius", context.text):
        yield Edit("{0}-doubled", 0.55, Product((TWO, given)), "uses the diameter in place of {0}")
    if (context.number(given) or 0) < 0:
        yield Edit("minus-of-{0}-lost", 0.55, call("abs", given), "loses the minus sign of {0}")
    yield Edit("{0}-ignored", 0.12, ZERO, "ignores {0}")
    yield Edit("{0}-taken-as-1", 0.12, ONE, "takes {0} to be 1")
    if context.is_whole(given):
        weight = 0.3 if context.says(given, r"number|count|size|^n \|") else 0.1
        yield Edit("{0}-too-low", weight, plus(given, -1), "uses one less than {0}")
        yield Edit("{0}-too-high", weight * 0.7, plus(given, 1), "uses one more than {0}")


def _misread_list(items: Name) -> Iterator[Edit]:
    item = Name("an item")
    for name, each, story in (
        ("ignored", ZERO, "ignores {0}"),
        ("all-taken-as-1", ONE, "takes each of {0} to be 1"),
        ("all-too-low", plus(item, -1), "takes 1 from each of {0}"),
        ("all-too-high", plus(item, 1), "adds 1 to each of {0}"),
    ):
        yield Edit(f"{{0}}-{name}", 0.2, Loop(each, item, items), story)
