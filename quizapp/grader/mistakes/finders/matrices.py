"""The slips of matrix algebra."""

from collections.abc import Iterator
from functools import partial

from quizapp.formula.filling.fill import Filler
from quizapp.formula.limits import Undefined
from quizapp.formula.nodes import Call, List, Matrix, Negative, Node, Power, Product, Worked, call, is_call
from quizapp.formula.reading.parser import parse
from quizapp.grader.mistakes.finders.context import Context
from quizapp.grader.mistakes.finders.edits import Edit

Cells = list[list[Node]]


def in_matrices(piece: Node, context: Context) -> Iterator[Edit]:
    match piece:
        case Product(factors) if len(matrices := [each for each in factors if context.is_matrix(each)]) > 1:
            story = "multiplies in the other order, which gives another result for matrices"
            yield Edit("matrix-order-swapped", 0.8, Product(factors[::-1]), story)
            if len(matrices) == len(factors) == 2:
                first, second = factors
                story = "multiplies entry by entry. Each entry of a product is a row times a column"
                yield Edit("entrywise-product", 0.9, Worked(_times, (first, second)), story)
                yield Edit(
                    "rows-times-rows",
                    0.6,
                    Product((first, call("transpose", second))),
                    "multiplies rows by rows, and not rows by columns",
                )
                yield Edit(
                    "columns-times-columns",
                    0.6,
                    Product((call("transpose", first), second)),
                    "runs down the columns of the first matrix, and not along its rows",
                )
        case Power(base, exponent) if exponent.number == 2 and context.is_matrix(base):
            yield Edit(
                "entrywise-product",
                0.9,
                Worked(_times, (base, base)),
                "squares each entry, and not the matrix",
            )
        case Call("det", (matrix,)):
            yield Edit(
                "diagonals-added",
                0.85,
                _two_by_two(matrix, "a d + b c"),
                "adds the products of the diagonals, which must be subtracted",
            )
            yield Edit(
                "diagonals-swapped",
                0.7,
                Negative(piece),
                "subtracts the main diagonal's product from the other one",
            )
            yield Edit(
                "off-diagonal-ignored",
                0.5,
                _two_by_two(matrix, "a d"),
                "multiplies along the main diagonal alone",
            )
            yield Edit(
                "rows-for-diagonals",
                0.45,
                _two_by_two(matrix, "a b - c d"),
                "multiplies along the rows, and not the diagonals",
            )
            yield Edit(
                "trace-for-determinant",
                0.35,
                call("trace", matrix),
                "adds the main diagonal, which gives the trace",
            )
        case Call("trace", (matrix,)):
            yield Edit("determinant-for-trace", 0.6, call("det", matrix), "gives the determinant")
            yield Edit(
                "diagonal-multiplied",
                0.6,
                _two_by_two(matrix, "a d"),
                "multiplies the diagonal, which the trace adds",
            )
            yield Edit(
                "all-entries-added",
                0.5,
                _two_by_two(matrix, "a + b + c + d"),
                "adds every entry, and not just the diagonal",
            )
        case Call("inverse", (matrix,)):
            for name, weight, formula, story in _INVERSES:
                yield Edit(name, weight, _two_by_two(matrix, formula), story)
            yield Edit("not-inverted", 0.3, matrix, "uses the matrix where its inverse belongs")


def in_inverse_by_hand(answer: Node, context: Context) -> Iterator[Edit]:
    """The matrix that was to be inverted is the inverse of the answer."""
    if context.asks(r"inverse|⁻¹") and context.is_matrix(answer) and not is_call(answer, "inverse"):
        for name, weight, formula, story in _INVERSES:
            yield Edit(name, weight, _two_by_two(call("inverse", answer), formula), story)


_INVERSES = (
    ("not-divided-by-determinant", 0.9, "matrix([[d, -b], [-c, a]])", "does not divide by the determinant"),
    (
        "diagonal-not-swapped",
        0.7,
        "matrix([[a, -b], [-c, d]])/(a d - b c)",
        "does not swap the two entries of the main diagonal",
    ),
    (
        "signs-not-changed",
        0.7,
        "matrix([[d, b], [c, a]])/(a d - b c)",
        "does not change the signs of the entries off the diagonal",
    ),
    (
        "entrywise-inverse",
        0.65,
        "matrix([[1/a, 1/b], [1/c, 1/d]])",
        "takes the reciprocal of each entry, which does not undo the matrix",
    ),
    (
        "wrong-diagonal-swapped",
        0.55,
        "matrix([[-a, c], [b, -d]])/(a d - b c)",
        "swaps and negates the wrong diagonals",
    ),
    (
        "inverse-transposed",
        0.45,
        "matrix([[d, -c], [-b, a]])/(a d - b c)",
        "also swaps the entries off the diagonal, which only change sign",
    ),
)


def _two_by_two(matrix: Node, formula: str) -> Node:
    """A formula in the entries a, b, c and d."""
    return Worked(partial(_from_entries, parse(formula, "abcd").tree), (matrix,))


def _from_entries(formula: Node, filler: Filler, matrix: Node) -> Node:
    rows = _cells(filler, matrix)
    if list(map(len, rows)) != [2, 2]:
        raise Undefined("this slip needs a 2 × 2 matrix")
    return Filler(dict(zip("abcd", (*rows[0], *rows[1]), strict=True)), filler.style).fill(formula)


def _times(filler: Filler, *matrices: Node) -> Node:
    first, second = (_cells(filler, each) for each in matrices)
    if list(map(len, first)) != list(map(len, second)):
        raise Undefined("this slip needs matrices of one shape")
    rows = (zip(*pair, strict=True) for pair in zip(first, second, strict=True))
    return Matrix(tuple(List(tuple(filler.tidy(Product(cells)) for cells in row)) for row in rows))


def _cells(filler: Filler, matrix: Node) -> Cells:
    if not isinstance(form := filler.plain(matrix).meaning, Matrix):
        raise Undefined("this slip needs a matrix that is written out")
    return [list(row.args) for row in form.rows]
