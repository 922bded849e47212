"""What LaTeX maths is read into."""

from typing import Literal

from msgspec import Struct

# The role of a piece of maths, which decides the space and the brackets around it.
Kind = Literal[
    "number",
    "letter",
    "spaced",  # a letter that the author set apart from what follows
    "symbol",  # ∞, ∅
    "differential",  # the upright d
    "word",  # a name of several letters
    "function",  # sin, Beta
    "operator",  # ∑, ∫, lim
    "text",  # words that bring their own spaces
    "sign",
    "binary",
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
    # The rest are how something made of several atoms begins or ends.
    "bracket",
    "call",
    "fraction",
    "root",
    "raised",  # x²
    "lowered",  # x₁
    "caret",  # x^a, whose end only a space can show
]


class _Frozen(Struct, frozen=True, gc=False):
    pass


class Atom(_Frozen, frozen=True):
    text: str
    kind: Kind
    # What print can show and a terminal cannot: the macro as typed, and the font macro around it.
    macro: str = ""
    font: str = ""


class Fraction(_Frozen, frozen=True):
    top: "Row"
    bottom: "Row"
    in_line: bool = False  # \tfrac, which a terminal never stacks
    full_size: bool = False  # \dfrac, which print does not shrink inside a sentence


class Binomial(_Frozen, frozen=True):
    top: "Row"
    bottom: "Row"


class Root(_Frozen, frozen=True):
    body: "Row"
    index: "Row"


class Scripts(_Frozen, frozen=True):
    base: "MathNode"
    below: "Row"
    above: "Row"
    primes: str = ""
    stacked: bool = False  # the scripts go over and under the base, not beside it


class Fenced(_Frozen, frozen=True):
    left: str
    body: "Row"
    right: str


class Accent(_Frozen, frozen=True):
    name: str
    body: "Row"


class Brace(_Frozen, frozen=True):
    """A brace along a formula. Its label is the script of the node around it."""

    body: "Row"
    under: bool


class Grid(_Frozen, frozen=True):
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
    """The role of an atom, with or without scripts; anything larger is one closed thing."""
    node = base_of(node)
    return node.kind if type(node) is Atom else "bracket"
