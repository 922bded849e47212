"""One sign, name or constant that is miscopied or misremembered."""

from collections.abc import Iterator
from fractions import Fraction

from quizapp.formula.nodes import (
    Arithmetic,
    Density,
    Name,
    Negative,
    Node,
    Quotient,
    Sum,
    is_constant,
)
from quizapp.formula.reading.lexer import literal_number
from quizapp.grader.mistakes.finders.context import Context
from quizapp.grader.mistakes.finders.edits import (
    Edit,
    but,
    is_same,
)

_MISREMEMBERED: dict[object, list[str]] = {
    Fraction(right): wrong.split()
    for right, wrong in {
        "1.96": "1.645 2", "1.645": "1.96", "2.576": "1.96", "60": "100", "100": "10 1000", "180": "360 90",
        "360": "180", "1000": "100 10", "3600": "60",
    }.items()
}  # fmt: skip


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
        for digits in _MISREMEMBERED.get(arg.number, ()):
            instead = literal_number(digits)
            wrong = piece.with_args(but(piece.args, index, instead))
            yield Edit("wrong-constant-for-{1}", 0.45, wrong, "uses {0} where {1} belongs", (instead, arg))
        is_given = isinstance(arg, Name) and arg.name in context.chain.givens
        for other in context.unneeded if is_given else ():
            wrong = piece.with_args(but(piece.args, index, other))
            fits = isinstance(piece, Quotient) and context.is_whole(other) == context.is_whole(arg)
            weight = 0.3 if not fits else 0.8 if index else 0.45
            yield Edit("{0}-for-{1}", weight, wrong, "uses {0} where {1} belongs", (other, arg))
        twins = [each for pair in context.twins for one, each in (pair, pair[::-1]) if is_same(one, arg)]
        for twin in twins[:2]:
            wrong = piece.with_args(but(piece.args, index, twin))
            yield Edit("{0}-for-{1}", 0.22, wrong, "uses {0} where {1} belongs", (twin, arg))
