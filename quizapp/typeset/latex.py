"""Reads LaTeX maths into a tree, and refuses all that `symbols` does not list."""

import re
import unicodedata

from quizapp.errors import QuizError, did_you_mean
from quizapp.typeset import symbols
from quizapp.typeset.faults import unexpected
from quizapp.typeset.symbols import ATOMS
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
    kind_of,
)
from quizapp.typeset.words import in_font, literal, worded

MAX_DEPTH = 50
MAX_LENGTH = 100_000
MAX_ROWS = 200
MAX_CELLS = 2000

_TOKEN = re.compile(
    r"\\(?:(?:text(?:rm|it|bf|sf|tt)?|mbox) ?\{(?:[^{}\\]|\\.)*\}|[a-zA-Z]+ ?|.)"
    r"|[0-9]+(?:\.[0-9]+)?|[^\W\d_] ?|\{,\}|:=|\.\.\.|[^ ]"
)
_ROW_SPACING = re.compile(r"\[[0-9.]+(pt|mm|em|ex)\]")  # as in `\\[4pt]`; it is accepted and ignored
_END = ""
_CLOSERS = frozenset([_END, "}", "&", "\\\\", "\\right", "\\right ", "\\end", "\\end "])
_SCRIPT_MARKS = frozenset("^_'")
_PAIRED: frozenset[Kind] = frozenset(["open", "close", "bar", "binary"])
_AWAIT_OPERAND: frozenset[Kind] = frozenset(
    ["sign", "binary", "relation", "dot", "slash", "comma", "open", "bar", "wide", "function", "operator"]
)
_NOTHING = Atom("", "symbol")


def parse(latex: str) -> Row:
    if len(latex) > MAX_LENGTH:
        raise QuizError(f"this maths is longer than {MAX_LENGTH:,} characters; show less of it")
    if latex.count("\\\\") > MAX_ROWS or latex.count("&") > MAX_CELLS:
        raise QuizError(f"this maths has more than {MAX_ROWS} rows or {MAX_CELLS:,} cells; show less of it")
    return _Reader(latex).closed_row(_END, 0)


class _Reader:
    def __init__(self, latex: str) -> None:
        # Reversed, so that `pop` takes the next token and `append` puts it back.
        self.tokens: list[str] = [_END, *_TOKEN.findall(" ".join(latex.split()))[::-1]]

    def closed_row(self, closer: str, depth: int) -> Row:
        row = self.row(depth)
        if (token := self.tokens.pop().rstrip()) != closer:
            raise unexpected(token, closer)
        return row

    def row(self, depth: int, in_index: bool = False) -> Row:
        """Reads up to, but not including, whatever ends the enclosing group."""
        _check_depth(depth)
        tokens = self.tokens
        nodes: list[MathNode] = []
        opened: list[int] = []  # the positions in `nodes` of the brackets and bars that are not yet closed
        while True:
            token = tokens.pop()
            if (atom := ATOMS.get(token)) is None:
                if token in _CLOSERS:
                    break
                if token in _SCRIPT_MARKS:
                    waiting = not nodes or (opened and opened[-1] == len(nodes) - 1 and _is_open(nodes[-1]))
                    nodes.append(
                        self.scripts(_NOTHING if waiting else nodes.pop(), token, depth + len(opened))
                    )
                    if opened and opened[-1] == len(nodes) - 1:
                        opened.pop()  # a bar with limits, as after an antiderivative
                else:
                    nodes += self.construct(token, depth + len(opened) + 1)
            elif atom.kind not in _PAIRED:
                nodes.append(atom)
            elif atom.kind == "binary":
                nodes.append(atom if _ends_in_operand(nodes) else Atom(atom.text, "sign", atom.macro))
            elif in_index and token == "]":
                break
            else:
                _pair(atom, nodes, opened)
                _check_depth(depth + len(opened))
        tokens.append(token)
        return tuple(nodes)

    def argument(self, owner: str, depth: int) -> Row:
        token = self.tokens.pop()
        if token == "{":
            return self.closed_row("}", depth)
        _check_depth(depth)
        if token in _CLOSERS or token in _SCRIPT_MARKS:
            raise QuizError(f"`{owner}` lacks an argument; put one after it in `{{…}}`")
        if atom := ATOMS.get(token):
            return (atom,)
        if token[0] in "0123456789":
            if owner not in symbols.FRACTIONS | symbols.BINOMIALS or not token.isdigit():
                raise QuizError(
                    f"`{owner}` takes only the first digit of {token}; write `{owner}{{{token}}}`"
                )
            self.tokens.append(token[1:])
            return (ATOMS[token[0]],)
        return self.construct(token, depth + 1)

    def scripts(self, base: MathNode, mark: str, depth: int) -> Scripts:
        found: dict[str, Row] = {}
        primes = ""
        while mark in _SCRIPT_MARKS:
            if ("^" if mark == "'" else mark) in found:
                name = "subscript" if mark == "_" else "superscript"
                raise QuizError(f"a double {name} can be read two ways; group it with `{{…}}`")
            if mark == "'":
                primes += "′"
            else:
                found[mark] = self.argument(mark, depth + 1)
            mark = self.tokens.pop()
        self.tokens.append(mark)
        if type(base) is Atom and base.macro in symbols.TAKE_LIMITS:
            base = Atom(base.text, "operator", base.macro, base.font)
        return Scripts(base, found.get("_", ()), found.get("^", ()), primes)

    def construct(self, token: str, depth: int) -> Row:
        """Reads what starts with a token that is not in ATOMS, such as a fraction with its arguments."""
        name = token.rstrip()
        if name == "\\left":
            left = self.delimiter(name)
            body = self.closed_row("\\right", depth)
            return (Fenced(left, body, self.delimiter("\\right")),)
        if name == "{":
            return self.closed_row("}", depth) or (_NOTHING,)
        if name[0] != "\\":
            return (literal(token),)
        if name in symbols.FRACTIONS:
            top, bottom = self.argument(name, depth), self.argument(name, depth)
            return (Fraction(top, bottom, name == "\\tfrac", name in ("\\dfrac", "\\cfrac")),)
        if name in symbols.BINOMIALS:
            return (Binomial(self.argument(name, depth), self.argument(name, depth)),)
        if name == "\\operatorname":
            starred = self.take("*")
            return (Atom(self.name(name, depth), "operator" if starred else "function"),)
        if name in symbols.FONTS or name in symbols.NAMING_FONTS:
            return in_font(name, self.argument(name, depth))
        if name == "\\sqrt":
            index = self.index(depth) if self.take("[") else ()
            return (Root(self.argument(name, depth), index),)
        if name in symbols.ACCENTS:
            return (Accent(name, self.argument(name, depth)),)
        if name in symbols.INVISIBLE:
            return ()
        if name == "\\begin":
            return (self.grid(depth),)
        if name in ("\\underbrace", "\\overbrace"):
            return (Brace(self.argument(name, depth), name == "\\underbrace"),)
        if name in symbols.STACKS:
            label, (*before, base) = self.argument(name, depth), self.argument(name, depth) or (_NOTHING,)
            below, above = (label, ()) if name == "\\underset" else ((), label)
            return (*before, Scripts(base, below, above, stacked=True))
        if name == "\\not":
            return (Atom(unicodedata.normalize("NFC", self.name(name, depth) + "\u0338"), "relation"),)
        if name in symbols.TEXTS:
            raise QuizError(f"`{name}` takes plain words in one pair of braces, as in `{name}{{heads}}`")
        if name.endswith("}") and len(name) > 2:
            return (worded(name),)
        raise unexpected(name)

    def take(self, token: str) -> bool:
        return self.tokens[-1] == token and bool(self.tokens.pop())

    def name(self, owner: str, depth: int) -> str:
        row = self.argument(owner, depth)
        letters = [node.text for node in row if type(node) is Atom]
        if not letters or len(letters) < len(row):
            raise QuizError(f"`{owner}` takes a plain name or sign; move the rest out of its braces")
        return "".join(letters).replace("−", "-")

    def index(self, depth: int) -> Row:
        row = self.row(depth, in_index=True)
        if not self.take("]"):
            raise unexpected(_END, "]")
        return row

    def delimiter(self, owner: str) -> str:
        token = self.tokens.pop()
        atom = ATOMS.get(token)
        if atom and atom.kind in ("open", "close", "bar"):
            return atom.text
        if token == ".":
            return ""
        raise QuizError(f"`{owner}` needs a bracket after it, such as `(`, `]`, `\\{{`, or `.` for none")

    def grid(self, depth: int) -> Grid:
        name = self.name("\\begin", depth)
        if name not in symbols.ENVIRONMENTS:
            fix = (
                did_you_mean(name, symbols.ENVIRONMENTS) or f"; use one of {', '.join(symbols.ENVIRONMENTS)}"
            )
            raise QuizError(f"unknown LaTeX environment `{name[:40]}`{fix}")
        rows = [[self.row(depth)]]
        while (token := self.tokens.pop().rstrip()) != "\\end":
            if token == "\\\\":
                rows.append([])
                if _ROW_SPACING.fullmatch("".join(self.tokens[:-6:-1])):
                    del self.tokens[-5:]
            elif token != "&":
                raise unexpected(token, "\\end")
            rows[-1].append(self.row(depth))
        if self.name("\\end", depth) != name:
            raise QuizError(f"`\\begin{{{name}}}` is closed by another name; write `\\end{{{name}}}`")
        if len(rows) > 1 and rows[-1] == [()]:
            rows.pop()
        style, left, right = symbols.ENVIRONMENTS[name]
        return Grid(style, left, tuple(map(tuple, rows)), right)


def _check_depth(depth: int) -> None:
    if depth > MAX_DEPTH:
        raise QuizError(f"this maths is nested more than {MAX_DEPTH} deep; split it up")


def _is_open(node: MathNode) -> bool:
    return kind_of(node) == "open"


def _is_same_bar(node: MathNode, bar: Atom) -> bool:
    return type(node) is Atom and (node.kind, node.text) == ("bar", bar.text)


def _ends_in_operand(nodes: list[MathNode]) -> bool:
    for node in reversed(nodes):
        if (kind := kind_of(node)) != "thin":
            return kind not in _AWAIT_OPERAND or (kind == "bar" and type(node) is Scripts)
    return False


def _pair(atom: Atom, nodes: list[MathNode], opened: list[int]) -> None:
    """Adds a bracket or a bar. One that closes another makes a Fenced node, even if unlike it: [0, 1)."""
    if atom.kind == "close":
        while opened and not _is_open(nodes[opened[-1]]):
            opened.pop()  # a bar without a partner means "given"
        closes = bool(opened)
    else:
        closes = (
            atom.kind == "bar"
            and bool(opened)
            and _is_same_bar(nodes[opened[-1]], atom)
            and _ends_in_operand(nodes)
        )
    if closes:
        start = opened.pop()
        left = nodes[start]
        assert type(left) is Atom
        nodes[start:] = [Fenced(left.text, tuple(nodes[start + 1 :]), atom.text)]
        return
    if atom.kind != "close":
        opened.append(len(nodes))
    nodes.append(atom)
