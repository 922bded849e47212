"""Names the slip behind a wrong answer that is not among a part's options."""

import math
from functools import cached_property

from quizapp.formula.equality.compare import equal, fingerprint, surely_differ
from quizapp.formula.nodes import Node, kind_of
from quizapp.formula.tidying.decimals import ENOUGH_DIGITS, digits_of
from quizapp.formula.value.evaluate import rational
from quizapp.formula.value.numeric import size_of
from quizapp.grader.marking.matching import is_rounding_of
from quizapp.grader.marking.precision import rounding_in
from quizapp.grader.marking.rounded import may_be_rounded
from quizapp.grader.mistakes.ranking import outcome, ranking_of
from quizapp.grader.options.pool import Candidate, Pool

_LEAST_ODDS = 1.0  # that the slip, and not chance, gave the match


class Diagnosis:
    def __init__(self, pool: Pool) -> None:
        self.pool = pool

    @cached_property
    def results(self) -> list[Candidate]:
        """What every slip gives here, the likeliest first. A student may well write down an absurd value."""
        pool = self.pool
        slips = sorted(
            ranking_of(pool.scope.template, pool.scope.edition, pool.part).slips,
            key=lambda each: -max(each.weight, each.standing),
        )
        found = ((slip, outcome(pool.scope, pool.part, pool.key.form, (slip,))) for slip in slips)
        return [
            Candidate(
                each.form, fingerprint(each.form, pool.compare), [(slip,)], max(slip.weight, slip.standing)
            )
            for slip, each in found
            if each
        ]

    def of(self, form: Node) -> Candidate | None:
        """A slip is named only if chance is an unlikely reason for the match."""
        compare, show = self.pool.compare, self.pool.part.spec.show
        mark, chance = fingerprint(form, compare), _chance_of_hitting(form, self.pool.key.form)
        is_rounded = not form.symbols and may_be_rounded(form, 1 if rounding_in(show) else ENOUGH_DIGITS)
        for each in self.results:
            if each.score**3 < _LEAST_ODDS * chance:
                break
            if not surely_differ(mark, each.fingerprint) and equal(form, each.form, compare):
                return each
            is_near = abs(mark - each.fingerprint) < 0.5 * abs(mark)
            if is_rounded and is_near and is_rounding_of(form, each.form, compare, show):
                return each
        return None


def _chance_of_hitting(form: Node, key: Node) -> float:
    """That a number of about this size, written with as few digits, is just this one."""
    if kind_of(form) == "list":
        return math.prod(map(_chance_of_hitting, form.meaning.args, key.meaning.args))
    typed, right = size_of(form), size_of(key)
    if typed is None or right is None:
        return 0
    reach = 2 * max(abs(typed), abs(right))
    if (digits := digits_of(form)) is not None:
        unit = 10.0 ** max(-300, min(0, int(digits.as_tuple().exponent)))
        return unit / max(reach, 10 * unit)
    number = rational(form)
    return 0 if number is None else 1 / max(10.0, reach * min(number.denominator, 10**9) ** 2)
