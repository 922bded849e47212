"""A function that is left out, or taken for another."""

from collections.abc import Iterator

from quizapp.formula.nodes import (
    Call,
    Negative,
    Node,
    Product,
    Sum,
    call,
)
from quizapp.grader.mistakes.finders.context import Context
from quizapp.grader.mistakes.finders.edits import (
    HALF,
    Edit,
    but,
    plus,
    unsigned,
)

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
            Product((HALF, inner)),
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
