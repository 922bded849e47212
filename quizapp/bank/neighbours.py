"""What stands beside each `<<formula>>` inside maths, which decides its brackets."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import astuple

from quizapp.formula.printing import Level, Printed, needs_dot
from quizapp.typeset import latex
from quizapp.typeset.tree import Atom, MathNode, Row, Scripts, kind_of

_SLOT = "⟦slot⟧"
_FACTORS = ("number", "letter", "spaced", "word", "bracket", "postfix")


class Neighbours(NamedTuple):
    needs: Level = Level.LOOSE  # a formula that holds together less tightly than this gets brackets
    may_be_negative: bool = True  # whether it can start with a minus and have no brackets
    follows_factor: bool = False
    follows_number: bool = False
    precedes_number: bool = False
    is_last: bool = False  # nothing follows it on this side of an equation

    def fit(self, piece: Printed) -> str:
        """Adds the brackets and dots needed here, and braces so that it can be an exponent."""
        negative = piece.latex.startswith("-")
        text = piece.within(Level.ATOM if negative and not self.may_be_negative else self.needs)
        if piece.level == Level.OPERATOR and self.is_last:  # an integral can end a product unbracketed
            text = piece.latex
        before = r"\cdot " if self.follows_factor and needs_dot(text, self.follows_number) else ""
        return f"{before}{{{text}}}" + (r" \cdot " if self.precedes_number else "")


def neighbours_in(pieces: list[str]) -> tuple[Neighbours, ...]:
    """One for each formula, given the LaTeX around them. Raises if that cannot be typeset."""
    marked = pieces[0] + "".join(rf"{{\text{{{_SLOT}{at}}}}}{piece}" for at, piece in enumerate(pieces[1:]))
    row = latex.parse(marked)
    found = dict(_in_row(row)) if pieces[1:] else {}
    return tuple(found.get(f"{_SLOT}{at}", Neighbours()) for at in range(len(pieces) - 1))


def _in_row(row: Row) -> Iterator[tuple[str, Neighbours]]:
    nodes = [each for each in row if kind_of(each) != "thin"]
    for at, each in enumerate(nodes):
        base = each.base if isinstance(each, Scripts) else each
        if isinstance(base, Atom) and base.text.startswith(_SLOT):
            before, after = nodes[at - 1] if at else None, nodes[at + 1] if nodes[at + 1 :] else None
            yield base.text, _between(before, after, scripted=base is not each)
        for inner in _rows_in(each):
            yield from _in_row(inner)


def _rows_in(value: object) -> Iterator[Row]:
    if isinstance(value, MathNode):
        for field in astuple(value):
            yield from _rows_in(field)
    elif isinstance(value, tuple) and value and isinstance(value[0], MathNode):
        yield value
    elif isinstance(value, tuple):
        for each in value:
            yield from _rows_in(each)


def _between(before: MathNode | None, after: MathNode | None, scripted: bool) -> Neighbours:
    left, right = _role(before), _role(after)
    needs = max(_AFTER.get(left, Level.LOOSE), Level.ATOM if scripted else _BEFORE.get(right, Level.LOOSE))
    follows_factor = left in (*_FACTORS, "slot") and left != "word"
    is_last = needs <= Level.PRODUCT and right in ("edge", "relation", "comma")
    return Neighbours(
        needs,
        left not in _AFTER and left != "+",
        follows_factor,
        left in ("number", "slot"),
        right == "number",
        is_last,
    )


def _role(neighbour: MathNode | None) -> str:
    base = neighbour.base if isinstance(neighbour, Scripts) else neighbour
    if isinstance(base, Atom) and base.text.startswith(_SLOT):
        return "slot"
    if isinstance(base, Atom) and (base.kind in ("sign", "binary") or base.text in ("%", "°")):
        return base.text
    return kind_of(neighbour) if neighbour else "edge"


# How tightly a formula must hold together to stand without brackets after, or before, each kind of thing.
_AFTER: dict[str, Level] = {
    **dict.fromkeys((*_FACTORS, "slot", "dot", "×", "*"), Level.PRODUCT),
    **dict.fromkeys(("−", "±", "∓", "operator"), Level.OPERATOR),
    **dict.fromkeys(("slash", "function"), Level.POWER),
}
_BEFORE: dict[str, Level] = {
    **dict.fromkeys((*_FACTORS, "slot", "dot", "×", "*", "slash", "function", "operator"), Level.NEGATIVE),
    "postfix": Level.ATOM,
}
