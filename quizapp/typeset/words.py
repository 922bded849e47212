"""Letters and words inside maths, and the fonts they are set in."""

import re
import unicodedata

from msgspec.structs import replace

from quizapp.errors import QuizError
from quizapp.typeset import symbols
from quizapp.typeset.faults import unexpected
from quizapp.typeset.tree import Accent, Atom, Fenced, MathNode, Row, Scripts

_ESCAPE_OR_SPECIAL = re.compile(r"\\[a-zA-Z]+|\\.|[$%#&~]")


def literal(token: str) -> Atom:
    """A number, or a character that has no macro."""
    text = token.rstrip()
    if text[0] in "0123456789":
        return Atom(text, "number")
    if text in "%#$" or not text.isprintable():
        raise unexpected(text)
    if text.isalpha():
        return Atom(text, "letter" if text == token else "spaced")
    return Atom(text, "postfix" if unicodedata.combining(text) else "symbol")


def worded(token: str) -> Atom:
    """The atom for a whole `\\text{…}` token."""
    font, _, words = token[:-1].partition("{")

    def unescape(match: re.Match[str]) -> str:
        found = match[0]
        if found in ("~", "\\ ", "\\,", "\\;"):
            return " "
        if found[0] != "\\":
            raise unexpected(found)
        if found[1] not in "$%#&_{}":
            raise QuizError(f"`{found[:40]}` cannot stand in `\\text`; close the braces before it")
        return found[1]

    words = _ESCAPE_OR_SPECIAL.sub(unescape, words)
    if not words.isprintable():
        raise unexpected(next(character for character in words if not character.isprintable()))
    return Atom(words, "text" if words != words.strip() else "word", font=font.rstrip())


def in_font(font: str, row: Row) -> Row:
    """Applies a font macro. It can also make letters into a name, a differential or a set such as ℝ."""
    letters = [
        node.text for node in row if type(node) is Atom and node.kind in ("letter", "spaced", "number")
    ]
    if len(letters) == len(row):
        name = "".join(letters)
        if font == "\\mathbb" and name in symbols.BLACKBOARD:
            return (Atom(symbols.BLACKBOARD[name], "letter", font=font),)
        if font == "\\mathrm" and name == "d":
            return (Atom(name, "differential", font=font),)
        if font in symbols.NAMING_FONTS and len(letters) > 1:
            return (Atom(name, "word", font=font),)
    return tuple(_with_font(font, node) for node in row)


def _with_font(font: str, node: MathNode) -> MathNode:
    match node:
        case Atom(font=""):
            return replace(node, font=font)
        case Scripts():
            return replace(node, base=_with_font(font, node.base))
        case Accent() | Fenced():
            return replace(node, body=tuple(_with_font(font, inner) for inner in node.body))
    return node
