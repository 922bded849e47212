"""The tree that LaTeX maths is parsed into. A row is a sequence of nodes, and an atom is a leaf."""

from typing import Literal

from msgspec import Struct

# The role of a piece of maths, which decides the space and the brackets around it.
Kind = Literal[
    "number",
    "letter",
    "spaced",  # a letter with a space typed after it
    "symbol",  # ∞, ∅
    "differential",  # the upright d
    "word",  # a name of several letters
    "function",  # sin, Beta
    "operator",  # ∑, ∫, lim
    "text",  # \text that starts or ends with a space
    "sign",  # the minus of −x
    "binary",  # the minus of x − y
    "relation",
    "dot",
    "slash",
    "postfix",
    "comma",
    "open",
    "close",
    "bar",
    "thin",  # a space inside a product
    "wide",  # a space between formulas
    "dots",
    "edge",  # what lies beyond either end of a row
    # No atom has the kinds below. They describe the start or the end of a larger node in one-line text.
    "bracket",
    "call",  # f(x)
    "fraction",
    "root",
    "raised",  # x²
    "lowered",  # x₁
    "caret",  # x^a, which needs a space after it to show where the power ends
]


class Atom(Struct, frozen=True):
    text: str
    kind: Kind
    # For exports, which can show more than a terminal: the macro as typed, and the font macro around it.
    macro: str = ""
    font: str = ""


class Fraction(Struct, frozen=True):
    top: "Row"
    bottom: "Row"
    in_line: bool = False  # \tfrac, which a terminal never stacks
    full_size: bool = False  # \dfrac, which print does not shrink inside a sentence


class Binomial(Struct, frozen=True):
    top: "Row"
    bottom: "Row"


class Root(Struct, frozen=True):
    body: "Row"
    index: "Row"


class Scripts(Struct, frozen=True):
    base: "MathNode"
    below: "Row"
    above: "Row"
    primes: str = ""
    stacked: bool = False  # the scripts go over and under the base, not beside it


class Fenced(Struct, frozen=True):
    left: str
    body: "Row"
    right: str


class Accent(Struct, frozen=True):
    name: str
    body: "Row"


class Brace(Struct, frozen=True):
    """An \\underbrace or \\overbrace. Its label is in the Scripts node that has it as base."""

    body: "Row"
    under: bool


class Grid(Struct, frozen=True):
    style: Literal["matrix", "cases", "aligned"]
    left: str
    rows: tuple[tuple["Row", ...], ...]
    right: str


MathNode = Atom | Fraction | Binomial | Root | Scripts | Fenced | Accent | Brace | Grid
Row = tuple[MathNode, ...]


def base_of(node: MathNode) -> MathNode:
    while type(node) is Scripts:
        node = node.base
    return node


def kind_of(node: MathNode) -> Kind:
    """The kind of an atom, with or without scripts. Any larger node counts as a "bracket"."""
    node = base_of(node)
    return node.kind if type(node) is Atom else "bracket"
