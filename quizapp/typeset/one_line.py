"""Maths on one line. Brackets are added where the line would be ambiguous, as in a/(bc)."""

import re
import unicodedata
from functools import lru_cache

from quizapp.errors import printable
from quizapp.prose import Line
from quizapp.typeset.latex import parse
from quizapp.typeset.spacing import FACTOR_ENDS, FACTOR_STARTS, ROOMY, TIGHT, Gaps
from quizapp.typeset.symbols import ACCENTS
from quizapp.typeset.tree import (
    Accent,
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
    kind_of,
)

Piece = tuple[str, Kind, Kind]  # the text, how it begins and how it ends

# Most of Unicode's raised letters are hard to read, so only those common in sums and transposes are used.
_RAISED = dict(zip("0123456789+−()niT′∘°†", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾ⁿⁱᵀ′°°†", strict=True))
_RAISED_LIMITS = _RAISED | dict(zip("NKMDkmtx", "ᴺᴷᴹᴰᵏᵐᵗˣ", strict=True))
_LOWERED = dict(zip("0123456789+−=()ijkmntx", "₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ᵢⱼₖₘₙₜₓ", strict=True))
_ONE_SYMBOL = re.compile(rf"[^\W\d_][{''.join(_LOWERED.values())}]*|[∞*]")
_BINDS_LEFT = FACTOR_STARTS | {"dot", "slash", "postfix", "dots"}
_BINDS_RIGHT = FACTOR_ENDS | {"dot", "slash", "function", "differential", "dots"}
_MIGHT_BE_UNDER_A_ROOT = FACTOR_STARTS - {"differential"} | {"postfix"}
_SPLITS = frozenset[Kind](
    ["binary", "relation", "bar", "comma", "slash", "wide", "text", "operator", "open", "close"]
)
_LETTERS = ("letter", "spaced")


@lru_cache(maxsize=4096)  # variants repeat formulas; this saves a seventh of `show --count 1000`
def one_line(latex: str) -> str:
    return row_text(parse(latex)).strip()


def spans_text(spans: Line) -> str:
    return printable("".join([one_line(span.text) if span.kind == "math" else span.text for span in spans]))


def row_text(row: Row, gaps: Gaps = ROOMY) -> str:
    if len(row) == 1 and type(row[0]) is Atom:
        return row[0].text
    return "".join(row_texts(row, gaps))


def row_texts(row: Row, gaps: Gaps = ROOMY) -> list[str]:
    """The text of each node, with the space that goes before it."""
    texts: list[str] = []
    before: Kind = "edge"
    for at, node in enumerate(row):
        if type(node) is Atom:
            text = node.text
            start = end = node.kind
            if start == "thin" and (before in ("thin", "wide", "dot") or _neighbour(row, at, 1) == "dot"):
                text = ""
        else:
            if type(node) is Root and _neighbour(row, at, 1) in _MIGHT_BE_UNDER_A_ROOT:
                node = _closed(node)
            text, start, end = piece(node, gaps)
            if start == "fraction" or end == "caret":
                if _needs_brackets(row, at, start):
                    text, start, end = f"({text})", "bracket", "bracket"
                elif start == "fraction":
                    start = "number"
            if end == "bracket" and before in ("function", "word"):
                end = "call"
        texts.append(gaps[before][start] + text)
        before = end
    return texts


def piece(node: MathNode, gaps: Gaps = ROOMY) -> Piece:
    match node:
        case Fenced():
            body = row_text(node.body, gaps)
            if not node.left and not node.right and not _is_unit(node.body):
                return f"({body})", "bracket", "bracket"
            return node.left + body + node.right, "bracket", "bracket"
        case Scripts():
            return _scripts(node, gaps)
        case Atom():
            return node.text, node.kind, node.kind
        case Fraction():
            return _fraction(node, gaps), "fraction", "fraction"
        case Binomial():
            return f"C({row_text(node.top, gaps)}, {row_text(node.bottom, gaps)})", "call", "call"
        case Root():
            return _root(node, gaps)
        case Accent():
            return _accent(node, gaps)
        case Brace():
            return f"[{row_text(node.body, gaps)}]", "call", "call"
        case Grid():
            return _grid(node), "call", "call"


def small(script: Row, lowered: bool = False, limit: bool = False) -> str | None:
    """A script in Unicode's raised or lowered characters, or None if one of them does not exist."""
    # Give up early on a nested script: trying it here and again at full size would take exponential time.
    for node in script:
        if type(node) is not Atom and not (type(node) is Fenced and all(type(n) is Atom for n in node.body)):
            return None
    text = row_text(script, TIGHT)
    glyphs = _LOWERED if lowered else _RAISED_LIMITS if limit else _RAISED
    return "".join(map(glyphs.__getitem__, text)) if glyphs.keys() >= set(text) else None


def _needs_brackets(row: Row, at: int, start: Kind) -> bool:
    after = _neighbour(row, at, 1)
    if start != "fraction":
        return after in ("slash", "postfix")
    return after in _BINDS_LEFT or _neighbour(row, at, -1) in _BINDS_RIGHT


def _neighbour(row: Row, at: int, step: int) -> Kind:
    at += step
    while 0 <= at < len(row):
        node = row[at]
        if (kind := kind_of(node)) != "thin":
            return "edge" if type(node) is Atom and node.text == "." else kind
        at += step
    return "edge"


def _scripts(node: Scripts, gaps: Gaps) -> Piece:
    base = node.base
    if type(base) is Brace:
        label = row_text(node.below + node.above)
        return f"[{label}: {row_text(base.body, gaps)}]", "call", "call"
    text, start, end = piece(base, gaps)
    if type(base) in (Fraction, Root) or (type(base) is Scripts and (base.above or end == "caret")):
        text, start, end = f"({text})", "bracket", "bracket"
    role, text = start, text + node.primes
    if node.below:
        lowered = small(node.below, lowered=True)
        text += lowered if lowered is not None else "_" + _script(node.below, names=True)
        end = "lowered"
    if node.above:
        raised = small(node.above, limit=role == "operator")
        text += raised if raised is not None else "^" + _script(node.above, names=False)
        end = "raised" if raised is not None else "caret"
    if role == "bar":
        return text, "postfix", "call"
    return (
        text,
        start,
        role if role in ("operator", "function", "relation", "binary", "differential") else end,
    )


def _script(script: Row, names: bool) -> str:
    text = row_text(script, TIGHT)
    bare = _ONE_SYMBOL.fullmatch(text) and len(script) == 1 and not _has_power(script[0])
    return text if bare or (names and text.isalnum()) else f"({text})"


def _has_power(node: MathNode) -> bool:
    return type(node) is Scripts and bool(node.above)


def _fraction(node: Fraction, gaps: Gaps) -> str:
    top, bottom = row_text(node.top, gaps), row_text(node.bottom, gaps)
    if not _is_product(node.top):
        top = f"({top})"
    is_derivative = len(node.bottom) == 2 and bottom[:1] in ("d", "∂") and top[:1] == bottom[0]
    if not (_is_unit(node.bottom) or (is_derivative and kind_of(node.bottom[0]) != "spaced")):
        bottom = f"({bottom})"
    return f"{top}/{bottom}"


def _is_product(row: Row) -> bool:
    """Whether the row can stand before a slash without brackets: ab/c, but (a + b)/c."""
    awaits_argument = False
    for node in row:
        if type(node) is Fraction or (awaits_argument and type(base_of(node)) is not Fenced):
            return False
        kind = kind_of(node)
        if kind in _SPLITS or (kind == "sign" and node is not row[0]):
            return False
        awaits_argument = kind == "function"
    last = row[-1] if row else None
    return last is not None and not (type(last) is Scripts and last.above and small(last.above) is None)


def _is_unit(row: Row) -> bool:
    """Whether the row can stand after a slash without brackets: a/f(x), but a/(bc)."""
    match row:
        case (node,) | (node, Atom(kind="postfix")):
            return type(node) is not Fraction and not (type(node) is Atom and " " in node.text)
        case (name, Fenced(left="(" | "[") as arguments):
            return _is_call(name, arguments.body)
        case (name, Scripts(base=Fenced(left="("), above=power)):
            return kind_of(name) == "function" and small(power) is not None
    return False


def _is_call(name: MathNode, arguments: Row) -> bool:
    """Tells p(D) and B(a + 1, b) from the product p(1 − p)."""
    kind = kind_of(name)
    if kind == "function" or (type(name) is Atom and name.text == "Γ"):
        return True
    kinds = set(map(kind_of, arguments))
    several = not kinds.isdisjoint(["comma", "relation", "bar"])
    return kind in ("letter", "word") and (several or (len(arguments) == 1 and kinds <= {*_LETTERS}))


def _root(node: Root, gaps: Gaps) -> Piece:
    body = row_text(node.body, gaps)
    index = small(node.index, limit=True)
    if index is None:
        return f"({body})^(1/{_script(node.index, names=False)})", "bracket", "caret"
    # The space before an index keeps it from being read as a power of what precedes it.
    start: Kind = "call" if index else "root"
    match node.body:
        case (Atom(),) | (Fenced(left="("),) | (Scripts(base=Atom(), above=()),) if " " not in body:
            return f"{index}√{body}", start, "root"
    return f"{index}√({body})", start, "root"


def _closed(root: Root) -> Root:
    """The root with brackets around its body, to show where it ends: √(x) y."""
    match root.body:
        case (Fenced(left="("),):
            return root
    return Root((Fenced("(", root.body, ")"),), root.index)


def _accent(node: Accent, gaps: Gaps) -> Piece:
    body = row_text(node.body, gaps)
    if len(node.body) == 1 and _ONE_SYMBOL.fullmatch(body):
        marked = unicodedata.normalize("NFC", body[0] + ACCENTS[node.name]) + body[1:]
        return marked, "letter", "spaced"
    return f"{node.name[1:].removeprefix('wide').replace('overline', 'bar')}({body})", "call", "call"


def _grid(node: Grid) -> str:
    if node.style == "matrix":
        body = "; ".join(", ".join(row_text(cell).strip() for cell in row) for row in node.rows)
        return f"|{body}|" if node.left == "|" else f"[{body}]" if node.left else body
    if node.style == "cases":
        return "{" + "; ".join(map(_case, node.rows)) + "}"
    text = ""
    for cells in node.rows:
        line = " ".join(filter(None, (row_text(cell).strip() for cell in cells)))
        goes_on = not cells[0] or kind_of(cells[0][0]) == "relation"
        text += (" " if goes_on else "; ") + line if text else line
    return text


def _case(cells: tuple[Row, ...]) -> str:
    value = row_text(cells[0]).strip().removesuffix(",")
    condition = tuple(node for cell in cells[1:] for node in cell)
    if not condition:
        return value
    worded = kind_of(condition[0]) in ("text", "word")
    return f"{value}{' ' if worded else ' if '}{row_text(condition).strip().rstrip(',;')}"
