"""Tells a student which slip gives their answer, in the author's words and this variant's numbers."""

import re
from fractions import Fraction

from quizapp.bank.template import Distractor, PartTemplate
from quizapp.bank.text import Expression
from quizapp.errors import QuizError
from quizapp.formula.equality.compare import equal
from quizapp.formula.filling.fill import bound_form
from quizapp.formula.nodes import Name, Node, Number, Symbol, is_call
from quizapp.formula.printing import latex
from quizapp.grader.mistakes.replay import Route, mistaken
from quizapp.grader.mistakes.slips import Slip
from quizapp.grader.mistakes.slow_calculus import is_slow
from quizapp.grader.variants.scope import Scope
from quizapp.grader.variants.text import write
from quizapp.grader.working.chain import ANSWER, Chain, chain_of, names_in, with_tree
from quizapp.grader.working.wording import in_letters, in_numbers, line_of, maths, meaning_of
from quizapp.prose import Line, Paragraph, Prose, Span, sentence

_PLACE = re.compile(r"\{(\d)\}")
_LAST_DECIMAL = re.compile(r"(?:^|= )(-?\d+\.\d+)$")


def explained(scope: Scope, part: PartTemplate, mistake: Distractor, result: Node) -> Prose:
    if mistake.why:
        return write(mistake.why, scope)
    if not isinstance(mistake, Slip):
        return mistake.mistake.advice or sentence(f"{mistake.mistake.title}.")
    chain, wrong = chain_of(scope.template, scope.edition, part), mistaken(scope, part, (mistake,))
    sites = [name for name in mistake.formulas if name != ANSWER and _differs(name, scope, wrong)]
    site = sites[0] if len(sites) == 1 and not isinstance(mistake.changes[0][0], Name) else None
    meaning = meaning_of(site, chain, scope) if site else ()
    lettered = part.spec.show == "letters"
    if callable(mistake.story):
        cause = mistake.story(scope)
    else:
        pieces = _PLACE.split(mistake.story)
        told = (
            _described(mistake.about[int(each)], chain, scope, lettered) if index % 2 else each
            for index, each in enumerate(pieces)
        )
        cause = line_of(*(("For ", meaning, ", this ") if meaning else ("This ",)), *told, ".")
    formulas = chain.formulas | mistake.formulas
    if lettered:  # the option is the student's whole sum
        effect: Line = ()
    elif site and not _has_gammas(result):
        right, instead = (bound_form(each.bindings[site]) for each in (scope, wrong))
        middle, last = _worked(formulas[site], wrong, instead), _worked(formulas[ANSWER], wrong, result)
        follows = (", and then ", last) if latex(instead) != latex(result) else ()
        effect = line_of(" That gives ", middle, " instead of ", maths(right), *follows, ".")
    else:
        last = _worked(formulas[ANSWER], wrong, result)
        says_no_more = isinstance(formulas[ANSWER].tree, Name) or (last.text == latex(result) and not sites)
        effect = () if says_no_more else line_of(" That gives ", last, ".")
    return (Paragraph(_tied(line_of(cause, effect), result)),)


def _tied(line: Line, result: Node) -> Line:
    """Where the option is a fraction and the text has only its decimal, says once that they are equal."""
    if not isinstance(result, Number) or result.value.denominator == 1:
        return line
    if any(span.text.endswith(latex(result)) for span in line):
        return line
    for index, span in enumerate(line):
        if (
            span.kind == "math"
            and (found := _LAST_DECIMAL.search(span.text))
            and Fraction(found[1]) == result.value
        ):
            return (*line[:index], Span(f"{span.text} = {latex(result)}", "math"), *line[index + 1 :])
    return line


def step_of(scope: Scope, part: PartTemplate, route: Route) -> str | None:
    """The first step that these mistakes get wrong."""
    if not (steps := chain_of(scope.template, scope.edition, part).steps):
        return None
    wrong = mistaken(scope, part, route)
    return next((name for name in steps if _differs(name, scope, wrong)), None)


def _differs(name: str, right: Scope, wrong: Scope) -> bool:
    if right.bindings[name] == wrong.bindings[name]:
        return False
    try:
        return not equal(bound_form(right.bindings[name]), bound_form(wrong.bindings[name]))
    except QuizError:  # in a case that this variant does not use
        return False


def _worked(formula: Expression, scope: Scope, result: Node) -> Span:
    """The student's own sum, where that says more than its result does."""
    try:
        if result.symbols or is_slow(formula.tree) or _has_gammas(numbers := in_numbers(formula, scope)):
            return maths(result)
        return maths(numbers, result, rounds=is_call(formula.tree, "round"))
    except QuizError:
        return maths(result)


def _has_gammas(form: Node) -> bool:
    """A chain of equations between these is too long to read in a sentence."""
    return sum(is_call(piece, "Gamma", "B") for piece in form.walk()) > 1


def _described(pieces: tuple[Node, ...], chain: Chain, scope: Scope, lettered: bool) -> Line:
    described = dict.fromkeys(_one(piece, chain, scope, lettered) for piece in pieces)
    return line_of(*[each for line in described for each in (" and ", line)][1:])


def _one(piece: Node, chain: Chain, scope: Scope, lettered: bool) -> Line:
    formula = with_tree(chain.formulas[ANSWER], piece, chain.names)
    meaning = meaning_of(piece.name, chain, scope) if isinstance(piece, Name) else ()
    try:
        if len(formula.names) < len(names_in(piece)):  # inside a loop or an integral
            unknowns = {name: Symbol(name) for name in names_in(piece) if name not in formula.names}
            scope, formula = scope.knowing(**unknowns), formula._replace(names=names_in(piece))
        letters = in_letters(formula, scope) if lettered else None
        shown = maths(letters) if letters else _worked(formula, scope, scope.form(formula))
    except QuizError:
        return meaning or line_of("a piece of the formula")
    return line_of(meaning, " (", shown, ")") if meaning else (shown,)
