"""The options of a part with an answer: which are shown, and what each tells the student."""

import math
from collections.abc import Sequence
from functools import lru_cache
from random import Random

from quizapp.bank.template import Distractor
from quizapp.formula.nodes import CACHE_SIZE, Node, kind_of
from quizapp.formula.value.evaluate import at
from quizapp.grader.mistakes.replay import Route
from quizapp.grader.options.balance import Showing, balanced
from quizapp.grader.options.cues import Look
from quizapp.grader.options.lineups import lineups
from quizapp.grader.options.pool import Candidate, Pool
from quizapp.grader.variants.text import write
from quizapp.prose import Line, Paragraph, Prose, Span, sentence
from quizapp.variant import Mistake, Option


def choose(pool: Pool, wanted: int, random: Random, beside: tuple[Look, ...]) -> list[Option]:
    """The key, then `wanted` wrong options, which will be shown `beside` some fixed ones."""
    chosen: Sequence[Candidate] = pool.usable
    if len(chosen) > wanted:
        looks = {each: look_of(each) for each in (pool.key, *chosen)}
        sets = lineups(pool, looks, wanted, random)
        showings = [
            Showing(
                [looks[pool.key], *map(looks.__getitem__, members), *beside],
                {step for each in members for step in each.routes[0] if not step.featured},
                any(route[0].featured for each in members for route in each.routes if len(route) == 1),
            )
            for members in sets
        ]
        chosen = sets[balanced(showings, random)]
    return [option_of(pool, each) for each in (pool.key, *chosen)]


def look_of(candidate: Candidate) -> Look:
    return Look(candidate.text, _size_of(candidate.form))


def option_of(pool: Pool, candidate: Candidate) -> Option:
    name, content = option_id(pool, candidate), (candidate.content,)
    if candidate is pool.key:
        return Option(name, content, candidate.text, correct=True)
    return Option(name, content, candidate.text, None, False, *mistakes_of(candidate), why(pool, candidate))


def option_id(pool: Pool, candidate: Candidate) -> str:
    if candidate is pool.key:
        return "key"
    return "+".join([str(pool.part.distractors.index(step)) for step in candidate.routes[0]])


def mistakes_of(candidate: Candidate) -> tuple[tuple[Mistake, ...], bool]:
    """Those that lead to it, and whether there is more than one way."""
    mistakes = {step.mistake.id: step.mistake for route in candidate.routes for step in route}
    return tuple(mistakes.values()), len(mistakes) > len(candidate.routes[0])


def why(pool: Pool, candidate: Candidate) -> Prose:
    first, *others = candidate.routes
    if len(first) > 1:
        return _two_mistakes(pool, first) + (sentence("Other slips lead here too.") if others else ())
    reasons = dict.fromkeys(_reason(pool, step) for (step,) in (first, *others))
    opening = sentence("More than one mistake leads here.") if len(reasons) > 1 else ()
    return opening + tuple(block for reason in reasons for block in reason)


def _reason(pool: Pool, step: Distractor) -> Prose:
    rule_why = pool.singles[step].rule_why
    return (
        write(step.why, pool.scope) or ((Paragraph(rule_why),) if rule_why else ()) or _fallback(step.mistake)
    )


def _fallback(mistake: Mistake) -> Prose:
    return mistake.advice or sentence(f"{mistake.title}.")


def _two_mistakes(pool: Pool, route: Route) -> Prose:
    """An author's `why` speaks of its own result, so each is shown with that result."""
    blocks = list(sentence("This combines two mistakes."))
    for ordinal, step in zip(("first", "second"), route, strict=True):
        alone, _ = pool.display(pool.singles[step].form)
        opening: Line = (Span(f"The {ordinal} alone would give another sketch. "),)
        if isinstance(alone, Paragraph):
            opening = (Span(f"The {ordinal} alone gives "), *alone.spans, Span(". "))
        start, *rest = reason = _reason(pool, step)
        if isinstance(start, Paragraph):
            opening, reason = (*opening, *start.spans), tuple(rest)
        blocks += [Paragraph(opening, depth=1, marker="•"), *reason]
    return tuple(blocks)


@lru_cache(CACHE_SIZE)
def _size_of(form: Node) -> float | None:
    if form.symbols or kind_of(form) != "number" or (value := at(form)).is_Matrix:
        return None
    try:
        return float(value.p / value.q if value.is_Rational else value)
    except OverflowError:
        return math.inf if value > 0 else -math.inf
