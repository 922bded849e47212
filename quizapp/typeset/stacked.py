"""Maths in two dimensions. A node that would be no clearer when stacked keeps its one-line form."""

from itertools import zip_longest

from quizapp.typeset.box import Alignment, Box, beside, pile, text_box
from quizapp.typeset.one_line import piece, row_text, row_texts, small
from quizapp.typeset.spacing import TIGHT
from quizapp.typeset.tree import (
    Atom,
    Binomial,
    Brace,
    Fenced,
    Fraction,
    Grid,
    Kind,
    MathNode,
    Root,
    Row,
    Scripts,
    base_of,
)

# The top, the side, the middle and the bottom of each bracket that can grow.
_TALL = {
    "(": "⎛⎜⎜⎝",
    ")": "⎞⎟⎟⎠",
    "[": "⎡⎢⎢⎣",
    "]": "⎤⎥⎥⎦",
    "{": "⎧⎪⎨⎩",
    "}": "⎫⎪⎬⎭",
    "⌊": "⎢⎢⎢⎣",
    "⌋": "⎥⎥⎥⎦",
    "⌈": "⎡⎢⎢⎢",
    "⌉": "⎤⎥⎥⎥",
    "|": "││││",
    "‖": "║║║║",
}
_BLANK = text_box("")


def row_boxes(row: Row, compact: bool) -> list[tuple[str, Box]]:
    """Each node's box and the space before it. `compact` stacks only matrices, cases and aligned rows."""
    tall = [_tall(node, compact) for node in row]
    stand_ins = tuple(node if box is None else _stand_in(node) for node, box in zip(row, tall, strict=True))
    boxes = []
    for at, (text, box) in enumerate(zip(row_texts(stand_ins), tall, strict=True)):
        body = text.lstrip()
        gap = text[: len(text) - len(body)]
        # Without a space, a minus sign or a dot would look like part of the fraction bar.
        if at and any(tall[near] and type(row[near]) is Fraction for near in (at - 1, at)):
            gap = gap or " "
        boxes.append((gap, box or text_box(body)))
    return boxes


def row_box(row: Row, compact: bool) -> Box:
    return beside([part for gap, box in row_boxes(row, compact) for part in (text_box(gap), box)])


def _stand_in(node: MathNode) -> Atom:
    """A placeholder for a stacked node, so that the one-line rules can work out the spaces around it."""
    node = base_of(node)
    kind: Kind = node.kind if type(node) is Atom else "bracket" if type(node) is Fenced else "call"
    return Atom("□", "letter" if kind == "spaced" else kind)


def _tall(node: MathNode, compact: bool) -> Box | None:
    match node:
        case Grid():
            return _grid(node, compact)
        case Fenced():
            body = row_box(node.body, compact)
            return (
                _fenced(node.left, body, node.right, grow=_has_rows(node.body, body))
                if body.height > 1
                else None
            )
        case Scripts():
            return _scripts(node, compact)
        case _ if compact:
            return None
        case Fraction() if not node.in_line:
            top, bottom = _storey(node.top), _storey(node.bottom)
            width = max(top.width, bottom.width)
            # A bar of one cell could pass for a minus sign.
            return pile([top, text_box("─" * (3 if width < 2 else width)), bottom], top.height)
        case Binomial():
            top = _storey(node.top)
            return _fenced("(", pile([top, _BLANK, _storey(node.bottom)], top.height), ")")
        case Root(index=()) if (body := row_box(node.body, compact)).height > 1:
            return beside([text_box("√"), _fenced("(", body, ")")])
        case Brace():
            return _braced(node, ())
    return None


def _has_rows(row: Row, box: Box) -> bool:
    """Whether it needs tall brackets. A row that only has an exponent or an index does not."""
    return box.height > 2 or any(type(node) is Grid for node in row)


def _storey(row: Row) -> Box:
    """A numerator or denominator. Fractions in it get a slash, as stacked bars are hard to read."""
    return row_box(tuple(Fraction(n.top, n.bottom, True) if type(n) is Fraction else n for n in row), False)


def _fenced(left: str, body: Box, right: str, grow: bool = True) -> Box:
    def bracket(glyph: str) -> Box:
        if glyph not in _TALL or not grow or body.height == 1:
            return text_box(glyph)
        top, side, middle, bottom = list(_TALL[glyph])
        inner = [middle if at == body.height // 2 else side for at in range(1, body.height - 1)]
        return Box((top, *inner, bottom), 1, body.baseline)

    return beside([bracket(left), body, bracket(right)])


def _scripts(node: Scripts, compact: bool) -> Box | None:
    if type(node.base) is Brace:
        return None if compact else _braced(node.base, node.below + node.above)
    base = _tall(node.base, compact)
    if base is None and compact:
        return None
    if type(node.base) is Atom and (node.stacked or node.base.kind == "operator"):
        return _with_limits(node.base.text + node.primes, node.below, node.above)
    lowered, raised = small(node.below, lowered=True), small(node.above)
    if base is None:
        if lowered is not None and raised is not None:
            return None
        # The base, and a subscript that has small characters, keep their one-line form.
        on_line = Scripts(node.base, node.below if lowered else (), (), node.primes)
        base, lowered = text_box(piece(on_line)[0]), None if lowered is None else ""
        if type(node.base) is Scripts and node.base.above:
            base = _fenced("(", base, ")", grow=False)
        primes = ""
    else:
        primes = node.primes
        if type(node.base) not in (Fenced, Grid, Binomial):
            base = _fenced("(", base, ")")
    column = [""] * base.height
    column[-1] = lowered or ""
    column[0] += primes + (raised or "")
    over = [_limit(node.above)] if raised is None else []
    under = [_limit(node.below)] if lowered is None else []
    return beside([base, pile([*over, *map(text_box, column), *under], base.baseline + len(over), "left")])


def _limit(script: Row) -> Box:
    return text_box(row_text(script, TIGHT))


def _with_limits(sign: str, below: Row, above: Row) -> Box:
    if sign == "∫":
        limits = pile([_limit(above), _BLANK, _limit(below)], 1, "left")
        return beside([Box(("⌠", "⎮", "⌡"), 1, 1), limits])
    over, under = ([_limit(script)] if script else [] for script in (above, below))
    return pile([*over, text_box(sign), *under], len(over))


def _braced(node: Brace, label: Row) -> Box:
    body = row_box(node.body, False)
    left, tip, right = ("╰", "┬", "╯") if node.under else ("╭", "┴", "╮")
    brace = text_box(left + tip.center(body.width - 2, "─") + right)
    words = [text_box(row_text(label))] if label else []
    if node.under:
        return pile([body, brace, *words], body.baseline)
    return pile([*words, brace, body], body.baseline + 1 + len(words))


def _grid(node: Grid, compact: bool) -> Box:
    aligned = node.style == "aligned"
    cells = [[_cell(cell, compact or not aligned) for cell in row] for row in node.rows]
    widths = [max(box.width for box in column) for column in zip_longest(*cells, fillvalue=_BLANK)]
    rows = [
        beside([part for at, box in enumerate(row) for part in _placed(box, at, widths[at], node.style)])
        for row in cells
    ]
    # Blank lines separate tall rows, and give the brace of two cases a middle line for its tip.
    if not compact and (any(row.height > 1 for row in rows) or (node.style == "cases" and len(rows) == 2)):
        rows = [part for row in rows for part in (_BLANK, row)][1:]
    height = sum(row.height for row in rows)
    body = pile(rows, rows[0].baseline if aligned or len(rows) == 1 else (height - 1) // 2, "left")
    if node.style == "cases":
        body = body.widened(body.width + 1, "right")
    return _fenced(node.left, body, node.right)


def _cell(cell: Row, compact: bool) -> Box:
    box = row_box(cell, compact)
    return text_box(box.lines[0].strip()) if box.height == 1 else box


def _placed(box: Box, column: int, width: int, style: str) -> tuple[Box, Box]:
    ends_at_mark = style == "aligned" and column % 2 == 0
    alignment: Alignment = "right" if style == "matrix" or ends_at_mark else "left"
    gap = "" if column == 0 else " " if style == "aligned" and not ends_at_mark else "  "
    return text_box(gap), box.widened(width, alignment)
