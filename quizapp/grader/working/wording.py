"""Puts the quantities of a chain into words and equations."""

from itertools import groupby

from quizapp.bank.text import Expression
from quizapp.formula.filling.fill import bound_form, filled
from quizapp.formula.nodes import Node, Shown, kind_of
from quizapp.formula.printing import latex
from quizapp.formula.tidying.decimals import digits_of
from quizapp.grader.variants.scope import Scope
from quizapp.grader.variants.text import write_line
from quizapp.grader.working.chain import Chain
from quizapp.prose import Line, Span


def meaning_of(name: str, chain: Chain, scope: Scope) -> Line:
    """A noun phrase, or nothing if the author gave none."""
    if name in chain.meanings and (means := chain.meanings[name].means):
        return write_line(means, scope)
    if name in chain.earlier:
        return (Span(f"the answer to the part “{chain.earlier[name].id.replace('-', ' ')}”"),)
    return ()


def by_name(formula: Expression, scope: Scope) -> Node:
    """An earlier answer shows by its name too."""
    return filled(formula.tree, formula.names, tuple(map(bound_form, scope.values(formula.names))), "letters")


def in_numbers(formula: Expression, scope: Scope) -> Node:
    """With each name's value in its place, and nothing else worked out."""
    return filled(formula.tree, formula.names, tuple(map(bound_form, scope.values(formula.names))), "steps")


def equation(*forms: Node) -> str:
    """Forms that are equal, from the first written to the result, in LaTeX. Repeats are left out."""
    *working, result = forms
    if kind_of(result) != "number":  # an equals sign between lists or inequalities would not read
        return r" \quad\Rightarrow\quad ".join(dict.fromkeys(map(latex, forms)))
    last = latex(result)
    texts = [text for text, _ in groupby(map(latex, working)) if text != last]
    is_rounded = isinstance(result, Shown) and digits_of(result) is not None
    return " = ".join(texts) + (r" \approx " if is_rounded else " = ") + last if texts else last


def maths(*forms: Node) -> Span:
    return Span(equation(*forms), "math")


def line_of(*pieces: str | Span | Line) -> Line:
    """Plain text that runs on becomes one span."""
    spans: list[Span] = []
    for piece in pieces:
        for span in (
            (Span(piece),) if isinstance(piece, str) else (piece,) if isinstance(piece, Span) else piece
        ):
            if spans and span == Span(span.text) and spans[-1] == Span(spans[-1].text):
                span = Span(spans.pop().text + span.text)
            spans.append(span)
    return tuple(spans)


def capitalised(line: Line) -> Line:
    first, *rest = line
    return (Span(first.text[:1].upper() + first.text[1:]), *rest) if first == Span(first.text) else line
