"""Whether two forms have the same value, decided at fixed points. `simplify` is hundreds of times slower."""

import math
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import chain
from typing import Literal, TypeVar

from quizapp.errors import QuizError
from quizapp.formula.equality.breakpoints import has_exact_breakpoints, points_for
from quizapp.formula.limits import PastLimit, Undefined
from quizapp.formula.nodes import CACHE_SIZE, Call, Cases, Comparison, Node, Power, kind_of
from quizapp.formula.value.arithmetic import Value, add
from quizapp.formula.value.evaluate import POINTS, Point, at, is_true, same_number

Result = TypeVar("Result")
Compare = Literal["equal", "proportional", "plus-constant"]


@lru_cache(CACHE_SIZE)
def equal(left: Node, right: Node, compare: Compare = "equal") -> bool:
    """Wherever both are defined."""
    left, right = left.meaning, right.meaning
    if left is right:
        return True
    if kind_of(left) != kind_of(right):
        return False
    match kind_of(left):
        case "word":
            return repr(left) == repr(right)
        case "list":
            pairs = zip(left.args, right.args, strict=False)
            return len(left.args) == len(right.args) and all(equal(*pair, compare) for pair in pairs)
    try:
        if kind_of(left) == "condition":
            return all(_where_defined(lambda at: is_true(left, at) == is_true(right, at), left, right))
        values = _where_defined(lambda point: (at(left, point), at(right, point)), left, right)
        return all(same_number(*pair) for pair in values) if compare == "equal" else _alike(values, compare)
    except Undefined:
        return False


def covers(form: Node, key: Node) -> bool:
    """Whether it is defined wherever the key is, which log(x) is not for log|x|."""
    if kind_of(key) != "number" or not any(map(_has_gaps, form.walk())):
        return True
    points = chain(POINTS, points_for(form, key))
    return all(_is_defined(form, point) or not _is_defined(key, point) for point in points)


def holds(condition: Node) -> bool:
    """One that has symbols must hold for all their values, so it fails where it is undefined."""
    if not condition.symbols:
        return is_true(condition)
    try:
        points = chain(POINTS, points_for(condition, on_edges=True))
        if not all(is_true(condition, point) for point in points):
            return False
    except Undefined:
        return False
    # Points can confirm an identity, but could miss the one place where an inequality fails.
    is_identity = isinstance(condition.meaning, Comparison) and set(condition.meaning.relations) == {"=="}
    if not (is_identity or has_exact_breakpoints(condition)):
        raise QuizError("this cannot be decided for all values of its symbols; write `true` or `false`")
    return True


@lru_cache(CACHE_SIZE)
def fingerprint(form: Node, compare: Compare) -> float:
    """Near enough the same for equal forms, or NaN if it says nothing. Raises if the form is undefined."""
    form = form.meaning
    match kind_of(form):
        case "word":
            return math.nan
        case "list":
            return _mixed([fingerprint(item, compare) for item in form.args])
        case "condition":
            next(_where_defined(lambda point: is_true(form, point), form))
            return math.nan
    try:
        first = _float(at(form, POINTS[0]))
        if compare == "proportional":
            return first / _float(at(form, POINTS[1]))
        return first if compare == "equal" else math.nan
    except (Undefined, PastLimit):
        next(_where_defined(lambda point: at(form, point), form))
        return math.nan


def surely_differ(left: float, right: float) -> bool:
    """Compares two fingerprints, which is much quicker than `equal`."""
    return abs(left - right) > 1e-7 * (abs(left) + abs(right))


def check_defined(form: Node) -> Node:
    if form.number is None:
        fingerprint(form, "equal")
    return form


def _has_gaps(piece: Node) -> bool:
    """Whether it can be undefined over a whole stretch, and not just at a pole."""
    is_root = isinstance(piece, Power) and not isinstance(piece.args[1].number, int)
    return bool(piece.symbols) and (is_root or isinstance(piece, Call | Cases))


def _is_defined(form: Node, point: Point) -> bool:
    try:
        with suppress(PastLimit):
            at(form, point)
    except Undefined:
        return False
    return True


def _where_defined(evaluate: Callable[[Point], Result], *forms: Node) -> Iterator[Result]:
    failure: Undefined | PastLimit | None = None
    found = False
    for point in points_for(*forms):
        try:
            result = evaluate(point)
        except (Undefined, PastLimit) as error:
            failure = failure or error
        else:
            found = True
            yield result
    if failure and not found:
        raise failure


def _alike(values: Iterator[tuple[Value, Value]], compare: Compare) -> bool:
    """Whether their ratio, or their difference, is the same everywhere."""
    constant = None
    for pair in values:
        entries = [value.flat() if value.is_Matrix else [value] for value in pair]
        if len(entries[0]) != len(entries[1]):
            return False
        for left, right in zip(*entries, strict=True):
            if compare == "plus-constant":
                constant = add([left, -right], True) if constant is None else constant
                if not add([left, -right, -constant], True).is_zero:
                    return False
            elif left.is_zero or right.is_zero:
                if not (left.is_zero and right.is_zero):
                    return False
            elif not same_number(constant := constant or left / right, left / right):
                return False
    return True


def _float(value: Value) -> float:
    if value.is_Matrix:
        return _mixed([_float(entry) for entry in value.flat()])
    try:
        result = float(value.p / value.q if value.is_Rational else value)
    except OverflowError:
        return math.nan
    return result if 1e-150 < abs(result) < 1e150 else math.nan


def _mixed(numbers: list[float]) -> float:
    return sum(abs(number) * (index + 1.7) for index, number in enumerate(numbers))
