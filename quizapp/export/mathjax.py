"""Our maths tree as LaTeX for MathJax, which cannot read all that authors may write."""

import re

from quizapp.typeset.symbols import ATOMS, BLACKBOARD, ENVIRONMENTS, TEXTS
from quizapp.typeset.tree import (
    Accent,
    Atom,
    Binomial,
    Brace,
    Fenced,
    Fraction,
    Grid,
    MathNode,
    Root,
    Row,
    Scripts,
    base_of,
)

_LACKING = ("\\coloneqq", "\\degree", "\\pounds", "\\euro")
# What to write for a character. Brackets and braces go by name: MathJax takes a `[` for the start of an
# optional argument, and Moodle garbles the HTML after a `{` that has no partner.
_SIGNS = {
    token: next((atom.macro for atom in ATOMS.values() if atom.macro and atom.text == token), "")
    for token in ATOMS
    if not token.isascii() and len(token) == 1
}
_SIGNS |= {"[": "\\lbrack", "]": "\\rbrack", "{": "\\lbrace", "}": "\\rbrace", "\\": "\\backslash"}
_SIGNS |= {sign: f"\\{sign}" for sign in "$%#&_"}
_SIGNS |= {"ε": "\\varepsilon", "φ": "\\varphi", "−": "-", "~": "\\sim", "^": "\\unicode{x5E}"}
_SIGNS |= {"°": "°", "£": "\\text{£}", "€": "\\text{€}", "‖": "\\Vert", "⊥": "\\perp", "′": "{}^{\\prime}"}
_SIGNS |= {sign: f"\\mathbb{{{letter}}}" for letter, sign in BLACKBOARD.items()}
_SIGNS |= {sign: f"{{}}^{{{plain}}}" for sign, plain in zip("⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ⁿᵀ", "0123456789+-nT", strict=True)}
_SIGNS |= {sign: f"{{}}_{{{digit}}}" for digit, sign in enumerate("₀₁₂₃₄₅₆₇₈₉")}
_SPACES = {" ": "\\,", " " * 2: "\\quad", " " * 4: "\\qquad"}
_NATURAL_PAIRS = {"|": ("\\lvert", "\\rvert"), "‖": ("\\lVert", "\\rVert")}
_FONT_NAMES = {"\\bm": "\\boldsymbol", "\\mbox": "\\text"}
# Whether these need a backslash inside \text depends on a site's settings, so they are written outside it.
_NOT_IN_TEXT = re.compile(r"([$%#&_{}^~\\])")
_ENVIRONMENT_NAMES = {shape: name for name, shape in ENVIRONMENTS.items()}


def mathjax_latex(row: Row) -> str:
    written = [_node(node) for node in row]
    for at, node in enumerate(row):
        # TeX would space the minus of |x| · −1 as it does a subtraction.
        if at and isinstance(node, Atom) and node.kind == "sign":
            written[at] = f"{{{written[at]}}}"
    return " ".join(written)


def _group(row: Row) -> str:
    return f"{{{mathjax_latex(row)}}}"


def _node(node: MathNode) -> str:
    match node:
        case Atom():
            return _atom(node)
        case Fraction():
            macro = "\\tfrac" if node.in_line else "\\dfrac" if node.full_size else "\\frac"
            return macro + _group(node.top) + _group(node.bottom)
        case Binomial():
            return "\\binom" + _group(node.top) + _group(node.bottom)
        case Root():
            return "\\sqrt" + (f"[{_group(node.index)}]" if node.index else "") + _group(node.body)
        case Scripts():
            return _scripts(node)
        case Fenced():
            return _fenced(node)
        case Accent():
            return node.name + _group(node.body)
        case Brace():
            return ("\\underbrace" if node.under else "\\overbrace") + _group(node.body)
        case Grid():
            name = _ENVIRONMENT_NAMES[node.style, node.left, node.right]
            rows = " \\\\ ".join(" & ".join(map(mathjax_latex, cells)) for cells in node.rows)
            return f"\\begin{{{name}}} {rows} \\end{{{name}}}"


def _atom(atom: Atom) -> str:
    font = _FONT_NAMES.get(atom.font, atom.font)
    if atom.font in TEXTS:
        return _words(atom.text, font)
    if atom.kind in ("thin", "wide"):
        return atom.macro or _SPACES[atom.text]
    if atom.macro == "\\mod":
        return "\\quad \\operatorname{mod}"  # MathJax's \mod takes an argument
    if atom.macro[1:].isalpha() and atom.macro not in _LACKING:
        latex = atom.macro
    elif atom.kind == "function" or (atom.kind == "operator" and atom.text[0].isalnum()):
        latex = f"\\operatorname{'*' * (atom.kind == 'operator')}{{{_characters(atom.text)}}}"
    elif atom.kind == "relation" and (len(atom.text) > 1 or not (atom.text.isascii() or atom.text in _SIGNS)):
        struck = atom.text.removesuffix("\u0338")  # what \not leaves where Unicode has no single sign
        latex = "\\mathrel{" + "\\not " * (struck != atom.text) + _characters(struck) + "}"
    else:
        latex = "{,}" if (atom.text, atom.kind) == (",", "symbol") else _characters(atom.text) or "{}"
    return f"{font}{{{latex}}}" if font and atom.text not in BLACKBOARD.values() else latex


def _characters(text: str) -> str:
    return "".join(f"{latex} " if len(latex) > 1 else latex for latex in map(_character, text)).rstrip()


def _character(character: str) -> str:
    if sign := _SIGNS.get(character):
        return sign
    if character == " ":
        return "\\,"
    # Outside \text, MathJax fails on characters of the Unicode blocks that it does not know.
    known = (character.isascii() and character != "'") or "\u2190" <= character <= "\u22ff"
    return character if known else f"\\text{{{character}}}"


def _words(words: str, font: str) -> str:
    pieces = enumerate(_NOT_IN_TEXT.split(words))
    written = (f"{{{_SIGNS[piece]}}}" if at % 2 else f"{font}{{{piece}}}" for at, piece in pieces if piece)
    return "".join(written) or "{}"


def _scripts(node: Scripts) -> str:
    base = _node(node.base)
    if node.stacked:
        macro = "\\underset" if node.below else "\\overset"
        return f"{macro}{_group(node.below or node.above)}{{{base}}}"
    if isinstance(node.base, Scripts) or (isinstance(node.base, Atom) and base.startswith("{}")):
        base = f"{{{base}}}"  # it may end in a script already
    above = " ".join(["\\prime"] * len(node.primes) + [mathjax_latex(node.above)]).strip()
    return base + (f"_{_group(node.below)}" if node.below else "") + (f"^{{{above}}}" if above else "")


def _fenced(node: Fenced) -> str:
    body = mathjax_latex(node.body)
    left, right = (_character(side) if side else "." for side in (node.left, node.right))
    if not (node.left and node.right) or any(map(_is_tall, node.body)):
        # Without the braces, TeX would put a space between the f of f(…) and its bracket.
        return f"{{\\left{left} {body} \\right{right}}}"
    if node.left == node.right and node.left in _NATURAL_PAIRS:
        left, right = _NATURAL_PAIRS[node.left]
    return f"{left} {body} {right}"


def _is_tall(node: MathNode) -> bool:
    match base_of(node):
        case Atom() as atom:
            return atom.kind == "operator" and not atom.text.isalpha()
        case Fenced(body=body) | Root(body=body) | Accent(body=body) | Brace(body=body):
            return any(map(_is_tall, body))
    return True
