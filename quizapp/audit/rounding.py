"""Finds an answer that is shown with so few decimals that nothing is left of it."""

from collections.abc import Iterator

from quizapp.audit.finding import Finding
from quizapp.formula.equality.compare import equal
from quizapp.formula.nodes import ZERO, Node, Shown, kind_of
from quizapp.formula.printing import as_text
from quizapp.formula.tidying.decimals import digits_of, to_digits
from quizapp.grader.mistakes.replay import displayed
from quizapp.grader.parts.protocol import Offer
from quizapp.variant import Pick


def lost_in_rounding(offer: Offer, pick: Pick) -> Iterator[Finding]:
    part = offer.part
    if not part.answer:
        return
    answer = offer.scope.form(part.answer)
    is_rounded = (part.spec.show or "").startswith("decimal")
    for number in _numbers(displayed(answer, part) if is_rounded else answer):
        if isinstance(number, Shown) and digits_of(number) == 0 and not equal(number, ZERO):
            message = (
                f"the answer of part `{part.id}` shows as {as_text(number)}, though it is about "
                f"{as_text(to_digits('significant', number, 2))}; show more decimals, or use `significant`"
            )
            yield Finding("error", message, part.answer.place, pick)


def _numbers(form: Node) -> list[Node]:
    return (
        [each for item in form.meaning.args for each in _numbers(item)] if kind_of(form) == "list" else [form]
    )
