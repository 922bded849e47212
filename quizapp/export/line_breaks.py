"""Cuts a long formula into pieces between which a browser can end a line, as MathJax 3 never does."""

from collections.abc import Iterator
from itertools import pairwise

from quizapp.typeset.one_line import row_text
from quizapp.typeset.tree import Atom, Fenced, Fraction, Grid, Kind, MathNode, Row, kind_of

_PHONE_WIDTH = 24  # characters
# A line ends after one of these. Later sets are for pieces that the earlier ones leave too long.
_BREAKS: list[set[Kind]] = [{"wide"}, {"relation"}, {"binary", "comma", "text"}, {"dot", "thin", "bracket"}]
_SIGNS: set[Kind] = {"relation", "binary", "comma", "dot"}
_STARTS_NO_LINE = _SIGNS | {"close", "postfix", "wide"}
_NOTHING = Atom("", "symbol")


def pieces(row: Row, level: int = 0) -> Iterator[Row]:
    if width(row) <= _PHONE_WIDTH or level == len(_BREAKS):
        yield row
        return
    if "binary" in _BREAKS[level]:
        row = tuple(inner for node in row for inner in _opened(node))
    cuts = [
        at
        for at, (before, after) in enumerate(pairwise(row), 1)
        if kind_of(before) in _BREAKS[level] and kind_of(after) not in _STARTS_NO_LINE
    ]
    for start, end in pairwise([0, *cuts, len(row)]):
        for piece in pieces(row[start:end], level + 1):
            # TeX leaves space after a sign only if something follows it.
            yield (*piece, _NOTHING) if kind_of(piece[-1]) in _SIGNS else piece


def width(row: Row) -> int:
    """An estimate, in characters."""
    return sum(map(_width, row))


def _width(node: MathNode) -> int:
    if isinstance(node, Fraction):
        return max(width(node.top), width(node.bottom))
    if isinstance(node, Grid):
        return 3 + max(sum(2 + width(cell) for cell in cells) for cells in node.rows)
    return len(row_text((node,))) + 2 * (kind_of(node) in ("relation", "binary"))


def _opened(node: MathNode) -> Row:
    """A long bracket as its separate nodes, so that a line can end inside it."""
    if isinstance(node, Fenced) and _width(node) > _PHONE_WIDTH:
        inside = (inner for each in node.body for inner in _opened(each))
        return Atom(node.left, "open"), *inside, Atom(node.right, "close")
    return (node,)
