"""Rounded numbers in an inequality or an equation, which has no value that could be fitted."""

from collections.abc import Callable, Iterator
from itertools import pairwise

from quizapp.formula.equality.breakpoints import points_for
from quizapp.formula.limits import Undefined
from quizapp.formula.nodes import ZERO, And, Comparison, Node, difference
from quizapp.formula.value.evaluate import is_true
from quizapp.grader.marking.fitting import Adjustable, fitted
from quizapp.grader.marking.values import is_opposite

_REVERSED = {"<": ">", "<=": ">=", ">": "<", ">=": "<=", "==": "==", "!=": "!="}


def with_edges_of(form: Node, target: Node, adjustable: Callable[[Node], Adjustable]) -> Node:
    """Restates each rounded comparison as the target's own, so that `x < 0.333` becomes `3x - 1 < 0`."""
    if not isinstance(form, Comparison):
        has_any = any(isinstance(piece, Comparison) for piece in form.walk())
        return form.map(lambda arg: with_edges_of(arg.meaning, target, adjustable)) if has_any else form
    restated: list[Node] = []
    for relation, sides in zip(form.relations, pairwise(form.args), strict=True):
        restated.append(Comparison((relation,), sides))
        free = adjustable(difference(*sides))
        for edge in _edges(target) if free.intervals and free.typed.symbols else ():
            if result := fitted(free, edge, "proportional"):
                way = _REVERSED[relation] if is_opposite(result, edge) else relation
                restated[-1] = Comparison((way,), (edge, ZERO))
                break
    return And(tuple(restated)) if len(restated) > 1 else restated[0]


def is_within_rounding(condition: Adjustable, target: Node) -> bool:
    """Whether it differs from the target only where rounding leaves it open, as |x| < 1.41 from x² < 2."""
    middle = [(low + high) / 2 for low, high in condition.intervals]
    extremes = [
        condition.with_values([*middle[:index], end, *middle[index + 1 :]])
        for index, ends in enumerate(condition.intervals)
        for end in ends
    ]
    try:
        points = points_for(condition.typed, target, *extremes)
        return all(is_true(target, at) in {is_true(each, at) for each in extremes} for at in points)
    except Undefined:
        return False


def _edges(form: Node) -> Iterator[Node]:
    for piece in form.walk():
        if isinstance(piece, Comparison):
            yield from (difference(*sides) for sides in pairwise(piece.args))
