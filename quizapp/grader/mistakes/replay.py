"""Replays one mistake, or two, on a part's answer."""

import re
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from quizapp.bank.template import Distractor, Edition, PartTemplate, Template
from quizapp.errors import Blamable
from quizapp.formula.equality.compare import check_defined
from quizapp.formula.filling.bindings import Binding, Verbatim
from quizapp.formula.filling.fill import Style, bound_form
from quizapp.formula.limits import Undefined
from quizapp.formula.nodes import Digits, Node, Number
from quizapp.formula.tidying.decimals import as_decimal, to_digits
from quizapp.formula.tidying.fold import refolded
from quizapp.formula.tidying.textbook import rearranged, worked_out
from quizapp.formula.value.evaluate import rational
from quizapp.grader.mistakes.rules import apply_rule
from quizapp.grader.variants.scope import Scope, downstream
from quizapp.prose import Line

Route = tuple[Distractor, ...]  # the mistakes that lead to a value, in the order made


class Replayed(NamedTuple):
    form: Node
    rule_why: Line  # how a built-in rule explains itself


def style_of(part: PartTemplate) -> Style:
    return "steps" if part.spec.show == "steps" else "letters" if part.spec.show == "letters" else "plain"


def displayed(form: Node, part: PartTemplate) -> Node:
    """Applies a part's `show`, as far as its style has not."""
    if not (show := part.spec.show):
        return form
    if rounding := re.match(r"(decimal|significant)\D*(\d*)", show):
        return to_digits(rounding[1], form, int(rounding[2] or 3))
    if show in ("expanded", "factored"):
        return rearranged(show, form)
    return worked_out(form) if show == "value" else form


def replacements(scope: Scope, part: PartTemplate, route: Route) -> dict[str, Binding]:
    bind = scope.defer if part.spec.show == "letters" else scope.form
    return {name: bind(formula) for step in route for name, formula in step.replaced.items()}


def replay(scope: Scope, part: PartTemplate, route: Route) -> Replayed:
    """`scope` knows the right `answer`. Raises Undefined if the mistake has no result here."""
    assert part.answer
    style = style_of(part)
    try:
        answer = scope.bindings["answer"]
        if replaced := replacements(scope, part, route):
            scope = scope.replaying(replaced, part)
            answer = replaced.get("answer") or scope.defer(part.answer)
        rule_why: Line = ()
        for step in route:
            if step.value:
                answer = scope.knowing(answer=answer).defer(step.value)
            elif step.rule:
                answer, rule_why = _by_rule(step.rule, answer, style)
        return Replayed(displayed(check_defined(bound_form(answer, style)), part), rule_why)
    except Blamable as error:
        raise error.at(route[-1].value.place if route[-1].value else route[-1].place) from None


@lru_cache(5000)
def _by_rule(rule: str, answer: Binding, style: Style) -> tuple[Binding, Line]:
    form = bound_form(answer, style)
    # Numbers that are worked out have lost their shape, which `steps` still shows.
    slipped = apply_rule(rule, form) or apply_rule(
        rule, bound_form(answer, "steps" if style == "plain" else style)
    )
    if not slipped:
        raise Undefined("this rule does not fit the shape of the answer")
    if style != "plain":
        return Verbatim(slipped.form), slipped.why
    result = refolded(slipped.form)
    if form.number is not None and (worked := rational(result)) is not None:
        result = as_decimal(worked) if isinstance(form, Digits) else Number(worked)
    return Verbatim(result, slipped.form), slipped.why


@lru_cache(1000)
def pairs_of(template: Template, edition: Edition, part: PartTemplate) -> list[Route]:
    """The mistakes that can be made together. One that starts afresh from a `value` goes first."""

    def afresh(step: Distractor) -> bool:
        return bool(step.value and "answer" not in step.value.names)

    def overrides(first: Distractor, second: Distractor) -> bool:
        touched = first.replaced.keys() | downstream(template, edition, frozenset(first.replaced)).keys()
        return not touched.isdisjoint(second.replaced)

    return [
        (second, first) if afresh(second) else (first, second)
        for first, second in combinations([each for each in part.distractors if not each.alone], 2)
        if first.mistake.id != second.mistake.id
        and not (afresh(first) and afresh(second))
        and not (overrides(first, second) or overrides(second, first))
    ]
