"""Rounded numbers in an inequality or an equation, which has no value that could be fitted."""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise

from quizapp.formula.equality.sampling import points_for
from quizapp.formula.limits import Undefined
from quizapp.formula.nodes import ZERO, And, Comparison, Node, Or, difference
from quizapp.formula.value.numeric import is_true
from quizapp.formula.value.points import Point
from quizapp.grader.marking.drift import drifts
from quizapp.grader.marking.fitting import Adjustable, fitted
from quizapp.grader.marking.values import is_opposite

_REVERSED = {"<": ">", "<=": ">=", ">": "<", ">=": "<=", "==": "==", "!=": "!="}


def with_edges_of(form: Node, target: Node, adjustable: Callable[[Node], Adjustable]) -> tuple[Node, bool]:
    """Restates each rounded comparison as the target's own, so that `x < 0.333` becomes `3x - 1 < 0`.

    Also tells whether the rounding made any of them drift.
    """
    if not isinstance(form, Comparison):
        if not any(isinstance(piece, Comparison) for piece in form.walk()):
            return form, False
        args, drifted = zip(
            *(with_edges_of(arg.meaning, target, adjustable) for arg in form.args), strict=True
        )
        return form.with_args(args), any(drifted)
    restated: list[Node] = []
    has_drifted = False
    for relation, sides in zip(form.relations, pairwise(form.args), strict=True):
        restated.append(Comparison((relation,), sides))
        free = adjustable(difference(*sides))
        for edge in _edges(target) if free.intervals and free.typed.symbols else ():
            if result := fitted(free, edge, "proportional"):
                way = _REVERSED[relation] if is_opposite(result, edge) else relation
                restated[-1] = Comparison((way,), (edge, ZERO))
                has_drifted = has_drifted or drifts(free.typed, result)
                break
    return And(tuple(restated)) if len(restated) > 1 else restated[0], has_drifted


def is_within_rounding(condition: Adjustable, target: Node) -> bool:
    """Whether it differs from the target only where rounding leaves it open, as |x| < 1.41 from x² < 2."""
    extremes = _extremes(condition)
    try:
        points = points_for(condition.typed, target, *extremes)
        return all(is_true(target, point) in _truths(extremes, point) for point in points)
    except Undefined:
        return False


def has_loose_edge(condition: Node, adjustable: Callable[[Node], Adjustable]) -> bool:
    """Whether its rounding could make a comparison drift. For when there are no fitted values to go by."""
    return any(drifts(edge, each) for edge in _edges(condition) for each in _extremes(adjustable(edge)))


def is_inequality_in_one_unknown(*conditions: Node) -> bool:
    """Two such conditions are the same if they change at the same places."""
    comparisons = [each for form in conditions for each in form.walk() if isinstance(each, Comparison)]
    has_equation = any({"==", "!="} & set(each.relations) for each in comparisons)
    return not has_equation and len({symbol for form in conditions for symbol in form.symbols}) == 1


def _extremes(formula: Adjustable) -> list[Node]:
    """With each rounded number in turn at each end of its interval."""
    middle = [(low + high) / 2 for low, high in formula.intervals]
    return [
        formula.with_values([*middle[:index], end, *middle[index + 1 :]])
        for index, ends in enumerate(formula.intervals)
        for end in ends
    ]


def _truths(extremes: Sequence[Node], point: Point) -> set[bool]:
    """What a condition can be here as its rounded numbers move between their extremes."""
    truths = {is_true(each, point) for each in extremes}
    match extremes[0]:
        case Comparison(("==",)):  # it holds on the way from one side being larger to the other
            is_less = {is_true(Comparison(("<",), each.args), point) for each in extremes}
            return truths | {len(is_less) > 1}
        case Or():
            cases = zip(*(each.args for each in extremes), strict=True)
            return truths | {any(True in _truths(case, point) for case in cases)}
    return truths


def _edges(form: Node) -> Iterator[Node]:
    for piece in form.walk():
        if isinstance(piece, Comparison):
            yield from (difference(*sides) for sides in pairwise(piece.args))
